//! The still layer: sprites that do not change, painted once and then drawn as one sheet of cells.
//!
//! The picture is painted unlit, with a texel for each pixel. Each cell is a sprite, so moving lights still reach it.
//! Nobody says when the layer has changed: it is compared on each frame, and drawn as it is until it holds still.

use anyhow::Result;
use glam::{IVec2, UVec2, Vec2, Vec3};

use super::atlas::{Atlas, CELL_REGIONS};
use super::gpu::extent;
use super::pages::{PAGE_FORMAT, Space, texel};
use super::recorder::Recorder;
use super::region::TableEntry;
use super::sprite_pipelines::Variant;
use super::sprites::{Draw, SpriteRenderer};
use super::{Gpu, Letterbox};
use crate::base::{Rect, positions};
use crate::canvas::{Frame, Instance};

/// The layer's viewport is cut into this many cells. Light is worked out at their corners.
const CELLS: IVec2 = IVec2::new(20, 12);

/// A light whose radius is less than this many cells would flicker as it moved between their corners.
const MIN_LIGHT_RADIUS: f32 = 1.5;

/// All that decides the picture.
#[derive(Clone, Default)]
struct Content {
    sprites: Vec<Instance>,
    /// The viewport, and the picture's size in pixels.
    bounds: Option<(Rect, UVec2)>,
}

#[derive(Default)]
pub struct StillLayer {
    /// As the last frame had it, and as the cells show it.
    latest: Content,
    painted: Content,
    cells: Vec<Instance>,
    /// Each cell's pixels with a gutter, and its space in the atlas.
    spaces: Vec<([UVec2; 2], Space)>,
    needs_painting: bool,
}

impl StillLayer {
    /// The cells, if they show this frame's layer.
    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        size: UVec2,
        atlas: &mut Atlas,
    ) -> Result<Option<&[Instance]>> {
        let sprites = &frame.sprites[frame.still.sprites.clone()];
        let Some(&first) = sprites.first() else { return Ok(None) };
        let clip = frame.viewports[usize::from(first.look.viewport())].clip;
        let least_radius = MIN_LIGHT_RADIUS * clip.size().x / CELLS.x as f32;
        let mut lights = frame.lights.iter().filter(|light| light.viewport == first.look.viewport());
        if first.look.is_lit()
            && lights.any(|light| light.radius < least_radius && light.colour != Vec3::ZERO)
        {
            return Ok(None);
        }
        let is_current =
            |content: &Content| content.bounds == Some((clip, size)) && content.sprites == sprites;
        if is_current(&self.painted) {
            return Ok(Some(&self.cells));
        }
        // The painting takes the sprites where the frame has them.
        if is_current(&self.latest) && frame.still.offset == Vec2::ZERO {
            self.painted = std::mem::take(&mut self.latest);
            self.lay_out(first, Letterbox::filling(size).whole_pixels(clip), size, atlas);
            self.needs_painting = true;
            atlas.pages.grow(gpu)?;
        } else {
            sprites.clone_into(&mut self.latest.sprites);
            self.latest.bounds = Some((clip, size));
        }
        Ok(None)
    }

    fn lay_out(&mut self, model: Instance, pixels: Rect, size: UVec2, atlas: &mut Atlas) {
        self.spaces.drain(..).for_each(|(_, space)| atlas.pages.free(space));
        self.cells.clear();
        let edge = |cell: IVec2| (pixels.min + pixels.size() * cell.as_vec2() / CELLS.as_vec2()).round();
        let cells = positions(CELLS).map(|cell| Rect { min: edge(cell), max: edge(cell + 1) });
        for (cell, region) in cells.filter(|cell| cell.size().min_element() > 0.0).zip(CELL_REGIONS) {
            let copied = [(cell.min - 1.0).as_uvec2(), (cell.max + 1.0).as_uvec2().min(size)];
            let space = atlas.pages.allocate(copied[1] - copied[0]);
            let min = space.corner.as_vec2() + cell.min - copied[0].as_vec2();
            let trim = Rect { min: cell.min / size.as_vec2(), max: cell.max / size.as_vec2() };
            atlas.set_entry(
                region,
                TableEntry::painted(trim, space.page, Rect { min, max: min + cell.size() }),
            );
            self.spaces.push((copied, space));
            self.cells.push(model.covering(region as u16));
        }
    }

    /// Paints the cells if they are new, for the frames after this one. The sprites must have been uploaded.
    pub fn paint(
        &mut self,
        recorder: &mut Recorder,
        frame: &Frame,
        sprites: &mut SpriteRenderer,
        atlas: &Atlas,
    ) -> Result<()> {
        let Some((_, size)) = self.painted.bounds.filter(|_| std::mem::take(&mut self.needs_painting)) else {
            return Ok(());
        };
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let picture = recorder.gpu.create_texture("still layer", size, PAGE_FORMAT, usage);
        let target = (&picture, Some(wgpu::Color::TRANSPARENT));
        let draw = sprites.plan(frame.still.sprites.clone(), target, Letterbox::filling(size));
        sprites.draw(recorder, Draw { variant: Variant::Still, ..draw })?;
        for &([min, max], space) in &self.spaces {
            let from = texel(picture.texture(), 0, min);
            recorder.encoder.copy_texture_to_texture(from, atlas.pages.target(space), extent(max - min));
        }
        Ok(())
    }
}
