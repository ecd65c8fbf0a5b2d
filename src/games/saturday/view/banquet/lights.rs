//! The hall's lamps, which keep the beat, and the lights that follow a tray.

use glam::vec2;

use super::lanes::DASH_COLOUR;
use super::{TRAY_TOP, moment, pulse, tune_colour};
use crate::base::Rect;
use crate::canvas::art::{common, saturday as art};
use crate::canvas::{Canvas, Colour, SCREEN, ease};
use crate::engine::DrawContext;
use crate::games::saturday::banquet::player::Player;
use crate::games::saturday::banquet::serving::Serving;
use crate::games::saturday::banquet::tray;

pub const DARKNESS: Colour = Colour::hex(0x170f22);
const DIMMING: f32 = 0.8;
/// A dash leaves a ghost of the tray at each of these ticks before, and they fade in this time.
const GHOST_TICKS: [i32; 3] = [3, 6, 9];
const GHOST_SECONDS: f32 = 0.25;

/// Darkens the hall, and lights it in the tune's colour with lamps that take turns on the beat.
pub fn draw_lamps(canvas: &mut Canvas, serving: &Serving, ctx: DrawContext) {
    let (colour, pulse) = (tune_colour(serving.chart.tune), pulse(serving, ctx));
    canvas.fill_rect(SCREEN, DARKNESS.mix(colour, 0.07).faded(DIMMING));
    let beat = (moment(serving, ctx.subtick) / serving.chart.tune.ticks_per_beat()).floor() as i32;
    for (lamp, x) in (0..).zip([315.0, 965.0]) {
        let flash = if (beat + lamp) % 2 == 0 { pulse } else { 0.0 };
        canvas.glow(vec2(x, 205.0), 560.0, colour).faded(0.16 + 0.14 * flash);
    }
}

/// `since_dash` is in seconds.
pub fn draw_round_tray(canvas: &mut Canvas, player: &Player, since_dash: f32, subtick: f32) {
    let strength = 1.0 - ease::smooth(since_dash / GHOST_SECONDS);
    let top = vec2(player.tray.x.at(subtick), TRAY_TOP);
    canvas.glow(top, 240.0, DASH_COLOUR).faded(0.6 * strength);
    // The tray's top always shines, so that the eye finds it while it reads the lane.
    canvas.fill(common::GLOW, Rect::around(top, vec2(2.0 * tray::WIDTH, 56.0))).faded(0.55).additive();
    for ago in GHOST_TICKS {
        let [Some(from), Some(to)] = [ago + 1, ago].map(|ticks| player.tray_x_before(ticks)) else {
            continue;
        };
        canvas
            .sprite(art::TRAY, vec2(from + (to - from) * subtick, TRAY_TOP))
            .pivoted(vec2(0.5, 0.0))
            .wide(tray::WIDTH)
            .tinted(DASH_COLOUR)
            .faded(strength * 2.0 / ago as f32);
    }
}
