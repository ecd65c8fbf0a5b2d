//! Rush's speed, which the score raises and a catch lowers: rule R7.

pub const TOP_STEP: u32 = 20;
/// Step `n + 1` takes this many points times `n` squared.
const POINTS_PER_SQUARE: u32 = 500;
const STEPS_LOST_WHEN_CAUGHT: u32 = 2;
/// Speeds on the first step and on the top one, as multiples of Classic's. The hunters gain on Clara.
const CLARA_FACTORS: (f32, f32) = (1.15, 2.0);
const HUNTER_FACTORS: (f32, f32) = (0.85, 2.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed {
    /// The points that count toward speed: the score, less what catches have cost.
    points: u32,
}

impl Speed {
    /// From 1 to [`TOP_STEP`].
    pub fn step(self) -> u32 {
        1 + (self.points / POINTS_PER_SQUARE).isqrt()
    }

    pub fn clara_factor(self) -> f32 {
        self.between(CLARA_FACTORS)
    }

    pub fn hunter_factor(self) -> f32 {
        self.between(HUNTER_FACTORS)
    }

    fn between(self, (first, top): (f32, f32)) -> f32 {
        first + (top - first) * (self.step() - 1) as f32 / (TOP_STEP - 1) as f32
    }

    pub fn gain(&mut self, points: u32) {
        self.points = self.points.saturating_add(points).min(points_for(TOP_STEP));
    }

    pub fn drop_back(&mut self) {
        self.points = points_for(self.step().saturating_sub(STEPS_LOST_WHEN_CAUGHT).max(1));
    }
}

fn points_for(step: u32) -> u32 {
    POINTS_PER_SQUARE * (step - 1).pow(2)
}
