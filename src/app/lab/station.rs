//! One slot's share of the lab, and its gallery: the user's variants, then our effects, and last the shipped one.

use super::column::Column;
use crate::app::common::effect_files::{LoadedEffects, Variant};
use crate::base::{Diagnostics, Source};
use crate::canvas::EffectSlot;
use crate::effects::Effect;
use crate::render::Reading;

/// An effect from the gallery, shown in place of a file's.
pub struct Exhibit {
    pub title: String,
    /// `None` for one of ours.
    pub variant: Option<Variant>,
    /// The last good version. A variant may have had none.
    pub effect: Option<Effect>,
    pub errors: Option<Diagnostics>,
}

pub struct Station {
    pub slot: &'static EffectSlot,
    pub exhibit: Option<Exhibit>,
    pub column: Column,
    /// What the renderer last said of the effect on show.
    pub reading: Reading,
    pub is_compiling: bool,
    index: usize,
    /// The variants that are no longer on show, and have sliders that were moved.
    put_away: Vec<Exhibit>,
}

impl Station {
    pub fn new((index, slot): (usize, &'static EffectSlot)) -> Self {
        let (exhibit, column, reading, put_away) = Default::default();
        Self { slot, exhibit, column, reading, is_compiling: false, index, put_away }
    }

    pub fn exhibited(&self) -> Option<&Effect> {
        self.exhibit.as_ref()?.effect.as_ref()
    }

    /// The gallery's effects that have been on show and are still held, each with the variant that it came from.
    pub fn held(&self) -> impl Iterator<Item = (&Effect, Option<&Variant>)> {
        let exhibits = self.exhibit.iter().chain(&self.put_away);
        exhibits.filter_map(|exhibit| Some((exhibit.effect.as_ref()?, exhibit.variant.as_ref())))
    }

    pub fn is_showing(&self, variant: &Variant) -> bool {
        self.exhibit.as_ref().is_some_and(|exhibit| exhibit.title == variant.name)
    }

    /// Shows the slot's own file again.
    pub fn leave_gallery(&mut self) {
        let is_kept = |exhibit: &Exhibit| {
            exhibit.variant.is_some() && exhibit.effect.as_ref().is_some_and(Effect::is_tuned)
        };
        self.put_away.extend(self.exhibit.take().filter(is_kept));
    }

    /// After the last comes the slot's own file.
    pub fn show_next(&mut self, files: &LoadedEffects) {
        let variants = Vec::from_iter(files.variants.iter().filter(|variant| variant.suits(self.index)));
        let examples = || self.slot.gallery.iter().chain(&self.slot.shipped);
        let mut titles =
            variants.iter().map(|variant| &*variant.name).chain(examples().map(|example| example.title));
        let shown = self.exhibit.as_ref().and_then(|shown| titles.position(|title| title == shown.title));
        let next = shown.map_or(0, |index| index + 1);
        if let Some(variant) = variants.get(next) {
            return self.show_variant(variant, files);
        }
        let example = examples().nth(next - variants.len());
        self.leave_gallery();
        self.exhibit = example.map(|example| {
            // It is shown as it would look in this folder, unless the shared file would break it.
            let source = Source::new(example.file, example.text);
            let check = |common| Effect::check(self.slot, &source, common).ok();
            let effect = check(files.effects.common.as_ref()).or_else(|| check(None));
            Exhibit { title: example.title.to_owned(), variant: None, effect, errors: None }
        });
    }

    /// Checks the variant. Its sliders stay where they were, and if it is broken, so does its last good version.
    pub fn show_variant(&mut self, variant: &Variant, files: &LoadedEffects) {
        let before = self.exhibit.take_if(|exhibit| exhibit.title == variant.name);
        let before = before.or(self.put_away.extract_if(.., |exhibit| exhibit.title == variant.name).next());
        let last_good = before.and_then(|before| before.effect);
        self.leave_gallery();
        let (effect, errors) = match variant.check(self.index, files.effects.common.as_ref()) {
            Ok(mut effect) => {
                if let Some(before) = &last_good {
                    effect.inherit(before);
                }
                (Some(effect), None)
            }
            Err(errors) => {
                errors.log();
                (last_good, Some(errors))
            }
        };
        self.exhibit =
            Some(Exhibit { title: variant.name.clone(), variant: Some(variant.clone()), effect, errors });
    }

    /// Lets go of every variant but the `kept` ones.
    pub fn keep_variants(&mut self, kept: &[Variant]) {
        let is_gone = |exhibit: &Exhibit| {
            exhibit.variant.is_some() && !kept.iter().any(|variant| variant.name == exhibit.title)
        };
        self.exhibit.take_if(|exhibit| is_gone(exhibit));
        self.put_away.retain(|exhibit| !is_gone(exhibit));
    }
}
