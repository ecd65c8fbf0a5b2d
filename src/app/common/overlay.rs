//! The performance overlay: the frame rate, a graph of frame times, and where the time goes.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use super::{FrameTiming, Stats, Summary};
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art};

const MAX_FRAMES: usize = 1000;
/// Figures that changed on every frame could not be read.
const SUMMARY_INTERVAL_MS: f32 = 250.0;
const GRAPH_FRAMES: usize = 148;
/// The graph's height, in median frames.
const GRAPH_REACH: f32 = 2.5;
/// A frame this many times as long as the median shows as a hitch.
const HITCH: f32 = 1.5;

const PANEL: Rect = Rect::new(12.0, 12.0, 328.0, 246.0);
const GRAPH: Rect = Rect::new(28.0, 84.0, 296.0, 50.0);
const FIRST_ROW: Vec2 = vec2(28.0, 152.0);
const ROW_HEIGHT: f32 = 17.5;
const BAR_LEFT: f32 = 92.0;
const BAR_WIDTH: f32 = 146.0;
const SMALL_TEXT_SIZE: f32 = 14.0;
const PART_COLOURS: [Colour; 6] =
    [Colour::GREEN, Colour::TEAL, Colour::BLUE, Colour::VIOLET, Colour::PINK, Colour::ORANGE];

#[derive(Default)]
pub struct PerfOverlay {
    recent: VecDeque<FrameTiming>,
    /// With the latest count of sprites, and how many frames it is of.
    summary: Option<(Summary, usize, usize)>,
    ms_since_summary: f32,
}

impl PerfOverlay {
    pub fn record(&mut self, timing: FrameTiming) {
        if self.recent.len() == MAX_FRAMES {
            self.recent.pop_front();
        }
        self.recent.push_back(timing);
        self.ms_since_summary += timing.frame;
        if self.summary.is_none() || self.ms_since_summary >= SUMMARY_INTERVAL_MS {
            self.summary =
                Summary::of(self.recent.iter()).map(|summary| (summary, timing.sprites, self.recent.len()));
            self.ms_since_summary = 0.0;
        }
    }

    /// Oldest first.
    pub fn recent(&self) -> impl Iterator<Item = &FrameTiming> + Clone {
        self.recent.iter()
    }

    /// Forgets the frames so far. Their figures stay until there are new ones.
    pub fn reset(&mut self) {
        self.recent.clear();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some((Summary { frame, cpu, gpu, .. }, sprites, frames)) = self.summary else { return };
        canvas.fade_labels(PANEL, 1.0);
        canvas.nine_slice(art::common::PILL, PANEL, Colour::INK.faded(0.92));
        let (left, right) = (GRAPH.min.x, GRAPH.max.x);
        let fps = 1e3 / frame.mean;
        canvas.label(format_args!("{fps:.0} fps"), vec2(left, 38.0), 26.0).left().coloured(Colour::GOLD);
        let low = vec2(right, 40.0);
        if frames < Stats::MIN_FRAMES_FOR_P99 {
            canvas.label("1% low –", low, 18.0).right();
        } else {
            canvas.label(format_args!("1% low {:.0}", 1e3 / frame.p99), low, 18.0).right();
        }
        canvas.label(format_args!("{sprites} sprites"), vec2(left, 68.0), SMALL_TEXT_SIZE).left();
        canvas
            .label(format_args!("mean frame {:.2} ms", frame.mean), vec2(right, 68.0), SMALL_TEXT_SIZE)
            .right();
        self.draw_graph(canvas, frame.median);

        let rows = FrameTiming::PARTS.into_iter().zip(cpu.map(Some)).chain([("GPU", gpu)]);
        let longest = cpu.into_iter().chain(gpu).fold(f32::EPSILON, f32::max);
        for (row, ((name, ms), colour)) in rows.zip(PART_COLOURS).enumerate() {
            let at = FIRST_ROW + vec2(0.0, row as f32 * ROW_HEIGHT);
            canvas.label(name, at, SMALL_TEXT_SIZE).left();
            let Some(ms) = ms else {
                canvas.label("not timed", at.with_x(right), SMALL_TEXT_SIZE).right();
                continue;
            };
            canvas.fill_rect(Rect::new(BAR_LEFT, at.y - 4.0, 1.0 + BAR_WIDTH * ms / longest, 8.0), colour);
            canvas.label(format_args!("{ms:.3} ms"), at.with_x(right), SMALL_TEXT_SIZE).right();
        }
    }

    fn draw_graph(&self, canvas: &mut Canvas, median: f32) {
        canvas.fill_rect(GRAPH, Colour::CREAM.faded(0.08));
        let width = GRAPH.size().x / GRAPH_FRAMES as f32;
        for (age, timing) in self.recent.iter().rev().take(GRAPH_FRAMES).enumerate() {
            let height = GRAPH.size().y * (timing.frame / median / GRAPH_REACH).min(1.0);
            let bar = Rect::new(GRAPH.max.x - width * (age + 1) as f32, GRAPH.max.y - height, width, height);
            canvas.fill_rect(bar, if timing.frame > HITCH * median { Colour::RED } else { Colour::TEAL });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::Frame;

    #[test]
    fn it_shows_the_count_the_rate_the_one_percent_low_and_each_part() {
        let mut overlay = PerfOverlay::default();
        for index in 0..2000 {
            let frame = if index % 50 == 0 { 12.0 } else { 2.0 };
            let cpu = [0.1, 0.2, 0.3, 0.4, 0.5];
            overlay.record(FrameTiming { sprites: 5000, frame, cpu, gpu: Some(1.25), ..Default::default() });
        }
        let mut frame = Frame::default();
        overlay.draw(&mut frame.begin());
        for words in
            ["5000 sprites", "455 fps", "1% low 83", "mean frame 2.20 ms", "upload", "0.300 ms", "1.250 ms"]
        {
            assert!(frame.says(words), "{words} in {:?}", frame.words());
        }
        let bars = frame.drawn(&[art::common::SOLID]);
        assert_eq!(bars.iter().filter(|bar| bar.tint == Colour::RED.bytes()).count(), 2);

        overlay.reset();
        overlay.record(FrameTiming { frame: 300.0, ..Default::default() });
        overlay.draw(&mut frame.begin());
        assert!(frame.says("3 fps") && frame.says("1% low –"), "{:?}", frame.words());
    }
}
