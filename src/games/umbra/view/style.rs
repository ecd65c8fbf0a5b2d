//! The layout, colours and hit-point bar that several parts of the view share.

use glam::Vec2;

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art};

/// Where the room is on the screen. The HUD fills the rest.
pub const PLAYFIELD: Rect = Rect::new(304.0, 0.0, 672.0, 720.0);
pub const DANGER: Colour = Colour::hex(0xff5a55);
pub const MUTED: Colour = Colour::hex(0xc0acd8);
pub const DARK: Colour = Colour::hex(0x1d1428);

/// A bar on a dark background. Each layer fills its fraction of the bar.
pub fn draw_bar(canvas: &mut Canvas, bounds: Rect, layers: &[(f32, Colour)]) {
    canvas.nine_slice(art::umbra::BAR, bounds, DARK);
    let inside = bounds.grown(Vec2::splat(-2.0));
    for &(fraction, colour) in layers {
        let right = inside.min.x + inside.size().x * fraction;
        canvas.nine_slice(art::umbra::BAR, Rect { max: inside.max.with_x(right), ..inside }, colour);
    }
}
