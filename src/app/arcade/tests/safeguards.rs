//! What the arcade puts round every game: the second press, the count, the end screen, and what it remembers.

use super::*;
use crate::base::ticks;
use crate::engine::all_modes;
use crate::input::Key::*;
use crate::store::UserDirs;

/// Ten seconds into a round, with some points.
fn with_points() -> GameLoop<Arcade> {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    tap(&mut game_loop, Enter);
    wait(&mut game_loop, ticks(10.0) - 1);
    assert!(session(&mut game_loop).snapshot().score > 0);
    game_loop
}

fn clock(game_loop: &mut GameLoop<Arcade>) -> f32 {
    session(game_loop).snapshot().seconds_left.unwrap()
}

/// Mashes the keys that play until the end screen has come in.
fn play_to_the_end(game_loop: &mut GameLoop<Arcade>) {
    let mut random = seeded(7);
    let has_ended = (0..60_000).any(|_| {
        let is_ready = session(game_loop).phase() == Phase::Ready;
        let keys: &[Key] = if is_ready { &[Enter, Space, Left] } else { &[Left, Right, Up, Down, Space] };
        game_loop.input.set(*keys.choose(&mut random).unwrap(), random.random());
        wait(game_loop, 6);
        session(game_loop).phase().is_finished()
    });
    assert!(has_ended);
    game_loop.input.clear();
    wait(game_loop, ticks(5.0));
}

#[test]
fn a_run_with_points_is_restarted_only_by_a_second_press_that_comes_soon() {
    let mut game_loop = with_points();
    taps(&mut game_loop, &[R]);
    assert!(clock(&mut game_loop) < 20.0 && frame(&game_loop).says("again, to start over"));
    wait(&mut game_loop, ticks(2.5));
    taps(&mut game_loop, &[R]);
    assert!(clock(&mut game_loop) < 17.0);
    tap(&mut game_loop, R);
    assert!(clock(&mut game_loop) > 29.9 && !frame(&game_loop).says("again, to start over"));

    wait(&mut game_loop, 30);
    tap(&mut game_loop, R);
    assert!(clock(&mut game_loop) > 29.9, "with no points, one press is enough");
}

#[test]
fn play_resumes_after_a_count_of_three_which_can_itself_be_paused() {
    let mut game_loop = with_points();
    let before = clock(&mut game_loop);
    taps(&mut game_loop, &[Escape, Escape, Escape]);
    assert_eq!(session(&mut game_loop).phase(), Phase::Paused);
    tap(&mut game_loop, Escape);
    for number in ["3", "2", "1"] {
        wait(&mut game_loop, ticks(0.2));
        assert!(frame(&game_loop).centres_of(number).contains(&crate::canvas::SCREEN.centre()));
        assert_eq!(clock(&mut game_loop), before);
        wait(&mut game_loop, ticks(0.2));
    }
    assert!(clock(&mut game_loop) < before);
}

#[test]
fn every_end_screen_shows_the_best_and_the_rank_and_enter_plays_again() {
    for (game, mode) in all_modes(games()) {
        let mut game_loop = arcade(Session::new(game, mode, Launch::new(1), PlayedBy::Human).ok());
        let leaderboard = crate::app::arcade::results::leaderboard(session(&mut game_loop));
        let entry = crate::store::Entry::now(987_654, 1, 100);
        game_loop.scene.shared.profile.record(|scores| scores.enter(leaderboard, entry));
        play_to_the_end(&mut game_loop);
        let rank = if session(&mut game_loop).snapshot().score > 0 { "Rank 2" } else { "Not ranked" };
        let text = frame(&game_loop).text.clone();
        assert!(text.contains("987654") && text.contains(rank), "{} {}: {text}", game.name, mode.name);
        tap(&mut game_loop, Enter);
        assert!(!session(&mut game_loop).phase().is_finished(), "{} {}", game.name, mode.name);
    }
}

#[test]
fn a_button_that_is_mashed_to_fire_does_not_skip_the_end_screen() {
    let mut game_loop = with_points();
    wait(&mut game_loop, ticks(20.5));
    for _ in 0..20 {
        tap(&mut game_loop, PadA);
        wait(&mut game_loop, ticks(0.2));
    }
    assert_eq!(session(&mut game_loop).phase(), Phase::Over);
    wait(&mut game_loop, ticks(0.5));
    tap(&mut game_loop, PadA);
    assert_eq!(session(&mut game_loop).phase(), Phase::Playing);
}

#[test]
fn the_next_launch_remembers_each_game_s_mode_and_umbra_s_hero() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || {
        let profile = Profile::open(Some(&UserDirs::at(folder.path())), default_settings(games()));
        let mut game_loop = GameLoop::new(Arcade::new(games(), None, 1, profile));
        wait(&mut game_loop, 60);
        game_loop
    };
    let mut first = launch();
    taps(&mut first, &[Up, Right, Right, Right, Right, Enter, Right]);
    "Zoë \"#".chars().for_each(|character| first.input.type_character(character));
    taps(&mut first, &[Enter]);
    first.scene.close();

    let mut second = launch();
    assert!(frame(&second).says(game("saturday").modes[1].blurb));
    taps(&mut second, &[Right]);
    assert!(frame(&second).says(game("clara").modes[2].blurb));
    taps(&mut second, &[Right, Right, Right, Enter]);
    let chosen = session(&mut second).run().choices();
    assert_eq!(chosen, [("umbra_name", "Zoë \"#".into()), ("umbra_figure", "female".into())]);
}
