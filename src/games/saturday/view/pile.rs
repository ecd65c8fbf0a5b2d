//! The caught food, stacked into a tower on the tray. It is only for looks: falling food passes in front of it.

use glam::{Vec2, vec2};

use super::{REGIONS, SCALE};
use crate::canvas::{Canvas, Colour, ease};
use crate::games::saturday::food::Food;
use crate::games::saturday::service::CLASSIC;

/// The places in each row, from the tray up. Any further row is as the last.
const ROWS: [usize; 9] = [5, 4, 5, 4, 3, 4, 3, 3, 2];
/// From one place to the next, and from one row to the next.
const PITCH: Vec2 = vec2(37.0, 23.0);
/// Much smaller than falling food, so that the two are never confused.
const WIDTH: f32 = 46.0;
const SHADE: Colour = Colour::hex(0xe6d4d0);
const HOP_SECONDS: f32 = 0.3;
const HOP_HEIGHT: f32 = 34.0;
/// At full speed the tower trails by this much for each unit of height, and twice as much at the second height.
const TRAIL: f32 = 0.1;
const SUPPLE_HEIGHT: f32 = 220.0;
/// At rest it still sways, by this share of that.
const IDLE_SWAY: f32 = 0.16;
const IDLE_HZ: f32 = 0.6;

/// Its places are measured from the middle of the tray's top.
struct Helping {
    food: Food,
    caught: Vec2,
    resting: Vec2,
    caught_at: f32,
}

#[derive(Default)]
pub struct Pile {
    helpings: Vec<Helping>,
}

impl Pile {
    pub fn count(&self) -> usize {
        self.helpings.len()
    }

    /// The food takes the nearest free place in the lowest row that has one.
    pub fn add(&mut self, food: Food, caught: Vec2, now: f32) {
        let is_free = |place: &Vec2| self.helpings.iter().all(|helping| helping.resting != *place);
        let gap = |place: &Vec2| (place.x - caught.x).abs();
        let nearest_in = |row| places(row).filter(is_free).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let resting = (0..=self.count()).find_map(nearest_in);
        self.helpings.extend(resting.map(|resting| Helping { food, caught, resting, caught_at: now }));
    }

    pub fn draw(&self, canvas: &mut Canvas, tray: Vec2, lean: f32, seconds: f32) {
        for (index, Helping { food, caught, resting, caught_at }) in (0..).zip(&self.helpings) {
            let hop = ((seconds - caught_at) / HOP_SECONDS).max(0.0);
            let settled = ease::smooth(hop);
            let untidiness = vec2(ease::scatter(index, 1), ease::scatter(index, 2)) - 0.5;
            let tallness = -resting.y / SUPPLE_HEIGHT;
            let bend = TRAIL
                * (1.0 + tallness)
                * (lean + IDLE_SWAY * ease::wave(IDLE_HZ * seconds - tallness / 4.0));
            let dirs = *resting + vec2(bend * resting.y + 8.0 * untidiness.x, 0.0);
            let arc = vec2(0.0, -HOP_HEIGHT * ease::wave(hop.min(1.0) / 2.0));
            canvas
                .sprite(REGIONS[*food as usize], tray + caught.lerp(dirs, settled) + arc)
                .wide(WIDTH + (CLASSIC.food_size * SCALE - WIDTH) * (1.0 - settled))
                .squashed(0.25 * ease::wobble(hop / 1.5))
                .rotated(settled * (0.6 * untidiness.y - bend))
                .tinted(Colour::WHITE.mix(SHADE, settled));
        }
    }
}

fn places(row: usize) -> impl Iterator<Item = Vec2> {
    let count = ROWS.get(row).copied().unwrap_or(ROWS[ROWS.len() - 1]);
    let first = vec2(-PITCH.x * (count - 1) as f32 / 2.0, -0.36 * WIDTH - PITCH.y * row as f32);
    (0..count).map(move |place| first + vec2(PITCH.x * place as f32, 0.0))
}
