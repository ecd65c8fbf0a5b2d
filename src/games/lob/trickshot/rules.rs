//! A run of Trickshot: lobs against a par, the stock of balls, stars and the score.

use super::aim::{Notch, Spot};
use super::court::{Changes, Court};
use super::event::Event;
use super::flight::Flight;
use super::steering::Steering;
use super::tally::{PAR_STARS, Tally};
use crate::base::{Interpolated, Timer};
use crate::engine::rules::{MedalTier, Phase, Rating, Rules, Seed, Snapshot};
use crate::games::lob::paddle::Paddle;
use crate::input::{Action, Input, Key};

pub const RETRY: Action = Action::custom(0, "retry", "retry the court", Key::Backspace, Key::PadRB);
/// A run starts with this many balls, and never has more.
pub const BALLS: u32 = 4;
/// A court earns two stars up to this many lobs over par.
const TWO_STAR_LOBS: u32 = 2;
/// The next court comes this long after one is cleared, or at a press after the first share of that.
pub const CLEARED_SECONDS: f32 = 2.6;
const UNSKIPPABLE_SHARE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The ball waits on the tee.
    Teed,
    Flying,
    /// The ball has passed the paddle.
    Falling,
    Cleared(Timer),
    Over,
    Won,
}

/// One try at a court.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempt {
    pub lobs: u32,
    pub lobs_of_this_ball: u32,
    pub coins_this_lob: u32,
    has_lost_ball: bool,
}

#[derive(Clone)]
pub struct Trickshot {
    pub stage: Stage,
    pub courts: Vec<Court>,
    /// Counted from 0.
    pub court_index: usize,
    pub balls: u32,
    pub tally: Tally,
    pub attempt: Attempt,
    pub paddle: Paddle,
    pub flight: Flight,
    /// The flight as it will end. It is fixed as soon as the ball leaves the paddle.
    pub ending: Flight,
    /// The ball's centre. It lags behind the flight's in a finale.
    pub ball_centre: Interpolated,
    /// The ticks of play for which a finale holds back the flight's next.
    pub(super) lag: u32,
    steering: Steering,
    /// What a retry puts back, so that no coin scores twice.
    pub(super) tally_before_court: Tally,
    pub(super) first_index: usize,
    rating: Option<Rating>,
}

impl Trickshot {
    /// `courts` is not empty. `first_level` counts from 1, and may lie beyond them.
    pub fn new(courts: Vec<Court>, first_level: u32) -> Self {
        let first_index = (first_level as usize).clamp(1, courts.len()) - 1;
        let flight = Flight::new(courts[first_index].tee.ball(), Changes::default(), 0);
        Self {
            stage: Stage::Teed,
            court_index: first_index,
            balls: BALLS,
            tally: Tally::default(),
            attempt: Attempt::default(),
            paddle: Paddle::under(flight.ball.centre.now().x),
            flight,
            ending: flight,
            ball_centre: flight.ball.centre,
            lag: 0,
            steering: Steering::default(),
            tally_before_court: Tally::default(),
            first_index,
            rating: None,
            courts,
        }
    }

    pub fn court(&self) -> &Court {
        &self.courts[self.court_index]
    }

    /// How many lobs a ball lasts for on this court.
    pub fn lobs_per_ball(&self) -> u32 {
        self.court().par + self.court().spare_lobs
    }

    /// How many more times the ball in play can be lobbed.
    pub fn lobs_left(&self) -> u32 {
        self.lobs_per_ball() - self.attempt.lobs_of_this_ball
    }

    /// The stars that the court earns if the lob in flight clears it, or else the one from the tee.
    pub fn stars(&self) -> u8 {
        let lobs = self.attempt.lobs + u32::from(matches!(self.stage, Stage::Teed | Stage::Falling));
        match lobs.saturating_sub(self.court().par) {
            0 if !self.attempt.has_lost_ball => PAR_STARS,
            0..=TWO_STAR_LOBS => 2,
            _ => 1,
        }
    }

    /// Where the next lob will leave from, if this ball has another.
    pub fn next_spot(&self) -> Option<Spot> {
        match self.stage {
            Stage::Teed => Some(self.court().tee),
            Stage::Flying if self.lobs_left() > 0 => self.ending.landing(),
            _ => None,
        }
    }

    /// The notch that the next lob will leave from, if the paddle stays where it is.
    pub fn next_notch(&self) -> Option<Notch> {
        self.next_spot()?.notch(self.paddle.x.now())
    }

    fn steer(&mut self, input: Input, events: &mut Vec<Event>) {
        let notch = self.next_notch();
        self.paddle.slide(self.steering.tick(input, notch.is_some()), None);
        events.extend(self.next_notch().filter(|&now| Some(now) != notch).map(Event::Notched));
    }

    pub(super) fn start_court(&mut self) {
        self.attempt = Attempt::default();
        (self.flight.changes, self.flight.taken) = Default::default();
        self.tee_up();
    }

    fn tee_up(&mut self) {
        self.flight = Flight::new(self.court().tee.ball(), self.flight.changes, self.flight.taken);
        (self.stage, self.ending, self.ball_centre, self.lag) =
            (Stage::Teed, self.flight, self.flight.ball.centre, 0);
    }

    /// Returns whether the paddle was under the ball.
    fn try_lob(&mut self) -> bool {
        let Some((spot, notch)) = self.next_spot().zip(self.next_notch()) else { return false };
        self.stage = Stage::Flying;
        self.flight = self.flight.lobbed(spot, notch);
        self.ending = self.flight.finished(self.court());
        self.ball_centre.set(self.flight.ball.centre.now());
        self.attempt.lobs += 1;
        self.attempt.lobs_of_this_ball += 1;
        self.attempt.coins_this_lob = 0;
        true
    }

    fn tick_flight(&mut self, events: &mut Vec<Event>) {
        self.move_ball(events);
        if self.flight.taken == self.court().coins {
            self.clear_court(events);
        } else if self.flight.landing().is_some() || self.flight.is_stuck() {
            self.end_lob(events);
        }
    }

    fn end_lob(&mut self, events: &mut Vec<Event>) {
        let at = self.ball_centre.now();
        if self.lobs_left() == 0 {
            events.push(Event::WornOut { at });
            self.lose_ball();
        } else if self.flight.is_stuck() {
            events.push(Event::Stuck { at });
            self.tee_up();
        } else if self.try_lob() {
            events.push(Event::Caught);
        } else {
            self.stage = Stage::Falling;
        }
    }

    fn tick_fall(&mut self, events: &mut Vec<Event>) {
        self.move_ball(events);
        let ball = self.flight.ball;
        if ball.is_grounded() {
            events.push(Event::Missed { at: ball.centre.now(), velocity: ball.velocity });
            self.lose_ball();
        }
    }

    fn lose_ball(&mut self) {
        self.balls -= 1;
        if self.balls == 0 {
            self.stage = Stage::Over;
        } else {
            self.attempt = Attempt { lobs: self.attempt.lobs, has_lost_ball: true, ..Attempt::default() };
            self.tee_up();
        }
    }

    fn clear_court(&mut self, events: &mut Vec<Event>) {
        let stars = self.stars();
        self.tally.clear_court(stars);
        let has_won_ball = stars == PAR_STARS && self.balls < BALLS;
        self.balls += u32::from(has_won_ball);
        self.rating = Some(Rating { level: self.court_index as u32 + 1, rank: stars });
        let is_last = self.court_index + 1 == self.courts.len();
        self.stage = if is_last { Stage::Won } else { Stage::Cleared(Timer::seconds(CLEARED_SECONDS)) };
        events.push(Event::Cleared { stars, has_won_ball });
    }
}

impl Rules for Trickshot {
    type Event = Event;

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.paddle.x.begin_tick();
        self.ball_centre.begin_tick();
        if self.phase().is_finished() {
            return;
        }
        if inputs[0].pressed(RETRY) && self.try_retry(events) {
            return;
        }
        self.steer(inputs[0], events);
        let fires = inputs[0].pressed(Action::FIRE);
        match &mut self.stage {
            Stage::Teed if fires => events.extend(self.try_lob().then_some(Event::Launched)),
            Stage::Flying => self.tick_flight(events),
            Stage::Falling => self.tick_fall(events),
            Stage::Cleared(timer) => {
                let has_run_out = timer.tick();
                if has_run_out || fires && timer.progress() > UNSKIPPABLE_SHARE {
                    self.court_index += 1;
                    self.tally_before_court = self.tally;
                    self.start_court();
                    events.push(Event::NewCourt);
                }
            }
            _ => {}
        }
    }

    /// Nothing is left to chance.
    fn next_seed(&self) -> Option<Seed> {
        Some(Seed::Number(0))
    }

    fn restart(&mut self, _: Seed) {
        *self = Self::new(std::mem::take(&mut self.courts), self.first_index as u32 + 1);
    }

    fn phase(&self) -> Phase {
        match self.stage {
            Stage::Teed | Stage::Cleared(_) => Phase::Ready,
            Stage::Flying | Stage::Falling => Phase::Playing,
            Stage::Over => Phase::Over,
            Stage::Won => Phase::Won,
        }
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        self.tally.has_earned(medal, self.stage == Stage::Won)
    }

    fn rating(&self) -> Option<Rating> {
        self.rating
    }

    fn snapshot(&self) -> Snapshot {
        self.describe()
    }
}
