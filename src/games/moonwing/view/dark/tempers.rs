//! An owl in the dark: a shadow with burning eyes, under the notches of its temper.

use glam::vec2;

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::moonwing::dark::Dark;
use crate::games::moonwing::dark::nights::GREAT_OWL;
use crate::games::moonwing::dark::temper::CHASE_LEVEL;
use crate::games::moonwing::view::owls::Pose;

/// For each level of temper, up to a chase.
const EYE_COLOURS: [Colour; CHASE_LEVEL as usize + 1] =
    [Colour::hex(0xffe98a), Colour::hex(0xffb030), Colour::hex(0xff7430), Colour::hex(0xff3838)];
const UNLIT: Colour = Colour::hex(0x1c1a40);
const UNLIT_CREST: Colour = Colour::hex(0x585c90);
const LIT: Colour = Colour::hex(0xd8c8f0);
/// The share of full light that an owl takes from its own glare, so that one nearby always has a shape.
const GLARE_LIGHT: f32 = 0.4;
const NOTCHES_ABOVE: f32 = 70.0;
const NOTCH_SPACING: f32 = 21.0;
const NOTCH_WIDTH: f32 = 14.0;
/// Where the middle notch may be, for the row and its caption to stay on screen.
const NOTCH_ROOM: Rect = Rect::new(70.0, 36.0, 1140.0, 660.0);
const CAPTION_ABOVE: f32 = 23.0;
const CAPTION_SIZE: f32 = 18.0;
const PULSE_HZ: f32 = 2.5;

/// `light` is what falls on the owl from the echoes and the night's lights, from 0 to 1.
pub fn draw_owl(canvas: &mut Canvas, rules: &Dark, index: usize, pose: &Pose, light: f32) {
    let temper = rules.tempers[index];
    let eyes = EYE_COLOURS[temper.level.min(CHASE_LEVEL) as usize];
    let light = light.max(GLARE_LIGHT * pose.glare);
    let (halo, strength) =
        if temper.is_chasing() { (eyes, 0.8) } else { (Colour::hex(0xc04878), 0.3 + 0.2 * pose.glare) };
    pose.draw_halo(canvas, halo.faded(strength));
    pose.draw_body(canvas, UNLIT.mix(LIT, light));
    if index == GREAT_OWL {
        pose.draw_layer(canvas, art::moonwing::OWL_CREST, UNLIT_CREST.mix(Colour::WHITE, light));
    }
    pose.draw_eye_glow(canvas, 52.0, eyes.faded(0.5));
    pose.draw_layer(canvas, art::moonwing::OWL_EYES, eyes);
}

/// A notch for each call heard, the last of which shrinks as it cools. The next pulses if a held call would fill it.
pub fn draw_notches(canvas: &mut Canvas, rules: &Dark, index: usize, pose: &Pose, ctx: DrawContext) {
    let temper = rules.tempers[index];
    let is_listening = rules.voices.iter().enumerate().any(|(seat, voice)| {
        voice.held_call(ctx.subtick).is_some_and(|call| rules.would_hear(index, seat, call))
    });
    // The first night shows even empty notches, and says what they count.
    let is_captioned = rules.hunt.night == 1 && rules.hunt.phase == Phase::Playing;
    if temper.level == 0 && !is_listening && !is_captioned {
        return;
    }
    let left = 1.0 - temper.cooling.progress_at(ctx.subtick);
    let filled =
        if temper.is_chasing() { CHASE_LEVEL as f32 * left } else { temper.level as f32 - 1.0 + left };
    let colour = EYE_COLOURS[temper.level.min(CHASE_LEVEL) as usize];
    let middle = NOTCH_ROOM.clamp(pose.at - vec2(0.0, NOTCHES_ABOVE * pose.zoom));
    if is_captioned {
        let at = middle - vec2(0.0, CAPTION_ABOVE);
        let caption = format_args!("Calls heard: {}", temper.level);
        canvas.label(caption, at, CAPTION_SIZE).coloured(colour).outlined();
    }
    for notch in 0..CHASE_LEVEL {
        let at = middle + vec2(NOTCH_SPACING * (notch as f32 - 1.0), 0.0);
        let is_next = is_listening && notch == temper.level;
        let (rim, width) = if is_next {
            (Colour::WHITE, NOTCH_WIDTH + 9.0 + 2.0 * ease::wave(PULSE_HZ * ctx.seconds))
        } else {
            (colour.faded(0.7), NOTCH_WIDTH + 4.0)
        };
        canvas.sprite(art::common::DOT, at).wide(width).tinted(rim);
        canvas.sprite(art::common::DOT, at).wide(NOTCH_WIDTH).tinted(Colour::INK);
        let fill = (filled - notch as f32).clamp(0.0, 1.0).sqrt();
        canvas.sprite(art::common::DOT, at).wide((NOTCH_WIDTH + 1.0) * fill).tinted(colour);
    }
}
