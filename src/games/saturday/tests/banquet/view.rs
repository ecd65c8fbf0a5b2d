//! What Banquet shows and plays.

use super::*;
use crate::canvas::Frame;
use crate::canvas::art::saturday as art;
use crate::engine::{Launch, PlayedBy, Session, View};
use crate::input::{Action, Input};
use crate::sound::{Music, Playhead, Soundtrack};

fn session(first_level: u32) -> Session {
    Session::new(&GAME, &GAME.modes[2], Launch { first_level, ..Launch::new(1) }, PlayedBy::Human).unwrap()
}

fn press(session: &mut Session, action: Action) -> Soundtrack {
    let mut sound = Soundtrack::default();
    session.tick([Input::default().with_press(action), Input::default()], &mut sound);
    sound
}

#[test]
fn each_chart_plays_a_theme_of_its_tune_s_tempo() {
    for (level, chart) in (1..).zip(load(None).unwrap()) {
        let theme = started(load(None).unwrap(), level).music().unwrap().theme;
        assert_eq!(theme.name, format!("{}-theme", <&str>::from(chart.tune)));
        assert!(theme.text.contains(&format!("\ntempo {}\nbeats 4\n", chart.tune.tempo())));
        assert!(!theme.text.contains("\nswing"));
    }
}

#[test]
fn the_tune_keeps_step_through_a_pause_a_slowed_game_and_a_restart() {
    let mut session = session(2);
    let waiting = press(&mut session, Action::UP);
    assert_eq!((waiting.music.unwrap().theme.name, waiting.playhead), ("polka-theme", None));
    press(&mut session, Action::CONFIRM);
    let first = press(&mut session, Action::UP).playhead.unwrap();
    // The first dish is on the first beat.
    let playhead = (0..1000).map(|_| press(&mut session, Action::UP)).find(|sound| !sound.cues.is_empty());
    assert_eq!(playhead.unwrap().playhead, Some(Playhead { seconds: 0.0, speed: 1.0 }));

    assert_eq!(press(&mut session, Action::PAUSE).music, None);
    session.speed_percent = 50;
    let resumed = press(&mut session, Action::PAUSE);
    assert_eq!(resumed.music, waiting.music.map(|music| Music { amplitude: 0.45, ..music }));
    assert_eq!(resumed.playhead, Some(Playhead { seconds: 1.0 / 120.0, speed: 0.5 }));
    assert_eq!(press(&mut session, Action::RESTART).playhead.unwrap().seconds, first.seconds);
}

#[test]
fn a_reload_on_any_chart_plays_the_user_s_own_and_a_broken_save_changes_nothing() {
    let mut session = session(4);
    assert!(session.reload(&Source::new("chart", "0 20 0 20 0 20 0 20")).is_err());
    assert_eq!(session.snapshot().level, 4);
    session.reload(&Source::new("chart", "tune surf\n10")).unwrap();
    assert_eq!((session.snapshot().level, session.run().music().unwrap().theme.name), (1, "surf-theme"));
}

#[test]
fn food_falls_evenly_between_ticks_and_only_what_is_caught_vanishes() {
    let mut game = playing("10 14 . .");
    let salads = |frame: Frame| {
        Vec::from_iter(
            frame.drawn(&[art::SALAD]).iter().filter(|salad| salad.size.x > 40.0).map(|salad| salad.centre),
        )
    };
    wait_for_tick(&mut game, -1);
    let [before, between, after] = [0.0, 0.5, 1.0].map(|subtick| salads(game.frame_at(subtick))[0].y);
    assert!((after - before - 644.0 / 240.0).abs() < 0.15 && (between - before.midpoint(after)).abs() < 0.15);
    wait_for_tick(&mut game, 72);
    let left = salads(game.frame());
    assert!(left.len() == 1 && left[0].distance(vec2(840.0, 676.2)) < 0.2, "{left:?}");
}

#[test]
fn the_receipt_gives_the_accuracy_the_longest_chain_and_the_grade() {
    let mut game = started(vec![chart("10 10 10 14"), chart("title Dessert\ndrain 100\n14")], 1);
    finish(&mut game);
    game.wait(2.0);
    let frame = game.frame();
    for (left, right) in [
        ("Accuracy", "75%"),
        ("Longest chain", "3"),
        ("TOTAL", "120"),
        ("Next grade", "S at 144"),
        ("Up next", "Dessert"),
    ] {
        let y = frame.centres_of(left)[0].y;
        assert!(frame.centres_of(right).iter().any(|at| at.y == y), "{left} {right}");
    }
    let seal = frame.drawn(&[art::SEAL])[0].centre;
    assert!(frame.centres_of("A").iter().any(|at| at.distance(seal) < 1.0) && frame.says("next chart"));
    game.tap(Key::Enter);
    finish(&mut game);
    game.wait(2.0);
    assert!(
        game.frame().says("Appetite lost")
            && game.frame().says("play again")
            && !game.frame().shows(art::SEAL)
    );
}

#[test]
fn the_safe_lane_is_no_wider_than_the_main_one_where_they_meet() {
    let mut game = playing(FORK);
    for (tick, dish) in [(-60, 0.0), (420, 480.0)] {
        wait_for_tick(&mut game, tick);
        let join = serving(&game).position(640.0, dish, 1.0);
        let caps = game.frame_at(1.0).drawn(&[art::DISC]);
        let widest = caps.iter().filter(|cap| cap.centre.distance(join) < 1.0).map(|cap| cap.size.x);
        assert_eq!(widest.fold(0.0, f32::max).round(), 64.0);
    }
}

#[test]
fn a_dash_is_heard_while_fries_land_on_the_tray() {
    let mut game = playing("sides flood\n. . . 0\n.");
    game.wait_until(9.0, |rules| rules.serving.players[0].tray.meter < 150.0);
    game.press(Key::Space);
    game.hold_for(Key::Left, 0.1);
    assert_eq!([game.heard("nibble"), game.heard("dash")], [1, 1]);
}

#[test]
fn the_mouse_brings_the_tray_to_rest_under_it_even_in_a_dash() {
    let mut game = playing("10");
    for _ in 0..40 {
        let mut input = Input::holding(Action::FIRE);
        let way = BanquetView::toward_pointer(game.rules(), vec2(903.0, 100.0)).unwrap();
        input.lean(Stick::Move, way.clamp_length_max(1.0));
        game.tick_input(input);
    }
    assert!((player(&game).tray.x.now() - 903.0).abs() < 0.1 && !player(&game).tray.is_dashing);
}

#[test]
fn a_frame_of_the_flood_allocates_nothing() {
    let (mut session, mut frame) = (session(1), Frame::default());
    session.reload(&Source::new("chart", "sides flood\n10 - 12 .\n4 4 | 14 18\n10")).unwrap();
    for _ in 0..400 {
        press(&mut session, Action::CONFIRM);
    }
    session.draw(&mut frame.begin(), 0.5);
    assert_eq!(allocation_counter::measure(|| session.draw(&mut frame.begin(), 0.5)).count_total, 0);
    assert!(frame.sprite_count() > 2000);
}
