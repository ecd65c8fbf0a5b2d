//! The three levels, and the checks that a user's layout must pass.

use glam::Vec2;

use super::ball::{self, Ball};
use super::coins;
use super::layout::{self, COIN_SETS, LEGEND, Layout};
use super::paddle::{self, Paddle};
use crate::play::{Fault, GridText, Source, Verdict, counted};

pub struct Level {
    pub seconds: f32,
    pub lob_seconds: f32,
    pub bonus: u32,
    pub grid: &'static str,
}

pub const LEVELS: [Level; 3] = [
    Level { seconds: 20.0, lob_seconds: 3.0, bonus: 20, grid: include_str!("../../../levels/lob/1.txt") },
    Level { seconds: 30.0, lob_seconds: 2.5, bonus: 50, grid: include_str!("../../../levels/lob/2.txt") },
    Level { seconds: 60.0, lob_seconds: 2.0, bonus: 100, grid: include_str!("../../../levels/lob/3.txt") },
];

/// The search for a lob to each coin tries this many places for the paddle, and for the ball on it.
const TRIAL_PLACES: u32 = 30;
const TRIAL_AIMS: u32 = 14;

/// One for each level. A user's file serves for all three.
pub fn layouts(file: Option<&Source>) -> Result<Vec<Layout>, Vec<Fault>> {
    let built_in = |level: &Level| Layout::new(&GridText::read(&Source::new("", level.grid), LEGEND)?);
    match file {
        Some(source) => Ok(vec![load(source)?.1; LEVELS.len()]),
        None => LEVELS.iter().map(built_in).collect(),
    }
}

pub fn check(source: &Source) -> Verdict {
    match load(source) {
        Ok((grid, layout)) => {
            let size = grid.symbols.size();
            let bricks = counted(layout.bricks.len(), "brick", "bricks");
            let coins = counted(layout.coin_sets.iter().map(Vec::len).sum(), "coin", "coins");
            Verdict {
                playable: vec![format!("{}x{}, {bricks}, {coins}", size.x, size.y)],
                faults: grid.warning.into_iter().collect(),
            }
        }
        Err(faults) => Verdict { playable: Vec::new(), faults },
    }
}

fn load(source: &Source) -> Result<(GridText, Layout), Vec<Fault>> {
    let grid = GridText::read(source, LEGEND)?;
    let layout = Layout::new(&grid)?;
    let missed: Vec<Vec2> = LEVELS.iter().flat_map(|level| out_of_reach(&layout, level)).collect();
    let faults: Vec<Fault> = (COIN_SETS.into_iter().flat_map(|symbol| grid.find(symbol)))
        .filter(|&cell| missed.contains(&layout::tile(&grid, cell).centre()))
        .map(|cell| {
            Fault::error(grid.place_of(cell), "no lob reaches this coin: move it, or a brick near it")
        })
        .collect();
    if faults.is_empty() { Ok((grid, layout)) } else { Err(faults) }
}

/// The coins that none of the trial lobs hits.
fn out_of_reach(layout: &Layout, level: &Level) -> Vec<Vec2> {
    let spread = |count: u32, from: f32, to: f32| {
        (0..count).map(move |index| from + (to - from) * index as f32 / (count - 1) as f32)
    };
    let reach = paddle::SIZE.x / 2.0 - ball::RADIUS;
    let mut missed = layout.coin_sets.concat();
    for offset in spread(TRIAL_AIMS, -reach, reach) {
        for x in spread(TRIAL_PLACES, paddle::LEFTMOST, paddle::RIGHTMOST) {
            for ball in Ball::seated(x + offset, level.lob_seconds).lobbed(Paddle::at(x)).forecast(layout) {
                missed.retain(|&coin| !coins::touches(ball.circle(), coin));
            }
            if missed.is_empty() {
                return missed;
            }
        }
    }
    missed
}
