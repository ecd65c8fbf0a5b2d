//! A lob is one of few: it leaves one of a row of spots, from one of the paddle's notches. So the same catch always
//! gives the same lob, whatever moved the paddle, and a search can try them all.

use crate::games::lob::ball::{Ball, RADIUS};
use crate::games::lob::court::{CELL, FIELD};
use crate::games::lob::paddle::{self, Paddle};

pub const NOTCHES: usize = 12;
pub const NOTCH_WIDTH: f32 = paddle::SIZE.x / NOTCHES as f32;
const NOTCHES_PER_SIDE: f32 = NOTCHES as f32 / 2.0;
/// The paddle catches a ball this far from its centre.
const REACH: f32 = paddle::SIZE.x / 2.0 + RADIUS;
const LOB_SECONDS: f32 = 2.8;
/// The middle of every column is a spot.
const FIRST_SPOT_X: f32 = CELL.x / 2.0;
const SPOT_SPACING: f32 = 10.0;

/// A place at the paddle's height, counted from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u8);

impl Spot {
    pub fn nearest(x: f32) -> Self {
        let along = x.min(FIELD.max.x - FIRST_SPOT_X) - FIRST_SPOT_X;
        Self((along / SPOT_SPACING + 0.5) as u8)
    }

    pub fn x(self) -> f32 {
        FIRST_SPOT_X + f32::from(self.0) * SPOT_SPACING
    }

    pub fn ball(self) -> Ball {
        Ball::at_rest(self.x(), LOB_SECONDS)
    }

    /// The notch under this spot while the paddle's centre is at `paddle_x`.
    pub fn notch(self, paddle_x: f32) -> Option<Notch> {
        let offset = self.x() - paddle_x;
        let index = (offset / NOTCH_WIDTH + NOTCHES_PER_SIDE) as usize;
        (offset.abs() <= REACH).then_some(Notch(index.min(NOTCHES - 1)))
    }

    /// Where the paddle's centre puts `notch` under this spot. `None` if a wall is in the way.
    pub fn stance(self, notch: Notch) -> Option<f32> {
        let x = Paddle::under(self.x() - notch.offset()).x.now();
        (self.notch(x) == Some(notch)).then_some(x)
    }
}

/// A twelfth of the paddle, counted from its left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Notch(pub usize);

impl Notch {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NOTCHES).map(Self)
    }

    /// From the paddle's centre to the notch's.
    pub fn offset(self) -> f32 {
        self.steps_from_centre() * NOTCH_WIDTH
    }

    /// The middle two notches give the shortest lobs, and the outer two the longest (L4).
    pub fn lob(self, from: Spot) -> Ball {
        let steps = self.steps_from_centre();
        from.ball().lobbed_to_side(steps < 0.0, (steps.abs() - 0.5) / (NOTCHES_PER_SIDE - 1.0))
    }

    fn steps_from_centre(self) -> f32 {
        self.0 as f32 + 0.5 - NOTCHES_PER_SIDE
    }
}
