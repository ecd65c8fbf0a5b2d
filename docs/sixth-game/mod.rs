//! Stars: fly to as many as you can in twenty seconds.

mod bot;
mod rules;
mod view;

use self::bot::StarsBot;
use self::rules::{BOOST, Stars};
use self::view::{COMPASS, StarsView};
use crate::base::Rect;
use crate::base::seeded;
use crate::canvas::Colour;
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::engine::{Game, Medal, Mode, ModeExtras, new_run};
use crate::input::GameActions;

pub static GAME: Game = Game {
    name: "stars",
    title: "Stars",
    colour: Colour::TEAL,
    actions: GameActions { custom: &[BOOST], keeps_wasd: true },
    controls: &[Prompt(FOUR_WAYS, "fly"), Prompt(&[BOOST], "boost")],
    assists: &[COMPASS],
    effects: &[],
    has_title_screen: false,
    modes: &[Mode {
        name: "classic",
        title: "Classic",
        blurb: "Fly to as many stars as you can.",
        takes_levels: false,
        for_two: None,
        extras: ModeExtras::NONE,
        start: |launch| Ok(new_run::<StarsView, StarsBot>(Stars::new(seeded(launch.seed)), launch.seed)),
    }],
    starting_levels: 1,
    medals: [
        Medal { title: "Stargazer", goal: "Take 5 stars" },
        Medal { title: "Navigator", goal: "Take 20 stars" },
        Medal { title: "Baker's Dozen", goal: "Finish with just 13" },
    ],
    badge_area: Rect::new(10.0, 628.0, 124.0, 84.0),
    daily: None,
    check: None,
};
