//! Races against a recorded run.

use tempfile::TempDir;

use super::medals::play_saturday;
use super::progress::{VERSION_1, alone, at_the_chest, hold, home_with, profile, saved, waiting};
use super::recording::{bot_run, through_a_file};
use super::viewer::drop_file;
use super::*;
use crate::base::ticks;
use crate::engine::all_seatings;
use crate::sound::Soundtrack;
use crate::store::RunKind;

fn lead(game_loop: &mut GameLoop<Arcade>) -> i64 {
    session(game_loop).rival().unwrap().lead()
}

fn kinds(game_loop: &GameLoop<Arcade>, game: &str, mode: &str) -> Vec<(RunKind, usize)> {
    game_loop.scene.shared.profile.scores().tops(game, mode).map(|(kind, top)| (kind, top.len())).collect()
}

#[test]
fn in_every_mode_the_same_input_meets_the_same_game_and_the_rival_is_drawn_see_through() {
    for (game, mode, players) in all_seatings(games()) {
        let name = format!("{} {} for {players}", game.name, mode.name);
        let mut playback = through_a_file(&bot_run(game, mode, Launch { players, ..Launch::new(4) }, 12.0));
        let replay = playback.replay().clone();
        let mut race = GameLoop::new(Session::race(replay.clone(), PlayedBy::Human).unwrap());
        let mut alone = GameLoop::new(Session::of(replay.origin, PlayedBy::Human).unwrap());
        let mut rival_sprites = 0;
        while !playback.is_at_end() {
            playback.skip_to(playback.tick() + 1);
            for game_loop in [&mut race, &mut alone] {
                game_loop.scene.tick(playback.inputs(), &mut Soundtrack::default());
            }
            if playback.tick().is_multiple_of(60) && race.scene.phase() == Phase::Playing {
                assert_eq!(race.scene.rival().unwrap().lead(), 0, "{name} at {}", playback.tick());
                let [own, raced] = [&alone, &race].map(|game_loop| {
                    let frame = frame(game_loop);
                    (frame.sprite_count(), frame.opacities().filter(|&opacity| opacity >= 128).count())
                });
                assert_eq!(raced.1, own.1, "{name}");
                rival_sprites += raced.0 - own.0;
            }
        }
        assert!(rival_sprites > 5, "{name}");
        assert_eq!(state(&race), serde_json::to_string(&playback.run().snapshot()).unwrap(), "{name}");
    }
}

#[test]
fn one_press_races_a_run_on_its_seed_and_the_rival_waits_for_the_start() {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    play_saturday(&mut game_loop);
    taps(&mut game_loop, &[Key::R]);
    play_saturday(&mut game_loop);
    let (points, origin) =
        (session(&mut game_loop).snapshot().score, session(&mut game_loop).origin().clone());
    taps(&mut game_loop, &[Key::G]);
    assert!(origin.restart.is_some() && session(&mut game_loop).origin().restart == origin.restart);
    wait(&mut game_loop, ticks(15.0));
    let halfway = lead(&mut game_loop);
    assert!(halfway != 0 && frame(&game_loop).says("vs TST") && frame(&game_loop).says(&halfway.to_string()));
    wait(&mut game_loop, ticks(17.0));
    let gap = i64::from(session(&mut game_loop).snapshot().score) - i64::from(points);
    assert!(gap < 0 && lead(&mut game_loop) == gap && frame(&game_loop).says("You lost"));
    assert!(frame(&game_loop).says(&format!("You fell {} short of TST, on {points}", -gap)));
    assert_eq!(kinds(&game_loop, "saturday", "classic"), [(RunKind::Standard, 2), (RunKind::ChosenSeed, 1)]);

    taps(&mut game_loop, &[Key::R]);
    assert!(session(&mut game_loop).origin().restart == origin.restart && lead(&mut game_loop) == 0);
}

#[test]
fn time_on_a_title_screen_costs_nothing_and_a_win_is_counted() {
    let (saturday, home) = (game("saturday"), TempDir::new().unwrap());
    let mut idle = arcade(Session::built_in(saturday, 1, PlayedBy::Human));
    taps(&mut idle, &[Key::Enter]);
    wait(&mut idle, ticks(2.0));
    let rival = session(&mut idle).replay();
    let race = Session::race(rival, PlayedBy::Human).ok();
    let mut game_loop = GameLoop::new(Arcade::new(games(), race, 1, profile(&home)));
    wait(&mut game_loop, ticks(20.0));
    assert!(!session(&mut game_loop).rival().unwrap().has_finished());
    play_saturday(&mut game_loop);
    assert!(frame(&game_loop).says("You beat the replay by"));
    game_loop.scene.close();
    let totals = profile(&home).progress("saturday").unwrap().totals;
    assert_eq!((totals.races, totals.races_won), (1, 1));
}

#[test]
fn a_score_and_a_friend_s_file_are_raced_with_one_press_and_the_bot_fills_an_empty_seat() {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    play_saturday(&mut game_loop);
    taps(&mut game_loop, &[Key::M, Key::Tab, Key::PadX]);
    assert!(session(&mut game_loop).rival().is_some());
    taps(&mut game_loop, &[Key::M]);
    let for_two = bot_run(game("lob"), &game("lob").modes[1], Launch { players: 2, ..Launch::new(9) }, 5.0);
    drop_file(&mut game_loop, "friend.replay", &for_two.to_bytes().unwrap());
    taps(&mut game_loop, &[Key::G]);
    let race = session(&mut game_loop);
    assert_eq!((race.origin().seed, race.players(), race.played_by()), (9, 2, PlayedBy::HumanAndBot));
    assert!(game_loop.scene.viewer().is_none());
}

#[test]
fn each_sitting_of_a_descent_plays_back_and_a_race_of_one_leaves_the_saved_run_alone() {
    let home = TempDir::new().unwrap();
    let mut first = at_the_chest(&home);
    taps(&mut first, &[Key::Space]);
    hold(&mut first, Key::Up, 240);
    first.scene.close();
    let mut second = alone(&home);
    taps(&mut second, &[Key::Enter]);
    hold(&mut second, Key::Space, 240);
    taps(&mut second, &[Key::Escape, Key::M]);
    second.scene.shared.profile.flush();
    let before = waiting(&saved(&home));
    for (keys, is_resumed) in [(&[Key::V, Key::Down][..], false), (&[Key::V], true)] {
        taps(&mut second, keys);
        taps(&mut second, &[Key::G]);
        assert_eq!(session(&mut second).rival().unwrap().replay().origin.is_resumed(), is_resumed);
        taps(&mut second, &[Key::Escape, Key::M]);
    }
    taps(&mut second, &[Key::V, Key::G, Key::Enter]);
    hold(&mut second, Key::Space, 2400);
    second.scene.close();
    assert_eq!(waiting(&saved(&home)), before);
}

#[test]
fn a_race_from_the_middle_of_a_descent_earns_none_of_that_run_s_score() {
    let home = home_with(VERSION_1);
    let mut game_loop = alone(&home);
    taps(&mut game_loop, &[Key::Enter, Key::Escape]);
    // The window closes as the game fades out, and the sitting is still entered only once.
    tap(&mut game_loop, Key::M);
    game_loop.scene.close();
    let mut game_loop = GameLoop::new(Arcade::new(games(), None, 1, profile(&home)));
    taps(&mut game_loop, &[Key::V, Key::G, Key::Escape, Key::M, Key::V, Key::G, Key::Enter]);
    wait(&mut game_loop, ticks(4.0));
    assert!(session(&mut game_loop).snapshot().score > 0);
    game_loop.scene.close();
    let kept = profile(&home);
    assert_eq!((kept.scores().tops("umbra", "descent").count(), kept.scores().latest().len()), (0, 2));
    assert_eq!(kept.progress("umbra").unwrap().totals.points, 0);
}
