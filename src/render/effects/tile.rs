//! One picture that an effect paints: where it lies on the target and on its sheet, and what its shader is told.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4, Vec4Swizzles, vec2};

use crate::base::Rect;
use crate::canvas::{EffectJob, Frame};
use crate::effects::MAX_PARAMS;
use crate::render::Letterbox;
use crate::render::atlas::Atlas;
use crate::render::region::TableEntry;

/// What an effect is told of a first frame, which has none before it. It is never told zero.
const FIRST_DELTA_SECONDS: f32 = 1.0 / 60.0;

/// What a tile is painted with. `shaders/tile.wgsl` has the same numbers.
#[derive(Clone, Copy)]
pub enum Output {
    Picture,
    /// The picture, or what the effect gave to `show`.
    Shown,
    /// That, with its faults painted over.
    Marked,
    /// Red for a NaN, green for the loop cap, and blue for a call to `show`.
    Faults,
    /// The bits of one of the value's four channels, or of the light's three after them.
    Number(u32),
}

/// A rectangle of `uv`, and the texels that hold it.
#[derive(Clone, Copy)]
pub struct Placement {
    pub uvs: Rect,
    pub texels: Rect,
}

/// A tile as it was on the frame before.
#[derive(Clone, Copy)]
pub struct History {
    pub seconds: f32,
    pub placement: Placement,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub job: EffectJob,
    /// An index into the renderer's slots.
    pub slot: usize,
    /// The target's pixels that it covers.
    pub pixels: Rect,
    pub placement: Placement,
    pub history: Option<History>,
    /// Where `uv` runs from 0 to 1, and where the viewport is, in pixels.
    unit: Rect,
    clip: Rect,
}

/// `EffectTile` in `shaders/tile.wgsl`, byte for byte. The padding at its end makes it a multiple of 256 bytes, as a
/// dynamic offset must be.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Uniform {
    corners: Vec4,
    uvs: Vec4,
    place: Vec4,
    to_stored: Vec4,
    to_scene: Vec4,
    scene_bounds: Vec4,
    to_history: Vec4,
    history_uvs: Vec4,
    colour_and_time: Vec4,
    delta: f32,
    pixel: f32,
    page: u32,
    padding: f32,
    mirror: Vec2,
    output: u32,
    is_screen: u32,
    values: [Vec4; 3],
    params: [[f32; 4]; MAX_PARAMS],
    end_padding: [Vec4; 2],
}

/// The sizes of the textures that a draw paints and reads, in texels.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub canvas: Vec2,
    pub scene: Vec2,
    pub history: Vec2,
}

impl Tile {
    /// It starts out placed on the very pixels that it covers. `None` if it covers none.
    pub fn new(
        job: EffectJob,
        (slot, reach): (usize, f32),
        frame: &Frame,
        letterbox: Letterbox,
    ) -> Option<Self> {
        let clip = letterbox.whole_pixels(frame.viewports[usize::from(job.viewport)].clip);
        let pixels = letterbox.whole_pixels(job.extent(reach)).intersection(clip);
        let unit = Rect { min: letterbox.to_pixels(job.rect.min), max: letterbox.to_pixels(job.rect.max) };
        let placement = Placement { uvs: relative(pixels, unit), texels: pixels };
        (pixels.size().min_element() > 0.0).then_some(Self {
            job,
            slot,
            pixels,
            placement,
            history: None,
            unit,
            clip,
        })
    }

    /// The `uv` at the edges of some of the target's pixels.
    pub fn uvs_of(&self, pixels: Rect) -> Rect {
        relative(pixels, self.unit)
    }

    /// Moves the picture to `texels` of its sheet. It is painted `gutter` texels wider, for the filtering at its edges.
    pub fn place(&mut self, texels: Rect, gutter: f32) {
        let uvs = self.uvs_of(self.pixels);
        let margin = Vec2::splat(gutter);
        self.placement =
            Placement { uvs: uvs.grown(margin * uvs.size() / texels.size()), texels: texels.grown(margin) };
    }

    /// The region that shows the picture. Its trim reaches outside the sprite, which makes the quad larger.
    pub fn table_entry(&self, page: u32, gutter: f32) -> TableEntry {
        TableEntry::painted(self.uvs_of(self.pixels), page, self.placement.texels.grown(Vec2::splat(-gutter)))
    }

    /// For a draw that paints `placement` with `output`.
    pub fn uniform(
        &self,
        placement: Placement,
        output: Output,
        sizes: Sizes,
        params: &[[f32; 4]; MAX_PARAMS],
        atlas: &Atlas,
    ) -> Uniform {
        let EffectJob { input, region, mirror, colour, .. } = self.job;
        let to_clip_space = |texel: Vec2| (texel / sizes.canvas * 2.0 - 1.0) * vec2(1.0, -1.0);
        let delta = self.history.map(|history| input.seconds - history.seconds);
        let mut uniform = Uniform {
            corners: join(to_clip_space(placement.texels.min), to_clip_space(placement.texels.max)),
            uvs: edges(placement.uvs),
            to_scene: join(self.unit.size(), self.unit.min) / join(sizes.scene, sizes.scene),
            scene_bounds: edges(self.clip.grown(Vec2::splat(-0.5))) / join(sizes.scene, sizes.scene),
            // With no region and no history, these two leave every `uv` outside.
            to_stored: Vec4::new(0.0, 0.0, -1.0, -1.0),
            history_uvs: Vec4::new(1.0, 1.0, 0.0, 0.0),
            colour_and_time: colour.extend(input.seconds),
            delta: delta.filter(|&delta| delta > 0.0).unwrap_or(FIRST_DELTA_SECONDS),
            is_screen: region.is_none().into(),
            pixel: self.unit.size().x.recip(),
            mirror: Vec2::select(mirror, Vec2::NEG_ONE, Vec2::ONE),
            output: output.code(),
            values: input.values,
            params: *params,
            ..Uniform::zeroed()
        };
        if let Some(History { placement: Placement { uvs, texels }, .. }) = self.history {
            let scale = texels.size() / uvs.size();
            uniform.to_history =
                join(scale, texels.min - uvs.min * scale) / join(sizes.history, sizes.history);
            uniform.history_uvs = edges(uvs);
        }
        if let Some(region) = region {
            let entry = atlas.entry(region.index);
            let (place, trim) = (entry.place_for(self.unit.size()), entry.trim);
            let stored = trim.zw() - trim.xy();
            // Mirroring turns u into 1 - u.
            let offset = Vec2::select(mirror, Vec2::ONE, Vec2::ZERO) - trim.xy();
            uniform.to_stored = join(uniform.mirror, offset) / join(stored, stored);
            uniform.page = place.x as u32;
            uniform.place = place.with_x(place.x.fract());
        }
        uniform
    }
}

impl Output {
    fn code(self) -> u32 {
        match self {
            Self::Picture => 0,
            Self::Shown => 1,
            Self::Marked => 2,
            Self::Faults => 3,
            Self::Number(index) => 4 + index,
        }
    }
}

/// `rect`, in units where `unit` runs from 0 to 1.
fn relative(rect: Rect, unit: Rect) -> Rect {
    Rect { min: (rect.min - unit.min) / unit.size(), max: (rect.max - unit.min) / unit.size() }
}

fn edges(rect: Rect) -> Vec4 {
    join(rect.min, rect.max)
}

fn join(xy: Vec2, zw: Vec2) -> Vec4 {
    (xy, zw).into()
}
