//! Which frames are timed, and with how many items.

use std::iter;

use super::search::{Found, Search};
use super::{BenchOptions, Length};
use crate::app::common::{FrameTiming, Stats};
use crate::base::counted;

const WARM_UP_FRAMES: usize = 10;
const WARM_UP_MS: f32 = 1000.0;
/// A rate must hold for this long.
const HOLD_MS: f32 = 3000.0;

#[derive(Clone, Copy)]
enum Span {
    Frames(usize),
    Milliseconds(f32),
}

/// The counted frames at one count, from one start.
#[derive(Clone, Default)]
pub struct Run {
    pub items: u32,
    pub timings: Vec<FrameTiming>,
    /// The rest is known once it has ended. It is whole unless it was stopped.
    pub is_whole: bool,
    pub caught: u64,
    pub peak_rss_mib: Option<u64>,
}

impl Run {
    pub fn frame_ms(&self) -> Stats {
        Stats::of(self.timings.iter().map(|timing| timing.frame)).unwrap_or_default()
    }
}

/// How far the current run has come.
#[derive(Default)]
struct Progress {
    frames_begun: usize,
    is_warm: bool,
    /// Since the start, or since the warm-up.
    elapsed_ms: f64,
    /// In a search: the frames that missed the rate, and the highest rate of any, in frames a millisecond.
    late_frames: u32,
    best_rate: f32,
}

pub struct Plan {
    warm_up: Span,
    length: Span,
    /// The count of each run. A search has only its first.
    counts: Vec<u32>,
    search: Option<Search>,
    finished: Vec<Run>,
    /// `None` once the plan is done.
    current: Option<Run>,
    progress: Progress,
}

impl Plan {
    /// `None` for an interactive run. A search stays within `limit` items.
    pub fn new(options: &BenchOptions, limit: u32) -> Option<Self> {
        let short_warm_up = Span::Frames(WARM_UP_FRAMES);
        let (warm_up, length, search) = match options.run_length()? {
            Length::Frames(frames) => (short_warm_up, Span::Frames(frames), None),
            Length::Seconds(seconds) => {
                (Span::Milliseconds(WARM_UP_MS), Span::Milliseconds(seconds * 1e3), None)
            }
            Length::FindMax(hz) => (short_warm_up, Span::Milliseconds(HOLD_MS), Some(Search::new(hz, limit))),
        };
        let counts =
            Vec::from_iter(options.counts.iter().flat_map(|&items| iter::repeat_n(items, options.repeats)));
        let current = counts.first().map(|&items| Run { items, ..Run::default() });
        Some(Self {
            warm_up,
            length,
            counts,
            search,
            finished: Vec::new(),
            current,
            progress: Progress::default(),
        })
    }

    /// How many should fall now. `None` once it is done.
    pub fn items(&self) -> Option<u32> {
        self.current.as_ref().map(|run| run.items)
    }

    /// Says whether the items should step. A frame's times arrive late, so a run of so many frames draws a few more
    /// than it counts. Those do not step, and so the same flags always catch the same items.
    pub fn begin_frame(&mut self) -> bool {
        self.progress.frames_begun += 1;
        !matches!(self.length, Span::Frames(frames) if self.progress.frames_begun > WARM_UP_FRAMES + frames)
    }

    /// Takes a frame of the current run, and says whether it counts.
    pub fn record(&mut self, timing: FrameTiming) -> bool {
        let is_over = self.is_run_over();
        let Some(run) = self.current.as_mut().filter(|_| !is_over) else { return false };
        run.timings.push(timing);
        let progress = &mut self.progress;
        progress.elapsed_ms += f64::from(timing.frame);
        if progress.is_warm {
            let is_late = |search: &Search| timing.frame > 1e3 / search.target_hz;
            progress.late_frames += u32::from(self.search.as_ref().is_some_and(is_late));
            progress.best_rate = progress.best_rate.max(timing.frame.recip());
            return true;
        }
        if self.share_of(self.warm_up) >= 1.0 {
            self.restart();
            self.progress.is_warm = true;
        }
        false
    }

    fn share_of(&self, span: Span) -> f64 {
        match span {
            Span::Frames(frames) => {
                self.current.as_ref().map_or(0, |run| run.timings.len()) as f64 / frames as f64
            }
            Span::Milliseconds(ms) => self.progress.elapsed_ms / f64::from(ms),
        }
    }

    fn restart(&mut self) {
        self.current.iter_mut().for_each(|run| run.timings.clear());
        self.progress = Progress { frames_begun: self.progress.frames_begun, ..Progress::default() };
    }

    /// Forgets the current run's frames, warm-up and all.
    pub fn restart_run(&mut self) {
        self.progress.frames_begun = 0;
        self.restart();
    }

    pub fn is_run_over(&self) -> bool {
        // Too many are late even if all the rest are as quick as can be hoped.
        let is_hopeless = |search: &Search| {
            let max_frames = HOLD_MS * self.progress.best_rate.max(search.target_hz / 1e3);
            self.progress.late_frames as f32 > max_frames / 100.0 + 1.0
        };
        self.progress.is_warm
            && (self.share_of(self.length) >= 1.0 || self.search.as_ref().is_some_and(is_hopeless))
    }

    /// Keeps what the current run has counted. If it ran to its end, the next one begins.
    pub fn end_run(&mut self, caught: u64, peak_rss_mib: Option<u64>) {
        let is_over = self.is_run_over();
        let Some(run) = self.current.as_mut().filter(|run| self.progress.is_warm && !run.timings.is_empty())
        else {
            return;
        };
        let (items, timings) = (run.items, std::mem::take(&mut run.timings));
        let ended = Run { items, timings, is_whole: is_over, caught, peak_rss_mib };
        if let Some(search) = self.search.as_mut().filter(|_| is_over) {
            search.record(items, ended.frame_ms().p99 <= 1e3 / search.target_hz);
        }
        self.finished.push(ended);
        self.progress = Progress::default();
        if is_over {
            let next = match &self.search {
                Some(search) => search.next(),
                None => self.counts.get(self.finished.len()).copied(),
            };
            self.current = next.map(|items| Run { items, ..Run::default() });
        }
    }

    /// A line for the terminal, on where the plan stands.
    pub fn status(&self) -> String {
        let (number, items) = (self.finished.len() + 1, self.items().unwrap_or(0));
        let run = match &self.search {
            Some(search) => format!("try {number} at {} Hz", search.target_hz),
            None => format!("run {number} of {}", self.counts.len()),
        };
        let items = counted(items as usize, "item", "items");
        if self.progress.is_warm {
            format!("{run}: {items}, {:.0}%", 100.0 * self.share_of(self.length))
        } else {
            format!("{run}: {items}")
        }
    }

    pub fn runs(&self) -> &[Run] {
        &self.finished
    }

    /// What a search has found so far.
    pub fn found(&self) -> Option<Found> {
        self.search.as_ref().map(Search::found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: u32 = 1_000_000;

    /// Gives the plan at its end, and the frames that were drawn in all.
    fn follow(options: BenchOptions, frame_ms: impl Fn(u32, usize) -> f32) -> (Plan, usize) {
        let (mut plan, mut drawn) = (Plan::new(&options, LIMIT).unwrap(), 0);
        while let Some(items) = plan.items() {
            plan.record(FrameTiming { frame: frame_ms(items, drawn), ..FrameTiming::default() });
            drawn += 1;
            if plan.is_run_over() {
                plan.end_run(0, None);
            }
        }
        (plan, drawn)
    }

    fn most(hz: f32, start: u32, frame_ms: impl Fn(u32, usize) -> f32) -> (u32, usize) {
        let options =
            BenchOptions { counts: vec![start], length: Some(Length::FindMax(hz)), ..Default::default() };
        let (plan, drawn) = follow(options, frame_ms);
        (plan.found().unwrap().max_items, drawn)
    }

    #[test]
    fn the_warm_up_is_ten_frames_or_one_second() {
        let frames = |length| {
            let (plan, drawn) =
                follow(BenchOptions { length, headless: true, ..Default::default() }, |_, _| 4.0);
            (drawn, plan.runs()[0].timings.len())
        };
        assert_eq!(frames(Some(Length::Frames(30))), (40, 30));
        assert_eq!(frames(Some(Length::Seconds(2.0))), (750, 500));
        assert_eq!(frames(None), (310, 300));
    }

    #[test]
    fn each_repeat_of_each_count_has_a_warm_up_of_its_own() {
        let (plan, drawn) =
            follow(BenchOptions { counts: vec![7, 3], repeats: 2, ..Default::default() }, |_, _| 4.0);
        let runs = Vec::from_iter(plan.runs().iter().map(|run| (run.items, run.timings.len())));
        assert_eq!((runs, drawn), (vec![(7, 300), (7, 300), (3, 300), (3, 300)], 4 * 310));
    }

    #[test]
    fn the_search_finds_the_limit_from_below_or_above() {
        for start in [1, 10_000, 900_000] {
            let (max, _) = most(250.0, start, |items, _| 1.0 + items as f32 / 25_000.0);
            assert!((73_500..=75_000).contains(&max), "{max} from {start}");
        }
    }

    #[test]
    fn the_search_goes_by_the_p99_and_not_by_the_median() {
        let hitching = |every: usize| {
            move |items, drawn: usize| if items > 500 && drawn.is_multiple_of(every) { 9.0 } else { 2.0 }
        };
        assert!((490..=500).contains(&most(250.0, 10_000, hitching(50)).0));
        assert_eq!(most(250.0, 10_000, hitching(200)).0, LIMIT);
    }

    #[test]
    fn a_rate_that_nothing_holds_is_given_up_quickly() {
        let (max, drawn) = most(360.0, 10_000, |_, _| 5.0);
        assert!(max == 0 && drawn < 250, "{max} after {drawn}");
    }
}
