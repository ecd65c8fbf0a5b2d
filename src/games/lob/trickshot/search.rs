//! The fewest lobs that clear a court with one ball: a breadth-first search over every notch at every catch.

use std::collections::{BTreeMap, BTreeSet};

use super::aim::{NOTCHES, Notch, Spot};
use super::court::{Changes, Court};
use super::flight::Flight;
use crate::base::TICK;
use crate::games::lob::paddle;

/// A lob can be followed only if it leaves this long, besides the run to where it lands, to see it and to aim.
const SPARE_SECONDS: f32 = 0.6;
/// The search gives up after this many ticks of flight, or this many states. Either takes under a second.
const MAX_FLIGHT_TICKS: u64 = 6_000_000;
const MAX_STATES: usize = 300_000;

/// All that decides where a lob goes, but for the notch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lie {
    pub spot: Spot,
    pub changes: Changes,
}

impl Lie {
    pub fn tee(court: &Court) -> Self {
        Self { spot: court.tee, changes: Changes::default() }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub notch: Notch,
    /// A bit for each coin on the ball's way.
    pub coins: u64,
    /// See [`Flight::turns`].
    pub turns: u32,
    /// A ball that gets stuck goes to the tee.
    landing: Lie,
    is_hasty: bool,
}

impl Outcome {
    /// Where the next lob leaves from. `None` if the ball comes down too soon to be aimed again.
    pub fn next(self) -> Option<Lie> {
        (!self.is_hasty).then_some(self.landing)
    }
}

/// The lobs of one court that have been flown so far.
#[derive(Default)]
pub struct Lobs {
    known: BTreeMap<Lie, [Option<Outcome>; NOTCHES]>,
    flight_ticks: u64,
}

impl Lobs {
    /// A lob for each notch that the walls let the paddle put under the ball.
    pub fn from(&mut self, court: &Court, lie: Lie) -> impl Iterator<Item = Outcome> + Clone + use<> {
        let outcomes = self.known.entry(lie).or_insert_with(|| {
            let mut outcomes = [None; NOTCHES];
            for notch in Notch::all().filter(|&notch| lie.spot.stance(notch).is_some()) {
                let flight = Flight::new(notch.lob(lie.spot), lie.changes, 0).finished(court);
                self.flight_ticks += u64::from(flight.ticks);
                let landing = Lie { spot: flight.landing().unwrap_or(court.tee), changes: flight.changes };
                let run = (landing.spot.x() - lie.spot.x()).abs() + paddle::SIZE.x;
                let is_hasty = run / paddle::SPEED + SPARE_SECONDS > flight.ticks as f32 * TICK;
                outcomes[notch.0] =
                    Some(Outcome { notch, coins: flight.taken, turns: flight.turns, landing, is_hasty });
            }
            outcomes
        });
        (*outcomes).into_iter().flatten()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The notches of a shortest way.
    Solved(Vec<Notch>),
    /// No lob takes any coin but those with a bit here.
    Reaches(u64),
    /// Every way has been tried.
    Impossible,
    /// The search met a limit. It had tried every way of this many lobs.
    GaveUp { lobs_ruled_out: u32 },
}

pub fn solve(court: &Court) -> Verdict {
    let mut lobs = Lobs::default();
    match reachable_coins(court, &mut lobs) {
        Some(coins) if coins != court.coins => Verdict::Reaches(coins),
        _ => shortest_way(court, &mut lobs),
    }
}

/// The coins that any play can take, however hasty and with any number of balls. This leaves out which coins have
/// gone, so it ends far sooner than a search. `None` if it would take half of the search's ticks.
fn reachable_coins(court: &Court, lobs: &mut Lobs) -> Option<u64> {
    let (mut lies, mut coins) = (vec![Lie::tee(court)], 0);
    let mut seen = BTreeSet::from([Lie::tee(court)]);
    let mut index = 0;
    while index < lies.len() && coins != court.coins {
        if lobs.flight_ticks > MAX_FLIGHT_TICKS / 2 {
            return None;
        }
        for lob in lobs.from(court, lies[index]) {
            coins |= lob.coins;
            let dropped = Lie { spot: court.tee, ..lob.landing };
            lies.extend([lob.landing, dropped].into_iter().filter(|&next| seen.insert(next)));
        }
        index += 1;
    }
    Some(coins)
}

#[derive(Clone, Copy)]
struct State {
    lie: Lie,
    taken: u64,
    lobs: u32,
    /// The index of the state before, and the notch that led here from it.
    before: Option<(usize, Notch)>,
}

fn shortest_way(court: &Court, lobs: &mut Lobs) -> Verdict {
    let mut states = vec![State { lie: Lie::tee(court), taken: 0, lobs: 0, before: None }];
    let mut seen = BTreeSet::from([(0, Lie::tee(court))]);
    // Once there is no room for more states, those that are kept are still tried, as far as the first that was not.
    let mut first_dropped = None;
    let mut index = 0;
    while let Some(&state) = states.get(index) {
        if lobs.flight_ticks > MAX_FLIGHT_TICKS || first_dropped == Some(state.lobs) {
            return Verdict::GaveUp { lobs_ruled_out: state.lobs };
        }
        for lob in lobs.from(court, state.lie) {
            let (taken, before) = (state.taken | lob.coins, Some((index, lob.notch)));
            if taken == court.coins {
                let steps = std::iter::successors(before, |&(index, _)| states[index].before);
                let mut notches: Vec<Notch> = steps.map(|(_, notch)| notch).collect();
                notches.reverse();
                return Verdict::Solved(notches);
            }
            if states.len() == MAX_STATES {
                first_dropped = Some(state.lobs + 1);
            } else if let Some(lie) = lob.next().filter(|&lie| seen.insert((taken, lie))) {
                states.push(State { lie, taken, lobs: state.lobs + 1, before });
            }
        }
        index += 1;
    }
    first_dropped.map_or(Verdict::Impossible, |lobs_ruled_out| Verdict::GaveUp { lobs_ruled_out })
}
