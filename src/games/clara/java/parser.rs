//! Reads the expressions that an array of characters can be written as, and steps over the rest of Java.

use std::collections::BTreeMap;

use super::cursor::Cursor;
use super::tokens::Token;
use super::value::{Fault, Kind, Value};
use crate::base::Position;

/// Braces and parentheses are followed this deep, so that no file can overflow the stack.
const MAX_DEPTH: usize = 64;
/// Names may stand for this many symbols more than the file has bytes: 16 of the largest mazes. A name is far
/// shorter than its row, so without a limit a small file could ask for any amount of memory.
const SPARE_SYMBOLS: usize = 16 * 128 * 128;

/// The characters, strings and rows that have been given names.
type Constants = BTreeMap<String, Constant>;

struct Constant {
    value: Value,
    contents: Vec<Option<char>>,
}

/// Calls `found` with each array in `text`, in order, and with what it is assigned to.
pub fn for_each_array(text: &str, found: impl FnMut(&str, Value)) {
    // A field may be used above its declaration, so a first pass only gathers the names.
    let constants = Parser::new(text, Constants::new()).scan(|_, _| ());
    Parser::new(text, constants).scan(found);
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    constants: Constants,
    /// How many more symbols may be copied from constants.
    symbols_left: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, constants: Constants) -> Self {
        Self { cursor: Cursor::new(text), constants, symbols_left: text.len() + SPARE_SYMBOLS }
    }

    fn scan(mut self, mut found: impl FnMut(&str, Value)) -> Constants {
        while self.cursor.peek().is_some() {
            let is_assigned = self.cursor.eat("=");
            if !is_assigned && !self.cursor.is_at_word("new") && !self.cursor.is_at_bare_array() {
                self.cursor.take();
                continue;
            }
            let Some(value) = self.element(0) else { continue };
            if value.items().iter().any(|item| matches!(item.kind, Kind::List(_))) {
                found(&self.cursor.target, value);
            } else if is_assigned && self.cursor.is_at(",;") && !matches!(value.kind, Kind::Unknown) {
                self.define(value);
            }
        }
        self.constants
    }

    fn define(&mut self, mut value: Value) {
        let (name, contents) = (self.cursor.take_target(), value.contents());
        // The second pass meets each definition again, and may know more of it.
        let conflicts = |old: &Constant| old.value.position != value.position && old.contents != contents;
        let is_ambiguous = |old: &Constant| matches!(old.value.kind, Kind::Fault(Fault::Ambiguous));
        if self.constants.get(&name).is_some_and(|old| conflicts(old) || is_ambiguous(old)) {
            value.kind = Kind::Fault(Fault::Ambiguous);
        }
        self.constants.insert(name, Constant { value, contents });
    }

    /// An expression that is stored in a variable or an array, and so takes its type.
    fn element(&mut self, depth: usize) -> Option<Value> {
        let is_char = self.cursor.is_in_chars;
        let value = self.expression(depth)?;
        Some(if is_char { Value { kind: value.kind.into_char(), ..value } } else { value })
    }

    /// `None`, with nothing taken, if no expression starts here.
    fn expression(&mut self, depth: usize) -> Option<Value> {
        let mut value = self.operand(depth)?;
        while let Kind::Text(symbols) = &mut value.kind
            && self.cursor.eat("+")
        {
            match self.operand(depth).map(|next| (next.kind, next.position)) {
                Some((Kind::Text(more), _)) => symbols.extend(more),
                Some((Kind::Literal(symbol) | Kind::Char(symbol), position)) => {
                    symbols.push((symbol, position))
                }
                _ => value.kind = Kind::Unknown,
            }
        }
        Some(value)
    }

    fn operand(&mut self, depth: usize) -> Option<Value> {
        let &(ref token, position) = self.cursor.peek().filter(|_| depth < MAX_DEPTH)?;
        let at = |kind| Value { kind, position };
        let value = match token {
            Token::Mark('{') => return self.list(depth),
            Token::Mark('(') => self.parenthesis(depth).unwrap_or(at(Kind::Unknown)),
            Token::Mark(_) => return None,
            Token::Word(word) if word == "new" => self.creation(depth).unwrap_or(at(Kind::Unknown)),
            _ => at(match self.cursor.take()? {
                Token::Char(symbol) => Kind::Literal(symbol),
                Token::Code(symbol) => Kind::Code(symbol),
                Token::Text(symbols) => Kind::Text(symbols),
                Token::Word(name) => self.constant(&name),
                Token::Mark(_) | Token::Other => Kind::Unknown,
            }),
        };
        Some(Value { kind: self.members(value.kind), ..value })
    }

    /// Follows the dots after a value: `Tiles.WALL`, `WALL.clone()`, `"#.#".toCharArray()`.
    fn members(&mut self, mut kind: Kind) -> Kind {
        while self.cursor.eat(".") {
            let name = self.cursor.take_word().unwrap_or_default();
            if !self.cursor.eat("(") {
                kind = self.constant(&name);
                continue;
            }
            kind = match (kind, name.as_str(), self.cursor.eat(")")) {
                (Kind::Text(symbols), "toCharArray", true) => {
                    let value = |(symbol, position)| Value { kind: Kind::Char(symbol), position };
                    Kind::List(symbols.into_iter().map(value).collect())
                }
                (kind @ Kind::List(_), "clone", true) | (kind @ Kind::Fault(_), ..) => kind,
                _ => Kind::Unknown,
            };
        }
        kind
    }

    fn constant(&mut self, name: &str) -> Kind {
        let Some(Constant { value, contents }) = self.constants.get(name) else { return Kind::Unknown };
        let Some(left) = self.symbols_left.checked_sub(contents.len()) else {
            return Kind::Fault(Fault::TooManyCopies);
        };
        self.symbols_left = left;
        if let Kind::Literal(symbol) = value.kind { Kind::Char(symbol) } else { value.kind.clone() }
    }

    /// An expression in parentheses, or a cast and its operand.
    fn parenthesis(&mut self, depth: usize) -> Option<Value> {
        self.cursor.take();
        let (was_in_chars, is_char) = (self.cursor.is_in_chars, self.cursor.is_at_word("char"));
        let inner = self.expression(depth + 1)?;
        self.skip_dimensions();
        // A cast says nothing of the values beside it.
        self.cursor.is_in_chars = was_in_chars;
        if !self.cursor.eat(")") {
            // An array is a level wherever it stands, but a symbol may be one term of a sum.
            return Some(inner).filter(|inner| matches!(inner.kind, Kind::List(_)));
        }
        let may_be_cast = matches!(inner.kind, Kind::Unknown) && !self.cursor.is_at("{");
        let Some(operand) = may_be_cast.then(|| self.operand(depth + 1)).flatten() else {
            return Some(inner);
        };
        Some(if is_char { Value { kind: operand.kind.into_char(), ..operand } } else { operand })
    }

    /// `new char[][] {…}`. `None` for any other use of `new`.
    fn creation(&mut self, depth: usize) -> Option<Value> {
        self.cursor.take();
        while self.cursor.take_word().is_some() && self.cursor.eat(".") {}
        if self.skip_dimensions() && self.cursor.is_at("{") { self.list(depth) } else { None }
    }

    /// Says whether there was a `[]`.
    fn skip_dimensions(&mut self) -> bool {
        let mut has_any = false;
        while self.cursor.eat("[") && self.cursor.eat("]") {
            has_any = true;
        }
        has_any
    }

    /// Items in braces. It reads on after a fault, since a later symbol may be what shows that this is a level.
    fn list(&mut self, depth: usize) -> Option<Value> {
        let start = self.cursor.peek()?.1;
        self.cursor.take();
        let (mut items, mut needs_comma) = (Vec::new(), false);
        let fault = |fault, position: Position| Value { kind: Kind::Fault(fault), position };
        while !self.cursor.eat("}") {
            let next = self.cursor.peek().map(|&(_, position)| position);
            let Some(position) = next.filter(|_| !self.cursor.is_at(";=")) else {
                items.push(next.map_or(fault(Fault::NoEnd, start), |next| fault(Fault::NoComma, next)));
                break;
            };
            if needs_comma && self.cursor.eat(",") {
                needs_comma = false;
                continue;
            }
            if needs_comma {
                items.push(fault(Fault::NoComma, position));
            }
            items.push(self.element(depth + 1).unwrap_or_else(|| {
                self.cursor.take();
                Value { kind: Kind::Unknown, position }
            }));
            needs_comma = true;
        }
        Some(Value { kind: Kind::List(items), position: start })
    }
}
