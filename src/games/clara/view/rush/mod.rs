//! How Rush looks and sounds.

mod crowd;
mod graph;
mod hints;
mod hud;

use glam::{IVec2, vec2};

use self::hints::Hints;
use super::cast::{self, Cast};
use super::layout::{Layout, tiles_to_field};
use super::pose::GhostPose;
use super::scenery::Scenery;
use super::{FADE_COLOUR, FADE_SECONDS, actors, bursts};
use crate::canvas::art::clara::BERRY;
use crate::canvas::{Canvas, Colour, Juice, LONG_AGO, SCREEN, art, ease, widgets};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, Ending, View};
use crate::games::clara::rules::{DEATH_SECONDS, JINGLE_SECONDS, MUSHROOM_POINTS, RESPAWN_SECONDS};
use crate::games::clara::rush::chain::ghost_points;
use crate::games::clara::rush::event::Event;
use crate::games::clara::rush::food::BERRY_POINTS;
use crate::games::clara::rush::halves::Side;
use crate::games::clara::rush::rules::Rush;
use crate::games::clara::rush::train::MAX_LENGTH;
use crate::sound::{Cue, Music, sounds};

/// Waking and eating both climb this far in pitch over a full train.
const TRAIN_SEMITONES: f32 = 19.0;
/// In a chain, only one ghost in so many shows its points, so that the numbers can be read.
const SCORE_EVERY: usize = 4;
const BERRY_ENTRY_SECONDS: f32 = 0.4;
/// Above the den, where Clara never is while it shows.
const BANNER_Y: f32 = 210.0;

#[derive(Clone)]
pub struct RushView {
    scenery: Scenery,
    cast: Cast,
    hints: Hints,
    signs: hud::Signs,
    /// By side: when it was cleared.
    cleared_at: [f32; 2],
    respawned_at: Option<f32>,
}

impl RushView {
    fn draw_actors(&self, field: &mut Canvas, layout: &Layout, rules: &Rush, ctx: DrawContext) {
        let round = &rules.round;
        self.scenery.draw_food(field, layout, round, ctx.seconds);
        for (cell, side) in rules.ripe_berries() {
            draw_berry(field, layout, cell, ctx.seconds - self.cleared_at[side as usize]);
        }
        self.cast.draw_scare(field, layout, round, ctx);
        crowd::draw_sleepers(field, rules, &self.scenery, ctx);
        self.hints.draw(field, ctx);
        crowd::draw_train(field, layout, rules, ctx);
        ctx.draw_rival(field, |field, view: &Self, rival, ctx| {
            view.cast.clara.draw(field, layout, &rival.round, 0, ctx);
        });
        let since_caught = since_caught(rules, ctx.subtick);
        if since_caught.is_none() && rules.phase == Phase::Ready {
            let age = ctx.seconds - self.respawned_at.unwrap_or(0.0);
            actors::draw_beacon(field, layout, round.clara.walker.position.now(), age);
        }
        if since_caught.is_none() {
            self.cast.clara.draw(field, layout, round, 0, ctx);
        }
        self.cast.draw_ghosts(field, layout, round, 0, ctx);
        if let Some(age) = since_caught {
            actors::draw_dead_ladybird(field, layout, round, 0, age + ctx.since_end.unwrap_or(0.0));
        }
    }

    fn regrow(&mut self, rules: &Rush, side: Side, juice: &mut Juice) {
        let (level, columns) = (&rules.round.level, side.columns());
        // The wave runs from the middle outward.
        match side {
            Side::Left => self.scenery.regrow(level, columns.rev(), juice.now()),
            Side::Right => self.scenery.regrow(level, columns, juice.now()),
        }
        for cell in side.cells().filter(|&cell| level.food[cell].is_some()) {
            juice.burst(&bursts::SPROUTS, tiles_to_field(cell.as_vec2()));
        }
    }
}

impl View for RushView {
    type Rules = Rush;

    fn new(rules: &Rush) -> Self {
        Self {
            scenery: Scenery::new(&rules.round.level, 1, &[rules.round.clara.walker.position.now()]),
            cast: Cast::new(&rules.round),
            hints: Hints::default(),
            signs: hud::Signs::default(),
            cleared_at: [LONG_AGO; 2],
            respawned_at: None,
        }
    }

    fn react(&mut self, event: &Event, rules: &Rush, juice: &mut Juice) -> Option<Cue> {
        self.signs.react(event, juice.now());
        let pitch = |ghosts: usize| TRAIN_SEMITONES * ghosts.min(MAX_LENGTH) as f32 / MAX_LENGTH as f32;
        Some(match *event {
            Event::Jingle => sounds::clara::INTRO.cue(),
            Event::LeafEaten { cell } => self.cast.eat_leaf(cell, &rules.round, juice),
            Event::MushroomEaten { cell } => self.cast.eat_mushroom(cell, MUSHROOM_POINTS, 0, juice),
            Event::Cleared { side } => {
                self.cleared_at[side as usize] = juice.now();
                juice
                    .burst(&bursts::HEALING, tiles_to_field(rules.halves.berry_spot(side.other()).as_vec2()));
                sounds::clara::CLEAR.cue()
            }
            Event::BerryEaten { cell, side } => {
                self.regrow(rules, side, juice);
                juice.burst(&bursts::HEALING, tiles_to_field(cell.as_vec2()));
                juice.score(BERRY_POINTS, tiles_to_field(cell.as_vec2()), 48.0, Colour::PINK);
                sounds::clara::BERRY.cue().felt_by(0, Cue::TAP)
            }
            Event::Woke { bed } => {
                juice.burst(&bursts::CRUMBS, tiles_to_field(bed.as_vec2()));
                sounds::clara::WAKE.pitched(pitch(rules.train.length()))
            }
            Event::GhostEaten { number, at, chain } => {
                juice.burst(&bursts::WISPS, tiles_to_field(at));
                if chain % SCORE_EVERY == 1 || rules.train.followers.is_empty() {
                    juice.score(ghost_points(chain - 1), tiles_to_field(at), 44.0, GhostPose::colour(number));
                }
                juice.shake(3.0);
                sounds::clara::CHOMP.pitched(pitch(chain)).felt_by(0, Cue::TAP)
            }
            Event::HunterRevived { hunter } => cast::revive(&rules.round, hunter, juice),
            Event::HunterRoused => sounds::clara::REVIVE.pitched(-7.0),
            Event::ScareEnding => sounds::clara::WARNING.cue(),
            Event::SpedUp => sounds::clara::SPEED_UP.cue(),
            Event::Caught => cast::catch(&rules.round, 0, juice),
            Event::Respawned => {
                self.cast = Cast::new(&rules.round);
                self.respawned_at = Some(juice.now());
                return None;
            }
            Event::Countdown => sounds::clara::COUNTDOWN.cue(),
            Event::TimeUp => sounds::clara::TIME_UP.cue().felt_by(0, Cue::THUMP),
        })
    }

    fn tick(&mut self, rules: &Rush, juice: &mut Juice) {
        self.cast.tick(&rules.round, rules.phase == Phase::Playing && rules.is_any_scared(), juice);
        self.scenery.tick(|_| rules.round.clara.walker.position.now(), juice.now());
        self.hints.tick(rules);
    }

    fn music(&self, rules: &Rush) -> Option<Music> {
        // It plays on through a catch, as the clock does.
        let is_on = rules.phase == Phase::Playing || (rules.phase == Phase::Ready && rules.catches > 0);
        is_on.then_some(Music { theme: &sounds::clara::RUSH_THEME, amplitude: Music::IN_PLAY })
    }

    fn draw(&self, rules: &Rush, canvas: &mut Canvas, ctx: DrawContext) {
        let dusk = ease::smooth(self.cast.dusk.at(ctx.subtick));
        self.scenery.draw(canvas, dusk, ctx, |field, layout| self.draw_actors(field, layout, rules, ctx));
        let since_caught = since_caught(rules, ctx.subtick).filter(|_| ctx.since_end.is_none());
        let since_respawn = self.respawned_at.map(|at| ctx.seconds - at);
        if let Some(age) = since_caught.map(|age| age - DEATH_SECONDS).or(since_respawn) {
            canvas.fill_rect(SCREEN, FADE_COLOUR.faded(1.0 - ease::smooth(age.abs() / FADE_SECONDS)));
        }
        self.signs.draw(canvas, rules, ctx);
        if rules.phase == Phase::Playing {
            cast::draw_screen_effect(canvas, &self.scenery.layout(0, ctx.subtick), &rules.round, ctx);
        } else if rules.phase == Phase::Ready && since_caught.is_none() {
            let (age, length) =
                since_respawn.map_or((ctx.seconds, JINGLE_SECONDS), |age| (age, RESPAWN_SECONDS));
            widgets::banner(canvas, "Get ready!", SCREEN.centre().with_y(BANNER_Y), age, length);
        }
        let stats = &[("Best chain", rules.best_chain as u32), ("Score", rules.score)];
        let ending = Ending { title: "Time's up!", colour: Colour::GOLD, stats };
        ending.draw_with(canvas, ctx, graph::HEIGHT, |canvas, area| graph::draw(canvas, area, rules, ctx));
    }
}

/// From a catch until the respawn.
fn since_caught(rules: &Rush, subtick: f32) -> Option<f32> {
    let subtick = if rules.phase.is_finished() { 1.0 } else { subtick };
    rules.interruption.is_running().then(|| rules.interruption.progress_at(subtick) * DEATH_SECONDS)
}

fn draw_berry(field: &mut Canvas, layout: &Layout, cell: IVec2, age: f32) {
    let (at, scale) = (tiles_to_field(cell.as_vec2()), ease::pop(age / BERRY_ENTRY_SECONDS));
    field.sprite(art::common::SHADOW, at + vec2(2.0, 25.0)).wide(54.0 * scale);
    field.glow(at, 190.0 * scale, Colour::PINK).faded(0.55);
    actors::draw_beacon(field, layout, cell.as_vec2(), age);
    field.sprite(BERRY, at - vec2(0.0, 6.0 + 4.0 * ease::wave(1.2 * age))).scaled(1.15 * scale);
}
