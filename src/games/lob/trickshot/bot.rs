//! A bot with a person's limits: it takes a moment to react, looks two lobs ahead, overlooks some bank shots, and
//! stands a little off.

use glam::vec2;
use rand::RngExt;

use super::court::Court;
use super::rules::{Stage, Trickshot};
use super::search::{Lie, Lobs, Outcome};
use crate::base::{Random, TICK, squared, ticks};
use crate::engine::rules::Bot;
use crate::games::lob::paddle;
use crate::input::{Action, Input};

const REACTION_TICKS: u32 = ticks(0.3);
/// The standard deviation of where it stands, in units. About one catch in six is then on the wrong notch.
const AIM_ERROR: f32 = 3.8;
/// The chance that it follows a lob in its mind past each wall or piece that turns the ball.
const FORESIGHT: f64 = 0.75;
/// It stops this near to where it means to stand, and goes slowly from this near.
const STOP_DISTANCE: f32 = 0.8;
const SLOW_DISTANCE: f32 = 2.0 * paddle::SPEED * TICK;
/// It waits this long on the tee, so that a spectator can see the court.
const TEE_TICKS: u32 = ticks(1.6);
/// What clearing the court is worth, in coins.
const CLEARING_WORTH: f32 = 100.0;
/// The share of its worth that the lob after next keeps, since it may go astray.
const NEXT_LOB_SHARE: f32 = 0.8;
/// Opening the gates is worth this many coins, and a crumbled heap this many.
const SWITCH_WORTH: f32 = 2.0;
const SAND_WORTH: f32 = 1.0;
/// A lob that comes down too soon to be aimed costs this many coins.
const HASTE_COST: f32 = 3.0;

/// A choice that a bot faces.
pub struct Choice<'a> {
    pub court: &'a Court,
    pub lobs: &'a mut Lobs,
    pub lie: Lie,
    /// A bit for each coin that will have gone by then.
    pub taken: u64,
    pub random: &'a mut Random,
}

impl Choice<'_> {
    /// The lobs that could follow `lob`, but for those that the bot overlooks.
    pub fn follow_ups(&mut self, lob: Outcome) -> impl Iterator<Item = Outcome> {
        let lobs = lob.next().map(|lie| self.lobs.from(self.court, lie));
        lobs.into_iter().flatten().filter(|&next| foresees(next, self.random))
    }
}

/// What a lob is worth to a bot.
pub type Policy = fn(&mut Choice, Outcome) -> f32;

pub struct TrickshotBot {
    policy: Policy,
    /// By court.
    lobs: Vec<Lobs>,
    plan: Plan,
}

#[derive(Default)]
struct Plan {
    /// The court, the lobs so far and the balls left, and whether the ball was on the tee.
    made_for: (usize, u32, u32, bool),
    ticks: u32,
    /// The worth of the best lob so far, and where to stand for it.
    best: Option<(f32, f32)>,
}

impl TrickshotBot {
    pub fn with_policy(policy: Policy) -> Self {
        Self { policy, lobs: Vec::new(), plan: Plan::default() }
    }

    /// Weighs one notch on each tick, so that no tick is long.
    fn think(&mut self, rules: &Trickshot, lie: Lie, random: &mut Random) {
        self.lobs.resize_with(rules.courts.len(), Lobs::default);
        let (court, lobs) = (rules.court(), &mut self.lobs[rules.court_index]);
        let Some(lob) = lobs.from(court, lie).nth(self.plan.ticks as usize) else { return };
        // The jitter breaks ties, so that the bot does not go round the same few lobs.
        let mut worth = random.random_range(0.0..0.01);
        if foresees(lob, random) {
            worth += (self.policy)(&mut Choice { court, lobs, lie, taken: rules.ending.taken, random }, lob);
        }
        if self.plan.best.is_none_or(|(best, _)| worth > best) {
            // The sum of three even draws from -1 to 1 is close to a bell curve, with a deviation of 1.
            let error = AIM_ERROR * (0..3).map(|_| random.random_range(-1.0..=1.0)).sum::<f32>();
            self.plan.best = lie.spot.stance(lob.notch).map(|x| (worth, x + error));
        }
    }
}

impl Default for TrickshotBot {
    fn default() -> Self {
        Self::with_policy(boldness)
    }
}

impl Bot<Trickshot> for TrickshotBot {
    fn input(&mut self, rules: &Trickshot, _seat: usize, random: &mut Random) -> Input {
        let is_teed = rules.stage == Stage::Teed;
        let situation = (rules.court_index, rules.attempt.lobs, rules.balls, is_teed);
        if self.plan.made_for != situation {
            self.plan = Plan { made_for: situation, ..Plan::default() };
        }
        let Some(spot) = rules.next_spot() else { return Input::default() };
        let is_reacting = self.plan.ticks < REACTION_TICKS;
        if is_reacting {
            self.think(rules, Lie { spot, changes: rules.ending.changes }, random);
        }
        self.plan.ticks += 1;
        let Some((_, x)) = self.plan.best.filter(|_| !is_reacting) else { return Input::default() };
        let input = keys_toward(rules, x);
        if is_teed && self.plan.ticks > TEE_TICKS && input == Input::default() {
            Input::holding(Action::FIRE)
        } else {
            input
        }
    }
}

fn foresees(lob: Outcome, random: &mut Random) -> bool {
    (0..lob.turns).all(|_| random.random_bool(FORESIGHT))
}

/// The keys that take the paddle to `x`, or as near as the walls allow.
pub fn keys_toward(rules: &Trickshot, x: f32) -> Input {
    let (leftmost, rightmost) = rules.paddle.limits();
    let gap = x.clamp(leftmost, rightmost) - rules.paddle.x.now();
    let input = Input::toward(vec2(gap, 0.0), STOP_DISTANCE);
    if gap.abs() > STOP_DISTANCE && gap.abs() < SLOW_DISTANCE { input.with(Action::SLOW) } else { input }
}

/// Goes for the most coins in this lob and the next, and of equal hauls for the longer string.
pub fn boldness(choice: &mut Choice, lob: Outcome) -> f32 {
    let (court, taken) = (choice.court, choice.taken | lob.coins);
    let follow_up = match lob.next() {
        _ if taken == court.coins => CLEARING_WORTH,
        Some(lie) => choice.follow_ups(lob).map(|next| worth(court, lie, taken, next)).fold(0.0, f32::max),
        None => 0.0,
    };
    worth(court, choice.lie, choice.taken, lob) + NEXT_LOB_SHARE * follow_up
}

fn worth(court: &Court, lie: Lie, taken: u64, lob: Outcome) -> f32 {
    let coins = (lob.coins & !taken).count_ones() as f32;
    let besides = match lob.next() {
        _ if taken | lob.coins == court.coins => CLEARING_WORTH,
        Some(Lie { changes, .. }) => {
            SWITCH_WORTH * f32::from(changes.are_gates_open != lie.changes.are_gates_open)
                + SAND_WORTH * (changes.crumbled ^ lie.changes.crumbled).count_ones() as f32
        }
        None => -HASTE_COST,
    };
    coins + squared(coins) / CLEARING_WORTH + besides
}
