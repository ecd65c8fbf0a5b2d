//! The three levels, and the checks that a user's layout must pass.

use glam::Vec2;

use super::ball::Ball;
use super::coins;
use super::layout::{self, COIN_SETS, LEGEND, Layout};
use super::paddle::{self, Paddle};
use super::trickshot;
use crate::base::{CheckResult, Diagnostic, GridText, Source, counted};

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub seconds: f32,
    pub lob_seconds: f32,
    pub bonus: u32,
    pub paddle_width: f32,
}

pub const LEVELS: [Level; 3] = [
    Level { seconds: 20.0, lob_seconds: 3.0, bonus: 20, paddle_width: paddle::SIZE.x },
    Level { seconds: 30.0, lob_seconds: 2.5, bonus: 50, paddle_width: paddle::SIZE.x },
    Level { seconds: 60.0, lob_seconds: 2.0, bonus: 100, paddle_width: paddle::SIZE.x },
];
pub const GRIDS: [&str; 3] = [
    include_str!("../../../levels/lob/1.txt"),
    include_str!("../../../levels/lob/2.txt"),
    include_str!("../../../levels/lob/3.txt"),
];

/// The reachability check lobs from this many paddle positions, with this many aims at each.
const TRIAL_POSITIONS: u32 = 30;
const TRIAL_AIMS: u32 = 14;
/// Staggers the trial lobs, so that they meet the sliding rows all along their rails.
const TICKS_BETWEEN_TRIALS: u32 = 773;
/// The furthest from the paddle's centre that a player can safely catch, as a fraction of its width.
const TRIAL_REACH: f32 = 0.38;

/// A layout for each level. A user's file serves for all three.
pub fn layouts(file: Option<&Source>) -> Result<Vec<Layout>, Vec<Diagnostic>> {
    let built_in = |grid| Layout::new(&GridText::read(&Source::new("", grid), LEGEND)?);
    match file {
        Some(source) if trickshot::is_court(source) => {
            Err(vec![Diagnostic::error(None, "this is a Trickshot court: play it with --mode trickshot")])
        }
        Some(source) => Ok(vec![load(source)?.1; LEVELS.len()]),
        None => GRIDS.into_iter().map(built_in).collect(),
    }
}

pub fn check(source: &Source) -> CheckResult {
    if trickshot::is_court(source) {
        return trickshot::check(source);
    }
    match load(source) {
        Ok((grid, layout)) => {
            let size = grid.symbols.size();
            let bricks = counted(layout.bricks.len(), "brick", "bricks");
            let coins = counted(layout.coin_sets.iter().map(Vec::len).sum(), "coin", "coins");
            CheckResult {
                playable: vec![format!("{}x{}, {bricks}, {coins}", size.x, size.y)],
                diagnostics: grid.warning.into_iter().chain(trickshot::unused_par(source)).collect(),
            }
        }
        Err(diagnostics) => CheckResult { playable: Vec::new(), diagnostics },
    }
}

fn load(source: &Source) -> Result<(GridText, Layout), Vec<Diagnostic>> {
    let grid = GridText::read(source, LEGEND)?;
    let layout = Layout::new(&grid)?;
    let missed: Vec<Vec2> = LEVELS.iter().flat_map(|level| out_of_reach(&layout, level)).collect();
    let diagnostics: Vec<Diagnostic> = (COIN_SETS.into_iter().flat_map(|symbol| grid.find(symbol)))
        .filter(|&cell| missed.contains(&layout::tile(&grid, cell).centre()))
        .map(|cell| {
            Diagnostic::error(grid.position_of(cell), "no lob reaches this coin: move it, or a brick near it")
        })
        .collect();
    if diagnostics.is_empty() { Ok((grid, layout)) } else { Err(diagnostics) }
}

/// The coins that none of the trial lobs hits.
pub fn out_of_reach(layout: &Layout, level: &Level) -> Vec<Vec2> {
    let spread = |count: u32, from: f32, to: f32| {
        (0..count).map(move |index| from + (to - from) * index as f32 / (count - 1) as f32)
    };
    let (leftmost, rightmost) = Paddle::new(0.0, level.paddle_width).limits();
    let reach = level.paddle_width * TRIAL_REACH;
    let mut missed = layout.coin_sets.concat();
    for offset in spread(TRIAL_AIMS, -reach, reach) {
        for (trial, x) in (0..).zip(spread(TRIAL_POSITIONS, leftmost, rightmost)) {
            let mut lob =
                Ball::at_rest(x + offset, level.lob_seconds).lobbed(Paddle::new(x, level.paddle_width));
            lob.flight_ticks = trial * TICKS_BETWEEN_TRIALS;
            for ball in lob.trajectory(layout) {
                missed.retain(|&coin| !coins::touches(ball.circle(), coin));
            }
            if missed.is_empty() {
                return missed;
            }
        }
    }
    missed
}
