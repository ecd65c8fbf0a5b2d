//! It's Saturday Night: catch as much food as you can on a tray in 30 seconds.
//! The rules S1 to S9 are listed in `docs/games/saturday.md`.

mod banquet;
mod bot;
mod feast;
mod food;
mod player;
mod rules;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use self::banquet::bot::BanquetBot;
use self::banquet::charts;
use self::banquet::rules::Banquet;
use self::bot::SaturdayBot;
use self::rules::Saturday;
pub use self::view::FOOD_REGIONS;
use self::view::{
    BANQUET_CONTROLS, BANQUET_CONTROLS_FOR_TWO, BanquetView, CONTROLS_FOR_TWO, SLOW, SaturdayView,
};
use crate::base::Rect;
use crate::canvas::Colour;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::engine::{
    DailyRound, ForTwo, Game, Launch, Medal, Mode, ModeExtras, RatedLevels, RatingScale, Run, new_run,
};
use crate::input::{Action, GameActions};

pub static GAME: Game = Game {
    name: "saturday",
    title: "Saturday Night",
    colour: Colour::ORANGE,
    actions: GameActions { custom: &[Action::SLOW], keeps_wasd: true },
    controls: &[Prompt(SIDEWAYS, "move the tray"), SLOW],
    assists: &[],
    effects: &[],
    has_title_screen: true,
    modes: &[
        Mode {
            name: "classic",
            title: "Classic",
            blurb: "Your meal swipes expire at midnight. Catch all the food you can.",
            takes_levels: false,
            for_two: Some(ForTwo {
                name: "classic_for_two",
                blurb: "Two trays, and not enough food. Nudge your rival out of the way.",
                controls: CONTROLS_FOR_TWO,
                is_versus: true,
                measure: "Best score",
            }),
            extras: ModeExtras::NONE,
            start: |launch| Ok(start(launch, false)),
        },
        Mode {
            name: "feast",
            title: "Feast",
            blurb: "Thousands of foods at once. Follow the salad, and touch no pizza.",
            takes_levels: false,
            for_two: Some(ForTwo {
                name: "feast_for_two",
                blurb: "The lane is just wide enough for two. Shove your rival into the pizza.",
                controls: CONTROLS_FOR_TWO,
                is_versus: true,
                measure: "Best score",
            }),
            extras: ModeExtras::NONE,
            start: |launch| Ok(start(launch, true)),
        },
        Mode {
            name: "banquet",
            title: "Banquet",
            blurb: "Six tunes, with food on every beat. Take the safe lane, or dash for the rich one.",
            takes_levels: true,
            for_two: Some(ForTwo {
                name: "banquet_for_two",
                blurb: "One chart, and each dish goes to the nearer tray. Dash to get past your rival.",
                controls: BANQUET_CONTROLS_FOR_TWO,
                is_versus: true,
                measure: "Best score",
            }),
            extras: ModeExtras {
                is_inviting: true,
                controls: Some(BANQUET_CONTROLS),
                medals: Some([
                    (
                        "banquet_evening",
                        Medal { title: "Three Courses", goal: "Finish three charts in one run" },
                    ),
                    ("banquet_skill", Medal { title: "Guest of Honour", goal: "Finish all six in one run" }),
                    ("banquet_feat", Medal { title: "Not a Crumb", goal: "Earn an S on any chart" }),
                ]),
                starting_levels: Some(charts::BUILT_IN.len() as u32),
                rated_levels: Some(RatedLevels {
                    noun: "chart",
                    title: charts::title,
                    per_row: 6,
                    scale: RatingScale::Grades,
                }),
                ..ModeExtras::NONE
            },
            start: |Launch { seed, levels, first_level, players }| {
                let rules = Banquet::new(charts::load(levels)?, first_level, players);
                Ok(new_run::<BanquetView, BanquetBot>(rules, seed))
            },
        },
    ],
    starting_levels: 1,
    medals: [
        Medal { title: "Second Helpings", goal: "Score 60 in Classic" },
        Medal { title: "Bottomless", goal: "Score 150,000 in Feast" },
        Medal { title: "Clean Living", goal: "Score 30 in Classic, with no pizza" },
    ],
    badge_area: Rect::new(148.0, 30.0, 124.0, 84.0),
    daily: Some(DailyRound { mode: 1, seconds: 60, full_marks: 162_000 }),
    check: Some(charts::check),
};

fn start(Launch { seed, players, .. }: Launch, is_feast: bool) -> Box<dyn Run> {
    new_run::<SaturdayView, SaturdayBot>(Saturday::new(seed, is_feast, players), seed)
}
