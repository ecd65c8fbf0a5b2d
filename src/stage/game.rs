//! What a game brings to the stage.

use glam::Vec2;

use super::Run;
use crate::canvas::widgets::Prompt;
use crate::canvas::{Canvas, Colour, Juice};
use crate::play::{Action, Bindings, Fault, Input, Keyboard, Rules, Source, Verdict};
use crate::sound::{Cue, Music};

/// Starts a game from a seed, on the built-in levels or on those of a user's file.
type Start = fn(seed: u64, levels: Option<&Source>) -> Result<Box<dyn Run>, Vec<Fault>>;

pub struct Game {
    /// On the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// One line for the menu.
    pub blurb: &'static str,
    pub colour: Colour,
    /// Besides the keys that every game has.
    pub bindings: &'static [Bindings],
    pub controls: &'static [Prompt],
    /// Such a game shows its own controls; the others get a hint.
    pub has_start_scene: bool,
    pub start: Start,
    /// `None` if it has no level files.
    pub check: Option<fn(&Source) -> Verdict>,
}

impl Game {
    /// What the coming tick sees. While `typing`, a key that makes a character does nothing else.
    pub(super) fn read(&self, keyboard: &mut Keyboard, typing: bool) -> Input {
        keyboard.take(|key| {
            Action::bound_to(key, self.bindings).filter(|_| !(typing && key.character().is_some()))
        })
    }
}

type Event<V> = <<V as View>::Rules as Rules>::Event;

/// A game's looks and sounds. It reads the rules and can never change them.
pub trait View {
    type Rules: Rules;

    /// Also called after a restart.
    fn new(rules: &Self::Rules) -> Self;

    /// Turns an event into sparks and shake, and perhaps a sound.
    fn react(&mut self, event: &Event<Self>, rules: &Self::Rules, juice: &mut Juice) -> Option<Cue>;

    /// Called after each tick's events, for trails, springs and the like.
    fn follow(&mut self, _rules: &Self::Rules, _juice: &mut Juice) {}

    fn music(&self, rules: &Self::Rules) -> Option<Music>;

    /// Fills [`crate::canvas::SCREEN`], which may be shown small, as in the menu.
    fn draw(&self, rules: &Self::Rules, canvas: &mut Canvas, moment: Moment);
}

/// The instant that a frame shows.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// From 0 at the tick before to 1 at the latest.
    pub blend: f32,
    /// On the same clock as [`Juice::now`]. It stops while the game is paused.
    pub seconds: f32,
    /// Seconds since the game was won or lost.
    pub since_end: Option<f32>,
    pub(super) juice: &'a Juice,
}

impl Moment<'_> {
    pub fn shake(self) -> Vec2 {
        self.juice.shake_offset(self.seconds)
    }

    /// Draws the particles and floating scores, on a canvas in the units that they were given in.
    pub fn draw_juice(self, canvas: &mut Canvas) {
        self.juice.draw(canvas, self.seconds);
    }
}
