//! From a user's file to an effect, or to a diagnostic in the user's own lines and columns.

use std::thread;

use wgpu::naga;

use super::param_decl::{self, ParamDecl};
use super::{COMPILER_STACK_BYTES, Effect, MAX_PARAMS, PRELUDE, limits, names};
use crate::base::{Diagnostic, Source};

const MAX_FILE_KIB: usize = 64;
const SIGNATURE: &str = "fn effect(ghost: Ghost) -> vec4f";
/// An entry point that is valid only if `effect` has the right signature, and does only what a fragment shader may.
const CALLER: &str = "@fragment fn check_the_effect() -> @location(0) vec4f { return effect(Ghost()); }";

impl Effect {
    pub fn check(source: &Source) -> Result<Self, Diagnostic> {
        if source.text.len() > MAX_FILE_KIB << 10 {
            return Err(Diagnostic::error(None, format!("an effect is at most {MAX_FILE_KIB} KiB")));
        }
        // naga runs on a thread of its own, for the large stack and so that a panic becomes a diagnostic.
        thread::scope(|scope| {
            let checker = thread::Builder::new().stack_size(COMPILER_STACK_BYTES).spawn_scoped(scope, || {
                validate(source)?;
                let (decls, warnings) = usable_params(source);
                Ok(Self::new(&source.text, decls, warnings))
            });
            let outcome = checker.ok().and_then(|checker| checker.join().ok());
            outcome.unwrap_or_else(|| {
                Err(Diagnostic::error(None, "the shader compiler broke down on this file"))
            })
        })
    }
}

/// The prelude goes after the file, so that lines and columns in an error are the file's own.
fn validate(source: &Source) -> Result<(), Diagnostic> {
    let own_names = names::declared(&source.text);
    let missing_effect = || Diagnostic::error(None, format!("an effect must define `{SIGNATURE}`"));
    // A file's own `noise` hides the prelude's, so a new helper can never break an old effect.
    let prelude = names::prefixed(PRELUDE, &own_names, "prelude_");
    let caller = if own_names.contains("effect") { CALLER } else { "" };
    let whole = format!("{}\n{prelude}\n{caller}", source.text);
    let position = |span: naga::Span| source.position_of(span.to_range()?.start);
    let is_in_caller = |offset| (whole.len() - caller.len()..whole.len()).contains(&offset);

    let module = naga::front::wgsl::parse_str(&whole).map_err(|error| {
        match error.labels().find_map(|(span, _)| position(span)) {
            Some(position) => Diagnostic::error(position, error.message()),
            None if error.location(&whole).is_some_and(|at| is_in_caller(at.offset as usize)) => {
                missing_effect()
            }
            None => {
                Diagnostic::error(source.position_of(source.text.trim_end().len()), "the file ends too soon")
            }
        }
    })?;
    if caller.is_empty() {
        return Err(missing_effect());
    }
    let mut validator = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
    validator.validate(&module).map_err(|error| {
        match error.spans().filter_map(|(span, _)| position(*span)).last() {
            Some(position) => {
                Diagnostic::error(position, anyhow::Error::new(error.into_inner()).root_cause().to_string())
            }
            None => missing_effect(),
        }
    })?;

    let mut bound = module.global_variables.iter().filter(|(_, global)| global.binding.is_some());
    if let Some(position) = bound.find_map(|(handle, _)| position(module.global_variables.get_span(handle))) {
        return Err(Diagnostic::error(
            position,
            "an effect has no bindings: for a value to play with, use a slider",
        ));
    }
    limits::check_size(&module).map_err(|(span, cause)| Diagnostic::error(position(span), cause))
}

/// The declarations that can have sliders, and a warning for each of the others.
fn usable_params(source: &Source) -> (Vec<ParamDecl>, Vec<Diagnostic>) {
    let compiles = |decls: &[ParamDecl]| {
        validate(&Source::new("", &param_decl::with_variables(&source.text, decls))).is_ok()
    };
    let mut decls = Vec::new();
    let mut warnings = Vec::new();
    let mut warn = |at, cause: &str| warnings.push(Diagnostic::warning(source.position_of(at), cause));
    for decl in param_decl::find_all(&source.text) {
        match decl {
            Ok(decl) if decls.len() < MAX_PARAMS => decls.push(decl),
            Ok(decl) => warn(decl.span.start, &format!("only {MAX_PARAMS} values can have sliders")),
            Err((at, cause)) => warn(at, cause),
        }
    }
    // Some of them must stay constants. Add them back one at a time, as declared or else as floats, to find which.
    if !compiles(&decls) {
        for decl in std::mem::take(&mut decls) {
            let at = decl.span.start;
            let forms = [decl.as_float(), decl].into_iter().rev();
            match forms.map(|form| [&decls[..], &[form]].concat()).find(|with| compiles(with)) {
                Some(with) => decls = with,
                None => warn(at, "this has no slider, since it is used where WGSL needs a constant"),
            }
        }
    }
    (decls, warnings)
}
