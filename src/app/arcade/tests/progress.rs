//! Runs and discoveries that outlast a launch, on a real disk.

use std::fs;

use glam::vec2;
use tempfile::TempDir;

use super::*;
use crate::store::{Leaderboard, RunKind, UserDirs};

const SAVED_NOTE: &str = "This run is saved. If you leave, it waits in this room.";
pub const VERSION_1: &str = include_str!("../../../../tests/fixtures/progress-1.toml");

pub fn home_with(progress: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("progress.toml"), progress).unwrap();
    home
}

pub fn saved(home: &TempDir) -> String {
    fs::read_to_string(home.path().join("progress.toml")).unwrap()
}

/// Descent's waiting runs and its discoveries, in the text of a file.
pub fn waiting(progress: &str) -> [toml::Value; 2] {
    let file: toml::Table = progress.parse().unwrap();
    ["runs", "discoveries"].map(|field| file["games"]["umbra"][field].clone())
}

pub fn profile(home: &TempDir) -> Profile {
    Profile::open(Some(&UserDirs::at(home.path())), default_settings(games()))
}

fn launch(home: &TempDir, launch: Launch, played_by: PlayedBy) -> GameLoop<Arcade> {
    let session = Session::new(game("umbra"), &game("umbra").modes[1], launch, played_by).ok();
    let mut game_loop = GameLoop::new(Arcade::new(games(), session, 1, profile(home)));
    wait(&mut game_loop, 60);
    game_loop
}

pub fn alone(home: &TempDir) -> GameLoop<Arcade> {
    launch(home, Launch::new(1), PlayedBy::Human)
}

fn scores(home: &TempDir, kind: RunKind) -> Vec<u32> {
    let board = Leaderboard { kind, ..Leaderboard::standard("umbra", "descent") };
    profile(home).scores().top(board).iter().map(|entry| entry.score).collect()
}

fn printed(game_loop: &mut GameLoop<Arcade>, field: &str) -> String {
    serde_json::to_value(session(game_loop).snapshot()).unwrap()[field].to_string()
}

pub fn hold(game_loop: &mut GameLoop<Arcade>, key: Key, ticks: u32) {
    game_loop.input.set(key, true);
    wait(game_loop, ticks);
    game_loop.input.set(key, false);
}

pub fn at_the_chest(home: &TempDir) -> GameLoop<Arcade> {
    let mut game_loop = alone(home);
    taps(&mut game_loop, &[Key::Enter]);
    hold(&mut game_loop, Key::Up, 130);
    game_loop
}

#[test]
fn a_run_that_is_left_waits_for_the_next_launch_and_is_counted_once_when_it_ends() {
    let home = TempDir::new().unwrap();
    let mut first = at_the_chest(&home);
    taps(&mut first, &[Key::Space]);
    hold(&mut first, Key::Up, 240);
    let relics = printed(&mut first, "relics");
    taps(&mut first, &[Key::Escape]);
    assert!(frame(&first).says(SAVED_NOTE));
    wait(&mut first, 480);
    first.scene.close();
    assert!(scores(&home, RunKind::Standard).is_empty());

    let mut second = launch(&home, Launch::new(2), PlayedBy::Human);
    assert!(frame(&second).says("Your run waits") && relics.len() > 2);
    assert_eq!(["relics", "level", "seed"].map(|field| printed(&mut second, field)), [&*relics, "2", "1"]);
    taps(&mut second, &[Key::Enter]);
    wait(&mut second, 300 * 120);
    assert_eq!(session(&mut second).phase(), Phase::Over);
    second.scene.close();
    assert_eq!(scores(&home, RunKind::Standard), [25]);
    assert!(saved(&home).contains("rattle") && !frame(&alone(&home)).says("Your run waits"));
}

#[test]
fn a_waiting_run_can_be_left_alone_and_is_given_up_only_by_two_presses_at_the_speed_it_was_played() {
    let home = home_with(&VERSION_1.replace("speed_percent = 100", "speed_percent = 70"));
    let mut game_loop = alone(&home);
    taps(&mut game_loop, &[Key::R, Key::M]);
    wait(&mut game_loop, 120);
    game_loop.scene.close();
    assert!(game_loop.scene.session().is_none() && saved(&home).contains("4711"));

    let mut game_loop = alone(&home);
    taps(&mut game_loop, &[Key::R, Key::R]);
    game_loop.scene.close();
    assert_eq!([RunKind::Standard, RunKind::Slowed].map(|kind| scores(&home, kind)), [vec![], vec![2775]]);
    assert!(!saved(&home).contains("4711") && saved(&home).contains("depth_2"));
}

#[test]
fn descent_s_medals_are_its_own() {
    let home = home_with(VERSION_1);
    alone(&home).scene.close();
    let has = |medal| profile(&home).scores().has_medal("umbra", medal);
    assert_eq!(["descent_evening", "evening", "descent_skill"].map(has), [true, false, false]);
}

#[test]
fn other_kinds_of_run_leave_a_waiting_one_as_it_is() {
    let (one, two) = (Launch::new(1), Launch { players: 2, ..Launch::new(1) });
    for (kind, played_by) in [
        (one, PlayedBy::Bot),
        (two, PlayedBy::Human),
        (two, PlayedBy::HumanAndBot),
        (Launch { first_level: 3, ..one }, PlayedBy::Human),
    ] {
        let home = home_with(VERSION_1);
        let mut game_loop = launch(&home, kind, played_by);
        assert_eq!(printed(&mut game_loop, "seed"), "1");
        taps(&mut game_loop, &[Key::Enter]);
        wait(&mut game_loop, 20 * 120);
        game_loop.scene.close();
        assert_eq!(waiting(&saved(&home)), waiting(VERSION_1), "{played_by:?}");
    }
}

#[test]
fn a_win_with_the_bot_opens_the_next_depth_only_until_you_leave_and_says_so() {
    let (run, hero) = VERSION_1.split_at(VERSION_1.find("[[").unwrap());
    let before_umbra = [run, hero, hero]
        .concat()
        .replace("runs.descent", "runs.descent_for_two_with_the_bot")
        .replace("depth_2", "gloop")
        .replace("is_rewarded = true", "is_rewarded = false")
        .replace("room = 17", "room = 28")
        .replace("\"shop\"", "\"heart\"")
        .replace("power = 14", "power = 1000");
    let home = home_with(&before_umbra);
    let mut game_loop = launch(&home, Launch { players: 2, ..Launch::new(1) }, PlayedBy::HumanAndBot);
    game_loop.scene.shared.profile.settings.remember_choice("initials", "TST");
    taps(&mut game_loop, &[Key::Enter]);
    wait(&mut game_loop, 60 * 120);
    assert!(frame(&game_loop).says("Depth 2 is open until you leave: Gloaming"));
    game_loop.scene.close();
    assert!(!saved(&home).contains("depth_2"));
}

#[test]
fn a_run_that_cannot_go_on_is_kept_aside_and_the_player_is_told_why() {
    let home = home_with(&VERSION_1.replace("lives = 2", "lives = 9"));
    let mut game_loop = alone(&home);
    game_loop.scene.close();
    let told = format!("{:?}", game_loop.scene.shared.profile.notifications().collect::<Vec<_>>());
    assert!(told.contains("lives is 9, and must be from 1 to 5"), "{told}");
    assert!(saved(&home).contains("runs.descent_damaged_1") && saved(&home).contains("lives = 9"));
    assert_eq!(printed(&mut game_loop, "depth"), "2");
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    for (text, kept_as) in
        [("version = 1\ngames = 3\n", "progress.toml.damaged-1"), ("version = 2\n", "progress.toml")]
    {
        let home = home_with(text);
        let mut game_loop = at_the_chest(&home);
        taps(&mut game_loop, &[Key::Space]);
        game_loop.scene.close();
        assert_eq!(fs::read_to_string(home.path().join(kept_as)).unwrap(), text);
    }
}

#[test]
fn a_click_takes_the_card_under_the_mouse_and_a_key_takes_over_from_a_mouse_that_rests_on_one() {
    for (keys, taken) in [(&[Key::Click][..], 2), (&[Key::Left, Key::Space], 1)] {
        let home = TempDir::new().unwrap();
        let mut game_loop = at_the_chest(&home);
        let cards: Vec<String> = serde_json::from_str(&printed(&mut game_loop, "choice")).unwrap();
        for x in [700.0, 780.0] {
            game_loop.input.move_pointer(vec2(x, 300.0));
            wait(&mut game_loop, 5);
        }
        taps(&mut game_loop, keys);
        assert_eq!(printed(&mut game_loop, "relics"), format!("{:?}", [&cards[taken]]));
    }
}

#[test]
fn a_player_who_bound_the_roll_s_default_key_to_something_else_keeps_it() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), "version = 1\nkey.fire = \"E\"\n").unwrap();
    let mut profile = profile(&home);
    profile.flush();
    assert_eq!(profile.notifications().next(), None);
    let keymap = profile.settings.bindings.game_keymap(game("umbra").actions);
    assert_eq!(keymap.prompt_key(crate::input::Action::FIRE, false), Key::E);
}

#[test]
fn a_run_that_cannot_be_saved_is_not_said_to_be_and_counts_when_it_is_left() {
    let home = home_with("version = 2\n");
    let mut game_loop = at_the_chest(&home);
    taps(&mut game_loop, &[Key::Space]);
    hold(&mut game_loop, Key::Up, 240);
    game_loop.scene.shared.profile.flush();
    taps(&mut game_loop, &[Key::Escape]);
    assert!(frame(&game_loop).says("Paused") && !frame(&game_loop).says(SAVED_NOTE));
    game_loop.scene.close();
    assert_eq!(scores(&home, RunKind::Standard), [25]);
}

#[test]
fn a_later_save_does_not_undo_what_another_copy_has_done_to_a_run() {
    let home = home_with(VERSION_1);
    let mut first = alone(&home);
    taps(&mut first, &[Key::R, Key::R]);
    first.scene.shared.profile.flush();
    fs::write(home.path().join("progress.toml"), VERSION_1).unwrap();
    hold(&mut first, Key::Up, 130);
    taps(&mut first, &[Key::Space]);
    first.scene.close();
    assert!(saved(&home).contains("4711") && saved(&home) != VERSION_1);
}

#[test]
fn a_saved_run_in_play_cannot_be_restarted_until_it_is_paused() {
    let home = home_with(VERSION_1);
    let mut game_loop = alone(&home);
    taps(&mut game_loop, &[Key::Enter, Key::R, Key::R, Key::R]);
    assert!(
        printed(&mut game_loop, "seed") == "4711"
            && frame(&game_loop).says("first, if you mean to start over")
    );
    taps(&mut game_loop, &[Key::Escape, Key::R, Key::R]);
    assert_eq!(printed(&mut game_loop, "level"), "1");
}

#[test]
fn enter_in_the_ending_goes_to_its_results_and_the_top_ten_says_won() {
    let lair = VERSION_1
        .replace("room = 17", "room = 28")
        .replace("power = 14", "power = 1000")
        .replace("lives = 2", "lives = 5");
    let home = home_with(&lair.replace("\"shop\"", "\"potion\""));
    let mut game_loop = alone(&home);
    taps(&mut game_loop, &[Key::Enter]);
    hold(&mut game_loop, Key::Left, 140);
    game_loop.input.set(Key::Space, true);
    assert!(
        (0..120 * 120).any(|_| !wait(&mut game_loop, 1) && session(&mut game_loop).phase() == Phase::Won)
    );
    game_loop.input.clear();
    taps(&mut game_loop, &[Key::Enter, Key::R, Key::PadA]);
    wait(&mut game_loop, 400);
    assert!(!frame(&game_loop).says("DAWN"));
    taps(&mut game_loop, &[Key::Enter]);
    assert!(frame(&game_loop).says("DAWN"));
    taps(&mut game_loop, &[Key::Tab]);
    assert!(frame(&game_loop).says("won"));
}
