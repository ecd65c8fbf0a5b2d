//! The declarations of params: values with a range after them, as in `const SWAY = 0.05; // 0..0.2`.
//!
//! Each is taken out of the code and read from a uniform, so moving its slider compiles nothing.

use std::ops::Range;

use super::tokens::{Token, apply_edits, end_of_directive, is_line_break, statements, tokens_in};
use super::{Language, Param};

/// A param travels as an `f32`, which holds every whole number up to this one.
const MAX_WHOLE_NUMBER: f32 = (1 << f32::MANTISSA_DIGITS) as f32;
const WRONG_SHAPE: &str =
    "a slider needs a declaration of one plain number, or of a vector with each part written out";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Global,
    Local,
    /// GLSL's `#define`.
    Macro,
}

/// A param's declaration, as byte ranges of its file.
#[derive(Clone, Debug)]
pub struct ParamDecl {
    pub param: Param,
    /// The whole declaration, from its keyword to its semicolon.
    pub span: Range<usize>,
    /// Whether the file has a whole number, and the variable is a float.
    pub is_promoted: bool,
    /// The literal of each component.
    numbers: Vec<Range<usize>>,
    place: Place,
    is_mutable: bool,
    /// `None` for whole numbers that the file gives no type.
    type_name: Option<String>,
}

/// Each declaration that has a range after it. An error holds where it starts, and why it gets no slider.
pub fn find_all(text: &str, language: Language) -> Vec<Result<ParamDecl, (usize, &'static str)>> {
    let tokens: Vec<Token> = tokens_in(language, text).collect();
    let decl = |statement: &[Token], place| {
        let range = range_after(&text[statement.last()?.end()..])?;
        Some((statement[0].start, parse(text, language, statement, range, place)))
    };
    let variables = statements(text, &tokens).into_iter();
    let mut decls = Vec::from_iter(variables.filter_map(|(statement, is_top_level)| {
        decl(statement, if is_top_level { Place::Global } else { Place::Local })
    }));
    for index in (0..tokens.len()).filter(|&index| tokens[index].text == "#") {
        let end = end_of_directive(text, tokens[index].start);
        let directive = &tokens[index..][..tokens[index..].partition_point(|token| token.start < end)];
        if directive.len() > 3 && directive[1].text == "define" && directive[directive.len() - 1].text != ";"
        {
            decls.extend(decl(directive, Place::Macro));
        }
    }
    decls.sort_by_key(|&(start, _)| start);
    decls.into_iter().map(|(start, decl)| decl.map_err(|cause| (start, cause))).collect()
}

/// The two ends of `// MIN..MAX`, if the line goes on like that.
fn range_after(rest: &str) -> Option<[f32; 2]> {
    let comment = rest.split(is_line_break).next()?.trim_start().strip_prefix("//")?.replace('…', "..");
    let (min, max) = comment.split_once("..")?;
    let max =
        max.trim_start_matches(['=', '.']).split_whitespace().next()?.trim_end_matches([',', '.', ':', ';']);
    Some([number(min)?, number(max)?])
}

fn number(text: &str) -> Option<f32> {
    let digits = text.trim().trim_end_matches(['f', 'i', 'u']);
    digits.parse().ok().filter(|number: &f32| number.abs() < 1e9)
}

fn parse(
    text: &str,
    language: Language,
    statement: &[Token],
    [min, max]: [f32; 2],
    place: Place,
) -> Result<ParamDecl, &'static str> {
    let span = |part: &[Token]| Some(part.first()?.start..part.last()?.end());
    let text_of = |part: &[Token]| span(part).map(|range| text[range].to_owned());
    let find = |text| statement.iter().position(|token| token.text == text);
    let keyword = statement[0];
    let (name, annotation, value) = if place == Place::Macro {
        (2, None, &statement[3..])
    } else {
        let equals = find("=").ok_or(WRONG_SHAPE)?;
        let name = find(":").unwrap_or(equals).min(equals).checked_sub(1).ok_or(WRONG_SHAPE)?;
        let annotation = match language {
            Language::Wgsl if matches!(keyword.text, "const" | "let" | "var") => {
                statement.get(name + 2..equals).and_then(text_of)
            }
            Language::Glsl if name > 0 => Some(statement[name - 1].text.to_owned()),
            _ => return Err(WRONG_SHAPE),
        };
        (name, annotation, &statement[equals + 1..statement.len() - 1])
    };
    if min >= max {
        return Err("a slider's range goes from the smaller number to the larger");
    }

    let (constructor, parts) = match value.iter().position(|token| token.text == "(") {
        Some(open) if value[0].text.contains("vec") => {
            (text_of(&value[..open]), value.get(open + 1..value.len() - 1).ok_or(WRONG_SHAPE)?)
        }
        _ => (None, value),
    };
    let numbers: Vec<Range<usize>> = parts.split(|token| token.text == ",").filter_map(span).collect();
    let values: Option<Vec<f32>> = numbers.iter().map(|range| number(&text[range.clone()])).collect();
    let values = values.ok_or(WRONG_SHAPE)?;
    let count = values.len();
    if !constructor.as_ref().map_or(count == 1, |name| count > 1 && name.contains(&format!("vec{count}"))) {
        return Err(WRONG_SHAPE);
    }

    let literals_have = |letters: &[char]| numbers.iter().any(|range| text[range.clone()].contains(letters));
    let by_literals = [(&['.', 'e', 'E', 'f'][..], 'f'), (&['u'], 'u'), (&['i'], 'i')];
    let by_literals = by_literals.into_iter().find(|(letters, _)| literals_have(letters));
    let type_name = match (language, by_literals.map(|(_, kind)| kind)) {
        (Language::Wgsl, kind) => {
            let named = annotation.or(constructor.filter(|name| *name != format!("vec{count}")));
            named.or(kind.map(|kind| numeric_type(kind, count)))
        }
        (Language::Glsl, Some('f')) => annotation.or(constructor).or(Some("float".to_owned())),
        (Language::Glsl, Some('u')) => annotation.or(constructor).or(Some("uint".to_owned())),
        (Language::Glsl, _) => annotation.or(constructor).or(Some("int".to_owned())),
    };
    let is_integer = type_name.as_deref().is_none_or(is_integer_type);
    if is_integer && values.iter().any(|value| value.abs() >= MAX_WHOLE_NUMBER) {
        return Err("this whole number is too large for a slider");
    }
    Ok(ParamDecl {
        param: Param::new(statement[name].text, min, max, is_integer, values),
        span: keyword.start..statement[statement.len() - 1].end(),
        is_promoted: false,
        numbers,
        place,
        is_mutable: keyword.text == "var",
        type_name,
    })
}

/// `f32` or `vec3f`, and the same for the `kind`s `i` and `u`.
fn numeric_type(kind: char, count: usize) -> String {
    if count == 1 { format!("{kind}32") } else { format!("vec{count}{kind}") }
}

fn is_integer_type(name: &str) -> bool {
    let is_short_vector = name.starts_with("vec") && name.ends_with(['i', 'u']);
    is_short_vector || ["i32", "u32", "int", "ivec", "uvec"].iter().any(|part| name.contains(part))
}

impl ParamDecl {
    /// The variables that it could become, best first. WGSL converts the constant `2` to a float wherever it must, but
    /// a variable has one type.
    pub fn forms(&self) -> Vec<Self> {
        let count = self.numbers.len();
        let typed = |kind| Some(self.type_name.clone().unwrap_or_else(|| numeric_type(kind, count)));
        let exact =
            self.param.within_its_type().map(|param| Self { param, type_name: typed('i'), ..self.clone() });
        if self.type_name.is_some() {
            return Vec::from_iter(exact);
        }
        let float = |param| Some(Self { param, type_name: typed('f'), is_promoted: true, ..self.clone() });
        let forms = if count > 1 || !self.param.has_whole_range() {
            [float(self.param.continuous()), exact]
        } else {
            [exact, float(self.param.clone())]
        };
        forms.into_iter().flatten().collect()
    }

    /// `text` with `literal` for each of this declaration's numbers.
    pub fn with_literal(&self, text: &str, literal: &str) -> String {
        apply_edits(text, self.numbers.iter().map(|range| (range.clone(), literal.to_owned())))
    }

    fn type_name(&self) -> &str {
        self.type_name.as_deref().unwrap_or_default()
    }

    /// An expression for the param's value, given one for the `vec4` that holds it.
    fn read_from(&self, uniform: &str) -> String {
        format!("{}({uniform}.{})", self.type_name(), &"xyzw"[..self.numbers.len()])
    }
}

/// `text` with a variable in place of each param's value. `decls` are of [`ParamDecl::forms`].
pub fn with_variables(text: &str, language: Language, decls: &[ParamDecl]) -> String {
    // WGSL's globals can start only as constants, so a function sets them.
    let mut assignments = String::new();
    let edits = decls.iter().enumerate().map(|(index, decl)| {
        let (name, ty) = (&decl.param.name, decl.type_name());
        let value = decl.read_from(&format!("effect_tile.params[{index}]"));
        let declaration = match language {
            Language::Glsl => {
                let value = decl.read_from(&format!("pentacade_param({index})"));
                if decl.place == Place::Macro {
                    format!("#define {name} {value}")
                } else {
                    format!("{ty} {name} = {value};")
                }
            }
            Language::Wgsl if decl.place == Place::Global => {
                assignments += &format!("{name} = {value};");
                format!("var<private> {name}: {ty};")
            }
            Language::Wgsl => format!("{} {name} = {value};", if decl.is_mutable { "var" } else { "let" }),
        };
        (decl.span.clone(), declaration)
    });
    let text = apply_edits(text, edits);
    match language {
        Language::Wgsl => format!("{text}\nfn pentacade_read_params() {{ {assignments} }}"),
        Language::Glsl => text,
    }
}

/// `text` with the values of the params that have been moved, and with every other byte as it was.
pub fn with_values(text: &str, language: Language, params: &[Param]) -> String {
    let mut params: Vec<&Param> = params.iter().collect();
    let mut edits = Vec::new();
    for decl in find_all(text, language).into_iter().flatten() {
        let Some(index) = params.iter().position(|param| param.is_same_as(&decl.param)) else { continue };
        let param = params.remove(index);
        for (part, range) in decl.numbers.into_iter().enumerate().filter(|&(part, _)| param.is_moved(part)) {
            let old = &text[range.clone()];
            let suffix = &old[old.trim_end_matches(['f', 'i', 'u']).len()..];
            edits.push((range, param.literal(part) + suffix));
        }
    }
    apply_edits(text, edits)
}
