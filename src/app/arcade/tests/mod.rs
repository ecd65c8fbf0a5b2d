//! What holds for every game, tested through the same loop as the window's.

mod abuse;
mod medals;
mod menus;
mod refresh;

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::root::Arcade;
use crate::base::seeded;
use crate::canvas::Frame;
use crate::engine::rules::Phase;
use crate::engine::{Game, GameLoop, Launch, PlayedBy, Request, Scene, Session};
use crate::games::GAMES;
use crate::input::Key;
use crate::store::Profile;

/// Just over one tick.
const FRAME: Duration = Duration::from_nanos(8_333_334);

fn wait(stage: &mut GameLoop<impl Scene>, ticks: u32) -> Option<Request> {
    (0..ticks).find_map(|_| stage.advance(FRAME))
}

fn tap(stage: &mut GameLoop<impl Scene>, key: Key) -> Option<Request> {
    stage.keyboard.set(key, true);
    stage.keyboard.set(key, false);
    wait(stage, 1)
}

fn frame(stage: &GameLoop<impl Scene>) -> Frame {
    let mut frame = Frame::default();
    stage.draw(&mut frame.begin());
    frame
}

fn taps(stage: &mut GameLoop<impl Scene>, keys: &[Key]) {
    for &key in keys {
        tap(stage, key);
        wait(stage, 50);
    }
}

fn arcade(session: Option<Session>) -> GameLoop<Arcade> {
    let mut stage = GameLoop::new(Arcade::new(session, 1, Profile::default()));
    wait(&mut stage, 60);
    stage
}

fn game(name: &str) -> &'static Game {
    GAMES.iter().find(|game| game.name == name).unwrap()
}

fn state(stage: &GameLoop<Session>) -> String {
    serde_json::to_string(&stage.scene.snapshot()).unwrap()
}

fn opened(game: &'static Game, driver: PlayedBy) -> GameLoop<Session> {
    GameLoop::new(Session::built_in(game, 1, driver).unwrap())
}

/// Just after play has begun, with a human at the keys.
fn playing(game: &'static Game) -> GameLoop<Session> {
    let mut stage = opened(game, PlayedBy::Human);
    for key in [Key::Enter, Key::Space].into_iter().cycle().take(1000) {
        tap(&mut stage, key);
        if stage.scene.phase() == Phase::Playing {
            return stage;
        }
    }
    panic!("{} never started", game.name);
}

#[test]
fn every_game_shows_its_controls_at_the_start_and_when_paused() {
    for game in GAMES {
        let mut stage = opened(game, PlayedBy::Human);
        wait(&mut stage, 120);
        let shows_controls = |frame: Frame| game.controls.iter().all(|prompt| frame.says(prompt.1));
        assert!(shows_controls(frame(&stage)), "{} at the start", game.name);
        tap(&mut stage, Key::Escape);
        wait(&mut stage, 60);
        assert!(shows_controls(frame(&stage)) && frame(&stage).says("Paused"), "{} when paused", game.name);
    }
}

#[test]
fn escape_pauses_and_the_game_goes_on_from_the_same_instant() {
    for game in GAMES {
        let (mut paused, mut unbroken) = (playing(game), playing(game));
        let before = state(&paused);
        tap(&mut paused, Key::Escape);
        paused.keyboard.set(Key::Left, true);
        wait(&mut paused, 60);
        let still = frame(&paused).sprites;
        wait(&mut paused, 600);
        assert_eq!((paused.scene.phase(), state(&paused)), (Phase::Paused, before), "{}", game.name);
        assert!(frame(&paused).sprites == still && paused.sound.paused, "{}", game.name);

        paused.keyboard.set(Key::Left, false);
        tap(&mut paused, Key::Escape);
        wait(&mut paused, 99);
        wait(&mut unbroken, 100);
        assert_eq!(state(&paused), state(&unbroken), "{}", game.name);
    }
}

#[test]
fn lost_focus_pauses_a_human_s_game_and_lets_go_of_the_keys() {
    for game in GAMES {
        let (mut interrupted, mut released) = (playing(game), playing(game));
        for stage in [&mut interrupted, &mut released] {
            stage.keyboard.set(Key::Left, true);
            wait(stage, 10);
        }
        interrupted.lose_focus();
        wait(&mut interrupted, 100);
        assert_eq!(interrupted.scene.phase(), Phase::Paused, "{}", game.name);
        tap(&mut interrupted, Key::Escape);
        wait(&mut interrupted, 29);
        released.keyboard.set(Key::Left, false);
        wait(&mut released, 30);
        assert_eq!(state(&interrupted), state(&released), "{}", game.name);
    }
}

/// The end of one tick and the start of the next are one instant, so nothing may jump between them.
#[test]
fn every_game_is_drawn_between_its_ticks() {
    for game in GAMES {
        let mut stage = opened(game, PlayedBy::Bot);
        let corners = |stage: &GameLoop<Session>, subtick| {
            let mut frame = Frame::default();
            stage.scene.draw(&mut frame.begin(), subtick);
            frame.corners().collect::<Vec<_>>()
        };
        let (mut compared, mut jumped) = (0, 0);
        wait(&mut stage, 4 * 120);
        for _ in 0..300 {
            wait(&mut stage, 6);
            let ended = corners(&stage, 1.0);
            wait(&mut stage, 1);
            let began = corners(&stage, 0.0);
            assert_ne!(began, corners(&stage, 0.5), "{} moves within a tick", game.name);
            if ended.iter().map(|(frame, _)| frame).eq(began.iter().map(|(frame, _)| frame)) {
                compared += 1;
                jumped += u32::from(ended.iter().zip(&began).any(|(a, b)| a.1.distance(b.1) > 0.5));
            }
        }
        // An event, such as a blow, may snap a pose.
        assert!(compared > 200 && jumped < 10, "{}: {jumped} of {compared}", game.name);
    }
}

#[test]
fn lost_focus_does_not_pause_a_bot() {
    let mut stage = opened(GAMES[0], PlayedBy::Bot);
    stage.lose_focus();
    wait(&mut stage, 10);
    assert_eq!(stage.scene.phase(), Phase::Playing);
}

#[test]
fn r_restarts_every_game_also_from_the_pause() {
    for game in GAMES {
        let mut stage = opened(game, PlayedBy::Bot);
        wait(&mut stage, 20 * 120);
        assert!(stage.scene.snapshot().score > 0, "{}", game.name);
        tap(&mut stage, Key::Escape);
        tap(&mut stage, Key::R);
        assert_eq!((stage.scene.snapshot().score, stage.scene.snapshot().level), (0, 1), "{}", game.name);
        assert!(
            matches!(stage.scene.phase(), Phase::Ready | Phase::Playing) && stage.sound.hush,
            "{}",
            game.name
        );
    }
}

#[test]
fn the_menu_opens_each_game_and_each_game_returns_to_it() {
    let mut stage = GameLoop::new(Arcade::new(None, 1, Profile::default()));
    for game in GAMES {
        wait(&mut stage, 60);
        assert!(frame(&stage).says(game.modes[0].blurb), "{}", game.name);
        tap(&mut stage, Key::Enter);
        wait(&mut stage, 60);
        assert_eq!(stage.scene.game().map(|game| game.name), Some(game.name));
        tap(&mut stage, Key::Escape);
        tap(&mut stage, Key::M);
        wait(&mut stage, 60);
        assert!(stage.scene.game().is_none(), "{}", game.name);
        tap(&mut stage, Key::Right);
    }
}

#[test]
fn a_stray_m_does_not_end_a_game_that_is_being_played() {
    for game in GAMES {
        assert_eq!(tap(&mut playing(game), Key::M), None, "{}", game.name);
    }
}

#[test]
fn the_menu_quits_only_on_a_second_escape() {
    let mut stage = GameLoop::new(Arcade::new(None, 1, Profile::default()));
    assert_eq!(tap(&mut stage, Key::Escape), None);
    wait(&mut stage, 600);
    assert_eq!(tap(&mut stage, Key::Escape), None);
    assert_eq!(tap(&mut stage, Key::Escape), Some(Request::Leave));
}

#[test]
fn every_game_comes_to_its_end_under_mashed_keys() {
    let keys =
        [Key::Left, Key::Right, Key::Up, Key::Down, Key::W, Key::A, Key::S, Key::D, Key::Space, Key::Enter];
    for game in GAMES {
        let (mut stage, mut random, mut frame) = (opened(game, PlayedBy::Human), seeded(7), Frame::default());
        let ended = (0..60_000).any(|_| {
            stage.keyboard.set(*keys.choose(&mut random).unwrap(), random.random());
            wait(&mut stage, 6);
            stage.draw(&mut frame.begin());
            stage.scene.phase().is_finished()
        });
        assert!(ended, "{}", game.name);
        let score = stage.scene.snapshot().score;
        wait(&mut stage, 600);
        stage.draw(&mut frame.begin());
        assert!(
            frame.says(&score.to_string()) && frame.says("menu"),
            "{} shows its score and the way out",
            game.name
        );
        assert_eq!(tap(&mut stage, Key::M), Some(Request::Leave), "{}", game.name);
    }
}
