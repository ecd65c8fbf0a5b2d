//! Projectiles: the hero's slashes (U4) and the foes' bolts.

use glam::{BVec2, Vec2};

use super::armoury::{OLD_SWORD, SlashStats};
use super::attack::{BoltPath, fan};
use super::bestiary::Species;
use super::inventory::Lineage;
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
        is_open_air(self.position.now(), layout)
    }

    /// Turns back from the wall or the pillar that its last step entered.
    fn rebound(&mut self, layout: &Layout) {
        let step = self.velocity * TICK;
        let before = self.position.now() - step;
        let is_stopped = [step.with_y(0.0), step.with_x(0.0)].map(|part| !is_open_air(before + part, layout));
        let turns = if is_stopped == [false; 2] { BVec2::TRUE } else { is_stopped.into() };
        self.velocity = Vec2::select(turns, -self.velocity, self.velocity);
        self.position.set(before);
    }
}

fn is_open_air(point: Vec2, layout: &Layout) -> bool {
    FLOOR.contains(point) && layout.tiles[cell_at(point)] != Tile::Pillar
}

/// One swing of one hero's weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swing {
    pub seat: usize,
    /// Counts that hero's swings, from 1.
    pub number: u32,
}

/// A blade throws arcs, and relics throw the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Arc,
    /// A charged slash.
    Great,
    Lance,
    Shard,
    Spark,
    Spirit,
    Moon,
    Flame,
    Vortex,
}

impl Form {
    /// Whether it flies at foes, and so can be steered, split or bounced.
    pub fn is_missile(self) -> bool {
        !matches!(self, Self::Moon | Self::Flame | Self::Vortex)
    }

    #[rustfmt::skip]
    fn stats(self, blade: SlashStats) -> FormStats {
        const ALL: u32 = u32::MAX;
        let arc = FormStats {
            radius: blade.radius, speed: SLASH_SPEED, seconds: blade.reach / SLASH_SPEED, pierces: blade.pierces,
        };
        match self {
            Self::Arc => arc,
            Self::Great => FormStats { radius: 2.0 * arc.radius, seconds: 1.5 * arc.seconds, pierces: ALL, ..arc },
            Self::Lance => FormStats { speed: 900.0, seconds: 0.8, pierces: ALL, ..arc },
            Self::Shard => FormStats { radius: 9.0, speed: 380.0, seconds: 0.45, pierces: 0 },
            Self::Spark => FormStats { radius: 8.0, speed: 360.0, seconds: 0.9, pierces: 0 },
            Self::Spirit => FormStats { radius: 10.0, speed: 240.0, seconds: 2.5, pierces: 0 },
            Self::Moon => FormStats { radius: 17.0, speed: 1.0, seconds: 1.3, pierces: ALL },
            Self::Flame => FormStats { radius: 24.0, speed: 0.0, seconds: 2.5, pierces: ALL },
            Self::Vortex => FormStats { radius: 42.0, speed: 95.0, seconds: 1.8, pierces: ALL },
        }
    }
}

struct FormStats {
    radius: f32,
    /// In units/s.
    speed: f32,
    seconds: f32,
    pierces: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    Flying,
    Bounced,
    Ended,
}

#[derive(Clone, Copy, Debug)]
pub struct Slash {
    pub projectile: Projectile,
    pub form: Form,
    pub lifetime: Timer,
    pub swing: Swing,
    pub lineage: Lineage,
    /// The share of the hero's power that it hits with.
    pub share: f32,
    pub pierces: u32,
    pub bounces: u32,
    pub ignores_shields: bool,
    pub is_critical: bool,
    /// The [bits](super::foe::Foe::bit) of the foes that it has met. `None` in Classic, where the arcs of a swing hit
    /// a foe once between them.
    pub met: Option<u64>,
}

impl Slash {
    pub fn new(form: Form, swing: Swing, from: Vec2, direction: Vec2, blade: SlashStats) -> Self {
        let FormStats { radius, speed, seconds, pierces } = form.stats(blade);
        Self {
            projectile: Projectile { position: Interpolated::new(from), velocity: direction * speed, radius },
            form,
            lifetime: Timer::seconds(seconds),
            swing,
            lineage: Lineage::default(),
            share: 1.0,
            pierces,
            bounces: 0,
            ignores_shields: form != Form::Arc,
            is_critical: false,
            met: Some(0),
        }
    }

    pub fn arcs(swing: Swing, from: Vec2, direction: Vec2, blade: SlashStats) -> impl Iterator<Item = Self> {
        fan(blade.arcs, ARC_SPACING)
            .map(move |rotation| Self::new(Form::Arc, swing, from, rotation.rotate(direction), blade))
    }

    /// The same slash, as wide, with a lance's flight.
    pub fn as_lance(&self) -> Self {
        let blade = SlashStats { radius: self.projectile.radius, ..OLD_SWORD.bonus };
        let Self { projectile, form, lifetime, .. } =
            Self::new(Form::Lance, self.swing, self.centre(), self.direction(), blade);
        Self { projectile, form, lifetime, ..*self }
    }

    pub fn centre(&self) -> Vec2 {
        self.projectile.position.now()
    }

    pub fn direction(&self) -> Vec2 {
        self.projectile.velocity.normalize_or(Vec2::NEG_Y)
    }

    /// Moves for one tick.
    pub fn fly(&mut self, layout: &Layout) -> Flight {
        let had_time_left = self.lifetime.is_running();
        self.lifetime.tick();
        let is_clear = self.projectile.fly(layout)
            || match self.form {
                Form::Moon | Form::Flame => true,
                Form::Lance | Form::Spirit => FLOOR.contains(self.centre()),
                _ => false,
            };
        if !had_time_left || !is_clear && self.bounces == 0 {
            return Flight::Ended;
        } else if is_clear {
            return Flight::Flying;
        }
        self.bounces -= 1;
        self.met = Some(0);
        self.projectile.rebound(layout);
        Flight::Bounced
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bolt {
    pub projectile: Projectile,
    pub power: u32,
    pub shooter: &'static Species,
    /// Seconds since it was shot.
    age: f32,
    has_bounced: bool,
}

impl Bolt {
    pub fn new(shooter: &'static Species, power: u32, from: Vec2, velocity: Vec2) -> Self {
        let projectile = Projectile { position: Interpolated::new(from), velocity, radius: BOLT_RADIUS };
        Self { projectile, power, shooter, age: 0.0, has_bounced: false }
    }

    /// Moves for one tick, and says whether the bolt is still in the air. `hero` is where the nearest hero stands.
    pub fn fly(&mut self, hero: Vec2, layout: &Layout) -> bool {
        self.age += TICK;
        let Projectile { position, velocity, .. } = &mut self.projectile;
        match self.shooter.bolt_path {
            // The curve eases, so that no bolt circles for ever.
            BoltPath::Curving { turn_rate } => {
                *velocity = Vec2::from_angle(turn_rate * TICK / (1.0 + self.age)).rotate(*velocity)
            }
            BoltPath::Seeking { turn_rate, seconds } if self.age < seconds => {
                *velocity = velocity
                    .rotate_towards((hero - position.now()).normalize_or(*velocity), turn_rate * TICK);
            }
            _ => {}
        }
        if self.projectile.fly(layout) {
            return true;
        }
        let bounces =
            self.shooter.bolt_path == BoltPath::Bouncing && !std::mem::replace(&mut self.has_bounced, true);
        if bounces {
            self.projectile.rebound(layout);
        }
        bounces
    }
}
