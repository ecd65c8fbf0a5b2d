//! A test harness for one game: keys go in, and events, sounds and frames come out.

use glam::Vec2;

use super::rules::{Bot, Rules};
use super::run::GameRun;
use super::{Game, Run, View, ViewSettings};
use crate::base::ticks;
use crate::canvas::Frame;
use crate::input::{Action, Device, Input, InputQueue, Key, KeySet, Keymap, MAX_PLAYERS, Stick};
use crate::sound::{Cue, Music};

pub struct Harness<V: View, B> {
    keymap: Keymap,
    run: GameRun<V, B>,
    queue: InputQueue,
    /// The events and cues since the start, or since a test cleared them.
    pub events: Vec<<V::Rules as Rules>::Event>,
    pub cues: Vec<Cue>,
    pub settings: ViewSettings,
}

impl<V: View, B: Bot<V::Rules>> Harness<V, B> {
    /// Two players share the keyboard.
    pub fn new(game: &'static Game, rules: V::Rules) -> Self {
        Self {
            keymap: Keymap::default_for(game.actions)
                .with_second((rules.players() > 1).then_some(Device::Keyboard)),
            run: GameRun::new(rules, 0),
            queue: InputQueue::default(),
            events: Vec::new(),
            cues: Vec::new(),
            settings: ViewSettings::default(),
        }
    }

    pub fn rules(&self) -> &V::Rules {
        &self.run.rules
    }

    /// Lets a test arrange a situation.
    pub fn rules_mut(&mut self) -> &mut V::Rules {
        &mut self.run.rules
    }

    pub fn press(&mut self, key: Key) {
        self.queue.set(key, true);
    }

    pub fn release(&mut self, key: Key) {
        self.queue.set(key, false);
    }

    pub fn lean(&mut self, stick: Stick, lean: Vec2) {
        self.queue.lean(Device::Pad(0), stick, lean);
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

    /// Types a character on each tick.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.queue.type_character(character);
            self.tick();
        }
    }

    pub fn tick(&mut self) {
        let inputs = self.queue.take(self.keymap.typing(self.run.wants_text()));
        self.tick_inputs(inputs.players);
    }

    /// One tick with `input` in place of the keys.
    pub fn tick_input(&mut self, input: Input) {
        self.tick_inputs([input, Input::default()]);
    }

    pub fn tick_inputs(&mut self, inputs: [Input; MAX_PLAYERS]) {
        if inputs[0].pressed(Action::RESTART) {
            self.run.restart(self.run.next_seed());
        }
        self.run.tick(inputs, &mut self.cues);
        self.events.append(&mut self.run.events);
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..ticks(seconds) {
            self.tick();
        }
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
        self.queue.hold(keys);
        self.tick();
    }

    pub fn bot_tick(&mut self) {
        let mut inputs = [Input::default(); MAX_PLAYERS];
        for (seat, input) in inputs.iter_mut().enumerate().take(self.run.players()) {
            *input = self.run.bot_input(seat);
        }
        self.tick_inputs(inputs);
    }

    pub fn bot_plays(&mut self, seconds: f32) {
        for _ in 0..ticks(seconds) {
            self.bot_tick();
        }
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
        self.run.music()
    }

    /// The frame at the latest tick.
    pub fn frame(&self) -> Frame {
        self.frame_at(1.0)
    }

    pub fn frame_at(&self, subtick: f32) -> Frame {
        let mut frame = Frame::default();
        self.run.draw(&mut frame.begin(), subtick, &self.settings, None);
        frame
    }
}
