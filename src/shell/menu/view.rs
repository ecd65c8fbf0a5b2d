//! How the menu looks.

use glam::vec2;

use super::Menu;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, SCREEN};
use crate::play::Rect;
use crate::stage::Scene;

const PROMPTS: &[Prompt] =
    &[Prompt(&["←", "→"], "choose"), Prompt(&["Enter"], "play"), Prompt(&["Esc"], "quit")];
const QUIT_PROMPT: &[Prompt] = &[Prompt(&["Esc"], "again to quit")];

pub fn draw(menu: &Menu, canvas: &mut Canvas, blend: f32) {
    canvas.paint(SCREEN, Colour::INK);
    for (index, cabinet) in menu.cabinets.iter().enumerate() {
        let centre = vec2(160.0 + 240.0 * index as f32, 360.0 - 20.0 * cabinet.raised.at(blend));
        cabinet.preview.draw(&mut canvas.viewport(SCREEN, Rect::around(centre, vec2(208.0, 117.0))), blend);
        let game = cabinet.preview.game();
        canvas.label(game.title, centre - vec2(0.0, 90.0), 26.0).coloured(game.colour);
    }
    canvas.label(menu.cabinets[menu.chosen].preview.game().blurb, vec2(640.0, 630.0), 24.0);
    widgets::hint(canvas, if menu.quitting.is_running() { QUIT_PROMPT } else { PROMPTS }, vec2(640.0, 688.0));
}
