//! One game in the menu: its chosen mode, and its bot playing that on the screen.

use crate::app::arcade::seating::Seating;
use crate::base::{Interpolated, TICK, Timer, ticks};
use crate::engine::{Game, Launch, PlayedBy, Session};
use crate::sound::Soundtrack;
use crate::store::Leaderboard;

/// Previews open this far into their games, where something is already happening.
const HEAD_START_SECONDS: f32 = 5.0;
/// A finished preview shows its ending for this long before it starts again.
const ENDING_SECONDS: f32 = 2.5;
/// The rate at which a cabinet rises or sinks, in 1/s.
const RISE_RATE: f32 = 16.0;

pub struct Cabinet {
    pub preview: Session,
    /// An index into its game's modes. The preview may take a few ticks to follow it.
    pub mode: usize,
    /// How far it has come forward: 0 at rest, and 1 when chosen.
    pub raised: Interpolated<f32>,
    seed: u64,
    ending: Timer,
}

impl Cabinet {
    /// `None` if the built-in levels are broken, which a test rules out.
    pub fn new(game: &'static Game, mode: usize, players: usize, seed: u64) -> Option<Self> {
        let launch = Launch { players, ..Launch::new(seed) };
        let mut cabinet = Self {
            preview: Session::new(game, game.modes.get(mode)?, launch, PlayedBy::Bot).ok()?,
            mode,
            raised: Interpolated::new(0.0),
            seed,
            ending: Timer::seconds(ENDING_SECONDS),
        };
        for _ in 0..ticks(HEAD_START_SECONDS) {
            cabinet.play();
        }
        Some(cabinet)
    }

    pub fn game(&self) -> &'static Game {
        self.preview.game()
    }

    pub fn leaderboard(&self) -> Leaderboard {
        Leaderboard::standard(self.game().name, self.preview.mode().board_name(self.preview.players()))
    }

    /// Whether the preview is of this mode, as whoever is seated would play it.
    pub fn shows(&self, mode: usize, seating: &Seating) -> bool {
        let mode = &self.game().modes[mode];
        (mode.name, seating.players_in(mode)) == (self.preview.mode().name, self.preview.players())
    }

    pub fn show(&mut self, mode: usize, seating: &Seating) {
        let players = seating.players_in(&self.game().modes[mode]);
        self.mode = mode;
        if !self.shows(mode, seating)
            && let Some(other) = Self::new(self.game(), mode, players, self.seed)
        {
            *self = Self { raised: self.raised, ..other };
        }
    }

    pub fn play(&mut self) {
        self.preview.tick(Default::default(), &mut Soundtrack::default());
        if self.preview.phase().is_finished() && self.ending.tick() {
            self.ending = Timer::seconds(ENDING_SECONDS);
            self.preview.restart();
        }
    }

    pub fn rise(&mut self, is_chosen: bool) {
        let height = self.raised.now();
        self.raised.begin_tick();
        self.raised.set(height + (f32::from(is_chosen) - height) * RISE_RATE * TICK);
    }
}
