//! The card for the pixel under the mouse: that pixel of an effect in numbers, and a loupe on the pixels round it.

use glam::{IVec2, Vec2, Vec3, Vec4, Vec4Swizzles, vec2};

use super::column::DIM;
use crate::base::{Rect, positions};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, art};
use crate::input::Key;
use crate::render::{LOUPE_SIDE, Probe};

/// How many pixels the loupe shows across, at each press of Z. Each is odd, so that one is in the middle.
pub const ZOOMS: [u32; 3] = [0, LOUPE_SIDE, 11];
const LOUPE_WIDTH: f32 = 217.0;
const MARGIN: f32 = 9.0;
const ROW_HEIGHT: f32 = 20.0;
const PROMPT_HEIGHT: f32 = 27.0;
const NAME_WIDTH: f32 = 33.0;
const NUMBER_WIDTH: f32 = (LOUPE_WIDTH - NAME_WIDTH) / 4.0;
const TEXT_SIZE: f32 = 14.0;

/// The greys that show through where the effect is clear.
const CHEQUERS: [f32; 2] = [0.2, 0.26];

/// `is_shown` says that the value is one that the effect gave to `show`. The card stands in the bottom left corner
/// of `area`, over the ghost that has no effect, unless the mouse is there.
pub fn draw(canvas: &mut Canvas, probe: &Probe, is_shown: bool, pointer: Vec2, zoom: usize, area: Rect) {
    let (uv, value, light) = (probe.uv.to_array(), probe.value.to_array(), probe.light.to_array());
    let rows: [(&str, &[f32]); 3] =
        [("uv", &uv), (if is_shown { "show" } else { "rgba" }, &value), ("light", &light)];
    let rows = &rows[..if probe.light == Vec3::ZERO { 2 } else { 3 }];
    let loupe_height = if ZOOMS[zoom] > 0 { LOUPE_WIDTH + MARGIN / 2.0 } else { 0.0 };
    let size =
        vec2(LOUPE_WIDTH, loupe_height + rows.len() as f32 * ROW_HEIGHT + PROMPT_HEIGHT) + 2.0 * MARGIN;
    let card_at = |left| Rect::new(left, area.max.y - size.y, size.x, size.y);
    let card = Some(card_at(area.min.x))
        .filter(|card| !card.contains(pointer))
        .unwrap_or(card_at(area.max.x - size.x));

    canvas.fade_labels(card, 1.0);
    canvas.nine_slice(art::common::PILL, card.grown(Vec2::splat(2.0)), Colour::VIOLET);
    canvas.nine_slice(art::common::PILL, card, Colour::INK);
    let mut at = card.min + MARGIN;
    draw_loupe(canvas, probe, at, ZOOMS[zoom]);
    at.y += loupe_height + ROW_HEIGHT / 2.0;
    for (name, numbers) in rows {
        canvas.label(name, at, TEXT_SIZE).left().coloured(DIM);
        for (column, &number) in numbers.iter().enumerate() {
            let right = at + vec2(NAME_WIDTH + NUMBER_WIDTH * (column + 1) as f32, 0.0);
            let colour = if number.is_finite() { Colour::CREAM } else { Colour::PINK };
            canvas
                .label(short(number), right, TEXT_SIZE)
                .right()
                .max_width(NUMBER_WIDTH - 6.0)
                .coloured(colour);
        }
        at.y += ROW_HEIGHT;
    }
    let centre = vec2(card.centre().x, card.max.y - MARGIN - PROMPT_HEIGHT / 2.0 + 4.0);
    widgets::prompts(&mut canvas.zoomed(centre, 0.75), &[Prompt(&[Key::Z], "zoom")], centre);
}

/// Three decimals, unless that would hide the number or not fit.
fn short(number: f32) -> String {
    let is_plain = number == 0.0 || (0.001..1000.0).contains(&number.abs());
    if is_plain { format!("{number:.3}") } else { format!("{number:.1e}") }
}

fn draw_loupe(canvas: &mut Canvas, probe: &Probe, corner: Vec2, pixels: u32) {
    if pixels == 0 {
        return;
    }
    let cell_size = Vec2::splat(LOUPE_WIDTH / pixels as f32);
    for cell in positions(IVec2::splat(pixels as i32)) {
        let pixel = cell.as_uvec2() + (LOUPE_SIDE - pixels) / 2;
        let texel = Vec4::from(probe.loupe[pixel.into()].0.map(f32::from)) / 255.0;
        let colour = texel.xyz() + CHEQUERS[(pixel / 4).element_sum() as usize % 2] * (1.0 - texel.w);
        canvas.fill_rect(Rect::tile(corner, cell_size, cell), Colour::from_rgb(colour.min(Vec3::ONE).into()));
    }
    // A frame round the middle pixel, in two colours so that it shows on any.
    let middle = Rect::around(corner + LOUPE_WIDTH / 2.0, cell_size);
    for (colour, reach) in [(Colour::INK, 3.0), (Colour::WHITE, 1.5)] {
        let Rect { min, max } = middle.grown(Vec2::splat(reach));
        for edge in [
            Rect { min, max: max.with_y(middle.min.y) },
            Rect { min: min.with_y(middle.max.y), max },
            Rect { min, max: max.with_x(middle.min.x) },
            Rect { min: min.with_x(middle.max.x), max },
        ] {
            canvas.fill_rect(edge, colour);
        }
    }
}
