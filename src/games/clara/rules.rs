//! A game of Clara, tick by tick. Positions are in tiles, and (0, 0) is the centre of the top left one.

use std::rc::Rc;

use glam::{IVec2, Vec2};

use super::distances::Distances;
use super::ghost::{Ghost, State};
use super::ladybird::Ladybird;
use super::level::{Food, Level};
use super::maze::Tile;
use crate::play::{Actor, Grid, Input, Phase, Random, Report, Rules, Timer};

pub const JINGLE_SECONDS: f32 = 3.0;
pub const SCARE_SECONDS: f32 = 5.0;
const LEAF_POINTS: u32 = 10;
const MUSHROOM_POINTS: u32 = 50;
/// For each ghost in one scare. The last goes for all further ones.
const GHOST_POINTS: [u32; 4] = [200, 400, 800, 1600];
/// Between centres, in tiles. Two actors close by a tenth of a tile a tick, so they cannot slip past each other.
const TOUCH: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jingle,
    LeafEaten {
        cell: IVec2,
    },
    MushroomEaten {
        cell: IVec2,
        points: u32,
    },
    /// `ghost` is its place in [`Round::ghosts`].
    GhostEaten {
        ghost: usize,
        points: u32,
    },
    GhostRevived {
        ghost: usize,
    },
    /// The next level has taken this one's place. Clara was `at` here.
    LevelCleared {
        at: Vec2,
    },
    Died,
}

/// All that starts afresh with each level.
pub struct Round {
    pub level: Rc<Level>,
    pub clara: Ladybird,
    pub ghosts: Vec<Ghost>,
    pub food: Grid<Option<Food>>,
    /// Of those that she can reach.
    pub leaves_left: u32,
    pub scare: Timer,
    /// One for all the ghosts, renewed when she comes to another tile.
    pub to_clara: Distances,
    jingle: Timer,
    eaten_in_scare: usize,
}

impl Round {
    fn new(level: &Rc<Level>) -> Self {
        let maze = &level.maze;
        Self {
            level: Rc::clone(level),
            clara: Ladybird::new(maze),
            ghosts: (0..)
                .zip(&maze.ghost_starts)
                .map(|(number, &cell)| Ghost::new(number, cell, maze))
                .collect(),
            food: level.food.clone(),
            leaves_left: level.leaves_in_reach(),
            scare: Timer::default(),
            to_clara: maze.distances_to(maze.clara_start),
            jingle: Timer::seconds(JINGLE_SECONDS),
            eaten_in_scare: 0,
        }
    }

    fn run_down_scare(&mut self) {
        if self.scare.tick() {
            self.ghosts.iter_mut().for_each(Ghost::calm_down);
            self.eaten_in_scare = 0;
        }
    }

    fn move_clara(&mut self, input: &Input) {
        self.clara.walk(input.direction(), &self.level.maze);
        let cell = self.clara.walker.cell();
        if self.to_clara.at(cell) != Some(0) {
            self.to_clara = self.level.maze.distances_to(cell);
        }
    }
}

pub struct Clara {
    pub phase: Phase,
    pub score: u32,
    pub levels_cleared: u32,
    pub round: Round,
    levels: Vec<Rc<Level>>,
    random: Random,
}

impl Clara {
    /// There is one level at least.
    pub fn new(levels: Vec<Rc<Level>>, random: Random) -> Self {
        Self {
            phase: Phase::Ready,
            score: 0,
            levels_cleared: 0,
            round: Round::new(&levels[0]),
            levels,
            random,
        }
    }

    fn level_index(&self) -> usize {
        self.levels_cleared as usize % self.levels.len()
    }

    fn play_jingle(&mut self, events: &mut Vec<Event>) {
        if self.round.jingle == Timer::seconds(JINGLE_SECONDS) {
            events.push(Event::Jingle);
        }
        if self.round.jingle.tick() {
            self.phase = Phase::Playing;
        }
    }

    /// She eats before any ghost can touch her, so a mushroom or the last leaf saves her on that very tick.
    fn play(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.round.run_down_scare();
        self.round.move_clara(input);
        self.eat(events);
        if self.round.leaves_left == 0 {
            return self.start_next_level(events);
        }
        self.move_ghosts(events);
        self.meet_ghosts(events);
    }

    fn eat(&mut self, events: &mut Vec<Event>) {
        let round = &mut self.round;
        let cell = round.clara.walker.cell();
        match round.food[cell].take() {
            Some(Food::Leaf) => {
                self.score += LEAF_POINTS;
                round.leaves_left -= 1;
                events.push(Event::LeafEaten { cell });
            }
            Some(Food::Mushroom) => {
                self.score += MUSHROOM_POINTS;
                round.scare = Timer::seconds(SCARE_SECONDS);
                round.ghosts.iter_mut().for_each(|ghost| ghost.scare(&round.to_clara));
                events.push(Event::MushroomEaten { cell, points: MUSHROOM_POINTS });
            }
            None => {}
        }
    }

    fn start_next_level(&mut self, events: &mut Vec<Event>) {
        events.push(Event::LevelCleared { at: self.round.clara.walker.position.now() });
        self.levels_cleared += 1;
        self.round = Round::new(&self.levels[self.level_index()]);
        self.phase = Phase::Ready;
    }

    fn move_ghosts(&mut self, events: &mut Vec<Event>) {
        let round = &mut self.round;
        for (index, ghost) in round.ghosts.iter_mut().enumerate() {
            ghost.walk(&round.level.maze, &round.to_clara, &mut self.random);
            if ghost.try_to_revive(&round.level.maze) {
                events.push(Event::GhostRevived { ghost: index });
            }
        }
    }

    fn meet_ghosts(&mut self, events: &mut Vec<Event>) {
        let round = &mut self.round;
        let (maze, clara) = (&round.level.maze, round.clara.walker.position.now());
        for (index, ghost) in round.ghosts.iter_mut().enumerate() {
            let touches = maze.gap(clara, ghost.walker.position.now()) < TOUCH;
            if touches && ghost.state == State::Scared {
                let points = GHOST_POINTS[round.eaten_in_scare.min(GHOST_POINTS.len() - 1)];
                ghost.die(maze);
                round.eaten_in_scare += 1;
                self.score += points;
                events.push(Event::GhostEaten { ghost: index, points });
            } else if touches && ghost.state == State::Normal {
                self.phase = Phase::Over;
                return events.push(Event::Died);
            }
        }
    }
}

impl Rules for Clara {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.round.clara.walker.position.settle();
        self.round.ghosts.iter_mut().for_each(|ghost| ghost.walker.position.settle());
        match self.phase {
            Phase::Ready => self.play_jingle(events),
            Phase::Playing => self.play(input, events),
            _ => {}
        }
    }

    fn restart(&mut self) {
        *self = Self::new(std::mem::take(&mut self.levels), self.random.clone());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn report(&self) -> Report {
        let round = &self.round;
        let ghosts = (round.ghosts.iter())
            .map(|ghost| Actor::new("ghost", ghost.walker.position.now()).with("state", ghost.state.name()));
        let healers =
            round.level.maze.cells_of(Tile::Healer).map(|cell| Actor::new("healer", cell.as_vec2()));
        let food = round.food.cells().filter_map(|(cell, &food)| {
            Some(Actor::new(if food? == Food::Leaf { "leaf" } else { "mushroom" }, cell.as_vec2()))
        });
        let clara = Actor::player(round.clara.walker.position.now());
        let report = Report::new(self.score, clara, ghosts.chain(healers).chain(food));
        Report { lives: Some(u32::from(self.phase != Phase::Over)), level: self.levels_cleared + 1, ..report }
            .with("maze", self.level_index() as u32 + 1)
            .with("scare_left", round.scare.seconds_left())
    }
}
