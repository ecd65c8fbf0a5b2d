//! Each way in which a frame is made cheaper must save what it claims, and leave the picture as it was.

use glam::{UVec2, Vec2, uvec2, vec2};
use image::{Pixel, RgbImage};

use super::{BLACK, HD, PURE_RED, red_box};
use crate::base::Rect;
use crate::base::falling::{FallingItems, Item};
use crate::canvas::{AtlasRegion, Canvas, Colour, Frame, SCREEN, art};
use crate::render::harness::{assert_pixel, on_each_backend};
use crate::render::{OffscreenRenderer, RenderOptions, RenderStats, region};

on_each_backend! {
    overdraw_counts_each_layer_of_pixels_on_the_canvas,
    a_sprite_in_pieces_costs_fewer_pixels_and_looks_the_same,
    a_crowd_sends_only_what_has_changed_and_looks_as_its_members_would,
    a_still_layer_is_painted_once_and_follows_its_sprites_its_lights_and_its_offset,
    a_still_layer_is_drawn_as_it_is_under_a_light_too_small_for_its_cells,
    the_atlas_starts_small_and_keeps_its_art_as_it_grows,
    a_small_sprite_is_drawn_from_a_small_mip_level,
    a_lower_render_scale_softens_sprites_in_place_and_leaves_text_sharp,
}

const ODD_SIZE: UVec2 = uvec2(1001, 701);

fn frame_of(draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::default();
    draw(&mut frame.begin());
    frame
}

/// Draws as a window would.
fn live(offscreen: &mut OffscreenRenderer, size: UVec2, frame: &Frame) -> (RgbImage, RenderStats) {
    let stats = offscreen.draw(frame, size).unwrap();
    (offscreen.picture().unwrap(), stats)
}

#[track_caller]
fn assert_alike(image: &RgbImage, expected: &RgbImage) {
    expected.enumerate_pixels().for_each(|(x, y, pixel)| assert_pixel(image, x, y, pixel.0));
}

/// To the nearest hundredth.
fn overdraw(offscreen: &mut OffscreenRenderer) -> f32 {
    (offscreen.overdraw().unwrap() * 100.0).round() / 100.0
}

fn overdraw_counts_each_layer_of_pixels_on_the_canvas(offscreen: &mut OffscreenRenderer) {
    let frame = frame_of(|canvas| {
        canvas.fill_rect(SCREEN.grown(Vec2::splat(100.0)), BLACK);
        canvas.fill_rect(SCREEN, PURE_RED.faded(0.01));
        canvas.clipped(Rect::new(0.0, 0.0, 640.0, 360.0)).fill_rect(SCREEN, PURE_RED);
    });
    for size in [HD, ODD_SIZE] {
        live(offscreen, size, &frame);
        assert_eq!(overdraw(offscreen), 2.25);
    }
}

fn a_sprite_in_pieces_costs_fewer_pixels_and_looks_the_same(offscreen: &mut OffscreenRenderer) {
    let cases = [(art::moonwing::ECHO, 0.4), (art::moonwing::TRUNK, 0.6), (art::common::GLOW, 0.9)];
    for (size, (region, most_kept)) in [HD, ODD_SIZE, HD * 2].into_iter().zip(cases) {
        // A lit sprite stays whole, and in plain white light looks like any other.
        let [whole, cut] = [true, false].map(|is_lit| {
            let frame = frame_of(|canvas| {
                let sprite = canvas.sprite(region, vec2(600.3, 350.7)).wide(333.0).flip_x(true).faded(0.6);
                drop(if is_lit { sprite.lit() } else { sprite });
            });
            (live(offscreen, size, &frame).0, offscreen.overdraw().unwrap())
        });
        assert_alike(&cut.0, &whole.0);
        assert!(cut.1 < whole.1 * most_kept, "{} of {}", cut.1, whole.1);
    }
}

fn a_crowd_sends_only_what_has_changed_and_looks_as_its_members_would(offscreen: &mut OffscreenRenderer) {
    const REGIONS: [AtlasRegion; 2] = [art::common::HEART, art::common::DOT];
    const SIZE: Vec2 = Vec2::splat(12.0);
    // How many sprites lie beneath, the crowd's size, the one member of the second kind, and the bytes for the crowd.
    let steps = [
        (1, 3000, 0, 16 * 3000),
        (1, 3000, 0, 4 * 3000),
        (1, 3000, 2500, 16 * 3000),
        (1, 3000, 2500, 4 * 3000),
        (1, 2000, 2400, 16 * 2000),
        (1, 3000, 2400, 16 * 3000),
        (2, 3000, 2400, 16 * 3000),
        (2, 0, 0, 0),
        (2, 3000, 2400, 16 * 3000),
    ];
    // Another renderer draws the members singly, so that this one's buffers see nothing but the crowd.
    let mut twin = offscreen.twin();
    for (step, (beneath, count, odd_one, crowd_bytes)) in (0_u16..).zip(steps) {
        let centre = |index: u32| uvec2(index % 80, index / 80).as_vec2() * 14.0 + 20.0 + f32::from(step);
        let item = |index| Item { centre: centre(index), speed: 0.0, kind: u8::from(index == odd_one) };
        let items: FallingItems = (0..count).map(item).collect();
        let [together, singly] = [true, false].map(|is_crowd| {
            frame_of(|canvas| {
                (0..beneath).for_each(|_| canvas.fill_rect(SCREEN, Colour::BLUE.faded(0.3)));
                if is_crowd && count > 0 {
                    canvas.crowd(&REGIONS, SIZE, &items, 1.0);
                } else {
                    items.items().for_each(|item| {
                        drop(canvas.sprite(REGIONS[usize::from(item.kind)], item.centre).sized(SIZE))
                    });
                }
                canvas.fill_rect(Rect::new(100.0, 100.0, 200.0, 200.0), PURE_RED.faded(0.5));
            })
        });
        let (image, stats) = live(offscreen, HD, &together);
        assert_eq!(
            (stats.draws.sprites, stats.sprite_bytes),
            (1, crowd_bytes + 16 * (beneath + 1)),
            "step {step}"
        );

        assert_alike(&image, &twin.capture(&singly, HD).unwrap().0);
    }
}

fn a_still_layer_is_painted_once_and_follows_its_sprites_its_lights_and_its_offset(
    offscreen: &mut OffscreenRenderer,
) {
    let frame = |heart_x: f32, offset: Vec2, light: Colour| {
        frame_of(|canvas| {
            canvas.ambient(light);
            canvas.still(offset, |canvas| {
                for colour in [Colour::GREEN, Colour::BLUE.faded(0.5), Colour::RED.faded(0.2)] {
                    canvas.fill(art::common::SOLID, SCREEN).tinted(colour).lit();
                }
                canvas.sprite(art::common::HEART, vec2(heart_x, 300.0)).wide(200.0).rotated(0.3).lit();
            });
            canvas.sprite(art::common::DOT, vec2(400.0, 300.0));
        })
    };
    // The size, the frame, and for each time that it is drawn, its sprite draws and its whole layers of overdraw.
    let afresh: &[(u32, f32)] = &[(1, 3.0), (2, 3.0), (1, 1.0), (1, 1.0)];
    let steps = [
        (HD, frame(400.0, Vec2::ZERO, Colour::WHITE), afresh),
        (HD, frame(400.0, Vec2::ZERO, Colour::ORANGE), &[(1, 1.0)]),
        (HD, frame(400.0, vec2(5.0, -3.0), Colour::WHITE), &[(1, 1.0)]),
        (HD, frame(500.0, vec2(5.0, -3.0), Colour::WHITE), &[(1, 3.0), (1, 3.0)]),
        (HD, frame(600.0, Vec2::ZERO, Colour::WHITE), afresh),
        (ODD_SIZE, frame(600.0, Vec2::ZERO, Colour::WHITE), afresh),
    ];
    for (step, (size, frame, costs)) in steps.into_iter().enumerate() {
        let (direct, stats) = offscreen.capture(&frame, size).unwrap();
        assert_eq!(stats.draws.sprites, 1);
        for &cost in costs {
            let (image, stats) = live(offscreen, size, &frame);
            assert_eq!((stats.draws.sprites, overdraw(offscreen).round()), cost, "step {step}");
            assert_alike(&image, &direct);
        }
    }
}

fn a_still_layer_is_drawn_as_it_is_under_a_light_too_small_for_its_cells(offscreen: &mut OffscreenRenderer) {
    let frame = frame_of(|canvas| {
        canvas.ambient(BLACK);
        canvas.light(vec2(96.0, 90.0), 30.0, Colour::WHITE);
        canvas.still(Vec2::ZERO, |canvas| {
            drop(canvas.sprite(art::common::SOLID, vec2(96.0, 90.0)).wide(2.0).lit())
        });
    });
    for _ in 0..4 {
        assert_pixel(&live(offscreen, HD, &frame).0, 96, 90, [255; 3]);
    }
}

fn the_atlas_starts_small_and_keeps_its_art_as_it_grows(offscreen: &mut OffscreenRenderer) {
    let heart = frame_of(|canvas| drop(canvas.sprite(art::common::HEART, SCREEN.centre()).wide(300.0)));
    let before = offscreen.capture(&heart, HD).unwrap().0;
    assert!(offscreen.atlas_pages() <= 2);
    for last in [200, 400, region::count()] {
        let mut greedy = frame_of(|_| ());
        (0..last).for_each(|region| greedy.regions.insert(region));
        offscreen.capture(&greedy, HD).unwrap();
        assert_eq!(offscreen.capture(&heart, HD).unwrap().0, before);
    }
    assert!(offscreen.atlas_pages() > 6 && before[(640, 360)][0] > 200);
}

/// At each of these widths, a texel of one level falls on each pixel.
fn a_small_sprite_is_drawn_from_a_small_mip_level(offscreen: &mut OffscreenRenderer) {
    let levels = region::decode(art::clara::GRASS.index).unwrap();
    for (level, texels) in levels.iter().enumerate() {
        let (side, gutter) = (240 >> level, region::baked::GUTTER >> level);
        let frame = frame_of(|canvas| {
            drop(canvas.fill(art::clara::GRASS, Rect::new(0.0, 0.0, side as f32, side as f32)))
        });
        let expected = RgbImage::from_fn(side, side, |x, y| texels[(x + gutter, y + gutter)].to_rgb());
        assert_alike(&offscreen.capture(&frame, HD).unwrap().0, &expected);
    }
}

fn a_lower_render_scale_softens_sprites_in_place_and_leaves_text_sharp(offscreen: &mut OffscreenRenderer) {
    let frame = frame_of(|canvas| {
        canvas.fill_rect(SCREEN, BLACK);
        canvas.fill_rect(Rect::new(100.0, 200.0, 400.0, 100.0), PURE_RED);
        canvas.label("Sharp text", vec2(900.0, 500.0), 20.0).coloured(Colour::hex(0x00ffff));
    });
    let [full, half] = [1.0, 0.5].map(|scale| {
        let stats = offscreen
            .draw_with(&frame, uvec2(1280, 800), RenderOptions { scale, ..RenderOptions::LIVE })
            .unwrap();
        assert_eq!((stats.draws.sprites, stats.draws.text), (1, 1));
        offscreen.picture().unwrap()
    });
    assert_eq!([&full, &half].map(red_box), [[100, 240, 500, 340]; 2]);
    assert_pixel(&full, 100, 300, [255, 0, 0]);
    assert_pixel(&half, 100, 300, [191, 0, 0]);
    let green = |image: &RgbImage| Vec::from_iter(image.pixels().map(|pixel| pixel[1]));
    assert!(green(&full) == green(&half) && green(&half).contains(&255));
}
