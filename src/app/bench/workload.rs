//! The benchmark's falling items: Saturday Night's falling code and foods, on the renderer's own bulk path.

use glam::{Vec2, vec2};

use super::Step;
use crate::base::Rect;
use crate::base::falling::{FallingItems, Item, Landing, Rain, Shaft};
use crate::canvas::ease::scatter;
use crate::canvas::{Canvas, SCREEN, art};
use crate::games::FOOD_REGIONS;

const TRAY: Rect = Rect::new(540.0, 660.0, 200.0, 20.0);
/// In units/s.
const FIRST_SPEED: f32 = 90.0;
/// In units/s each second.
const GRAVITY: f32 = 45.0;

pub struct Workload {
    rain: Rain,
    /// `None` if the GPU has them.
    items: Option<FallingItems>,
    caught: u64,
}

impl Workload {
    /// `count` items, `size` canvas units wide, scattered over the whole canvas as if they had fallen there.
    pub fn new(count: u32, size: f32, step: Step) -> Self {
        let shaft = Shaft { gravity: GRAVITY, item_size: size, tray: TRAY, floor: SCREEN.max.y };
        let scattered = |index: u32| {
            let corner = vec2(scatter(index, 0), scatter(index ^ 0x9e37_79b9, 0)) * (SCREEN.size() - size);
            let speed = (FIRST_SPEED * FIRST_SPEED + 2.0 * GRAVITY * corner.y).sqrt();
            Item { centre: corner + size / 2.0, speed, kind: (index % FOOD_REGIONS.len() as u32) as u8 }
        };
        Self {
            rain: Rain { shaft, width: SCREEN.max.x, first_speed: FIRST_SPEED, count, ticks: 0 },
            items: (step == Step::Cpu).then(|| (0..count).map(scattered).collect()),
            caught: 0,
        }
    }

    /// How many have met the tray, unless only the GPU knows.
    pub fn caught(&self) -> Option<u64> {
        self.items.as_ref().map(|_| self.caught)
    }

    /// Steps every item and tests it against the tray. One that is caught or leaves starts again at the top.
    pub fn step(&mut self) {
        self.rain.ticks = self.rain.ticks.wrapping_add(1);
        let Rain { shaft, width, ticks, .. } = self.rain;
        let Some(items) = &mut self.items else { return };
        items.step(shaft, |index, item, landing| {
            self.caught += u64::from(landing == Landing::Caught);
            // The place comes from whole numbers, so that a GPU which rounds otherwise still finds the same one.
            let (left, half) =
                (scatter(index as u32, ticks) * (width - shaft.item_size), shaft.item_size / 2.0);
            Some(Item { centre: vec2(left + half, -half), speed: FIRST_SPEED, ..item })
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.items {
            Some(items) => canvas.crowd(&FOOD_REGIONS, Vec2::splat(self.rain.shaft.item_size), items, 1.0),
            None => canvas.rain(&FOOD_REGIONS, self.rain),
        }
    }

    pub fn draw_tray(canvas: &mut Canvas) {
        canvas.sprite(art::saturday::TRAY, TRAY.centre()).wide(TRAY.size().x);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::Frame;

    #[test]
    fn every_item_falls_on_every_frame_and_nothing_is_allocated() {
        let (mut workload, mut frame) = (Workload::new(3001, 16.0, Step::Cpu), Frame::default());
        let (mut before, mut now) = (Vec::with_capacity(3001), Vec::with_capacity(3001));
        let mut next_frame = || {
            let canvas = &mut frame.begin();
            workload.step();
            workload.draw(canvas);
            Workload::draw_tray(canvas);
            now.extend(frame.crowd.as_ref().unwrap().corners().unwrap());
            assert_eq!((frame.sprite_count(), now.len()), (3002, 3001));
            assert!(before.iter().zip(&now).all(|(before, now)| before != now));
            std::mem::swap(&mut before, &mut now);
            now.clear();
        };
        next_frame();
        let heap = allocation_counter::measure(|| (0..1000).for_each(|_| next_frame()));
        assert_eq!(heap.count_total, 0);
    }

    #[test]
    fn nothing_gets_through_the_tray_and_each_catch_is_counted() {
        let mut workload = Workload::new(3000, 16.0, Step::Cpu);
        let centres = |workload: &Workload| {
            Vec::from_iter(workload.items.iter().flat_map(FallingItems::items).map(|item| item.centre))
        };
        let (over_tray, start) = (532.0..748.0, centres(&workload));
        for _ in 0..120 {
            workload.step();
        }
        let end = centres(&workload);
        let low = || end.iter().filter(|centre| centre.y > 660.0);
        assert!(low().count() > 100 && low().all(|centre| !over_tray.contains(&centre.x)));
        let met_tray = |(start, end): &(&Vec2, &Vec2)| {
            end.x != start.x && over_tray.contains(&start.x) && start.y < 686.0
        };
        assert_eq!(workload.caught(), Some(start.iter().zip(&end).filter(met_tray).count() as u64));
    }
}
