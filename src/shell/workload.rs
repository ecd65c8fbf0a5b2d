//! The benchmark's falling items: Saturday Night's falling code and foods, on the renderer's own bulk path.

use glam::{Vec2, vec2};

use crate::canvas::ease::scatter;
use crate::canvas::{Frame, SCREEN};
use crate::games::FOOD_PICTURES;
use crate::play::Rect;
use crate::play::falling::{Falling, Item, Shaft};

const TRAY: Rect = Rect::new(540.0, 660.0, 200.0, 20.0);
/// In pixels/s.
const FIRST_SPEED: f32 = 90.0;
/// In pixels/s each second.
const GRAVITY: f32 = 45.0;

pub struct Workload {
    items: Falling,
    shaft: Shaft,
}

impl Workload {
    /// `count` items, `size` pixels wide, scattered over the whole window as if they had fallen there.
    pub fn new(count: u32, size: f32) -> Self {
        let item = |index| {
            let corner = vec2(scatter(index, 0), scatter(index ^ 0x9e37_79b9, 0)) * (SCREEN.size() - size);
            let speed = (FIRST_SPEED * FIRST_SPEED + 2.0 * GRAVITY * corner.y).sqrt();
            Item { centre: corner + size / 2.0, speed, kind: (index % FOOD_PICTURES.len() as u32) as u8 }
        };
        let shaft = Shaft { gravity: GRAVITY, item_size: size, tray: TRAY, floor: SCREEN.max.y };
        Self { items: (0..count).map(item).collect(), shaft }
    }

    /// Steps every item and tests it against the tray. One that is caught or leaves starts again at the top.
    pub fn step(&mut self) {
        let size = self.shaft.item_size;
        self.items.step(self.shaft, |item, _| {
            let left = scatter(item.centre.x.to_bits() ^ item.centre.y.to_bits(), 0) * (SCREEN.max.x - size);
            Some(Item { centre: vec2(left + size / 2.0, -size / 2.0), speed: FIRST_SPEED, ..item })
        });
    }

    pub fn batch(&self, frame: &mut Frame) {
        frame.begin().crowd(&FOOD_PICTURES, Vec2::splat(self.shaft.item_size), &self.items, 1.0);
    }
}
