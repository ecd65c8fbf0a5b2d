//! Plays a game with no window and no sound, as fast as it can.

use std::path::PathBuf;
use std::time::Duration;
use std::{io, iter};

use anyhow::{Result, ensure};
use glam::UVec2;
use serde::Serialize;

use super::UsageError;
use super::common::effect_files::{self, Effects, RUN_UP_TICKS, TICKS_PER_RUN_UP_FRAME};
use super::common::{GameSetup, files, images};
use crate::base::{Diagnostics, TICKS_PER_SECOND};
use crate::canvas::Frame;
use crate::engine::rules::{Phase, Snapshot};
use crate::engine::{FixedTimestep, MAX_REPLAY_SECONDS, Origin, Run, Session};
use crate::input::Script;
use crate::render::{DrawCalls, OffscreenRenderer, RenderStats};
use crate::sound::{Cue, Soundtrack};

pub struct SimOptions {
    pub setup: GameSetup,
    pub seed: u64,
    pub seconds: f64,
    /// A key script.
    pub keys: Option<PathBuf>,
    /// The simulated frame rate.
    pub fps: f64,
    /// Whether to report every tick, or only the last.
    pub trace: bool,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    /// Where to write the last run as a replay.
    pub record: Option<PathBuf>,
    /// The size of the screenshot and the GIF, in pixels.
    pub size: UVec2,
}

/// One line of `sim`'s output.
#[derive(Serialize)]
pub struct TickReport {
    game: &'static str,
    tick: u64,
    phase: Phase,
    #[serde(flatten)]
    snapshot: Snapshot,
    /// Once two rivals have finished: `p1`, `p2` or `draw`.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<&'static str>,
    /// The sounds that started on this tick.
    sounds: Vec<&'static str>,
    #[serde(flatten)]
    screenshot: Option<ScreenshotStats>,
}

#[derive(Serialize)]
struct ScreenshotStats {
    draws: DrawCalls,
    sprites: usize,
}

pub fn run(options: &SimOptions, mut report: impl FnMut(TickReport) -> io::Result<()>) -> Result<()> {
    let GameSetup { level, shaders, .. } = &options.setup;
    let effect_paths = shaders.iter().flat_map(|folder| effect_files::paths(folder));
    let inputs: Vec<PathBuf> = level.iter().chain(&options.keys).cloned().chain(effect_paths).collect();
    let outputs =
        [("--screenshot", &options.screenshot), ("--gif", &options.gif), ("--record", &options.record)];
    files::check_outputs(&outputs, &inputs)?;
    ensure!(
        options.record.is_none() || options.seconds <= MAX_REPLAY_SECONDS.into(),
        UsageError(format!("with --record, --seconds is at most {MAX_REPLAY_SECONDS}"))
    );

    let (mut session, _) = options.setup.start(options.seed)?;
    session.is_recording = options.record.is_some();
    let effects = shaders.as_deref().map(effect_files::load_folder).transpose()?;
    let mut script = match options.keys.as_deref().map(files::read).transpose()? {
        Some(source) => {
            Script::parse(&source, session.players()).map_err(|errors| Diagnostics::new(&source, errors))?
        }
        None => Script::default(),
    };
    // Opened first, so that a missing adapter is not found only after a long run.
    let needs_gpu = options.screenshot.is_some() || options.gif.is_some();
    let mut offscreen = needs_gpu.then(OffscreenRenderer::open).transpose()?;
    if let (Some(offscreen), Some(effects)) = (&mut offscreen, &effects) {
        effects.apply(offscreen)?;
    }
    let needs_run_up = options.screenshot.is_some() && effects.as_ref().is_some_and(Effects::need_run_up);
    let mut run_up = Vec::new();

    let last_tick = (options.seconds * f64::from(TICKS_PER_SECOND)).round() as u64;
    let (mut sound, mut gif_frames) = (Soundtrack::default(), Vec::new());
    let (mut timestep, frame_time) = (FixedTimestep::default(), Duration::from_secs_f64(1.0 / options.fps));
    // Ticks come in the batches that frames at this rate would run.
    let due_ticks = iter::repeat_with(|| timestep.ticks_for(frame_time, 1.0)).flat_map(|count| 0..count);
    for (tick, _) in (1..=last_tick).zip(due_ticks) {
        sound.cues.clear();
        // There is no menu to leave for, so the session's requests are ignored.
        session.tick(script.inputs(tick, session.default_keymap()), &mut sound);
        let left = last_tick - tick;
        if options.gif.is_some() && images::is_in_gif(left) {
            gif_frames.push(frame_of(&session));
        }
        if needs_run_up
            && (1..=RUN_UP_TICKS.into()).contains(&left)
            && left.is_multiple_of(TICKS_PER_RUN_UP_FRAME.into())
        {
            run_up.push(frame_of(&session));
        }
        if options.trace && left > 0 {
            report(report_of(&session, tick, &sound))?;
        }
    }

    if let Some(path) = &options.record {
        files::write(path, &session.replay().to_bytes()?)?;
    }
    let mut last = report_of(&session, last_tick, &sound);
    if let (Some(offscreen), Some(path)) = (&mut offscreen, &options.gif) {
        images::save_gif(path, gif_frames.iter().map(|frame| Ok(offscreen.capture(frame, options.size)?.0)))?;
    }
    if let (Some(offscreen), Some(path)) = (&mut offscreen, &options.screenshot) {
        for frame in &run_up {
            offscreen.capture(frame, options.size)?;
        }
        let (image, stats) = offscreen.capture(&frame_of(&session), options.size)?;
        images::save_png(path, &image)?;
        last.add_screenshot(&stats);
    }
    Ok(report(last)?)
}

fn frame_of(session: &Session) -> Frame {
    let mut frame = Frame::default();
    session.draw(&mut frame.begin(), 1.0);
    frame
}

fn report_of(session: &Session, tick: u64, sound: &Soundtrack) -> TickReport {
    TickReport::new(session.origin(), session.run(), tick, session.phase(), &sound.cues)
}

impl TickReport {
    pub(super) fn add_screenshot(&mut self, stats: &RenderStats) {
        self.screenshot = Some(ScreenshotStats { draws: stats.draws, sprites: stats.sprites });
    }

    pub(super) fn new(origin: &Origin, run: &dyn Run, tick: u64, phase: Phase, cues: &[Cue]) -> Self {
        let mut sounds = Vec::new();
        for cue in cues {
            if !sounds.contains(&cue.sound.name) {
                sounds.push(cue.sound.name);
            }
        }
        Self {
            game: origin.game.name,
            tick,
            phase,
            snapshot: run.snapshot(),
            winner: origin.match_result(run).map(|winner| winner.map_or("draw", |seat| ["p1", "p2"][seat])),
            sounds,
            screenshot: None,
        }
    }
}
