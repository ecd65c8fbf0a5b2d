//! Fast monitors: what the drawn instances do from one frame to the next.

use glam::Vec2;

use super::*;
use crate::canvas::{AtlasRegion, art};
use crate::engine::{Mode, all_seatings};

const RATES: [f64; 4] = [144.0, 165.0, 240.0, 360.0];
/// An instance's own precision, in canvas units.
const SIXTEENTH: f32 = 1.0 / 16.0;

/// A monitor that refreshes evenly, seen by a program that wakes up to `jitter_ms` early or late.
fn frame_lengths(hz: f64, jitter_ms: f64) -> impl Iterator<Item = Duration> {
    let (mut random, mut lateness) = (seeded(5), 0.0);
    std::iter::repeat_with(move || {
        let before = std::mem::replace(&mut lateness, random.random_range(-1.0..=1.0) * jitter_ms / 1e3);
        Duration::from_secs_f64(1.0 / hz + lateness - before)
    })
}

fn place(game_loop: &GameLoop<Session>, pictures: &[AtlasRegion]) -> Vec2 {
    frame(game_loop).drawn(pictures)[0].centre
}

fn bots_in_every_mode(seed: u64) -> impl Iterator<Item = (&'static Game, &'static Mode, GameLoop<Session>)> {
    all_seatings(games()).map(move |(game, mode, players)| {
        let session = Session::new(game, mode, Launch { players, ..Launch::new(seed) }, PlayedBy::Bot);
        (game, mode, GameLoop::new(session.unwrap()))
    })
}

#[test]
fn steady_motion_is_the_same_distance_on_every_frame_even_on_a_jittery_clock() {
    let movers: [(&str, &[AtlasRegion]); 2] = [("clara", &art::clara::LADYBIRD), ("lob", &[art::lob::BOARD])];
    for ((name, pictures), hz) in movers.into_iter().flat_map(|mover| RATES.map(|hz| (mover, hz))) {
        for jitter_ms in [0.0, 0.5] {
            let (mut game_loop, mut clock) =
                (opened(game(name), PlayedBy::Human), frame_lengths(hz, jitter_ms));
            let mut run = |game_loop: &mut GameLoop<Session>, seconds: f64| -> Vec<f32> {
                let lengths = clock.by_ref().take((seconds * hz) as usize);
                lengths.map(|length| (game_loop.advance(length), place(game_loop, pictures).x).1).collect()
            };
            run(&mut game_loop, 3.1);
            game_loop.input.set(Key::Left, true);
            run(&mut game_loop, 0.15);
            let xs = run(&mut game_loop, 0.3);
            let mean = (xs[0] - xs[xs.len() - 1]) / (xs.len() - 1) as f32;
            assert!(mean > 0.5, "{name} moves");
            for step in xs.windows(2).map(|pair| pair[0] - pair[1]) {
                assert!((step - mean).abs() <= SIXTEENTH * 1.05, "{name} at {hz} Hz: {step}, not {mean}");
            }
        }
    }
}

/// A wrap, a respawn or a new room that was interpolated would send a sprite flying within one tick.
#[test]
fn nothing_streaks_across_the_screen_within_a_tick() {
    const FARTHEST: f32 = 60.0;
    for (game, mode, mut game_loop) in bots_in_every_mode(2) {
        // The far end of Lob Pong's arc really does sweep faster than this, as the paddle runs under the ball.
        game_loop.scene.view_settings.hidden_assists.extend(game.assists.iter().map(|assist| assist.name));
        let (mut frames, mut compared) = ([Frame::default(), Frame::default()], 0);
        for tick in 0..40 * 120 {
            wait(&mut game_loop, 1);
            for (frame, subtick) in frames.iter_mut().zip([0.4, 0.6]) {
                game_loop.scene.draw(&mut frame.begin(), subtick);
            }
            let [early, late] = &frames;
            if early.corners().map(|(picture, _)| picture).eq(late.corners().map(|(picture, _)| picture)) {
                compared += 1;
                let moves = early.corners().zip(late.corners()).map(|(a, b)| a.1.distance(b.1) * 5.0);
                // Scenery that loops may start again between the two, but then in one jump and not at a steady pace.
                for (index, _) in moves.enumerate().filter(|&(_, distance)| distance > FARTHEST) {
                    assert!(
                        jumps(&game_loop, index),
                        "sprite {index} of {} {} on tick {tick}",
                        game.name,
                        mode.name
                    );
                }
            }
        }
        // Two players change pose more often, which leaves fewer ticks to compare.
        let enough = if game_loop.scene.players() > 1 { 2000 } else { 2400 };
        assert!(compared > enough, "{} {}: {compared}", game.name, mode.name);
    }
}

/// Whether the sprite all but stands still in one half of the time from a subtick of 0.4 to 0.6. Also true if others
/// come and go at the screen's edge in between, since its index is then another sprite's.
fn jumps(game_loop: &GameLoop<Session>, index: usize) -> bool {
    let frames = [0.4, 0.5, 0.6].map(|subtick| {
        let mut frame = Frame::default();
        game_loop.scene.draw(&mut frame.begin(), subtick);
        Vec::from_iter(frame.corners().map(|(_, corner)| corner))
    });
    frames[0].len() != frames[1].len() || {
        let [early, middle, late] = frames.map(|corners| corners[index]);
        early.distance(middle).min(middle.distance(late)) < early.distance(late) / 4.0
    }
}

#[test]
fn a_tap_shows_within_one_tick_and_one_frame() {
    for hz in [60.0].into_iter().chain(RATES) {
        let length = Duration::from_secs_f64(1.0 / hz);
        // The press comes at every offset between frames and ticks.
        for frames_before in 100..112 {
            let mut game_loop = opened(game("lob"), PlayedBy::Human);
            (0..frames_before).for_each(|_| _ = game_loop.advance(length));
            let at_rest = place(&game_loop, &[art::lob::BOARD]).x;
            game_loop.input.set(Key::Left, true);
            game_loop.input.set(Key::Left, false);
            let frames = (1..20).find(|_| {
                game_loop.advance(length);
                place(&game_loop, &[art::lob::BOARD]).x < at_rest
            });
            assert!(
                f64::from(frames.unwrap()) / hz <= 1.0 / 120.0 + 1.0 / hz + 1e-9,
                "{frames:?} at {hz} Hz"
            );
        }
    }
}

#[test]
fn drawing_a_game_allocates_nothing_once_it_is_running() {
    for (game, mode, mut game_loop) in bots_in_every_mode(1) {
        let mut frame = Frame::default();
        for _ in 0..40 {
            wait(&mut game_loop, 60);
            game_loop.draw(&mut frame.begin());
            let heap = allocation_counter::measure(|| game_loop.draw(&mut frame.begin()));
            assert_eq!(heap.count_total, 0, "{} {}", game.name, mode.name);
        }
    }
}
