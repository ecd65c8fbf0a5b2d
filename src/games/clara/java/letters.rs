//! The characters of Java source, with its Unicode escapes translated. Java does that first, so one may stand
//! anywhere: in a literal, in a name, or for a brace.

use crate::base::Position;

const ESCAPE_DIGITS: usize = 4;

#[derive(Clone)]
pub struct Letters<'a> {
    rest: &'a str,
    /// Where the next character stands in the file.
    pub position: Position,
    /// A backslash that is itself escaped starts no Unicode escape.
    follows_backslash: bool,
}

impl<'a> Letters<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, position: Position { line: 1, column: 1 }, follows_backslash: false }
    }

    /// Takes the next character only if it is `wanted`.
    pub fn next_if(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        let mut ahead = self.clone();
        let letter = ahead.next().filter(|&letter| wanted(letter))?;
        *self = ahead;
        Some(letter)
    }

    /// Takes `text` if all of it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        let mut ahead = self.clone();
        let is_next = text.chars().all(|letter| ahead.next() == Some(letter));
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// The Unicode escape that comes next, and its length in the file.
    fn escape(&self) -> Option<(char, usize)> {
        let digits =
            self.rest.strip_prefix("\\u").filter(|_| !self.follows_backslash)?.trim_start_matches('u');
        let code = digits
            .get(..ESCAPE_DIGITS)?
            .chars()
            .try_fold(0, |code, digit| Some(16 * code + digit.to_digit(16)?))?;
        let letter = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        Some((letter, self.rest.len() - digits.len() + ESCAPE_DIGITS))
    }
}

impl Iterator for Letters<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        if let Some((letter, length)) = self.escape() {
            self.rest = &self.rest[length..];
            self.position.column += length;
            return Some(letter);
        }
        let letter = self.rest.chars().next()?;
        self.rest = &self.rest[letter.len_utf8()..];
        self.follows_backslash = letter == '\\' && !self.follows_backslash;
        self.position = match (letter, self.position) {
            ('\n', Position { line, .. }) => Position { line: line + 1, column: 1 },
            (_, Position { line, column }) => Position { line, column: column + 1 },
        };
        Some(letter)
    }
}
