//! What a run has achieved, and its score (U12).

use super::bestiary::Rank;
use super::foe::Foe;

const ENEMY_POINTS: u32 = 10;
const BOSS_POINTS: u32 = 100;
pub const ROOM_POINTS: u32 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub enemies: u32,
    pub bosses: u32,
    pub rooms: u32,
    /// The most foes that one throw has killed.
    pub best_throw: u32,
    /// The latest throw that killed, and how many.
    pub last_throw: (u32, u32),
}

impl Tally {
    pub fn score(self) -> u32 {
        self.enemies * ENEMY_POINTS + self.bosses * BOSS_POINTS + self.rooms * ROOM_POINTS
    }

    /// Returns the points that the kill is worth.
    pub fn count_kill(&mut self, foe: &Foe) -> u32 {
        let (throw, kills) = self.last_throw;
        self.last_throw = (foe.last_throw, if throw == foe.last_throw { kills + 1 } else { 1 });
        self.best_throw = self.best_throw.max(self.last_throw.1);
        let (count, points) = match foe.species.rank {
            Rank::Enemy => (&mut self.enemies, ENEMY_POINTS),
            Rank::Boss => (&mut self.bosses, BOSS_POINTS),
        };
        *count += 1;
        points
    }
}
