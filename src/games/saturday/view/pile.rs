//! The caught food, piled on the tray. The pile is only for looks: falling food passes in front of it.

use glam::{Vec2, vec2};

use super::{FOOD_REGIONS, SCALE};
use crate::canvas::{Canvas, Colour, ease};
use crate::games::saturday::food::Food;
use crate::games::saturday::tuning::CLASSIC;

/// The slots in each row, from the tray up. The last count repeats.
const ROWS: [usize; 9] = [5, 4, 5, 4, 3, 4, 3, 3, 2];
/// From one slot to the next, and from one row to the next.
const SPACING: Vec2 = vec2(37.0, 23.0);
/// A piled food is much smaller than a falling one, so that the two are never confused.
const WIDTH: f32 = 46.0;
const SHADE: Colour = Colour::hex(0xe6d4d0);
const HOP_SECONDS: f32 = 0.3;
const HOP_HEIGHT: f32 = 34.0;
/// At full speed the pile trails by this much for each unit of height.
const TRAIL: f32 = 0.1;
/// The height at which the pile bends twice as much as at its foot.
const DOUBLE_BEND_HEIGHT: f32 = 220.0;
/// At rest the pile still sways, by this fraction of its full lean.
const IDLE_SWAY: f32 = 0.16;
const IDLE_HZ: f32 = 0.6;

/// One piled food. `caught` and `resting` are relative to the middle of the tray's top.
#[derive(Clone)]
struct PileItem {
    food: Food,
    caught: Vec2,
    resting: Vec2,
    caught_at: f32,
}

#[derive(Clone, Default)]
pub struct Pile {
    items: Vec<PileItem>,
}

impl Pile {
    pub fn count(&self) -> usize {
        self.items.len()
    }

    /// Puts the food in the nearest free slot of the lowest row that has one.
    pub fn add(&mut self, food: Food, caught: Vec2, now: f32) {
        let is_free = |slot: &Vec2| self.items.iter().all(|item| item.resting != *slot);
        let distance = |slot: &Vec2| (slot.x - caught.x).abs();
        let nearest_in = |row| slots(row).filter(is_free).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(resting) = (0..=self.count()).find_map(nearest_in) {
            self.items.push(PileItem { food, caught, resting, caught_at: now });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, tray: Vec2, lean: f32, seconds: f32) {
        for (index, PileItem { food, caught, resting, caught_at }) in (0..).zip(&self.items) {
            let hop = ((seconds - caught_at) / HOP_SECONDS).max(0.0);
            let landed = ease::smooth(hop);
            let jitter = vec2(ease::scatter(index, 1), ease::scatter(index, 2)) - 0.5;
            let height = -resting.y / DOUBLE_BEND_HEIGHT;
            let bend =
                TRAIL * (1.0 + height) * (lean + IDLE_SWAY * ease::wave(IDLE_HZ * seconds - height / 4.0));
            let target = *resting + vec2(bend * resting.y + 8.0 * jitter.x, 0.0);
            let arc = vec2(0.0, -HOP_HEIGHT * ease::wave(hop.min(1.0) / 2.0));
            canvas
                .sprite(FOOD_REGIONS[*food as usize], tray + caught.lerp(target, landed) + arc)
                .wide(WIDTH + (CLASSIC.food_size * SCALE - WIDTH) * (1.0 - landed))
                .squashed(0.25 * ease::wobble(hop / 1.5))
                .rotated(landed * (0.6 * jitter.y - bend))
                .tinted(Colour::WHITE.mix(SHADE, landed));
        }
    }
}

fn slots(row: usize) -> impl Iterator<Item = Vec2> {
    let count = ROWS.get(row).copied().unwrap_or(ROWS[ROWS.len() - 1]);
    let first = vec2(-SPACING.x * (count - 1) as f32 / 2.0, -0.36 * WIDTH - SPACING.y * row as f32);
    (0..count).map(move |slot| first + vec2(SPACING.x * slot as f32, 0.0))
}
