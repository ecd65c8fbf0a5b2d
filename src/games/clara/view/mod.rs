//! How Clara looks and sounds.

mod actors;
mod bursts;
mod forest;
mod hedges;
mod layout;
mod pose;
mod prop;
mod scenery;
mod signs;

use glam::{Vec2, vec2};

use self::actors::{GhostLook, LadybirdLook};
use self::layout::in_field;
pub use self::pose::GhostPose;
use self::scenery::Scenery;
use super::ghost::State;
use super::rules::{Clara, Event, JINGLE_SECONDS, REGROUP_SECONDS, SETBACK_SECONDS};
use crate::base::Interpolated;
use crate::canvas::{Canvas, Colour, Juice, SCREEN, art, ease, widgets};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, View};
use crate::sound::{Cue, Music, sounds};

/// Leaves go round this figure, so that a row of them is a tune and not a rattle.
const LEAF_SEMITONES: [f32; 4] = [0.0, 4.0, 2.0, 7.0];
const SEMITONES_PER_DOUBLING: f32 = 2.0;
const DUSK_SECONDS: f32 = 0.35;
/// A cleared maze stays in view for this much of the next one's jingle.
const FAREWELL_SECONDS: f32 = 0.95;
const CURTAIN_SECONDS: f32 = 0.25;
const CURTAIN: Colour = Colour::hex(0x123231);
/// The chance on each tick that her feet raise a puff.
const DUST_CHANCE: f32 = 0.1;
const SHOCKWAVE_SECONDS: f32 = 0.6;
/// The rings that point Clara out are never drawn at less than this scale, however large the maze.
const SMALLEST_BEACON: f32 = 0.4;

/// A maze that has just been cleared.
struct Farewell {
    scenery: Scenery,
    clara: Vec2,
    began: f32,
}

pub struct ClaraView {
    scenery: Scenery,
    farewell: Option<Farewell>,
    clara: LadybirdLook,
    ghosts: Vec<GhostLook>,
    /// From 0 in sunshine to 1 in a scare.
    dusk: Interpolated<f32>,
    /// Where and when the last mushroom was eaten.
    shockwave: Option<(Vec2, f32)>,
    /// When the wait before play began, and how long it is.
    wait: (f32, f32),
}

impl ClaraView {
    fn draw_actors(&self, field: &mut Canvas, rules: &Clara, ctx: DrawContext) {
        let (round, DrawContext { subtick, seconds, .. }) = (&rules.round, ctx);
        actors::light_the_dusk(field, round, subtick, ease::smooth(self.dusk.at(subtick)));
        scenery::draw_food(field, round, &self.scenery.layout, seconds);
        if let Some((at, began)) = self.shockwave {
            let spread = ease::out((seconds - began) / SHOCKWAVE_SECONDS);
            field.sprite(art::common::RING, at).wide(620.0 * spread).faded(1.0 - spread).additive();
        }
        let since_caught = ctx.since_end.or(since_setback(rules, subtick));
        if since_caught.is_none() && (rules.phase == Phase::Ready || self.scenery.layout.is_miniature()) {
            let size = (SMALLEST_BEACON / self.scenery.layout.scale()).max(1.0);
            actors::draw_beacon(field, round.clara.walker.position.at(subtick), size, seconds - self.wait.0);
        }
        if since_caught.is_none() {
            self.clara.draw(field, round, subtick, seconds);
        }
        for (look, ghost) in self.ghosts.iter().zip(&round.ghosts) {
            look.draw(field, round, ghost, subtick, seconds);
        }
        if let Some(age) = since_caught {
            actors::draw_dead_ladybird(field, round, age);
        }
    }

    /// In the half of the screen that Clara is not in.
    fn banner_place(&self, rules: &Clara) -> Vec2 {
        let clara = self.scenery.layout.position_of(rules.round.level.maze.clara_start.as_vec2());
        vec2(SCREEN.centre().x, if clara.y > SCREEN.centre().y { 210.0 } else { 540.0 })
    }
}

impl View for ClaraView {
    type Rules = Clara;

    fn new(rules: &Clara) -> Self {
        Self {
            scenery: Scenery::new(rules),
            farewell: None,
            clara: LadybirdLook::new(&rules.round),
            ghosts: GhostLook::all(&rules.round),
            dusk: Interpolated::new(0.0),
            shockwave: None,
            wait: (0.0, JINGLE_SECONDS),
        }
    }

    fn react(&mut self, event: &Event, rules: &Clara, juice: &mut Juice) -> Option<Cue> {
        let ghost_place = |ghost: usize| in_field(rules.round.ghosts[ghost].walker.position.now());
        Some(match *event {
            Event::Jingle => {
                self.wait = (juice.now(), JINGLE_SECONDS);
                sounds::clara::INTRO.cue()
            }
            Event::LeafEaten { cell } => {
                self.clara.ate_at = juice.now();
                juice.burst(&bursts::CRUMBS, in_field(cell.as_vec2()));
                sounds::clara::LEAF
                    .pitched(LEAF_SEMITONES[rules.round.leaves_left as usize % LEAF_SEMITONES.len()])
            }
            Event::MushroomEaten { cell, points } => {
                let at = in_field(cell.as_vec2());
                self.shockwave = Some((at, juice.now()));
                juice.burst(&bursts::SPORES, at);
                juice.score(points, at, 36.0, Colour::GOLD);
                juice.shake(3.0);
                sounds::clara::MUSHROOM.cue()
            }
            Event::Regrouped => {
                *self = Self { wait: (juice.now(), REGROUP_SECONDS), ..Self::new(rules) };
                return None;
            }
            Event::ScareEnding => sounds::clara::WARNING.cue(),
            Event::GhostEaten { ghost, points } => {
                juice.burst(&bursts::MIST, ghost_place(ghost));
                juice.score(points, ghost_place(ghost), 48.0, self.ghosts[ghost].colour());
                juice.shake(5.0);
                sounds::clara::GHOST_EATEN.pitched((points / 200).ilog2() as f32 * SEMITONES_PER_DOUBLING)
            }
            Event::GhostRevived { ghost } => {
                juice.burst(&bursts::HEALING, ghost_place(ghost));
                sounds::clara::REVIVE.cue()
            }
            Event::LevelCleared { at } => {
                let old = std::mem::replace(self, Self { dusk: self.dusk, ..Self::new(rules) });
                self.farewell = Some(Farewell { scenery: old.scenery, clara: at, began: juice.now() });
                juice.burst(&bursts::LEAF_STORM, in_field(at));
                sounds::clara::CLEAR.cue()
            }
            Event::Died => {
                juice.burst(&bursts::SPORES, in_field(rules.round.clara.walker.position.now()));
                juice.shake(9.0);
                sounds::clara::DEATH.cue()
            }
        })
    }

    fn tick(&mut self, rules: &Clara, juice: &mut Juice) {
        let round = &rules.round;
        self.clara.follow(round);
        for (look, ghost) in self.ghosts.iter_mut().zip(&round.ghosts) {
            look.follow(ghost, juice.now());
        }
        let position = round.clara.walker.position;
        if position.step() != Vec2::ZERO && juice.chance() < DUST_CHANCE {
            juice.burst(&bursts::DUST, in_field(position.now() - round.clara.walker.heading.vector() * 0.55));
        }
        // Daylight returns as soon as there is no ghost left to catch.
        let hunting =
            rules.phase == Phase::Playing && round.ghosts.iter().any(|ghost| ghost.state == State::Scared);
        self.dusk.fade(hunting, DUSK_SECONDS);
    }

    fn music(&self, rules: &Clara) -> Option<Music> {
        (rules.phase == Phase::Playing)
            .then_some(Music { theme: &sounds::clara::THEME, amplitude: Music::IN_PLAY })
    }

    fn draw(&self, rules: &Clara, canvas: &mut Canvas, ctx: DrawContext) {
        let (seconds, dusk) = (ctx.seconds, ease::smooth(self.dusk.at(ctx.subtick)));
        // Below zero, the maze that was cleared is still on show.
        let since_change = self.farewell.as_ref().map(|farewell| seconds - farewell.began - FAREWELL_SECONDS);
        let farewell = self.farewell.as_ref().filter(|_| since_change < Some(0.0));
        let scenery = farewell.map_or(&self.scenery, |farewell| &farewell.scenery);

        let mut wood = canvas.viewport(SCREEN, SCREEN);
        scenery.draw(&mut wood, seconds, dusk, ctx.shake(), |field| match farewell {
            Some(Farewell { clara, began, .. }) => {
                actors::draw_twirling_ladybird(field, *clara, (seconds - began) / FAREWELL_SECONDS);
            }
            None => self.draw_actors(field, rules, ctx),
        });
        ctx.draw_juice(&mut scenery.layout.field(&mut wood));
        let since_regrouping =
            (since_setback(rules, ctx.subtick).map(|age| age - SETBACK_SECONDS))
                .or((self.wait.1 == REGROUP_SECONDS).then_some(seconds - self.wait.0));
        let curtain = since_regrouping
            .or(since_change)
            .map_or(0.0, |age| 1.0 - ease::smooth(age.abs() / CURTAIN_SECONDS));
        canvas.fill_rect(SCREEN, CURTAIN.faded(curtain));
        let leaves_left = if farewell.is_some() { 0 } else { rules.round.leaves_left };
        signs::draw(&mut canvas.faded(1.0 - curtain), rules, scenery, leaves_left);

        if let Some(farewell) = farewell {
            widgets::banner(
                canvas,
                "Every leaf!",
                SCREEN.centre(),
                seconds - farewell.began,
                FAREWELL_SECONDS,
            );
        } else if rules.phase == Phase::Ready {
            let delay = since_change.map_or(0.0, |_| FAREWELL_SECONDS);
            let age = seconds - self.wait.0 - delay;
            widgets::banner(canvas, "Get ready!", self.banner_place(rules), age, self.wait.1 - delay);
        }
        if let Some(age) = ctx.since_end {
            let figures = [("Level", rules.level_number()), ("Score", rules.score)];
            widgets::ending(canvas, "Caught!", Colour::PINK, &figures, age);
        }
    }
}

/// Seconds since she lost a life that was not her last, until everyone starts again.
fn since_setback(rules: &Clara, subtick: f32) -> Option<f32> {
    (rules.phase == Phase::Ready && rules.setback.is_running())
        .then(|| rules.setback.progress_at(subtick) * SETBACK_SECONDS)
}
