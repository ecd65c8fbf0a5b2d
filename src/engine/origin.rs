//! All that decides a run but the players' input.

use std::sync::Arc;

use super::rules::{Seed, winner};
use super::{ForTwo, Game, Launch, Mode, Run};
use crate::base::{Diagnostic, Progress, Source, TICKS_PER_SECOND};

#[derive(Clone)]
pub struct Origin {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub rules_version: usize,
    /// The launch's seed.
    pub seed: u64,
    pub first_level: u32,
    pub players: usize,
    /// A user's level file. Its name has no folder, since replays are sent to others.
    pub levels: Option<Arc<Source>>,
    /// What the run took up from earlier ones.
    pub progress: Option<Progress>,
    /// The run's own seed, if it followed a restart.
    pub restart: Option<Seed>,
    /// What was [chosen](super::rules::Rules::choose) before the first tick, in order.
    pub choices: Vec<(String, String)>,
    /// The seconds after which it is cut short, as a round of the pentathlon is.
    pub time_limit: Option<u32>,
}

impl Origin {
    pub fn new(game: &'static Game, mode: &'static Mode, launch: Launch) -> Self {
        let without_folder = |Source { name, text }: &Source| {
            let name = name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
            Arc::new(Source { name, text: text.clone() })
        };
        Self {
            game,
            mode,
            rules_version: mode.rules_version(),
            seed: launch.seed,
            first_level: launch.first_level,
            players: launch.players,
            levels: launch.levels.map(without_folder),
            progress: None,
            restart: None,
            choices: Vec::new(),
            time_limit: None,
        }
    }

    /// The run, before its first tick.
    pub fn start(&self) -> Result<Box<dyn Run>, Vec<Diagnostic>> {
        let Self { mode, seed, first_level, players, .. } = *self;
        let start = mode.extras.earlier_rules.get(self.rules_version - 1).unwrap_or(&mode.start);
        let mut run = start(Launch { seed, levels: self.levels.as_deref(), first_level, players })?;
        if let Some(progress) = self.progress.clone() {
            run.restore(progress).map_err(|cause| vec![Diagnostic::error(None, cause)])?;
        }
        if self.restart.is_some() {
            run.restart(self.restart.clone());
        }
        for (name, value) in &self.choices {
            run.choose(name, value);
        }
        Ok(run)
    }

    /// Whether the run was taken up in the middle, so that its start is not in its replay.
    pub fn is_resumed(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.run.is_some())
    }

    pub fn is_time_up(&self, ticks: u32) -> bool {
        self.time_limit.is_some_and(|seconds| ticks / TICKS_PER_SECOND >= seconds)
    }

    pub fn for_two(&self) -> Option<&'static ForTwo> {
        self.mode.for_players(self.players)
    }

    pub fn is_versus(&self) -> bool {
        self.for_two().is_some_and(|for_two| for_two.is_versus)
    }

    /// Once two rivals have finished `run`: the seat that won, or `None` for a draw.
    pub fn match_result(&self, run: &dyn Run) -> Option<Option<usize>> {
        let players = (run.phase().is_finished() && self.is_versus()).then(|| run.snapshot().players)?;
        Some(winner(std::array::from_fn(|seat| players[seat].score)))
    }
}
