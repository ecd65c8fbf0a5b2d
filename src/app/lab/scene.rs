//! The lab's state, and its keys and mouse. For work on files it leaves a [`Command`].

use std::path::PathBuf;

use glam::Vec2;

use super::clock::Clock;
use super::column::Column;
use super::probe;
use super::specimens::Specimens;
use super::station::Station;
use super::view;
use crate::app::common::Notices;
use crate::app::common::effect_files::{Effects, LoadedEffects, Part, Variant};
use crate::base::{Diagnostics, KeyRepeat, Rect, ticks};
use crate::canvas::Canvas;
use crate::effects::{Effect, Param};
use crate::engine::{Scene, Transition};
use crate::games::effect_slots;
use crate::input::{Inputs, Key, KeySet, RawInput};

use crate::sound::Soundtrack;

/// The topic of the notices about writing the sliders' values.
pub const SLIDERS_TOPIC: &str = "sliders";
const QUIT_TOPIC: &str = "quit";
const TICKS_PER_STEP: i32 = 2;
/// A pad cannot work the lab, but it can leave it.
const LEAVING_KEYS: [Key; 3] = [Key::Escape, Key::PadB, Key::PadStart];
const REPEATING_KEYS: [Key; 6] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Comma, Key::Period];

pub enum Command {
    /// Puts the gallery's effect in this slot's file.
    StartFromExample(usize),
    WriteParams,
    /// Hands the effects to the game, or undoes that.
    UseInGame,
    SaveScreenshot,
}

#[derive(Clone, Copy)]
enum Drag {
    Slider,
    Timeline,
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
    /// An index into [`probe::ZOOMS`].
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
    drag: Option<Drag>,
    repeat: KeyRepeat,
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

    /// Every effect that the lab holds: those of the slots' files, and those from the gallery with their variants.
    fn held(&self) -> impl Iterator<Item = (&Effect, Option<&Variant>)> {
        let own = self.files.effects.slots.iter().flatten().map(|effect| (effect, None));
        own.chain(self.stations.iter().flat_map(Station::held))
    }

    /// Each effect that W would write, and the name of its file.
    pub fn tuned_files(&self) -> impl Iterator<Item = (&Effect, PathBuf)> {
        let own = self.files.effects.slots.iter().flatten().map(|effect| (effect, None));
        let variants = self.stations.iter().flat_map(Station::held).filter(|(_, variant)| variant.is_some());
        own.chain(variants).filter(|(effect, _)| effect.is_tuned()).map(with_file_name)
    }

    /// Each effect whose sliders have values that are in no file and that the user has not given up, with its name.
    pub fn unwritten(&self) -> impl Iterator<Item = (&Effect, PathBuf)> {
        let is_unwritten =
            |(effect, _): &(&Effect, _)| effect.is_tuned() && !self.written.contains(&effect.tuned_text());
        self.held()
            .filter(move |held| self.quitting != Quitting::Confirmed && is_unwritten(held))
            .map(with_file_name)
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
    fn bring_forward(&mut self, slot: usize) {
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

    /// A column, and the parameters that its sliders move.
    fn sliders(&mut self, slot: usize) -> (&mut Column, &mut [Param]) {
        let has_errors = self.errors(slot).is_some();
        let Station { exhibit, column, .. } = &mut self.stations[slot];
        let effect =
            exhibit.as_mut().map_or(&mut self.files.effects.slots[slot], |exhibit| &mut exhibit.effect);
        (column, effect.as_mut().filter(|_| !has_errors).map_or(&mut [], |effect| &mut effect.params))
    }

    fn next_exhibit(&mut self) {
        let station = &mut self.stations[self.focus];
        station.show_next(&self.files);
        self.is_comparing = false;
        // A plain backdrop would hide what such an effect does.
        if station
            .exhibited()
            .is_some_and(|effect| effect.shader.reads_scene && effect.slot.shipped.is_some())
        {
            self.specimens.pattern_the_backdrop();
        }
    }

    fn focused_area(&self) -> Rect {
        view::COLUMNS[usize::from(self.focus > 0)]
    }

    fn press(&mut self, key: Key) {
        let (column, params) = self.sliders(self.focus);
        match key {
            Key::Up => column.move_cursor(params, -1),
            Key::Down => column.move_cursor(params, 1),
            Key::Left => column.nudge(params, -1.0),
            Key::Right => column.nudge(params, 1.0),
            Key::Backspace => column.reset(params),
            Key::Tab => {
                self.focus = (self.focus + 1) % self.stations.len();
                self.bring_forward(self.focus);
            }
            Key::M => self.marks_faults ^= true,
            Key::Z => self.zoom = (self.zoom + 1) % probe::ZOOMS.len(),
            Key::Space => self.clock.is_paused ^= true,
            Key::Comma | Key::Period => {
                self.clock.is_paused = true;
                self.clock.advance(if key == Key::Comma { -TICKS_PER_STEP } else { TICKS_PER_STEP });
            }
            Key::S => self.clock.slow_down(),
            Key::B => self.specimens.backdrop += 1,
            Key::T => self.specimens.heading += 1,
            Key::N => self.specimens.character += 1,
            Key::C => self.is_comparing ^= true,
            Key::G => self.next_exhibit(),
            Key::Enter => self.commands.push(Command::StartFromExample(self.focus)),
            Key::W => {
                self.written = self.tuned_files().map(|(effect, _)| effect.tuned_text()).collect();
                self.commands.push(Command::WriteParams);
            }
            Key::U => self.commands.push(Command::UseInGame),
            Key::P | Key::F12 => self.commands.push(Command::SaveScreenshot),
            _ => {}
        }
    }

    fn use_pointer(&mut self, raw: RawInput, pointer: Vec2) {
        if raw.pressed.has(Key::Click) {
            let column = view::COLUMNS.iter().position(|area| area.contains(pointer));
            self.focus = column.map_or(self.focus, |column| self.shown[column]);
            let area = self.focused_area();
            let (column, params) = self.sliders(self.focus);
            let is_on_slider = column.grab(params, area, pointer);
            let is_on_timeline = view::TIMELINE.grown(Vec2::splat(14.0)).contains(pointer);
            self.drag = is_on_slider.then_some(Drag::Slider).or(is_on_timeline.then_some(Drag::Timeline));
        }
        match self.drag {
            Some(Drag::Slider) => {
                let area = self.focused_area();
                let (column, params) = self.sliders(self.focus);
                column.drag(params, area, pointer);
            }
            Some(Drag::Timeline) => {
                self.clock.scrub((pointer.x - view::TIMELINE.min.x) / view::TIMELINE.size().x)
            }
            None => {}
        }
        self.drag.take_if(|_| !raw.held.has(Key::Click));
    }
}

fn with_file_name<'a>((effect, variant): (&'a Effect, Option<&Variant>)) -> (&'a Effect, PathBuf) {
    let name = variant.and_then(|variant| variant.path.file_name());
    (effect, name.map_or_else(|| effect.file_name().into(), PathBuf::from))
}

impl Scene for Lab {
    fn tick(&mut self, &Inputs { raw, .. }: &Inputs, (): &mut (), _: &mut Soundtrack) -> Option<Transition> {
        let raw =
            RawInput { pressed: raw.pressed.keypad_as_arrows(), held: raw.held.keypad_as_arrows(), ..raw };
        if raw.pressed.iter().any(|key| !LEAVING_KEYS.contains(&key) && !matches!(key, Key::Alt | Key::F4)) {
            // Alt+F4 is another attempt to quit.
            self.quitting = Quitting::No;
            self.notices.dismiss(QUIT_TOPIC);
        }
        let is_repeat_due = self.repeat.tick(REPEATING_KEYS.iter().any(|&key| raw.pressed.has(key)));
        let repeated = REPEATING_KEYS.into_iter().filter(|&key| is_repeat_due && raw.held.has(key));
        for key in repeated.fold(raw.pressed, KeySet::with).iter() {
            self.press(key);
        }
        self.pointer = raw.pointer;
        if let Some(pointer) = raw.pointer {
            self.use_pointer(raw, pointer);
        }
        // A reload may have changed the sliders under the cursor. Scrolling waits for the end of a drag.
        if self.drag.is_none() {
            for slot in self.shown {
                let (column, params) = self.sliders(slot);
                column.move_cursor(params, 0);
            }
        }
        self.clock.tick();
        self.notices.tick();
        let wants_to_leave = LEAVING_KEYS.iter().any(|&key| raw.pressed.has(key));
        (wants_to_leave && self.try_to_quit()).then_some(Transition::Pop)
    }

    fn draw(&self, canvas: &mut Canvas, (): &(), subtick: f32) {
        view::draw(self, canvas, subtick);
    }
}
