//! What happens in Rush, for the view to show.

use glam::{IVec2, Vec2};

use super::halves::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jingle,
    LeafEaten {
        cell: IVec2,
    },
    MushroomEaten {
        cell: IVec2,
    },
    /// A berry has grown on the other side.
    Cleared {
        side: Side,
    },
    /// `side` has already regrown.
    BerryEaten {
        cell: IVec2,
        side: Side,
    },
    Woke {
        bed: IVec2,
    },
    /// The ghost with this `number` was the `chain`th on one mushroom.
    GhostEaten {
        number: usize,
        at: Vec2,
        chain: usize,
    },
    HunterRevived {
        hunter: usize,
    },
    HunterRoused,
    ScareEnding,
    SpedUp,
    Caught,
    Respawned,
    Countdown,
    TimeUp,
}
