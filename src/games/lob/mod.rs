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
mod sliding_row;
#[cfg(test)]
mod tests;
mod trickshot;
mod versus;
mod view;

use self::bot::LobBot;
use self::rules::Lob;
use self::trickshot::{COURTS, COURTS_PER_SET, RETRY, Trickshot, TrickshotBot};
use self::view::{LANDING_MARKER, LAUNCH, LobView, TRICKSHOT_CONTROLS, TrickshotView};
use crate::base::Rect;
use crate::canvas::Colour;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::engine::{
    DailyRound, ForTwo, Game, Launch, Medal, Mode, ModeExtras, RatedLevels, RatingScale, new_run,
};
use crate::input::{Action, GameActions};

const CONTROLS: &[Prompt] = &[Prompt(SIDEWAYS, "move"), LAUNCH, Prompt(&[Action::SLOW], "slow")];

pub static GAME: Game = Game {
    name: "lob",
    title: "Lob Pong",
    colour: Colour::PINK,
    actions: GameActions { custom: &[RETRY, Action::SLOW], keeps_wasd: true },
    controls: CONTROLS,
    assists: &[LANDING_MARKER],
    effects: &[],
    has_title_screen: false,
    modes: &[
        Mode {
            name: "classic",
            title: "Classic",
            blurb: "Keep the ball up until sundown, and lob it through the star-coins.",
            takes_levels: true,
            for_two: Some(ForTwo {
                name: "classic_for_two",
                blurb: "Lob it over the net, where your rival is not. The first to seven wins.",
                controls: CONTROLS,
                is_versus: true,
                measure: "Longest rally",
            }),
            extras: ModeExtras::NONE,
            start: |Launch { seed, levels, players, .. }| {
                Ok(new_run::<LobView, LobBot>(Lob::new(seed, level::layouts(levels)?, players), seed))
            },
        },
        Mode {
            name: "endless",
            title: "Endless",
            blurb: "One court after another, with sliding bricks and a shrinking paddle.",
            takes_levels: false,
            for_two: Some(ForTwo {
                name: "endless_for_two",
                blurb: "The first to seven, on courts with sliding bricks that never come twice.",
                controls: CONTROLS,
                is_versus: true,
                measure: "Longest rally",
            }),
            extras: ModeExtras::NONE,
            start: |Launch { seed, players, .. }| {
                Ok(new_run::<LobView, LobBot>(Lob::new(seed, Vec::new(), players), seed))
            },
        },
        Mode {
            name: "trickshot",
            title: "Trickshot",
            blurb: "Twenty-four puzzle courts. Take every coin in as few lobs as you can.",
            takes_levels: true,
            for_two: None,
            extras: ModeExtras {
                is_inviting: true,
                controls: Some(TRICKSHOT_CONTROLS),
                medals: Some([
                    (
                        "trickshot_evening",
                        Medal { title: "On Par", goal: "Make par on four courts in one run" },
                    ),
                    ("trickshot_skill", Medal { title: "Grand Tour", goal: "Win a run with 60 stars" }),
                    ("trickshot_feat", Medal { title: "Hot Streak", goal: "Make par eight times in a row" }),
                ]),
                starting_levels: Some(COURTS.len() as u32),
                rated_levels: Some(RatedLevels {
                    noun: "court",
                    title: trickshot::title,
                    per_row: COURTS_PER_SET as u32,
                    scale: RatingScale::Stars,
                }),
                ..ModeExtras::NONE
            },
            start: |Launch { seed, levels, first_level, .. }| {
                let rules = Trickshot::new(trickshot::courts(levels)?, first_level);
                Ok(new_run::<TrickshotView, TrickshotBot>(rules, seed))
            },
        },
    ],
    starting_levels: 1,
    medals: [
        Medal { title: "Warmed Up", goal: "Outlast the first level" },
        Medal { title: "Straight Sets", goal: "Win Classic with 8,000 points" },
        Medal { title: "String of Pearls", goal: "Take seven coins in one lob" },
    ],
    badge_area: Rect::new(8.0, 628.0, 124.0, 84.0),
    daily: Some(DailyRound { mode: 1, seconds: 135, full_marks: 13_000 }),
    check: Some(level::check),
};
