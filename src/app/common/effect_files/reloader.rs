//! Keeps effects up with their files. A broken file leaves its last good version running.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::trial::Trials;
use super::variants::is_shader;
use super::{Change, Effects, FolderReader, Part, Variant, paths};
use crate::app::common::{FileWatcher, files};
use crate::base::Diagnostics;
use crate::effects::Effect;
use crate::window::WindowSurface;

/// What a folder's files have given so far.
pub struct LoadedEffects {
    /// The newest that passed their checks, with their sliders' values.
    pub effects: Effects,
    /// What is wrong with the files as they are now.
    pub errors: BTreeMap<Part, Diagnostics>,
    pub variants: Vec<Variant>,
    /// The file that each part last came from.
    paths: BTreeMap<Part, PathBuf>,
}

impl LoadedEffects {
    pub fn new(effects: Effects) -> Self {
        let files = effects.slots.iter().enumerate();
        let paths = files
            .filter_map(|(slot, effect)| Some((Part::Effect(slot), effect.as_ref()?.file_name().into())))
            .collect();
        Self { effects, errors: BTreeMap::new(), variants: Vec::new(), paths }
    }

    pub fn file_name(&self, part: Part) -> String {
        self.paths.get(&part).map_or_else(|| part.file_name(), |path| files::name_of(path))
    }

    fn update(&mut self, Change { part, path, content, .. }: Change) {
        self.paths.insert(part, path);
        match content {
            Ok(content) => {
                content.put_in(&mut self.effects);
                self.errors.remove(&part);
            }
            Err(errors) => self.fail(part, errors),
        }
    }

    /// An effect is checked again when the shared file is saved, and may then have just the error that it had.
    fn fail(&mut self, part: Part, errors: Diagnostics) {
        if self.errors.get(&part) != Some(&errors) {
            errors.log();
        }
        self.errors.insert(part, errors);
    }

    /// Puts `other` in the place of an effect that cannot be run.
    fn give_up(&mut self, slot: usize, other: Option<Effect>, cause: &str) {
        let part = Part::Effect(slot);
        self.effects.slots[slot] = other;
        self.fail(part, files::error(&self.paths.get(&part).cloned().unwrap_or_default(), cause));
    }
}

#[derive(Default)]
pub struct Saves {
    pub changed: Vec<Part>,
    /// The effects that were checked again, against a new shared file.
    pub rechecked: Vec<Part>,
    pub variants_before: Vec<Variant>,
}

pub struct EffectReloader {
    pub folder: PathBuf,
    pub trials: Trials,
    /// Each slot's shipped effect.
    pub shipped: Vec<Option<Effect>>,
    /// The newest effects that the driver has compiled, to go back to if it refuses the next.
    last_compiled: Vec<Option<Effect>>,
    watcher: FileWatcher<(Vec<Change>, Vec<Variant>)>,
}

impl EffectReloader {
    /// An effect whose file is missing stays as shipped until the file appears.
    pub fn open(folder: &Path) -> (Self, LoadedEffects) {
        let shipped = Effects::shipped();
        let (mut reader, mut loaded) = (FolderReader::new(folder), LoadedEffects::new(shipped.clone()));
        for change in reader.changes() {
            loaded.update(change);
        }
        loaded.variants = Variant::all_in(folder);
        let watched = folder.to_owned();
        let watcher = FileWatcher::of_many(paths(folder), is_shader, move || {
            Some((reader.changes(), Variant::all_in(&watched)))
        });
        let (last_compiled, shipped) = (shipped.slots.clone(), shipped.slots);
        (
            Self { folder: folder.to_owned(), trials: Trials::default(), shipped, last_compiled, watcher },
            loaded,
        )
    }

    /// Takes in any saves since the last call.
    pub fn poll(&self, loaded: &mut LoadedEffects) -> Option<Saves> {
        self.watcher.settle(self.trials.patience);
        let mut saves = None;
        for (changes, variants) in self.watcher.changes() {
            let variants_before = std::mem::replace(&mut loaded.variants, variants);
            let saves = saves.get_or_insert(Saves { variants_before, ..Saves::default() });
            for change in changes {
                if change.is_new { &mut saves.changed } else { &mut saves.rechecked }.push(change.part);
                loaded.update(change);
            }
        }
        saves
    }

    /// Has `surface` run a slot's effect as soon as it is compiled, and says whether it is yet. If the driver refuses
    /// it, the one before takes its place, and this gives `None`.
    pub fn apply(
        &mut self,
        loaded: &mut LoadedEffects,
        slot: usize,
        surface: &mut WindowSurface,
    ) -> Option<bool> {
        let effect = &loaded.effects.slots[slot];
        match self.trials.set(surface, slot, effect.as_ref()) {
            Ok(is_running) => {
                if is_running && !is_same_code(effect, &self.last_compiled[slot]) {
                    self.last_compiled[slot].clone_from(effect);
                }
                Some(is_running)
            }
            Err(cause) => {
                loaded.give_up(slot, self.last_compiled[slot].clone(), &cause);
                None
            }
        }
    }

    /// An effect may be what the device was lost to, so none runs again until it is saved.
    pub fn reset_after_device_loss(&mut self, loaded: &mut LoadedEffects) {
        const CAUSE: &str =
            "the graphics device was lost, so the shipped effect is back until this is saved again";
        self.last_compiled.clone_from(&self.shipped);
        for (slot, shipped) in self.shipped.iter().enumerate() {
            if !is_same_code(&loaded.effects.slots[slot], shipped) {
                loaded.give_up(slot, shipped.clone(), CAUSE);
            }
        }
    }
}

fn is_same_code(one: &Option<Effect>, other: &Option<Effect>) -> bool {
    one.as_ref().map(|effect| &effect.shader) == other.as_ref().map(|effect| &effect.shader)
}
