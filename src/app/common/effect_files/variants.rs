//! The other shaders in a folder of effects, which join the lab's gallery.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::{Part, checked_effect, slot_at, source_of};
use crate::app::common::files;
use crate::base::{Diagnostics, Source};
use crate::canvas::EffectSlot;
use crate::effects::{Effect, Language};
use crate::games::effect_slots;

/// The file that the lab writes for editors to load.
pub const REFERENCE: &str = "pentacade.wgsl";
const MAX_VARIANTS: usize = 100;

#[derive(Clone, PartialEq)]
pub struct Variant {
    pub path: PathBuf,
    pub name: String,
    source: Result<Source, Diagnostics>,
}

impl Variant {
    /// Those in `folder`, in the order of their names. They are read, but not checked until they are shown.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let in_use = (0..effect_slots().count()).map(Part::Effect).chain([Part::Common]);
        let taken = Vec::from_iter(in_use.map(|part| part.path_in(folder)).chain([folder.join(REFERENCE)]));
        let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths =
            Vec::from_iter(entries.filter(|path| is_shader(path) && path.is_file() && !taken.contains(path)));
        paths.sort();
        let read = |path: PathBuf| {
            let source = files::read_bytes(&path).and_then(|bytes| source_of(&path, &bytes));
            Self { name: files::name_of(&path), source, path }
        };
        paths.into_iter().take(MAX_VARIANTS).map(read).collect()
    }

    /// It is for each slot whose argument it takes, unless its name has the keyword of one of those.
    pub fn suits(&self, slot: usize) -> bool {
        let text = self
            .source
            .as_ref()
            .map(|source| source.text.replace(char::is_whitespace, ""))
            .unwrap_or_default();
        let could_run = |slot: &&EffectSlot| match Language::of(&self.name) {
            Language::Wgsl => text.contains("effect(") && text.contains(&format!(":{})", slot.argument)),
            Language::Glsl => slot.glsl_interface.is_some(),
        };
        let is_named = |slot: &EffectSlot| self.name.to_lowercase().contains(slot.keyword);
        let (slot, candidates) = (slot_at(slot), Vec::from_iter(effect_slots().filter(could_run)));
        // One that is too broken to tell goes by its name alone.
        if candidates.is_empty() {
            return is_named(slot);
        }
        candidates.contains(&slot) && (is_named(slot) || !candidates.into_iter().any(is_named))
    }

    /// Whether it is a slot's own WGSL file, which one in GLSL has taken the place of.
    pub fn is_displaced(&self) -> bool {
        effect_slots().any(|slot| Language::Wgsl.file_name(slot) == self.name)
    }

    pub fn check(&self, slot: usize, common: Option<&Source>) -> Result<Effect, Diagnostics> {
        checked_effect(slot_at(slot), self.source.as_ref().map_err(Clone::clone)?, common)
    }
}

/// Hidden files are editors' own.
pub(super) fn is_shader(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension == "wgsl" || extension == "glsl")
}
