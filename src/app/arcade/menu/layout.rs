//! Where the menu's parts are, for drawing them and for pointing at them.

use glam::{FloatExt, Vec2, vec2};

use super::{Cabinet, Menu};
use crate::base::Rect;
use crate::canvas::widgets::in_a_row;
use crate::canvas::{SCREEN, art};

/// A cabinet's scale and the height of its feet: at rest, and when chosen.
const SCALES: [f32; 2] = [0.92, 1.2];
const FEET_YS: [f32; 2] = [552.0, 576.0];
const CABINET_GAP: f32 = 13.0;
const SIDE_MARGIN: f32 = 24.0;
const MODES_Y: f32 = 602.0;
const MODE_SIZE: Vec2 = vec2(132.0, 36.0);

pub fn cabinets(menu: &Menu, subtick: f32) -> impl Iterator<Item = Rect> {
    let size_of = move |cabinet: &Cabinet| {
        art::menu::CABINET.size * SCALES[0].lerp(SCALES[1], cabinet.raised.at(subtick))
    };
    let row = menu.cabinets.iter().map(|cabinet| size_of(cabinet).x + CABINET_GAP).sum::<f32>() - CABINET_GAP;
    // More games make smaller cabinets.
    let fit = ((SCREEN.max.x - 2.0 * SIDE_MARGIN) / row).min(1.0);
    menu.cabinets.iter().scan(SCREEN.centre().x - fit * row / 2.0, move |left, cabinet| {
        let (size, feet) = (fit * size_of(cabinet), FEET_YS[0].lerp(FEET_YS[1], cabinet.raised.at(subtick)));
        let area = Rect::new(*left, feet - size.y, size.x, size.y);
        *left += size.x + fit * CABINET_GAP;
        Some(area)
    })
}

/// Under the chosen cabinet, as far as the screen's edges allow.
pub fn modes(menu: &Menu, subtick: f32) -> impl Iterator<Item = Rect> + use<> {
    let x = cabinets(menu, subtick).nth(menu.chosen).unwrap_or(SCREEN).centre().x;
    let count = menu.cabinet().game().modes.len();
    let reach = in_a_row(Vec2::ZERO, MODE_SIZE, count - 1, count).max.x + SIDE_MARGIN;
    let x = x.max(reach).min(SCREEN.max.x - reach);
    (0..count).map(move |index| in_a_row(vec2(x, MODES_Y), MODE_SIZE, index, count))
}
