//! A normal, a scared and a dead ghost, large and side by side.

use glam::{Vec2, vec2};

use crate::base::{Direction, Rect, positions};
use crate::canvas::art::clara::{GRASS, LADYBIRD};
use crate::canvas::{Canvas, Colour, cycle};
use crate::games::{DEAD_SPEED, GhostPose, GhostState, SCARE_SECONDS, SCARED_SPEED};

/// The area that the ghosts stand in, in units of its own.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 768.0, 340.0);
const GHOST_WIDTH: f32 = 176.0;
const XS: [f32; 3] = [112.0, 350.0, 612.0];
/// A tile of the maze, at the ghosts' scale.
const TILE: f32 = GHOST_WIDTH / GhostPose::WIDTH;
/// A small Clara walks from here to there and back in each scare, for the ghosts to watch.
const CLARA_PATH: [Vec2; 2] = [vec2(60.0, 26.0), vec2(730.0, 26.0)];
const CLARA_WIDTH: f32 = 46.0;
const CLARA_STRIDE_HZ: f32 = 4.0;
const CHEQUER: Vec2 = vec2(32.0, 34.0);

#[derive(Clone, Copy)]
enum Backdrop {
    Plain(Colour),
    Grass,
    Chequers,
}

const BACKDROPS: [Backdrop; 6] = [
    Backdrop::Plain(Colour::hex(0x251c3d)),
    Backdrop::Plain(Colour::hex(0xd2b68c)),
    Backdrop::Grass,
    Backdrop::Chequers,
    Backdrop::Plain(Colour::WHITE),
    Backdrop::Plain(Colour::hex(0)),
];

/// Each field counts key presses, and wraps round its choices.
#[derive(Default)]
pub struct Specimens {
    pub backdrop: usize,
    pub heading: usize,
    pub character: usize,
}

impl Specimens {
    pub fn pattern_the_backdrop(&mut self) {
        while matches!(BACKDROPS[self.backdrop % BACKDROPS.len()], Backdrop::Plain(_) | Backdrop::Grass) {
            self.backdrop += 1;
        }
    }

    /// The scare and the death both start again with each scare. The backdrop fills `view`.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect, seconds: f32) {
        draw_backdrop(canvas, view, BACKDROPS[self.backdrop % BACKDROPS.len()]);
        let age = seconds % SCARE_SECONDS;
        let heading = Direction::ALL[self.heading % Direction::ALL.len()];
        let states = [
            ("normal", None, 0.0),
            ("scared", Some(GhostState::Scared { progress: age / SCARE_SECONDS }), SCARED_SPEED),
            ("dead", Some(GhostState::Dead { seconds: age }), DEAD_SPEED),
        ];
        let lap = 2.0 * age / SCARE_SECONDS;
        let clara = CLARA_PATH[0].lerp(CLARA_PATH[1], lap.min(2.0 - lap));
        let facing = if lap < 1.0 { Direction::Right } else { Direction::Left };
        canvas
            .sprite(cycle(&LADYBIRD, age * CLARA_STRIDE_HZ), clara)
            .wide(CLARA_WIDTH)
            .rotated(facing.angle());
        for ((name, state, speed), x) in states.into_iter().zip(XS) {
            // The ghost stays where it is, and its effect is told that it runs, as on a treadmill.
            let at = vec2(x, 160.0);
            let position = heading.vector() * speed * age;
            let pose = GhostPose {
                number: self.character,
                state,
                heading,
                faces_left: heading == Direction::Left,
                position,
                clara: position + (clara - at) / TILE,
                speed,
                is_calm: false,
            };
            pose.draw(canvas, at, GHOST_WIDTH, seconds);
            canvas.label(name, vec2(x, FIELD.max.y - 22.0), 18.0).outlined();
        }
    }
}

fn draw_backdrop(canvas: &mut Canvas, view: Rect, backdrop: Backdrop) {
    let tiles = |size: Vec2| {
        positions((view.size() / size).ceil().as_ivec2())
            .map(move |cell| (cell, Rect::tile(view.min, size, cell)))
    };
    match backdrop {
        Backdrop::Plain(colour) => canvas.fill_rect(view, colour),
        Backdrop::Grass => {
            for (_, tile) in tiles(GRASS.size) {
                canvas.fill(GRASS, tile);
            }
        }
        Backdrop::Chequers => {
            for (cell, tile) in tiles(CHEQUER) {
                canvas.fill_rect(
                    tile,
                    Colour::hex(if cell.element_sum() % 2 == 0 { 0x707078 } else { 0x9898a0 }),
                );
            }
        }
    }
}
