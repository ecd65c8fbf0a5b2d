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
use crate::canvas::widgets::Prompt;
use crate::play::{ARROWS, WASD};
use crate::stage::{Game, assemble};

pub static GAME: Game = Game {
    name: "umbra",
    title: "Umbra",
    blurb: "Take a lantern and a sword, and see how deep the dungeon goes.",
    colour: Colour::VIOLET,
    bindings: &[ARROWS, WASD],
    controls: &[Prompt(&["←", "↑", "↓", "→"], "walk"), Prompt(&["Space"], "slash")],
    has_start_scene: true,
    start: |seed, _| Ok(assemble::<UmbraView, Delver>(Umbra::new(seed))),
    check: None,
};
