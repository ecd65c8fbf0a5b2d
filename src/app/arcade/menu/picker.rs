//! The question of which level to start at, for a player who has been past the first.

use glam::{Vec2, vec2};

use super::ratings;
use crate::app::arcade::wrapped;
use crate::base::Rect;
use crate::canvas::art::common;
use crate::canvas::widgets::{self, Dialog, FOUR_WAYS, Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour};
use crate::engine::{Game, Mode, RatedLevels, RatingScale};
use crate::input::{Action, Inputs, Key};
use crate::store::Profile;

/// The middle of the levels, and of the caption under rated ones.
const CENTRE: Vec2 = vec2(640.0, 360.0);
const PLAIN_SIZE: Vec2 = vec2(46.0, 46.0);
const RATED_SIZE: Vec2 = vec2(76.0, 70.0);
const ROW_GAP: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 72.0;
const CLOSED_OPACITY: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct LevelPicker {
    pub chosen: usize,
    /// How many can be chosen, from the first.
    open: usize,
    /// How many are shown. A mode with ratings shows those still to come too.
    count: usize,
    game: &'static Game,
    mode: &'static Mode,
}

impl LevelPicker {
    /// `None` while only the first level is open. Rated levels are taken up at the first that has no rating.
    pub fn open(game: &'static Game, mode: &'static Mode, profile: &Profile) -> Option<Self> {
        let (chosen, open, count) = match (mode.extras.starting_levels, &mode.extras.rated_levels) {
            (None, _) => {
                let reached = profile.scores().reached_level(game.name).min(game.starting_levels) as usize;
                (0, reached, reached)
            }
            (Some(count), Some(_)) => {
                let (count, ranks) = (count as usize, profile.ratings(game.name, mode.name));
                let open = count.min(ranks.iter().rposition(|&rank| rank > 0)? + 2);
                let unrated = (0..open).find(|&index| ranks.get(index).is_none_or(|&rank| rank == 0));
                (unrated.unwrap_or(0), open, count)
            }
            (Some(_), None) => return None,
        };
        (open > 1).then_some(Self { chosen, open, count, game, mode })
    }

    /// The level, from 1, on the tick that it is picked.
    pub fn tick(&mut self, inputs: &Inputs) -> Option<u32> {
        let pointer = inputs.raw.active_pointer();
        let pointed = pointer.and_then(|at| (0..self.open).find(|&index| self.area(index).contains(at)));
        let steps = [inputs.step(Action::LEFT, Action::RIGHT), inputs.step(Action::UP, Action::DOWN)];
        let chosen = wrapped(pointed.unwrap_or(self.chosen), steps[0], self.open);
        let row = wrapped(chosen / self.per_row(), steps[1], self.open.div_ceil(self.per_row()));
        self.chosen = (row * self.per_row() + chosen % self.per_row()).min(self.open - 1);
        let is_picked = inputs.confirms() || pointed.is_some() && inputs.raw.pressed.has(Key::Click);
        is_picked.then_some(self.chosen as u32 + 1)
    }

    pub fn draw(&self, canvas: &mut Canvas, profile: &Profile) {
        let moves = if self.count > self.per_row() { FOUR_WAYS } else { SIDEWAYS };
        let prompts =
            [Prompt(moves, "choose"), Prompt(&[Action::CONFIRM], "play"), Prompt(&[Action::PAUSE], "back")];
        let title = self.rated().map_or("Start at level", |_| self.mode.title);
        Dialog::new(title, &[&prompts]).draw_around(
            canvas,
            1.0,
            self.size() + vec2(0.0, 2.0 * ROW_GAP),
            |canvas, _| match self.rated() {
                Some(levels) => {
                    self.draw_rated(canvas, levels, profile.ratings(self.game.name, self.mode.name))
                }
                None => (0..self.count).for_each(|index| {
                    widgets::choice(canvas, index + 1, self.area(index), index == self.chosen)
                }),
            },
        );
    }

    fn draw_rated(&self, canvas: &mut Canvas, levels: &RatedLevels, ranks: &[u8]) {
        let rating_height = if levels.scale == RatingScale::Stars { 21.0 } else { 28.0 };
        for index in 0..self.count {
            let canvas = &mut canvas.faded(if index < self.open { 1.0 } else { CLOSED_OPACITY });
            let (area, is_chosen) = (self.area(index), index == self.chosen);
            if is_chosen {
                canvas.nine_slice(common::PILL, area.grown(Vec2::splat(4.0)), Colour::GOLD);
            }
            canvas.nine_slice(common::PILL, area, Colour::INK);
            let colour = if is_chosen { Colour::GOLD } else { Colour::CREAM };
            canvas.label(index + 1, area.centre() - vec2(0.0, 15.0), 22.0).coloured(colour);
            let rank = ranks.get(index).copied().unwrap_or(0);
            ratings::draw(canvas, levels.scale, rank, area.centre() + vec2(0.0, 13.0), rating_height);
        }
        let at = CENTRE + vec2(0.0, self.size().y / 2.0 - 40.0);
        let level = self.chosen as u32 + 1;
        let title = format_args!("Start at {} {level}: {}", levels.noun, (levels.title)(level));
        canvas.label(title, at, 24.0).max_width(self.size().x).coloured(Colour::GOLD);
        let ranking = if level == 1 {
            "A full run, for your best score"
        } else {
            "Later starts have a top ten of their own"
        };
        canvas.label(ranking, at + vec2(0.0, 32.0), 18.0);
    }

    fn rated(&self) -> Option<&'static RatedLevels> {
        self.mode.extras.rated_levels.as_ref()
    }

    fn per_row(&self) -> usize {
        self.rated().map_or(self.count, |levels| levels.per_row as usize)
    }

    fn cell(&self) -> Vec2 {
        self.rated().map_or(PLAIN_SIZE, |_| RATED_SIZE)
    }

    /// Of all the rows, and the caption under them.
    fn size(&self) -> Vec2 {
        let rows = self.count.div_ceil(self.per_row()) as f32;
        let right = widgets::in_a_row(Vec2::ZERO, self.cell(), self.per_row() - 1, self.per_row()).max.x;
        vec2(
            2.0 * right,
            rows * (self.cell().y + ROW_GAP) - ROW_GAP + self.rated().map_or(0.0, |_| CAPTION_HEIGHT),
        )
    }

    fn area(&self, index: usize) -> Rect {
        let (cell, row) = (self.cell(), (index / self.per_row()) as f32);
        let centre = CENTRE + vec2(0.0, (cell.y - self.size().y) / 2.0 + row * (cell.y + ROW_GAP));
        widgets::in_a_row(centre, cell, index % self.per_row(), self.per_row())
    }
}
