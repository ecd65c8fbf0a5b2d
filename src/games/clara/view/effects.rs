//! Clara's slots for effects. `shaders/clara.wgsl` gives names to the values that she hands them.

use glam::{Vec2, Vec4, vec4};

use crate::canvas::{Canvas, EffectInput, EffectSlot, Example, SCREEN};
use crate::engine::DrawContext;

macro_rules! shader {
    ($file:literal) => {
        include_str!(concat!("../../../../shaders/", $file))
    };
}

macro_rules! example {
    ($title:literal, $file:literal) => {
        Example { title: $title, file: $file, text: shader!($file) }
    };
}

pub static EFFECT_SLOTS: [&EffectSlot; 3] = [&SCARED, &DEAD, &WHOLE_SCREEN];

pub static SCARED: EffectSlot = EffectSlot {
    name: "ghost_scared",
    keyword: "scared",
    argument: "Ghost",
    wgsl_interface: shader!("clara.wgsl"),
    short_constructor: Some((7, "vec2f(), vec2f(), 0.0, 0.0, 0.0, 0.0, vec2f()")),
    glsl_interface: Some(shader!("clara.glsl")),
    shipped: Some(example!("night jelly", "ghost_scared.wgsl")),
    shipped_reach: 0.8,
    gallery: &[
        example!("wobble", "gallery/scared_wobble.wgsl"),
        example!("outline", "gallery/scared_outline.wgsl"),
        example!("chromatic split", "gallery/scared_split.wgsl"),
        example!("refraction", "gallery/scared_refraction.wgsl"),
        example!("neon", "gallery/scared_neon.wgsl"),
        example!("watching eyes", "gallery/scared_eyes.wgsl"),
        example!("plasma, in GLSL", "gallery/scared_plasma.glsl"),
    ],
};

pub static DEAD: EffectSlot = EffectSlot {
    name: "ghost_dead",
    keyword: "dead",
    shipped: Some(example!("soap bubble", "ghost_dead.wgsl")),
    shipped_reach: 0.92,
    gallery: &[
        example!("dissolve", "gallery/dead_dissolve.wgsl"),
        example!("scan lines", "gallery/dead_scan_lines.wgsl"),
        example!("wisp trail", "gallery/dead_wisp.wgsl"),
        example!("comet trail", "gallery/dead_comet.wgsl"),
        example!("burning dissolve", "gallery/dead_burn.wgsl"),
    ],
    ..SCARED
};

static WHOLE_SCREEN: EffectSlot = EffectSlot {
    name: "screen",
    keyword: "screen",
    argument: "Screen",
    short_constructor: None,
    glsl_interface: None,
    shipped: None,
    gallery: &[example!("shock wave", "gallery/screen_shock_wave.wgsl")],
    ..SCARED
};

/// `scare` runs from 0 to 1, and `clara` is in canvas units.
pub fn draw_screen_effect(canvas: &mut Canvas, scare: f32, clara: Vec2, ctx: DrawContext) {
    let clara = clara / SCREEN.size();
    let values =
        [vec4(scare, f32::from(ctx.settings.reduced_motion), clara.x, clara.y), Vec4::ZERO, Vec4::ZERO];
    canvas.screen_effect(EffectInput { slot: &WHOLE_SCREEN, id: 0, seconds: ctx.seconds, values }, SCREEN);
}
