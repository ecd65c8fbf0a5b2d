//! Umbra: a room-by-room dungeon crawl that gets harder until the hero dies.
//! `docs/games/umbra.md` defines the rules U1 to U13 that the code and the tests cite.

mod armoury;
mod attack;
mod bestiary;
mod body;
mod bot;
mod combat;
mod creation;
mod dungeon;
mod event;
mod foe;
mod hero;
mod identity;
mod layout;
mod projectile;
mod room;
mod rules;
mod snapshot;
mod tally;
#[cfg(test)]
mod tests;
mod treasure;
mod view;

use self::bot::UmbraBot;
use self::hero::HOLD_FACING;
use self::layout::Layout;
use self::rules::Umbra;
use self::view::{CONTROLS, UmbraView};
use crate::canvas::Colour;
use crate::engine::{ForTwo, Game, Launch, Medal, Mode, new_run};
use crate::input::GameActions;

pub static GAME: Game = Game {
    name: "umbra",
    title: "Umbra",
    colour: Colour::VIOLET,
    actions: GameActions { custom: &[HOLD_FACING], keeps_wasd: true },
    controls: CONTROLS,
    assists: &[],
    effects: &[],
    has_title_screen: true,
    modes: &[Mode {
        name: "classic",
        title: "Classic",
        blurb: "Take a lantern and a sword, and see how deep the dungeon goes.",
        takes_levels: true,
        for_two: Some(ForTwo {
            name: "classic_for_two",
            blurb: "Two heroes share the rooms and the lives, and each picks their own weapons.",
            controls: CONTROLS,
            is_versus: false,
            measure: "Best score",
        }),
        start: |Launch { seed, levels, players, .. }| {
            Ok(new_run::<UmbraView, UmbraBot>(Umbra::new(seed, Layout::all(levels)?, players), seed))
        },
    }],
    starting_levels: 1,
    medals: [
        Medal { title: "Tyrant's Bane", goal: "Kill a boss" },
        Medal { title: "Deep Delver", goal: "Pass twenty rooms" },
        Medal { title: "Three at a Blow", goal: "Kill three foes with one slash" },
    ],
    check: Some(Layout::check),
};
