//! The page of lifetime figures, with the player's initials.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{BACK, BODY, DIM, NEXT_PAGE};
use crate::app::arcade::daily::{pentathlon, rounds};
use crate::app::arcade::initials::initials_of;
use crate::app::arcade::root::Shared;
use crate::base::Rect;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, art};
use crate::engine::Game;
use crate::engine::rules::MedalTier;
use crate::input::Action;
use crate::store::{Scores, Totals};

const PROMPTS: &[Prompt] = &[Prompt(&[Action::CONFIRM], "change your initials"), NEXT_PAGE, BACK];
const TABLE: Rect = Rect::new(BODY.min.x, 108.0, BODY.max.x - BODY.min.x, 370.0);
const HEADINGS: [&str; 5] = ["Runs", "Won", "Time in play", "Points", "Medals"];
/// The right edge of each column.
const COLUMN_XS: [f32; 5] = [500.0, 590.0, 760.0, 930.0, 1060.0];
const TILES_Y: f32 = 558.0;
const TILE_SIZE: Vec2 = vec2(172.0, 124.0);

struct PlayTime(u32);

impl Display for PlayTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 / 60 {
            0 => write!(out, "{} s", self.0),
            minutes @ ..60 => write!(out, "{minutes} min"),
            minutes => write!(out, "{} h {} min", minutes / 60, minutes % 60),
        }
    }
}

pub fn draw(canvas: &mut Canvas, shared: &Shared) -> &'static [Prompt] {
    let (Shared { games, profile, .. }, scores) = (shared, shared.profile.scores());
    // The headings and the sums each have a row.
    let row_height = TABLE.size().y / (games.len() + 2) as f32;
    let row_y = |row: usize| TABLE.min.y + row_height * (row as f32 + 0.5);
    canvas.nine_slice(art::common::PILL, TABLE, Colour::INK.faded(0.6));
    for (heading, x) in HEADINGS.into_iter().zip(COLUMN_XS) {
        canvas.label(heading, vec2(x, row_y(0)), 18.0).right().coloured(DIM);
    }
    let (mut all, mut all_medals) = (Totals::default(), [0; 2]);
    for (index, game) in games.iter().enumerate() {
        let (totals, medals) = (
            profile.progress(game.name).map(|kept| kept.totals).unwrap_or_default(),
            medals_of(game, scores),
        );
        draw_row(canvas, game.title, game.colour.mix(Colour::WHITE, 0.35), totals, medals, row_y(index + 1));
        all.add(totals);
        all_medals = [0, 1].map(|part| all_medals[part] + medals[part]);
    }
    draw_row(canvas, "All games", Colour::GOLD, all, all_medals, row_y(games.len() + 1));

    let days = || scores.daily().values().filter(|first_try| pentathlon::is_finished(first_try));
    let best = days().map(|first_try| rounds::total(games, &first_try.scores)).max().unwrap_or(0);
    let tiles: [(&str, &dyn Display); 5] = [
        ("Initials", &Some(initials_of(0, &profile.settings)).filter(|name| !name.is_empty()).unwrap_or("-")),
        ("Races won", &format_args!("{} of {}", all.races_won, all.races)),
        ("Pentathlons", &days().count()),
        ("Best day", &best),
        ("Longest streak", &pentathlon::longest_streak(scores)),
    ];
    for (index, (name, figure)) in tiles.into_iter().enumerate() {
        let tile = widgets::in_a_row(TABLE.centre().with_y(TILES_Y), TILE_SIZE, index, tiles.len());
        canvas.nine_slice(art::common::PILL, tile, Colour::INK.faded(0.6));
        canvas.label(name, tile.centre() - vec2(0.0, 30.0), 18.0).coloured(DIM);
        canvas.label(figure, tile.centre() + vec2(0.0, 14.0), 38.0).max_width(TILE_SIZE.x - 24.0);
    }
    PROMPTS
}

/// How many have been won, and how many there are. The modes that have none of their own share the first's.
fn medals_of(game: &Game, scores: &Scores) -> [usize; 2] {
    let modes = game
        .modes
        .iter()
        .take(1)
        .chain(game.modes.iter().skip(1).filter(|mode| mode.extras.medals.is_some()));
    let names = modes.flat_map(|mode| MedalTier::VARIANTS.iter().map(move |&tier| game.medal(mode, tier).0));
    [names.clone().filter(|name| scores.has_medal(game.name, name)).count(), names.count()]
}

fn draw_row(
    canvas: &mut Canvas,
    title: &str,
    colour: Colour,
    totals: Totals,
    [won, medals]: [usize; 2],
    y: f32,
) {
    canvas.label(title, vec2(TABLE.min.x + 26.0, y), 24.0).left().coloured(colour);
    let cells: [&dyn Display; 5] = [
        &totals.runs,
        &totals.wins,
        &PlayTime(totals.seconds),
        &totals.points,
        &format_args!("{won} / {medals}"),
    ];
    for (cell, x) in cells.into_iter().zip(COLUMN_XS) {
        canvas.label(cell, vec2(x, y), 22.0).right().max_width(150.0);
    }
}
