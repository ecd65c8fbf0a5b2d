//! The value of a Java expression, as far as it can be known without running anything.

use crate::base::{Position, Row};

#[derive(Clone, Debug)]
pub struct Value {
    pub kind: Kind,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub enum Kind {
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
}

impl Value {
    /// A list's items. Nothing else has any.
    pub fn items(&self) -> &[Self] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    pub fn symbol(&self) -> Option<char> {
        if let Kind::Char(symbol) = self.kind { Some(symbol) } else { None }
    }

    /// How many symbols a copy of it holds.
    pub fn length(&self) -> usize {
        if let Kind::Text(symbols) = &self.kind { symbols.len() } else { self.items().len() }
    }
}

impl Kind {
    /// What it becomes when it is assigned or cast to a `char`.
    pub fn into_char(self) -> Self {
        if let Self::Code(symbol) = self { Self::Char(symbol) } else { self }
    }
}
