//! Scores and medals, won through the keys.

use super::*;
use crate::base::Source;
use crate::canvas::art;
use crate::engine::rules::MedalTier;
use crate::store::{Class, Leaderboard};

fn best_by_class(stage: &GameLoop<Arcade>, game: &'static str) -> Vec<(Class, Vec<u32>)> {
    let top = |class| stage.scene.profile.scores().top(Leaderboard { game, mode: "classic", class });
    let tops =
        Class::ALL.map(|class| (class, top(class).iter().map(|entry| entry.score).collect::<Vec<_>>()));
    tops.into_iter().filter(|(_, top)| !top.is_empty()).collect()
}

fn score(stage: &mut GameLoop<Arcade>) -> u32 {
    stage.scene.session().unwrap().snapshot().score
}

/// Sweeps the tray from side to side until midnight.
fn play_saturday(stage: &mut GameLoop<Arcade>) {
    taps(stage, &[Key::Enter]);
    for key in [Key::Left, Key::Right].into_iter().cycle().take(64) {
        stage.keyboard.set(key, true);
        wait(stage, 60);
        stage.keyboard.set(key, false);
    }
}

#[test]
fn a_finished_run_is_entered_once_and_the_menu_shows_the_best() {
    let mut stage = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    play_saturday(&mut stage);
    let points = score(&mut stage);
    assert!(frame(&stage).says(&format!("{points} is a new best!")));
    taps(&mut stage, &[Key::Tab]);
    assert!(frame(&stage).says("Standard runs") && frame(&stage).says(&points.to_string()));
    taps(&mut stage, &[Key::Escape, Key::M]);
    stage.scene.close();
    assert_eq!(best_by_class(&stage, "saturday"), [(Class::Standard, vec![points])]);
    assert!(frame(&stage).says(&format!("Best {points}")));
}

#[test]
fn a_run_that_is_restarted_left_or_closed_still_counts() {
    for keys in [&[Key::R][..], &[Key::Escape, Key::M], &[]] {
        let mut stage = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Bot));
        wait(&mut stage, 1200);
        let points = score(&mut stage);
        keys.iter().for_each(|&key| _ = tap(&mut stage, key));
        stage.scene.close();
        assert_eq!(best_by_class(&stage, "saturday"), [(Class::Bot, vec![points])], "{keys:?}");
    }
}

#[test]
fn one_slow_moment_moves_a_run_to_the_slowed_list_and_the_next_run_starts_clean() {
    let mut stage = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    taps(&mut stage, &[Key::Enter]);
    for speed in [90, 100] {
        stage.scene.profile.settings.speed_percent = speed;
        wait(&mut stage, 5);
    }
    play_saturday(&mut stage);
    let slowed = score(&mut stage);
    taps(&mut stage, &[Key::R]);
    play_saturday(&mut stage);
    let standard = score(&mut stage);
    assert_eq!(
        best_by_class(&stage, "saturday"),
        [(Class::Standard, vec![standard]), (Class::Slowed, vec![slowed])]
    );
}

#[test]
fn an_own_level_and_a_later_start_have_their_own_lists_and_an_own_level_wins_no_medal() {
    let (clara, maze) = (game("clara"), Source::new("maze", "#@..#%?|#"));
    for (launch, class) in [
        (Launch { levels: Some(&maze), ..Launch::new(1) }, Class::OwnLevel),
        (Launch { first_level: 2, ..Launch::new(1) }, Class::LaterStart),
    ] {
        let mut stage = arcade(Session::new(clara, &clara.modes[0], launch, PlayedBy::Human).ok());
        stage.keyboard.set(Key::Right, true);
        wait(&mut stage, 600);
        let points = score(&mut stage);
        stage.scene.close();
        assert_eq!(best_by_class(&stage, "clara"), [(class, vec![points])]);
        assert!(!stage.scene.profile.scores().has_medal("clara", MedalTier::Evening));
    }
}

#[test]
fn a_medal_is_announced_once_and_hangs_on_its_cabinet_but_a_bot_wins_none() {
    let lob = game("lob");
    for (driver, wins) in [(PlayedBy::Human, true), (PlayedBy::Bot, false)] {
        let mut stage = arcade(Session::built_in(lob, 1, driver));
        tap(&mut stage, Key::R);
        // A twin of the game shows which keys to press.
        let (mut twin, mut keyboard) =
            ((lob.modes[0].start)(Launch::new(1)).unwrap(), crate::input::InputQueue::default());
        twin.restart();
        twin.tick(&Default::default(), &mut Vec::new());
        let mut fanfares = 0;
        while twin.snapshot().level == 1 && !twin.phase().is_finished() {
            let keys = twin.bot_keys();
            keyboard.hold(keys);
            twin.tick(&keyboard.take(lob.scheme), &mut Vec::new());
            stage.keyboard.hold(keys);
            wait(&mut stage, 1);
            fanfares += stage.sound.cues.iter().filter(|cue| cue.sound.name == "medal").count();
        }
        let earned = MedalTier::ALL.map(|tier| usize::from(stage.scene.session().unwrap().has_earned(tier)));
        let (announced, medals) = (
            frame(&stage).says("Medal won: Warmed Up. Outlast the first level!"),
            if wins { earned.iter().sum() } else { 0 },
        );
        assert_eq!((earned[0], announced, fanfares), (1, wins, medals));
        taps(&mut stage, &[Key::Escape, Key::M]);
        wait(&mut stage, 10 * 120);
        assert_eq!(frame(&stage).drawn(&art::menu::MEDAL[..3]).len(), medals);
    }
}
