//! `bench --games`: what a frame of each game costs at its busiest.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use glam::UVec2;
use serde::Serialize;

use super::machine::Machine;
use super::report::CpuTimes;
use crate::app::common::{FrameTimer, Stats, Summary, effect_files};
use crate::canvas::Frame;
use crate::engine::{GameLoop, Launch, PlayedBy, Session, all_modes};
use crate::games::{GAMES, full_build_showcase};
use crate::render::{DrawCalls, OffscreenRenderer};

const SEED: u64 = 1;
/// The row for Descent with two heroes who hold every relic.
const FULL_BUILD: &str = "relics";
/// The bot's run is sampled this often, and at most this many times, for the moment with the most sprites.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(50);
const MAX_SAMPLES: usize = 6000;
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 360);
const WARM_UP_FRAMES: usize = 9;
const TIMED_FRAMES: usize = 45;

#[derive(Serialize)]
pub struct GamesReport {
    games: Vec<Cost>,
    window: [u32; 2],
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
    /// The pixels that are shaded, over those of the canvas.
    overdraw: f32,
    draws: DrawCalls,
}

/// On a target of `size` pixels. `shaders` is a folder of effects, in place of the shipped ones.
pub fn measure_games(size: UVec2, shaders: Option<&Path>) -> Result<GamesReport> {
    let effects = shaders.map(effect_files::load_folder).transpose()?;
    let mut offscreen = OffscreenRenderer::open()?;
    effects.iter().try_for_each(|effects| effects.apply(&mut offscreen))?;
    let mut games = Vec::new();
    for (game, mode) in all_modes(GAMES) {
        games.push(cost(&mut offscreen, mode.name, size, || {
            Session::new(game, mode, Launch::new(SEED), PlayedBy::Bot).ok()
        })?);
    }
    games.push(cost(&mut offscreen, FULL_BUILD, size, || full_build_showcase(SEED))?);
    Ok(GamesReport { games, window: size.into(), machine: Machine::new(&offscreen.adapter()) })
}

fn cost(
    offscreen: &mut OffscreenRenderer,
    mode: &'static str,
    size: UVec2,
    start: impl Fn() -> Option<Session>,
) -> Result<Cost> {
    let open = || start().map(GameLoop::new).context("a built-in level is damaged");
    let game = open()?.scene.game().name;
    log::info!("timing {game} {mode}");
    let busiest = busiest_sample(open()?);
    let (mut game_loop, mut frame) = (open()?, Frame::default());
    for _ in 0..busiest {
        game_loop.advance(SAMPLE_INTERVAL);
    }

    let (mut timer, mut timings, mut draws) = (FrameTimer::default(), Vec::new(), DrawCalls::default());
    while timings.len() < WARM_UP_FRAMES + TIMED_FRAMES {
        timer.begin();
        timings.extend(std::iter::from_fn(|| timer.finished()));

        let canvas = &mut frame.begin();
        timer.step(|| game_loop.advance(FRAME));
        timer.batch(|| game_loop.draw(canvas));
        let stats = offscreen.draw(&frame, size)?;
        timer.presented(&stats);
        draws = stats.draws;
    }
    offscreen.forget_times();

    let timed = || timings[WARM_UP_FRAMES..].iter();
    let Summary { cpu, gpu, .. } = Summary::of(timed()).unwrap_or_default();
    Ok(Cost {
        game,
        mode,
        sprites: timed().map(|timing| timing.sprites).max().unwrap_or(0),
        total_ms: Stats::of(timed().map(|timing| timing.cpu.iter().sum())).unwrap_or_default(),
        cpu_ms: CpuTimes(cpu),
        gpu_ms: gpu,
        overdraw: offscreen.overdraw()?,
        draws,
    })
}

/// In a game with effects, those count first, since each costs far more than a sprite.
fn busiest_sample(mut game_loop: GameLoop<Session>) -> usize {
    let mut frame = Frame::default();
    let counts = (0..MAX_SAMPLES).map_while(|sample| {
        game_loop.advance(SAMPLE_INTERVAL);
        game_loop.draw(&mut frame.begin());
        let busyness = (frame.sprite_effects.len(), frame.sprite_count());
        (!game_loop.scene.phase().is_finished()).then_some((busyness, sample))
    });
    counts.max().map_or(0, |(_, sample)| sample)
}

impl fmt::Display for GamesReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [width, height] = self.window;
        write!(out, "{}\ntarget:   {width}x{height}", self.machine)?;
        write!(out, "\ngame      mode      sprites  overdraw    gpu ms  mean cpu ms  medians")?;
        for Cost { game, mode, sprites, total_ms, cpu_ms, gpu_ms, overdraw, .. } in &self.games {
            let gpu = gpu_ms.map_or_else(|| "-".to_owned(), |ms| format!("{ms:.3}"));
            write!(
                out,
                "\n{game:<9} {mode:<9} {sprites:>7}  {overdraw:>8.2}  {gpu:>8}  {:>11.3}  {cpu_ms}",
                total_ms.mean
            )?;
        }
        Ok(())
    }
}
