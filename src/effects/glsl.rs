//! Translates Shadertoy's GLSL to WGSL, which from then on is treated as any other effect's.

use naga::front::glsl::{Error, ErrorKind, ExpectedToken, Frontend};
use naga::valid::{ValidationFlags, Validator};

use super::glsl_gaps::{self, INITIALISER_PREFIX};
use super::link::SHADERTOY;
use super::tokens::{apply_edits, offset_before, tokens_in};
use super::{Language, messages, names};
use crate::base::{Diagnostic, Source};
use crate::canvas::EffectSlot;

const HEADER: &str = include_str!("../../shaders/shadertoy.glsl");
const MAIN: &str = "\nvoid main() { vec4 colour = vec4(0.0); mainImage(colour, pentacade_frame().xy); pentacade_return(colour); }\n";
const NO_MAIN_IMAGE: &str =
    "a GLSL effect must define `void mainImage(out vec4 fragColor, in vec2 fragCoord)`";
const NO_UNIFORMS: &str = "an effect declares no `uniform`, `in` or `out`: Shadertoy's are there already";

/// WGSL's names for types, and GLSL's.
#[rustfmt::skip]
const TYPE_NAMES: [(&str, &str); 15] = [
    ("f32", "float"), ("i32", "int"), ("u32", "uint"), ("vec2f", "vec2"), ("vec3f", "vec3"), ("vec4f", "vec4"),
    ("vec2i", "ivec2"), ("vec3i", "ivec3"), ("vec4i", "ivec4"), ("vec2u", "uvec2"), ("vec3u", "uvec3"),
    ("vec4u", "uvec4"), ("mat2x2f", "mat2"), ("mat3x3f", "mat3"), ("mat4x4f", "mat4"),
];

/// The result declares `pentacade_main`, and calls the functions of `shaders/shadertoy.wgsl`. Errors are placed in
/// `source`.
pub fn translate(slot: &EffectSlot, glsl: &str, source: &Source) -> Result<String, Diagnostic> {
    let Some(interface) = slot.glsl_interface else {
        return Err(Diagnostic::error(None, format!("`{}` can be written only in WGSL", slot.name)));
    };
    if !tokens_in(Language::Glsl, glsl).any(|token| token.text == "mainImage") {
        return Err(Diagnostic::error(None, NO_MAIN_IMAGE));
    }
    let header = format!("{HEADER}{interface}");
    let whole = format!("{header}{glsl}{MAIN}");
    let edits = glsl_gaps::edits(&whole, header.len());
    let whole = apply_edits(&whole, edits.clone());
    let place = |offset| source.position_of(offset_before(&edits, offset).checked_sub(header.len())?);
    // A span that takes in a macro starts at its definition, and ends nearer to its use.
    let position = |span: naga::Span| {
        let range = span.to_range()?;
        let is_in_directive = whole.get(..range.start)?.rsplit('\n').next()?.trim_start().starts_with('#');
        let end = || place(range.end.checked_sub(1)?);
        if is_in_directive { end().or(place(range.start)) } else { place(range.start) }
    };

    let mut module =
        Frontend::default().parse(&naga::ShaderStage::Fragment.into(), &whole).map_err(|errors| {
            let Some(error) = errors.errors.first() else { return Diagnostic::error(None, NO_MAIN_IMAGE) };
            match (position(error.meta), &error.kind) {
                (None, ErrorKind::SemanticError(cause)) if cause.contains("mainImage") => {
                    Diagnostic::error(None, NO_MAIN_IMAGE)
                }
                (position, ErrorKind::SemanticError(cause)) if cause.contains("layout(binding") => {
                    Diagnostic::error(position, NO_UNIFORMS)
                }
                (None, ErrorKind::InvalidToken(..) | ErrorKind::EndOfFile) => Diagnostic::error(
                    source.position_of(source.text.trim_end().len()),
                    "the file ends too soon",
                ),
                (position, _) => Diagnostic::error(position, describe(error, &whole)),
            }
        })?;
    let is_private = |(_, global): (_, &naga::GlobalVariable)| global.space == naga::AddressSpace::Private;
    let is_bare =
        |entry: &naga::EntryPoint| entry.function.arguments.is_empty() && entry.function.result.is_none();
    if !module.global_variables.iter().all(is_private) || !module.entry_points.iter().all(is_bare) {
        return Err(Diagnostic::error(None, NO_UNIFORMS));
    }
    let is_computed = |(_, value): (_, &naga::Expression)| {
        matches!(value, naga::Expression::Load { .. } | naga::Expression::CallResult(_))
    };
    if module.entry_points.iter().any(|entry| entry.function.expressions.iter().any(is_computed)) {
        return Err(Diagnostic::error(
            None,
            "a macro or a list gives a global a value that is not constant: set it in `mainImage`",
        ));
    }
    replace_entry_point(&mut module);

    let info =
        Validator::new(ValidationFlags::all(), Default::default()).validate(&module).map_err(|error| {
            let at = error.spans().filter_map(|(span, _)| position(*span)).last();
            Diagnostic::error(at, in_glsl_s_words(messages::of_validation_error(&module, error.as_inner())))
        })?;
    let mut wgsl = naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty())
        .map_err(|error| Diagnostic::error(None, messages::of_any_error(&error)))?;
    for stand_in in names::declared(SHADERTOY) {
        if let Some(start) = wgsl.find(&format!("fn {stand_in}("))
            && let Some(length) = wgsl[start..].find("\n}")
        {
            wgsl.replace_range(start..start + length + "\n}".len(), "");
        }
    }
    Ok(wgsl)
}

/// Puts `pentacade_main` in the entry point's place: a plain function that sets the globals, and then calls `main`.
fn replace_entry_point(module: &mut naga::Module) {
    module.entry_points.clear();
    let mut main = naga::Function { name: Some("pentacade_main".to_owned()), ..Default::default() };
    for (function, naga::Function { name, .. }) in module.functions.iter() {
        if name.as_ref().is_some_and(|name| name.starts_with(INITIALISER_PREFIX) || name == "main") {
            let call = naga::Statement::Call { function, arguments: Vec::new(), result: None };
            main.body.push(call, Default::default());
        }
    }
    module.functions.append(main, Default::default());
}

fn describe(error: &Error, whole: &str) -> String {
    let found = error.meta.to_range().and_then(|range| whole.get(range)).unwrap_or_default();
    match &error.kind {
        ErrorKind::InvalidToken(_, expected) => {
            let words: Vec<String> = expected.iter().map(expected_in_words).collect();
            format!("expected {}, found `{found}`", words.join(" or "))
        }
        // naga says this of a call whose arguments fit no function of that name, too.
        ErrorKind::SemanticError(cause) if cause.starts_with("Unknown function") => {
            let name = cause
                .split('\'')
                .nth(1)
                .unwrap_or_default()
                .replace("channel_sample", "texture")
                .replace("pentacade_", "");
            format!("there is no function `{name}` that takes these arguments")
        }
        ErrorKind::PreprocessorError(_) => "the preprocessor cannot read this".to_owned(),
        kind => in_glsl_s_words(messages::of_any_error(kind)),
    }
}

fn expected_in_words(expected: &ExpectedToken) -> String {
    #[rustfmt::skip]
    let symbols = [
        ("Semicolon", ";"), ("Comma", ","), ("Colon", ":"), ("Assign", "="), ("LeftParen", "("), ("RightParen", ")"),
        ("LeftBrace", "{"), ("RightBrace", "}"), ("LeftBracket", "["), ("RightBracket", "]"),
    ];
    let name = expected.to_string();
    symbols
        .iter()
        .find(|(known, _)| *known == name)
        .map_or(name.to_lowercase(), |(_, symbol)| format!("`{symbol}`"))
}

fn in_glsl_s_words(message: String) -> String {
    TYPE_NAMES
        .iter()
        .fold(message, |message, (wgsl, glsl)| message.replace(&format!("`{wgsl}`"), &format!("`{glsl}`")))
}
