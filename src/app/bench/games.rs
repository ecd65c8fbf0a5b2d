//! `bench --games`: what a frame of each game costs at its busiest.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use super::machine::Machine;
use super::report::CpuTimes;
use crate::app::common::{FrameTimer, Stats, Summary};
use crate::canvas::Frame;
use crate::engine::{Game, GameLoop, Launch, Mode, PlayedBy, Session, all_modes};
use crate::games::GAMES;
use crate::render::OffscreenRenderer;

const SEED: u64 = 1;
/// The bot's run is sampled this often, and at most this many times, for the moment with the most sprites.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(50);
const MAX_SAMPLES: usize = 6000;
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 360);
const WARM_UP_FRAMES: usize = 9;
const TIMED_FRAMES: usize = 45;

#[derive(Serialize)]
pub struct GamesReport {
    games: Vec<Cost>,
    #[serde(flatten)]
    machine: Machine,
}

#[derive(Serialize)]
struct Cost {
    game: &'static str,
    mode: &'static str,
    sprites: usize,
    /// All the parts together.
    total_ms: Stats,
    cpu_ms: CpuTimes,
    gpu_ms: Option<f32>,
}

pub fn measure_games() -> Result<GamesReport> {
    let mut offscreen = OffscreenRenderer::open()?;
    let machine = Machine::new(offscreen.adapter());

    let games =
        all_modes(GAMES).map(|(game, mode)| cost(&mut offscreen, game, mode)).collect::<Result<_>>()?;
    Ok(GamesReport { games, machine })
}

fn cost(offscreen: &mut OffscreenRenderer, game: &'static Game, mode: &'static Mode) -> Result<Cost> {
    let open = || {
        let session = Session::new(game, mode, Launch::new(SEED), PlayedBy::Bot);
        session.ok().map(GameLoop::new).context("a built-in level is damaged")
    };
    let busiest = busiest_sample(open()?);
    let (mut game_loop, mut frame) = (open()?, Frame::default());
    for _ in 0..busiest {
        game_loop.advance(SAMPLE_INTERVAL);
    }

    let (mut timer, mut timings) = (FrameTimer::default(), Vec::new());
    while timings.len() < WARM_UP_FRAMES + TIMED_FRAMES {
        timer.begin();
        timings.extend(std::iter::from_fn(|| timer.finished()));

        timer.step(|| game_loop.advance(FRAME));
        timer.batch(|| game_loop.draw(&mut frame.begin()));
        timer.presented(&offscreen.draw(&frame)?);
    }
    offscreen.forget_times();

    let timed = || timings[WARM_UP_FRAMES..].iter();
    let Summary { cpu, gpu, .. } = Summary::of(timed()).unwrap_or_default();
    Ok(Cost {
        game: game.name,
        mode: mode.name,
        sprites: timed().map(|timing| timing.sprites).max().unwrap_or(0),
        total_ms: Stats::of(timed().map(|timing| timing.cpu.iter().sum())).unwrap_or_default(),
        cpu_ms: CpuTimes(cpu),
        gpu_ms: gpu,
    })
}

fn busiest_sample(mut game_loop: GameLoop<Session>) -> usize {
    let mut frame = Frame::default();
    let counts = (0..MAX_SAMPLES).map_while(|sample| {
        game_loop.advance(SAMPLE_INTERVAL);
        game_loop.draw(&mut frame.begin());
        (!game_loop.scene.phase().is_finished()).then_some((frame.sprites.len(), sample))
    });
    counts.max().map_or(0, |(_, sample)| sample)
}

impl fmt::Display for GamesReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\ngame      mode     sprites  mean cpu ms  medians", self.machine)?;
        for Cost { game, mode, sprites, total_ms, cpu_ms, .. } in &self.games {
            write!(out, "\n{game:<9} {mode:<8} {sprites:>7}  {:>11.3}  {cpu_ms}", total_ms.mean)?;
        }
        Ok(())
    }
}
