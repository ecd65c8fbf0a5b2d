//! WGSL has no namespaces, and a declaration hides even a built-in from the whole module. So where a file declares a
//! name that the code beneath it uses, the file's is renamed.

use std::collections::{HashMap, HashSet};

use super::tokens::{Edit, Token, tokens};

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

/// Puts its prefix before each use of one of the names. Fields and attributes that share such a name are left alone.
pub fn prefix_edits(wgsl: &str, prefixes: &HashMap<&str, &str>) -> Vec<Edit> {
    let tokens: Vec<Token> = tokens(wgsl).collect();
    let text_at = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let mut edits = Vec::new();
    let mut in_struct = false;
    for (index, token) in tokens.iter().enumerate() {
        in_struct = token.text == "struct" || in_struct && token.text != "}";
        let is_field =
            matches!(text_at(index.wrapping_sub(1)), "." | "@") || in_struct && text_at(index + 1) == ":";
        if let Some(prefix) = prefixes.get(token.text).filter(|_| !is_field) {
            edits.push((token.start..token.end(), format!("{prefix}{}", token.text)));
        }
    }
    edits
}

/// A struct's constructor takes every field, so a new field would break old calls. Where `helpers` has `Thing_of_3`,
/// this has a `Thing(a, b, c)` call that.
pub fn short_constructor_edits(wgsl: &str, name: &str, helpers: &HashSet<&str>) -> Vec<Edit> {
    let tokens: Vec<Token> = tokens(wgsl).collect();
    let calls = tokens.windows(2).enumerate().filter(|(_, pair)| pair[0].text == name && pair[1].text == "(");
    let edit = |(index, pair): (usize, &[Token])| {
        let function = format!("{name}_of_{}", count_arguments(&tokens[index + 1..]));
        helpers.contains(function.as_str()).then(|| (pair[0].start..pair[0].end(), function))
    };
    calls.filter_map(edit).collect()
}

/// `call` starts at its opening bracket.
pub fn count_arguments(call: &[Token]) -> usize {
    let (mut depth, mut count) = (0, 0);
    for pair in call.windows(2) {
        depth += i32::from(pair[0].text == "(") - i32::from(pair[0].text == ")");
        match (depth, pair[0].text, pair[1].text) {
            (0, ..) => break,
            (1, "(" | ",", next) if next != ")" => count += 1,
            _ => {}
        }
    }
    count
}
