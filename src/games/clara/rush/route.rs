//! How Rush's bot chooses a direction: it tries every route for some way ahead, against what is on screen.

use glam::IVec2;

use super::halves::Side;
use super::rules::Rush;
use crate::base::{Direction, Distances, Grid};
use crate::games::clara::bot::seconds_to_danger;
use crate::games::clara::ghost::State;
use crate::games::clara::level::Food;

/// The length of the routes, and how much of one must be free of ghosts for its direction to be safe.
const ROUTE_STEPS: u16 = 20;
const SAFE_STEPS: u16 = 12;
/// Clara must reach a tile this long before a hunter could, and this long before a scare ends.
const MARGIN_SECONDS: f32 = 0.12;
/// She crosses the trail no closer than this behind the tail, in tiles.
const TAIL_MARGIN: f32 = 1.5;
/// The share of a reward that is left after each step, and after a tile that a hunter could reach first.
const STEP_DISCOUNT: f32 = 0.93;
const HUNTER_DISCOUNT: f32 = 0.7;
/// Turning back takes time, and so keeps this share.
const REVERSAL_DISCOUNT: f32 = 0.6;
/// Rewards, in leaves. A side's leaves share that for clearing it.
const CLEARING_REWARD: f32 = 10.0;
const BERRY_REWARD: f32 = 8.0;
const FOLLOWER_REWARD: f32 = 30.0;
const HUNTER_REWARD: f32 = 3.0;
const MUSHROOM_REWARD: f32 = 200.0;
/// For heading toward the nearest reward, which may lie beyond every route.
const HEADING_REWARD: f32 = 2.0;

/// How a route ends, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Safety {
    /// At a ghost, after this many steps.
    Cornered(u16),
    /// At a mushroom that the bot would rather keep.
    Rescued,
    Free,
}

impl Safety {
    fn after(steps: u16) -> Self {
        if steps > SAFE_STEPS { Self::Free } else { Self::Cornered(steps) }
    }
}

struct Search<'a> {
    rules: &'a Rush,
    wants_mushroom: bool,
    rewards: Grid<f32>,
    /// For each tile, in seconds: when a hunter could be on it, and when the train will have passed.
    danger: Grid<f32>,
    clears_at: Grid<f32>,
    on_route: Grid<bool>,
}

/// The best of `ways` from `here`, which is Clara's next tile: by safety, and then by reward.
pub fn best_way(
    rules: &Rush,
    here: IVec2,
    ways: impl Iterator<Item = Direction>,
    wants_mushroom: bool,
) -> Option<Direction> {
    let (round, maze) = (&rules.round, &rules.round.level.maze);
    let mut search = Search {
        rules,
        wants_mushroom,
        rewards: rewards(rules, wants_mushroom),
        danger: seconds_to_danger(round),
        clears_at: Grid::from_fn(maze.size(), |_| 0.0),
        on_route: Grid::from_fn(maze.size(), |cell| cell == here),
    };
    for (cell, distance) in rules.train.tiles_ahead_of_tail() {
        search.clears_at[cell] = (distance + TAIL_MARGIN) / round.clara.speed + round.scare.seconds_left();
    }
    let goals = search.rewards.cells().filter(|&(cell, &reward)| reward > 0.0 && cell != here);
    let is_path = |cell| maze.tiles[cell].admits_clara() && round.food[cell] != Some(Food::Mushroom);
    let to_goal = Distances::new(maze.size(), goals.map(|(cell, _)| cell), is_path);
    let ranks = ways.map(|way| {
        let first = maze.tiles.wrap(here + way.step());
        let (safety, reward) = search.explore(first, 1);
        let heading = to_goal.at(first).map_or(0.0, |steps| HEADING_REWARD / f32::from(steps + 1));
        let share = if way == round.clara.walker.heading.opposite() { REVERSAL_DISCOUNT } else { 1.0 };
        (way, safety, share * (reward + heading))
    });
    ranks.max_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(way, ..)| way)
}

impl Search<'_> {
    /// The best safety, and the best reward, of the routes that enter `cell` as step number `steps`.
    fn explore(&mut self, cell: IVec2, steps: u16) -> (Safety, f32) {
        let (round, maze) = (&self.rules.round, &self.rules.round.level.maze);
        let arrival = (f32::from(steps) + round.clara.walker.ahead().1) / round.clara.speed;
        let is_scare = arrival + MARGIN_SECONDS < round.scare.seconds_left();
        let cornered = Safety::after(steps);
        if arrival < self.clears_at[cell] && !is_scare {
            return (Safety::after(steps - 1), 0.0);
        }
        let is_hunted = arrival + MARGIN_SECONDS > self.danger[cell];
        let (mut safety, mut onward) = (cornered, 0.0_f32);
        if round.food[cell] == Some(Food::Mushroom) {
            safety = safety.max(if self.wants_mushroom { Safety::Free } else { Safety::Rescued });
        } else if steps < ROUTE_STEPS {
            self.on_route[cell] = true;
            for way in Direction::ALL {
                let next = maze.tiles.wrap(cell + way.step());
                if maze.tiles[next].admits_clara() && !self.on_route[next] {
                    let (further, reward) = self.explore(next, steps + 1);
                    (safety, onward) = (safety.max(further), onward.max(reward));
                }
            }
            self.on_route[cell] = false;
        }
        let reward = self.rewards[cell] + STEP_DISCOUNT * onward;
        if is_hunted { (cornered, HUNTER_DISCOUNT * reward) } else { (safety, reward) }
    }
}

/// The reward on each tile, in leaves. Leaves can wait while there is a train to eat or a mushroom to reach.
fn rewards(rules: &Rush, wants_mushroom: bool) -> Grid<f32> {
    let round = &rules.round;
    let mut rewards = Grid::from_fn(round.food.size(), |cell| {
        if wants_mushroom && round.food[cell] == Some(Food::Mushroom) { MUSHROOM_REWARD } else { 0.0 }
    });
    if round.scare.is_running() {
        for follower in &rules.train.followers {
            rewards[(follower.position.now() + 0.5).floor().as_ivec2()] += FOLLOWER_REWARD;
        }
    }
    if rewards.cells().all(|(_, &reward)| reward == 0.0) {
        for side in Side::BOTH {
            let leaves = || side.cells().filter(|&cell| round.food[cell] == Some(Food::Leaf));
            let reward = 1.0 + CLEARING_REWARD / leaves().count().max(1) as f32;
            leaves().for_each(|cell| rewards[cell] = reward);
        }
        rules.ripe_berries().for_each(|(cell, _)| rewards[cell] += BERRY_REWARD);
    }
    for hunter in round.ghosts.iter().filter(|hunter| hunter.state == State::Scared) {
        rewards[hunter.walker.ahead().0] += HUNTER_REWARD;
    }
    rewards
}
