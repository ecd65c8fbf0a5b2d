//! The viewer, through its keys and the mouse.

use glam::vec2;
use tempfile::TempDir;

use super::medals::play_saturday;
use super::recording::bot_run;
use super::replay_files::Parts;
use super::*;
use crate::app::arcade::exports::Exports;
use crate::app::arcade::viewer::open_dropped;
use crate::app::common::replays;
use crate::canvas::Colour;
use crate::engine::Replay;
use crate::input::{Action, Device, Slot};
use crate::store::UserDirs;

fn lob_run(seconds: f32) -> Replay {
    bot_run(game("lob"), &game("lob").modes[1], Launch::new(1), seconds)
}

pub fn drop_file(game_loop: &mut GameLoop<Arcade>, name: &str, bytes: &[u8]) -> bool {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    let is_replay = open_dropped(&folder.path().join(name), &mut game_loop.scene);
    wait(game_loop, 60);
    is_replay
}

/// Paused at its start.
fn watching(replay: &Replay) -> GameLoop<Arcade> {
    let mut game_loop = arcade(None);
    drop_file(&mut game_loop, "run.replay", &replay.to_bytes().unwrap());
    taps(&mut game_loop, &[Key::Space, Key::Home]);
    until_scouted(&mut game_loop);
    game_loop
}

fn until_scouted(game_loop: &mut GameLoop<Arcade>) {
    while !game_loop.scene.viewer().unwrap().has_scouted_all() {
        wait(game_loop, 1);
    }
    wait(game_loop, 1);
}

fn tick(game_loop: &GameLoop<Arcade>) -> u32 {
    game_loop.scene.viewer().unwrap().playback().tick()
}

#[test]
fn it_pauses_steps_either_way_and_seeks_by_keys_and_by_the_bar() {
    let mut game_loop = watching(&lob_run(600.0));
    use Key::*;
    for (keys, expected) in [
        (&[Comma][..], 0),
        (&[Period, Period, PadRB], 3),
        (&[Comma], 2),
        (&[Right, Right], 1202),
        (&[Left], 602),
        (&[End, Right], 72_000),
        (&[Comma], 71_999),
        (&[R], 0),
    ] {
        taps(&mut game_loop, keys);
        assert_eq!(tick(&game_loop), expected, "{keys:?}");
    }
    game_loop.input.move_pointer(vec2(640.0, 651.0));
    game_loop.input.set(Click, true);
    wait(&mut game_loop, 1);
    assert!(tick(&game_loop) == 36_000 && frame(&game_loop).says("5:00 / 10:00"));
    game_loop.input.move_pointer(vec2(372.0, 100.0));
    wait(&mut game_loop, 1);
    assert_eq!(tick(&game_loop), 18_000);
}

#[test]
fn it_plays_from_a_quarter_to_eight_times_the_speed_and_moves_on_every_frame() {
    let mut game_loop = watching(&lob_run(60.0));
    taps(&mut game_loop, &[Key::Down, Key::Down, Key::Down, Key::Space]);
    for (ticks, label) in
        [(30, "0.25×"), (60, "0.5×"), (120, "1×"), (240, "2×"), (480, "4×"), (960, "8×"), (960, "8×")]
    {
        let before = tick(&game_loop);
        let mut pictures = Vec::new();
        for _ in 0..120 {
            wait(&mut game_loop, 1);
            pictures.push(frame(&game_loop).instances());
        }
        assert!(tick(&game_loop) - before == ticks && frame(&game_loop).says(label), "{label}");
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]), "{label}");
        taps(&mut game_loop, &[Key::Up]);
    }
}

#[test]
fn it_shows_what_is_held_and_none_of_the_game_s_own_prompts() {
    let mut game_loop = watching(&bot_run(game("umbra"), &game("umbra").modes[1], Launch::new(1), 30.0));
    taps(&mut game_loop, &[Key::Space]);
    let mut looks = BTreeSet::new();
    for _ in 0..3000 {
        wait(&mut game_loop, 1);
        let (frame, held) = (frame(&game_loop), game_loop.scene.viewer().unwrap().playback().inputs()[0]);
        let label = frame.labels.iter().find(|label| &frame.text[label.text.clone()] == "fire").unwrap();
        looks.insert((held.held(Action::FIRE), label.colour == Colour::INK));
        assert!(frame.centres_of("Space").is_empty());
    }
    assert_eq!(looks, [(false, false), (true, true)].into());
    taps(&mut game_loop, &[Key::Tab]);
    assert!(frame(&game_loop).centres_of("fire").is_empty());
}

#[test]
fn it_opens_from_an_end_screen_a_score_and_the_latest_runs_and_goes_back_there() {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    play_saturday(&mut game_loop);
    let points = session(&mut game_loop).snapshot().score;
    use Key::*;
    for (keys, back_to) in [
        (&[V][..], "race this run"),
        (&[Tab, Enter], "Standard runs"),
        (&[Escape, M, V, Enter], "Saturday Night: Classic"),
    ] {
        taps(&mut game_loop, keys);
        until_scouted(&mut game_loop);
        taps(&mut game_loop, &[End]);
        let playback = game_loop.scene.viewer().unwrap().playback();
        assert_eq!(
            (playback.run().snapshot().score, playback.phase(), playback.desync()),
            (points, Phase::Over, None)
        );
        assert!(frame(&game_loop).says(&format!("Saturday Night: Classic  ·  {points}  ·  TST")));
        taps(&mut game_loop, &[Escape]);
        assert!(game_loop.scene.viewer().is_none() && frame(&game_loop).says(back_to), "{keys:?}");
    }
}

#[test]
fn a_dropped_replay_leaves_the_run_beneath_it_paused_and_a_broken_one_changes_nothing() {
    let mut game_loop = arcade(Session::built_in(game("moonwing"), 1, PlayedBy::Human));
    let bytes = lob_run(5.0).to_bytes().unwrap();
    assert!(!drop_file(&mut game_loop, "maze.txt", b"#@.#"));
    assert!(drop_file(&mut game_loop, "cut.replay", &bytes[..99]) && game_loop.scene.viewer().is_none());
    assert!(frame(&game_loop).says("this replay is damaged"));
    for name in ["one.REPLAY", "renamed.bin"] {
        assert!(drop_file(&mut game_loop, name, &bytes) && game_loop.scene.game().unwrap().name == "lob");
    }
    taps(&mut game_loop, &[Key::G, Key::Escape]);
    assert!(game_loop.scene.viewer().is_none());
    assert_eq!(
        (session(&mut game_loop).game().name, session(&mut game_loop).phase()),
        ("moonwing", Phase::Paused)
    );
}

#[test]
fn a_forged_replay_is_shown_up_and_cannot_be_raced() {
    let mut game_loop = arcade(None);
    drop_file(&mut game_loop, "a.replay", &Parts::of(&lob_run(20.0)).with("score", 99_999.into()).bytes());
    until_scouted(&mut game_loop);
    assert!(frame(&game_loop).says("cannot be trusted"));
    taps(&mut game_loop, &[Key::G]);
    assert!(frame(&game_loop).centres_of("race").is_empty() && game_loop.scene.session().is_none());
}

#[test]
fn a_gif_is_of_the_four_seconds_up_to_where_the_viewer_is() {
    let mut game_loop = watching(&lob_run(60.0));
    taps(&mut game_loop, &[Key::Right, Key::Right, Key::F]);
    let frames = Vec::from_iter(game_loop.scene.shared.wanted_gif.take().unwrap());
    let shown = replays::frame_of(game_loop.scene.viewer().unwrap().playback());
    assert!(
        frames.len() == 80
            && frames[79].instances() == shown.instances()
            && frames[78].instances() != shown.instances()
    );
}

#[test]
fn a_copy_to_send_is_saved_where_nothing_is_pruned() {
    let (home, replay) = (TempDir::new().unwrap(), lob_run(5.0));
    let (mut game_loop, mut exports) = (watching(&replay), Exports::new(Some(&UserDirs::at(home.path()))));
    taps(&mut game_loop, &[Key::C]);
    exports.serve(&mut game_loop.scene.shared);
    exports.finish();
    let copy = home.path().join(format!("saved-replays/lob-endless-{}-1.replay", replay.score()));
    assert_eq!(std::fs::read(copy).unwrap(), replay.to_bytes().unwrap());
}

#[test]
fn it_opens_just_before_the_end_of_a_long_wait_on_the_title_screen() {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    wait(&mut game_loop, 6000);
    play_saturday(&mut game_loop);
    taps(&mut game_loop, &[Key::V, Key::Space]);
    until_scouted(&mut game_loop);
    assert!((5970..6060).contains(&tick(&game_loop)), "{}", tick(&game_loop));
}

#[test]
fn a_replay_that_is_dropped_as_a_game_fades_in_leaves_that_game_waiting() {
    let mut game_loop = arcade(None);
    tap(&mut game_loop, Key::Enter);
    drop_file(&mut game_loop, "a.replay", &lob_run(5.0).to_bytes().unwrap());
    taps(&mut game_loop, &[Key::Escape]);
    assert_eq!(game_loop.scene.game().map(|game| game.name), Some("saturday"));
}

#[test]
fn a_shortcut_gives_way_to_a_bound_key_and_is_not_offered_on_a_bound_button() {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    let bindings = &mut game_loop.scene.shared.profile.settings.bindings;
    bindings.bind(Action::SLOW, Slot::Key, Key::V);
    bindings.bind(Action::SLOW, Slot::Pad, Key::PadLT);
    play_saturday(&mut game_loop);
    taps(&mut game_loop, &[Key::V, Key::PadLT]);
    game_loop.input.note_use(Device::NO_PAD);
    assert!(frame(&game_loop).says("race this run") && !frame(&game_loop).says("watch"));
    taps(&mut game_loop, &[Key::Digit1]);
    assert!(game_loop.scene.viewer().is_some());
}
