//! The layout, colours, rows and bars that several parts of the view share.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{AtlasRegion, Canvas, Colour, art, ease, font};

/// Where the room is on the screen. The HUD fills the rest.
pub const PLAYFIELD: Rect = Rect::new(304.0, 0.0, 672.0, 720.0);
pub const DANGER: Colour = Colour::hex(0xff5a55);
pub const MUTED: Colour = Colour::hex(0xc0acd8);
pub const DARK: Colour = Colour::hex(0x1d1428);
pub const CONTENT_WIDTH: f32 = 216.0;
pub const ROW_SPACING: f32 = 50.0;
const ROW_NAME_SIZE: f32 = 15.0;
/// The least gap between a row's name and its count.
const ROW_GAP: f32 = 8.0;
/// How long an item wobbles or flashes after its value has changed.
pub const WOBBLE_SECONDS: f32 = 0.5;

/// A bar on a dark background. Each layer fills its fraction of the bar.
pub fn draw_bar(canvas: &mut Canvas, bounds: Rect, layers: &[(f32, Colour)]) {
    canvas.nine_slice(art::umbra::BAR, bounds, DARK);
    let inside = bounds.grown(Vec2::splat(-2.0));
    for &(fraction, colour) in layers {
        let right = inside.min.x + inside.size().x * fraction;
        canvas.nine_slice(art::umbra::BAR, Rect { max: inside.max.with_x(right), ..inside }, colour);
    }
}

pub fn wobble(age: f32) -> f32 {
    ease::wobble(age / WOBBLE_SECONDS)
}

pub fn draw_row(canvas: &mut Canvas, centre: Vec2, icon: AtlasRegion, (name, value): (&str, u32)) {
    let row = Rect::around(centre, vec2(CONTENT_WIDTH, ROW_SPACING - 6.0));
    canvas.nine_slice(art::umbra::SLOT, row, Colour::WHITE);
    canvas.sprite(icon, vec2(row.min.x + 24.0, centre.y - 1.0));
    let (left, right) = (row.min.x + 47.0, row.max.x - 12.0);
    canvas.label(name, vec2(left, centre.y - 1.0), ROW_NAME_SIZE).left().coloured(MUTED);
    // A long count shrinks into the space that its name leaves.
    let space = right - left - font::text_width(name, ROW_NAME_SIZE) - ROW_GAP;
    canvas.label(value, vec2(right, centre.y - 1.0), 24.0).right().max_width(space);
}
