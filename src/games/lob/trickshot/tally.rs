//! What a run has won: points, stars and medals.

use crate::engine::rules::{MAX_STARS, MedalTier};
use crate::games::lob::rules::COIN_POINTS;

pub const PAR_STARS: u8 = MAX_STARS;
/// The bonus for one, two and three stars.
pub const STAR_POINTS: [u32; 3] = [0, 500, 2000];
/// The medals' goals.
const EVENING_PARS: u32 = 4;
const SKILL_STARS: u32 = 60;
const FEAT_STREAK: u32 = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub score: u32,
    pub stars: u32,
    pub pars: u32,
    pub most_coins_in_a_lob: u32,
    /// Pars in a row.
    pub streak: u32,
    longest_streak: u32,
}

impl Tally {
    /// The coin is the `multiplier`th of its lob.
    pub fn take_coin(&mut self, multiplier: u32) {
        self.score = self.score.saturating_add(COIN_POINTS * multiplier);
        self.most_coins_in_a_lob = self.most_coins_in_a_lob.max(multiplier);
    }

    pub fn clear_court(&mut self, stars: u8) {
        self.score = self.score.saturating_add(STAR_POINTS[usize::from(stars) - 1]);
        self.stars += u32::from(stars);
        self.pars += u32::from(stars == PAR_STARS);
        self.streak = if stars == PAR_STARS { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
    }

    pub fn has_earned(self, medal: MedalTier, has_won: bool) -> bool {
        match medal {
            MedalTier::Beginner => self.pars >= EVENING_PARS,
            MedalTier::Skill => has_won && self.stars >= SKILL_STARS,
            MedalTier::Feat => self.longest_streak >= FEAT_STREAK,
        }
    }
}
