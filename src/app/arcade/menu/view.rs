//! How the menu looks: a row of cabinets in an arcade at night, with the chosen one brought forward.

use glam::{Vec2, ivec2, vec2};
use strum::VariantArray;

use super::{Cabinet, Menu, layout, ratings, seats, tool_keys};
use crate::app::arcade::daily::pentathlon;
use crate::app::arcade::medals;
use crate::app::arcade::root::{Shared, Tool};
use crate::app::arcade::seating::SeatKeys;
use crate::base::Rect;
use crate::canvas::art::{common, menu as art};
use crate::canvas::widgets::{self, Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, Control, Garland, SCREEN, ease};
use crate::engine::rules::MedalTier;
use crate::input::{Action, Shortcut};
use crate::store::Scores;

const PROMPTS: &[Prompt] = &[
    Prompt(SIDEWAYS, "game"),
    Prompt(&[Action::UP, Action::DOWN], "mode"),
    Prompt(&[Action::CONFIRM], "play"),
    Prompt(&[Action::OPTIONS], "scores, settings"),
    Prompt(&[Action::PAUSE], "quit"),
];

const REPLAY_PROMPTS: &[Prompt<Control>] = &[
    Prompt(&[Control::Shortcut(Shortcut::WATCH)], "replays"),
    Prompt(&[Control::Shortcut(Shortcut::CODE)], "code"),
];

const LOGO: Vec2 = vec2(640.0, 70.0);
const BLURB: Vec2 = vec2(640.0, 644.0);
const HINT: Vec2 = vec2(640.0, 688.0);
const DAILY: Vec2 = vec2(132.0, HINT.y);
const REPLAYS: Vec2 = vec2(1158.0, HINT.y);
const LAB: Vec2 = vec2(1184.0, 36.0);
const BENCHMARK: Vec2 = vec2(98.0, 36.0);
/// How much of the wall's top is off the screen.
const WALL_RISE: f32 = 36.0;
/// The first of the garlands that hang end to end along the wall.
const GARLAND: Garland = Garland { from: vec2(0.0, 152.0), to: vec2(320.0, 152.0), sag: 32.0 };

const DUSK: Colour = Colour::hex(0x43306f);
/// The parts of a cabinet, from the top left of `cabinet.svg`.
const MARQUEE: Rect = Rect::new(13.0, 15.0, 214.0, 42.0);
const PREVIEW: Rect = Rect::new(16.0, 84.0, 208.0, 117.0);
const RATINGS: Vec2 = vec2(120.0, 72.0);
const JOYSTICK: Vec2 = vec2(58.0, 234.0);
const BUTTONS: Vec2 = vec2(162.0, 230.0);
const PLAQUE: Rect = Rect::new(36.0, 271.0, 168.0, 74.0);
const MEDAL_PITCH: f32 = 44.0;
const CAT: Vec2 = vec2(186.0, 8.0);
const CAT_TAIL: Vec2 = vec2(222.0, -4.0);
const MARQUEE_BULBS: usize = 11;

pub fn draw(menu: &Menu, canvas: &mut Canvas, shared: &Shared, subtick: f32) {
    let seconds = menu.seconds.at(subtick);
    draw_room(canvas, seconds);
    canvas.sprite(art::LOGO, LOGO + vec2(0.0, 3.0 * ease::wave(0.3 * seconds))).scaled(0.76);

    for (index, (cabinet, area)) in menu.cabinets.iter().zip(layout::cabinets(menu, subtick)).enumerate() {
        let canvas = &mut canvas.mapped(Rect { min: Vec2::ZERO, max: art::CABINET.size }, area);
        draw_cabinet(canvas, cabinet, cabinet.raised.at(subtick), seconds);
        // Only the chosen one's game goes on.
        let preview_subtick = if index == menu.chosen { subtick } else { 1.0 };
        cabinet.preview.draw(&mut canvas.viewport(SCREEN, PREVIEW), preview_subtick);
        canvas.sprite(art::BEZEL, PREVIEW.centre());
        ratings::draw_summary(canvas, cabinet.game(), cabinet.preview.mode(), &shared.profile, RATINGS);
        draw_plaque(canvas, cabinet, shared.profile.scores());
        if index + 1 == menu.cabinets.len() {
            draw_cat(canvas, cabinet.raised.at(subtick), seconds);
        }
    }

    let chosen = menu.cabinet();
    let caption = &mut canvas.faded(chosen.raised.at(subtick));
    for (index, (mode, area)) in chosen.game().modes.iter().zip(layout::modes(menu, subtick)).enumerate() {
        widgets::choice(caption, mode.title, area, index == chosen.mode);
    }
    let blurb = match chosen.preview.for_two() {
        _ if menu.quitting.is_running() => "Press it again to quit.",
        Some(for_two) => for_two.blurb,
        None if shared.seating.partner().is_some() => "This one is for one player.",
        None => chosen.preview.mode().blurb,
    };
    caption.label(blurb, BLURB, 23.0).outlined();
    widgets::hint(canvas, PROMPTS, HINT);
    draw_daily(canvas, shared, seconds);
    widgets::hint(canvas, REPLAY_PROMPTS, REPLAYS);
    for (tool, key) in tool_keys(shared) {
        let (name, at) = if tool == Tool::Lab { ("shader lab", LAB) } else { ("benchmark", BENCHMARK) };
        widgets::hint(canvas, &[Prompt(key.alone(), name)], at);
    }
    seats::draw(canvas, &shared.seating, SeatKeys::new(&shared.profile.settings.bindings));
    if let Some(picker) = menu.picker {
        picker.draw(canvas, &shared.profile);
    }
}

/// Its sign glows until today's has been played. The streak hangs on its corner.
fn draw_daily(canvas: &mut Canvas, shared: &Shared, seconds: f32) {
    let (scores, today) = (shared.profile.scores(), (shared.today)());
    let prompts = &[Prompt(&[Control::Shortcut(Shortcut::DAILY)], "daily pentathlon")];
    let half_width = widgets::prompts_width(canvas, prompts) / 2.0;
    if !pentathlon::is_in_streak(scores, today) {
        let glow = Colour::GOLD.faded(0.75 + 0.25 * ease::wave(0.5 * seconds));
        canvas.nine_slice(common::PILL, Rect::around(DAILY, vec2(2.0 * half_width + 42.0, 50.0)), glow);
    }
    widgets::hint(canvas, prompts, DAILY);
    let (streak, corner) = (pentathlon::streak(scores, today), DAILY + vec2(-half_width - 14.0, -28.0));
    if streak > 0 {
        canvas.sprite(common::STAR[1], corner).wide(44.0);
        canvas.label(streak, corner + vec2(0.0, 2.0), 16.0).max_width(22.0).coloured(Colour::INK);
    }
}

fn draw_plaque(canvas: &mut Canvas, cabinet: &Cabinet, scores: &Scores) {
    canvas.nine_slice(common::PILL, PLAQUE, Colour::INK.faded(0.92));
    let line = vec2(PLAQUE.centre().x, PLAQUE.min.y + 16.0);
    let measure = cabinet.preview.mode().measure(cabinet.preview.players());
    match scores.best(cabinet.leaderboard()) {
        Some(best) => canvas
            .label(format_args!("{measure} {best}"), line, 19.0)
            .max_width(PLAQUE.size().x - 16.0)
            .coloured(Colour::GOLD),
        None => canvas.label("No score yet", line, 17.0),
    };
    for &tier in MedalTier::VARIANTS {
        let at = line + vec2((tier as u8 as f32 - 1.0) * MEDAL_PITCH, 34.0);
        canvas
            .sprite(medals::medal_icon(scores, cabinet.game(), cabinet.preview.mode(), tier), at)
            .scaled(0.7);
    }
}

pub fn draw_room(canvas: &mut Canvas, seconds: f32) {
    for side in 0..2 {
        canvas
            .fill(art::WALL, Rect::tile(vec2(0.0, -WALL_RISE), art::WALL.size, ivec2(side, 0)))
            .flip_x(side == 1);
    }
    let (skirting, tile) = (vec2(0.0, art::WALL.size.y - WALL_RISE), art::CARPET.size + vec2(0.0, WALL_RISE));
    for column in 0..(SCREEN.max.x / art::CARPET.size.x) as i32 {
        canvas.fill(art::CARPET, Rect::tile(skirting, tile, ivec2(column, 0)));
    }
    let span = GARLAND.to - GARLAND.from;
    for swag in 0..(SCREEN.max.x / span.x) as u32 {
        GARLAND.draw(&mut canvas.moved(span * swag as f32), seconds + swag as f32);
    }
}

/// `canvas` is in the units of `cabinet.svg`.
fn draw_cabinet(canvas: &mut Canvas, cabinet: &Cabinet, raised: f32, seconds: f32) {
    let (game, size) = (cabinet.game(), art::CABINET.size);
    let (feet, dimness) = (vec2(size.x / 2.0, size.y - 4.0), 0.28 * (1.0 - raised));
    let shade = Colour::WHITE.mix(DUSK, dimness);
    let halo = Rect::around(size / 2.0 - vec2(0.0, 50.0), size * vec2(2.0, 1.6));
    canvas.fill(common::GLOW, halo).tinted(game.colour).faded(ease::smooth(2.0 * raised - 0.2)).additive();
    let pool = Rect::around(feet, vec2(400.0, 110.0));
    canvas.fill(common::GLOW, pool).tinted(game.colour).faded(0.25 + 0.5 * raised).additive();
    canvas.sprite(common::SHADOW, feet).sized(vec2(260.0, 26.0));
    canvas.sprite(art::CABINET, size / 2.0).tinted(game.colour.mix(DUSK, dimness));

    draw_marquee(canvas, game.title, game.colour, raised, seconds);

    let waggle = (0.1 + 0.25 * raised) * ease::wave(0.7 * seconds + game.title.len() as f32 / 7.0);
    canvas.sprite(art::SOCKET, JOYSTICK).tinted(shade);
    canvas.sprite(art::JOYSTICK, JOYSTICK).scaled(0.8).rotated(waggle).tinted(shade);
    canvas.sprite(art::BUTTONS, BUTTONS).tinted(shade);
}

/// The chosen cabinet's title lights up, and a row of bulbs chases beneath it.
fn draw_marquee(canvas: &mut Canvas, title: &str, colour: Colour, raised: f32, seconds: f32) {
    let backlight = MARQUEE.grown(vec2(40.0, 18.0));
    canvas.fill(common::GLOW, backlight).tinted(colour).faded(0.25 + 0.35 * raised).additive();
    let letters = colour.mix(Colour::WHITE, 0.55 + 0.45 * raised);
    canvas
        .label(title, MARQUEE.centre(), 27.0)
        .max_width(MARQUEE.size().x - 16.0)
        .coloured(letters)
        .shadowed();
    for index in 0..MARQUEE_BULBS {
        let at = vec2(MARQUEE.min.x + MARQUEE.size().x * (index as f32 + 0.5) / MARQUEE_BULBS as f32, 70.0);
        let shine = raised * (0.6 + 0.4 * ease::wave(1.2 * seconds - index as f32 / 4.0));
        canvas.sprite(common::DOT, at).wide(7.0).tinted(DUSK.mix(Colour::CREAM, 0.25 + shine));
        canvas.glow(at, 28.0, Colour::GOLD).faded(0.7 * shine);
    }
}

/// The cat sleeps on the last cabinet, and wakes when that one is chosen.
fn draw_cat(canvas: &mut Canvas, raised: f32, seconds: f32) {
    let swish = (0.1 + 0.15 * raised) * ease::wave(0.45 * seconds);
    canvas.sprite(art::CAT_TAIL, CAT_TAIL).flip_x(true).rotated(swish - 0.2);
    let cat = art::CAT[usize::from(raised > 0.5)];
    canvas.sprite(cat, CAT).standing().flip_x(true).squashed(0.02 * ease::wave(0.3 * seconds));
}
