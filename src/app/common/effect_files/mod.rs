//! Effects as files in a folder.

mod folder;
pub mod installed;
mod reloader;
#[cfg(test)]
mod tests;
pub mod trial;
mod variants;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};

pub use self::folder::{Change, FolderReader, Part, paths, read_utf8};
pub use self::reloader::{EffectReloader, LoadedEffects};
pub use self::variants::{REFERENCE, Variant};
use super::files;
use crate::base::{Diagnostic, Diagnostics, Source};
use crate::effects::{Effect, Image, Language, MAX_IMAGES};
use crate::games::effect_slots;
use crate::render::OffscreenRenderer;
use crate::store::disk;

/// For how long before a still picture an effect that reads its own past is run, in ticks, and how many ticks there
/// are to each of those frames.
pub const RUN_UP_TICKS: u32 = crate::base::ticks(1.0);
pub const TICKS_PER_RUN_UP_FRAME: u32 = 2;

/// The contents of some files, by name.
pub type Bundle = BTreeMap<String, Arc<[u8]>>;

/// All that a folder can hold.
#[derive(Clone)]
pub struct Effects {
    /// One for each of [`effect_slots`].
    pub slots: Vec<Option<Effect>>,
    pub common: Option<Source>,
    pub images: [Option<Arc<Image>>; MAX_IMAGES],
}

impl Effects {
    pub fn shipped() -> Self {
        Self {
            slots: effect_slots().map(Effect::shipped).collect(),
            common: None,
            images: Default::default(),
        }
    }

    /// The files that would give these effects, with their sliders' values written in.
    pub fn bundle(&self) -> Bundle {
        let effects = self
            .slots
            .iter()
            .flatten()
            .map(|effect| (effect.file_name(), effect.tuned_text().into_bytes().into()));
        let common =
            self.common.iter().map(|common| (Part::Common.file_name(), common.text.as_bytes().into()));
        let images = self.images.iter().enumerate();
        let images = images
            .filter_map(|(index, image)| Some((Part::Image(index).file_name(), image.as_ref()?.png.clone())));
        effects.chain(common).chain(images).collect()
    }

    /// Fails unless the [bundle](Self::bundle) would load. A last good effect may not suit the shared file as it is now.
    pub fn check_together(&self) -> Result<(), Diagnostics> {
        self.slots.iter().flatten().try_for_each(|effect| {
            let source = Source::new(&effect.file_name(), &effect.tuned_text());
            Effect::check(effect.slot, &source, self.common.as_ref())
                .map(drop)
                .map_err(|error| Diagnostics::new(&source, [error]))
        })
    }

    /// Whether a still picture needs the frames before it.
    pub fn need_run_up(&self) -> bool {
        self.slots.iter().flatten().any(|effect| effect.shader.reads_history)
    }

    /// Has `offscreen` run them, however long they take to compile.
    pub fn apply(&self, offscreen: &mut OffscreenRenderer) -> Result<()> {
        offscreen.effects().images = self.images.clone();
        for (slot, effect) in effect_slots().zip(&self.slots) {
            if let Err(cause) = offscreen.effects().set(slot, effect.as_ref(), None) {
                bail!("the graphics driver refused the effect {}: {cause}", slot.name);
            }
        }
        Ok(())
    }
}

/// Where a user's file is kept when the lab puts another in its place.
pub fn backup_path(path: &Path, number: u32) -> PathBuf {
    disk::with_suffix(path, &format!(".{number}.bak"))
}

fn has_effect(folder: &Path) -> bool {
    (0..effect_slots().count()).any(|index| Part::Effect(index).path_in(folder).exists())
}

/// Fails unless `folder` holds an effect. Warns of each shipped one that it leaves as it is.
pub fn expect_some(folder: &Path) -> Result<(), Diagnostics> {
    if !has_effect(folder) {
        let names = Vec::from_iter(effect_slots().map(|slot| Language::Wgsl.file_name(slot)));
        return Err(files::error(folder, format!("expected a folder that holds {}", names.join(" or "))));
    }
    let is_missing = |index| !Part::Effect(index).path_in(folder).exists();
    for (index, _) in
        effect_slots().enumerate().filter(|&(index, slot)| slot.shipped.is_some() && is_missing(index))
    {
        let cause = format!("there is no {}, so the shipped one is used", Part::Effect(index).file_name());
        files::about(folder, Diagnostic::warning(None, cause)).log();
    }
    Ok(())
}

/// The shipped effects, with those in `folder` in their place.
pub fn load_folder(folder: &Path) -> Result<Effects, Diagnostics> {
    expect_some(folder)?;
    let mut effects = Effects::shipped();
    for change in FolderReader::new(folder).changes() {
        change.content?.put_in(&mut effects);
    }
    Ok(effects)
}
