//! The shader lab's scene. It knows nothing of files or pipelines, and asks for what it needs with an [`Command`].

use glam::Vec2;

use super::clock::Clock;
use super::column::Column;
use super::specimens::Specimens;
use super::view;
use crate::app::common::Notices;
use crate::base::{KeyRepeat, ticks};
use crate::canvas::Canvas;
use crate::engine::{Request, Scene};
use crate::input::{InputQueue, Key, RawInput, Scheme};
use crate::sound::Soundtrack;

const TICKS_A_STEP: i32 = 2;

/// An index is that of a column: scared, then dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NextExample(usize),
    StartFromExample(usize),
    WriteKnobs,
    /// Or undo that.
    UseInGame,
    SavePicture,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Slider,
    Timeline,
}

pub struct Lab {
    pub columns: [Column; 2],
    pub orders: Vec<Command>,
    pub notices: Notices,
    /// Whether the shipped effects should be drawn instead.
    pub is_comparing: bool,
    pub is_used_in_game: bool,
    pub folder: String,
    pub clock: Clock,
    pub specimens: Specimens,
    pub focus: usize,
    drag: Option<Drag>,
    repeat: KeyRepeat,
}

impl Lab {
    /// It opens `seconds` in.
    pub fn new(folder: String, seconds: f32) -> Self {
        let mut clock = Clock::new();
        clock.advance(ticks(seconds) as i32);
        Self {
            columns: Default::default(),
            orders: Vec::new(),
            notices: Notices::default(),
            is_comparing: false,
            is_used_in_game: false,
            folder,
            clock,
            specimens: Specimens::default(),
            focus: 0,
            drag: None,
            repeat: KeyRepeat::default(),
        }
    }

    /// The three ghosts alone, filling the screen.
    pub fn draw_poster(&self, canvas: &mut Canvas, seconds: f32) {
        view::draw_poster(self, canvas, seconds);
    }

    fn press(&mut self, key: Key) {
        let column = &mut self.columns[self.focus];
        match key {
            Key::Up => column.choose(-1),
            Key::Down => column.choose(1),
            Key::Left => column.nudge(-1.0),
            Key::Right => column.nudge(1.0),
            Key::Backspace => column.reset(),
            Key::Tab => self.focus = 1 - self.focus,
            Key::Space => self.clock.is_paused ^= true,
            Key::Comma | Key::Period => {
                self.clock.is_paused = true;
                self.clock.advance(if key == Key::Comma { -TICKS_A_STEP } else { TICKS_A_STEP });
            }
            Key::S => self.clock.slow_down(),
            Key::B => self.specimens.backdrop += 1,
            Key::T => self.specimens.heading += 1,
            Key::N => self.specimens.character += 1,
            Key::C => self.is_comparing ^= true,
            Key::G => self.orders.push(Command::NextExample(self.focus)),
            Key::Enter => self.orders.push(Command::StartFromExample(self.focus)),
            Key::W => self.orders.push(Command::WriteKnobs),
            Key::U => self.orders.push(Command::UseInGame),
            Key::P | Key::F12 => self.orders.push(Command::SavePicture),
            _ => {}
        }
    }

    fn point(&mut self, strokes: RawInput, pointer: Vec2) {
        if strokes.pressed.has(Key::Click) {
            self.focus = view::COLUMNS.iter().position(|place| place.contains(pointer)).unwrap_or(self.focus);
            let is_on_timeline = view::TIMELINE.grown(Vec2::splat(14.0)).contains(pointer);
            let is_on_slider = self.columns[self.focus].grab(view::COLUMNS[self.focus], pointer);
            self.drag = is_on_slider.then_some(Drag::Slider).or(is_on_timeline.then_some(Drag::Timeline));
        }
        match self.drag {
            Some(Drag::Slider) => self.columns[self.focus].drag(view::COLUMNS[self.focus], pointer),
            Some(Drag::Timeline) => {
                self.clock.scrub((pointer.x - view::TIMELINE.min.x) / view::TIMELINE.size().x)
            }
            None => {}
        }
        self.drag.take_if(|_| !strokes.held.has(Key::Click));
    }
}

impl Scene for Lab {
    fn tick(&mut self, keyboard: &mut InputQueue, _: &mut Soundtrack) -> Option<Request> {
        const REPEATING: [Key; 6] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Comma, Key::Period];
        let strokes = keyboard.take(Scheme::Menu).strokes;
        let is_due = self.repeat.tick(REPEATING.iter().any(|&key| strokes.pressed.has(key)));
        for &key in Key::ALL {
            if strokes.pressed.has(key) || is_due && strokes.held.has(key) && REPEATING.contains(&key) {
                self.press(key);
            }
        }
        if let Some(pointer) = strokes.pointer {
            self.point(strokes, pointer);
        }
        if self.drag.is_none() {
            self.columns.iter_mut().for_each(|column| column.choose(0));
        }
        self.clock.tick();
        self.notices.tick();
        strokes.pressed.has(Key::Escape).then_some(Request::Leave)
    }

    fn draw(&self, canvas: &mut Canvas, subtick: f32) {
        view::draw(self, canvas, subtick);
    }
}
