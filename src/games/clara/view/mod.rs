//! How Clara looks and sounds.

mod actors;
mod bursts;
mod effects;
mod forest;
mod hedges;
mod hud;
mod layout;
mod pose;
mod prop;
mod scenery;

use glam::{Vec2, vec2};

use self::actors::{GhostView, LadybirdView};
pub use self::effects::EFFECT_SLOTS;
use self::layout::tiles_to_field;
pub use self::pose::{GhostPose, GhostState};
use self::scenery::Scenery;
use super::duel::STEERED_GHOST;
use super::ghost::State;
use super::rules::{Clara, DEATH_SECONDS, Event, GHOST_POINTS, JINGLE_SECONDS};
use crate::base::Interpolated;
use crate::canvas::{Canvas, Colour, Juice, SCREEN, art, ease, seats, widgets};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, Ending, View};
use crate::sound::{Cue, Music, sounds};

/// The leaf sound cycles through these pitches, so that a row of leaves plays a tune.
const LEAF_SEMITONES: [f32; 4] = [0.0, 4.0, 2.0, 7.0];
/// The pitch of eating a ghost rises by this much each time the points double.
const SEMITONES_PER_DOUBLING: f32 = 2.0;
const DUSK_SECONDS: f32 = 0.35;
/// A cleared maze stays in view for this much of the next one's jingle.
const CLEARED_SECONDS: f32 = 0.95;
/// The screen fades out and in for this long on each side of a new maze or a respawn.
const FADE_SECONDS: f32 = 0.25;
const FADE_COLOUR: Colour = Colour::hex(0x123231);
/// The chance of a puff of dust on each tick that Clara walks.
const DUST_CHANCE: f32 = 0.1;
/// Dust rises this many tiles behind Clara.
const DUST_DISTANCE: f32 = 0.55;
const SHOCKWAVE_SECONDS: f32 = 0.6;
/// The rings that point Clara out are never drawn at less than this scale, however large the maze.
const MIN_BEACON_SCALE: f32 = 0.4;

const TURN_BANNERS: [&str; 2] = ["Player 1 is Clara", "Player 2 is Clara"];

/// A maze that has just been cleared, and is still on screen.
struct ClearedMaze {
    scenery: Scenery,
    clara: Vec2,
    started_at: f32,
}

pub struct ClaraView {
    scenery: Scenery,
    cleared: Option<ClearedMaze>,
    clara: LadybirdView,
    ghosts: Vec<GhostView>,
    /// From 0 in sunshine to 1 in a scare.
    dusk: Interpolated<f32>,
    /// Where and when the last mushroom was eaten.
    shockwave: Option<(Vec2, f32)>,
    /// When "Get ready!" began.
    ready_at: f32,
    ready_seconds: f32,
}

impl ClaraView {
    fn draw_actors(&self, field: &mut Canvas, rules: &Clara, ctx: DrawContext) {
        let DrawContext { subtick, seconds, .. } = ctx;
        let round = &rules.round;
        actors::add_dusk_lights(field, round, subtick, ease::smooth(self.dusk.at(subtick)));
        scenery::draw_food(field, round, &self.scenery.layout, seconds);
        if let Some((at, started_at)) = self.shockwave {
            let spread = ease::out((seconds - started_at) / SHOCKWAVE_SECONDS);
            field.sprite(art::common::RING, at).wide(620.0 * spread).faded(1.0 - spread).additive();
        }
        let since_caught =
            ctx.since_end.or(since_interruption(rules, subtick)).filter(|_| rules.was_caught());
        if since_caught.is_none() && (rules.phase == Phase::Ready || self.scenery.layout.is_low_detail()) {
            let size = (MIN_BEACON_SCALE / self.scenery.layout.scale()).max(1.0);
            let at = round.clara.walker.position.at(subtick);
            actors::draw_beacon(field, at, size, seconds - self.ready_at);
        }
        if since_caught.is_none() {
            self.clara.draw(field, round, rules.clara_seat(), subtick, seconds);
        }
        // A player's ghost comes last, so that no other hides it.
        let (ghosts, first) =
            (self.ghosts.iter().zip(&round.ghosts), rules.duel.map_or(0, |_| STEERED_GHOST + 1));
        for (view, ghost) in ghosts.cycle().skip(first).take(round.ghosts.len()) {
            view.draw(field, round, ghost, ctx);
        }
        if let Some(duel) = rules.duel {
            let ghost = round.ghosts[STEERED_GHOST].walker.position.at(subtick);
            actors::draw_hat(field, round, ghost, duel.ghost_seat(), seconds);
            if rules.phase == Phase::Ready && !rules.interruption.is_running() {
                actors::draw_beacon(field, ghost, 1.0, seconds - self.ready_at);
                let clara = round.clara.walker.position.now();
                for (seat, at, lift) in [(duel.clara_seat(), clara, 66.0), (duel.ghost_seat(), ghost, 100.0)]
                {
                    seats::badge(
                        field,
                        seat,
                        tiles_to_field(at) - vec2(0.0, lift + 4.0 * ease::wave(seconds)),
                        52.0,
                    );
                }
            }
        }
        if let Some(age) = since_caught {
            actors::draw_dead_ladybird(field, round, rules.clara_seat(), age);
        }
    }

    /// The banner goes in the half of the screen that Clara is not in.
    fn banner_centre(&self, rules: &Clara) -> Vec2 {
        let clara = self.scenery.layout.tiles_to_screen(rules.round.level.maze.clara_start.as_vec2());
        vec2(SCREEN.centre().x, if clara.y > SCREEN.centre().y { 210.0 } else { 540.0 })
    }
}

impl View for ClaraView {
    type Rules = Clara;

    fn new(rules: &Clara) -> Self {
        Self {
            scenery: Scenery::new(rules),
            cleared: None,
            clara: LadybirdView::new(&rules.round),
            ghosts: GhostView::all(&rules.round),
            dusk: Interpolated::new(0.0),
            shockwave: None,
            ready_at: 0.0,
            ready_seconds: JINGLE_SECONDS,
        }
    }

    fn react(&mut self, event: &Event, rules: &Clara, juice: &mut Juice) -> Option<Cue> {
        let ghost_at = |ghost: usize| tiles_to_field(rules.round.ghosts[ghost].walker.position.now());
        let (seat, clara) = (rules.clara_seat(), tiles_to_field(rules.round.clara.walker.position.now()));
        Some(match *event {
            Event::Jingle => {
                self.ready_at = juice.now();
                self.ready_seconds = JINGLE_SECONDS;
                sounds::clara::INTRO.cue()
            }
            Event::LeafEaten { cell } => {
                self.clara.ate_at = juice.now();
                juice.burst(&bursts::CRUMBS, tiles_to_field(cell.as_vec2()));
                sounds::clara::LEAF
                    .pitched(LEAF_SEMITONES[rules.round.leaves_left as usize % LEAF_SEMITONES.len()])
            }
            Event::MushroomEaten { cell, points } => {
                let at = tiles_to_field(cell.as_vec2());
                self.shockwave = Some((at, juice.now()));
                juice.burst(&bursts::SPORES, at);
                juice.score(points, at, 36.0, Colour::GOLD);
                juice.shake(3.0);
                sounds::clara::MUSHROOM.cue().felt_by(seat, Cue::TAP)
            }
            Event::Respawned => {
                *self = Self {
                    ready_at: juice.now(),
                    ready_seconds: rules.respawn_seconds(),
                    ..Self::new(rules)
                };
                return None;
            }
            Event::ScareEnding => sounds::clara::WARNING.cue(),
            Event::GhostEaten { ghost, points } => {
                juice.burst(&bursts::MIST, ghost_at(ghost));
                juice.score(points, ghost_at(ghost), 48.0, self.ghosts[ghost].colour());
                juice.shake(5.0);
                let semitones = (points / GHOST_POINTS[0]).ilog2() as f32 * SEMITONES_PER_DOUBLING;
                let cue = sounds::clara::GHOST_EATEN.pitched(semitones).felt_by(seat, Cue::THUMP);
                let victim = rules.duel.filter(|_| ghost == STEERED_GHOST);
                victim.map_or(cue, |duel| cue.felt_by(duel.ghost_seat(), Cue::JOLT))
            }
            Event::GhostRevived { ghost } => {
                juice.burst(&bursts::HEALING, ghost_at(ghost));
                sounds::clara::REVIVE.cue()
            }
            Event::LevelCleared { at } => {
                let old = std::mem::replace(self, Self { dusk: self.dusk, ..Self::new(rules) });
                self.cleared = Some(ClearedMaze { scenery: old.scenery, clara: at, started_at: juice.now() });
                juice.burst(&bursts::LEAF_STORM, tiles_to_field(at));
                sounds::clara::CLEAR.cue()
            }
            Event::TurnWon { bonus } => {
                juice.burst(&bursts::LEAF_STORM, clara);
                juice.score(bonus, clara, 56.0, Colour::GOLD);
                sounds::clara::CLEAR.cue()
            }
            Event::TimeUp => sounds::clara::WARNING.pitched(-5.0),
            Event::Died => {
                juice.burst(&bursts::SPORES, clara);
                juice.shake(9.0);
                sounds::clara::DEATH.cue().felt_by(seat, Cue::JOLT)
            }
        })
    }

    fn tick(&mut self, rules: &Clara, juice: &mut Juice) {
        let round = &rules.round;
        self.clara.tick(round);
        for (view, ghost) in self.ghosts.iter_mut().zip(&round.ghosts) {
            view.tick(ghost, juice.now());
        }
        let position = round.clara.walker.position;
        if position.step() != Vec2::ZERO && juice.chance() < DUST_CHANCE {
            let behind = position.now() - round.clara.walker.heading.vector() * DUST_DISTANCE;
            juice.burst(&bursts::DUST, tiles_to_field(behind));
        }
        // Daylight returns as soon as there is no ghost left to catch.
        let is_dusk =
            rules.phase == Phase::Playing && round.ghosts.iter().any(|ghost| ghost.state == State::Scared);
        self.dusk.fade(is_dusk, DUSK_SECONDS);
    }

    fn music(&self, rules: &Clara) -> Option<Music> {
        (rules.phase == Phase::Playing)
            .then_some(Music { theme: &sounds::clara::THEME, amplitude: Music::IN_PLAY })
    }

    fn draw(&self, rules: &Clara, canvas: &mut Canvas, ctx: DrawContext) {
        let (seconds, dusk) = (ctx.seconds, ease::smooth(self.dusk.at(ctx.subtick)));
        // Negative while the cleared maze is still on screen.
        let since_change =
            self.cleared.as_ref().map(|cleared| seconds - cleared.started_at - CLEARED_SECONDS);
        let cleared = self.cleared.as_ref().filter(|_| since_change < Some(0.0));
        let scenery = cleared.map_or(&self.scenery, |cleared| &cleared.scenery);

        let mut viewport = canvas.viewport(SCREEN, SCREEN);
        scenery.draw(&mut viewport, seconds, dusk, ctx.shake(), |field| match cleared {
            Some(ClearedMaze { clara, started_at, .. }) => {
                actors::draw_twirling_ladybird(field, *clara, (seconds - started_at) / CLEARED_SECONDS);
            }
            None => self.draw_actors(field, rules, ctx),
        });
        ctx.draw_juice(&mut scenery.layout.field(&mut viewport));
        let since_respawn = (since_interruption(rules, ctx.subtick).map(|age| age - DEATH_SECONDS))
            .or((self.ready_seconds != JINGLE_SECONDS).then_some(seconds - self.ready_at));
        let fade =
            since_respawn.or(since_change).map_or(0.0, |age| 1.0 - ease::smooth(age.abs() / FADE_SECONDS));
        canvas.fill_rect(SCREEN, FADE_COLOUR.faded(fade));
        let leaves_left = if cleared.is_some() { 0 } else { rules.round.leaves_left };
        hud::draw(&mut canvas.faded(1.0 - fade), rules, scenery, leaves_left);
        if rules.phase == Phase::Playing && rules.round.scare.is_running() {
            let clara = scenery.layout.tiles_to_screen(rules.round.clara.walker.position.at(ctx.subtick));
            effects::draw_screen_effect(
                canvas,
                actors::scare_progress(&rules.round, ctx.subtick),
                clara,
                ctx,
            );
        }

        if let Some(cleared) = cleared {
            let age = seconds - cleared.started_at;
            widgets::banner(canvas, "Every leaf!", SCREEN.centre(), age, CLEARED_SECONDS);
        } else if let Some(age) = since_interruption(rules, ctx.subtick).filter(|_| !rules.was_caught()) {
            let text = if rules.round.leaves_left == 0 { "Every leaf!" } else { "Time's up!" };
            widgets::banner(canvas, text, SCREEN.centre(), age, DEATH_SECONDS - FADE_SECONDS);
        } else if rules.phase == Phase::Ready {
            let delay = since_change.map_or(0.0, |_| CLEARED_SECONDS);
            let age = seconds - self.ready_at - delay;
            let text = rules.duel.map_or("Get ready!", |duel| TURN_BANNERS[duel.clara_seat()]);
            widgets::banner(canvas, text, self.banner_centre(rules), age, self.ready_seconds - delay);
        }
        if let [first, second] = rules.scores[..] {
            return Ending::draw_versus(canvas, ctx, [first, second]);
        }
        let stats = &[("Level", rules.level_number()), ("Score", rules.scores[0])];
        Ending { title: "Caught!", colour: Colour::PINK, stats }.draw(canvas, ctx);
    }
}

/// Seconds since a life or a turn that was not the last ended, until the respawn.
fn since_interruption(rules: &Clara, subtick: f32) -> Option<f32> {
    (rules.phase == Phase::Ready && rules.interruption.is_running())
        .then(|| rules.interruption.progress_at(subtick) * DEATH_SECONDS)
}
