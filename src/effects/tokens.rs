//! Just enough of WGSL's and GLSL's lexical rules to find names, loops and params. naga does the real parsing.

use std::ops::Range;

use super::Language;

/// A range of a text, and what takes its place.
pub type Edit = (Range<usize>, String);

/// A word, or one character of anything else.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }
}

pub fn tokens(wgsl: &str) -> impl Iterator<Item = Token<'_>> {
    tokens_in(Language::Wgsl, wgsl)
}

pub fn tokens_in(language: Language, text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = skip_blanks(language, rest);
        let start = text.len() - rest.len();
        let word = rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len());
        let (text, after) = rest.split_at(word.max(rest.chars().next()?.len_utf8()));
        rest = after;
        Some(Token { start, text })
    })
}

/// Each run of `tokens` that ends in a semicolon, and whether it lies outside every brace. They are those of `text`.
pub fn statements<'t, 'a>(text: &str, tokens: &'t [Token<'a>]) -> Vec<(&'t [Token<'a>], bool)> {
    let mut statements = Vec::new();
    let (mut depth, mut start, mut directive_end) = (0, 0, 0);
    for (index, token) in tokens.iter().enumerate() {
        // A line for GLSL's preprocessor is no part of a statement.
        if token.text == "#" {
            directive_end = end_of_directive(text, token.start);
        }
        match token.text {
            _ if token.start < directive_end => {}
            "{" => depth += 1,
            "}" => depth -= 1,
            ";" => statements.push((&tokens[start..=index], depth == 0)),
            _ => continue,
        }
        start = index + 1;
    }
    statements
}

/// The items of a list, which ends where `tokens` do or at a bracket that it did not open.
pub fn items<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let (mut items, mut start, mut brackets, mut angles) = (Vec::new(), 0, 0, 0);
    let mut end = tokens.len();
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" => brackets += 1,
            ")" | "]" if brackets == 0 => {
                end = index;
                break;
            }
            ")" | "]" => brackets -= 1,
            // `array<f32, 2>` is the one type that has a comma and can be part of a value.
            "<" if angles > 0 || index > 0 && tokens[index - 1].text == "array" => angles += 1,
            ">" if angles > 0 => angles -= 1,
            "," if brackets + angles == 0 => {
                items.push(&tokens[std::mem::replace(&mut start, index + 1)..index])
            }
            _ => {}
        }
    }
    items.extend(Some(&tokens[start..end]).filter(|last| !last.is_empty()));
    items
}

/// A backslash carries a directive on to the next line.
pub fn end_of_directive(text: &str, start: usize) -> usize {
    let mut breaks = text[start..].match_indices('\n').map(|(length, _)| start + length);
    breaks.find(|&end| !text[..end].trim_end_matches('\r').ends_with('\\')).unwrap_or(text.len())
}

/// Skips white space and comments. In WGSL, block comments nest.
fn skip_blanks(language: Language, mut rest: &str) -> &str {
    let mut depth = 0;
    while let Some(first) = rest.chars().next() {
        let length = match (rest.get(..2), depth) {
            (Some("//"), 0) => rest.find(is_line_break).unwrap_or(rest.len()),
            (Some("/*"), 1..) if language == Language::Glsl => 1,
            (Some(delimiter @ "/*"), _) | (Some(delimiter @ "*/"), 1..) => {
                depth += if delimiter == "/*" { 1 } else { -1 };
                delimiter.len()
            }
            _ if depth > 0 || first.is_whitespace() => first.len_utf8(),
            _ => break,
        };
        rest = &rest[length..];
    }
    rest
}

pub fn is_line_break(letter: char) -> bool {
    matches!(letter, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Replaces each range of `text`. The ranges ascend, and do not overlap.
pub fn apply_edits(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut out = String::new();
    let mut copied = 0;
    for (range, new) in edits {
        out.extend([&text[copied..range.start], &new]);
        copied = range.end;
    }
    out + &text[copied..]
}

/// Where the byte at `offset` of an edited text was before the `edits`.
pub fn offset_before(edits: &[Edit], mut offset: usize) -> usize {
    for (range, new) in edits {
        if offset < range.start + new.len() {
            return offset.min(range.start);
        }
        offset = offset + range.len() - new.len();
    }
    offset
}
