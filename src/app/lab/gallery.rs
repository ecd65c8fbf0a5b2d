//! The effects that G steps through: the user's variants, then ours, and last the shipped one.

use crate::app::common::effect_files::{LoadedEffects, Variant};
use crate::base::Diagnostics;
use crate::canvas::EffectSlot;
use crate::effects::Effect;

/// An effect from the gallery, shown in place of a file's.
pub struct Exhibit {
    pub title: String,
    /// `None` for one of ours.
    pub variant: Option<Variant>,
    /// The last good version. A variant may have had none.
    pub effect: Option<Effect>,
    pub errors: Option<Diagnostics>,
}

impl Exhibit {
    /// The one after `shown`, or the first. After the last comes `None`, and the file's own effect again.
    pub fn next(
        shown: Option<&Self>,
        slot: usize,
        declared: &'static EffectSlot,
        files: &LoadedEffects,
    ) -> Option<Self> {
        let variants = Vec::from_iter(files.variants.iter().filter(|variant| variant.suits(slot)));
        let examples = || declared.gallery.iter().chain(&declared.shipped);
        let mut titles =
            variants.iter().map(|variant| &*variant.name).chain(examples().map(|example| example.title));
        let index = shown
            .and_then(|shown| titles.position(|title| title == shown.title))
            .map_or(0, |index| index + 1);
        if let Some(variant) = variants.get(index) {
            return Some(Self::of_variant(variant, slot, files, None));
        }
        let example = *examples().nth(index - variants.len())?;
        let effect = Effect::example(declared, example).ok();
        Some(Self { title: example.title.to_owned(), variant: None, effect, errors: None })
    }

    /// Checks the variant. If it was on show `before`, its sliders stay, and so does its last good version.
    pub fn of_variant(variant: &Variant, slot: usize, files: &LoadedEffects, before: Option<Self>) -> Self {
        let last_good = before.filter(|before| before.title == variant.name).and_then(|before| before.effect);
        let (effect, errors) = match variant.check(slot, files.effects.common.as_ref()) {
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
        Self { title: variant.name.clone(), variant: Some(variant.clone()), effect, errors }
    }
}
