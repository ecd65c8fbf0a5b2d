//! Times frames. A frame's length is known only when the next begins, and its GPU time later still.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::FrameTiming;
use crate::render::RenderStats;

struct Pending {
    timing: FrameTiming,
    started: Instant,
    has_ended: bool,
    awaits_gpu: bool,
}

#[derive(Default)]
pub struct FrameTimer {
    /// Oldest first.
    pending: VecDeque<Pending>,
    first_started: Option<Instant>,
}

impl FrameTimer {
    /// Starts a frame, which ends the one before.
    pub fn begin(&mut self) {
        let started = Instant::now();
        if let Some(last) = self.pending.back_mut() {
            last.timing.frame = ms(started - last.started);
            last.has_ended = true;
        }
        let start = (started - *self.first_started.get_or_insert(started)).as_secs_f64() * 1e3;
        self.pending.push_back(Pending {
            timing: FrameTiming { start, ..FrameTiming::default() },
            started,
            has_ended: false,
            awaits_gpu: false,
        });
    }

    pub fn copy(&mut self, work: impl FnOnce()) {
        self.time(work, |timing, ms| timing.copy = Some(ms));
    }

    pub fn step<T>(&mut self, work: impl FnOnce() -> T) -> T {
        self.time(work, |timing, ms| timing.cpu[0] = ms)
    }

    pub fn batch<T>(&mut self, work: impl FnOnce() -> T) -> T {
        self.time(work, |timing, ms| timing.cpu[1] = ms)
    }

    pub fn presented(&mut self, stats: &RenderStats) {
        if let Some(Pending { timing, awaits_gpu, .. }) = self.pending.back_mut() {
            timing.cpu[2..].copy_from_slice(&[stats.upload, stats.text, stats.submit].map(ms));
            timing.sprites = stats.sprites;
            *awaits_gpu = stats.is_timed;
        }
        if let Some(gpu) = stats.earlier_gpu
            && let Some(oldest) = self.pending.iter_mut().find(|pending| pending.awaits_gpu)
        {
            // Some drivers write timestamps of zero.
            oldest.timing.gpu = (!gpu.is_zero()).then(|| ms(gpu));
            oldest.awaits_gpu = false;
        }
    }

    /// The oldest frame, once all is known of it.
    pub fn finished(&mut self) -> Option<FrameTiming> {
        self.pending.front().filter(|oldest| oldest.has_ended && !oldest.awaits_gpu)?;
        self.pending.pop_front().map(|oldest| oldest.timing)
    }

    fn time<T>(&mut self, work: impl FnOnce() -> T, note: fn(&mut FrameTiming, f32)) -> T {
        let started = Instant::now();
        let result = work();
        if let Some(current) = self.pending.back_mut() {
            note(&mut current.timing, ms(started.elapsed()));
        }
        result
    }
}

fn ms(time: Duration) -> f32 {
    (time.as_secs_f64() * 1e3) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gpu_time_that_comes_late_goes_to_its_own_frame() {
        let (mut timer, mut finished) = (FrameTimer::default(), Vec::new());
        let frames = [(true, None), (false, None), (true, Some(7)), (true, None), (true, Some(9))];
        for (sprites, (is_timed, gpu)) in frames.into_iter().enumerate() {
            timer.begin();
            let earlier_gpu = gpu.map(Duration::from_millis);
            timer.presented(&RenderStats { sprites, is_timed, earlier_gpu, ..RenderStats::default() });
            finished.extend(std::iter::from_fn(|| timer.finished()).map(|done| (done.sprites, done.gpu)));
        }
        assert_eq!(finished, [(0, Some(7.0)), (1, None), (2, Some(9.0))]);
    }
}
