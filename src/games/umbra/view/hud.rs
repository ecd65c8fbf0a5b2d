//! The panels on either side of the room: the hero's details on the left, and the run's on the right.

use glam::{Vec2, vec2};

use super::super::armoury::{ARMOURY, Weapon};
use super::super::hero::{FULL_HP, Hero, MAX_LIVES};
use super::super::identity::Identity;
use super::super::room::{Room, RoomKind};
use super::super::rules::Umbra;
use super::super::tally::Tally;
use super::event_times::EventTimes;
use super::looks::{self, RoomLook};
use super::style::{DARK, MUTED, PLAYFIELD, draw_bar};
use crate::base::{Rect, positions};
use crate::canvas::{AtlasRegion, Canvas, Colour, SCREEN, art, ease};

const HERO_PANEL: Rect = Rect::new(20.0, 24.0, 264.0, 562.0);
const HEARTS_PANEL: Rect = Rect::new(20.0, 610.0, 264.0, 88.0);
const SCORE_PANEL: Rect = Rect::new(996.0, 136.0, 264.0, 322.0);
const ROOM_PANEL: Rect = Rect::new(996.0, 486.0, 264.0, 212.0);
const CONTENT_WIDTH: f32 = 216.0;
const ROW_SPACING: f32 = 50.0;
const WALL_TILE: f32 = 76.0;
const HEART_SPACING: f32 = 44.0;
/// How long an item wobbles or flashes after its value has changed.
const WOBBLE_SECONDS: f32 = 0.5;
/// At or below this fraction of the hit points, the bar turns red.
const LOW_HP_FRACTION: f32 = 0.3;

pub fn counts(tally: Tally) -> [(&'static str, u32); 3] {
    [("Enemies killed", tally.enemies), ("Bosses killed", tally.bosses), ("Rooms passed", tally.rooms)]
}

pub fn draw(canvas: &mut Canvas, rules: &Umbra, shown_hp: f32, times: &EventTimes, seconds: f32) {
    draw_wall(canvas, SCREEN.min.x, HERO_PANEL.centre().x, HEARTS_PANEL.min.y);
    draw_wall(canvas, PLAYFIELD.max.x, ROOM_PANEL.centre().x, ROOM_PANEL.min.y);
    for panel in [HERO_PANEL, HEARTS_PANEL, SCORE_PANEL, ROOM_PANEL] {
        canvas.nine_slice(art::umbra::PANEL, panel, Colour::WHITE);
    }
    draw_portrait(canvas, &rules.identity, seconds - times.hurt, seconds);
    draw_stats(canvas, &rules.hero, shown_hp, seconds - times.weapon_found);
    draw_hearts(canvas, rules.hero.lives, seconds - times.lives_changed, seconds);
    draw_score(canvas, rules.tally, seconds - times.scored);
    draw_room_panel(canvas, &rules.room, rules.tally.room_number(), seconds);
}

fn draw_portrait(canvas: &mut Canvas, identity: &Identity, since_hurt: f32, seconds: f32) {
    let at = |y: f32| vec2(HERO_PANEL.centre().x, y);
    let flinch = wobble(since_hurt);
    canvas.sprite(art::umbra::NICHE, at(148.0));
    canvas
        .sprite(looks::portrait(identity.figure), at(238.0))
        .standing()
        .scaled(0.7)
        .squashed(0.012 * ease::wave(seconds * 0.5) + 0.12 * flinch)
        .tinted(Colour::WHITE.mix(Colour::RED, flinch.abs()));
    canvas.sprite(art::umbra::RIBBON, at(266.0));
    canvas.label(identity.name(), at(260.5), 25.0).max_width(186.0).coloured(Colour::INK);
}

fn draw_stats(canvas: &mut Canvas, hero: &Hero, shown_hp: f32, since_weapon_found: f32) {
    let at = |x: f32, y: f32| vec2(HERO_PANEL.centre().x + x, y);
    canvas.label("Hit points", at(4.0 - CONTENT_WIDTH / 2.0, 314.0), 17.0).left().coloured(MUTED);
    canvas.label(format_args!("{} / {FULL_HP}", hero.hp), at(CONTENT_WIDTH / 2.0 - 4.0, 314.0), 20.0).right();
    let [real, trailing] = [hero.hp as f32, shown_hp].map(|hp| hp / FULL_HP as f32);
    let colour = if real <= LOW_HP_FRACTION { Colour::RED } else { Colour::GREEN };
    let bar = Rect::around(at(0.0, 342.0), vec2(CONTENT_WIDTH, 22.0));
    draw_bar(canvas, bar, &[(trailing, Colour::CREAM), (real.min(trailing), colour)]);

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
    canvas.sprite(look.icon, icon).scaled(0.75 + 0.3 * wobble(since_weapon_found));
    canvas.label(hero.weapon().name, at(-46.0, 493.0), 20.0).left().max_width(140.0);
    draw_weapons(canvas, &hero.weapons, at(0.0, 534.0), 39.0);
}

fn draw_hearts(canvas: &mut Canvas, lives: u32, since_change: f32, seconds: f32) {
    let beat = 1.0 + 0.25 * wobble(since_change);
    for slot in 0..MAX_LIVES {
        let along = (slot as f32 - (MAX_LIVES - 1) as f32 / 2.0) * HEART_SPACING;
        let heart = canvas.sprite(art::common::HEART, HEARTS_PANEL.centre() + vec2(along, 0.0)).wide(42.0);
        if slot < lives {
            heart.scaled(beat + 0.03 * ease::wave(seconds * 0.8 - slot as f32 * 0.12));
        } else {
            heart.flashing(true).tinted(DARK);
        }
    }
}

fn draw_score(canvas: &mut Canvas, tally: Tally, since_scored: f32) {
    let at = |y: f32| vec2(SCORE_PANEL.centre().x, y);
    canvas.sprite(art::umbra::LOGO, at(70.0)).wide(270.0);
    canvas.label("Score", at(176.0), 18.0).coloured(MUTED);
    let colour = Colour::GOLD.mix(Colour::WHITE, 1.0 - since_scored / WOBBLE_SECONDS);
    canvas.label(tally.score(), at(226.0), 58.0).max_width(CONTENT_WIDTH).coloured(colour).shadowed();
    let icons = [art::umbra::ICON_ENEMY, art::umbra::ICON_BOSS, art::umbra::ICON_ROOM];
    for (row, (icon, count)) in icons.into_iter().zip(counts(tally)).enumerate() {
        draw_row(canvas, at(304.0 + row as f32 * ROW_SPACING), icon, count);
    }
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

fn wobble(age: f32) -> f32 {
    ease::wobble(age / WOBBLE_SECONDS)
}

/// The masonry on one side, and the two chains that hold its panels, down to `bottom`.
fn draw_wall(canvas: &mut Canvas, left: f32, middle: f32, bottom: f32) {
    let tiles = (vec2(PLAYFIELD.min.x, SCREEN.max.y) / WALL_TILE).ceil().as_ivec2();
    for cell in positions(tiles) {
        let tile = Rect::tile(vec2(left, 0.0), Vec2::splat(WALL_TILE), cell);
        canvas.fill(art::umbra::MASONRY, tile).tinted(Colour::hex(0x8c80a0));
    }
    for edge in [PLAYFIELD.min.x - 4.0, PLAYFIELD.max.x] {
        canvas.fill_rect(Rect::new(edge, 0.0, 4.0, SCREEN.max.y), DARK);
    }
    let link = art::umbra::CHAIN.size.y;
    for index in 0..(bottom / link).ceil() as u32 {
        for x in [middle - 84.0, middle + 84.0] {
            canvas.sprite(art::umbra::CHAIN, vec2(x, (index as f32 + 0.5) * link));
        }
    }
}

fn draw_row(canvas: &mut Canvas, centre: Vec2, icon: AtlasRegion, (name, value): (&str, u32)) {
    let row = Rect::around(centre, vec2(CONTENT_WIDTH, ROW_SPACING - 6.0));
    canvas.nine_slice(art::umbra::SLOT, row, Colour::WHITE);
    canvas.sprite(icon, vec2(row.min.x + 24.0, centre.y - 1.0));
    canvas.label(name, vec2(row.min.x + 47.0, centre.y - 1.0), 16.0).left().coloured(MUTED);
    canvas.label(value, vec2(row.max.x - 12.0, centre.y - 1.0), 24.0).right().max_width(44.0);
}

/// Which room this is, and what opens its doors.
fn draw_room_panel(canvas: &mut Canvas, room: &Room, number: u32, seconds: f32) {
    let at = |x: f32, y: f32| ROOM_PANEL.centre() + vec2(x, y);
    let RoomLook { icon, title, colour, .. } = looks::room(room.kind);
    canvas.glow(at(-66.0, -46.0), 100.0, colour).faded(0.55);
    canvas.sprite(icon, at(-66.0, -46.0 + 2.0 * ease::wave(seconds * 0.5))).wide(54.0);
    canvas.label(format_args!("Room {number}"), at(-26.0, -46.0), 30.0).left().max_width(130.0);
    canvas.label(title, at(0.0, 6.0), 24.0).coloured(colour.mix(Colour::WHITE, 0.25));
    canvas.nine_slice(
        art::umbra::SLOT,
        Rect::around(at(0.0, 56.0), vec2(CONTENT_WIDTH, ROW_SPACING - 6.0)),
        Colour::WHITE,
    );
    let place = at(0.0, 55.0);
    if room.is_open() {
        canvas.label("The doors are open", place, 18.0).coloured(Colour::TEAL);
    } else if room.kind == RoomKind::Treasure {
        canvas.label(format_args!("Treasures left: {}", room.pickups.len()), place, 18.0);
    } else {
        canvas.label(format_args!("Foes left: {}", room.foes.len() + room.foes_to_come()), place, 18.0);
    }
}
