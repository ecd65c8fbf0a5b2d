//! Level grids as people write them.

use glam::{IVec2, ivec2};

use super::{Diagnostic, Grid, Position, Source};

/// The most columns, and the most rows.
const MAX_SIDE: usize = 128;
/// A line above the grid with this many letters is a title.
const TITLE_LETTERS: usize = 3;

/// Symbols, each with its position in the file.
pub type Row = Vec<(char, Position)>;

/// A grid of symbols that knows where in its file each one stood.
#[derive(Debug)]
pub struct GridText {
    pub symbols: Grid<char>,
    pub title: Option<String>,
    /// A warning about a title that looks like a mistyped first row.
    pub warning: Option<Diagnostic>,
    positions: Grid<Position>,
}

impl GridText {
    /// Reads one row a line, made of spaces and the symbols in `legend`.
    ///
    /// Titles above the grid, blank lines round it and a margin that every row shares are dropped. Short rows are
    /// padded with spaces.
    pub fn read(source: &Source, legend: &str) -> Result<Self, Vec<Diagnostic>> {
        let is_title =
            |line: &str| line.chars().filter(|letter| letter.is_alphabetic()).count() >= TITLE_LETTERS;
        let lines = || source.text.trim_end().lines().map(str::trim_end);
        let above = lines().take_while(|line| line.is_empty() || is_title(line)).count();
        // One more than fits is enough to tell that it is too large.
        let rows: Vec<&str> = lines().skip(above).take(MAX_SIDE + 1).collect();
        let indent = |row: &&str| row.bytes().take_while(|&byte| byte == b' ').count();
        let margin = rows.iter().filter(|row| !row.is_empty()).map(indent).min().unwrap_or(0);
        let length = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let position = |(line, row): (usize, &str)| {
            // The margin is cut off by its length in bytes, since it may be most of the file.
            let symbols = row.get(margin..).unwrap_or_default().chars().chain(std::iter::repeat(' '));
            let padded = symbols.zip(margin + 1..=length).take(MAX_SIDE + 1);
            padded.map(|(symbol, column)| (symbol, Position { line, column })).collect()
        };
        let text = Self::from_rows(&(above + 1..).zip(rows).map(position).collect::<Vec<Row>>(), legend)?;

        let looks_like_a_row = |line: &&str| {
            line.chars().count() == length
                && 2 * line.matches(|symbol| legend.contains(symbol)).count() > length
        };
        let warning = lines().take(above).last().filter(looks_like_a_row).map(|_| {
            let message =
                "this looks like a row, but it has three or more letters, so it is taken for a title";
            Diagnostic::warning(Position { line: above, column: margin + 1 }, message)
        });
        let title = lines().take(above).find(|line| !line.is_empty()).map(|line| line.trim().to_owned());
        Ok(Self { title, warning, ..text })
    }

    /// `rows` must all have one length.
    pub fn from_rows(rows: &[Row], legend: &str) -> Result<Self, Vec<Diagnostic>> {
        let columns = rows.iter().map(Vec::len).min().unwrap_or(0);
        if columns == 0 {
            return Err(vec![Diagnostic::error(
                None,
                format!("there is no grid: write rows of {}", list_symbols(legend)),
            )]);
        }
        let beyond = rows[0].get(MAX_SIDE).or_else(|| rows.get(MAX_SIDE)?.first());
        if let Some(&(_, position)) = beyond {
            return Err(vec![Diagnostic::error(
                position,
                format!("a grid is at most {MAX_SIDE}x{MAX_SIDE}"),
            )]);
        }
        let unknown_symbols =
            rows.iter().flatten().filter(|&&(symbol, _)| symbol != ' ' && !legend.contains(symbol));
        let diagnostics: Vec<Diagnostic> = unknown_symbols
            .map(|&(symbol, position)| Diagnostic::error(position, unknown(symbol, legend)))
            .collect();
        if !diagnostics.is_empty() {
            return Err(diagnostics);
        }
        let size = ivec2(columns as i32, rows.len() as i32);
        let cell = |at: IVec2| rows[at.y as usize][at.x as usize];
        let (symbols, positions) =
            (Grid::from_fn(size, |at| cell(at).0), Grid::from_fn(size, |at| cell(at).1));
        Ok(Self { symbols, title: None, warning: None, positions })
    }

    pub fn position_of(&self, cell: IVec2) -> Position {
        self.positions[cell]
    }

    /// Every cell that holds `symbol`, in reading order.
    pub fn find(&self, symbol: char) -> impl Iterator<Item = IVec2> {
        self.symbols.cells().filter(move |&(_, &found)| found == symbol).map(|(cell, _)| cell)
    }
}

fn unknown(symbol: char, legend: &str) -> String {
    match symbol {
        '\t' => "a tab has no fixed width: use spaces".to_owned(),
        _ => format!("unknown symbol {symbol:?}: use {}", list_symbols(legend)),
    }
}

fn list_symbols(legend: &str) -> String {
    legend.chars().flat_map(|symbol| [symbol, ' ']).chain("and spaces".chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<GridText, Vec<Diagnostic>> {
        GridText::read(&Source::new("level.txt", text), "#.@")
    }

    #[test]
    fn titles_blank_lines_margins_and_trailing_spaces_change_nothing() {
        let clean = read("###\n @ \n#.#\n").unwrap();
        let saved = read("\nMy maze, 2nd try\n\n  ###    \n   @\n  #.#\n\n \n").unwrap();
        assert_eq!(saved.symbols, clean.symbols);
        assert_eq!(saved.symbols.size(), ivec2(3, 3));
        assert_eq!(
            saved.find('@').map(|cell| saved.position_of(cell)).next(),
            Some(Position { line: 5, column: 4 })
        );
    }

    #[test]
    fn a_typo_in_the_first_row_is_named_and_not_taken_for_a_title() {
        let diagnostics = read("#x#\n#@#\n").unwrap_err();
        assert_eq!(
            diagnostics,
            [Diagnostic::error(Position { line: 1, column: 2 }, "unknown symbol 'x': use # . @ and spaces")]
        );
    }

    #[test]
    fn a_row_that_is_lost_as_a_title_is_warned_of() {
        let warned_at = |text| read(text).unwrap().warning.and_then(|warning| warning.position);
        assert_eq!(warned_at("#xxx#####\n#@......#\n"), Some(Position { line: 1, column: 1 }));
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
        assert_eq!(grid(129, 2).unwrap_err()[0].position, Some(Position { line: 1, column: 129 }));
        assert_eq!(grid(2, 129).unwrap_err()[0].position, Some(Position { line: 129, column: 1 }));
    }
}
