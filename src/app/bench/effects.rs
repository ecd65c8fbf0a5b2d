//! For `benches/effects.rs`: what the shipped effects add to a frame.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::canvas::{Frame, SCREEN};
use crate::engine::{Launch, PlayedBy, Session, all_modes};
use crate::games::GAMES;
use crate::render::OffscreenRenderer;
use crate::sound::Soundtrack;

const SEED: u64 = 1;
const SEARCHED_TICKS: u32 = crate::base::ticks(60.0);
const WARM_UP_ROUNDS: usize = 5;

pub struct EffectsCost {
    pub adapter: String,
    pub game: &'static str,
    pub mode: &'static str,
    pub level: u32,
    pub sprites_with_effects: usize,
    /// The median times of a whole frame, on the CPU and the GPU together.
    pub with: Duration,
    pub without: Duration,
}

/// For each level of each mode that has effects, takes the first frame of its bot's run that has the most. It is
/// drawn with them and without in turn, `rounds` times.
pub fn measure_effects(rounds: usize) -> Result<Vec<EffectsCost>> {
    let mut offscreen = OffscreenRenderer::open()?;
    let mut costs = Vec::new();
    let modes = all_modes(GAMES).filter(|(game, _)| !game.effects.is_empty());
    for (game, mode, level) in modes
        .flat_map(|(game, mode)| (1..=game.starting_levels_in(mode)).map(move |level| (game, mode, level)))
    {
        let session =
            Session::new(game, mode, Launch { first_level: level, ..Launch::new(SEED) }, PlayedBy::Bot);
        let frames = busiest_frames(session.ok().context("a built-in level is damaged")?);
        if frames[0].sprite_effects.is_empty() {
            continue;
        }
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..WARM_UP_ROUNDS + rounds {
            for (frame, times) in frames.iter().zip(&mut times) {
                let started = Instant::now();
                offscreen.draw(frame, SCREEN.size().as_uvec2())?;
                times.push(started.elapsed());
            }
        }
        let [with, without] =
            times.map(|mut times| *times[WARM_UP_ROUNDS..].select_nth_unstable(rounds / 2).1);
        let adapter = offscreen.adapter();
        costs.push(EffectsCost {
            adapter: format!("{}, {}", adapter.name, adapter.backend),
            game: game.name,
            mode: mode.name,
            level,
            sprites_with_effects: frames[0].sprite_effects.len(),
            with,
            without,
        });
    }
    Ok(costs)
}

/// The frame, and a copy of it whose sprites are plain.
fn busiest_frames(mut session: Session) -> [Frame; 2] {
    let [mut with, mut without, mut latest] = <[Frame; 3]>::default();
    let level = session.snapshot().level;
    let has_levels = session.game().starting_levels_in(session.mode()) > 1;
    for _ in 0..SEARCHED_TICKS {
        session.tick(Default::default(), &mut Soundtrack::default());
        session.draw(&mut latest.begin(), 1.0);
        // The next level has a row of its own, if a run can start there.
        if has_levels && session.snapshot().level != level {
            break;
        }
        if latest.sprite_effects.len() > with.sprite_effects.len() {
            session.draw(&mut with.begin(), 1.0);
            session.draw(&mut without.begin(), 1.0);
        }
    }
    without.sprite_effects.clear();
    [with, without]
}
