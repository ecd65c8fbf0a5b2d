//! A chart's score, chain, accuracy and grade (B6, B8).

use super::chart::{Dish, Lane, Route};

pub const MAX_MULTIPLIER: u32 = 4;
/// The multiplier rises by one for each this many dishes in the chain.
const CHAIN_PER_MULTIPLIER: u32 = 8;
/// The percentage of the perfect score at which each grade starts, from D to S.
pub const GRADE_PERCENTS: [u32; 5] = [0, 15, 30, 60, 90];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    /// These count dishes, and no nibbles.
    pub chain: u32,
    pub longest_chain: u32,
    pub caught: u32,
    pub caught_rich: u32,
    pub missed: u32,
    pub pizzas: u32,
}

impl Tally {
    /// After catching all of a route.
    pub fn perfect(route: &Route) -> Self {
        let mut tally = Self::default();
        for dish in &route.0 {
            tally.catch(dish);
        }
        tally
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / CHAIN_PER_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    /// Returns the points that it scores.
    pub fn catch(&mut self, dish: &Dish) -> u32 {
        let points = dish.points() * self.multiplier();
        self.score = self.score.saturating_add(points);
        if !dish.is_nibble {
            self.caught += 1;
            self.caught_rich += u32::from(dish.lane == Lane::Rich);
            self.chain += 1;
            self.longest_chain = self.longest_chain.max(self.chain);
        }
        points
    }

    /// In whole percent, so 100 only with no miss.
    pub fn accuracy(&self) -> u32 {
        (100 * self.caught).checked_div(self.caught + self.missed).unwrap_or(100)
    }

    /// From 1 for a D to 5 for an S.
    pub fn grade(&self, perfect: &Self) -> u8 {
        GRADE_PERCENTS.iter().filter(|&percent| 100 * self.score >= percent * perfect.score).count() as u8
    }
}
