//! The HUD: signs on the two beach huts that wall the court, in canvas units.

use std::cmp::Ordering;

use glam::{Vec2, vec2};

use super::FIELD_ORIGIN;
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, LONG_AGO, SCREEN, art, ease, seats};
use crate::engine::rules::Phase;
use crate::games::lob::level::LEVELS;
use crate::games::lob::rules::{LIVES, Lob};
use crate::games::lob::versus::{POINTS_TO_WIN, Versus};

/// The middle of each hut's front.
pub const LEFT_HUT_X: f32 = 59.0;
pub const RIGHT_HUT_X: f32 = SCREEN.max.x - LEFT_HUT_X;
pub const UPPER_SIGN_Y: f32 = 160.0;
pub const LOWER_SIGN_Y: f32 = 296.0;
const LANTERN_Y: f32 = 376.0;
const SIGN_SIZE: Vec2 = vec2(110.0, 100.0);
pub const CAPTION_COLOUR: Colour = Colour::hex(0xc3a6ff);
/// The clock turns gold for this many seconds at the end.
const LAST_SECONDS: u32 = 5;
pub const HIGHLIGHT_SECONDS: f32 = 0.5;

#[derive(Clone)]
pub struct Signs {
    pub scored_at: f32,
    pub life_lost_at: f32,
}

impl Signs {
    pub fn new() -> Self {
        Self { scored_at: LONG_AGO, life_lost_at: LONG_AGO }
    }

    pub fn draw(&self, rules: &Lob, canvas: &mut Canvas, seconds: f32) {
        draw_huts(canvas, seconds);
        if let Some(versus) = rules.versus {
            return self.draw_match(versus, canvas, seconds);
        }
        draw_level(rules, canvas);
        draw_clock(rules, canvas);

        self.draw_score(rules.score, canvas, seconds);

        let at = draw_sign(canvas, "LIVES", vec2(RIGHT_HUT_X, LOWER_SIGN_Y));
        let lost = ease::smooth((seconds - self.life_lost_at) / HIGHLIGHT_SECONDS);
        for life in 0..LIVES {
            let at = at + vec2((life as f32 - (LIVES - 1) as f32 / 2.0) * 28.0, 0.0);
            canvas.sprite(art::common::DOT, at).wide(18.0).tinted(Colour::hex(0x1f1629));
            if life < rules.lives {
                canvas.sprite(art::common::HEART, at).wide(31.0);
            } else if life == rules.lives {
                canvas.sprite(art::common::HEART, at).wide(31.0 * (1.0 + lost)).faded(1.0 - lost);
            }
        }
    }

    pub fn draw_score(&self, score: u32, canvas: &mut Canvas, seconds: f32) {
        let at = draw_sign(canvas, "SCORE", vec2(RIGHT_HUT_X, UPPER_SIGN_Y));
        let glow = 1.0 - ease::smooth((seconds - self.scored_at) / HIGHLIGHT_SECONDS);
        canvas.glow(at, 120.0, Colour::GOLD).faded(0.6 * glow);
        canvas.label(score, at, 32.0).max_width(82.0).coloured(Colour::GOLD.mix(Colour::WHITE, glow));
    }

    fn draw_match(&self, versus: Versus, canvas: &mut Canvas, seconds: f32) {
        let glow = 1.0 - ease::smooth((seconds - self.life_lost_at) / (3.0 * HIGHLIGHT_SECONDS));
        for (seat, x) in [LEFT_HUT_X, RIGHT_HUT_X].into_iter().enumerate() {
            let at = draw_sign(canvas, "", vec2(x, UPPER_SIGN_Y)) + vec2(0.0, 4.0);
            // Whoever serves has just lost the point.
            canvas.glow(at, 150.0, seats::COLOURS[seat]).faded(if seat == versus.hitter {
                0.0
            } else {
                glow
            });
            seats::badge(canvas, seat, vec2(x, UPPER_SIGN_Y - 34.0), 36.0);
            canvas.label(versus.points[seat], at, 46.0).coloured(seats::COLOURS[seat]);
        }
        for (caption, value, x) in
            [("RALLY", versus.rally, LEFT_HUT_X), ("FIRST TO", POINTS_TO_WIN, RIGHT_HUT_X)]
        {
            let at = draw_sign(canvas, caption, vec2(x, LOWER_SIGN_Y));
            canvas.label(value, at, 32.0);
        }
    }
}

pub fn draw_huts(canvas: &mut Canvas, seconds: f32) {
    let beam = art::lob::BEAM.size;
    for length in 0..4 {
        canvas.fill(art::lob::BEAM, Rect::new(FIELD_ORIGIN.x + length as f32 * beam.x, 0.0, beam.x, beam.y));
    }
    for (right, left_edge, middle) in
        [(false, 0.0, LEFT_HUT_X), (true, SCREEN.max.x - FIELD_ORIGIN.x, RIGHT_HUT_X)]
    {
        let front = Rect::new(left_edge, 0.0, FIELD_ORIGIN.x, SCREEN.max.y);
        canvas.fill(art::lob::HUT, front).flip_x(right);
        canvas.sprite(art::lob::AWNING, vec2(front.centre().x, art::lob::AWNING.size.y / 2.0)).flip_x(right);
        let (nail, swing) = (vec2(middle, LANTERN_Y), 0.09 * ease::wave(seconds * 0.35 + middle / 900.0));
        let flame = nail + Vec2::from_angle(swing).rotate(vec2(0.0, 37.0));
        canvas.glow(flame, 170.0, Colour::ORANGE).faded(0.5);
        canvas.sprite(art::lob::LANTERN, nail).rotated(swing);
    }
    canvas.sprite(art::lob::SURFBOARDS, vec2(LEFT_HUT_X, 686.0)).standing();
    canvas.sprite(art::lob::PLANT, vec2(RIGHT_HUT_X, 686.0)).standing();
}

/// Draws a board with a caption, and returns the position for its value.
pub fn draw_sign(canvas: &mut Canvas, caption: &str, centre: Vec2) -> Vec2 {
    canvas.sprite(art::lob::ROPES, centre - vec2(0.0, SIGN_SIZE.y / 2.0 + 8.0));
    canvas.nine_slice(art::lob::SIGN, Rect::around(centre, SIGN_SIZE), Colour::WHITE);
    canvas.label(caption, centre - vec2(0.0, 24.0), 15.0).coloured(CAPTION_COLOUR);
    centre + vec2(0.0, 9.0)
}

fn draw_level(rules: &Lob, canvas: &mut Canvas) {
    let at = draw_sign(canvas, "LEVEL", vec2(LEFT_HUT_X, UPPER_SIGN_Y));
    canvas.label(rules.level_index + 1, at - vec2(0.0, 6.0), 32.0);
    if rules.is_endless {
        return drop(canvas.label("endless", at + vec2(0.0, 19.0), 13.0).coloured(CAPTION_COLOUR));
    }
    let levels_won = rules.level_index + usize::from(rules.phase == Phase::Won);
    for index in 0..LEVELS.len() {
        let colour = match index.cmp(&levels_won) {
            Ordering::Less => Colour::GOLD,
            Ordering::Equal => Colour::CREAM,
            Ordering::Greater => Colour::hex(0x6b5578),
        };
        canvas
            .sprite(art::common::DOT, at + vec2((index as f32 - 1.0) * 16.0, 18.0))
            .wide(9.0)
            .tinted(colour);
    }
}

fn draw_clock(rules: &Lob, canvas: &mut Canvas) {
    let left = rules.clock.whole_seconds_left();
    let is_ending = left <= LAST_SECONDS && rules.phase == Phase::Playing;
    let pulse = if is_ending { 1.0 - ease::out(left as f32 - rules.clock.seconds_left()) } else { 0.0 };
    draw_lifebuoy(canvas, "TIME", left, if is_ending { Colour::GOLD } else { Colour::CREAM }, pulse);
}

pub fn draw_lifebuoy(canvas: &mut Canvas, caption: &str, value: u32, colour: Colour, pulse: f32) {
    let at = vec2(LEFT_HUT_X, LOWER_SIGN_Y - 4.0);
    canvas.sprite(art::lob::LIFEBUOY, at).scaled(0.98 + 0.06 * pulse);
    canvas.label(caption, at - vec2(0.0, 17.0), 12.0).coloured(CAPTION_COLOUR);
    canvas.label(value, at + vec2(0.0, 6.0), 32.0).coloured(colour);
}
