//! How Umbra looks and sounds.

mod backdrop;
mod classic;
mod creation;
mod descent;
mod event_times;
mod flourishes;
mod foes;
mod game_over;
mod hazards;
mod hero;
mod hero_panel;
mod hud;
pub(super) mod looks;
mod obstacles;
mod particles;
mod pickups;
mod playfield;
pub(super) mod relic_looks;
mod slashes;
mod stage;
mod stations;
mod style;
mod tags;
mod torch;
mod warnings;

pub use self::classic::{CONTROLS, ClassicView};
pub use self::descent::{DESCENT_CONTROLS, DescentView};
