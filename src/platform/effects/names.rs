//! WGSL has no namespaces, so files are kept apart by prefixing the names that they declare.

use std::collections::HashSet;

const DECLARING: [&str; 6] = ["fn", "const", "var", "struct", "alias", "override"];

/// An identifier, or one character of anything else.
struct Token<'a> {
    start: usize,
    text: &'a str,
}

/// The names that `wgsl` declares at its top level.
pub fn declared(wgsl: &str) -> HashSet<&str> {
    let mut names = HashSet::new();
    let mut depth = 0;
    let mut tokens = tokens(wgsl).map(|token| token.text);
    while let Some(token) = tokens.next() {
        depth += i32::from(token == "{") - i32::from(token == "}");
        if depth == 0 && DECLARING.contains(&token) {
            names.extend(match tokens.next() {
                Some("<") => tokens.find(|&token| token == ">").and_then(|_| tokens.next()),
                name => name,
            });
        }
    }
    names
}

/// Puts `prefix` before each use of one of `names`. Fields and attributes that share such a name are left alone.
pub fn prefixed(wgsl: &str, names: &HashSet<&str>, prefix: &str) -> String {
    let tokens: Vec<Token> = tokens(wgsl).collect();
    let text_at = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let (mut out, mut copied, mut in_struct) = (String::new(), 0, false);
    for (index, token) in tokens.iter().enumerate() {
        in_struct = token.text == "struct" || in_struct && token.text != "}";
        let is_field =
            matches!(text_at(index.wrapping_sub(1)), "." | "@") || in_struct && text_at(index + 1) == ":";
        if !is_field && names.contains(token.text) {
            out.extend([&wgsl[copied..token.start], prefix]);
            copied = token.start;
        }
    }
    out + &wgsl[copied..]
}

fn tokens(wgsl: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = wgsl;
    std::iter::from_fn(move || {
        rest = after_blanks(rest);
        let start = wgsl.len() - rest.len();
        let word = rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len());
        let text;
        (text, rest) = rest.split_at(word.max(rest.chars().next()?.len_utf8()));
        Some(Token { start, text })
    })
}

/// Skips white space and comments. Block comments nest.
fn after_blanks(mut rest: &str) -> &str {
    let mut depth = 0;
    while let Some(first) = rest.chars().next() {
        let length = match (rest.get(..2), depth) {
            (Some("//"), 0) => rest.find('\n').unwrap_or(rest.len()),
            (Some(mark @ "/*"), _) | (Some(mark @ "*/"), 1..) => {
                depth += if mark == "/*" { 1 } else { -1 };
                mark.len()
            }
            _ if depth > 0 || first.is_whitespace() => first.len_utf8(),
            _ => break,
        };
        rest = &rest[length..];
    }
    rest
}
