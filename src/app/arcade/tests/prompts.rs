//! Prompts show the keys that the player has bound, in every game and every phase.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::base::ticks;
use crate::engine::{GRADES, Mode, all_modes};
use crate::input::{Action, Bindings, Device, KeySet, Shortcut, Slot};

/// Ways to name keys, besides their own names and labels.
const OTHER_NAMES: [&str; 7] = ["Arrow", "Arrows", "WASD", "Return", "Spacebar", "SPACE", "ENTER"];
/// Keys that no action has by default. These type, as most that a player would choose do.
const LETTERS: [Key; 14] = {
    use Key::*;
    [J, K, L, H, U, I, O, P, Y, T, G, F, V, N]
};
const LOOK_TICKS: u32 = 30;

fn actions(game: &Game) -> impl Iterator<Item = Action> {
    Action::SHARED.into_iter().chain(game.actions.custom.iter().copied())
}

fn bindings(game_loop: &GameLoop<Arcade>) -> &Bindings {
    &game_loop.scene.shared.profile.settings.bindings
}

/// `mode` with every action on a letter, and on another of the pad's buttons.
fn rebound(game: &'static Game, mode: &'static Mode) -> GameLoop<Arcade> {
    let mut game_loop = arcade(Session::new(game, mode, Launch::new(1), PlayedBy::Human).ok());
    let bindings = &mut game_loop.scene.shared.profile.settings.bindings;
    for (action, key) in actions(game).zip(LETTERS) {
        bindings.bind(action, Slot::Key, key);
    }
    bindings.bind(Action::FIRE, Slot::Pad, Key::PadLT);
    bindings.bind(Action::CONFIRM, Slot::Pad, Key::PadLT);
    game_loop
}

/// The words on screen that name a key, but none of `allowed`. A lone digit or sign is not taken for one.
fn stray_key_names(frame: &Frame, allowed: &[Key]) -> Vec<String> {
    let names = |key: &Key| [key.name(), key.label()];
    let is_stray = |word: &str| {
        let is_key =
            OTHER_NAMES.contains(&word) || Key::VARIANTS.iter().flat_map(names).any(|name| name == word);
        let is_allowed = allowed.iter().flat_map(names).any(|name| name == word)
            || allowed.contains(&Key::Left) && word == "Arrow";
        is_key && !is_allowed
    };
    let labels = frame.words().into_iter().map(|(text, _)| text.replace("Pad ", "Pad"));
    labels.filter(|text| text.split(|letter: char| !letter.is_alphabetic()).any(is_stray)).collect()
}

/// Plays at random from the title to the end screen, pausing now and then, and checks the screen all the way.
fn play_through(game: &'static Game, mode: &'static Mode, slot: Slot) {
    let (mut game_loop, mut random) = (rebound(game, mode), seeded(7));
    let bound: Vec<Key> = actions(game).filter_map(|action| bindings(&game_loop).key(action, slot)).collect();
    let (mut phases, mut ticks_finished) = (BTreeSet::new(), 0);
    for step in 0..20_000 {
        game_loop.input.note_use(if slot == Slot::Pad { Device::NO_PAD } else { Device::Keyboard });
        let session = game_loop.scene.session().unwrap();
        let (phase, is_typing) = (session.phase(), session.wants_text());
        // While letters type, these stand in for them.
        let stand_ins = [Key::Enter].into_iter().filter(|_| is_typing && slot == Slot::Key);
        let keymap = game_loop.scene.keymap(&());
        let shortcuts =
            [Shortcut::WATCH, Shortcut::RACE].map(|shortcut| shortcut.key(keymap, slot == Slot::Pad));
        let allowed: Vec<Key> = bound.iter().copied().chain(stand_ins).chain(shortcuts).collect();
        let mut strays = stray_key_names(&frame(&game_loop), &allowed);
        strays.retain(|label| !(mode.name == "banquet" && GRADES.contains(&label.as_str())));
        assert!(strays.is_empty(), "{} {}, {phase:?}, {slot:?}: {strays:?}", game.name, mode.name);

        phases.insert(phase as u8);
        ticks_finished += if phase.is_finished() { LOOK_TICKS } else { 0 };
        if ticks_finished > ticks(6.0) {
            assert!([Phase::Playing, Phase::Paused].iter().all(|&phase| phases.contains(&(phase as u8))));
            return;
        }
        let action = match phase {
            Phase::Paused => Action::PAUSE,
            Phase::Ready | Phase::Playing if step % 16 == 1 => Action::PAUSE,
            _ => *Action::SHARED[..6].choose(&mut random).unwrap(),
        };
        game_loop.input.hold(KeySet::NONE);
        wait(&mut game_loop, 1);
        game_loop.input.hold(KeySet::of(game_loop.scene.keymap(&()).prompt_key(action, slot == Slot::Pad)));
        wait(&mut game_loop, LOOK_TICKS - 1);
    }
    panic!("{} {} never ended", game.name, mode.name);
}

#[test]
fn no_screen_of_any_mode_names_a_key_that_is_not_bound() {
    for (game, mode) in all_modes(games()) {
        play_through(game, mode, Slot::Key);
        play_through(game, mode, Slot::Pad);
    }
}

#[test]
fn every_game_opens_on_the_bound_key_for_each_of_its_controls() {
    for game in games() {
        let game_loop = rebound(game, &game.modes[0]);
        for &action in game.controls.iter().flat_map(|prompt| prompt.0) {
            let label = bindings(&game_loop).key(action, Slot::Key).unwrap().label();
            assert!(!frame(&game_loop).centres_of(label).is_empty(), "{}: {}", game.name, action.name);
        }
    }
}

#[test]
fn the_arrows_that_stand_in_for_letters_while_a_name_is_typed_work_though_they_are_bound() {
    let mut game_loop = rebound(game("umbra"), &game("umbra").modes[0]);
    game_loop.scene.shared.profile.settings.bindings.bind(Action::FIRE, Slot::Key, Key::Down);
    assert_eq!(game_loop.scene.keymap(&()).prompt_key(Action::DOWN, false), Key::Down);
    assert!(frame(&game_loop).says("Rowan"));
    tap(&mut game_loop, Key::Down);
    assert!(!frame(&game_loop).says("Rowan"));
}
