//! The HUD, on two pillars: the countdown and its candle on the left, the score and prices on the right.

use glam::{Vec2, vec2};

use super::{FOOD_REGIONS, LAST_SECONDS, flicker, glow};
use crate::base::Rect;
use crate::canvas::art::saturday as art;
use crate::canvas::{Canvas, Colour, SCREEN, ease, seats};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::saturday::food::Food;
use crate::games::saturday::rules::Saturday;

/// The signs stop short of the outermost food.
pub const TIME_SIGN: Rect = Rect::new(6.0, 24.0, 134.0, 112.0);
pub const SCORE_SIGN: Rect = Rect::new(1140.0, 24.0, 134.0, 112.0);
/// Two players' scores take both of those signs, so the time hangs under the first.
const TIME_SIGN_FOR_TWO: Rect = Rect::new(6.0, 140.0, 100.0, 100.0);
const PRICE_LIST: Rect = Rect::new(1187.0, 156.0, 88.0, 432.0);
const PRICE_ROW_HEIGHT: f32 = 81.0;
const CANDLE_FOOT: Vec2 = vec2(48.0, 530.0);
/// The candle's height at midnight.
const MIN_CANDLE_HEIGHT: f32 = 44.0;
pub const CAPTION_COLOUR: Colour = Colour::hex(0xe0aa70);
pub const URGENT_COLOUR: Colour = Colour::hex(0xff6a66);
/// How long a sign or a price wobbles after a change.
const WOBBLE_SECONDS: f32 = 0.45;

pub fn draw_pillars(canvas: &mut Canvas) {
    let pillar = art::PILLAR.size;
    canvas.fill(art::PILLAR, Rect::new(0.0, 0.0, pillar.x, pillar.y));
    canvas.fill(art::PILLAR, Rect::new(SCREEN.max.x - pillar.x, 0.0, pillar.x, pillar.y)).flip_x(true);
}

/// `since_score` gives the seconds since a seat last scored.
pub fn draw_signs(canvas: &mut Canvas, rules: &Saturday, since_score: impl Fn(usize) -> f32) {
    let left = rules.clock.whole_seconds_left();
    let urgent = left <= LAST_SECONDS;
    let since_tick = left as f32 - rules.clock.seconds_left();
    let jolt = if urgent && rules.phase == Phase::Playing { wobble(since_tick) } else { 0.0 };
    let colour = if urgent { URGENT_COLOUR } else { Colour::CREAM };
    if let [player] = &rules.players[..] {
        draw_sign(canvas, TIME_SIGN, "TIME", left, colour, jolt);
        return draw_sign(canvas, SCORE_SIGN, "SCORE", player.score, Colour::GOLD, wobble(since_score(0)));
    }
    draw_sign(canvas, TIME_SIGN_FOR_TWO, "TIME", left, colour, jolt);
    for (seat, player) in rules.players.iter().enumerate() {
        draw_rival_score(canvas, seat, player.score, wobble(since_score(seat)));
    }
}

pub fn draw_rival_score(canvas: &mut Canvas, seat: usize, score: u32, jolt: f32) {
    let sign = [TIME_SIGN, SCORE_SIGN][seat];
    draw_sign(canvas, sign, "", score, seats::COLOURS[seat], jolt);
    seats::badge(canvas, seat, vec2(sign.centre().x, sign.min.y + 16.0), 40.0);
}

pub fn wobble(age: f32) -> f32 {
    ease::wobble(age / WOBBLE_SECONDS)
}

pub fn draw_sign(canvas: &mut Canvas, sign: Rect, caption: &str, value: u32, colour: Colour, jolt: f32) {
    let canvas = &mut canvas.moved(vec2(0.0, 6.0 * jolt));
    canvas.nine_slice(art::SIGN, sign, Colour::WHITE);
    canvas.label(caption, sign.centre() - vec2(0.0, sign.size().y / 4.0), 17.0).coloured(CAPTION_COLOUR);
    canvas
        .label(value, sign.centre() + vec2(0.0, 11.0), sign.size().y / 2.0)
        .max_width(sign.size().x - 30.0)
        .coloured(colour);
}

pub fn draw_candle(canvas: &mut Canvas, progress: f32, ctx: DrawContext) {
    let size = art::CANDLE.size;
    let top = CANDLE_FOOT - vec2(0.0, size.y + (MIN_CANDLE_HEIGHT - size.y) * progress);
    // The candle sinks into its dish, and the viewport cuts off what is below.
    let above_dish = Rect::new(0.0, 0.0, 2.0 * CANDLE_FOOT.x, CANDLE_FOOT.y);
    canvas.clipped(above_dish).sprite(art::CANDLE, top).pivoted(vec2(0.5, 0.0));
    canvas.sprite(art::CANDLE_DISH, CANDLE_FOOT + vec2(0.0, 26.0));

    let alight = 1.0 - ease::smooth(ctx.since_end.unwrap_or(0.0) / WOBBLE_SECONDS);
    let flicker = flicker(ctx.seconds);
    glow(canvas, top - vec2(0.0, 12.0), 150.0 * alight, 0.55 + 0.08 * flicker);
    let wick = top + vec2(0.0, 8.0);
    canvas.sprite(art::FLAME, wick).standing().scaled(alight).squashed(0.08 * flicker).rotated(0.1 * flicker);
}

/// The best food is at the top, and each jumps when it is caught.
pub fn draw_prices(canvas: &mut Canvas, caught_at: &[f32; 5], seconds: f32) {
    canvas.nine_slice(art::SIGN, PRICE_LIST, Colour::WHITE);
    for (row, food) in Food::ALL.into_iter().rev().enumerate() {
        let at = vec2(PRICE_LIST.centre().x, PRICE_LIST.min.y + 42.0 + PRICE_ROW_HEIGHT * row as f32);
        let jump = wobble(seconds - caught_at[food as usize]);
        canvas.sprite(FOOD_REGIONS[food as usize], at).wide(46.0 + 16.0 * jump);
        canvas.label(format_args!("+{}", food.points()), at + vec2(-1.0, 36.0), 20.0);
    }
}
