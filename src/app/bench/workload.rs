//! The benchmark's falling items: Saturday Night's falling code and foods, on the renderer's own bulk path.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::base::falling::{FallingItems, Item, Shaft};
use crate::canvas::ease::scatter;
use crate::canvas::{Canvas, Frame, SCREEN, art};
use crate::games::FOOD_REGIONS;

const TRAY: Rect = Rect::new(540.0, 660.0, 200.0, 20.0);
/// In pixels/s.
const FIRST_SPEED: f32 = 90.0;
/// In pixels/s each second.
const GRAVITY: f32 = 45.0;

pub struct Workload {
    items: FallingItems,
    shaft: Shaft,
}

impl Workload {
    /// `count` items, `size` pixels wide.
    pub fn new(count: u32, size: f32) -> Self {
        let shaft = Shaft { gravity: GRAVITY, item_size: size, tray: TRAY, floor: SCREEN.max.y };
        let mut workload = Self { items: FallingItems::default(), shaft };
        workload.resize(count);
        workload
    }

    pub fn count(&self) -> u32 {
        self.items.len() as u32
    }

    /// New items are scattered over the whole window, as if they had fallen there.
    pub fn resize(&mut self, count: u32) {
        let size = self.shaft.item_size;
        self.items.truncate(count as usize);
        for index in self.count()..count {
            let corner = vec2(scatter(index, 0), scatter(index ^ 0x9e37_79b9, 0)) * (SCREEN.size() - size);
            let speed = (FIRST_SPEED * FIRST_SPEED + 2.0 * GRAVITY * corner.y).sqrt();
            let kind = (index % FOOD_REGIONS.len() as u32) as u8;
            self.items.push(Item { centre: corner + size / 2.0, speed, kind });
        }
    }

    /// Steps every item and tests it against the tray. One that is caught or leaves starts again at the top.
    pub fn step(&mut self) {
        let size = self.shaft.item_size;
        self.items.step(self.shaft, |item, _| {
            let left = scatter(item.centre.x.to_bits() ^ item.centre.y.to_bits(), 0) * (SCREEN.max.x - size);
            Some(Item { centre: vec2(left + size / 2.0, -size / 2.0), speed: FIRST_SPEED, ..item })
        });
    }

    /// Begins the frame with every item, and gives the canvas for whatever goes over them.
    pub fn batch<'f>(&self, frame: &'f mut Frame) -> Canvas<'f> {
        let mut canvas = frame.begin();
        canvas.sprite_batch(&FOOD_REGIONS, Vec2::splat(self.shaft.item_size), &self.items, 1.0);
        canvas
    }

    pub fn draw_tray(canvas: &mut Canvas) {
        canvas.sprite(art::saturday::TRAY, TRAY.centre()).wide(TRAY.size().x);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_falls_on_every_frame_and_nothing_is_allocated() {
        let (mut workload, mut frame) = (Workload::new(3000, 16.0), Frame::default());
        Workload::draw_tray(&mut workload.batch(&mut frame));
        let mut before = frame.sprites[..3000].to_vec();
        let heap = allocation_counter::measure(|| {
            for _ in 0..1000 {
                workload.step();
                Workload::draw_tray(&mut workload.batch(&mut frame));
                assert_eq!(frame.sprites.len(), 3001);
                assert!(before.iter().zip(&frame.sprites).all(|(before, now)| before != now));
                before.copy_from_slice(&frame.sprites[..3000]);
            }
        });
        assert_eq!(heap.count_total, 0);
    }

    #[test]
    fn nothing_gets_through_the_tray() {
        let mut workload = Workload::new(3000, 16.0);
        for _ in 0..120 {
            workload.step();
        }
        let low = || workload.items.items().map(|item| item.centre).filter(|centre| centre.y > 660.0);
        assert!(low().count() > 100 && low().all(|centre| !(532.0..748.0).contains(&centre.x)));
    }
}
