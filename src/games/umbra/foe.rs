//! A foe wanders at random, and now and then winds up and lunges at the hero (U7).

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;
use rand::RngExt;

use super::bestiary::{Species, Stats};
use super::body::Body;
use crate::play::{Direction, Random, TICK, Timer};

/// How long it keeps one heading, in seconds.
const STROLL_SECONDS: Range<f32> = 0.6..1.6;
/// Between two attacks, at least.
const REST_SECONDS: Range<f32> = 1.0..3.5;
const WIND_UP_SECONDS: f32 = 0.7;
const LUNGE_SECONDS: f32 = 0.5;
/// A lunge is this many times as fast as a stroll.
const LUNGE_HASTE: f32 = 4.5;
/// It attacks a hero who is no more than this far beyond the end of its lunge.
const EAGERNESS: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Wandering,
    /// It stands still, and its aim is already fixed.
    WindingUp,
    Lunging,
}

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub species: Species,
    pub stats: Stats,
    pub body: Body,
    pub hp: u32,
    /// A unit vector.
    pub heading: Vec2,
    pub mood: Mood,
    /// Until the next change of mood.
    pub timer: Timer,
    /// Seconds since it appeared.
    pub age: f32,
    /// From 0 to 1. It keeps foes from walking in step.
    pub gait: f32,
    stroll: Timer,
}

impl Foe {
    pub fn new(species: Species, rooms_passed: u32, centre: Vec2, random: &mut Random) -> Self {
        let stats = species.stats(rooms_passed);
        Self {
            species,
            stats,
            body: Body::new(centre, stats.radius),
            hp: stats.hp,
            heading: Vec2::Y,
            mood: Mood::Wandering,
            timer: Timer::seconds(random.random_range(REST_SECONDS)),
            age: 0.0,
            gait: random.random(),
            stroll: Timer::default(),
        }
    }

    pub fn facing(&self) -> Direction {
        Direction::along(self.heading)
    }

    pub fn lunge_length(&self) -> f32 {
        self.stats.speed * LUNGE_HASTE * LUNGE_SECONDS
    }

    pub fn act(&mut self, hero: Vec2, random: &mut Random) {
        self.age += TICK;
        self.timer.tick();
        if !self.timer.is_running() {
            self.change_mood(hero - self.body.centre(), random);
        }
        match self.mood {
            Mood::Wandering => self.wander(random),
            Mood::WindingUp => {}
            Mood::Lunging => {
                self.body.walk(self.heading * self.stats.speed * LUNGE_HASTE);
            }
        }
    }

    pub fn suffer(&mut self, power: u32, along: Direction) {
        self.hp = self.hp.saturating_sub(power);
        self.body.knock_back(along.vector() * self.stats.knockback);
    }

    fn change_mood(&mut self, to_hero: Vec2, random: &mut Random) {
        let (mood, seconds) = match self.mood {
            Mood::Wandering if to_hero.length() > self.lunge_length() + EAGERNESS => return,
            Mood::Wandering => {
                self.heading = to_hero.normalize_or(self.heading);
                (Mood::WindingUp, WIND_UP_SECONDS)
            }
            Mood::WindingUp => (Mood::Lunging, LUNGE_SECONDS),
            Mood::Lunging => {
                self.stroll = Timer::default();
                (Mood::Wandering, random.random_range(REST_SECONDS))
            }
        };
        (self.mood, self.timer) = (mood, Timer::seconds(seconds));
    }

    fn wander(&mut self, random: &mut Random) {
        self.stroll.tick();
        if !self.stroll.is_running() {
            self.heading = Vec2::from_angle(random.random_range(0.0..TAU));
            self.stroll = Timer::seconds(random.random_range(STROLL_SECONDS));
        }
        let stopped = self.body.walk(self.heading * self.stats.speed);
        self.heading = Vec2::select(stopped.cmpne(Vec2::ZERO), -self.heading, self.heading);
    }
}
