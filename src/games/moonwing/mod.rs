//! Moonwing: a bat hunts moths over a moonlit meadow, and owls hunt the bat.

mod bat;
mod bot;
mod echo;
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
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::engine::{Game, Launch, Medal, Mode, assemble};
use crate::input::{Action, Scheme};

pub static GAME: Game = Game {
    name: "moonwing",
    title: "Moonwing",
    colour: Colour::BLUE,
    scheme: Scheme::Flight,
    controls: &[
        Prompt(FOUR_WAYS, "fly"),
        Prompt(&[Action::TurnLeft, Action::TurnRight], "turn"),
        Prompt(&[Action::Forward], "forward"),
        Prompt(&[Action::Fire], "echo"),
    ],
    has_start_scene: false,
    modes: &[Mode {
        name: "classic",
        title: "Classic",
        blurb: "Snap up every moth in the meadow, and keep clear of the owls.",
        takes_levels: false,
        start: |Launch { seed, .. }| Ok(assemble::<MoonwingView, Hunter>(Moonwing::new(seed))),
    }],
    starting_levels: 1,
    medals: [
        Medal { title: "Night Flier", goal: "Reach the third night" },
        Medal { title: "Dawn Patrol", goal: "Reach the tenth night" },
        Medal { title: "Moonstruck", goal: "Catch three luna moths in one run" },
    ],
    check: None,
};
