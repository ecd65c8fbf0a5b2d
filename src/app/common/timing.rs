//! Where a frame's time went, and what many frames come to.

use serde::Serialize;

/// Times are in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FrameTiming {
    pub sprites: usize,
    /// From the start of the first frame that was timed.
    pub start: f64,
    /// From the start of this frame to the start of the next.
    pub frame: f32,
    /// CPU time, in the order of [`FrameTiming::PARTS`].
    pub cpu: [f32; 5],
    pub gpu: Option<f32>,
    /// A plain copy of as many bytes, where one was asked for.
    pub copy: Option<f32>,
}

impl FrameTiming {
    pub const PARTS: [&str; 5] = ["step", "batch", "upload", "text", "submit"];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    pub median: f32,
    pub mean: f32,
    /// The 99th percentile, by nearest rank.
    pub p99: f32,
    /// The 99.9th.
    pub p999: f32,
    pub max: f32,
    pub stddev: f32,
}

/// A figure that means nothing without enough frames.
pub struct TailFigure {
    pub name: &'static str,
    pub ms: f32,
    pub min_frames: usize,
}

impl Stats {
    pub const MIN_FRAMES_FOR_P99: usize = 100;

    /// `None` if there are no times.
    pub fn of(times: impl Iterator<Item = f32>) -> Option<Self> {
        let mut times: Vec<f32> = times.collect();
        times.sort_unstable_by(f32::total_cmp);
        let (median, count) = (*times.get(times.len() / 2)?, times.len());
        let mean = times.iter().copied().map(f64::from).sum::<f64>() / count as f64;
        let squares: f64 = times.iter().map(|&time| (f64::from(time) - mean).powi(2)).sum();
        let [p99, p999, max] =
            [990, 999, 1000].map(|per_mille| times[(count * per_mille).div_ceil(1000) - 1]);
        let stddev = (squares / (count - 1).max(1) as f64).sqrt() as f32;
        Some(Self { median, mean: mean as f32, p99, p999, max, stddev })
    }

    pub fn tail(self) -> impl Iterator<Item = TailFigure> {
        let figures = [
            ("stddev", self.stddev, 2),
            ("p99", self.p99, Self::MIN_FRAMES_FOR_P99),
            ("p999", self.p999, 1000),
        ];
        figures.into_iter().map(|(name, ms, min_frames)| TailFigure { name, ms, min_frames })
    }
}

/// The times of many frames. All but `frame` are medians.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub frame: Stats,
    pub cpu: [f32; 5],
    pub gpu: Option<f32>,
    pub copy: Option<f32>,
}

impl Summary {
    pub fn of<'a>(timings: impl Iterator<Item = &'a FrameTiming> + Clone) -> Option<Self> {
        let median = |part: &dyn Fn(&FrameTiming) -> Option<f32>| {
            Stats::of(timings.clone().filter_map(part)).map(|spread| spread.median)
        };
        Some(Self {
            frame: Stats::of(timings.clone().map(|timing| timing.frame))?,
            cpu: std::array::from_fn(|part| median(&|timing| Some(timing.cpu[part])).unwrap_or(0.0)),
            gpu: median(&|timing| timing.gpu),
            copy: median(&|timing| timing.copy),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_has_the_median_the_mean_and_the_nearest_rank_p99() {
        let spread = Stats::of((1..=199_u16).chain([1100]).rev().map(f32::from));
        let Stats { median, mean, p99, p999, max, stddev } = spread.unwrap();
        assert_eq!(
            [median, mean, p99, p999, max, (stddev * 100.0).round()],
            [101.0, 105.0, 198.0, 1100.0, 1100.0, 9110.0]
        );
        assert_eq!(Stats::of((1..=2000_u16).map(f32::from)).unwrap().p999, 1998.0);
        assert_eq!(Stats::of([].into_iter()), None);
    }
}
