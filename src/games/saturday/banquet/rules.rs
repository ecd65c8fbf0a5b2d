//! A run: from the market through one chart after another, with a receipt for each (B1, B7).
//! A match between two is one chart (B10).

use std::rc::Rc;

use glam::vec2;

use super::chart::{Chart, LANDING_Y, Lane};
use super::event::Event;
use super::player::Player;
use super::serving::Serving;
use super::tray::FULL_METER;
use crate::base::{TICK, Timer};
use crate::engine::rules::{Actor, MedalTier, Phase, Rating, Rules, Seed, Snapshot};
use crate::input::{Action, Input, any_pressed};

/// A receipt takes this long to print, and no key skips it: a gamepad's dash is also its confirm.
pub const RECEIPT_SECONDS: f32 = 1.4;
const EVENING_MEDAL_CHARTS: usize = 3;
const SKILL_MEDAL_CHARTS: usize = 6;
const TOP_GRADE: u8 = 5;

#[derive(Clone)]
pub struct Banquet {
    pub phase: Phase,
    pub serving: Serving,
    /// The chart in play, from 1.
    pub level: u32,
    /// The grade of each chart that this run has finished.
    pub grades: Vec<u8>,
    first_level: u32,
    charts: Vec<Rc<Chart>>,
    /// What the charts before this one scored.
    banked: u32,
    printing: Timer,
}

impl Banquet {
    /// `charts` must not be empty.
    pub fn new(charts: Vec<Chart>, first_level: u32, players: usize) -> Self {
        let level = first_level.clamp(1, charts.len() as u32);
        let charts = charts.into_iter().map(|chart| if players > 1 { chart.for_two() } else { chart });
        Self::new_run(Phase::Ready, charts.map(Rc::new).collect(), level, players)
    }

    fn new_run(phase: Phase, charts: Vec<Rc<Chart>>, level: u32, players: usize) -> Self {
        let serving = Serving::new(charts[level as usize - 1].clone(), players);
        let (grades, printing) = (Vec::new(), Timer::default());
        Self { phase, serving, level, grades, first_level: level, charts, banked: 0, printing }
    }

    /// The first player's.
    pub fn score(&self) -> u32 {
        self.banked.saturating_add(self.serving.players[0].tally.score)
    }

    pub fn is_at_market(&self) -> bool {
        self.phase == Phase::Ready && self.grades.is_empty()
    }

    /// The chart that confirming would start, while the run waits for that.
    pub fn upcoming(&self) -> Option<&Rc<Chart>> {
        let index = self.first_level as usize - 1 + self.grades.len();
        self.charts.get(index).filter(|_| self.phase == Phase::Ready)
    }

    pub fn is_printing(&self) -> bool {
        self.printing.is_running()
    }

    fn serve(&mut self, chart: Rc<Chart>) {
        self.banked = self.score();
        self.level = self.first_level + self.grades.len() as u32;
        self.serving = Serving::new(chart, self.players());
        self.phase = Phase::Playing;
    }

    fn play(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.serving.tick(inputs, events);
        if self.serving.players[0].appetite == 0.0 {
            self.phase = Phase::Over;
            events.push(Event::LostAppetite);
        } else if self.serving.ticks_left() == 0 && self.serving.is_match() {
            self.phase = Phase::Over;
            events.push(Event::Finished);
        } else if self.serving.ticks_left() == 0 {
            self.grades.push(self.serving.grade());
            self.phase = if self.level as usize == self.charts.len() { Phase::Won } else { Phase::Ready };
            self.printing = Timer::seconds(RECEIPT_SECONDS);
            events.push(Event::Finished);
        }
    }
}

impl Rules for Banquet {
    type Event = Event;

    fn players(&self) -> usize {
        self.serving.players.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for player in &mut self.serving.players {
            player.tray.x.begin_tick();
        }
        self.printing.tick();
        if self.phase == Phase::Playing {
            self.play(inputs, events);
        } else if any_pressed(inputs, Action::CONFIRM)
            && !self.is_printing()
            && let Some(chart) = self.upcoming()
        {
            self.serve(chart.clone());
            events.push(Event::Started);
        }
    }

    /// Nothing is left to chance.
    fn next_seed(&self) -> Option<Seed> {
        (!self.is_at_market()).then_some(Seed::Number(0))
    }

    fn restart(&mut self, _: Seed) {
        let charts = std::mem::take(&mut self.charts);
        *self = Self::new_run(Phase::Playing, charts, self.first_level, self.players());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn rating(&self) -> Option<Rating> {
        let rank = *self.grades.last()?;
        Some(Rating { level: self.first_level + self.grades.len() as u32 - 1, rank })
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.grades.len() >= EVENING_MEDAL_CHARTS,
            MedalTier::Skill => self.grades.len() >= SKILL_MEDAL_CHARTS,
            MedalTier::Feat => self.grades.contains(&TOP_GRADE),
        }
    }

    fn snapshot(&self) -> Snapshot {
        let serving = &self.serving;
        let dishes = serving.dishes_in_view().map(|dish| {
            let lane = match dish.lane {
                Lane::Main => "main",
                Lane::Safe => "safe",
                Lane::Rich => "rich",
            };
            Actor::new(dish.food().name(), serving.position(dish.x, dish.tick as f32, 1.0))
                .with("lane", lane)
                .with("points", dish.points())
        });
        let mut foods = Vec::from_iter(dishes);
        serving.each_junk_in_view(|junk| {
            foods.push(Actor::new(junk.food.name(), serving.position(junk.x, junk.due, 1.0)));
        });
        let seats = serving.players.iter().map(|Player { tray, tally, .. }| {
            let actor = Actor::player(vec2(tray.x.now(), LANDING_Y));
            if serving.is_match() {
                (
                    actor.with("dash", tray.meter / FULL_METER).with("multiplier", tally.multiplier()),
                    tally.score,
                )
            } else {
                (actor, self.score())
            }
        });
        let snapshot = Snapshot::of_seats(self.score(), seats, foods);
        let Player { tray, tally, appetite, .. } = &serving.players[0];
        Snapshot { level: self.level, seconds_left: Some(serving.ticks_left() as f32 * TICK), ..snapshot }
            .with("appetite", *appetite)
            .with("dash", tray.meter / FULL_METER)
            .with("multiplier", tally.multiplier())
            .with("chain", tally.chain)
            .with("longest_chain", tally.longest_chain)
            .with("accuracy", tally.accuracy())
            .with("grade", u32::from(serving.grade()))
    }
}
