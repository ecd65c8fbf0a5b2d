//! The tokens of a sequence. Each knows its position, so that an error can point at it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantNames;

/// What is wrong with a sequence, shown as `PATH:LINE:COLUMN: cause`.
#[derive(Debug, PartialEq, Eq)]
pub struct ParseError {
    path: String,
    line: usize,
    column: usize,
    cause: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}: {}", self.path, self.line, self.column, self.cause)
    }
}

impl std::error::Error for ParseError {}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    path: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Token<'a> {
    /// An empty token to carry an error that concerns the whole file.
    pub fn start_of(path: &'a str) -> Self {
        Token { text: "", path, line: 1, column: 1 }
    }

    /// The tokens of one line, up to its comment. A `#` inside a token is a sharp.
    pub fn all_in(path: &'a str, line: usize, text: &'a str) -> Vec<Self> {
        Token { text, path, line, column: 1 }
            .split(char::is_whitespace)
            .filter(|token| !token.text.is_empty())
            .take_while(|token| !token.text.starts_with('#'))
            .collect()
    }

    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let mut column = self.column;
        self.text.split(is_separator).map(move |text| {
            let piece = Token { text, column, ..self };
            column += text.chars().count() + 1;
            piece
        })
    }

    pub fn split_once(self, separator: char) -> Option<(Self, Self)> {
        let (before, after) = self.text.split_once(separator)?;
        let column = self.column + before.chars().count() + 1;
        Some((Token { text: before, ..self }, Token { text: after, column, ..self }))
    }

    pub fn number<T>(self, range: RangeInclusive<T>) -> Result<T, ParseError>
    where
        T: FromStr + PartialOrd + fmt::Display,
    {
        self.text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            self.error(format!(
                "expected a number from {} to {}, not `{}`",
                range.start(),
                range.end(),
                self.text
            ))
        })
    }

    /// The enum variant that this token names.
    pub fn variant<T: FromStr + VariantNames>(self) -> Result<T, ParseError> {
        self.text.parse().map_err(|_| {
            self.error(format!("expected one of {}, not `{}`", T::VARIANTS.join(", "), self.text))
        })
    }

    pub fn error(self, cause: impl Into<String>) -> ParseError {
        ParseError { path: self.path.to_owned(), line: self.line, column: self.column, cause: cause.into() }
    }
}
