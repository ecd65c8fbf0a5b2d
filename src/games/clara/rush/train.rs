//! The ghosts that follow in Clara's footsteps: rules R3 to R5. Distances are in tiles.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};

use crate::base::{Direction, Interpolated, TICK, Timer, squared};
use crate::games::clara::ladybird::Ladybird;
use crate::games::clara::maze::Maze;

pub const MAX_LENGTH: usize = 60;
pub const WAKING_SECONDS: f32 = 0.6;
/// How far the first ghost stays behind a running Clara: when it is alone, and when the train is full.
/// Any closer, and it would touch her across a corner.
const LEADS: (f32, f32) = (5.0, 1.15);
/// A ghost keeps the first of these gaps to the one ahead, and stops at the second.
const GAPS: (f32, f32) = (0.95, 0.6);
/// As multiples of Clara's speed.
const CATCH_UP_SPEED: f32 = 1.3;
const RETREAT_SPEED: f32 = 0.25;
/// More than a full train covers, with all that it falls behind in a scare.
const TRAIL_LENGTH: usize = 200;

#[derive(Clone, Debug)]
pub struct Follower {
    /// Tells it from every other ghost on screen, and picks its colour.
    pub number: usize,
    pub position: Interpolated,
    pub heading: Direction,
    /// From the start of the trail.
    along: f32,
}

/// A sleeper on its way from its tree to the trail. It cannot be touched.
#[derive(Clone)]
pub struct Waker {
    pub follower: Follower,
    pub bed: IVec2,
    pub timer: Timer,
}

#[derive(Clone)]
pub struct Train {
    /// The one nearest to Clara comes first.
    pub followers: Vec<Follower>,
    pub wakers: Vec<Waker>,
    /// The tiles that Clara has walked, ending with her own. Never empty.
    trail: VecDeque<IVec2>,
}

impl Train {
    pub fn new(clara: IVec2) -> Self {
        Self { followers: Vec::new(), wakers: Vec::new(), trail: [clara].into() }
    }

    /// With those that are still waking.
    pub fn length(&self) -> usize {
        self.followers.len() + self.wakers.len()
    }

    /// The sleeper in `bed` will join the trail where Clara is now.
    pub fn wake(&mut self, number: usize, bed: IVec2) {
        let last = self.trail.len() - 1;
        let position = Interpolated::new(self.trail[last].as_vec2());
        let follower = Follower { number, position, heading: Direction::Down, along: last as f32 };
        self.wakers.push(Waker { follower, bed, timer: Timer::seconds(WAKING_SECONDS) });
    }

    /// Each tile that the train is on or has yet to pass, with how far its tail is from there.
    pub fn tiles_ahead_of_tail(&self) -> impl Iterator<Item = (IVec2, f32)> {
        let tail = self.members().map(|member| member.along).fold(f32::INFINITY, f32::min);
        let tiles = self.trail.iter().enumerate().map(move |(index, &cell)| (cell, index as f32 - tail));
        tiles.filter(|&(_, distance)| distance > -1.0)
    }

    pub fn tick(&mut self, clara: &Ladybird, maze: &Maze, is_scared: bool) {
        self.extend_trail(clara.walker.cell());
        for waker in self.wakers.extract_if(.., |waker| waker.timer.tick()) {
            let place = self.followers.partition_point(|ahead| ahead.along > waker.follower.along);
            self.followers.insert(place, waker.follower);
        }
        let (last, stride) = (self.trail.len() - 1, clara.speed * TICK);
        let past_centre = clara.walker.position.now() - self.trail[last].as_vec2();
        let mut ahead = last as f32 + past_centre.dot(clara.walker.heading.vector());
        // The first ghost has no gap to stop at, so it catches a Clara who stands still.
        let mut gaps = (self.lead(), 0.0);
        for follower in &mut self.followers {
            let tiles = if !is_scared {
                stride * ((ahead - follower.along - gaps.1) / (gaps.0 - gaps.1)).clamp(0.0, CATCH_UP_SPEED)
            } else if maze.tiles[self.trail[follower.along as usize]].admits_clara() {
                -stride * RETREAT_SPEED
            } else {
                0.0
            };
            follower.along = (follower.along + tiles).clamp(0.0, last as f32);
            follower.place_on(&self.trail, maze, is_scared);
            (ahead, gaps) = (follower.along, GAPS);
        }
    }

    fn lead(&self) -> f32 {
        LEADS.1 + (LEADS.0 - LEADS.1) * squared(1.0 - self.length() as f32 / MAX_LENGTH as f32)
    }

    fn members(&self) -> impl Iterator<Item = &Follower> {
        self.followers.iter().chain(self.wakers.iter().map(|waker| &waker.follower))
    }

    /// A step back takes a tile off the trail, so that the train does not follow her up and down one path.
    fn extend_trail(&mut self, cell: IVec2) {
        let is_step_back = |before: usize| {
            self.trail[before] == cell && self.members().all(|member| member.along <= before as f32)
        };
        if self.trail.len().checked_sub(2).is_some_and(is_step_back) {
            self.trail.pop_back();
        } else if self.trail.back() != Some(&cell) {
            self.trail.push_back(cell);
        }
        if self.trail.len() > TRAIL_LENGTH {
            self.trail.pop_front();
            let wakers = self.wakers.iter_mut().map(|waker| &mut waker.follower);
            for member in self.followers.iter_mut().chain(wakers) {
                member.along = (member.along - 1.0).max(0.0);
            }
        }
    }
}

impl Follower {
    fn place_on(&mut self, trail: &VecDeque<IVec2>, maze: &Maze, is_retreating: bool) {
        let index = self.along as usize;
        let from = trail[index].as_vec2();
        let onward = trail.get(index + 1).map_or(Vec2::ZERO, |to| maze.wrapped_offset(from, to.as_vec2()));
        if onward != Vec2::ZERO {
            self.heading = Direction::along(if is_retreating { -onward } else { onward });
        }
        let middle = (maze.size() - 1).as_vec2() / 2.0;
        let place = middle + maze.wrapped_offset(middle, from + onward * self.along.fract());
        let unwrapped = self.position.now() + maze.wrapped_offset(self.position.now(), place);
        self.position.set(unwrapped);
        self.position.wrap(place - unwrapped);
    }
}
