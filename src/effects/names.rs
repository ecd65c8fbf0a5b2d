//! WGSL has no namespaces, and a declaration hides even a built-in from the whole module. So where a file declares a
//! name that the code beneath it uses, the file's is renamed.

use std::collections::{HashMap, HashSet};

use super::tokens::{Edit, Token, items, tokens};
use crate::canvas::EffectSlot;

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

/// A struct's constructor takes every field, so a new field would break old calls. This fills those out.
pub fn short_constructor_edits(wgsl: &str, slot: &EffectSlot) -> Vec<Edit> {
    let Some((count, rest)) = slot.short_constructor else { return Vec::new() };
    let tokens: Vec<Token> = tokens(wgsl).collect();
    let aliases =
        tokens.windows(4).filter(|alias| alias[0].text == "alias" && alias[3].text == slot.argument);
    let names = Vec::from_iter(aliases.map(|alias| alias[1].text).chain([slot.argument]));
    let calls = tokens
        .windows(2)
        .enumerate()
        .filter(|(_, pair)| names.contains(&pair[0].text) && pair[1].text == "(");
    let edit = |(index, _)| {
        let arguments = items(&tokens[index + 2..]);
        let end = arguments.last()?.last()?.end();
        (arguments.len() == count).then(|| (end..end, format!(", {rest}")))
    };
    calls.filter_map(edit).collect()
}
