//! What a player is shown.

use super::*;

fn arc(game: &Game) -> Vec<Vec2> {
    arc_in(&game.frame())
}

#[test]
fn the_arc_is_whole_on_the_first_courts_and_later_ends_just_past_its_top() {
    let last_y = |number| arc(&built_in(number)).last().unwrap().y;
    assert!(last_y(3) > 480.0 && last_y(5) < 60.0);
}

#[test]
fn the_arc_is_the_one_that_the_next_lob_takes_and_stops_at_a_spring() {
    let mut game = game_of(3, &[(4, 11, '@'), FAR_COIN, (7, 3, '/')]);
    lob(&mut game, 6);
    lob(&mut game, 7);
    while game.rules().flight.ticks < 300 {
        steer(&mut game, 200.0);
    }
    let dots = arc(&game);
    game.wait_until(1.0, |rules| rules.attempt.lobs == 3);
    let path: Vec<Vec2> = (0..200).map(|_| (game.tick(), game.rules().ball_centre.now()).1).collect();
    assert!(dots.iter().all(|dot| path.iter().any(|at| at.distance(*dot) < 0.2)));
    assert_eq!(game.heard("spring"), 1);
    assert!((30.0..60.0).contains(&dots.last().unwrap().distance(vec2(375.0, 140.0))));
}

#[test]
fn with_the_assist_off_only_a_launch_has_a_few_dots() {
    let mut game = built_in(2);
    game.settings.hidden_assists.push("assists");
    assert_eq!(arc(&game).len(), 8);
    lob(&mut game, 8);
    while game.rules().flight.ticks < 300 {
        steer(&mut game, 480.0);
    }
    assert!(
        game.rules().next_notch().is_some() && arc(&game).is_empty() && !game.frame().shows(art::lob::MARKER)
    );
}

#[test]
fn one_line_at_a_time_tells_a_newcomer_what_to_do() {
    let mut game = built_in(1);
    game.wait(1.0);
    assert!(
        ["First Light", "1 / 24", "PAR", "LOBS", "BALLS", "Move the crab"]
            .iter()
            .all(|words| game.frame().says(words))
    );
    game.wait(7.0);
    assert!(game.frame().says("launch") && !game.frame().says("Move the crab"));
    lob(&mut game, 7);
    game.wait(1.0);
    assert!(game.frame().says("Catch it"));
    lob(&mut game, 7);
    game.wait(1.0);
    assert!(game.frame().says("retry") && game.frame().says("Backspace"));
    drop_ball(&mut game);
    game.wait(1.0);
    assert!(game.frame().says("Dropped"));
}

#[test]
fn the_view_closes_in_on_the_last_coin_unless_motion_is_reduced() {
    let mut game = built_in(1);
    lob(&mut game, 10);
    let ball_width = |game: &Game| game.frame().drawn(&[art::lob::BALL])[0].size.x;
    game.wait(1.0);
    let usual = ball_width(&game);
    game.wait_until(3.0, Trickshot::is_in_finale);
    game.wait(0.9);
    assert!(ball_width(&game) > 1.4 * usual);
    game.settings.reduced_motion = true;
    assert_eq!(ball_width(&game), usual);
    wait_for_clearing(&mut game);
    game.wait(1.0);
    assert!(game.frame().says("Par!"));
}

#[test]
fn the_sign_gives_the_cost_of_a_retry_and_the_last_ball_says_why_it_has_none() {
    assert!(built_in(9).frame().says("free retry"));
    let mut game = after_par_on(1);
    for _ in 1..BALLS {
        assert!(game.frame().says("retry costs 1"));
        lob(&mut game, 7);
        game.tap(Key::Backspace);
    }
    assert!(game.frame().says("no retry"));
    lob(&mut game, 7);
    game.tap(Key::Backspace);
    game.wait(0.5);
    assert!(game.frame().says("this is your last"));
}

#[test]
fn each_tap_to_another_notch_is_heard_and_a_sweep_is_heard_once() {
    let mut game = built_in(5);
    for _ in 0..3 {
        game.hold_for(Key::Right, 0.09);
        game.wait(0.2);
    }
    assert_eq!(game.heard("notch"), 3);
    game.hold_for(Key::Left, 1.0);
    assert_eq!((game.heard("notch"), game.rules().next_notch()), (4, None));
}
