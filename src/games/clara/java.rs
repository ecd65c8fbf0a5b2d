//! Finds the level arrays in Java source, such as `char[][] LEVEL_1 = { {'#','@'}, {'#','.'} };`.

use std::collections::BTreeMap;
use std::iter::Peekable;

use crate::base::{Diagnostic, Position, Row, Source};

/// The name reported for an array that is passed or returned, and never assigned.
const DEFAULT_NAME: &str = "array";

pub struct Array {
    pub name: String,
    pub position: Position,
    /// The rows are all of one length.
    pub rows: Result<Vec<Row>, Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token<'a> {
    Word(&'a str),
    Char(char),
    /// Punctuation, or the first character of anything else.
    Other(char),
}

/// No plain grid has a brace before a quote, or `char` before a bracket.
pub fn is_java(source: &Source) -> bool {
    let follows =
        |first: &str, then| source.text.split(first).skip(1).any(|rest| rest.trim_start().starts_with(then));
    follows("{", '\'') || follows("char", '[')
}

/// Each two-dimensional array that holds a tree or Clara, in order.
pub fn level_arrays(source: &Source) -> Vec<Array> {
    let mut tokens = Tokens { rest: &source.text, position: Position { line: 1, column: 1 } }.peekable();
    let mut arrays = Vec::new();
    let mut last_word = DEFAULT_NAME;
    let mut name = DEFAULT_NAME;
    while let Some((token, position)) = tokens.next() {
        match token {
            Token::Word(word) => last_word = word,
            Token::Other('=') => name = last_word,
            Token::Other(';') => name = DEFAULT_NAME,
            Token::Other('{') if matches!(tokens.peek(), Some((Token::Other('{'), _))) => {
                let mut rows = Vec::new();
                let read = read_rows(&mut tokens, &mut rows);
                if rows.iter().flat_map(|(row, _)| row).any(|(symbol, _)| matches!(symbol, '#' | '@')) {
                    arrays.push(Array {
                        name: name.to_owned(),
                        position,
                        rows: read.and_then(|()| check_row_lengths(rows)),
                    });
                }
            }
            _ => {}
        }
    }
    arrays
}

/// Reads up to the array's closing brace. After an error, `rows` holds what came before it.
fn read_rows(tokens: &mut Peekable<Tokens>, rows: &mut Vec<(Row, Position)>) -> Result<(), Diagnostic> {
    read_list(tokens, "a row in braces", |tokens, token, position| {
        (token == Token::Other('{')).then(|| {
            let mut row = Row::new();
            let read = read_list(tokens, "one symbol in single quotes, such as '#'", |_, token, position| {
                let Token::Char(symbol) = token else { return None };
                row.push((symbol, position));
                Some(Ok(()))
            });
            rows.push((row, position));
            read
        })
    })
}

/// Reads items between commas, up to a closing brace. `item` gives `None` for a token that starts none.
fn read_list<'a>(
    tokens: &mut Peekable<Tokens<'a>>,
    wanted: &str,
    mut item: impl FnMut(&mut Peekable<Tokens<'a>>, Token<'a>, Position) -> Option<Result<(), Diagnostic>>,
) -> Result<(), Diagnostic> {
    let mut needs_comma = false;
    loop {
        let (token, position) =
            tokens.next().ok_or_else(|| Diagnostic::error(None, "the array never ends: add `};`"))?;
        let expected =
            |what: &str| Err(Diagnostic::error(position, format!("expected {what}, or a closing brace")));
        match (token, needs_comma) {
            (Token::Other('}'), _) => return Ok(()),
            (Token::Other(','), true) => {}
            (_, true) => return expected("a comma"),
            (_, false) => item(tokens, token, position).unwrap_or_else(|| expected(wanted))?,
        }
        needs_comma = !needs_comma;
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

/// Java's tokens without its white space and comments.
struct Tokens<'a> {
    rest: &'a str,
    position: Position,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, Position);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let position = self.position;
            let (token, length) = first_token(self.rest)?;
            let (passed, rest) = self.rest.split_at(length);
            self.rest = rest;
            for letter in passed.chars() {
                let Position { line, column } = self.position;
                self.position = if letter == '\n' {
                    Position { line: line + 1, column: 1 }
                } else {
                    Position { line, column: column + 1 }
                };
            }
            if let Some(token) = token {
                return Some((token, position));
            }
        }
    }
}

/// The token that `text` starts with, unless that is blank or a comment, and its length in bytes.
fn first_token(text: &str) -> Option<(Option<Token<'_>>, usize)> {
    let through =
        |skip: usize, end: &str| text[skip..].find(end).map_or(text.len(), |at| skip + at + end.len());
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$');
    let mut letters = text.chars();
    Some(match (letters.next()?, letters.next(), letters.next()) {
        ('/', Some('/'), _) => (None, through(2, "\n")),
        ('/', Some('*'), _) => (None, through(2, "*/")),
        ('"', Some('"'), Some('"')) => (Some(Token::Other('"')), through(3, "\"\"\"")),
        ('\'', Some(symbol), Some('\'')) if symbol != '\\' => {
            (Some(Token::Char(symbol)), symbol.len_utf8() + 2)
        }
        (quote @ ('"' | '\''), ..) => (Some(Token::Other(quote)), quoted_length(text, quote)),
        (first, ..) if is_in_word(first) => {
            let length = text.find(|letter| !is_in_word(letter)).unwrap_or(text.len());
            (Some(Token::Word(&text[..length])), length)
        }
        (first, ..) => ((!first.is_whitespace()).then_some(Token::Other(first)), first.len_utf8()),
    })
}

/// A literal's length in bytes: up to its closing quote, or else to the end of the line.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let end = text.char_indices().skip(1).find(|&(_, letter)| {
        let ends = letter == '\n' || letter == quote && !escaped;
        escaped = letter == '\\' && !escaped;
        ends
    });
    end.map_or(text.len(), |(at, _)| at + 1)
}
