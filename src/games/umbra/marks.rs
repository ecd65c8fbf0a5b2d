//! The lanes and the circles that a foe's attack marks on the floor, and then hurts.

use std::f32::consts::TAU;

use glam::Vec2;

use super::attack::{Attack, Threat, fan};
use super::foe::{Foe, FoeState};
use super::layout::Layout;
use super::projectile::BOLT_RADIUS;
use crate::base::Circle;

/// Lengths of the warning lanes, in units: for a chase, for each bolt of a fan, and for a single bolt.
const CHASE_LANE_LENGTH: f32 = 85.0;
const FAN_LANE_LENGTH: f32 = 170.0;
const SINGLE_BOLT_LANE_LENGTH: f32 = 680.0;
/// From the middle circle of a hex to the others, in their radii.
const HEX_SPACING: f32 = 3.4;

impl Foe {
    /// Where the attack being wound up or made will hurt.
    pub fn threats(&self, layout: &Layout) -> impl Iterator<Item = Threat> {
        let attack = match self.state {
            FoeState::WindingUp(next) | FoeState::Attacking(next) => Some(next.attack),
            _ => None,
        };
        attack.into_iter().flat_map(move |attack| {
            self.lanes(attack, layout).chain(self.impact_areas(attack).map(Threat::Area))
        })
    }

    /// The lanes that an attack goes down.
    pub fn lanes(&self, attack: Attack, layout: &Layout) -> impl Iterator<Item = Threat> {
        let (from, body) = (self.body.centre(), self.body);
        let (rotations, length, radius, flies) = match attack {
            Attack::Charge { length, .. } => (fan(1, 0.0), length, body.radius, body.flies),
            Attack::Carom { .. } => (fan(1, 0.0), SINGLE_BOLT_LANE_LENGTH, body.radius, body.flies),
            Attack::Pursue { .. } => (fan(1, 0.0), CHASE_LANE_LENGTH, body.radius, body.flies),
            Attack::Shoot { count: 1, .. } | Attack::Barrage { count: 1, .. } => {
                (fan(1, 0.0), SINGLE_BOLT_LANE_LENGTH, BOLT_RADIUS, true)
            }
            Attack::Shoot { count, spacing, .. } | Attack::Barrage { count, spacing, .. } => {
                (fan(count, spacing), FAN_LANE_LENGTH, BOLT_RADIUS, true)
            }
            Attack::Beam { count, spacing, radius, .. } => (fan(count, spacing), 0.0, radius, true),
            _ => (fan(0, 0.0), 0.0, 0.0, false),
        };
        rotations.map(move |rotation| {
            let direction = rotation.rotate(self.heading);
            let to = match attack {
                Attack::Beam { .. } => layout.ray_end(from, direction),
                // A charge that only grazes a pillar slides on past it, so its lane is cut only by a square hit.
                _ => from + layout.clear_path(Circle::new(from, 1.0), direction * length, flies),
            };
            Threat::Lane { from, to, radius }
        })
    }

    /// The circles that an area attack hurts. Other attacks have none.
    pub fn impact_areas(&self, attack: Attack) -> impl Iterator<Item = Circle> + use<> {
        let (middle, radius, count) = match attack {
            Attack::Slam { radius } | Attack::Explode { radius } => (self.body.centre(), radius, 1),
            Attack::Leap { radius, .. } => (self.target, radius, 1),
            Attack::Hex { radius, extra } => (self.target, radius, 1 + extra),
            _ => (self.target, 0.0, 0),
        };
        (0..count).map(move |index| {
            let offset = if index == 0 {
                Vec2::ZERO
            } else {
                Vec2::from_angle(index as f32 * TAU / (count - 1) as f32)
            };
            Circle::new(middle + offset * HEX_SPACING * radius, radius)
        })
    }
}
