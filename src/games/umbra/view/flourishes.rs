//! What shows that a relic has acted: lightning, blasts and small bursts.

use glam::{Vec2, vec2};

use super::super::inventory::RelicKind;
use super::particles::{FIZZLE, HEARTS, SMOKE};
use super::relic_looks;
use crate::base::Circle;
use crate::canvas::{Burst, Canvas, Colour, Juice, art, ease};
use crate::sound::Cue;
use crate::sound::sounds::umbra as sounds;

const SECONDS: f32 = 0.3;
/// Older ones give way, which bounds the cost of a frame.
const MAX_FLOURISHES: usize = 16;
const ZAP_SEGMENTS: u32 = 5;
/// How far lightning strays from its line, in units.
const ZAP_JAG: f32 = 26.0;

#[derive(Clone, Copy)]
pub enum Flourish {
    Zap { from: Vec2, to: Vec2 },
    Blast { relic: RelicKind, area: Circle },
}

/// Each with the time that it began.
#[derive(Clone, Default)]
pub struct Flourishes(Vec<(Flourish, f32)>);

impl Flourishes {
    pub fn add(&mut self, flourish: Flourish, now: f32) {
        if self.0.len() == MAX_FLOURISHES {
            self.0.remove(0);
        }
        self.0.push((flourish, now));
    }

    pub fn remove_finished(&mut self, now: f32) {
        self.0.retain(|(_, began)| now - began < SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        for &(flourish, began) in &self.0 {
            let life = (seconds - began) / SECONDS;
            let canvas = &mut canvas.faded(1.0 - ease::smooth(life));
            match flourish {
                Flourish::Zap { from, to } => draw_zap(canvas, from, to, began.to_bits()),
                Flourish::Blast { relic, area } => draw_blast(canvas, relic, area, life),
            }
        }
    }
}

fn draw_zap(canvas: &mut Canvas, from: Vec2, to: Vec2, salt: u32) {
    let corner = |index: u32| {
        let jag = if index.is_multiple_of(ZAP_SEGMENTS) {
            0.0
        } else {
            ZAP_JAG * (ease::scatter(index, salt) - 0.5)
        };
        from.lerp(to, index as f32 / ZAP_SEGMENTS as f32) + (to - from).perp().normalize_or_zero() * jag
    };
    for index in 0..ZAP_SEGMENTS {
        let (start, end) = (corner(index), corner(index + 1));
        let size = vec2(start.distance(end) + 2.0, 3.5);
        canvas
            .sprite(art::common::SOLID, start.midpoint(end))
            .sized(size)
            .rotated((end - start).to_angle())
            .tinted(Colour::hex(0xfff2a0));
    }
    canvas.glow(to, 60.0, Colour::GOLD).faded(0.6);
}

fn draw_blast(canvas: &mut Canvas, relic: RelicKind, Circle { centre, radius }: Circle, life: f32) {
    let (colour, spread) = (relic_looks::relic(relic).colour, ease::out(life));

    canvas.sprite(art::common::RING, centre).wide(radius * (1.0 + spread)).tinted(colour).faded(0.7);
    match relic {
        RelicKind::StarQuill | RelicKind::BlackStar => {
            let fall = vec2(40.0, -120.0) * (1.0 - ease::out(4.0 * life));
            canvas
                .sprite(art::common::SPARKLE, centre + fall)
                .wide(1.2 * radius)
                .rotated(2.0 * life)
                .tinted(colour);
        }
        _ => drop(
            canvas
                .sprite(art::common::PUFF, centre)
                .wide(radius * (0.6 + 0.7 * spread))
                .tinted(colour)
                .faded(0.6),
        ),
    }
}

pub fn react_to_relic(relic: RelicKind, at: Vec2, juice: &mut Juice) -> Option<Cue> {
    let icon = |count, size| Burst {
        region: relic_looks::relic(relic).icon,
        colours: &[Colour::WHITE],
        count,
        size,
        ..SMOKE
    };
    let (burst, cue) = match relic {
        RelicKind::LeechFang => {
            (Burst { count: 4, speed: 140.0, ..HEARTS }, Some(sounds::POTION.pitched(5.0)))
        }
        RelicKind::Hourglass => (Burst::SPARKLE, Some(sounds::CHARGED.cue())),
        RelicKind::BubbleCharm => (FIZZLE, Some(sounds::WARD.pitched(7.0))),
        RelicKind::ReapersHook => {
            (Burst { speed: 30.0, spin: 14.0, ..icon(1, 110.0) }, Some(sounds::SLASH.pitched(-7.0)))
        }
        RelicKind::Feather => (icon(5, 30.0), None),
        _ => (FIZZLE, Some(sounds::BLOCK.pitched(7.0))),
    };
    juice.burst(&burst, at);
    cue
}
