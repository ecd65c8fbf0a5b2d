//! Things that fall toward a tray, from six to a million. Saturday Night and the benchmark share this code.

use glam::{Vec2, vec2};

use super::{Rect, TICK};

/// Items stepped between two looks for one that has landed. Within a chunk there is no branch, so it vectorises.
const CHUNK: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub centre: Vec2,
    /// Downward, in units/s.
    pub speed: f32,
    pub kind: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Caught,
    Missed,
}

/// What the items fall through.
#[derive(Clone, Copy, Debug)]
pub struct Shaft {
    /// In units/s each second.
    pub gravity: f32,
    pub item_size: f32,
    pub tray: Rect,
    /// An item is missed once all of it is below this.
    pub floor: f32,
}

/// One array to a field, so that a step touches only what it needs.
#[derive(Clone, Debug, Default)]
pub struct Falling {
    x: Vec<f32>,
    y: Vec<f32>,
    speed: Vec<f32>,
    kind: Vec<u8>,
}

impl Falling {
    /// Steps every item by one tick. One that lands is replaced by what `land` returns.
    pub fn step(&mut self, shaft: Shaft, mut land: impl FnMut(Item, Landing) -> Item) {
        let Rect { min, max } = shaft.tray.grown(Vec2::splat(shaft.item_size / 2.0));
        let floor = shaft.floor + shaft.item_size / 2.0;
        let gain = shaft.gravity * TICK;
        let is_caught = |x: f32, y: f32| (x > min.x) & (x < max.x) & (y > min.y) & (y < max.y);

        let places = self.x.chunks_mut(CHUNK).zip(self.y.chunks_mut(CHUNK));
        for ((xs, ys), (speeds, kinds)) in
            places.zip(self.speed.chunks_mut(CHUNK).zip(self.kind.chunks_mut(CHUNK)))
        {
            let mut any_landed = false;
            for ((x, y), speed) in xs.iter().zip(ys.iter_mut()).zip(speeds.iter_mut()) {
                *speed += gain;
                *y += *speed * TICK;
                any_landed |= is_caught(*x, *y) | (*y > floor);
            }
            if !any_landed {
                continue;
            }
            for ((x, y), (speed, kind)) in xs.iter_mut().zip(ys).zip(speeds.iter_mut().zip(kinds)) {
                let landing = match (is_caught(*x, *y), *y > floor) {
                    (true, _) => Landing::Caught,
                    (false, true) => Landing::Missed,
                    (false, false) => continue,
                };
                let next = land(Item { centre: vec2(*x, *y), speed: *speed, kind: *kind }, landing);
                (*x, *y, *speed, *kind) = (next.centre.x, next.centre.y, next.speed, next.kind);
            }
        }
    }

    pub fn items(&self) -> impl ExactSizeIterator<Item = Item> {
        let fields = self.x.iter().zip(&self.y).zip(&self.speed).zip(&self.kind);
        fields.map(|(((&x, &y), &speed), &kind)| Item { centre: vec2(x, y), speed, kind })
    }
}

impl Item {
    /// Where to draw it. Its speed says where it was a tick ago, so a fresh item leaves no streak.
    pub fn at(self, blend: f32) -> Vec2 {
        vec2(self.centre.x, self.centre.y - self.speed * (TICK * (1.0 - blend)))
    }
}

impl FromIterator<Item> for Falling {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let (x, y, speed, kind) =
            items.into_iter().map(|item| (item.centre.x, item.centre.y, item.speed, item.kind)).collect();
        Self { x, y, speed, kind }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::play::seeded;

    #[test]
    fn a_crowd_falls_and_lands_just_as_its_items_would_one_by_one() {
        let shaft = Shaft {
            gravity: 45.0,
            item_size: 16.0,
            tray: Rect::new(200.0, 300.0, 200.0, 20.0),
            floor: 400.0,
        };
        let again = |item: Item| Item { centre: vec2(item.centre.x, -8.0), speed: 90.0, ..item };
        let mut random = seeded(1);
        let mut scatter = |kind| Item {
            centre: random.random::<[f32; 2]>().map(|at| at * 400.0).into(),
            speed: 90.0,
            kind,
        };
        let mut singly: Vec<Item> = (0..3 * CHUNK as u8 + 5).map(&mut scatter).collect();
        let mut crowd: Falling = singly.iter().copied().collect();

        let (mut landed, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..600 {
            crowd.step(shaft, |item, landing| {
                landed.push((item.kind, landing));
                again(item)
            });
            for item in &mut singly {
                item.speed += 45.0 * TICK;
                item.centre.y += item.speed * TICK;
                let caught = Rect::around(item.centre, Vec2::splat(16.0)).overlaps(shaft.tray);
                if caught || item.centre.y > 408.0 {
                    expected.push((item.kind, if caught { Landing::Caught } else { Landing::Missed }));
                    *item = again(*item);
                }
            }
        }
        assert!(
            [Landing::Caught, Landing::Missed].iter().all(|way| landed.iter().any(|(_, how)| how == way))
        );
        assert_eq!(landed, expected);
        assert_eq!(crowd.items().collect::<Vec<_>>(), singly);
    }
}
