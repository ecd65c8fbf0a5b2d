//! Moves the ball on, in slow motion as it nears a court's last coin.

use super::event::Event;
use super::flight::Touch;
use super::rules::{Stage, Trickshot};
use crate::base::Interpolated;

/// The last ticks of flight before a court's last coin each take several ticks of play.
const FINALE_TICKS: u32 = 30;
const FINALE_SLOWING: u32 = 4;

impl Trickshot {
    pub fn is_in_finale(&self) -> bool {
        self.stage == Stage::Flying
            && self.ending.taken == self.court().coins
            && self.ending.ticks - self.flight.ticks <= FINALE_TICKS
    }

    pub(super) fn move_ball(&mut self, events: &mut Vec<Event>) {
        let was_in_finale = self.is_in_finale();
        if self.lag == 0 {
            self.lag = if was_in_finale { FINALE_SLOWING } else { 1 };
            let court = &self.courts[self.court_index];
            self.flight.tick(court, |touch| {
                let Touch::Coin(index) = touch else { return events.push(Event::Touched(touch)) };
                self.attempt.coins_this_lob += 1;
                let multiplier = self.attempt.coins_this_lob;
                self.tally.take_coin(multiplier);
                events.push(Event::CoinTaken { at: court.pieces[index].centre(), multiplier });
            });
        }
        self.lag -= 1;
        // Both ends come from the flight, so that nothing is drawn between two portals.
        let centre = self.flight.ball.centre;
        let behind = |lag: u32| centre.at(1.0 - lag as f32 / FINALE_SLOWING as f32);
        self.ball_centre =
            Interpolated::new(behind(if was_in_finale { self.lag + 1 } else { FINALE_SLOWING }));
        self.ball_centre.set(behind(self.lag));
        if self.is_in_finale() && !was_in_finale {
            events.push(Event::FinaleBegan);
        }
    }
}
