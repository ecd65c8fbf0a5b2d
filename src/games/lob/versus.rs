//! A match over the net: its points, its serve, and how a rally gets harder.

use super::level::Level;
use super::paddle::{self, Paddle};
use crate::input::MAX_PLAYERS;

pub const POINTS_TO_WIN: u32 = 7;
/// The clock is the server's: the ball goes by itself when it runs out.
pub const LEVEL: Level = Level { seconds: 5.0, lob_seconds: 2.5, bonus: 0, paddle_width: paddle::SIZE.x };
const POINTS_PER_COURT: u32 = 2;
/// In field units. A paddle shrinks with each catch, so that every rally ends, and grows with each coin.
const WIDTH_LOST_PER_CATCH: f32 = 16.0;
const WIDTH_WON_PER_COIN: f32 = 8.0;
const MIN_WIDTH: f32 = 40.0;
const MAX_WIDTH: f32 = 160.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Versus {
    /// By seat.
    pub points: [u32; MAX_PLAYERS],
    /// Who serves, or who has lobbed last.
    pub hitter: usize,
    /// Catches since the serve.
    pub rally: u32,
    pub longest_rally: u32,
}

impl Versus {
    pub fn catch(&mut self, seat: usize, paddle: &mut Paddle) {
        self.hitter = seat;
        self.rally = self.rally.saturating_add(1);
        self.longest_rally = self.longest_rally.max(self.rally);
        paddle.width = (paddle.width - WIDTH_LOST_PER_CATCH).max(MIN_WIDTH);
    }

    pub fn take_coin(self, paddles: &mut [Paddle]) {
        let paddle = &mut paddles[self.hitter];
        paddle.width = (paddle.width + WIDTH_WON_PER_COIN).min(MAX_WIDTH);
    }

    /// The other player scores, and this one serves next. Says whether that wins the match.
    pub fn miss(&mut self, seat: usize) -> bool {
        self.points[1 - seat] += 1;
        self.hitter = seat;
        self.rally = 0;
        self.points[1 - seat] == POINTS_TO_WIN
    }

    /// Counted from 0.
    pub fn court(self) -> usize {
        (self.points.iter().sum::<u32>() / POINTS_PER_COURT) as usize
    }
}
