//! How the ball flies and bounces: rules L1, L4 and L8.

use glam::{Vec2, vec2};

use super::court::{FIELD, WALLS};
use super::layout::Layout;
use super::paddle::{self, Paddle};
use super::shuttle;
use crate::base::{Circle, Interpolated, TICK, sweep, sweep_all, ticks};

pub const RADIUS: f32 = 16.0;
/// The height of its centre when it sits on the paddle.
pub const SEAT_Y: f32 = paddle::TOP - RADIUS;
/// Every lob peaks here, just under the ceiling.
pub const PEAK_Y: f32 = 24.0;
/// How far sideways a lob carries from the paddle's centre, and from its end.
const STEEPEST_CARRY: f32 = 150.0;
const FLATTEST_CARRY: f32 = 960.0;
/// The limits of its sideways speed after a bounce, in units/s.
const SLOWEST_DRIFT: f32 = 50.0;
pub const FASTEST_DRIFT: f32 = 480.0;
/// It leaves any surface at least this fast, in units/s.
const MIN_REBOUND: f32 = 60.0;
/// A contact whose normal points up by more than this is on top of a brick.
const UPWARD: f32 = 0.3;
/// It bounces freely on top of bricks this often in a lob. After that it hops toward the nearest drop.
const FREE_BOUNCES: usize = 1;
/// The heights of those hops. The last, which repeats, fits under a brick one row up, so nothing can turn it back.
const HOPS: [f32; 4] = [90.0, 45.0, 20.0, 7.0];
const MAX_BOUNCES_IN_A_TICK: usize = 6;
/// No forecast looks further ahead, in seconds.
const LONGEST_FLIGHT: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Wall,
    /// With its place in [`Layout::bricks`].
    Brick(usize),
    /// With its place in [`Layout::shuttles`].
    Shuttle(usize),
    Paddle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Catch { at: Vec2 },
    Bounce { off: Surface, at: Vec2, normal: Vec2 },
}

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub centre: Interpolated,
    /// In units/s.
    pub velocity: Vec2,
    /// How long a lob takes from paddle to paddle.
    lob_seconds: f32,
    bounces_on_top: usize,
    /// Ticks of flight in this level, which say where the shuttles are.
    pub flown: u32,
}

impl Ball {
    /// At rest on the paddle's top.
    pub fn seated(x: f32, lob_seconds: f32) -> Self {
        Self {
            centre: Interpolated::new(vec2(x, SEAT_Y)),
            velocity: Vec2::ZERO,
            lob_seconds,
            bounces_on_top: 0,
            flown: 0,
        }
    }

    pub fn circle(self) -> Circle {
        Circle::new(self.centre.now(), RADIUS)
    }

    pub fn is_grounded(self) -> bool {
        self.centre.now().y + RADIUS >= FIELD.max.y
    }

    /// The same ball as it leaves `paddle`. Only the sideways speed depends on the aim, so every lob is as high.
    pub fn lobbed(self, paddle: Paddle) -> Self {
        let aim = paddle.aim_at(self.centre.now().x);
        let carry = STEEPEST_CARRY + (FLATTEST_CARRY - STEEPEST_CARRY) * aim.abs();
        let drift = if aim < 0.0 { -carry } else { carry } / self.lob_seconds;
        let velocity = vec2(drift, -self.speed_to_rise(self.centre.now().y - PEAK_Y));
        Self { velocity, bounces_on_top: 0, ..self }
    }

    /// Lobs it, if it is falling and `normal` is not on the paddle's underside.
    pub fn try_catch(&mut self, paddle: Paddle, normal: Vec2) -> Option<Contact> {
        (self.velocity.y > 0.0 && normal.y <= 0.0).then(|| {
            *self = self.lobbed(paddle);
            Contact::Catch { at: self.centre.now() - normal * RADIUS }
        })
    }

    /// Flies for one tick, sweeping from each contact to the next.
    pub fn fly(&mut self, layout: &Layout, paddle: Option<Paddle>, mut snapshot: impl FnMut(Contact)) {
        let gravity = vec2(0.0, self.gravity());
        let mut seconds = TICK;
        for bounces in 0..=MAX_BOUNCES_IN_A_TICK {
            let mut motion = (self.velocity + gravity * seconds / 2.0) * seconds;
            // Pinched between the paddle and a wall, it slips out upright.
            if bounces == MAX_BOUNCES_IN_A_TICK {
                motion.x = 0.0;
            }
            let solids = (layout.bricks.iter().enumerate())
                .map(|(index, brick)| (Surface::Brick(index), brick.rect))
                .chain(WALLS.map(|wall| (Surface::Wall, wall)))
                .chain(paddle.map(|paddle| (Surface::Paddle, paddle.rect())));
            // The ball is swept against a shuttle as the shuttle sees it.
            let shuttles = layout.shuttles.iter().enumerate().filter_map(|(index, shuttle)| {
                let (step, left) = (shuttle.step(self.flown), seconds / TICK);
                let seen = Circle::new(self.centre.now() - step * (1.0 - left), RADIUS);
                Some((Surface::Shuttle(index), sweep(seen, motion - step * left, shuttle.rect(self.flown))?))
            });
            let hits = sweep_all(self.circle(), motion, solids).into_iter().chain(shuttles);
            let found = hits.min_by(|(_, a), (_, b)| a.time.total_cmp(&b.time));
            let share = found.map_or(1.0, |(_, hit)| hit.time);
            self.centre.set(self.centre.now() + motion * share);
            self.velocity += gravity * seconds * share;
            seconds *= 1.0 - share;

            let Some((surface, hit)) = found else { break };
            let catcher = paddle.filter(|_| surface == Surface::Paddle);
            let catch = catcher.and_then(|paddle| self.try_catch(paddle, hit.normal));
            snapshot(catch.unwrap_or_else(|| self.bounce(surface, hit.normal, layout)));
        }
        self.flown += 1;
    }

    /// The ball after each coming tick, up to the one on which it falls to the paddle's height.
    pub fn forecast(self, layout: &Layout) -> impl Iterator<Item = Self> {
        let next = |ball: &Self| {
            let mut ball = *ball;
            (ball.velocity.y <= 0.0 || ball.centre.now().y < SEAT_Y).then(|| {
                ball.centre.begin_tick();
                ball.fly(layout, None, |_| ());
                ball
            })
        };
        std::iter::successors(next(&self), next).take(ticks(LONGEST_FLIGHT) as usize)
    }

    /// Where it will come down to the paddle's height, and after how many ticks.
    pub fn landing(self, layout: &Layout) -> Option<(f32, usize)> {
        let (ticks, ball) = self.forecast(layout).enumerate().last()?;
        let overshoot = (ball.centre.now().y - SEAT_Y) / ball.centre.step().y;
        Some((ball.centre.at(1.0 - overshoot).x, ticks))
    }

    fn bounce(&mut self, off: Surface, normal: Vec2, layout: &Layout) -> Contact {
        let closing = -self.velocity.dot(normal);
        self.velocity += normal * (closing + closing.max(MIN_REBOUND));
        let drop_x = match off {
            Surface::Brick(index) => Some(layout.bricks[index].drop_x),
            Surface::Shuttle(index) => Some(layout.shuttles[index].drop_x(self.flown, self.centre.now().x)),
            Surface::Wall | Surface::Paddle => None,
        };
        if let Some(drop_x) = drop_x.filter(|_| normal.y < -UPWARD) {
            if let Some(hop) = self.bounces_on_top.checked_sub(FREE_BOUNCES) {
                self.hop_toward(drop_x, HOPS[hop.min(HOPS.len() - 1)]);
            }
            self.bounces_on_top += 1;
        }
        self.velocity.x = self.velocity.x.abs().clamp(SLOWEST_DRIFT, FASTEST_DRIFT).copysign(self.velocity.x);
        // On a corner, a hop or the limits on drift may have turned it back in.
        if self.velocity.dot(normal) <= shuttle::SPEED && normal.x * normal.y != 0.0 {
            self.velocity = self.velocity.abs() * normal.signum();
        }
        Contact::Bounce { off, at: self.centre.now() - normal * RADIUS, normal }
    }

    fn hop_toward(&mut self, x: f32, height: f32) {
        let rise = self.speed_to_rise(height);
        let seconds = 2.0 * rise / self.gravity();
        self.velocity = vec2((x - self.centre.now().x) / seconds, -rise);
    }

    /// In units/s each second.
    fn gravity(self) -> f32 {
        8.0 * (SEAT_Y - PEAK_Y) / self.lob_seconds.powi(2)
    }

    fn speed_to_rise(self, height: f32) -> f32 {
        (2.0 * self.gravity() * height).sqrt()
    }
}
