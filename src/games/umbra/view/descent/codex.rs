//! The page of the relics and foes met so far.

use glam::{Vec2, ivec2, vec2};

use super::super::style::{DARK, MUTED};
use super::super::{looks, relic_looks};
use super::cards::draw_heading;
use crate::base::Rect;
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::canvas::{AtlasRegion, Canvas, Colour, art};
use crate::games::umbra::bestiary::FoeKind;
use crate::games::umbra::descent::Descent;
use crate::games::umbra::descent::choice::Choice;
use crate::games::umbra::descent::codex::{CELLS, COLUMNS, Discovery, FOES};
use crate::games::umbra::relics;
use crate::input::Action;

const CELL: f32 = 76.0;
const ORIGIN: Vec2 = vec2(640.0 - CELL * COLUMNS as f32 / 2.0, 96.0);
const DETAILS: Rect = Rect::new(290.0, 490.0, 700.0, 160.0);
const PROMPTS: &[Prompt] = &[Prompt(FOUR_WAYS, "look"), Prompt(&[Action::FIRE], "close")];

pub fn cell(index: usize) -> Rect {
    Rect::tile(ORIGIN, Vec2::splat(CELL), ivec2((index % COLUMNS) as i32, (index / COLUMNS) as i32))
}

pub fn draw(canvas: &mut Canvas, rules: &Descent, choice: &Choice, age: f32) {
    let entry = draw_heading(canvas, rules, choice, ("Codex", 50.0), PROMPTS, age);
    let canvas = &mut canvas.faded(entry);
    let is_known = |discovery: Discovery| discovery.is_in(&rules.progress.discoveries);
    let entries = (0..CELLS).filter_map(|index| Some((index, Discovery::in_cell(index)?)));
    canvas.nine_slice(art::common::PILL, cell(choice.cursor), Colour::GOLD);
    for (index, discovery) in entries.clone() {
        canvas.nine_slice(art::umbra::SLOT, cell(index).grown(Vec2::splat(-4.0)), Colour::WHITE);
        draw_picture(canvas, discovery, is_known(discovery), cell(index).centre(), 58.0);
        if matches!(discovery, Discovery::Relic(kind) if rules.run.crawl.heroes[choice.seat].inventory.has(kind))
        {
            canvas
                .label("held", cell(index).centre() + vec2(0.0, 26.0), 14.0)
                .coloured(Colour::GOLD)
                .outlined();
        }
    }
    let known = entries.clone().filter(|&(_, discovery)| is_known(discovery)).count();
    canvas
        .label(format_args!("{known} of {} met", entries.count()), vec2(1130.0, 58.0), 21.0)
        .right()
        .coloured(MUTED);

    canvas.nine_slice(art::umbra::PANEL, DETAILS, Colour::WHITE);
    let Some(discovery) = Discovery::in_cell(choice.cursor) else { return };
    let at = |x: f32, y: f32| DETAILS.min + vec2(x, y);
    draw_picture(canvas, discovery, is_known(discovery), at(90.0, 80.0), 108.0);
    let (name, words) = match discovery {
        Discovery::Relic(kind) if is_known(discovery) => (relics::of(kind).name, relics::of(kind).line),
        Discovery::Foe(kind) if is_known(discovery) => {
            (FOES.iter().find(|foe| foe.kind == kind).map_or("", |foe| foe.name), lore(kind))
        }
        _ => ("Not met yet", ""),
    };
    canvas.label(name, at(170.0, 42.0), 29.0).left().coloured(Colour::GOLD);
    canvas.label(words, at(170.0, 88.0), 18.0).left();
    let Discovery::Relic(kind) = discovery else { return };
    if let Some(parts) = relics::of(kind).parts {
        canvas.label("Fused from", at(580.0, 42.0), 17.0).coloured(Colour::TEAL);
        for (part, x) in parts.map(Discovery::Relic).into_iter().zip([545.0, 615.0]) {
            draw_picture(canvas, part, is_known(part), at(x, 96.0), 60.0);
        }
    } else if is_known(discovery) {
        canvas.label(relics::of(kind).price, at(170.0, 128.0), 17.0).left().coloured(Colour::PINK);
    }
}

/// What has not been met is a silhouette.
fn draw_picture(canvas: &mut Canvas, discovery: Discovery, is_known: bool, at: Vec2, height: f32) {
    let picture: AtlasRegion = match discovery {
        Discovery::Relic(kind) => relic_looks::relic(kind).icon,
        Discovery::Foe(kind) => looks::foe(kind).sheet[0][0],
        Discovery::Depth(_) => art::umbra::ICON_DEPTH,
    };
    let scale = if let Discovery::Foe(kind) = discovery { 1.1 * looks::foe(kind).scale } else { 1.0 };
    canvas
        .sprite(picture, at)
        .scaled(scale * height / picture.size.y)
        .flashing(!is_known)
        .tinted(if is_known { Colour::WHITE } else { DARK.mix(MUTED, 0.25) });
}

fn lore(kind: FoeKind) -> &'static str {
    match kind {
        FoeKind::Rattle => "Stamps on the ground all round it.\nStrike from outside its ring.",
        FoeKind::Flitter => "Flies after you over pits and all.\nIt turns badly.",
        FoeKind::Gloop => "Leaps at where you stood,\nand dies into two.",
        FoeKind::Glooplet => "Half a Gloop, with all of the grudge.",
        FoeKind::Puffcap => "Puffs a ring of spores that curl as they go.\nThe gaps widen further out.",
        FoeKind::Grub => "Digs under the floor, and comes up\nbeneath your feet.",
        FoeKind::Tusker => "Charges the length of the room,\nand is dazed by the wall.",
        FoeKind::Fletch => "Shoots three arrows down one line.",
        FoeKind::Fuse => "Runs up to you and explodes.\nPut it out first, or roll away.",
        FoeKind::Stoker => "Lobs coals that go on burning.",
        FoeKind::Cog => "Spins off every wall that it meets.",
        FoeKind::Bulwark => "Its shield stops your blade,\nexcept just after it lunges.",
        FoeKind::Gazer => {
            "Stares in beams, and sweeps them round.\nPillars stop them, and a roll goes through."
        }
        FoeKind::Wisp => "Fades out, and appears on top of you.\nIts bolts follow you for a while.",
        FoeKind::Prism => "Spins out shards that bounce once.",
        FoeKind::Chanter => "Hexes the floor, and calls up Flitters.",
        FoeKind::MotherLoom => {
            "Queen of the Rootways' attics.\nShe leaps, scuttles and spins curling threads."
        }
        FoeKind::BaronCroak => "Lord of the lowest pond.\nMind his tongue, and his spit bounces.",
        FoeKind::OldCinder => "He keeps the Foundry's fires,\nand charges at anyone who would not.",
        FoeKind::Clang => "An anvil that grew tired of being hit.\nHis furnace sweeps the room.",
        FoeKind::QueenMurk => "She froze the halls to keep them quiet.\nHer bolts seek you out.",
        FoeKind::Hoarhorn => "His charge brings down the roof.",
        FoeKind::Umbra => "The night that swallowed the sun.\nIt has three faces, and you must meet each.",
    }
}
