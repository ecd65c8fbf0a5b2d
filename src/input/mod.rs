//! From keys to the [`Input`] value that rules are given.
//!
//! A device's changes wait in the [`InputQueue`]. On each tick the scene's [`Keymap`], which comes from the player's
//! [`Bindings`], turns them into [`Action`]s for each seat. A key [`Script`] and a bot make the same value.

mod action;
mod bindings;
mod device;
mod key;
mod keymap;
mod queue;
mod script;
mod shortcut;
mod stick;
pub mod track;
mod value;

pub use action::{Action, GameActions};
pub use bindings::{Bindings, Slot};
pub use device::{Device, MAX_PLAYERS};
pub use key::{Key, KeySet};
pub use keymap::Keymap;
pub use queue::InputQueue;
pub use script::Script;
pub use shortcut::{Shortcut, free_key};
pub use stick::{Stick, past_dead_zone};
pub use value::{BACKSPACE, Input, Inputs, RawInput, any_pressed};
