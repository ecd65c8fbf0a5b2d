//! Cuts a region into rectangles that leave out its clear parts, so that a large sprite costs fewer pixels.

use crate::sheet::{Region, TRIM_MARGIN};

/// Cuts run along a grid of this many cells a side, or of single texels in a smaller region.
const GRID_SIDE: u32 = 63;
const MAX_PIECES: usize = 24;
/// A cut must save this many square canvas units, with the image at its own size.
const MIN_SAVING: f32 = 80.0;
/// One more instance costs about as much as this many square canvas units of pixels.
const INSTANCE_COST: f32 = 120.0;

/// Each piece takes one of the regions' few names, so an image of fewer square canvas units than this stays whole.
const MIN_IMAGE_AREA: f32 = 128.0 * 128.0;

/// The left, top, right and bottom, in cells of the grid.
type Cells = [u32; 4];

pub struct Cut {
    /// The left, top, right and bottom of each, in the region's texels. There are none if no cut is worth making.
    pub pieces: Vec<[u32; 4]>,
    /// The pieces pay for themselves in a sprite of this many square canvas units.
    pub min_area: u32,
}

const UNCUT: Cut = Cut { pieces: Vec::new(), min_area: u32::MAX };

/// Takes the cut that saves the most, again and again. `units` is the size of the whole image on the canvas.
pub fn cut(region: &Region, units: [f32; 2]) -> Cut {
    if units[0] * units[1] < MIN_IMAGE_AREA {
        return UNCUT;
    }
    let [left, top, right, bottom] = region.trim;
    let stored = [(right - left) * units[0], (bottom - top) * units[1]];
    // Art that is magnified is filtered over fewer texels.
    let margin = ((region.texels.width() as f32 / stored[0]).ceil() as u32).min(TRIM_MARGIN);
    let grid = Grid::new(region, margin);
    let whole = [0, 0, grid.side[0], grid.side[1]];
    let cell_area = stored[0] * stored[1] / area(whole) as f32;
    let mut pieces = vec![whole];
    while pieces.len() < MAX_PIECES {
        let cuts =
            pieces.iter().enumerate().filter_map(|(index, &piece)| Some((index, grid.best_cut(piece)?)));
        let saving =
            |&(index, [one, other]): &(usize, [Cells; 2])| area(pieces[index]) - area(one) - area(other);
        let best = cuts.max_by_key(saving).filter(|cut| saving(cut) as f32 * cell_area >= MIN_SAVING);
        let Some((index, halves)) = best else { break };
        pieces.splice(index..=index, halves);
    }

    let kept = pieces.iter().copied().map(area).sum::<u32>() as f32 / area(whole) as f32;
    let saved = (1.0 - kept) * (right - left) * (bottom - top);
    let min_area = (pieces.len() - 1) as f32 * INSTANCE_COST / saved;
    if pieces.len() == 1 {
        return UNCUT;
    }
    Cut { min_area: min_area as u32, pieces: pieces.into_iter().map(|piece| grid.texels(piece)).collect() }
}

fn area([left, top, right, bottom]: Cells) -> u32 {
    (right - left) * (bottom - top)
}

struct Grid {
    side: [u32; 2],
    size: [u32; 2],
    /// A bit for each cell of each row that shows something, or lies in the margin of what does.
    rows: Vec<u64>,
}

impl Grid {
    fn new(Region { texels, .. }: &Region, margin: u32) -> Self {
        let size = <[u32; 2]>::from(texels.dimensions());
        let side = size.map(|texels| texels.min(GRID_SIDE));
        let mut grid = Self { side, size, rows: vec![0; side[1] as usize] };
        for (row, column) in (0..side[1]).flat_map(|row| (0..side[0]).map(move |column| (row, column))) {
            let [left, top, right, bottom] = grid.texels([column, row, column + 1, row + 1]);
            let near = |from: u32, to: u32, end| from.saturating_sub(margin)..(to + margin).min(end);
            let shows =
                near(top, bottom, size[1]).any(|y| near(left, right, size[0]).any(|x| texels[(x, y)][3] > 0));
            grid.rows[row as usize] |= u64::from(shows) << column;
        }
        grid
    }

    fn texels(&self, cells: Cells) -> [u32; 4] {
        std::array::from_fn(|edge| cells[edge] * self.size[edge % 2] / self.side[edge % 2])
    }

    /// The two trimmed halves that cover the least.
    fn best_cut(&self, piece: Cells) -> Option<[Cells; 2]> {
        let cuts = (0..2).flat_map(|axis| (piece[axis] + 1..piece[axis + 2]).map(move |at| (axis, at)));
        let halves = cuts.filter_map(|(axis, at)| {
            let (mut before, mut after) = (piece, piece);
            (before[axis + 2], after[axis]) = (at, at);
            Some([self.trimmed(before)?, self.trimmed(after)?])
        });
        halves.min_by_key(|&[one, other]| area(one) + area(other))
    }

    /// `None` if it is all clear.
    fn trimmed(&self, [left, top, right, bottom]: Cells) -> Option<Cells> {
        let row = |y: u32| self.rows[y as usize] & ((1 << right) - (1 << left));
        let (top, last) = ((top..bottom).find(|&y| row(y) != 0)?, (top..bottom).rfind(|&y| row(y) != 0)?);
        let columns = (top..=last).fold(0, |columns, y| columns | row(y));
        Some([columns.trailing_zeros(), top, columns.ilog2() + 1, last + 1])
    }
}
