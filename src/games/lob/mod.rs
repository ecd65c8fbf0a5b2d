//! Lob Pong: keep a lobbed ball in the air until the clock runs out, and steer it into star-coins.

mod ball;
mod bot;
mod coins;
mod court;
mod endless;
mod layout;
mod level;
mod paddle;
mod rules;
mod shuttle;
#[cfg(test)]
mod tests;
mod view;

use self::bot::Juggler;
use self::rules::Lob;
use self::view::LobView;
use crate::canvas::Colour;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::engine::{Assist, Game, Launch, Medal, Mode, new_run};
use crate::input::{Action, GameActions};

pub static GAME: Game = Game {
    name: "lob",
    title: "Lob Pong",
    colour: Colour::PINK,
    actions: GameActions::NONE,
    controls: &[Prompt(SIDEWAYS, "move"), LAUNCH],
    assists: &[LANDING_MARKER],
    has_title_screen: false,
    modes: &[
        Mode {
            name: "classic",
            title: "Classic",
            blurb: "Keep the ball up until sundown, and lob it through the star-coins.",
            takes_levels: true,
            start: |Launch { seed, levels: file, .. }| {
                Ok(new_run::<LobView, Juggler>(Lob::new(seed, level::layouts(file)?)))
            },
        },
        Mode {
            name: "endless",
            title: "Endless",
            blurb: "One court after another, with sliding bricks and a shrinking paddle.",
            takes_levels: false,
            start: |Launch { seed, .. }| Ok(new_run::<LobView, Juggler>(Lob::new(seed, Vec::new()))),
        },
    ],
    starting_levels: 1,
    medals: [
        Medal { title: "Warmed Up", goal: "Outlast the first level" },
        Medal { title: "Straight Sets", goal: "Win Classic with 8,000 points" },
        Medal { title: "String of Pearls", goal: "Take seven coins in one lob" },
    ],
    check: Some(level::check),
};

const LANDING_MARKER: Assist =
    Assist { name: "assists", title: "Landing marker", help: "Shows where Lob Pong's ball will come down." };
const LAUNCH: Prompt = Prompt(&[Action::FIRE], "launch");
