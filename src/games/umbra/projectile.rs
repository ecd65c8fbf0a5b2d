//! Projectiles: the hero's slashes (U4) and the foes' bolts.

use glam::Vec2;

use super::armoury::SlashStats;
use super::attack::fan;
use super::bestiary::Species;
use super::layout::{FLOOR, Layout, Tile, cell_at};
use crate::base::{Circle, Interpolated, TICK, Timer};

pub const BOLT_RADIUS: f32 = 7.0;
/// In units/s.
pub const SLASH_SPEED: f32 = 420.0;
/// The angle between two arcs of a swing, in radians.
const ARC_SPACING: f32 = 0.36;

#[derive(Clone, Copy, Debug)]
pub struct Projectile {
    pub position: Interpolated,
    /// In units/s.
    pub velocity: Vec2,
    pub radius: f32,
}

impl Projectile {
    pub fn circle(&self) -> Circle {
        Circle::new(self.position.now(), self.radius)
    }

    /// Moves for one tick, and says whether the projectile is still in the air. Walls and pillars stop it; pits do not.
    pub fn fly(&mut self, layout: &Layout) -> bool {
        self.position.set(self.position.now() + self.velocity * TICK);
        FLOOR.contains(self.position.now()) && layout.tiles[cell_at(self.position.now())] != Tile::Pillar
    }
}

/// One swing of one hero's weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swing {
    pub seat: usize,
    /// Counts that hero's swings, from 1.
    pub number: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Slash {
    pub projectile: Projectile,
    pub lifetime: Timer,
    pub swing: Swing,
    pub pierces: u32,
}

impl Slash {
    pub fn arcs(
        swing: Swing,
        from: Vec2,
        direction: Vec2,
        slash_stats: SlashStats,
    ) -> impl Iterator<Item = Self> {
        fan(slash_stats.arcs, ARC_SPACING).map(move |rotation| Self {
            projectile: Projectile {
                position: Interpolated::new(from),
                velocity: rotation.rotate(direction) * SLASH_SPEED,
                radius: slash_stats.radius,
            },
            lifetime: Timer::seconds(slash_stats.reach / SLASH_SPEED),
            swing,
            pierces: slash_stats.pierces,
        })
    }

    /// Moves for one tick, and says whether the slash is still in the air.
    pub fn fly(&mut self, layout: &Layout) -> bool {
        let had_time_left = self.lifetime.is_running();
        self.lifetime.tick();
        self.projectile.fly(layout) && had_time_left
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bolt {
    pub projectile: Projectile,
    pub power: u32,
    pub shooter: &'static Species,
}
