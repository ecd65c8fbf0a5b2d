//! How nights and runs begin and end.

use super::*;

#[test]
fn n1_the_last_moth_earns_a_bonus_and_a_rest_before_the_next_night() {
    let mut game = empty_night(3, 1);
    game.wait(5.5);
    feed(&mut game);
    assert_eq!((game.rules().phase(), game.rules().hunt.score()), (Phase::Ready, 10 + 5 * 3 * 40));
    assert_eq!(game.wait_until(3.0, |rules| rules.phase() == Phase::Playing), ticks(2.0));
    let snapshot = game.rules().snapshot();
    assert_eq!((snapshot.level, snapshot.seconds_left, game.rules().moths_left), (4, Some(45.0), 29));
    game.wait(1.0);
    assert!(game.frame().says("Night 4 of 12") && game.frame().says("Gusts"));
}

#[test]
fn n1_hiding_until_dawn_loses() {
    let mut game = empty_night(1, 1);
    assert_eq!(game.wait_until(46.0, |rules| rules.phase() == Phase::Over), ticks(45.0));
    game.wait(2.0);
    assert!(game.frame().says("Hungry at dawn"));
    assert_eq!(
        (game.heard("dawn"), game.heard("starved"), game.rules().snapshot().seconds_left),
        (8, 1, Some(0.0))
    );
}

#[test]
fn n1_a_last_moth_on_the_tick_of_dawn_and_of_an_owl_s_touch_still_counts() {
    let mut game = empty_night(1, 1);
    (game.rules_mut().dawn, game.rules_mut().lives) = (Timer::seconds(TICK), 1);
    add_owl(&mut game, Vec2::ZERO);
    feed(&mut game);
    assert_eq!((game.rules().phase(), game.rules().lives), (Phase::Ready, 1));
}

#[test]
fn n1_the_twelfth_night_wins_and_a_later_start_earns_no_medal_by_it() {
    let mut game = night(12);
    feed(&mut game);
    game.wait(4.0);
    assert_eq!((game.rules().phase(), game.rules().hunt.score()), (Phase::Won, 10 + 5 * 12 * 45 + 3000));
    assert!(game.frame().says("You outlasted the dark!"));
    assert_eq!(medals(game.rules()), [false; 3]);
    game.tap(Key::R);
    assert_eq!(
        (game.rules().phase(), game.rules().hunt.night, game.rules().hunt.score()),
        (Phase::Playing, 12, 0)
    );
}

#[test]
fn the_medals_come_after_five_nights_after_twelve_and_for_a_later_one_unheard() {
    let mut game = night(1);
    for outlasted in 1..=12 {
        if outlasted == 6 {
            shield(&mut game);
            call(&mut game, 0.7);
        }
        feed(&mut game);
        assert_eq!(medals(game.rules()), [outlasted >= 5, outlasted == 12, outlasted >= 7], "{outlasted}");
        game.wait(2.0);
    }
}

#[test]
fn n12_an_owl_takes_a_life_and_the_third_ends_the_run() {
    let mut game = empty_night(1, 1);
    add_owl(&mut game, Vec2::ZERO);
    game.tick();
    assert_eq!((game.rules().snapshot().lives, game.rules().phase()), (Some(2), Phase::Playing));
    assert_eq!(game.wait_until(9.0, |rules| rules.phase() == Phase::Over), ticks(2.0 * 2.5));
    game.wait(2.0);
    assert!(game.frame().says("The owl got you!") && game.heard("death") == 3);
}

#[test]
fn every_night_starts_with_room_to_move_for_one_or_two() {
    for (seed, players) in (0..120).zip([1, 2].into_iter().cycle()) {
        let mut game = DarkHarness::new(&GAME, Dark::new(seed, 1 + seed as u32 / 10, players));
        game.wait(1.0);
        let rules = game.rules();
        assert!(rules.hunt.bats.iter().all(|bat| bat.is_free()) && rules.lives == 3, "seed {seed}");
        assert_eq!((rules.webs.len(), rules.hunt.owls.len()), (rules.tonight().webs, rules.tonight().owls));
    }
}
