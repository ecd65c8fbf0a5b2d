//! The wood round the maze, and the sunlight and life in it, in canvas units.

use glam::{Vec2, ivec2, vec2};

use super::layout::{Layout, TILE};
use super::prop::{CellNoise, Layers, Prop};
use crate::base::{Rect, positions};
use crate::canvas::art::clara::{BUTTERFLY, GRASS, LEAF, OLD_TREE, POND, SUNBEAM, UNDERGROWTH};
use crate::canvas::art::common::SOLID;
use crate::canvas::{Canvas, Colour, SCREEN, cycle, ease};
use crate::games::clara::maze::Maze;

const TREE_SPACING: Vec2 = vec2(80.0, 72.0);
const UNDERGROWTH_SPACING: Vec2 = vec2(52.0, 46.0);
/// Indices into `UNDERGROWTH`: mostly flowers and ferns, with the odd rock or stump.
const UNDERGROWTH_MIX: [usize; 13] = [0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 3, 4, 5];
/// The nearest that an old tree's centre comes to the maze.
const TREE_CLEARANCE: Vec2 = vec2(58.0, 58.0);
/// A maze that leaves this much room beside it gets a pond.
const MIN_POND_MARGIN: f32 = 290.0;

const TURF: Colour = Colour::hex(0x4b8f48);
const SHADE: Colour = Colour::hex(0xc6cec8);
const SUN: Colour = Colour::hex(0xffc070);
const DUSK: Colour = Colour::hex(0xc2a6ee);
const SUN_PATCHES: u32 = 9;
/// Each sunbeam's x, and the scale of its width.
const SUNBEAMS: [(f32, f32); 3] = [(170.0, 1.3), (470.0, 0.8), (830.0, 1.1)];
/// From upright, in radians: the sun is at the top left.
const SUNBEAM_SLANT: f32 = -0.5;
const MOTES: u32 = 26;
const BUTTERFLIES: [Colour; 4] = [Colour::GOLD, Colour::CREAM, Colour::hex(0xa3dcff), Colour::hex(0xffc2dc)];

/// The trees, the undergrowth and the pond, in drawing order.
pub fn props(maze: &Maze, layout: &Layout) -> Layers {
    let field = layout.on_screen;
    let pond =
        (field.min.x >= MIN_POND_MARGIN).then(|| Prop::new(POND, vec2(field.min.x * 0.55, 520.0), 1.05));
    let logs = maze.openings().map(|(cell, way)| layout.tiles_to_screen(cell.as_vec2() + way.vector()));
    let mut taken = vec![field];
    taken.extend(logs.map(|at| Rect::around(at, Vec2::splat(TILE * layout.scale() * 0.5))));
    taken.extend(pond.map(|pond| Rect::around(pond.at, pond.size * 0.8)));
    let is_free = |at, clearance| !taken.iter().any(|rect| rect.grown(clearance).contains(at));

    let mut standing: Vec<Prop> = jittered_grid(TREE_SPACING)
        .filter(|&(_, at)| is_free(at, TREE_CLEARANCE))
        .map(|(noise, at)| Prop {
            sway: 0.015,
            ..Prop::new(noise.pick(1, &OLD_TREE), at, noise.between(2, 0.72, 1.0))
        })
        .collect();
    let shadow =
        |tree: &Prop| Prop::shadow(tree.at + tree.size * vec2(0.08, 0.3), tree.size * vec2(1.0, 0.4));
    let still = standing.iter().map(shadow).chain(pond).collect();
    let in_the_open = |at| is_free(at, Vec2::splat(13.0)) && !is_free(at, TREE_CLEARANCE + 20.0);
    standing.extend((jittered_grid(UNDERGROWTH_SPACING).filter(|&(_, at)| in_the_open(at))).map(
        |(noise, at)| Prop::new(UNDERGROWTH[noise.pick(3, &UNDERGROWTH_MIX)], at, noise.between(4, 0.7, 1.0)),
    ));
    let foot = |prop: &Prop| prop.at.y + prop.size.y * 0.35;
    standing.sort_by(|a, b| foot(a).total_cmp(&foot(b)));
    Layers { still, swaying: standing }
}

/// A jittered hexagonal grid over the whole screen.
fn jittered_grid(spacing: Vec2) -> impl Iterator<Item = (CellNoise, Vec2)> {
    let count = (SCREEN.size() / spacing).as_ivec2() + 2;
    positions(count).map(move |cell| {
        let stagger = vec2((cell.y % 2) as f32 / 2.0 - 0.3, 0.0);
        (CellNoise(cell), (cell.as_vec2() + stagger + CellNoise(cell).jitter(0, 0.2)) * spacing)
    })
}

/// Lights the viewport. `dusk` runs from 0 in sunshine to 1 in a scare.
pub fn light(canvas: &mut Canvas, seconds: f32, dusk: f32) {
    canvas.ambient(SHADE.mix(DUSK, dusk));
    let sun = SUN.faded(1.0 - 0.4 * dusk);
    canvas.light(vec2(600.0, 320.0), 900.0, sun.faded(0.2));
    for patch in 0..SUN_PATCHES {
        let noise = CellNoise(ivec2(patch as i32, 0));
        let centre =
            vec2((patch as f32 + 0.5) / SUN_PATCHES as f32, noise.between(1, 0.1, 0.9)) * SCREEN.size();
        canvas.light(
            centre + wander(noise, seconds * 0.03) * 70.0,
            noise.between(2, 130.0, 210.0),
            sun.faded(0.13),
        );
    }
}

/// A shake moves the ground off two edges of the screen.
pub fn draw_bared_edges(canvas: &mut Canvas, shake: Vec2) {
    for axis in 0..2 {
        let mut bared = SCREEN;
        if shake[axis] > 0.0 {
            bared.max[axis] = shake[axis].ceil();
        } else {
            bared.min[axis] = SCREEN.max[axis] + shake[axis].floor();
        }
        canvas.fill(SOLID, bared).tinted(TURF).lit();
    }
}

/// A patch of the grass has its corner at `origin`.
pub fn draw_grass(canvas: &mut Canvas, origin: Vec2) {
    let first = -(-origin).rem_euclid(GRASS.size);
    for cell in positions(((SCREEN.size() - first) / GRASS.size).ceil().as_ivec2()) {
        canvas.fill(GRASS, Rect::tile(first, GRASS.size, cell)).lit();
    }
}

pub fn draw_sunbeams(canvas: &mut Canvas, seconds: f32, dusk: f32) {
    for (index, (x, width)) in SUNBEAMS.into_iter().enumerate() {
        let strength = 0.17 + 0.05 * ease::wave(seconds * 0.11 + index as f32 * 0.37);
        canvas
            .sprite(SUNBEAM, vec2(x, -40.0))
            .pivoted(vec2(0.5, 0.0))
            .stretched(vec2(width, 1.0))
            .rotated(SUNBEAM_SLANT)
            .tinted(Colour::hex(0xffe9a0))
            .faded(strength * (1.0 - 0.4 * dusk))
            .additive();
    }
}

/// Pollen, butterflies and falling leaves, over everything else.
pub fn draw_air(canvas: &mut Canvas, layout: &Layout, seconds: f32, dusk: f32) {
    for noise in (0..MOTES).map(|mote| CellNoise(ivec2(mote as i32, 1))) {
        let at = vec2(noise.value(1), noise.value(2)) * SCREEN.size() + wander(noise, seconds * 0.05) * 60.0;
        let shine = ease::wave(seconds * 0.25 + noise.value(3)).max(0.0);
        let size = noise.between(4, 9.0, 15.0) * (1.0 + dusk);
        canvas.glow(at, size, Colour::hex(0xfff09a)).faded(shine);
    }
    if layout.scrolls() {
        return;
    }
    // Butterflies and falling leaves keep to the sides, where nobody takes them for food or ghosts.
    let margin = layout.on_screen.min.x;
    for (index, colour) in BUTTERFLIES.into_iter().enumerate() {
        let noise = CellNoise(ivec2(index as i32, 2));
        let x = if index % 2 == 0 { margin / 2.0 } else { SCREEN.max.x - margin / 2.0 };
        let drift = wander(noise, seconds * 0.09);
        let at = vec2(x + drift.x * margin * 0.3, 230.0 + index as f32 * 105.0 + drift.y * 80.0);
        canvas
            .sprite(cycle(&BUTTERFLY, seconds * 2.5 + noise.value(1)), at)
            .rotated(drift.x * 0.6)
            .tinted(colour);

        let fall = (seconds * 0.07 + noise.value(2)).fract();
        let swing = ease::wave(seconds * 0.4 + noise.value(3));
        let at = vec2(x + swing * 22.0, fall * (SCREEN.max.y + 40.0) - 20.0);
        canvas.sprite(LEAF, at).scaled(0.6).rotated(1.0 - swing).tinted(Colour::hex(0xffc890));
    }
}

/// A slow looping offset, from -1 to 1 on each axis.
fn wander(noise: CellNoise, turns: f32) -> Vec2 {
    vec2(ease::wave(turns + noise.value(8)), ease::wave(turns * 0.73 + noise.value(9)))
}
