//! Moonwing: a bat hunts moths over a moonlit meadow, and owls hunt the bat.

mod bat;
mod bot;
mod flier;
mod moth;
mod owl;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use self::bot::Hunter;
use self::rules::Moonwing;
use self::view::MoonwingView;
use crate::canvas::Colour;
use crate::canvas::widgets::Prompt;
use crate::play::{ARROWS, Action, Bindings, Key};
use crate::stage::{Game, assemble};

const TURN_AND_FLY: Bindings =
    &[(Key::A, Action::TurnLeft), (Key::D, Action::TurnRight), (Key::W, Action::Forward)];

pub static GAME: Game = Game {
    name: "moonwing",
    title: "Moonwing",
    blurb: "Snap up every moth in the meadow, and keep clear of the owls.",
    colour: Colour::BLUE,
    bindings: &[ARROWS, TURN_AND_FLY],
    controls: &[Prompt(&["←", "↑", "↓", "→"], "fly"), Prompt(&["A", "D"], "turn"), Prompt(&["W"], "forward")],
    has_start_scene: false,
    start: |seed, _| Ok(assemble::<MoonwingView, Hunter>(Moonwing::new(seed))),
    check: None,
};
