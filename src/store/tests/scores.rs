use strum::VariantArray;

use super::*;

const VERSION_1: &str = include_str!("../../../tests/fixtures/version-1/scores.toml");

#[test]
fn version_1_opens_whole_and_a_save_keeps_all_of_it() {
    let dirs = TestDirs::with(SCORES, VERSION_1);
    let mut profile = dirs.open();
    let scores = profile.scores();
    assert_eq!(
        Vec::from_iter(
            RunKind::VARIANTS.iter().map(|&kind| scores.best(Leaderboard { kind, ..LEADERBOARD }))
        ),
        [2150, 900, 310, 60, 3020].map(Some)
    );
    assert_eq!(["evening", "skill", "feat"].map(|tier| scores.has_medal("clara", tier)), [true, false, true]);
    assert_eq!((scores.reached_level("clara"), scores.top(LEADERBOARD)[1].date()), (3, "2026-12-20"));
    profile.record(|_| ());
    assert_eq!(told(&mut profile), "");
    assert_eq!(dirs.read(SCORES).lines().collect::<Vec<_>>(), VERSION_1.lines().collect::<Vec<_>>());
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
        "version = 2\nwho knows = [\n",
        "\"version\" = 2\n[games.clara]\nreached_level = 3\n",
        "'version'=0x2 # two\n",
        "\"v\\u0065rsion\" = +1_0\n",
        "version = \"2\"\n",
        "version = 1.5\n",
        "Version = '2.0.1'\r\n",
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
    assert_mixed(mutations(&[VERSION_1], 2000).map(|text| {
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
        profile.checkpoint(Some((LEADERBOARD, Entry::now(points, 1, 100))));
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
        playing.checkpoint(Some((LEADERBOARD, Entry::now(points, 1, 100))));
        playing.flush();
        watching.record(|_| ());
        assert_eq!((told(&mut watching).as_str(), top(&watching)), ("", vec![points]));
    }
}
