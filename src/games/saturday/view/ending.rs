//! The end scene: the student shows off the heap beside a card with the score.

use glam::{Vec2, vec2};

use super::{COLOURS, PICTURES, glow};
use crate::canvas::art::{common, saturday as art};
use crate::canvas::{Canvas, Colour, SCREEN, ease, widgets};
use crate::play::Rect;

/// Midnight strikes for this long before the scene changes, and the change takes this long.
const DELAY_SECONDS: f32 = 0.35;
const ENTRY_SECONDS: f32 = 0.6;
/// The card waits for the student to get out of its way.
const CARD_LAG_SECONDS: f32 = 0.3;
/// Where the student's tray comes to, and how much larger.
const POSE_X: f32 = 380.0;
const POSE_ZOOM: f32 = 1.3;
const DIMMING: f32 = 0.45;
const CARD: Rect = Rect::new(684.0, 236.0, 470.0, 410.0);
const CONFETTI: u32 = 70;
const BROWN: Colour = Colour::hex(0x66392f);

fn entry(age: f32) -> f32 {
    (age - DELAY_SECONDS) / ENTRY_SECONDS
}

/// Dims the hall, and gives a canvas that carries the student to the pose. At an `age` of 0 it changes nothing.
pub fn spotlight<'c>(canvas: &'c mut Canvas, tray: Vec2, age: f32) -> Canvas<'c> {
    let posed = ease::smooth(entry(age));
    let x = tray.x + (POSE_X - tray.x) * posed;
    canvas.paint(SCREEN, Colour::INK.faded(DIMMING * posed));
    glow(canvas, vec2(x, 440.0), 760.0, 0.55 * posed);
    let size = SCREEN.size() * (1.0 + (POSE_ZOOM - 1.0) * posed);
    let corner = vec2(x - tray.x * size.x / SCREEN.max.x, SCREEN.max.y - size.y);
    canvas.mapped(SCREEN, Rect { min: corner, max: corner + size })
}

pub fn draw(canvas: &mut Canvas, score: u32, helpings: usize, age: f32) {
    draw_confetti(canvas, age);
    let entry = entry(age - CARD_LAG_SECONDS);
    let mut canvas = canvas.faded(ease::out(entry));
    let canvas = &mut canvas.moved(vec2(0.0, 120.0 * (1.0 - ease::pop(entry))));
    let line = |depth: f32| vec2(CARD.centre().x, CARD.min.y + depth);

    for (index, picture) in PICTURES.into_iter().enumerate() {
        let beat = ease::wave(age - 0.12 * index as f32);
        let at = line(-30.0 - 9.0 * beat.abs()) + vec2(86.0 * (index as f32 - 2.0), 0.0);
        canvas.sprite(picture, at).turned(0.1 * beat);
    }
    canvas.panel(art::CARD, CARD, Colour::WHITE);
    canvas.label("It's midnight, and your meal swipes were", line(46.0), 21.0).coloured(BROWN);
    canvas.label("well spent!", line(98.0), 62.0).coloured(Colour::RED);

    let board = Rect::around(line(218.0), vec2(300.0, 142.0));
    canvas.panel(art::SIGN, board, Colour::WHITE);
    canvas.label("SCORE", line(177.0), 18.0);
    canvas.label(score, line(232.0), 84.0).coloured(Colour::GOLD);
    for side in [-1.0, 1.0] {
        let (at, twinkle) = (board.centre() + vec2(188.0 * side, 0.0), ease::wave(0.6 * age) * side);
        canvas.sprite(common::SPARKLE, at).wide(44.0 + 8.0 * twinkle).tinted(Colour::ORANGE);
    }
    let unit = if helpings == 1 { "helping" } else { "helpings" };
    canvas.label(format_args!("{helpings} {unit} on one tray"), line(313.0), 21.0).coloured(BROWN);
    widgets::hint(&mut canvas.zoomed(line(362.0), 1.15), widgets::AFTER_A_GAME, line(362.0));
}

fn draw_confetti(canvas: &mut Canvas, age: f32) {
    const MARGIN: f32 = 20.0;
    let drop = SCREEN.max.y + 2.0 * MARGIN;
    for piece in 0..CONFETTI {
        let [x, lateness, pace] = [4, 5, 6].map(|salt| ease::scatter(piece, salt));
        let fallen = (130.0 + 110.0 * pace) * age - lateness * drop;
        let flutter = (0.5 + pace) * age + lateness;
        let at = vec2(x * SCREEN.max.x + 18.0 * ease::wave(flutter / 2.0), fallen.max(0.0) % drop - MARGIN);
        canvas
            .sprite(common::SOLID, at)
            .sized(vec2(13.0, 5.5 + 3.5 * ease::wave(flutter)))
            .turned(3.0 * flutter)
            .tinted(COLOURS[piece as usize % COLOURS.len()]);
    }
}
