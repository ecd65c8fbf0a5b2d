//! `--find-max`: looks for the largest count that holds a frame rate, and says how far the answer can be trusted.

use serde::Serialize;

/// Until a count has held and another has not, each try is this many times the last, or that fraction of it.
const FACTOR: u32 = 4;
/// A bound is narrowed to within this fraction of itself. Once the tries disagree, the second is near enough.
const PRECISION_DIVISORS: [u32; 2] = [50, 10];
/// Each bound must come out the same way this many times.
const TRIES_PER_BOUND: usize = 3;
/// A margin lies this fraction of a bound beyond it.
const MARGIN_DIVISOR: u32 = 8;
const MAX_TRIES: usize = 48;
/// The answer is unstable if a count this many times as large has held too.
const MAX_SPREAD: f64 = 1.05;

#[derive(Clone, Copy, Serialize)]
pub struct Try {
    pub items: u32,
    pub held: bool,
}

pub struct Search {
    pub target_hz: f32,
    limit: u32,
    tries: Vec<Try>,
}

#[derive(Clone, Serialize)]
pub struct Found {
    pub target_hz: f32,
    /// The most that held, below every count that ever failed. 0 if there is none.
    pub max_items: u32,
    /// From that, to the least count above all that ever held.
    pub max_items_range: [u32; 2],
    pub stable: bool,
    pub tries: Vec<Try>,
}

/// A count that held, or else 0, and the next above it that failed.
type Bracket = (u32, Option<u32>);

impl Search {
    /// It tries no more than `limit` items.
    pub fn new(target_hz: f32, limit: u32) -> Self {
        Self { target_hz, limit, tries: Vec::new() }
    }

    pub fn record(&mut self, items: u32, held: bool) {
        self.tries.push(Try { items, held });
    }

    /// The count to try next, if the search goes on.
    pub fn next(&self) -> Option<u32> {
        self.wanted().filter(|_| self.tries.len() < MAX_TRIES)
    }

    pub fn found(&self) -> Found {
        let [(sure, _), (best, above)] = self.brackets();
        Found {
            target_hz: self.target_hz,
            max_items: sure,
            max_items_range: [sure, above.unwrap_or(best)],
            stable: self.agrees() && self.wanted().is_none(),
            tries: self.tries.clone(),
        }
    }

    fn wanted(&self) -> Option<u32> {
        let [low, high] = self.brackets();
        let bounds = [(Some(low.0), true), (high.1, false)];
        // Tries that disagree a little may be the middle of a wide blur, so a count on either side must agree too.
        let is_blurred = high.0 > low.0 && self.agrees();
        let above = high.1.map(|items| items.saturating_add(items / MARGIN_DIVISOR).min(self.limit));
        let margins = [(Some(low.0 - low.0 / MARGIN_DIVISOR), true), (above, false)];
        let doubtful =
            bounds.into_iter().chain(margins.into_iter().filter(|_| is_blurred)).find_map(|(items, held)| {
                items.filter(|&items| {
                    items > 0 && self.counts(held).filter(|&tried| tried == items).count() < TRIES_PER_BOUND
                })
            });
        self.narrowed(low).or(self.narrowed(high)).or(doubtful)
    }

    fn counts(&self, held: bool) -> impl Iterator<Item = u32> {
        self.tries.iter().filter(move |tried| tried.held == held).map(|tried| tried.items)
    }

    /// The bracket under the lowest failure, and the one over the highest success. They differ only if tries disagree.
    fn brackets(&self) -> [Bracket; 2] {
        let lowest_failure = self.counts(false).min();
        let sure =
            self.counts(true).filter(|&items| lowest_failure.is_none_or(|failed| items < failed)).max();
        let best = self.counts(true).max().unwrap_or(0);
        [(sure.unwrap_or(0), lowest_failure), (best, self.counts(false).filter(|&items| items > best).min())]
    }

    fn agrees(&self) -> bool {
        let [(sure, _), (best, _)] = self.brackets();
        f64::from(best) <= f64::from(sure) * MAX_SPREAD
    }

    fn narrowed(&self, bracket: Bracket) -> Option<u32> {
        let divisor = PRECISION_DIVISORS[usize::from(!self.agrees())];
        match bracket {
            (held, None) => (held < self.limit).then(|| held.saturating_mul(FACTOR).min(self.limit)),
            (0, Some(failed)) => (failed > 1).then(|| failed.div_ceil(FACTOR)),
            (held, Some(failed)) => (failed - held > (held / divisor).max(1)).then(|| held.midpoint(failed)),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::base::seeded;

    /// `holds` is given the count, and how many tries came before.
    fn search(mut holds: impl FnMut(u32, usize) -> bool) -> Found {
        let (mut search, mut next) = (Search::new(15.0, 1_000_000), Some(10_000));
        while let Some(items) = next {
            search.record(items, holds(items, search.tries.len()));
            next = search.next();
        }
        search.found()
    }

    #[test]
    fn on_a_steady_machine_both_bounds_are_tried_three_times_and_lie_within_two_percent() {
        let Found { max_items, max_items_range: [low, high], stable, tries, .. } =
            search(|items, _| items <= 4400);
        assert!(stable && max_items == low && low <= 4400 && 4400 < high && high - low <= low / 50);
        assert_eq!(
            [low, high].map(|bound| tries.iter().filter(|tried| tried.items == bound).count()),
            [3, 3]
        );
    }

    #[test]
    fn one_busy_moment_is_found_out_and_the_range_reaches_the_true_limit() {
        let found = search(|items, before| items <= 4400 && before != 1);
        assert!(!found.stable && found.max_items < 2500, "{}", found.max_items);
        assert!((4401..4900).contains(&found.max_items_range[1]), "{:?}", found.max_items_range);
    }

    #[test]
    fn a_machine_that_is_busy_at_random_ends_the_search_and_is_seldom_called_stable() {
        let mut random = seeded(1);
        let searches =
            Vec::from_iter((0..100).map(|_| search(|items, _| items <= random.random_range(500..4500))));
        assert!(searches.iter().all(|found| found.tries.len() <= MAX_TRIES));
        let stable = searches.iter().filter(|found| found.stable).count();
        assert!(stable < 10, "{stable}");
    }
}
