//! Translates Shadertoy's GLSL to WGSL, which from then on is treated as any other effect's.

use naga::front::glsl::{Error, ErrorKind, ExpectedToken, Frontend};
use naga::valid::{ValidationFlags, Validator};

use super::link::SHADERTOY;
use super::tokens::{Edit, Token, apply_edits, offset_before, statements, tokens};
use super::{messages, names};
use crate::base::{Diagnostic, Source};
use crate::canvas::EffectSlot;

const HEADER: &str = include_str!("../../shaders/shadertoy.glsl");
const MAIN: &str = "\nvoid main() { vec4 colour = vec4(0.0); mainImage(colour, pentacade_frame().xy); pentacade_return(colour); }\n";
const NO_MAIN_IMAGE: &str =
    "a GLSL effect must define `void mainImage(out vec4 fragColor, in vec2 fragCoord)`";
const NO_UNIFORMS: &str = "an effect declares no `uniform`, `in` or `out`: Shadertoy's are there already";
const INITIALISER_PREFIX: &str = "pentacade_initialise_";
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
    if !tokens(glsl).any(|token| token.text == "mainImage") {
        return Err(Diagnostic::error(None, NO_MAIN_IMAGE));
    }
    let header = format!("{HEADER}{interface}");
    let whole = format!("{header}{glsl}{MAIN}");
    let edits = mending_edits(&whole, header.len());
    let whole = apply_edits(&whole, edits.clone());
    let offset = |span: naga::Span| offset_before(&edits, span.to_range()?.start).checked_sub(header.len());
    let position = |span| source.position_of(offset(span)?);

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

/// Mends two things that Shadertoy allows and naga does not. The user's code starts at `user_start`.
fn mending_edits(glsl: &str, user_start: usize) -> Vec<Edit> {
    let tokens: Vec<Token> = tokens(glsl).collect();
    // naga drops a global's initialiser, unless that is constant. So each is repeated in a function of its own.
    let initialiser = |statement: &[Token]| {
        let equals = statement.iter().position(|token| token.text == "=")?;
        let (declaration, end) = (&statement[..equals], statement.last()?.end());
        let is_array = declaration.last()?.text == "]";
        let name_end =
            if is_array { declaration.iter().rposition(|token| token.text == "[")? } else { equals };
        let (name, value) = (declaration[..name_end].last()?.text, &glsl[statement[equals].start..end]);
        let is_variable = !declaration.iter().any(|token| matches!(token.text, "const" | "("));
        is_variable.then(|| (end..end, format!("void {INITIALISER_PREFIX}{end}() {{ {name} {value} }}")))
    };
    let globals = statements(glsl, &tokens).into_iter().filter(|&(_, is_top_level)| is_top_level);
    let mut edits = Vec::from_iter(globals.filter_map(|(statement, _)| initialiser(statement)));

    // A constant cannot call a function, so one keeps naga's own constructor.
    let in_constants =
        statements(glsl, &tokens).into_iter().filter(|(statement, _)| statement[0].text == "const");
    let constants = Vec::from_iter(
        in_constants.map(|(statement, _)| statement[0].start..statement[statement.len() - 1].start),
    );
    for (index, pair) in tokens.windows(2).enumerate() {
        let Token { start, text } = pair[0];
        if (text, pair[1].text) == ("mat2", "(")
            && start >= user_start
            && names::count_arguments(&tokens[index + 1..]) == 1
            && !constants.iter().any(|constant| constant.contains(&start))
        {
            edits.push((start..start, "pentacade_".to_owned()));
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    edits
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
            format!(
                "there is no function `{}` that takes these arguments",
                found.split('(').next().unwrap_or(found)
            )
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
