//! A map of a maze that scrolls: where the leaves and the players are.

use glam::{IVec2, Vec2};

use super::actor_of;
use super::scenery::Scenery;
use crate::base::{Rect, positions};
use crate::canvas::art::clara::LADYBIRD;
use crate::canvas::{Canvas, Colour, SCREEN, art, ease, seats};
use crate::games::clara::level::Food;
use crate::games::clara::rules::Clara;

/// The longer side of the map, the frame round it and its gap to the screen's edge, in canvas units.
const SIDE: f32 = 150.0;
const FRAME: f32 = 12.0;
const MARGIN: f32 = 22.0;
/// One spot stands for a square of tiles, so that there are at most this many to a side.
const MAX_SPOTS: i32 = 26;
/// The map fades to this opacity as a player comes from the first of these distances to the second, in canvas units.
const MIN_OPACITY: f32 = 0.25;
const FADE_DISTANCES: (f32, f32) = (260.0, 170.0);
const LEAF_COLOUR: Colour = Colour::hex(0xb9ec74);

pub fn draw(canvas: &mut Canvas, rules: &Clara, scenery: &Scenery, subtick: f32) {
    let (round, maze) = (&rules.round, &rules.round.level.maze);
    let tile = SIDE / maze.size().max_element() as f32;
    let size = maze.size().as_vec2() * tile;
    let corner = SCREEN.max - MARGIN - size / 2.0;
    let map =
        Rect::around(if rules.duel.is_some() { corner.with_x(SCREEN.centre().x) } else { corner }, size);
    let canvas = &mut canvas.faded(opacity(map, rules, scenery, subtick));
    let place = |tiles: Vec2| map.min + (tiles + 0.5) * tile;
    canvas.nine_slice(art::common::PILL, map.grown(Vec2::splat(FRAME)), Colour::INK.faded(0.85));

    let block = (maze.size().max_element() + MAX_SPOTS - 1) / MAX_SPOTS;
    let is_leaf = |cell| round.food.get(cell) == Some(&Some(Food::Leaf)) && maze.clara_area.reaches(cell);
    for first in positions((maze.size() + block - 1) / block).map(|spot| spot * block) {
        if positions(IVec2::splat(block)).any(|offset| is_leaf(first + offset)) {
            let middle = (first + (first + block).min(maze.size()) - 1).as_vec2() / 2.0;
            canvas
                .sprite(art::common::DOT, place(middle))
                .wide(0.9 * block as f32 * tile)
                .tinted(LEAF_COLOUR);
        }
    }
    for seat in 0..rules.scores.len() {
        let at = place(actor_of(rules, seat));
        let sight = scenery.layout(seat, subtick).sight().size() * tile;
        canvas.fill_rect(Rect::around(at, sight).intersection(map), Colour::CREAM.faded(0.2));
        if rules.duel.is_some() {
            seats::badge(canvas, seat, at, 20.0);
        } else {
            canvas.sprite(LADYBIRD[1], at).wide(24.0).rotated(round.clara.walker.heading.angle());
        }
    }
}

/// Along a side of the maze that does not scroll, a player can walk toward the map, which must not hide what is coming.
fn opacity(map: Rect, rules: &Clara, scenery: &Scenery, subtick: f32) -> f32 {
    let distance = |seat| {
        let layout = scenery.layout(seat, subtick);
        let at = layout.tiles_to_screen(layout.nearest(actor_of(rules, seat), layout.sight().centre()));
        at.distance(map.clamp(at))
    };
    let (far, near) = FADE_DISTANCES;
    let nearest = (0..rules.scores.len()).map(distance).fold(far, f32::min);
    MIN_OPACITY + (1.0 - MIN_OPACITY) * ease::smooth((nearest - near) / (far - near))
}
