//! Whose score it is, which list it goes in, and the lifetime figures.

use tempfile::TempDir;

use super::medals::play_saturday;
use super::progress::profile;
use super::*;
use crate::app::arcade::viewer::replay_of;
use crate::base::{Source, ticks};
use crate::engine::Playback;
use crate::store::{Leaderboard, RunKind, Totals};

const BOARD: Leaderboard = Leaderboard::standard("saturday", "classic");

fn launch(home: &TempDir, session: Option<Session>) -> GameLoop<Arcade> {
    let mut game_loop = GameLoop::new(Arcade::new(games(), session, 1, profile(home)));
    wait(&mut game_loop, 60);
    game_loop
}

fn after_a_run(home: &TempDir) -> GameLoop<Arcade> {
    let mut game_loop = launch(home, Session::built_in(game("saturday"), 1, PlayedBy::Human));
    play_saturday(&mut game_loop);
    wait(&mut game_loop, 180);
    game_loop
}

pub fn type_text(game_loop: &mut GameLoop<Arcade>, text: &str) {
    for character in text.chars() {
        game_loop.input.type_character(character);
        wait(game_loop, 2);
    }
}

fn initials(home: &TempDir) -> Vec<String> {
    profile(home).scores().top(BOARD).iter().map(|entry| entry.initials.clone()).collect()
}

#[test]
fn initials_are_asked_for_once_and_go_on_that_run_its_replay_and_every_later_one() {
    let home = TempDir::new().unwrap();
    let mut first = after_a_run(&home);
    assert!(frame(&first).says("Your initials"));
    type_text(&mut first, "r-x\u{8}m7z");
    taps(&mut first, &[Key::Enter]);
    assert_eq!(session(&mut first).phase(), Phase::Over);
    first.scene.close();
    assert_eq!((initials(&home), profile(&home).scores().latest().len()), (vec!["RM7".to_owned()], 1));

    let mut second = after_a_run(&home);
    assert!(!frame(&second).says("Your initials"));
    taps(&mut second, &[Key::Tab]);
    assert_eq!(frame(&second).centres_of("RM7").len(), 2);
    for entry in second.scene.shared.profile.scores().top(BOARD) {
        assert_eq!(replay_of(entry, &second.scene.shared).unwrap().initials, "RM7");
    }
}

#[test]
fn a_pad_dials_initials_and_whoever_skips_them_is_not_asked_again_but_can_give_them_later() {
    let home = TempDir::new().unwrap();
    let mut game_loop = after_a_run(&home);
    taps(&mut game_loop, &[Key::Escape]);
    game_loop.scene.close();
    let mut game_loop = after_a_run(&home);
    assert!(!frame(&game_loop).says("Your initials"));
    use Key::*;
    taps(
        &mut game_loop,
        &[Tab, Tab, Tab, Tab, Tab, Tab, PadA, PadUp, PadUp, PadRight, PadDown, PadA, Escape, R],
    );
    play_saturday(&mut game_loop);
    game_loop.scene.close();
    assert_eq!(BTreeSet::from_iter(initials(&home)), ["-", "B9"].map(str::to_owned).into());
}

#[test]
fn every_run_of_a_launch_on_a_chosen_seed_has_a_list_of_its_own() {
    let mut chosen = Session::built_in(game("saturday"), 1, PlayedBy::Human).unwrap();
    chosen.has_chosen_seed = true;
    let mut game_loop = arcade(Some(chosen));
    play_saturday(&mut game_loop);
    taps(&mut game_loop, &[Key::R]);
    play_saturday(&mut game_loop);
    taps(&mut game_loop, &[Key::M]);
    assert!(frame(&game_loop).centres_of("No score yet").len() == games().len());
    taps(&mut game_loop, &[Key::Enter]);
    play_saturday(&mut game_loop);
    let tops = game_loop.scene.shared.profile.scores().tops("saturday", "classic");
    assert_eq!(
        Vec::from_iter(tops.map(|(kind, top)| (kind, top.len()))),
        [(RunKind::Standard, 1), (RunKind::ChosenSeed, 2)]
    );
}

#[test]
fn the_run_before_a_reload_goes_in_the_old_level_s_list_and_the_page_reaches_each_list() {
    let (clara, mazes) =
        (game("clara"), ["#@...#%?|.#", "#@.....#%?|.#"].map(|text| Source::new("dir/maze.txt", text)));
    let launch = Launch { levels: Some(&mazes[0]), ..Launch::new(1) };
    let mut game_loop = arcade(Session::new(clara, &clara.modes[0], launch, PlayedBy::Human).ok());
    game_loop.input.set(Key::Right, true);
    wait(&mut game_loop, 600);
    game_loop.scene.session().unwrap().reload(&mazes[1]).unwrap();
    wait(&mut game_loop, 700);
    game_loop.input.set(Key::Right, false);
    taps(&mut game_loop, &[Key::Escape, Key::M, Key::Tab]);
    let mut seen = BTreeSet::new();
    for _ in 0..2 {
        taps(&mut game_loop, &[Key::Down]);
        assert!(frame(&game_loop).says("maze.txt  #") && !frame(&game_loop).says("dir/"));
        taps(&mut game_loop, &[Key::Enter]);
        let replay = game_loop.scene.viewer().unwrap().playback().replay();
        seen.insert((replay.score(), replay.origin.levels.as_ref().unwrap().text.clone()));
        taps(&mut game_loop, &[Key::Escape]);
    }
    assert_eq!(seen, [(30, mazes[0].text.clone()), (50, mazes[1].text.clone())].into());
    taps(&mut game_loop, &[Key::Period]);
    assert!(frame(&game_loop).says("Standard runs"));
}

#[test]
fn a_run_that_is_cut_off_by_a_power_cut_has_a_replay_up_to_its_checkpoint() {
    let home = TempDir::new().unwrap();
    let mut game_loop = launch(&home, Session::built_in(game("clara"), 1, PlayedBy::Bot));
    wait(&mut game_loop, ticks(10.0));
    game_loop.scene.shared.profile.flush();
    let next = launch(&home, None);
    let (_, [entry]) = next.scene.shared.profile.scores().tops("clara", "classic").next().unwrap() else {
        panic!()
    };
    let mut playback = Playback::new(replay_of(entry, &next.scene.shared).unwrap()).unwrap();
    assert!(
        playback.verify().is_ok()
            && playback.run().snapshot().score == entry.score
            && entry.initials == "BOT"
    );
}

#[test]
fn an_old_score_has_no_replay_and_says_so() {
    let home = TempDir::new().unwrap();
    std::fs::write(
        home.path().join("scores.toml"),
        include_str!("../../../../tests/fixtures/version-1/scores.toml"),
    )
    .unwrap();
    let mut game_loop = launch(&home, None);
    taps(&mut game_loop, &[Key::Right, Key::Tab]);
    assert!(frame(&game_loop).says("2150") && frame(&game_loop).centres_of("watch").is_empty());
    taps(&mut game_loop, &[Key::Enter]);
    assert!(frame(&game_loop).says("it is from before runs were recorded"));
}

#[test]
fn the_lifetime_figures_add_up_the_runs_of_two_copies_but_not_the_bot_s() {
    let home = TempDir::new().unwrap();
    let mut copies = [after_a_run(&home), after_a_run(&home)];
    let points = u64::from(session(&mut copies[0]).snapshot().score);
    let mut bot = launch(&home, Session::built_in(game("saturday"), 1, PlayedBy::Bot));
    wait(&mut bot, 1200);
    copies.iter_mut().chain([&mut bot]).for_each(|copy| copy.scene.close());
    let mut game_loop = launch(&home, None);
    let totals = game_loop.scene.shared.profile.progress("saturday").unwrap().totals;
    assert_eq!(totals, Totals { runs: 2, seconds: 60, points: 2 * points, ..Totals::default() });
    taps(&mut game_loop, &[Key::V, Key::Tab]);
    for figure in ["1 min", &(2 * points).to_string()] {
        assert_eq!(frame(&game_loop).centres_of(figure).len(), 2, "{figure}");
    }
}
