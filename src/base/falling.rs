//! Things that fall toward a tray, from six to a million. Saturday Night and the benchmark share this code.

use std::hash::{DefaultHasher, Hash, Hasher};

use std::sync::Arc;

use glam::{Vec2, Vec4, vec2};

use super::{Rect, TICK};

/// Items are stepped this many at a time, in one [`Vec4`] for each field.
const LANES: usize = 4;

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

/// A clone shares the items until either changes, so a frame can hold them at no cost. Begin the next frame before the
/// next step, or that step has to copy them.
#[derive(Clone, Debug, Default)]
pub struct FallingItems(Arc<Fields>);

/// A struct of arrays, so that a step touches only what it needs.
#[derive(Clone, Debug, Default)]
struct Fields {
    x: Vec<f32>,
    y: Vec<f32>,
    speed: Vec<f32>,
    kind: Vec<u8>,
    /// A hash of every change that has been made to `kind`.
    kinds_stamp: u64,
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
    fn landing(self, centre: Vec2) -> Option<Landing> {
        let is_caught = centre.cmpgt(self.tray.min).all() && centre.cmplt(self.tray.max).all();
        is_caught.then_some(Landing::Caught).or((centre.y > self.floor).then_some(Landing::Missed))
    }

    /// Steps whole groups, up to the first that has an item past the floor or past the tray's top. Gives its index.
    fn fall_until_landing(self, x: &[f32], y: &mut [f32], speed: &mut [f32]) -> Option<usize> {
        let [left, top, right, floor] =
            [self.tray.min.x, self.tray.min.y, self.tray.max.x, self.floor].map(Vec4::splat);
        let mut groups =
            x.as_chunks::<LANES>().0.iter().zip(y.as_chunks_mut().0).zip(speed.as_chunks_mut().0);
        groups.position(|((&x, y), speed)| {
            let new_speed = Vec4::from_array(*speed) + self.gain;
            let (x, new_y) = (Vec4::from_array(x), Vec4::from_array(*y) + new_speed * TICK);
            (*y, *speed) = (new_y.to_array(), new_speed.to_array());
            (x.cmpgt(left) & x.cmplt(right) & new_y.cmpgt(top) | new_y.cmpgt(floor)).any()
        })
    }
}

impl FallingItems {
    /// Steps every item by one tick. One that lands is given to `land` with its index, and is replaced by what that
    /// returns, or else removed.
    pub fn step(&mut self, shaft: Shaft, land: impl FnMut(usize, Item, Landing) -> Option<Item>) {
        Arc::make_mut(&mut self.0).step(shaft, land);
    }

    /// A new item is drawn over those before it.
    pub fn push(&mut self, item: Item) {
        Arc::make_mut(&mut self.0).push(item);
    }

    pub fn len(&self) -> usize {
        self.0.kind.len()
    }

    /// Items with the same stamp have the same kinds in the same order, so nobody need read them to find out.
    pub fn kinds_stamp(&self) -> u64 {
        self.0.kinds_stamp
    }

    #[inline]
    pub fn items(&self) -> impl ExactSizeIterator<Item = Item> {
        let Fields { x, y, speed, kind, .. } = &*self.0;
        let fields = x.iter().zip(y).zip(speed).zip(kind);
        fields.map(|(((&x, &y), &speed), &kind)| Item { centre: vec2(x, y), speed, kind })
    }
}

impl Fields {
    fn step(&mut self, shaft: Shaft, mut land: impl FnMut(usize, Item, Landing) -> Option<Item>) {
        let (bounds, count) = (shaft.bounds(), self.kind.len());
        // The last group is filled out with items that never land.
        for field in [&mut self.x, &mut self.y, &mut self.speed] {
            field.resize(count.next_multiple_of(LANES), f32::NAN);
        }
        let mut next = 0;
        while let Some(group) =
            bounds.fall_until_landing(&self.x[next..], &mut self.y[next..], &mut self.speed[next..])
        {
            let first = next + group * LANES;
            next = first + LANES;
            for at in first..next {
                let centre = vec2(self.x[at], self.y[at]);
                let Some(landing) = bounds.landing(centre) else { continue };
                let item = Item { centre, speed: self.speed[at], kind: self.kind[at] };
                match land(at, item, landing) {
                    Some(Item { centre, speed, kind }) => {
                        (self.x[at], self.y[at], self.speed[at]) = (centre.x, centre.y, speed);
                        // The kinds are not in the cache, so they are touched only if they must be.
                        if kind != item.kind {
                            self.kind[at] = kind;
                            self.stamp(at, Some(kind));
                        }
                    }
                    None => {
                        self.gone.push(at);
                        self.stamp(at, None);
                    }
                }
            }
        }
        for field in [&mut self.x, &mut self.y, &mut self.speed] {
            field.truncate(count);
            close_gaps(field, &self.gone);
        }
        close_gaps(&mut self.kind, &self.gone);
        self.gone.clear();
    }

    /// Notes that the item at `index` has this `kind` now, or is gone.
    fn stamp(&mut self, index: usize, kind: Option<u8>) {
        let mut hasher = DefaultHasher::new();
        (self.kinds_stamp, index, kind).hash(&mut hasher);
        self.kinds_stamp = hasher.finish();
    }

    fn push(&mut self, item: Item) {
        self.stamp(self.kind.len(), Some(item.kind));
        self.x.push(item.centre.x);
        self.y.push(item.centre.y);
        self.speed.push(item.speed);
        self.kind.push(item.kind);
    }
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
        let mut fields = Fields::default();
        items.into_iter().for_each(|item| fields.push(item));
        Self(Arc::new(fields))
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
        let mut singly: Vec<Item> = (0..101).map(&mut scatter).collect();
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

    #[test]
    fn the_stamp_changes_whenever_the_kinds_do_and_only_then() {
        let shaft = Shaft { gravity: 0.0, item_size: 1.0, tray: Rect::default(), floor: 10.0 };
        let item = |kind| Item { centre: vec2(5.0, 20.0), speed: 0.0, kind };
        let changes: [fn(usize, Item) -> Option<Item>; 4] = [
            |_, item| Some(item),
            |index, item| Some(Item { kind: if index == 1 { 7 } else { item.kind }, ..item }),
            |index, item| (index != 0).then_some(item),
            |index, item| (index != 2).then_some(item),
        ];
        let start: FallingItems = [0, 1, 2].map(item).into_iter().collect();
        let mut all = Vec::from(changes.map(|change| {
            let mut items = start.clone();
            items.step(shaft, |index, item, _| change(index, item));
            items
        }));
        all.extend([start, [0, 2, 1].map(item).into_iter().collect()]);
        let kinds = |items: &FallingItems| Vec::from_iter(items.items().map(|item| item.kind));
        for (one, other) in all.iter().flat_map(|one| all.iter().map(move |other| (one, other))) {
            assert_eq!(
                kinds(one) == kinds(other),
                one.kinds_stamp() == other.kinds_stamp(),
                "{one:?} and {other:?}"
            );
        }
    }
}
