//! Breadth-first search: how many steps each tile is from the nearest of some others, with the edges joined up.

use std::collections::VecDeque;

use glam::IVec2;

use super::{Direction, Grid};

#[derive(Clone, Debug)]
pub struct Distances(Grid<Option<u16>>);

impl Distances {
    /// Spreads out from `starts` over the tiles that are `open`.
    pub fn new(size: IVec2, starts: impl IntoIterator<Item = IVec2>, open: impl Fn(IVec2) -> bool) -> Self {
        Self::limited(size, starts, |cell, _| open(cell))
    }

    /// As [`Distances::new`], but `open` is also told after how many steps a tile would be entered.
    pub fn limited(
        size: IVec2,
        starts: impl IntoIterator<Item = IVec2>,
        open: impl Fn(IVec2, u16) -> bool,
    ) -> Self {
        let mut steps = Grid::from_fn(size, |_| None);
        let mut frontier: VecDeque<_> = starts.into_iter().map(|cell| (cell, 0)).collect();
        for &(cell, _) in frontier.iter() {
            steps[cell] = Some(0);
        }
        while let Some((cell, so_far)) = frontier.pop_front() {
            for way in Direction::ALL {
                let next = steps.wrap(cell + way.step());
                if steps[next].is_none() && open(next, so_far + 1) {
                    steps[next] = Some(so_far + 1);
                    frontier.push_back((next, so_far + 1));
                }
            }
        }
        Self(steps)
    }

    /// `None` if there is no way.
    pub fn at(&self, cell: IVec2) -> Option<u16> {
        self.0[cell]
    }

    pub fn reaches(&self, cell: IVec2) -> bool {
        self.at(cell).is_some()
    }

    pub fn reached(&self) -> impl Iterator<Item = (IVec2, u16)> {
        self.0.cells().filter_map(|(cell, &steps)| Some((cell, steps?)))
    }

    /// The first step of a shortest way to a start. `None` on a start, and where there is no way.
    pub fn downhill(&self, cell: IVec2) -> Option<Direction> {
        let nearer = self.at(cell)?.checked_sub(1)?;
        Direction::ALL.into_iter().find(|way| self.at(cell + way.step()) == Some(nearer))
    }
}
