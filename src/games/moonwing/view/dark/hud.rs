//! What Dark adds to the signs: the clock, the lives, and the words that open and close a night.

use std::fmt::Display;

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease, widgets};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::moonwing::dark::{Dark, LAST_SECONDS, LIVES, NIGHTS};
use crate::games::moonwing::view::signs::NIGHT_SIGN;

/// What is said at each dusk after the first, which names its quota.
const LINES: [&str; NIGHTS.len() - 1] = [
    "Webs hang in the dark. An echo shows them",
    "A second owl is listening",
    "Gusts blow you off course, and the moths too",
    "A third owl is listening",
    "Rain shortens your echo, but owls hear as well as ever",
    "The owls grow quicker, and slower to forget",
    "A tiger moth jams your echo. Catch it to see its swarm",
    "Two tiger moths, and the wind is back",
    "The great owl hears from much further away",
    "The last sliver of moon",
    "No moon, and the lantern is out",
];
const CLOCK: Rect = Rect::new(520.0, 24.0, 240.0, 12.0);
const NIGHT_COLOUR: Colour = Colour::hex(0xa89cff);
const HEARTS_BELOW_SIGN: f32 = 80.0;
const HEART_SPACING: f32 = 38.0;
const HEART_BREAK_SECONDS: f32 = 0.6;
const DOUBLE_AT: Vec2 = vec2(118.0, 164.0);
const BANNER_AT: Vec2 = vec2(640.0, 98.0);
const LINE_AT: Vec2 = vec2(640.0, 148.0);
const LINE_SIZE: f32 = 24.0;
const COUNT_AT: Vec2 = vec2(640.0, 66.0);
/// The title at dusk fades by this much for an owl in this area, and less for one up to this far outside it.
const OWL_FADE: f32 = 0.6;
const BANNER_AREA: Rect = Rect::new(420.0, 70.0, 440.0, 60.0);
const OWL_FADE_DISTANCE: f32 = 70.0;
const DUSK_SECONDS: f32 = 4.0;
const FED_SECONDS: f32 = 1.9;

pub fn draw(canvas: &mut Canvas, rules: &Dark, since_life_lost: f32, ctx: DrawContext) {
    draw_clock(canvas, rules, if rules.hunt.phase == Phase::Playing { ctx.subtick } else { 1.0 });
    for life in 0..LIVES {
        let at = NIGHT_SIGN + vec2(HEART_SPACING * (life as f32 - 1.0), HEARTS_BELOW_SIGN);
        canvas.sprite(art::common::HEART, at).wide(34.0).tinted(Colour::hex(0x484878));
        let broken = if life < rules.lives { 0.0 } else { ease::out(since_life_lost / HEART_BREAK_SECONDS) };
        if life <= rules.lives {
            canvas.sprite(art::common::HEART, at).wide(34.0 + 50.0 * broken).faded(1.0 - broken);
        }
    }
    if rules.is_chased() {
        canvas.label("Chased: double points", DOUBLE_AT, 19.0).coloured(Colour::ORANGE).outlined();
    }
}

/// A bar that the sun eats from the right.
fn draw_clock(canvas: &mut Canvas, rules: &Dark, subtick: f32) {
    let seconds = rules.dawn.whole_seconds_left();
    let is_late = seconds <= LAST_SECONDS;
    let colour = if is_late { Colour::ORANGE } else { NIGHT_COLOUR };
    let edge = CLOCK.max.x - CLOCK.size().x * rules.dawn.progress_at(subtick);
    canvas.nine_slice(art::common::PILL, CLOCK.grown(Vec2::splat(3.0)), Colour::hex(0x3c3260));
    canvas.nine_slice(art::common::PILL, Rect { max: CLOCK.max.with_x(edge), ..CLOCK }, colour);
    let beat = if is_late { ease::wobble(seconds as f32 - rules.dawn.seconds_left_at(subtick)) } else { 0.0 };
    canvas.sprite(art::moonwing::SUN, CLOCK.centre().with_x(edge)).wide(36.0 + 10.0 * beat);
    canvas
        .label(seconds, CLOCK.centre().with_x(CLOCK.min.x - 24.0), 28.0)
        .right()
        .coloured(colour)
        .outlined();
}

pub fn draw_banners(
    canvas: &mut Canvas,
    rules: &Dark,
    night_age: f32,
    since_fed: f32,
    bonus: u32,
    subtick: f32,
) {
    if rules.moths_left == 0 {
        widgets::banner(canvas, "Fed!", BANNER_AT, since_fed, FED_SECONDS);
        draw_line(canvas, format_args!("Bonus +{bonus}"), since_fed, FED_SECONDS);
    } else {
        draw_dusk(canvas, rules, night_age, subtick);
    }
}

fn draw_dusk(canvas: &mut Canvas, rules: &Dark, age: f32, subtick: f32) {
    let night = rules.hunt.night as usize;
    let (title, opacity) =
        (format_args!("Night {night} of {}", NIGHTS.len()), 1.0 - OWL_FADE * owl_cover(rules, subtick));
    widgets::banner(&mut canvas.faded(opacity), title, BANNER_AT, age, DUSK_SECONDS);
    if night > 1 {
        return draw_line(canvas, LINES[night - 2], age, DUSK_SECONDS);
    }
    let quota = rules.hunt.for_all_bats(rules.tonight().quota);
    draw_line(canvas, format_args!("Catch {quota} moths before dawn"), age, DUSK_SECONDS);
    if rules.hunt.phase == Phase::Playing && age > DUSK_SECONDS {
        let canvas = &mut canvas.faded(ease::smooth((age - DUSK_SECONDS) / widgets::DIALOG_ENTRY));
        let count = format_args!("{} more to catch before dawn", rules.moths_left);
        canvas.label(count, COUNT_AT, LINE_SIZE).outlined();
    }
}

fn draw_line(canvas: &mut Canvas, line: impl Display, age: f32, duration: f32) {
    let opacity = ease::smooth(age.min(duration - age) / widgets::DIALOG_ENTRY);
    canvas.faded(opacity).label(line, LINE_AT, LINE_SIZE).outlined();
}

/// How far the nearest owl is behind the banner, from 0 to 1.
fn owl_cover(rules: &Dark, subtick: f32) -> f32 {
    let owls = rules.hunt.owls.iter().map(|owl| owl.flier.position.at(subtick));
    let distance = owls.map(|at| at.distance(BANNER_AREA.clamp(at))).fold(OWL_FADE_DISTANCE, f32::min);
    ease::smooth(1.0 - distance / OWL_FADE_DISTANCE)
}
