//! What a frame is made of: sprites, viewports, lights and labels. Nothing here names the GPU.

mod brush;
mod colour;
mod crowd;
pub mod ease;
pub mod font;
mod frame;
mod garland;
#[cfg(test)]
mod inspect;
mod instance;
mod juice;
mod label;
mod legend;
mod picture;
mod sprite;
#[cfg(test)]
mod tests;
pub mod widgets;

pub use brush::Canvas;
pub use colour::Colour;
pub use frame::{Frame, MOST_LIGHTS, MOST_VIEWPORTS};
pub use garland::Garland;
pub use instance::{Effect, Haunt, Instance};
pub use juice::{Burst, Juice, LONG_AGO};
pub use label::{Edge, Label};
pub use legend::{Cap, Legend};
pub use picture::{Panel, Picture, PictureSet, cycle};

use crate::play::Rect;

/// Every scene is drawn in these units, whatever the window's size.
pub const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

/// A constant for each file in `assets/art`.
pub mod art {
    use super::{Panel, Picture};

    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}
