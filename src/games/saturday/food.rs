//! What falls, and what it is worth.

use crate::base::falling::Item;

/// From the least healthy to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Food {
    Pizza,
    Coke,
    Fries,
    Yoghurt,
    Salad,
}

impl Food {
    pub const ALL: [Self; 5] = [Self::Pizza, Self::Coke, Self::Fries, Self::Yoghurt, Self::Salad];

    pub fn of(item: Item) -> Self {
        Self::ALL[usize::from(item.kind)]
    }

    pub fn points(self) -> u32 {
        [0, 1, 2, 3, 4][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["pizza", "coke", "fries", "yoghurt", "salad"][self as usize]
    }
}
