//! How Clara looks and sounds.

mod actors;
mod bursts;
mod cast;
mod effects;
mod forest;
mod hedges;
mod hud;
mod layout;
mod minimap;
mod pose;
mod prop;
mod rush;
mod scenery;

use glam::{Vec2, vec2};

use self::cast::Cast;
pub use self::effects::EFFECT_SLOTS;
use self::layout::{Layout, tiles_to_field};
pub use self::pose::{GhostPose, GhostState};
pub use self::rush::RushView;
use self::scenery::Scenery;
use super::duel::STEERED_GHOST;
use super::ghost::State;
use super::rules::{Clara, DEATH_SECONDS, Event, GHOST_POINTS, JINGLE_SECONDS};
use crate::canvas::{Canvas, Colour, Juice, SCREEN, ease, seats, widgets};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, Ending, View};
use crate::sound::{Cue, Music, sounds};

/// The pitch of eating a ghost rises by this much each time the points double.
const SEMITONES_PER_DOUBLING: f32 = 2.0;
/// A cleared maze stays in view for this much of the next one's jingle.
const CLEARED_SECONDS: f32 = 0.95;
/// The screen fades out and in for this long on each side of a new maze or a respawn.
const FADE_SECONDS: f32 = 0.25;
const FADE_COLOUR: Colour = Colour::hex(0x123231);

const TURN_BANNERS: [&str; 2] = ["Player 1 is Clara", "Player 2 is Clara"];

/// A maze that has just been cleared, and is still on screen.
#[derive(Clone)]
struct ClearedMaze {
    scenery: Scenery,
    title: String,
    clara: Vec2,
    started_at: f32,
}

#[derive(Clone)]
pub struct ClaraView {
    scenery: Scenery,
    /// The text of the HUD's middle sign.
    title: String,
    cleared: Option<ClearedMaze>,
    cast: Cast,
    /// When "Get ready!" began.
    ready_at: f32,
    ready_seconds: f32,
}

impl ClaraView {
    fn draw_actors(&self, field: &mut Canvas, layout: &Layout, rules: &Clara, ctx: DrawContext) {
        let DrawContext { subtick, seconds, .. } = ctx;
        let round = &rules.round;
        self.scenery.draw_food(field, layout, round, seconds);
        self.cast.draw_scare(field, layout, round, ctx);
        ctx.draw_rival(field, |field, view: &Self, rival, ctx| {
            if rival.level_number() == rules.level_number() {
                view.cast.clara.draw(field, layout, &rival.round, rival.clara_seat(), ctx);
            }
        });
        let since_caught =
            ctx.since_end.or(since_interruption(rules, subtick)).filter(|_| rules.was_caught());
        let clara = round.clara.walker.position.at(subtick);
        if since_caught.is_none() && rules.phase == Phase::Ready {
            actors::draw_beacon(field, layout, clara, seconds - self.ready_at);
        }
        if since_caught.is_none() {
            self.cast.clara.draw(field, layout, round, rules.clara_seat(), ctx);
        }
        // A player's ghost comes last, so that no other hides it.
        self.cast.draw_ghosts(field, layout, round, rules.duel.map_or(0, |_| STEERED_GHOST + 1), ctx);
        if let Some(duel) = rules.duel {
            let ghost = round.ghosts[STEERED_GHOST].walker.position.at(subtick);
            actors::draw_hat(field, layout, ghost, duel.ghost_seat(), seconds);
            if rules.phase == Phase::Ready && !rules.interruption.is_running() {
                actors::draw_beacon(field, layout, ghost, seconds - self.ready_at);
                for (seat, at, lift) in [(duel.clara_seat(), clara, 66.0), (duel.ghost_seat(), ghost, 100.0)]
                {
                    let lift = vec2(0.0, lift + 4.0 * ease::wave(seconds));
                    actors::draw_wrapped(field, layout, at, |field, at| {
                        seats::badge(field, seat, at - lift, 52.0)
                    });
                }
            }
        }
        if let Some(age) = since_caught {
            actors::draw_dead_ladybird(field, layout, round, rules.clara_seat(), age);
        }
    }

    /// The banner goes in the half of the screen that Clara is not in.
    fn banner_centre(&self, rules: &Clara) -> Vec2 {
        let clara = self
            .scenery
            .layout(rules.clara_seat(), 1.0)
            .tiles_to_screen(rules.round.level.maze.clara_start.as_vec2());
        vec2(SCREEN.centre().x, if clara.y > SCREEN.centre().y { 210.0 } else { 540.0 })
    }
}

impl View for ClaraView {
    type Rules = Clara;

    fn new(rules: &Clara) -> Self {
        let seats: Vec<Vec2> = (0..rules.scores.len()).map(|seat| actor_of(rules, seat)).collect();
        let (level, number) = (&rules.round.level, rules.level_number());
        Self {
            scenery: Scenery::new(level, number as usize - 1, &seats),
            title: level
                .title
                .as_ref()
                .map_or_else(|| format!("Level {number}"), |title| format!("{number} · {title}")),
            cleared: None,
            cast: Cast::new(&rules.round),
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
            Event::LeafEaten { cell } => self.cast.eat_leaf(cell, &rules.round, juice),
            Event::MushroomEaten { cell, points } => self.cast.eat_mushroom(cell, points, seat, juice),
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
                juice.score(points, ghost_at(ghost), 48.0, GhostPose::colour(ghost));
                juice.shake(5.0);
                let semitones = (points / GHOST_POINTS[0]).ilog2() as f32 * SEMITONES_PER_DOUBLING;
                let cue = sounds::clara::GHOST_EATEN.pitched(semitones).felt_by(seat, Cue::THUMP);
                let victim = rules.duel.filter(|_| ghost == STEERED_GHOST);
                victim.map_or(cue, |duel| cue.felt_by(duel.ghost_seat(), Cue::JOLT))
            }
            Event::GhostRevived { ghost } => cast::revive(&rules.round, ghost, juice),
            Event::LevelCleared { at } => {
                let Self { mut scenery, title, cast, .. } = std::mem::replace(self, Self::new(rules));
                scenery.stop_cameras();
                self.cast.dusk = cast.dusk;
                self.cleared = Some(ClearedMaze { scenery, title, clara: at, started_at: juice.now() });
                juice.burst(&bursts::LEAF_STORM, tiles_to_field(at));
                sounds::clara::CLEAR.cue()
            }
            Event::TurnWon { bonus } => {
                juice.burst(&bursts::LEAF_STORM, clara);
                juice.score(bonus, clara, 56.0, Colour::GOLD);
                sounds::clara::CLEAR.cue()
            }
            Event::TimeUp => sounds::clara::WARNING.pitched(-5.0),
            Event::Died => cast::catch(&rules.round, seat, juice),
        })
    }

    fn tick(&mut self, rules: &Clara, juice: &mut Juice) {
        // Daylight returns as soon as there is no ghost left to catch.
        let is_dusk = rules.phase == Phase::Playing
            && rules.round.ghosts.iter().any(|ghost| ghost.state == State::Scared);
        self.cast.tick(&rules.round, is_dusk, juice);
        self.scenery.tick(|seat| actor_of(rules, seat), juice.now());
    }

    fn music(&self, rules: &Clara) -> Option<Music> {
        (rules.phase == Phase::Playing)
            .then_some(Music { theme: &sounds::clara::THEME, amplitude: Music::IN_PLAY })
    }

    fn draw(&self, rules: &Clara, canvas: &mut Canvas, ctx: DrawContext) {
        let (seconds, dusk) = (ctx.seconds, ease::smooth(self.cast.dusk.at(ctx.subtick)));
        // Negative while the cleared maze is still on screen.
        let since_change =
            self.cleared.as_ref().map(|cleared| seconds - cleared.started_at - CLEARED_SECONDS);
        let cleared = self.cleared.as_ref().filter(|_| since_change < Some(0.0));
        let (scenery, title) =
            cleared.map_or((&self.scenery, &self.title), |cleared| (&cleared.scenery, &cleared.title));

        scenery.draw(canvas, dusk, ctx, |field, layout| match cleared {
            Some(ClearedMaze { clara, started_at, .. }) => {
                actors::draw_twirling_ladybird(
                    field,
                    layout,
                    *clara,
                    (seconds - started_at) / CLEARED_SECONDS,
                );
            }
            None => self.draw_actors(field, layout, rules, ctx),
        });
        if cleared.is_none() && scenery.layout(0, ctx.subtick).scrolls() {
            minimap::draw(canvas, rules, scenery, ctx.subtick);
        }
        let since_respawn = (since_interruption(rules, ctx.subtick).map(|age| age - DEATH_SECONDS))
            .or((self.ready_seconds != JINGLE_SECONDS).then_some(seconds - self.ready_at));
        let fade =
            since_respawn.or(since_change).map_or(0.0, |age| 1.0 - ease::smooth(age.abs() / FADE_SECONDS));
        canvas.fill_rect(SCREEN, FADE_COLOUR.faded(fade));
        let leaves_left = if cleared.is_some() { 0 } else { rules.round.leaves_left };
        let layout = scenery.layout(rules.clara_seat(), ctx.subtick);
        hud::draw(&mut canvas.faded(1.0 - fade), rules, &layout, title, leaves_left);
        if rules.phase == Phase::Playing {
            cast::draw_screen_effect(canvas, &layout, &rules.round, ctx);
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

/// Where the actor that `seat` steers is, in tiles.
fn actor_of(rules: &Clara, seat: usize) -> Vec2 {
    let round = &rules.round;
    if seat == rules.clara_seat() { &round.clara.walker } else { &round.ghosts[STEERED_GHOST].walker }
        .position
        .now()
}

/// Seconds since a life or a turn that was not the last ended, until the respawn.
fn since_interruption(rules: &Clara, subtick: f32) -> Option<f32> {
    (rules.phase == Phase::Ready && rules.interruption.is_running())
        .then(|| rules.interruption.progress_at(subtick) * DEATH_SECONDS)
}
