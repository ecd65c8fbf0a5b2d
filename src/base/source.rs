//! The text of a file that a user wrote, and messages that point into it.

use std::fmt::Write;

const MAX_FAULTS_SHOWN: usize = 10;
/// Characters of the offending line that are shown on each side of a fault.
const EXCERPT_REACH: usize = 50;

/// Counted from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl std::fmt::Display for Position {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}:{}", self.line, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub place: Option<Position>,
    pub message: String,
    pub is_warning: bool,
}

impl Diagnostic {
    /// Pass `None` for a fault of the whole file.
    pub fn error(place: impl Into<Option<Position>>, message: impl Into<String>) -> Self {
        Self { place: place.into(), message: message.into(), is_warning: false }
    }

    pub fn warning(place: impl Into<Option<Position>>, message: impl Into<String>) -> Self {
        Self { is_warning: true, ..Self::error(place, message) }
    }
}

/// What `check` says of one level file.
#[derive(Debug, Default)]
pub struct CheckResult {
    /// A line about each level that can be played.
    pub playable: Vec<String>,
    pub diagnostics: Vec<Diagnostic>,
}

/// `1 leaf`, `2 leaves`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: String,
    /// Every line ends in a plain `\n`.
    pub text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let text =
            text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        Self { name: name.to_owned(), text }
    }

    /// Takes UTF-8, UTF-16 and Latin-1. Returns `None` for what is not text.
    pub fn decode(name: &str, bytes: &[u8]) -> Option<Self> {
        let text = match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?,
            _ => str::from_utf8(bytes)
                .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Into::into),
        };
        let source = Self::new(name, &text);
        (!source.text.contains(|letter| matches!(letter, '\0'..='\u{8}'))).then_some(source)
    }

    /// The place of the byte at `offset`.
    pub fn position_of(&self, offset: usize) -> Option<Position> {
        let before = self.text.get(..offset)?;
        let line = before.rsplit('\n').next()?;
        Some(Position { line: before.matches('\n').count() + 1, column: line.chars().count() + 1 })
    }

    /// The first few faults, errors before warnings, each with the line that it points at.
    pub fn explain(&self, diagnostics: &[Diagnostic]) -> String {
        let mut diagnostics: Vec<&Diagnostic> = diagnostics.iter().collect();
        diagnostics.sort_by_key(|diagnostic| diagnostic.is_warning);
        let mut out = String::new();
        for diagnostic in diagnostics.iter().take(MAX_FAULTS_SHOWN) {
            let severity = if diagnostic.is_warning { "warning" } else { "error" };
            let (at, excerpt) =
                diagnostic.place.map(|at| (format!(":{at}"), self.excerpt(at))).unwrap_or_default();
            let _ = write!(
                out,
                "{}{at}: {severity}: {}\n{excerpt}",
                self.name,
                printable(diagnostic.message.chars())
            );
        }
        if diagnostics.len() > MAX_FAULTS_SHOWN {
            let _ = writeln!(out, "{}: and {} more", self.name, diagnostics.len() - MAX_FAULTS_SHOWN);
        }
        out
    }

    fn excerpt(&self, place: Position) -> String {
        let line = self.text.lines().nth(place.line - 1).unwrap_or_default();
        let skipped = (place.column - 1).saturating_sub(EXCERPT_REACH);
        let shown = printable(line.chars().skip(skipped).take(2 * EXCERPT_REACH));
        format!("    {shown}\n    {:>width$}\n", "^", width = place.column - skipped)
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

/// A file must not be able to send commands to the terminal.
fn printable(text: impl Iterator<Item = char>) -> String {
    text.map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_and_line_ending_gives_the_same_text() {
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in [
            "café\n#.#\n".as_bytes(),
            "\u{feff}café\r\n#.#\r\n".as_bytes(),
            "café\r#.#\r".as_bytes(),
            b"caf\xe9\n#.#\n",
            &utf16("\u{feff}café\r\n#.#\r\n", u16::to_le_bytes),
            &utf16("\u{feff}café\n#.#\n", u16::to_be_bytes),
            &utf16("café\n#.#\n", u16::to_le_bytes),
        ] {
            assert_eq!(Source::decode("a", bytes).unwrap().text, "café\n#.#\n", "{bytes:?}");
        }
    }

    #[test]
    fn a_binary_file_is_not_text() {
        assert!(Source::decode("a", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").is_none());
    }

    #[test]
    fn a_fault_is_shown_with_its_place_and_its_line_as_plain_text() {
        let source = Source::new("maze.txt", "###\n#3\u{1b}\n");
        let diagnostic = Diagnostic::error(source.position_of(5), "no");
        assert_eq!(source.explain(&[diagnostic]), "maze.txt:2:2: error: no\n    #3 \n     ^\n");
    }

    #[test]
    fn only_ten_faults_are_shown_and_long_lines_are_clipped() {
        let source = Source::new("a", &"x".repeat(5000));
        let explained = source.explain(&vec![Diagnostic::error(source.position_of(3000), "no"); 12]);
        assert_eq!(explained.matches("error").count(), 10);
        assert!(explained.ends_with("a: and 2 more\n"));
        assert!(explained.lines().all(|line| line.len() <= 104));
    }
}
