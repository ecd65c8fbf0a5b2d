//! From a user's file to an effect, or to a diagnostic in the user's own lines and columns.

use std::sync::Arc;
use std::thread;

use super::link::{Linked, Part};
use super::param_decl::{self, ParamDecl};
use super::tokens::{statements, tokens};
use super::validate::{Compiled, signature, validate};
use super::{COMPILER_STACK_BYTES, Effect, Language, MAX_PARAMS, glsl, glsl_gaps};
use crate::base::{Diagnostic, Source};
use crate::canvas::EffectSlot;

const MAX_FILE_KIB: usize = 64;

impl Effect {
    /// The source's name gives its language. `common` must have passed [`check_common`]. GLSL does not see it.
    pub fn check(
        slot: &'static EffectSlot,
        source: &Source,
        common: Option<&Source>,
    ) -> Result<Self, Diagnostic> {
        let language = Language::of(&source.name);
        let file = File { slot, language, source, common: common.map_or("", |common| &common.text) };
        guarded(source, || {
            let plain = file.compile(&source.text, &[])?;
            let mut warnings = Vec::new();
            let (decls, compiled) = file.with_params(&mut warnings).unwrap_or((Vec::new(), plain));
            if language == Language::Glsl {
                let eager = glsl_gaps::eager_operators(&source.text).into_iter();
                warnings.extend(
                    eager.map(|at| Diagnostic::warning(source.position_of(at), glsl_gaps::NO_SHORT_CIRCUIT)),
                );
            }

            let params = decls.into_iter().map(|decl| decl.param).collect();
            let shader = Arc::new(compiled.into_shader());
            Ok(Self { slot, language, shader, reach: 1.0, params, warnings, text: source.text.clone() })
        })
    }
}

/// Checks the file that every effect sees, beneath an effect for `slot` that does nothing. Returns its warnings.
pub fn check_common(slot: &EffectSlot, source: &Source) -> Result<Vec<Diagnostic>, Diagnostic> {
    guarded(source, || {
        let empty = format!("{} {{ return vec4f(); }} fn pentacade_read_params() {{}}", signature(slot));
        validate(slot, Linked::new(slot, Language::Wgsl, &empty, &source.text), Part::Common, source)?;
        // naga drops an override that nothing reads, so only an effect that read it would be blamed.
        let tokens = Vec::from_iter(tokens(&source.text));
        for (statement, _) in statements(&source.text, &tokens) {
            let has = |word| statement.iter().any(|token| token.text == word);
            if has("override") && !has("=") {
                return Err(Diagnostic::error(
                    source.position_of(statement[0].start),
                    "nothing sets this override, so give it a value",
                ));
            }
        }
        let ranged = param_decl::find_all(&source.text, Language::Wgsl).into_iter().flatten();
        let cause = "this has no slider: those are for values in an effect's own file";
        Ok(ranged.map(|decl| Diagnostic::warning(source.position_of(decl.span.start), cause)).collect())
    })
}

/// Runs naga on a thread of its own, for the large stack and so that a panic becomes a diagnostic.
fn guarded<T: Send>(
    source: &Source,
    check: impl FnOnce() -> Result<T, Diagnostic> + Send,
) -> Result<T, Diagnostic> {
    if source.text.len() > MAX_FILE_KIB << 10 {
        return Err(Diagnostic::error(None, format!("an effect is at most {MAX_FILE_KIB} KiB")));
    }
    thread::scope(|scope| {
        let checker = thread::Builder::new().stack_size(COMPILER_STACK_BYTES).spawn_scoped(scope, check);
        let outcome = checker.ok().and_then(|checker| checker.join().ok());
        outcome.unwrap_or_else(|| Err(Diagnostic::error(None, "the shader compiler broke down on this file")))
    })
}

struct File<'a> {
    slot: &'a EffectSlot,
    language: Language,
    source: &'a Source,
    common: &'a str,
}

impl File<'_> {
    /// An error is rightly placed only if `text` is the source's, and there are no `decls`.
    fn compile(&self, text: &str, decls: &[ParamDecl]) -> Result<Compiled, Diagnostic> {
        let Self { slot, language, source, common } = *self;
        let text = param_decl::with_variables(text, language, decls);
        match language {
            Language::Wgsl => validate(slot, Linked::new(slot, language, &text, common), Part::Own, source),
            Language::Glsl => {
                let linked = Linked::new(slot, language, &glsl::translate(slot, &text, source)?, "");
                // A place in the translation would mean nothing to the user.
                validate(slot, linked, Part::Own, source)
                    .map_err(|error| Diagnostic { position: None, ..error })
            }
        }
    }

    /// The declarations that can have sliders, if any can, and the file compiled with them. The others get warnings.
    fn with_params(&self, warnings: &mut Vec<Diagnostic>) -> Option<(Vec<ParamDecl>, Compiled)> {
        let text = &self.source.text;
        let mut found = Vec::new();
        let mut warn =
            |at, cause: &str| warnings.push(Diagnostic::warning(self.source.position_of(at), cause));
        for decl in param_decl::find_all(text, self.language) {
            match decl {
                Ok(decl) if found.len() < MAX_PARAMS => found.push(decl),
                Ok(decl) => warn(decl.span.start, &format!("only {MAX_PARAMS} values can have sliders")),
                Err((at, cause)) => warn(at, cause),
            }
        }
        let forms = |decl: &ParamDecl| {
            decl.forms().into_iter().filter(|form| !form.is_promoted || self.is_the_same_as_a_float(form))
        };
        let compiled =
            |decls: Vec<ParamDecl>| self.compile(text, &decls).ok().map(|compiled| (decls, compiled));
        let favourites: Option<Vec<ParamDecl>> = found.iter().map(|decl| forms(decl).next()).collect();
        if let Some(all) = favourites.filter(|decls| !decls.is_empty()).and_then(compiled) {
            return Some(all);
        }
        // Some must stay constants, or take another form. Add them one at a time to find which.
        let mut usable: Option<(Vec<ParamDecl>, Compiled)> = None;
        for decl in &found {
            let so_far = usable.as_ref().map_or(&[][..], |(decls, _)| decls);
            match forms(decl).find_map(|form| compiled([so_far, &[form]].concat())) {
                Some(with) => usable = Some(with),
                None => warn(
                    decl.span.start,
                    "this has no slider, since it is used where only a constant will do",
                ),
            }
        }
        usable
    }

    /// Whether the file compiles to the same code with the whole number as with a float. `N / 2` does not.
    fn is_the_same_as_a_float(&self, decl: &ParamDecl) -> bool {
        // A prime, so that no division of it happens to be exact.
        let [whole, float] = ["97", "97.0"].map(|literal| {
            let Compiled { module, info, .. } =
                self.compile(&decl.with_literal(&self.source.text, literal), &[]).ok()?;
            naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty()).ok()
        });
        whole.is_some() && whole == float
    }
}
