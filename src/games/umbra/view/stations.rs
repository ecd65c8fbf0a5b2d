//! Chests, the merchant, shrines, the winch and the lectern.

use glam::vec2;

use super::super::reward::{Station, StationKind};
use super::super::room::Room;
use crate::canvas::{Canvas, Colour, art, cycle, ease};

/// From a station's centre to the floor under it.
const BASE: f32 = 24.0;

pub fn draw(canvas: &mut Canvas, room: &Room, seconds: f32) {
    for &Station { kind, at, is_spent } in &room.stations {
        let (region, glow, caption) = match kind {
            StationKind::Chest => (art::umbra::CHEST[usize::from(is_spent)], Colour::GOLD, ""),
            StationKind::Merchant => (cycle(&art::umbra::MERCHANT, seconds * 0.6), Colour::GOLD, "Shop"),
            StationKind::Shrine => (art::umbra::SHRINE[usize::from(is_spent)], Colour::RED, "Shrine"),
            StationKind::Winch => (art::umbra::WINCH, Colour::BLUE, "Depth"),
            StationKind::Lectern => (art::umbra::LECTERN, Colour::TEAL, "Codex"),
        };
        let (base, lure) = (at + vec2(0.0, BASE), f32::from(!is_spent));
        let hop = if kind == StationKind::Chest { 0.05 * lure * ease::wave(seconds * 1.3) } else { 0.0 };
        canvas.light(at, 150.0, glow.faded(0.35 * lure));
        canvas.sprite(art::common::SHADOW, base - vec2(0.0, 3.0)).wide(region.size.x);
        canvas.glow(at, 2.0 * region.size.x, glow).faded(lure * (0.3 + 0.08 * ease::wave(seconds * 0.6)));
        canvas.sprite(region, base).pivoted(vec2(0.5, 0.94)).squashed(hop);
        if !caption.is_empty() && !is_spent {
            canvas.label(caption, base - vec2(0.0, region.size.y + 4.0), 16.0).outlined();
        }
    }
}
