//! Umbra: a room-by-room dungeon crawl that gets harder until the hero dies.
//! `docs/games/umbra.md` defines the rules U1 to U13 that the code and the tests cite.

mod armoury;
mod attack;
mod bestiary;
mod body;
mod bot;
mod combat;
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
use self::layout::Layout;
use self::rules::Umbra;
use self::view::{CONTROLS, UmbraView};
use crate::canvas::Colour;
use crate::engine::{Game, Launch, Medal, Mode, new_run};
use crate::input::GameActions;

pub static GAME: Game = Game {
    name: "umbra",
    title: "Umbra",
    colour: Colour::VIOLET,
    actions: GameActions::NONE,
    controls: CONTROLS,
    assists: &[],
    effects: &[],
    has_title_screen: true,
    modes: &[Mode {
        name: "classic",
        title: "Classic",
        blurb: "Take a lantern and a sword, and see how deep the dungeon goes.",
        takes_levels: true,
        start: |Launch { seed, levels, .. }| {
            Ok(new_run::<UmbraView, UmbraBot>(Umbra::new(seed, Layout::all(levels)?)))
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
