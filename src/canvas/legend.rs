//! Which key a prompt shows for each action, and what is printed on that key.

use std::sync::Arc;

use crate::play::{ACTIONS, Action, Controls, Key, Scheme};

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
            keys: Controls::default().shown(Scheme::Compass, false),
            labels: Key::ALL.iter().map(|key| key.label().into()).collect(),
        }
    }
}

/// What a key cap can stand for: an action, which may be rebound, or one fixed key.
pub trait Cap: Copy + 'static {
    fn key(self, legend: &Legend) -> Key;
}

impl Cap for Action {
    fn key(self, legend: &Legend) -> Key {
        legend.keys[self as usize]
    }
}

impl Cap for Key {
    fn key(self, _: &Legend) -> Key {
        self
    }
}
