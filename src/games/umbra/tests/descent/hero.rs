//! Aiming, rolling and being hit.

use super::*;

#[test]
fn d3_a_roll_goes_117_units_through_a_foe_unhurt_and_the_next_must_wait() {
    let mut game = alone_at(vec2(100.0, 250.0), &[]);
    add_dummy(&mut game, vec2(155.0, 250.0));
    game.press(Key::Right);
    game.tap(Key::E);
    game.release(Key::Right);
    game.wait(0.5);
    assert_near(hero(&game).body.centre(), vec2(217.17, 250.0));
    assert_eq!((hero(&game).hp, game.heard("roll")), (100, 1));
    game.hold_for(Key::E, 0.7);
    assert_eq!(game.heard("roll"), 1);
    game.hold_for(Key::E, 0.05);
    assert_eq!(game.heard("roll"), 2);
}

#[test]
fn a_roll_passes_through_bolts_and_beams() {
    for species in [&FLETCH, &GAZER] {
        let hp_after = |rolls: bool| {
            let mut game = alone_at(vec2(300.0, 250.0), &[]);
            add_foe(&mut game, species, vec2(100.0, 250.0)).timer = Timer::default();
            let hero = &mut crawl_mut(&mut game).heroes[0];
            (hero.roll.timer, hero.roll.direction) =
                (Timer::seconds(if rolls { 2.0 } else { 0.0 }), Vec2::ZERO);
            game.wait(1.4);
            super::hero(&game).hp
        };
        assert_eq!([true, false].map(hp_after), [100, 100 - species.power]);
    }
}

#[test]
fn classic_has_no_roll_and_no_lock_on() {
    let mut game = super::super::alone_at(MIDDLE);
    super::super::add_idle_foe(&mut game, "Rattle", vec2(350.0, 250.0));
    game.tap(Key::E);
    game.tap(Key::Space);
    assert_eq!(super::super::hero_at(&game), MIDDLE);
    assert_near(game.rules().crawl.slashes[0].direction(), Vec2::Y);
}

#[test]
fn d3_a_slash_goes_to_the_nearest_foe_while_the_hero_walks_away_unless_it_is_aimed() {
    let direction = |arrange: fn(&mut TestGame)| {
        let mut game = alone_at(MIDDLE, &[]);
        add_dummy(&mut game, vec2(340.0, 370.0));
        add_dummy(&mut game, vec2(50.0, 250.0));
        arrange(&mut game);
        game.tap(Key::Space);
        crawl(&game).slashes[0].direction()
    };
    assert_near(direction(|game| game.press(Key::Up)), vec2(0.6, 0.8));
    assert_near(direction(|game| game.lean(Stick::Aim, vec2(0.0, -0.4))), Vec2::NEG_Y);
    assert_near(direction(|game| game.press(Key::Shift)), Vec2::Y);
}

#[test]
fn d4_no_hit_takes_more_than_half_a_life_however_frail_the_hero() {
    for (power, frailty, lost) in [(20, 1.0, 20), (20, 1.15, 23), (34, 3.0, 50), (900, 1.0, 50)] {
        let mut game = alone_at(MIDDLE, &[]);
        crawl_mut(&mut game).heroes[0].frailty = frailty;
        add_dummy(&mut game, MIDDLE + 5.0).power = power;
        game.tick();
        assert_eq!((hero(&game).hp, hero(&game).immunity), (100 - lost, Timer::seconds(1.2)));
    }
}
