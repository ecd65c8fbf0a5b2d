//! A rectangle of cells whose edges join up.

use std::ops::{Index, IndexMut};

use glam::{IVec2, ivec2};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: IVec2,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: IVec2, cell: impl FnMut(IVec2) -> T) -> Self {
        Self { size, cells: positions(size).map(cell).collect() }
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Row by row, from the top left.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, &T)> {
        positions(self.size).zip(&self.cells)
    }

    /// The cell that `at` comes to if the edges join up.
    pub fn wrap(&self, at: IVec2) -> IVec2 {
        // Nearly every cell asked for is inside already, and dividing is slow.
        if at.as_uvec2().cmplt(self.size.as_uvec2()).all() { at } else { at.rem_euclid(self.size) }
    }

    pub fn get(&self, at: IVec2) -> Option<&T> {
        (self.wrap(at) == at).then(|| &self[at])
    }

    fn offset(&self, at: IVec2) -> usize {
        let at = self.wrap(at);
        (at.y * self.size.x + at.x) as usize
    }
}

/// Indexing wraps round the edges, so it cannot fail.
impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    fn index(&self, at: IVec2) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    fn index_mut(&mut self, at: IVec2) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

/// Every cell of a grid of that size, row by row from the top left.
pub fn positions(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indexing_wraps_round_the_edges_and_get_does_not() {
        let grid = Grid::from_fn(ivec2(3, 2), |cell| cell);
        assert_eq!((grid[ivec2(-1, 0)], grid[ivec2(4, 7)]), (ivec2(2, 0), ivec2(1, 1)));
        assert_eq!((grid.get(ivec2(2, 1)), grid.get(ivec2(3, 1))), (Some(&ivec2(2, 1)), None));
    }
}
