//! WGSL has no namespaces, so files are kept apart by prefixing the names that they declare.

use std::collections::HashSet;

use super::tokens::{Token, tokens};

const DECLARATION_KEYWORDS: [&str; 6] = ["fn", "const", "var", "struct", "alias", "override"];

/// The names that `wgsl` declares at its top level.
pub fn declared(wgsl: &str) -> HashSet<&str> {
    let mut names = HashSet::new();
    let mut depth = 0;
    let mut tokens = tokens(wgsl).map(|token| token.text);
    while let Some(token) = tokens.next() {
        depth += i32::from(token == "{") - i32::from(token == "}");
        if depth == 0 && DECLARATION_KEYWORDS.contains(&token) {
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
    let mut out = String::new();
    let mut copied = 0;
    let mut in_struct = false;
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
