//! Scores and medals, won through the keys.

use strum::VariantArray;

use super::*;
use crate::base::Source;
use crate::canvas::art;
use crate::engine::rules::MedalTier;
use crate::input::Action;
use crate::store::RunKind;

fn best_by_class(game_loop: &GameLoop<Arcade>, game: &'static str) -> Vec<(RunKind, Vec<u32>)> {
    let tops = game_loop.scene.shared.profile.scores().tops(game, "classic");
    tops.map(|(kind, top)| (kind, top.iter().map(|entry| entry.score).collect())).collect()
}

fn score(game_loop: &mut GameLoop<Arcade>) -> u32 {
    game_loop.scene.session().unwrap().snapshot().score
}

/// Sweeps the tray from side to side until midnight.
pub fn play_saturday(game_loop: &mut GameLoop<Arcade>) {
    taps(game_loop, &[Key::Enter]);
    for key in [Key::Left, Key::Right].into_iter().cycle().take(64) {
        game_loop.input.set(key, true);
        wait(game_loop, 60);
        game_loop.input.set(key, false);
    }
}

#[test]
fn a_finished_run_is_entered_once_and_the_menu_shows_the_best() {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    play_saturday(&mut game_loop);
    let points = score(&mut game_loop);
    assert!(frame(&game_loop).says(&format!("{points} is a new best!")));
    taps(&mut game_loop, &[Key::Tab]);
    assert!(frame(&game_loop).says("Standard runs") && frame(&game_loop).says(&points.to_string()));
    taps(&mut game_loop, &[Key::Escape, Key::M]);
    game_loop.scene.close();
    assert_eq!(best_by_class(&game_loop, "saturday"), [(RunKind::Standard, vec![points])]);
    assert!(frame(&game_loop).says(&format!("Best {points}")));
}

#[test]
fn a_run_that_is_restarted_left_or_closed_still_counts() {
    for keys in [&[Key::R][..], &[Key::Escape, Key::M], &[]] {
        let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Bot));
        wait(&mut game_loop, 1200);
        let points = score(&mut game_loop);
        keys.iter().for_each(|&key| _ = tap(&mut game_loop, key));
        game_loop.scene.close();
        assert_eq!(best_by_class(&game_loop, "saturday"), [(RunKind::Bot, vec![points])], "{keys:?}");
    }
}

#[test]
fn one_slow_moment_moves_a_run_to_the_slowed_list_and_the_next_run_starts_clean() {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    taps(&mut game_loop, &[Key::Enter]);
    for speed in [90, 100] {
        game_loop.scene.shared.profile.settings.speed_percent = speed;
        wait(&mut game_loop, 5);
    }
    play_saturday(&mut game_loop);
    let slowed = score(&mut game_loop);
    taps(&mut game_loop, &[Key::R]);
    play_saturday(&mut game_loop);
    let standard = score(&mut game_loop);
    assert_eq!(
        best_by_class(&game_loop, "saturday"),
        [(RunKind::Standard, vec![standard]), (RunKind::Slowed, vec![slowed])]
    );
}

#[test]
fn an_own_level_and_a_later_start_have_their_own_lists_and_an_own_level_wins_no_medal() {
    let (clara, maze) = (game("clara"), Source::new("maze", "#@..#%?|#"));
    for (launch, kind) in [
        (Launch { levels: Some(&maze), ..Launch::new(1) }, RunKind::OwnLevel),
        (Launch { first_level: 2, ..Launch::new(1) }, RunKind::LaterStart),
    ] {
        let mut game_loop = arcade(Session::new(clara, &clara.modes[0], launch, PlayedBy::Human).ok());
        game_loop.input.set(Key::Right, true);
        wait(&mut game_loop, 600);
        let points = score(&mut game_loop);
        game_loop.scene.close();
        assert_eq!(best_by_class(&game_loop, "clara"), [(kind, vec![points])]);
        assert!(!game_loop.scene.shared.profile.scores().has_medal("clara", "evening"));
    }
}

#[test]
fn a_medal_is_announced_once_and_hangs_on_its_cabinet_but_a_bot_wins_none() {
    let lob = game("lob");
    for (played_by, wins) in [(PlayedBy::Human, true), (PlayedBy::Bot, false)] {
        let mut game_loop = arcade(Session::built_in(lob, 1, played_by));
        tap(&mut game_loop, Key::R);
        // A twin of the game shows which keys to press.
        let mut twin = (lob.modes[0].start)(Launch::new(1)).unwrap();
        twin.restart(twin.next_seed());
        twin.tick(Default::default(), &mut Vec::new());
        let mut fanfares = 0;
        while twin.snapshot().level == 1 && !twin.phase().is_finished() {
            let input = twin.bot_input(0);
            twin.tick([input; 2], &mut Vec::new());
            let held = Action::SHARED.into_iter().filter(|&action| input.held(action));
            game_loop.input.hold(held.map(Action::default_key).collect());
            wait(&mut game_loop, 1);
            fanfares += game_loop.sound.cues.iter().filter(|cue| cue.sound.name == "medal").count();
        }
        let session = game_loop.scene.session().unwrap();
        let earned: Vec<usize> =
            MedalTier::VARIANTS.iter().map(|&tier| session.has_earned(tier).into()).collect();
        let (announced, medals) = (
            frame(&game_loop).says("Medal won: Warmed Up. Outlast the first level!"),
            if wins { earned.iter().sum() } else { 0 },
        );
        assert_eq!((earned[0], announced, fanfares), (1, wins, medals));
        taps(&mut game_loop, &[Key::Escape, Key::M]);
        wait(&mut game_loop, 10 * 120);
        assert_eq!(frame(&game_loop).drawn(&art::menu::MEDAL[..3]).len(), medals);
    }
}
