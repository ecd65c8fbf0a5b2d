//! The pieces that only Trickshot has: sand bricks, springs, fans and their wind, portals, switches and gates.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, art, cycle, ease};
use crate::games::lob::court::CELL;
use crate::games::lob::trickshot::Trickshot;
use crate::games::lob::trickshot::court::Kind;
use crate::games::lob::trickshot::flight::Touch;
use crate::games::lob::view::bursts;

const ARRIVAL_SECONDS: f32 = 0.35;
const REACTION_SECONDS: f32 = 0.5;
/// By pair. Each pair also has its own number of motes, for those who cannot tell the colours apart.
static PORTAL_COLOURS: [Colour; 3] = [Colour::hex(0x6ff0d8), Colour::hex(0xffa060), Colour::hex(0xff9ad5)];
const WIND_COLOUR: Colour = Colour::hex(0xc8ecff);
/// In units/s.
const GUST_SPEED: f32 = 260.0;
/// The length of a wind for each gust in it.
const GUST_SPACING: f32 = 85.0;
/// What is left to see of an open gate.
const OPEN_GATE_OPACITY: f32 = 0.2;

#[derive(Clone)]
pub struct Gadgets {
    set_up_at: f32,
    /// When each of the court's pieces last acted.
    acted_at: Vec<f32>,
}

impl Gadgets {
    pub fn new(rules: &Trickshot, now: f32) -> Self {
        Self { set_up_at: now, acted_at: vec![LONG_AGO; rules.court().pieces.len()] }
    }

    pub fn on_touch(&mut self, touch: Touch, rules: &Trickshot, juice: &mut Juice) {
        let pieces = &rules.court().pieces;
        let (Touch::Crumbled(index)
        | Touch::Gripped(index)
        | Touch::Sprung(index)
        | Touch::Emerged(index)
        | Touch::Switched(index)) = touch
        else {
            return;
        };
        let touched = pieces[index];
        for (&piece, acted_at) in pieces.iter().zip(&mut self.acted_at) {
            let burst = match (touched.kind, piece.kind) {
                (Kind::Sand { .. }, _) if piece.kind == touched.kind => Some(bursts::SAND),
                (Kind::Switch, Kind::Switch | Kind::Gate) => Some(bursts::GATE),
                _ if piece != touched => continue,
                (Kind::Portal { pair, .. }, _) => {
                    Some(Burst { colours: &PORTAL_COLOURS[pair..=pair], ..Burst::SPARKLE })
                }
                _ => None,
            };
            *acted_at = juice.now();
            if let Some(burst) = burst {
                juice.burst(&burst, piece.centre());
            }
        }
    }

    pub fn draw_wind(&self, rules: &Trickshot, canvas: &mut Canvas, seconds: f32) {
        let canvas = &mut canvas.faded((seconds - self.set_up_at) / ARRIVAL_SECONDS);
        for (salt, fan) in (0..).zip(&rules.court().pieces) {
            let Kind::Fan { side } = fan.kind else { continue };
            let length = rules.court().wind_length(fan.cell, side) as f32 * CELL.x;
            let along = |distance: f32| fan.centre() + vec2(side * (CELL.x / 2.0 + distance), 0.0);
            canvas.fill_rect(Rect::around(along(length / 2.0), CELL.with_x(length)), WIND_COLOUR.faded(0.13));
            let gusts = (length / GUST_SPACING).ceil() as u32;
            for gust in 0..gusts {
                let start = (gust as f32 + ease::scatter(gust, salt)) * length / gusts as f32;
                let distance = (start + GUST_SPEED * seconds) % length;
                let at = along(distance) + vec2(0.0, 22.0 * (ease::scatter(gust, salt + 300) - 0.5));
                let strength = ease::smooth(distance.min(length - distance) / CELL.x);
                canvas
                    .sprite(art::lob::GUST, at)
                    .flip_x(side < 0.0)
                    .tinted(WIND_COLOUR)
                    .faded(0.6 * strength);
            }
        }
    }

    pub fn draw(&self, rules: &Trickshot, canvas: &mut Canvas, seconds: f32) {
        let changes = rules.flight.changes;
        for (piece, acted_at) in rules.court().pieces.iter().zip(&self.acted_at) {
            let (at, age) = (piece.centre(), (seconds - acted_at).max(0.0) / REACTION_SECONDS);
            let canvas = &mut canvas.zoomed(at, ease::pop((seconds - self.set_up_at) / ARRIVAL_SECONDS));
            let gone = if changes.is_solid(piece.kind) { 0.0 } else { ease::out(age) };
            match piece.kind {
                Kind::Coin { .. } | Kind::Brick => {}
                Kind::Sand { .. } => {
                    let is_odd = (piece.cell.x + piece.cell.y) % 2 == 1;
                    canvas.sprite(art::lob::SAND[usize::from(is_odd)], at).scaled(1.0 - gone);
                }
                Kind::Gate => drop(
                    canvas
                        .sprite(art::lob::GATE, at)
                        .scaled(1.0 - 0.3 * gone)
                        .faded(1.0 - (1.0 - OPEN_GATE_OPACITY) * gone),
                ),
                Kind::Fan { side } => {
                    drop(canvas.sprite(cycle(&art::lob::FAN, 5.0 * seconds), at).flip_x(side < 0.0))
                }
                Kind::Spring { side } => draw_spring(canvas, at, side, age, seconds),
                Kind::Portal { pair, .. } => draw_portal(canvas, at, pair, age, seconds),
                Kind::Switch => {
                    let pulse = if changes.are_gates_open { 0.0 } else { 0.75 + 0.25 * ease::wave(seconds) };
                    canvas.glow(at, 110.0, Colour::RED).faded(0.6 * pulse);
                    canvas
                        .sprite(art::lob::SWITCH[usize::from(changes.are_gates_open)], at)
                        .squashed(0.3 * ease::wobble(age));
                }
            }
        }
    }
}

fn draw_spring(canvas: &mut Canvas, at: Vec2, side: f32, age: f32, seconds: f32) {
    let (angle, way) = (side * FRAC_PI_4, vec2(side, -1.0).normalize());
    let squash = -0.4 * ease::wobble(age) + 0.04 * ease::wave(seconds * 0.9);
    canvas.sprite(art::lob::SPRING, at - way * 24.0).standing().rotated(angle).squashed(squash);
    let drift = (seconds * 0.9).fract();
    let chevron = canvas.sprite(art::lob::CHEVRON, at + way * (32.0 + 14.0 * drift)).rotated(angle);
    chevron.faded(1.6 * ease::wave(drift / 2.0));
}

fn draw_portal(canvas: &mut Canvas, at: Vec2, pair: usize, age: f32, seconds: f32) {
    let colour = PORTAL_COLOURS[pair];
    canvas.glow(at, 130.0, colour).faded(0.45);
    canvas
        .sprite(art::lob::PORTAL, at)
        .tinted(colour)
        .rotated(-2.5 * seconds)
        .scaled(1.0 + 0.3 * ease::wobble(age));
    for mote in 0..=pair {
        let at = at + 31.0 * Vec2::from_angle(TAU * mote as f32 / (pair + 1) as f32 + 1.5 * seconds);
        canvas.sprite(art::common::DOT, at).wide(12.0).tinted(Colour::INK);
        canvas.sprite(art::common::DOT, at).wide(8.0).tinted(colour);
    }
}
