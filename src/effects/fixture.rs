//! Slots like Clara's, for the tests of layers that cannot name a game.

use super::Effect;
use crate::base::{Diagnostic, Source};
use crate::canvas::EffectSlot;

pub static GHOST: EffectSlot = EffectSlot {
    name: "ghost",
    keyword: "ghost",
    argument: "Ghost",
    wgsl_interface: include_str!("../../shaders/clara.wgsl"),
    short_constructor: Some((7, "vec2f(), vec2f(), 0.0, 0.0, 0.0, 0.0, vec2f()")),
    glsl_interface: Some(include_str!("../../shaders/clara.glsl")),
    shipped: None,
    shipped_reach: 1.0,
    gallery: &[],
};
pub static SCREEN: EffectSlot =
    EffectSlot { name: "screen", argument: "Screen", short_constructor: None, glsl_interface: None, ..GHOST };

/// `text` is taken for GLSL if it has a `mainImage`.
pub fn check(slot: &'static EffectSlot, text: &str, common: Option<&str>) -> Result<Effect, Diagnostic> {
    let name = if text.contains("void mainImage") { "effect.glsl" } else { "effect.wgsl" };
    Effect::check(
        slot,
        &Source::new(name, text),
        common.map(|text| Source::new("common.wgsl", text)).as_ref(),
    )
}
