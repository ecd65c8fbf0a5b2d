//! Lob Pong: keep a lobbed ball in the air until the clock runs out, and steer it into star-coins.

mod ball;
mod bot;
mod coins;
mod court;
mod layout;
mod level;
mod paddle;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use self::bot::Juggler;
use self::rules::Lob;
use self::view::LobView;
use crate::canvas::Colour;
use crate::canvas::widgets::Prompt;
use crate::play::{ARROWS, WASD};
use crate::stage::{Game, assemble};

pub static GAME: Game = Game {
    name: "lob",
    title: "Lob Pong",
    blurb: "Keep the ball up until sundown, and lob it through the star-coins.",
    colour: Colour::PINK,
    bindings: &[ARROWS, WASD],
    controls: &[Prompt(&["←", "→"], "move"), LAUNCH],
    has_start_scene: false,
    start: |seed, file| Ok(assemble::<LobView, Juggler>(Lob::new(seed, level::layouts(file)?))),
    check: Some(level::check),
};

const LAUNCH: Prompt = Prompt(&["Space"], "launch");
