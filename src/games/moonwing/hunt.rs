//! What both modes share: the creatures in the meadow, calls, catches and rescues (M5, M7).

use glam::Vec2;

use super::bat::{Bat, Grip};
use super::echo::Echo;
use super::event::Event;
use super::moth::{Moth, Species};
use super::owl::Owl;
use crate::base::{Random, Timer};
use crate::engine::rules::{Actor, Phase, Snapshot};
use crate::input::Input;

/// This many catches in a chain add one to the multiplier.
const CATCHES_PER_MULTIPLIER: u32 = 3;
const MAX_MULTIPLIER: u32 = 5;
/// Each bat after the first brings this many more moths, in percent.
const EXTRA_MOTHS_PERCENT: u32 = 50;
/// The time to free a bat from an owl: at first, less for each rescue so far, and at the least.
const RESCUE_SECONDS: f32 = 6.0;
const RESCUE_SECONDS_LOST: f32 = 0.75;
const MIN_RESCUE_SECONDS: f32 = 1.5;
const IMMUNE_SECONDS: f32 = 2.0;

#[derive(Clone)]
pub struct Hunt {
    pub phase: Phase,
    /// Counted from 1.
    pub night: u32,
    /// By seat.
    pub bats: Vec<Bat>,
    pub moths: Vec<Moth>,
    /// In order of arrival. No owl ever leaves, so the view can track them by index.
    pub owls: Vec<Owl>,
    /// Catches in quick succession, by any bat.
    pub chain: u32,
    /// The time left to add to the chain.
    pub chain_timer: Timer,
    pub lunas_caught: u32,
    pub rescues: u32,
    calls: u32,
    pub random: Random,
}

impl Hunt {
    /// The bats alone, before the first night.
    pub fn new(random: Random, players: usize) -> Self {
        Self {
            phase: Phase::Playing,
            night: 0,
            bats: (0..players).map(|seat| Bat::new(seat, players)).collect(),
            moths: Vec::new(),
            owls: Vec::new(),
            chain: 0,
            chain_timer: Timer::default(),
            lunas_caught: 0,
            rescues: 0,
            calls: 0,
            random,
        }
    }

    pub fn score(&self) -> u32 {
        self.bats.iter().map(|bat| bat.score).fold(0, u32::saturating_add)
    }

    /// The multiplier for the next catch.
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / CATCHES_PER_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    pub fn bat_positions(&self) -> Vec<Vec2> {
        self.bats.iter().map(|bat| bat.flier.centre()).collect()
    }

    /// A night's number of moths for one bat, raised for two.
    pub fn for_all_bats(&self, moths: u32) -> u32 {
        moths + moths * (self.bats.len() as u32 - 1) * EXTRA_MOTHS_PERCENT / 100
    }

    /// Begins a tick. The moths and the owls fly in every phase.
    pub fn fly_creatures(&mut self, events: &mut Vec<Event>) {
        for bat in &mut self.bats {
            bat.flier.begin_tick();
        }
        for moth in &mut self.moths {
            moth.flutter(&mut self.random);
        }
        for owl in &mut self.owls {
            if owl.fly() {
                events.push(Event::Swooped);
            }
        }
    }

    pub fn fly_bat(&mut self, seat: usize, input: Input) {
        let bat = &mut self.bats[seat];
        bat.call_cooldown.tick();
        match bat.grip {
            Some(grip) => bat.hang_from(self.owls[grip.owl].flier),
            None => bat.steer(input),
        }
    }

    pub fn call(&mut self, seat: usize, range: f32, cooldown: Timer, events: &mut Vec<Event>) -> Echo {
        let bat = &mut self.bats[seat];
        self.calls = self.calls.saturating_add(1);
        bat.call_cooldown = cooldown;
        events.push(Event::Called { seat });
        *bat.echo.insert(Echo::new(bat.flier.centre(), range, self.calls))
    }

    /// Frees any bat that was taken before this call was made, once its echo has reached it.
    pub fn free_bats(&mut self, echo: Echo, events: &mut Vec<Event>) {
        for (seat, bat) in
            self.bats.iter_mut().enumerate().filter(|(_, bat)| echo.has_reached(bat.flier.centre()))
        {
            if bat.grip.take_if(|grip| echo.number > grip.last_echo).is_some() {
                bat.immunity = Timer::seconds(IMMUNE_SECONDS);
                self.rescues = self.rescues.saturating_add(1);
                events.push(Event::BatFreed { seat });
            }
        }
    }

    /// Each catch scores `factor` times its usual points, and keeps the chain for `chain_seconds`.
    pub fn catch_moths(
        &mut self,
        is_in_reach: impl Fn(&Bat, &Moth) -> bool,
        factor: u32,
        chain_seconds: f32,
        events: &mut Vec<Event>,
    ) {
        if self.chain_timer.tick() {
            self.chain = 0;
        }
        for seat in 0..self.bats.len() {
            while let Some(index) = self.moths.iter().position(|moth| is_in_reach(&self.bats[seat], moth)) {
                let Moth { species, flier, .. } = self.moths.remove(index);
                let points = factor * self.multiplier() * species.points();
                self.bats[seat].score = self.bats[seat].score.saturating_add(points);
                self.chain = self.chain.saturating_add(1);
                self.chain_timer = Timer::seconds(chain_seconds);
                self.lunas_caught = self.lunas_caught.saturating_add(u32::from(species == Species::Luna));
                events.push(Event::MothCaught {
                    seat,
                    species,
                    at: flier.centre(),
                    heading: flier.heading.now(),
                    points,
                });
            }
        }
    }

    /// Lets the owls take the bats that they touch, and returns the seat of one that is past rescue.
    pub fn find_lost_bat(&mut self, events: &mut Vec<Event>) -> Option<usize> {
        (0..self.bats.len()).find(|&seat| self.meet_owls(seat, events))
    }

    /// Says whether that loses the bat: no other bat is free, or none has come in time.
    fn meet_owls(&mut self, seat: usize, events: &mut Vec<Event>) -> bool {
        let has_rescuer = self.bats.iter().filter(|bat| bat.is_free()).count() > 1;
        let bat = &mut self.bats[seat];
        if let Some(grip) = &mut bat.grip {
            return grip.time_left.tick();
        }
        bat.immunity.tick();
        let owl = self.owls.iter().position(|owl| owl.body().touches(bat.body()));
        let Some(owl) = owl.filter(|_| !bat.immunity.is_running()) else { return false };
        if has_rescuer {
            let seconds =
                (RESCUE_SECONDS - RESCUE_SECONDS_LOST * self.rescues as f32).max(MIN_RESCUE_SECONDS);
            bat.grip = Some(Grip { owl, time_left: Timer::seconds(seconds), last_echo: self.calls });
            events.push(Event::BatTaken { seat });
        }
        !has_rescuer
    }

    pub fn break_chain(&mut self) {
        self.chain = 0;
        self.chain_timer = Timer::default();
    }

    /// Stops play, for good or between two nights.
    pub fn stop(&mut self, phase: Phase) {
        self.phase = phase;
        self.bats.iter_mut().for_each(|bat| bat.echo = None);
        self.break_chain();
    }

    /// The bats and their echoes, with the `actors` that a mode shows.
    pub fn snapshot(&self, actors: impl Iterator<Item = Actor>) -> Snapshot {
        let bats = self.bats.iter().map(|bat| {
            let actor = Actor::player(bat.flier.centre()).with("heading", bat.flier.heading.now());
            let state = if bat.is_free() { "flying" } else { "taken" };
            (if self.bats.len() > 1 { actor.with("state", state) } else { actor }, bat.score)
        });
        let echoes = self.bats.iter().filter_map(|bat| bat.echo).filter(|echo| echo.spreading.is_running());
        let echoes = echoes.map(|echo| Actor::new("echo", echo.centre).with("r", echo.radius()));
        let snapshot = Snapshot::of_seats(self.score(), bats, actors.chain(echoes));
        Snapshot { level: self.night, ..snapshot.with("multiplier", self.multiplier()) }
    }
}
