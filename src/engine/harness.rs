//! A test bench for one game: keys go in, and events, sounds and frames come out.

use super::rules::{Bot, Rules};
use super::run::Parts;
use super::{Game, Run, View, ViewSettings};
use crate::base::ticks;
use crate::canvas::Frame;
use crate::input::{Action, InputQueue, Key, KeySet, Typed};
use crate::sound::{Cue, Music};

pub struct Harness<V: View, B> {
    game: &'static Game,
    parts: Parts<V, B>,
    keyboard: InputQueue,
    /// Since the start, or since a test cleared them.
    pub events: Vec<<V::Rules as Rules>::Event>,
    pub cues: Vec<Cue>,
    pub settings: ViewSettings,
}

impl<V: View, B: Bot<V::Rules>> Harness<V, B> {
    pub fn new(game: &'static Game, rules: V::Rules) -> Self {
        Self {
            game,
            parts: Parts::new(rules),
            keyboard: InputQueue::default(),
            events: Vec::new(),
            cues: Vec::new(),
            settings: ViewSettings::default(),
        }
    }

    pub fn rules(&self) -> &V::Rules {
        &self.parts.rules
    }

    /// For arranging a situation.
    pub fn rules_mut(&mut self) -> &mut V::Rules {
        &mut self.parts.rules
    }

    pub fn press(&mut self, key: Key) {
        self.keyboard.set(key, true);
    }

    pub fn release(&mut self, key: Key) {
        self.keyboard.set(key, false);
    }

    /// Holds the key for one tick.
    pub fn tap(&mut self, key: Key) {
        self.press(key);
        self.tick();
        self.release(key);
    }

    pub fn hold_for(&mut self, key: Key, seconds: f32) {
        self.press(key);
        self.wait(seconds);
        self.release(key);
    }

    pub fn write(&mut self, typed: Typed) {
        self.keyboard.write(typed);
    }

    pub fn tick(&mut self) {
        let input = self.keyboard.take(self.game.scheme_when(self.parts.wants_text()));
        if input.pressed(Action::Restart) {
            self.parts.restart();
        }
        self.parts.tick(&input, &mut self.cues);
        self.events.append(&mut self.parts.events);
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.tick());
    }

    /// Ticks until `done`, and returns how many ticks that took. Panics after `seconds`.
    #[track_caller]
    pub fn wait_until(&mut self, seconds: f32, done: impl Fn(&V::Rules) -> bool) -> u32 {
        let waited = (1..=ticks(seconds)).find(|_| {
            self.tick();
            done(self.rules())
        });
        waited.expect("it did not happen in time")
    }

    /// One tick with just these keys down.
    pub fn tick_with(&mut self, keys: KeySet) {
        self.keyboard.hold(keys);
        self.tick();
    }

    pub fn bot_tick(&mut self) {
        let keys = self.parts.bot_keys();
        self.tick_with(keys);
    }

    /// Lets the bot play, and then lets go of its keys.
    pub fn bot_plays(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.bot_tick());
        self.keyboard.hold(KeySet::NONE);
    }

    /// Lets the bot play until `done`. Panics after `seconds`.
    #[track_caller]
    pub fn bot_plays_until(&mut self, seconds: f32, done: impl Fn(&V::Rules) -> bool) {
        let is_done = (0..ticks(seconds)).any(|_| {
            self.bot_tick();
            done(self.rules())
        });
        assert!(is_done, "the bot did not get there in time");
    }

    /// How many times the sound called `name` has started.
    pub fn heard(&self, name: &str) -> usize {
        self.cues.iter().filter(|cue| cue.sound.name == name).count()
    }

    pub fn music(&self) -> Option<Music> {
        self.parts.music()
    }

    /// The frame at the latest tick.
    pub fn frame(&self) -> Frame {
        self.frame_at(1.0)
    }

    pub fn frame_at(&self, subtick: f32) -> Frame {
        let mut frame = Frame::default();
        self.parts.draw(&mut frame.begin(), subtick, self.settings);
        frame
    }
}
