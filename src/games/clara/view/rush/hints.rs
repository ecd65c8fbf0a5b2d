//! Rush's lessons. Each shows beside its subject, until the player has done what it says.

use glam::{IVec2, Vec2, vec2};

use crate::base::{Interpolated, Rect, TICK};
use crate::canvas::{Canvas, Colour, art, ease, font};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::clara::level::Food;
use crate::games::clara::rush::Rush;
use crate::games::clara::rush::halves::SIZE;
use crate::games::clara::view::layout::{TILE, tiles_to_field};

/// In field units.
const TEXT_SIZE: f32 = 32.0;
const PILL_HEIGHT: f32 = 54.0;
const FADE_SECONDS: f32 = 0.2;
/// The mushroom is pointed out once the train is this long.
const WORTHWHILE_TRAIN: usize = 8;
/// The lessons about the train end when this many ghosts have been eaten on one mushroom.
const LEARNT_CHAIN: usize = 3;
/// The warning about the train, and the advice about the mushroom, show for this long in all.
const WARNING_SECONDS: f32 = 4.0;
const ADVICE_SECONDS: f32 = 7.0;
/// A player whose best run scored this needs no lessons.
const LEARNT_SCORE: u32 = 30_000;

#[derive(Clone, Copy, PartialEq)]
struct Hint {
    text: &'static str,
    /// The tile that it is about.
    subject: IVec2,
    /// How often the maze had regrown. The subject may not outlast that.
    berries: u32,
}

#[derive(Clone, Default)]
pub struct Hints {
    shown: Option<Hint>,
    opacity: Interpolated<f32>,
    warned_for: f32,
    advised_for: f32,
}

impl Hints {
    pub fn tick(&mut self, rules: &Rush) {
        let due = self.due(rules);
        // A hint stays where it appeared, so that it can be read.
        let lesson = |hint: Hint| (hint.text, hint.berries);
        let is_current = due.is_some() && due.map(lesson) == self.shown.map(lesson);
        self.opacity.fade(is_current, FADE_SECONDS);
        if self.opacity.now() == 0.0 {
            self.shown = due;
        }
    }

    fn due(&mut self, rules: &Rush) -> Option<Hint> {
        let (round, length) = (&rules.round, rules.train.length());
        let clara = round.clara.walker.cell();
        let head = rules.train.followers.first().map(|first| first.position.now().round().as_ivec2());
        let nearest = |wanted| {
            let cells = round.food.cells().filter(|&(_, &food)| food == Some(wanted)).map(|(cell, _)| cell);
            cells.min_by_key(|&cell| round.to_clara.at(cell))
        };
        let hint =
            |text, subject: Option<IVec2>| Some(Hint { text, subject: subject?, berries: rules.berries });
        let (is_new_to_trains, is_scare) = (rules.best_chain < LEARNT_CHAIN, round.scare.is_running());
        if rules.phase.is_finished() || rules.interruption.is_running() {
            None
        } else if is_new_to_trains && is_scare && length > 0 {
            hint("Turn round and eat them!", head)
        } else if !is_scare
            && length > 0
            && self.warned_for < WARNING_SECONDS
            && rules.phase == Phase::Playing
        {
            self.warned_for += TICK;
            hint("They follow you. Don't stop or turn back!", Some(clara))
        } else if rules.berries == 0 && rules.is_cleared.contains(&true) {
            hint("The berry regrows the other side", rules.ripe_berries().next().map(|(cell, _)| cell))
        } else if is_new_to_trains && length >= WORTHWHILE_TRAIN && self.advised_for < ADVICE_SECONDS {
            self.advised_for += TICK;
            hint("A mushroom lets you eat the train. Longer pays more", nearest(Food::Mushroom))
        } else if rules.berries == 0 {
            hint("Eat all the leaves on one side", nearest(Food::Leaf))
        } else {
            None
        }
    }

    /// It lies under the actors, on the row of trees above its subject.
    pub fn draw(&self, field: &mut Canvas, ctx: DrawContext) {
        let is_needed = ctx.settings.best_history.last().is_none_or(|&best| best < LEARNT_SCORE);
        let Some(Hint { text, subject, .. }) = self.shown.filter(|_| is_needed) else { return };
        let field = &mut field.faded(ease::smooth(self.opacity.at(ctx.subtick)));
        let size = vec2(font::text_width(text, TEXT_SIZE) + PILL_HEIGHT, PILL_HEIGHT);
        let maze = Rect { min: Vec2::ZERO, max: tiles_to_field((SIZE - 1).as_vec2()) };
        let above = tiles_to_field(subject.as_vec2()) - vec2(0.0, TILE);
        let centre = maze.grown(-size.with_y(0.0) / 2.0).clamp(above);
        field.nine_slice(art::common::PILL, Rect::around(centre, size), Colour::INK.faded(0.85));
        field
            .sprite(art::common::SOLID, above + vec2(0.0, 26.0))
            .wide(16.0)
            .rotated(std::f32::consts::FRAC_PI_4)
            .tinted(Colour::INK);
        field.label(text, centre, TEXT_SIZE);
    }
}
