//! The cards of a chest, the merchant, a shrine or the winch.

use glam::{Vec2, vec2};

use super::super::relic_looks;
use super::super::style::MUTED;
use super::hud;
use crate::base::Rect;
use crate::canvas::widgets::{self, Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, SCREEN, art, ease, seats};
use crate::games::umbra::descent::Descent;
use crate::games::umbra::descent::choice::Choice;
use crate::games::umbra::descent::depth::Depth;
use crate::games::umbra::descent::wares::{
    Cost, POTION_HP, SHRINE_POWER, SPURNED_GOLD, WHETSTONE_POWER, Ware,
};
use crate::games::umbra::hero::{FULL_HP, Hero};
use crate::games::umbra::relics;
use crate::games::umbra::reward::StationKind;
use crate::input::Action;

const CARD: Vec2 = vec2(232.0, 350.0);
const ROW_CENTRE: Vec2 = vec2(640.0, 338.0);
const TEXT_WIDTH: f32 = 200.0;
const ENTRY_SECONDS: f32 = 0.25;
const DIMMING: f32 = 0.93;
const PROMPTS: &[Prompt] =
    &[Prompt(SIDEWAYS, "choose"), Prompt(&[Action::FIRE], "take"), Prompt(&[Action::MENU], "step back")];

pub fn card(index: usize, count: usize) -> Rect {
    widgets::in_a_row(ROW_CENTRE, CARD, index, count)
}

/// Dims the room, and heads a choice. Returns how far it has appeared, from 0 to 1.
pub fn draw_heading(
    canvas: &mut Canvas,
    rules: &Descent,
    choice: &Choice,
    (title, y): (&str, f32),
    prompts: &[Prompt],
    age: f32,
) -> f32 {
    let entry = ease::out(age / ENTRY_SECONDS);
    canvas.dim(DIMMING * entry);
    canvas.fade_labels(SCREEN, entry);
    let canvas = &mut canvas.faded(entry);
    canvas.label(title, vec2(640.0, y), 44.0).coloured(Colour::GOLD).outlined();
    if rules.run.crawl.heroes.len() > 1 {
        let name = rules.run.crawl.heroes[choice.seat].identity.name();
        seats::badge(canvas, choice.seat, vec2(60.0, y), 52.0);
        canvas
            .label(format_args!("{name} chooses"), vec2(98.0, y), 28.0)
            .left()
            .max_width(330.0)
            .coloured(seats::COLOURS[choice.seat]);
        seats::hint(canvas, choice.seat, prompts, vec2(640.0, 684.0));
    } else {
        widgets::hint(canvas, prompts, vec2(640.0, 684.0));
    }
    entry
}

pub fn draw(canvas: &mut Canvas, rules: &Descent, choice: &Choice, age: f32) {
    let (title, words) = match choice.station {
        StationKind::Merchant => ("The snail's shop", "\"Slow goods, for quick heroes.\""),
        StationKind::Shrine => ("The hungry shrine", "It gives power, and a relic, for one of your lives."),
        StationKind::Winch => ("How deep?", "Each depth keeps the rules before it, and scores more."),
        StationKind::Chest | StationKind::Lectern => {
            ("Choose one", "Relics stay for the whole run, and all work together.")
        }
    };
    let entry = draw_heading(canvas, rules, choice, (title, 66.0), PROMPTS, age);
    let (canvas, hero) = (&mut canvas.faded(entry), &rules.run.crawl.heroes[choice.seat]);
    canvas.label(words, vec2(640.0, 112.0), 19.0).coloured(MUTED);
    for (index, &ware) in choice.wares.iter().enumerate() {
        let (area, is_chosen) = (card(index, choice.count), index == choice.cursor);
        let dealt = ease::pop(age / ENTRY_SECONDS - 0.15 * index as f32);
        let canvas = &mut canvas.moved(vec2(0.0, 40.0 * (1.0 - dealt) - if is_chosen { 12.0 } else { 0.0 }));
        if is_chosen {
            canvas.nine_slice(art::common::PILL, area.grown(Vec2::splat(5.0)), Colour::GOLD);
        }
        canvas.nine_slice(
            art::umbra::PANEL,
            area,
            if is_chosen { Colour::WHITE } else { Colour::hex(0xb8b0c8) },
        );
        let refusal = rules.run.refusal(choice, ware, &rules.progress.discoveries);
        let bob = if is_chosen { 3.0 * ease::wave(age * 0.8) } else { 0.0 };
        draw_face(&mut canvas.faded(if refusal.is_some() { 0.55 } else { 1.0 }), ware, hero, area, bob);
        draw_cost(canvas, ware.cost(choice.station), refusal, area);
    }
    if choice.station != StationKind::Winch {
        draw_means(canvas, hero, rules.run.crawl.lives);
    }
}

fn draw_face(canvas: &mut Canvas, ware: Ware, hero: &Hero, area: Rect, bob: f32) {
    let at = |y: f32| vec2(area.centre().x, area.min.y + y);
    let (icon, colour) = match ware {
        Ware::Relic(kind) => (relic_looks::relic(kind).icon, relic_looks::relic(kind).colour),
        Ware::Potion => (art::umbra::ICON_POTION, Colour::PINK),
        Ware::Whetstone => (art::umbra::ICON_WHETSTONE, Colour::BLUE),
        Ware::Gold => (art::umbra::ICON_GOLD, Colour::GOLD),
        Ware::Depth(_) => (art::umbra::ICON_DEPTH, Colour::VIOLET),
        Ware::Leave => (art::umbra::ICON_LEAVE, MUTED),
    };
    canvas.glow(at(80.0), 190.0, colour).faded(0.35);
    canvas.sprite(icon, at(80.0 + bob)).wide(if matches!(ware, Ware::Relic(_)) { 104.0 } else { 84.0 });
    canvas.label(ware.name(), at(154.0), 25.0).max_width(TEXT_WIDTH).coloured(Colour::GOLD);
    let mut line =
        |text: std::fmt::Arguments| drop(canvas.label(text, at(200.0), 16.0).max_width(TEXT_WIDTH));
    match ware {
        Ware::Potion => line(format_args!("Heals {POTION_HP} hit points")),
        Ware::Whetstone => line(format_args!("+{WHETSTONE_POWER} power")),
        Ware::Gold => line(format_args!("Leave the relics,\nand take {SPURNED_GOLD} gold")),
        Ware::Leave => {}
        Ware::Depth(depth) => {
            drop(canvas.label(Depth(depth).describe().1, at(214.0), 18.0));
            canvas.label(depth, at(96.0) + vec2(44.0, 0.0), 36.0).outlined();
        }
        Ware::Relic(kind) => {
            let relic = relics::of(kind);
            line(format_args!("{}", relic.line));
            canvas.label(relic.price, at(240.0), 16.0).max_width(TEXT_WIDTH).coloured(Colour::PINK);
            if let Some(fusion) = relics::fusions_with(kind, hero).next() {
                canvas.sprite(relic_looks::relic(fusion.kind).icon, at(274.0) - vec2(82.0, 0.0)).wide(36.0);
                canvas
                    .label(format_args!("Fuses: {}", fusion.name), at(274.0) - vec2(60.0, 0.0), 16.0)
                    .left()
                    .max_width(160.0)
                    .coloured(Colour::TEAL);
            } else if let Some(partner) = relics::partners_of(kind).next() {
                canvas
                    .label(format_args!("Fuses with {}", relics::of(partner).name), at(274.0), 15.0)
                    .max_width(TEXT_WIDTH)
                    .coloured(MUTED);
            }
        }
    }
}

fn draw_cost(canvas: &mut Canvas, cost: Cost, refusal: Option<&str>, area: Rect) {
    let at = |x: f32| vec2(area.centre().x + x, area.max.y - 36.0);
    match cost {
        Cost::Gold(price) => {
            canvas.sprite(art::umbra::ICON_GOLD, at(-22.0)).wide(30.0);
            canvas.label(price, at(0.0), 24.0).left();
        }
        Cost::Life => {
            canvas.sprite(art::common::HEART, at(-80.0)).wide(28.0);
            canvas
                .label(format_args!("-1 life, +{SHRINE_POWER} power"), at(-60.0), 17.0)
                .left()
                .max_width(160.0);
        }
        Cost::Free => drop(canvas.sprite(art::umbra::ICON_LOCK, at(0.0)).faded(f32::from(refusal.is_some()))),
    }
    canvas.label(refusal.unwrap_or_default(), at(0.0) + vec2(0.0, 54.0), 16.0).coloured(Colour::PINK);
}

/// What the chooser has, since the panels are dimmed.
fn draw_means(canvas: &mut Canvas, hero: &Hero, lives: u32) {
    canvas.sprite(art::common::HEART, vec2(414.0, 572.0)).wide(28.0);
    canvas.label(lives, vec2(436.0, 572.0), 21.0).left();
    canvas.sprite(art::umbra::ICON_POTION, vec2(504.0, 572.0)).wide(28.0);
    canvas.label(format_args!("{} / {FULL_HP}", hero.hp), vec2(526.0, 572.0), 21.0).left();
    hud::draw_purse(canvas, hero, vec2(760.0, 572.0));
    hud::draw_relics(
        canvas,
        &hero.inventory.relics,
        Rect::around(vec2(640.0, 622.0), vec2(1100.0, 44.0)),
        0.0,
    );
}
