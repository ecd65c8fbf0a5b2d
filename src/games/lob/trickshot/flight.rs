//! One lob through a court's pieces. The rules, the search, the bot and the assist all fly this.

use glam::{IVec2, Vec2, vec2};

use super::aim::{Notch, Spot};
use super::court::{Changes, Court, Kind};
use crate::base::{Hit, Interpolated, Rect, TICK, sweep_all, ticks};
use crate::games::lob::ball::{Ball, Contact, MAX_SPEED_X, Obstacles, RADIUS, Surface};
use crate::games::lob::coins;
use crate::games::lob::court::{CELL, FIELD, WALLS};
use crate::games::lob::layout::nearest_drop;
use crate::games::lob::paddle::Paddle;

/// In units/s, for a spring that throws to the right.
const SPRING_THROW: Vec2 = vec2(340.0, -380.0);
/// In units/s², for each fan.
const WIND: f32 = 900.0;
/// A spring or a portal draws the ball to its centre over this many ticks, so all that it throws go one way.
const GRIP_TICKS: u32 = 10;
/// In units/s. Portals could otherwise let the ball fall for ever, and ever faster.
const MAX_SPEED_Y: f32 = 1000.0;
/// More than the ball moves in a tick.
const MAX_STEP: f32 = 12.0;
/// A ball that is still up after this long is stuck, and goes back to the tee.
const STUCK_TICKS: u32 = ticks(10.0);

/// Each `usize` is an index into the court's pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Bounced {
        off: Surface,
        at: Vec2,
        normal: Vec2,
    },
    Coin(usize),
    Crumbled(usize),
    /// A spring or a portal has begun to draw the ball in.
    Gripped(usize),
    Sprung(usize),
    /// The ball has come out of this portal.
    Emerged(usize),
    Switched(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub ball: Ball,
    pub changes: Changes,
    /// A bit for each coin that has gone.
    pub taken: u64,
    pub ticks: u32,
    /// How many times a wall or a piece has turned the ball.
    pub turns: u32,
    /// The piece that is drawing the ball in, and for how many more ticks.
    grip: Option<(usize, u32)>,
    /// The piece that let the ball go, until the ball is clear of it.
    leaving: Option<usize>,
}

impl Flight {
    pub fn new(ball: Ball, changes: Changes, taken: u64) -> Self {
        Self { ball, changes, taken, ticks: 0, turns: 0, grip: None, leaving: None }
    }

    /// The lob that would follow this flight.
    pub fn lobbed(&self, from: Spot, notch: Notch) -> Self {
        Self::new(notch.lob(from), self.changes, self.taken)
    }

    pub fn is_stuck(&self) -> bool {
        self.ticks >= STUCK_TICKS
    }

    /// Where the ball has come down, if it has.
    pub fn landing(&self) -> Option<Spot> {
        self.ball.has_come_down().then(|| Spot::nearest(self.ball.centre.now().x))
    }

    /// This flight once it has come down, is stuck, or has taken the last coin.
    pub fn finished(mut self, court: &Court) -> Self {
        while !(self.ball.has_come_down() || self.is_stuck() || self.taken == court.coins) {
            self.tick(court, |_| ());
        }
        self
    }

    pub fn tick(&mut self, court: &Court, mut on_touch: impl FnMut(Touch)) {
        self.ticks += 1;
        self.ball.centre.begin_tick();
        match self.grip {
            Some((index, 0)) => self.let_go(court, index, &mut on_touch),
            Some((index, ticks_left)) => {
                let at = self.ball.centre.now().lerp(court.pieces[index].centre(), 1.0 / ticks_left as f32);
                self.ball.centre.set(at);
                self.grip = Some((index, ticks_left - 1));
            }
            None => self.fly(court, &mut on_touch),
        }
    }

    fn fly(&mut self, court: &Court, on_touch: &mut impl FnMut(Touch)) {
        let near = court.surroundings(self.ball.centre.now());
        let Vec2 { x, y } = self.ball.velocity;
        let x = x + near.map_or(0.0, |near| near.wind) * WIND * TICK;
        self.ball.velocity = vec2(x.clamp(-MAX_SPEED_X, MAX_SPEED_X), y.clamp(-MAX_SPEED_Y, MAX_SPEED_Y));

        let pieces = near.map_or(&[][..], |near| &near.pieces);
        self.ball.fly(&Solids { court, changes: self.changes, pieces }, None, |contact| {
            let Contact::Bounce { off, at, normal } = contact else { return };
            self.turns += 1;
            on_touch(Touch::Bounced { off, at, normal });
            if let Surface::Brick(index) = off
                && let Kind::Sand { bit } = court.pieces[index].kind
                && self.changes.crumbled & bit == 0
            {
                self.changes.crumbled |= bit;
                on_touch(Touch::Crumbled(index));
            }
        });

        let leaving = self.leaving.take();
        for &index in pieces {
            let index = usize::from(index);
            let piece = court.pieces[index];
            if !coins::touches(self.ball.circle(), piece.centre()) {
                continue;
            }
            match piece.kind {
                Kind::Coin { bit } if self.taken & bit == 0 => {
                    self.taken |= bit;
                    on_touch(Touch::Coin(index));
                }
                Kind::Switch if !self.changes.are_gates_open => {
                    self.changes.are_gates_open = true;
                    on_touch(Touch::Switched(index));
                }
                _ if leaving == Some(index) => self.leaving = leaving,
                Kind::Spring { .. } | Kind::Portal { .. } if self.grip.is_none() => {
                    self.grip = Some((index, GRIP_TICKS));
                    on_touch(Touch::Gripped(index));
                }
                _ => {}
            }
        }
    }

    fn let_go(&mut self, court: &Court, index: usize, on_touch: &mut impl FnMut(Touch)) {
        self.grip = None;
        self.turns += 1;
        match court.pieces[index].kind {
            Kind::Portal { twin, .. } => {
                self.ball.centre = Interpolated::new(court.pieces[twin].centre());
                self.leaving = Some(twin);
                on_touch(Touch::Emerged(twin));
            }
            Kind::Spring { side } => {
                self.ball.velocity = SPRING_THROW * vec2(side, 1.0);
                self.leaving = Some(index);
                on_touch(Touch::Sprung(index));
            }
            _ => {}
        }
    }
}

/// The walls, and those of a court's pieces that are within a tick of the ball.
struct Solids<'a> {
    court: &'a Court,
    changes: Changes,
    pieces: &'a [u8],
}

impl Obstacles for Solids<'_> {
    fn first_hit(&self, ball: &Ball, motion: Vec2, _: f32, _: Option<Paddle>) -> Option<(Surface, Hit)> {
        // Most ticks are in the open, and a search flies millions of them.
        let is_clear_of_walls = FIELD.grown(Vec2::splat(-RADIUS - MAX_STEP)).contains(ball.centre.now());
        if is_clear_of_walls && self.pieces.is_empty() {
            return None;
        }
        let pieces =
            self.pieces.iter().map(|&index| (usize::from(index), self.court.pieces[usize::from(index)]));
        let solids = pieces.filter(|(_, piece)| self.changes.is_solid(piece.kind));
        let walls: &[Rect] = if is_clear_of_walls { &[] } else { &WALLS };
        let walls = walls.iter().map(|&wall| (Surface::Wall, wall));
        sweep_all(
            ball.circle(),
            motion,
            solids.map(|(index, piece)| (Surface::Brick(index), piece.rect())).chain(walls),
        )
    }

    fn drop_x(&self, _: &Ball, surface: Surface) -> Option<f32> {
        let Surface::Brick(index) = surface else { return None };
        let piece = self.court.pieces[index];
        // Sand crumbles under the ball, which has no need to hop off it.
        if let Kind::Sand { .. } = piece.kind {
            return None;
        }
        let drop = nearest_drop(piece.cell - IVec2::Y, |cell| self.court.is_blocked(cell, self.changes))?;
        Some(Rect::tile(FIELD.min, CELL, drop).centre().x)
    }
}
