//! What can be seen (N2). The view, `sim` and the bot all learn of moths and webs from here alone.

use glam::Vec2;

use super::Dark;
use super::call::Call;
use super::nights;
use super::webs::Web;
use crate::base::{TICK, Timer};
use crate::games::moonwing::moth::{Moth, Species};

/// A trace fades out over its last seconds, and a light over its outermost units.
const TRACE_FADE_SECONDS: f32 = 0.7;
const LIGHT_FADE_DISTANCE: f32 = 50.0;
/// What a night leaves fades over this share of the rest that follows it.
const LEAVING_SHARE: f32 = 0.3;
/// The bot takes no notice of anything fainter than this.
const LEGIBLE: f32 = 0.25;

/// How brightly the night's lights shine on a point, from 0 to 1.
pub fn light_at(night: u32, point: Vec2) -> f32 {
    let depths = nights::lights(night).map(|light| light.radius - light.centre.distance(point));
    (depths.into_iter().fold(0.0, f32::max) / LIGHT_FADE_DISTANCE).min(1.0)
}

/// Whether an echo or a light is on the moth.
pub fn shows(moth: &Moth, night: u32) -> bool {
    moth.lit.is_running() || light_at(night, moth.flier.centre()) > 0.0
}

impl Dark {
    /// Each moth that shows at a frame between the last two ticks, and how clearly, up to 1.
    pub fn seen_moths(&self, subtick: f32) -> impl Iterator<Item = (&Moth, f32)> {
        let moths = self.hunt.moths.iter().filter(|moth| moth.is_visible()).map(move |moth| {
            let at = (moth.species != Species::Luna).then(|| moth.flier.position.at(subtick));
            (moth, self.clarity(moth.lit, at, subtick))
        });
        moths.filter(|&(_, clarity)| clarity > 0.0)
    }

    pub fn seen_webs(&self, subtick: f32) -> impl Iterator<Item = (&Web, f32)> {
        let webs = self.webs.iter().map(move |web| (web, self.clarity(web.lit, Some(web.centre), subtick)));
        webs.filter(|&(_, clarity)| clarity > 0.0)
    }

    /// `at` is `None` for a thing that no light shows.
    fn clarity(&self, trace: Timer, at: Option<Vec2>, subtick: f32) -> f32 {
        let traced = (trace.seconds_left_at(subtick) / TRACE_FADE_SECONDS).min(1.0);
        let left = if self.moths_left == 0 { self.rest.progress_at(subtick) / LEAVING_SHARE } else { 0.0 };
        traced.max(at.map_or(0.0, |at| light_at(self.hunt.night, at))) * (1.0 - left).max(0.0)
    }
}

#[derive(Clone, Copy)]
pub struct SeenMoth {
    pub at: Vec2,
    pub species: Species,
    pub clarity: f32,
}

/// An owl's eyes, the notches of its temper, and its mark.
#[derive(Clone, Copy)]
pub struct SeenOwl {
    pub at: Vec2,
    pub forward: Vec2,
    /// In units/s.
    pub speed: f32,
    pub radius: f32,
    pub temper: u32,
    /// Where it will strike, and the seconds until it sets off, which the filling of the mark shows.
    pub mark: Option<(Vec2, f32)>,
}

/// What the screen shows one player at one instant. It holds no way back to the rules.
#[derive(Default)]
pub struct Sight {
    pub moths: Vec<SeenMoth>,
    pub webs: Vec<Vec2>,
    pub owls: Vec<SeenOwl>,
    /// Where the other bat is, and whether it is free.
    pub partner: Option<(Vec2, bool)>,
    pub night: u32,
    pub moths_left: u32,
    pub has_rain: bool,
    /// In units/s, to the right.
    pub wind: f32,
}

/// What a player knows of their own bat.
#[derive(Clone, Copy)]
pub struct OwnBat {
    pub at: Vec2,
    pub can_call: bool,
    pub held_call: Option<Call>,
}

impl Sight {
    pub fn of(rules: &Dark, seat: usize) -> Self {
        let moths = rules.seen_moths(1.0).filter(|&(_, clarity)| clarity >= LEGIBLE);
        let webs = rules.seen_webs(1.0).filter(|&(_, clarity)| clarity >= LEGIBLE);
        let owls = rules.hunt.owls.iter().zip(&rules.tempers).map(|(owl, temper)| SeenOwl {
            at: owl.flier.centre(),
            forward: owl.flier.forward(),
            speed: owl.flier.position.step().length() / TICK,
            radius: owl.radius,
            temper: temper.level,
            mark: owl.mark().map(|mark| (mark, owl.state_timer.seconds_left())),
        });
        Self {
            moths: moths
                .map(|(moth, clarity)| SeenMoth { at: moth.flier.centre(), species: moth.species, clarity })
                .collect(),
            webs: webs.map(|(web, _)| web.centre).collect(),
            owls: owls.collect(),
            partner: rules.hunt.bats.get(1 - seat).map(|bat| (bat.flier.centre(), bat.is_free())),
            night: rules.hunt.night,
            moths_left: rules.moths_left,
            wind: rules.wind.speed.now(),
            has_rain: rules.tonight().has_rain,
        }
    }
}

impl OwnBat {
    pub fn of(rules: &Dark, seat: usize) -> Self {
        let bat = &rules.hunt.bats[seat];
        Self {
            at: bat.flier.centre(),
            can_call: bat.can_call(),
            held_call: rules.voices[seat].held_call(1.0),
        }
    }
}
