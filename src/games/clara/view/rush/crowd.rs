//! Rush's sleepers, and the train that they make. Their nightcaps tell them from the hunters.

use glam::{IVec2, Vec2, vec2};

use crate::base::Direction;
use crate::canvas::art::clara::{ALARM, SLEEPER, SLEEPWALKER, SNORE};
use crate::canvas::art::common::SHADOW;
use crate::canvas::{Canvas, Colour, cycle, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::clara::ghost::State;
use crate::games::clara::rush::Rush;
use crate::games::clara::rush::train::{Follower, Waker};
use crate::games::clara::view::actors::{GHOST_OFFSET, draw_wrapped, pose};
use crate::games::clara::view::layout::{Layout, tiles_to_field};
use crate::games::clara::view::pose::GhostPose;
use crate::games::clara::view::prop::CellNoise;
use crate::games::clara::view::scenery::Scenery;
use crate::games::clara::walker::Walker;

/// In field units: smaller than a hunter.
const WIDTH: f32 = 76.0;
const ASLEEP: Colour = Colour::hex(0xdfe6ff);
const SNORE_HZ: f32 = 0.45;
/// A waker sits up for this share of its time, and then hops this high on its way to the path.
const STARTLED_SHARE: f32 = 0.45;
const HOP_HEIGHT: f32 = 36.0;

pub fn draw_sleepers(field: &mut Canvas, rules: &Rush, scenery: &Scenery, ctx: DrawContext) {
    for &bed in &rules.sleepers {
        let (at, growth) = (bed_centre(bed), scenery.growth(bed, ctx.seconds));
        let breath = ctx.seconds * SNORE_HZ + CellNoise(bed).value(0);
        field.sprite(SHADOW, at + vec2(0.0, 8.0)).sized(vec2(96.0, 84.0) * growth);
        field.sprite(SLEEPER, at).wide(WIDTH * growth).squashed(0.04 * ease::wave(breath)).tinted(ASLEEP);
        let rise = breath.fract();
        let snore = field.sprite(SNORE, at + vec2(20.0 + 10.0 * rise, -16.0 - 26.0 * rise));
        snore.scaled(growth * (0.6 + 0.5 * rise)).faded(2.0 * ease::wave(rise / 2.0));
    }
}

pub fn draw_train(field: &mut Canvas, layout: &Layout, rules: &Rush, ctx: DrawContext) {
    let round = &rules.round;
    for spirit in &rules.den.spirits {
        let Walker { position, heading, .. } = spirit.ghost.walker;
        let pose = pose(spirit.number, spirit.ghost.state, heading, position, round, ctx);
        // It sinks into the healer over its last tile.
        let (next, distance) = spirit.ghost.walker.ahead();
        let scale = if round.level.maze.to_healer.at(next) == Some(0) { distance } else { 1.0 };
        draw_wrapped(field, layout, pose.position, |field, at| {
            pose.draw(field, at + GHOST_OFFSET, WIDTH * scale, ctx.seconds);
        });
    }
    for follower in rules.train.followers.iter().rev() {
        draw_wrapped(field, layout, follower.position.at(ctx.subtick), |field, at| {
            field.sprite(SHADOW, at + vec2(3.0, 24.0)).wide(48.0);
            draw_follower(field, at + GHOST_OFFSET, follower, rules, ctx);
        });
    }
    for Waker { follower, bed, timer } in &rules.train.wakers {
        let progress =
            if rules.phase == Phase::Playing { timer.progress_at(ctx.subtick) } else { timer.progress() };
        let hop = ease::smooth((progress - STARTLED_SHARE) / (1.0 - STARTLED_SHARE));
        let landing = tiles_to_field(follower.position.now()) + GHOST_OFFSET;
        let at = bed_centre(*bed).lerp(landing, hop) - vec2(0.0, HOP_HEIGHT * ease::wave(hop / 2.0));
        draw_follower(field, at, follower, rules, ctx);
        field.sprite(ALARM, at - vec2(0.0, 50.0)).scaled(0.7 * ease::pop(4.0 * progress)).faded(1.0 - hop);
    }
}

fn draw_follower(field: &mut Canvas, at: Vec2, follower: &Follower, rules: &Rush, ctx: DrawContext) {
    let Follower { number, position, heading, .. } = *follower;
    if rules.train_state() == State::Scared {
        return pose(number, State::Scared, heading, position, &rules.round, ctx).draw(
            field,
            at,
            WIDTH,
            ctx.seconds,
        );
    }
    let time = ctx.seconds + ease::scatter(number as u32, 0);
    field
        .sprite(cycle(&SLEEPWALKER, time * 2.5), at + vec2(0.0, 3.0 * ease::wave(time * 1.6)))
        .wide(WIDTH)
        .flip_x(heading == Direction::Left)
        .tinted(GhostPose::colour(number));
}

fn bed_centre(bed: IVec2) -> Vec2 {
    tiles_to_field(bed.as_vec2()) + GHOST_OFFSET
}
