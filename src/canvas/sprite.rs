//! A sprite on its way into the frame. Drawing a thing is one line:
//! `canvas.sprite(art::saturday::SALAD, at).wide(50.0).rotated(spin);`

use glam::{BVec2, Vec2, vec2};

use super::draw::Transform;
use super::effect::EFFECT_PADDING;
use super::instance::{FLASH, LIT, Look, STEPS_PER_UNIT, steps};
use super::{AtlasRegion, Colour, EffectInput, EffectJob, Frame, Instance};
use crate::base::Rect;

/// The sprite is packed into an [`Instance`] and joins the frame when this is dropped.
pub struct SpriteBuilder<'f> {
    frame: &'f mut Frame,
    transform: Transform,
    region: AtlasRegion,
    at: Vec2,
    /// The point of the region that lies on `at`, as shares of its size from its centre.
    pivot: Vec2,
    size: Vec2,
    /// The box that it was stretched over, whose edges must meet those of its neighbours exactly.
    edges: Option<Rect>,
    angle: f32,
    mirror: BVec2,
    tint: Colour,
    is_additive: bool,
    flags: u16,
    effect: Option<EffectInput>,
}

impl<'f> SpriteBuilder<'f> {
    pub(super) fn new(frame: &'f mut Frame, transform: Transform, region: AtlasRegion, at: Vec2) -> Self {
        let (pivot, size, mirror, tint) = (Vec2::ZERO, region.size, BVec2::FALSE, Colour::WHITE);
        Self {
            frame,
            transform,
            region,
            at,
            pivot,
            size,
            edges: None,
            angle: 0.0,
            mirror,
            tint,
            is_additive: false,
            flags: 0,
            effect: None,
        }
    }

    pub(super) fn filling(mut self, rect: Rect) -> Self {
        self.size = rect.size();
        self.edges = Some(rect);
        self
    }

    /// Sets the width, and keeps the proportions.
    pub fn wide(self, width: f32) -> Self {
        let factor = width / self.region.size.x;
        let size = self.region.size * factor;
        self.sized(size)
    }

    pub fn sized(mut self, size: Vec2) -> Self {
        self.size = size;
        self.edges = None;
        self
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(Vec2::splat(factor))
    }

    pub fn stretched(self, factors: Vec2) -> Self {
        let size = self.size * factors;
        self.sized(size)
    }

    /// Wider and lower by `amount`, or the reverse if it is negative.
    pub fn squashed(self, amount: f32) -> Self {
        self.stretched(vec2(1.0 + amount, 1.0 - amount))
    }

    /// Places, scales and rotates the sprite about this point: (0, 0) is its top left, and (1, 1) its bottom right.
    pub fn pivoted(mut self, pivot: Vec2) -> Self {
        self.pivot = pivot - 0.5;
        self.edges = None;
        self
    }

    /// Pivots the sprite on the middle of its bottom edge.
    pub fn standing(self) -> Self {
        self.pivoted(vec2(0.5, 1.0))
    }

    /// Clockwise, in radians.
    pub fn rotated(mut self, angle: f32) -> Self {
        self.angle += angle;
        self
    }

    pub fn flip_x(mut self, mirrored: bool) -> Self {
        self.mirror.x = mirrored;
        self
    }

    pub fn flip_y(mut self, flipped: bool) -> Self {
        self.mirror.y = flipped;
        self
    }

    pub fn tinted(mut self, tint: Colour) -> Self {
        self.tint = tint.faded(self.tint.alpha());
        self
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        self.tint = self.tint.faded(opacity);
        self
    }

    /// Additive blending: the sprite adds light to what is behind it.
    pub fn additive(mut self) -> Self {
        self.is_additive = true;
        self
    }

    /// Takes the viewport's ambient light and its lights, at each corner.
    pub fn lit(mut self) -> Self {
        self.flags |= LIT;
        self
    }

    /// Draws the silhouette in plain white, or in its tint.
    pub fn flashing(mut self, flashing: bool) -> Self {
        self.flags |= if flashing { FLASH } else { 0 };
        self
    }

    /// Has an effect paint the sprite, which is then upright. The effect is told the tint, and may ignore it.
    pub fn with_effect(mut self, input: EffectInput) -> Self {
        self.effect = Some(input);
        self
    }

    /// `None` for a sprite that cannot be seen.
    fn pack(&self) -> Option<Instance> {
        debug_assert!(
            self.at.is_finite() && self.size.is_finite() && (self.angle + self.tint.alpha()).is_finite()
        );
        let tint = self.tint.faded(self.transform.opacity);
        let size = self.size * self.transform.scale;
        let mut centre = self.transform.point(self.at);
        if self.pivot != Vec2::ZERO {
            centre -= Vec2::from_angle(self.angle)
                .rotate(Vec2::select(self.mirror, -self.pivot, self.pivot) * size);
        }
        let reach = match self.effect {
            Some(_) => size * EFFECT_PADDING,
            None if self.angle != 0.0 => Vec2::splat(size.length()),
            None => size,
        };
        let clip = self.frame.viewports[usize::from(self.transform.viewport)].clip;
        if !(tint.alpha() > 0.0 && size.min_element() > 0.0 && Rect::around(centre, reach).overlaps(clip)) {
            return None;
        }

        // A tile's edges are rounded, so that it meets its neighbours. A mover's size is, so that it does not shiver.
        let (corner, size) = match self.edges.map(|edges| self.transform.rect(edges)) {
            Some(Rect { min, max }) => {
                let (min, max) = (steps(min), steps(max));
                (min, [0, 1].map(|axis| max[axis].saturating_sub(min[axis])))
            }
            None => {
                let size = (size * STEPS_PER_UNIT).round() / STEPS_PER_UNIT;
                (steps(centre - size / 2.0), steps(size))
            }
        };
        let mut tint = tint.premultiplied();
        // With premultiplied blending, a colour with zero alpha is added to what is behind it.
        tint[3] *= u8::from(!self.is_additive);
        let mut look = Look::upright(size, self.transform.viewport, self.region.index | self.flags, tint);
        look.mirror(self.mirror);
        if self.effect.is_none() {
            look.turn(self.angle);
        }
        Some(Instance { corner, look })
    }
}

impl Drop for SpriteBuilder<'_> {
    fn drop(&mut self) {
        let Some(instance) = self.pack() else { return };
        if let Some(input) = self.effect {
            self.frame.sprite_effects.push(EffectJob {
                input,
                depth: self.frame.sprites.len(),
                viewport: self.transform.viewport,
                rect: instance.rect(),
                region: Some(self.region),
                mirror: self.mirror,
                colour: self.tint.rgb(),
            });
        }
        self.frame.sprites.push(instance);
        self.frame.regions.insert(self.region.index);
    }
}
