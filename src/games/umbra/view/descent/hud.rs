//! Descent's own panels: each hero's relics and gold, and the way through the floor.

use glam::{Vec2, vec2};

use super::super::hero_panel::{self, HALF_PANELS};
use super::super::hud::ROOM_PANEL;
use super::super::stage::Stage;
use super::super::style::{CONTENT_WIDTH, DARK, MUTED, ROW_SPACING, draw_row, wobble};
use super::super::{looks, relic_looks};
use super::news::News;
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease, font};
use crate::engine::DrawContext;
use crate::games::umbra::descent::Run;
use crate::games::umbra::descent::route::ROOMS_A_FLOOR;
use crate::games::umbra::hero::Hero;
use crate::games::umbra::inventory::HeldRelic;
use crate::games::umbra::relics;

const MAX_ICON_SIZE: f32 = 58.0;
/// How long the panel shows the words of each relic.
const READING_SECONDS: f32 = 4.0;
const PIP_SPACING: f32 = 23.0;

pub fn draw(canvas: &mut Canvas, run: &Run, stage: &Stage, news: &News, ctx: DrawContext) {
    let heroes = &run.crawl.heroes;
    for (seat, (hero, panel)) in heroes.iter().zip(HALF_PANELS).enumerate() {
        let at = |x: f32, y: f32| vec2(panel.centre().x + x, panel.min.y + y);
        let jolt = wobble(ctx.seconds - news.relic_found_at[seat]);
        hero_panel::draw_half(
            canvas,
            heroes,
            seat,
            stage.shown_hp[seat].at(ctx.subtick),
            &stage.times,
            ctx.seconds,
        );
        if heroes.len() > 1 {
            draw_purse(canvas, hero, at(0.0, 191.0));
            draw_relics(
                canvas,
                &hero.inventory.relics,
                Rect::around(at(0.0, 240.0), vec2(CONTENT_WIDTH + 8.0, 62.0)),
                jolt,
            );
        } else {
            draw_row(canvas, at(0.0, 201.0), art::umbra::ICON_POWER, ("Power", hero.power));
            draw_row(
                canvas,
                at(0.0, 199.0 + ROW_SPACING),
                art::umbra::ICON_GOLD,
                ("Gold", hero.inventory.gold),
            );
            draw_relic_panel(canvas, hero, ctx.seconds - news.relic_found_at[seat]);
        }
    }
    draw_way(canvas, run, ctx.seconds);
}

/// Power and gold, on one line.
pub fn draw_purse(canvas: &mut Canvas, hero: &Hero, centre: Vec2) {
    for (x, icon, count) in
        [(-80.0, art::umbra::ICON_POWER, hero.power), (26.0, art::umbra::ICON_GOLD, hero.inventory.gold)]
    {
        canvas.sprite(icon, centre + vec2(x, 0.0)).wide(28.0);
        canvas.label(count, centre + vec2(x + 22.0, 0.0), 21.0).left().max_width(60.0);
    }
}

/// Every relic, and the words of each in turn, from the latest.
fn draw_relic_panel(canvas: &mut Canvas, hero: &Hero, since_found: f32) {
    let (panel, held) = (HALF_PANELS[1], &hero.inventory.relics);
    let at = |y: f32| vec2(panel.centre().x, panel.min.y + y);
    canvas.nine_slice(art::umbra::PANEL, panel, Colour::WHITE);
    let Some(shown) =
        held.iter().rev().cycle().nth((since_found / READING_SECONDS) as usize % held.len().max(1))
    else {
        canvas.label("No relics yet", panel.centre(), 19.0).coloured(MUTED);
        return;
    };
    draw_relics(canvas, held, Rect::around(at(98.0), vec2(CONTENT_WIDTH + 4.0, 160.0)), wobble(since_found));
    let relic = relics::of(shown.kind);
    canvas
        .sprite(
            relic_looks::relic(shown.kind).icon,
            at(196.0) - vec2(font::text_width(relic.name, 19.0) / 2.0 + 2.0, 0.0),
        )
        .wide(26.0);
    canvas.label(relic.name, at(196.0) + vec2(15.0, 0.0), 19.0).coloured(Colour::GOLD);
    canvas.label(relic.line, at(229.0), 15.0).max_width(CONTENT_WIDTH).coloured(MUTED);
    canvas.label(relic.price, at(260.0), 15.0).coloured(Colour::PINK);
}

/// A grid of icons in the middle of `area`, as large as fit. `jolt` swells the last.
pub fn draw_relics(canvas: &mut Canvas, held: &[HeldRelic], area: Rect, jolt: f32) {
    let size_with = |columns: usize| {
        (area.size() / vec2(columns as f32, held.len().div_ceil(columns) as f32))
            .min_element()
            .min(MAX_ICON_SIZE)
    };
    let Some(columns) = (1..=held.len()).max_by(|&a, &b| size_with(a).total_cmp(&size_with(b))) else {
        return;
    };
    let (size, grid) = (size_with(columns), vec2(columns as f32, held.len().div_ceil(columns) as f32));
    for (index, relic) in held.iter().enumerate() {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        let swell = if index + 1 == held.len() { 1.0 + 0.5 * jolt } else { 1.0 };
        canvas
            .sprite(relic_looks::relic(relic.kind).icon, area.centre() + (cell - (grid - 1.0) / 2.0) * size)
            .wide(0.94 * size * swell);
    }
}

/// The floor's name, a pip for each of its rooms, and what this one will give.
fn draw_way(canvas: &mut Canvas, run: &Run, seconds: f32) {
    let (place, at) = (run.place, |x: f32, y: f32| ROOM_PANEL.centre() + vec2(x, y));
    canvas.label(place.floor().name, at(0.0, -68.0), 24.0).max_width(CONTENT_WIDTH).coloured(Colour::GOLD);
    let rooms = if place.is_last() { 1 } else { ROOMS_A_FLOOR };
    for step in 1..=rooms {
        let pip = at((step as f32 - (rooms + 1) as f32 / 2.0) * PIP_SPACING, -33.0);
        let swell = if step == place.step() { 1.3 + 0.1 * ease::wave(seconds) } else { 1.0 };
        if step == rooms {
            canvas.sprite(art::umbra::ICON_BOSS, pip).wide(26.0 * swell);
        } else {
            let colour = [Colour::TEAL, Colour::CREAM, DARK][(step.cmp(&place.step()) as i8 + 1) as usize];
            canvas.sprite(art::common::DOT, pip).wide(13.0 * swell).tinted(colour);
        }
    }
    if run.is_rewarded {
        let depth = run.route.depth;
        canvas
            .label(format_args!("Depth {}: {}", depth.0, depth.describe().0), at(0.0, 6.0), 17.0)
            .coloured(MUTED);
    } else {
        canvas.label("Fighting for", at(14.0, 6.0), 17.0).right().coloured(MUTED);
        canvas.sprite(looks::reward(place.reward).icon, at(42.0, 5.0)).wide(34.0);
    }
}
