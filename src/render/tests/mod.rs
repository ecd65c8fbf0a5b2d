//! Frames drawn by a real adapter, and judged by their pixels.

mod savings;

use std::f32::consts::FRAC_PI_2;

use glam::{UVec2, Vec2, ivec2, uvec2, vec2};
use image::RgbImage;

use super::OffscreenRenderer;
use super::harness::{assert_pixel, on_each_backend};
use super::vertex_buffers::INITIAL_CAPACITY;
use crate::base::Rect;
use crate::base::falling::Item;
use crate::canvas::{Canvas, Colour, Frame, SCREEN, art};

const HD: UVec2 = uvec2(1280, 720);
const BLACK: Colour = Colour::hex(0);
const PURE_RED: Colour = Colour::hex(0xff0000);

on_each_backend! {
    later_sprites_blend_over_earlier_ones_and_glows_add,
    sprites_turn_mirror_and_flash,
    a_viewport_maps_its_field_and_clips_even_turned_sprites,
    lights_fall_only_on_lit_sprites_of_their_own_viewport,
    the_canvas_is_letterboxed_at_any_size,
    tiles_leave_no_seam_at_odd_scales,
    art_and_text_stay_sharp_at_4k,
    much_tiny_text_leaves_room_for_large_text,
    a_crowd_larger_than_the_initial_buffers_is_still_one_draw,
    clipping_an_upright_sprite_leaves_the_rest_of_it_in_place,
}

/// Draws over black. Whatever is drawn, it must take one sprite draw, and one more for any text.
fn capture(offscreen: &mut OffscreenRenderer, size: UVec2, draw: impl FnOnce(&mut Canvas)) -> RgbImage {
    let mut frame = Frame::default();
    let canvas = &mut frame.begin();
    canvas.fill_rect(SCREEN, BLACK);
    draw(canvas);
    let (image, stats) = offscreen.capture(&frame, size).unwrap();
    assert_eq!((stats.draws.sprites, stats.draws.text), (1, u32::from(!frame.labels.is_empty())));

    image
}

/// Left, top, right and bottom of the pixels that are mostly red.
fn red_box(image: &RgbImage) -> [u32; 4] {
    let red =
        image.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] > 127).map(|(x, y, _)| [x, y, x + 1, y + 1]);
    red.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]).unwrap()
}

fn later_sprites_blend_over_earlier_ones_and_glows_add(offscreen: &mut OffscreenRenderer) {
    let image = capture(offscreen, HD, |canvas| {
        canvas.fill_rect(Rect::new(0.0, 0.0, 300.0, 100.0), Colour::hex(0x0000c8));
        canvas.fill_rect(Rect::new(100.0, 0.0, 100.0, 100.0), PURE_RED.faded(0.5));
        canvas
            .fill(art::common::SOLID, Rect::new(200.0, 0.0, 100.0, 100.0))
            .tinted(PURE_RED)
            .faded(0.5)
            .additive();
    });
    assert_pixel(&image, 50, 50, [0, 0, 200]);
    assert_pixel(&image, 150, 50, [128, 0, 100]);
    assert_pixel(&image, 250, 50, [128, 0, 200]);
}

fn sprites_turn_mirror_and_flash(offscreen: &mut OffscreenRenderer) {
    let image = capture(offscreen, HD, |canvas| {
        // The fade is white at its top, and a quarter turn clockwise brings that to the right.
        canvas.sprite(art::common::FADE, vec2(100.0, 100.0)).sized(vec2(40.0, 200.0)).rotated(FRAC_PI_2);
        canvas.sprite(art::common::FADE, vec2(400.0, 100.0)).sized(vec2(40.0, 200.0)).flip_y(true);
        canvas.sprite(art::common::HEART, vec2(600.0, 100.0)).flashing(true);
    });
    assert_pixel(&image, 179, 100, [229; 3]);
    assert_pixel(&image, 100, 125, [0; 3]);
    assert_pixel(&image, 400, 179, [229; 3]);
    assert_pixel(&image, 600, 100, [255; 3]);
    assert_pixel(&image, 582, 118, [0; 3]);
}

fn a_viewport_maps_its_field_and_clips_even_turned_sprites(offscreen: &mut OffscreenRenderer) {
    let (field, onto) = (Rect::new(0.0, 0.0, 10.0, 5.0), Rect::new(100.0, 200.0, 400.0, 200.0));
    let inside = capture(offscreen, HD, |canvas| {
        canvas.viewport(field, onto).fill_rect(Rect::new(1.0, 1.0, 2.0, 3.0), PURE_RED)
    });
    assert_eq!(red_box(&inside), [140, 240, 220, 360]);
    let overflowing = capture(offscreen, HD * 2, |canvas| {
        let mut viewport = canvas.viewport(field, onto);
        viewport.sprite(art::common::SOLID, field.centre()).wide(20.0).rotated(0.5).tinted(PURE_RED);
        viewport.label("overflowing text", field.centre(), 4.0);
    });
    assert_eq!(red_box(&overflowing), [200, 400, 1000, 800]);
}

fn clipping_an_upright_sprite_leaves_the_rest_of_it_in_place(offscreen: &mut OffscreenRenderer) {
    let draw = |canvas: &mut Canvas| {
        drop(canvas.sprite(art::common::HEART, vec2(200.0, 200.0)).wide(300.0).flip_x(true))
    };
    let whole = capture(offscreen, HD, draw);
    let clip = Rect::new(130.0, 150.0, 150.0, 90.0);
    let clipped = capture(offscreen, HD, |canvas| draw(&mut canvas.clipped(clip)));
    for (x, y, pixel) in whole.enumerate_pixels() {
        let is_inside = clip.contains(uvec2(x, y).as_vec2() + 0.5);
        assert_pixel(&clipped, x, y, if is_inside { pixel.0 } else { [0; 3] });
    }
    assert!(clipped[(200, 200)][0] > 100);
}

fn lights_fall_only_on_lit_sprites_of_their_own_viewport(offscreen: &mut OffscreenRenderer) {
    let spot = |x| Rect::around(vec2(x, 100.0), Vec2::splat(4.0));
    let image = capture(offscreen, HD, |canvas| {
        let mut room = canvas.viewport(SCREEN, SCREEN);
        room.ambient(Colour::hex(0x202020));
        room.light(vec2(100.0, 100.0), 200.0, Colour::hex(0x800000));
        for x in [100.0, 200.0, 400.0] {
            room.fill(art::common::SOLID, spot(x)).lit();
        }
        room.fill(art::common::SOLID, spot(500.0));
        let mut next_door = canvas.viewport(SCREEN, SCREEN);
        next_door.ambient(Colour::hex(0x000040));
        next_door.fill(art::common::SOLID, spot(110.0)).lit();
    });
    assert_pixel(&image, 100, 100, [32 + 128, 32, 32]);
    assert_pixel(&image, 200, 100, [32 + 72, 32, 32]);
    assert_pixel(&image, 400, 100, [32; 3]);
    assert_pixel(&image, 500, 100, [255; 3]);
    assert_pixel(&image, 110, 100, [0, 0, 64]);
}

fn the_canvas_is_letterboxed_at_any_size(offscreen: &mut OffscreenRenderer) {
    for (size, expected) in [
        (uvec2(640, 640), [0, 140, 640, 500]),
        (uvec2(2560, 360), [960, 0, 1600, 360]),
        (uvec2(1, 1), [0, 0, 1, 1]),
        (uvec2(1, 99), [0, 49, 1, 50]),
    ] {
        let image =
            capture(offscreen, size, |canvas| canvas.fill_rect(SCREEN.grown(Vec2::splat(100.0)), PURE_RED));
        assert_eq!(red_box(&image), expected, "at {size}");
    }
}

/// Half-clear tiles show a gap as a darker line, and an overlap or a neighbour's bleed as any other colour.
fn tiles_leave_no_seam_at_odd_scales(offscreen: &mut OffscreenRenderer) {
    for size in [uvec2(1280, 720), uvec2(1648, 927), uvec2(304, 171)] {
        let image = capture(offscreen, size, |canvas| {
            for cell in (0..40).flat_map(|y| (0..70).map(move |x| ivec2(x, y))) {
                canvas
                    .fill_rect(Rect::tile(Vec2::splat(-3.3), Vec2::splat(19.37), cell), PURE_RED.faded(0.5));
            }
        });
        assert_eq!(image.pixels().filter(|pixel| pixel.0 != [128, 0, 0]).count(), 0, "at {size}");
    }
}

fn art_and_text_stay_sharp_at_4k(offscreen: &mut OffscreenRenderer) {
    let image = capture(offscreen, HD * 3, |canvas| {
        canvas.sprite(art::common::DOT, vec2(1000.0, 600.0));
        canvas.label("I", vec2(1200.0, 600.0), 60.0).coloured(Colour::WHITE);
    });
    let count = |xs: std::ops::Range<u32>, levels: std::ops::RangeInclusive<u8>| {
        xs.filter(|&x| levels.contains(&image[(x, 1800)][0])).count()
    };
    assert!((64..=66).contains(&count(2900..3100, 240..=255)), "the dot is 22 units wide");
    assert!((20..40).contains(&count(3500..3700, 240..=255)), "the letter's stem");
    assert!(count(2900..3700, 16..=239) <= 4, "each of the four edges is at most a pixel wide");
}

fn a_crowd_larger_than_the_initial_buffers_is_still_one_draw(offscreen: &mut OffscreenRenderer) {
    // Sprites of 2 × 2 pixels fill a square, row by row. Those of its lower half lie past the initial buffer's end.
    let side = (2 * INITIAL_CAPACITY as u32).isqrt() + 1;
    let corner = |index: u32| uvec2(index % side, index / side) * 2 + 100;
    let item = |index| Item { centre: corner(index).as_vec2() + 1.0, speed: 0.0, kind: 0 };
    let items = (0..side * side).map(item).collect();
    let image = capture(offscreen, HD, |canvas| {
        canvas.crowd(&[art::common::SOLID], Vec2::splat(2.0), &items, 1.0);
    });
    for pixel in [INITIAL_CAPACITY as u32, side * side - 1].map(corner) {
        assert_pixel(&image, pixel.x, pixel.y, [255; 3]);
    }
    assert_eq!(red_box(&image), [100, 100, 100 + 2 * side, 100 + 2 * side]);
    assert_eq!(image.pixels().filter(|pixel| pixel.0 == [255; 3]).count() as u32, 4 * side * side);
}

fn much_tiny_text_leaves_room_for_large_text(offscreen: &mut OffscreenRenderer) {
    for title_size in [20.0, 52.0, 90.0] {
        let image = capture(offscreen, HD, |canvas| {
            for step in 0..12 {
                let (at, step) = (vec2(640.0, 100.0), step as f32);
                canvas.label("the quick brown fox jumps over the lazy dog", at, 2.0 + step / 4.0).outlined();
                canvas.label("H", at, 10.0 + 6.0 * step);
            }
            canvas.label("Title", SCREEN.centre(), title_size).coloured(PURE_RED);
        });
        assert!(image.pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count() as f32 > title_size);
    }
}
