//! The five rounds, with a column of points for each player.

use glam::{Vec2, vec2};

use super::rounds::{MAX_POINTS, ROUNDS, Round, rounds, total};
use crate::app::arcade::DIM;
use crate::app::arcade::initials::initials_of;
use crate::app::arcade::root::Shared;
use crate::base::{Clock, Rect};
use crate::canvas::{Canvas, Colour, art};
use crate::store::DailyTry;

const PANEL: Rect = Rect::new(80.0, 122.0, 730.0, 444.0);
const HEAD_Y: f32 = 148.0;
const FIRST_ROW_Y: f32 = 202.0;
const ROW_HEIGHT: f32 = 66.0;
const TOTAL_Y: f32 = 532.0;
const TITLES_X: f32 = 126.0;
/// What the players' columns share.
const COLUMNS: Rect = Rect::new(330.0, PANEL.min.y, 462.0, 0.0);
const COLUMN_GAP: f32 = 18.0;
/// A narrower column has no room for the game's own score.
const MIN_WIDTH_FOR_SCORE: f32 = 210.0;
const BAR_HEIGHT: f32 = 8.0;

/// A player with none of `tries` has an empty column. `next` is the player and the round to mark.
pub fn draw(
    canvas: &mut Canvas,
    players: usize,
    tries: &[DailyTry],
    next: Option<(usize, usize)>,
    shared: &Shared,
) {
    let row_y = |index: usize| FIRST_ROW_Y + index as f32 * ROW_HEIGHT;
    canvas.nine_slice(art::common::PILL, PANEL, Colour::INK.faded(0.6));
    for (index, round) in rounds(shared.games).enumerate() {
        let at = vec2(TITLES_X, row_y(index));
        if next.is_some_and(|(_, next)| next == index) {
            let row =
                Rect::around(PANEL.centre().with_y(at.y), vec2(PANEL.size().x - 12.0, ROW_HEIGHT - 4.0));
            canvas.nine_slice(art::common::PILL, row, round.game.colour.faded(0.28));
        }
        canvas.sprite(art::common::DOT, at - vec2(22.0, 0.0)).wide(18.0).tinted(round.game.colour);
        canvas.label(round.game.title, at - vec2(0.0, 11.0), 24.0).left();
        let what = format_args!("{}  ·  {}", round.mode().title, Clock(round.rules.seconds));
        canvas.label(what, at + vec2(0.0, 15.0), 16.0).left().coloured(DIM);
    }
    canvas
        .label(format_args!("Total, of {}", MAX_POINTS * ROUNDS as u32), vec2(TITLES_X, TOTAL_Y), 24.0)
        .left();

    let width = (COLUMNS.size().x + COLUMN_GAP) / players as f32 - COLUMN_GAP;
    for player in 0..players {
        let right = COLUMNS.min.x + (player + 1) as f32 * (width + COLUMN_GAP) - COLUMN_GAP;
        let scores = tries.get(player).map_or(&[][..], |attempt| &attempt.scores);
        let name = Some(initials_of(player, &shared.profile.settings))
            .filter(|name| name.contains(char::is_alphanumeric));
        let colour =
            if players > 1 && next.is_some_and(|(next, _)| next == player) { Colour::GOLD } else { DIM };
        canvas.label(name.unwrap_or("You"), vec2(right, HEAD_Y), 20.0).right().coloured(colour);
        for (index, round) in rounds(shared.games).enumerate() {
            draw_cell(canvas, round, scores.get(index).copied(), vec2(right, row_y(index)), width);
        }
        canvas.label(total(shared.games, scores), vec2(right, TOTAL_Y), 34.0).right().coloured(Colour::GOLD);
    }
}

/// `at` is the middle of its right edge.
fn draw_cell(canvas: &mut Canvas, round: Round, score: Option<u32>, at: Vec2, width: f32) {
    let bar = |share: f32| Rect::new(at.x - width, at.y + 12.0, width * share, BAR_HEIGHT);
    canvas.nine_slice(art::common::PILL, bar(1.0), Colour::CREAM.faded(0.14));
    let Some(score) = score else { return };
    let (points, line) = (round.points(score), at - vec2(0.0, 8.0));
    canvas.nine_slice(art::common::PILL, bar(points as f32 / MAX_POINTS as f32), round.game.colour);
    canvas.label(points, line, 25.0).right();
    if width >= MIN_WIDTH_FOR_SCORE {
        canvas
            .label(
                format_args!("scored {score} of {}", round.rules.full_marks),
                line - vec2(width, -2.0),
                16.0,
            )
            .left()
            .coloured(DIM);
    }
}
