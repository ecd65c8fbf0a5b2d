//! The words of a score, each knowing its place so that an error can point at it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// What is wrong with a score, shown as `PATH:LINE:COLUMN: cause`.
#[derive(Debug, PartialEq, Eq)]
pub struct ScoreError {
    path: String,
    line: usize,
    column: usize,
    cause: String,
}

impl fmt::Display for ScoreError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}: {}", self.path, self.line, self.column, self.cause)
    }
}

impl std::error::Error for ScoreError {}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    path: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Word<'a> {
    /// The place to blame for a fault of the whole file.
    pub fn start_of(path: &'a str) -> Self {
        Word { text: "", path, line: 1, column: 1 }
    }

    /// The words of one line, up to its comment. A `#` inside a word is a sharp.
    pub fn all_in(path: &'a str, line: usize, text: &'a str) -> Vec<Self> {
        Word { text, path, line, column: 1 }
            .split(char::is_whitespace)
            .filter(|word| !word.text.is_empty())
            .take_while(|word| !word.text.starts_with('#'))
            .collect()
    }

    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let mut column = self.column;
        self.text.split(is_separator).map(move |text| {
            let piece = Word { text, column, ..self };
            column += text.chars().count() + 1;
            piece
        })
    }

    pub fn split_once(self, separator: char) -> Option<(Self, Self)> {
        let (before, after) = self.text.split_once(separator)?;
        let column = self.column + before.chars().count() + 1;
        Some((Word { text: before, ..self }, Word { text: after, column, ..self }))
    }

    pub fn number<T>(self, range: RangeInclusive<T>) -> Result<T, ScoreError>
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

    /// The value that this word names in `choices`.
    pub fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, ScoreError> {
        choices.iter().find(|(name, _)| *name == self.text).map(|(_, value)| *value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            self.error(format!("expected one of {}, not `{}`", names.join(", "), self.text))
        })
    }

    pub fn error(self, cause: impl Into<String>) -> ScoreError {
        ScoreError { path: self.path.to_owned(), line: self.line, column: self.column, cause: cause.into() }
    }
}
