//! The benchmark in a window, and the keys of an interactive run.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, bail};
use glam::{Vec2, vec2};

use super::benchmark::Benchmark;
use super::report::Report;
use super::{BenchOptions, Workload};
use crate::base::Rect;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Frame, Ui, art};
use crate::input::{InputQueue, Key, KeySet, Keymap};
use crate::render::RenderStats;
use crate::window::{self, App, PresentMode, WindowOptions, WindowSurface};

const ITEMS_PER_PRESS: u32 = 1000;
const PROMPTS: &[Prompt<Key>] = &[
    Prompt(&[Key::Up, Key::Down], "1,000 more or fewer"),
    Prompt(&[Key::Right, Key::Left], "double or halve"),
    Prompt(&[Key::V], "vsync"),
    Prompt(&[Key::F3], "overlay"),
    Prompt(&[Key::Escape], "quit"),
];
const HINT: Vec2 = vec2(640.0, 612.0);
const SIGN: Rect = Rect::new(888.0, 12.0, 380.0, 88.0);

/// `None` for an interactive run that was closed with nothing to report.
pub fn run(options: &BenchOptions) -> Result<Option<Report>> {
    let window_options = WindowOptions {
        present_mode: PresentMode::NO_VSYNC.to_vec(),
        exact_size: true,
        ..WindowOptions::default()
    };
    let mut app = BenchApp {
        options,
        queue: InputQueue::default(),
        benchmark: None,
        adapter: String::new(),
        present_mode: PresentMode::Fifo,
        shows_overlay: true,
        csv_outcome: Ok(()),
    };
    window::run(window_options, &mut app)?;
    app.csv_outcome?;
    let has_report = |run: &Benchmark| !run.is_interactive() || run.overlay.recent().next().is_some();
    app.benchmark.filter(has_report).map(|benchmark| benchmark.report(Some(app.present_mode))).transpose()
}

struct BenchApp<'a> {
    options: &'a BenchOptions,
    queue: InputQueue,
    /// `None` until the window is open.
    benchmark: Option<Benchmark<'a>>,
    adapter: String,
    present_mode: PresentMode,
    shows_overlay: bool,
    csv_outcome: Result<()>,
}

impl App for BenchApp<'_> {
    fn open(&mut self, surface: &mut WindowSurface) -> Result<()> {
        let adapter = surface.gpu.info();
        surface.times_gpu = true;
        self.adapter = adapter.name.clone();
        self.present_mode = surface.present_mode;
        self.benchmark = Some(Benchmark::new(self.options, adapter)?);
        Ok(())
    }

    fn subtitle(&self) -> Option<&'static str> {
        Some("Benchmark")
    }

    fn input_queue(&mut self) -> &mut InputQueue {
        &mut self.queue
    }

    fn frame(
        &mut self,
        _: Duration,
        frame: &mut Frame,
        ui: &mut Ui,
        surface: &mut WindowSurface,
    ) -> ControlFlow<()> {
        let pressed = self.queue.take(Keymap::default()).raw.pressed.keypad_as_arrows();
        let Some(benchmark) = self.benchmark.as_mut().filter(|_| !pressed.has(Key::Escape)) else {
            return ControlFlow::Break(());
        };
        if benchmark.is_interactive() {
            change_count(benchmark, pressed);
            if pressed.has(Key::V) {
                surface.set_frame_pacing(
                    if self.present_mode == PresentMode::Fifo { PresentMode::NO_VSYNC } else { &[] },
                    Duration::ZERO,
                );
                self.present_mode = surface.present_mode;
                benchmark.overlay.reset();
            }
            self.shows_overlay ^= pressed.has(Key::F3);
        }
        let Some(canvas) = benchmark.frame(frame) else { return ControlFlow::Break(()) };
        let canvas = &mut canvas.with_ui(ui);
        if benchmark.is_interactive() && self.shows_overlay {
            Workload::draw_tray(canvas);
            benchmark.overlay.draw(canvas);
            draw_sign(canvas, benchmark.items(), &self.adapter, self.present_mode);
            widgets::hint(canvas, PROMPTS, HINT);
        }
        ControlFlow::Continue(())
    }

    fn close(&mut self) {
        self.csv_outcome = self.benchmark.as_mut().map_or(Ok(()), Benchmark::finish_csv);
    }

    fn presented(&mut self, stats: &RenderStats) {
        if let Some(benchmark) = &mut self.benchmark {
            benchmark.presented(stats);
        }
    }

    fn recover(&mut self, _: &mut WindowSurface) -> Result<()> {
        bail!("the graphics device was lost during the benchmark")
    }
}

fn change_count(benchmark: &mut Benchmark, pressed: KeySet) {
    let items = benchmark.items();
    let (more, fewer) = (items.saturating_add(ITEMS_PER_PRESS), items.saturating_sub(ITEMS_PER_PRESS));
    let changes = [
        (Key::Up, more - more % ITEMS_PER_PRESS),
        (Key::Equal, more - more % ITEMS_PER_PRESS),
        (Key::Down, fewer),
        (Key::Minus, fewer),
        (Key::Right, items.saturating_mul(2)),
        (Key::Left, items / 2),
    ];
    if let Some((_, items)) = changes.into_iter().find(|&(key, _)| pressed.has(key)) {
        benchmark.set_items(items);
        benchmark.overlay.reset();
    }
}

fn draw_sign(canvas: &mut Canvas, items: u32, adapter: &str, present_mode: PresentMode) {
    let (x, width) = (SIGN.centre().x, SIGN.size().x - 32.0);
    canvas.nine_slice(art::common::PILL, SIGN, Colour::INK.faded(0.92));
    canvas.label(format_args!("{items} items"), vec2(x, 44.0), 34.0).max_width(width).coloured(Colour::GOLD);
    canvas.label(format_args!("{adapter}, {}", present_mode.name()), vec2(x, 79.0), 15.0).max_width(width);
}
