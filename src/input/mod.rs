//! Keys, bindings, key scripts, and the [`Input`] value that rules are given.

mod bindings;
mod key;
mod queue;
mod script;
mod value;

pub use bindings::{Bindings, Scheme, Slot};
pub use key::{Key, KeySet};
pub use queue::{InputQueue, RawInput};
pub use script::Script;
pub use value::{ACTIONS, Action, Input, Typed};
