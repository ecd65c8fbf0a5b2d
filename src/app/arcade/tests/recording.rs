//! Every run plays back as it went: from its file, from any seek, and in every later release.

use glam::vec2;

use super::progress::{VERSION_1, waiting};
use super::*;
use crate::app::common::replays;
use crate::base::{Progress, Random, Source, TICK, ticks};
use crate::engine::{Medal, ModeExtras, Playback, Replay, Run, Timeline, all_seatings};
use crate::games::GAMES;
use crate::input::{Action, Device, InputQueue, Stick};
use crate::sound::Soundtrack;

const MAX_BYTES_A_MINUTE: usize = 30_000;
#[rustfmt::skip]
const KEYS: [Key; 18] = {
    use Key::*;
    [Left, Right, Up, Down, W, A, S, D, Space, Enter, Shift, E, Backspace, Slash, PadA, PadLeft, PadRB, PadLB]
};

pub fn recording(game: &'static Game, mode: &'static Mode, launch: Launch, played_by: PlayedBy) -> Session {
    let mut session = Session::new(game, mode, launch, played_by).unwrap();
    session.is_recording = true;
    session
}

pub fn bot_run(game: &'static Game, mode: &'static Mode, launch: Launch, seconds: f32) -> Replay {
    let mut game_loop = GameLoop::new(recording(game, mode, launch, PlayedBy::Bot));
    wait(&mut game_loop, ticks(seconds));
    game_loop.scene.replay()
}

pub fn through_a_file(replay: &Replay) -> Playback {
    Playback::new(Replay::from_bytes(&replay.to_bytes().unwrap(), games()).unwrap()).unwrap()
}

/// All that `sim` prints of a run, with its random numbers. Feast's thousands of foods are left to the score.
fn state_of(run: &dyn Run) -> String {
    let mut snapshot = run.snapshot();
    snapshot.actors.truncate(64);
    serde_json::to_string(&(snapshot, run.phase(), run.next_seed())).unwrap()
}

/// One tick of someone at the keys and someone on a pad.
fn fidget(queue: &mut InputQueue, random: &mut Random) {
    match random.random_range(0..24) {
        0..3 => _ = queue.set(*KEYS.choose(random).unwrap(), random.random()),
        3 => {
            let lean = vec2(random.random_range(-1.0..1.0), random.random_range(-1.0..1.0));
            let stick = *[Stick::Move, Stick::Aim].choose(random).unwrap();
            queue.lean(Device::NO_PAD, stick, if random.random() { lean } else { Vec2::ZERO });
        }
        4 => queue.type_character(*['a', 'é', ' ', '\u{8}'].choose(random).unwrap()),
        _ => {}
    }
}

/// Plays at random, with pauses, and restarts after each of `lengths`. Each run must play back tick for tick.
fn assert_plays_back(mut session: Session, lengths: &[u32], seed: u64) {
    let name =
        format!("{} {} for {}, seed {seed}", session.game().name, session.mode().name, session.players());
    let (mut queue, mut random) = (InputQueue::default(), seeded(seed));
    let second =
        [Device::Keyboard, Device::NO_PAD].choose(&mut random).copied().filter(|_| session.players() > 1);
    for (run, &length) in lengths.iter().enumerate() {
        let mut states = Vec::new();
        for _ in 0..length {
            fidget(&mut queue, &mut random);
            queue.set(
                Key::Escape,
                random.random_ratio(1, if session.phase() == Phase::Paused { 10 } else { 500 }),
            );
            session.tick(
                queue.take(session.default_keymap().with_second(second)).players,
                &mut Soundtrack::default(),
            );
            if session.phase() != Phase::Paused {
                states.push(state_of(session.run()));
            }
        }
        let mut playback = through_a_file(&session.replay());
        assert_eq!(playback.replay().ticks() as usize, states.len(), "{name}, run {run}");
        for state in states {
            playback.skip_to(playback.tick() + 1);
            assert_eq!(state_of(playback.run()), state, "{name}, run {run}, tick {}", playback.tick());
        }
        assert!(playback.desync().is_none() && session.run().next_seed().is_some(), "{name}, run {run}");
        session.restart();
    }
}

#[test]
fn random_input_in_every_mode_plays_back_to_the_same_state_on_every_tick_also_after_restarts() {
    for (game, mode, players) in all_seatings(games()) {
        for seed in 1..=2 {
            let first_level = seeded(seed).random_range(1..=game.starting_levels_in(mode));
            let launch = Launch { players, first_level, ..Launch::new(seed) };
            let mut session = recording(game, mode, launch, PlayedBy::Human);
            session.choose("umbra_name", "Zoë ");
            assert_plays_back(session, &[2400, 601, 1200], seed);
        }
    }
}

#[test]
fn a_descent_that_was_taken_up_plays_back_and_so_do_the_runs_after_it_with_their_discoveries() {
    let [runs, discoveries] = waiting(VERSION_1);
    for run in [runs["descent"]["state"].as_table().cloned(), None] {
        let mut session = recording(game("umbra"), &game("umbra").modes[1], Launch::new(5), PlayedBy::Human);
        session.restore(Progress { discoveries: discoveries.clone().try_into().unwrap(), run }, 100).unwrap();
        assert_plays_back(session, &[3000, 3000, 600], 5);
    }
}

#[test]
fn a_seek_is_right_in_a_replay_so_long_that_keyframes_have_been_dropped() {
    let mut played =
        through_a_file(&bot_run(game("saturday"), &game("saturday").modes[0], Launch::new(1), 5400.0));
    let mut timeline = Timeline::new(&played);
    timeline.scout(Duration::MAX);
    for tick in [2500, 3599, 647_999] {
        played.skip_to(tick);
        assert_eq!(
            (timeline.seek(tick).tick(), state_of(timeline.seek(tick).run())),
            (tick, state_of(played.run()))
        );
    }
}

#[test]
fn a_replay_holds_the_user_s_level_and_the_name_of_its_file_but_not_its_folder() {
    for (game, mode) in all_modes(games()).filter(|(_, mode)| mode.takes_levels) {
        let level = Source::new("/home/ada/mine.txt", &level_texts(game, mode)[1]);
        let mut session =
            recording(game, mode, Launch { levels: Some(&level), ..Launch::new(3) }, PlayedBy::Human);
        assert_eq!(
            through_a_file(&session.replay()).replay().origin.levels.as_ref().unwrap().name,
            "mine.txt"
        );
        session.reload(&Source::new("mine.txt", &level_texts(game, mode)[2])).unwrap();
        assert_plays_back(session, &[1500, 600], 3);
    }
}

#[test]
fn each_restart_has_a_seed_of_its_own_and_a_replay_with_no_earlier_run_in_it() {
    let (saturday, mut seeds) = (game("saturday"), BTreeSet::new());
    let mut game_loop = GameLoop::new(recording(saturday, &saturday.modes[0], Launch::new(1), PlayedBy::Bot));
    for _ in 0..5 {
        wait(&mut game_loop, 600);
        tap(&mut game_loop, Key::R);
        let replay = game_loop.scene.replay();
        assert!(replay.ticks() == 1 && seeds.insert(format!("{:?}", replay.origin.restart.unwrap())));
    }
}

#[test]
fn a_minute_of_the_bot_or_of_two_players_who_never_rest_takes_under_30_kb() {
    for (game, mode, players) in all_seatings(games()) {
        let launch = Launch { players, ..Launch::new(1) };
        let (mut session, mut random) = (recording(game, mode, launch, PlayedBy::Human), seeded(1));
        let mut queue = InputQueue::default();
        for tick in 0..ticks(60.0) {
            // Every stick goes round about once a second with a tremor, and each pad has ten presses a second.
            for (pad, turns) in [(Device::Pad(0), [1.0, 0.83]), (Device::Pad(1), [1.13, 0.71])] {
                for (stick, turns) in [Stick::Move, Stick::Aim].into_iter().zip(turns) {
                    let tremor = Vec2::from_array([(); 2].map(|()| random.random_range(-0.01..0.01)));
                    queue.lean(
                        pad,
                        stick,
                        Vec2::from_angle(std::f32::consts::TAU * turns * tick as f32 * TICK) + tremor,
                    );
                }
                if random.random_ratio(1, 3) {
                    queue.set_on(pad, *[Key::PadA, Key::PadRB].choose(&mut random).unwrap(), random.random());
                }
            }
            let keymap = session.default_keymap().with_second(Some(Device::Pad(1)));
            session.tick(queue.take(keymap).players, &mut Soundtrack::default());
        }
        let sizes = [session.replay(), bot_run(game, mode, launch, 60.0)]
            .map(|replay| replay.to_bytes().unwrap().len());
        println!("{} {} for {players}: {sizes:?}", game.name, mode.name);
        assert!(
            sizes.iter().all(|&size| size <= MAX_BYTES_A_MINUTE),
            "{} {}: {sizes:?}",
            game.name,
            mode.name
        );
    }
}

#[test]
fn a_seek_shows_what_playing_there_shows() {
    let look = |playback: &Playback| {
        let frame = replays::frame_of(playback);
        (playback.tick(), state_of(playback.run()), frame.instances(), frame.text)
    };
    for (game, mode) in all_modes(games()) {
        let mut played = through_a_file(&bot_run(game, mode, Launch::new(2), 45.0));
        let mut timeline = Timeline::new(&played);
        assert_eq!(timeline.seek(u32::MAX).tick(), 0);
        timeline.scout(Duration::MAX);
        for tick in [0, 1, 2399, 2400, 2401, 4900, 5400] {
            played.skip_to(tick);
            assert!(look(&timeline.seek(tick)) == look(&played), "{} {} at {tick}", game.name, mode.name);
        }
    }
}

#[test]
fn every_version_of_every_mode_s_rules_has_a_stored_replay_that_still_comes_out_as_recorded() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/replays");
    let mut stored = BTreeSet::new();
    for path in folder.read_dir().unwrap().map(|file| file.unwrap().path()) {
        let mut playback = replays::open(&path, GAMES).unwrap();
        assert_eq!(
            playback.verify().err(),
            None,
            "{path:?}: see \"Changing a rule\" in docs/architecture.md"
        );
        assert!(playback.replay().score() > 0, "{path:?}");
        let origin = &playback.replay().origin;
        stored.insert((origin.game.name, origin.mode.name, origin.players, origin.rules_version));
    }
    for (Game { name: game, .. }, mode, players) in all_seatings(GAMES) {
        for version in 1..=mode.rules_version() {
            assert!(
                stored.contains(&(game, mode.name, players, version)),
                "run: pentacade sim {game} --mode {0} --players {players} --bot --seed 1 --seconds 90 \
                 --record tests/fixtures/replays/{game}-{0}-{players}p-v{version}.replay",
                mode.name
            );
        }
    }
}

#[test]
fn a_replay_plays_by_the_version_of_the_rules_that_it_names_and_is_raced_by_the_latest() {
    // Here Feast stands for a change to the rules of Classic.
    let saturday = game("saturday");
    let [classic, feast, _] = saturday.modes else { panic!() };
    let extras = ModeExtras { earlier_rules: vec![classic.start].leak(), ..ModeExtras::NONE };
    let mode = Mode { extras, start: feast.start, for_two: None, ..*classic };
    let medals = saturday.medals.each_ref().map(|medal| Medal { ..*medal });
    let changed: &Game =
        Box::leak(Box::new(Game { modes: vec![mode].leak(), medals, daily: None, ..*saturday }));

    let old = bot_run(saturday, classic, Launch::new(1), 10.0).to_bytes().unwrap();
    let replay = Replay::from_bytes(&old, &[changed]).unwrap();
    assert!(Playback::new(replay.clone()).unwrap().verify().is_ok());
    assert_eq!(Session::race(replay, PlayedBy::Human).unwrap().origin().rules_version, 2);

    let new = bot_run(changed, &changed.modes[0], Launch::new(1), 10.0).to_bytes().unwrap();
    assert!(Playback::new(Replay::from_bytes(&new, &[changed]).unwrap()).unwrap().verify().is_ok());
    let refusal = Replay::from_bytes(&new, &[saturday]).err().unwrap();
    assert_eq!(refusal, "this replay is from a newer Pentacade: it needs version 2 of the rules of Classic");
}

#[test]
fn what_is_typed_in_play_is_not_recorded() {
    let mut game_loop =
        GameLoop::new(recording(game("lob"), &game("lob").modes[0], Launch::new(1), PlayedBy::Human));
    game_loop.input.type_character('a');
    tap(&mut game_loop, Key::A);
    let mut playback = through_a_file(&game_loop.scene.replay());
    playback.skip_to(1);
    assert!(playback.inputs()[0].held(Action::LEFT) && playback.inputs()[0].typed().is_empty());
}
