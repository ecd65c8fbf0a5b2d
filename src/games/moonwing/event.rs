//! What the rules tell the view.

use glam::Vec2;

use super::moth::Species;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    MothCaught {
        seat: usize,
        species: Species,
        at: Vec2,
        heading: f32,
        points: u32,
    },
    Called {
        seat: usize,
    },
    LunaLit {
        at: Vec2,
    },
    Hooted,
    Swooped,
    NightBegan,
    /// An owl has one of two bats, and the other can still free it.
    BatTaken {
        seat: usize,
    },
    BatFreed {
        seat: usize,
    },
    /// The game is over.
    BatCaught {
        seat: usize,
    },
    /// This and the rest happen only in Dark.
    LifeLost {
        seat: usize,
    },
    /// An echo has reached a moth that no other had lit.
    MothFound {
        at: Vec2,
    },
    Jammed,
    /// An owl has begun to chase a bat.
    Screeched,
    Tangled {
        seat: usize,
        web: Vec2,
    },
    GustRose,
    /// One of the last seconds of the night has passed.
    DawnNeared,
    /// The night's moths are caught.
    Fed {
        bonus: u32,
    },
    /// Dawn has come first, and the game is over.
    Starved,
}
