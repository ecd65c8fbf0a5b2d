//! Where a frame's time went, and what many frames come to.

use serde::Serialize;

/// Times are in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FrameTiming {
    pub sprites: usize,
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
}

impl Stats {
    /// `None` if there are no times.
    pub fn of(times: impl Iterator<Item = f32>) -> Option<Self> {
        let mut times: Vec<f32> = times.collect();
        times.sort_unstable_by(f32::total_cmp);
        Some(Self {
            median: *times.get(times.len() / 2)?,
            mean: (times.iter().copied().map(f64::from).sum::<f64>() / times.len() as f64) as f32,
            p99: times[(times.len() * 99).div_ceil(100) - 1],
        })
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
        assert_eq!(spread, Some(Stats { median: 101.0, mean: 105.0, p99: 198.0 }));
        assert_eq!(Stats::of([].into_iter()), None);
    }
}
