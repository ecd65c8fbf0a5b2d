//! The parts of a level that do not move, and the food.

use glam::{Vec2, vec2};

use super::layout::{Layout, tiles_to_field};
use super::prop::{CellNoise, Layers, Prop};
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
    /// The wood is in canvas units, and the maze in field units.
    wood: Layers,
    maze: Layers,
    over: Vec<Prop>,
    healers: Vec<Vec2>,
    ghost_walls: Vec<Vec2>,
}

impl Scenery {
    pub fn new(rules: &Clara) -> Self {
        let maze = &rules.round.level.maze;
        let layout = Layout::new(maze.size());
        let number = rules.level_number();
        let (mut wood, season) = (forest::props(maze, &layout), number as usize - 1);
        let hedges = if layout.is_low_detail() {
            // The wood's trees must stay beneath so small a maze.
            wood.still.extend(wood.swaying.drain(..).map(|prop| Prop { sway: 0.0, ..prop }));
            Layers { still: hedges::low_detail(maze, season), swaying: Vec::new() }
        } else {
            hedges::under_actors(maze, season)
        };
        let title = rules.round.level.title.as_ref();
        let centres = |tile| maze.cells_of(tile).map(|cell| tiles_to_field(cell.as_vec2())).collect();
        Self {
            layout,
            title: title.map_or_else(|| format!("Level {number}"), |title| format!("{number} · {title}")),
            wood,
            maze: hedges,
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
        forest::light(canvas, seconds, dusk);
        forest::draw_bared_edges(canvas, shake);
        canvas.still(shake, |canvas| {
            forest::draw_grass(canvas);
            Prop::draw_all(&self.wood.still, canvas, seconds);
            Prop::draw_all(&self.maze.still, &mut self.layout.field(canvas), seconds);
        });
        let canvas = &mut canvas.moved(shake);
        Prop::draw_all(&self.wood.swaying, canvas, seconds);
        Prop::draw_all(&self.maze.swaying, &mut self.layout.field(canvas), seconds);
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
        Prop::draw_all(&self.over, field, seconds);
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
