//! Parses WGSL, and finds the statement behind an error that naga gives no place for.

use naga::front::wgsl::{Frontend, Options, ParseError};

use super::tokens::tokens;

/// A statement that is itself an error, since nothing has this name.
const TRAP: &str = "_ = pentacade_trap;";
/// Each function that is searched takes a parse or two.
const MAX_FUNCTIONS: usize = 100;

/// Allows no optional feature, as the device has none.
pub fn parse(wgsl: &str) -> Result<naga::Module, ParseError> {
    Frontend::new_with_options(Options { parse_doc_comments: false, capabilities: Default::default() })
        .parse(wgsl)
}

/// naga stops at a function's first error. So a trap ahead of the faulty statement changes the `message`, and one
/// after it does not.
pub fn find_statement(wgsl: &str, message: &str) -> Option<naga::Span> {
    let is_ahead = |&at: &usize| {
        parse(&format!("{}{TRAP}{}", &wgsl[..at], &wgsl[at..]))
            .err()
            .is_none_or(|error| error.message() != message)
    };
    gaps(wgsl).into_iter().take(MAX_FUNCTIONS).find_map(|gaps| {
        let is_within = is_ahead(gaps.first()?) && !is_ahead(gaps.last()?);
        let last_ahead = is_within.then(|| gaps[gaps.partition_point(is_ahead).saturating_sub(1)])?;
        let start = last_ahead + tokens(&wgsl[last_ahead..]).find(|token| token.text != "}")?.start;
        Some(naga::Span::from(start..start + 1))
    })
}

/// For each function, the offsets at which a statement could be added.
fn gaps(wgsl: &str) -> Vec<Vec<usize>> {
    let mut functions: Vec<Vec<usize>> = Vec::new();
    let (mut braces, mut brackets, mut is_function) = (0, 0, false);
    for token in tokens(wgsl) {
        braces += i32::from(token.text == "{") - i32::from(token.text == "}");
        brackets += i32::from(token.text == "(") - i32::from(token.text == ")");
        match (token.text, braces, functions.last_mut()) {
            ("fn" | "struct", 0, _) => is_function = token.text == "fn",
            ("{", 1, _) if is_function => functions.push(vec![token.end()]),
            (";", 1.., Some(gaps)) if is_function && brackets == 0 => gaps.push(token.end()),
            ("}", 0, Some(gaps)) if is_function => gaps.push(token.start),
            _ => {}
        }
    }
    functions
}
