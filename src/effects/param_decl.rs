//! The declarations of params: values with a range after them, as in `const SWAY = 0.05; // 0..0.2`.
//!
//! Each is taken out of the code and read from a uniform, so moving its slider compiles nothing.

use std::ops::Range;

use super::Param;
use super::tokens::{Token, apply_edits, is_line_break, tokens};

/// A param's declaration, as byte ranges of its file.
#[derive(Clone, Debug)]
pub struct ParamDecl {
    pub param: Param,
    /// The whole declaration, from its keyword to its semicolon.
    pub span: Range<usize>,
    /// The literal of each component.
    numbers: Vec<Range<usize>>,
    is_top_level: bool,
    is_mutable: bool,
    wgsl_type: String,
}

/// Each declaration that has a range after it. An error holds where it starts, and why it gets no slider.
pub fn find_all(wgsl: &str) -> Vec<Result<ParamDecl, (usize, &'static str)>> {
    let tokens: Vec<Token> = tokens(wgsl).collect();
    let mut decls = Vec::new();
    let mut depth = 0;
    let mut statement_start = 0;
    for (index, token) in tokens.iter().enumerate() {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        if !matches!(token.text, ";" | "{" | "}") {
            continue;
        }
        let statement = &tokens[statement_start..=index];
        statement_start = index + 1;
        if token.text == ";"
            && let Some(range) = range_after(&wgsl[token.end()..])
        {
            let decl = parse(wgsl, statement, range, depth == 0);
            decls.push(decl.map_err(|cause| (statement[0].start, cause)));
        }
    }
    decls
}

/// The two ends of `// MIN..MAX`, if the line goes on like that.
fn range_after(rest: &str) -> Option<[f32; 2]> {
    let comment = rest.split(is_line_break).next()?.trim_start().strip_prefix("//")?;
    let (min, max) = comment.split_once("..")?;
    let max = max.trim_start_matches('=').split_whitespace().next()?.trim_end_matches([',', '.', ':', ';']);
    Some([number(min)?, number(max)?])
}

fn number(text: &str) -> Option<f32> {
    let digits = text.trim().trim_end_matches(['f', 'i', 'u']);
    digits.parse().ok().filter(|number: &f32| number.abs() < 1e9)
}

fn parse(
    wgsl: &str,
    statement: &[Token],
    [min, max]: [f32; 2],
    is_top_level: bool,
) -> Result<ParamDecl, &'static str> {
    const WRONG_SHAPE: &str =
        "a slider needs a declaration of one plain number, or of a vector with each part written out";
    let find = |text| statement.iter().position(|token| token.text == text);
    let keyword = statement[0];
    let semicolon = statement[statement.len() - 1];
    let equals = find("=").ok_or(WRONG_SHAPE)?;
    let name = find(":").unwrap_or(equals).min(equals).checked_sub(1).ok_or(WRONG_SHAPE)?;
    if !matches!(keyword.text, "const" | "let" | "var") {
        return Err(WRONG_SHAPE);
    }
    if min >= max {
        return Err("a slider's range goes from the smaller number to the larger");
    }

    let value = &statement[equals + 1..statement.len() - 1];
    let parts = match value.iter().position(|token| token.text == "(") {
        Some(open) if value[0].text.starts_with("vec") => {
            value.get(open + 1..value.len() - 1).ok_or(WRONG_SHAPE)?
        }
        _ => value,
    };
    let span = |part: &[Token]| Some(part.first()?.start..part.last()?.end());
    let numbers: Vec<Range<usize>> = parts.split(|token| token.text == ",").filter_map(span).collect();
    let values: Option<Vec<f32>> = numbers.iter().map(|range| number(&wgsl[range.clone()])).collect();
    let values = values.filter(|values| !values.is_empty()).ok_or(WRONG_SHAPE)?;

    let annotation = &wgsl[statement[name].end()..statement[equals].start];
    let literal = &wgsl[numbers[0].clone()];
    let is_integer = !literal.contains(['.', 'e', 'E', 'f']) && min.fract() == 0.0 && max.fract() == 0.0;
    let wgsl_type = match (value[0].text.strip_prefix("vec"), values.len()) {
        (Some(size), count @ 2..=4) if size.starts_with(&count.to_string()) => format!("vec{count}f"),
        (None, 1) if annotation.contains("u32") || literal.ends_with('u') => "u32".to_owned(),
        (None, 1) if is_integer && !annotation.contains("f32") => "i32".to_owned(),
        (None, 1) => "f32".to_owned(),
        _ => return Err(WRONG_SHAPE),
    };
    Ok(ParamDecl {
        param: Param::new(statement[name].text, min, max, !wgsl_type.contains('f'), values),
        span: keyword.start..semicolon.end(),
        numbers,
        is_top_level,
        is_mutable: keyword.text == "var",
        wgsl_type,
    })
}

impl ParamDecl {
    /// The same param as an `f32`. WGSL converts the constant `2` to a float where it must, but a variable has one type.
    pub fn as_float(&self) -> Self {
        Self { wgsl_type: "f32".to_owned(), ..self.clone() }
    }

    /// The name of the private variable that holds the param's value.
    fn variable(&self, index: usize) -> String {
        if self.is_top_level { self.param.name.clone() } else { format!("value_of_param_{index}") }
    }

    /// A statement that sets the variable from `globals.params`, once its file's names have `prefix`.
    pub fn assignment(&self, index: usize, first_slot: usize, prefix: &str) -> String {
        let swizzle = &"xyzw"[..self.numbers.len()];
        format!(
            "{prefix}{} = {}(globals.params[{}].{swizzle});",
            self.variable(index),
            self.wgsl_type,
            first_slot + index
        )
    }
}

/// `wgsl` with a variable in place of each param's value.
pub fn with_variables(wgsl: &str, decls: &[ParamDecl]) -> String {
    let private = |(index, decl): (usize, &ParamDecl)| {
        format!("var<private> {}: {};", decl.variable(index), decl.wgsl_type)
    };
    let edits = decls.iter().enumerate().map(|(index, decl)| {
        let keyword = if decl.is_mutable { "var" } else { "let" };
        let local = || format!("{keyword} {} = {};", decl.param.name, decl.variable(index));
        (decl.span.clone(), if decl.is_top_level { private((index, decl)) } else { local() })
    });
    let locals = decls.iter().enumerate().filter(|(_, decl)| !decl.is_top_level).map(private);
    [apply_edits(wgsl, edits)].into_iter().chain(locals).collect::<Vec<_>>().join("\n")
}

/// `wgsl` with the values of the params that have been moved, and with every other byte as it was.
pub fn with_values(wgsl: &str, params: &[Param]) -> String {
    let mut params: Vec<&Param> = params.iter().collect();
    let mut edits = Vec::new();
    for decl in find_all(wgsl).into_iter().flatten() {
        let Some(index) = params.iter().position(|param| param.is_same_as(&decl.param)) else { continue };
        let param = params.remove(index);
        for (part, range) in decl.numbers.into_iter().enumerate().filter(|&(part, _)| param.is_moved(part)) {
            let old = &wgsl[range.clone()];
            let suffix = &old[old.trim_end_matches(['f', 'i', 'u']).len()..];
            edits.push((range, param.literal(part) + suffix));
        }
    }
    apply_edits(wgsl, edits)
}
