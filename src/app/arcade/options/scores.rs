//! The page of scores: one top ten, beside its game's medals.

use glam::{Vec2, vec2};

use super::{BACK, BODY, DIM, NEXT_PAGE, UP_AND_DOWN, arrows};
use crate::app::arcade::{medals, wrapped};
use crate::base::Rect;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, art};
use crate::engine::rules::MedalTier;
use crate::engine::{Game, Mode};
use crate::games::GAMES;
use crate::input::{Action, Input};
use crate::store::{Class, Entry, Leaderboard, Scores};

const PROMPTS: &[Prompt] = &[Prompt(SIDEWAYS, "game"), Prompt(UP_AND_DOWN, "kind of run"), NEXT_PAGE, BACK];
const TITLE: Rect = Rect::new(370.0, BODY.min.y + 4.0, 540.0, 50.0);
const LIST: Rect = Rect::new(BODY.min.x, 172.0, 500.0, 456.0);
const CLASS: Rect = Rect::new(290.0, 182.0, 300.0, 40.0);
const FIRST_ENTRY_Y: f32 = 250.0;
const ENTRY_HEIGHT: f32 = 38.0;
const FIRST_MEDAL: Vec2 = vec2(760.0, 260.0);
const MEDAL_HEIGHT: f32 = 140.0;
const MEDAL_TEXT_WIDTH: f32 = 290.0;

pub struct ScoresPage {
    /// Among [`modes`].
    mode: usize,
    class: Class,
}

fn modes() -> impl Iterator<Item = (&'static Game, &'static Mode)> {
    GAMES.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)))
}

impl ScoresPage {
    pub fn new(board: Leaderboard) -> Self {
        let mode = modes().position(|(game, mode)| (game.name, mode.name) == (board.game, board.mode));
        Self { mode: mode.unwrap_or(0), class: board.class }
    }

    /// Says whether anything changed.
    pub fn tick(&mut self, input: &Input) -> bool {
        let steps = [input.step(Action::Left, Action::Right), input.step(Action::Up, Action::Down)];
        self.mode = wrapped(self.mode, steps[0], modes().count());
        self.class = Class::ALL[wrapped(self.class as usize, steps[1], Class::ALL.len())];
        steps != [0, 0]
    }

    pub fn draw(&self, canvas: &mut Canvas, scores: &Scores) -> &'static [Prompt] {
        let Some((game, mode)) = modes().nth(self.mode) else { return PROMPTS };
        let colour = game.colour.mix(Colour::WHITE, 0.35);
        canvas
            .label(format_args!("{}: {}", game.title, mode.title), TITLE.centre(), 36.0)
            .coloured(colour)
            .outlined();
        arrows(canvas, TITLE, [Action::Left, Action::Right]);

        canvas.nine_slice(art::common::PILL, LIST, Colour::INK.faded(0.6));
        canvas.label(medals::class_title(self.class), CLASS.centre(), 23.0);
        arrows(canvas, CLASS, [Action::Up, Action::Down]);
        let top = scores.top(Leaderboard { game: game.name, mode: mode.name, class: self.class });
        top.iter().enumerate().for_each(|(place, entry)| draw_entry(canvas, place, entry));
        if top.is_empty() {
            canvas.label("None yet", LIST.centre(), 24.0).coloured(DIM);
        }
        MedalTier::ALL.into_iter().for_each(|tier| draw_medal(canvas, scores, game, tier));
        PROMPTS
    }
}

fn draw_entry(canvas: &mut Canvas, place: usize, entry: &Entry) {
    let at = |x: f32| vec2(LIST.min.x + x, FIRST_ENTRY_Y + place as f32 * ENTRY_HEIGHT);
    canvas.label(place + 1, at(48.0), 20.0).right().coloured(DIM);
    let colour = if place == 0 { Colour::GOLD } else { Colour::CREAM };
    canvas.label(entry.score, at(180.0), 25.0).right().max_width(120.0).coloured(colour);
    if entry.level > 1 {
        canvas
            .label(format_args!("level {}", entry.level), at(204.0), 18.0)
            .left()
            .max_width(90.0)
            .coloured(DIM);
    }
    if entry.speed_percent < 100 {
        canvas.label(format_args!("{}%", entry.speed_percent), at(346.0), 18.0).right().coloured(DIM);
    }
    canvas.label(entry.date(), at(476.0), 18.0).right().max_width(115.0).coloured(DIM);
}

fn draw_medal(canvas: &mut Canvas, scores: &Scores, game: &Game, tier: MedalTier) {
    let (medal, at) =
        (&game.medals[tier as usize], FIRST_MEDAL + vec2(0.0, tier as u8 as f32 * MEDAL_HEIGHT));
    let is_won = scores.has_medal(game.name, tier);
    canvas.sprite(medals::medal_picture(scores, game, tier), at).scaled(1.4);
    let colour = if is_won { Colour::GOLD } else { Colour::CREAM };
    canvas
        .label(medal.title, at + vec2(50.0, -24.0), 26.0)
        .left()
        .max_width(MEDAL_TEXT_WIDTH)
        .coloured(colour);
    canvas.label(medal.goal, at + vec2(50.0, 8.0), 19.0).left().max_width(MEDAL_TEXT_WIDTH);
    canvas
        .label(if is_won { "Won" } else { "Not won yet" }, at + vec2(50.0, 36.0), 17.0)
        .left()
        .coloured(DIM);
}
