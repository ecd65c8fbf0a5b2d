//! The game layer: what every game's rules are made of. Nothing here sees a clock, a window, a GPU or a speaker.

mod controls;
mod distances;
pub mod falling;
mod geometry;
mod grid;
mod grid_text;
mod input;
mod key;
mod keyboard;
#[cfg(test)]
pub mod mangle;
mod report;
mod rules;
pub mod script;
mod source;
mod sweep;
mod time;

pub use controls::{Controls, Scheme, Slot};
pub use distances::Distances;
pub use geometry::{Circle, Direction, Rect};
pub use grid::{Grid, positions};
pub use grid_text::{GridText, Row};
pub use input::{ACTIONS, Action, Input, Typed};
pub use key::{Key, Keys};
pub use keyboard::{Keyboard, Strokes};
pub use report::{Actor, Report};
pub use rules::{Bot, Phase, Random, Rules, Tier, fresh_seed, seeded};
pub use source::{Fault, Place, Source, Verdict, counted};
pub use sweep::{Hit, sweep, sweep_all};
pub use time::{Repeat, TICK, TICKS_PER_SECOND, Timer, Tracked, ticks};
