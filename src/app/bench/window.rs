//! The benchmark in a window, and the keys of an interactive run.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, bail};
use glam::{Vec2, vec2};

use super::benchmark::Benchmark;
use super::{BenchOptions, Step, Workload};
use crate::base::Rect;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Frame, Ui, art};
use crate::input::{InputQueue, Key, KeySet, Keymap};
use crate::render::RenderStats;
use crate::window::{self, App, PresentMode, WindowOptions, WindowSurface};

const ITEMS_PER_PRESS: u32 = 1000;
const HINT: Vec2 = vec2(640.0, 612.0);
const SIGN: Rect = Rect::new(888.0, 12.0, 380.0, 112.0);

/// `None` if the window was closed before it had opened.
pub fn run(options: &BenchOptions) -> Result<Option<Benchmark>> {
    let window_options = WindowOptions {
        exact_size: Some(options.size),
        full_screen: options.full_screen,
        ..WindowOptions::default()
    };
    let mut app = BenchApp::new(options.clone(), "quit");
    window::run(window_options, &mut app)?;
    app.outcome.map(|()| app.benchmark)
}

pub struct BenchApp {
    options: BenchOptions,
    /// What the prompt for Escape says.
    exit: &'static str,
    queue: InputQueue,
    /// `None` until the window is open.
    benchmark: Option<Benchmark>,
    wants_vsync: bool,
    shows_overlay: bool,
    /// The first failure.
    outcome: Result<()>,
}

impl BenchApp {
    fn new(options: BenchOptions, exit: &'static str) -> Self {
        let queue = InputQueue::default();
        Self {
            options,
            exit,
            queue,
            benchmark: None,
            wants_vsync: false,
            shows_overlay: true,
            outcome: Ok(()),
        }
    }

    /// The interactive run, for the arcade's window.
    pub fn over_the_menu() -> Self {
        Self::new(BenchOptions::default(), "menu")
    }

    fn note(&mut self, outcome: Result<()>) {
        self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(outcome);
    }

    fn set_pacing(&self, surface: &mut WindowSurface) {
        surface.set_frame_pacing(if self.wants_vsync { &[] } else { PresentMode::NO_VSYNC }, Duration::ZERO);
        if !self.wants_vsync && surface.present_mode == PresentMode::Fifo {
            log::warn!(
                "this window has only the fifo present mode, so vsync may cap the frame rate; --headless has no cap"
            );
        }
    }

    fn handle_keys(&mut self, pressed: KeySet, surface: &mut WindowSurface) -> Result<()> {
        self.shows_overlay ^= pressed.has(Key::F3);
        if pressed.has(Key::V) {
            self.wants_vsync ^= true;
            self.set_pacing(surface);
        }
        let Some(benchmark) = &mut self.benchmark else { return Ok(()) };
        let switches = pressed.has(Key::G) && benchmark.adapter.max_computed_sprites.is_some();
        let step = if (benchmark.options.step == Step::Gpu) != switches { Step::Gpu } else { Step::Cpu };
        let items = changed_count(benchmark.items(), pressed);
        match items.or((switches || pressed.has(Key::V)).then_some(benchmark.items())) {
            Some(items) => benchmark.change(items, step),
            None => Ok(()),
        }
    }

    /// Says whether there is a frame to show.
    fn fill(&mut self, frame: &mut Frame, ui: &mut Ui, surface: &mut WindowSurface) -> Result<bool> {
        let pressed = self.queue.take(Keymap::default()).raw.pressed.keypad_as_arrows();
        if pressed.has(Key::Escape) {
            return Ok(false);
        }
        let is_interactive = self.options.run_length().is_none();
        if is_interactive {
            self.handle_keys(pressed, surface)?;
        }
        let Some(benchmark) = &mut self.benchmark else { return Ok(false) };
        benchmark.present_mode = Some(surface.present_mode);
        let Some(canvas) = benchmark.frame(frame, surface.size(), || surface.caught_on_gpu())? else {
            return Ok(false);
        };
        if is_interactive && self.shows_overlay {
            let canvas = &mut canvas.with_ui(ui);
            Workload::draw_tray(canvas);
            benchmark.overlay.draw(canvas);
            draw_sign(canvas, benchmark, surface.present_mode, self.wants_vsync);
            draw_hint(canvas, self.exit);
        }
        Ok(true)
    }
}

impl App for BenchApp {
    fn open(&mut self, surface: &mut WindowSurface) -> Result<()> {
        self.benchmark = Some(Benchmark::new(&self.options, surface.gpu.info())?);
        surface.render_options.times_gpu = true;
        surface.set_frame_latency(None);
        self.set_pacing(surface);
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
        match self.fill(frame, ui, surface) {
            Ok(true) => return ControlFlow::Continue(()),
            ended => self.note(ended.map(drop)),
        }
        ControlFlow::Break(())
    }

    fn close(&mut self) {
        let written = self.benchmark.as_mut().map_or(Ok(()), Benchmark::finish_csv);
        self.note(written);
    }

    fn last_look(&mut self, frame: &Frame, surface: &mut WindowSurface) {
        let Some(benchmark) = &mut self.benchmark else { return };
        let (wanted, size) = (self.options.size, surface.size());
        if size != wanted && !self.options.full_screen {
            log::warn!("the desktop made the window {}x{}, not {}x{}", size.x, size.y, wanted.x, wanted.y);
        }
        let caught = surface.caught_on_gpu();
        let stopped = benchmark.stop(|| caught, || surface.screenshot(frame));
        self.note(stopped);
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

fn changed_count(items: u32, pressed: KeySet) -> Option<u32> {
    let (more, fewer) = (items.saturating_add(ITEMS_PER_PRESS), items.saturating_sub(ITEMS_PER_PRESS));
    let changes = [
        (Key::Up, more - more % ITEMS_PER_PRESS),
        (Key::Equal, more - more % ITEMS_PER_PRESS),
        (Key::Down, fewer),
        (Key::Minus, fewer),
        (Key::Right, items.saturating_mul(2)),
        (Key::Left, items / 2),
    ];
    changes.into_iter().find(|&(key, _)| pressed.has(key)).map(|(_, items)| items)
}

fn draw_sign(canvas: &mut Canvas, benchmark: &Benchmark, present_mode: PresentMode, wants_vsync: bool) {
    let (x, width, items) = (SIGN.centre().x, SIGN.size().x - 32.0, benchmark.items());
    canvas.nine_slice(art::common::PILL, SIGN, Colour::INK.faded(0.92));
    canvas.label(format_args!("{items} items"), vec2(x, 44.0), 34.0).max_width(width).coloured(Colour::GOLD);
    let stuck =
        if present_mode == PresentMode::Fifo && !wants_vsync { " (vsync cannot be turned off)" } else { "" };
    let lacking = if benchmark.adapter.max_computed_sprites.is_none() { " (no compute shaders)" } else { "" };
    let (step, present_mode) = (benchmark.options.step.name(), present_mode.name());
    canvas
        .label(format_args!("{step} step{lacking}, {present_mode}{stuck}"), vec2(x, 79.0), 17.0)
        .max_width(width);
    canvas.label(&benchmark.adapter.name, vec2(x, 103.0), 15.0).max_width(width);
}

fn draw_hint(canvas: &mut Canvas, exit: &'static str) {
    let prompts = [
        Prompt(&[Key::Up, Key::Down], "1,000 more or fewer"),
        Prompt(&[Key::Right, Key::Left], "double or halve"),
        Prompt(&[Key::G], "CPU or GPU step"),
        Prompt(&[Key::V], "vsync"),
        Prompt(&[Key::F3], "overlay"),
        Prompt(&[Key::Escape], exit),
    ];
    widgets::hint(canvas, &prompts, HINT);
}
