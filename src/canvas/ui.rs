//! Which key a prompt shows for each action, and what is printed on that key.

use std::sync::Arc;

use crate::input::{ACTIONS, Action, Bindings, Key, Scheme};

#[derive(Clone, Debug)]
pub struct Legend {
    /// By action.
    pub keys: [Key; ACTIONS],
    /// By key. `←`, `→`, `↑` and `↓` are drawn as arrows.
    pub labels: Vec<Arc<str>>,
}

impl Default for Legend {
    fn default() -> Self {
        Self {
            keys: Bindings::default().shown(Scheme::Compass, false),
            labels: Key::ALL.iter().map(|key| key.label().into()).collect(),
        }
    }
}

/// What a key cap can stand for: an action, which may be rebound, or one fixed key.
pub trait PromptKey: Copy + 'static {
    fn key(self, legend: &Legend) -> Key;
}

impl PromptKey for Action {
    fn key(self, legend: &Legend) -> Key {
        legend.keys[self as usize]
    }
}

impl PromptKey for Key {
    fn key(self, _: &Legend) -> Key {
        self
    }
}
