//! The lab's state: what is on show, and what is not yet in a file. For work on files it leaves a [`Command`].

use std::path::PathBuf;

use glam::Vec2;

use super::clock::Clock;
use super::controls::Drag;
use super::specimens::Specimens;
use super::station::Station;
use crate::app::common::Notices;
use crate::app::common::effect_files::{Effects, LoadedEffects, Part, Variant};
use crate::base::{Diagnostics, KeyRepeat, ticks};
use crate::effects::Effect;
use crate::games::effect_slots;

/// The topic of the notices about writing the sliders' values.
pub const SLIDERS_TOPIC: &str = "sliders";
const QUIT_TOPIC: &str = "quit";

pub enum Command {
    /// Puts the gallery's effect in this slot's file.
    StartFromExample(usize),
    WriteParams,
    /// Hands the effects to the game, or undoes that.
    UseInGame,
    SaveScreenshot,
}

#[derive(Clone, Copy, PartialEq)]
enum Quitting {
    No,
    /// The question about unwritten values is on screen.
    Asked,
    Confirmed,
}

pub struct Lab {
    pub folder: String,
    pub files: LoadedEffects,
    /// One for each of [`effect_slots`].
    pub stations: Vec<Station>,
    /// The slots that the two columns show. The first is always the first slot.
    pub shown: [usize; 2],
    /// The slot that the keys work on. It is one of those shown.
    pub focus: usize,
    pub marks_faults: bool,
    /// An index into the probe's zooms.
    pub zoom: usize,
    pub pointer: Option<Vec2>,
    /// Whether Esc leads back to the menu.
    pub is_over_the_menu: bool,
    pub commands: Vec<Command>,
    pub notices: Notices,
    /// Whether the shipped effects should be drawn instead.
    pub is_comparing: bool,
    pub is_used_in_game: bool,
    pub clock: Clock,
    pub specimens: Specimens,
    /// The text of each effect that W last wrote, with its sliders' values.
    pub written: Vec<String>,
    quitting: Quitting,
    pub drag: Option<Drag>,
    pub repeat: KeyRepeat,
}

impl Lab {
    /// The clock starts `seconds` in.
    pub fn new(folder: String, files: LoadedEffects, seconds: f32) -> Self {
        let mut clock = Clock::new();
        clock.advance(ticks(seconds) as i32);
        let mut lab = Self {
            folder,
            files,
            stations: effect_slots().enumerate().map(Station::new).collect(),
            shown: [0, 1],
            focus: 0,
            marks_faults: false,
            zoom: 0,
            pointer: None,
            is_over_the_menu: false,
            commands: Vec::new(),
            notices: Notices::default(),
            is_comparing: false,
            is_used_in_game: false,
            clock,
            specimens: Specimens::default(),
            written: Default::default(),
            quitting: Quitting::No,
            drag: None,
            repeat: KeyRepeat::default(),
        };
        for part in Vec::from_iter(lab.files.errors.keys().rev().copied()) {
            lab.show_change(part);
        }
        lab
    }

    /// The effect on show: the gallery's, or else the file's.
    pub fn effect(&self, slot: usize) -> Option<&Effect> {
        self.stations[slot].exhibited().or(self.files.effects.slots[slot].as_ref())
    }

    /// All that is on show.
    pub fn effects(&self) -> Effects {
        let slots = (0..self.stations.len()).map(|slot| self.effect(slot).cloned()).collect();
        Effects {
            slots,
            common: self.files.effects.common.clone(),
            images: self.files.effects.images.clone(),
        }
    }

    /// The errors that are shown in place of this slot's sliders.
    pub fn errors(&self, slot: usize) -> Option<&Diagnostics> {
        match &self.stations[slot].exhibit {
            Some(exhibit) => exhibit.errors.as_ref(),
            None => self.files.errors.get(&Part::Effect(slot)),
        }
    }

    /// The slots' own effects, and then those from the gallery that `is_wanted`, each with the name of its file.
    fn held(&self, is_wanted: fn(Option<&Variant>) -> bool) -> impl Iterator<Item = (&Effect, PathBuf)> {
        let own = self.files.effects.slots.iter().flatten().map(|effect| (effect, None));
        let exhibited =
            self.stations.iter().flat_map(Station::held).filter(move |&(_, variant)| is_wanted(variant));
        own.chain(exhibited).map(|(effect, variant)| {
            let name = variant.and_then(|variant| variant.path.file_name());
            (effect, name.map_or_else(|| effect.file_name().into(), PathBuf::from))
        })
    }

    /// Each effect that W would write, and the name of its file.
    pub fn tuned_files(&self) -> impl Iterator<Item = (&Effect, PathBuf)> {
        self.held(|variant| variant.is_some()).filter(|(effect, _)| effect.is_tuned())
    }

    /// Each effect whose sliders have values that are in no file and that the user has not given up, with its name.
    pub fn unwritten(&self) -> impl Iterator<Item = (&Effect, PathBuf)> {
        self.held(|_| true).filter(|(effect, _)| {
            self.quitting != Quitting::Confirmed
                && effect.is_tuned()
                && !self.written.contains(&effect.tuned_text())
        })
    }

    /// Whoever saves a file wants to see it, or what is wrong with it.
    pub fn show_change(&mut self, part: Part) {
        self.is_comparing = false;
        match (part, self.files.errors.get(&part)) {
            (Part::Effect(slot), _) => {
                self.stations[slot].leave_gallery();
                self.bring_forward(slot);
            }
            (_, Some(errors)) => self.notices.pin(&part.file_name(), errors),
            (_, None) => self.notices.dismiss(&part.file_name()),
        }
        if part == Part::Common && !self.files.errors.contains_key(&part) {
            for station in &mut self.stations {
                if let Some(variant) = station.exhibit.as_ref().and_then(|exhibit| exhibit.variant.clone()) {
                    station.show_variant(&variant, &self.files);
                }
            }
        }
    }

    /// Shows each variant that has been saved since it was as `before`. One that has gone is shown no longer.
    pub fn show_variant_changes(&mut self, before: &[Variant]) {
        let variants = self.files.variants.clone();
        for station in &mut self.stations {
            station.keep_variants(&variants);
        }
        // A file becomes a variant without being saved, when one in GLSL takes its place.
        let is_saved = |variant: &&Variant| {
            !before.contains(variant)
                && (!variant.is_displaced() || before.iter().any(|old| old.name == variant.name))
        };
        for variant in variants.iter().filter(is_saved) {
            let slots = 0..self.stations.len();
            let is_on_show = |&slot: &usize| self.stations[slot].is_showing(variant);
            let mut targets = Vec::from_iter(slots.clone().filter(is_on_show));
            if targets.is_empty() {
                targets.extend([self.focus].into_iter().chain(slots).find(|&slot| variant.suits(slot)));
            }
            for slot in targets {
                self.stations[slot].show_variant(variant, &self.files);
                self.bring_forward(slot);
                self.is_comparing = false;
            }
        }
    }

    /// Gives `slot` a column, and the focus if that leaves the one that had it without.
    pub fn bring_forward(&mut self, slot: usize) {
        self.shown[usize::from(slot > 0)] = slot;
        if !self.shown.contains(&self.focus) {
            self.focus = slot;
        }
    }

    /// With unwritten values, the first attempt only asks. The question stands until another key is pressed.
    pub fn try_to_quit(&mut self) -> bool {
        if self.quitting == Quitting::No && self.unwritten().next().is_some() {
            let mut exhibits = self.stations.iter().filter_map(|station| station.exhibit.as_ref());
            let is_in_gallery = exhibits.any(|exhibit| {
                exhibit.variant.is_none() && exhibit.effect.as_ref().is_some_and(Effect::is_tuned)
            });
            let key = if is_in_gallery { "Enter" } else { "W" };
            let question = format!(
                "Some sliders have values that are not in the files.\n{key} writes them. Esc again leaves without them."
            );
            self.notices.pin_text(QUIT_TOPIC, &question);
            self.quitting = Quitting::Asked;
            return false;
        }
        if self.quitting == Quitting::Asked {
            self.quitting = Quitting::Confirmed;
        }
        true
    }

    /// Any other key withdraws the question.
    pub fn stay(&mut self) {
        self.quitting = Quitting::No;
        self.notices.dismiss(QUIT_TOPIC);
    }
}
