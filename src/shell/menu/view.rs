//! How the menu looks: a row of cabinets in an arcade at night, with the chosen one brought forward.

use glam::{Vec2, ivec2, vec2};

use super::{Cabinet, Menu};
use crate::canvas::art::{common, menu as art};
use crate::canvas::widgets::{self, Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, Garland, SCREEN, ease};
use crate::play::{Action, Rect};
use crate::stage::Scene;

const PROMPTS: &[Prompt] =
    &[Prompt(SIDEWAYS, "choose"), Prompt(&[Action::Confirm], "play"), Prompt(&[Action::Pause], "quit")];
const QUIT_PROMPT: &[Prompt] = &[Prompt(&[Action::Pause], "again to quit")];

const LOGO: Vec2 = vec2(640.0, 92.0);
const BLURB: Vec2 = vec2(640.0, 642.0);
const HINT: Vec2 = vec2(640.0, 688.0);
/// The first of those that hang end to end along the wall.
const GARLAND: Garland = Garland { from: vec2(0.0, 190.0), to: vec2(320.0, 190.0), sag: 32.0 };

/// A cabinet's scale and the height of its feet: at rest, and when chosen.
const SCALES: Vec2 = vec2(0.92, 1.2);
const FEET_YS: Vec2 = vec2(588.0, 614.0);
const CABINET_GAP: f32 = 13.0;
const DUSK: Colour = Colour::hex(0x43306f);
/// The parts of a cabinet, from the top left of `cabinet.svg`.
const MARQUEE: Rect = Rect::new(13.0, 15.0, 214.0, 42.0);
const PREVIEW: Rect = Rect::new(16.0, 84.0, 208.0, 117.0);
const JOYSTICK: Vec2 = vec2(58.0, 234.0);
const BUTTONS: Vec2 = vec2(162.0, 230.0);
const COIN_DOOR: Vec2 = vec2(120.0, 308.0);
const CAT: Vec2 = vec2(186.0, 8.0);
const CAT_TAIL: Vec2 = vec2(222.0, -4.0);
const MARQUEE_BULBS: usize = 11;

pub fn draw(menu: &Menu, canvas: &mut Canvas, blend: f32) {
    let seconds = menu.seconds.at(blend);
    draw_room(canvas, seconds);
    canvas.sprite(art::LOGO, LOGO + vec2(0.0, 3.0 * ease::wave(0.3 * seconds))).scaled(0.92);

    let size_of = |cabinet: &Cabinet| art::CABINET.size * between(SCALES, cabinet.raised.at(blend));
    let row: f32 = menu.cabinets.iter().map(|cabinet| size_of(cabinet).x + CABINET_GAP).sum();
    let mut left = SCREEN.centre().x - (row - CABINET_GAP) / 2.0;
    for (index, cabinet) in menu.cabinets.iter().enumerate() {
        let (size, raised) = (size_of(cabinet), cabinet.raised.at(blend));
        let place = Rect::new(left, between(FEET_YS, raised) - size.y, size.x, size.y);
        let canvas = &mut canvas.mapped(Rect { min: Vec2::ZERO, max: art::CABINET.size }, place);
        draw_cabinet(canvas, cabinet, blend, seconds);
        if index + 1 == menu.cabinets.len() {
            draw_cat(canvas, raised, seconds);
        }
        left += size.x + CABINET_GAP;
    }

    let chosen = &menu.cabinets[menu.chosen];
    canvas.faded(chosen.raised.at(blend)).label(chosen.preview.game().modes[0].blurb, BLURB, 24.0).outlined();
    widgets::hint(canvas, if menu.quitting.is_running() { QUIT_PROMPT } else { PROMPTS }, HINT);
}

fn between(ends: Vec2, share: f32) -> f32 {
    ends.x + (ends.y - ends.x) * share
}

fn draw_room(canvas: &mut Canvas, seconds: f32) {
    for side in 0..2 {
        canvas.fill(art::WALL, Rect::tile(Vec2::ZERO, art::WALL.size, ivec2(side, 0))).mirrored(side == 1);
    }
    let skirting = vec2(0.0, art::WALL.size.y);
    for column in 0..(SCREEN.max.x / art::CARPET.size.x) as i32 {
        canvas.fill(art::CARPET, Rect::tile(skirting, art::CARPET.size, ivec2(column, 0)));
    }
    let span = GARLAND.to - GARLAND.from;
    for swag in 0..(SCREEN.max.x / span.x) as u32 {
        GARLAND.draw(&mut canvas.moved(span * swag as f32), seconds + swag as f32);
    }
}

/// On a canvas in the units of `cabinet.svg`.
fn draw_cabinet(canvas: &mut Canvas, cabinet: &Cabinet, blend: f32, seconds: f32) {
    let (game, raised, size) = (cabinet.preview.game(), cabinet.raised.at(blend), art::CABINET.size);
    let (feet, dimness) = (vec2(size.x / 2.0, size.y - 4.0), 0.28 * (1.0 - raised));
    let shade = Colour::WHITE.mix(DUSK, dimness);
    let halo = Rect::around(size / 2.0 - vec2(0.0, 50.0), size * vec2(2.0, 1.6));
    canvas.fill(common::GLOW, halo).tinted(game.colour).faded(ease::smooth(2.0 * raised - 0.2)).glowing();
    let pool = Rect::around(feet, vec2(400.0, 110.0));
    canvas.fill(common::GLOW, pool).tinted(game.colour).faded(0.25 + 0.5 * raised).glowing();
    canvas.sprite(common::SHADOW, feet).sized(vec2(260.0, 26.0));
    canvas.sprite(art::CABINET, size / 2.0).tinted(game.colour.mix(DUSK, dimness));

    cabinet.preview.draw(&mut canvas.viewport(SCREEN, PREVIEW).without_effects(), blend);
    canvas.sprite(art::BEZEL, PREVIEW.centre());
    draw_marquee(canvas, game.title, game.colour, raised, seconds);

    let waggle = (0.1 + 0.25 * raised) * ease::wave(0.7 * seconds + game.title.len() as f32 / 7.0);
    canvas.sprite(art::SOCKET, JOYSTICK).tinted(shade);
    canvas.sprite(art::JOYSTICK, JOYSTICK).scaled(0.8).turned(waggle).tinted(shade);
    canvas.sprite(art::BUTTONS, BUTTONS).tinted(shade);
    canvas.sprite(art::COIN_DOOR, COIN_DOOR).tinted(shade);
}

/// The chosen cabinet's title lights up, and a row of bulbs chases beneath it.
fn draw_marquee(canvas: &mut Canvas, title: &str, colour: Colour, raised: f32, seconds: f32) {
    let backlight = MARQUEE.grown(vec2(40.0, 18.0));
    canvas.fill(common::GLOW, backlight).tinted(colour).faded(0.25 + 0.35 * raised).glowing();
    let letters = colour.mix(Colour::WHITE, 0.55 + 0.45 * raised);
    canvas.label(title, MARQUEE.centre(), 27.0).within(MARQUEE.size().x - 16.0).coloured(letters).shadowed();
    for index in 0..MARQUEE_BULBS {
        let at = vec2(MARQUEE.min.x + MARQUEE.size().x * (index as f32 + 0.5) / MARQUEE_BULBS as f32, 70.0);
        let shine = raised * (0.6 + 0.4 * ease::wave(1.2 * seconds - index as f32 / 4.0));
        canvas.sprite(common::DOT, at).wide(7.0).tinted(DUSK.mix(Colour::CREAM, 0.25 + shine));
        canvas.glow(at, 28.0, Colour::GOLD).faded(0.7 * shine);
    }
}

/// It sleeps on the last cabinet, and wakes when that one is chosen.
fn draw_cat(canvas: &mut Canvas, raised: f32, seconds: f32) {
    let swish = (0.1 + 0.15 * raised) * ease::wave(0.45 * seconds);
    canvas.sprite(art::CAT_TAIL, CAT_TAIL).mirrored(true).turned(swish - 0.2);
    let cat = art::CAT[usize::from(raised > 0.5)];
    canvas.sprite(cat, CAT).standing().mirrored(true).squashed(0.02 * ease::wave(0.3 * seconds));
}
