//! The ending: the sun bursts out of the last boss, and rises over the hills.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::super::looks;
use super::super::playfield::field_to_screen;
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, SCREEN, art, ease};
use crate::engine::DrawContext;
use crate::games::umbra::crawl::Crawl;
use crate::games::umbra::descent::ENDING_SECONDS;

/// Seconds after the win: when the light has filled the lair, and when the end screen begins to come.
pub const DAYBREAK_SECONDS: f32 = 3.2;
pub const SECONDS: f32 = ENDING_SECONDS - 1.0;
const WHITE_OUT_SECONDS: f32 = 0.9;
const SUNRISE_SECONDS: f32 = 5.5;
const SUN_PATH: [Vec2; 2] = [vec2(640.0, 640.0), vec2(640.0, 330.0)];
/// The sky's top and its horizon, at night and by day.
const NIGHT: [Colour; 2] = [Colour::hex(0x1c1440), Colour::hex(0x8a4078)];
const DAY: [Colour; 2] = [Colour::hex(0x5aa8f0), Colour::hex(0xffd9a0)];
const RAYS: u32 = 12;
const STARS: u32 = 50;
/// Each line, and when it comes after daybreak.
const WORDS: [(&str, f32); 2] =
    [("The night had swallowed the sun.", 1.0), ("You went down, and brought it back.", 3.6)];

/// `age` is the seconds since the boss fell at `fallen_at`.
pub fn draw(canvas: &mut Canvas, crawl: &Crawl, fallen_at: Vec2, age: f32, ctx: DrawContext) {
    let motion = f32::from(!ctx.settings.reduced_motion);
    if age < DAYBREAK_SECONDS {
        let freed = ease::smooth(age / (DAYBREAK_SECONDS - WHITE_OUT_SECONDS));
        let at = field_to_screen(fallen_at).lerp(SCREEN.centre(), freed);
        draw_sun(canvas, at, 0.3 + 0.9 * freed, freed, motion * age);
    } else {
        draw_hills(canvas, crawl, age - DAYBREAK_SECONDS, motion);
    }
    let glare = ease::smooth(1.0 - (age - DAYBREAK_SECONDS).abs() / WHITE_OUT_SECONDS);
    canvas.fade_labels(SCREEN, glare);
    canvas.fill_rect(
        SCREEN,
        if ctx.settings.reduced_motion { Colour::INK } else { Colour::CREAM }.faded(glare),
    );
}

fn draw_sun(canvas: &mut Canvas, at: Vec2, scale: f32, shine: f32, seconds: f32) {
    for ray in 0..RAYS {
        canvas
            .sprite(art::common::FADE, at)
            .sized(vec2(44.0, 520.0) * scale)
            .pivoted(vec2(0.5, 0.0))
            .rotated(TAU * ray as f32 / RAYS as f32 + 0.08 * seconds)
            .tinted(Colour::GOLD)
            .faded(0.22 * shine)
            .additive();
    }
    canvas.glow(at, 620.0 * scale, Colour::GOLD).faded(0.7 * shine);
    canvas.sprite(art::umbra::SUN, at).scaled(scale).rotated(0.06 * ease::wave(seconds * 0.25));
}

/// `motion` is 0 with reduced motion, and otherwise 1.
fn draw_hills(canvas: &mut Canvas, crawl: &Crawl, seconds: f32, motion: f32) {
    let risen = ease::smooth(seconds / SUNRISE_SECONDS);
    let [top, horizon] = [0, 1].map(|part| NIGHT[part].mix(DAY[part], risen));
    canvas.fill_rect(SCREEN, horizon);
    canvas.fill(art::common::FADE, Rect::new(0.0, 0.0, SCREEN.max.x, 620.0)).tinted(top);
    for star in 0..STARS {
        let at = vec2(ease::scatter(star, 1), 0.55 * ease::scatter(star, 2)) * SCREEN.size();
        canvas
            .sprite(art::common::SPARKLE, at)
            .wide(6.0 + 8.0 * ease::scatter(star, 3))
            .faded(1.0 - 1.4 * risen);
    }
    draw_sun(canvas, SUN_PATH[0].lerp(SUN_PATH[1], risen), 1.2, risen, motion * seconds);
    let light = Colour::hex(0x5c5090).mix(Colour::WHITE, risen);
    canvas.fill(art::umbra::DAWN_FAR, Rect::new(0.0, 400.0, 1280.0, 300.0)).tinted(light);
    canvas.fill(art::umbra::DAWN_NEAR, Rect::new(0.0, 420.0, 1280.0, 300.0)).tinted(light);
    for (seat, hero) in crawl.heroes.iter().enumerate() {
        let (feet, cheer) = (
            vec2(270.0 - 105.0 * seat as f32, 628.0),
            motion * risen * ease::wave(seconds * 0.8 + 0.3 * seat as f32).max(0.0),
        );
        canvas.sprite(art::common::SHADOW, feet - vec2(0.0, 4.0)).wide(90.0);
        canvas
            .sprite(looks::portrait(hero.identity.figure), feet - vec2(0.0, 12.0 * cheer))
            .standing()
            .scaled(0.62)
            .tinted(light);
    }
    let leaving = ease::smooth(SECONDS - DAYBREAK_SECONDS + 0.9 - seconds);
    for (row, (words, from)) in WORDS.into_iter().enumerate() {
        let opacity = ease::smooth(seconds - from).min(leaving);
        canvas
            .label(words, vec2(640.0, 80.0 + 56.0 * row as f32), 38.0)
            .coloured(Colour::CREAM.faded(opacity))
            .outlined();
    }
}
