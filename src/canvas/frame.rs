//! Everything that one frame shows. It is reused from frame to frame, so drawing allocates nothing.

use glam::{Vec2, Vec3};

use super::{Canvas, Instance, Label, Legend, RegionSet, SCREEN, font};
use crate::base::Rect;
use crate::input::Key;

/// An instance names its viewport in four bits.
pub const MAX_VIEWPORTS: usize = 16;
pub const MAX_LIGHTS: usize = 48;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub clip: Rect,
    /// What falls on a lit sprite away from every light.
    pub ambient: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub centre: Vec2,
    pub radius: f32,
    pub colour: Vec3,
    pub viewport: u8,
}

/// All places are in canvas units.
#[derive(Debug, Default)]
pub struct Frame {
    /// Back to front.
    pub sprites: Vec<Instance>,
    /// Those that its sprites show.
    pub regions: RegionSet,
    pub viewports: Vec<Viewport>,
    pub lights: Vec<Light>,
    pub labels: Vec<Label>,
    /// The labels' words, end to end.
    pub text: String,
    /// The time for the ghost effects, in seconds; `None` if no sprite has one.
    pub effect_time: Option<f32>,
    /// Places where a click presses a key.
    pub(super) buttons: Vec<(Rect, Key)>,
    /// It lasts from frame to frame.
    pub legend: Legend,
    /// Where the mouse is. This lasts too.
    pub pointer: Option<Vec2>,
    /// Whether to ask the GPU how long it takes. This lasts too.
    pub is_timed: bool,
    pub(super) font: font::Metrics,
}

impl Frame {
    /// Empties the frame, and gives a canvas over all of it.
    pub fn begin(&mut self) -> Canvas<'_> {
        self.sprites.clear();
        self.regions = RegionSet::default();
        self.viewports.clear();
        self.viewports.push(Viewport { clip: SCREEN, ambient: Vec3::ONE });
        self.lights.clear();
        self.labels.clear();
        self.text.clear();
        self.buttons.clear();
        self.effect_time = None;
        Canvas::new(self)
    }

    /// The key that a click presses, where the mouse is now.
    pub fn clicked_key(&self) -> Key {
        let is_under = |rect: &Rect| self.pointer.is_some_and(|pointer| rect.contains(pointer));
        self.buttons.iter().rfind(|(rect, _)| is_under(rect)).map_or(Key::Click, |&(_, key)| key)
    }
}
