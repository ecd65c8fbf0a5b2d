//! Foes, their warnings and their name tags. None of it takes the light, so the dark never hides a threat.

use glam::{Vec2, vec2};

use super::super::bestiary::Rank;
use super::super::foe::{Foe, Mood};
use super::super::room::{FLOOR, Omen};
use super::panels::gauge;
use crate::canvas::{Canvas, Colour, Picture, art, cycle, ease};
use crate::play::{Direction, Rect, TICK};
use crate::stage::Moment;

pub const MELT_SECONDS: f32 = 0.25;
const RISE_SECONDS: f32 = 0.3;
/// Between two of the marks that show where a lunge will go.
const MARK_SPACING: f32 = 26.0;
const DANGER: Colour = Colour::hex(0xff5a55);
/// Where the feet are in a frame.
const FEET: Vec2 = vec2(0.5, 0.94);

struct Look {
    /// Rows face down, up and right. Each is two steps and the wind-up.
    sheet: [[Picture; 3]; 3],
    strides_per_second: f32,
    /// How far it bobs above the floor.
    hover: f32,
}

/// In the order of `Species`.
const LOOKS: [Look; 5] = [
    Look { sheet: art::umbra::GLOOP, strides_per_second: 1.6, hover: 0.0 },
    Look { sheet: art::umbra::FLITTER, strides_per_second: 3.0, hover: 8.0 },
    Look { sheet: art::umbra::RATTLE, strides_per_second: 2.2, hover: 0.0 },
    Look { sheet: art::umbra::OLD_CINDER, strides_per_second: 1.5, hover: 0.0 },
    Look { sheet: art::umbra::QUEEN_MURK, strides_per_second: 1.1, hover: 5.0 },
];

pub fn feet(foe: &Foe, blend: f32) -> Vec2 {
    foe.body.position.at(blend) + vec2(0.0, foe.body.radius)
}

/// Passes 1 once it has risen out of the floor.
fn rise(foe: &Foe, moment: Moment) -> f32 {
    (foe.age - (1.0 - moment.blend) * TICK) / RISE_SECONDS
}

fn poses(foe: &Foe) -> [Picture; 3] {
    LOOKS[foe.species as usize].sheet[[2, 0, 2, 1][foe.facing() as usize]]
}

pub fn draw_omen(canvas: &mut Canvas, omen: &Omen, moment: Moment) {
    let (at, ripeness) = (omen.foe.body.centre(), omen.timer.progress_at(moment.blend));
    let width = omen.foe.body.radius * 3.0 * ease::pop(ripeness * 3.0);
    canvas.glow(at, width * 2.0, DANGER).faded(0.6 * ripeness);
    canvas.sprite(art::umbra::OMEN, at).wide(width).squashed(0.04 * ease::wave(moment.seconds * 2.0));
}

/// What lies on the floor under it: its shadow, and the path of a lunge that it is winding up.
pub fn draw_ground(canvas: &mut Canvas, foe: &Foe, moment: Moment) {
    let risen = ease::out(rise(foe, moment));
    let (centre, radius) = (foe.body.position.at(moment.blend), foe.body.radius);
    canvas.sprite(art::umbra::OMEN, centre).wide(radius * 3.0).faded(1.0 - risen);
    canvas.sprite(art::common::SHADOW, feet(foe, moment.blend)).wide(radius * 2.6 * risen);
    if foe.mood == Mood::WindingUp && moment.since_end.is_none() {
        let marks = (foe.lunge_length() / MARK_SPACING) as u32;
        for mark in 1..=marks {
            let at = centre + foe.heading * (radius + mark as f32 * MARK_SPACING);
            let shown =
                ease::out(foe.timer.progress_at(moment.blend) * 5.0 - 1.5 * mark as f32 / marks as f32);
            if FLOOR.contains(at) {
                canvas
                    .sprite(art::umbra::CHEVRON, at)
                    .sized(vec2(20.0, 8.0 + radius) * shown)
                    .turned(foe.heading.to_angle())
                    .tinted(DANGER.faded(0.9));
            }
        }
    }
}

pub fn draw(canvas: &mut Canvas, foe: &Foe, moment: Moment) {
    let look = &LOOKS[foe.species as usize];
    let strides = moment.seconds * look.strides_per_second + foe.gait;
    let [left_foot, right_foot, wound_up] = poses(foe);
    let (picture, squash, lean) = match foe.mood {
        Mood::Wandering => (cycle(&[left_foot, right_foot], strides), 0.03 * ease::wave(strides * 2.0), 0.0),
        Mood::WindingUp => {
            (wound_up, 0.1 * foe.timer.progress_at(moment.blend), -0.14 * foe.timer.progress_at(moment.blend))
        }
        Mood::Lunging => (wound_up, -0.06, 0.2),
    };
    let lift = vec2(0.0, look.hover * (1.0 + 0.5 * ease::wave(strides / 2.0)));
    let glare = if foe.mood == Mood::Wandering { 0.0 } else { 0.4 };
    let centre = foe.body.position.at(moment.blend);
    canvas.glow(centre, foe.body.radius * 5.0, DANGER).faded(glare);
    canvas
        .sprite(picture, feet(foe, moment.blend) - lift)
        .pivoted(FEET)
        .scaled(ease::pop(rise(foe, moment)))
        .squashed(squash)
        .turned(lean * foe.heading.x)
        .mirrored(foe.facing() == Direction::Left)
        .flashing(foe.body.reeled() < 0.5);
}

pub fn draw_remains(canvas: &mut Canvas, foe: &Foe, age: f32) {
    let melted = ease::smooth(age / MELT_SECONDS);
    canvas
        .sprite(poses(foe)[2], feet(foe, 1.0))
        .pivoted(FEET)
        .squashed(0.6 * melted)
        .mirrored(foe.facing() == Direction::Left)
        .faded(1.0 - melted)
        .flashing(true);
}

/// Its name and its hit-point bar, above its head.
pub fn draw_tag(canvas: &mut Canvas, foe: &Foe, moment: Moment) {
    let (bar, text, colour) = match foe.stats.rank {
        Rank::Enemy => (vec2(44.0, 9.0), 12.5, Colour::CREAM),
        Rank::Boss => (vec2(100.0, 13.0), 17.0, Colour::GOLD),
    };
    let height = poses(foe)[0].size.y + LOOKS[foe.species as usize].hover;
    let at = feet(foe, moment.blend) - vec2(0.0, height);
    let canvas = &mut canvas.faded(rise(foe, moment));
    gauge(canvas, Rect::around(at, bar), &[(foe.hp as f32 / foe.stats.hp as f32, Colour::RED)]);
    canvas.label(foe.stats.name, at - vec2(0.0, bar.y / 2.0 + text * 0.62), text).coloured(colour).outlined();
    if foe.mood == Mood::WindingUp {
        let size = 0.75 * ease::pop(foe.timer.progress_at(moment.blend) * 4.0);
        canvas.sprite(art::umbra::ALERT, at + vec2(bar.x / 2.0 + 9.0, 8.0)).scaled(size).turned(0.2);
    }
}
