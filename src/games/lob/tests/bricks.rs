//! Bounces off bricks (L8).

use rand::RngExt;

use super::*;
use crate::base::{seeded, ticks};

/// Two bricks, from (450, 200) to (550, 240).
fn pair() -> Layout {
    layout_of(&["*", "", "", "", "", ".........##"]).unwrap()
}

/// Throws the ball so that it meets the pair of bricks at `point` from the side of `normal`, and lets it leave.
fn strike(point: Vec2, normal: Vec2, velocity: Vec2) -> LobHarness {
    let mut game = game_with(pair(), 2);
    throw(&mut game, point + normal * RADIUS - velocity * TICK * 0.6, velocity);
    game.tick();
    game
}

#[test]
fn l8_each_face_bounces_the_ball_back_at_any_speed() {
    for (point, normal) in [
        (vec2(470.0, 200.0), Vec2::NEG_Y),
        (vec2(470.0, 240.0), Vec2::Y),
        (vec2(450.0, 220.0), Vec2::NEG_X),
        (vec2(550.0, 220.0), Vec2::X),
    ] {
        for speed in [100.0, 1100.0, 20_000.0] {
            let game = strike(point, normal, -normal * speed);
            assert_eq!(game.heard("brick"), 1);
            assert!((ball_at(&game) - point).dot(normal) > RADIUS);
            assert!(game.rules().ball.velocity.dot(normal) > 0.9 * speed.min(480.0));
        }
    }
}

#[test]
fn l8_a_seam_at_top_speed_is_one_flat_bounce() {
    for (y, normal) in [(200.0, Vec2::NEG_Y), (240.0, Vec2::Y)] {
        for (shift, speed_x) in
            (-20..=20).flat_map(|shift| [-480.0, 50.0, 480.0].map(|speed_x| (shift, speed_x)))
        {
            let point = vec2(500.0 + shift as f32 * 0.01, y);
            let mut game = strike(point, normal, vec2(speed_x, 0.0) - normal * 1040.0);
            let velocity = game.rules().ball.velocity;
            assert!(
                (velocity.x - speed_x).abs() < 0.5 && velocity.dot(normal) > 1030.0,
                "{point} {velocity}"
            );
            game.wait(0.1);
            assert_eq!(game.heard("brick"), 1);
        }
    }
}

#[test]
fn l8_a_corner_at_top_speed_is_one_bounce_away() {
    let bricks = Rect::new(450.0, 200.0, 100.0, 40.0);
    for outward in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let corner = bricks.centre() + bricks.size() / 2.0 * outward;
        for (degrees, slant) in
            (5..90).step_by(10).flat_map(|degrees| [-1.0, 0.0, 1.0].map(|slant| (degrees, slant)))
        {
            let normal = Vec2::from_angle((degrees as f32).to_radians()) * outward;
            let mut game = strike(corner, normal, Vec2::from_angle(slant).rotate(-normal) * 1150.0);
            assert!(game.rules().ball.velocity.dot(normal) > 0.0);
            game.wait(0.1);
            assert_eq!(game.heard("brick"), 1, "{corner} {normal} {slant}");
            assert!(depth(game.rules().ball, bricks) < -10.0);
        }
    }
}

#[test]
fn l8_a_ball_that_skims_a_row_keeps_hopping_and_soon_drops_off() {
    let row = layout_of(&["*", "", "", "", "", "###################"]).unwrap();
    for (level_index, speed_x) in [(0, -50.0), (0, 50.0), (2, -50.0), (2, 0.0)] {
        let mut game = game_with(row.clone(), level_index);
        throw(&mut game, vec2(100.0, 200.0 - RADIUS), vec2(speed_x, 0.0));
        let mut ticks = 0;
        while ball_at(&game).y < 260.0 {
            game.tick();
            ticks += 1;
            assert!(game.rules().ball.centre.step().length() > 0.01 && ticks < 600);
        }
        assert!(ball_at(&game).x > 950.0);
        assert!(game.heard("brick") * 12 < ticks, "it hops rather than rolls");
    }
}

#[test]
fn l8_in_any_layout_the_ball_stays_out_of_bricks_and_comes_down() {
    let mut random = seeded(8);
    let (mut layouts, mut bounces) = (0, 0);
    while layouts < 60 {
        let density = random.random_range(0.04..0.24);
        let mut row = || (0..20).map(|_| if random.random_bool(density) { '#' } else { '.' }).collect();
        let rows: Vec<String> = std::iter::once("*".to_owned()).chain((1..12).map(|_| row())).collect();
        let Some(layout) = layout_of(&rows.iter().map(String::as_str).collect::<Vec<_>>()) else { continue };
        layouts += 1;
        for level in LEVELS.iter().cycle().take(15) {
            let mut ball = Ball::at_rest(0.0, level.lob_seconds);
            ball.centre = Interpolated::new(vec2(random.random_range(RADIUS..1000.0 - RADIUS), PEAK_Y));
            ball.velocity = vec2(random.random_range(-480.0..480.0), random.random_range(-300.0..300.0));
            let landed = (0..ticks(20.0)).any(|_| {
                ball.fly(&layout, None, |contact| {
                    bounces += u32::from(matches!(contact, Contact::Bounce { off: Surface::Brick(_), .. }));
                });
                assert!(layout.bricks.iter().all(|brick| depth(ball, brick.rect) < 0.01), "{rows:#?}");
                assert!(FIELD.grown(Vec2::splat(0.01 - RADIUS)).contains(ball.centre.now()));
                assert!(ball.velocity.x.abs() < paddle::SPEED, "the paddle must keep up");
                ball.centre.now().y >= REST_Y
            });
            assert!(landed, "{ball:?} {rows:#?}");
        }
    }
    assert!(bounces > 2000, "{bounces}");
}

/// An L of bricks with a lone one beside it: faces, outer and inner corners, and seams both ways.
#[test]
fn l8_of_100000_balls_at_up_to_ten_times_play_speed_none_passes_through_sinks_in_or_comes_to_rest() {
    const TOP_PLAY_SPEED: f32 = 1150.0;
    let layout = layout_of(&["*", "", "", "", "........#", "........#...#", "........###"]).unwrap();
    let is_inside =
        |at: Vec2, by: f32| layout.bricks.iter().any(|brick| at.distance(brick.rect.clamp(at)) < RADIUS - by);
    let (mut random, mut fired, mut bounced) = (seeded(88), 0, 0);
    while fired < 100_000 {
        // A corner of a brick is also each end of a seam.
        let Rect { min, max } = layout.bricks[random.random_range(0..layout.bricks.len())].rect;
        let mut along = || [0.0, 1.0, random.random()][random.random_range(0..3)];
        let target = min + (max - min) * vec2(along(), along());
        let velocity = Vec2::from_angle(random.random_range(0.0..std::f32::consts::TAU))
            * TOP_PLAY_SPEED
            * 10_f32.powf(random.random_range(-1.0..=1.0));
        let start = target - velocity.normalize() * RADIUS - velocity * TICK * random.random_range(0.0..2.0);
        if is_inside(start, 0.0) {
            continue;
        }
        fired += 1;
        let mut ball = Ball::at_rest(0.0, 2.0);
        ball.centre = Interpolated::new(start);
        ball.velocity = velocity;
        let mut path = vec![start];
        for _ in 0..4 {
            ball.fly(&layout, None, |contact| {
                if let Contact::Bounce { at, normal, .. } = contact {
                    path.push(at + normal * RADIUS);
                }
            });
            path.push(ball.centre.now());
        }
        bounced += u32::from(path.len() > 5);
        // Between contacts it flies straight, and steps of under half a radius cannot straddle a brick.
        for (from, to) in path.iter().zip(&path[1..]) {
            let steps = (from.distance(*to) / 7.0).ceil().max(1.0);
            assert!(
                (1..=steps as u32).all(|step| !is_inside(from.lerp(*to, step as f32 / steps), 0.02)),
                "{start} {velocity}"
            );
        }
        assert!(
            ball.velocity.length() > 40.0 && path[path.len() - 2] != path[path.len() - 1],
            "{start} {velocity}"
        );
    }
    assert!(bounced > 95_000, "{bounced}");
}
