//! Moonwing: a bat hunts moths over a moonlit meadow, and owls hunt the bat.

mod actions;
mod bat;
mod bot;
mod dark;
mod echo;
mod event;
mod flier;
mod hunt;
mod landmarks;
mod moth;
mod owl;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use self::actions::{ACTIONS, FORWARD, TURN_LEFT, TURN_RIGHT};
use self::bot::MoonwingBot;
use self::dark::{Dark, DarkBot, NIGHTS};
use self::rules::Moonwing;
use self::view::{DarkView, MoonwingView};
use crate::base::Rect;
use crate::canvas::Colour;
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::engine::{DailyRound, ForTwo, Game, Launch, Medal, Mode, ModeExtras, new_run};
use crate::input::Action;

const DARK_CONTROLS: &[Prompt] =
    &[Prompt(FOUR_WAYS, "fly"), Prompt(&[Action::FIRE], "call (hold for longer)")];

pub static GAME: Game = Game {
    name: "moonwing",
    title: "Moonwing",
    colour: Colour::BLUE,
    actions: ACTIONS,
    controls: &[
        Prompt(FOUR_WAYS, "fly"),
        Prompt(&[TURN_LEFT, TURN_RIGHT], "turn"),
        Prompt(&[FORWARD], "forward"),
        Prompt(&[Action::FIRE], "echo"),
    ],
    assists: &[],
    effects: &[],
    has_title_screen: false,
    modes: &[
        Mode {
            name: "classic",
            title: "Classic",
            blurb: "Snap up every moth in the meadow, and keep clear of the owls.",
            takes_levels: false,
            for_two: Some(ForTwo {
                name: "classic_for_two",
                blurb: "Hunt together. If an owl takes your friend, get close and call them free.",
                controls: &[Prompt(FOUR_WAYS, "fly"), Prompt(&[Action::FIRE], "echo")],
                is_versus: false,
                measure: "Best score",
            }),
            extras: ModeExtras::NONE,
            start: |Launch { seed, players, .. }| {
                Ok(new_run::<MoonwingView, MoonwingBot>(Moonwing::new(seed, players), seed))
            },
        },
        Mode {
            name: "dark",
            title: "Dark",
            blurb: "Twelve nights under a waning moon. Call to see, but the owls are listening.",
            takes_levels: false,
            for_two: Some(ForTwo {
                name: "dark_for_two",
                blurb: "See by each other's echoes, and call your friend free of an owl.",
                controls: DARK_CONTROLS,
                is_versus: false,
                measure: "Best score",
            }),
            extras: ModeExtras {
                is_inviting: true,
                controls: Some(DARK_CONTROLS),
                medals: Some([
                    ("dark_evening", Medal { title: "Half Moon", goal: "Outlast five nights" }),
                    ("dark_skill", Medal { title: "New Moon", goal: "Outlast all twelve nights" }),
                    (
                        "dark_feat",
                        Medal { title: "Not a Whisper", goal: "After five nights, outlast one unheard" },
                    ),
                ]),
                starting_levels: Some(NIGHTS.len() as u32),
                ..ModeExtras::NONE
            },
            start: |Launch { seed, first_level, players, .. }| {
                Ok(new_run::<DarkView, DarkBot>(Dark::new(seed, first_level, players), seed))
            },
        },
    ],
    starting_levels: 1,
    medals: [
        Medal { title: "Night Flier", goal: "Reach the third night" },
        Medal { title: "Dawn Patrol", goal: "Reach the tenth night" },
        Medal { title: "Moonstruck", goal: "Catch three luna moths in one run" },
    ],
    badge_area: Rect::new(10.0, 628.0, 124.0, 84.0),
    daily: Some(DailyRound { mode: 1, seconds: 135, full_marks: 8000 }),
    check: None,
};
