//! What a frame is made of: sprites, viewports, lights and labels. Nothing here names the GPU.

mod colour;
mod crowd;
mod draw;
pub mod ease;
mod effect;
pub mod font;
mod frame;
mod garland;
#[cfg(test)]
mod inspect;
mod instance;
mod juice;
mod label;
mod region;
pub mod seats;
mod sprite;
#[cfg(test)]
mod tests;
mod ui;
pub mod widgets;

use crate::base::Rect;
pub use colour::Colour;
pub use crowd::{Crowd, MAX_KINDS, Members};
pub use draw::Canvas;
pub use effect::{EffectInput, EffectJob, EffectSlot, Example, Inspection};
pub use frame::{Frame, MAX_LIGHTS, MAX_VIEWPORTS};
pub use garland::Garland;
pub use instance::{Instance, Look};
pub use juice::{Burst, Juice, LONG_AGO};
pub use label::{Edge, Label};
pub use region::{AtlasRegion, NineSlice, RegionSet, cycle};
pub use ui::{Control, PromptKey, Ui};

/// Every scene is drawn in these units, whatever the window's size.
pub const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

/// A constant for each file in `assets/art`.
pub mod art {
    use super::{AtlasRegion, NineSlice};

    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}
