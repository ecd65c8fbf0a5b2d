//! The meadow under a waning moon, and the dawn that creeps up on it.

use super::calls::Traces;
use crate::canvas::{Canvas, Colour, SCREEN, art, ease};
use crate::engine::DrawContext;
use crate::games::moonwing::dark::{Dark, LAST_SECONDS, NIGHTS, nights};
use crate::games::moonwing::landmarks::MOON;
use crate::games::moonwing::view::{halo, meadow, sky};

/// The tint of the sky and of the land: with no moon, and under a full one.
const SKY_SHADES: [Colour; 2] = [Colour::hex(0x50425e), Colour::hex(0x6e6688)];
const LAND_SHADES: [Colour; 2] = [Colour::hex(0x3c3a62), Colour::hex(0x585c88)];
const HAZE_COLOUR: Colour = Colour::hex(0xd090c0);
const SUNLIT: Colour = Colour::hex(0xffd8c8);
const MOON_SCALE: f32 = 0.72;
/// Of the line between its light and its dark, in radians.
const MOON_TILT: f32 = -0.42;
/// Dim enough for a moth to show against it.
const MOON_TINT: Colour = Colour::hex(0xccd0ec);
const MOON_SHADOW: Colour = Colour::hex(0x202858);
const MOON_SHADOW_OPACITY: f32 = 0.93;
/// The moon's, the lantern's and the toadstools', in the order of [`nights::lights`].
const LIGHT_COLOURS: [Colour; 4] =
    [Colour::hex(0x38508c), Colour::hex(0x5c3410), Colour::hex(0x0c3c38), Colour::hex(0x0c3c38)];
/// A halo fades to nothing well inside its sprite, so this is how many radii wide the sprite is.
const HALO_RADII: f32 = 3.0;
/// The share of full daylight that has come when the clock runs out, and the seconds that the rest takes.
const FIRST_LIGHT: f32 = 0.4;
const SUNRISE_SECONDS: f32 = 1.5;

pub fn draw(canvas: &mut Canvas, rules: &Dark, traces: &Traces, since_fed: f32, ctx: DrawContext) {
    // The sky changes from one night's to the next's during the rest between them.
    let change = if rules.moths_left == 0 { ease::smooth(rules.rest.progress_at(ctx.subtick)) } else { 0.0 };
    let (night, next) = (rules.hunt.night, (rules.hunt.night + 1).min(NIGHTS.len() as u32));
    let blend = |value: &dyn Fn(u32) -> f32| value(night) + (value(next) - value(night)) * change;
    let daylight = daylight(rules, change, ctx);
    let shade = |[new, full]: [Colour; 2]| new.mix(full, blend(&nights::moonlight)).mix(SUNLIT, daylight);

    let draw_light = |canvas: &mut Canvas, index: usize| {
        let radius = blend(&|night| nights::lights(night)[index].radius);
        halo(canvas, nights::lights(night)[index].centre, HALO_RADII * radius, LIGHT_COLOURS[index]);
    };

    draw_air(&mut canvas.clipped(SCREEN), traces, shade(SKY_SHADES), ctx.seconds);
    sky::draw_heavens(canvas, ctx.seconds);
    sky::draw_dawn(canvas, (1.6 * daylight).max(0.6 * sky::flush(since_fed)));
    // The moon covers its own light, so that its dark side stays dark.
    draw_light(canvas, 0);
    draw_moon(&mut canvas.faded(1.0 - daylight * daylight), night, next, change);
    sky::draw_clouds(&mut canvas.faded(0.6), ctx.seconds, shade(SKY_SHADES));
    meadow::draw(canvas, ctx.seconds, shade(LAND_SHADES), blend(&|night| nights::has_lantern(night).into()));
    for index in 1..LIGHT_COLOURS.len() {
        draw_light(canvas, index);
    }
}

/// Echoes light the sky itself, since a haze for each would cover the screen again. `canvas` is a viewport of its own.
fn draw_air(canvas: &mut Canvas, traces: &Traces, shade: Colour, seconds: f32) {
    canvas.ambient(shade);
    traces.add_lights(canvas, HAZE_COLOUR, seconds);
    canvas.fill(art::moonwing::SKY, sky::SKY).lit();
}

/// `change` runs from 0, for the phase of `night`, to 1 for that of `next`.
fn draw_moon(canvas: &mut Canvas, night: u32, next: u32, change: f32) {
    canvas.sprite(art::moonwing::MOON, MOON).scaled(MOON_SCALE).tinted(MOON_TINT);
    for (night, opacity) in [(night, 1.0 - change * change), (next, ease::out(change))] {
        if let Some(&shadow) =
            (night as usize).checked_sub(2).and_then(|at| art::moonwing::MOON_SHADOW.get(at))
        {
            let shadow = canvas.sprite(shadow, MOON).scaled(MOON_SCALE).rotated(MOON_TILT);
            shadow.tinted(MOON_SHADOW.faded(MOON_SHADOW_OPACITY * opacity));
        }
    }
}

/// From 0 at night to 1 in the sun, which rises on a win and on a hungry bat.
fn daylight(rules: &Dark, change: f32, ctx: DrawContext) -> f32 {
    let left = if ctx.since_end.is_some() || rules.moths_left == 0 {
        rules.dawn.seconds_left()
    } else {
        rules.dawn.seconds_left_at(ctx.subtick)
    };
    let first_light = FIRST_LIGHT * ease::smooth(1.0 - left / (LAST_SECONDS + 2) as f32) * (1.0 - change);
    let sunrise =
        ctx.since_end.filter(|_| rules.lives > 0).map_or(0.0, |age| ease::smooth(age / SUNRISE_SECONDS));
    first_light + (1.0 - first_light) * sunrise
}
