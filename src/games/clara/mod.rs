//! Clara: a ladybird eats every leaf in a maze of trees while ghosts hunt her.
//! The rules C1 to C13 are listed in `docs/games/clara.md`.

mod bot;
mod duel;
mod ghost;
mod java;
mod ladybird;
mod level;
mod maze;
mod round;
mod rules;
mod rush;
mod steering;
mod tactics;
#[cfg(test)]
mod tests;
mod view;
mod walker;

use self::bot::ClaraBot;
pub use self::ghost::{DEAD_SPEED, SCARED_SPEED};
use self::level::Pack;
use self::round::Ruleset;
pub use self::round::SCARE_SECONDS;
use self::rules::Clara;
use self::rush::{Rush, RushBot};
use self::view::{ClaraView, RushView};
pub use self::view::{GhostPose, GhostState};
use crate::base::{Diagnostic, Rect, Source, seeded};
use crate::canvas::Colour;
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::engine::{
    DailyRound, ForTwo, Game, Launch, Medal, Mode, ModeExtras, PlayedBy, Run, Session, new_run,
};
use crate::input::GameActions;

const CONTROLS_FOR_TWO: &[Prompt] = &[Prompt(FOUR_WAYS, "steer")];

pub static GAME: Game = Game {
    name: "clara",
    title: "Clara",
    colour: Colour::GREEN,
    actions: GameActions::NONE,
    controls: &[Prompt(FOUR_WAYS, "steer Clara")],
    assists: &[],
    effects: &view::EFFECT_SLOTS,
    has_title_screen: false,
    modes: &[
        Mode {
            name: "classic",
            title: "Classic",
            blurb: "Eat every leaf in the haunted wood. Mushrooms turn the tables.",
            takes_levels: true,
            for_two: Some(ForTwo {
                name: "classic_for_two",
                blurb: "One is Clara and one is a ghost, and then you swap. Outscore your rival.",
                controls: CONTROLS_FOR_TWO,
                is_versus: true,
                measure: "Best score",
            }),
            extras: ModeExtras::NONE,
            start: |launch| start(Ruleset::Classic, launch),
        },
        Mode {
            name: "arcade",
            title: "Arcade",
            blurb: "Three lives, four kinds of ghost, and each maze faster than the last.",
            takes_levels: true,
            for_two: Some(ForTwo {
                name: "arcade_for_two",
                blurb: "Take turns as Clara, while your rival leads a pack of cunning ghosts.",
                controls: CONTROLS_FOR_TWO,
                is_versus: true,
                measure: "Best score",
            }),
            extras: ModeExtras::NONE,
            start: |launch| start(Ruleset::Arcade, launch),
        },
        Mode {
            name: "rush",
            title: "Rush",
            blurb: "Against the clock. Wake a train of ghosts, as long as you dare, and eat it whole.",
            takes_levels: false,
            for_two: None,
            extras: ModeExtras {
                is_inviting: true,
                medals: Some([
                    ("rush_evening", Medal { title: "All Aboard", goal: "Eat 20 ghosts on one mushroom" }),
                    ("rush_skill", Medal { title: "Express", goal: "Score 150,000" }),
                    ("rush_feat", Medal { title: "End of the Line", goal: "Eat 60 ghosts on one mushroom" }),
                ]),
                starting_levels: Some(1),
                ..ModeExtras::NONE
            },
            start: |Launch { seed, .. }| Ok(new_run::<RushView, RushBot>(Rush::new(seeded(seed)), seed)),
        },
    ],
    starting_levels: level::BUILT_IN.len() as u32,
    medals: [
        Medal { title: "Clean Sweep", goal: "Clear a maze" },
        Medal { title: "Woodwise", goal: "Clear four mazes in one run" },
        Medal { title: "Fussy Eater", goal: "Clear a maze without a mushroom" },
    ],
    badge_area: Rect::new(10.0, 628.0, 124.0, 84.0),
    daily: Some(DailyRound { mode: 2, seconds: 135, full_marks: 120_000 }),
    check: Some(|source| Pack::read(source).check_result()),
};

fn start(ruleset: Ruleset, launch: Launch) -> Result<Box<dyn Run>, Vec<Diagnostic>> {
    let levels = launch.levels.map_or_else(Pack::built_in, Pack::read).playable()?;
    let rules = Clara::new(ruleset, levels, launch.first_level - 1, launch.players, seeded(launch.seed));
    Ok(new_run::<ClaraView, ClaraBot>(rules, launch.seed))
}

/// The bot in a small maze full of mushrooms, for the shader lab.
pub fn ghost_showcase() -> Option<Session> {
    let maze = Source::new("lab", include_str!("../../../levels/lab.txt"));
    Session::new(&GAME, &GAME.modes[0], Launch { levels: Some(&maze), ..Launch::new(1) }, PlayedBy::Bot).ok()
}
