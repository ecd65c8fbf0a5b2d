//! Pillars and pits. They are drawn under the hero and the foes, so that none can hide a threat.

use glam::{IVec2, Vec2, vec2};

use super::super::layout::{TILE, Tile, tile};
use super::super::room::Room;
use super::looks;
use crate::base::{Direction, Rect};
use crate::canvas::{Canvas, Colour, art, ease};

const DARKNESS: Colour = Colour::hex(0x0c0812);
/// A pit's rim is unlit, so it shows in the darkest corner.
const RIM: Colour = Colour::hex(0x8a7c9c);
const RIM_WIDTH: f32 = 3.0;
const PILLAR_SHADE: Colour = Colour::hex(0xb0a4bc);
const SHADOW_LENGTH: f32 = 130.0;
/// A pillar this far from the lantern throws no shadow.
const SHADOW_RANGE: f32 = 300.0;

pub fn draw(canvas: &mut Canvas, room: &Room, lantern: Vec2) {
    let layout = &room.layout;
    for cell in layout.cells_of(Tile::Pillar) {
        let away = tile(cell).centre() - lantern;
        canvas
            .sprite(art::common::FADE, tile(cell).centre())
            .sized(vec2(TILE, SHADOW_LENGTH))
            .pivoted(vec2(0.5, 0.0))
            .rotated(away.to_angle() - Direction::Down.angle())
            .tinted(DARKNESS.faded(0.75 * ease::smooth(1.5 - 1.5 * away.length() / SHADOW_RANGE)));
    }
    for cell in layout.cells_of(Tile::Pit) {
        let hole = tile(cell);
        let is_edge = |step: IVec2| layout.tiles[cell + step] != Tile::Pit;
        canvas.fill_rect(hole, DARKNESS);
        if is_edge(IVec2::NEG_Y) {
            canvas.fill(art::umbra::PIT_WALL, Rect { max: hole.min + art::umbra::PIT_WALL.size, ..hole });
        }
        for side in Direction::ALL.into_iter().filter(|side| is_edge(side.step())) {
            let size = side.vector().perp().abs() * TILE + RIM_WIDTH;
            canvas.fill_rect(Rect::around(hole.centre() + side.vector() * TILE / 2.0, size), RIM);
        }
    }
    for cell in layout.cells_of(Tile::Pillar) {
        let region = art::umbra::PILLAR[looks::scenery(room).index];
        let foot = tile(cell).centre() + vec2(0.0, TILE / 2.0 + 2.0);
        let nearness = 1.0 - foot.distance(lantern) / SHADOW_RANGE;
        canvas.sprite(region, foot).standing().tinted(PILLAR_SHADE.mix(Colour::CREAM, nearness));
    }
}
