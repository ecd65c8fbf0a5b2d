//! Each foe's name, hit-point bar and sign of alarm.

use glam::{Vec2, vec2};

use super::super::bestiary::Rank;
use super::super::foe::{Foe, FoeState};
use super::super::room::Room;
use super::foes;
use super::style::draw_bar;
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease, font};
use crate::engine::DrawContext;

/// A name fades out over this distance as something comes up to it, in units.
const FADE_DISTANCE: f32 = 10.0;
/// The share of a picture's width and height, on each side, that is clear.
const CLEAR_MARGIN: Vec2 = vec2(0.12, 0.06);
const HERO_SIZE: Vec2 = vec2(44.0, 64.0);
const BOSS_BAR: Rect = Rect::new(70.0, 522.0, 360.0, 18.0);

struct Tag {
    bar: Rect,
    name: Rect,
    colour: Colour,
}

impl Tag {
    /// Descent's bosses have theirs on the near wall.
    fn of(foe: &Foe, room: &Room, ctx: DrawContext) -> Self {
        let area = foes::bounds(foe, ctx);
        let top = area.centre().with_y(area.min.y);
        let (bar, text_size, colour) = match foe.species.rank {
            Rank::Enemy => (Rect::around(top, vec2(44.0, 9.0)), 12.5, Colour::CREAM),
            Rank::Boss if room.floor.is_some() => (BOSS_BAR, 17.0, Colour::GOLD),
            Rank::Boss => (Rect::around(top, vec2(100.0, 13.0)), 17.0, Colour::GOLD),
        };
        let size = vec2(font::text_width(foe.species.name, text_size), text_size);
        Self { bar, name: Rect::around(bar.centre().with_y(bar.min.y - text_size * 0.62), size), colour }
    }
}

/// A name covers every sprite, so it shows only while it is clear of heroes, other foes and the names before it.
pub fn draw(canvas: &mut Canvas, room: &Room, heroes_at: &[Vec2], ctx: DrawContext) {
    for (index, foe) in room.foes.iter().enumerate() {
        let Tag { bar, name, colour } = Tag::of(foe, room, ctx);
        let others = room.foes.iter().enumerate().filter(|&(other, _)| other != index);
        let figures = others
            .map(|(_, other)| foes::bounds(other, ctx))
            .map(|area| area.grown(-CLEAR_MARGIN * area.size()));
        let heroes = heroes_at.iter().map(|&at| Rect::around(at - vec2(0.0, 12.0), HERO_SIZE));
        let names = room.foes[..index].iter().map(|other| Tag::of(other, room, ctx).name);
        let gap = |other: Rect| (other.min - name.max).max(name.min - other.max).max_element();
        let clearance = figures.chain(heroes).chain(names).map(gap).fold(FADE_DISTANCE, f32::min);

        let canvas = &mut canvas.faded(foes::rise(foe, ctx));
        draw_bar(canvas, bar, &[(foe.hp as f32 / foe.full_hp as f32, Colour::RED)]);
        canvas
            .label(foe.species.name, name.centre(), name.size().y)
            .coloured(colour.faded(clearance / FADE_DISTANCE))
            .shadowed();
        if let FoeState::WindingUp(_) = foe.state {
            let (area, size) = (foes::bounds(foe, ctx), 0.75 * ease::pop(foes::progress(foe, ctx) * 4.0));
            let beside = if foe.species.rank == Rank::Boss { 59.0 } else { 31.0 };
            canvas
                .sprite(art::umbra::ALERT, vec2(area.centre().x + beside, area.min.y + 8.0))
                .scaled(size)
                .rotated(0.2);
        }
    }
}
