//! Parses level files into mazes and diagnostics.

use std::rc::Rc;

use glam::IVec2;

use super::java;
use super::maze::{Maze, Tile};
use crate::base::{CheckResult, Diagnostic, Grid, GridText, Source, counted};

const LEGEND: &str = "#.$@%?|";
/// The symbols that every level must contain.
const REQUIRED_SYMBOLS: [(char, &str); 5] =
    [('@', "Clara"), ('.', "a leaf"), ('%', "a ghost"), ('?', "a healer"), ('|', "a ghost wall")];
const MAX_TITLE_CHARS: usize = 32;
pub const BUILT_IN: [&str; 8] = [
    include_str!("../../../levels/clara/1-dappled-dell.txt"),
    include_str!("../../../levels/clara/2-root-cellar.txt"),
    include_str!("../../../levels/clara/3-twin-hollows.txt"),
    include_str!("../../../levels/clara/4-sunlit-clearing.txt"),
    include_str!("../../../levels/clara/5-snail-shell.txt"),
    include_str!("../../../levels/clara/6-four-winds.txt"),
    include_str!("../../../levels/clara/7-ghost-roads.txt"),
    include_str!("../../../levels/clara/8-fairy-ring.txt"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Food {
    Leaf,
    Mushroom,
}

#[derive(Debug)]
pub struct Level {
    /// The Java array's name. A plain grid is alone in its file, and has none.
    name: Option<String>,
    /// Shown to the player.
    pub title: Option<String>,
    pub maze: Maze,
    pub food: Grid<Option<Food>>,
}

impl Level {
    /// An untitled level. A symbol outside the legend is bare path.
    pub fn new(symbols: &Grid<char>) -> Self {
        let tiles = Grid::from_fn(symbols.size(), |cell| match symbols[cell] {
            '#' => Tile::Tree,
            '|' => Tile::GhostWall,
            '?' => Tile::Healer,
            _ => Tile::Floor,
        });
        let food = Grid::from_fn(symbols.size(), |cell| match symbols[cell] {
            '.' => Some(Food::Leaf),
            '$' => Some(Food::Mushroom),
            _ => None,
        });
        let find =
            |wanted| symbols.cells().filter(move |&(_, &symbol)| symbol == wanted).map(|(cell, _)| cell);
        let maze = Maze::new(tiles, find('@').next().unwrap_or_default(), find('%').collect());
        Self { name: None, title: None, maze, food }
    }

    pub fn cells_of(&self, food: Food) -> impl Iterator<Item = IVec2> {
        self.food.cells().filter(move |&(_, &found)| found == Some(food)).map(|(cell, _)| cell)
    }

    pub fn reachable_leaves(&self) -> u32 {
        self.cells_of(Food::Leaf).filter(|&cell| self.maze.clara_area.reaches(cell)).count() as u32
    }

    fn summary(&self) -> String {
        format!(
            "{}{}x{}, {}, {}, {}",
            self.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default(),
            self.maze.size().x,
            self.maze.size().y,
            counted(self.cells_of(Food::Leaf).count(), "leaf", "leaves"),
            counted(self.cells_of(Food::Mushroom).count(), "mushroom", "mushrooms"),
            counted(self.maze.ghost_starts.len(), "ghost", "ghosts"),
        )
    }
}

/// A file's playable levels, in order, and its diagnostics.
#[derive(Debug, Default)]
pub struct Pack {
    levels: Vec<Rc<Level>>,
    diagnostics: Vec<Diagnostic>,
}

impl Pack {
    pub fn built_in() -> Self {
        let mut pack = Self::default();
        for text in BUILT_IN {
            pack.add_plain_grid(&Source::new("clara", text));
        }
        pack
    }

    pub fn read(source: &Source) -> Self {
        let mut pack = Self::default();
        let arrays = java::level_arrays(source);
        if !arrays.is_empty() || java::is_java(source) {
            pack.add_arrays(arrays);
        } else {
            pack.add_plain_grid(source);
        }
        pack
    }

    /// Fails if no level is playable.
    pub fn playable(self) -> Result<Vec<Rc<Level>>, Vec<Diagnostic>> {
        if self.levels.is_empty() { Err(self.diagnostics) } else { Ok(self.levels) }
    }

    pub fn check_result(self) -> CheckResult {
        CheckResult {
            playable: self.levels.iter().map(|level| level.summary()).collect(),
            diagnostics: self.diagnostics,
        }
    }

    fn add_arrays(&mut self, arrays: Vec<java::Array>) {
        if arrays.is_empty() {
            self.diagnostics.push(Diagnostic::error(
                None,
                "there is no level here: no char[][] array holds a '#' or an '@'",
            ));
        }
        for java::Array { name, position, rows } in arrays {
            let first_new = self.diagnostics.len();
            match rows.map_err(|error| vec![error]).and_then(|rows| GridText::from_rows(&rows, LEGEND)) {
                Ok(text) => self.add(Some(name.clone()), None, &text),
                Err(diagnostics) => self.diagnostics.extend(diagnostics),
            }
            for diagnostic in &mut self.diagnostics[first_new..] {
                diagnostic.position.get_or_insert(position);
                diagnostic.message = format!("{name}: {}", diagnostic.message);
            }
        }
    }

    fn add_plain_grid(&mut self, source: &Source) {
        match GridText::read(source, LEGEND) {
            Ok(text) => {
                self.diagnostics.extend(text.warning.clone());
                self.add(None, text.title.as_deref().map(truncate_title), &text);
            }
            Err(diagnostics) => self.diagnostics.extend(diagnostics),
        }
    }

    fn add(&mut self, name: Option<String>, title: Option<String>, text: &GridText) {
        let errors = symbol_count_errors(text);
        let Some(clara) = text.find('@').next().filter(|_| errors.is_empty()) else {
            self.diagnostics.extend(errors);
            return;
        };
        let level = Level { name, title, ..Level::new(&text.symbols) };
        if level.reachable_leaves() == 0 {
            self.diagnostics.push(Diagnostic::error(text.position_of(clara), "Clara cannot reach any leaf"));
            return;
        }
        self.diagnostics.extend(warnings(&level.maze, text));
        self.levels.push(Rc::new(level));
    }
}

fn truncate_title(title: &str) -> String {
    match title.char_indices().nth(MAX_TITLE_CHARS) {
        Some((end, _)) => format!("{}…", title[..end].trim_end()),
        None => title.to_owned(),
    }
}

fn symbol_count_errors(text: &GridText) -> Vec<Diagnostic> {
    let missing = REQUIRED_SYMBOLS.into_iter().filter(|&(symbol, _)| text.find(symbol).next().is_none());
    let mut errors: Vec<Diagnostic> = missing
        .map(|(symbol, what)| Diagnostic::error(None, format!("{what} is missing: add '{symbol}'")))
        .collect();
    let mut claras = text.find('@').map(|cell| text.position_of(cell));
    if let Some(first) = claras.next() {
        errors.extend(
            claras.map(|at| Diagnostic::error(at, format!("Clara ('@') is here and also at {first}"))),
        );
    }
    errors
}

fn warnings(maze: &Maze, text: &GridText) -> impl Iterator<Item = Diagnostic> {
    text.symbols.cells().filter_map(|(cell, symbol)| {
        let message = match symbol {
            '.' if !maze.clara_area.reaches(cell) => {
                "Clara cannot reach this leaf, so the level ends without it"
            }
            '%' if !maze.to_healer.reaches(cell) => "this ghost has no way to a healer, so it will stay dead",
            _ => return None,
        };
        Some(Diagnostic::warning(text.position_of(cell), message))
    })
}
