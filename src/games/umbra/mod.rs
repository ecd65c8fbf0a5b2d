//! Umbra: a room-by-room dungeon crawl. Classic gets harder until the hero dies, and Descent can be won.
//! `docs/games/umbra.md` defines the rules U1 to U13 that the code and the tests cite.

mod ailments;
mod armoury;
mod attack;
mod bestiary;
mod body;
mod bot;
mod classic;
mod combat;
mod crawl;
mod creation;
mod descent;
mod dungeon;
mod event;
mod foe;
mod hazard;
mod hero;
mod identity;
mod inventory;
mod layout;
mod marks;
mod offence;
mod pathing;
mod projectile;
mod relics;
mod reward;
mod roll;
mod room;
mod snapshot;
mod tally;
#[cfg(test)]
mod tests;
mod treasure;
mod view;
mod waves;

use self::bot::ClassicBot;
use self::classic::Classic;
use self::descent::depth::DEPTHS;
use self::descent::{Descent, DescentBot};
use self::hero::HOLD_FACING;
use self::layout::Layout;
use self::roll::ROLL;
use self::view::{CONTROLS, ClassicView, DESCENT_CONTROLS, DescentView};
use crate::base::Rect;
use crate::canvas::Colour;
use crate::engine::{DailyRound, ForTwo, Game, Launch, Medal, Mode, ModeExtras, PlayedBy, Session, new_run};
use crate::input::{GameActions, MAX_PLAYERS};

pub static GAME: Game = Game {
    name: "umbra",
    title: "Umbra",
    colour: Colour::VIOLET,
    actions: GameActions { custom: &[HOLD_FACING, ROLL], keeps_wasd: true },
    controls: CONTROLS,
    assists: &[],
    effects: &[],
    has_title_screen: true,
    modes: &[
        Mode {
            name: "classic",
            title: "Classic",
            blurb: "Take a lantern and a sword, and see how deep the dungeon goes.",
            takes_levels: true,
            for_two: Some(ForTwo {
                name: "classic_for_two",
                blurb: "Two heroes share the rooms and the lives, and each picks their own weapons.",
                controls: CONTROLS,
                is_versus: false,
                measure: "Best score",
            }),
            extras: ModeExtras::NONE,
            start: |Launch { seed, levels, players, .. }| {
                Ok(new_run::<ClassicView, ClassicBot>(
                    Classic::new(seed, Layout::all(levels)?, players),
                    seed,
                ))
            },
        },
        Mode {
            name: "descent",
            title: "Descent",
            blurb: "Three floors down, the night holds the sun. Choose your relics, and win it back.",
            takes_levels: false,
            for_two: Some(ForTwo {
                name: "descent_for_two",
                blurb: "Two heroes share the rooms and the lives, and each chooses their own relics.",
                controls: DESCENT_CONTROLS,
                is_versus: false,
                measure: "Best score",
            }),
            extras: ModeExtras {
                is_inviting: true,
                controls: Some(DESCENT_CONTROLS),
                medals: Some([
                    ("descent_evening", Medal { title: "Uprooted", goal: "Beat the boss of the Rootways" }),
                    ("descent_skill", Medal { title: "Dawnbringer", goal: "Win a run" }),
                    ("descent_feat", Medal { title: "Alchemist", goal: "Hold three fusions at once" }),
                ]),
                starting_levels: Some(DEPTHS),
                describe_level: Some(descent::route::describe_level),
                ..ModeExtras::NONE
            },
            start: |Launch { seed, first_level, players, .. }| {
                Ok(new_run::<DescentView, DescentBot>(
                    Descent::new(seed, first_level, Layout::all(None)?, players),
                    seed,
                ))
            },
        },
    ],
    starting_levels: 1,
    medals: [
        Medal { title: "Tyrant's Bane", goal: "Kill a boss" },
        Medal { title: "Deep Delver", goal: "Pass twenty rooms" },
        Medal { title: "Three at a Blow", goal: "Kill three foes with one slash" },
    ],
    badge_area: Rect::new(994.0, 24.0, 268.0, 96.0),
    daily: Some(DailyRound { mode: 1, seconds: 135, full_marks: 1300 }),
    check: Some(Layout::check),
};

/// The bots in Descent with every relic, for the benchmark.
pub fn full_build_showcase(seed: u64) -> Option<Session> {
    let launch = Launch { players: MAX_PLAYERS, ..Launch::new(seed) };
    let mut session = Session::new(&GAME, &GAME.modes[1], launch, PlayedBy::Bot).ok()?;
    session.restore(descent::full_build(seed, Layout::all(None).ok()?), 100).ok()?;
    Some(session)
}
