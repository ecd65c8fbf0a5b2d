//! Starting a court again, and what that costs.

use super::event::{Event, RetryCost};
use super::rules::{BALLS, Stage, Trickshot};
use super::tally::PAR_STARS;
use crate::games::lob::paddle::Paddle;

impl Trickshot {
    /// `None` if there is no ball to pay with.
    pub fn retry_cost(&self) -> Option<RetryCost> {
        if self.court_index == self.first_index {
            Some(RetryCost::Free)
        } else {
            (self.balls > 1).then_some(RetryCost::Ball)
        }
    }

    /// A court can be retried from its first lob until the next court comes, unless it has won every star.
    fn has_attempt_to_undo(&self) -> bool {
        match self.stage {
            Stage::Teed | Stage::Flying | Stage::Falling => self.attempt.lobs > 0,
            Stage::Cleared(_) => self.stars() < PAR_STARS,
            Stage::Over | Stage::Won => false,
        }
    }

    /// Returns whether the court has started again.
    pub(super) fn try_retry(&mut self, events: &mut Vec<Event>) -> bool {
        if !self.has_attempt_to_undo() {
            return false;
        }
        let Some(cost) = self.retry_cost() else {
            events.push(Event::RetryRefused);
            return false;
        };
        self.balls = match cost {
            RetryCost::Free => BALLS,
            RetryCost::Ball => self.balls - 1,
        };
        self.tally_before_court.streak = 0;
        self.tally = self.tally_before_court;
        self.start_court();
        self.paddle = Paddle::under(self.court().tee.x());
        events.push(Event::Retried(cost));
        true
    }
}
