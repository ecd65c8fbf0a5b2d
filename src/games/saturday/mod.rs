//! It's Saturday Night: catch as much food as you can on a tray in 30 seconds.

mod bot;
mod food;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use self::bot::Glutton;
use self::rules::Saturday;
pub use self::view::PICTURES as FOOD_PICTURES;
use self::view::SaturdayView;
use crate::canvas::Colour;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::play::{ARROWS, WASD};
use crate::stage::{Game, Launch, Medal, Mode, assemble};

pub static GAME: Game = Game {
    name: "saturday",
    title: "Saturday Night",
    colour: Colour::ORANGE,
    bindings: &[ARROWS, WASD],
    controls: &[Prompt(SIDEWAYS, "move the tray")],
    has_start_scene: true,
    modes: &[Mode {
        name: "classic",
        title: "Classic",
        blurb: "Your meal swipes expire at midnight. Catch all the food you can.",
        takes_levels: false,
        start: |Launch { seed, .. }| Ok(assemble::<SaturdayView, Glutton>(Saturday::new(seed))),
    }],
    starting_levels: 1,
    medals: [
        Medal { title: "Second Helpings", goal: "Score 60 in Classic" },
        Medal { title: "Bottomless", goal: "Score 12,000 in Feast" },
        Medal { title: "Clean Living", goal: "Score 40 in Classic with no pizza or coke" },
    ],
    check: None,
};
