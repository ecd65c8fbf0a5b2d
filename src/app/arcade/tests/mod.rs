//! What holds for every game, tested through the same loop as the window's.

mod abuse;
mod daily;
mod declarations;
mod medals;
mod menus;
mod mouse;
mod progress;
mod prompts;
mod races;
mod ratings;
mod recording;
mod refresh;
mod reloads;
mod replay_files;
mod results;
mod safeguards;
mod seats;
mod viewer;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use glam::Vec2;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::root::{Arcade, default_settings};
use crate::base::seeded;
use crate::canvas::{Frame, Ui};
use crate::engine::rules::Phase;
use crate::engine::{Game, GameLoop, Launch, Mode, PlayedBy, Scene, Session, all_modes};
use crate::games::with_example as games;
use crate::input::Key;
use crate::store::Profile;

/// Just over one tick.
const FRAME: Duration = Duration::from_nanos(8_333_334);

/// Says whether the scene has ended.
fn wait(game_loop: &mut GameLoop<impl Scene>, ticks: u32) -> bool {
    (0..ticks).any(|_| game_loop.advance(FRAME))
}

fn tap(game_loop: &mut GameLoop<impl Scene>, key: Key) -> bool {
    game_loop.input.set(key, true);
    game_loop.input.set(key, false);
    wait(game_loop, 1)
}

fn frame(game_loop: &GameLoop<impl Scene>) -> Frame {
    let mut frame = Frame::default();
    game_loop.draw(&mut frame.begin().with_ui(&mut Ui::default()));
    frame
}

fn taps(game_loop: &mut GameLoop<impl Scene>, keys: &[Key]) {
    for &key in keys {
        tap(game_loop, key);
        wait(game_loop, 50);
    }
}

/// For a player who has given their initials, and who last chose Classic on every cabinet.
pub fn new_arcade(session: Option<Session>) -> Arcade {
    let mut settings = default_settings(games());
    games().iter().for_each(|game| settings.remember_choice(&format!("{}_mode", game.name), "classic"));
    settings.remember_choice("initials", "TST");
    Arcade::new(games(), session, 1, Profile::in_memory(settings))
}

fn arcade(session: Option<Session>) -> GameLoop<Arcade> {
    let mut game_loop = GameLoop::new(new_arcade(session));
    wait(&mut game_loop, 60);
    game_loop
}

fn game(name: &str) -> &'static Game {
    games().iter().find(|game| game.name == name).unwrap()
}

/// A mode's built-in levels: those in its own folder, or else in its game's.
fn level_texts(game: &Game, mode: &Mode) -> Vec<String> {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").join(game.name);
    let files = shared.join(mode.name).read_dir().or_else(|_| shared.read_dir()).unwrap();
    let paths = BTreeSet::from_iter(files.map(|file| file.unwrap().path()).filter(|path| path.is_file()));
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn session(game_loop: &mut GameLoop<Arcade>) -> &Session {
    game_loop.scene.session().unwrap()
}

/// Where a seat's player is, in their game's units.
fn place(game_loop: &mut GameLoop<Arcade>, seat: usize) -> Vec2 {
    let line = serde_json::to_value(session(game_loop).snapshot()).unwrap();
    let player = line["players"].get(seat).unwrap_or(&line["player"]);
    Vec2::from_array(["x", "y"].map(|axis| player[axis].as_f64().unwrap() as f32))
}

fn state(game_loop: &GameLoop<Session>) -> String {
    serde_json::to_string(&game_loop.scene.snapshot()).unwrap()
}

fn opened(game: &'static Game, played_by: PlayedBy) -> GameLoop<Session> {
    GameLoop::new(Session::built_in(game, 1, played_by).unwrap())
}

fn opened_in(game: &'static Game, mode: &'static Mode, played_by: PlayedBy) -> GameLoop<Session> {
    GameLoop::new(Session::new(game, mode, Launch::new(1), played_by).unwrap())
}

/// Just after play has begun, with a human at the keys.
fn playing(game: &'static Game) -> GameLoop<Session> {
    playing_in(game, &game.modes[0])
}

fn playing_in(game: &'static Game, mode: &'static Mode) -> GameLoop<Session> {
    let mut game_loop = opened_in(game, mode, PlayedBy::Human);
    for key in [Key::Enter, Key::Space].into_iter().cycle().take(1000) {
        tap(&mut game_loop, key);
        if game_loop.scene.phase() == Phase::Playing {
            return game_loop;
        }
    }
    panic!("{} never started", game.name);
}

#[test]
fn every_mode_shows_its_controls_at_the_start_and_when_paused() {
    for (game, mode) in all_modes(games()) {
        let name = format!("{} {}", game.name, mode.name);
        let mut game_loop = opened_in(game, mode, PlayedBy::Human);
        wait(&mut game_loop, 120);
        let shows_controls = |frame: Frame| game.controls_in(mode).iter().all(|prompt| frame.says(prompt.1));
        assert!(shows_controls(frame(&game_loop)), "{name} at the start");
        tap(&mut game_loop, Key::Escape);
        wait(&mut game_loop, 60);
        assert!(shows_controls(frame(&game_loop)) && frame(&game_loop).says("Paused"), "{name} when paused");
    }
}

#[test]
fn escape_pauses_and_the_game_goes_on_from_the_same_instant() {
    for (game, mode) in all_modes(games()) {
        let name = format!("{} {}", game.name, mode.name);
        let (mut paused, mut unbroken) = (playing_in(game, mode), playing_in(game, mode));
        let before = state(&paused);
        tap(&mut paused, Key::Escape);
        paused.input.set(Key::Left, true);
        wait(&mut paused, 60);
        let still = frame(&paused).instances();
        wait(&mut paused, 600);
        assert_eq!((paused.scene.phase(), state(&paused)), (Phase::Paused, before), "{name}");
        assert!(frame(&paused).instances() == still && paused.sound.paused, "{name}");

        paused.input.set(Key::Left, false);
        tap(&mut paused, Key::Escape);
        wait(&mut paused, 99);
        wait(&mut unbroken, 100);
        assert_eq!(state(&paused), state(&unbroken), "{name}");
    }
}

#[test]
fn lost_focus_pauses_a_human_s_game_and_lets_go_of_the_keys() {
    for game in games() {
        let (mut interrupted, mut released) = (playing(game), playing(game));
        for game_loop in [&mut interrupted, &mut released] {
            game_loop.input.set(Key::Left, true);
            wait(game_loop, 10);
        }
        interrupted.lose_focus();
        wait(&mut interrupted, 100);
        assert_eq!(interrupted.scene.phase(), Phase::Paused, "{}", game.name);
        tap(&mut interrupted, Key::Escape);
        wait(&mut interrupted, 29);
        released.input.set(Key::Left, false);
        wait(&mut released, 30);
        assert_eq!(state(&interrupted), state(&released), "{}", game.name);
    }
}

/// The end of one tick and the start of the next are one instant, so nothing may jump between them.
#[test]
fn every_mode_is_drawn_between_its_ticks() {
    for (game, mode) in all_modes(games()) {
        let name = format!("{} {}", game.name, mode.name);
        let mut game_loop = opened_in(game, mode, PlayedBy::Bot);
        let corners = |game_loop: &GameLoop<Session>, subtick| {
            let mut frame = Frame::default();
            game_loop.scene.draw(&mut frame.begin(), subtick);
            frame.corners().collect::<Vec<_>>()
        };
        let (mut compared, mut jumped) = (0, 0);
        wait(&mut game_loop, 4 * 120);
        for _ in 0..300 {
            wait(&mut game_loop, 6);
            let ended = corners(&game_loop, 1.0);
            wait(&mut game_loop, 1);
            let began = corners(&game_loop, 0.0);
            assert_ne!(began, corners(&game_loop, 0.5), "{name} moves within a tick");
            if ended.iter().map(|(frame, _)| frame).eq(began.iter().map(|(frame, _)| frame)) {
                compared += 1;
                jumped += u32::from(ended.iter().zip(&began).any(|(a, b)| a.1.distance(b.1) > 0.5));
            }
        }
        // An event, such as a blow, may snap a pose.
        assert!(compared > 100 && jumped < 10, "{name}: {jumped} of {compared}");
    }
}

#[test]
fn lost_focus_does_not_pause_a_bot() {
    let mut game_loop = opened(games()[0], PlayedBy::Bot);
    game_loop.lose_focus();
    wait(&mut game_loop, 10);
    assert_eq!(game_loop.scene.phase(), Phase::Playing);
}

#[test]
fn r_restarts_every_mode_also_from_the_pause() {
    for (game, mode) in all_modes(games()) {
        let name = format!("{} {}", game.name, mode.name);
        let mut game_loop = opened_in(game, mode, PlayedBy::Bot);
        wait(&mut game_loop, 20 * 120);
        assert!(game_loop.scene.snapshot().score > 0, "{name}");
        tap(&mut game_loop, Key::Escape);
        tap(&mut game_loop, Key::R);
        assert_eq!((game_loop.scene.snapshot().score, game_loop.scene.snapshot().level), (0, 1), "{name}");
        assert!(
            matches!(game_loop.scene.phase(), Phase::Ready | Phase::Playing) && game_loop.sound.stop_effects,
            "{name}"
        );
    }
}

#[test]
fn the_menu_opens_each_game_and_each_game_returns_to_it() {
    let mut game_loop = GameLoop::new(new_arcade(None));
    for game in games() {
        wait(&mut game_loop, 60);
        assert!(frame(&game_loop).says(game.modes[0].blurb), "{}", game.name);
        tap(&mut game_loop, Key::Enter);
        wait(&mut game_loop, 60);
        assert_eq!(game_loop.scene.game().map(|game| game.name), Some(game.name));
        tap(&mut game_loop, Key::Escape);
        tap(&mut game_loop, Key::M);
        wait(&mut game_loop, 60);
        assert!(game_loop.scene.game().is_none(), "{}", game.name);
        tap(&mut game_loop, Key::Right);
    }
}

#[test]
fn a_stray_m_does_not_end_a_game_that_is_being_played() {
    for game in games() {
        assert!(!tap(&mut playing(game), Key::M), "{}", game.name);
    }
}

#[test]
fn the_menu_quits_only_on_a_second_escape() {
    let mut game_loop = GameLoop::new(new_arcade(None));
    assert!(!tap(&mut game_loop, Key::Escape));
    wait(&mut game_loop, 600);
    assert!(!tap(&mut game_loop, Key::Escape));
    assert!(tap(&mut game_loop, Key::Escape));
}

#[test]
fn every_mode_comes_to_its_end_under_mashed_keys() {
    let keys =
        [Key::Left, Key::Right, Key::Up, Key::Down, Key::W, Key::A, Key::S, Key::D, Key::Space, Key::Enter];
    for (game, mode) in all_modes(games()) {
        let name = format!("{} {}", game.name, mode.name);
        let (mut game_loop, mut random, mut frame) =
            (opened_in(game, mode, PlayedBy::Human), seeded(7), Frame::default());
        let ended = (0..60_000).any(|_| {
            game_loop.input.set(*keys.choose(&mut random).unwrap(), random.random());
            wait(&mut game_loop, 6);
            game_loop.draw(&mut frame.begin());
            game_loop.scene.phase().is_finished()
        });
        assert!(ended, "{name}");
        let score = game_loop.scene.snapshot().score;
        wait(&mut game_loop, 600);
        game_loop.draw(&mut frame.begin());
        assert!(
            frame.says(&score.to_string()) && frame.says("menu"),
            "{name} shows its score and the way out"
        );
        assert!(tap(&mut game_loop, Key::M), "{name}");
    }
}
