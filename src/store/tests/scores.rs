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
fn a_file_from_a_newer_version_is_left_as_it_is() {
    for name in [SCORES, SETTINGS] {
        let newer = "version = 2\nwho knows = [\n";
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
