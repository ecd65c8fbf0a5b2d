//! What a game brings to the stage.

use glam::Vec2;

use super::Run;
use super::rules::Rules;
use crate::base::{CheckResult, Diagnostic, Source};
use crate::canvas::widgets::Prompt;
use crate::canvas::{Canvas, Colour, Juice};
use crate::input::Scheme;
use crate::sound::{Cue, Music};

/// What a run starts from.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub seed: u64,
    /// A user's file, in place of the built-in levels.
    pub levels: Option<&'a Source>,
    /// From 1 to [`Game::starting_levels`].
    pub first_level: u32,
}

impl Launch<'_> {
    /// On the first of the built-in levels.
    pub fn new(seed: u64) -> Self {
        Self { seed, levels: None, first_level: 1 }
    }
}

type Start = fn(Launch) -> Result<Box<dyn Run>, Vec<Diagnostic>>;

/// One way to play a game.
pub struct Mode {
    /// On the command line, and in the scores file.
    pub name: &'static str,
    pub title: &'static str,
    /// One line for the menu.
    pub blurb: &'static str,
    /// Whether it can be played on a user's level file.
    pub takes_levels: bool,
    pub start: Start,
}

/// [`Rules::has_earned`] says when it is won.
pub struct Medal {
    pub title: &'static str,
    pub goal: &'static str,
}

pub struct Game {
    /// On the command line.
    pub name: &'static str,
    pub title: &'static str,
    pub colour: Colour,
    pub scheme: Scheme,
    pub controls: &'static [Prompt],
    /// Such a game shows its own controls; the others get a hint.
    pub has_start_scene: bool,
    /// The first is `classic`, the default.
    pub modes: &'static [Mode],
    /// How many of its built-in levels a run can start at.
    pub starting_levels: u32,
    /// In the order of [`MedalTier::ALL`](super::rules::MedalTier::ALL).
    pub medals: [Medal; 3],
    /// `None` if it has no level files.
    pub check: Option<fn(&Source) -> CheckResult>,
}

impl Game {
    pub(super) fn scheme_when(&self, is_typing: bool) -> Scheme {
        if is_typing { Scheme::Typing } else { self.scheme }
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
    fn draw(&self, rules: &Self::Rules, canvas: &mut Canvas, ctx: DrawContext);
}

/// What views know of the person who is playing. It never changes the rules.
#[derive(Clone, Copy, Debug)]
pub struct ViewSettings {
    /// The best score in this mode before this run.
    pub best: Option<u32>,
    /// Whether to draw aids, such as a landing marker.
    pub wants_assists: bool,
    /// Reduced motion and flashes.
    pub reduced_motion: bool,
}

impl Default for ViewSettings {
    fn default() -> Self {
        Self { best: None, wants_assists: true, reduced_motion: false }
    }
}

/// The instant that a frame shows.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    /// From 0 at the tick before to 1 at the latest.
    pub subtick: f32,
    /// On the same clock as [`Juice::now`]. It stops while the game is paused.
    pub seconds: f32,
    /// Seconds since the game was won or lost.
    pub since_end: Option<f32>,
    pub settings: ViewSettings,
    pub(super) juice: &'a Juice,
}

impl DrawContext<'_> {
    pub fn shake(self) -> Vec2 {
        if self.settings.reduced_motion { Vec2::ZERO } else { self.juice.shake_offset(self.seconds) }
    }

    /// Draws the particles and floating scores, on a canvas in the units that they were given in.
    pub fn draw_juice(self, canvas: &mut Canvas) {
        if !self.settings.reduced_motion {
            self.juice.draw_particles(canvas, self.seconds);
        }
        self.juice.draw_scores(canvas, self.seconds);
    }
}
