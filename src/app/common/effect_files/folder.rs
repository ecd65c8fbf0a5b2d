//! Reads a folder of effects, and reads again only as much as has changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Effects;
use crate::app::common::files;
use crate::base::{Diagnostic, Diagnostics, Source, printable_path};
use crate::canvas::EffectSlot;
use crate::effects::{Effect, Image, Language, MAX_IMAGE_FILE_BYTES, MAX_IMAGES, check_common};
use crate::games::effect_slots;
use crate::store::disk;

/// One file's part in the folder. The effects come after the shared file, which they are checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Common,
    /// By its index in [`effect_slots`].
    Effect(usize),
    Image(usize),
}

impl Part {
    fn all() -> impl Iterator<Item = Self> {
        let effects = (0..effect_slots().count()).map(Self::Effect);
        [Self::Common].into_iter().chain(effects).chain((0..MAX_IMAGES).map(Self::Image))
    }

    /// For an effect, this is its name in WGSL.
    pub fn file_name(self) -> String {
        match self {
            Self::Common => "common.wgsl".to_owned(),
            Self::Effect(index) => Language::Wgsl.file_name(slot_at(index)),
            Self::Image(index) => format!("image{index}.png"),
        }
    }

    /// The file that counts, whether or not it exists. One in GLSL takes the place of one in WGSL.
    pub fn path_in(self, folder: &Path) -> PathBuf {
        self.glsl_path(folder).filter(|path| path.exists()).unwrap_or_else(|| folder.join(self.file_name()))
    }

    fn glsl_path(self, folder: &Path) -> Option<PathBuf> {
        let Self::Effect(index) = self else { return None };
        slot_at(index).glsl_interface.map(|_| folder.join(Language::Glsl.file_name(slot_at(index))))
    }
}

pub(super) fn slot_at(index: usize) -> &'static EffectSlot {
    effect_slots().nth(index).expect("a part is made only for a slot")
}

/// Every file that could count.
pub fn paths(folder: &Path) -> Vec<PathBuf> {
    Part::all()
        .flat_map(|part| [folder.join(part.file_name())].into_iter().chain(part.glsl_path(folder)))
        .collect()
}

/// What a file holds. `None` is for one that has been taken away.
pub enum Content {
    Common(Option<Source>),
    Effect(usize, Option<Effect>),
    Image(usize, Option<Arc<Image>>),
}

impl Content {
    pub fn put_in(self, effects: &mut Effects) {
        match self {
            Self::Common(common) => effects.common = common,
            Self::Image(index, image) => effects.images[index] = image,
            Self::Effect(index, mut effect) => {
                if let (Some(effect), Some(before)) = (&mut effect, &effects.slots[index]) {
                    effect.inherit(before);
                }
                effects.slots[index] = effect;
            }
        }
    }
}

pub struct Change {
    pub part: Part,
    pub path: PathBuf,
    /// False for an effect that is only checked again, against a new shared file.
    pub is_new: bool,
    pub content: Result<Content, Diagnostics>,
}

type Bytes = Result<Arc<[u8]>, Diagnostics>;

pub struct FolderReader {
    folder: PathBuf,
    /// Each file that was there at the last look.
    seen: BTreeMap<Part, (PathBuf, Bytes)>,
    /// The last good version of the shared file.
    common: Option<Source>,
    is_common_broken: bool,
}

impl FolderReader {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), seen: BTreeMap::new(), common: None, is_common_broken: false }
    }

    /// The files that differ from the last call's, checked. Their warnings are logged, and their errors are not.
    pub fn changes(&mut self) -> Vec<Change> {
        let (mut changes, mut has_new_common) = (Vec::new(), false);
        for part in Part::all() {
            let path = part.path_in(&self.folder);
            let is_new = self.look_at(part, &path);
            let is_effect = matches!(part, Part::Effect(_)) && self.seen.contains_key(&part);
            if !(is_new || is_effect && has_new_common) {
                continue;
            }
            let content = self.load(part, &path);
            if part == Part::Common {
                (self.is_common_broken, has_new_common) = (content.is_err(), content.is_ok());
            }
            match &content {
                Ok(Content::Common(common)) => self.common.clone_from(common),
                // The effect may well be sound, and lack only what the shared file should give it.
                Err(_) if is_effect && self.is_common_broken && self.common.is_none() => continue,
                _ => {}
            }
            changes.push(Change { part, path, is_new, content });
        }
        changes
    }

    /// Says whether the file has changed, come or gone.
    fn look_at(&mut self, part: Part, path: &Path) -> bool {
        let Ok(metadata) = path.metadata() else { return self.seen.remove(&part).is_some() };
        // A pipe can be read only once.
        if !metadata.is_file() && self.seen.contains_key(&part) {
            return false;
        }
        let bytes = match part {
            Part::Image(_) => {
                disk::read_past(path, MAX_IMAGE_FILE_BYTES).map_err(|cause| files::cannot_read(path, cause))
            }
            _ => files::read_bytes(path),
        };
        let latest = (path.to_owned(), bytes.map(Arc::from));
        self.seen.insert(part, latest.clone()) != Some(latest)
    }

    fn load(&self, part: Part, path: &Path) -> Result<Content, Diagnostics> {
        let bytes = self.seen.get(&part).map(|(_, bytes)| bytes.clone()).transpose()?;
        let source = || bytes.as_ref().map(|bytes| source_of(path, bytes)).transpose();
        Ok(match part {
            Part::Common => Content::Common(source()?.map(checked_common).transpose()?),
            Part::Effect(index) if bytes.is_none() && slot_at(index).shipped.is_some() => {
                return Err(files::error(path, "cannot be read: it is no longer there"));
            }
            Part::Effect(index) => {
                let check = |source| checked_effect(slot_at(index), &source, self.common.as_ref());
                Content::Effect(index, source()?.map(check).transpose()?)
            }
            Part::Image(index) => {
                let image =
                    bytes.map(Image::decode).transpose().map_err(|cause| files::error(path, cause))?;
                Content::Image(index, image.map(Arc::new))
            }
        })
    }
}

fn checked_common(source: Source) -> Result<Source, Diagnostics> {
    let warnings = check_common(slot_at(0), &source).map_err(|error| Diagnostics::new(&source, [error]))?;
    Diagnostics::new(&source, warnings).log();
    Ok(source)
}

/// Logs the effect's warnings.
pub(super) fn checked_effect(
    slot: &'static EffectSlot,
    source: &Source,
    common: Option<&Source>,
) -> Result<Effect, Diagnostics> {
    let effect = Effect::check(slot, source, common).map_err(|error| Diagnostics::new(source, [error]))?;
    Diagnostics::new(source, effect.warnings.clone()).log();
    Ok(effect)
}

/// A shader is UTF-8. Holding to that lets the lab write into a file and keep its other bytes.
pub fn read_utf8(path: &Path) -> Result<String, Diagnostics> {
    utf8_of(path, &files::read_bytes(path)?).map(str::to_owned)
}

fn utf8_of<'a>(path: &Path, bytes: &'a [u8]) -> Result<&'a str, Diagnostics> {
    str::from_utf8(bytes).map_err(|error| {
        let source =
            Source::new(&printable_path(path), &String::from_utf8_lossy(&bytes[..error.valid_up_to()]));
        let end = source.position_of(source.text.len());
        Diagnostics::new(&source, [Diagnostic::error(end, "this is not UTF-8: save the file as UTF-8")])
    })
}

pub(super) fn source_of(path: &Path, bytes: &[u8]) -> Result<Source, Diagnostics> {
    Ok(Source::new(&printable_path(path), utf8_of(path, bytes)?))
}
