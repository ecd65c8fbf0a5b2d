//! Keeps effects up with their files. A broken file leaves the last good effect running.

use std::path::{Path, PathBuf};

use super::{check, paths, read};
use crate::app::common::{FileWatcher, files};
use crate::base::Diagnostics;
use crate::effects::{Effect, Effects};
use crate::window::WindowSurface;

/// What a folder's files have given so far. Each array has the scared effect's entry, then the dead one's.
pub struct LoadedEffects {
    /// The newest that passed their checks, with their sliders' values.
    pub effects: Effects,
    /// What is wrong with each file as it is now.
    pub errors: [Option<Diagnostics>; 2],
}

impl LoadedEffects {
    pub fn new(effects: Effects) -> Self {
        Self { effects, errors: [None, None] }
    }

    fn update(&mut self, slot: usize, loaded: Result<Effect, Diagnostics>) {
        match loaded {
            Ok(mut effect) => {
                for param in &mut effect.params {
                    param.inherit(&self.effects.0[slot].params);
                }
                self.effects.0[slot] = effect;
                self.errors[slot] = None;
            }
            Err(error) => self.errors[slot].insert(error).log(),
        }
    }
}

pub struct EffectReloader {
    pub paths: [PathBuf; 2],
    /// The newest effects that the driver has compiled, to go back to if it refuses the next.
    last_compiled: Effects,
    watchers: [FileWatcher<Result<Effect, Diagnostics>>; 2],
}

impl EffectReloader {
    /// An effect whose file is missing stays as shipped until the file appears.
    pub fn open(folder: &Path) -> (Self, LoadedEffects) {
        let (paths, mut loaded) = (paths(folder), LoadedEffects::new(Effects::shipped()));
        let watchers = [0, 1].map(|slot| {
            let source = read(&paths[slot]);
            if paths[slot].exists() {
                loaded.update(slot, check(source.clone()));
            }
            FileWatcher::new(&paths[slot], read, source, check)
        });
        (Self { paths, last_compiled: Effects::shipped(), watchers }, loaded)
    }

    /// Takes in any saves since the last call, and says which of the two files changed.
    pub fn poll(&self, loaded: &mut LoadedEffects) -> [bool; 2] {
        [0, 1].map(|slot| self.watchers[slot].change().map(|change| loaded.update(slot, change)).is_some())
    }

    /// Has `surface` run the effects as soon as they are compiled. Says which of the two the driver refused.
    pub fn apply(
        &mut self,
        loaded: &mut LoadedEffects,
        surface: &mut WindowSurface,
        waits: bool,
    ) -> [bool; 2] {
        let is_new = [0, 1].map(|slot| loaded.effects.0[slot].code() != self.last_compiled.0[slot].code());
        match surface.set_effects(&loaded.effects, waits) {
            Ok(true) if is_new.contains(&true) => self.last_compiled = loaded.effects.clone(),
            Ok(_) => {}
            Err(cause) => {
                let refused = if is_new == [true; 2] { self.find_refused(loaded, surface) } else { is_new };
                for slot in (0..2).filter(|&slot| refused[slot]) {
                    loaded.effects.0[slot] = self.last_compiled.0[slot].clone();
                    let cause = format!("the graphics driver refused it: {cause}");
                    loaded.update(slot, Err(files::error(&self.paths[slot], cause)));
                }
                return refused;
            }
        }
        [false; 2]
    }

    /// An effect may be what the device was lost to, so neither runs again until it is saved.
    pub fn reset_after_device_loss(&mut self, loaded: &mut LoadedEffects) {
        const CAUSE: &str =
            "the graphics device was lost, so the shipped effect is back until this is saved again";
        self.last_compiled = Effects::shipped();
        for slot in 0..2 {
            if loaded.effects.0[slot].code() != self.last_compiled.0[slot].code() {
                loaded.update(slot, Err(files::error(&self.paths[slot], CAUSE)));
            }
        }
        loaded.effects = Effects::shipped();
    }

    /// Compiles each of two new effects by itself.
    fn find_refused(&self, loaded: &LoadedEffects, surface: &mut WindowSurface) -> [bool; 2] {
        let refused = [0, 1].map(|slot| {
            let mut alone = self.last_compiled.clone();
            alone.0[slot] = loaded.effects.0[slot].clone();
            surface.set_effects(&alone, true).is_err()
        });
        // Each may compile alone, and the two be too much together.
        if refused == [false; 2] { [true; 2] } else { refused }
    }
}
