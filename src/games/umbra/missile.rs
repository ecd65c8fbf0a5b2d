//! What flies: the arcs that the hero's blade throws (U4), and the foes' bolts.

use glam::Vec2;

use super::armoury::Blade;
use super::attack::fan;
use super::bestiary::Species;
use super::layout::{FLOOR, Layout, Tile, cell_at};
use crate::base::{Circle, Interpolated, TICK, Timer};

pub const BOLT_RADIUS: f32 = 7.0;
/// In units/s.
pub const SLASH_SPEED: f32 = 420.0;
/// Between two arcs of a spread, in radians.
const SPREAD: f32 = 0.36;

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub position: Interpolated,
    /// In units/s.
    pub velocity: Vec2,
    pub radius: f32,
}

impl Flight {
    pub fn circle(&self) -> Circle {
        Circle::new(self.position.now(), self.radius)
    }

    /// Says whether it is still in the air. Walls and pillars stop it, and pits do not.
    pub fn fly(&mut self, layout: &Layout) -> bool {
        self.position.set(self.position.now() + self.velocity * TICK);
        FLOOR.contains(self.position.now()) && layout.tiles[cell_at(self.position.now())] != Tile::Pillar
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Slash {
    pub flight: Flight,
    pub range: Timer,
    /// Counted from 1. The arcs of a spread share it.
    pub throw: u32,
    pub pierces: u32,
}

impl Slash {
    pub fn thrown(throw: u32, from: Vec2, way: Vec2, blade: Blade) -> impl Iterator<Item = Self> {
        fan(blade.arcs, SPREAD).map(move |turn| Self {
            flight: Flight {
                position: Interpolated::new(from),
                velocity: turn.rotate(way) * SLASH_SPEED,
                radius: blade.radius,
            },
            range: Timer::seconds(blade.reach / SLASH_SPEED),
            throw,
            pierces: blade.pierces,
        })
    }

    /// Says whether it is still in the air.
    pub fn fly(&mut self, layout: &Layout) -> bool {
        let had_range_left = self.range.is_running();
        self.range.tick();
        self.flight.fly(layout) && had_range_left
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bolt {
    pub flight: Flight,
    pub power: u32,
    pub shooter: &'static Species,
}
