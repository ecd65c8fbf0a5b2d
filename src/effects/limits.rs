//! Keeps an effect from hanging the GPU or crashing the driver's compiler.

use wgpu::naga;

use super::tokens::{edited, tokens};

/// With every call counted as a copy of the function, which is what drivers make of it.
const MAX_EXPRESSIONS: usize = 30_000;
const LARGEST_VALUE_BYTES: u32 = 16 << 10;

/// Has each loop end once the pixel's turns are used up. `shaders/effects.wgsl` counts them.
pub fn with_bounded_loops(wgsl: &str) -> String {
    let mut is_heading = false;
    let bodies = tokens(wgsl).filter(|token| {
        is_heading |= matches!(token.text, "loop" | "for" | "while");
        token.text == "{" && std::mem::take(&mut is_heading)
    });
    edited(
        wgsl,
        bodies.map(|brace| (brace.end()..brace.end(), "if is_out_of_loop_turns() { break; }".into())),
    )
}

/// Where a valid module is too large, and why.
pub fn excess(module: &naga::Module) -> Option<(naga::Span, String)> {
    if let Some((large, _)) =
        module.types.iter().find(|(_, kind)| kind.inner.size(module.to_ctx()) > LARGEST_VALUE_BYTES)
    {
        let cause = format!("an array or a struct holds at most {} KiB", LARGEST_VALUE_BYTES >> 10);
        return Some((module.types.get_span(large), cause));
    }
    // naga lists a function before those that call it.
    let mut sizes = Vec::new();
    for (handle, function) in module.functions.iter() {
        sizes.push(function.expressions.len() + called(&function.body, &sizes));
        if sizes[handle.index()] > MAX_EXPRESSIONS {
            let cause =
                format!("with all that it calls, this is more than {MAX_EXPRESSIONS} expressions long");
            return Some((module.functions.get_span(handle), cause));
        }
    }
    None
}

fn called(block: &naga::Block, sizes: &[usize]) -> usize {
    use naga::Statement::{Block, Call, If, Loop, Switch};
    let size = |statement: &naga::Statement| match statement {
        Call { function, .. } => sizes.get(function.index()).copied().unwrap_or(0),
        Block(inner) => called(inner, sizes),
        If { accept: one, reject: other, .. } | Loop { body: one, continuing: other, .. } => {
            called(one, sizes) + called(other, sizes)
        }
        Switch { cases, .. } => cases.iter().map(|case| called(&case.body, sizes)).sum(),
        _ => 0,
    };
    block.iter().map(size).sum()
}
