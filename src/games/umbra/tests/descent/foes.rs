//! Foes, bosses and traps.

use std::collections::BTreeSet;

use super::*;
use crate::games::umbra::attack::{Attack, HazardKind, Threat};
use crate::games::umbra::bestiary::Rank;
use crate::games::umbra::descent::codex::FOES;
use crate::games::umbra::descent::floors::FLOORS;
use crate::games::umbra::view::looks;

/// One foe that is about to wind up, and a hero whom nothing hurts.
fn facing(species: &'static Species) -> TestGame {
    let mut game = alone_at(vec2(300.0, 250.0), &[]);
    crawl_mut(&mut game).heroes[0].immunity = Timer::seconds(600.0);
    add_foe(&mut game, species, vec2(200.0, 250.0)).timer = Timer::default();
    game
}

#[test]
fn d9_every_foe_is_in_the_codex_and_winds_up_each_move_for_six_tenths_of_a_second_with_its_own_call() {
    let on_floors = FLOORS.iter().flat_map(|floor| floor.enemies.iter().chain(floor.bosses)).copied();
    let with_offspring = on_floors.flat_map(|species| [Some(species), species.summons, species.splits_into]);
    let met: BTreeSet<&str> = with_offspring.flatten().map(|species| species.name).collect();
    assert_eq!(met, FOES.iter().map(|species| species.name).collect());
    assert_eq!(FOES.iter().filter(|species| species.rank == Rank::Enemy).count(), 16);

    let calls = FOES.iter().filter(|species| !species.moves.is_empty()).map(|species| {
        let mut moves = species.later_phases.iter().copied().flatten().chain(species.moves);
        assert!(moves.all(|next| next.wind_up >= 0.6) && species.power <= 34, "{}", species.name);
        let mut game = facing(species);
        game.wait(0.5);
        let look = looks::foe(species.kind);
        assert!(
            game.frame().shows(look.sheet[if look.has_row_per_phase { 0 } else { 2 }][2]),
            "{}",
            species.name
        );
        game.cues.last().unwrap().sound.name
    });
    assert_eq!(calls.collect::<BTreeSet<_>>().len(), FOES.len() - 1);
}

#[test]
fn umbra_plays_all_three_phases_however_hard_it_is_hit() {
    let mut game = facing(&UMBRA);
    crawl_mut(&mut game).heroes[0].power = 1_000_000;
    game.press(Key::Space);
    for (phase, pictures) in looks::foe(UMBRA.kind).sheet.into_iter().enumerate() {
        game.wait_until(20.0, |rules| rules.run.crawl.room.foes[0].phase == phase);
        game.wait(if phase == 0 { 0.3 } else { 0.0 });
        assert_eq!(game.frame().drawn(&pictures).len(), 1);
    }
    assert_eq!(game.heard("roar"), 2);
}

#[test]
fn minions_number_four_at_most_score_nothing_and_die_with_a_boss() {
    let mut game = facing(&MOTHER_LOOM);
    game.wait(90.0);
    assert_eq!(crawl(&game).room.foes.len(), 5);
    crawl_mut(&mut game).room.foes[0].hp = 0;
    game.wait(0.05);
    assert!(crawl(&game).room.is_cleared());
    assert_eq!((crawl(&game).tally.enemies, crawl(&game).tally.score()), (0, 100 + 250));
}

#[test]
fn a_fuse_blows_itself_up_for_no_points() {
    let mut game = facing(&FUSE);
    crawl_mut(&mut game).heroes[0].immunity = Timer::default();
    game.wait(0.8);
    assert_eq!((hero(&game).hp, crawl(&game).room.foes.len(), crawl(&game).tally.score()), (66, 0, 0));
}

#[test]
fn a_sweeping_beam_starts_on_its_mark_turns_at_its_rate_and_dies_with_its_foe() {
    let mut game = facing(&GAZER);
    let gazer = &mut crawl_mut(&mut game).room.foes[0];
    gazer.heading = Vec2::X;
    gazer.enter(FoeState::WindingUp(GAZER.moves[1]), 0.8);
    assert!(matches!(GAZER.moves[1].attack, Attack::Beam { turn_rate: 0.7, .. }));
    let marks: Vec<Threat> = crawl(&game).room.foes[0].threats(&crawl(&game).room.layout).collect();
    game.wait(0.8);
    let angle = |threat| match threat {
        Threat::Lane { from, to, .. } => (to - from).to_angle(),
        Threat::Area(_) => f32::NAN,
    };
    let turned = |game: &TestGame| angle(crawl(game).room.hazards[0].threat) - angle(marks[0]);
    assert!(turned(&game).abs() < 0.01);
    game.wait(1.0);
    assert!((turned(&game) - 0.7).abs() < 0.01);
    add_dummy(&mut game, MIDDLE);
    crawl_mut(&mut game).room.foes[0].hp = 0;
    game.wait(0.02);
    assert!(crawl(&game).room.hazards.is_empty());
}

#[test]
fn every_kind_of_bolt_is_gone_within_ten_seconds() {
    for species in [&PUFFCAP, &WISP, &PRISM, &UMBRA] {
        let mut game = facing(species);
        game.wait_until(3.0, |rules| !rules.run.crawl.room.bolts.is_empty());
        crawl_mut(&mut game).room.foes[0].enter(FoeState::Recovering, 600.0);
        let before = crawl(&game).room.bolts[0].projectile.velocity;
        game.wait(0.1);
        let has_turned = crawl(&game).room.bolts[0].projectile.velocity != before;
        assert_eq!(has_turned, species.kind != PRISM.kind, "{}", species.name);
        game.wait_until(10.0, |rules| rules.run.crawl.room.bolts.is_empty());
    }
}

#[test]
fn d8_each_floor_s_trap_marks_the_floor_for_a_second_then_hurts_and_sleeps_once_the_room_is_won() {
    for (number, kind) in [(2, HazardKind::Thorns), (11, HazardKind::Flames), (20, HazardKind::Icicle)] {
        let mut game = at_the_gate(1, 1, 1);
        enter(&mut game, number, Reward::Gold);
        let room = &mut crawl_mut(&mut game).room;
        room.spawn_markers.iter_mut().for_each(|marker| marker.timer = Timer::seconds(600.0));
        game.wait_until(3.0, |rules| !rules.run.crawl.room.hazards.is_empty());
        let hazard = crawl(&game).room.hazards[0];
        crawl_mut(&mut game).heroes[0].place(hazard.threat.nearest_circle(MIDDLE).centre);
        assert_eq!(
            (hazard.kind, game.wait_until(2.0, |rules| rules.run.crawl.heroes[0].hp == 80)),
            (kind, 120)
        );
        crawl_mut(&mut game).room.spawn_markers.clear();
        win_fight(&mut game);
        game.cues.clear();
        game.wait(10.0);
        assert_eq!((game.heard("trap-warning"), crawl(&game).room.hazards.len()), (0, 0));
    }
}

#[test]
fn d10_each_depth_adds_its_rule() {
    let rules_in_force = |depth| {
        let mut game = at_the_gate(1, depth, 1);
        enter(&mut game, 1, Reward::Gold);
        crawl_mut(&mut game).heroes[0].immunity = Timer::seconds(600.0);
        let has_champions = crawl(&game).room.spawn_markers.iter().any(|marker| marker.foe.is_champion);
        game.wait(1.1);
        crawl_mut(&mut game).room.foes[0].hp = 0;
        game.tick();
        let has_blast = crawl(&game).room.hazards.iter().any(|hazard| hazard.warning.is_running());
        let lives = crawl(&game).lives;
        let mut lair = at_the_gate(1, depth, 1);
        enter(&mut lair, 9, Reward::Gold);
        (has_blast, has_champions && !crawl(&lair).room.traps.is_empty(), lives)
    };
    assert_eq!(
        [1, 2, 3, 4, 5].map(rules_in_force),
        [(false, false, 3), (false, false, 3), (true, false, 3), (true, true, 3), (true, true, 2)]
    );

    let first_rest = |depth| {
        let mut game = at_the_gate(1, depth, 1);
        enter(&mut game, 9, Reward::Gold);
        game.wait(1.1);
        let boss = &mut crawl_mut(&mut game).room.foes[0];
        boss.enter(FoeState::Recovering, 0.0);
        boss.tick(MIDDLE, &Layout::all(None).unwrap()[0], &mut seeded(1));
        boss.timer.seconds_left()
    };
    assert!((first_rest(1) / first_rest(2) - 1.5).abs() < 0.05);
}
