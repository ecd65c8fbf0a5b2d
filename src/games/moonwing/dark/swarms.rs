//! Swarms: moths keep together, and move on soon after a bat has found them (N6).

use glam::{Vec2, vec2};

use super::nights::{self, Night};
use crate::base::{Circle, Rect, TICK, Timer};
use crate::games::moonwing::flier::{Flier, random_point_away_from, random_point_in};
use crate::games::moonwing::hunt::Hunt;
use crate::games::moonwing::landmarks::{LANTERN, MOON};
use crate::games::moonwing::moth::{self, Moth, Species};

/// For one bat.
const SWARMS: u32 = 2;
pub const SWARM_MOTHS: usize = 6;
const SWARM_RADIUS: f32 = 85.0;
/// The side of the square that a swarm's moths hatch in.
const HATCHING_WIDTH: f32 = 1.6 * SWARM_RADIUS;
/// Below the signs and the clock.
const HOMES: Rect = Rect::new(140.0, 200.0, 1000.0, 400.0);
/// A swarm settles this far from each bat and each other swarm, if there is room.
const CLEARANCE: f32 = 350.0;
/// A swarm moves on this long after it has lost a moth.
const STARTLED_SECONDS: f32 = 3.5;
const LANTERN_MOTHS: usize = 2;
const FIRST_LUNA_NIGHT: u32 = 3;
/// The first swarm of a run is in the moonlight, to show what there is to find.
const FIRST_HOME: Vec2 = vec2(MOON.x + 20.0, MOON.y + 130.0);

#[derive(Clone)]
struct Swarm {
    home: Vec2,
    has_tiger: bool,
    startled: Timer,
}

#[derive(Clone, Default)]
pub struct Swarms {
    swarms: Vec<Swarm>,
    /// Numbers the moths.
    hatched: u32,
}

impl Swarms {
    /// Replaces the hunt's moths with a new night's.
    pub fn new(hunt: &mut Hunt, night: &Night) -> Self {
        let mut all = Self::default();
        hunt.moths.clear();
        for index in 0..hunt.for_all_bats(SWARMS) as usize {
            let home = if hunt.night == 1 && index == 0 { FIRST_HOME } else { all.find_home(hunt) };
            all.swarms.push(Swarm { home, has_tiger: index < night.tigers, startled: Timer::default() });
            all.fill(index, hunt);
        }
        if nights::has_lantern(hunt.night) {
            for _ in 0..LANTERN_MOTHS {
                all.hatch(Species::Pale, LANTERN, None, hunt);
            }
        }
        if hunt.night >= FIRST_LUNA_NIGHT {
            let home = all.find_home(hunt);
            all.hatch(Species::Luna, home, None, hunt);
        }
        all
    }

    /// `wind` is in units/s, to the right.
    pub fn tick(&mut self, hunt: &mut Hunt, wind: f32) {
        for index in 0..self.swarms.len() {
            let swarm = &mut self.swarms[index];
            swarm.home = HOMES.clamp(swarm.home + vec2(wind * TICK, 0.0));
            let size = hunt.moths.iter().filter(|moth| moth.swarm == Some(index)).count();
            if swarm.startled.tick() {
                self.swarms[index].home = self.find_home(hunt);
                self.fill(index, hunt);
            } else if size < SWARM_MOTHS && !swarm.startled.is_running() {
                swarm.startled = Timer::seconds(STARTLED_SECONDS);
            }
        }
        for moth in &mut hunt.moths {
            moth.flier.fly(vec2(wind, 0.0), moth::BOUNDS);
            if let Some(index) = moth.swarm {
                moth.haunt = Some(Circle::new(self.swarms[index].home, SWARM_RADIUS));
            }
        }
    }

    fn find_home(&self, hunt: &mut Hunt) -> Vec2 {
        let neighbours = hunt.bat_positions().into_iter().chain(self.swarms.iter().map(|swarm| swarm.home));
        let lights =
            nights::lights(hunt.night).map(|light| Circle::new(light.centre, light.radius + SWARM_RADIUS));
        let taken: Vec<Circle> = neighbours.map(|at| Circle::new(at, CLEARANCE)).chain(lights).collect();
        random_point_away_from(&taken, HOMES, &mut hunt.random)
    }

    /// Hatches the moths that a swarm lacks, at its home.
    fn fill(&mut self, index: usize, hunt: &mut Hunt) {
        let Swarm { home, has_tiger, .. } = self.swarms[index];
        let members = hunt.moths.iter().filter(|moth| moth.swarm == Some(index));
        let mut lacks_tiger = has_tiger && members.clone().all(|moth| moth.species != Species::Tiger);
        for _ in members.count()..SWARM_MOTHS {
            let species = if std::mem::take(&mut lacks_tiger) { Species::Tiger } else { Species::Common };
            self.hatch(species, home, Some(index), hunt);
        }
    }

    fn hatch(&mut self, species: Species, near: Vec2, swarm: Option<usize>, hunt: &mut Hunt) {
        let at = random_point_in(Rect::around(near, Vec2::splat(HATCHING_WIDTH)), &mut hunt.random);
        let mut moth = Moth::new(species, self.hatched, Flier::with_random_heading(at, &mut hunt.random));
        moth.swarm = swarm;
        hunt.moths.push(moth);
        self.hatched += 1;
    }
}
