//! The page of scores: one top ten, beside its medals.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{BACK, BODY, DIM, NEXT_PAGE, UP_AND_DOWN, arrows};
use crate::app::arcade::{medals, wrapped};
use crate::base::Rect;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, art};
use crate::engine::rules::MedalTier;
use crate::engine::{Game, Mode, all_seatings};
use crate::input::{Action, Inputs};
use crate::store::{Entry, Leaderboard, RunKind, Scores};

const PROMPTS: &[Prompt] = &[Prompt(SIDEWAYS, "game"), Prompt(UP_AND_DOWN, "kind of run"), NEXT_PAGE, BACK];
const TITLE: Rect = Rect::new(370.0, BODY.min.y + 4.0, 540.0, 50.0);
const LIST: Rect = Rect::new(BODY.min.x, 172.0, 500.0, 456.0);
const KIND: Rect = Rect::new(290.0, 182.0, 300.0, 40.0);
const FIRST_ENTRY_Y: f32 = 250.0;
const ENTRY_HEIGHT: f32 = 38.0;
const FIRST_MEDAL: Vec2 = vec2(760.0, 260.0);
const NOTE_FOR_TWO: Vec2 = vec2(900.0, 400.0);
const MEDAL_HEIGHT: f32 = 140.0;
const MEDAL_TEXT_WIDTH: f32 = 290.0;

pub struct ScoresPage {
    /// Each with its number of players.
    modes: Vec<(&'static Game, &'static Mode, usize)>,
    /// An index into `modes`.
    mode: usize,
    kind: RunKind,
}

impl ScoresPage {
    pub fn new(games: &[&'static Game], leaderboard: Leaderboard) -> Self {
        let modes: Vec<_> = all_seatings(games).collect();
        let mode = modes.iter().position(|&(game, mode, players)| {
            (game.name, mode.board_name(players)) == (leaderboard.game, leaderboard.mode)
        });
        Self { modes, mode: mode.unwrap_or(0), kind: leaderboard.kind }
    }

    /// Says whether anything changed.
    pub fn tick(&mut self, inputs: &Inputs) -> bool {
        let steps = [inputs.step(Action::LEFT, Action::RIGHT), inputs.step(Action::UP, Action::DOWN)];
        self.mode = wrapped(self.mode, steps[0], self.modes.len());
        self.kind = RunKind::VARIANTS[wrapped(self.kind as usize, steps[1], RunKind::VARIANTS.len())];
        steps != [0, 0]
    }

    pub fn draw(&self, canvas: &mut Canvas, scores: &Scores) -> &'static [Prompt] {
        let (game, mode, players) = self.modes[self.mode];
        let for_two = if players > 1 { " for two" } else { "" };
        let colour = game.colour.mix(Colour::WHITE, 0.35);
        canvas
            .label(format_args!("{}: {}{for_two}", game.title, mode.title), TITLE.centre(), 36.0)
            .max_width(TITLE.size().x - 60.0)
            .coloured(colour)
            .outlined();
        arrows(canvas, TITLE, [Action::LEFT, Action::RIGHT]);

        canvas.nine_slice(art::common::PILL, LIST, Colour::INK.faded(0.6));
        canvas.label(medals::kind_title(self.kind), KIND.centre(), 23.0);
        arrows(canvas, KIND, [Action::UP, Action::DOWN]);
        let top =
            scores.top(Leaderboard { game: game.name, mode: mode.board_name(players), kind: self.kind });
        for (rank, entry) in top.iter().enumerate() {
            draw_entry(canvas, mode, rank, entry);
        }
        if top.is_empty() {
            canvas.label("None yet", LIST.centre(), 24.0).coloured(DIM);
        }
        if players > 1 {
            let text = format_args!(
                "These rank the\n{}.\n\nMedals are won alone.",
                mode.measure(players).to_lowercase()
            );
            canvas.label(text, NOTE_FOR_TWO, 22.0).coloured(DIM);
            return PROMPTS;
        }
        for tier in MedalTier::VARIANTS.iter().copied() {
            draw_medal(canvas, scores, game, mode, tier);
        }
        PROMPTS
    }
}

fn draw_entry(canvas: &mut Canvas, mode: &Mode, rank: usize, entry: &Entry) {
    let at = |x: f32| vec2(LIST.min.x + x, FIRST_ENTRY_Y + rank as f32 * ENTRY_HEIGHT);
    canvas.label(rank + 1, at(48.0), 20.0).right().coloured(DIM);
    let colour = if rank == 0 { Colour::GOLD } else { Colour::CREAM };
    canvas.label(entry.score, at(180.0), 25.0).right().max_width(120.0).coloured(colour);
    if let Some(describe) = mode.extras.describe_level {
        canvas.label(describe(entry.level), at(204.0), 18.0).left().coloured(DIM);
    } else if entry.level > 1 {
        let noun = mode.extras.rated_levels.as_ref().map_or("level", |levels| levels.noun);
        canvas
            .label(format_args!("{noun} {}", entry.level), at(204.0), 18.0)
            .left()
            .max_width(90.0)
            .coloured(DIM);
    }
    if entry.speed_percent < 100 {
        canvas.label(format_args!("{}%", entry.speed_percent), at(346.0), 18.0).right().coloured(DIM);
    }
    canvas.label(entry.date(), at(476.0), 18.0).right().max_width(115.0).coloured(DIM);
}

fn draw_medal(canvas: &mut Canvas, scores: &Scores, game: &Game, mode: &Mode, tier: MedalTier) {
    let ((name, medal), at) =
        (game.medal(mode, tier), FIRST_MEDAL + vec2(0.0, tier as u8 as f32 * MEDAL_HEIGHT));
    let is_won = scores.has_medal(game.name, name);
    canvas.sprite(medals::medal_icon(scores, game, mode, tier), at).scaled(1.4);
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
