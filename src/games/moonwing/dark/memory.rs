//! What the bot remembers of a night: where it saw moths and webs, and where it has looked.

use glam::{Vec2, vec2};

use super::nights;
use super::sight::Sight;
use crate::base::Circle;

/// A place where a moth was is worth a visit for this long.
const LEAD_SECONDS: f32 = 3.5;
/// A lead is used up once the bat is this near, and replaced by a moth that shows this near.
const VISIT_DISTANCE: f32 = 45.0;
const SAME_MOTH_DISTANCE: f32 = 60.0;
/// After a catch with nothing in sight, it tries the places this far to each side.
const GROPE_DISTANCE: f32 = 80.0;
/// The field is searched by patches.
const COLUMNS: usize = 7;
const ROWS: usize = 4;
const FIRST_PATCH: Vec2 = vec2(160.0, 150.0);
const PATCH_SIZE: Vec2 = vec2(160.0, 140.0);
/// A patch is as good as new this long after it was searched.
const STALE_SECONDS: f32 = 12.0;
/// A patch this far away is half as tempting as one underfoot.
const HALF_WORTH_DISTANCE: f32 = 300.0;

#[derive(Default)]
pub struct Memory {
    /// Where a moth was, and when.
    pub leads: Vec<(Vec2, f32)>,
    pub webs: Vec<Vec2>,
    /// When each patch was last searched.
    searched: [Option<f32>; COLUMNS * ROWS],
    night: u32,
    moths_left: u32,
    /// Seconds since dusk.
    now: f32,
}

fn patch(index: usize) -> Vec2 {
    FIRST_PATCH + PATCH_SIZE * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32)
}

impl Memory {
    pub fn note(&mut self, sight: &Sight, here: Vec2, seconds: f32) {
        if sight.night != self.night {
            *self = Self { night: sight.night, ..Self::default() };
        }
        self.now += seconds;
        let now = self.now;
        let is_near = |at: Vec2, distance| sight.moths.iter().any(|moth| moth.at.distance(at) < distance);
        if sight.moths_left < self.moths_left && self.leads.is_empty() && sight.partner.is_none() {
            let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            self.leads.extend(sides.map(|side| (here + side * GROPE_DISTANCE, now)));
        }
        self.moths_left = sight.moths_left;
        self.leads.retain(|&(at, when)| now - when < LEAD_SECONDS && !is_near(at, SAME_MOTH_DISTANCE));
        self.leads.extend(sight.moths.iter().map(|moth| (moth.at, now)));
        self.leads.retain(|(at, _)| at.distance(here) > VISIT_DISTANCE);
        self.webs.retain(|web| !sight.webs.contains(web) && web.distance(here) > VISIT_DISTANCE);
        self.webs.extend(&sight.webs);
        for area in nights::lights(sight.night).into_iter().chain([Circle::new(here, GROPE_DISTANCE)]) {
            self.search(area);
        }
    }

    pub fn search(&mut self, area: Circle) {
        for (index, searched) in self.searched.iter_mut().enumerate() {
            if patch(index).distance(area.centre) < area.radius {
                *searched = Some(self.now);
            }
        }
    }

    /// The patch that is most worth flying to.
    pub fn unsearched(&self, here: Vec2) -> Vec2 {
        let worth = |index: usize| {
            let age = self.searched[index].map_or(STALE_SECONDS, |when| (self.now - when).min(STALE_SECONDS));
            age / (HALF_WORTH_DISTANCE + patch(index).distance(here))
        };
        (0..self.searched.len()).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).map_or(here, patch)
    }
}
