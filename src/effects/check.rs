//! From a user's file to an effect, or to a fault in the user's own lines and columns.

use std::thread;

use wgpu::naga;

use super::marks::{self, Mark};
use super::{COMPILER_STACK_BYTES, Effect, MAX_PARAMS, PRELUDE, limits, names};
use crate::base::{Diagnostic, Source};

const LARGEST_FILE_KIB: usize = 64;
const SIGNATURE: &str = "fn effect(ghost: Ghost) -> vec4f";
/// Valid only if `effect` has the right signature, and does only what a fragment shader may.
const CALLER: &str = "@fragment fn check_the_effect() -> @location(0) vec4f { return effect(Ghost()); }";

impl Effect {
    pub fn check(source: &Source) -> Result<Self, Diagnostic> {
        if source.text.len() > LARGEST_FILE_KIB << 10 {
            return Err(Diagnostic::error(None, format!("an effect is at most {LARGEST_FILE_KIB} KiB")));
        }
        thread::scope(|scope| {
            let checker = thread::Builder::new().stack_size(COMPILER_STACK_BYTES).spawn_scoped(scope, || {
                validate(source)?;
                let (marks, warnings) = usable_marks(source);
                Ok(Self::new(&source.text, marks, warnings))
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
    let own = names::declared(&source.text);
    let missing = || Diagnostic::error(None, format!("an effect must define `{SIGNATURE}`"));
    // A file's own `noise` hides the prelude's, so a new helper can never break an old effect.
    let prelude = names::prefixed(PRELUDE, &own, "prelude_");
    let caller = if own.contains("effect") { CALLER } else { "" };
    let whole = format!("{}\n{prelude}\n{caller}", source.text);
    let place = |span: naga::Span| source.position_of(span.to_range()?.start);
    let is_in_caller = |offset| (whole.len() - caller.len()..whole.len()).contains(&offset);

    let module = naga::front::wgsl::parse_str(&whole).map_err(|error| {
        match error.labels().find_map(|(span, _)| place(span)) {
            Some(place) => Diagnostic::error(place, error.message()),
            None if error.location(&whole).is_some_and(|at| is_in_caller(at.offset as usize)) => missing(),
            None => {
                Diagnostic::error(source.position_of(source.text.trim_end().len()), "the file ends too soon")
            }
        }
    })?;
    if caller.is_empty() {
        return Err(missing());
    }
    let mut validator = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
    validator.validate(&module).map_err(|error| {
        match error.spans().filter_map(|(span, _)| place(*span)).last() {
            Some(place) => {
                Diagnostic::error(place, anyhow::Error::new(error.into_inner()).root_cause().to_string())
            }
            None => missing(),
        }
    })?;

    let bound = module.global_variables.iter().filter(|(_, global)| global.binding.is_some());
    if let Some(place) =
        bound.filter_map(|(handle, _)| place(module.global_variables.get_span(handle))).next()
    {
        return Err(Diagnostic::error(
            place,
            "an effect has no bindings: for a value to play with, use a slider",
        ));
    }
    limits::excess(&module).map_or(Ok(()), |(span, cause)| Err(Diagnostic::error(place(span), cause)))
}

/// The marks that can be sliders, and a warning for each of the others.
fn usable_marks(source: &Source) -> (Vec<Mark>, Vec<Diagnostic>) {
    let works = |marks: &[Mark]| validate(&Source::new("", &marks::lifted(&source.text, marks))).is_ok();
    let (mut marks, mut warnings) = (Vec::new(), Vec::new());
    let mut warn = |at, cause: &str| warnings.push(Diagnostic::warning(source.position_of(at), cause));
    for mark in marks::marks(&source.text) {
        match mark {
            Ok(mark) if marks.len() < MAX_PARAMS => marks.push(mark),
            Ok(mark) => warn(mark.declaration.start, &format!("only {MAX_PARAMS} values can have sliders")),
            Err((at, cause)) => warn(at, cause),
        }
    }
    if !works(&marks) {
        for mark in std::mem::take(&mut marks) {
            let at = mark.declaration.start;
            let forms = [mark.as_fraction(), mark].into_iter().rev();
            match forms.map(|form| [&marks[..], &[form]].concat()).find(|with| works(with)) {
                Some(with) => marks = with,
                None => warn(at, "this has no slider, since it is used where WGSL needs a constant"),
            }
        }
    }
    (marks, warnings)
}
