//! It's Saturday Night: catch as much food as you can on a tray in 30 seconds.
//! The rules S1 to S9 are listed in `docs/games/saturday.md`.

mod bot;
mod feast;
mod food;
mod rules;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use self::bot::SaturdayBot;
use self::rules::Saturday;
pub use self::view::FOOD_REGIONS;
use self::view::SaturdayView;
use crate::canvas::Colour;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::engine::{Game, Launch, Medal, Mode, new_run};
use crate::input::GameActions;

pub static GAME: Game = Game {
    name: "saturday",
    title: "Saturday Night",
    colour: Colour::ORANGE,
    actions: GameActions::NONE,
    controls: &[Prompt(SIDEWAYS, "move the tray")],
    assists: &[],
    effects: &[],
    has_title_screen: true,
    modes: &[
        Mode {
            name: "classic",
            title: "Classic",
            blurb: "Your meal swipes expire at midnight. Catch all the food you can.",
            takes_levels: false,
            start: |Launch { seed, .. }| Ok(new_run::<SaturdayView, SaturdayBot>(Saturday::new(seed, false))),
        },
        Mode {
            name: "feast",
            title: "Feast",
            blurb: "Thousands of foods at once. Follow the salad, and touch no pizza.",
            takes_levels: false,
            start: |Launch { seed, .. }| Ok(new_run::<SaturdayView, SaturdayBot>(Saturday::new(seed, true))),
        },
    ],
    starting_levels: 1,
    medals: [
        Medal { title: "Second Helpings", goal: "Score 60 in Classic" },
        Medal { title: "Bottomless", goal: "Score 150,000 in Feast" },
        Medal { title: "Clean Living", goal: "Score 30 in Classic, with no pizza" },
    ],
    check: None,
};
