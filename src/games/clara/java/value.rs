//! The value of a Java expression, as far as it can be known without running anything.

use crate::base::{Position, Row};

#[derive(Clone, Debug)]
pub struct Value {
    pub kind: Kind,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// A character in single quotes.
    Literal(char),
    /// One that comes from a name, a string or an integer.
    Char(char),
    /// An integer, as the character that it would be in a `char`.
    Code(char),
    Text(Row),
    List(Vec<Value>),
    /// A call, a sum, or a name whose value is not in the file.
    Unknown,
    /// Stands in a list where that stops being Java.
    Fault(Fault),
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    NoComma,
    NoEnd,
    TooManyCopies,
    /// A name that the file gives two values. Scopes are not followed.
    Ambiguous,
}

impl Value {
    /// A list's items. Nothing else has any.
    pub fn items(&self) -> &[Self] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    pub fn symbol(&self) -> Option<char> {
        if let Kind::Literal(symbol) | Kind::Char(symbol) = self.kind { Some(symbol) } else { None }
    }

    /// Every symbol that a copy of it holds, with `None` for each item that is no symbol.
    pub fn contents(&self) -> Vec<Option<char>> {
        match &self.kind {
            Kind::Text(symbols) => symbols.iter().map(|&(symbol, _)| Some(symbol)).chain([None]).collect(),
            Kind::List(items) => items.iter().flat_map(Self::contents).chain([None]).collect(),
            Kind::Code(symbol) => vec![Some(*symbol)],
            _ => vec![self.symbol()],
        }
    }
}

impl Kind {
    /// What it becomes when it is assigned or cast to a `char`.
    pub fn into_char(self) -> Self {
        if let Self::Code(symbol) = self { Self::Char(symbol) } else { self }
    }
}
