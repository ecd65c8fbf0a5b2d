//! `pentacade bench`

mod report;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use self::report::{Report, Sample};
use super::args::Bench;
use crate::canvas::Frame;
use crate::platform::window::{self, Options, Present, Program};
use crate::platform::{AdapterFacts, Effects, Rendered};
use crate::play::{Action, Keyboard};
use crate::shell::Workload;

const WARM_UP_FRAMES: usize = 10;

pub fn run(args: &Bench) -> Result<()> {
    let present = vec![Present::Immediate, Present::Mailbox];
    let options =
        Options { present, shortest_frame: Duration::ZERO, exact_size: true, effects: Effects::shipped() };
    let mut benchmark = Benchmark { args, keyboard: Keyboard::default(), opened: None, samples: Vec::new() };
    window::run(options, &mut benchmark)?;

    let finished = benchmark.opened.filter(|_| benchmark.samples.len() > WARM_UP_FRAMES + args.frames);
    let Opened { adapter, present, .. } =
        finished.context("the benchmark was stopped before its last frame")?;
    let report = Report::new(args, adapter, present, &benchmark.samples[WARM_UP_FRAMES..]);
    let text = if args.json { serde_json::to_string(&report)? } else { report.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

struct Opened {
    adapter: AdapterFacts,
    present: Present,
    workload: Workload,
}

struct Benchmark<'a> {
    args: &'a Bench,
    keyboard: Keyboard,
    opened: Option<Opened>,
    /// One more than is timed, since a frame lasts until the next one starts.
    samples: Vec<Sample>,
}

impl Program for Benchmark<'_> {
    fn open(&mut self, adapter: AdapterFacts, present: Present) -> Result<()> {
        let Bench { items, item_size, frames, .. } = *self.args;
        ensure!(
            u64::from(items) <= adapter.most_sprites,
            "{} draws at most {} items at once",
            adapter.name,
            adapter.most_sprites
        );
        self.samples.reserve(WARM_UP_FRAMES + frames + 1);
        self.opened = Some(Opened { adapter, present, workload: Workload::new(items, item_size) });
        Ok(())
    }

    fn subtitle(&self) -> Option<&'static str> {
        Some("Benchmark")
    }

    fn keyboard(&mut self) -> &mut Keyboard {
        &mut self.keyboard
    }

    fn frame(&mut self, _: Duration, frame: &mut Frame) -> ControlFlow<()> {
        let escaped = self.keyboard.take(|key| Action::bound_to(key, &[])).pressed(Action::Pause);
        let Some(Opened { workload, .. }) = self.opened.as_mut().filter(|_| !escaped) else {
            return ControlFlow::Break(());
        };
        let started = Instant::now();
        workload.step();
        let stepped = Instant::now();
        workload.batch(frame);
        self.samples.push(Sample {
            started,
            step: stepped - started,
            batch: stepped.elapsed(),
            rendered: Rendered::default(),
        });
        if self.samples.len() > WARM_UP_FRAMES + self.args.frames {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn shown(&mut self, _: &Frame, rendered: Rendered, _: &mut window::Screen) {
        if let Some(sample) = self.samples.last_mut() {
            sample.rendered = rendered;
        }
    }
}
