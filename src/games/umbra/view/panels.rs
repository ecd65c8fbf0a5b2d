//! The wall on either side of the room, with the hero's details on the left and the run's on the right.

use glam::{Vec2, vec2};

use super::super::armoury::{ARMOURY, Weapon};
use super::super::hero::{FULL_HP, MAX_LIVES};
use super::super::room::{Room, RoomKind};
use super::super::rules::Umbra;
use super::super::tally::Tally;
use super::UmbraView;
use super::making::PORTRAITS;
use super::scene::WINDOW;
use crate::base::{Rect, positions};
use crate::canvas::{AtlasRegion, Canvas, Colour, SCREEN, art, ease};
use crate::engine::DrawContext;

const HERO_PANEL: Rect = Rect::new(20.0, 24.0, 264.0, 562.0);
const HEARTS_PANEL: Rect = Rect::new(20.0, 610.0, 264.0, 88.0);
const SCORE_PANEL: Rect = Rect::new(996.0, 136.0, 264.0, 322.0);
const ROOM_PANEL: Rect = Rect::new(996.0, 486.0, 264.0, 212.0);
/// The width of what stands in a panel, and the spacing of its rows.
const INNER: f32 = 216.0;
const ROW: f32 = 50.0;
const WALL_TILE: f32 = 76.0;
const HEART_SPACING: f32 = 44.0;
/// How long a figure rings after it has changed, in seconds.
const RING_SECONDS: f32 = 0.5;
/// Below this share of the hit points, the bar turns red.
const LOW_HP: f32 = 0.3;
pub const MUTED: Colour = Colour::hex(0xc0acd8);
const HOLLOW: Colour = Colour::hex(0x1d1428);
/// The sign, title and colour of each [`RoomKind`].
pub const SIGNS: [(AtlasRegion, &str, Colour); 3] = [
    (art::umbra::ICON_TREASURE, "Treasure Vault", Colour::GOLD),
    (art::umbra::ICON_ENEMY, "Haunted Hall", Colour::BLUE),
    (art::umbra::ICON_BOSS, "Tyrant's Lair", Colour::RED),
];

pub fn counts(tally: Tally) -> [(&'static str, u32); 3] {
    [("Enemies killed", tally.enemies), ("Bosses killed", tally.bosses), ("Rooms passed", tally.rooms)]
}

/// A bar in a dark trough. Each layer fills its share of it.
pub fn gauge(canvas: &mut Canvas, trough: Rect, layers: &[(f32, Colour)]) {
    canvas.nine_slice(art::umbra::BAR, trough, HOLLOW);
    let inside = trough.grown(Vec2::splat(-2.0));
    for &(share, colour) in layers {
        let right = inside.min.x + inside.size().x * share;
        canvas.nine_slice(art::umbra::BAR, Rect { max: inside.max.with_x(right), ..inside }, colour);
    }
}

impl UmbraView {
    pub(super) fn draw_panels(&self, rules: &Umbra, canvas: &mut Canvas, ctx: DrawContext) {
        draw_wall(canvas, SCREEN.min.x, HERO_PANEL.centre().x, HEARTS_PANEL.min.y);
        draw_wall(canvas, WINDOW.max.x, ROOM_PANEL.centre().x, ROOM_PANEL.min.y);
        for panel in [HERO_PANEL, HEARTS_PANEL, SCORE_PANEL, ROOM_PANEL] {
            canvas.nine_slice(art::umbra::PANEL, panel, Colour::WHITE);
        }
        self.draw_portrait(rules, canvas, ctx);
        self.draw_strength(rules, canvas, ctx);
        self.draw_hearts(rules.hero.lives, canvas, ctx.seconds);
        self.draw_score(rules.tally, canvas, ctx.seconds);
        draw_sign(canvas, &rules.room, rules.tally.rooms + 1, ctx.seconds);
    }

    fn draw_portrait(&self, rules: &Umbra, canvas: &mut Canvas, ctx: DrawContext) {
        let at = |y: f32| vec2(HERO_PANEL.centre().x, y);
        let flinch = ring(ctx.seconds - self.hurt_at);
        canvas.sprite(art::umbra::NICHE, at(148.0));
        canvas
            .sprite(PORTRAITS[rules.identity.figure as usize], at(238.0))
            .standing()
            .scaled(0.7)
            .squashed(0.012 * ease::wave(ctx.seconds * 0.5) + 0.12 * flinch)
            .tinted(Colour::WHITE.mix(Colour::RED, flinch.abs()));
        canvas.sprite(art::umbra::RIBBON, at(266.0));
        canvas.label(rules.identity.name(), at(260.5), 25.0).max_width(186.0).coloured(Colour::INK);
    }

    fn draw_strength(&self, rules: &Umbra, canvas: &mut Canvas, ctx: DrawContext) {
        let hero = &rules.hero;
        let at = |x: f32, y: f32| vec2(HERO_PANEL.centre().x + x, y);
        canvas.label("Hit points", at(4.0 - INNER / 2.0, 314.0), 17.0).left().coloured(MUTED);
        canvas.label(format_args!("{} / {FULL_HP}", hero.hp), at(INNER / 2.0 - 4.0, 314.0), 20.0).right();
        let [real, trailing] = [hero.hp as f32, self.shown_hp.at(ctx.subtick)].map(|hp| hp / FULL_HP as f32);
        let colour = if real <= LOW_HP { Colour::RED } else { Colour::GREEN };
        let trough = Rect::around(at(0.0, 342.0), vec2(INNER, 22.0));
        gauge(canvas, trough, &[(trailing, Colour::CREAM), (real.min(trailing), colour)]);

        let armed = ring(ctx.seconds - self.armed_at);
        draw_row(canvas, at(0.0, 388.0), art::umbra::ICON_POWER, ("Power", hero.power));
        draw_row(canvas, at(0.0, 388.0 + ROW), art::umbra::ICON_SPEED, ("Speed", hero.speed as u32));
        canvas.nine_slice(art::umbra::SLOT, Rect::around(at(0.0, 513.0), vec2(INNER, 92.0)), Colour::WHITE);
        let (icon, weapon) = (at(-76.0, 494.0), hero.weapon());
        canvas.glow(icon, 70.0, weapon.colour).faded(0.5);
        canvas.sprite(weapon.icon, icon).scaled(0.75 + 0.3 * armed);
        canvas.label(weapon.name, at(-46.0, 493.0), 20.0).left().max_width(140.0);
        draw_weapons(canvas, &hero.weapons, at(0.0, 534.0), 39.0);
    }

    fn draw_hearts(&self, lives: u32, canvas: &mut Canvas, seconds: f32) {
        let beat = 1.0 + 0.25 * ring(seconds - self.lives_changed_at);
        for slot in 0..MAX_LIVES {
            let along = (slot as f32 - (MAX_LIVES - 1) as f32 / 2.0) * HEART_SPACING;
            let heart =
                canvas.sprite(art::common::HEART, HEARTS_PANEL.centre() + vec2(along, 0.0)).wide(42.0);
            if slot < lives {
                heart.scaled(beat + 0.03 * ease::wave(seconds * 0.8 - slot as f32 * 0.12));
            } else {
                heart.flashing(true).tinted(HOLLOW);
            }
        }
    }

    fn draw_score(&self, tally: Tally, canvas: &mut Canvas, seconds: f32) {
        let at = |y: f32| vec2(SCORE_PANEL.centre().x, y);
        canvas.sprite(art::umbra::LOGO, at(70.0)).wide(270.0);
        canvas.label("Score", at(176.0), 18.0).coloured(MUTED);
        let gleam = Colour::GOLD.mix(Colour::WHITE, 1.0 - (seconds - self.scored_at) / RING_SECONDS);
        canvas.label(tally.score(), at(226.0), 58.0).max_width(INNER).coloured(gleam).shadowed();
        let icons = [art::umbra::ICON_ENEMY, art::umbra::ICON_BOSS, art::umbra::ICON_ROOM];
        for (row, (icon, count)) in icons.into_iter().zip(counts(tally)).enumerate() {
            draw_row(canvas, at(304.0 + row as f32 * ROW), icon, count);
        }
    }
}

/// A row of every weapon, with those that the hero lacks as shadows.
pub fn draw_weapons(canvas: &mut Canvas, owned: &[&Weapon], centre: Vec2, spacing: f32) {
    for (index, weapon) in ARMOURY.iter().enumerate() {
        let at = centre + vec2((index as f32 - (ARMOURY.len() - 1) as f32 / 2.0) * spacing, 0.0);
        let count = owned.iter().filter(|&&owned| owned == weapon).count();
        let tint = if count == 0 { Colour::hex(0x43304f) } else { Colour::WHITE };
        canvas.sprite(weapon.icon, at).wide(0.9 * spacing).flashing(count == 0).tinted(tint);
        if count > 1 {
            canvas.label(count, at + 0.3 * spacing, 0.4 * spacing).outlined();
        }
    }
}

fn ring(age: f32) -> f32 {
    ease::wobble(age / RING_SECONDS)
}

/// The masonry on one side, and the two chains that hold its panels, down to `foot`.
fn draw_wall(canvas: &mut Canvas, left: f32, middle: f32, foot: f32) {
    let tiles = (vec2(WINDOW.min.x, SCREEN.max.y) / WALL_TILE).ceil().as_ivec2();
    for cell in positions(tiles) {
        let tile = Rect::tile(vec2(left, 0.0), Vec2::splat(WALL_TILE), cell);
        canvas.fill(art::umbra::MASONRY, tile).tinted(Colour::hex(0x8c80a0));
    }
    for edge in [WINDOW.min.x - 4.0, WINDOW.max.x] {
        canvas.fill_rect(Rect::new(edge, 0.0, 4.0, SCREEN.max.y), HOLLOW);
    }
    let link = art::umbra::CHAIN.size.y;
    for index in 0..(foot / link).ceil() as u32 {
        for x in [middle - 84.0, middle + 84.0] {
            canvas.sprite(art::umbra::CHAIN, vec2(x, (index as f32 + 0.5) * link));
        }
    }
}

fn draw_row(canvas: &mut Canvas, centre: Vec2, icon: AtlasRegion, (name, figure): (&str, u32)) {
    let row = Rect::around(centre, vec2(INNER, ROW - 6.0));
    canvas.nine_slice(art::umbra::SLOT, row, Colour::WHITE);
    canvas.sprite(icon, vec2(row.min.x + 24.0, centre.y - 1.0));
    canvas.label(name, vec2(row.min.x + 47.0, centre.y - 1.0), 16.0).left().coloured(MUTED);
    canvas.label(figure, vec2(row.max.x - 12.0, centre.y - 1.0), 24.0).right().max_width(44.0);
}

/// Which room this is, and what opens its doors.
fn draw_sign(canvas: &mut Canvas, room: &Room, number: u32, seconds: f32) {
    let at = |x: f32, y: f32| ROOM_PANEL.centre() + vec2(x, y);
    let (icon, title, colour) = SIGNS[room.kind as usize];
    canvas.glow(at(-66.0, -46.0), 100.0, colour).faded(0.55);
    canvas.sprite(icon, at(-66.0, -46.0 + 2.0 * ease::wave(seconds * 0.5))).wide(54.0);
    canvas.label(format_args!("Room {number}"), at(-26.0, -46.0), 30.0).left().max_width(130.0);
    canvas.label(title, at(0.0, 6.0), 24.0).coloured(colour.mix(Colour::WHITE, 0.25));
    canvas.nine_slice(art::umbra::SLOT, Rect::around(at(0.0, 56.0), vec2(INNER, ROW - 6.0)), Colour::WHITE);
    let place = at(0.0, 55.0);
    if room.is_open() {
        canvas.label("The doors are open", place, 18.0).coloured(Colour::TEAL);
    } else if room.kind == RoomKind::Treasure {
        canvas.label(format_args!("Treasures left: {}", room.pickups.len()), place, 18.0);
    } else {
        canvas.label(format_args!("Foes left: {}", room.foes.len() + room.foes_to_come()), place, 18.0);
    }
}
