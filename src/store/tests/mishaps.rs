//! Saves that fail or are cut short.

use super::*;

#[test]
fn a_score_that_could_not_be_saved_is_saved_once_it_can_be() {
    let dirs = TestDirs::new();
    let mut profile = dirs.open();
    score(&mut profile, 1);
    profile.flush();
    let writable = dirs.path(SCORES).metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(dirs.path(SCORES), read_only).unwrap();

    score(&mut profile, 2);
    assert!(told(&mut profile).contains("scores.toml cannot be saved"));
    assert_eq!((top(&profile), top(&dirs.open())), (vec![2, 1], vec![1]));
    fs::set_permissions(dirs.path(SCORES), writable).unwrap();
    assert_eq!((told(&mut profile).as_str(), top(&dirs.open())), ("", vec![2, 1]));
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_and_play_goes_on() {
    let dirs = TestDirs::with("file", "");
    let mut profile = Profile::open(Some(&UserDirs::at(&dirs.path("file/home"))), defaults());
    score(&mut profile, 2);
    assert!(told(&mut profile).contains("cannot be saved"));
    assert_eq!(top(&profile), [2]);
}

/// It runs itself as the process that is killed, or that finds no room.
#[cfg(unix)]
#[test]
fn a_kill_or_a_full_disk_in_the_middle_of_a_save_loses_no_saved_score() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    const FOLDER: &str = "PENTACADE_TEST_SAVER";
    if let Some(folder) = std::env::var_os(FOLDER) {
        let mut profile = Profile::open(Some(&UserDirs::at(folder.as_ref())), defaults());
        for points in profile.scores().best(LEADERBOARD).unwrap_or(0) + 1.. {
            score(&mut profile, points);
            println!("\n> {points} {}", told(&mut profile));
        }
    }

    let dirs = TestDirs::new();
    let save_and_kill = |limit: &str, pause_micros| {
        let mut saver = Command::new("sh");
        saver.args(["-c", &format!("{limit} exec \"$0\" --nocapture a_kill_or_a_full_disk")]);
        let mut saver = saver
            .arg(std::env::current_exe().unwrap())
            .env(FOLDER, dirs.0.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(saver.stdout.take().unwrap()).lines().map(Result::unwrap);
        let first = lines.find_map(|line| Some(line.strip_prefix("> ")?.to_owned())).unwrap();
        std::thread::sleep(std::time::Duration::from_micros(pause_micros));
        saver.kill().and_then(|()| saver.wait()).unwrap();
        first
    };
    for round in 0..20 {
        let saved: u32 = save_and_kill("", 170 * round).trim().parse().unwrap();
        let mut profile = dirs.open();
        let best = profile.scores().best(LEADERBOARD).unwrap();
        assert!(best >= saved && told(&mut profile).is_empty());
        assert_eq!(top(&profile), (1..=best).rev().take(10).collect::<Vec<_>>());
    }

    let before = dirs.read(SCORES);
    assert!(save_and_kill("trap '' XFSZ; ulimit -f 1;", 0).contains("cannot be saved"));
    assert_eq!(dirs.read(SCORES), before);
}

#[cfg(unix)]
#[test]
fn a_link_stays_one_whether_it_dangles_or_leads_to_a_damaged_file() {
    for damaged in [None, Some("not scores")] {
        let dirs = TestDirs::new();
        fs::create_dir(dirs.path("dotfiles")).unwrap();
        std::os::unix::fs::symlink("dotfiles/mine.toml", dirs.path(SCORES)).unwrap();
        damaged.inspect(|text| fs::write(dirs.path("dotfiles/mine.toml"), text).unwrap());
        let mut profile = dirs.open();
        score(&mut profile, 7);
        assert_eq!(told(&mut profile).contains("dotfiles/mine.toml.damaged-1"), damaged.is_some());
        assert!(dirs.path(SCORES).is_symlink() && dirs.read("dotfiles/mine.toml").contains("score = 7"));
        assert_eq!(fs::read_to_string(dirs.path("dotfiles/mine.toml.damaged-1")).ok().as_deref(), damaged);
    }
}

/// This matters on Windows.
#[test]
fn a_save_gets_through_while_a_scanner_has_the_file_open() {
    let dirs = TestDirs::with(SCORES, "version = 1\n");
    let _scanner = fs::File::open(dirs.path(SCORES)).unwrap();
    let mut profile = dirs.open();
    score(&mut profile, 7);
    assert_eq!((told(&mut profile).as_str(), top(&dirs.open())), ("", vec![7]));
}

#[test]
fn a_job_that_panics_is_reported_and_the_saves_after_it_are_made() {
    let dirs = TestDirs::new();
    let mut profile = dirs.open();
    profile.worker.run(|_| panic!("on purpose"));
    score(&mut profile, 7);
    assert!(told(&mut profile).contains("a fault in Pentacade"));
    assert_eq!(top(&dirs.open()), [7]);
}
