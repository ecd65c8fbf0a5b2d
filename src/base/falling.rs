//! Things that fall toward a tray, from six to a million. Saturday Night and the benchmark share this code.

use glam::{Vec2, vec2};

use super::{Rect, TICK};

/// Items stepped between two looks for one that has landed.
const CHUNK: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub centre: Vec2,
    /// Downward speed, in units/s.
    pub speed: f32,
    pub kind: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Caught,
    Missed,
}

/// The space that items fall through: its gravity, the tray that catches them, and the floor.
#[derive(Clone, Copy, Debug)]
pub struct Shaft {
    /// In units/s each second.
    pub gravity: f32,
    pub item_size: f32,
    pub tray: Rect,
    /// An item is missed once all of it is below this.
    pub floor: f32,
}

/// Items that fall for ever, for the benchmark. They start scattered over the shaft, and one that lands starts again
/// at the top. `shaders/rain.wgsl` has the same rules for the GPU.
#[derive(Clone, Copy, Debug)]
pub struct Rain {
    pub shaft: Shaft,
    pub width: f32,
    /// In units/s.
    pub first_speed: f32,
    pub count: u32,
    /// How many steps it has taken.
    pub ticks: u32,
}

/// A struct of arrays, so that a step touches only what it needs.
#[derive(Clone, Debug, Default)]
pub struct FallingItems {
    x: Vec<f32>,
    y: Vec<f32>,
    speed: Vec<f32>,
    kind: Vec<u8>,
    /// The indices of the items that this step removes, kept here so that a step allocates nothing.
    gone: Vec<usize>,
}

/// A [`Shaft`] grown by half an item, so that only an item's centre need be tested.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// The speed that an item gains in one tick.
    pub gain: f32,
    pub tray: Rect,
    pub floor: f32,
}

impl Shaft {
    pub fn bounds(self) -> Bounds {
        let half = self.item_size / 2.0;
        Bounds {
            gain: self.gravity * TICK,
            tray: self.tray.grown(Vec2::splat(half)),
            floor: self.floor + half,
        }
    }
}

impl Bounds {
    fn catches(self, x: f32, y: f32) -> bool {
        let Rect { min, max } = self.tray;
        (x > min.x) & (x < max.x) & (y > min.y) & (y < max.y)
    }

    fn stops(self, x: f32, y: f32) -> bool {
        self.catches(x, y) | (y > self.floor)
    }
}

impl FallingItems {
    /// Steps every item by one tick. One that lands is given to `land` with its index, and is replaced by what that
    /// returns, or else removed.
    pub fn step(&mut self, shaft: Shaft, mut land: impl FnMut(usize, Item, Landing) -> Option<Item>) {
        let bounds = shaft.bounds();
        for first in (0..self.len()).step_by(CHUNK) {
            // Two calls, so that the compiler knows the length of a whole chunk.
            let any_landed = if first + CHUNK <= self.len() {
                let (x, y, speed) = (&self.x[first..], &mut self.y[first..], &mut self.speed[first..]);
                fall(&x[..CHUNK], &mut y[..CHUNK], &mut speed[..CHUNK], bounds)
            } else {
                fall(&self.x[first..], &mut self.y[first..], &mut self.speed[first..], bounds)
            };
            if !any_landed {
                continue;
            }
            for at in first..self.len().min(first + CHUNK) {
                let (x, y) = (self.x[at], self.y[at]);
                if !bounds.stops(x, y) {
                    continue;
                }
                let landing = if bounds.catches(x, y) { Landing::Caught } else { Landing::Missed };
                match land(
                    at,
                    Item { centre: vec2(x, y), speed: self.speed[at], kind: self.kind[at] },
                    landing,
                ) {
                    Some(Item { centre, speed, kind }) => {
                        self.x[at] = centre.x;
                        self.y[at] = centre.y;
                        self.speed[at] = speed;
                        self.kind[at] = kind;
                    }
                    None => self.gone.push(at),
                }
            }
        }
        for field in [&mut self.x, &mut self.y, &mut self.speed] {
            close_gaps(field, &self.gone);
        }
        close_gaps(&mut self.kind, &self.gone);
        self.gone.clear();
    }

    /// A new item is drawn over those before it.
    pub fn push(&mut self, item: Item) {
        self.x.push(item.centre.x);
        self.y.push(item.centre.y);
        self.speed.push(item.speed);
        self.kind.push(item.kind);
    }

    pub fn truncate(&mut self, count: usize) {
        self.x.truncate(count);
        self.y.truncate(count);
        self.speed.truncate(count);
        self.kind.truncate(count);
    }

    pub fn len(&self) -> usize {
        self.kind.len()
    }

    pub fn kinds(&self) -> &[u8] {
        &self.kind
    }

    #[inline]
    pub fn items(&self) -> impl ExactSizeIterator<Item = Item> {
        let fields = self.x.iter().zip(&self.y).zip(&self.speed).zip(&self.kind);
        fields.map(|(((&x, &y), &speed), &kind)| Item { centre: vec2(x, y), speed, kind })
    }
}

/// Says whether any has landed. There is no branch here, so it vectorises.
#[inline(always)]
fn fall(xs: &[f32], ys: &mut [f32], speeds: &mut [f32], bounds: Bounds) -> bool {
    let mut landed = 0;
    for ((x, y), speed) in xs.iter().zip(ys).zip(speeds) {
        *speed += bounds.gain;
        *y += *speed * TICK;
        landed |= u32::from(bounds.stops(*x, *y));
    }
    landed != 0
}

/// Removes the values at `gaps`, which ascend, and keeps the order of the rest.
fn close_gaps<T: Copy>(values: &mut Vec<T>, gaps: &[usize]) {
    for (closed, &gap) in gaps.iter().enumerate() {
        let end = gaps.get(closed + 1).copied().unwrap_or(values.len());
        values.copy_within(gap + 1..end, gap - closed);
    }
    values.truncate(values.len() - gaps.len());
}

impl Item {
    /// Where to draw the item. Its speed says where it was a tick ago, so a fresh item leaves no streak.
    #[inline]
    pub fn at(self, subtick: f32) -> Vec2 {
        vec2(self.centre.x, self.centre.y - self.speed * (TICK * (1.0 - subtick)))
    }
}

impl FromIterator<Item> for FallingItems {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let (x, y, speed, kind) =
            items.into_iter().map(|item| (item.centre.x, item.centre.y, item.speed, item.kind)).collect();
        Self { x, y, speed, kind, gone: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::base::seeded;

    #[test]
    fn a_crowd_falls_lands_and_leaves_just_as_its_items_would_one_by_one() {
        let shaft = Shaft {
            gravity: 45.0,
            item_size: 16.0,
            tray: Rect::new(200.0, 300.0, 200.0, 20.0),
            floor: 400.0,
        };
        let again = |item: Item| Item { centre: vec2(item.centre.x, -8.0), speed: 90.0, ..item };
        let stays = |item: Item| item.kind % 7 > 1;
        let mut random = seeded(1);
        let mut scatter = |kind| Item {
            centre: random.random::<[f32; 2]>().map(|at| at * 400.0).into(),
            speed: 90.0,
            kind,
        };
        let mut singly: Vec<Item> = (0..3 * CHUNK as u8 + 5).map(&mut scatter).collect();
        let mut crowd: FallingItems = singly.iter().copied().collect();

        let (mut landed, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..600 {
            crowd.step(shaft, |_, item, landing| {
                landed.push((item.kind, landing));
                stays(item).then(|| again(item))
            });
            singly.retain_mut(|item| {
                item.speed += 45.0 * TICK;
                item.centre.y += item.speed * TICK;
                let caught = Rect::around(item.centre, Vec2::splat(16.0)).overlaps(shaft.tray);
                if caught || item.centre.y > 408.0 {
                    expected.push((item.kind, if caught { Landing::Caught } else { Landing::Missed }));
                    *item = again(*item);
                    return stays(*item);
                }
                true
            });
        }
        assert!(
            [Landing::Caught, Landing::Missed].iter().all(|way| landed.iter().any(|(_, how)| how == way))
        );
        assert_eq!(landed, expected);
        assert_eq!(crowd.items().collect::<Vec<_>>(), singly);
        assert_eq!(crowd.len(), 71);
    }
}
