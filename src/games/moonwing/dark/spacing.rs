//! Owls that attack together keep clear of each other (N13), so that each can be seen and counted.

use glam::Vec2;

use crate::base::TICK;
use crate::games::moonwing::flier::FIELD;
use crate::games::moonwing::owl::{Owl, OwlState};

/// The room that two owls leave between their bodies, for their wings.
const WING_ROOM: f32 = 40.0;
/// How fast an owl edges away from another, in units/s.
const PARTING_SPEED: f32 = 240.0;

pub fn keep_apart(owls: &mut [Owl]) {
    for second in 1..owls.len() {
        for first in 0..second {
            let Ok([first, second]) = owls.get_disjoint_mut([first, second]) else { continue };
            let offset = second.flier.centre() - first.flier.centre();
            let overlap = first.radius + second.radius + WING_ROOM - offset.length();
            // A patrol must stay on its turning circles, so it passes over the others.
            if overlap > 0.0 && !first.is_patrolling() && !second.is_patrolling() {
                let step = offset.normalize_or(Vec2::X) * (overlap / 2.0).min(PARTING_SPEED * TICK);
                give_way(first, second.flier.centre(), -step);
                give_way(second, first.flier.centre(), step);
            }
        }
    }
}

/// A swoop never leaves the lane that the player was shown. It ends early instead, if the `other` owl is ahead.
fn give_way(owl: &mut Owl, other: Vec2, step: Vec2) {
    let here = owl.flier.centre();
    match owl.state {
        OwlState::Swooping { mark } if other.distance(mark) <= here.distance(mark) => owl.give_up(),
        OwlState::Swooping { .. } => {}
        _ => owl.flier.position.set(FIELD.clamp(here + step)),
    }
}
