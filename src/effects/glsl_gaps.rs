//! Where naga's GLSL differs from Shadertoy's. Most of it is mended by edits to the text, and the rest gets a warning.

use super::Language;
use super::tokens::{Edit, Token, items, statements, tokens_in};

/// Each function with this prefix sets a global, and must be called before `mainImage`.
pub const INITIALISER_PREFIX: &str = "pentacade_initialise_";
pub const NO_SHORT_CIRCUIT: &str = "here both sides of `&&` and `||` always run, so this changes a variable even when the left side settles it";

/// The user's code starts at `user_start`.
pub fn edits(glsl: &str, user_start: usize) -> Vec<Edit> {
    let tokens: Vec<Token> = tokens_in(Language::Glsl, glsl).collect();
    let (mut edits, mut constants) = (Vec::new(), Vec::new());
    for (statement, is_top_level) in statements(glsl, &tokens) {
        if statement.iter().take(2).any(|token| token.text == "const") {
            constants.push(statement[0].start..statement[statement.len() - 1].start);
        } else if is_top_level {
            edits.extend(initialiser_edits(glsl, statement).unwrap_or_default());
        }
    }
    let (mut depth, mut is_in_function) = (0, false);
    for (index, pair) in tokens.windows(2).enumerate() {
        let [this, next] = [pair[0], pair[1]];
        depth += i32::from(this.text == "{") - i32::from(this.text == "}");
        match (this.text, next.text) {
            (before, "{") if depth == 0 => is_in_function = before == ")",
            ("}", ";") if depth == 0 && is_in_function => edits.push((next.start..next.end(), String::new())),
            ("const", "in") => edits.push((this.start..this.end(), String::new())),
            // `shaders/shadertoy.glsl` has these. A constant cannot call a function, so it keeps naga's own.
            ("mat2", "(")
                if this.start >= user_start
                    && items(&tokens[index + 2..]).len() == 1
                    && !constants.iter().any(|constant| constant.contains(&this.start)) =>
            {
                edits.push((this.start..this.start, "pentacade_".to_owned()));
            }
            _ => {}
        }
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    edits
}

/// naga drops a global's initial value, unless that is constant. So `float a = b, c;` becomes
/// `float a; void initialise() { a = b; } float c;`.
fn initialiser_edits(glsl: &str, statement: &[Token]) -> Option<Vec<Edit>> {
    let declarators = items(&statement[..statement.len() - 1]);
    let find = |tokens: &[Token], text| tokens.iter().position(|token| token.text == text);
    // The name is the last word before any size or value.
    let name_in = |declarator: &[Token]| {
        let head = &declarator[..find(declarator, "=").unwrap_or(declarator.len())];
        let is_array = head.last()?.text == "]";
        if is_array { head.iter().rposition(|token| token.text == "[")? } else { head.len() }.checked_sub(1)
    };
    let first_name = name_in(declarators.first()?)?;
    let is_unsized =
        statement[..find(statement, "=")?].windows(2).any(|pair| pair[0].text == "[" && pair[1].text == "]");
    if first_name == 0 || is_unsized || find(&statement[..first_name], "(").is_some() {
        return None;
    }
    let type_name = &glsl[statement[0].start..statement[first_name].start];
    let mut edits = Vec::new();
    for declarator in declarators {
        let last = declarator.last()?;
        let end = statement.iter().find(|token| token.start >= last.end())?;
        let mut ending = "; ".to_owned();
        if let Some(equals) = find(declarator, "=").map(|index| declarator[index].start) {
            let name = declarator[name_in(declarator)?].text;
            edits.push((equals..equals, format!("; void {INITIALISER_PREFIX}{equals}() {{ {name} ")));
            ending += "} ";
        }
        edits.push((end.start..end.end(), ending + if end.text == "," { type_name } else { "" }));
    }
    Some(edits)
}

/// The offset of each `&&` and `||` whose right side assigns to a variable.
pub fn eager_operators(glsl: &str) -> Vec<usize> {
    let tokens: Vec<Token> = tokens_in(Language::Glsl, glsl).collect();
    let starts_with_any = |at: usize, texts: &[&str]| texts.iter().any(|text| glsl[at..].starts_with(text));
    let changes_a_variable = |token: &Token| {
        let is_assignment = token.text == "="
            && !starts_with_any(token.start, &["=="])
            && !glsl[..token.start].ends_with(['=', '!', '<', '>']);
        is_assignment || starts_with_any(token.start, &["++", "--"])
    };
    let operators =
        tokens.iter().enumerate().filter(|(_, token)| starts_with_any(token.start, &["&&", "||"]));
    let is_eager = |&(index, _): &(usize, &Token)| {
        let rest = &tokens[index..];
        let rest = &rest[..rest
            .iter()
            .position(|token| matches!(token.text, ";" | "?" | "#" | "{"))
            .unwrap_or(rest.len())];
        items(rest).first().is_some_and(|operand| operand.iter().any(changes_a_variable))
    };
    operators.filter(is_eager).map(|(_, token)| token.start).collect()
}
