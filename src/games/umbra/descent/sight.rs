//! What Descent's bot sees: only what is drawn, a little out of place, and no more than a person can watch at once.

use glam::Vec2;
use rand::RngExt;

use super::super::attack::Threat;
use super::super::room::Room;
use crate::base::{Circle, Random, TICK};

/// It watches this many things, the nearest first.
const ATTENTION: usize = 5;
/// It misjudges each place by up to this on each axis, in units, and each moment by up to this, in seconds.
const PLACE_ERROR: f32 = 9.0;
const TIME_ERROR: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct Danger {
    pub threat: Threat,
    /// In units/s.
    pub velocity: Vec2,
    /// Seconds until it hurts, as the filling of its mark shows.
    pub delay: f32,
    /// A foe's own body, and not an attack.
    pub is_body: bool,
}

#[derive(Clone, Default)]
pub struct Sight {
    pub dangers: Vec<Danger>,
    /// The foe to go for.
    pub quarry: Option<Circle>,
}

impl Sight {
    pub fn new(eye: Vec2, room: &Room, random: &mut Random) -> Self {
        let moving = |circle, velocity, is_body| Danger {
            threat: Threat::Area(circle),
            velocity,
            delay: 0.0,
            is_body,
        };
        let marked = |threat, delay| Danger { threat, velocity: Vec2::ZERO, delay, is_body: false };
        let grounded = room.foes.iter().filter(|foe| !foe.is_airborne());
        let bodies = grounded.map(|foe| moving(foe.body.circle(), foe.body.position.step() / TICK, true));
        let omens =
            room.spawn_markers.iter().map(|marker| moving(marker.foe.body.circle(), Vec2::ZERO, true));
        let bolts =
            room.bolts.iter().map(|bolt| moving(bolt.projectile.circle(), bolt.projectile.velocity, false));
        let warning = room.foes.iter().filter(|foe| foe.is_warning());
        let marks = warning
            .flat_map(|foe| foe.threats(&room.layout).map(|threat| marked(threat, foe.timer.seconds_left())));
        let hazards = room.hazards.iter().map(|hazard| Danger {
            velocity: hazard.velocity_near(eye),
            ..marked(hazard.threat, hazard.warning.seconds_left())
        });

        let mut dangers: Vec<Danger> = bodies.chain(omens).chain(bolts).chain(marks).chain(hazards).collect();
        // What is flying away takes no attention.
        dangers.retain(|danger| {
            danger.is_body || danger.velocity.dot(eye - danger.threat.nearest_circle(eye).centre) >= 0.0
        });
        dangers.sort_by_key(|danger| danger.threat.signed_distance(eye) as i32);
        dangers.truncate(ATTENTION);
        for danger in &mut dangers {
            let error = Vec2::from([(); 2].map(|()| random.random_range(-PLACE_ERROR..PLACE_ERROR)));
            danger.threat = danger.threat.moved(error);
            if danger.delay > 0.0 {
                danger.delay += random.random_range(-TIME_ERROR..TIME_ERROR);
            }
        }
        Self { dangers, quarry: room.target_for(eye).map(|foe| foe.body.circle()) }
    }
}
