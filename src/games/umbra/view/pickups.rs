//! Treasure on the floor, and the weapon that has just been picked up.

use glam::{Vec2, vec2};

use super::super::armoury::Weapon;
use super::super::treasure::{Pickup, Treasure};
use super::looks;
use crate::canvas::{Canvas, Colour, art, ease};

const FOUND_WEAPON_SECONDS: f32 = 1.3;

pub fn draw(canvas: &mut Canvas, pickup: &Pickup, seconds: f32) {
    let sway = ease::wave(seconds * 0.6 + pickup.at.x / 370.0);
    let at = pickup.at + vec2(0.0, 4.0 * sway - 22.0);
    let (region, width, glow) = match pickup.treasure {
        Treasure::Weapon(weapon) => {
            let look = looks::weapon(weapon.kind);
            canvas.label(weapon.name, pickup.at - vec2(0.0, 102.0), 20.0).coloured(Colour::GOLD).outlined();
            canvas.label(look.description, pickup.at - vec2(0.0, 80.0), 14.0).outlined();
            (look.icon, 66.0, look.colour)
        }
        Treasure::Heart => (art::common::HEART, 38.0, Colour::PINK),
    };
    canvas.light(pickup.at, 120.0, glow.faded(0.35));
    canvas.sprite(art::common::SHADOW, pickup.at + vec2(0.0, 9.0)).wide(32.0 + 3.0 * sway);
    canvas.glow(at, width * 2.2, glow).faded(0.45);
    canvas.sprite(region, at).wide(width).rotated(0.06 * sway);
    for star in 0..3 {
        let life = (seconds * 0.5 + star as f32 / 3.0).fract();
        let place = at + Vec2::from_angle(star as f32 * 2.3 + life) * width * 0.55;
        canvas.sprite(art::common::SPARKLE, place).wide(12.0 * ease::wave(life / 2.0)).tinted(Colour::CREAM);
    }
}

/// Shows `weapon` above the hero's head, `age` seconds after it was picked up.
pub fn draw_found_weapon(canvas: &mut Canvas, weapon: &Weapon, hero: Vec2, age: f32) {
    let life = age / FOUND_WEAPON_SECONDS;
    if life < 1.0 {
        let look = looks::weapon(weapon.kind);
        let at = hero - vec2(0.0, 30.0 + 46.0 * ease::pop(life * 4.0));
        let canvas = &mut canvas.faded((1.0 - life) * 5.0);
        canvas.glow(at, 110.0, look.colour).faded(0.6);
        canvas.sprite(look.icon, at);
        canvas
            .label(format_args!("+{} power, {}", weapon.power, look.description), at - vec2(0.0, 36.0), 17.0)
            .coloured(Colour::GOLD)
            .outlined();
    }
}
