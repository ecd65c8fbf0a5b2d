//! Grades and stars, as the menu shows them.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::art::common;
use crate::canvas::{Canvas, Colour};
use crate::engine::rules::MAX_STARS;
use crate::engine::{GRADES, Game, Mode, RatingScale};
use crate::store::Profile;

/// From D to S.
const GRADE_COLOURS: [Colour; GRADES.len()] = [
    Colour::hex(0xff8a80),
    Colour::hex(0xc3a6ff),
    Colour::hex(0xa3dcff),
    Colour::hex(0xb9ec74),
    Colour::GOLD,
];
const SUMMARY_HEIGHT: f32 = 26.0;
const GRADE_PITCH: f32 = 22.0;
const STAR_TOTAL_WIDTH: f32 = 112.0;

/// One level's rating, about `height` tall. `rank` comes from a file, so it may be anything.
pub fn draw(canvas: &mut Canvas, scale: RatingScale, rank: u8, centre: Vec2, height: f32) {
    match (scale, usize::from(rank).min(GRADES.len()).checked_sub(1)) {
        (RatingScale::Grades, Some(grade)) => {
            canvas.label(GRADES[grade], centre, height).coloured(GRADE_COLOURS[grade]).outlined();
        }
        (RatingScale::Grades, None) => {
            canvas.sprite(common::DOT, centre).wide(0.3 * height).tinted(Colour::CREAM).faded(0.35);
        }
        (RatingScale::Stars, _) => {
            for star in 0..MAX_STARS {
                let x = (f32::from(star) - f32::from(MAX_STARS - 1) / 2.0) * 0.95 * height;
                canvas.sprite(common::STAR[usize::from(star < rank)], centre + vec2(x, 0.0)).wide(height);
            }
        }
    }
}

/// A strip with each level's grade, or with the stars in all. A mode with no ratings has none.
pub fn draw_summary(canvas: &mut Canvas, game: &Game, mode: &Mode, profile: &Profile, centre: Vec2) {
    let (Some(levels), Some(count)) = (&mode.extras.rated_levels, mode.extras.starting_levels) else {
        return;
    };
    let ranks = profile.ratings(game.name, mode.name).iter().copied().chain(std::iter::repeat(0));
    let ranks = ranks.take(count as usize);
    let width = match levels.scale {
        RatingScale::Grades => GRADE_PITCH * (count + 1) as f32,
        RatingScale::Stars => STAR_TOTAL_WIDTH,
    };
    let strip = Rect::around(centre, vec2(width, SUMMARY_HEIGHT));
    canvas.fade_labels(strip, 1.0);
    canvas.nine_slice(common::PILL, strip, Colour::INK);
    let from_left = |x: f32| centre.with_x(strip.min.x + x);
    match levels.scale {
        RatingScale::Grades => {
            for (index, rank) in ranks.enumerate() {
                draw(canvas, levels.scale, rank, from_left(GRADE_PITCH * (index + 1) as f32), 19.0);
            }
        }
        RatingScale::Stars => {
            let won: u32 = ranks.map(|rank| u32::from(rank.min(MAX_STARS))).sum();
            canvas.sprite(common::STAR[1], from_left(19.0)).wide(22.0);
            canvas.label(format_args!("{won} / {}", count * u32::from(MAX_STARS)), from_left(67.0), 17.0);
        }
    }
}
