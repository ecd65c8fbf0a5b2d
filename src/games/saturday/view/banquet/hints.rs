//! The words over a chart: its title, a tag on each lane of a fork, and the first chart's lessons.

use glam::{Vec2, vec2};

use super::lanes::colour_of;
use super::{DASH, moment};
use crate::base::{Rect, TICK};
use crate::canvas::art::common;
use crate::canvas::widgets::{self, Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, ease, font};
use crate::engine::DrawContext;
use crate::games::saturday::banquet::chart::LANDING_Y;
use crate::games::saturday::banquet::rules::Banquet;
use crate::games::saturday::banquet::serving::Serving;

const TITLE_AT: Vec2 = vec2(640.0, 400.0);
const TITLE_SECONDS: f32 = 1.9;
const LESSON_AT: Vec2 = vec2(640.0, 44.0);
const LESSON_ZOOM: f32 = 1.25;
const LESSON_SECONDS: f32 = 4.5;
const FADE_SECONDS: f32 = 0.3;
/// Beside the appetite's gauge.
const APPETITE_LESSON_AT: Vec2 = vec2(334.0, 222.0);
const STEER: &[Prompt] = &[Prompt(SIDEWAYS, "Follow the lane, and catch every dish")];
const FORK: &[Prompt] = &[Prompt(&[], "Pick a lane! Gold pays triple, but pizza breaks your chain")];
const HURRY: &[Prompt] = &[Prompt(DASH.0, "Hold to dash along the arrows. Dishes refill your dash")];
const APPETITE: &[Prompt] = &[Prompt(&[], "Misses and pizza spoil your appetite")];
/// In a match these stand in for [`STEER`] and [`HURRY`]. They name no key, as each seat has its own.
const CONTEST: &[Prompt] = &[Prompt(&[], "Each dish goes to the nearer tray. Nudge your rival aside")];
const OVERTAKE: &[Prompt] = &[Prompt(&[], "Dash along the arrows, and to get past your rival")];
/// A lane's tag falls this far ahead of its first dish, and fades over this height above the tray.
const TAG_LEAD: f32 = 52.0;
const TAG_FADE_HEIGHT: f32 = 120.0;

/// `since_first_slip` is in seconds.
pub fn draw(canvas: &mut Canvas, rules: &Banquet, since_first_slip: Option<f32>, ctx: DrawContext) {
    let (serving, chart) = (&rules.serving, &rules.serving.chart);
    let since = |tick: f32| (moment(serving, ctx.subtick) - tick) * TICK;
    let since_start = since(chart.ticks().start as f32);
    widgets::banner(canvas, &chart.title, TITLE_AT, since_start, TITLE_SECONDS);
    draw_tags(canvas, serving, ctx.subtick);
    if rules.level > 1 {
        return;
    }
    // Each lesson starts as its subject comes into view.
    let since_seen = |tick: i32| since(tick as f32 - chart.fall_ticks);
    let first_dash = chart.rich.0.windows(2).find(|pair| pair[0].calls_for_dash_to(&pair[1]));
    let (steer, hurry) = if serving.is_match() { (CONTEST, OVERTAKE) } else { (STEER, HURRY) };
    let lessons = [
        (steer, Some(since_seen(0))),
        (FORK, chart.rich.forks().next().map(|dish| since_seen(dish.tick))),
        (hurry, first_dash.map(|pair| since_seen(pair[0].tick))),
    ];
    let begun = lessons.into_iter().filter_map(|(row, age)| Some((row, age.filter(|&age| age > 0.0)?)));
    if let Some((row, age)) = begun.min_by(|a, b| a.1.total_cmp(&b.1)) {
        draw_lesson(canvas, row, LESSON_AT, age);
    }
    if let Some(age) = since_first_slip.filter(|_| !serving.is_match()) {
        draw_lesson(canvas, APPETITE, APPETITE_LESSON_AT, age);
    }
}

fn draw_lesson(canvas: &mut Canvas, row: &[Prompt], at: Vec2, age: f32) {
    let opacity = ease::smooth(age.min(LESSON_SECONDS - age) / FADE_SECONDS);
    if opacity > 0.0 {
        widgets::hint(&mut canvas.faded(opacity).zoomed(at, LESSON_ZOOM), row, at);
    }
}

fn draw_tags(canvas: &mut Canvas, serving: &Serving, subtick: f32) {
    for (route, words) in [(&serving.chart.safe, "SAFE"), (&serving.chart.rich, "RICH ×3")] {
        for dish in route.forks() {
            let at = serving.position(dish.x, dish.tick as f32, subtick) + vec2(0.0, TAG_LEAD);
            if (-TAG_LEAD..LANDING_Y).contains(&at.y) {
                let canvas = &mut canvas.faded((LANDING_Y - at.y) / TAG_FADE_HEIGHT);
                let tag = Rect::around(at, vec2(font::text_width(words, 17.0) + 22.0, 28.0));
                canvas.nine_slice(common::PILL, tag.grown(Vec2::splat(2.5)), Colour::INK);
                canvas.nine_slice(common::PILL, tag, colour_of(dish.lane).mix(Colour::CREAM, 0.3));
                canvas.label(words, at, 17.0).coloured(Colour::INK);
            }
        }
    }
}
