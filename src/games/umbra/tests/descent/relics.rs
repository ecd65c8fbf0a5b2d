//! What relics do, alone and together.

use super::*;
use crate::base::ticks;
use crate::games::umbra::offence::MAX_SLASHES;
use crate::games::umbra::projectile::Bolt;
use crate::games::umbra::relics::of;
use crate::games::umbra::roll::ROLL;
use crate::input::MAX_PLAYERS;
use RelicKind::*;

/// The wounds of dummies at `places`, after one swing from the left of the room.
fn after_one_swing(relics: &[RelicKind], places: &[Vec2]) -> Vec<u32> {
    let mut game = alone_at(vec2(100.0, 250.0), relics);
    places.iter().for_each(|&place| _ = add_dummy(&mut game, place));
    game.tap(Key::Space);
    game.wait(4.0);
    wounds(&game)
}

/// A crowd that shoots, walks, dies and hits back, against a hero who circles, slashes and rolls.
/// Returns what `sim` would print every quarter of a second.
fn brawl(relics: &[RelicKind], seconds: f32) -> Vec<serde_json::Value> {
    let mut rules = new_rules(1, 1, 1);
    let crawl = &mut rules.run.crawl;
    crawl.phase = Phase::Playing;
    crawl.room.stations.clear();
    crawl.room.spawn_queue = [&RATTLE, &PUFFCAP, &FLITTER, &GLOOP, &BULWARK].repeat(8);
    crawl.heroes[0].hp = 60;
    relics.iter().for_each(|&kind| drop(give(&mut crawl.heroes[0], kind)));
    let mut samples = Vec::new();
    for tick in 0..ticks(seconds) {
        let walking = Input::holding(Action::toward(Direction::ALL[(tick / ticks(0.9)) as usize % 4]))
            .with(Action::FIRE);
        rules.tick(&[if tick % ticks(2.0) == 0 { walking.with(ROLL) } else { walking }], &mut Vec::new());
        let crawl = &mut rules.run.crawl;
        crawl.lives = 3;
        assert!(crawl.slashes.len() <= MAX_SLASHES + 3 * MAX_PLAYERS, "{relics:?}");
        assert!(
            crawl.slashes.iter().all(|slash| slash.centre().is_finite() && slash.share.is_finite()),
            "{relics:?}"
        );
        assert!(crawl.room.foes.iter().all(|foe| foe.body.centre().is_finite()), "{relics:?}");
        if tick % ticks(0.25) == 0 && seconds > SHORT_BRAWL_SECONDS {
            let state = serde_json::to_value(rules.snapshot()).unwrap();
            samples.push(serde_json::json!([state["actors"], state["player"]["hp"], state["player"]["x"]]));
        }
    }
    samples
}

const SHORT_BRAWL_SECONDS: f32 = 8.0;

#[test]
fn d7_there_are_thirty_relics_many_with_a_price_and_eight_fusions_of_two_of_them() {
    assert!(RELICS.iter().enumerate().all(|(index, relic)| relic.kind as usize == index));
    let count =
        |wanted: fn(&&crate::games::umbra::relics::Relic) -> bool| RELICS.iter().filter(wanted).count();
    assert_eq!((count(|relic| relic.parts.is_none()), count(|relic| !relic.price.is_empty())), (30, 13));
    for (fusion, [first, second]) in RELICS.iter().filter_map(|relic| Some((relic.kind, relic.parts?))) {
        for order in [[first, second], [second, first]] {
            let held: Vec<_> =
                hero(&alone_at(MIDDLE, &order)).inventory.relics.iter().map(|held| held.kind).collect();
            assert_eq!(held, [order[0], order[1], fusion]);
        }
    }
}

#[test]
fn every_relic_changes_a_fight() {
    let bare = brawl(&[], 70.0);
    for relic in RELICS.iter().filter(|relic| relic.parts.is_none()) {
        assert!(brawl(&[relic.kind], 70.0) != bare, "{}", relic.name);
    }
}

#[test]
fn every_fusion_does_more_than_its_parts() {
    for (fusion, parts) in RELICS.iter().filter_map(|relic| Some((relic.kind, relic.parts?))) {
        let damage = |is_fused: bool| {
            let mut game = alone_at(vec2(60.0, 60.0), &parts);
            crawl_mut(&mut game).heroes[0].inventory.relics.retain(|held| is_fused || held.kind != fusion);
            for place in [vec2(170.0, 60.0), vec2(230.0, 70.0), vec2(170.0, 130.0), vec2(60.0, 190.0)] {
                add_dummy(&mut game, place);
            }
            crawl_mut(&mut game).room.foes[0].hp = 100;
            game.hold_for(Key::Space, 10.0);
            wounds(&game).iter().sum::<u32>()
        };
        assert!(damage(true) > damage(false), "{}", of(fusion).name);
    }
}

#[test]
fn every_pair_of_relics_and_all_of_them_together_fight_within_the_limits() {
    for (index, first) in RELICS.iter().enumerate() {
        for second in &RELICS[..index] {
            brawl(&[first.kind, second.kind], SHORT_BRAWL_SECONDS);
        }
    }
    assert_eq!(brawl(&RELICS.each_ref().map(|relic| relic.kind), 60.0).len(), 240);
}

#[test]
fn one_swing_does_what_each_relic_s_line_says() {
    let (near, behind, aside) = (vec2(200.0, 250.0), vec2(270.0, 250.0), vec2(200.0, 370.0));
    let cases: [(&[RelicKind], &[Vec2], &[u32]); 13] = [
        (&[], &[near, behind, aside], &[10, 0, 0]),
        (&[GiantsTooth], &[near], &[18]),
        (&[Needle], &[near, behind], &[12, 12]),
        (&[MoonFan], &[vec2(150.0, 250.0)], &[21]),
        (&[Boomerang], &[near], &[15]),
        (&[SkippingStone], &[near, aside], &[10, 5]),
        (&[TwoFacedMask], &[near, aside], &[10, 7]),
        (&[StormJar], &[near, behind, aside], &[10, 4, 4]),
        (&[Ember], &[near], &[10 + 6 * 4]),
        // Neither knows of the other: the lightning's hits set foes alight.
        (&[StormJar, Ember], &[near, aside], &[34, 28]),
        (&[ShadowTwin], &[near], &[9 + 5]),
        (&[Spyglass], &[vec2(150.0, 250.0)], &[8]),
        (&[Spyglass], &[vec2(360.0, 250.0)], &[15]),
    ];
    for (relics, places, lost) in cases {
        assert_eq!(after_one_swing(relics, places), lost, "{relics:?}");
    }
}

#[test]
fn one_keg_sets_off_the_next_and_the_damage_is_the_keg_s() {
    let mut game = alone_at(vec2(40.0, 250.0), &[PowderKeg]);
    for x in [140.0, 240.0, 340.0, 440.0] {
        add_dummy(&mut game, vec2(x, 250.0)).hp = 10;
    }
    game.tap(Key::Space);
    game.wait(0.3);
    let inventory = &hero(&game).inventory;
    assert_eq!((crawl(&game).tally.enemies, inventory.blade_damage, inventory.relics[0].damage), (4, 10, 30));
}

#[test]
fn a_bubble_takes_one_hit_and_forms_again_in_a_minute_of_fighting() {
    let mut game = alone_at(MIDDLE, &[BubbleCharm]);
    assert!(std::mem::take(&mut crawl_mut(&mut game).heroes[0].has_ward));
    game.wait(70.0);
    add_dummy(&mut game, vec2(50.0, 50.0));
    assert!(game.wait_until(61.0, |rules| rules.run.crawl.heroes[0].has_ward) > ticks(59.0));
    add_dummy(&mut game, MIDDLE + 5.0);
    game.tick();
    assert_eq!((hero(&game).hp, hero(&game).has_ward, hero(&game).is_safe()), (100, false, true));
}

#[test]
fn a_full_build_draws_without_allocating() {
    let mut session = crate::games::umbra::full_build_showcase(1).unwrap();
    let (mut frame, mut most) = (crate::canvas::Frame::default(), 0);
    for tick in 0..ticks(40.0) {
        session.tick(Default::default(), &mut Default::default());
        if tick % 30 == 0 {
            session.draw(&mut frame.begin(), 0.5);
            assert_eq!(allocation_counter::measure(|| session.draw(&mut frame.begin(), 0.5)).count_total, 0);
            most = most.max(frame.sprite_count());
        }
    }
    assert!((800..3000).contains(&most), "{most}");
}

#[test]
fn the_mirror_and_the_moons_stop_a_bolt_and_the_mirror_sends_it_back() {
    for (relics, expected) in [(&[][..], (80, 0)), (&[HandMirror], (100, 15)), (&[TwinMoons], (100, 0))] {
        let mut game = alone_at(vec2(100.0, 250.0), relics);
        add_dummy(&mut game, vec2(400.0, 250.0));
        game.wait(2.0);
        // Slow enough for a moon to come round.
        crawl_mut(&mut game).room.bolts.push(Bolt::new(&FLETCH, 20, vec2(230.0, 250.0), vec2(-45.0, 0.0)));
        game.tap(Key::Space);
        game.wait(3.0);
        assert_eq!((hero(&game).hp, wounds(&game)[0]), expected, "{relics:?}");
    }
}

#[test]
fn the_fang_heals_on_the_sixth_kill_and_the_crown_answers_a_wound() {
    let mut game = alone_at(MIDDLE, &[LeechFang]);
    crawl_mut(&mut game).heroes[0].hp = 50;
    let hp_after_each = [(); 6].map(|()| {
        add_dummy(&mut game, vec2(330.0, 250.0)).hp = 1;
        game.tap(Key::Space);
        game.wait(0.5);
        hero(&game).hp
    });
    assert_eq!(hp_after_each, [50, 50, 50, 50, 50, 55]);

    let mut game = alone_at(MIDDLE, &[ThornCrown]);
    add_dummy(&mut game, MIDDLE + vec2(39.0, 0.0));
    game.tick();
    assert_eq!((hero(&game).hp, crawl(&game).slashes.len()), (71, 20));
}

#[test]
fn the_hook_finishes_an_enemy_that_a_hit_leaves_with_three_tenths() {
    for (hp, left) in [(311, Some(301)), (310, None)] {
        let mut game = alone_at(MIDDLE, &[ReapersHook]);
        add_dummy(&mut game, vec2(330.0, 250.0)).hp = hp;
        game.tap(Key::Space);
        game.wait(0.5);
        assert_eq!(crawl(&game).room.foes.first().map(|foe| foe.hp), left);
    }
}

#[test]
fn a_vortex_drags_an_idle_foe_but_not_one_that_attacks() {
    let mut game = alone_at(vec2(40.0, 250.0), &[Whirlpool]);
    add_dummy(&mut game, vec2(200.0, 170.0));
    add_dummy(&mut game, vec2(200.0, 330.0)).enter(FoeState::Attacking(STOKER.moves[0]), 600.0);
    game.lean(Stick::Aim, Vec2::X);
    game.hold_for(Key::Space, 1.7);
    crawl_mut(&mut game).heroes[0].immunity = Timer::seconds(9.0);
    game.wait(2.0);
    let [idle, attacking] = [0, 1].map(|index| crawl(&game).room.foes[index].body.centre());
    assert!(idle.y > 240.0 && attacking == vec2(200.0, 330.0), "{idle} {attacking}");
}
