//! Keeps an effect from hanging the GPU or crashing the driver's compiler.

use super::tokens::{Edit, tokens};

/// The most expressions in a function once its calls are inlined, as drivers inline them.
const MAX_EXPRESSIONS: usize = 30_000;
const MAX_VALUE_BYTES: u32 = 16 << 10;
/// Within these, Mesa 22's software driver, the slowest that we know, compiles an effect in about a second.
const MAX_LIGHT_EXPRESSIONS: usize = 10_000;
const MAX_LIGHT_ARRAY_BYTES: u32 = 256;

/// Makes each loop end once the pixel's iterations are used up. `shaders/tile.wgsl` counts them.
pub fn loop_edits(wgsl: &str) -> impl Iterator<Item = Edit> {
    let mut is_in_loop_header = false;
    let bodies = tokens(wgsl).filter(move |token| {
        is_in_loop_header |= matches!(token.text, "loop" | "for" | "while");
        token.text == "{" && std::mem::take(&mut is_in_loop_header)
    });
    bodies.map(|brace| (brace.end()..brace.end(), "if effect_is_out_of_turns() { break; }".into()))
}

/// Fails if a valid module is too large, with where and why. Otherwise, says whether it is heavy to compile.
pub fn check_size(module: &naga::Module) -> Result<bool, (naga::Span, String)> {
    if let Some((large, _)) =
        module.types.iter().find(|(_, ty)| ty.inner.size(module.to_ctx()) > MAX_VALUE_BYTES)
    {
        let cause = format!("an array or a struct holds at most {} KiB", MAX_VALUE_BYTES >> 10);
        return Err((module.types.get_span(large), cause));
    }
    // naga lists a function before those that call it.
    let mut sizes = Vec::new();
    for (handle, function) in module.functions.iter() {
        sizes.push(function.expressions.len() + inlined_size(&function.body, &sizes));
        if sizes[handle.index()] > MAX_EXPRESSIONS {
            let cause =
                format!("with all that it calls, this is more than {MAX_EXPRESSIONS} expressions long");
            return Err((module.functions.get_span(handle), cause));
        }
    }
    // A driver may give each element of an array a branch of its own, wherever the array is indexed.
    let is_large_array = |ty: &naga::Type| {
        matches!(ty.inner, naga::TypeInner::Array { .. })
            && ty.inner.size(module.to_ctx()) > MAX_LIGHT_ARRAY_BYTES
    };
    Ok(sizes.iter().any(|&size| size > MAX_LIGHT_EXPRESSIONS)
        || module.types.iter().any(|(_, ty)| is_large_array(ty)))
}

/// How many expressions the calls in `block` add. `sizes` has the inlined size of each function so far.
fn inlined_size(block: &naga::Block, sizes: &[usize]) -> usize {
    use naga::Statement::{Block, Call, If, Loop, Switch};
    let size = |statement: &naga::Statement| match statement {
        Call { function, .. } => sizes.get(function.index()).copied().unwrap_or(0),
        Block(inner) => inlined_size(inner, sizes),
        If { accept: one, reject: other, .. } | Loop { body: one, continuing: other, .. } => {
            inlined_size(one, sizes) + inlined_size(other, sizes)
        }
        Switch { cases, .. } => cases.iter().map(|case| inlined_size(&case.body, sizes)).sum(),
        _ => 0,
    };
    block.iter().map(size).sum()
}
