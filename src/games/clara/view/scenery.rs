//! The parts of a level that do not move, and the food.

use glam::{Vec2, vec2};

use super::layout::{Layout, tiles_to_field};
use super::prop::{CellNoise, Prop};
use super::{forest, hedges};
use crate::canvas::art::clara::{GHOST_WALL, HEALER, LEAF, MUSHROOM};
use crate::canvas::{Canvas, Colour, art, ease};
use crate::games::clara::level::Food;
use crate::games::clara::maze::Tile;
use crate::games::clara::round::Round;
use crate::games::clara::rules::Clara;

pub struct Scenery {
    pub layout: Layout,
    /// The text of the HUD's middle sign.
    pub title: String,
    forest: Vec<Prop>,
    under: Vec<Prop>,
    over: Vec<Prop>,
    healers: Vec<Vec2>,
    ghost_walls: Vec<Vec2>,
}

impl Scenery {
    pub fn new(rules: &Clara) -> Self {
        let maze = &rules.round.level.maze;
        let layout = Layout::new(maze.size());
        let number = rules.level_number();
        let hedge_props = if layout.is_low_detail() { hedges::low_detail } else { hedges::under_actors };
        let title = rules.round.level.title.as_ref();
        let centres = |tile| maze.cells_of(tile).map(|cell| tiles_to_field(cell.as_vec2())).collect();
        Self {
            layout,
            title: title.map_or_else(|| format!("Level {number}"), |title| format!("{number} · {title}")),
            forest: forest::props(maze, &layout),
            under: hedge_props(maze, number as usize - 1),
            over: hedges::over_actors(maze),
            healers: centres(Tile::Healer),
            ghost_walls: centres(Tile::GhostWall),
        }
    }

    /// `actors` draws between the hedges and the logs, in field units.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        seconds: f32,
        dusk: f32,
        shake: Vec2,
        actors: impl FnOnce(&mut Canvas),
    ) {
        forest::draw_ground(canvas, seconds, dusk);
        // The grass stays still, so that a shake bares no edge.
        let canvas = &mut canvas.moved(shake);
        for prop in &self.forest {
            prop.draw(canvas, seconds);
        }
        let field = &mut self.layout.field(canvas);
        for prop in &self.under {
            prop.draw(field, seconds);
        }
        forest::draw_sunbeams(canvas, seconds, dusk);
        let field = &mut self.layout.field(canvas);
        let pulse = ease::wave(seconds * 0.6);
        for &at in &self.healers {
            field.glow(at, 110.0, Colour::RED).faded(0.4 + 0.15 * pulse);
            field.sprite(HEALER, at).scaled(0.97 + 0.03 * pulse);
        }
        for &at in &self.ghost_walls {
            field.sprite(GHOST_WALL, at);
        }
        actors(field);
        for prop in &self.over {
            prop.draw(field, seconds);
        }
        forest::draw_air(canvas, &self.layout, seconds, dusk);
    }
}

pub fn draw_food(field: &mut Canvas, round: &Round, layout: &Layout, seconds: f32) {
    for (cell, food) in round.food.cells().filter(|(_, food)| food.is_some()) {
        let (at, noise) = (tiles_to_field(cell.as_vec2()), CellNoise(cell));
        let swing = || ease::wave(seconds * 0.7 + noise.value(0));
        match food {
            Some(Food::Leaf) if layout.is_low_detail() => {
                field.sprite(LEAF, at);
            }
            Some(Food::Leaf) => {
                field.sprite(LEAF, at).rotated(noise.between(1, -0.9, 0.3) + 0.14 * swing());
            }
            Some(Food::Mushroom) => {
                field.sprite(art::common::SHADOW, at + vec2(2.0, 23.0)).wide(54.0);
                field.glow(at, 130.0, Colour::GOLD).faded(0.4);
                field.sprite(MUSHROOM, at + vec2(0.0, 29.0)).standing().scaled(1.08).squashed(0.07 * swing());
            }
            None => {}
        }
    }
}
