//! Values that are marked with a range, as in `const SWAY = 0.05; // 0..0.2`.
//!
//! Each is taken out of the code and read from a uniform, so moving its slider compiles nothing.

use std::ops::Range;

use super::Param;
use super::tokens::{Token, edited, is_line_break, tokens};

/// A marked declaration, as ranges of its file.
#[derive(Clone, Debug)]
pub struct Mark {
    pub param: Param,
    /// From its keyword to its semicolon.
    pub declaration: Range<usize>,
    numbers: Vec<Range<usize>>,
    is_top_level: bool,
    is_mutable: bool,
    /// Its WGSL type.
    kind: String,
}

/// Each declaration that has a range after it. An error holds where it starts, and why it gets no slider.
pub fn marks(wgsl: &str) -> Vec<Result<Mark, (usize, &'static str)>> {
    let tokens: Vec<Token> = tokens(wgsl).collect();
    let (mut marks, mut depth, mut first) = (Vec::new(), 0, 0);
    for (index, token) in tokens.iter().enumerate() {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        if !matches!(token.text, ";" | "{" | "}") {
            continue;
        }
        let statement = &tokens[std::mem::replace(&mut first, index + 1)..=index];
        if let Some(range) = range_after(&wgsl[token.end()..]).filter(|_| token.text == ";") {
            marks.push(mark(wgsl, statement, range, depth == 0).map_err(|cause| (statement[0].start, cause)));
        }
    }
    marks
}

/// The two ends of `// LEAST..MOST`, if the line goes on like that.
fn range_after(rest: &str) -> Option<[f32; 2]> {
    let comment = rest.split(is_line_break).next()?.trim_start().strip_prefix("//")?;
    let (least, most) = comment.split_once("..")?;
    let most = most.trim_start_matches('=').split_whitespace().next()?.trim_end_matches([',', '.', ':', ';']);
    Some([number(least)?, number(most)?])
}

fn number(text: &str) -> Option<f32> {
    let digits = text.trim().trim_end_matches(['f', 'i', 'u']);
    digits.parse().ok().filter(|number: &f32| number.abs() < 1e9)
}

fn mark(
    wgsl: &str,
    statement: &[Token],
    [least, most]: [f32; 2],
    is_top_level: bool,
) -> Result<Mark, &'static str> {
    const SHAPE: &str =
        "a slider needs a declaration of one plain number, or of a vector with each part written out";
    let find = |text| statement.iter().position(|token| token.text == text);
    let (keyword, equals, semicolon) =
        (statement[0], find("=").ok_or(SHAPE)?, statement[statement.len() - 1]);
    let name = find(":").unwrap_or(equals).min(equals).checked_sub(1).ok_or(SHAPE)?;
    if !matches!(keyword.text, "const" | "let" | "var") {
        return Err(SHAPE);
    }
    if least >= most {
        return Err("a slider's range goes from the smaller number to the larger");
    }

    let value = &statement[equals + 1..statement.len() - 1];
    let parts = match value.iter().position(|token| token.text == "(") {
        Some(open) if value[0].text.starts_with("vec") => {
            value.get(open + 1..value.len() - 1).ok_or(SHAPE)?
        }
        _ => value,
    };
    let span = |part: &[Token]| Some(part.first()?.start..part.last()?.end());
    let numbers: Vec<Range<usize>> = parts.split(|token| token.text == ",").filter_map(span).collect();
    let values: Option<Vec<f32>> = numbers.iter().map(|range| number(&wgsl[range.clone()])).collect();
    let values = values.filter(|values| !values.is_empty()).ok_or(SHAPE)?;

    let declared = &wgsl[statement[name].end()..statement[equals].start];
    let literal = &wgsl[numbers[0].clone()];
    let is_whole = !literal.contains(['.', 'e', 'E', 'f']) && least.fract() == 0.0 && most.fract() == 0.0;
    let kind = match (value[0].text.strip_prefix("vec"), values.len()) {
        (Some(size), count @ 2..=4) if size.starts_with(&count.to_string()) => format!("vec{count}f"),
        (None, 1) if declared.contains("u32") || literal.ends_with('u') => "u32".to_owned(),
        (None, 1) if is_whole && !declared.contains("f32") => "i32".to_owned(),
        (None, 1) => "f32".to_owned(),
        _ => return Err(SHAPE),
    };
    Ok(Mark {
        param: Param::new(statement[name].text, least, most, !kind.contains('f'), values),
        declaration: keyword.start..semicolon.end(),
        numbers,
        is_top_level,
        is_mutable: keyword.text == "var",
        kind,
    })
}

impl Mark {
    /// WGSL takes a whole number for a fraction where it must, and a variable has to choose.
    pub fn as_fraction(&self) -> Self {
        Self { kind: "f32".to_owned(), ..self.clone() }
    }

    /// The private variable that holds its value.
    fn variable(&self, index: usize) -> String {
        if self.is_top_level { self.param.name.clone() } else { format!("value_of_knob_{index}") }
    }

    /// A statement that sets it from `scene.params[first_slot + index]`, once its file's names have `prefix`.
    pub fn reader(&self, index: usize, first_slot: usize, prefix: &str) -> String {
        let parts = &"xyzw"[..self.numbers.len()];
        format!(
            "{prefix}{} = {}(scene.knobs[{}].{parts});",
            self.variable(index),
            self.kind,
            first_slot + index
        )
    }
}

/// `wgsl` with a variable in place of each marked value.
pub fn lifted(wgsl: &str, marks: &[Mark]) -> String {
    let private =
        |(index, mark): (usize, &Mark)| format!("var<private> {}: {};", mark.variable(index), mark.kind);
    let edits = marks.iter().enumerate().map(|(index, mark)| {
        let keyword = if mark.is_mutable { "var" } else { "let" };
        let local = || format!("{keyword} {} = {};", mark.param.name, mark.variable(index));
        (mark.declaration.clone(), if mark.is_top_level { private((index, mark)) } else { local() })
    });
    let locals = marks.iter().enumerate().filter(|(_, mark)| !mark.is_top_level).map(private);
    [edited(wgsl, edits)].into_iter().chain(locals).collect::<Vec<_>>().join("\n")
}

/// `wgsl` with the values of the knobs that have been moved, and with every other byte as it was.
pub fn with_values(wgsl: &str, params: &[Param]) -> String {
    let mut params: Vec<&Param> = params.iter().collect();
    let mut edits = Vec::new();
    for mark in marks(wgsl).into_iter().flatten() {
        let Some(at) = params.iter().position(|param| param.is_like(&mark.param)) else { continue };
        let param = params.remove(at);
        for (part, range) in mark.numbers.into_iter().enumerate().filter(|&(part, _)| param.is_moved(part)) {
            let old = &wgsl[range.clone()];
            let suffix = &old[old.trim_end_matches(['f', 'i', 'u']).len()..];
            edits.push((range, param.spelt(part) + suffix));
        }
    }
    edited(wgsl, edits)
}
