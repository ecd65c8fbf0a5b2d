//! Where the menu starts a player, and the grades, stars and graphs that outlast a launch.

use tempfile::TempDir;

use super::menus::click;
use super::progress::{VERSION_1, home_with, profile, saved};
use super::*;
use crate::base::{Source, ticks};
use crate::canvas::art;
use crate::engine::GRADES;
use crate::input::Action;
use crate::input::Key::*;
use crate::store::{Entry, Leaderboard, RunKind};

fn launch(profile: Profile, session: Option<Session>) -> GameLoop<Arcade> {
    let mut game_loop = GameLoop::new(Arcade::new(games(), session, 1, profile));
    wait(&mut game_loop, 60);
    game_loop
}

fn mode(name: &str) -> (&'static Game, &'static Mode) {
    all_modes(games()).find(|(_, mode)| mode.name == name).unwrap()
}

/// The mode that Enter starts on each of the five cabinets.
fn offered(game_loop: &mut GameLoop<Arcade>) -> [&'static str; 5] {
    [(); 5].map(|()| {
        taps(game_loop, &[Enter]);
        let name = session(game_loop).mode().name;
        taps(game_loop, &[Escape, M, Right]);
        name
    })
}

/// The gauge in Banquet's preview names each grade once, which is not counted.
fn grades_shown(menu: &GameLoop<Arcade>, grade: &str) -> usize {
    frame(menu).centres_of(grade).len() - 1
}

/// Plays by the keys that a twin's bot holds, until `is_done`. Both start afresh, so that they are in step.
fn play_as_the_bot(
    home: &TempDir,
    name: &str,
    start: Launch,
    is_done: fn(&Session) -> bool,
) -> GameLoop<Arcade> {
    let (game, mode) = mode(name);
    let mut game_loop = launch(profile(home), Session::new(game, mode, start, PlayedBy::Human).ok());
    let mut twin = (mode.start)(start).unwrap();
    (0..60).for_each(|_| twin.tick(Default::default(), &mut Vec::new()));
    let keymap = game_loop.scene.keymap(&());
    for _ in 0..ticks(400.0) {
        let input = twin.bot_input(0);
        twin.tick([input; 2], &mut Vec::new());
        let actions = Action::SHARED.iter().chain(game.actions.custom);
        let held = actions.filter(|&&action| input.held(action));
        game_loop.input.hold(held.map(|&action| keymap.prompt_key(action, false)).collect());
        wait(&mut game_loop, 1);
        if is_done(session(&mut game_loop)) {
            game_loop.input.clear();
            game_loop.scene.shared.profile.flush();
            return game_loop;
        }
    }
    panic!("{name} did not get there");
}

#[test]
fn a_newcomer_starts_on_each_game_s_inviting_mode() {
    let mut game_loop = launch(Profile::in_memory(default_settings(games())), None);
    assert_eq!(offered(&mut game_loop), ["banquet", "rush", "dark", "trickshot", "descent"]);
}

#[test]
fn a_player_with_a_score_is_no_newcomer_to_that_game_unless_it_is_the_bot_s() {
    let mut profile = Profile::in_memory(default_settings(games()));
    for (game, mode, kind) in [
        ("saturday", "feast", RunKind::Slowed),
        ("clara", "classic", RunKind::Standard),
        ("lob", "classic", RunKind::Bot),
        ("lob", "endless", RunKind::Daily),
    ] {
        let board = Leaderboard { kind, ..Leaderboard::standard(game, mode) };
        profile.record(|scores| scores.enter(board, Entry::now(10, 1, 100)));
    }
    assert_eq!(offered(&mut launch(profile, None)), ["feast", "classic", "dark", "trickshot", "descent"]);
}

#[test]
fn a_newcomer_s_choice_of_classic_is_remembered() {
    let home = TempDir::new().unwrap();
    let mut first = launch(profile(&home), None);
    taps(&mut first, &[Down]);
    first.scene.shared.profile.flush();
    assert_eq!(offered(&mut launch(profile(&home), None))[0], "classic");
}

#[test]
fn two_newcomers_are_offered_modes_for_two() {
    let mut game_loop = launch(Profile::in_memory(default_settings(games())), None);
    taps(&mut game_loop, &[Slash]);
    assert!(offered(&mut game_loop).iter().all(|name| mode(name).1.for_two.is_some()));
}

#[test]
fn a_second_player_who_browses_and_leaves_changes_no_cabinet_s_mode() {
    let mut game_loop = launch(Profile::in_memory(default_settings(games())), None);
    taps(&mut game_loop, &[Slash, Right, Right, Right, Left, Left, Left, Slash]);
    assert_eq!(offered(&mut game_loop), ["banquet", "rush", "dark", "trickshot", "descent"]);
}

#[test]
fn a_rating_is_kept_opens_the_next_level_and_shows_in_the_menu() {
    for (name, place) in [("banquet", 0), ("trickshot", 3)] {
        let (home, (game, _)) = (TempDir::new().unwrap(), mode(name));
        let mut played = play_as_the_bot(&home, name, Launch::new(1), |run| run.run().rating().is_some());
        let rank = session(&mut played).run().rating().unwrap().rank;
        assert_eq!(profile(&home).ratings(game.name, name), [rank]);

        let mut menu = launch(profile(&home), None);
        taps(&mut menu, &vec![Right; place]);
        let shown = if name == "banquet" {
            grades_shown(&menu, GRADES[usize::from(rank) - 1])
        } else {
            frame(&menu).centres_of(&format!("{rank} / 72")).len()
        };
        assert_eq!(shown, 1, "{name}");
        taps(&mut menu, &[Enter, Enter]);
        assert_eq!((session(&mut menu).mode().name, session(&mut menu).snapshot().level), (name, 2));
    }
}

#[test]
fn the_bot_and_a_user_s_own_court_earn_no_stars() {
    let (home, (lob, trickshot)) = (TempDir::new().unwrap(), mode("trickshot"));
    let court = Source::new("court", &level_texts(lob, trickshot)[0]);
    let own = Launch { levels: Some(&court), ..Launch::new(1) };
    play_as_the_bot(&home, "trickshot", own, |run| run.phase().is_finished());
    let mut watched =
        launch(profile(&home), Session::new(lob, trickshot, Launch::new(1), PlayedBy::Bot).ok());
    wait(&mut watched, ticks(30.0));
    assert!(session(&mut watched).run().rating().is_some());
    watched.scene.shared.profile.flush();
    assert_eq!(profile(&home).ratings("lob", "trickshot"), [0_u8; 0]);
}

#[test]
fn two_copies_keep_the_best_of_each_other_s_ratings_and_graphs() {
    let home = TempDir::new().unwrap();
    let copies = [(profile(&home), vec![3, 1], vec![5, 90]), (profile(&home), vec![1, 2, 1], vec![60, 70])];
    for (mut copy, ranks, history) in copies {
        copy.record_progress("lob", |changes| {
            changes.ratings.insert("trickshot".to_owned(), ranks);
            changes.histories.insert("trickshot".to_owned(), history);
        });
        copy.flush();
    }
    let kept = profile(&home);
    assert_eq!(kept.ratings("lob", "trickshot"), [3, 2, 1], "{}", saved(&home));
    assert_eq!(kept.best_history("lob", "trickshot"), [5, 90]);
}

#[test]
fn the_picker_goes_by_rows_and_by_mouse_among_the_open_courts_alone() {
    let picker = || {
        let mut game_loop = launch(profile(&home_with(VERSION_1)), None);
        taps(&mut game_loop, &[Right, Right, Right, Enter]);
        game_loop
    };
    // The fixture has stars for nine courts, with none for the fourth.
    for (keys, court) in [(&[][..], 4), (&[Down], 10), (&[Left, Left, Left, Down], 9), (&[Down, Right], 1)] {
        let mut game_loop = picker();
        taps(&mut game_loop, &[keys, &[Enter]].concat());
        assert_eq!(session(&mut game_loop).snapshot().level, court, "{keys:?}");
    }
    let mut game_loop = picker();
    assert!(frame(&game_loop).says("Start at court 4") && frame(&game_loop).shows(art::common::STAR[1]));
    click(&mut game_loop, "11");
    assert!(game_loop.scene.session().is_none());
    click(&mut game_loop, "10");
    assert_eq!(session(&mut game_loop).snapshot().level, 10);
}

#[test]
fn ratings_of_any_size_in_the_file_are_shown_within_their_scale() {
    let ranks = format!("[{}]", "255,".repeat(100));
    let home = home_with(&format!(
        "version = 1\ngames.lob.ratings.trickshot = {ranks}\ngames.saturday.ratings.banquet = {ranks}\n"
    ));
    let mut game_loop = launch(profile(&home), None);
    assert!(frame(&game_loop).says("72 / 72"));
    assert_eq!(grades_shown(&game_loop, "S"), 6);
    taps(&mut game_loop, &[Enter, Left, Enter]);
    assert_eq!(session(&mut game_loop).snapshot().level, 6);
}

#[test]
fn rush_keeps_its_best_graph_for_the_next_run_and_opens_no_maze() {
    let home = home_with(VERSION_1);
    let before = profile(&home).best_history("clara", "rush").to_vec();
    let mut game_loop = play_as_the_bot(&home, "rush", Launch::new(1), |run| run.phase().is_finished());
    let history = session(&mut game_loop).run().score_history().to_vec();
    assert_eq!(history.last(), Some(&session(&mut game_loop).snapshot().score));
    wait(&mut game_loop, 240);
    assert_eq!(session(&mut game_loop).view_settings.best_history, before);
    taps(&mut game_loop, &[R]);
    assert_eq!(session(&mut game_loop).view_settings.best_history, history);
    assert_eq!(profile(&home).best_history("clara", "rush"), history);
    assert_eq!(profile(&home).scores().reached_level("clara"), 1);
}

#[test]
fn rush_asks_for_no_maze() {
    let mut profile = Profile::in_memory(default_settings(games()));
    profile.record(|scores| scores.reach("clara", 3));
    let mut game_loop = launch(profile, None);
    taps(&mut game_loop, &[Right, Enter]);
    assert_eq!(session(&mut game_loop).mode().name, "rush");
}
