//! A game of Clara, tick by tick. Positions are in tiles, and (0, 0) is the centre of the top left one.

use std::rc::Rc;

use glam::{IVec2, Vec2};

use super::duel::{Duel, STEERED_GHOST};
use super::ghost::State;
use super::level::{Food, Level};
use super::round::{Round, Ruleset};
use super::steering::Steering;
use crate::base::{Random, Timer};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Seed, Snapshot};
use crate::input::Input;

pub const JINGLE_SECONDS: f32 = 3.0;
/// From a lost life to the respawn.
pub const DEATH_SECONDS: f32 = 1.6;
/// From the respawn until play resumes.
pub const RESPAWN_SECONDS: f32 = 1.6;
const SWAP_SECONDS: f32 = 2.8;
/// Scared ghosts warn for this long before they are dangerous again.
pub const WARNING_SECONDS: f32 = 1.5;
const ARCADE_LIVES: u32 = 3;
const SKILL_MEDAL_MAZES: u32 = 4;
pub const LEAF_POINTS: u32 = 10;
pub const MUSHROOM_POINTS: u32 = 50;
/// Points for each ghost eaten in one scare. The last value repeats.
pub const GHOST_POINTS: [u32; 4] = [200, 400, 800, 1600];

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
    ScareEnding,
    /// `ghost` is an index into [`Round::ghosts`].
    GhostEaten {
        ghost: usize,
        points: u32,
    },
    GhostRevived {
        ghost: usize,
    },
    /// The next level has already replaced this one. `at` is where Clara finished.
    LevelCleared {
        at: Vec2,
    },
    Died,
    /// A duel's turn has ended with every leaf eaten, for this bonus.
    TurnWon {
        bonus: u32,
    },
    TimeUp,
    /// Everyone is back at the start, for Clara's next life or the next turn.
    Respawned,
}

#[derive(Clone)]
pub struct Clara {
    pub ruleset: Ruleset,
    pub phase: Phase,
    /// By seat: what each has scored as Clara.
    pub scores: Vec<u32>,
    /// Only for two players.
    pub duel: Option<Duel>,
    pub lives: u32,
    pub levels_cleared: u32,
    pub round: Round,
    /// Runs from a lost life, or the end of a turn, until the respawn.
    pub interruption: Timer,
    /// Holds play back during the jingle, and after a respawn.
    pub ready_timer: Timer,
    has_cleared_without_mushroom: bool,
    /// Counted from 0.
    first_level: u32,
    levels: Vec<Rc<Level>>,
    random: Random,
}

impl Clara {
    /// `levels` must not be empty. `first_level` counts from 0, and wraps past the last level.
    pub fn new(
        ruleset: Ruleset,
        levels: Vec<Rc<Level>>,
        first_level: u32,
        players: usize,
        random: Random,
    ) -> Self {
        let mut game = Self {
            ruleset,
            phase: Phase::Ready,
            scores: vec![0; players],
            duel: None,
            lives: if ruleset == Ruleset::Arcade { ARCADE_LIVES } else { 1 },
            levels_cleared: 0,
            round: Round::new(&levels[first_level as usize % levels.len()], ruleset, first_level),
            interruption: Timer::default(),
            ready_timer: Timer::seconds(JINGLE_SECONDS),
            has_cleared_without_mushroom: false,
            first_level,
            levels,
            random,
        };
        if players > 1 {
            game.start_turn(0);
        }
        game
    }

    pub fn clara_seat(&self) -> usize {
        self.duel.map_or(0, Duel::clara_seat)
    }

    /// Counted from 1.
    pub fn level_number(&self) -> u32 {
        self.first_level
            .saturating_add(self.duel.map_or(self.levels_cleared, Duel::mazes_played))
            .saturating_add(1)
    }

    /// Whether a ghost is what has stopped play. Only a duel's turn can end in another way.
    pub fn was_caught(&self) -> bool {
        self.duel.is_none() || self.lives == 0
    }

    /// From a respawn until play resumes. Players who swap parts need longer to find themselves.
    pub fn respawn_seconds(&self) -> f32 {
        if self.duel.is_some() { SWAP_SECONDS } else { RESPAWN_SECONDS }
    }

    fn level_index(&self) -> usize {
        (self.level_number() - 1) as usize % self.levels.len()
    }

    fn add_points(&mut self, points: u32) {
        let seat = self.clara_seat();
        self.scores[seat] = self.scores[seat].saturating_add(points);
    }

    fn start_turn(&mut self, turn: u32) {
        self.duel = Some(Duel::at_turn(turn));
        self.lives = 1;
        self.round = Round::new(&self.levels[self.level_index()], self.ruleset, self.level_number() - 1);
        self.round.ghosts[STEERED_GHOST].steering = Some(Steering::UNDER_WAY);
    }

    /// Stops play for a lost life or the end of a turn.
    fn interrupt(&mut self, event: Event, events: &mut Vec<Event>) {
        let is_over = self.duel.map_or(self.lives == 0, Duel::is_last_turn);
        self.phase = if is_over { Phase::Over } else { Phase::Ready };
        self.interruption = Timer::seconds(DEATH_SECONDS);
        events.push(event);
    }

    fn tick_ready(&mut self, events: &mut Vec<Event>) {
        if self.interruption.tick() {
            match self.duel {
                Some(duel) => self.start_turn(duel.turn + 1),
                None => self.round.respawn(self.ruleset, self.level_number() - 1),
            }
            self.ready_timer = Timer::seconds(self.respawn_seconds());
            events.push(Event::Respawned);
        } else if self.ready_timer == Timer::seconds(JINGLE_SECONDS) {
            events.push(Event::Jingle);
        }
        if self.ready_timer.tick() {
            self.phase = Phase::Playing;
        }
    }

    /// Clara eats before any ghost can touch her, so a mushroom or the last leaf saves her on that tick.
    fn tick_playing(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.round.tick_timers();
        let is_any_scared = || self.round.ghosts.iter().any(|ghost| ghost.state == State::Scared);
        if self.round.scare.seconds_left() == WARNING_SECONDS && is_any_scared() {
            events.push(Event::ScareEnding);
        }
        self.round.move_clara(inputs[self.clara_seat()]);
        self.eat(events);
        match self.duel {
            _ if self.round.leaves_left > 0 => {}
            Some(duel) => {
                self.add_points(duel.time_bonus());
                return self.interrupt(Event::TurnWon { bonus: duel.time_bonus() }, events);
            }
            None => return self.start_next_level(events),
        }
        let steering = self.duel.map(|duel| inputs[duel.ghost_seat()]).unwrap_or_default();
        self.round
            .move_ghosts(steering, &mut self.random, |ghost| events.push(Event::GhostRevived { ghost }));
        self.collide_with_ghosts(events);
        if self.phase == Phase::Playing && self.duel.as_mut().is_some_and(|duel| duel.clock.tick()) {
            self.interrupt(Event::TimeUp, events);
        }
    }

    fn eat(&mut self, events: &mut Vec<Event>) {
        let cell = self.round.clara.walker.cell();
        match self.round.eat() {
            Some(Food::Leaf) => {
                self.add_points(LEAF_POINTS);
                events.push(Event::LeafEaten { cell });
            }
            Some(Food::Mushroom) => {
                self.add_points(MUSHROOM_POINTS);
                events.push(Event::MushroomEaten { cell, points: MUSHROOM_POINTS });
            }
            None => {}
        }
    }

    fn start_next_level(&mut self, events: &mut Vec<Event>) {
        events.push(Event::LevelCleared { at: self.round.clara.walker.position.now() });
        self.levels_cleared = self.levels_cleared.saturating_add(1);
        self.has_cleared_without_mushroom |= !self.round.has_eaten_a_mushroom;
        self.round = Round::new(&self.levels[self.level_index()], self.ruleset, self.level_number() - 1);
        self.phase = Phase::Ready;
        self.ready_timer = Timer::seconds(JINGLE_SECONDS);
    }

    fn collide_with_ghosts(&mut self, events: &mut Vec<Event>) {
        let (seat, round) = (self.clara_seat(), &mut self.round);
        for index in 0..round.ghosts.len() {
            let touches = round.touches_clara(round.ghosts[index].walker.position.now());
            let ghost = &mut round.ghosts[index];
            if touches && ghost.state == State::Scared {
                let points = GHOST_POINTS[round.eaten_in_scare.min(GHOST_POINTS.len() - 1)];
                ghost.die(&round.level.maze);
                round.eaten_in_scare = round.eaten_in_scare.saturating_add(1);
                self.scores[seat] = self.scores[seat].saturating_add(points);
                events.push(Event::GhostEaten { ghost: index, points });
            } else if touches && ghost.state == State::Normal {
                self.lives -= 1;
                return self.interrupt(Event::Died, events);
            }
        }
    }
}

impl Rules for Clara {
    type Event = Event;

    fn players(&self) -> usize {
        self.scores.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.round.begin_tick();
        match self.phase {
            Phase::Ready => self.tick_ready(events),
            Phase::Playing => self.tick_playing(inputs, events),
            _ => {}
        }
    }

    fn next_seed(&self) -> Option<Seed> {
        Some(Seed::Stream(self.random.clone()))
    }

    fn restart(&mut self, seed: Seed) {
        let levels = std::mem::take(&mut self.levels);
        *self = Self::new(self.ruleset, levels, self.first_level, self.players(), seed.random());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.levels_cleared >= 1,
            MedalTier::Skill => self.levels_cleared >= SKILL_MEDAL_MAZES,
            MedalTier::Feat => self.has_cleared_without_mushroom,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let round = &self.round;
        let ghosts = round.ghosts.iter().map(|ghost| {
            let actor = Actor::new("ghost", ghost.walker.position.now()).with("state", ghost.state.name());
            let Some(tactics) = &round.tactics else { return actor };
            let plan = if tactics.is_scattering { "scatter" } else { "chase" };
            actor.with("temper", ghost.personality.name()).with("plan", plan)
        });
        let clara = Actor::player(round.clara.walker.position.now());
        let seats = self.scores.iter().enumerate().map(|(seat, &score)| match self.duel {
            None => (clara.clone(), score),
            Some(duel) if seat == duel.clara_seat() => (clara.clone().with("role", "clara"), score),
            Some(_) => (
                Actor::player(round.ghosts[STEERED_GHOST].walker.position.now()).with("role", "ghost"),
                score,
            ),
        });
        let snapshot = Snapshot::of_seats(self.scores[0], seats, ghosts.chain(round.healers_and_food()))
            .with("maze", self.level_index() as u32 + 1)
            .with("scare_left", round.scare.seconds_left());
        let snapshot = Snapshot { lives: Some(self.lives), level: self.level_number(), ..snapshot };
        match self.duel {
            Some(duel) => Snapshot { seconds_left: Some(duel.clock.seconds_left()), ..snapshot }
                .with("round", duel.turn + 1),
            None => snapshot,
        }
    }
}
