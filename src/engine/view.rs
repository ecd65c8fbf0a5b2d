//! What a game's view implements, and what it is told.

use std::any::Any;

use glam::Vec2;

use super::rules::Rules;
use super::{Assist, Standing};
use crate::canvas::{Canvas, Juice};
use crate::input::MAX_PLAYERS;
use crate::sound::{Cue, Music};

const RIVAL_OPACITY: f32 = 0.45;

/// A game's looks and sounds. A view reads the rules, and can never change them.
pub trait View: Clone + 'static {
    type Rules: Rules;
    /// Whether the game has something to aim. The mouse then aims, and does not steer.
    const AIMS: bool = false;

    /// Also called after a restart.
    fn new(rules: &Self::Rules) -> Self;

    /// Turns an event into particles and shake, and perhaps a sound.
    fn react(
        &mut self,
        event: &<Self::Rules as Rules>::Event,
        rules: &Self::Rules,
        juice: &mut Juice,
    ) -> Option<Cue>;

    /// Called after each tick's events, to move trails, springs and the like.
    fn tick(&mut self, _rules: &Self::Rules, _juice: &mut Juice) {}

    /// The way from the first player to `pointer`, which is in canvas units. A length of 1 is a tick's travel at top
    /// speed. `None` if the game has no use for the mouse now.
    fn toward_pointer(_rules: &Self::Rules, _pointer: Vec2) -> Option<Vec2> {
        None
    }

    fn music(&self, rules: &Self::Rules) -> Option<Music>;

    /// While play keeps time with the theme: how many seconds into it this tick is.
    fn music_seconds(_rules: &Self::Rules) -> Option<f32> {
        None
    }

    /// Fills [`SCREEN`](crate::canvas::SCREEN), which may be shown small, as in the menu.
    fn draw(&self, rules: &Self::Rules, canvas: &mut Canvas, ctx: DrawContext);
}

/// What a view knows of the player. None of it changes the rules.
#[derive(Clone, Debug, Default)]
pub struct ViewSettings {
    /// Once the run has ended, where it stands. `None` where no scores are kept.
    pub standing: Option<Standing>,
    /// The [score history](Rules::score_history) of the best run before this one. Empty if there is none.
    pub best_history: Vec<u32>,
    /// The matches that each seat has won since the game was opened.
    pub wins: [u32; MAX_PLAYERS],
    /// Whether the bot has a seat. Nothing that it helps to find is kept.
    pub has_bot: bool,
    /// Whether the run has ended, and can be watched and raced.
    pub offers_replay: bool,
    /// For a run that is cut short: when, in [seconds of play](DrawContext::seconds).
    pub time_limit: Option<u32>,
    /// No shake, flashes or particles.
    pub reduced_motion: bool,
    /// The names of the assists that are switched off.
    pub hidden_assists: Vec<&'static str>,
}

impl ViewSettings {
    pub fn shows(&self, assist: &Assist) -> bool {
        !self.hidden_assists.contains(&assist.name)
    }
}

/// The instant that a frame shows.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    /// Where the frame lies between the last two ticks: 0 at the earlier, and 1 at the later.
    pub subtick: f32,
    /// Seconds of play, on the same clock as [`Juice::now`]. They stop while the game is paused.
    pub seconds: f32,
    /// Seconds since the game was won or lost.
    pub since_end: Option<f32>,
    pub settings: &'a ViewSettings,
    pub(super) juice: &'a Juice,
    pub(super) rival: Option<RivalFigure<'a>>,
}

/// The run that is being raced, with its types hidden.
#[derive(Clone, Copy)]
pub struct RivalFigure<'a> {
    pub(super) view: &'a dyn Any,
    pub(super) rules: &'a dyn Any,
    pub(super) juice: &'a Juice,
    pub(super) subtick: f32,
}

impl DrawContext<'_> {
    /// In a race, has `draw` show the rival's player: it gets a see-through canvas, and that run's own view and rules.
    pub fn draw_rival<V: View>(
        self,
        canvas: &mut Canvas,
        draw: impl FnOnce(&mut Canvas, &V, &V::Rules, DrawContext),
    ) {
        if let Some(RivalFigure { view, rules, juice, subtick }) = self.rival
            && let (Some(view), Some(rules)) = (view.downcast_ref(), rules.downcast_ref())
        {
            let seconds = juice.seconds(subtick);
            let ctx = DrawContext { subtick, seconds, since_end: None, juice, rival: None, ..self };
            draw(&mut canvas.faded(RIVAL_OPACITY), view, rules, ctx);
        }
    }

    /// How far to move whatever shakes.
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
