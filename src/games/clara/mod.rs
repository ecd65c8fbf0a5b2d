//! Clara: a ladybird eats every leaf in a maze of trees while ghosts hunt her.

mod bot;
mod distances;
mod ghost;
mod java;
mod ladybird;
mod level;
mod maze;
mod rules;
#[cfg(test)]
mod tests;
mod view;
mod walker;

use self::bot::Forager;
use self::level::Pack;
use self::rules::Clara;
pub use self::rules::SCARE_SECONDS;
use self::view::ClaraView;
pub use self::view::GhostPose;
use crate::canvas::Colour;
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::play::{ARROWS, Source, WASD, seeded};
use crate::stage::{Driver, Game, Launch, Mode, Session, assemble};

pub static GAME: Game = Game {
    name: "clara",
    title: "Clara",
    colour: Colour::GREEN,
    bindings: &[ARROWS, WASD],
    controls: &[Prompt(FOUR_WAYS, "steer Clara")],
    has_start_scene: false,
    modes: &[Mode {
        name: "classic",
        title: "Classic",
        blurb: "Eat every leaf in the haunted wood. Mushrooms turn the tables.",
        takes_levels: true,
        start: |Launch { seed, levels: source, .. }| {
            let levels = source.map_or_else(Pack::built_in, Pack::read).playable()?;
            Ok(assemble::<ClaraView, Forager>(Clara::new(levels, seeded(seed))))
        },
    }],
    starting_levels: 1,
    medals: &[],
    check: Some(|source| Pack::read(source).verdict()),
};

/// The bot in a small maze full of mushrooms, for the shader lab.
pub fn ghost_showcase() -> Option<Session> {
    let maze = Source::new("lab", include_str!("../../../levels/lab.txt"));
    Session::new(&GAME, &GAME.modes[0], Launch { levels: Some(&maze), ..Launch::new(1) }, Driver::Bot).ok()
}
