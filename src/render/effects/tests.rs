//! Each thing that an effect can do, drawn by a real adapter and judged by its pixels.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3, Vec4, uvec2, vec2, vec4};
use image::{RgbImage, RgbaImage};

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, EffectInput, EffectSlot, Example, Frame, Inspection, SCREEN, art};
use crate::effects::fixture::{self, GHOST};
use crate::effects::{Effect, Image, Shader};
use crate::render::harness::{assert_pixel, on_each_backend};
use crate::render::{DrawCalls, OffscreenRenderer, Reading};

const HD: UVec2 = uvec2(1280, 720);
/// The usual sprite is 100 wide about this point, so `uv` is 0 at 150 and 1 at 250, and its square runs from 100 to 300.
const CENTRE: Vec2 = Vec2::splat(200.0);
const GROUND: [u8; 3] = [0, 0, 40];

/// Another game's slot, with an argument of its own.
static LANTERN: EffectSlot = EffectSlot {
    name: "lantern",
    argument: "Lantern",
    wgsl_interface: "struct Lantern { oil: f32 } fn lantern_argument() -> Lantern { return Lantern(effect_tile.values[0].x); }",
    shipped: Some(Example {
        title: "flame",
        file: "lantern.wgsl",
        text: "fn effect(lantern: Lantern) -> vec4f { return vec4f(lantern.oil, 1.0, 0.0, 1.0); }",
    }),
    ..GHOST
};

on_each_backend! {
    any_game_s_effects_keep_their_order_opacity_and_clip_within_the_one_sprite_draw,
    a_tile_has_a_texel_for_each_pixel_at_any_scale,
    sprite_gives_the_picture_that_a_plain_sprite_shows_mirrored_or_not,
    more_tiles_than_fit_are_painted_smaller,
    sliders_change_no_result_and_endless_loops_end,
    an_effect_that_the_driver_refuses_leaves_the_last_one_running,
    a_file_may_declare_any_name_and_hides_those_of_the_shared_file,
    behind_is_what_lies_under_the_sprite_and_takes_a_second_draw,
    previous_is_each_sprite_s_own_and_holds_still_in_a_pause,
    previous_follows_a_sprite_and_fades_in_steps_finer_than_a_byte,
    images_repeat_and_a_missing_one_is_clouds,
    edge_distance_is_signed_and_reaches_over_the_whole_square,
    light_adds_at_any_alpha_and_a_discarded_pixel_is_clear,
    a_screen_effect_takes_all_beneath_it_and_nothing_above,
    main_image_has_shadertoy_s_coordinates_and_channels,
    show_and_the_marks_appear_only_when_inspected,
    the_probe_reads_a_pixel_whole,
}

fn set_text(offscreen: &mut OffscreenRenderer, slot: &'static EffectSlot, text: &str) {
    offscreen.effects().set(slot, Some(&fixture::check(slot, text, None).unwrap()), None).unwrap();
}

/// `body` is that of a ghost's effect, whose argument is `g`.
fn set(offscreen: &mut OffscreenRenderer, body: &str) {
    set_text(offscreen, &GHOST, &format!("fn effect(g: Ghost) -> vec4f {{ {body} }}"));
}

fn input(slot: &'static EffectSlot, id: u32, seconds: f32) -> EffectInput {
    EffectInput { slot, id, seconds, values: [vec4(0.2, 0.0, 0.0, 0.0), Vec4::ZERO, Vec4::ZERO] }
}

fn ghost(canvas: &mut Canvas, centre: Vec2, id: u32, seconds: f32) {
    canvas.sprite(art::common::DOT, centre).wide(100.0).with_effect(input(&GHOST, id, seconds));
}

fn capture_at(
    offscreen: &mut OffscreenRenderer,
    size: UVec2,
    draw: impl FnOnce(&mut Canvas),
) -> (RgbImage, DrawCalls) {
    let mut frame = Frame::default();
    let canvas = &mut frame.begin();
    canvas.fill_rect(SCREEN, Colour::hex(0x000028));
    draw(canvas);
    let (image, stats) = offscreen.capture(&frame, size).unwrap();
    (image, stats.draws)
}

fn capture(offscreen: &mut OffscreenRenderer, draw: impl FnOnce(&mut Canvas)) -> RgbImage {
    capture_at(offscreen, HD, draw).0
}

fn one_ghost(offscreen: &mut OffscreenRenderer) -> RgbImage {
    capture(offscreen, |canvas| ghost(canvas, CENTRE, 0, 0.0))
}

fn any_game_s_effects_keep_their_order_opacity_and_clip_within_the_one_sprite_draw(
    offscreen: &mut OffscreenRenderer,
) {
    set(offscreen, "return vec4f(g.colour.rg, g.time / 10.0, 1.0);");
    let (image, draws) = capture_at(offscreen, HD, |canvas| {
        canvas
            .sprite(art::common::DOT, CENTRE)
            .wide(100.0)
            .tinted(Colour::hex(0x306090))
            .with_effect(input(&GHOST, 0, 6.0));
        canvas.fill_rect(Rect::new(190.0, 0.0, 20.0, 400.0), Colour::hex(0xff0000));
        canvas.sprite(art::common::DOT, vec2(200.0, 300.0)).wide(20.0).with_effect(input(&LANTERN, 0, 0.0));
        let half = Rect::new(600.0, 0.0, 200.0, 400.0);
        ghost(&mut canvas.viewport(half, half).faded(0.5), vec2(600.0, 200.0), 0, 2.0);
    });
    assert_eq!((draws.sprites, draws.effects), (1, 3));
    for corner in [100, 299] {
        assert_pixel(&image, corner, corner, [0x30, 0x60, 153]);
    }
    for outside in [99, 300] {
        assert_pixel(&image, outside, outside, GROUND);
    }
    assert_pixel(&image, 200, 200, [255, 0, 0]);
    assert_pixel(&image, 200, 290, [51, 255, 0]);
    assert_pixel(&image, 599, 200, GROUND);
    assert_pixel(&image, 600, 200, [128, 128, 46]);
}

/// Chequers of one pixel would turn grey if the tile were resampled.
fn a_tile_has_a_texel_for_each_pixel_at_any_scale(offscreen: &mut OffscreenRenderer) {
    set(
        offscreen,
        "let cell = vec2i(floor(g.uv / g.pixel)); return vec4f(f32((cell.x + cell.y) & 1), 0.0, 0.0, 1.0);",
    );
    for size in [HD, uvec2(1648, 1000), HD * 3] {
        let (image, _) = capture_at(offscreen, size, |canvas| ghost(canvas, vec2(200.3, 200.7), 0, 0.0));
        let scale = size.x as f32 / 1280.0;
        let painted = Vec::from_iter(image.enumerate_pixels().filter(|(.., pixel)| pixel[2] < 20));
        assert!((painted.len() as f32).sqrt().round() - 200.0 * scale < 1.5 && painted.len() >= 200 * 200);
        let (x, y, first) = painted[0];
        for (column, row, pixel) in painted {
            let expected = if (column + row + x + y) % 2 == 0 { first[0] } else { 255 - first[0] };
            assert!(pixel[0].abs_diff(expected) <= 2 && !(3..253).contains(&pixel[0]), "{pixel:?} at {size}");
        }
    }
}

fn sprite_gives_the_picture_that_a_plain_sprite_shows_mirrored_or_not(offscreen: &mut OffscreenRenderer) {
    set(offscreen, "return sprite(g.uv);");
    let [plain, painted] = [false, true].map(|has_effect| {
        capture(offscreen, |canvas| {
            for (x, width, is_mirrored) in [(200.0, 170.0, false), (600.0, 170.0, true), (900.0, 50.0, true)]
            {
                let sprite =
                    canvas.sprite(art::clara::GHOST_DEAD[0], vec2(x, 200.0)).wide(width).flip_x(is_mirrored);
                if has_effect {
                    sprite.with_effect(input(&GHOST, 0, 0.0));
                }
            }
        })
    });
    assert!(plain.pixels().filter(|pixel| pixel.0 != GROUND).count() > 10_000);
    for (x, y, pixel) in plain.enumerate_pixels() {
        assert_pixel(&painted, x, y, pixel.0);
    }
}

fn more_tiles_than_fit_are_painted_smaller(offscreen: &mut OffscreenRenderer) {
    set(offscreen, "return vec4f(g.time, g.uv.x, 0.0, step(distance(g.uv, vec2f(0.5)), 0.2));");
    let centre = |index: u32| uvec2(index % 20, index / 20) * 50 + 120;
    let image = capture(offscreen, |canvas| {
        for index in 0..200 {
            ghost(canvas, centre(index).as_vec2() + 0.5, index, index as f32 / 255.0);
        }
    });
    for index in 0..200 {
        assert_pixel(&image, centre(index).x, centre(index).y, [index as u8, 128, 0]);
    }
}

fn sliders_change_no_result_and_endless_loops_end(offscreen: &mut OffscreenRenderer) {
    let wgsl = "const RED = 0.2; // 0..1
         const CELLS = vec2i(3, 3); // 1..8
         const ODD = vec2(3, 5); // 1..8
         const BOTH = 3; // 1..8
         fn effect(ghost: Ghost) -> vec4f {
             let steps = 2u; // 0..10
             var turns = 0.0;
             loop { turns += 1.0; for (;;) { while ghost.time >= 0.0 { turns += 1.0; } } }
             let halves = f32((CELLS / 2).x) + f32((ODD / 2).y) + f32(BOTH / 2) + BOTH * ghost.time;
             return vec4f(RED, (f32(steps) + halves) / 20.0, turns / 2048.0, 1.0);
         }";
    let mut effect = fixture::check(&GHOST, wgsl, None).unwrap();
    assert_eq!(
        Vec::from_iter(effect.params.iter().map(|param| &param.name)),
        ["RED", "CELLS", "ODD", "steps"]
    );
    offscreen.effects().set(&GHOST, Some(&effect), None).unwrap();
    assert_pixel(&one_ghost(offscreen), 200, 200, [51, 77, 127]);

    for param in &mut effect.params {
        param.slide(0, 0.8);
    }
    offscreen.effects().set(&GHOST, Some(&effect), None).unwrap();
    let moved = one_ghost(offscreen);
    assert_pixel(&moved, 200, 200, [204, 179, 127]);
    set_text(offscreen, &GHOST, &effect.tuned_text().replace("//", "// not"));
    assert!(one_ghost(offscreen) == moved);
}

fn an_effect_that_the_driver_refuses_leaves_the_last_one_running(offscreen: &mut OffscreenRenderer) {
    let green =
        fixture::check(&GHOST, "fn effect(g: Ghost) -> vec4f { return vec4f(0, 1, 0, 1); }", None).unwrap();
    offscreen.effects().set(&GHOST, Some(&green), None).unwrap();
    let unchecked =
        Shader { wgsl: green.shader.wgsl.replace("@binding(3)", "@binding(33)"), ..(*green.shader).clone() };
    assert!(offscreen.effects().set(&GHOST, Some(&Effect::of_shader(&GHOST, unchecked)), None).is_err());
    assert_pixel(&one_ghost(offscreen), 200, 200, [0, 255, 0]);
}

fn a_file_may_declare_any_name_and_hides_those_of_the_shared_file(offscreen: &mut OffscreenRenderer) {
    let common = "const LEVEL = 0.2; fn shared_level() -> f32 { return saturate(LEVEL); }
        fn luma() -> f32 { var n = 0.0; loop { n += 1.0; } return n / 2560.0; } fn effect() {}";
    let wgsl = "diagnostic(off, derivative_uniformity);
        const LEVEL = 0.6; struct Screen { previous: f32 } alias EffectVertex = f32;
        alias Spirit = Ghost; const FIRST = Ghost(vec2f(), 1.0, 0.0, 0.0, vec3f(), vec2f(), 0.0);
        fn saturate(amount: f32) -> f32 { return amount / 2.0; }
        fn behind(screen: Screen) -> EffectVertex { return screen.previous; }
        fn effect(g: Ghost) -> vec4f {
            let copy = Spirit(g.uv, array<f32, 2>(FIRST.time, 0.0)[0], g.scare, g.dead_for, vec3f(0, 0, 1), g.heading, g.seed,);
            return vec4f(shared_level(), saturate(behind(Screen(LEVEL))), luma() * copy.time, sprite(g.uv).a * g.pixel * 100.0);
        }";
    let effect = fixture::check(&GHOST, wgsl, Some(common)).unwrap();
    offscreen.effects().set(&GHOST, Some(&effect), None).unwrap();
    assert_pixel(&one_ghost(offscreen), 200, 200, [51, 77, 102]);
}

fn behind_is_what_lies_under_the_sprite_and_takes_a_second_draw(offscreen: &mut OffscreenRenderer) {
    set(offscreen, "return vec4f(behind(g.uv + vec2f(1.0, 0.5)).bgr, 1.0);");
    // The second frame must not see the first one's tile.
    for size in [HD, HD, uvec2(1280, 920)] {
        let (image, draws) = capture_at(offscreen, size, |canvas| {
            canvas.fill_rect(Rect::new(300.0, 250.0, 50.0, 50.0), Colour::hex(0x0080ff));
            ghost(canvas, CENTRE, 0, 0.0);
            canvas.fill_rect(Rect::new(350.0, 250.0, 50.0, 50.0), Colour::WHITE);
        });
        let bar = (size.y - HD.y) / 2;
        assert_eq!(draws.sprites, 2);
        assert_pixel(&image, 200, 200 + bar, [255, 128, 0]);
        for (x, y) in [(199, 200), (200, 199), (270, 220), (110, 150)] {
            assert_pixel(&image, x, y + bar, [40, 0, 0]);
        }
    }
}

fn previous_is_each_sprite_s_own_and_holds_still_in_a_pause(offscreen: &mut OffscreenRenderer) {
    // Red counts frames, green is `delta`, and blue is what lies past the square.
    set(offscreen, "return vec4f(previous(g.uv).r + 0.2, g.delta * 2.0, previous(g.uv + 3.0).a, 1.0);");
    let mut counts = |seconds, ids: &[u32]| {
        let image = capture(offscreen, |canvas| {
            for &id in ids {
                ghost(canvas, vec2(200.0 + 300.0 * id as f32, 200.0), id, seconds);
            }
        });
        [image[(200, 200)].0, image[(500, 200)].0]
    };
    assert_eq!(counts(1.0, &[0])[0][0], 51);
    assert_eq!(counts(1.1, &[1, 0]).map(|pixel| pixel[0]), [102, 51]);
    for _pause in 0..3 {
        assert_eq!(counts(1.3, &[0, 1]), [[153, 102, 0], [102, 102, 0]]);
    }
    assert_eq!(counts(1.3, &[0, 2])[0], [153, 102, 0], "a newcomer does not end the pause");
    assert_eq!(counts(1.4, &[0])[0][0], 204);
    assert_eq!(counts(1.5, &[0, 1]).map(|pixel| pixel[0]), [255, 51], "one that has been away starts afresh");
    assert_eq!(counts(0.5, &[0])[0][0], 51, "as does one whose time goes back");
}

fn previous_follows_a_sprite_and_fades_in_steps_finer_than_a_byte(offscreen: &mut OffscreenRenderer) {
    set(
        offscreen,
        "let spot = step(distance(g.uv, vec2f(0.7, 0.2)), 0.1) * step(g.time, 0.0);
        return vec4f(spot + previous(g.uv).r, previous(g.uv).g + 0.0015, 0.0, 1.0);",
    );
    let mut draw = |frame: u32| {
        capture_at(offscreen, HD / 4, |canvas| {
            ghost(canvas, CENTRE + 8.0 * frame as f32, 0, frame as f32 / 60.0)
        })
        .0
    };
    let last = (0..40).map(&mut draw).last().unwrap();
    let centre = (200 + 8 * 39) / 4;
    assert_pixel(&last, centre + 5, centre - 8, [255, 15, 0]);
    assert_pixel(&last, centre - 5, centre + 8, [0, 15, 0]);
}

fn two_by_two(offscreen: &mut OffscreenRenderer, index: usize, top_left: [u8; 4]) {
    let texels = [top_left, [0, 255, 0, 255], [0, 0, 255, 255], [255, 255, 255, 255]].concat();
    let pixels = RgbaImage::from_raw(2, 2, texels).unwrap();
    offscreen.effects().images[index] = Some(Arc::new(Image { pixels, png: Arc::default() }));
}

fn images_repeat_and_a_missing_one_is_clouds(offscreen: &mut OffscreenRenderer) {
    set(offscreen, "return image(3u, (floor(g.uv * 2.0) + 0.5) / 2.0);");
    for (top_left, expected) in [([255, 0, 0, 255], [255, 0, 0]), ([200, 0, 0, 128], [100, 0, 20])] {
        two_by_two(offscreen, 3, top_left);
        let image = one_ghost(offscreen);
        for (x, y, colour) in
            [(170, 170, expected), (270, 270, expected), (230, 170, [0, 255, 0]), (170, 130, [0, 0, 255])]
        {
            assert_pixel(&image, x, y, colour);
        }
    }
    set(offscreen, "return image(0u, g.uv);");
    let clouds = one_ghost(offscreen);
    let greys = || (150..250).flat_map(|y| (150..250).map(move |x| (x, y))).map(|at| clouds[at].0);
    assert!(greys().all(|[r, g, b]| r == g && g == b));
    assert!(greys().any(|[grey, ..]| grey < 30) && greys().any(|[grey, ..]| grey > 225));
}

fn edge_distance_is_signed_and_reaches_over_the_whole_square(offscreen: &mut OffscreenRenderer) {
    set(offscreen, "return vec4f(0.5 + edge_distance(g.uv) * 0.5, sprite(g.uv).a, 0.0, 1.0);");
    let image = one_ghost(offscreen);
    let radius = (100..300).filter(|&x| image[(x, 200)][1] > 127).count() as f32 / 2.0;
    assert!((40.0..50.0).contains(&radius), "{radius}");
    for at in [(200, 200), (220, 190), (200, 247), (130, 260), (100, 100), (299, 200)] {
        let distance = ((UVec2::from(at).as_vec2() + 0.5).distance(CENTRE) - radius) / 100.0;
        assert_pixel(&image, at.0, at.1, [(127.5 + 127.5 * distance).round() as u8, image[at][1], 0]);
    }
    // On a mirrored sprite that is not symmetric, the sign still follows the picture.
    let image = capture(offscreen, |canvas| {
        canvas
            .sprite(art::clara::GHOST[0][0], CENTRE)
            .wide(100.0)
            .flip_x(true)
            .with_effect(input(&GHOST, 0, 0.0));
    });
    let square = (100..300).flat_map(|y| (100..300).map(move |x| (x, y))).map(|at| image[at].0);
    assert_eq!(
        square
            .filter(|&[distance, alpha, _]| alpha == 255 && distance > 128 || alpha == 0 && distance < 127)
            .count(),
        0
    );
}

fn light_adds_at_any_alpha_and_a_discarded_pixel_is_clear(offscreen: &mut OffscreenRenderer) {
    set(offscreen, "return vec4f(1.0);");
    one_ghost(offscreen);
    set(
        offscreen,
        "if g.uv.y > 1.0 { discard; }
        add_light(vec3f(0.2, 0.0, 0.0)); add_light(vec3f(0.2, 0.0, 0.2));
        return vec4f(0.0, 0.8, 0.0, step(0.5, g.uv.x));",
    );
    let image = one_ghost(offscreen);
    assert_pixel(&image, 150, 200, [102, 0, 91]);
    assert_pixel(&image, 250, 200, [102, 204, 51]);
    assert_pixel(&image, 250, 280, GROUND);
}

fn a_screen_effect_takes_all_beneath_it_and_nothing_above(offscreen: &mut OffscreenRenderer) {
    set(offscreen, "return vec4f(1.0, 0.0, 0.0, 1.0);");
    let draw = |canvas: &mut Canvas| {
        ghost(canvas, CENTRE, 0, 0.0);
        let top = Rect::new(0.0, 0.0, 1280.0, 600.0);
        canvas.viewport(top, top).screen_effect(input(&fixture::SCREEN, 0, 0.0), SCREEN);
        canvas.fill_rect(Rect::new(0.0, 0.0, 50.0, 50.0), Colour::WHITE);
    };
    let (without, draws) = capture_at(offscreen, HD, draw);
    assert_eq!((draws.sprites, without[(200, 200)].0), (1, [255, 0, 0]), "an empty slot costs nothing");

    let mirror = "fn effect(s: Screen) -> vec4f { return vec4f(scene(vec2f(1.0 - s.uv.x, s.uv.y)).r, s.scare, s.uv.y, 1.0); }";
    set_text(offscreen, &fixture::SCREEN, mirror);
    let (image, _) = capture_at(offscreen, uvec2(1480, 720), draw);
    assert_pixel(&image, 100 + 1080, 180, [255, 51, 64]);
    assert_pixel(&image, 100 + 200, 180, [0, 51, 64]);
    assert_pixel(&image, 100 + 20, 20, [255; 3]);
    assert_pixel(&image, 100 + 200, 600, GROUND);
    assert_pixel(&image, 99, 180, [18, 11, 23]);
}

fn main_image_has_shadertoy_s_coordinates_and_channels(offscreen: &mut OffscreenRenderer) {
    let draw = |offscreen: &mut OffscreenRenderer, globals: &str, body: &str| {
        set_text(
            offscreen,
            &GHOST,
            &format!(
                "{globals}\nvoid mainImage(out vec4 c, in vec2 p) {{ vec2 uv = p / iResolution.xy; {body} }}"
            ),
        );
        capture(offscreen, |canvas| {
            canvas.sprite(art::clara::GHOST_DEAD[0], CENTRE).wide(100.0).with_effect(input(&GHOST, 0, 4.0));
        })
    };
    let image = draw(offscreen, "float t = iTime / 10.0;", "c = vec4(p / 255.0, t, 1.0);");
    assert_pixel(&image, 100, 299, [0, 0, 102]);
    assert_pixel(&image, 299, 250, [200, 50, 102]);

    let globals = "#define TURN(a) mat2(cos(a + vec4(0, 11, 33, 0)))\nconst float GAIN = 0.6; // 0..1\nfloat saturate(float x) { return x; }";
    let body = "float n; while (iTime > 0.0) { n++; } c = vec4((TURN(0.0) * vec2(saturate(GAIN), 0)).x, n / 2560.0, iScare, 1);";
    assert_pixel(&draw(offscreen, globals, body), 200, 200, [153, 102, 51]);

    // Ordinary GLSL that naga does not take as it stands.
    let globals = "/* a /* b */\n#define ADD(a) \\\n float q = a; \\\n c.b += q;\n#define LEVEL 0.2 // 0..1\n\
        float t = iTime * LEVEL, u[2], v = t / 2.0; mat2 turn = mat2(cos(vec4(0, 11, 33, 0)));\n\
        float half_of(const in float sample) { return isnan(sample) ? 0.0 : sample / 2.0; };";
    let image = draw(offscreen, globals, "c = vec4(t * turn[0].x, v, 0, 1); ADD(half_of(v))");
    assert_pixel(&image, 200, 200, [204, 102, 51]);

    two_by_two(offscreen, 1, [255, 0, 0, 255]);
    let image = draw(offscreen, "", "c = texelFetch(iChannel1, ivec2(uv * iChannelResolution[1].xy), 0);");
    assert_pixel(&image, 110, 110, [255, 0, 0]);
    assert_pixel(&image, 110, 290, [0, 0, 255]);

    let in_glsl = draw(offscreen, "", "c = texture(iChannel0, uv);");
    set(offscreen, "return sprite(g.uv);");
    let in_wgsl = capture(offscreen, |canvas| {
        canvas.sprite(art::clara::GHOST_DEAD[0], CENTRE).wide(100.0).with_effect(input(&GHOST, 0, 4.0));
    });
    for (x, y, pixel) in in_wgsl.enumerate_pixels() {
        assert_pixel(&in_glsl, x, y, pixel.0);
    }
}

fn inspected(offscreen: &mut OffscreenRenderer, inspection: Inspection) -> (RgbImage, Reading) {
    let image = capture(offscreen, |canvas| {
        canvas.inspect_effects(inspection);
        ghost(canvas, CENTRE, 0, 0.0);
    });
    (image, offscreen.effects().reading(&GHOST))
}

fn show_and_the_marks_appear_only_when_inspected(offscreen: &mut OffscreenRenderer) {
    let faults = |reading: Reading| [reading.has_nan, reading.hits_loop_cap, reading.calls_show];
    set(
        offscreen,
        "add_light(vec3f(0.2)); if g.uv.x > 0.5 { show(vec4f(0, 1, 0, 1)); } return vec4f(1, 0, 0, 1);",
    );
    assert_pixel(&one_ghost(offscreen), 250, 200, [255, 51, 51]);
    let (image, reading) = inspected(offscreen, Inspection::default());
    assert_pixel(&image, 250, 200, [0, 255, 0]);
    assert_pixel(&image, 150, 200, [255, 51, 51]);
    assert_eq!(faults(reading), [false, false, true]);

    set(
        offscreen,
        "var value = 1.0;
        if g.uv.x < 0.0 { value = sqrt(g.uv.x); } else if g.uv.x < 0.5 { value = 1.0 + g.uv.x; }
        while g.uv.x > 1.0 {}
        return vec4f(value, 0.0, 0.0, 1.0);",
    );
    let (image, reading) = inspected(offscreen, Inspection { marks_faults: true, probe: None });
    for (x, colour) in [(120, [255, 0, 255]), (180, [255, 204, 0]), (220, [46; 3]), (280, [0, 255, 255])] {
        assert_pixel(&image, x, 200, colour);
    }
    assert_eq!(faults(reading), [true, true, false]);
    assert_pixel(&inspected(offscreen, Inspection::default()).0, 280, 200, [255, 0, 0]);
}

fn the_probe_reads_a_pixel_whole(offscreen: &mut OffscreenRenderer) {
    set(
        offscreen,
        "add_light(vec3f(0.0, 0.0, 0.125));
        return vec4f(g.uv.x * 1000.0, -1e-6, dpdy(g.uv.y), 1.0 + previous(g.uv).a);",
    );
    let mut probe_at =
        |x, y| inspected(offscreen, Inspection { marks_faults: false, probe: Some(vec2(x, y)) }).1.probe;
    let probe = probe_at(155.9, 295.2).unwrap();
    assert!(probe.uv.abs_diff_eq(vec2(0.055, 1.455), 1e-5), "{}", probe.uv);
    assert!(
        probe.value.abs_diff_eq(vec4(55.0, 0.0, 0.01, 1.0), 1e-3) && probe.value.y == -1e-6,
        "{}",
        probe.value
    );
    assert_eq!(probe.light, Vec3::Z * 0.125);
    // Red begins at u = 0, five pixels to the left, and the square ends four below.
    assert_eq!([(9, 15), (10, 15), (15, 19), (15, 20)].map(|at| probe.loupe[at][0]), [0, 255, 255, 0]);
    assert!(probe_at(400.0, 200.0).is_none());
}
