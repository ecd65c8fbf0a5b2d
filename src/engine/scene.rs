//! The one loop: time in, ticks, and a frame out.

use std::time::Duration;

use super::FixedTimestep;
use crate::canvas::Canvas;
use crate::input::InputQueue;
use crate::sound::Soundtrack;

/// What a scene cannot do for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// It is done, and whoever opened it should take over.
    Leave,
    /// The player wants the scores and the settings.
    Options,
}

pub trait Scene {
    fn tick(&mut self, keyboard: &mut InputQueue, sound: &mut Soundtrack) -> Option<Request>;

    /// `subtick` runs from 0 at the tick before to 1 at the latest.
    fn draw(&self, canvas: &mut Canvas, subtick: f32);

    fn lose_focus(&mut self) {}

    /// Its seconds to a real one.
    fn speed(&self) -> f32 {
        1.0
    }
}

pub struct GameLoop<S> {
    pub scene: S,
    pub keyboard: InputQueue,
    /// What the latest frame asks to be heard.
    pub sound: Soundtrack,
    timestep: FixedTimestep,
}

impl<S: Scene> GameLoop<S> {
    pub fn new(scene: S) -> Self {
        Self {
            scene,
            keyboard: InputQueue::default(),
            sound: Soundtrack::default(),
            timestep: FixedTimestep::default(),
        }
    }

    /// Runs the ticks that fall within a frame of length `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Request> {
        self.sound.cues.clear();
        self.sound.hush = false;
        (0..self.timestep.ticks_for(elapsed, self.scene.speed()))
            .find_map(|_| self.scene.tick(&mut self.keyboard, &mut self.sound))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.scene.draw(canvas, self.timestep.subtick());
    }

    /// A key that is let go in another window sends no release, so every key goes up now.
    pub fn lose_focus(&mut self) {
        self.keyboard.let_go();
        self.scene.lose_focus();
    }
}
