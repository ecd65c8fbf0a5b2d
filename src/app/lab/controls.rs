//! The lab's keys and mouse.

use glam::Vec2;

use super::column::Column;
use super::scene::{Command, Lab};
use super::station::Station;
use super::{probe, view};
use crate::base::Rect;
use crate::canvas::Canvas;
use crate::effects::Param;
use crate::engine::{Scene, Transition};
use crate::input::{Inputs, Key, KeySet, RawInput};
use crate::sound::Soundtrack;

const TICKS_PER_STEP: i32 = 2;
/// A pad cannot work the lab, but it can leave it.
const LEAVING_KEYS: [Key; 3] = [Key::Escape, Key::PadB, Key::PadStart];
const REPEATING_KEYS: [Key; 6] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Comma, Key::Period];

#[derive(Clone, Copy)]
pub enum Drag {
    Slider,
    Timeline,
}

impl Lab {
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

impl Scene for Lab {
    fn tick(&mut self, &Inputs { raw, .. }: &Inputs, (): &mut (), _: &mut Soundtrack) -> Option<Transition> {
        let raw =
            RawInput { pressed: raw.pressed.keypad_as_arrows(), held: raw.held.keypad_as_arrows(), ..raw };
        if raw.pressed.iter().any(|key| !LEAVING_KEYS.contains(&key) && !matches!(key, Key::Alt | Key::F4)) {
            // Alt+F4 is another attempt to quit.
            self.stay();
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
