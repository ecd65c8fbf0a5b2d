//! A call: how far it will reach while Fire is held, and the trace that its echo leaves on the air and the land.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::canvas::{Canvas, Colour, SCREEN, art, ease};
use crate::engine::DrawContext;
use crate::games::moonwing::dark::Dark;
use crate::games::moonwing::echo::SPREAD_SECONDS;
use crate::games::moonwing::view::echo::{ECHO_COLOUR, MARK_COLOUR};
use crate::games::moonwing::view::halo;

const CONTOURS_TOP: f32 = 200.0;
const CONTOUR_COLOUR: Colour = Colour::hex(0x9a8cff);
/// A light is faint near its edge, so it is this many times as wide as the echo.
const LIGHT_SPREAD: f32 = 1.25;
/// How far a bat's own glow picks out the land.
const BAT_LIGHT_RADIUS: f32 = 170.0;
const FADE_SECONDS: f32 = 1.2;
/// Dust in the air, on a jittered grid, glints for a moment as a ring passes.
const MOTE_COLUMNS: u32 = 26;
const MOTE_ROWS: u32 = 14;
const GLINT_SECONDS: f32 = 0.8;
const EARSHOT_DASHES: u32 = 96;

#[derive(Clone)]
struct Trace {
    centre: Vec2,
    range: f32,
    called_at: f32,
    ends_at: f32,
}

impl Trace {
    fn radius(&self, seconds: f32) -> f32 {
        self.range * ((seconds - self.called_at) / SPREAD_SECONDS).clamp(0.0, 1.0)
    }

    fn strength(&self, seconds: f32) -> f32 {
        ease::smooth((self.ends_at - seconds) / FADE_SECONDS)
    }

    /// How brightly a mote at `point` glints.
    fn glint(&self, point: Vec2, seconds: f32) -> f32 {
        let share = self.centre.distance(point) / self.range;
        let age = seconds - self.called_at - share * SPREAD_SECONDS;
        if share <= 1.0 && age >= 0.0 { 1.0 - age / GLINT_SECONDS } else { 0.0 }
    }
}

#[derive(Clone, Default)]
pub struct Traces(Vec<Trace>);

impl Traces {
    pub fn add(&mut self, rules: &Dark, seat: usize, now: f32) {
        let Some(echo) = rules.hunt.bats[seat].echo else { return };
        let ends_at = now + SPREAD_SECONDS + rules.voices[seat].latest.trace_seconds();
        self.0.retain(|trace| trace.ends_at > now);
        self.0.push(Trace { centre: echo.centre, range: echo.range, called_at: now, ends_at });
    }

    /// How brightly the echoes light a point, from 0 to 1.
    pub fn light_at(&self, point: Vec2, seconds: f32) -> f32 {
        let reached = self.0.iter().filter(|trace| trace.centre.distance(point) < trace.radius(seconds));
        reached.map(|trace| trace.strength(seconds)).fold(0.0, f32::max)
    }

    pub fn add_lights(&self, canvas: &mut Canvas, colour: Colour, seconds: f32) {
        for trace in &self.0 {
            canvas.light(
                trace.centre,
                LIGHT_SPREAD * trace.radius(seconds),
                colour.faded(trace.strength(seconds)),
            );
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rules: &Dark, ctx: DrawContext) {
        self.draw_contours(&mut canvas.clipped(SCREEN), rules, ctx);
        for mote in 0..MOTE_COLUMNS * MOTE_ROWS {
            let [x, y, size] = [11, 12, 13].map(|salt| ease::scatter(mote, salt));
            let cell = vec2((mote % MOTE_COLUMNS) as f32 + x, (mote / MOTE_COLUMNS) as f32 + y);
            let at = cell / vec2(MOTE_COLUMNS as f32, MOTE_ROWS as f32) * SCREEN.max;
            let glint = self.0.iter().map(|trace| trace.glint(at, ctx.seconds)).fold(0.0, f32::max);
            if glint > 0.0 && !ctx.settings.reduced_motion {
                let mote = canvas.sprite(art::common::DOT, at).wide(2.0 + 3.0 * size);
                mote.tinted(CONTOUR_COLOUR.faded(glint)).additive();
            }
        }
    }

    /// The outlines take all their light from the echoes and the bats, so `canvas` must be a viewport of their own.
    fn draw_contours(&self, canvas: &mut Canvas, rules: &Dark, ctx: DrawContext) {
        canvas.ambient(Colour::hex(0x000000));
        self.add_lights(canvas, CONTOUR_COLOUR, ctx.seconds);
        for bat in &rules.hunt.bats {
            canvas.light(bat.flier.position.at(ctx.subtick), BAT_LIGHT_RADIUS, CONTOUR_COLOUR.faded(0.4));
        }
        for (row, tiles) in art::moonwing::CONTOURS.into_iter().enumerate() {
            for (column, tile) in tiles.into_iter().enumerate() {
                let corner = vec2(0.0, CONTOURS_TOP) + tile.size * vec2(column as f32, row as f32);
                canvas.sprite(tile, corner).pivoted(Vec2::ZERO).lit().additive();
            }
        }
    }
}

/// Two rings round a bat that holds Fire: what the call would show, and where an owl would hear it.
pub fn draw_breaths(canvas: &mut Canvas, rules: &Dark, ctx: DrawContext) {
    for (bat, voice) in rules.hunt.bats.iter().zip(&rules.voices) {
        let Some(call) = voice.held_call(ctx.subtick) else { continue };
        let (at, canvas) = (bat.flier.position.at(ctx.subtick), &mut canvas.faded(6.0 * call.length));
        halo(canvas, at, 120.0 + 140.0 * call.length, ECHO_COLOUR.faded(0.5));
        let reach = canvas.sprite(art::moonwing::ECHO, at).wide(2.0 * call.range(rules.tonight().has_rain));
        drop(reach.tinted(ECHO_COLOUR.faded(0.25)).additive());
        for dash in 0..EARSHOT_DASHES {
            let spoke = Vec2::from_angle(TAU * dash as f32 / EARSHOT_DASHES as f32);
            let dash = canvas.sprite(art::common::DOT, at + spoke * call.earshot(0)).sized(vec2(3.5, 22.0));
            dash.rotated(spoke.to_angle()).tinted(MARK_COLOUR.faded(0.55));
        }
    }
}
