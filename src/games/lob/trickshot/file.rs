//! Reads a court's text: a title, a par and a hint, over a grid.

use std::ops::RangeInclusive;

use glam::{IVec2, ivec2};

use super::aim::Spot;
use super::court::{Court, Kind, MAX_OF_A_KIND, Piece};
use crate::base::{Diagnostic, GridText, Position, Source};
use crate::games::lob::layout;

const LEGEND: &str = r"@*#%/\<>123!=.";
const TEE: char = '@';
const PORTALS: [char; 3] = ['1', '2', '3'];
const PARS: RangeInclusive<u32> = 1..=9;
/// In characters. Either fits across the court.
const MAX_TITLE: usize = 40;
const MAX_HINT: usize = 80;

/// A court, and where its parts stood in its file.
pub struct CourtFile {
    pub court: Court,
    pub grid: GridText,
    pub par_position: Position,
}

impl CourtFile {
    pub fn position_of(&self, piece: Piece) -> Position {
        self.grid.position_of(piece.cell - ivec2(layout::margin(&self.grid), 0))
    }
}

/// Whether the text is meant for Trickshot. A par alone does not make it so, since Classic takes that for a title.
pub fn is_court(source: &Source) -> bool {
    let has_tee = |line: &str| line.contains(TEE) && !line.contains(char::is_alphabetic);
    source.text.lines().any(|line| has_tee(line) || par_in(line).is_some())
        && GridText::read(source, layout::LEGEND).is_err()
}

/// For a Classic court with a par, whose author has probably left out the tee.
pub fn unused_par(source: &Source) -> Option<Diagnostic> {
    let line = 1 + source.text.lines().position(|line| par_in(line).is_some())?;
    let message = "this is a Classic court, which has no par; for Trickshot, add a tee (@)";
    Some(Diagnostic::warning(Position { line, column: 1 }, message))
}

pub fn read(source: &Source) -> Result<CourtFile, Vec<Diagnostic>> {
    let grid = GridText::read(source, LEGEND)?;
    layout::check_size(&grid)?;
    let mut errors = Vec::new();
    let heading = read_heading(source, grid.position_of(IVec2::ZERO).line - 1, &mut errors);
    let pieces = read_pieces(&grid, &mut errors);
    let tee = grid.find(TEE).next().map(|cell| Spot::nearest(layout::tile(&grid, cell).centre().x));
    if tee.is_none() {
        errors.push(Diagnostic::error(None, "there is no tee: add a @ in the column where the ball starts"));
    }
    for cell in grid.find(TEE).skip(1) {
        errors.push(Diagnostic::error(grid.position_of(cell), "a court has only one tee"));
    }
    match (heading.par, tee) {
        (Some((par, par_position)), Some(tee)) if errors.is_empty() => {
            let court = Court::new(heading.title.to_owned(), heading.hint.to_owned(), par, tee, pieces);
            Ok(CourtFile { court, grid, par_position })
        }
        _ => Err(errors),
    }
}

#[derive(Default)]
struct Heading<'a> {
    title: &'a str,
    hint: &'a str,
    par: Option<(u32, Position)>,
}

/// What follows the word in a line such as `par 3`, `Par: 3` or `PAR=3`. A title such as `Par Avion` gives `None`.
fn par_in(line: &str) -> Option<&str> {
    let (word, rest) = line.trim().split_at_checked("par".len())?;
    let value = rest.trim_start_matches([' ', '\t', ':', '=']);
    (word.eq_ignore_ascii_case("par") && !value.starts_with(char::is_alphabetic)).then_some(value)
}

/// Reads the first `count` lines.
fn read_heading<'a>(source: &'a Source, count: usize, errors: &mut Vec<Diagnostic>) -> Heading<'a> {
    let (mut heading, mut has_par_line) = (Heading::default(), false);
    let lines = (1..).zip(source.text.lines().take(count).map(str::trim_end));
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
        let start_of =
            |end: &str| Position { line: number, column: line.chars().count() - end.chars().count() + 1 };
        let words = line.trim_start();
        if let Some(value) = par_in(line) {
            if std::mem::replace(&mut has_par_line, true) {
                errors.push(Diagnostic::error(start_of(words), "a court has only one par"));
                break;
            }
            heading.par =
                value.parse().ok().filter(|par| PARS.contains(par)).map(|par| (par, start_of(value)));
            if heading.par.is_none() {
                let message = format!("a par is a whole number from {} to {}", PARS.start(), PARS.end());
                errors.push(Diagnostic::error(start_of(value), message));
            }
            continue;
        }
        // Any further lines are the author's notes.
        let slots = [(&mut heading.title, "title", MAX_TITLE), (&mut heading.hint, "hint", MAX_HINT)];
        if let Some((slot, name, limit)) = slots.into_iter().find(|(slot, ..)| slot.is_empty()) {
            *slot = words;
            if let Some((offset, _)) = words.char_indices().nth(limit) {
                let message = format!("a {name} is at most {limit} characters");
                errors.push(Diagnostic::error(start_of(&words[offset..]), message));
            }
        }
    }
    if !has_par_line {
        errors.push(Diagnostic::error(None, "there is no par: add a line such as \"par 3\" above the grid"));
    }
    heading
}

/// Reports the pieces that lack their other half, and those past the limits.
fn check_pieces(grid: &GridText, heaps: &[Vec<IVec2>], errors: &mut Vec<Diagnostic>) {
    let mut refuse = |cell, message: String| errors.push(Diagnostic::error(grid.position_of(cell), message));
    if let Some(cell) = grid.find('*').nth(MAX_OF_A_KIND) {
        refuse(cell, format!("a court has at most {MAX_OF_A_KIND} coins"));
    }
    if let Some(heap) = heaps.get(MAX_OF_A_KIND) {
        refuse(heap[0], format!("a court has at most {MAX_OF_A_KIND} heaps of sand"));
    }
    for symbol in PORTALS {
        match grid.find(symbol).collect::<Vec<_>>()[..] {
            [cell] => refuse(cell, format!("this portal has no twin: add another {symbol}")),
            [_, _, cell, ..] => refuse(cell, format!("portals come in pairs, and this is a third {symbol}")),
            _ => {}
        }
    }
    match (grid.find('!').next(), grid.find('=').next()) {
        (Some(cell), None) => refuse(cell, "this switch has no gate: add a =".to_owned()),
        (None, Some(cell)) => refuse(cell, "this gate has no switch: add a !".to_owned()),
        _ => {}
    }
    if grid.find('*').next().is_none() {
        errors.push(Diagnostic::error(None, layout::NO_COIN));
    }
}

/// The cells of each group of sand bricks that share sides.
fn sand_heaps(grid: &GridText) -> Vec<Vec<IVec2>> {
    let (mut loose, mut heaps): (Vec<IVec2>, _) = (grid.find('%').collect(), Vec::new());
    while !loose.is_empty() {
        let (mut heap, mut index) = (vec![loose.remove(0)], 0);
        while let Some(&cell) = heap.get(index) {
            heap.extend(loose.extract_if(.., |other| other.manhattan_distance(cell) == 1));
            index += 1;
        }
        heaps.push(heap);
    }
    heaps
}

fn read_pieces(grid: &GridText, errors: &mut Vec<Diagnostic>) -> Vec<Piece> {
    let heaps = sand_heaps(grid);
    check_pieces(grid, &heaps, errors);
    let symbols: Vec<(IVec2, char)> = grid
        .symbols
        .cells()
        .map(|(cell, &symbol)| (cell, symbol))
        .filter(|&(_, symbol)| ![' ', '.', TEE].contains(&symbol))
        .collect();
    let piece = |(index, &(cell, symbol)): (usize, &(IVec2, char))| {
        let mut alike = (0..symbols.len()).filter(|&other| symbols[other].1 == symbol);
        let bit = |place: Option<usize>| 1u64.checked_shl(place? as u32);
        let kind = match symbol {
            '*' => Kind::Coin { bit: bit(alike.position(|other| other == index))? },
            '%' => Kind::Sand { bit: bit(heaps.iter().position(|heap| heap.contains(&cell)))? },
            '#' => Kind::Brick,
            '/' => Kind::Spring { side: 1.0 },
            '\\' => Kind::Spring { side: -1.0 },
            '>' => Kind::Fan { side: 1.0 },
            '<' => Kind::Fan { side: -1.0 },
            '!' => Kind::Switch,
            '=' => Kind::Gate,
            _ => Kind::Portal {
                pair: PORTALS.iter().position(|&portal| portal == symbol)?,
                twin: alike.find(|&other| other != index)?,
            },
        };
        Some(Piece { kind, cell: cell + ivec2(layout::margin(grid), 0) })
    };
    // A symbol that makes no piece has been refused.
    symbols.iter().enumerate().filter_map(piece).collect()
}
