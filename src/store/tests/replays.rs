//! Replays stay for as long as their runs are listed, and survive what scores survive.

use std::collections::BTreeSet;

use super::*;

fn finish(profile: &mut Profile, points: u32) {
    finish_entry(profile, Entry::now(points, 1, 100));
}

fn finish_entry(profile: &mut Profile, mut entry: Entry) {
    let replay = replay(entry.score);
    profile.replays.attach(LEADERBOARD, &mut entry, replay);
    profile.finish_run(|scores| {
        scores.enter_latest(LEADERBOARD, entry.clone());
        scores.enter(LEADERBOARD, entry);
    });
}

/// The number in each file of the folder.
fn kept(dirs: &TestDirs) -> BTreeSet<u32> {
    let files = fs::read_dir(dirs.path("replays")).into_iter().flatten();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap()).collect()
}

fn best_replay(profile: &Profile) -> Vec<u8> {
    profile.replays.read(profile.scores().top(LEADERBOARD)[0].replay.as_ref().unwrap(), 100).unwrap()
}

#[test]
fn the_top_ten_and_the_latest_twenty_are_kept_by_two_copies_at_once_and_so_is_a_friend_s_file() {
    let dirs = TestDirs::new();
    fs::create_dir(dirs.path("replays")).unwrap();
    fs::write(dirs.path("replays/from-a-friend.replay"), "999").unwrap();
    let mut copies = [dirs.open(), dirs.open()];
    for points in (101..=112).chain(1..=30) {
        finish(&mut copies[points as usize % 2], points);
    }
    assert_eq!(copies.each_mut().map(told), ["", ""]);
    assert_eq!(kept(&dirs), (11..=30).chain(103..=112).chain([999]).collect());
    let latest = Vec::from_iter(dirs.open().scores().latest().iter().map(|run| run.entry.score));
    assert_eq!(latest, Vec::from_iter((11..=30).rev()));
}

#[test]
fn a_run_under_way_has_its_replay_after_a_power_cut_and_only_one_once_it_ends() {
    let dirs = TestDirs::new();
    let mut profile = dirs.open();
    for points in [20, 30] {
        profile.checkpoint(Some((LEADERBOARD, Entry::now(points, 1, 100), replay(points))));
        profile.flush();
        assert_eq!(
            (best_replay(&dirs.open()), kept(&dirs)),
            (points.to_string().into_bytes(), [points].into())
        );
    }
    finish(&mut profile, 40);
    profile.flush();
    assert_eq!(kept(&dirs), [40].into());
}

#[test]
fn a_replay_that_cannot_be_written_is_told_of_plays_from_memory_and_is_tried_again() {
    let dirs = TestDirs::with("replays", "a file, where the folder should be");
    let mut profile = dirs.open();
    finish(&mut profile, 7);
    assert!(told(&mut profile).contains(".replay cannot be saved"));
    assert_eq!((top(&dirs.open()), best_replay(&profile)), (vec![7], b"7".to_vec()));
    fs::remove_file(dirs.path("replays")).unwrap();
    assert_eq!((told(&mut profile), kept(&dirs)), (String::new(), [7].into()));
}

#[test]
fn the_replays_of_scores_that_were_set_aside_are_never_removed() {
    let dirs = TestDirs::new();
    finish(&mut dirs.open(), 500);
    fs::write(dirs.path(SCORES), dirs.read(SCORES) + "damage").unwrap();
    let mut profile = dirs.open();
    (1..=25).for_each(|points| finish(&mut profile, points));
    profile.flush();
    assert_eq!(kept(&dirs), (6..=25).chain([500]).collect());
}

#[test]
fn a_name_in_the_scores_file_reaches_no_file_outside_the_folder() {
    let dirs = TestDirs::with("precious.replay", "1");
    let mut profile = dirs.open();
    let entry = Entry { replay: Some("../precious.replay".to_owned()), ..Entry::now(1, 1, 100) };
    profile.record(|scores| scores.enter(LEADERBOARD, entry));
    (2..=12).for_each(|points| finish(&mut profile, points));
    profile.flush();
    assert!(profile.replays.read("../precious.replay", 100).is_err() && dirs.read("precious.replay") == "1");
}

#[test]
fn runs_from_a_clock_that_was_set_ahead_keep_no_later_run_out_of_the_latest() {
    let mut profile = Profile::in_memory(defaults());
    for second in 10..30 {
        finish_entry(
            &mut profile,
            Entry { when: format!("2999-01-01T00:00:{second}.000000+00:00"), ..Entry::now(5, 1, 100) },
        );
    }
    finish(&mut profile, 1);
    assert_eq!(profile.scores().latest()[0].entry.score, 1);
}

#[test]
fn with_no_home_only_the_listed_replays_stay_in_memory() {
    let mut profile = Profile::in_memory(defaults());
    finish(&mut profile, 1);
    let first = profile.scores().latest()[0].entry.replay.clone().unwrap();
    (2..=21).for_each(|points| finish(&mut profile, points));
    assert!(profile.replays.read(&first, 100).is_err() && best_replay(&profile) == b"21");
}

#[test]
fn a_run_under_way_is_among_the_latest_after_a_power_cut_even_if_it_would_not_rank() {
    let dirs = TestDirs::new();
    let mut profile = dirs.open();
    (101..=120).for_each(|points| finish(&mut profile, points));
    profile.checkpoint(Some((LEADERBOARD, Entry::now(5, 1, 100), replay(5))));
    profile.flush();
    let next = dirs.open();
    assert_eq!(
        (next.scores().latest()[0].entry.score, next.scores().latest().len(), top(&next)[9]),
        (5, 20, 111)
    );
    assert_eq!(kept(&dirs), (101..=120).chain([5]).collect());
    profile.checkpoint(None);
    profile.flush();
    assert_eq!(kept(&dirs), (101..=120).collect());
}
