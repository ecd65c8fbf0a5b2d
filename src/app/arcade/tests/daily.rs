//! The daily pentathlon.

use chrono::{Days, NaiveDate};
use tempfile::TempDir;

use super::progress::{VERSION_1, hold, home_with, profile};
use super::results::type_text;
use super::*;
use crate::app::arcade::daily::pentathlon::{longest_streak, streak};
use crate::app::arcade::daily::rounds::{Round, rounds, total};
use crate::app::arcade::daily::{DAILY_DATES, code};
use crate::app::arcade::exports::Export;
use crate::app::arcade::viewer::replay_of;
use crate::base::ticks;
use crate::store::{DailyTry, RunKind, Scores};

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();

/// On the pentathlon's card.
fn lobby(home: &TempDir, seed: u64) -> GameLoop<Arcade> {
    let mut game_loop = GameLoop::new(Arcade::new(games(), None, seed, profile(home)));
    game_loop.scene.shared.today = || TODAY;
    game_loop.scene.shared.profile.settings.remember_choice("initials", "TST");
    taps(&mut game_loop, &[Key::P]);
    game_loop
}

/// Plays the next round for a few seconds with `key` held, and then ends it. Gives its game and its score.
fn dabble(game_loop: &mut GameLoop<Arcade>, key: Key) -> (&'static str, u32) {
    taps(game_loop, &[Key::Enter]);
    hold(game_loop, key, ticks(6.0));
    let round = session(game_loop);
    let played = (round.game().name, round.snapshot().score);
    taps(game_loop, &[Key::Escape, Key::M]);
    played
}

fn copied(game_loop: &mut GameLoop<Arcade>) -> String {
    let Some(Export::Text(text)) = game_loop.scene.shared.wanted_export.take() else {
        panic!("nothing was copied")
    };
    text
}

fn first_try(home: &TempDir, date: NaiveDate) -> Option<Vec<u32>> {
    Some(profile(home).scores().daily().get(&date)?.scores.clone())
}

fn bot_score(round: Round, date: NaiveDate, index: usize) -> u32 {
    let mut game_loop = GameLoop::new(Session::of(round.origin(date, index), PlayedBy::Bot).unwrap());
    wait(&mut game_loop, ticks(round.rules.seconds as f32));
    assert!(game_loop.scene.phase().is_finished());
    game_loop.scene.snapshot().score
}

#[test]
fn a_day_has_the_same_rounds_and_points_in_every_release() {
    let plan = rounds(games()).enumerate().map(|(index, round)| {
        (
            round.mode().name,
            round.rules.seconds,
            round.origin(TODAY, index).seed,
            round.points(1000),
            round.points(u32::MAX),
        )
    });
    assert_eq!(
        Vec::from_iter(plan),
        [
            ("feast", 60, 981_976, 6, 1000),
            ("rush", 135, 916_385, 8, 1000),
            ("dark", 135, 922_033, 125, 1000),
            ("endless", 135, 154_489, 76, 1000),
            ("descent", 135, 54_078, 769, 1000)
        ]
    );
    assert_eq!(code::write(TODAY, 3412), "A59P-N9H5");
}

#[test]
fn no_game_outweighs_another_and_the_days_differ() {
    let scores =
        |(index, round)| Vec::from_iter((0..12).map(|day| bot_score(round, TODAY + Days::new(day), index)));
    let by_round = Vec::from_iter(rounds(games()).enumerate().map(scores));
    let points = Vec::from_iter(
        rounds(games())
            .zip(&by_round)
            .map(|(round, scores)| scores.iter().map(|&score| round.points(score)).sum::<u32>()),
    );
    for (points_here, scores) in points.iter().zip(&by_round) {
        assert!((15..=25).contains(&(100 * points_here / points.iter().sum::<u32>())), "{points:?}");
        assert!(BTreeSet::from_iter(scores).len() > 8, "{scores:?}");
    }
}

#[test]
fn the_first_try_counts_and_can_be_copied_and_a_second_is_practice() {
    let home = TempDir::new().unwrap();
    let mut game_loop = lobby(&home, 1);
    taps(&mut game_loop, &[Key::Enter]);
    let (names, scores): (Vec<_>, Vec<_>) = (0..5).map(|_| dabble(&mut game_loop, Key::Left)).unzip();
    assert_eq!(names, ["saturday", "clara", "moonwing", "lob", "umbra"]);
    let points = total(games(), &scores);
    assert!(
        points > 0
            && frame(&game_loop).says(&format!("{points} points!"))
            && frame(&game_loop).says("Streak: 1 day")
    );
    taps(&mut game_loop, &[Key::C]);
    let text = copied(&mut game_loop);
    let lines = Vec::from_iter(text.lines());
    assert_eq!(
        (lines[0], lines[5]),
        (&*format!("Pentacade daily 2027-01-01: {points} of 5000"), "□□□□□□□□□□ 0 Umbra")
    );
    assert_eq!(lines[6..], [format!("First try, streak 1. Code {}", code::write(TODAY, points))]);

    taps(&mut game_loop, &[Key::Enter, Key::Enter]);
    let practice = Vec::from_iter((0..5).map(|_| dabble(&mut game_loop, Key::Right).1));
    taps(&mut game_loop, &[Key::C]);
    assert!(practice != scores && copied(&mut game_loop).contains("Practice. Code"));
    game_loop.scene.close();
    assert_eq!(first_try(&home, TODAY), Some(scores));
    let kinds = Vec::from_iter(profile(&home).scores().latest().iter().map(|run| run.kind));
    assert!(kinds.len() >= 8 && kinds.iter().all(|&kind| kind == RunKind::Daily), "{kinds:?}");
}

#[test]
fn a_round_is_the_same_for_a_veteran_and_a_newcomer_and_cannot_be_restarted() {
    let homes = [TempDir::new().unwrap(), home_with(VERSION_1)];
    let [newcomer, veteran] = [0, 1].map(|index| {
        let mut game_loop = lobby(&homes[index], index as u64);
        taps(&mut game_loop, &[Key::Enter]);
        (0..4).for_each(|_| _ = dabble(&mut game_loop, Key::Left));
        taps(&mut game_loop, &[Key::Enter]);
        hold(&mut game_loop, Key::Up, 200);
        let ticks = session(&mut game_loop).replay().ticks();
        taps(&mut game_loop, &[Key::R, Key::R]);
        assert_eq!(session(&mut game_loop).replay().ticks(), ticks + 102);
        serde_json::to_string(&session(&mut game_loop).snapshot()).unwrap()
    });
    assert_eq!(newcomer, veteran);
}

#[test]
fn a_round_is_cut_short_at_its_time_and_goes_back_to_the_table_by_itself() {
    let home = TempDir::new().unwrap();
    let mut game_loop = lobby(&home, 1);
    taps(&mut game_loop, &[Key::Enter]);
    dabble(&mut game_loop, Key::Left);
    taps(&mut game_loop, &[Key::Enter]);
    assert!(frame(&game_loop).says("round 2 of 5") && frame(&game_loop).centres_of("2:15").len() == 2);
    hold(&mut game_loop, Key::Left, ticks(135.5));
    assert!(frame(&game_loop).says("Time's up!") && !frame(&game_loop).says("play again"));
    wait(&mut game_loop, ticks(3.0));
    assert!(game_loop.scene.session().is_none() && frame(&game_loop).says("play this round"));
    let shared = &game_loop.scene.shared;
    let replay = replay_of(&shared.profile.scores().latest()[0].entry, shared).unwrap();
    assert_eq!(replay.ticks(), ticks(135.0));

    let mut race = GameLoop::new(Session::race(replay, PlayedBy::Human).unwrap());
    wait(&mut race, ticks(136.0));
    assert!(frame(&race).says("Time's up!") && frame(&race).says("play again"));
}

#[test]
fn a_round_that_is_killed_counts_as_it_stood_and_the_next_launch_goes_on_from_there() {
    let home = TempDir::new().unwrap();
    let mut killed = lobby(&home, 1);
    taps(&mut killed, &[Key::Enter, Key::Enter]);
    wait(&mut killed, ticks(10.0));
    killed.scene.shared.profile.flush();
    let [score] = first_try(&home, TODAY).unwrap()[..] else { panic!() };
    let mut next = lobby(&home, 2);
    taps(&mut next, &[Key::Enter]);
    assert!(score > 0 && dabble(&mut next, Key::Left).0 == "clara");
    next.scene.close();
    assert_eq!(first_try(&home, TODAY).unwrap()[0], score);
}

#[test]
fn four_take_turns_at_each_round_on_one_pad_and_only_the_first_s_try_is_kept() {
    let home = TempDir::new().unwrap();
    let mut game_loop = lobby(&home, 1);
    taps(&mut game_loop, &[Key::PadDown, Key::PadA]);
    let mut scores = [const { Vec::new() }; 4];
    for turn in 0..20 {
        assert!(frame(&game_loop).says(&format!("{}, your turn", ["TST", "P2", "P3", "P4"][turn % 4])));
        let (name, score) =
            dabble(&mut game_loop, [Key::PadLeft, Key::PadRight, Key::PadUp, Key::PadLeft][turn % 4]);
        assert_eq!(name, games()[turn / 4].name);
        scores[turn % 4].push(score);
        if turn == 1 {
            taps(&mut game_loop, &[Key::PadB]);
            assert!(frame(&game_loop).says("Press it again to leave"));
            wait(&mut game_loop, ticks(3.0));
        }
    }
    assert!(scores[0] == scores[3] && scores[0] != scores[1]);
    taps(&mut game_loop, &[Key::PadLT]);
    let [first, second, third, _] = scores.each_ref().map(|scores| total(games(), scores));
    let totals = format!("\nTST {first}, P2 {second}, P3 {third}, P4 {first}\n");
    assert!(copied(&mut game_loop).contains(&totals));
    game_loop.scene.close();
    assert_eq!(first_try(&home, TODAY).as_ref(), Some(&scores[0]));
    assert_eq!(profile(&home).progress("saturday").unwrap().totals.runs, 1);
}

#[test]
fn a_friend_s_code_opens_their_day_which_goes_on_the_calendar_but_not_in_the_streak() {
    let (home, yesterday) = (TempDir::new().unwrap(), TODAY.pred_opt().unwrap());
    let mut game_loop = lobby(&home, 1);
    taps(&mut game_loop, &[Key::Escape, Key::K]);
    type_text(&mut game_loop, "AAAA-AAAA");
    taps(&mut game_loop, &[Key::Enter]);
    assert!(frame(&game_loop).says("That is not a code"));
    let sloppy = code::write(yesterday, 0).to_lowercase().replace('0', "o").replace('1', "l");
    type_text(&mut game_loop, &format!("{} {sloppy}", "\u{8}".repeat(9)));
    taps(&mut game_loop, &[Key::Enter, Key::Enter]);
    assert!(frame(&game_loop).says("2026-12-31") && frame(&game_loop).says("Beat your friend's 0"));
    taps(&mut game_loop, &[Key::Enter]);
    wait(&mut game_loop, ticks(64.0));
    (0..4).for_each(|_| _ = dabble(&mut game_loop, Key::Left));
    assert!(frame(&game_loop).says("You beat your friend's 0") && frame(&game_loop).says("Streak: 0 days"));
    game_loop.scene.close();
    assert!(first_try(&home, yesterday).is_some() && first_try(&home, TODAY).is_none());
}

#[test]
fn a_day_that_has_not_come_is_only_practice() {
    let (home, tomorrow) = (TempDir::new().unwrap(), TODAY.succ_opt().unwrap());
    let mut game_loop = lobby(&home, 1);
    taps(&mut game_loop, &[Key::Right]);
    assert!(frame(&game_loop).says("Today, 2027-01-01"));
    game_loop.scene.shared.challenge = Some((tomorrow, 0));
    taps(&mut game_loop, &[Key::Enter]);
    dabble(&mut game_loop, Key::Left);
    game_loop.scene.close();
    assert!(profile(&home).scores().daily().is_empty());
}

#[test]
fn a_code_comes_back_whole_and_any_one_wrong_letter_or_swap_is_caught() {
    let mut random = seeded(1);
    let some =
        (0..50).map(|_| (TODAY + Days::new(random.random_range(0..9999)), random.random_range(0..=5000)));
    for (date, points) in some.chain([(*DAILY_DATES.start(), 0), (*DAILY_DATES.end(), 5000)]) {
        let letters = Vec::from_iter(code::write(date, points).replace('-', "").chars());
        let read = |letters: &[char]| code::read(&String::from_iter(letters));
        assert_eq!((read(&letters), read(&letters[1..])), (Some((date, points)), None));
        for at in 0..letters.len() {
            let wrong = ('0'..='Z').map(|letter| [&letters[..at], &[letter], &letters[at + 1..]].concat());
            let swapped = (0..at).map(|other| {
                let mut swapped = letters.clone();
                swapped.swap(at, other);
                swapped
            });
            assert!(wrong.chain(swapped).all(|slip| slip == letters || read(&slip).is_none()), "{letters:?}");
        }
    }
}

#[test]
fn a_streak_is_of_finished_days_in_a_row_and_stands_until_today_is_missed() {
    let mut scores = Scores::default();
    let day = |ago| TODAY - Days::new(ago);
    let first_try = |started: &str, rounds, is_late| DailyTry {
        started: started.to_owned(),
        is_late,
        scores: vec![1; rounds],
        speed_percent: 100,
    };
    for (ago, rounds, is_late) in [
        (1, 5, false),
        (2, 5, false),
        (3, 5, true),
        (4, 5, false),
        (5, 5, false),
        (6, 5, false),
        (7, 4, false),
    ] {
        scores.enter_daily(day(ago), &first_try("08:00", rounds, is_late));
    }
    scores.enter_daily(day(7), &first_try("09:00", 5, false));
    assert_eq!([day(1), TODAY, TODAY + Days::new(1)].map(|today| streak(&scores, today)), [2, 2, 0]);
    assert_eq!(
        longest_streak(&scores),
        3,
        "a try that began later, in another copy, does not replace the first"
    );
}

#[test]
fn fire_that_is_still_being_tapped_as_a_round_ends_begins_no_other() {
    for fire in [Key::Space, Key::PadA] {
        let home = TempDir::new().unwrap();
        let mut game_loop = lobby(&home, 1);
        taps(&mut game_loop, &[Key::Enter, Key::Enter]);
        for _ in 0..80 {
            tap(&mut game_loop, fire);
            wait(&mut game_loop, ticks(0.9));
        }
        assert!(game_loop.scene.session().is_none(), "{fire:?}");
        wait(&mut game_loop, ticks(1.0));
        taps(&mut game_loop, &[fire]);
        assert_eq!(game_loop.scene.session().is_some(), fire == Key::PadA);
    }
}

#[test]
fn a_friend_s_whole_result_can_be_pasted_for_its_code() {
    let home = TempDir::new().unwrap();
    let mut game_loop = lobby(&home, 1);
    taps(&mut game_loop, &[Key::K]);
    game_loop.input.set(Key::Control, true);
    type_text(&mut game_loop, "v");
    game_loop.input.set(Key::Control, false);
    assert!(game_loop.scene.shared.wants_paste && frame(&game_loop).centres_of("V").is_empty());
    game_loop.scene.shared.pasted =
        Some("Pentacade daily\r\nFirst try, streak 2. Code A59P-N9H5\r\n".to_owned());
    wait(&mut game_loop, 1);
    taps(&mut game_loop, &[Key::Enter]);
    assert!(frame(&game_loop).says("Beat your friend's 3412"));
}
