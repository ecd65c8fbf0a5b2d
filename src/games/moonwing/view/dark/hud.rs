//! What Dark adds to the signs: the clock, the lives, and the words that open and close a night.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease, widgets};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::moonwing::dark::{Dark, LAST_SECONDS, LIVES, NIGHTS};
use crate::games::moonwing::view::signs::NIGHT_SIGN;

/// What is said at each dusk.
const LINES: [&str; NIGHTS.len()] = [
    "Catch your fill of moths before dawn",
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

pub fn draw_banners(canvas: &mut Canvas, rules: &Dark, night_age: f32, since_fed: f32, bonus: u32) {
    let night = rules.hunt.night;
    let opacity = |age: f32, duration: f32| ease::smooth(age.min(duration - age) / widgets::DIALOG_ENTRY);
    if rules.moths_left == 0 {
        widgets::banner(canvas, "Fed!", BANNER_AT, since_fed, FED_SECONDS);
        let canvas = &mut canvas.faded(opacity(since_fed, FED_SECONDS));
        canvas.label(format_args!("Bonus +{bonus}"), LINE_AT, LINE_SIZE).outlined();
    } else {
        let title = format_args!("Night {night} of {}", NIGHTS.len());
        widgets::banner(canvas, title, BANNER_AT, night_age, DUSK_SECONDS);
        let canvas = &mut canvas.faded(opacity(night_age, DUSK_SECONDS));
        canvas.label(LINES[night as usize - 1], LINE_AT, LINE_SIZE).outlined();
    }
}
