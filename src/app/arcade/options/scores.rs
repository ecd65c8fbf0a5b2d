//! The page of scores: one top ten, beside its medals.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{BODY, DIM, arrows, draw_play_mark};
use crate::app::arcade::root::Shared;
use crate::app::arcade::{medals, results, wrapped};
use crate::base::{KeyRepeat, Rect};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Control, art};
use crate::engine::rules::MedalTier;
use crate::engine::{Game, Mode, all_seatings};
use crate::input::{Action, Inputs, Shortcut};
use crate::store::{Entry, Leaderboard, OwnLevel, RunKind, Scores};

const LIST_KEYS: [Control; 2] = [Control::Shortcut(Shortcut::BACK), Control::Shortcut(Shortcut::FORWARD)];
pub const PROMPTS: &[Prompt<Control>] = &[
    Prompt(&[Control::Action(Action::LEFT), Control::Action(Action::RIGHT)], "game"),
    Prompt(&[Control::Action(Action::UP), Control::Action(Action::DOWN)], "run"),
];
const TITLE: Rect = Rect::new(370.0, BODY.min.y + 4.0, 540.0, 50.0);
const LIST: Rect = Rect::new(172.0, 172.0, 552.0, 456.0);
const KIND: Rect = Rect::new(238.0, 182.0, 420.0, 40.0);
const FIRST_ENTRY_Y: f32 = 250.0;
const ENTRY_HEIGHT: f32 = 38.0;
const FIRST_MEDAL: Vec2 = vec2(772.0, 260.0);
const NOTE_FOR_TWO: Vec2 = vec2(920.0, 400.0);
const MEDAL_HEIGHT: f32 = 140.0;
const MEDAL_TEXT_WIDTH: f32 = 290.0;

pub struct ScoresPage {
    /// Each with its number of players.
    modes: Vec<(&'static Game, &'static Mode, usize)>,
    /// An index into `modes`.
    mode: usize,
    board: Leaderboard,
    row: usize,
    repeat: KeyRepeat,
}

impl ScoresPage {
    pub fn new(games: &[&'static Game], board: Leaderboard) -> Self {
        let modes: Vec<_> = all_seatings(games).collect();
        let mode = modes.iter().position(|&(game, mode, players)| {
            (game.name, mode.board_name(players)) == (board.game, board.mode)
        });
        Self { modes, mode: mode.unwrap_or(0), board, row: 0, repeat: KeyRepeat::default() }
    }

    pub fn chosen<'a>(&self, scores: &'a Scores) -> Option<&'a Entry> {
        scores.top(self.board).get(self.row)
    }

    pub fn chosen_area(&self) -> Rect {
        row_area(self.row)
    }

    /// The mode's top tens: the standard one, and any other that has a run in it.
    fn boards(&self, scores: &Scores) -> impl Iterator<Item = Leaderboard> {
        let standard = Leaderboard::standard(self.board.game, self.board.mode);
        let others = scores.tops(standard.game, standard.mode).map(move |(kind, top)| Leaderboard {
            kind,
            level: top[0].level_id(),
            ..standard
        });
        [standard].into_iter().chain(others.filter(move |&board| board != standard))
    }

    fn turn_board(&mut self, step: i32, scores: &Scores) {
        let boards = Vec::from_iter(self.boards(scores));
        let index = boards.iter().position(|&board| board == self.board);
        (self.board, self.row) = (boards[index.map_or(0, |index| wrapped(index, step, boards.len()))], 0);
    }

    /// Says whether anything changed.
    pub fn tick(&mut self, inputs: &Inputs, shared: &Shared) -> bool {
        let (scores, before) = (shared.profile.scores(), (self.board, self.row));
        let sideways = inputs.step(Action::LEFT, Action::RIGHT);
        if sideways != 0 {
            self.mode = wrapped(self.mode, sideways, self.modes.len());
            let (game, mode, players) = self.modes[self.mode];
            (self.board, self.row) = (Leaderboard::standard(game.name, mode.board_name(players)), 0);
        }
        for (shortcut, step) in [(Shortcut::BACK, -1), (Shortcut::FORWARD, 1)] {
            if shortcut.is_pressed(shared.menu_keymap(), &inputs.raw) {
                self.turn_board(step, scores);
            }
        }
        // Past either end of a list lies the next kind of run.
        let (count, step) =
            (scores.top(self.board).len(), inputs.repeated_step(&mut self.repeat, Action::UP, Action::DOWN));
        match self.row.checked_add_signed(step as isize).filter(|&row| row < count) {
            Some(row) => self.row = row,
            None if step != 0 => {
                self.turn_board(step, scores);
                self.row = if step < 0 { scores.top(self.board).len().saturating_sub(1) } else { 0 };
            }
            None => {}
        }
        let pointed =
            inputs.raw.active_pointer().and_then(|at| (0..count).find(|&row| row_area(row).contains(at)));
        self.row = pointed.unwrap_or(self.row);
        before != (self.board, self.row)
    }

    pub fn draw(&self, canvas: &mut Canvas, scores: &Scores) {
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
        let top = scores.top(self.board);
        self.draw_kind(canvas, top, scores);
        for (rank, entry) in top.iter().enumerate() {
            if rank == self.row {
                canvas.nine_slice(art::common::PILL, row_area(rank), game.colour.faded(0.35));
            }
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
            return;
        }
        for tier in MedalTier::VARIANTS.iter().copied() {
            draw_medal(canvas, scores, game, mode, tier);
        }
    }

    fn draw_kind(&self, canvas: &mut Canvas, top: &[Entry], scores: &Scores) {
        let (kind, at) = (self.board.kind, KIND.centre());
        let label = match top.first().map(|entry| &entry.own_level) {
            // A level that is edited keeps its name, so the start of its hash tells the versions apart.
            Some(Some(OwnLevel { id, name })) => {
                let whose = if kind == RunKind::Bot { "The bot on " } else { "" };
                canvas.label(format_args!("{whose}{name}  #{:04x}", id >> 16), at, 23.0)
            }
            Some(None) if kind == RunKind::OwnLevel => {
                canvas.label("Own levels, from an earlier release", at, 23.0)
            }
            _ => canvas.label(results::kind_title(kind), at, 23.0),
        };
        drop(label.max_width(KIND.size().x - 70.0));
        if self.boards(scores).any(|board| board != self.board) {
            for (key, x) in LIST_KEYS.into_iter().zip([KIND.min.x, KIND.max.x]) {
                canvas.button(Rect::around(at.with_x(x), Vec2::splat(KIND.size().y)), key);
                widgets::key_cap(canvas, &canvas.key_label(key), at.with_x(x));
            }
        }
    }
}

fn row_area(row: usize) -> Rect {
    let centre = LIST.centre().with_y(FIRST_ENTRY_Y + row as f32 * ENTRY_HEIGHT);
    Rect::around(centre, vec2(LIST.size().x - 12.0, ENTRY_HEIGHT))
}

fn draw_entry(canvas: &mut Canvas, mode: &Mode, rank: usize, entry: &Entry) {
    let at = |x: f32| row_area(rank).centre().with_x(LIST.min.x + x);
    canvas.label(rank + 1, at(42.0), 20.0).right().coloured(DIM);
    let colour = if rank == 0 { Colour::GOLD } else { Colour::CREAM };
    canvas.label(&entry.initials, at(56.0), 21.0).left().max_width(76.0).coloured(colour);
    canvas.label(entry.score, at(240.0), 25.0).right().max_width(100.0).coloured(colour);
    if let Some(describe) = mode.extras.describe_level {
        canvas.label(describe(entry.level), at(256.0), 18.0).left().max_width(94.0).coloured(DIM);
    } else if entry.level > 1 {
        let noun = mode.extras.rated_levels.as_ref().map_or("level", |levels| levels.noun);
        canvas
            .label(format_args!("{noun} {}", entry.level), at(256.0), 18.0)
            .left()
            .max_width(90.0)
            .coloured(DIM);
    }
    if entry.speed_percent < 100 {
        canvas.label(format_args!("{}%", entry.speed_percent), at(396.0), 18.0).right().coloured(DIM);
    }
    canvas.label(entry.date(), at(510.0), 18.0).right().max_width(105.0).coloured(DIM);
    draw_play_mark(canvas, entry, at(528.0));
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
