//! Which frames are timed, and with how many items.

use super::{BenchOptions, Length};
use crate::app::common::{FrameTiming, Stats};

const WARM_UP_FRAMES: usize = 10;
const WARM_UP_MS: f32 = 1000.0;
const HEADLESS_FRAMES: usize = 300;
/// A rate must hold for this long.
const HOLD_MS: f32 = 3000.0;
/// Until a count has held and another has not, each try is this many times the last, or that fraction of it.
const SEARCH_FACTOR: u32 = 4;
/// The search ends when the two are within this fraction of each other.
const PRECISION_DIVISOR: u32 = 50;

#[derive(Clone, Copy, Debug)]
enum Span {
    Frames(usize),
    Milliseconds(f32),
}

/// Frames at one count.
#[derive(Clone, Debug)]
pub struct Trial {
    pub items: u32,
    pub timings: Vec<FrameTiming>,
    warm_up: Option<Span>,
    length: Span,
    elapsed_ms: f64,
}

impl Trial {
    fn new(items: u32, warm_up: Span, length: Span) -> Self {
        Self { items, timings: Vec::new(), warm_up: Some(warm_up), length, elapsed_ms: 0.0 }
    }

    /// Whether the frame counts.
    fn record(&mut self, timing: FrameTiming) -> bool {
        // Frames of the trial before may still be coming in.
        if timing.sprites != self.items as usize || self.is_over() {
            return false;
        }
        self.timings.push(timing);
        self.elapsed_ms += f64::from(timing.frame);
        let Some(warm_up) = self.warm_up else { return true };
        if self.has_lasted(warm_up) {
            *self = Self { warm_up: None, ..Self::new(self.items, warm_up, self.length) };
        }
        false
    }

    fn has_lasted(&self, span: Span) -> bool {
        match span {
            Span::Frames(frames) => self.timings.len() >= frames,
            Span::Milliseconds(ms) => self.elapsed_ms >= f64::from(ms),
        }
    }

    fn is_over(&self) -> bool {
        self.warm_up.is_none() && self.has_lasted(self.length)
    }
}

/// Looks for the largest count that holds a rate.
pub struct Search {
    budget_ms: f32,
    limit: u32,
    held: Option<Trial>,
    too_many: Option<u32>,
    /// The frames of the current trial that missed the budget.
    late_frames: u32,
    quickest_ms: f32,
}

impl Search {
    /// Whether `trial` held the rate, as soon as that is known.
    fn judge(&mut self, trial: &Trial, frame_ms: f32) -> Option<bool> {
        self.late_frames += u32::from(frame_ms > self.budget_ms);
        self.quickest_ms = self.quickest_ms.min(frame_ms);
        if trial.is_over() {
            return Stats::of(trial.timings.iter().map(|timing| timing.frame))
                .map(|frames| frames.p99 <= self.budget_ms);
        }
        // Too many are late even if all the rest are as quick as can be hoped.
        let max_frames = HOLD_MS / self.quickest_ms.min(self.budget_ms);
        (self.late_frames as f32 > max_frames / 100.0 + 1.0).then_some(false)
    }

    /// The count to try after `trial`, if the search goes on.
    fn next(&mut self, trial: &Trial, has_held: bool) -> Option<u32> {
        self.late_frames = 0;
        self.quickest_ms = f32::INFINITY;
        if has_held {
            self.held = Some(trial.clone());
        } else {
            self.too_many = Some(trial.items);
        }
        match (self.held.as_ref().map(|held| held.items), self.too_many) {
            (Some(held), Some(too_many)) => {
                (too_many - held > (held / PRECISION_DIVISOR).max(1)).then(|| held.midpoint(too_many))
            }
            (Some(held), None) => {
                (held < self.limit).then(|| held.saturating_mul(SEARCH_FACTOR).min(self.limit))
            }
            (None, _) => (trial.items > 1).then(|| trial.items.div_ceil(SEARCH_FACTOR)),
        }
    }
}

pub struct Plan {
    trial: Trial,
    search: Option<Search>,
    is_done: bool,
}

impl Plan {
    /// `None` for an interactive run. A search stays within `limit` items.
    pub fn new(options: &BenchOptions, limit: u32) -> Option<Self> {
        let short_warm_up = Span::Frames(WARM_UP_FRAMES);
        let length = options.length.or(options.headless.then_some(Length::Frames(HEADLESS_FRAMES)))?;
        let (warm_up, span, target_hz) = match length {
            Length::Frames(frames) => (short_warm_up, Span::Frames(frames), None),
            Length::Seconds(seconds) => {
                (Span::Milliseconds(WARM_UP_MS), Span::Milliseconds(seconds * 1e3), None)
            }
            Length::FindMax(hz) => (short_warm_up, Span::Milliseconds(HOLD_MS), Some(hz)),
        };
        let search = target_hz.map(|hz| Search {
            budget_ms: 1e3 / hz,
            limit,
            held: None,
            too_many: None,
            late_frames: 0,
            quickest_ms: f32::INFINITY,
        });
        Some(Self { trial: Trial::new(options.items, warm_up, span), search, is_done: false })
    }

    /// How many should fall now. `None` once it is done.
    pub fn items(&self) -> Option<u32> {
        (!self.is_done).then_some(self.trial.items)
    }

    /// Whether the frame counts.
    pub fn record(&mut self, timing: FrameTiming) -> bool {
        if self.is_done || !self.trial.record(timing) {
            return false;
        }
        let Some(search) = &mut self.search else {
            self.is_done = self.trial.is_over();
            return true;
        };
        if let Some(has_held) = search.judge(&self.trial, timing.frame) {
            match search.next(&self.trial, has_held) {
                Some(items) => {
                    self.trial = Trial::new(items, Span::Frames(WARM_UP_FRAMES), self.trial.length)
                }
                None => self.is_done = true,
            }
        }
        true
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The trial to report, and for a search that is done the count that it found. `None` during the first warm-up.
    pub fn outcome(&self) -> Option<(&Trial, Option<u32>)> {
        let held = self.search.as_ref().map(|search| search.held.as_ref());
        let max = held.filter(|_| self.is_done).map(|held| held.map_or(0, |held| held.items));
        let trial = held.flatten().unwrap_or(&self.trial);
        trial.warm_up.is_none().then_some((trial, max))
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    const LIMIT: u32 = 1_000_000;

    /// Gives the frames that were drawn in all, those that are reported, and the count that was found.
    fn follow(
        length: Option<Length>,
        items: u32,
        frame_ms: impl Fn(u32, usize) -> f32,
    ) -> (usize, usize, Option<u32>) {
        let options =
            BenchOptions { items, item_size: 16.0, length, headless: true, baseline: false, csv: None };
        let (mut plan, mut drawn) = (Plan::new(&options, LIMIT).unwrap(), 0);
        while let Some(items) = plan.items() {
            plan.record(FrameTiming {
                sprites: items as usize,
                frame: frame_ms(items, drawn),
                ..FrameTiming::default()
            });
            drawn += 1;
        }
        let (trial, max) = plan.outcome().unwrap();
        (drawn, trial.timings.len(), max)
    }

    #[test]
    fn the_warm_up_is_ten_frames_or_one_second() {
        assert_eq!(follow(Some(Length::Frames(30)), 10_000, |_, _| 4.0), (40, 30, None));
        assert_eq!(follow(Some(Length::Seconds(2.0)), 10_000, |_, _| 4.0), (750, 500, None));
        assert_eq!(follow(None, 10_000, |_, _| 4.0), (310, 300, None));
    }

    #[test]
    fn the_search_finds_the_limit_from_below_or_above() {
        for start in [1, 10_000, 900_000] {
            let (.., max) =
                follow(Some(Length::FindMax(250.0)), start, |items, _| 1.0 + items as f32 / 25_000.0);
            assert!((73_500..=75_000).contains(&max.unwrap()), "{max:?} from {start}");
        }
    }

    #[test]
    fn the_search_goes_by_the_p99_and_not_by_the_median() {
        let hitching = |every: usize| {
            move |items, drawn: usize| if items > 500 && drawn.is_multiple_of(every) { 9.0 } else { 2.0 }
        };
        assert!((490..=500).contains(&follow(Some(Length::FindMax(250.0)), 10_000, hitching(50)).2.unwrap()));
        assert_eq!(follow(Some(Length::FindMax(250.0)), 10_000, hitching(200)).2, Some(LIMIT));
    }

    #[test]
    fn a_rate_that_nothing_holds_is_given_up_quickly() {
        let (drawn, _, max) = follow(Some(Length::FindMax(360.0)), 10_000, |_, _| 5.0);
        assert_eq!(max, Some(0));
        assert!(drawn < 200, "{drawn}");
    }
}
