//! What heroes throw. Their fire is ghostly green, so that it is never taken for a threat.

use glam::vec2;

use super::super::armoury::OLD_SWORD;
use super::super::hero::Hero;
use super::super::inventory::RelicKind;
use super::super::projectile::{Form, Slash};
use super::{looks, relic_looks};
use crate::canvas::{Canvas, Colour, art, cycle, ease};
use crate::engine::DrawContext;

const GHOST_FIRE: Colour = Colour::hex(0x50e8c8);
/// The latest of these that the hero holds colours the blade's slashes.
const ELEMENTS: [RelicKind; 6] = [
    RelicKind::Ember,
    RelicKind::FrostBell,
    RelicKind::StormJar,
    RelicKind::ThornCrown,
    RelicKind::ReapersHook,
    RelicKind::HandMirror,
];

fn colour(slash: &Slash, hero: &Hero) -> Colour {
    let element = || hero.inventory.relics.iter().map(|held| held.kind).rfind(|kind| ELEMENTS.contains(kind));
    match slash.lineage.maker.or_else(element) {
        _ if slash.is_critical => Colour::GOLD,
        Some(relic) => relic_looks::relic(relic).colour,
        None => looks::weapon(hero.weapon().kind).colour,
    }
}

pub fn draw(canvas: &mut Canvas, slash: &Slash, hero: &Hero, ctx: DrawContext) {
    let (at, progress) = (slash.projectile.position.at(ctx.subtick), slash.lifetime.progress_at(ctx.subtick));
    let (radius, angle, colour) =
        (slash.projectile.radius, slash.direction().to_angle(), colour(slash, hero));
    let opacity = ease::out(progress * 10.0).min(ease::out((1.0 - progress) * 4.0));
    let canvas = &mut canvas.faded(if slash.form == Form::Moon { 1.0 } else { opacity });
    match slash.form {
        Form::Arc | Form::Great => draw_arc(canvas, slash, colour, opacity, ctx),
        Form::Lance => {
            canvas
                .sprite(art::common::GLOW, at)
                .sized(vec2(260.0, 2.6 * radius))
                .rotated(angle)
                .tinted(colour)
                .additive();
            canvas
                .sprite(art::common::SPARKLE, at)
                .sized(vec2(220.0, 1.6 * radius))
                .rotated(angle)
                .tinted(Colour::CREAM);
        }
        Form::Shard | Form::Spark => {
            canvas
                .sprite(art::common::SPARKLE, at)
                .sized(vec2(3.2, 1.7) * radius)
                .rotated(angle)
                .tinted(colour);
        }
        Form::Spirit => {
            canvas.sprite(art::umbra::SPIRIT, at).rotated(angle).flip_y(slash.direction().x < 0.0);
        }
        Form::Moon => {
            canvas.glow(at, 4.0 * radius, colour).faded(0.4);
            canvas.sprite(art::umbra::MOON, at).wide(2.6 * radius);
        }
        Form::Flame => {
            let flame = cycle(&art::umbra::FLAME, ctx.seconds * 2.2 + at.x / 37.0);
            canvas.glow(at, 2.0 * radius, GHOST_FIRE).faded(0.35);
            canvas
                .sprite(flame, at + vec2(0.0, 12.0))
                .standing()
                .scaled(opacity)
                .flashing(true)
                .tinted(GHOST_FIRE)
                .faded(0.8);
        }
        Form::Vortex => {
            canvas
                .sprite(art::umbra::SWIRL, at)
                .wide(3.0 * radius)
                .rotated(-7.0 * ctx.seconds)
                .tinted(colour)
                .faded(0.6);
        }
    }
}

/// Only the blade's own have a light and a trail, or a full build would hide the floor.
fn draw_arc(canvas: &mut Canvas, slash: &Slash, colour: Colour, opacity: f32, ctx: DrawContext) {
    let (at, progress) = (slash.projectile.position.at(ctx.subtick), slash.lifetime.progress_at(ctx.subtick));
    let (direction, is_blade) =
        (slash.direction(), slash.lineage.maker.is_none() || slash.form == Form::Great);
    let growth = (0.45 + 0.3 * ease::out(progress * 3.0)) * if slash.is_critical { 1.35 } else { 1.0 };
    let (size, angle) = (slash.projectile.radius / OLD_SWORD.bonus.radius * growth, direction.to_angle());
    if is_blade {
        canvas.light(at, 120.0, colour.faded(0.35 * opacity));
        canvas.glow(at, 110.0, colour).faded(0.22);
        for (lag, scale, strength) in [(34.0, 0.6, 0.25), (18.0, 0.8, 0.5)] {
            let trail = at - direction * lag * ease::out(progress * 2.0);
            canvas
                .sprite(art::umbra::SLASH, trail)
                .scaled(size * scale)
                .rotated(angle)
                .tinted(colour)
                .faded(strength)
                .additive();
        }
    }
    let (scale, whiteness, strength) = if is_blade { (1.0, 0.35, 1.0) } else { (0.8, 0.0, 0.7) };
    canvas
        .sprite(art::umbra::SLASH, at)
        .scaled(size * scale)
        .rotated(angle)
        .tinted(colour.mix(Colour::WHITE, whiteness))
        .faded(strength);
}
