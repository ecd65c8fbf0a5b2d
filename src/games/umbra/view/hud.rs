//! The walls on either side of the room, and the panels of the lives, the score and the room.

use glam::{Vec2, vec2};

use super::super::crawl::Crawl;
use super::super::room::RoomKind;
use super::super::tally::Tally;
use super::super::treasure::MAX_LIVES;
use super::event_times::EventTimes;

use super::looks::{self, Sign};
use super::style::{CONTENT_WIDTH, DARK, MUTED, PLAYFIELD, ROW_SPACING, WOBBLE_SECONDS, draw_row, wobble};
use crate::base::{Rect, positions};
use crate::canvas::{Canvas, Colour, SCREEN, art, ease};

const HEARTS_PANEL: Rect = Rect::new(20.0, 610.0, 264.0, 88.0);
const SCORE_PANEL: Rect = Rect::new(996.0, 136.0, 264.0, 322.0);
pub const ROOM_PANEL: Rect = Rect::new(996.0, 486.0, 264.0, 212.0);
const WALL_TILE: f32 = 76.0;
const HEART_SPACING: f32 = 44.0;

pub fn counts(tally: Tally) -> [(&'static str, u32); 3] {
    [("Enemies killed", tally.enemies), ("Bosses killed", tally.bosses), ("Rooms passed", tally.rooms)]
}

pub fn draw(canvas: &mut Canvas, crawl: &Crawl, times: &EventTimes, seconds: f32) {
    draw_wall(canvas, SCREEN.min.x, HEARTS_PANEL.centre().x, HEARTS_PANEL.min.y);
    draw_wall(canvas, PLAYFIELD.max.x, ROOM_PANEL.centre().x, ROOM_PANEL.min.y);
    for panel in [HEARTS_PANEL, SCORE_PANEL, ROOM_PANEL] {
        canvas.nine_slice(art::umbra::PANEL, panel, Colour::WHITE);
    }

    draw_hearts(canvas, crawl.lives, seconds - times.lives_changed, seconds);
    draw_score(canvas, crawl.tally, seconds - times.scored);
    draw_room_status(canvas, crawl);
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

/// Which of Classic's rooms this is.
pub fn draw_room_title(canvas: &mut Canvas, crawl: &Crawl, seconds: f32) {
    let (room, number) = (&crawl.room, crawl.tally.room_number());
    let at = |x: f32, y: f32| ROOM_PANEL.centre() + vec2(x, y);
    let Sign { icon, title, colour } = looks::room(room.kind);
    canvas.glow(at(-66.0, -46.0), 100.0, colour).faded(0.55);
    canvas.sprite(icon, at(-66.0, -46.0 + 2.0 * ease::wave(seconds * 0.5))).wide(54.0);
    canvas.label(format_args!("Room {number}"), at(-26.0, -46.0), 30.0).left().max_width(130.0);
    canvas.label(title, at(0.0, 6.0), 24.0).coloured(colour.mix(Colour::WHITE, 0.25));
}

/// What opens the doors.
fn draw_room_status(canvas: &mut Canvas, crawl: &Crawl) {
    let (room, at) = (&crawl.room, |x: f32, y: f32| ROOM_PANEL.centre() + vec2(x, y));
    canvas.nine_slice(
        art::umbra::SLOT,
        Rect::around(at(0.0, 56.0), vec2(CONTENT_WIDTH, ROW_SPACING - 6.0)),
        Colour::WHITE,
    );
    let place = at(0.0, 55.0);
    if room.is_open() {
        canvas.label("The doors are open", place, 18.0).coloured(Colour::TEAL);
    } else if room.is_locked && room.is_cleared() {
        let words = match crawl.heroes.len() {
            _ if room.stations.is_empty() => "The night is over",
            1 => "Choose from the chest",
            _ => "Each opens the chest",
        };
        canvas.label(words, place, 18.0).coloured(Colour::GOLD);
    } else if room.kind == RoomKind::Treasure
        && crawl.heroes.len() > 1
        && crawl.heroes.iter().any(|hero| !hero.has_chosen)
    {
        canvas.label("Take one weapon each", place, 18.0);
    } else if room.kind == RoomKind::Treasure {
        canvas.label(format_args!("Treasures left: {}", room.pickups.len()), place, 18.0);
    } else {
        canvas.label(format_args!("Foes left: {}", room.foes.len() + room.foes_to_come()), place, 18.0);
    }
}
