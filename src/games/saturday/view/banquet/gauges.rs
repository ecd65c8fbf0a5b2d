//! The HUD: the appetite on the left pillar, the grade on the right, and the dash and the chain beside the tray.
//! Rivals stand too close for that, so each has a pillar for them.

use glam::{Vec2, vec2};

use super::super::hud::{self, CAPTION_COLOUR, URGENT_COLOUR};
use super::lanes::{DASH_COLOUR, colour_of};
use super::lights::DARKNESS;
use super::seat::Seat;
use super::{is_low, pulse, tune_colour};
use crate::base::Rect;
use crate::canvas::art::{common, saturday as art};
use crate::canvas::{Canvas, Colour};
use crate::engine::{DrawContext, GRADES};
use crate::games::saturday::banquet::chart::{Chart, Lane};
use crate::games::saturday::banquet::player::{FULL_APPETITE, Player};
use crate::games::saturday::banquet::rules::Banquet;
use crate::games::saturday::banquet::tally::{GRADE_PERCENTS, MAX_MULTIPLIER};
use crate::games::saturday::banquet::tray::FULL_METER;

/// From D to S.
pub const GRADE_COLOURS: [Colour; 5] =
    [Colour::RED, Colour::VIOLET, Colour::BLUE, Colour::GREEN, Colour::GOLD];
const APPETITE_SIGN: Rect = Rect::new(5.0, 156.0, 92.0, 432.0);
const APPETITE_BAR: Rect = Rect::new(37.0, 246.0, 28.0, 318.0);
const GRADE_SIGN: Rect = Rect::new(1183.0, 156.0, 92.0, 432.0);
const GRADE_BAR: Rect = Rect::new(1202.0, 212.0, 20.0, 352.0);
/// A rival's dash meter, relative to the middle of their sign.
const RIVAL_BAR: Rect = Rect::new(-14.0, -166.0, 28.0, 290.0);
const RIVAL_CHAIN: Vec2 = vec2(0.0, 184.0);
/// Between the two signs at the top.
const PROGRESS_BAR: Rect = Rect::new(164.0, 9.0, 952.0, 4.0);
/// A fork's stretch of that bar is this much thicker on each side.
const FORK_SWELL: f32 = 2.5;
/// Relative to the middle of the tray's top.
const DASH_BAR: Rect = Rect::new(-122.0, 38.0, 74.0, 12.0);
const CHAIN: Vec2 = vec2(48.0, 46.0);

/// The whole chart, with its forks marked, lit as far as it has been played. `progress` is from 0 to 1.
pub fn draw_progress(canvas: &mut Canvas, chart: &Chart, progress: f32) {
    let x_at = |share: f32| PROGRESS_BAR.min.x + PROGRESS_BAR.size().x * share;
    let now = x_at(progress);
    canvas.nine_slice(common::PILL, PROGRESS_BAR.grown(vec2(10.0, 7.0)), DARKNESS.faded(0.9));
    let mut draw_stretch = |[from, to]: [f32; 2], swell: f32, colour: Colour| {
        for (end, tint) in [(to, DARKNESS.mix(colour, 0.35)), (now.clamp(from, to), colour)] {
            let stretch = Rect { min: PROGRESS_BAR.min.with_x(from), max: PROGRESS_BAR.max.with_x(end) };
            canvas.nine_slice(common::PILL, stretch.grown(vec2(0.0, swell)), tint);
        }
    };
    draw_stretch([x_at(0.0), x_at(1.0)], 0.0, colour_of(Lane::Main));
    for fork in chart.rich.0.chunk_by(|a, b| a.lane == b.lane).filter(|fork| fork[0].lane == Lane::Rich) {
        let ends = [fork[0], fork[fork.len() - 1]];
        let ends = ends.map(|dish| x_at(dish.tick as f32 / chart.end_of_bars() as f32));
        draw_stretch(ends, FORK_SWELL, colour_of(Lane::Rich));
    }
    let marker = PROGRESS_BAR.centre().with_x(now);
    canvas.glow(marker, 56.0, tune_colour(chart.tune)).faded(0.6);
    canvas.sprite(art::DISC, marker).wide(14.0).tinted(Colour::CREAM);
}

pub fn draw_solo_pillars(canvas: &mut Canvas, rules: &Banquet, seat: &Seat, ctx: DrawContext) {
    let (serving, player) = (&rules.serving, &rules.serving.players[0]);
    hud::draw_sign(canvas, hud::TIME_SIGN, "CHART", rules.level, Colour::CREAM, 0.0);
    hud::draw_sign(canvas, hud::SCORE_SIGN, "SCORE", rules.score(), Colour::GOLD, score_jolt(seat, ctx));

    let shaken = &mut canvas.moved(vec2(0.0, 6.0 * hud::wobble(ctx.seconds - seat.slipped_at)));
    let (colour, throb) = if is_low(player) { (URGENT_COLOUR, 14.0) } else { (Colour::ORANGE, 4.0) };
    draw_gauge(shaken, APPETITE_SIGN, "APPETITE", APPETITE_BAR, player.appetite / FULL_APPETITE, colour);
    let heart = vec2(APPETITE_BAR.centre().x, APPETITE_BAR.min.y - 25.0);
    shaken.sprite(common::HEART, heart).wide(38.0 + throb * pulse(serving, ctx));

    let (share, grade) =
        (player.tally.score as f32 / serving.perfect.score as f32, usize::from(serving.grade()) - 1);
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

pub fn draw_rival_pillar(canvas: &mut Canvas, index: usize, player: &Player, seat: &Seat, ctx: DrawContext) {
    hud::draw_rival_score(canvas, index, player.tally.score, score_jolt(seat, ctx));
    let sign = [APPETITE_SIGN, GRADE_SIGN][index];
    let canvas = &mut canvas.moved(sign.centre());
    let (share, colour) = dash_meter(player);
    draw_gauge(canvas, Rect::around(Vec2::ZERO, sign.size()), "DASH", RIVAL_BAR, share, colour);
    let (multiplier, colour, hop) = multiplier(player, seat, ctx);
    canvas.label(format_args!("×{multiplier}"), RIVAL_CHAIN - vec2(0.0, 30.0 + hop), 36.0).coloured(colour);
    canvas.label(format_args!("chain {}", player.tally.chain), RIVAL_CHAIN, 15.0).max_width(66.0);
}

fn score_jolt(seat: &Seat, ctx: DrawContext) -> f32 {
    0.4 * hud::wobble(ctx.seconds - seat.student.scored_at)
}

/// How full it is, and its colour, which turns red as it runs out.
fn dash_meter(player: &Player) -> (f32, Colour) {
    let share = player.tray.meter / FULL_METER;
    (share, URGENT_COLOUR.mix(DASH_COLOUR, 4.0 * share))
}

/// Its value, its colour, and how far it has hopped up for a rise.
fn multiplier(player: &Player, seat: &Seat, ctx: DrawContext) -> (u32, Colour, f32) {
    let value = player.tally.multiplier();
    let colour = Colour::CREAM.mix(Colour::GOLD, (value - 1) as f32 / (MAX_MULTIPLIER - 1) as f32);
    (value, colour, 5.0 * hud::wobble(ctx.seconds - seat.multiplied_at))
}

/// A bar that fills from the bottom, on a sign.
fn draw_gauge(canvas: &mut Canvas, sign: Rect, caption: &str, bar: Rect, share: f32, colour: Colour) {
    canvas.nine_slice(art::SIGN, sign, Colour::WHITE);
    let at = vec2(sign.centre().x, sign.min.y + 30.0);
    canvas.label(caption, at, 15.0).max_width(sign.size().x - 26.0).coloured(CAPTION_COLOUR);
    canvas.nine_slice(common::PILL, bar.grown(Vec2::splat(3.0)), DARKNESS);
    let top = bar.max.y - bar.size().y * share.min(1.0);
    canvas.nine_slice(common::PILL, Rect { min: bar.min.with_y(top), ..bar }, colour);
}

/// The origin of `canvas` is the middle of the tray's top.
pub fn draw_beside_tray(canvas: &mut Canvas, player: &Player, seat: &Seat, ctx: DrawContext) {
    let (share, colour) = dash_meter(player);
    canvas.nine_slice(common::PILL, DASH_BAR.grown(Vec2::splat(3.0)), DARKNESS);
    let filled = Rect { max: DASH_BAR.min + DASH_BAR.size() * vec2(share, 1.0), ..DASH_BAR };
    canvas.nine_slice(common::PILL, filled, colour);
    canvas.label("DASH", DASH_BAR.centre() - vec2(0.0, 18.0), 14.0).coloured(colour).outlined();

    let (multiplier, colour, hop) = multiplier(player, seat, ctx);
    let at = CHAIN - vec2(0.0, 22.0 + hop);
    canvas.label(format_args!("×{multiplier}"), at, 26.0).left().coloured(colour).outlined();
    canvas.label(format_args!("chain {}", player.tally.chain), CHAIN, 16.0).left().outlined();
}
