//! The title screen: an evening market with a stall for each food.

use std::fmt::Display;

use glam::{IVec2, Vec2, ivec2, vec2};

use super::{FOOD_COLOURS, FOOD_REGIONS, glow};
use crate::base::Rect;
use crate::canvas::art::{common, saturday as art};
use crate::canvas::widgets::{self, Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, Garland, SCREEN, ease, seats};
use crate::games::saturday::food::Food;
use crate::games::saturday::rules::Saturday;
use crate::input::Action;

/// The market lifts like a curtain, and is gone before the first food comes into view.
const CURTAIN_SECONDS: f32 = 0.55;
const PRICES: [&str; 5] = ["0 points", "1 point", "2 points", "3 points", "4 points"];
const STREET_TOP: f32 = 510.0;
const TOWN: Rect = Rect::new(0.0, 212.0, 640.0, 300.0);
const MOON: Vec2 = vec2(1064.0, 190.0);
const STAR_COUNT: u32 = 44;
const TITLE: Vec2 = vec2(640.0, 114.0);
const GOAL: Vec2 = vec2(640.0, 246.0);
const MIDDLE_STALL: Vec2 = vec2(640.0, 468.0);
const STALL_SPACING: f32 = 248.0;
const GARLANDS: [Garland; 4] = [
    Garland { from: vec2(-10.0, 40.0), to: vec2(270.0, -24.0), sag: 42.0 },
    Garland { from: vec2(-10.0, 170.0), to: vec2(330.0, -24.0), sag: 48.0 },
    Garland { from: vec2(1290.0, 16.0), to: vec2(1040.0, -24.0), sag: 38.0 },
    Garland { from: vec2(1290.0, 100.0), to: vec2(950.0, -24.0), sag: 48.0 },
];
const PROMPT: Vec2 = vec2(640.0, 652.0);
/// From the prompt to the hints on either side of it.
const HINT_OFFSET: Vec2 = vec2(410.0, 0.0);

/// Draws the `market`, which has been lifting for `age` seconds, and as much of the `hall` as that shows.
pub fn curtain(
    canvas: &mut Canvas,
    age: f32,
    hall: impl FnOnce(&mut Canvas),
    market: impl FnOnce(&mut Canvas),
) {
    let lifted = ease::smooth(age / CURTAIN_SECONDS);
    if lifted > 0.0 {
        hall(&mut canvas.clipped(Rect { min: vec2(0.0, SCREEN.max.y * (1.0 - lifted) - 1.0), ..SCREEN }));
    }
    if lifted < 1.0 {
        let curtain = &mut canvas.moved(vec2(0.0, -SCREEN.max.y * lifted));
        curtain.fade_labels(SCREEN, 1.0);
        market(curtain);
    }
}

/// For Classic and Feast.
pub fn draw(canvas: &mut Canvas, rules: &Saturday, seconds: f32) {
    let (goal, reason) = match rules.feast {
        Some(_) => (
            "Follow the salad and yoghurt to multiply your score!",
            "One slice of pizza, and the multiplier is gone.",
        ),
        None if rules.players.len() > 1 => {
            ("Catch more than your rival!", "You have 30 seconds, and trays can push each other.")
        }
        None => ("Stack up as much food as you can!", "Your spare meal swipes expire at midnight."),
    };
    draw_street(canvas, [goal, reason], PRICES, seconds);
    if rules.players.len() > 1 {
        draw_hints_for_two(canvas, super::CONTROLS_FOR_TWO);
    } else {
        let warning = format_args!("Time is short: {} seconds!", rules.clock.whole_seconds_left());
        draw_hints(canvas, &[super::SLOW], warning, seconds);
    }
}

/// `tags` says what each food is worth, in the order of [`Food::ALL`].
pub fn draw_street(canvas: &mut Canvas, [goal, reason]: [&str; 2], tags: [&str; 5], seconds: f32) {
    draw_town(canvas, seconds);
    for garland in GARLANDS {
        let breeze = 3.0 * ease::wave(0.2 * seconds + garland.from.y / 100.0);
        Garland { sag: garland.sag + breeze, ..garland }.draw(canvas, seconds);
    }
    for (food, tag) in Food::ALL.into_iter().zip(tags) {
        let centre = MIDDLE_STALL + vec2(STALL_SPACING * (food as usize as f32 - 2.0), 0.0);
        draw_stall(&mut canvas.moved(centre), food, tag, seconds);
    }
    canvas.sprite(art::TITLE, TITLE + vec2(0.0, 3.0 * ease::wave(0.4 * seconds)));
    canvas.label(goal, GOAL, 32.0).outlined();
    canvas.label(reason, GOAL + vec2(0.0, 37.0), 21.0).coloured(Colour::hex(0xffc2dc)).outlined();
    draw_prompt(canvas, seconds);
}

fn draw_town(canvas: &mut Canvas, seconds: f32) {
    canvas.fill(art::SKY, Rect::new(0.0, 0.0, SCREEN.max.x, STREET_TOP));
    for star in 0..STAR_COUNT {
        let [x, y, phase] = [1, 2, 3].map(|salt| ease::scatter(star, salt));
        let width = 5.0 + 6.0 * phase + 3.0 * ease::wave(0.4 * seconds + 7.0 * phase);
        canvas.sprite(common::SPARKLE, vec2(x * SCREEN.max.x, y * TOWN.min.y)).wide(width).faded(0.6);
    }
    glow(canvas, MOON, 240.0, 0.3);
    canvas.sprite(art::MOON, MOON);
    for side in [IVec2::ZERO, IVec2::X] {
        canvas.fill(art::TOWN, Rect::tile(TOWN.min, TOWN.size(), side)).flip_x(side.x == 1);
    }
    for column in 0..(SCREEN.max.x / art::COBBLES.size.x) as i32 {
        canvas.fill(art::COBBLES, Rect::tile(vec2(0.0, STREET_TOP), art::COBBLES.size, ivec2(column, 0)));
    }
}

/// The origin of `canvas` is the stall's centre.
fn draw_stall(canvas: &mut Canvas, food: Food, worth: &str, seconds: f32) {
    let kind = food as usize;
    canvas.sprite(common::SHADOW, vec2(0.0, 110.0)).sized(vec2(290.0, 40.0));
    canvas.sprite(art::STALL, Vec2::ZERO);
    glow(canvas, vec2(20.0, -30.0), 230.0, 0.5);

    // The stallholders call out in turn, a second each, and their food jumps.
    let turn = (seconds - kind as f32).rem_euclid(Food::ALL.len() as f32);
    let hop = if turn < 1.0 { ease::wave(turn).abs() } else { 0.0 };
    let breath = 0.02 * ease::wave(0.6 * seconds + kind as f32 / 3.0);
    let stallholder = art::DINER[kind][usize::from(turn < 1.0)];
    canvas.sprite(stallholder, vec2(-46.0, 22.0)).standing().squashed(breath - 0.04 * hop);
    canvas.sprite(FOOD_REGIONS[kind], vec2(40.0, 25.0 - 12.0 * hop)).standing().squashed(-breath);

    let awning = vec2(0.0, -114.0);
    canvas.sprite(art::AWNING, awning).tinted(FOOD_COLOURS[kind]);
    canvas.sprite(art::AWNING_STRIPES, awning);
    let tag = Rect::around(vec2(0.0, 72.0), vec2(150.0, 62.0));
    canvas.nine_slice(art::SIGN, tag, Colour::WHITE);
    canvas.label(worth, tag.centre(), 26.0).max_width(tag.size().x - 30.0).coloured(Colour::GOLD);
}

pub fn draw_hints_for_two(canvas: &mut Canvas, controls: &[Prompt]) {
    for (seat, side) in [-1.0, 1.0].into_iter().enumerate() {
        seats::hint(canvas, seat, controls, PROMPT + side * HINT_OFFSET);
    }
}

/// How to steer, with `more` controls under that, and a `note` by a clock.
pub fn draw_hints(canvas: &mut Canvas, more: &[Prompt], note: impl Display, seconds: f32) {
    if !canvas.shows_prompts() {
        return;
    }
    let (controls, warning) = (PROMPT - HINT_OFFSET, PROMPT + HINT_OFFSET);
    for (centre, height) in [(controls, 92.0), (warning, 58.0)] {
        canvas.nine_slice(common::PILL, Rect::around(centre, vec2(380.0, height)), Colour::INK.faded(0.85));
    }
    let has_arrows = SIDEWAYS.iter().all(|&action| canvas.prompt_key(action) == action.default_key());
    let hint = if has_arrows { "Arrow keys move the tray" } else { "move the tray" };
    let [upper, lower] = [-19.0, 22.0].map(|y| controls + vec2(0.0, y));
    widgets::prompts(&mut canvas.zoomed(upper, 1.2), &[Prompt(SIDEWAYS, hint)], upper);
    widgets::prompts(canvas, more, lower);
    let clock = warning - vec2(155.0, 0.0);
    canvas.sprite(art::CLOCK, clock).wide(44.0);
    canvas.sprite(art::CLOCK_HAND, clock).sized(vec2(8.0, 32.0)).rotated(2.0 * seconds);
    canvas.label(note, warning + vec2(24.0, 0.0), 21.6).max_width(300.0);
}

fn draw_prompt(canvas: &mut Canvas, seconds: f32) {
    if !canvas.shows_prompts() {
        return;
    }
    let pulse = ease::wave(0.9 * seconds);
    let halo = Rect::around(PROMPT, vec2(640.0, 170.0));
    canvas.fill(common::GLOW, halo).tinted(Colour::GOLD).faded(0.6 + 0.2 * pulse).additive();
    let button = Rect::around(PROMPT, vec2(356.0, 76.0)).grown(vec2(4.0, 2.0) * pulse);
    canvas.nine_slice(art::BUTTON, button, Colour::WHITE);
    canvas.button(button, Action::CONFIRM);
    let key = canvas.key_label(Action::CONFIRM);
    canvas
        .label(format_args!("Press {key} to start"), PROMPT - vec2(0.0, 4.0), 32.0)
        .max_width(320.0)
        .coloured(Colour::INK);
}
