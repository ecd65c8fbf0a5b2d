//! Finds the level arrays in Java source, such as `char[][] LEVEL_1 = { {'#','@'}, {'#','.'} };`.

mod cursor;
mod letters;
mod parser;
mod tokens;
mod value;

use std::collections::BTreeMap;

use self::value::{Fault, Kind, Value};
use crate::base::{Diagnostic, Position, Row, Source};

const MAZE_SYMBOLS: &str = "#@.$%?| ";
/// Every message about an array repeats its name, so a longer one is cut short.
const MAX_NAME_CHARS: usize = 48;

pub struct Array {
    pub name: String,
    pub position: Position,
    /// The rows are all of one length.
    pub rows: Result<Vec<Row>, Diagnostic>,
}

/// Tells Java that has no level from a plain grid, which has no brace before a quote, and no `char` before a bracket.
pub fn is_java(source: &Source) -> bool {
    let follows =
        |first: &str, then| source.text.split(first).skip(1).any(|rest| rest.trim_start().starts_with(then));
    follows("{", '\'') || follows("char", '[')
}

/// Each two-dimensional array that holds a tree or Clara, in order.
pub fn level_arrays(source: &Source) -> Vec<Array> {
    let mut arrays = Vec::new();
    parser::for_each_array(&source.text, |name, value| collect(name, &value, &mut arrays));
    arrays
}

/// Adds `list` if it is a level, or else the levels that it is an array of.
fn collect(name: &str, list: &Value, arrays: &mut Vec<Array>) {
    let name = shortened(name);
    if is_level(list) {
        let rows = list.items().iter().map(read_row).collect::<Result<_, _>>().and_then(check_row_lengths);
        return arrays.push(Array { name, position: list.position, rows });
    }
    let before = arrays.len();
    for (index, item) in list.items().iter().enumerate().filter(|(_, item)| !item.items().is_empty()) {
        collect(&format!("{name}[{index}]"), item, arrays);
    }
    let fault = list.items().iter().find(|item| matches!(item.kind, Kind::Fault(_)));
    if let Some(fault) = fault.filter(|_| arrays.len() > before) {
        arrays.push(Array { name, position: list.position, rows: Err(error_at(fault, "an array")) });
    }
}

/// A tree or Clara in quotes makes a level. Spelt in another way, they may be in a legend or a keypad, so then most
/// of the array must be a maze's symbols.
fn is_level(list: &Value) -> bool {
    let cells = || list.items().iter().flat_map(Value::items);
    let count =
        |symbols: &str| cells().filter_map(Value::symbol).filter(|&symbol| symbols.contains(symbol)).count();
    let unresolved = cells().filter(|cell| matches!(cell.kind, Kind::Unknown | Kind::Fault(_))).count();
    cells().any(|cell| matches!(cell.kind, Kind::Literal('#' | '@')))
        || count("#@") > 0 && 2 * (count(MAZE_SYMBOLS) + unresolved) > cells().count()
}

fn shortened(name: &str) -> String {
    let mut letters = name.chars();
    // Java allows invisible characters in a name.
    let kept: String = letters.by_ref().take(MAX_NAME_CHARS).collect();
    format!("{}{}", kept.escape_debug(), if letters.next().is_some() { "…" } else { "" })
}

fn read_row(row: &Value) -> Result<(Row, Position), Diagnostic> {
    let Kind::List(items) = &row.kind else { return Err(error_at(row, "a row in braces")) };
    let symbols = items.iter().map(|item| match item.symbol() {
        Some(symbol) => Ok((symbol, item.position)),
        None => Err(error_at(item, "one symbol in single quotes, such as '#'")),
    });
    Ok((symbols.collect::<Result<_, _>>()?, row.position))
}

/// The error for what was `found` in place of what is `wanted`.
fn error_at(found: &Value, wanted: &str) -> Diagnostic {
    let expected = |what| Diagnostic::error(found.position, format!("expected {what}, or a closing brace"));
    match found.kind {
        Kind::Fault(Fault::NoEnd) => Diagnostic::error(None, "the array never ends: add `};`"),
        Kind::Fault(Fault::NoComma) => expected("a comma"),
        Kind::Fault(Fault::Ambiguous) => Diagnostic::error(
            found.position,
            "this name has two values in the file: rename one, or write it out",
        ),
        Kind::Fault(Fault::TooManyCopies) => {
            Diagnostic::error(found.position, "this file gives too many rows by name: write this one out")
        }
        _ => expected(wanted),
    }
}

/// Reports the first row whose length differs from the most common one.
fn check_row_lengths(rows: Vec<(Row, Position)>) -> Result<Vec<Row>, Diagnostic> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for (row, _) in &rows {
        *counts.entry(row.len()).or_default() += 1;
    }
    let usual = counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(length, _)| length);
    match rows.iter().find(|(row, _)| row.len() != usual) {
        Some((row, position)) => Err(Diagnostic::error(
            *position,
            format!("this row is {} long, and others are {usual}", row.len()),
        )),
        None => Ok(rows.into_iter().map(|(row, _)| row).collect()),
    }
}
