//! Slashes, damage and knockback.

use super::*;

#[test]
fn u4_a_slash_flies_the_way_the_hero_faces_at_its_speed_to_its_range() {
    for direction in Direction::ALL {
        let mut game = alone_at(MIDDLE);
        game.tap(Action::toward(direction).default_key());
        let from = hero_at(&game);
        game.tap(Key::Space);
        for tick in 1..=50 {
            assert_near(
                game.rules().crawl.slashes[0].projectile.position.now(),
                from + direction.vector() * 3.5 * tick as f32,
            );
            game.tick();
        }
        assert!(game.rules().crawl.slashes.is_empty());
    }
}

#[test]
fn u4_a_wall_stops_a_slash() {
    let mut game = alone_at(vec2(100.0, 480.0));
    game.tap(Key::Space);
    assert_eq!(game.wait_until(1.0, |rules| rules.crawl.slashes.is_empty()), 5);
}

#[test]
fn u4_a_slash_takes_the_heros_power_off_only_the_first_foe_it_touches() {
    let mut game = alone_at(MIDDLE);
    game.rules_mut().crawl.heroes[0].power = 13;
    for y in [400.0, 351.0, 350.0] {
        add_idle_foe(&mut game, "Rattle", vec2(250.0, y));
    }
    game.tap(Key::Space);
    game.wait(1.0);
    assert_eq!(game.rules().crawl.room.foes.iter().map(|foe| foe.hp).collect::<Vec<_>>(), [36, 36, 23]);
}

#[test]
fn u4_neither_holding_nor_mashing_space_throws_slashes_any_faster() {
    for mashing in [false, true] {
        let mut game = alone_at(MIDDLE);
        let thrown_on = (0..130).filter(|_| {
            game.cues.clear();
            if mashing {
                game.release(Key::Space);
            }
            game.press(Key::Space);
            game.tick();
            game.heard("slash") == 1
        });
        assert_eq!(thrown_on.collect::<Vec<_>>(), [0, 54, 108]);
    }
}

#[test]
fn u5_a_touch_costs_the_foes_power_and_then_nothing_for_three_seconds() {
    let mut game = alone_at(vec2(20.0, 100.0));
    add_idle_foe(&mut game, "Rattle", vec2(50.0, 100.0));
    add_idle_foe(&mut game, "Rattle", vec2(45.0, 100.0));
    game.tick();
    assert_eq!(game.rules().crawl.heroes[0].hp, 80);
    assert_eq!(game.wait_until(4.0, |rules| rules.crawl.heroes[0].hp != 80), 360);
    assert!(game.frame().says("60 / 100"));
}

#[test]
fn u5_an_immune_hero_is_see_through_and_ringed() {
    let mut game = alone_at(MIDDLE);
    let looks_immune = |game: &TestGame| {
        let frame = game.frame();
        (frame.drawn(art::umbra::HERO_MALE.as_flattened())[0].tint[3] < 255, frame.shows(art::common::RING))
    };
    assert_eq!(looks_immune(&game), (false, false));
    add_idle_foe(&mut game, "Gloop", vec2(220.0, 250.0));
    for _ in 0..10 {
        game.wait(0.29);
        assert_eq!(looks_immune(&game), (true, true));
    }
    game.wait(0.2);
    assert_eq!(looks_immune(&game), (false, false));
}

#[test]
fn u5_at_zero_hit_points_a_life_goes_and_they_refill() {
    for (before, after) in [(16, (1, 3)), (15, (100, 2)), (4, (100, 2))] {
        let mut game = alone_at(MIDDLE);
        game.rules_mut().crawl.heroes[0].hp = before;
        add_idle_foe(&mut game, "Gloop", MIDDLE).power = 15;
        game.tick();
        assert_eq!((game.rules().crawl.heroes[0].hp, game.rules().crawl.lives), after);
    }
}

#[test]
fn u6_the_hero_is_pushed_sixty_units_from_any_foe_but_not_through_a_wall() {
    for (species, x, end) in
        [("Flitter", 250.0, 310.0), ("Old Cinder", 250.0, 310.0), ("Gloop", 460.0, 480.0)]
    {
        let mut game = alone_at(vec2(x, 100.0));
        add_idle_foe(&mut game, species, vec2(x - 30.0, 100.0));
        game.wait(0.5);
        assert_near(hero_at(&game), vec2(end, 100.0));
    }
}

#[test]
fn u6_a_foe_is_pushed_by_its_own_distance_but_not_through_a_wall() {
    for (species, y, end) in [
        ("Flitter", 300.0, 356.0),
        ("Rattle", 300.0, 328.0),
        ("Old Cinder", 300.0, 310.0),
        ("Gloop", 470.0, 480.0),
    ] {
        let mut game = alone_at(vec2(250.0, y - 100.0));
        add_idle_foe(&mut game, species, vec2(250.0, y));
        game.tap(Key::Space);
        game.wait(0.5);
        assert_near(foe(&game).body.centre(), vec2(250.0, end));
    }
}

#[test]
fn a_struck_foe_flashes_and_holds_still_for_six_ticks_before_it_is_pushed() {
    let mut game = alone_at(MIDDLE);
    add_idle_foe(&mut game, "Rattle", vec2(250.0, 350.0));
    game.tap(Key::Space);
    game.wait_until(1.0, |rules| rules.crawl.room.foes[0].hp < 36);
    assert!(game.frame().drawn(art::umbra::RATTLE.as_flattened())[0].flashing);
    assert_eq!(game.wait_until(1.0, |rules| rules.crawl.room.foes[0].body.centre().y > 350.0), 6);
}

#[test]
fn u7_a_foe_shows_its_name_and_a_bar_that_shrinks_with_its_hit_points() {
    let mut game = alone_at(MIDDLE);
    add_idle_foe(&mut game, "Rattle", vec2(100.0, 100.0));
    game.wait(0.5);
    assert_eq!(game.frame().centres_of("Rattle").len(), 1);
    let bar_width = |game: &TestGame| {
        let slices = game.frame().slices_of(art::umbra::BAR);
        let red = slices.iter().filter(|slice| slice.tint == Colour::RED.bytes());
        red.map(|slice| slice.size.x).sum::<f32>()
    };
    let full = bar_width(&game);
    game.rules_mut().crawl.room.foes[0].hp = 18;
    assert!((bar_width(&game) / full - 0.5).abs() < 0.02);
}
