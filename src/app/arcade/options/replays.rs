//! The page of replays: the latest runs, whatever their game and score.

use glam::vec2;

use super::{BODY, DIM, draw_play_mark};
use crate::app::arcade::root::Shared;
use crate::app::arcade::{results, wrapped};
use crate::base::{KeyRepeat, Rect};
use crate::canvas::widgets::Prompt;
use crate::canvas::{Canvas, Colour, Control, art};
use crate::engine::all_seatings;
use crate::input::{Action, Inputs};
use crate::store::{Entry, LatestRun, RunKind, Scores};

pub const PROMPTS: &[Prompt<Control>] =
    &[Prompt(&[Control::Action(Action::UP), Control::Action(Action::DOWN)], "run")];
const LIST: Rect = Rect::new(BODY.min.x, 98.0, BODY.max.x - BODY.min.x, 512.0);
const MARGIN: f32 = 6.0;
const ROW_HEIGHT: f32 = 25.0;
const TEXT_SIZE: f32 = 18.0;
const NOTE_Y: f32 = 628.0;

#[derive(Default)]
pub struct ReplaysPage {
    row: usize,
    repeat: KeyRepeat,
}

impl ReplaysPage {
    pub fn chosen<'a>(&self, scores: &'a Scores) -> Option<&'a Entry> {
        scores.latest().get(self.row).map(|run| &run.entry)
    }

    pub fn chosen_area(&self) -> Rect {
        row_area(self.row)
    }

    /// Says whether another run was chosen.
    pub fn tick(&mut self, inputs: &Inputs, scores: &Scores) -> bool {
        let (count, step) =
            (scores.latest().len(), inputs.repeated_step(&mut self.repeat, Action::UP, Action::DOWN));
        let pointed =
            inputs.raw.active_pointer().and_then(|at| (0..count).find(|&row| row_area(row).contains(at)));
        let row = wrapped(pointed.unwrap_or(self.row), step, count.max(1));
        std::mem::replace(&mut self.row, row) != row
    }

    pub fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.nine_slice(art::common::PILL, LIST, Colour::INK.faded(0.6));
        let runs = shared.profile.scores().latest();
        for (row, run) in runs.iter().enumerate() {
            draw_run(canvas, run, row_area(row), row == self.row, shared);
        }
        if runs.is_empty() {
            canvas
                .label("Every run is recorded. Your latest twenty will be here.", LIST.centre(), 24.0)
                .coloured(DIM);
        }
        let note = "To watch or race a friend's run, drop its .replay file on this window.";
        canvas.label(note, LIST.centre().with_y(NOTE_Y), 17.0).coloured(DIM);
    }
}

fn row_area(row: usize) -> Rect {
    let corner = LIST.min + vec2(MARGIN, MARGIN + row as f32 * ROW_HEIGHT);
    Rect::new(corner.x, corner.y, LIST.size().x - 2.0 * MARGIN, ROW_HEIGHT)
}

fn draw_run(canvas: &mut Canvas, run: &LatestRun, area: Rect, is_chosen: bool, shared: &Shared) {
    let (entry, at) = (&run.entry, |x: f32| area.centre().with_x(area.min.x + x));
    let mut seatings = all_seatings(shared.games);
    let known =
        seatings.find(|&(game, mode, players)| game.name == run.game && mode.board_name(players) == run.mode);
    let colour = known.map_or(DIM, |(game, ..)| game.colour);
    if is_chosen {
        canvas.nine_slice(art::common::PILL, area, colour.faded(0.35));
    }
    canvas.sprite(art::common::DOT, at(16.0)).wide(12.0).tinted(colour);
    let (game, mode, for_two) = known
        .map_or((run.game.as_str(), run.mode.as_str(), ""), |(game, mode, players)| {
            (game.title, mode.title, if players > 1 { " for two" } else { "" })
        });
    canvas.label(format_args!("{game}: {mode}{for_two}"), at(32.0), TEXT_SIZE).left().max_width(280.0);
    canvas.label(entry.score, at(400.0), TEXT_SIZE).right().max_width(84.0).coloured(Colour::GOLD);
    canvas.label(&entry.initials, at(420.0), TEXT_SIZE).left().max_width(84.0);
    let kind = if run.kind == RunKind::Standard { "" } else { results::kind_title(run.kind) };
    let kind = entry.own_level.as_ref().map_or(kind, |level| &level.name);
    canvas.label(kind, at(520.0), 16.0).left().max_width(170.0).coloured(DIM);
    let when = format_args!("{}  {}", entry.date(), entry.time());
    canvas.label(when, at(852.0), 16.0).right().max_width(150.0).coloured(DIM);
    draw_play_mark(canvas, entry, at(872.0));
}
