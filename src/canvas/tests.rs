//! What the canvas puts into a frame. The renderer's tests follow it on to the pixels.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::widgets::Dialog;
use super::*;
use crate::base::falling::{FallingItems, Item};

const DOT: AtlasRegion = art::common::DOT;

fn frame_of(draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::default();
    draw(&mut frame.begin());
    frame
}

#[test]
fn places_are_kept_to_the_nearest_sixteenth_of_a_unit() {
    let frame = frame_of(|canvas| drop(canvas.sprite(DOT, vec2(-3.28, 719.1))));
    assert_eq!(frame.drawn(&[DOT])[0].centre, vec2(-3.25, 719.125));
}

#[test]
fn what_cannot_be_seen_is_culled() {
    let frame = frame_of(|canvas| {
        canvas.sprite(DOT, vec2(-13.0, 100.0));
        canvas.sprite(DOT, vec2(1e9, 100.0));
        canvas.sprite(DOT, Vec2::ZERO).faded(0.0);
        canvas.sprite(DOT, Vec2::ZERO).scaled(0.0);
        canvas.viewport(SCREEN, Rect::new(0.0, 0.0, 128.0, 72.0)).sprite(DOT, vec2(2000.0, 100.0));
    });
    assert_eq!(frame.sprites, []);
}

#[test]
fn a_sprite_turns_and_scales_about_its_pivot() {
    let frame = frame_of(|canvas| {
        drop(canvas.sprite(DOT, vec2(100.0, 100.0)).standing().scaled(2.0).rotated(FRAC_PI_2))
    });
    assert_eq!(frame.drawn(&[DOT])[0].centre, vec2(124.0, 100.0));
}

#[test]
fn a_crowd_is_packed_just_as_its_members_would_be_one_by_one() {
    let (regions, size) = ([DOT, art::common::HEART], Vec2::splat(16.0));
    let item = |index: u8| Item { centre: vec2(4.3, 2.1) * f32::from(index), speed: 60.0, kind: index % 2 };
    let items: FallingItems = (0..150).map(item).collect();
    let field = Rect::new(0.0, 0.0, 640.0, 360.0);
    let bulk = frame_of(|canvas| {
        let mut canvas = canvas.viewport(field, SCREEN);
        (0..2).for_each(|_| canvas.crowd(&regions, size, &items, 0.5));
    });
    let singly = frame_of(|canvas| {
        let mut canvas = canvas.viewport(field, SCREEN);
        for item in items.items().chain(items.items()) {
            canvas.sprite(regions[usize::from(item.kind)], item.centre - vec2(0.0, 0.25)).sized(size);
        }
    });
    assert_eq!((bulk.sprite_count(), bulk.instances()), (300, singly.sprites));
}

#[test]
fn viewports_and_lights_past_their_limits_are_left_out() {
    let frame = frame_of(|canvas| {
        (0..100).for_each(|_| canvas.viewport(SCREEN, SCREEN).light(Vec2::ZERO, 1.0, Colour::WHITE))
    });
    assert_eq!((frame.viewports.len(), frame.lights.len()), (MAX_VIEWPORTS, MAX_LIGHTS));
}

#[test]
fn a_dialog_hides_the_labels_beneath_it_and_keeps_the_rest() {
    let frame = frame_of(|canvas| {
        canvas.label("beneath", SCREEN.centre(), 20.0);
        canvas.label("beside", vec2(60.0, 30.0), 20.0);
        Dialog::new("Paused", &[]).draw(canvas, 1.0);
    });
    assert_eq!(["beneath", "beside", "Paused"].map(|words| frame.says(words)), [false, true, true]);
}

#[test]
fn a_floating_score_spells_its_points_and_then_goes() {
    let mut juice = Juice::default();
    juice.score(1600, SCREEN.centre(), 30.0, Colour::GOLD);
    juice.burst(&Burst::SPARKLE, SCREEN.centre());
    juice.shake(10.0);
    let digits = art::common::DIGITS;
    let draw = |juice: &Juice, canvas: &mut Canvas, seconds| {
        juice.draw_particles(canvas, seconds);
        juice.draw_scores(canvas, seconds);
    };
    let frame = frame_of(|canvas| draw(&juice, canvas, 0.2));
    let spelt: Vec<AtlasRegion> = frame.drawn(&digits).iter().map(|drawn| drawn.region).collect();
    assert_eq!(spelt, [10, 1, 6, 0, 0].map(|glyph| digits[glyph]));
    assert_eq!(frame.drawn(&[Burst::SPARKLE.region]).len(), 10);
    assert!(juice.shake_offset(0.01).length() > 5.0);

    (0..240).for_each(|_| juice.tick());
    assert_eq!(frame_of(|canvas| draw(&juice, canvas, juice.now())).sprites, []);
    assert_eq!(juice.shake_offset(juice.now()), Vec2::ZERO);
}
