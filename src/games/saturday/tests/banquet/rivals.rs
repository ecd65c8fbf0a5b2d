//! A match (B10). The first player has A, D and Space, and the second the arrows.

use super::*;
use crate::engine::{Launch, PlayedBy, Session};
use crate::sound::Soundtrack;

/// The trays start at 540 and 740, which are places 8 and 12.
fn rivals(lines: &str) -> BanquetHarness {
    let mut game = Harness::new(&GAME, Banquet::new(vec![chart(lines), chart("10")], 1, 2));
    game.tap(Key::Enter);
    game
}

fn each<T>(game: &BanquetHarness, read: impl Fn(&Player) -> T) -> [T; 2] {
    [0, 1].map(|seat| read(&serving(game).players[seat]))
}

fn trays(game: &BanquetHarness) -> [f32; 2] {
    each(game, |player| player.tray.x.now())
}

#[test]
fn a_walking_tray_pushes_its_rival_at_half_speed_as_far_as_the_wall() {
    let mut game = rivals(".\n.\n10");
    game.hold_for(Key::D, 0.5);
    assert_eq!(trays(&game), [730.0, 850.0]);
    game.press(Key::D);
    game.hold_for(Key::Left, 0.5);
    assert_eq!(trays(&game), [730.0, 850.0]);
    game.wait(2.0);
    assert_eq!(trays(&game), [1020.0, 1140.0]);
}

#[test]
fn a_dash_slips_past_and_trays_that_it_leaves_overlapping_part() {
    let mut game = rivals("10");
    game.press(Key::Space);
    game.hold_for(Key::D, 0.2);
    assert_eq!(trays(&game), [780.0, 740.0]);
    game.wait(0.1);
    assert_eq!(trays(&game), [820.0, 700.0]);
}

#[test]
fn a_dish_goes_to_the_nearer_tray_or_to_both_in_a_tie_and_refills_both_meters() {
    for (xs, scores) in [([580.0, 700.0], [40, 40]), ([575.0, 695.0], [0, 40]), ([640.0, 1000.0], [40, 0])] {
        let mut game = rivals("10");
        for (player, x) in game.rules_mut().serving.players.iter_mut().zip(xs) {
            player.tray.x.set(x);
            player.tray.meter = 0.0;
        }
        finish(&mut game);
        assert_eq!(each(&game, |player| player.tally.score), scores);
        assert_eq!(each(&game, |player| (player.tally.missed, player.tray.meter)), [(0, 7.0); 2]);
    }
}

#[test]
fn each_lane_of_a_fork_feeds_its_own_tray_and_a_dropped_dish_is_a_slip_for_both() {
    let mut game = rivals("8 8 | 12 12\n. 10");
    finish(&mut game);
    let tallies = each(&game, |Player { tally, .. }| (tally.score, tally.missed, tally.chain));
    assert_eq!(tallies, [(60, 1, 0), (240, 1, 0)]);
}

#[test]
fn a_tray_beside_the_one_in_the_lane_is_clear_of_the_fries() {
    let mut game = rivals("sides flood\n8 . . .");
    game.rules_mut().serving.players[1].tray.x.set(660.0);
    finish(&mut game);
    assert_eq!(game.heard("nibble"), 0);
}

#[test]
fn a_match_is_one_whole_chart_with_no_grade_and_the_higher_score_wins() {
    for (bars, title) in [("10 8", "Player 1 wins!"), ("10 12", "Player 2 wins!"), ("10 10", "A draw!")] {
        let mut game = rivals(&format!("drain 100\n{bars}"));
        finish(&mut game);
        game.wait(3.0);
        let rules = game.rules();
        assert_eq!((rules.phase, rules.serving.ticks_left(), rules.rating()), (Phase::Over, 0, None));
        assert!(game.frame().says(title) && game.frame().says("rematch"), "{bars}");
        game.tap(Key::R);
        assert_eq!((trays(&game), each(&game, |player| player.tally.score)), ([540.0, 740.0], [0, 0]));
    }
}

#[test]
fn the_bot_leaves_the_start_to_the_first_player() {
    let launch = Launch { players: 2, ..Launch::new(1) };
    let mut session = Session::new(&GAME, &GAME.modes[2], launch, PlayedBy::HumanAndBot).unwrap();
    for _ in 0..10 {
        session.tick(Default::default(), &mut Soundtrack::default());
    }
    assert_eq!(session.phase(), Phase::Ready);
}
