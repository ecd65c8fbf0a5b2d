//! A sprite's signed distance field, for `edge_distance`: how far each point is from where its alpha is a half.

use anyhow::Result;
use glam::{IVec2, Vec2, Vec4, Vec4Swizzles, ivec2};
use half::f16;

use crate::base::positions;
use crate::render::region::{self, BakedRegion, baked};

/// The field's side, in texels. It covers `uv` from -0.5 to 1.5.
pub const SIDE: i32 = 256;
/// The distance where there is no outline at all.
pub const FAR: f32 = 4.0;

/// The field's texels, row by row, as the bits of half floats.
pub fn field(index: u16) -> Result<Vec<u16>> {
    let alpha = alpha_of(index)?;
    let uv_of = |cell: IVec2| (cell.as_vec2() + 0.5) / SIDE as f32 * 2.0 - 0.5;
    let cells = || positions(IVec2::splat(SIDE));
    let heights: Vec<f32> = cells().map(|cell| alpha(uv_of(cell)) - 0.5).collect();
    let index_of = |cell: IVec2| {
        (cell.min_element() >= 0 && cell.max_element() < SIDE).then(|| (cell.y * SIDE + cell.x) as usize)
    };

    // Each texel holds the nearest point of the outline that is known so far. First, those that it passes next to.
    let mut nearest = vec![Vec2::splat(2.0 * FAR); heights.len()];
    let offer = |nearest: &mut Vec2, cell, point: Vec2| {
        if point.distance_squared(uv_of(cell)) < nearest.distance_squared(uv_of(cell)) {
            *nearest = point;
        }
    };
    for (here, cell) in cells().enumerate() {
        for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            if let Some(next) =
                index_of(cell + step).filter(|&next| (heights[here] > 0.0) != (heights[next] > 0.0))
            {
                let share = heights[here] / (heights[here] - heights[next]);
                offer(&mut nearest[here], cell, uv_of(cell).lerp(uv_of(cell + step), share));
            }
        }
    }
    // Then four sweeps, one from each corner, hand each texel's point on to its neighbours.
    for way in [ivec2(1, 1), ivec2(-1, -1), ivec2(-1, 1), ivec2(1, -1)] {
        for cell in cells().map(|cell| IVec2::select(way.cmpgt(IVec2::ZERO), cell, SIDE - 1 - cell)) {
            let here = (cell.y * SIDE + cell.x) as usize;
            for passed in
                [way.with_y(0), way.with_x(0), way].into_iter().filter_map(|step| index_of(cell - step))
            {
                let point = nearest[passed];
                offer(&mut nearest[here], cell, point);
            }
        }
    }
    let distance = |(index, cell): (usize, IVec2)| {
        nearest[index].distance(uv_of(cell)).min(FAR).copysign(-heights[index])
    };
    Ok(cells().enumerate().map(|texel| f16::from_f32(distance(texel)).to_bits()).collect())
}

/// The region's alpha at any `uv`, filtered, from 0 to 1.
fn alpha_of(index: u16) -> Result<impl Fn(Vec2) -> f32> {
    let (BakedRegion { size, trim, .. }, [texels, ..]) = (BakedRegion::of(index), region::decode(index)?);
    let trim = Vec4::from(*trim);
    Ok(move |uv: Vec2| {
        let stored = (uv - trim.xy()) / (trim.zw() - trim.xy());
        if stored != stored.clamp(Vec2::ZERO, Vec2::ONE) {
            return 0.0;
        }
        let Vec2 { x, y } = stored * size.as_vec2() + baked::GUTTER as f32 - 0.5;
        image::imageops::interpolate_bilinear(&texels, x, y).map_or(0.0, |texel| f32::from(texel[3]) / 255.0)
    })
}
