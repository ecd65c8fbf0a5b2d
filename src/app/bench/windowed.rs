//! The benchmark in a window, and the keys of an interactive run.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, bail};
use glam::{Vec2, vec2};

use super::Workload;
use super::benchmark::Benchmark;
use super::report::Report;
use crate::base::Rect;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Frame, art};
use crate::cli::args::Bench;
use crate::input::{InputQueue, Key, KeySet, Scheme};
use crate::render::RenderStats;
use crate::window::{self, App, PresentMode, WindowOptions, WindowSurface};

const ITEMS_A_PRESS: u32 = 1000;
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
pub fn run(args: &Bench) -> Result<Option<Report>> {
    let options = WindowOptions {
        present: PresentMode::NO_VSYNC.to_vec(),
        exact_size: true,
        ..WindowOptions::default()
    };
    let mut windowed = Windowed {
        args,
        keyboard: InputQueue::default(),
        benchmark: None,
        adapter: String::new(),
        present: PresentMode::Fifo,
        shows_overlay: true,
    };
    window::run(options, &mut windowed)?;
    let has_report = |run: &Benchmark| !run.is_interactive() || run.overlay.recent().next().is_some();
    windowed
        .benchmark
        .filter(has_report)
        .map(|benchmark| benchmark.report(Some(windowed.present)))
        .transpose()
}

struct Windowed<'a> {
    args: &'a Bench,
    keyboard: InputQueue,
    /// `None` until the window is open.
    benchmark: Option<Benchmark<'a>>,
    adapter: String,
    present: PresentMode,
    shows_overlay: bool,
}

impl App for Windowed<'_> {
    fn open(&mut self, surface: &mut WindowSurface) -> Result<()> {
        let adapter = surface.gpu.info();
        (self.adapter, self.present) = (adapter.name.clone(), surface.present);
        self.benchmark = Some(Benchmark::new(self.args, adapter)?);
        Ok(())
    }

    fn subtitle(&self) -> Option<&'static str> {
        Some("Benchmark")
    }

    fn keyboard(&mut self) -> &mut InputQueue {
        &mut self.keyboard
    }

    fn frame(&mut self, _: Duration, frame: &mut Frame, surface: &mut WindowSurface) -> ControlFlow<()> {
        let pressed = self.keyboard.take(Scheme::Menu).strokes.pressed;
        let Some(benchmark) = self.benchmark.as_mut().filter(|_| !pressed.has(Key::Escape)) else {
            return ControlFlow::Break(());
        };
        if benchmark.is_interactive() {
            change_count(benchmark, pressed);
            if pressed.has(Key::V) {
                surface.set_pace(
                    if self.present == PresentMode::Fifo { PresentMode::NO_VSYNC } else { &[] },
                    Duration::ZERO,
                );
                self.present = surface.present;
                benchmark.overlay.reset();
            }
            self.shows_overlay ^= pressed.has(Key::F3);
        }
        let Some(canvas) = &mut benchmark.frame(frame) else { return ControlFlow::Break(()) };
        if benchmark.is_interactive() && self.shows_overlay {
            Workload::draw_tray(canvas);
            benchmark.overlay.draw(canvas);
            draw_sign(canvas, benchmark.items(), &self.adapter, self.present);
            widgets::hint(canvas, PROMPTS, HINT);
        }
        ControlFlow::Continue(())
    }

    fn shown(&mut self, stats: &RenderStats) {
        self.benchmark.iter_mut().for_each(|benchmark| benchmark.shown(stats));
    }

    fn recover(&mut self, _: &mut WindowSurface) -> Result<()> {
        bail!("the graphics device was lost during the benchmark")
    }
}

fn change_count(benchmark: &mut Benchmark, pressed: KeySet) {
    let items = benchmark.items();
    let (more, fewer) = (items.saturating_add(ITEMS_A_PRESS), items.saturating_sub(ITEMS_A_PRESS));
    let changes = [
        (Key::Up, more - more % ITEMS_A_PRESS),
        (Key::Equal, more - more % ITEMS_A_PRESS),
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

fn draw_sign(canvas: &mut Canvas, items: u32, adapter: &str, present: PresentMode) {
    let (x, width) = (SIGN.centre().x, SIGN.size().x - 32.0);
    canvas.nine_slice(art::common::PILL, SIGN, Colour::INK.faded(0.92));
    canvas.label(format_args!("{items} items"), vec2(x, 44.0), 34.0).max_width(width).coloured(Colour::GOLD);
    canvas.label(format_args!("{adapter}, {}", present.name()), vec2(x, 79.0), 15.0).max_width(width);
}
