//! What becomes of a run's score when its level file is saved.

use super::*;
use crate::base::Source;

/// For each mode that takes levels: the bot, with its first points in one of the mode's own as a user's file.
fn runs_on_own_levels() -> impl Iterator<Item = (GameLoop<Arcade>, Source)> {
    all_modes(games()).filter(|(_, mode)| mode.takes_levels).map(|(game, mode)| {
        let level = Source::new("level", &level_texts(game, mode)[0]);
        let launch = Launch { levels: Some(&level), ..Launch::new(1) };
        let mut game_loop = arcade(Session::new(game, mode, launch, PlayedBy::Bot).ok());
        assert!((0..20 * 120).any(|_| !wait(&mut game_loop, 1) && session(&mut game_loop).has_points()));
        (game_loop, level)
    })
}

fn session(game_loop: &mut GameLoop<Arcade>) -> &mut Session {
    game_loop.scene.session().unwrap()
}

/// The score and the speed of each run in the top ten of any level.
fn entered(game_loop: &mut GameLoop<Arcade>) -> Vec<(u32, u32)> {
    let (game, mode) = (session(game_loop).game().name, session(game_loop).mode().name);
    let entries = game_loop.scene.shared.profile.scores().tops(game, mode).flat_map(|(_, top)| top);
    entries.map(|entry| (entry.score, entry.speed_percent)).collect()
}

#[test]
fn a_reloaded_run_counts_once_whatever_comes_next() {
    let sequels: [fn(&mut GameLoop<Arcade>, &Source); 4] = [
        |game_loop, _| _ = wait(game_loop, 2),
        |game_loop, _| _ = tap(game_loop, Key::R),
        |game_loop, level| session(game_loop).reload(level).unwrap(),
        |_, _| (),
    ];
    for sequel in sequels {
        for (mut game_loop, level) in runs_on_own_levels() {
            let points = session(&mut game_loop).snapshot().score;
            session(&mut game_loop).reload(&level).unwrap();
            sequel(&mut game_loop, &level);
            game_loop.scene.close();
            assert_eq!(entered(&mut game_loop), [(points, 100)]);
        }
    }
}

#[test]
fn a_broken_save_ends_no_run() {
    for (mut game_loop, _) in runs_on_own_levels() {
        assert!(session(&mut game_loop).reload(&Source::new("level", "")).is_err());
        wait(&mut game_loop, 2);
        assert_eq!(entered(&mut game_loop), []);
        let points = session(&mut game_loop).snapshot().score;
        game_loop.scene.close();
        assert_eq!(entered(&mut game_loop), [(points, 100)]);
    }
}

#[test]
fn a_slow_moment_marks_the_run_before_a_reload_and_not_the_one_after() {
    let (mut game_loop, level) = runs_on_own_levels().next().unwrap();
    for speed in [90, 100] {
        game_loop.scene.shared.profile.settings.speed_percent = speed;
        wait(&mut game_loop, 5);
    }
    let before = session(&mut game_loop).snapshot().score;
    session(&mut game_loop).reload(&level).unwrap();
    wait(&mut game_loop, 10 * 120);
    game_loop.scene.close();
    let runs = entered(&mut game_loop);
    assert!(matches!(runs[..], [(after, 100), (first, 90)] if first == before && after > before), "{runs:?}");
}
