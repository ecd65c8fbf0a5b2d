//! The dialogs that end a run: its figures or its winner, and where it stands among the best.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};

use super::rules::winner;
use super::{DrawContext, ViewSettings};
use crate::base::Rect;
use crate::canvas::widgets::{self, AFTER_A_GAME, Dialog, Prompt};
use crate::canvas::{Canvas, Colour, Control, seats};
use crate::input::{Action, MAX_PLAYERS, Shortcut};

const AFTER_A_MATCH: &[Prompt] =
    &[Prompt(&[Action::CONFIRM, Action::RESTART], "rematch"), AFTER_A_GAME[1], AFTER_A_GAME[2]];
const REPLAY_PROMPTS: &[Prompt<Control>] = &[
    Prompt(&[Control::Shortcut(Shortcut::WATCH)], "watch"),
    Prompt(&[Control::Shortcut(Shortcut::RACE)], "race this run"),
];
pub(super) const UNDER_THE_DIALOG: Vec2 = vec2(640.0, 692.0);
const TITLES: [&str; MAX_PLAYERS] = ["Player 1 wins!", "Player 2 wins!"];
const SCORES_HEIGHT: f32 = 170.0;
/// From the middle of the dialog to each player's column.
const COLUMN_OFFSET: f32 = 110.0;

/// Where a finished run stands in its top ten.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// What the top ten ranks, as a sentence starts: "Best", or "Longest rally".
    pub measure: &'static str,
    /// The best in that top ten, this run included.
    pub best: Option<u32>,
    /// From 1. `None` outside the top ten.
    pub rank: Option<usize>,
    /// The title of its kind of run, unless it is a standard one.
    pub among: Option<&'static str>,
}

impl Display for Standing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.best {
            Some(best) => write!(out, "{} {best}", self.measure)?,
            None => write!(out, "No best yet")?,
        }
        match self.rank {
            Some(rank) => write!(out, "  ·  Rank {rank}")?,
            None => write!(out, "  ·  Not ranked")?,
        }
        self.among.map_or(Ok(()), |among| write!(out, "  ·  {among}"))
    }
}

/// The dialog for one player, or for two who share a result. It draws nothing until the run has ended.
#[derive(Clone, Copy)]
pub struct Ending<'a> {
    pub title: &'a str,
    pub colour: Colour,
    /// Named numbers, of which the last matters most.
    pub stats: &'a [(&'a str, u32)],
}

impl Ending<'_> {
    pub fn draw(self, canvas: &mut Canvas, ctx: DrawContext) {
        self.draw_with(canvas, ctx, 0.0, |_, _| ());
    }

    /// Leaves `height` free under the title, for `body` to fill.
    pub fn draw_with(
        self,
        canvas: &mut Canvas,
        ctx: DrawContext,
        height: f32,
        body: impl FnOnce(&mut Canvas, Rect),
    ) {
        self.draw_dialog(canvas, ctx, AFTER_A_GAME, height, body);
    }

    /// The dialog for two rivals, with their scores and the matches that each has won so far.
    pub fn draw_versus(canvas: &mut Canvas, ctx: DrawContext, scores: [u32; MAX_PLAYERS]) {
        let (title, colour) =
            winner(scores).map_or(("A draw!", Colour::CREAM), |seat| (TITLES[seat], seats::COLOURS[seat]));
        Ending { title, colour, stats: &[] }.draw_dialog(
            canvas,
            ctx,
            AFTER_A_MATCH,
            SCORES_HEIGHT,
            |canvas, body| {
                for (seat, side) in [-1.0, 1.0].into_iter().enumerate() {
                    let at = |y: f32| vec2(body.centre().x + side * COLUMN_OFFSET, body.min.y + y);
                    seats::badge(canvas, seat, at(38.0), 52.0);
                    canvas
                        .label(scores[seat], at(100.0), 56.0)
                        .max_width(190.0)
                        .coloured(seats::COLOURS[seat]);
                    let wins = ctx.settings.wins[seat];
                    canvas.label(
                        format_args!("{wins} {}", if wins == 1 { "win" } else { "wins" }),
                        at(150.0),
                        21.0,
                    );
                }
            },
        );
    }

    fn draw_dialog(
        self,
        canvas: &mut Canvas,
        ctx: DrawContext,
        prompts: &[Prompt],
        height: f32,
        body: impl FnOnce(&mut Canvas, Rect),
    ) {
        let (Self { title, colour, stats }, Some(age)) = (self, ctx.since_end) else { return };
        let note = ctx.settings.standing.as_ref().map(|standing| standing as &dyn Display);
        Dialog { title, colour, stats, note, prompts: &[prompts] }.draw_with(
            canvas,
            widgets::ending_entry(age),
            height,
            body,
        );
        Self::offer_replay(&mut canvas.faded(widgets::ending_entry(age)), ctx.settings, UNDER_THE_DIALOG);
    }

    /// An end screen that is no dialog calls this itself.
    pub fn offer_replay(canvas: &mut Canvas, settings: &ViewSettings, centre: Vec2) {
        if settings.offers_replay {
            widgets::hint(canvas, REPLAY_PROMPTS, centre);
        }
    }
}
