//! Level grids, and the plain text that they are written in.

use std::ops::{Index, IndexMut};

use glam::{IVec2, ivec2};

use super::{Fault, Place, Source};

/// The most columns, and the most rows.
const LARGEST_SIDE: usize = 128;
/// A line above the grid with this many letters is a title.
const TITLE_LETTERS: usize = 3;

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
        at.rem_euclid(self.size)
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

fn positions(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

/// A grid of symbols that knows where in its file each one stood.
#[derive(Debug)]
pub struct GridText {
    pub symbols: Grid<char>,
    pub title: Option<String>,
    /// Of a title that looks like a mistyped first row.
    pub warning: Option<Fault>,
    first: Place,
}

impl GridText {
    /// Reads one row a line, made of spaces and the symbols in `legend`.
    ///
    /// Titles above the grid, blank lines round it and a margin that every row shares are dropped. Short rows are
    /// padded with spaces.
    pub fn read(source: &Source, legend: &str) -> Result<Self, Vec<Fault>> {
        let is_title =
            |line: &str| line.chars().filter(|letter| letter.is_alphabetic()).count() >= TITLE_LETTERS;
        let lines = || source.text.trim_end().lines().map(str::trim_end);
        let above = lines().take_while(|line| line.is_empty() || is_title(line)).count();
        let rows: Vec<&str> = lines().skip(above).take(LARGEST_SIDE + 1).collect();
        let indent = |row: &&str| row.bytes().take_while(|&byte| byte == b' ').count();
        let Some(margin) = rows.iter().filter(|row| !row.is_empty()).map(indent).min() else {
            return Err(vec![Fault::error(
                None,
                format!("there is no grid: write rows of {}", spelt(legend)),
            )]);
        };
        let first = Place { line: above + 1, column: margin + 1 };
        let rows: Vec<Vec<char>> =
            rows.iter().map(|row| row.chars().skip(margin).take(LARGEST_SIDE + 1).collect()).collect();

        let size = ivec2(rows.iter().map(Vec::len).max().unwrap_or(0) as i32, rows.len() as i32);
        let symbols =
            Grid::from_fn(size, |at| rows[at.y as usize].get(at.x as usize).copied().unwrap_or(' '));
        let title = lines().take(above).find(|line| !line.is_empty()).map(|line| line.trim().to_owned());
        let looks_like_a_row = |line: &&str| {
            let length = line.chars().count();
            length == margin + size.x as usize
                && 2 * line.matches(|symbol| legend.contains(symbol)).count() > length
        };
        let warning = lines().take(above).last().filter(looks_like_a_row).map(|_| {
            let message =
                "this looks like a row, but it has three or more letters, so it is taken for a title";
            Fault::warning(Place { line: above, ..first }, message)
        });
        let text = Self { symbols, title, warning, first };
        let faults = text.shape_fault(&rows).map_or_else(|| text.strangers(legend), |fault| vec![fault]);
        if faults.is_empty() { Ok(text) } else { Err(faults) }
    }

    pub fn place_of(&self, cell: IVec2) -> Place {
        Place { line: self.first.line + cell.y as usize, column: self.first.column + cell.x as usize }
    }

    /// Every cell that holds `symbol`, in reading order.
    pub fn find(&self, symbol: char) -> impl Iterator<Item = IVec2> {
        self.symbols.cells().filter(move |&(_, &found)| found == symbol).map(|(cell, _)| cell)
    }

    fn shape_fault(&self, rows: &[Vec<char>]) -> Option<Fault> {
        let too_large = |cell| {
            Fault::error(self.place_of(cell), format!("a grid is at most {LARGEST_SIDE}x{LARGEST_SIDE}"))
        };
        if let Some(row) = rows.iter().position(|row| row.len() > LARGEST_SIDE) {
            return Some(too_large(ivec2(LARGEST_SIDE as i32, row as i32)));
        }
        (rows.len() > LARGEST_SIDE).then(|| too_large(ivec2(0, LARGEST_SIDE as i32)))
    }

    fn strangers(&self, legend: &str) -> Vec<Fault> {
        let strangers =
            self.symbols.cells().filter(|&(_, &symbol)| symbol != ' ' && !legend.contains(symbol));
        let fault = |(cell, symbol): (IVec2, &char)| {
            let message = match symbol {
                '\t' => "a tab has no fixed width: use spaces".to_owned(),
                _ => format!("unknown symbol {symbol:?}: use {}", spelt(legend)),
            };
            Fault::error(self.place_of(cell), message)
        };
        strangers.map(fault).collect()
    }
}

fn spelt(legend: &str) -> String {
    legend.chars().flat_map(|symbol| [symbol, ' ']).chain("and spaces".chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<GridText, Vec<Fault>> {
        GridText::read(&Source::new("level.txt", text), "#.@")
    }

    #[test]
    fn titles_blank_lines_margins_and_trailing_spaces_change_nothing() {
        let clean = read("###\n @ \n#.#\n").unwrap();
        let saved = read("\nMy maze, 2nd try\n\n  ###    \n   @\n  #.#\n\n \n").unwrap();
        assert_eq!(saved.symbols, clean.symbols);
        assert_eq!(saved.symbols.size(), ivec2(3, 3));
        assert_eq!(
            saved.find('@').map(|cell| saved.place_of(cell)).next(),
            Some(Place { line: 5, column: 4 })
        );
    }

    #[test]
    fn a_typo_in_the_first_row_is_named_and_not_taken_for_a_title() {
        let faults = read("#x#\n#@#\n").unwrap_err();
        assert_eq!(
            faults,
            [Fault::error(Place { line: 1, column: 2 }, "unknown symbol 'x': use # . @ and spaces")]
        );
    }

    #[test]
    fn a_row_that_is_lost_as_a_title_is_warned_of() {
        let warned_at = |text| read(text).unwrap().warning.and_then(|warning| warning.place);
        assert_eq!(warned_at("#xxx#####\n#@......#\n"), Some(Place { line: 1, column: 1 }));
        assert_eq!(warned_at("Nine long\n#@......#\n"), None);
        assert_eq!(warned_at("##### One #####\n#@......#\n"), None);
    }

    #[test]
    fn a_file_without_a_grid_is_refused() {
        for text in ["", " \n\n", "Only a title\n"] {
            assert!(read(text).unwrap_err()[0].message.starts_with("there is no grid"));
        }
    }

    #[test]
    fn a_grid_may_be_128_a_side_and_no_more() {
        let grid = |columns: usize, rows: usize| read(&format!("{}\n", "#".repeat(columns)).repeat(rows));
        assert_eq!(grid(128, 128).unwrap().symbols.size(), ivec2(128, 128));
        assert_eq!(grid(129, 2).unwrap_err()[0].place, Some(Place { line: 1, column: 129 }));
        assert_eq!(grid(2, 129).unwrap_err()[0].place, Some(Place { line: 129, column: 1 }));
    }

    #[test]
    fn indexing_wraps_round_the_edges() {
        let grid = read("#.@").unwrap().symbols;
        assert_eq!((grid[ivec2(-1, 0)], grid[ivec2(4, 7)]), ('@', '.'));
    }
}
