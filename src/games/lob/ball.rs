//! How the ball flies and bounces (L1, L4, L8).

use glam::{Vec2, vec2};

use super::court::{FIELD, NET, WALLS};
use super::layout::Layout;
use super::paddle::{self, Paddle};
use super::sliding_row;
use crate::base::{Circle, Hit, Interpolated, TICK, squared, sweep, sweep_all, ticks};

pub const RADIUS: f32 = 16.0;
/// The y of the ball's centre when it sits on the paddle.
pub const REST_Y: f32 = paddle::TOP - RADIUS;
/// Every lob peaks here, just under the ceiling.
pub const PEAK_Y: f32 = 24.0;
/// How far sideways a lob travels: from the paddle's centre, and from its end.
const MIN_RANGE: f32 = 150.0;
const MAX_RANGE: f32 = 960.0;
/// A lob over the net lands at least this far from it, and from the far wall.
const LANDING_MARGIN: f32 = 40.0;
/// Each lob over the net takes this share of the time of the one before, down to a least time.
const RALLY_QUICKENING: f32 = 0.91;
const MIN_RALLY_SECONDS: f32 = 1.0;
/// The limits of the ball's sideways speed after a bounce, in units/s.
const MIN_SPEED_X: f32 = 50.0;
pub const MAX_SPEED_X: f32 = 480.0;
/// The ball leaves any surface at least this fast, in units/s.
const MIN_REBOUND_SPEED: f32 = 60.0;
/// A contact whose normal points up by more than this is on top of a brick.
const MIN_TOP_NORMAL: f32 = 0.3;
/// The ball bounces freely on top of bricks this many times in a lob. After that it hops toward the nearest drop.
const FREE_BOUNCES: usize = 1;
/// The heights of successive hops. The last, which repeats, fits under a brick one row up, so nothing can turn
/// the ball back.
const HOP_HEIGHTS: [f32; 4] = [90.0, 45.0, 20.0, 7.0];
/// The top of the net deadens the ball to a hop this long and high. A full bounce could feed a ledge for ever.
const NET_HOP: Vec2 = vec2(60.0, 30.0);
const MAX_BOUNCES_PER_TICK: usize = 6;
/// No trajectory is predicted further ahead than this.
const MAX_FLIGHT_SECONDS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Wall,
    Net,
    /// An index into [`Layout::bricks`], or into a Trickshot court's pieces.
    Brick(usize),
    /// An index into [`Layout::sliding_rows`].
    SlidingRow(usize),
    Paddle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Catch { at: Vec2 },
    Bounce { off: Surface, at: Vec2, normal: Vec2 },
}

/// What a ball can bounce off.
pub trait Obstacles {
    /// The first thing that `ball` meets along `motion`, which takes the last `seconds` of a tick.
    fn first_hit(
        &self,
        ball: &Ball,
        motion: Vec2,
        seconds: f32,
        paddle: Option<Paddle>,
    ) -> Option<(Surface, Hit)>;

    /// Where `ball`, on top of `surface`, can fall off it.
    fn drop_x(&self, ball: &Ball, surface: Surface) -> Option<f32>;
}

impl Obstacles for Layout {
    fn first_hit(
        &self,
        ball: &Ball,
        motion: Vec2,
        seconds: f32,
        paddle: Option<Paddle>,
    ) -> Option<(Surface, Hit)> {
        let solids = (self.bricks.iter().enumerate())
            .map(|(index, brick)| (Surface::Brick(index), brick.rect))
            .chain(WALLS.map(|wall| (Surface::Wall, wall)))
            .chain(self.has_net.then_some((Surface::Net, NET)))
            .chain(paddle.map(|paddle| (Surface::Paddle, paddle.rect())));
        // Sweep against each sliding row in that row's frame of reference.
        let sliding_rows = self.sliding_rows.iter().enumerate().filter_map(|(index, row)| {
            let step = row.step(ball.flight_ticks);
            let remaining = seconds / TICK;
            let relative = Circle::new(ball.centre.now() - step * (1.0 - remaining), RADIUS);
            let hit = sweep(relative, motion - step * remaining, row.rect(ball.flight_ticks))?;
            Some((Surface::SlidingRow(index), hit))
        });
        let hits = sweep_all(ball.circle(), motion, solids).into_iter().chain(sliding_rows);
        hits.min_by(|(_, a), (_, b)| a.time.total_cmp(&b.time))
    }

    fn drop_x(&self, ball: &Ball, surface: Surface) -> Option<f32> {
        match surface {
            Surface::Brick(index) => Some(self.bricks[index].drop_x),
            Surface::SlidingRow(index) => {
                Some(self.sliding_rows[index].drop_x(ball.flight_ticks, ball.centre.now().x))
            }
            Surface::Wall | Surface::Net | Surface::Paddle => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub centre: Interpolated,
    /// In units/s.
    pub velocity: Vec2,
    /// How long a lob takes from paddle to paddle.
    lob_seconds: f32,
    bounces_on_top: usize,
    /// Ticks of flight since the game began. The sliding rows' positions follow from this count.
    pub flight_ticks: u32,
}

impl Ball {
    /// A ball at rest on top of the paddle.
    pub fn at_rest(x: f32, lob_seconds: f32) -> Self {
        Self {
            centre: Interpolated::new(vec2(x, REST_Y)),
            velocity: Vec2::ZERO,
            lob_seconds,
            bounces_on_top: 0,
            flight_ticks: 0,
        }
    }

    pub fn circle(self) -> Circle {
        Circle::new(self.centre.now(), RADIUS)
    }

    pub fn is_grounded(self) -> bool {
        self.centre.now().y + RADIUS >= FIELD.max.y
    }

    /// Whether it has fallen to the paddle's height.
    pub fn has_come_down(self) -> bool {
        self.velocity.y > 0.0 && self.centre.now().y >= REST_Y
    }

    /// The same ball as it leaves `paddle`. Only the sideways speed depends on the aim, so every lob is as high.
    pub fn lobbed(self, paddle: Paddle) -> Self {
        let aim = paddle.aim_at(self.centre.now().x);
        match paddle.side.across_the_net() {
            None => self.lobbed_to_side(aim < 0.0, aim.abs()),
            // The paddle is a small map of the other side: its left end sends the ball to that side's left end.
            Some(side) => {
                let (left, right) = side.ends();
                let landing = left.midpoint(right) + aim * ((right - left) / 2.0 - LANDING_MARGIN);
                let lob_seconds = (self.lob_seconds * RALLY_QUICKENING).max(MIN_RALLY_SECONDS);
                Self { lob_seconds, ..self }.lobbed_by(landing - self.centre.now().x)
            }
        }
    }

    /// `strength` runs from 0, as from the paddle's centre, to 1, as from its end.
    pub fn lobbed_to_side(self, is_left: bool, strength: f32) -> Self {
        let range = MIN_RANGE + (MAX_RANGE - MIN_RANGE) * strength;
        self.lobbed_by(if is_left { -range } else { range })
    }

    fn lobbed_by(self, travel: f32) -> Self {
        let velocity = vec2(travel / self.lob_seconds, -self.speed_to_rise(self.centre.now().y - PEAK_Y));
        Self { velocity, bounces_on_top: 0, ..self }
    }

    /// Lobs the ball, if it is falling and `normal` is not on the paddle's underside.
    pub fn try_catch(&mut self, paddle: Paddle, normal: Vec2) -> Option<Contact> {
        (self.velocity.y > 0.0 && normal.y <= 0.0).then(|| {
            *self = self.lobbed(paddle);
            Contact::Catch { at: self.centre.now() - normal * RADIUS }
        })
    }

    /// Flies for one tick, sweeping from each contact to the next.
    pub fn fly(
        &mut self,
        obstacles: &impl Obstacles,
        paddle: Option<Paddle>,
        mut on_contact: impl FnMut(Contact),
    ) {
        let gravity = vec2(0.0, self.gravity());
        let mut seconds = TICK;
        for bounces in 0..=MAX_BOUNCES_PER_TICK {
            let mut motion = (self.velocity + gravity * seconds / 2.0) * seconds;
            // Pinched between the paddle and a wall, the ball slips out vertically.
            if bounces == MAX_BOUNCES_PER_TICK {
                motion.x = 0.0;
            }
            let found = obstacles.first_hit(self, motion, seconds, paddle);
            let fraction = found.map_or(1.0, |(_, hit)| hit.time);
            self.centre.set(self.centre.now() + motion * fraction);
            self.velocity += gravity * seconds * fraction;
            seconds *= 1.0 - fraction;

            let Some((surface, hit)) = found else { break };
            let catcher = paddle.filter(|_| surface == Surface::Paddle);
            let catch = catcher.and_then(|paddle| self.try_catch(paddle, hit.normal));
            on_contact(catch.unwrap_or_else(|| self.bounce(surface, hit.normal, obstacles)));
        }
        self.flight_ticks = self.flight_ticks.saturating_add(1);
    }

    /// The ball after each coming tick, up to the one on which it falls to the paddle's height.
    pub fn trajectory(self, layout: &Layout) -> impl Iterator<Item = Self> {
        let next = |ball: &Self| {
            let mut ball = *ball;
            (!ball.has_come_down()).then(|| {
                ball.centre.begin_tick();
                ball.fly(layout, None, |_| ());
                ball
            })
        };
        std::iter::successors(next(&self), next).take(ticks(MAX_FLIGHT_SECONDS) as usize)
    }

    /// The x at which the ball will come down to the paddle's height, and after how many ticks.
    pub fn landing(self, layout: &Layout) -> Option<(f32, usize)> {
        let (ticks, ball) = self.trajectory(layout).enumerate().last()?;
        let overshoot = (ball.centre.now().y - REST_Y) / ball.centre.step().y;
        Some((ball.centre.at(1.0 - overshoot).x, ticks))
    }

    fn bounce(&mut self, off: Surface, normal: Vec2, obstacles: &impl Obstacles) -> Contact {
        let closing = -self.velocity.dot(normal);
        self.velocity += normal * (closing + closing.max(MIN_REBOUND_SPEED));
        if off == Surface::Net && normal.y < -MIN_TOP_NORMAL {
            let from_net = self.centre.now().x - NET.centre().x;
            self.hop_toward(NET.centre().x + NET_HOP.x.copysign(from_net), NET_HOP.y);
        }
        if normal.y < -MIN_TOP_NORMAL
            && let Some(drop_x) = obstacles.drop_x(self, off)
        {
            if let Some(hop) = self.bounces_on_top.checked_sub(FREE_BOUNCES) {
                self.hop_toward(drop_x, HOP_HEIGHTS[hop.min(HOP_HEIGHTS.len() - 1)]);
            }
            self.bounces_on_top += 1;
        }
        self.velocity.x = self.velocity.x.abs().clamp(MIN_SPEED_X, MAX_SPEED_X).copysign(self.velocity.x);
        // On a corner, a hop or the limits on sideways speed may have turned the ball back into the brick.
        if self.velocity.dot(normal) <= sliding_row::SPEED && normal.x * normal.y != 0.0 {
            self.velocity = self.velocity.abs() * normal.signum();
        }
        Contact::Bounce { off, at: self.centre.now() - normal * RADIUS, normal }
    }

    fn hop_toward(&mut self, x: f32, height: f32) {
        let rise = self.speed_to_rise(height);
        let seconds = 2.0 * rise / self.gravity();
        self.velocity = vec2((x - self.centre.now().x) / seconds, -rise);
    }

    /// In units/s².
    fn gravity(self) -> f32 {
        8.0 * (REST_Y - PEAK_Y) / squared(self.lob_seconds)
    }

    fn speed_to_rise(self, height: f32) -> f32 {
        (2.0 * self.gravity() * height).sqrt()
    }
}
