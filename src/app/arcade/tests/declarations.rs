//! What a game declares reaches the options, the settings file and its own rules and view.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::menus::click;
use super::*;
use crate::canvas::art;
use crate::games::example;
use crate::input::{Input, Slot};
use crate::store::{Settings, UserDirs};

/// The manual's own game, whatever has become of any copy of it.
fn play_example() -> GameLoop<Arcade> {
    static ALONE: &[&Game] = &[&example::GAME];
    let session = Session::built_in(&example::GAME, 1, PlayedBy::Human);
    let mut game_loop =
        GameLoop::new(Arcade::new(ALONE, session, 1, Profile::in_memory(default_settings(ALONE))));
    wait(&mut game_loop, 60);
    game_loop
}

fn ship_x(game_loop: &mut GameLoop<Arcade>) -> f64 {
    serde_json::to_value(game_loop.scene.session().unwrap().snapshot().player).unwrap()["x"].as_f64().unwrap()
}

#[test]
fn no_two_declarations_share_a_name_a_number_or_a_default_key() {
    let defaults = default_settings(games());
    let names: Vec<&str> = defaults.bindings.actions().map(|action| action.name).collect();
    assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{names:?}");
    assert_eq!(defaults.assists.len(), games().iter().map(|game| game.assists.len()).sum::<usize>());
    for game in games() {
        for &action in game.actions.custom {
            let sharing = game.actions.custom.iter().filter(|&&other| Input::holding(action).held(other));
            assert_eq!(sharing.count(), 1, "{} shares its number", action.name);
        }
    }
    // Binding a key takes it from any action that it conflicts with.
    for action in defaults.bindings.actions() {
        for &slot in Slot::VARIANTS {
            let mut bindings = defaults.bindings.clone();
            if let Some(key) = bindings.key(action, slot) {
                bindings.bind(action, slot, key);
            }
            assert!(bindings == defaults.bindings, "{} shares its {slot:?} with another action", action.name);
        }
    }
}

#[test]
fn every_declared_action_and_assist_can_be_saved_and_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Profile::open(Some(&UserDirs::at(folder.path())), default_settings(games()));
    let mut saved = open();
    for is_on in saved.settings.assists.values_mut() {
        *is_on = false;
    }
    saved.flush();
    let mut read = open();
    read.flush();
    let advice = "a name holds only a-z, 0-9 and _, and is not that of another setting";
    assert_eq!(read.notifications().next(), None, "{advice}");
    assert!(read.settings == saved.settings, "{advice}");
}

#[test]
fn a_game_s_own_button_works_and_can_be_rebound() {
    let mut game_loop = play_example();
    let flown = |game_loop: &mut GameLoop<Arcade>, key| {
        let before = ship_x(game_loop);
        game_loop.input.hold([Key::Right, key].into_iter().collect());
        wait(game_loop, 12);
        game_loop.input.clear();
        (ship_x(game_loop) - before).round()
    };
    assert_eq!([Key::Shift, Key::J].map(|key| flown(&mut game_loop, key)), [80.0, 40.0]);

    taps(&mut game_loop, &[Key::Tab, Key::Tab]);
    click(&mut game_loop, "Stars: boost");
    taps(&mut game_loop, &[Key::J, Key::Escape]);
    assert!(frame(&game_loop).says("J") && !frame(&game_loop).says("Shift"));
    taps(&mut game_loop, &[Key::Escape]);
    wait(&mut game_loop, 120);
    assert_eq!([Key::Shift, Key::J].map(|key| flown(&mut game_loop, key)), [40.0, 80.0]);
}

#[test]
fn a_game_s_assist_has_a_switch_that_reaches_its_view() {
    let mut game_loop = play_example();
    taps(&mut game_loop, &[Key::Tab]);
    click(&mut game_loop, "Compass");
    taps(&mut game_loop, &[Key::Escape, Key::Escape]);
    // The hint has arrows too, until it fades.
    wait(&mut game_loop, 7 * 120);
    assert!(!frame(&game_loop).shows(art::common::ARROW));
    game_loop.scene.shared.profile.settings.assists.insert("compass", true);
    wait(&mut game_loop, 1);
    assert!(frame(&game_loop).shows(art::common::ARROW));
}

#[test]
fn settings_from_before_a_game_was_added_keep_their_meaning() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("settings.toml"),
        include_str!("../../../../tests/fixtures/version-1/settings.toml"),
    )
    .unwrap();
    let defaults = default_settings(&[game("moonwing"), game("lob"), &example::GAME]);
    let mut profile = Profile::open(Some(&UserDirs::at(folder.path())), defaults);
    profile.flush();
    assert_eq!(profile.notifications().next(), None);

    let Settings { bindings, assists, .. } = &profile.settings;
    let key = |name| bindings.key(bindings.actions().find(|action| action.name == name).unwrap(), Slot::Key);
    assert_eq!(
        ["left", "turn_left", "forward", "boost"].map(key),
        [Key::J, Key::A, Key::W, Key::Shift].map(Some)
    );
    assert_eq!((assists[game("lob").assists[0].name], assists["compass"]), (false, true));
}
