//! What each foe does.

use std::collections::BTreeSet;

use super::super::attack::Attack;
use super::super::view::looks;
use super::*;

/// One foe, 150 units to the left of the hero, that has just begun to wind up its first move.
fn winding_up(name: &str) -> TestGame {
    let mut game = alone_at(vec2(300.0, 250.0));
    add_foe(&mut game, name, vec2(if name == "Rattle" { 220.0 } else { 150.0 }, 250.0)).timer =
        Timer::default();
    game.tick();
    assert!(matches!(foe(&game).state, FoeState::WindingUp(_)), "{name}");
    game
}

#[test]
fn u7_foes_roam_animated_and_facing_the_way_they_go() {
    for species in BESTIARY {
        let mut game = alone_at(MIDDLE);
        game.rules_mut().crawl.heroes[0].immunity = Timer::seconds(600.0);
        add_foe(&mut game, species.name, vec2(60.0, 60.0)).timer = Timer::seconds(600.0);
        let mut seen = [[false; 2]; 4];
        for _ in 0..400 {
            game.wait(0.15);
            let Foe { body, .. } = *foe(&game);
            if body.bounds().grown(Vec2::NEG_ONE).contains(body.centre()) {
                let going = Direction::along(body.position.step());
                let row = looks::foe(species.kind).sheet[[2, 0, 2, 1][going as usize]];
                let drawn = game.frame().drawn(&row[..2])[0];
                assert_eq!((drawn.size.x < 0.0, drawn.lit), (going == Direction::Left, false));
                seen[going as usize][usize::from(drawn.region == row[1])] = true;
            }
        }
        assert_eq!(seen, [[true; 2]; 4], "{}", species.name);
    }
}

#[test]
fn u7_six_enemies_and_three_bosses_and_every_boss_outdoes_every_enemy_at_any_depth() {
    for rooms_passed in 0..200 {
        let foes = BESTIARY.iter().map(|species| Foe::new(species, rooms_passed, MIDDLE, &mut seeded(1)));
        let (bosses, enemies): (Vec<Foe>, Vec<Foe>) = foes.partition(|foe| foe.species.rank == Rank::Boss);
        assert_eq!((enemies.len(), bosses.len()), (6, 3));
        for (boss, enemy) in bosses.iter().flat_map(|boss| enemies.iter().map(move |enemy| (boss, enemy))) {
            assert!(boss.hp > enemy.hp && boss.speed > enemy.speed && boss.power > enemy.power);
        }
    }
}

#[test]
fn each_foe_warns_with_its_own_call_its_pose_and_marks_on_the_floor() {
    let calls = BESTIARY.iter().map(|species| {
        let mut game = winding_up(species.name);
        game.wait(0.5);
        let frame = game.frame();
        assert!(
            frame.shows(looks::foe(species.kind).sheet[2][2]) && frame.shows(art::umbra::ALERT),
            "{}",
            species.name
        );
        let marks = frame.drawn(&[art::umbra::CHEVRON, art::umbra::HAZARD]);
        assert!(marks.iter().any(|mark| mark.tint[3] == u8::MAX && !mark.lit), "{}", species.name);
        game.cues.last().unwrap().sound.name
    });
    assert_eq!(calls.collect::<BTreeSet<_>>().len(), BESTIARY.len());
}

#[test]
fn every_first_attack_hits_a_hero_who_stands_still_and_misses_one_who_steps_aside() {
    for species in BESTIARY {
        let (mut idle, mut nimble) = (winding_up(species.name), winding_up(species.name));
        idle.wait(2.0);
        assert_eq!(idle.rules().crawl.heroes[0].hp, 100 - species.power, "{}", species.name);
        // A third of a second is a slow reaction.
        nimble.wait(0.33);
        nimble.hold_for(Key::Down, if species.name == "Queen Murk" { 1.0 } else { 1.2 });
        assert_eq!(nimble.rules().crawl.heroes[0].hp, 100, "{}", species.name);
    }
}

#[test]
fn the_chaser_follows_a_hero_who_moves_and_the_charger_runs_on_into_the_wall() {
    let (mut chased, mut charged) = (winding_up("Flitter"), winding_up("Tusker"));
    for game in [&mut chased, &mut charged] {
        game.hold_for(Key::Down, 0.8);
        game.wait(1.5);
    }
    assert!(chased.rules().crawl.heroes[0].hp < 100);
    assert_near(foe(&charged).body.centre(), vec2(478.0, 250.0));
    assert_eq!((foe(&charged).state, charged.heard("slam")), (FoeState::Recovering, 1));
}

#[test]
fn a_dead_gloop_leaves_two_glooplets_which_also_give_a_second_s_warning() {
    let mut game = alone_at(MIDDLE);
    add_idle_foe(&mut game, "Gloop", vec2(100.0, 100.0)).hp = 0;
    game.tick();
    assert!(!game.rules().crawl.room.is_open());
    assert_eq!(game.wait_until(2.0, |rules| rules.crawl.room.foes.len() == 2), 120);
    assert_eq!(foe(&game).species.name, "Glooplet");
}

#[test]
fn a_shield_stops_slashes_from_the_front_except_while_its_bearer_recovers() {
    for (heading, is_recovering, hp) in
        [(Vec2::NEG_Y, false, 36), (Vec2::X, false, 26), (Vec2::NEG_Y, true, 26)]
    {
        let mut game = alone_at(MIDDLE);
        let knight = add_idle_foe(&mut game, "Bulwark", vec2(250.0, 350.0));
        knight.heading = heading;
        if !is_recovering {
            knight.enter(FoeState::WindingUp(knight.species.moves[0]), 9.0);
        }
        game.tap(Key::Space);
        game.wait(0.4);
        assert_eq!((foe(&game).hp, game.heard("block")), (hp, usize::from(hp == 36)));
    }
}

#[test]
fn each_boss_roars_at_half_its_hit_points_and_then_has_new_attacks() {
    for boss in BESTIARY.iter().filter(|species| species.rank == Rank::Boss) {
        let mut game = alone_at(MIDDLE);
        game.rules_mut().crawl.heroes[0].immunity = Timer::seconds(600.0);
        add_foe(&mut game, boss.name, vec2(60.0, 60.0));
        let mut attacks_at = |hp| {
            game.rules_mut().crawl.room.foes[0].hp = hp;
            let mut attacks: Vec<Attack> = Vec::new();
            for _ in 0..60 {
                game.wait(0.5);
                if let FoeState::WindingUp(next) = foe(&game).state {
                    attacks.push(next.attack);
                }
            }
            (attacks, game.heard("roar"))
        };
        let (calm, roars_before) = attacks_at(boss.hp / 2 + 1);
        let (enraged, roars) = attacks_at(boss.hp / 2);
        assert!(
            enraged.iter().any(|attack| !calm.contains(attack)) && (roars_before, roars) == (0, 1),
            "{}",
            boss.name
        );
    }
}
