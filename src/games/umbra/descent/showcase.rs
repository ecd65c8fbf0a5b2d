//! The heaviest run that there can be, for the benchmark.

use std::rc::Rc;

use super::super::layout::Layout;
use super::super::relics::{self, RELICS};
use super::super::reward::Reward;
use super::checkpoint::Checkpoint;
use super::depth::{DEPTHS, Depth};
use super::route::{Place, ROOMS_A_FLOOR, Route};
use super::run::Run;
use crate::base::{Direction, Progress};
use crate::input::MAX_PLAYERS;

/// Two heroes who each hold every relic, at a trial on the third floor of the last depth.
pub fn full_build(seed: u64, layouts: Vec<Rc<Layout>>) -> Progress {
    let mut run = Run::new(Route { seed, depth: Depth(DEPTHS), players: MAX_PLAYERS, layouts });
    for hero in &mut run.crawl.heroes {
        RELICS.iter().for_each(|relic| drop(relics::give(hero, relic.kind)));
    }
    run.place = Place { number: 3 * ROOMS_A_FLOOR - 2, way_in: Direction::Up, reward: Reward::Trial };
    (run.is_rewarded, run.stock) = Default::default();
    Progress { run: Checkpoint::of(&run).write(), ..Progress::default() }
}
