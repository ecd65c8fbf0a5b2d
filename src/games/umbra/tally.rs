//! What a run has achieved, and its score (U12).

use super::bestiary::Rank;
use super::foe::Foe;
use super::projectile::Swing;

const ENEMY_POINTS: u32 = 10;
const BOSS_POINTS: u32 = 100;
pub const ROOM_POINTS: u32 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub enemies: u32,
    pub bosses: u32,
    pub rooms: u32,
    /// Points for anything else.
    pub bonus: u32,
    pub max_kills_in_a_swing: u32,
    /// The latest swing that killed, and how many foes it killed.
    pub last_swing: Swing,
    pub last_swing_kills: u32,
}

impl Tally {
    pub fn score(self) -> u32 {
        [(self.enemies, ENEMY_POINTS), (self.bosses, BOSS_POINTS), (self.rooms, ROOM_POINTS)]
            .into_iter()
            .fold(self.bonus, |score, (count, points)| score.saturating_add(count.saturating_mul(points)))
    }

    pub fn add_bonus(&mut self, points: u32) {
        self.bonus = self.bonus.saturating_add(points);
    }

    /// The room in play, counted from 1.
    pub fn room_number(self) -> u32 {
        self.rooms.saturating_add(1)
    }

    /// Returns the points that the kill is worth.
    pub fn count_kill(&mut self, foe: &Foe) -> u32 {
        if foe.is_worthless {
            return 0;
        }
        self.last_swing_kills = if self.last_swing == foe.last_swing { self.last_swing_kills + 1 } else { 1 };
        self.last_swing = foe.last_swing;
        self.max_kills_in_a_swing = self.max_kills_in_a_swing.max(self.last_swing_kills);
        let (count, points) = match foe.species.rank {
            Rank::Enemy => (&mut self.enemies, ENEMY_POINTS),
            Rank::Boss => (&mut self.bosses, BOSS_POINTS),
        };
        *count = count.saturating_add(1);
        points
    }
}
