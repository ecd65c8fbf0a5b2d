//! Umbra: a room-by-room dungeon crawl that gets harder until the hero dies.

mod bestiary;
mod body;
mod bot;
mod foe;
mod hero;
mod identity;
mod room;
mod rules;
mod slash;
#[cfg(test)]
mod tests;
mod treasure;
mod view;

use self::bot::Delver;
use self::rules::Umbra;
use self::view::UmbraView;
use crate::canvas::Colour;
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::play::{ARROWS, Action, WASD};
use crate::stage::{Game, Launch, Mode, assemble};

pub static GAME: Game = Game {
    name: "umbra",
    title: "Umbra",
    colour: Colour::VIOLET,
    bindings: &[ARROWS, WASD],
    controls: &[Prompt(FOUR_WAYS, "walk"), Prompt(&[Action::Fire], "slash")],
    has_start_scene: true,
    modes: &[Mode {
        name: "classic",
        title: "Classic",
        blurb: "Take a lantern and a sword, and see how deep the dungeon goes.",
        takes_levels: false,
        start: |Launch { seed, .. }| Ok(assemble::<UmbraView, Delver>(Umbra::new(seed))),
    }],
    starting_levels: 1,
    medals: &[],
    check: None,
};
