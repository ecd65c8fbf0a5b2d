//! The parts of a level that do not move, the food, and the cameras that follow the players through a large maze.

use std::rc::Rc;

use glam::{IVec2, Vec2, ivec2, vec2};

use super::forest;
use super::hedges::{Hedges, Plan};
use super::layout::{Layout, TILE, Window, half_screen, tiles_to_field};
use super::prop::{CellNoise, Layers, Prop};
use crate::base::{Grid, Interpolated, Rect, TICK};
use crate::canvas::art::clara::{GHOST_WALL, HEALER, LEAF, MUSHROOM};
use crate::canvas::{Canvas, Colour, LONG_AGO, SCREEN, art, ease};
use crate::engine::DrawContext;
use crate::games::clara::level::{Food, Level};
use crate::games::clara::maze::Tile;
use crate::games::clara::round::Round;

/// A camera trails its player by about this long.
const CAMERA_LAG_SECONDS: f32 = 0.15;
/// Regrowth takes this long to cross a column, and each plant the second time to spring up.
const COLUMN_SECONDS: f32 = 0.025;
const SPROUT_SECONDS: f32 = 0.3;
/// The line between two players' panes, in canvas units.
const DIVIDER_WIDTH: f32 = 8.0;

/// One view of the maze.
#[derive(Clone)]
struct Pane {
    layout: Layout,
    /// In tiles.
    camera: Interpolated,
    /// The tiles that `hedges` covers.
    planted: Window,
    hedges: Hedges,
}

#[derive(Clone)]
pub struct Scenery {
    level: Rc<Level>,
    season: usize,
    /// As they are shown: a column that regrows changes when its time comes.
    tiles: Grid<Tile>,
    /// By column: when it springs up.
    grown_at: Vec<f32>,
    /// In canvas units, and so only round a maze that does not scroll.
    wood: Layers,
    /// One, or one for each seat in a maze that scrolls.
    panes: Vec<Pane>,
}

impl Scenery {
    /// `seats` has each player's place, in tiles.
    pub fn new(level: &Rc<Level>, season: usize, seats: &[Vec2]) -> Self {
        let (maze, whole) = (&level.maze, Layout::new(&level.maze, SCREEN));
        let is_split = whole.scrolls() && seats.len() > 1;
        let pane = |seat: usize| Pane {
            layout: if is_split { Layout::new(maze, half_screen(seat)) } else { whole },
            camera: Interpolated::new(seats[seat]),
            planted: Window::default(),
            hedges: Hedges::default(),
        };
        let mut scenery = Self {
            level: Rc::clone(level),
            season,
            tiles: maze.tiles.clone(),
            grown_at: vec![LONG_AGO; maze.size().x as usize],
            wood: if whole.scrolls() { Layers::default() } else { forest::props(maze, &whole) },
            panes: (0..if is_split { seats.len() } else { 1 }).map(pane).collect(),
        };
        scenery.tick(|seat| seats[seat], 0.0);
        scenery
    }

    /// The layout of the pane that `seat` watches.
    pub fn layout(&self, seat: usize, subtick: f32) -> Layout {
        let pane = self.panes.get(seat).unwrap_or(&self.panes[0]);
        pane.layout.looking_at(pane.camera.at(subtick))
    }

    /// Changes to `level`, one of `columns` after another.
    pub fn regrow(&mut self, level: &Rc<Level>, columns: impl Iterator<Item = i32>, now: f32) {
        self.level = Rc::clone(level);
        for (turn, column) in columns.enumerate() {
            self.grown_at[column as usize] = now + turn as f32 * COLUMN_SECONDS;
        }
    }

    /// The scale of what grows on a tile: 0 until its column regrows, and then up to 1.
    pub fn growth(&self, cell: IVec2, seconds: f32) -> f32 {
        ease::pop((seconds - self.grown_at[self.tiles.wrap(cell).x as usize]) / SPROUT_SECONDS)
    }

    /// `place_of` gives the place of a seat's actor, in tiles.
    pub fn tick(&mut self, place_of: impl Fn(usize) -> Vec2, now: f32) {
        let (maze, mut has_grown) = (&self.level.maze, false);
        for (x, _) in (0..).zip(&self.grown_at).filter(|&(_, at)| (0.0..SPROUT_SECONDS).contains(&(now - at)))
        {
            for cell in (0..maze.size().y).map(|y| ivec2(x, y)) {
                has_grown |= std::mem::replace(&mut self.tiles[cell], maze.tiles[cell]) != maze.tiles[cell];
            }
        }
        for (seat, Pane { layout, camera, planted, hedges }) in self.panes.iter_mut().enumerate() {
            // The camera goes on into the next repeat. If it wrapped, the grass and the wind would jump.
            let target = layout.nearest(place_of(seat), camera.now());
            camera.begin_tick();
            camera.set(camera.now().lerp(target, TICK / CAMERA_LAG_SECONDS));
            let layout = &layout.looking_at(camera.now());
            if has_grown || *planted != layout.window() {
                *planted = layout.window();
                hedges.plant(Plan { maze, tiles: &self.tiles, layout, season: self.season });
            }
        }
    }

    /// For scenery that stays on screen after its last tick, which it would otherwise show over and over.
    pub fn stop_cameras(&mut self) {
        self.panes.iter_mut().for_each(|pane| pane.camera.begin_tick());
    }

    /// `actors` draws between the hedges and the logs, in field units, once for each pane.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        dusk: f32,
        ctx: DrawContext,
        actors: impl Fn(&mut Canvas, &Layout),
    ) {
        let (seconds, shake) = (ctx.seconds, ctx.shake());
        for (seat, Pane { hedges, .. }) in self.panes.iter().enumerate() {
            let layout = &self.layout(seat, ctx.subtick);
            let viewport = &mut canvas.clipped(layout.pane);
            forest::light(viewport, seconds, dusk);
            self.draw_ground(viewport, layout, hedges, ctx);
            let shaken = &mut viewport.moved(shake);
            Prop::draw_all(&self.wood.swaying, shaken, seconds);
            self.draw_trees(&mut layout.field(shaken), hedges, seconds);
            forest::draw_sunbeams(shaken, seconds, dusk);
            let field = &mut layout.field(shaken);
            self.draw_bases(field, layout, seconds);
            actors(field, layout);
            Prop::draw_all(&hedges.over_actors, field, seconds);
            forest::draw_air(shaken, layout, seconds, dusk);
            for shift in layout.shifts() {
                ctx.draw_juice(&mut layout.field(viewport).moved(tiles_to_field(shift)));
            }
        }
        if self.panes.len() > 1 {
            canvas.fill_rect(Rect::around(SCREEN.centre(), SCREEN.size().with_x(DIVIDER_WIDTH)), Colour::INK);
        }
    }

    pub fn draw_food(&self, field: &mut Canvas, layout: &Layout, round: &Round, seconds: f32) {
        for cell in layout.window().cells().filter(|&cell| layout.holds(cell)) {
            let Some(food) = round.food[cell] else { continue };
            let (at, noise) = (tiles_to_field(cell.as_vec2()), CellNoise(self.tiles.wrap(cell)));
            let (swing, growth) = (ease::wave(seconds * 0.7 + noise.value(0)), self.growth(cell, seconds));
            if food == Food::Leaf {
                field.sprite(LEAF, at).scaled(growth).rotated(noise.between(1, -0.9, 0.3) + 0.14 * swing);
            } else {
                field.sprite(art::common::SHADOW, at + vec2(2.0, 23.0)).wide(54.0 * growth);
                field.glow(at, 130.0 * growth, Colour::GOLD).faded(0.4);
                field
                    .sprite(MUSHROOM, at + vec2(0.0, 29.0))
                    .standing()
                    .scaled(1.08 * growth)
                    .squashed(0.07 * swing);
            }
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas, layout: &Layout, hedges: &Hedges, ctx: DrawContext) {
        let draw = |canvas: &mut Canvas| {
            forest::draw_grass(canvas, if layout.scrolls() { layout.on_screen.min } else { Vec2::ZERO });
            Prop::draw_all(&self.wood.still, canvas, ctx.seconds);
            Prop::draw_all(&hedges.under_actors.still, &mut layout.field(canvas), ctx.seconds);
        };
        forest::draw_bared_edges(canvas, ctx.shake());
        if layout.scrolls() { draw(&mut canvas.moved(ctx.shake())) } else { canvas.still(ctx.shake(), draw) }
    }

    fn draw_trees(&self, field: &mut Canvas, hedges: &Hedges, seconds: f32) {
        for tree in &hedges.under_actors.swaying {
            // A tree that has yet to regrow stands as it was.
            let growth = self.growth(ivec2((tree.at.x / TILE).round() as i32, 0), seconds);
            let scale = if tree.sway > 0.0 && growth > 0.0 { 0.4 + 0.6 * growth } else { 1.0 };
            Prop { size: tree.size * scale, ..*tree }.draw(field, seconds);
        }
    }

    fn draw_bases(&self, field: &mut Canvas, layout: &Layout, seconds: f32) {
        let pulse = ease::wave(seconds * 0.6);
        for cell in layout.window().cells().filter(|&cell| layout.holds(cell)) {
            let at = tiles_to_field(cell.as_vec2());
            if self.tiles[cell] == Tile::Healer {
                field.glow(at, 110.0, Colour::RED).faded(0.4 + 0.15 * pulse);
                field.sprite(HEALER, at).scaled(0.97 + 0.03 * pulse);
            } else if self.tiles[cell] == Tile::GhostWall {
                field.sprite(GHOST_WALL, at);
            }
        }
    }
}
