//! The near view: beach, palms, spectators, fence, court and bunting, in field units.

use glam::{Vec2, vec2};

use super::SCENE;
use crate::base::Rect;
use crate::canvas::ease::{scatter, wave};
use crate::canvas::{Canvas, Colour, art};

const COURT_TOP: f32 = 566.0;
/// Each palm's foot and scale. A negative scale leans it to the left.
const PALMS: [(Vec2, f32); 2] = [(vec2(52.0, 560.0), 1.0), (vec2(962.0, 560.0), -0.8)];
/// The trunk's tip, relative to the bottom centre of its sprite.
const TRUNK_TIP: Vec2 = vec2(36.0, -320.0);
const SPECTATORS_X: [f32; 9] = [112.0, 170.0, 226.0, 292.0, 668.0, 726.0, 786.0, 842.0, 900.0];
/// Keeps the spectators duller than anything in play.
const SHADE: Colour = Colour::hex(0xf0d4e0);
const CORDS: u32 = 4;
const PENNANTS_PER_CORD: u32 = 8;
/// How far the middle of a cord hangs below its ends.
const SAG: f32 = 37.0;
const PENNANT_COLOURS: [Colour; 4] =
    [Colour::hex(0xa8507c), Colour::hex(0xb08068), Colour::hex(0x43808f), Colour::hex(0x7a62b0)];

/// `cheering` runs from 0 to 1.
pub fn draw(canvas: &mut Canvas, cheering: f32, seconds: f32) {
    let tide = 2.5 * wave(seconds * 0.16);
    canvas.fill(art::lob::BEACH, Rect::new(0.0, 498.0 + tide, SCENE.max.x, 80.0)).lit();
    draw_palms(canvas, seconds);
    draw_spectators(canvas, cheering, seconds);
    let Vec2 { x: width, y: height } = art::lob::FENCE.size;
    for panel in 0..(SCENE.max.x / width) as u32 {
        canvas
            .fill(art::lob::FENCE, Rect::new(panel as f32 * width, COURT_TOP - height, width, height))
            .lit();
    }
    canvas.fill(art::lob::COURT, Rect { min: vec2(0.0, COURT_TOP), ..SCENE }).lit();
    draw_bunting(canvas, seconds);
}

fn draw_palms(canvas: &mut Canvas, seconds: f32) {
    for (foot, scale) in PALMS {
        let (size, left) = (scale.abs(), scale < 0.0);
        let breeze = seconds * 0.17 + scale;
        let lean = 0.012 * wave(breeze);
        canvas.sprite(art::lob::PALM_TRUNK, foot).standing().scaled(size).flip_x(left).rotated(lean).lit();
        let tip = foot + Vec2::from_angle(lean).rotate(TRUNK_TIP * vec2(scale, size));
        canvas
            .sprite(art::lob::PALM_CROWN, tip)
            .scaled(size)
            .flip_x(left)
            .rotated(0.06 * wave(breeze - 0.1))
            .lit();
    }
}

fn draw_spectators(canvas: &mut Canvas, cheering: f32, seconds: f32) {
    canvas.sprite(art::lob::PARASOL, vec2(206.0, 492.0)).lit();
    canvas.sprite(art::lob::PARASOL, vec2(752.0, 494.0)).flip_x(true).lit();
    for (seat, (poses, x)) in (0..).zip(art::lob::SPECTATOR.iter().cycle().zip(SPECTATORS_X)) {
        let variation = scatter(seat, 11);
        let jump = 9.0 * cheering * wave(seconds * 1.3 + variation).abs();
        canvas
            .sprite(poses[usize::from(cheering > 0.2 + 0.6 * variation)], vec2(x, 550.0 - jump))
            .standing()
            .scaled(0.82 + 0.08 * variation)
            .squashed(0.02 * wave(seconds * 0.5 + variation))
            .flip_x(x > SCENE.centre().x)
            .tinted(SHADE)
            .lit();
    }
}

fn draw_bunting(canvas: &mut Canvas, seconds: f32) {
    let span = art::lob::CORD.size.x;
    for cord in 0..CORDS {
        let left = cord as f32 * span;
        canvas.sprite(art::lob::CORD, vec2(left, -2.0)).pivoted(Vec2::ZERO);
        for (index, &colour) in (1..=PENNANTS_PER_CORD).zip(PENNANT_COLOURS.iter().cycle()) {
            let along = index as f32 / (PENNANTS_PER_CORD + 1) as f32;
            let at = vec2(left + along * span, 4.0 * SAG * along * (1.0 - along));
            let slope = 4.0 * SAG * (1.0 - 2.0 * along) / span;
            let flutter = 0.1 * wave(seconds * 0.5 - at.x / 300.0);
            canvas.sprite(art::lob::PENNANT, at).rotated(slope.atan() + flutter).tinted(colour).lit();
        }
    }
}
