//! A folder's effects, kept up with their files. A broken file leaves the last good effect running.

use std::path::{Path, PathBuf};

use super::{checked, paths, read};
use crate::app::common::files;
use crate::app::common::watch::Watch;
use crate::cli::failure::{Failure, tell};
use crate::effects::{Effect, Effects};
use crate::window::WindowSurface;

pub struct EffectReloader {
    pub paths: [PathBuf; 2],
    /// The newest that passed their checks.
    pub effects: Effects,
    /// What is wrong with each file, as the terminal was told.
    pub diagnostics: [Option<String>; 2],
    /// The newest that the driver has taken too.
    proven: Effects,
    watches: [Watch<Result<Effect, Failure>>; 2],
}

impl EffectReloader {
    /// A file that is missing stays as shipped until it appears.
    pub fn open(folder: &Path) -> Self {
        let paths = paths(folder);
        let readings = paths.each_ref().map(|path| read(path));
        let watches = [0, 1].map(|slot| Watch::new(&paths[slot], read, readings[slot].clone(), checked));
        let (effects, proven) = (Effects::shipped(), Effects::shipped());
        let mut live = Self { paths, effects, diagnostics: Default::default(), proven, watches };
        for (slot, reading) in readings.into_iter().enumerate() {
            if live.paths[slot].exists() {
                live.take(slot, checked(reading));
            }
        }
        live
    }

    /// Which of the two files have changed since the last call.
    pub fn follow(&mut self) -> [bool; 2] {
        [0, 1].map(|slot| self.watches[slot].change().map(|change| self.take(slot, change)).is_some())
    }

    /// Has `surface` run them, as soon as they are compiled. Returns which of the two the driver refused.
    pub fn show(&mut self, surface: &mut WindowSurface, waits: bool) -> [bool; 2] {
        let is_new = [0, 1].map(|slot| self.effects.0[slot].code() != self.proven.0[slot].code());
        match surface.set_effects(&self.effects, waits) {
            Ok(true) if is_new.contains(&true) => self.proven = self.effects.clone(),
            Ok(_) => {}
            Err(cause) => return self.blame(surface, is_new, &cause),
        }
        [false; 2]
    }

    /// An effect may be what the device was lost to, so neither runs again until it is saved.
    pub fn retreat(&mut self) {
        let shipped = Effects::shipped();
        for slot in
            (0..2).filter(|&slot| self.effects.0[slot].code() != shipped.0[slot].code()).collect::<Vec<_>>()
        {
            let cause =
                "the graphics device was lost, so the shipped effect is back until this is saved again";
            self.take(slot, Err(files::refused(&self.paths[slot], cause)));
        }
        (self.effects, self.proven) = (shipped.clone(), shipped);
    }

    fn blame(&mut self, surface: &mut WindowSurface, mut suspects: [bool; 2], cause: &str) -> [bool; 2] {
        if suspects == [true; 2] {
            suspects = [0, 1].map(|slot| {
                let mut alone = self.proven.clone();
                alone.0[slot] = self.effects.0[slot].clone();
                surface.set_effects(&alone, true).is_err()
            });
            // Each may be sound alone, and the two too much together.
            suspects = suspects.map(|is_at_fault| is_at_fault || suspects == [false; 2]);
        }
        for slot in (0..2).filter(|&slot| suspects[slot]) {
            self.effects.0[slot] = self.proven.0[slot].clone();
            self.take(
                slot,
                Err(files::refused(&self.paths[slot], format!("the graphics driver refused it: {cause}"))),
            );
        }
        suspects
    }

    fn take(&mut self, slot: usize, change: Result<Effect, Failure>) {
        self.diagnostics[slot] =
            change.as_ref().err().inspect(|failure| tell(failure)).map(Failure::to_string);
        if let Ok(mut effect) = change {
            effect.params.iter_mut().for_each(|param| param.inherit(&self.effects.0[slot].params));
            self.effects.0[slot] = effect;
        }
    }
}
