//! Calls, and how the owls answer them.

use super::*;

fn temper(game: &DarkHarness) -> u32 {
    game.rules().tempers[0].level
}

fn owl_speed(game: &DarkHarness) -> f32 {
    (game.rules().hunt.owls[0].flier.position.step().length() / TICK).round()
}

/// Taps as often as a bat can, and stops on the tick of the last call.
fn tap_times(game: &mut DarkHarness, times: u32) {
    for _ in 0..times {
        game.wait_until(1.0, |rules| rules.hunt.bats[0].can_call());
        call(game, 0.0);
    }
}

#[test]
fn n3_a_call_goes_out_on_release_and_is_longer_the_longer_fire_was_held() {
    for (held, range) in [(0.0, 190.0), (0.35, 405.0)] {
        let mut game = empty_night(1, 1);
        game.hold_for(Key::Space, TICK + held);
        assert_eq!(game.heard("echo"), 0);
        game.tick();
        assert_eq!((game.heard("echo"), game.rules().hunt.bats[0].echo.unwrap().range), (1, range));
    }
}

#[test]
fn n3_a_full_breath_goes_out_by_itself_and_the_next_needs_another_press() {
    let mut game = empty_night(1, 1);
    game.hold_for(Key::Space, 4.0);
    assert_eq!((game.heard("echo"), game.rules().hunt.bats[0].echo.unwrap().range), (1, 620.0));
    game.tick();
    call(&mut game, 0.0);
    // A press during the wait after a call takes effect when the wait ends.
    game.hold_for(Key::Space, 1.3);
    assert_eq!(game.heard("echo"), 2);
    game.tick();
    assert_eq!(game.heard("echo"), 3);
}

#[test]
fn n3_a_long_call_shows_more_moths_and_more_owls_hear_it() {
    for (held, is_long) in [(0.0, false), (0.7, true)] {
        let mut game = empty_night(1, 1);
        add_owl(&mut game, vec2(-370.0, 0.0));
        add_owl(&mut game, vec2(390.0, 0.0));
        call(&mut game, held);
        add_moth(&mut game, Species::Common, vec2(0.0, -100.0));
        add_moth(&mut game, Species::Common, vec2(0.0, -380.0));
        game.wait(0.6);
        assert_eq!(lit(&game), [true, is_long]);
        assert_eq!(
            [0, 1].map(|owl| game.rules().hunt.owls[owl].mark()),
            [true, is_long].map(|hears| hears.then_some(DARK_SPOT))
        );
    }
}

#[test]
fn n4_a_temper_rises_with_each_call_and_falls_a_step_at_a_time() {
    let mut game = empty_night(1, 1);
    shield(&mut game);
    add_owl(&mut game, vec2(300.0, 0.0));
    tap_times(&mut game, 2);
    assert_eq!((temper(&game), game.heard("screech")), (2, 0));
    assert_eq!(game.wait_until(9.0, |rules| rules.tempers[0].level == 1), ticks(3.0) - 1);
    assert_eq!(game.wait_until(9.0, |rules| rules.tempers[0].level == 0), ticks(3.0));
}

#[test]
fn n5_the_third_call_starts_a_chase_which_more_calls_quicken_and_silence_ends() {
    let mut game = empty_night(1, 1);
    shield(&mut game);
    add_owl(&mut game, vec2(300.0, 0.0));
    tap_times(&mut game, 3);
    game.wait(0.65);
    assert_eq!(
        (game.heard("screech"), game.rules().hunt.owls[0].state_name(), owl_speed(&game)),
        (1, "chasing", 0.0)
    );
    game.wait(0.1);
    assert_eq!(owl_speed(&game), 290.0);
    tap_times(&mut game, 1);
    game.tick();
    assert_eq!(owl_speed(&game), 335.0);
    assert_eq!(game.wait_until(9.0, |rules| !rules.is_chased()), ticks(4.0) - 2);
    assert_eq!((temper(&game), game.rules().hunt.owls[0].state_name()), (0, "returning"));
}

#[test]
fn n5_a_chase_follows_the_bat_and_doubles_its_points() {
    let mut game = empty_night(1, 1);
    add_owl(&mut game, vec2(370.0, 0.0));
    game.rules_mut().tempers[0].level = 2;
    tap_times(&mut game, 1);
    add_moth(&mut game, Species::Common, Vec2::ZERO);
    game.hold_for(Key::Up, 0.8);
    assert!(game.frame().says("double points"));
    game.wait_until(3.0, |rules| rules.lives == 2);
    assert_eq!((game.rules().hunt.score(), game.rules().is_chased()), (20, false));
}

#[test]
fn n11_the_great_owl_is_larger_and_hears_further() {
    assert_eq!(
        Vec::from_iter(night(10).rules().hunt.owls.iter().map(|owl| owl.radius)),
        [38.0, 38.0, 38.0, 54.0]
    );
    let mut game = empty_night(10, 1);
    (0..4).for_each(|_| add_owl(&mut game, vec2(520.0, 0.0)));
    call(&mut game, 0.0);
    assert_eq!(Vec::from_iter(game.rules().tempers.iter().map(|temper| temper.level)), [0, 0, 0, 1]);
}

#[test]
fn n13_owls_that_swoop_at_one_mark_or_chase_one_bat_keep_apart() {
    let opposite = [vec2(300.0, 0.0), vec2(-300.0, 0.0), vec2(0.0, -300.0)];
    let in_line = [vec2(130.0, 0.0), vec2(250.0, 0.0), vec2(370.0, 0.0)];
    for (offsets, calls) in [(opposite, 1), (in_line, 1), (opposite, 3)] {
        let mut game = empty_night(5, 1);
        shield(&mut game);
        offsets.into_iter().for_each(|offset| add_owl(&mut game, offset));
        tap_times(&mut game, calls);
        let mut is_struck = false;
        for _ in 0..ticks(3.0) {
            game.tick();
            let owls = &game.rules().hunt.owls;
            is_struck |= owls.iter().any(|owl| owl.body().touches(game.rules().hunt.bats[0].body()));
            assert!([(0, 1), (0, 2), (1, 2)].iter().all(|&(a, b)| !owls[a].body().touches(owls[b].body())));
        }
        assert!(is_struck, "{offsets:?}, {calls} calls");
    }
}

#[test]
fn partners_see_by_one_echo_and_a_call_frees_a_taken_bat_at_no_cost() {
    for is_called in [true, false] {
        let mut game = empty_night(1, 2);
        assert_eq!(game.rules().moths_left, 27);
        add_owl(&mut game, Vec2::ZERO);
        game.tick();
        assert!(!game.rules().hunt.bats[0].is_free());
        add_moth(&mut game, Species::Common, vec2(0.0, -200.0));
        for _ in 0..ticks(0.8) {
            game.tick_inputs([
                Input::default(),
                if is_called { Input::holding(Action::FIRE) } else { Input::default() },
            ]);
        }
        game.wait_until(6.0, |rules| rules.hunt.bats[0].is_free());
        assert_eq!((game.rules().lives, game.rules().hunt.rescues), if is_called { (3, 1) } else { (2, 0) });
        game.wait(0.4);
        assert_eq!(lit(&game), [is_called]);
    }
}

#[test]
fn the_bot_frees_its_partner() {
    let mut game = empty_night(1, 2);
    game.rules_mut().hunt.bats[1].flier = Flier::new(vec2(1200.0, 100.0), 0.0);
    add_owl(&mut game, Vec2::ZERO);
    game.bot_plays_until(4.0, |rules| rules.hunt.rescues == 1);
    assert_eq!(game.rules().lives, 3);
}
