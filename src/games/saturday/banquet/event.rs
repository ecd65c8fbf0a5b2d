//! What happens in a run, for the view to show.

use super::chart::Dish;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Started,
    Caught {
        seat: usize,
        dish: Dish,
        points: u32,
    },
    Missed {
        seat: usize,
        dish: Dish,
    },
    AtePizza {
        seat: usize,
    },
    /// Fries or coke have landed on a tray.
    AteJunk,
    MultiplierRose {
        seat: usize,
    },
    Dashed,
    Finished,
    LostAppetite,
}
