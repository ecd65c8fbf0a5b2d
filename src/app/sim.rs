//! `pentacade sim`

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use glam::UVec2;
use serde::Serialize;

use super::common::{effect_files, files, images};
use crate::base::{TICKS_PER_SECOND, ticks};
use crate::canvas::{Canvas, Frame};
use crate::cli::args::Sim;
use crate::engine::rules::{Phase, Snapshot};
use crate::engine::{GameLoop, Request, Scene, Session};
use crate::input::{InputQueue, Script};
use crate::render::{DrawCalls, Gpu, OffscreenRenderer};
use crate::sound::Soundtrack;

const GIF_TICKS: u64 = ticks(4.0) as u64;
const TICKS_PER_GIF_FRAME: u64 = TICKS_PER_SECOND as u64 / images::GIF_FRAMES_A_SECOND as u64;

#[derive(Serialize)]
struct Line<'a> {
    game: &'static str,
    tick: u64,
    phase: Phase,
    #[serde(flatten)]
    snapshot: Snapshot,
    sounds: &'a [&'static str],
    #[serde(flatten)]
    picture: Option<ScreenshotStats>,
}

#[derive(Serialize)]
struct ScreenshotStats {
    draws: DrawCalls,
    sprites: usize,
}

/// A session that is played from a script, and that ends after a set number of ticks.
struct Simulation<W> {
    session: Session,
    script: Script,
    tick: u64,
    last_tick: u64,
    /// Those that started on the latest tick.
    sounds: Vec<&'static str>,
    /// `None` unless a GIF is wanted.
    target: Option<Vec<Frame>>,
    trace: bool,
    out: W,
    written: io::Result<()>,
}

pub fn run(args: &Sim) -> Result<()> {
    let (session, _) = files::session(&args.setup, args.setup.seed.unwrap_or(0))?;
    let effects = args.setup.shaders.as_deref().map(effect_files::load_folder).transpose()?;
    let script = match args.keys.as_deref().map(files::read).transpose()? {
        Some(source) => Script::parse(&source).map_err(|diagnostics| files::faulty(&source, &diagnostics))?,
        None => Script::default(),
    };
    // Opened first, so that a missing adapter is not found only after a long run.
    let mut offscreen = args
        .screenshot
        .as_ref()
        .or(args.gif.as_ref())
        .map(|_| OffscreenRenderer::new(Gpu::without_window()?))
        .transpose()?;
    if let (Some(offscreen), Some(effects)) = (&mut offscreen, &effects) {
        offscreen.set_effects(effects)?;
    }

    let last_tick = (args.seconds * f64::from(TICKS_PER_SECOND)).round() as u64;
    let out = BufWriter::new(io::stdout().lock());
    let mut stage = GameLoop::new(Simulation {
        session,
        script,
        tick: 0,
        last_tick,
        sounds: Vec::new(),
        target: args.gif.as_ref().map(|_| Vec::new()),
        trace: args.trace,
        out,
        written: Ok(()),
    });
    let frame_time = Duration::from_secs_f64(1.0 / args.fps);
    while last_tick > 0 && stage.advance(frame_time).is_none() {}

    let mut simulation = stage.scene;
    std::mem::replace(&mut simulation.written, Ok(()))?;
    if let (Some(offscreen), Some(path), Some(target)) = (&mut offscreen, &args.gif, &simulation.target) {
        images::save_gif(path, target.iter().map(|frame| Ok(offscreen.capture(frame, args.size)?.0)))?;
    }
    let picture = offscreen
        .as_mut()
        .zip(args.screenshot.as_deref())
        .map(|(offscreen, path)| capture(&simulation, offscreen, args.size, path));
    simulation.print(picture.transpose()?)?;
    Ok(simulation.out.flush()?)
}

fn still(scene: &impl Scene) -> Frame {
    let mut frame = Frame::default();
    scene.draw(&mut frame.begin(), 1.0);
    frame
}

fn capture(
    scene: &impl Scene,
    offscreen: &mut OffscreenRenderer,
    size: UVec2,
    path: &Path,
) -> Result<ScreenshotStats> {
    let (image, stats) = offscreen.capture(&still(scene), size)?;
    images::save_png(path, &image)?;
    Ok(ScreenshotStats { draws: stats.draws, sprites: stats.sprites })
}

impl<W: Write> Simulation<W> {
    fn print(&mut self, picture: Option<ScreenshotStats>) -> io::Result<()> {
        let Self { session, tick, sounds, out, .. } = self;
        let line = Line {
            game: session.game().name,
            tick: *tick,
            phase: session.phase(),
            snapshot: session.snapshot(),
            sounds,
            picture,
        };
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)
    }
}

impl<W: Write> Scene for Simulation<W> {
    fn tick(&mut self, keyboard: &mut InputQueue, sound: &mut Soundtrack) -> Option<Request> {
        self.tick += 1;
        self.script.play(self.tick, keyboard);
        sound.cues.clear();
        // There is no menu to leave for.
        let _ = self.session.tick(keyboard, sound);
        self.sounds.clear();
        for cue in &sound.cues {
            if !self.sounds.contains(&cue.sound.name) {
                self.sounds.push(cue.sound.name);
            }
        }

        let left = self.last_tick - self.tick;
        if let Some(target) =
            self.target.as_mut().filter(|_| left < GIF_TICKS && left.is_multiple_of(TICKS_PER_GIF_FRAME))
        {
            target.push(still(&self.session));
        }
        let is_last = left == 0;
        if self.trace && !is_last {
            self.written = self.print(None);
        }
        (is_last || self.written.is_err()).then_some(Request::Leave)
    }

    fn draw(&self, canvas: &mut Canvas, subtick: f32) {
        self.session.draw(canvas, subtick);
    }
}
