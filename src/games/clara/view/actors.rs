//! Clara and the ghosts, in field units.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec2, vec2};

use super::layout::{Layout, TILE, tiles_to_field};
use super::pose::{GhostPose, GhostState};
use crate::base::{Direction, Interpolated, TICK};
use crate::canvas::art::clara::{ALARM, HAT, LADYBIRD, LADYBIRD_DEAD, LADYBIRD_DEAD_TWO, LADYBIRD_TWO};
use crate::canvas::art::common::{RING, SHADOW, SPARKLE};
use crate::canvas::{AtlasRegion, Canvas, Colour, cycle, ease, seats};
use crate::engine::DrawContext;
use crate::games::clara::ghost::{Ghost, State};
use crate::games::clara::maze::Maze;
use crate::games::clara::round::{Round, SCARE_SECONDS};
use crate::games::clara::rules::WARNING_SECONDS;
use crate::games::clara::walker::Walker;

/// The fraction of the remaining angle that Clara's sprite turns each tick.
const TURN_RATE: f32 = 0.3;
const STRIDE_HZ: f32 = 5.0;
const GULP_SECONDS: f32 = 0.25;
const TUMBLE_SECONDS: f32 = 0.7;
/// A ghost wobbles for this long after a change of state.
const WOBBLE_SECONDS: f32 = 0.5;
/// How much narrower the wobble makes it at most, in field units.
const WOBBLE_WIDTH: f32 = 20.0;
/// A dead ghost warns for this long before it revives. None is dead for less.
const REVIVAL_WARNING_SECONDS: f32 = 1.0;
/// From a ghost's place to the centre of its sprite.
pub const GHOST_OFFSET: Vec2 = vec2(0.0, -7.0);
/// An actor fades out inside a log between these distances beyond the outermost centres, in tiles.
const LOG_FADE: (f32, f32) = (0.5, 0.95);
/// A radius and a colour.
const CLARA_LIGHT: (f32, Colour) = (300.0, Colour::hex(0x384800));
const GHOST_LIGHT: (f32, Colour) = (170.0, Colour::hex(0x002858));
const MAX_GHOST_LIGHTS: usize = 8;

/// Each seat's Clara: walking, and on her back.
const LADYBIRDS: [([AtlasRegion; 4], AtlasRegion); 2] =
    [(LADYBIRD, LADYBIRD_DEAD), (LADYBIRD_TWO, LADYBIRD_DEAD_TWO)];
/// From the centre of a player's ghost to that of its hat.
const HAT_OFFSET: Vec2 = vec2(0.0, -44.0);

#[derive(Clone)]
pub struct LadybirdView {
    angle: Interpolated<f32>,
    pub ate_at: f32,
}

impl LadybirdView {
    pub fn new(round: &Round) -> Self {
        Self { angle: Interpolated::new(round.clara.walker.heading.angle()), ate_at: -GULP_SECONDS }
    }

    pub fn tick(&mut self, round: &Round) {
        let remaining = (round.clara.walker.heading.angle() - self.angle.now() + PI).rem_euclid(TAU) - PI;
        self.angle.begin_tick();
        self.angle.set(self.angle.now() + remaining * TURN_RATE);
    }

    pub fn draw(&self, field: &mut Canvas, layout: &Layout, round: &Round, seat: usize, ctx: DrawContext) {
        let DrawContext { subtick, seconds, .. } = ctx;
        let (frames, _) = &LADYBIRDS[seat];
        let position = round.clara.walker.position;
        let walking = position.step() != Vec2::ZERO;
        let region = if walking { cycle(frames, seconds * STRIDE_HZ) } else { frames[1] };
        let gulp = 0.1 * ease::wobble((seconds - self.ate_at) / GULP_SECONDS);
        draw_wrapped(field, layout, position.at(subtick), |field, at| {
            field.sprite(SHADOW, at + vec2(4.0, 12.0)).sized(vec2(78.0, 56.0));
            let breath = 0.015 * ease::wave(seconds);
            field.sprite(region, at).scaled(1.04).squashed(gulp + breath).rotated(self.angle.at(subtick));
        });
    }
}

/// Clara is tossed into the air, and lands on her back with stars round her head.
pub fn draw_dead_ladybird(field: &mut Canvas, layout: &Layout, round: &Round, seat: usize, age: f32) {
    let tumble = (age / TUMBLE_SECONDS).min(1.0);
    let height = ease::wave(tumble / 2.0);
    draw_wrapped(field, layout, round.clara.walker.position.now(), |field, at| {
        field.sprite(SHADOW, at + vec2(4.0, 14.0)).sized(vec2(78.0, 56.0));
        let at = at - vec2(0.0, 44.0 * height);
        field.sprite(LADYBIRDS[seat].1, at).scaled(1.04 + 0.5 * height).rotated(TAU * ease::out(tumble));
        for star in 0..3 {
            let orbit = Vec2::from_angle(age * 3.0 + star as f32 * TAU / 3.0) * vec2(30.0, 9.0);
            field.sprite(SPARKLE, at + orbit - vec2(0.0, 38.0)).wide(20.0 * tumble).tinted(Colour::GOLD);
        }
    });
}

pub fn draw_twirling_ladybird(field: &mut Canvas, layout: &Layout, position: Vec2, progress: f32) {
    let hop = ease::wave(progress.min(1.0) / 2.0);
    let region = cycle(&LADYBIRD, progress * STRIDE_HZ);
    draw_wrapped(field, layout, position, |field, at| {
        field.sprite(region, at).scaled(1.04 + 0.6 * hop).rotated(2.0 * TAU * ease::out(progress));
    });
}

/// Rings that close in on Clara, to show where she is.
pub fn draw_beacon(field: &mut Canvas, layout: &Layout, position: Vec2, seconds: f32) {
    let life = seconds.fract();
    draw_wrapped(field, layout, position, |field, at| {
        field.sprite(RING, at).wide(230.0 - 150.0 * ease::out(life)).faded(ease::wave(life / 2.0));
    });
}

/// Marks the ghost that `seat` steers.
pub fn draw_hat(field: &mut Canvas, layout: &Layout, position: Vec2, seat: usize, seconds: f32) {
    draw_wrapped(field, layout, position, |field, at| {
        field
            .sprite(RING, at + vec2(0.0, 26.0))
            .sized(vec2(84.0, 36.0))
            .tinted(seats::COLOURS[seat])
            .faded(0.8);
        field.sprite(HAT[seat], at + HAT_OFFSET).scaled(1.25).rotated(0.1 * ease::wave(1.3 * seconds));
    });
}

#[derive(Clone)]
pub struct GhostView {
    index: usize,
    faces_left: bool,
    state_name: &'static str,
    changed_at: f32,
}

impl GhostView {
    pub fn new(index: usize, round: &Round) -> Self {
        let ghost = &round.ghosts[index];
        Self {
            index,
            faces_left: ghost.walker.cell().x > round.clara.walker.cell().x,
            state_name: ghost.state.name(),
            changed_at: -WOBBLE_SECONDS,
        }
    }

    pub fn colour(&self) -> Colour {
        GhostPose::colour(self.index)
    }

    pub fn tick(&mut self, ghost: &Ghost, now: f32) {
        if matches!(ghost.walker.heading, Direction::Left | Direction::Right) {
            self.faces_left = ghost.walker.heading == Direction::Left;
        }
        if self.state_name != ghost.state.name() {
            self.state_name = ghost.state.name();
            self.changed_at = now;
        }
    }

    pub fn draw(&self, field: &mut Canvas, layout: &Layout, round: &Round, ghost: &Ghost, ctx: DrawContext) {
        let Walker { position, heading, .. } = ghost.walker;
        let pose = GhostPose {
            faces_left: self.faces_left,
            ..pose(self.index, ghost.state, heading, position, round, ctx)
        };
        let swell = ease::wobble((ctx.seconds - self.changed_at) / WOBBLE_SECONDS);
        draw_wrapped(field, layout, pose.position, |field, at| {
            if !matches!(ghost.state, State::Dead { .. }) {
                field.sprite(SHADOW, at + vec2(3.0, 25.0)).wide(56.0);
            }
            if ghost.state == State::Normal {
                field.glow(at, 140.0, self.colour()).faded(0.3);
            }
            pose.draw(field, at + GHOST_OFFSET, GhostPose::WIDTH * TILE - WOBBLE_WIDTH * swell, ctx.seconds);
        });
        draw_revival_warning(field, layout, &round.level.maze, ghost, pose, ctx);
    }
}

pub fn pose(
    number: usize,
    state: State,
    heading: Direction,
    position: Interpolated,
    round: &Round,
    ctx: DrawContext,
) -> GhostPose {
    let subtick = ctx.subtick;
    let state = match state {
        State::Normal => None,
        State::Scared => Some(GhostState::Scared { progress: scare_progress(round, subtick) }),
        State::Dead { ticks } => Some(GhostState::Dead { seconds: (ticks as f32 + subtick) * TICK }),
    };
    GhostPose {
        number,
        state,
        heading,
        faces_left: heading == Direction::Left,
        position: position.at(subtick),
        clara: round.clara.walker.position.at(subtick),
        speed: position.step().abs().element_sum() / TICK,
        is_calm: ctx.settings.reduced_motion,
    }
}

/// A dead ghost's living shape comes back, and a ring closes on the healer where it will revive.
/// These are plain sprites that never flash, so they show with any effect and with reduced motion.
fn draw_revival_warning(
    field: &mut Canvas,
    layout: &Layout,
    maze: &Maze,
    ghost: &Ghost,
    pose: GhostPose,
    ctx: DrawContext,
) {
    let Some(left) = ghost.seconds_to_revival(maze).filter(|&left| left < REVIVAL_WARNING_SECONDS) else {
        return;
    };
    let progress = (1.0 - (left + (1.0 - ctx.subtick) * TICK) / REVIVAL_WARNING_SECONDS).max(0.0);
    let homeward = |&cell: &IVec2| maze.next(cell, maze.to_healer.downhill(cell)?);
    let healer = std::iter::successors(Some(ghost.walker.ahead().0), homeward).last().unwrap_or_default();
    draw_wrapped(field, layout, pose.position, |field, at| {
        let living = GhostPose { state: None, ..pose };
        living.draw(
            &mut field.faded(0.7 * progress),
            at + GHOST_OFFSET,
            GhostPose::WIDTH * TILE,
            ctx.seconds,
        );
    });
    draw_wrapped(field, layout, healer.as_vec2(), |field, at| {
        let (field, width) = (&mut field.faded(ease::out(6.0 * progress)), 230.0 - 150.0 * progress);
        field.sprite(RING, at).wide(width + 8.0).tinted(Colour::CREAM);
        field.sprite(RING, at).wide(width).tinted(Colour::RED);
        field.sprite(ALARM, at - vec2(0.0, 62.0));
    });
}

/// Ghost effects start their warning at a fixed `progress`. A short scare is remapped so that the
/// warning still lasts [`WARNING_SECONDS`].
pub fn scare_progress(round: &Round, subtick: f32) -> f32 {
    let left = round.scare.seconds_left_at(subtick);
    let stretch = (SCARE_SECONDS - WARNING_SECONDS) / (round.scare_seconds - WARNING_SECONDS);
    1.0 - (left.min(WARNING_SECONDS) + (left - WARNING_SECONDS).max(0.0) * stretch) / SCARE_SECONDS
}

/// In a scare, Clara carries a warm light and each scared ghost a cold one.
pub fn add_dusk_lights(field: &mut Canvas, layout: &Layout, round: &Round, subtick: f32, dusk: f32) {
    let scared = round.ghosts.iter().filter(|ghost| ghost.state == State::Scared);
    // A frame has few lights, so none is spent out of sight.
    let lights = |walker: &Walker, (radius, colour): (f32, Colour)| {
        let reach = layout.sight().grown(Vec2::splat(radius / TILE));
        let copies = wrapped_copies(layout, walker.position.at(subtick));
        copies
            .filter(move |&(at, _)| reach.contains(at / TILE))
            .map(move |(at, opacity)| (at, radius, colour.faded(dusk * opacity)))
    };
    let cold = scared.flat_map(|ghost| lights(&ghost.walker, GHOST_LIGHT)).take(MAX_GHOST_LIGHTS);
    for (at, radius, colour) in cold.chain(lights(&round.clara.walker, CLARA_LIGHT)) {
        field.light(at, radius, colour);
    }
}

pub fn draw_wrapped(field: &mut Canvas, layout: &Layout, position: Vec2, draw: impl Fn(&mut Canvas, Vec2)) {
    for (at, opacity) in wrapped_copies(layout, position) {
        draw(&mut field.faded(opacity), at);
    }
}

/// Where to draw an actor, and its opacity: once in each repeat of the maze, or at both edges while it is in a log.
fn wrapped_copies(layout: &Layout, position: Vec2) -> impl Iterator<Item = (Vec2, f32)> {
    let side = layout.overhang(position).normalize_or_zero().round();
    let twin = (side != Vec2::ZERO).then(|| position - side * layout.size());
    [position].into_iter().chain(twin).flat_map(move |position| {
        let gone =
            ease::smooth((layout.overhang(position).length() - LOG_FADE.0) / (LOG_FADE.1 - LOG_FADE.0));
        layout.shifts().map(move |shift| (tiles_to_field(position + shift), 1.0 - gone))
    })
}
