//! The bot over a net. One that knew just where the ball would land would never miss, so it judges as a person
//! does: late, and roughly at first.

use glam::vec2;
use rand::RngExt;

use super::{SERVE_PAUSE_SECONDS, STEP};
use crate::base::{Random, TICK, Timer};
use crate::engine::rules::Phase;
use crate::games::lob::rules::Lob;
use crate::input::{Action, Input};

/// The time from one look at the ball to the next.
const REACTION_SECONDS: f32 = 0.25;
/// A guess at the landing is off by up to this many units, and this many more for each second that the ball will fly.
const MIN_ERROR: f32 = 22.0;
const ERROR_PER_SECOND: f32 = 90.0;
/// The bot means to catch up to this far from the paddle's centre, as a share of its width, to send the ball wide.
const MAX_AIM: f32 = 0.3;

#[derive(Default)]
pub struct Rival {
    next_look: Timer,
    target: f32,
    /// Where on the paddle it means to catch, as a share of the width.
    aim: f32,
}

impl Rival {
    pub fn input(&mut self, rules: &Lob, seat: usize, random: &mut Random) -> Input {
        let paddle = rules.paddles[seat];
        let has_waited = rules.clock.progress() * rules.level().seconds > SERVE_PAUSE_SECONDS;
        if rules.phase == Phase::Ready && rules.hitter() == seat && has_waited {
            return Input::holding(Action::FIRE);
        }
        self.next_look.tick();
        if !self.next_look.is_running() {
            self.next_look = Timer::seconds(REACTION_SECONDS);
            let landing =
                (rules.phase == Phase::Playing).then(|| rules.ball.landing(rules.layout())).flatten();
            if let Some((x, ticks)) = landing.filter(|&(x, _)| rules.seat_at(x) == seat) {
                let error =
                    (MIN_ERROR + ERROR_PER_SECOND * ticks as f32 * TICK) * random.random_range(-1.0..1.0);
                self.target = x + error - self.aim * paddle.width;
            } else {
                self.target = paddle.side.middle();
                self.aim = random.random_range(-MAX_AIM..MAX_AIM);
            }
        }
        Input::toward(vec2(self.target - paddle.x.now(), 0.0), STEP / 2.0)
    }
}
