//! The panel with a hero's portrait, hit points and weapons: a tall one for one hero, and half as much each for two.

use glam::{Vec2, vec2};

use super::super::armoury::{ARMOURY, Weapon};
use super::super::hero::{FULL_HP, Hero};
use super::event_times::EventTimes;
use super::looks;
use super::style::{CONTENT_WIDTH, MUTED, ROW_SPACING, draw_bar, draw_row, wobble};
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease, seats};
use crate::input::MAX_PLAYERS;

const PANEL: Rect = Rect::new(20.0, 24.0, 264.0, 562.0);
pub const HALF_PANELS: [Rect; MAX_PLAYERS] =
    [Rect::new(20.0, 14.0, 264.0, 290.0), Rect::new(20.0, 312.0, 264.0, 290.0)];
/// At or below this fraction of the hit points, the bar turns red.
const LOW_HP_FRACTION: f32 = 0.3;

pub fn draw(
    canvas: &mut Canvas,
    heroes: &[Hero],
    shown_hp: [f32; MAX_PLAYERS],
    times: &EventTimes,
    seconds: f32,
) {
    if let [hero] = heroes {
        return draw_tall(canvas, hero, shown_hp[0], times, seconds);
    }
    for (seat, (hero, panel)) in heroes.iter().zip(HALF_PANELS).enumerate() {
        let at = |x: f32, y: f32| vec2(panel.centre().x + x, panel.min.y + y);
        draw_half(canvas, heroes, seat, shown_hp[seat], times, seconds);
        draw_row(canvas, at(0.0, 201.0), art::umbra::ICON_POWER, ("Power", hero.power));
        let jump = 4.0 * wobble(seconds - times.weapon_found[seat]);
        draw_weapons(canvas, &hero.weapons, at(0.0, 247.0 - jump), 39.0);
    }
}

/// A half panel, down to the hit points.
pub fn draw_half(
    canvas: &mut Canvas,
    heroes: &[Hero],
    seat: usize,
    shown_hp: f32,
    times: &EventTimes,
    seconds: f32,
) {
    let (hero, panel, are_two) = (&heroes[seat], HALF_PANELS[seat], heroes.len() > 1);
    let at = |x: f32, y: f32| vec2(panel.centre().x + x, panel.min.y + y);
    canvas.nine_slice(art::umbra::PANEL, panel, Colour::WHITE);
    draw_portrait(canvas, hero, at(-72.0, 118.0), 0.4, seconds - times.hurt[seat], seconds);
    if are_two {
        seats::badge(canvas, seat, at(40.0, 48.0), 36.0);
    }
    canvas
        .label(hero.identity.name(), at(40.0, if are_two { 92.0 } else { 72.0 }), 25.0)
        .max_width(140.0)
        .coloured(seats::COLOURS[seat]);
    draw_hit_points(canvas, hero, shown_hp, at(0.0, 160.0));
}

fn draw_tall(canvas: &mut Canvas, hero: &Hero, shown_hp: f32, times: &EventTimes, seconds: f32) {
    let at = |x: f32, y: f32| vec2(PANEL.centre().x + x, y);
    canvas.nine_slice(art::umbra::PANEL, PANEL, Colour::WHITE);
    canvas.sprite(art::umbra::NICHE, at(0.0, 148.0));
    draw_portrait(canvas, hero, at(0.0, 238.0), 0.7, seconds - times.hurt[0], seconds);
    canvas.sprite(art::umbra::RIBBON, at(0.0, 266.0));
    canvas.label(hero.identity.name(), at(0.0, 260.5), 25.0).max_width(186.0).coloured(Colour::INK);
    draw_hit_points(canvas, hero, shown_hp, at(0.0, 342.0));

    draw_row(canvas, at(0.0, 388.0), art::umbra::ICON_POWER, ("Power", hero.power));
    draw_row(canvas, at(0.0, 388.0 + ROW_SPACING), art::umbra::ICON_SPEED, ("Speed", hero.speed as u32));
    canvas.nine_slice(
        art::umbra::SLOT,
        Rect::around(at(0.0, 513.0), vec2(CONTENT_WIDTH, 92.0)),
        Colour::WHITE,
    );
    let icon = at(-76.0, 494.0);
    let look = looks::weapon(hero.weapon().kind);
    canvas.glow(icon, 70.0, look.colour).faded(0.5);
    canvas.sprite(look.icon, icon).scaled(0.75 + 0.3 * wobble(seconds - times.weapon_found[0]));
    canvas.label(hero.weapon().name, at(-46.0, 493.0), 20.0).left().max_width(140.0);
    draw_weapons(canvas, &hero.weapons, at(0.0, 534.0), 39.0);
}

fn draw_portrait(canvas: &mut Canvas, hero: &Hero, feet: Vec2, scale: f32, since_hurt: f32, seconds: f32) {
    let flinch = wobble(since_hurt);
    canvas
        .sprite(looks::portrait(hero.identity.figure), feet)
        .standing()
        .scaled(scale)
        .squashed(0.012 * ease::wave(seconds * 0.5) + 0.12 * flinch)
        .tinted(Colour::WHITE.mix(Colour::RED, flinch.abs()));
}

/// `centre` is the bar's.
fn draw_hit_points(canvas: &mut Canvas, hero: &Hero, shown_hp: f32, centre: Vec2) {
    let above = |side: f32| centre + vec2(side * (CONTENT_WIDTH / 2.0 - 4.0), -28.0);
    canvas.label("Hit points", above(-1.0), 17.0).left().coloured(MUTED);
    canvas.label(format_args!("{} / {FULL_HP}", hero.hp), above(1.0), 20.0).right();
    let [real, trailing] = [hero.hp as f32, shown_hp].map(|hp| hp / FULL_HP as f32);
    let colour = if real <= LOW_HP_FRACTION { Colour::RED } else { Colour::GREEN };
    let bar = Rect::around(centre, vec2(CONTENT_WIDTH, 22.0));
    draw_bar(canvas, bar, &[(trailing, Colour::CREAM), (real.min(trailing), colour)]);
}

/// A row of every weapon, with those that the hero lacks as silhouettes.
pub fn draw_weapons(canvas: &mut Canvas, owned: &[&Weapon], centre: Vec2, spacing: f32) {
    for (index, weapon) in ARMOURY.iter().enumerate() {
        let at = centre + vec2((index as f32 - (ARMOURY.len() - 1) as f32 / 2.0) * spacing, 0.0);
        let count = owned.iter().filter(|&&owned| owned == weapon).count();
        let tint = if count == 0 { Colour::hex(0x43304f) } else { Colour::WHITE };
        canvas
            .sprite(looks::weapon(weapon.kind).icon, at)
            .wide(0.9 * spacing)
            .flashing(count == 0)
            .tinted(tint);
        if count > 1 {
            canvas.label(count, at + 0.3 * spacing, 0.4 * spacing).outlined();
        }
    }
}
