//! A sprite may have an effect: a shader, which a user can replace, paints the picture that the sprite shows.

use glam::{BVec2, Vec2, Vec3, Vec4};

use super::{AtlasRegion, Canvas, Colour};
use crate::base::Rect;

/// An effect's picture is this many times as wide and high as its sprite, which leaves room for glows and trails.
pub const EFFECT_PADDING: f32 = 2.0;

/// A place for an effect, as a game declares it.
#[derive(Debug)]
pub struct EffectSlot {
    /// The stem of the file that a user's effect is read from.
    pub name: &'static str,
    /// A file with this word in its name is a variant of the effect.
    pub keyword: &'static str,
    /// The type of `effect`'s argument.
    pub argument: &'static str,
    /// WGSL that declares that type, and makes one from the [`EffectInput`]: for `Thing`, in `fn thing_argument()`.
    pub wgsl_interface: &'static str,
    /// If the type has gained fields since it was released: how many it had, and values for the rest.
    pub short_constructor: Option<(usize, &'static str)>,
    /// GLSL that names the input's `values`. With `None`, the effect cannot be written in GLSL.
    pub glsl_interface: Option<&'static str>,
    /// What runs unless the user has an effect. With `None`, nothing does.
    pub shipped: Option<Example>,
    /// The share of the picture's side, about its middle, outside which the shipped effect is always clear. That part
    /// is not painted. A user's effect always gets the whole picture.
    pub shipped_reach: f32,
    pub gallery: &'static [Example],
}

impl PartialEq for EffectSlot {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// An effect that comes with the program.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub title: &'static str,
    /// The file's name, whose extension gives its language.
    pub file: &'static str,
    pub text: &'static str,
}

/// What a game tells an effect about one sprite.
#[derive(Clone, Copy, Debug)]
pub struct EffectInput {
    pub slot: &'static EffectSlot,
    /// Tells the sprite from the others of its slot and viewport, from frame to frame.
    pub id: u32,
    pub seconds: f32,
    /// The slot's interface gives these their meaning.
    pub values: [Vec4; 3],
}

/// One picture that an effect is to paint.
#[derive(Clone, Copy, Debug)]
pub struct EffectJob {
    pub input: EffectInput,
    /// How many of the frame's sprites lie beneath the picture. For a sprite, that is also its own index.
    pub depth: usize,
    pub viewport: u8,
    /// Where `uv` runs from 0 to 1, in canvas units.
    pub rect: Rect,
    /// `None` for an effect on a whole scene.
    pub region: Option<AtlasRegion>,
    pub mirror: BVec2,
    pub colour: Vec3,
}

impl EffectJob {
    /// The middle `reach` of the picture, before clipping.
    pub fn extent(&self, reach: f32) -> Rect {
        let padding = if self.region.is_some() { EFFECT_PADDING } else { 1.0 };
        Rect::around(self.rect.centre(), self.rect.size() * padding * reach)
    }
}

/// The shader lab's questions about a frame's effects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inspection {
    /// Whether to paint over the pixels where an effect went wrong.
    pub marks_faults: bool,
    /// The point to read an effect's values at, in canvas units.
    pub probe: Option<Vec2>,
}

impl Canvas<'_> {
    /// Runs an effect on all that has been drawn within `rect` so far, but for text. A frame has one at most.
    pub fn screen_effect(&mut self, input: EffectInput, rect: Rect) {
        self.frame.screen_effect = Some(EffectJob {
            input,
            depth: self.frame.sprites.len(),
            viewport: self.transform.viewport,
            rect: self.transform.rect(rect),
            region: None,
            mirror: BVec2::FALSE,
            colour: Colour::WHITE.rgb(),
        });
    }

    /// Has the frame's effects obey `show`, and report on themselves.
    pub fn inspect_effects(&mut self, inspection: Inspection) {
        self.frame.inspection = Some(inspection);
    }
}
