//! Two players: joining, their devices, their results, and both seats' keys mashed.

use super::*;
use crate::base::ticks;
use crate::engine::all_modes;
use crate::input::Key::*;
use crate::input::{Action, Device, Slot, Stick};
use crate::window::PadChange;

const FIRST_PAD: Device = Device::Pad(0);
const SECOND_PAD: Device = Device::Pad(1);

fn tap_on(game_loop: &mut GameLoop<Arcade>, device: Device, key: Key) {
    game_loop.input.set_on(device, key, true);
    game_loop.input.set_on(device, key, false);
    wait(game_loop, 50);
}

/// From the menu into a round of Saturday Night, with whoever joins by this press.
fn joined_by(device: Device, key: Key) -> GameLoop<Arcade> {
    let mut game_loop = arcade(None);
    tap_on(&mut game_loop, device, key);
    taps(&mut game_loop, &[Enter, Enter]);
    game_loop
}

/// Whose trays a tap moves.
fn moved_by(game_loop: &mut GameLoop<Arcade>, device: Device, key: Key) -> [bool; 2] {
    let before = [0, 1].map(|seat| place(game_loop, seat));
    tap_on(game_loop, device, key);
    [0, 1].map(|seat| place(game_loop, seat) != before[seat])
}

fn resume(game_loop: &mut GameLoop<Arcade>) -> Phase {
    tap(game_loop, Escape);
    wait(game_loop, ticks(1.5));
    session(game_loop).phase()
}

#[test]
fn the_slash_key_splits_the_keyboard_and_a_second_press_leaves() {
    let mut game_loop = joined_by(Device::Keyboard, Slash);
    let moved = [A, Left].map(|key| moved_by(&mut game_loop, Device::Keyboard, key));
    assert_eq!(moved, [[true, false], [false, true]]);
    taps(&mut game_loop, &[Escape, M, Slash, Enter]);
    assert_eq!(session(&mut game_loop).players(), 1);
}

#[test]
fn a_pad_that_joins_has_the_second_seat_and_every_other_device_the_first() {
    let mut game_loop = joined_by(SECOND_PAD, PadX);
    let presses = [(SECOND_PAD, PadRight), (FIRST_PAD, PadLeft), (Device::Keyboard, Left)];
    let moved = presses.map(|(device, key)| moved_by(&mut game_loop, device, key));
    assert_eq!(moved, [[false, true], [true, false], [true, false]]);
}

#[test]
fn the_bot_takes_the_seat_and_leaves_the_first_player_every_key() {
    let mut game_loop = joined_by(Device::Keyboard, C);
    assert!(moved_by(&mut game_loop, Device::Keyboard, Left)[0]);
    wait(&mut game_loop, ticks(34.0));
    assert!(frame(&game_loop).says("Player 2 wins!") && frame(&game_loop).text.contains("The bot's runs"));
}

#[test]
fn the_mouse_seats_a_second_player_on_the_keyboard_and_unseats_one_on_a_pad() {
    let mut game_loop = arcade(None);
    menus::click(&mut game_loop, "two players");
    assert_eq!(game_loop.scene.shared.seating.second_device(), Some(Device::Keyboard));
    tap_on(&mut game_loop, SECOND_PAD, PadX);
    menus::click(&mut game_loop, "leave");
    assert_eq!(game_loop.scene.shared.seating.partner(), None);
}

#[test]
fn a_button_that_the_second_player_has_bound_does_not_unseat_them() {
    let mut game_loop = arcade(None);
    game_loop.scene.shared.profile.settings.bindings.bind(Action::FIRE, Slot::P2Pad, PadX);
    tap_on(&mut game_loop, SECOND_PAD, PadLB);
    tap_on(&mut game_loop, SECOND_PAD, PadX);
    assert_eq!(session(&mut game_loop).players(), 2);
}

#[test]
fn a_point_is_something_to_lose_though_no_ball_has_been_returned() {
    let (lob, launch) = (game("lob"), Launch { players: 2, ..Launch::new(1) });
    let mut game_loop = arcade(Session::new(lob, &lob.modes[0], launch, PlayedBy::Human).ok());
    game_loop.input.hold([A, Right].into_iter().collect());
    let points = |game_loop: &mut GameLoop<Arcade>| -> u32 {
        session(game_loop).snapshot().players.iter().map(|player| player.score).sum()
    };
    assert!((0..ticks(20.0)).any(|_| !wait(&mut game_loop, 1) && points(&mut game_loop) == 1));
    assert_eq!(session(&mut game_loop).snapshot().record, 0);
    taps(&mut game_loop, &[R, M]);
    assert_eq!(points(&mut game_loop), 1);
}

#[test]
fn each_seat_has_its_own_bindings() {
    let mut game_loop = joined_by(Device::Keyboard, Slash);
    taps(&mut game_loop, &[Tab, Tab, Tab, Right, Enter, J, Escape]);
    resume(&mut game_loop);
    let moved = [J, Left, A].map(|key| moved_by(&mut game_loop, Device::Keyboard, key));
    assert_eq!(moved, [[false, true], [false, false], [true, false]]);
    assert_eq!(game_loop.scene.shared.profile.settings.bindings.key(Action::LEFT, Slot::Key), Some(Left));
}

#[test]
fn taking_a_key_from_the_other_page_says_where_its_action_went() {
    let mut game_loop = joined_by(Device::Keyboard, Slash);
    taps(&mut game_loop, &[Tab, Tab, Tab, Enter, M]);
    assert!(frame(&game_loop).text.contains("\"Menu\" has moved to"));
}

#[test]
fn an_unplugged_pad_holds_the_pause_until_it_is_back_in_its_seat_even_in_another_socket() {
    for (pad, is_new) in [(SECOND_PAD, false), (Device::Pad(2), true)] {
        let mut game_loop = joined_by(SECOND_PAD, PadX);
        game_loop.scene.pad_changed(PadChange::Unplugged { pad: SECOND_PAD, was_used: false });
        game_loop.scene.pad_changed(PadChange::Plugged { pad: FIRST_PAD, is_new: false });
        let clock = session(&mut game_loop).snapshot().seconds_left;
        assert_eq!(resume(&mut game_loop), Phase::Paused);
        assert_eq!(session(&mut game_loop).snapshot().seconds_left, clock);
        game_loop.scene.pad_changed(PadChange::Plugged { pad, is_new });
        assert_eq!(resume(&mut game_loop), Phase::Playing);
        assert_eq!(moved_by(&mut game_loop, pad, PadRight), [false, true]);
    }
}

#[test]
fn the_first_player_s_pad_pauses_too_and_does_not_come_back_to_the_wrong_seat() {
    let mut game_loop = joined_by(SECOND_PAD, PadX);
    game_loop.scene.pad_changed(PadChange::Unplugged { pad: FIRST_PAD, was_used: true });
    assert_eq!(session(&mut game_loop).phase(), Phase::Paused);
    game_loop.scene.pad_changed(PadChange::Plugged { pad: Device::Pad(2), is_new: true });
    resume(&mut game_loop);
    assert_eq!(moved_by(&mut game_loop, Device::Pad(2), PadLeft), [true, false]);
}

#[test]
fn a_player_whose_pad_has_died_goes_on_with_the_keys() {
    let mut game_loop = joined_by(SECOND_PAD, PadX);
    game_loop.scene.pad_changed(PadChange::Unplugged { pad: SECOND_PAD, was_used: false });
    taps(&mut game_loop, &[Slash]);
    resume(&mut game_loop);
    assert_eq!(moved_by(&mut game_loop, Device::Keyboard, Right), [false, true]);
    assert!(!frame(&game_loop).text.contains("unplugged"));
}

#[test]
fn each_pad_rumbles_for_its_own_catches_unless_that_is_switched_off() {
    for is_on in [true, false] {
        let mut game_loop = joined_by(SECOND_PAD, PadX);
        game_loop.scene.shared.profile.settings.rumble = is_on;
        tap_on(&mut game_loop, FIRST_PAD, PadLeft);
        let (mut felt, mut alone) = (0, 0);
        for _ in 0..ticks(20.0) {
            let scores = |game_loop: &mut GameLoop<Arcade>| {
                [0, 1].map(|seat| session(game_loop).snapshot().players[seat].score)
            };
            let before = scores(&mut game_loop);
            wait(&mut game_loop, 1);
            let devices = game_loop.input.devices(game_loop.scene.keymap(&()));
            let (rumbles, now) = (game_loop.scene.rumbles(&game_loop.sound, devices), scores(&mut game_loop));
            for (seat, pad) in [FIRST_PAD, SECOND_PAD].into_iter().enumerate() {
                if now[seat] > before[seat] {
                    assert_eq!(rumbles[seat].map(|(device, _)| device), is_on.then_some(pad));
                    felt += 1;
                }
                let is_still = rumbles[seat].is_none();
                alone += u32::from(is_still && now[1 - seat] > before[1 - seat]);
            }
        }
        // Now and then the other catches a pizza, which scores nothing, on the same tick.
        assert!(felt > 5 && alone + 2 >= felt, "{alone} of {felt}");
    }
}

#[test]
fn both_seats_mashed_end_every_mode_apart_from_the_solo_scores_and_one_press_is_a_rematch() {
    let keys = [W, A, S, D, Space, Shift, Left, Right, Up, Down, Slash, RightShift];
    for (game, mode) in all_modes(games()).filter(|(_, mode)| mode.for_two.is_some()) {
        let (name, launch) =
            (format!("{} {}", game.name, mode.name), Launch { players: 2, ..Launch::new(1) });
        let (mut game_loop, mut random) =
            (arcade(Session::new(game, mode, launch, PlayedBy::Human).ok()), seeded(7));
        tap(&mut game_loop, Enter);
        let has_ended = (0..100_000).any(|step| {
            game_loop.input.set(*keys.choose(&mut random).unwrap(), random.random());
            if random.random_ratio(1, 20) {
                let mut axis = || random.random_range(-1.0..=1.0);
                let lean = Vec2::new(axis(), axis());
                game_loop.input.lean(
                    FIRST_PAD,
                    *[Stick::Move, Stick::Aim].choose(&mut random).unwrap(),
                    lean,
                );
            }
            wait(&mut game_loop, 6);
            if step % 16 == 0 {
                assert!(!frame(&game_loop).text.contains("NaN"));
            }
            session(&mut game_loop).phase().is_finished()
        });
        assert!(has_ended, "{name}");
        wait(&mut game_loop, ticks(5.0));

        let (text, is_versus) = (frame(&game_loop).text.clone(), mode.for_two.as_ref().unwrap().is_versus);
        assert_eq!(text.contains(" wins!") || text.contains("A draw!"), is_versus, "{name}");
        assert!(text.contains("Rank 1"), "{name}: {text}");
        let scores = game_loop.scene.shared.profile.scores();
        let entries = |mode| -> usize { scores.tops(game.name, mode).map(|(_, top)| top.len()).sum() };
        assert_eq!([1, 2].map(|players| entries(mode.board_name(players))), [0, 1], "{name}");
        assert!(!scores.has_medal(game.name, "evening") && scores.reached_level(game.name) <= 1, "{name}");
        tap(&mut game_loop, Enter);
        let session = session(&mut game_loop);
        assert!(!session.phase().is_finished() && session.players() == 2, "{name}");
    }
}
