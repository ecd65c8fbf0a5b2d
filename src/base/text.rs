//! The one way in which a user's text reaches the terminal or a label.

use std::ffi::OsStr;
use std::fmt::Display;

/// Control characters command a terminal. The rest start a paragraph or reorder the text round them, and a line
/// with two paragraphs makes the text shaper panic.
pub fn is_printable(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with a space for each character that is not printable.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(|character| !is_printable(character), " ")
}

/// As [`printable`], for a message whose line breaks are the program's own.
pub fn printable_lines(text: impl Display) -> String {
    text.to_string().split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// A file's name may hold any character, and need not be Unicode.
pub fn printable_path(path: impl AsRef<OsStr>) -> String {
    printable(path.as_ref().display())
}
