//! The game layer: the traits that a game implements, and the loop and the scenes that run it.

mod ending;
mod game;
mod game_loop;
#[cfg(test)]
pub mod harness;
mod origin;
mod replay;
pub mod rules;
mod run;
mod scene;
mod session;
mod smoothing;
mod timestep;
mod view;

pub use ending::{Ending, Standing};
pub use game::{
    Assist, DailyRound, ForTwo, GRADES, Game, Launch, Medal, Mode, ModeExtras, RatedLevels, RatingScale,
    all_modes, all_seatings,
};
pub use game_loop::GameLoop;
pub use origin::Origin;
pub use replay::{MAX_REPLAY_BYTES, MAX_REPLAY_SECONDS, Playback, Replay, Rival, Timeline};
pub use run::{Run, new_run};
pub use scene::{Scene, SceneStack, Transition};
pub use session::{Outcome, PlayedBy, Request, Session};
pub use timestep::FixedTimestep;
pub use view::{DrawContext, View, ViewSettings};
