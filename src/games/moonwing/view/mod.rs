//! How Moonwing looks and sounds.

mod bat;
mod classic;
mod dark;
mod echo;
mod hunt;
mod meadow;
mod moths;
mod owls;
mod signs;
mod sky;

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

pub use self::classic::MoonwingView;
pub use self::dark::DarkView;
use crate::canvas::{Canvas, Colour, art};

/// Added to a heading to rotate a sprite: the art points up, and a heading of 0 points right.
const ART_ROTATION: f32 = FRAC_PI_2;

/// A dim glow. A late night has dozens, so its art is tighter than the common one.
fn halo(canvas: &mut Canvas, centre: Vec2, width: f32, colour: Colour) {
    canvas.sprite(art::moonwing::HALO, centre).wide(width).tinted(colour).additive();
}
