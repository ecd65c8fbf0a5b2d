//! `pentacade sim`

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use glam::UVec2;
use serde::Serialize;

use super::args::Sim;
use super::{effects, files, pictures};
use crate::canvas::{Canvas, Frame};
use crate::platform::{Camera, Draws, Gpu};
use crate::play::script::Script;
use crate::play::{Keyboard, Phase, Report, TICKS_PER_SECOND, ticks};
use crate::sound::Soundtrack;
use crate::stage::{Request, Scene, Session, Stage};

const GIF_TICKS: u64 = ticks(4.0) as u64;
const TICKS_PER_GIF_FRAME: u64 = TICKS_PER_SECOND as u64 / pictures::GIF_FRAMES_A_SECOND as u64;

#[derive(Serialize)]
struct Line<'a> {
    game: &'static str,
    tick: u64,
    phase: Phase,
    #[serde(flatten)]
    report: Report,
    sounds: &'a [&'static str],
    #[serde(flatten)]
    picture: Option<Picture>,
}

#[derive(Serialize)]
struct Picture {
    draws: Draws,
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
    film: Option<Vec<Frame>>,
    trace: bool,
    out: W,
    written: io::Result<()>,
}

pub fn run(args: &Sim) -> Result<()> {
    let (session, _) = files::session(&args.setup, args.setup.seed.unwrap_or(0))?;
    let effects = args.setup.shaders.as_deref().map(effects::load_folder).transpose()?;
    let script = match args.keys.as_deref().map(files::read).transpose()? {
        Some(source) => Script::parse(&source).map_err(|faults| files::faulty(&source, &faults))?,
        None => Script::default(),
    };
    // Opened first, so that a missing adapter is not found only after a long run.
    let mut camera = args
        .screenshot
        .as_ref()
        .or(args.gif.as_ref())
        .map(|_| Camera::new(Gpu::without_window()?))
        .transpose()?;
    if let (Some(camera), Some(effects)) = (&mut camera, &effects) {
        camera.use_effects(effects)?;
    }

    let last_tick = (args.seconds * f64::from(TICKS_PER_SECOND)).round() as u64;
    let out = BufWriter::new(io::stdout().lock());
    let mut stage = Stage::new(Simulation {
        session,
        script,
        tick: 0,
        last_tick,
        sounds: Vec::new(),
        film: args.gif.as_ref().map(|_| Vec::new()),
        trace: args.trace,
        out,
        written: Ok(()),
    });
    let frame_time = Duration::from_secs_f64(1.0 / args.fps);
    while last_tick > 0 && stage.advance(frame_time).is_none() {}

    let mut simulation = stage.scene;
    std::mem::replace(&mut simulation.written, Ok(()))?;
    if let (Some(camera), Some(path), Some(film)) = (&mut camera, &args.gif, &simulation.film) {
        pictures::save_gif(path, film.iter().map(|frame| Ok(camera.shoot(frame, args.size)?.0)))?;
    }
    let picture = camera
        .as_mut()
        .zip(args.screenshot.as_deref())
        .map(|(camera, path)| shoot(&simulation, camera, args.size, path));
    simulation.print(picture.transpose()?)?;
    Ok(simulation.out.flush()?)
}

fn still(scene: &impl Scene) -> Frame {
    let mut frame = Frame::default();
    scene.draw(&mut frame.begin(), 1.0);
    frame
}

fn shoot(scene: &impl Scene, camera: &mut Camera, size: UVec2, path: &Path) -> Result<Picture> {
    let (image, rendered) = camera.shoot(&still(scene), size)?;
    pictures::save_png(path, &image)?;
    Ok(Picture { draws: rendered.draws, sprites: rendered.sprites })
}

impl<W: Write> Simulation<W> {
    fn print(&mut self, picture: Option<Picture>) -> io::Result<()> {
        let Self { session, tick, sounds, out, .. } = self;
        let line = Line {
            game: session.game().name,
            tick: *tick,
            phase: session.phase(),
            report: session.report(),
            sounds,
            picture,
        };
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)
    }
}

impl<W: Write> Scene for Simulation<W> {
    fn tick(&mut self, keyboard: &mut Keyboard, sound: &mut Soundtrack) -> Option<Request> {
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
        if let Some(film) =
            self.film.as_mut().filter(|_| left < GIF_TICKS && left.is_multiple_of(TICKS_PER_GIF_FRAME))
        {
            film.push(still(&self.session));
        }
        let is_last = left == 0;
        if self.trace && !is_last {
            self.written = self.print(None);
        }
        (is_last || self.written.is_err()).then_some(Request::Leave)
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        self.session.draw(canvas, blend);
    }
}
