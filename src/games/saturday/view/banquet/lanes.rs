//! All that falls: the junk, dim and small, and over it the lanes with their dishes.

use glam::{Vec2, vec2};

use super::super::FOOD_REGIONS;
use super::{TRAY_TOP, pulse};
use crate::base::Rect;
use crate::canvas::art::saturday as art;
use crate::canvas::{Canvas, Colour, SCREEN};
use crate::engine::DrawContext;
use crate::games::saturday::banquet::chart::{Dish, Lane, Route};
use crate::games::saturday::banquet::serving::Serving;
use crate::games::saturday::food::Food;

pub const DASH_COLOUR: Colour = Colour::hex(0x9af0ff);
const DISH_WIDTH: f32 = 48.0;
const NIBBLE_WIDTH: f32 = 24.0;
const PIZZA_WIDTH: f32 = 32.0;
const JUNK_WIDTH: f32 = 17.0;
/// Fries and coke are in shadow, and a little less so on each beat.
const JUNK_SHADES: [Colour; 2] = [Colour::hex(0xbcaebf), Colour::hex(0xd2c4d2)];
const RUNNER_SHADE: Colour = Colour::hex(0x1d1428);
const RUNNER_EDGE: f32 = 3.0;
const CHEVRON_SPACING: f32 = 30.0;

pub fn colour_of(lane: Lane) -> Colour {
    match lane {
        Lane::Main => Colour::GREEN,
        Lane::Safe => Colour::BLUE,
        Lane::Rich => Colour::GOLD,
    }
}

fn width_of(lane: Lane) -> f32 {
    match lane {
        Lane::Main => 58.0,
        Lane::Safe => 84.0,
        Lane::Rich => 34.0,
    }
}

pub fn draw(canvas: &mut Canvas, serving: &Serving, ctx: DrawContext) {
    let pulse = pulse(serving, ctx);
    let shade = JUNK_SHADES[0].mix(JUNK_SHADES[1], pulse);
    serving.each_junk_in_view(|junk| {
        let (width, tint) =
            if junk.food == Food::Pizza { (PIZZA_WIDTH, Colour::WHITE) } else { (JUNK_WIDTH, shade) };
        let at = serving.position(junk.x, junk.due, ctx.subtick);
        canvas.sprite(FOOD_REGIONS[junk.food as usize], at).wide(width).tinted(tint);
    });

    let at = |dish: &Dish| serving.position(dish.x, dish.tick as f32, ctx.subtick);
    // Every edge goes down before any cloth, so that lanes join with no seam.
    for (margin, brightness) in [(RUNNER_EDGE, 0.6 + 0.3 * pulse), (0.0, 0.2)] {
        // The main lane lies on top, so that a fork's lanes come out from under it.
        for layer in [Lane::Safe, Lane::Rich, Lane::Main] {
            let colour = RUNNER_SHADE.mix(colour_of(layer), brightness);
            for (from, to, _) in links(serving).filter(|&(.., lane)| lane == layer) {
                let widths = [from, to].map(|end| width_of(layer).min(width_of(end.lane)) + 2.0 * margin);
                draw_runner(canvas, [at(from), at(to)], widths, colour);
            }
        }
    }
    for (from, to, _) in links(serving).filter(|(from, to, _)| from.calls_for_dash_to(to)) {
        draw_chevrons(canvas, at(from), at(to));
    }
    for dish in serving.dishes_in_view().filter(|dish| dish.is_nibble) {
        canvas.sprite(FOOD_REGIONS[dish.food() as usize], at(dish)).wide(NIBBLE_WIDTH);
    }
    for dish in serving.dishes_in_view().filter(|dish| !dish.is_nibble) {
        if dish.lane == Lane::Rich {
            canvas.glow(at(dish), 2.4 * DISH_WIDTH, Colour::GOLD).faded(0.5);
            canvas.sprite(art::GOLD_PLATE, at(dish)).rotated(ctx.seconds);
        }
        canvas.sprite(FOOD_REGIONS[dish.food() as usize], at(dish)).wide(DISH_WIDTH).squashed(0.1 * pulse);
    }
    draw_counter(canvas, pulse);
}

/// The line that food lands on. What has passed it sinks into shadow, so that the tray stands out.
fn draw_counter(canvas: &mut Canvas, pulse: f32) {
    let below = Rect { min: vec2(0.0, TRAY_TOP), ..SCREEN };
    canvas.fill_rect(below, RUNNER_SHADE.faded(0.72));
    canvas.fill_rect(Rect::new(0.0, TRAY_TOP, SCREEN.max.x, 2.0), Colour::CREAM.faded(0.15 + 0.2 * pulse));
}

/// Each stretch from one food to the next that is in view, with the lane that it belongs to.
fn links(serving: &Serving) -> impl Iterator<Item = (&Dish, &Dish, Lane)> {
    let safe = links_of(&serving.chart.safe, serving).filter(|&(.., lane)| lane == Lane::Safe);
    safe.chain(links_of(&serving.chart.rich, serving))
}

fn links_of<'c>(route: &'c Route, serving: &Serving) -> impl Iterator<Item = (&'c Dish, &'c Dish, Lane)> {
    let ticks = serving.ticks_in_view();
    // A runner is wider than its food, so it comes into view sooner.
    let margin = (width_of(Lane::Safe) / serving.chart.fall_speed()) as i32;
    let [first, last] = [(ticks.start - margin, 0), (ticks.end + margin, 1)]
        .map(|(tick, side)| route.around(tick as f32)[side].tick);
    let pairs = route.during(first..last + 1).windows(2);
    pairs.map(|pair| {
        (&pair[0], &pair[1], if pair[0].lane == Lane::Main { pair[1].lane } else { pair[0].lane })
    })
}

/// A strip of cloth with round ends, which tapers from one's width to the other's.
fn draw_runner(canvas: &mut Canvas, ends: [Vec2; 2], widths: [f32; 2], colour: Colour) {
    let (narrow, wide) = (widths[0].min(widths[1]), widths[0].max(widths[1]));
    // A long rest would make a sprite too large to pack.
    let within_reach = |end: Vec2| {
        let y = end.y.clamp(-wide, 2.0 * TRAY_TOP);
        vec2(ends[0].x + (ends[1].x - ends[0].x) * (y - ends[0].y) / (ends[1].y - ends[0].y), y)
    };
    let ends = ends.map(within_reach);
    let across = (ends[1] - ends[0]).normalize_or_zero().perp();
    // Sprites are rectangles, so a taper is two narrow strips that fan out.
    for side in [-0.5, 0.5].into_iter().take(if narrow < wide { 2 } else { 1 }) {
        let [from, to] = [0, 1].map(|end| ends[end] + across * side * (widths[end] - narrow));
        let size = vec2(from.distance(to), narrow * art::RUNNER.size.y / art::DISC.size.y);
        canvas
            .sprite(art::RUNNER, from.midpoint(to))
            .sized(size)
            .rotated((to - from).to_angle())
            .tinted(colour);
    }
    for (end, width) in ends.into_iter().zip(widths) {
        canvas.sprite(art::DISC, end).wide(width).tinted(colour);
    }
}

fn draw_chevrons(canvas: &mut Canvas, from: Vec2, to: Vec2) {
    let count = (from.distance(to) / CHEVRON_SPACING).ceil();
    for index in 0..count as u32 {
        let at = from.lerp(to, (index as f32 + 0.5) / count);
        canvas.sprite(art::CHEVRON, at).rotated((to - from).to_angle()).tinted(DASH_COLOUR);
    }
}
