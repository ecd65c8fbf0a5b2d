//! The lab's own time, which can be slowed, stopped and moved, and the maze that keeps to it.

use crate::base::{TICK, Timer, ticks};
use crate::canvas::Canvas;
use crate::engine::Session;
use crate::engine::rules::Phase;
use crate::games::{SCARE_SECONDS, ghost_showcase};
use crate::sound::Soundtrack;

/// Each speed is a power of a half, so that a whole number of its steps makes one tick.
const SPEEDS: [f32; 4] = [1.0, 0.5, 0.25, 0.125];
/// The bot's death stays in view for this long, which ends before its dialog comes.
const ENDING_SECONDS: f32 = 0.85;

pub struct Clock {
    pub is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    ticks: u32,
    /// How much of the latest tick has been shown, up to 1.
    shown: f32,
    maze: Option<Session>,
    ending: Timer,
}

impl Clock {
    pub fn new() -> Self {
        let mut clock = Self {
            is_paused: false,
            speed: 0,
            ticks: 0,
            shown: 1.0,
            maze: ghost_showcase(),
            ending: Timer::default(),
        };
        clock.tick_maze();
        clock
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// After the slowest comes full speed again.
    pub fn slow_down(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
        self.shown = 1.0;
    }

    pub fn tick(&mut self) {
        if !self.is_paused {
            let shown = self.shown.fract();
            if shown == 0.0 {
                self.advance(1);
            }
            self.shown = shown + self.speed();
        }
    }

    /// Moves the clock by so many ticks. The maze goes forward with it, but cannot go back.
    pub fn advance(&mut self, by: i32) {
        let scare = ticks(SCARE_SECONDS);
        self.ticks = self.ticks.checked_add_signed(by).unwrap_or(scare.saturating_add_signed(by));
        self.shown = 1.0;
        for _ in 0..by {
            self.tick_maze();
        }
    }

    /// Moves the clock to a share of the way through the scare that is on show.
    pub fn scrub(&mut self, share: f32) {
        let scare = ticks(SCARE_SECONDS);
        let into = (share.clamp(0.0, 1.0) * (scare - 1) as f32) as u32;
        self.ticks = self.ticks - self.ticks % scare + into;
        self.shown = 1.0;
        self.is_paused = true;
    }

    pub fn seconds(&self, subtick: f32) -> f32 {
        (self.ticks as f32 - 1.0 + self.subtick(subtick)).max(0.0) * TICK
    }

    pub fn draw_maze(&self, canvas: &mut Canvas, subtick: f32) {
        if let Some(maze) = &self.maze {
            maze.draw(canvas, self.subtick(subtick));
        }
    }

    fn subtick(&self, subtick: f32) -> f32 {
        if self.is_paused { self.shown } else { self.shown - self.speed() * (1.0 - subtick) }
    }

    /// Jingles are skipped, since they show no effect.
    fn tick_maze(&mut self) {
        let Some(maze) = &mut self.maze else { return };
        if !maze.phase().is_finished() {
            self.ending = Timer::seconds(ENDING_SECONDS);
        } else if self.ending.tick() {
            maze.restart();
        }
        loop {
            maze.tick(Default::default(), &mut Soundtrack::default());
            if maze.phase() != Phase::Ready {
                break;
            }
        }
    }
}
