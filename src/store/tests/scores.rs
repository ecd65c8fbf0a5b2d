use strum::VariantArray;

use super::*;

const VERSION_1: &str = include_str!("../../../tests/fixtures/version-1/scores.toml");

const VERSION_2: &str = include_str!("../../../tests/fixtures/version-2/scores.toml");

#[test]
fn version_1_becomes_version_2_with_every_score_and_medal_and_no_replay() {
    let dirs = TestDirs::with(SCORES, VERSION_1);
    let mut profile = dirs.open();
    let scores = profile.scores();
    let best = |&kind| scores.best(Leaderboard { kind, ..LEADERBOARD }).unwrap_or(0);
    assert_eq!(Vec::from_iter(RunKind::VARIANTS.iter().map(best)), [2150, 0, 0, 900, 310, 60, 3020]);
    assert_eq!(["evening", "skill", "feat"].map(|tier| scores.has_medal("clara", tier)), [true, false, true]);
    assert_eq!((scores.reached_level("clara"), scores.top(LEADERBOARD)[1].date()), (3, "2026-12-20"));
    assert!(scores.replays().is_empty());
    assert_eq!(
        (told(&mut profile), dirs.read(SCORES)),
        (String::new(), VERSION_1.to_owned()),
        "only a save migrates"
    );
    profile.record(|_| ());
    assert_eq!(told(&mut profile), "");
    let migrated = VERSION_1.replace("version = 1", "version = 2");
    assert_eq!(Vec::from_iter(dirs.read(SCORES).lines()), Vec::from_iter(migrated.lines()));
}

#[test]
fn version_2_opens_whole_and_a_save_keeps_all_of_it() {
    let dirs = TestDirs::with(SCORES, VERSION_2);
    let mut profile = dirs.open();
    let scores = profile.scores();
    let own = Leaderboard { kind: RunKind::OwnLevel, ..LEADERBOARD };
    assert_eq!(
        [None, Some(7), Some(8)].map(|level| scores.best(Leaderboard { level, ..own })),
        [60, 120, 40].map(Some)
    );
    assert_eq!((scores.top(LEADERBOARD)[0].initials.as_str(), scores.latest().len()), ("ADA", 1));
    assert_eq!(Vec::from_iter(scores.daily().values().map(|day| day.scores.len())), [5, 2]);
    profile.record(|_| ());
    assert_eq!(told(&mut profile), "");
    assert_eq!(Vec::from_iter(dirs.read(SCORES).lines()), Vec::from_iter(VERSION_2.lines()));
}

#[test]
fn each_own_level_has_a_top_ten_whatever_its_name_and_its_line_endings() {
    let levels = [("a.txt", "#@.#\n"), ("b.txt", "\u{feff}#@.#  \r\n\r\n"), ("a.txt", "#@..#\n")];
    let [first, resaved, edited] = levels.map(|(name, text)| OwnLevel::of(&Source::new(name, text)));
    let board =
        |level: &OwnLevel| Leaderboard { kind: RunKind::OwnLevel, level: Some(level.id), ..LEADERBOARD };
    let mut scores = Scores::default();
    for (level, points) in [(&first, 1..=6), (&edited, 101..=112), (&resaved, 7..=12)] {
        for score in points {
            scores.enter(board(level), Entry { own_level: Some(level.clone()), ..Entry::now(score, 1, 100) });
        }
    }
    let top = |level| Vec::from_iter(scores.top(board(level)).iter().map(|entry| entry.score));
    assert_eq!([top(&first), top(&edited)], [3..=12, 103..=112].map(|points| Vec::from_iter(points.rev())));
}

#[test]
fn of_a_level_s_many_drafts_the_latest_ten_stay_with_every_version_that_was_played_again() {
    let mut scores = Scores::default();
    let drafts = (1..=15).map(|id| (id, "maze.txt"));
    for (second, (id, name)) in (10..).zip([(99, "other.txt"), (1, "maze.txt")].into_iter().chain(drafts)) {
        let (own_level, when) =
            (Some(OwnLevel { id, name: name.to_owned() }), format!("2026-12-01T00:00:{second}Z"));
        let board = Leaderboard { kind: RunKind::OwnLevel, level: Some(id), ..LEADERBOARD };
        scores.enter(board, Entry { own_level, when, ..Entry::now(5, 1, 100) });
    }
    let kept = Vec::from_iter(scores.tops("clara", "classic").filter_map(|(_, top)| top[0].level_id()));
    assert_eq!(kept, Vec::from_iter([1].into_iter().chain(6..=15).chain([99])));
}

#[test]
fn the_best_ten_are_kept_and_equal_scores_each_have_a_place() {
    let dirs = TestDirs::new();
    let mut profile = dirs.open();
    [5, 12, 1, 9, 9, 30, 2, 7, 8, 3, 4, 6].into_iter().for_each(|points| score(&mut profile, points));
    profile.flush();
    assert_eq!(top(&dirs.open()), [30, 12, 9, 9, 8, 7, 6, 5, 4, 3]);
}

#[test]
fn two_copies_that_save_at_once_keep_each_other_s_scores() {
    let dirs = TestDirs::new();
    let mut copies = [dirs.open(), dirs.open()];
    (1..=10).for_each(|points| score(&mut copies[points as usize % 2], points));
    assert_eq!(copies.each_mut().map(told), ["", ""]);
    assert_eq!(top(&dirs.open()), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told_where() {
    let misspelt = VERSION_1.replace("medals", "medls");
    let dirs = TestDirs::new();
    for (index, damaged) in
        [&VERSION_1.as_bytes()[..200], b"", b"\0\0\0\0", misspelt.as_bytes()].into_iter().enumerate()
    {
        fs::write(dirs.path(SCORES), damaged).unwrap();
        let (mut profile, aside) = (dirs.open(), format!("scores.toml.damaged-{}", index + 1));
        score(&mut profile, 7);
        assert!(told(&mut profile).contains(&aside));
        assert_eq!((fs::read(dirs.path(&aside)).unwrap(), top(&dirs.open())), (damaged.to_vec(), vec![7]));
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_as_it_is_however_that_is_spelt() {
    let spellings = [
        "version = 3\nwho knows = [\n",
        "\"version\" = 3\n[games.clara]\nreached_level = 3\n",
        "'version'=0x3 # three\n",
        "\"v\\u0065rsion\" = +1_0\n",
        "version = \"3\"\n",
        "version = 2.5\n",
        "Version = '3.0.1'\r\n",
        "version = 99999999999999999999\n",
    ];
    for (name, newer) in spellings.into_iter().flat_map(|newer| [(SCORES, newer), (SETTINGS, newer)]) {
        let dirs = TestDirs::with(name, newer);
        let mut profile = dirs.open();
        score(&mut profile, 7);
        profile.settings.vsync = false;
        assert!(told(&mut profile).contains(&format!("{name} is from a newer Pentacade")));
        assert_eq!((dirs.read(name).as_str(), top(&profile)), (newer, vec![7]));
    }
}

#[test]
fn mangled_scores_are_damaged_or_survive_a_save() {
    let parse = |text: &str| Scores::parse(&Source::new("", text));
    assert_mixed(mutations(&[VERSION_1, VERSION_2], 2000).map(|text| {
        parse(&text).inspect(|scores| assert_eq!(&parse(&scores.text().unwrap()).unwrap(), scores)).is_ok()
    }));
}

#[test]
fn a_large_file_that_was_written_tightly_can_still_be_read_after_a_save() {
    let mode =
        |number| format!("{}{number}.bot=[{{score=1,level=1,speed_percent=100,when=''}}]\n", "m".repeat(200));
    let games: String = (0..14_000).map(mode).collect();
    let dirs = TestDirs::with(SCORES, format!("version=1\n[games.{}.top]\n{games}", "g".repeat(200)));
    let mut profile = dirs.open();
    score(&mut profile, 7);
    assert_eq!(told(&mut profile), "");
    let mut again = dirs.open();
    assert!(told(&mut again).is_empty() && again.scores() == profile.scores());
    assert_eq!((top(&again), dirs.read(SCORES).matches("speed_percent").count()), (vec![7], 14_001));
}

#[test]
fn a_checkpoint_is_in_the_file_alone_and_pushes_no_score_out_until_the_run_ends() {
    let dirs = TestDirs::new();
    let mut profile = dirs.open();
    (1..=10).for_each(|points| score(&mut profile, points));
    let before = top(&profile);
    for points in [20, 30] {
        profile.checkpoint(Some((LEADERBOARD, Entry::now(points, 1, 100), replay(points))));
        assert_eq!((told(&mut profile), top(&profile)), (String::new(), before.clone()));
        assert_eq!(top(&dirs.open())[..2], [points, 10]);
    }
    // The run is slowed, and so ends in another top ten.
    let slowed = Leaderboard { kind: RunKind::Slowed, ..LEADERBOARD };
    profile.finish_run(|scores| scores.enter(slowed, Entry::now(40, 1, 50)));
    profile.flush();
    assert_eq!((top(&dirs.open()), dirs.open().scores().best(slowed)), (before, Some(40)));
}

#[test]
fn another_copy_s_run_under_way_is_listed_once() {
    let dirs = TestDirs::new();
    let (mut playing, mut watching) = (dirs.open(), dirs.open());
    for points in [10, 20, 30] {
        playing.checkpoint(Some((LEADERBOARD, Entry::now(points, 1, 100), replay(points))));
        playing.flush();
        watching.record(|_| ());
        assert_eq!((told(&mut watching).as_str(), top(&watching)), ("", vec![points]));
    }
}
