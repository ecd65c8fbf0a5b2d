//! The ghosts that leave the den, and those that go back to it for good: rules R5 and R6.

use super::speed::Speed;
use crate::base::Random;
use crate::games::clara::ghost::Ghost;
use crate::games::clara::round::Round;

/// One more hunter is out for every so many steps of speed, and for every so many ghosts in the train.
const STEPS_PER_HUNTER: u32 = 7;
const FOLLOWERS_PER_HUNTER: usize = 10;
/// Effects tell ghosts apart by number. Hunters come first, then those called home, whose places others may have
/// taken, and then followers. Each range starts on the first of the four colours.
const FIRST_RECALLED: usize = 12;
pub const FIRST_FOLLOWER: usize = 2 * FIRST_RECALLED;

/// A follower that has been eaten, or a hunter that is no longer needed. It goes to the healer, and rests there.
#[derive(Clone)]
pub struct Spirit {
    pub number: usize,
    pub ghost: Ghost,
}

#[derive(Clone, Default)]
pub struct Den {
    pub spirits: Vec<Spirit>,
}

impl Den {
    /// Calls a ghost home from Clara's tile.
    pub fn recall(&mut self, number: usize, round: &Round) {
        let mut ghost = Ghost::new(number, round.clara.walker.cell(), &round.level.maze, 1.0);
        ghost.die(&round.level.maze);
        self.spirits.push(Spirit { number, ghost });
    }

    pub fn move_spirits(&mut self, round: &Round, random: &mut Random) {
        self.spirits.retain_mut(|Spirit { ghost, .. }| {
            ghost.walk(&round.level.maze, &round.to_clara, None, random);
            !ghost.try_to_revive(&round.level.maze)
        });
    }

    /// Sends out a hunter or calls one home, if the speed and the train's length ask for it. Returns whether one came
    /// out. It starts dead, so that its coming has a warning.
    pub fn muster(&mut self, round: &mut Round, speed: Speed, train: usize) -> bool {
        let (hunters, maze) = (&mut round.ghosts, &round.level.maze);
        let roused = (speed.step() / STEPS_PER_HUNTER) as usize + train / FOLLOWERS_PER_HUNTER;
        let (number, wanted) = (hunters.len(), maze.ghost_starts.len() + roused);
        if number < wanted {
            let mut hunter = Ghost::new(number, maze.ghost_starts[0], maze, speed.hunter_factor());
            hunter.die(maze);
            hunters.push(hunter);
        } else if let Some(mut ghost) = hunters.pop_if(|_| number > wanted) {
            ghost.die(maze);
            self.spirits.push(Spirit { number: FIRST_RECALLED + hunters.len(), ghost });
        }
        number < wanted
    }
}
