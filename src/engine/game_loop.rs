//! The one loop: time and keys in, ticks, and a frame out.

use std::time::Duration;

use super::{FixedTimestep, Scene};
use crate::canvas::Canvas;
use crate::input::{Device, InputQueue, Inputs};
use crate::sound::Soundtrack;

pub struct GameLoop<S> {
    pub scene: S,
    pub input: InputQueue,
    /// What the latest frame asks to be heard.
    pub sound: Soundtrack,
    timestep: FixedTimestep,
}

impl<S: Scene> GameLoop<S> {
    pub fn new(scene: S) -> Self {
        Self {
            scene,
            input: InputQueue::default(),
            sound: Soundtrack::default(),
            timestep: FixedTimestep::default(),
        }
    }

    /// Runs the ticks that fall within a frame of length `elapsed`. Says whether the scene has ended.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.sound.cues.clear();
        self.sound.stop_effects = false;
        for _ in 0..self.timestep.ticks_for(elapsed, self.scene.speed()) {
            let inputs = if self.scene.accepts_input() {
                self.input.take(self.scene.keymap(&()))
            } else {
                Inputs::default()
            };
            self.sound.playhead = None;
            if self.scene.tick(&inputs, &mut (), &mut self.sound).is_some() {
                return true;
            }
        }
        false
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let keymap = self.scene.keymap(&());
        canvas.set_prompt_keys(keymap, self.input.devices(keymap)[0] != Some(Device::Keyboard));
        self.scene.draw(canvas, &(), self.timestep.subtick());
    }

    /// A key that is let go in another window sends no release, so every key goes up now.
    pub fn lose_focus(&mut self) {
        self.input.clear();
        self.scene.lose_focus();
    }
}
