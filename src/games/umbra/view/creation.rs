//! Character creation: each player names a hero and has a figure.

use glam::{Vec2, ivec2, vec2};

use super::super::crawl::Crawl;
use super::super::identity::{Figure, Identity, MAX_NAME_CHARS};
use super::super::room::RoomKind;
use super::event_times::EventTimes;
use super::style::MUTED;
use super::{backdrop, looks, torch};
use crate::base::{Rect, positions};
use crate::canvas::widgets::{self, Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, SCREEN, art, cycle, ease, font, seats};
use crate::input::Action;

/// Where each [`Figure`] stands.
const NICHES: [Vec2; 2] = [vec2(490.0, 332.0), vec2(790.0, 332.0)];
const WALL_TILE: Vec2 = vec2(80.0, 80.0);
const FLOOR_TILE: Vec2 = vec2(80.0, 48.0);
const COLUMNS: i32 = 16;
const WALL_ROWS: i32 = 6;
const FLOOR_ROWS: i32 = 5;
const FLOOR_TOP: f32 = WALL_TILE.y * WALL_ROWS as f32;
const NAME_PLATE: Vec2 = vec2(640.0, 566.0);
const NAME_SIZE: f32 = 36.0;
const NAME_WIDTH: f32 = 290.0;
const HOP_SECONDS: f32 = 0.35;
const PROMPTS: &[Prompt] = &[
    Prompt(SIDEWAYS, "choose a figure"),
    Prompt(&[Action::UP, Action::DOWN], "suggest a name"),
    Prompt(&[Action::CONFIRM], "enter the dungeon"),
];

const PROMPTS_FOR_TWO: &[Prompt] = &[
    Prompt(SIDEWAYS, "swap figures"),
    Prompt(&[Action::UP], "the other name"),
    Prompt(&[Action::DOWN], "suggest one"),
    PROMPTS[2],
];
/// Two name plates are this much smaller than one, so that each fits under its figure.
const TWO_PLATES_SCALE: f32 = 0.76;

/// `spotlight` runs from 0 on the male figure to 1 on the female.
pub fn draw(
    canvas: &mut Canvas,
    crawl: &Crawl,
    controls: &[Prompt],
    spotlight: f32,
    times: &EventTimes,
    seconds: f32,
) {
    let hall = &mut canvas.viewport(SCREEN, SCREEN);
    draw_hall(hall, seconds);
    draw_foes(hall, seconds);
    hall.fill(art::common::VIGNETTE, SCREEN);
    hall.sprite(art::common::GLOW, vec2(640.0, 88.0))
        .sized(vec2(760.0, 260.0))
        .tinted(Colour::ORANGE)
        .faded(0.25)
        .additive();
    hall.sprite(art::umbra::LOGO, vec2(640.0, 84.0 + 3.0 * ease::wave(seconds * 0.3))).scaled(1.25);
    let hop = ((seconds - times.figure_chosen) / HOP_SECONDS).clamp(0.0, 1.0);
    let (are_two, since_edit) = (crawl.heroes.len() > 1, seconds - times.name_edited);
    for figure in Figure::ALL {
        let is_chosen = crawl.heroes.iter().any(|hero| hero.identity.figure == figure);
        let lit = if are_two { 1.0 } else { 1.0 - (spotlight - figure as usize as f32).abs() };
        draw_figure(hall, figure, lit, if is_chosen { 18.0 * ease::wave(hop / 2.0) } else { 0.0 }, seconds);
    }
    if !are_two {
        draw_name(hall, &crawl.heroes[0].identity, Some(since_edit));
        widgets::hint(hall, PROMPTS, vec2(640.0, 634.0));
        return hall.faded(0.75).with_keys_in_play(|row| widgets::prompts(row, controls, vec2(640.0, 686.0)));
    }
    for (seat, hero) in crawl.heroes.iter().enumerate() {
        let niche = NICHES[hero.identity.figure as usize];
        seats::badge(hall, seat, niche - vec2(0.0, 140.0), 52.0);
        let under_niche = &mut hall.moved(vec2(niche.x - NAME_PLATE.x, 0.0));
        let caret = (seat == crawl.creation.typing_for).then_some(since_edit);
        draw_name(&mut under_niche.zoomed(NAME_PLATE, TWO_PLATES_SCALE), &hero.identity, caret);
    }
    widgets::hint(hall, PROMPTS_FOR_TWO, vec2(640.0, 634.0));
    seats::hints(hall, controls, 688.0);
}

/// `lit` runs from 0 in the shade to 1 in the spotlight.
fn draw_figure(canvas: &mut Canvas, figure: Figure, lit: f32, lift: f32, seconds: f32) {
    let at = NICHES[figure as usize];
    let shade = Colour::hex(0xa498bc).mix(Colour::WHITE, lit);
    canvas.light(at + vec2(0.0, 110.0), 330.0, Colour::GOLD.faded(0.55 * lit));
    canvas.sprite(art::umbra::NICHE, at).scaled(1.5).tinted(shade);
    canvas.glow(at + vec2(0.0, 20.0), 290.0, Colour::GOLD).faded(0.5 * lit);
    canvas
        .sprite(looks::portrait(figure), at + vec2(0.0, 132.0 - lift))
        .standing()
        .scaled(0.88 + 0.12 * lit)
        .squashed(0.015 * lit * ease::wave(seconds * 0.7))
        .tinted(shade);
    canvas.label(["Male", "Female"][figure as usize], at + vec2(0.0, 137.0), 19.0).coloured(shade).outlined();
}

/// The name that is being typed has a caret, and the seconds since it was edited.
fn draw_name(canvas: &mut Canvas, identity: &Identity, caret: Option<f32>) {
    let (since_edit, typing) = (caret.unwrap_or(0.0), f32::from(caret.is_some()));
    let is_default = identity.typed.is_empty();
    let text = if is_default { identity.name() } else { &identity.typed };
    let letters = identity.typed.chars().count();
    let (caption, line) = (NAME_PLATE - vec2(0.0, 56.0), NAME_PLATE - vec2(0.0, 9.0));
    if is_default {
        canvas
            .label("Type a name for your hero", caption, 20.0)
            .coloured(Colour::CREAM.faded(typing))
            .outlined();
    } else {
        canvas
            .label(format_args!("{letters} / {MAX_NAME_CHARS}"), caption, 20.0)
            .coloured(MUTED.faded(typing))
            .outlined();
    }
    canvas
        .sprite(art::umbra::RIBBON, NAME_PLATE)
        .scaled(1.6)
        .squashed(0.015 * ease::wobble(since_edit / HOP_SECONDS));
    let ink = Colour::INK.faded(if is_default { 0.5 } else { 1.0 });
    canvas.label(text, line, NAME_SIZE).max_width(NAME_WIDTH).coloured(ink);
    let caret = line + vec2(font::text_width(text, NAME_SIZE).min(NAME_WIDTH) / 2.0 + 5.0, 0.0);
    let blink = 0.5 + 1.5 * ease::wave(since_edit + 0.1);
    canvas.fill_rect(Rect::around(caret, vec2(3.0, 32.0)), Colour::RED.faded(typing * blink));
}

fn draw_hall(canvas: &mut Canvas, seconds: f32) {
    canvas.ambient(Colour::hex(0x7c74a0));
    for cell in positions(ivec2(COLUMNS, WALL_ROWS)) {
        canvas.fill(art::umbra::MASONRY, Rect::tile(Vec2::ZERO, WALL_TILE, cell)).lit();
    }
    for (index, cell) in (0..).zip(positions(ivec2(COLUMNS, FLOOR_ROWS))) {
        let tile = Rect::tile(vec2(0.0, FLOOR_TOP), FLOOR_TILE, cell);
        backdrop::draw_floor_tile(canvas, RoomKind::Enemy as usize, tile, ease::scatter(index, 3));
    }
    canvas
        .fill(art::common::FADE, Rect::new(0.0, FLOOR_TOP, SCREEN.max.x, 50.0))
        .tinted(Colour::INK.faded(0.7));
    for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
        let at = |x: f32, y: f32| vec2(SCREEN.centre().x + side * x, y);
        let dim = Colour::hex(0xb4a0bc);
        canvas
            .sprite(art::umbra::COBWEB, at(640.0, 0.0))
            .pivoted(Vec2::ZERO)
            .flip_x(side > 0.0)
            .scaled(2.0)
            .tinted(dim);
        canvas
            .sprite(art::umbra::DOOR[2 * index], at(510.0, FLOOR_TOP + 2.0))
            .standing()
            .scaled(2.0)
            .tinted(dim);
        canvas
            .sprite(art::umbra::BANNER[2 * index], at(510.0, 110.0))
            .pivoted(vec2(0.5, 0.0))
            .scaled(2.0)
            .rotated(0.025 * ease::wave(seconds * 0.3 + side * 0.2))
            .tinted(dim);
        canvas.sprite(art::umbra::PROP[2 * index][0], at(346.0, 474.0)).scaled(1.6).tinted(dim);
        canvas.sprite(art::umbra::PROP[1][index], at(580.0, 660.0)).scaled(1.9).tinted(dim);
        let flame = at(346.0, 280.0);
        torch::draw(&mut canvas.zoomed(flame, 2.0), flame, index as u32, Colour::hex(0xff9020), seconds);
    }
}

/// A few foes, for decoration.
fn draw_foes(canvas: &mut Canvas, seconds: f32) {
    let hover = vec2(24.0 * ease::wave(seconds * 0.17), 10.0 * ease::wave(seconds * 0.6));
    for (sheet, feet, strides_per_second) in [
        (art::umbra::GLOOP, vec2(250.0, 640.0), 1.0),
        (art::umbra::RATTLE, vec2(1050.0, 630.0), 1.3),
        (art::umbra::FLITTER, vec2(990.0, 170.0) + hover, 3.0),
    ] {
        if feet.y > FLOOR_TOP {
            canvas.sprite(art::common::SHADOW, feet - vec2(0.0, 6.0)).wide(100.0);
        }
        canvas
            .sprite(cycle(&sheet[2][..2], seconds * strides_per_second), feet)
            .standing()
            .scaled(1.7)
            .flip_x(feet.x > SCREEN.centre().x);
    }
}
