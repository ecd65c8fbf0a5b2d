//! What happens when Clara meets a ghost: she wakes it, eats it or is caught. Rules R3 to R5.

use glam::Vec2;

use super::chain::ghost_points;
use super::den::FIRST_FOLLOWER;
use super::event::Event;
use super::rules::{Rush, SCARE_SECONDS};
use super::train::MAX_LENGTH;
use crate::base::Timer;
use crate::games::clara::ghost::{Ghost, State};

/// What each eaten ghost adds to the scare, which never has more than [`SCARE_SECONDS`] left.
const SECONDS_PER_GHOST: f32 = 0.2;

impl Rush {
    /// The whole train shares one state.
    pub fn train_state(&self) -> State {
        if self.round.scare.is_running() { State::Scared } else { State::Normal }
    }

    pub fn is_any_scared(&self) -> bool {
        (self.round.scare.is_running() && self.train.length() > 0)
            || self.round.ghosts.iter().any(|hunter| hunter.state == State::Scared)
    }

    pub(super) fn wake_sleepers(&mut self, events: &mut Vec<Event>) {
        let clara = self.round.clara.walker.cell();
        self.sleepers.retain(|&bed| {
            let wakes = bed.manhattan_distance(clara) == 1 && self.train.length() < MAX_LENGTH;
            if wakes {
                self.train.wake(FIRST_FOLLOWER + self.woken, bed);
                self.woken += 1;
                events.push(Event::Woke { bed });
            }
            !wakes
        });
    }

    pub(super) fn eat_scared_ghosts(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.round.ghosts.len() {
            let (hunter, maze) = (&self.round.ghosts[number], &self.round.level.maze);
            let at = hunter.walker.position.now();
            if hunter.state == State::Scared && self.round.touches_clara(at) {
                self.round.ghosts[number].die(maze);
                self.lengthen_chain(number, at, events);
            }
        }
        while let Some(index) = self.follower_touching_clara() {
            let follower = self.train.followers.remove(index);
            self.den.recall(follower.number, &self.round);
            self.lengthen_chain(follower.number, follower.position.now(), events);
        }
    }

    fn lengthen_chain(&mut self, number: usize, at: Vec2, events: &mut Vec<Event>) {
        let round = &mut self.round;
        round.eaten_in_scare += 1;
        round.scare = Timer::seconds((round.scare.seconds_left() + SECONDS_PER_GHOST).min(SCARE_SECONDS));
        self.best_chain = self.best_chain.max(round.eaten_in_scare);
        let chain = round.eaten_in_scare;
        events.push(Event::GhostEaten { number, at, chain });
        self.add_points(ghost_points(chain - 1), events);
    }

    fn follower_touching_clara(&self) -> Option<usize> {
        self.train.followers.iter().position(|follower| self.round.touches_clara(follower.position.now()))
    }

    pub(super) fn is_caught(&self) -> bool {
        let catches = |hunter: &Ghost| {
            hunter.state == State::Normal && self.round.touches_clara(hunter.walker.position.now())
        };
        self.round.ghosts.iter().any(catches) || self.follower_touching_clara().is_some()
    }
}
