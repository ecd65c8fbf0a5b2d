//! The lab's state, and its keys and mouse. For work on files it leaves a [`Command`].

use glam::Vec2;

use super::clock::Clock;
use super::column::Column;
use super::specimens::Specimens;
use super::view;
use crate::app::common::Notices;
use crate::app::common::effect_files::LoadedEffects;
use crate::base::{Diagnostics, KeyRepeat, ticks};
use crate::canvas::Canvas;
use crate::effects::{Effect, GALLERY, Param};
use crate::engine::{Scene, Transition};
use crate::input::{Inputs, Key, KeySet, RawInput};
use crate::sound::Soundtrack;

/// The topic of the notices about writing the sliders' values.
pub const SLIDERS_TOPIC: &str = "sliders";
const QUIT_TOPIC: &str = "quit";
const TICKS_PER_STEP: i32 = 2;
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

/// An effect from the gallery, shown in place of a file's.
pub struct Example {
    pub index: usize,
    pub effect: Effect,
}

/// Each pair has a slot for the scared effect, then one for the dead effect.
pub struct Lab {
    pub folder: String,
    pub files: LoadedEffects,
    pub examples: [Option<Example>; 2],
    pub columns: [Column; 2],
    /// The slot that the keys work on.
    pub focus: usize,
    pub commands: Vec<Command>,
    pub notices: Notices,
    /// Whether the shipped effects should be drawn instead.
    pub is_comparing: bool,
    pub is_used_in_game: bool,
    pub clock: Clock,
    pub specimens: Specimens,
    /// Each file's text, with its sliders' values, when W last wrote it.
    pub written: [String; 2],
    quitting: Quitting,
    drag: Option<Drag>,
    repeat: KeyRepeat,
}

impl Lab {
    /// The clock starts `seconds` in.
    pub fn new(folder: String, files: LoadedEffects, seconds: f32) -> Self {
        let mut clock = Clock::new();
        clock.advance(ticks(seconds) as i32);
        Self {
            folder,
            files,
            examples: [None, None],
            columns: Default::default(),
            focus: 0,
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
        }
    }

    /// The effect on show: the gallery's, or else the file's.
    pub fn effect(&self, slot: usize) -> &Effect {
        self.examples[slot].as_ref().map_or(&self.files.effects.0[slot], |example| &example.effect)
    }

    /// The errors that are shown in place of this slot's sliders.
    pub fn errors(&self, slot: usize) -> Option<&Diagnostics> {
        self.files.errors[slot].as_ref().filter(|_| self.examples[slot].is_none())
    }

    /// Each effect, with its slot, whose sliders have values that are in no file and that the user has not given up.
    pub fn unwritten(&self) -> impl Iterator<Item = (usize, &Effect)> {
        let examples = (0..2).filter_map(|slot| Some((slot, &self.examples[slot].as_ref()?.effect)));
        self.files.effects.0.iter().enumerate().chain(examples).filter(|&(slot, effect)| {
            self.quitting != Quitting::Confirmed
                && effect.is_tuned()
                && effect.tuned_text() != self.written[slot]
        })
    }

    /// With unwritten values, the first attempt only asks. The question stands until another key is pressed.
    pub fn try_to_quit(&mut self) -> bool {
        if self.quitting == Quitting::No && self.unwritten().next().is_some() {
            let is_in_gallery = self.examples.iter().flatten().any(|example| example.effect.is_tuned());
            let key = if is_in_gallery { "Enter" } else { "W" };
            let question = format!(
                "Some sliders have values that are not in the files.\n{key} writes them. Esc again quits without them."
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
        let params: &mut [Param] = match &mut self.examples[slot] {
            Some(example) => &mut example.effect.params,
            None if self.files.errors[slot].is_some() => &mut [],
            None => &mut self.files.effects.0[slot].params,
        };
        (&mut self.columns[slot], params)
    }

    /// The gallery's first effect is the shipped one. It comes last, and then the file again.
    fn next_example(&mut self) {
        let gallery = &GALLERY[self.focus];
        let index = match &self.examples[self.focus] {
            None => Some(1),
            Some(Example { index: 0, .. }) => None,
            Some(Example { index, .. }) => Some((index + 1) % gallery.len()),
        };
        self.examples[self.focus] =
            index.map(|index| Example { index, effect: Effect::built_in(gallery[index].1) });
        self.is_comparing = false;
    }

    fn press(&mut self, key: Key) {
        let (column, params) = self.sliders(self.focus);
        match key {
            Key::Up => column.move_cursor(params, -1),
            Key::Down => column.move_cursor(params, 1),
            Key::Left => column.nudge(params, -1.0),
            Key::Right => column.nudge(params, 1.0),
            Key::Backspace => column.reset(params),
            Key::Tab => self.focus = 1 - self.focus,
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
            Key::G => self.next_example(),
            Key::Enter => self.commands.push(Command::StartFromExample(self.focus)),
            Key::W => {
                self.written = self.files.effects.0.each_ref().map(Effect::tuned_text);
                self.commands.push(Command::WriteParams);
            }
            Key::U => self.commands.push(Command::UseInGame),
            Key::P | Key::F12 => self.commands.push(Command::SaveScreenshot),
            _ => {}
        }
    }

    fn use_pointer(&mut self, raw: RawInput, pointer: Vec2) {
        if raw.pressed.has(Key::Click) {
            self.focus = view::COLUMNS.iter().position(|area| area.contains(pointer)).unwrap_or(self.focus);
            let area = view::COLUMNS[self.focus];
            let (column, params) = self.sliders(self.focus);
            let is_on_slider = column.grab(params, area, pointer);
            let is_on_timeline = view::TIMELINE.grown(Vec2::splat(14.0)).contains(pointer);
            self.drag = is_on_slider.then_some(Drag::Slider).or(is_on_timeline.then_some(Drag::Timeline));
        }
        match self.drag {
            Some(Drag::Slider) => {
                let area = view::COLUMNS[self.focus];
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

impl Scene for Lab {
    fn tick(&mut self, &Inputs { raw, .. }: &Inputs, (): &mut (), _: &mut Soundtrack) -> Option<Transition> {
        let raw =
            RawInput { pressed: raw.pressed.keypad_as_arrows(), held: raw.held.keypad_as_arrows(), ..raw };
        if raw.pressed.iter().any(|key| !matches!(key, Key::Escape | Key::Alt | Key::F4)) {
            // Alt+F4 is another attempt to quit.
            self.quitting = Quitting::No;
            self.notices.dismiss(QUIT_TOPIC);
        }
        let is_repeat_due = self.repeat.tick(REPEATING_KEYS.iter().any(|&key| raw.pressed.has(key)));
        let repeated = REPEATING_KEYS.into_iter().filter(|&key| is_repeat_due && raw.held.has(key));
        for key in repeated.fold(raw.pressed, KeySet::with).iter() {
            self.press(key);
        }
        if let Some(pointer) = raw.pointer {
            self.use_pointer(raw, pointer);
        }
        // A reload may have changed the sliders under the cursor. Scrolling waits for the end of a drag.
        if self.drag.is_none() {
            for slot in 0..2 {
                let (column, params) = self.sliders(slot);
                column.move_cursor(params, 0);
            }
        }
        self.clock.tick();
        self.notices.tick();
        (raw.pressed.has(Key::Escape) && self.try_to_quit()).then_some(Transition::Pop)
    }

    fn draw(&self, canvas: &mut Canvas, (): &(), subtick: f32) {
        view::draw(self, canvas, subtick);
    }
}
