//! The end screen: the student shows off the pile beside the till's receipt.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::{FOOD_COLOURS, FOOD_REGIONS, glow, student};
use crate::base::Rect;
use crate::canvas::art::{common, saturday as art};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{AtlasRegion, Canvas, Colour, SCREEN, ease};
use crate::engine::{Ending, Standing, ViewSettings};
use crate::games::saturday::food::Food;
use crate::games::saturday::player::{Player, Tally};

/// The clock strikes for `DELAY_SECONDS`, and then the student takes `ENTRY_SECONDS` to move into the pose.
const DELAY_SECONDS: f32 = 0.35;
const ENTRY_SECONDS: f32 = 0.6;
/// The till waits for the student to get out of its way, and then prints for this long.
const TILL_LAG_SECONDS: f32 = 0.25;
const PRINTING_SECONDS: f32 = 0.8;
/// Where the middle of the tray's top ends up, and at what scale.
const POSE: Vec2 = vec2(380.0, 516.0);
const POSE_SCALE: f32 = 1.2;
const DIMMING: f32 = 0.45;
const RECEIPT: Rect = Rect::new(700.0, 0.0, 400.0, 616.0);
/// Beside the student, so as not to hide the face.
const REPLAY_PROMPTS_X: f32 = 170.0;
const MARGIN: f32 = 30.0;
const LEFT: f32 = RECEIPT.min.x + MARGIN;
const RIGHT: f32 = RECEIPT.max.x - MARGIN;
const FIRST_ROW_Y: f32 = 206.0;
const ROW_HEIGHT: f32 = 46.0;
const CONFETTI_COUNT: u32 = 70;
pub const PAPER: Colour = Colour::hex(0xfffaf0);
const PRINT: Colour = Colour::hex(0x43304f);
pub const FAINT_PRINT: Colour = Colour::hex(0x7d6c88);

/// Dims the hall, and returns the student's canvas, whose origin is the middle of the tray's top. As `age`
/// grows from 0, the canvas moves from `tray` and `scale` to the pose.
pub fn spotlight<'c>(canvas: &'c mut Canvas, tray: Vec2, scale: f32, age: f32) -> Canvas<'c> {
    let posed = ease::smooth((age - DELAY_SECONDS) / ENTRY_SECONDS);
    let (tray, scale) = (tray.lerp(POSE, posed), scale + (POSE_SCALE - scale) * posed);
    canvas.fill_rect(SCREEN, Colour::INK.faded(DIMMING * posed));
    glow(canvas, vec2(tray.x, 440.0), 760.0, 0.55 * posed);
    student::canvas_at(canvas, tray, scale)
}

pub fn draw(canvas: &mut Canvas, player: &Player, settings: &ViewSettings, age: f32) {
    if player.score > 0 {
        draw_confetti(canvas, age);
    }
    let canvas = &mut print(canvas, widgets::AFTER_A_GAME, settings, age);
    draw_head(canvas, "DINING HALL · SATURDAY · 00:00", "Your meal swipes were", "well spent!");
    for (row, food) in Food::ALL.into_iter().rev().enumerate() {
        let Tally { count, points } = player.caught[food as usize];
        draw_item(
            canvas,
            row,
            FOOD_REGIONS[food as usize],
            format_args!("{count} × {}", food.name()),
            points,
        );
    }
    draw_total(canvas, player.score);
    draw_standing(canvas, player.score, settings.standing);
}

/// Feeds a blank receipt out of the till, with `prompts` under it, and returns the canvas to print on.
pub fn print<'c>(
    canvas: &'c mut Canvas,
    prompts: &[Prompt],
    settings: &ViewSettings,
    age: f32,
) -> Canvas<'c> {
    let printed = ease::smooth((age - DELAY_SECONDS - TILL_LAG_SECONDS) / PRINTING_SECONDS);
    let prompt = vec2(RECEIPT.centre().x, RECEIPT.max.y + 58.0);
    let late = &mut canvas.faded(4.0 * printed - 3.0);
    widgets::hint(late, prompts, prompt);
    Ending::offer_replay(late, settings, prompt.with_x(REPLAY_PROMPTS_X));

    let mut paper = canvas.moved(vec2(0.0, (printed - 1.0) * (RECEIPT.max.y + 20.0)));
    let foot = Rect::new(RECEIPT.min.x, RECEIPT.max.y, RECEIPT.size().x, art::TORN_EDGE.size.y);
    paper.fill_rect(
        Rect { min: RECEIPT.min + vec2(8.0, 0.0), max: RECEIPT.max + 8.0 },
        Colour::INK.faded(0.4),
    );
    paper.fill_rect(RECEIPT, PAPER);
    paper.fill(art::TORN_EDGE, foot).tinted(PAPER);
    for y in [FIRST_ROW_Y - 0.8 * ROW_HEIGHT, FIRST_ROW_Y + 4.8 * ROW_HEIGHT] {
        for dash in 0..23 {
            paper.fill_rect(Rect::new(LEFT + 15.0 * dash as f32, y, 9.0, 2.0), FAINT_PRINT);
        }
    }
    paper
}

pub fn draw_head(canvas: &mut Canvas, small_print: impl Display, lead: &str, verdict: &str) {
    let (middle, width) = (|y: f32| vec2(RECEIPT.centre().x, y), RIGHT - LEFT);
    canvas.label(small_print, middle(38.0), 16.0).coloured(FAINT_PRINT);
    canvas.label(lead, middle(80.0), 23.0).max_width(width).coloured(PRINT);
    canvas.label(verdict, middle(124.0), 52.0).max_width(width).coloured(Colour::RED);
}

/// There are five rows.
pub fn draw_item(
    canvas: &mut Canvas,
    row: usize,
    icon: AtlasRegion,
    name: impl Display,
    value: impl Display,
) {
    let y = FIRST_ROW_Y + ROW_HEIGHT * row as f32;
    canvas.sprite(icon, vec2(LEFT + 20.0, y)).wide(40.0);
    canvas.label(name, vec2(LEFT + 54.0, y), 22.0).left().coloured(PRINT);
    canvas.label(value, vec2(RIGHT, y), 22.0).right().coloured(PRINT);
}

/// With a bar code at the foot.
pub fn draw_total(canvas: &mut Canvas, score: u32) {
    canvas.label("TOTAL", vec2(LEFT, 472.0), 30.0).left().coloured(PRINT);
    canvas.label(score, vec2(RIGHT, 472.0), 48.0).right().max_width(220.0).coloured(PRINT);
    for bar in 0..44 {
        let width = 1.5 + 3.5 * ease::scatter(bar, score);
        canvas.fill_rect(Rect::new(LEFT + 16.0 + 7.0 * bar as f32, 570.0, width, 30.0), PRINT);
    }
}

/// There are two rows, under the total.
pub fn draw_note(canvas: &mut Canvas, row: usize, name: &str, value: impl Display, colour: Colour) {
    let y = 514.0 + 30.0 * row as f32;
    canvas.label(name, vec2(LEFT, y), 21.0).left().coloured(colour);
    canvas.label(value, vec2(RIGHT, y), [24.0, 21.0][row]).right().coloured(colour);
}

pub fn draw_standing(canvas: &mut Canvas, score: u32, standing: Option<Standing>) {
    let rank = standing.and_then(|standing| standing.rank);
    let (caption, colour) =
        if rank == Some(1) { ("New best!", Colour::RED) } else { ("Best so far", FAINT_PRINT) };
    draw_note(canvas, 0, caption, standing.and_then(|standing| standing.best).unwrap_or(score), colour);
    let Some(Standing { among, .. }) = standing else { return };
    let among = among.unwrap_or("This run");
    match rank {
        Some(rank) => draw_note(canvas, 1, among, format_args!("Rank {rank}"), FAINT_PRINT),
        None => draw_note(canvas, 1, among, "Not ranked", FAINT_PRINT),
    }
}

pub fn draw_confetti(canvas: &mut Canvas, age: f32) {
    const OFFSCREEN: f32 = 20.0;
    let fall_height = SCREEN.max.y + 2.0 * OFFSCREEN;
    for piece in 0..CONFETTI_COUNT {
        let [x, delay, speed] = [4, 5, 6].map(|salt| ease::scatter(piece, salt));
        let fallen = (130.0 + 110.0 * speed) * age - delay * fall_height;
        let flutter = (0.5 + speed) * age + delay;
        let at = vec2(
            x * SCREEN.max.x + 18.0 * ease::wave(flutter / 2.0),
            fallen.max(0.0) % fall_height - OFFSCREEN,
        );
        canvas
            .sprite(common::SOLID, at)
            .sized(vec2(13.0, 5.5 + 3.5 * ease::wave(flutter)))
            .rotated(3.0 * flutter)
            .tinted(FOOD_COLOURS[piece as usize % FOOD_COLOURS.len()]);
    }
}
