//! Runs naga on a linked module, and refuses whatever no pipeline could be made of.

use naga::back::pipeline_constants::{PipelineConstantError, process_overrides};
use naga::valid::{EntryPointError, ModuleInfo, ValidationError, ValidationFlags, Validator};

use super::link::{FRAGMENT_ENTRY, Linked, Part, without_prefixes};
use super::locate::{find_statement, parse};
use super::tokens::tokens;
use super::{Shader, limits, messages};
use crate::base::{Diagnostic, Source};
use crate::canvas::EffectSlot;

const NO_BINDINGS: &str = "an effect has no bindings: use a slider for a value, and `image` for a texture";

pub fn signature(slot: &EffectSlot) -> String {
    format!("fn effect({}: {}) -> vec4f", slot.argument.to_lowercase(), slot.argument)
}

pub struct Compiled {
    wgsl: String,
    pub module: naga::Module,
    pub info: ModuleInfo,
    is_heavy: bool,
}

impl Compiled {
    pub fn into_shader(self) -> Shader {
        let Self { wgsl, module, info, is_heavy } = self;
        let reads = |name| {
            let mut globals = module.global_variables.iter();
            globals.any(|(handle, global)| {
                global.name.as_deref() == Some(name) && is_read(&module, &info, handle)
            })
        };
        Shader {
            reads_scene: reads("effect_scene"),
            reads_history: reads("effect_history"),
            reads_distances: reads("effect_distances"),
            wgsl,
            is_heavy,
        }
    }
}

/// Whether the effect, or anything that it calls, uses a global.
fn is_read(module: &naga::Module, info: &ModuleInfo, global: naga::Handle<naga::GlobalVariable>) -> bool {
    let entry = module.entry_points.iter().position(|entry| entry.name == FRAGMENT_ENTRY);
    entry.is_some_and(|entry| !info.get_entry_point(entry)[global].is_empty())
}

/// `source` is the `part` that is on trial. The other is known to be sound, so any fault is put down to this one.
pub fn validate(
    slot: &EffectSlot,
    linked: Linked,
    part: Part,
    source: &Source,
) -> Result<Compiled, Diagnostic> {
    let position = |span| source.position_of(linked.offset_in(part, span)?);
    let error_at = |position, cause: &str| Diagnostic::error(position, without_prefixes(cause));
    let wrong_signature = || Diagnostic::error(None, format!("an effect must define `{}`", signature(slot)));

    let module = parse(&linked.wgsl).map_err(|error| {
        let spans = || error.labels().map(|(span, _)| span);
        if tokens(&source.text).any(|token| token.text == "mainImage") && !source.text.contains("fn effect") {
            return Diagnostic::error(None, "this is GLSL, so end the file's name in .glsl");
        }
        let unplaced = || {
            spans().all(|span| !span.is_defined()).then(|| find_statement(&linked.wgsl, error.message()))?
        };
        match spans().find_map(position).or_else(|| position(unplaced()?)) {
            None if spans().any(|span| linked.is_in_entry(span)) => wrong_signature(),
            None if spans().any(|span| span.is_defined()) => {
                error_at(source.position_of(source.text.trim_end().len()), "the file ends too soon")
            }
            position => error_at(position, &messages::of_parse_error(&error)),
        }
    })?;
    let mut validator = Validator::new(ValidationFlags::all(), Default::default());
    let info = validator.validate(&module).map_err(|error| {
        let position = error.spans().filter_map(|(span, _)| position(*span)).last();
        match error.as_inner() {
            ValidationError::EntryPoint { source: EntryPointError::Function(_), .. }
                if position.is_none() =>
            {
                wrong_signature()
            }
            error => error_at(position, &messages::of_validation_error(&module, error)),
        }
    })?;

    let bound = module.global_variables.iter().filter(|(_, global)| global.binding.is_some());
    if let Some(position) =
        bound.map(|(handle, _)| module.global_variables.get_span(handle)).find_map(position)
    {
        return Err(Diagnostic::error(position, NO_BINDINGS));
    }
    let is_used_workgroup_variable = |&(handle, global): &(_, &naga::GlobalVariable)| {
        global.space == naga::AddressSpace::WorkGroup && is_read(&module, &info, handle)
    };
    if let Some((handle, _)) = module.global_variables.iter().find(is_used_workgroup_variable) {
        let at = position(module.global_variables.get_span(handle));
        return Err(Diagnostic::error(at, "an effect is a fragment shader, which has no `var<workgroup>`"));
    }
    // This is what wgpu does as it makes a pipeline. An override that the effect never reads needs no value.
    let entry = Some((naga::ShaderStage::Fragment, FRAGMENT_ENTRY));
    if !module.overrides.is_empty()
        && let Err(error) = process_overrides(&module, &info, entry, &Default::default())
    {
        return Err(match error {
            PipelineConstantError::MissingValue(key) => {
                let is_missing = |(_, constant): &(_, &naga::Override)| {
                    constant.id.map(|id| id.to_string()).or(constant.name.clone()).as_ref() == Some(&key)
                };
                let missing = module.overrides.iter().find(is_missing);
                let name = missing.and_then(|(_, constant)| constant.name.as_ref()).unwrap_or(&key);
                let at = missing.and_then(|(handle, _)| position(module.overrides.get_span(handle)));
                error_at(at, &format!("nothing sets the override `{name}`, so give it a value: `= 1.0`"))
            }
            error => error_at(None, &messages::of_any_error(&error)),
        });
    }
    let is_heavy = limits::check_size(&module).map_err(|(span, cause)| error_at(position(span), &cause))?;
    Ok(Compiled { wgsl: linked.wgsl, module, info, is_heavy })
}
