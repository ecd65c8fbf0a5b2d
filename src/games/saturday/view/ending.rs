//! The end screen: the student shows off the pile beside the till's receipt.

use glam::{Vec2, vec2};

use super::{FOOD_COLOURS, FOOD_REGIONS, glow};
use crate::base::Rect;
use crate::canvas::art::{common, saturday as art};
use crate::canvas::{Canvas, Colour, SCREEN, ease, widgets};
use crate::engine::Standing;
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
const MARGIN: f32 = 30.0;
const ROW_HEIGHT: f32 = 46.0;
const CONFETTI_COUNT: u32 = 70;
const PAPER: Colour = Colour::hex(0xfffaf0);
const PRINT: Colour = Colour::hex(0x43304f);
const FAINT_PRINT: Colour = Colour::hex(0x7d6c88);

/// Dims the hall, and returns the student's canvas, whose origin is the middle of the tray's top. As `age`
/// grows from 0, the canvas moves from `tray` and `scale` to the pose.
pub fn spotlight<'c>(canvas: &'c mut Canvas, tray: Vec2, scale: f32, age: f32) -> Canvas<'c> {
    let posed = ease::smooth((age - DELAY_SECONDS) / ENTRY_SECONDS);
    let (tray, scale) = (tray.lerp(POSE, posed), scale + (POSE_SCALE - scale) * posed);
    canvas.fill_rect(SCREEN, Colour::INK.faded(DIMMING * posed));
    glow(canvas, vec2(tray.x, 440.0), 760.0, 0.55 * posed);
    canvas.mapped(Rect::around(Vec2::ZERO, Vec2::ONE), Rect::around(tray, Vec2::splat(scale)))
}

pub fn draw(canvas: &mut Canvas, player: &Player, standing: Option<Standing>, age: f32) {
    if player.score > 0 {
        draw_confetti(canvas, age);
    }
    let printed = ease::smooth((age - DELAY_SECONDS - TILL_LAG_SECONDS) / PRINTING_SECONDS);
    let prompt = vec2(RECEIPT.centre().x, RECEIPT.max.y + 58.0);
    widgets::hint(&mut canvas.faded(4.0 * printed - 3.0), widgets::AFTER_A_GAME, prompt);

    let canvas = &mut canvas.moved(vec2(0.0, (printed - 1.0) * (RECEIPT.max.y + 20.0)));
    let foot = Rect::new(RECEIPT.min.x, RECEIPT.max.y, RECEIPT.size().x, art::TORN_EDGE.size.y);
    canvas.fill_rect(
        Rect { min: RECEIPT.min + vec2(8.0, 0.0), max: RECEIPT.max + 8.0 },
        Colour::INK.faded(0.4),
    );
    canvas.fill_rect(RECEIPT, PAPER);
    canvas.fill(art::TORN_EDGE, foot).tinted(PAPER);
    let middle = |y: f32| vec2(RECEIPT.centre().x, y);
    canvas.label("DINING HALL · SATURDAY · 00:00", middle(38.0), 16.0).coloured(FAINT_PRINT);
    canvas.label("Your meal swipes were", middle(80.0), 23.0).coloured(PRINT);
    canvas.label("well spent!", middle(124.0), 52.0).coloured(Colour::RED);
    draw_items(canvas, player, 206.0);

    let (left, right) = (RECEIPT.min.x + MARGIN, RECEIPT.max.x - MARGIN);
    canvas.label("TOTAL", vec2(left, 472.0), 30.0).left().coloured(PRINT);
    canvas.label(player.score, vec2(right, 472.0), 48.0).right().max_width(220.0).coloured(PRINT);
    let rank = standing.and_then(|standing| standing.rank);
    let (caption, colour) =
        if rank == Some(1) { ("New best!", Colour::RED) } else { ("Best so far", FAINT_PRINT) };
    let best = standing.and_then(|standing| standing.best).unwrap_or(player.score);
    canvas.label(caption, vec2(left, 514.0), 21.0).left().coloured(colour);
    canvas.label(best, vec2(right, 514.0), 24.0).right().coloured(colour);
    if let Some(Standing { among, .. }) = standing {
        canvas.label(among.unwrap_or("This run"), vec2(left, 544.0), 21.0).left().coloured(FAINT_PRINT);
        match rank {
            Some(rank) => canvas.label(format_args!("Rank {rank}"), vec2(right, 544.0), 21.0),
            None => canvas.label("Not ranked", vec2(right, 544.0), 21.0),
        }
        .right()
        .coloured(FAINT_PRINT);
    }
    for bar in 0..44 {
        let width = 1.5 + 3.5 * ease::scatter(bar, player.score);
        canvas.fill_rect(Rect::new(left + 16.0 + 7.0 * bar as f32, 570.0, width, 30.0), PRINT);
    }
}

fn draw_items(canvas: &mut Canvas, player: &Player, top: f32) {
    let (left, right) = (RECEIPT.min.x + MARGIN, RECEIPT.max.x - MARGIN);
    for (row, food) in Food::ALL.into_iter().rev().enumerate() {
        let y = top + ROW_HEIGHT * row as f32;
        let Tally { count, points } = player.caught[food as usize];
        canvas.sprite(FOOD_REGIONS[food as usize], vec2(left + 20.0, y)).wide(40.0);
        canvas
            .label(format_args!("{count} × {}", food.name()), vec2(left + 54.0, y), 22.0)
            .left()
            .coloured(PRINT);
        canvas.label(points, vec2(right, y), 22.0).right().coloured(PRINT);
    }
    for y in [top - 0.8 * ROW_HEIGHT, top + 4.8 * ROW_HEIGHT] {
        for dash in 0..23 {
            canvas.fill_rect(Rect::new(left + 15.0 * dash as f32, y, 9.0, 2.0), FAINT_PRINT);
        }
    }
}

fn draw_confetti(canvas: &mut Canvas, age: f32) {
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
