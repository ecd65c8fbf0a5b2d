//! The HUD: the appetite on the left pillar, the grade on the right, and the dash and the chain beside the tray.

use glam::{Vec2, vec2};

use super::super::hud::{self, CAPTION_COLOUR, URGENT_COLOUR};
use super::lanes::DASH_COLOUR;
use super::{BanquetView, is_low, pulse};
use crate::base::Rect;
use crate::canvas::art::{common, saturday as art};
use crate::canvas::{Canvas, Colour};
use crate::engine::{DrawContext, GRADES};
use crate::games::saturday::banquet::rules::Banquet;
use crate::games::saturday::banquet::serving::{FULL_APPETITE, Serving};
use crate::games::saturday::banquet::sides::HALL;
use crate::games::saturday::banquet::tally::{GRADE_PERCENTS, MAX_MULTIPLIER};
use crate::games::saturday::banquet::tray::FULL_METER;

/// From D to S.
pub const GRADE_COLOURS: [Colour; 5] =
    [Colour::RED, Colour::VIOLET, Colour::BLUE, Colour::GREEN, Colour::GOLD];
const APPETITE_SIGN: Rect = Rect::new(5.0, 156.0, 92.0, 432.0);
const APPETITE_BAR: Rect = Rect::new(37.0, 246.0, 28.0, 318.0);
const GRADE_SIGN: Rect = Rect::new(1183.0, 156.0, 92.0, 432.0);
const GRADE_BAR: Rect = Rect::new(1202.0, 212.0, 20.0, 352.0);
const TROUGH: Colour = Colour::hex(0x170f22);
/// Relative to the middle of the tray's top.
const DASH_BAR: Rect = Rect::new(-122.0, 38.0, 74.0, 12.0);
const CHAIN: Vec2 = vec2(48.0, 46.0);

/// `progress` is the chart's, from 0 to 1.
pub fn draw_pillars(
    canvas: &mut Canvas,
    rules: &Banquet,
    progress: f32,
    view: &BanquetView,
    ctx: DrawContext,
) {
    let serving = &rules.serving;
    let played = Rect::new(HALL.start, 0.0, (HALL.end - HALL.start) * progress, 5.0);
    canvas.fill_rect(played, Colour::CREAM.faded(0.7));
    hud::draw_sign(canvas, hud::TIME_SIGN, "CHART", rules.level, Colour::CREAM, 0.0);
    let jolt = 0.4 * hud::wobble(ctx.seconds - view.student.scored_at);
    hud::draw_sign(canvas, hud::SCORE_SIGN, "SCORE", rules.score(), Colour::GOLD, jolt);

    let shaken = &mut canvas.moved(vec2(0.0, 6.0 * hud::wobble(ctx.seconds - view.hurt_at)));
    let (colour, throb) = if is_low(serving) { (URGENT_COLOUR, 14.0) } else { (Colour::ORANGE, 4.0) };
    draw_gauge(shaken, APPETITE_SIGN, "APPETITE", APPETITE_BAR, serving.appetite / FULL_APPETITE, colour);
    let heart = vec2(APPETITE_BAR.centre().x, APPETITE_BAR.min.y - 25.0);
    shaken.sprite(common::HEART, heart).wide(38.0 + throb * pulse(serving, ctx));

    let (share, grade) =
        (serving.tally.score as f32 / serving.perfect.score as f32, usize::from(serving.grade()) - 1);
    draw_gauge(canvas, GRADE_SIGN, "GRADE", GRADE_BAR, share, GRADE_COLOURS[grade]);
    for (index, percent) in GRADE_PERCENTS.into_iter().enumerate() {
        let y = GRADE_BAR.max.y - GRADE_BAR.size().y * percent as f32 / 100.0;
        let (size, colour) =
            if index == grade { (32.0, GRADE_COLOURS[index]) } else { (20.0, CAPTION_COLOUR.faded(0.7)) };
        canvas.label(GRADES[index], vec2(GRADE_BAR.max.x + 21.0, y - 10.0), size).coloured(colour);
        if percent > 0 {
            canvas.fill_rect(Rect::new(GRADE_BAR.min.x, y - 1.0, GRADE_BAR.size().x, 2.0), CAPTION_COLOUR);
        }
    }
}

/// A bar that fills from the bottom, on a sign.
fn draw_gauge(canvas: &mut Canvas, sign: Rect, caption: &str, bar: Rect, share: f32, colour: Colour) {
    canvas.nine_slice(art::SIGN, sign, Colour::WHITE);
    let at = vec2(sign.centre().x, sign.min.y + 30.0);
    canvas.label(caption, at, 15.0).max_width(sign.size().x - 26.0).coloured(CAPTION_COLOUR);
    canvas.nine_slice(common::PILL, bar.grown(Vec2::splat(3.0)), TROUGH);
    let top = bar.max.y - bar.size().y * share.min(1.0);
    canvas.nine_slice(common::PILL, Rect { min: bar.min.with_y(top), ..bar }, colour);
}

pub fn draw_beside_tray(
    canvas: &mut Canvas,
    serving: &Serving,
    tray: Vec2,
    view: &BanquetView,
    ctx: DrawContext,
) {
    let canvas = &mut canvas.moved(tray);
    let share = serving.tray.meter / FULL_METER;
    let colour = URGENT_COLOUR.mix(DASH_COLOUR, 4.0 * share);
    canvas.nine_slice(common::PILL, DASH_BAR.grown(Vec2::splat(3.0)), TROUGH);
    let filled = Rect { max: DASH_BAR.min + DASH_BAR.size() * vec2(share, 1.0), ..DASH_BAR };
    canvas.nine_slice(common::PILL, filled, colour);
    canvas.label("DASH", DASH_BAR.centre() - vec2(0.0, 18.0), 14.0).coloured(colour).outlined();

    let multiplier = serving.tally.multiplier();
    let colour = Colour::CREAM.mix(Colour::GOLD, (multiplier - 1) as f32 / (MAX_MULTIPLIER - 1) as f32);
    let at = CHAIN - vec2(0.0, 22.0 + 5.0 * hud::wobble(ctx.seconds - view.multiplied_at));
    canvas.label(format_args!("×{multiplier}"), at, 26.0).left().coloured(colour).outlined();
    canvas.label(format_args!("chain {}", serving.tally.chain), CHAIN, 16.0).left().outlined();
}
