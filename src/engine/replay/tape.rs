//! The input of every tick of a run, with a checksum of its state once a second.

use std::sync::Arc;

use rand::RngExt;

use crate::base::TICKS_PER_SECOND;
use crate::engine::Run;
use crate::engine::rules::Snapshot;
use crate::input::{Input, MAX_PLAYERS};

/// A longer run is recorded up to here.
pub const MAX_REPLAY_SECONDS: u32 = 3 * 60 * 60;
pub const MAX_TICKS: u32 = MAX_REPLAY_SECONDS * TICKS_PER_SECOND;

/// Clones share their seconds, so that saving a run under way costs the frame next to nothing.
#[derive(Clone, Default)]
pub struct Tape {
    seconds: Vec<Arc<Second>>,
    ticks: u32,
    /// The [record](Snapshot::record) at the latest checksum.
    pub score: u32,
}

#[derive(Clone, Default)]
struct Second {
    /// Each with its tick in this second, from 0. It holds until the next.
    changes: Vec<(u32, [Input; MAX_PLAYERS])>,
    /// Of the state after its last tick.
    checksum: u32,
}

impl Tape {
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Adds the tick that `run` has just made on `inputs`.
    pub fn record(&mut self, inputs: [Input; MAX_PLAYERS], run: &dyn Run) {
        if self.ticks < MAX_TICKS {
            self.push(inputs);
            if self.ticks.is_multiple_of(TICKS_PER_SECOND) {
                self.seal(run);
            }
        }
    }

    /// The tape as it would be if `run` ended now.
    pub fn cut(&self, run: &dyn Run) -> Self {
        let mut tape = self.clone();
        if tape.ticks < MAX_TICKS {
            tape.seal(run);
        }
        tape
    }

    fn seal(&mut self, run: &dyn Run) {
        let snapshot = run.snapshot();
        self.score = snapshot.record;
        self.set_checksum(checksum(run, &snapshot));
    }

    pub(super) fn push(&mut self, inputs: [Input; MAX_PLAYERS]) {
        let offset = self.ticks % TICKS_PER_SECOND;
        if offset == 0 {
            self.seconds.push(Arc::default());
        }
        if let Some(second) = self.seconds.last_mut()
            && second.changes.last().is_none_or(|(_, before)| *before != inputs)
        {
            Arc::make_mut(second).changes.push((offset, inputs));
        }
        self.ticks += 1;
    }

    pub(super) fn set_checksum(&mut self, checksum: u32) {
        if let Some(second) = self.seconds.last_mut() {
            Arc::make_mut(second).checksum = checksum;
        }
    }

    /// What `tick` was given. The first tick is 1, and nothing is held before it or after the last.
    pub fn inputs(&self, tick: u32) -> [Input; MAX_PLAYERS] {
        let Some((second, offset)) = self.find(tick) else { return Default::default() };
        second.changes[second.changes.partition_point(|&(from, _)| from <= offset) - 1].1
    }

    /// Each second's last tick has one, and so has the tape's.
    pub fn checksum(&self, tick: u32) -> Option<u32> {
        let (second, offset) = self.find(tick)?;
        (offset + 1 == TICKS_PER_SECOND || tick == self.ticks).then_some(second.checksum)
    }

    fn find(&self, tick: u32) -> Option<(&Second, u32)> {
        let index = tick.checked_sub(1).filter(|&index| index < self.ticks)?;
        Some((&self.seconds[(index / TICKS_PER_SECOND) as usize], index % TICKS_PER_SECOND))
    }
}

/// Replays hold these, so what goes in can never change. That is why it takes no more of the snapshot, which grows.
pub fn checksum(run: &dyn Run, snapshot: &Snapshot) -> u32 {
    let Snapshot { score, lives, level, record, player, players, .. } = snapshot;
    let chance = run.next_seed().map_or(0, |seed| seed.random().random());
    let counts = [*score, lives.unwrap_or(0), *level, *record, run.phase().is_finished().into(), chance];
    let actors = [player].into_iter().chain(players.iter().map(|player| &player.actor));
    let places = actors.flat_map(|actor| actor.centre().to_array().map(f32::to_bits));
    let mut hasher = crc32fast::Hasher::new();
    for word in counts.into_iter().chain(places).chain(players.iter().map(|player| player.score)) {
        hasher.update(&word.to_le_bytes());
    }
    hasher.finalize()
}
