//! A run at a glance: when it has ended, and when it waits to be taken up.

use glam::{Vec2, vec2};

use super::super::style::{MUTED, draw_bar};
use super::super::{game_over, relic_looks};
use super::hud;
use crate::base::{Clock, Rect, TICKS_PER_SECOND};
use crate::canvas::widgets::{Dialog, Prompt};
use crate::canvas::{Canvas, Colour, art, seats};
use crate::engine::{DrawContext, Ending};
use crate::games::umbra::descent::{Descent, Run};
use crate::games::umbra::hero::Hero;
use crate::games::umbra::relics;
use crate::input::Action;

const ENDING_HEIGHT: f32 = 340.0;
const SAVED_HEIGHT: f32 = 150.0;
const DAMAGE_ROWS: usize = 3;
const SAVED_PROMPTS: &[Prompt] = &[
    Prompt(&[Action::CONFIRM], "go on"),
    Prompt(&[Action::RESTART], "give it up"),
    Prompt(&[Action::MENU], "menu"),
];

pub fn draw_ending(canvas: &mut Canvas, rules: &Descent, ctx: DrawContext) {
    let (run, crawl) = (&rules.run, &rules.run.crawl);
    let (title, colour) =
        if crawl.death.is_some() { ("YOU DIED", Colour::RED) } else { ("DAWN", Colour::GOLD) };
    let stats = &[("Enemies killed", crawl.tally.enemies), ("Score", crawl.tally.score())];
    Ending { title, colour, stats }.draw_with(canvas, ctx, ENDING_HEIGHT, |canvas, body| {
        let at = |y: f32| vec2(body.centre().x, body.min.y + y);
        game_over::draw_death(canvas, crawl, at(36.0));
        if crawl.death.is_none() {
            canvas.label("Umbra is no more, and the sun is free.", at(22.0), 21.0);
        }
        if let Some(depth) = rules.opened {
            let (name, until) =
                (depth.describe().0, if ctx.settings.has_bot { " until you leave" } else { "" });
            canvas
                .label(format_args!("Depth {} is open{until}: {name}", depth.0), at(54.0), 23.0)
                .max_width(body.size().x)
                .coloured(Colour::TEAL);
        }
        draw_whereabouts(canvas, run, at(90.0));
        for (seat, column) in columns(run, Rect::around(at(210.0), vec2(body.size().x, 200.0))) {
            let hero = &crawl.heroes[seat];
            hud::draw_relics(
                canvas,
                &hero.inventory.relics,
                Rect { max: column.max.with_y(column.min.y + 84.0), ..column },
                0.0,
            );
            draw_damage(canvas, hero, Rect { min: column.min.with_y(column.min.y + 92.0), ..column });
            if crawl.heroes.len() > 1 {
                seats::badge(canvas, seat, column.min + vec2(12.0, 102.0), 22.0);
            }
        }
        let (seed, players) = (run.route.seed, if crawl.heroes.len() > 1 { " --players 2" } else { "" });
        let again =
            format_args!("This dungeon again: pentacade play umbra --mode descent --seed {seed}{players}");
        canvas.label(again, at(328.0), 15.0).max_width(body.size().x).coloured(MUTED);
    });
}

pub fn draw_saved_run(canvas: &mut Canvas, run: &Run) {
    let dialog = Dialog {
        stats: &[("Score", run.crawl.tally.score())],
        ..Dialog::new("Your run waits", &[SAVED_PROMPTS])
    };
    dialog.draw_with(canvas, 1.0, SAVED_HEIGHT, |canvas, body| {
        draw_whereabouts(canvas, run, vec2(body.centre().x, body.min.y + 20.0));
        for (seat, column) in columns(run, Rect { min: body.min + vec2(0.0, 46.0), ..body }) {
            hud::draw_relics(canvas, &run.crawl.heroes[seat].inventory.relics, column, 0.0);
        }
    });
}

/// Each seat's share of `area`.
fn columns(run: &Run, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
    let count = run.crawl.heroes.len();
    let size = area.size() / vec2(count as f32, 1.0);
    (0..count).map(move |seat| {
        (seat, Rect::tile(area.min, size, glam::ivec2(seat as i32, 0)).grown(vec2(-8.0, 0.0)))
    })
}

fn draw_whereabouts(canvas: &mut Canvas, run: &Run, at: Vec2) {
    let (floor, room, time) =
        (run.place.floor().name, run.place.number + 1, Clock(run.ticks / TICKS_PER_SECOND));
    let text = format_args!("{floor}  ·  Room {room}  ·  Depth {}  ·  {time}", run.route.depth.0);
    canvas.label(text, at, 17.0).max_width(430.0).coloured(MUTED);
}

/// What did the most damage, with its share of all.
fn draw_damage(canvas: &mut Canvas, hero: &Hero, area: Rect) {
    let inventory = &hero.inventory;
    let of_relics = inventory
        .relics
        .iter()
        .map(|held| (held.damage, relics::of(held.kind).name, relic_looks::relic(held.kind).icon));
    let sources = of_relics
        .chain([(inventory.blade_damage, "The blade", art::umbra::OLD_SWORD)])
        .filter(|source| source.0 > 0);
    let total: f32 = sources.clone().map(|source| source.0 as f32).sum();
    canvas.label("Damage done", vec2(area.centre().x, area.min.y + 10.0), 16.0).coloured(MUTED.faded(total));
    // The next largest is picked each time, since sorting would allocate.
    let below = |last: (u32, &str)| {
        sources.clone().filter(|source| (source.0, source.1) < last).max_by_key(|source| (source.0, source.1))
    };
    let ranked = std::iter::successors(below((u32::MAX, "~")), |last| below((last.0, last.1)));
    for (row, (damage, name, icon)) in ranked.take(DAMAGE_ROWS).enumerate() {
        let (y, share) = (area.min.y + 38.0 + 28.0 * row as f32, damage as f32 / total);
        canvas.sprite(icon, vec2(area.min.x + 13.0, y)).wide(27.0);
        draw_bar(
            canvas,
            Rect::new(area.min.x + 32.0, y - 12.0, area.size().x - 32.0, 24.0),
            &[(share, Colour::hex(0x6a48b0))],
        );
        canvas.label(name, vec2(area.min.x + 40.0, y), 15.0).left().max_width(area.size().x - 90.0);
        canvas.label(format_args!("{:.0}%", 100.0 * share), vec2(area.max.x - 8.0, y), 15.0).right();
    }
}
