//! The text of a file that a user wrote, and positions in it.

/// A line and a column, counted from 1. Columns count characters.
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
    /// No decoding crate recognises UTF-16 that has no byte-order mark, which levels may be saved as.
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

    /// The position of the byte at `offset`.
    pub fn position_of(&self, offset: usize) -> Option<Position> {
        let before = self.text.get(..offset)?;
        let line = before.rsplit('\n').next()?;
        Some(Position { line: before.matches('\n').count() + 1, column: line.chars().count() + 1 })
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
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
}
