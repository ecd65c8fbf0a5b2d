//! Everything that one frame shows. It is reused from frame to frame, so drawing allocates nothing.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::{Canvas, Crowd, EffectJob, Inspection, Instance, Label, RegionSet, SCREEN};
use crate::base::Rect;

/// An instance names its viewport in four bits.
pub const MAX_VIEWPORTS: usize = 16;
pub const MAX_LIGHTS: usize = 48;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub clip: Rect,
    /// The light that falls on a lit sprite away from every light.
    pub ambient: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub centre: Vec2,
    pub radius: f32,
    pub colour: Vec3,
    pub viewport: u8,
}

/// Sprites that seldom change, which the renderer may paint once and keep.
#[derive(Clone, Debug, Default)]
pub struct Still {
    /// Their indices.
    pub sprites: Range<usize>,
    /// How far they are all moved on this frame, in canvas units. That needs no new painting.
    pub offset: Vec2,
}

/// What a scene draws and the renderer reads. Positions are in canvas units.
#[derive(Debug, Default)]
pub struct Frame {
    /// The sprites, back to front.
    pub sprites: Vec<Instance>,
    pub crowd: Option<Crowd>,
    pub still: Still,
    /// The atlas regions that the sprites show, which the renderer must have uploaded.
    pub regions: RegionSet,
    pub viewports: Vec<Viewport>,
    pub lights: Vec<Light>,
    pub labels: Vec<Label>,
    /// The labels' words, end to end.
    pub text: String,
    /// The sprites that have effects, back to front.
    pub sprite_effects: Vec<EffectJob>,
    pub screen_effect: Option<EffectJob>,
    pub inspection: Option<Inspection>,
}

impl Frame {
    /// Empties the frame, and gives a canvas over all of it.
    pub fn begin(&mut self) -> Canvas<'_> {
        self.sprites.clear();
        self.crowd = None;
        self.still = Still::default();
        self.regions = RegionSet::default();
        self.viewports.clear();
        self.viewports.push(Viewport { clip: SCREEN, ambient: Vec3::ONE });
        self.lights.clear();
        self.labels.clear();
        self.text.clear();
        self.sprite_effects.clear();
        self.screen_effect = None;
        self.inspection = None;
        Canvas::new(self)
    }

    /// With each member of the crowd.
    pub fn sprite_count(&self) -> usize {
        self.crowd.as_ref().map_or(self.sprites.len(), |crowd| self.sprites.len() - 1 + crowd.count())
    }
}
