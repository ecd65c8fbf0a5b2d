//! Rooms, treasure, doors and the score.

use std::collections::BTreeSet;

use serde_json::json;

use super::super::treasure::{Pickup, Treasure};
use super::*;
use crate::engine::rules::Rules;

fn count(game: &TestGame, rank: Rank) -> usize {
    game.rules().crawl.room.foes.iter().filter(|foe| foe.species.rank == rank).count()
}

/// How many doors are drawn shut, and how many open.
fn doors(game: &TestGame) -> [usize; 2] {
    let frame = game.frame();
    [art::umbra::DOOR[0], art::umbra::DOOR[2]].map(|region| frame.drawn(&[region]).len())
}

fn take(game: &mut TestGame, pickup: Pickup) {
    place_hero(game, pickup.at);
    game.tick();
}

#[test]
fn u8_the_run_starts_in_a_treasure_room_and_each_kind_has_its_own_foes_and_look() {
    for seed in 1..=5 {
        let mut game = playing(seed);
        assert_eq!(game.rules().crawl.room.kind, RoomKind::Treasure);
        for (kind, has_bosses) in
            [(RoomKind::Treasure, false), (RoomKind::Enemy, false), (RoomKind::Boss, true)]
        {
            find_room(&mut game, kind);
            game.wait(1.1);
            assert_eq!(game.rules().crawl.room.foes.is_empty(), kind == RoomKind::Treasure);
            assert_eq!(count(&game, Rank::Boss) > 0, has_bosses);
            let tiles = art::umbra::FLOOR.map(|look| game.frame().drawn(&look).len());
            assert_eq!((tiles[kind as usize], tiles.iter().sum()), (100, 100));
        }
    }
}

#[test]
fn u9_a_named_weapon_adds_to_the_heros_power_and_a_heart_adds_a_life() {
    let mut game = playing(1);
    let [on_the_dais, heart, ..] = game.rules().crawl.room.pickups[..] else { panic!("too little treasure") };
    let Treasure::Weapon(weapon) = on_the_dais.treasure else { panic!("no weapon") };
    assert!(game.frame().says(weapon.name) && weapon.power > 0);
    take(&mut game, on_the_dais);
    game.wait(0.5);
    assert_eq!((game.rules().crawl.heroes[0].power, game.rules().crawl.lives), (10 + weapon.power, 3));
    assert!(game.frame().says(weapon.name));
    take(&mut game, heart);
    assert_eq!((game.rules().crawl.lives, game.heard("weapon"), game.heard("heart")), (4, 1, 1));
}

#[test]
fn u9_the_number_of_hearts_is_random_and_never_more_than_the_hero_can_take() {
    for (lives, expected) in [(1, &[1, 2][..]), (3, &[1, 2]), (4, &[1]), (5, &[0])] {
        let mut game = playing(2);
        game.rules_mut().crawl.lives = lives;
        let hearts = (0..40).map(|_| {
            find_room(&mut game, RoomKind::Treasure);
            let pickups = &game.rules().crawl.room.pickups;
            let hearts = pickups.iter().filter(|pickup| pickup.treasure == Treasure::Heart).count();
            assert_eq!(pickups.len(), hearts + 1);
            hearts
        });
        assert_eq!(Vec::from_iter(hearts.collect::<BTreeSet<_>>()), expected);
    }
}

#[test]
fn u10_the_doors_stay_shut_until_the_last_treasure_is_taken() {
    let mut game = playing(1);
    for pickup in game.rules().crawl.room.pickups.clone() {
        place_hero(&mut game, vec2(250.0, 450.0));
        game.hold_for(Key::Down, 0.5);
        assert_eq!((hero_at(&game), doors(&game)), (vec2(250.0, 480.0), [4, 0]));
        take(&mut game, pickup);
    }
    game.wait(0.5);
    assert_eq!(doors(&game), [0, 4]);
}

#[test]
fn u10_the_doors_stay_shut_while_a_foe_is_left_or_still_to_come() {
    let mut game = playing(1);
    find_room(&mut game, RoomKind::Enemy);
    place_hero(&mut game, vec2(250.0, 470.0));
    game.rules_mut().crawl.heroes[0].immunity = Timer::seconds(9.0);
    let rooms = game.rules().crawl.tally.rooms;
    game.hold_for(Key::Down, 0.9);
    assert_eq!(
        (game.rules().crawl.room.foes.len(), game.rules().crawl.tally.rooms, doors(&game)),
        (0, rooms, [4, 0])
    );
    game.wait(0.2);
    game.rules_mut().crawl.room.foes.truncate(1);
    game.hold_for(Key::Down, 0.5);
    assert_eq!((game.rules().crawl.tally.rooms, doors(&game)), (rooms, [4, 0]));
    game.rules_mut().crawl.room.foes[0].hp = 0;
    game.wait(0.5);
    assert_eq!(doors(&game), [0, 4]);
}

#[test]
fn u10_each_door_leads_to_a_room_of_a_random_kind_entered_from_the_opposite_side() {
    let entrances = [vec2(30.0, 250.0), vec2(250.0, 30.0), vec2(470.0, 250.0), vec2(250.0, 470.0)];
    for (side, entrance) in Direction::ALL.into_iter().zip(entrances) {
        let kinds = (1..=60).map(|seed| {
            let mut game = playing(seed);
            for _ in 0..=seed % 6 {
                go_through(&mut game, Direction::Up);
            }
            let (promised, passed) =
                (game.rules().crawl.room.leads_to[side as usize], game.rules().crawl.tally.rooms);
            go_through(&mut game, side);
            assert_eq!((hero_at(&game), game.rules().crawl.tally.rooms), (entrance, passed + 1));
            assert_eq!(game.rules().crawl.room.kind, promised);
            assert_eq!(game.rules().crawl.heroes[0].body.position.step(), Vec2::ZERO);
            game.rules().crawl.room.kind.name()
        });
        assert_eq!(kinds.collect::<BTreeSet<_>>().len(), 3);
    }
}

#[test]
fn foes_appear_a_second_after_their_markers_and_far_from_the_entrance() {
    for seed in 1..=20 {
        let mut game = playing(seed);
        find_room(&mut game, RoomKind::Enemy);
        assert_eq!(game.wait_until(2.0, |rules| !rules.crawl.room.foes.is_empty()), 120);
        assert!(
            game.rules()
                .crawl
                .room
                .foes
                .iter()
                .all(|foe| foe.body.centre().distance(hero_at(&game)) >= 190.0)
        );
    }
}

#[test]
fn a_foe_does_not_appear_under_a_hero_who_stands_on_its_marker() {
    let mut game = playing(1);
    find_room(&mut game, RoomKind::Enemy);
    game.rules_mut().crawl.room.spawn_queue.clear();
    let marker = game.rules().crawl.room.spawn_markers[0].foe.body.centre();
    place_hero(&mut game, marker);
    game.wait(1.1);
    assert_eq!((game.rules().crawl.room.spawn_markers.len(), game.rules().crawl.heroes[0].hp), (1, 100));
}

#[test]
fn foes_whose_markers_the_hero_stands_by_rise_far_away_within_3_s_and_after_a_full_warning() {
    for (seed, kind) in (1..=20).flat_map(|seed| [(seed, RoomKind::Enemy), (seed, RoomKind::Boss)]) {
        let mut game = playing(seed);
        find_room(&mut game, kind);
        let entrance = hero_at(&game);
        let room = &mut game.rules_mut().crawl.room;
        room.spawn_queue.clear();
        // Two on one spot, as the halves of a Gloop nearly are.
        room.spawn_markers = vec![room.spawn_markers[0]; 2];
        let marked = |rules: &Classic| rules.crawl.room.spawn_markers[0].foe.body.centre();
        let first = marked(game.rules());
        place_hero(&mut game, first);

        game.wait_until(2.0, |rules| marked(rules) != first);
        assert_eq!(game.wait_until(1.0, |rules| !rules.crawl.room.foes.is_empty()), 120);
        let places: Vec<Vec2> = game.rules().crawl.room.foes.iter().map(|foe| foe.body.centre()).collect();
        assert!(places.iter().all(|at| at.distance(first) >= 190.0 && at.distance(entrance) >= 190.0));
        assert!(
            places[0].distance(places[1]) >= 100.0 && game.rules().crawl.heroes[0].hp == 100,
            "seed {seed}"
        );
    }
}

#[test]
fn the_halves_of_a_gloop_rise_within_3_s_though_the_hero_stays_where_it_died() {
    let mut game = alone_at(MIDDLE);
    add_idle_foe(&mut game, "Gloop", MIDDLE + vec2(0.0, 50.0)).hp = 0;
    game.tick();
    assert_eq!(game.rules().crawl.room.foes_to_come(), 2);
    game.wait_until(3.0, |rules| rules.crawl.room.foes.len() == 2);
}

#[test]
fn u11_the_more_rooms_passed_the_more_enemies_and_bosses_and_late_rooms_send_them_in_waves() {
    // Enemies and bosses in the first wave, and foes still to come.
    for (kind, passed, expected) in [
        (RoomKind::Enemy, 1, (3, 0, 0)),
        (RoomKind::Enemy, 6, (5, 0, 1)),
        (RoomKind::Enemy, 60, (7, 0, 26)),
        (RoomKind::Boss, 1, (0, 1, 0)),
        (RoomKind::Boss, 9, (1, 1, 0)),
        (RoomKind::Boss, 24, (2, 1, 4)),
    ] {
        let mut game = playing(1);
        game.rules_mut().crawl.tally.rooms = passed - 1;
        game.rules_mut().crawl.room.leads_to = [kind; 4];
        go_through(&mut game, Direction::Left);
        game.wait(1.1);
        let to_come = game.rules().crawl.room.foes_to_come();
        assert_eq!(
            (count(&game, Rank::Enemy), count(&game, Rank::Boss), to_come),
            expected,
            "after {passed}"
        );
    }
}

#[test]
fn an_open_door_shows_a_sign_for_the_room_behind_it() {
    use art::umbra::{ICON_BOSS, ICON_ENEMY, ICON_TREASURE};
    let signs = |game: &TestGame| {
        let drawn = game.frame().drawn(&[ICON_TREASURE, ICON_ENEMY, ICON_BOSS]).into_iter();
        drawn
            .filter(|sign| (304.0..976.0).contains(&sign.centre.x))
            .map(|sign| sign.region)
            .collect::<Vec<_>>()
    };
    let mut game = playing(1);
    game.rules_mut().crawl.room.leads_to =
        [RoomKind::Boss, RoomKind::Enemy, RoomKind::Treasure, RoomKind::Enemy];
    assert_eq!(signs(&game), []);
    game.rules_mut().crawl.room.pickups.clear();
    assert_eq!(signs(&game), [ICON_BOSS, ICON_ENEMY, ICON_TREASURE, ICON_ENEMY]);
}

#[test]
fn no_choice_of_doors_dodges_the_bosses_or_finds_more_than_one_treasure_in_four_rooms() {
    for seed in 0..20 {
        let (mut game, mut kinds) = (playing(seed), vec![RoomKind::Treasure]);
        for _ in 0..40 {
            let leads_to = game.rules().crawl.room.leads_to;
            let easiest = Direction::ALL.into_iter().min_by_key(|&side| leads_to[side as usize] as usize);
            go_through(&mut game, easiest.unwrap());
            kinds.push(game.rules().crawl.room.kind);
        }
        let count = |rooms: &[RoomKind], kind| rooms.iter().filter(|&&room| room == kind).count();
        assert!(kinds.windows(4).all(|rooms| count(rooms, RoomKind::Treasure) <= 1), "{kinds:?}");
        assert!(kinds.windows(5).all(|rooms| count(rooms, RoomKind::Boss) >= 1), "{kinds:?}");
        assert!(count(&kinds, RoomKind::Treasure) >= 4, "{kinds:?}");
    }
}

#[test]
fn u12_kills_and_rooms_are_counted_shown_and_scored() {
    let mut game = alone_at(MIDDLE);
    for (species, score) in [("Tusker", 10), ("Queen Murk", 110), ("Rattle", 120), ("Flitter", 130)] {
        add_idle_foe(&mut game, species, vec2(250.0, 350.0)).hp = 10;
        game.tap(Key::Space);
        game.wait(0.5);
        assert_eq!((game.rules().snapshot().score, game.rules().crawl.room.foes.len()), (score, 0));
    }
    go_through(&mut game, Direction::Up);
    go_through(&mut game, Direction::Up);
    assert_eq!((game.rules().snapshot().score, game.frame().centres_of("180").len()), (180, 1));
    for (name, value) in [("Enemies killed", 3), ("Bosses killed", 1), ("Rooms passed", 2)] {
        assert!(shows_stat(&game, name, value), "{name}");
    }
}

#[test]
fn the_score_and_the_counts_stop_at_the_top() {
    let mut game = alone_at(MIDDLE);
    game.rules_mut().crawl.tally =
        Tally { enemies: u32::MAX, bosses: u32::MAX, rooms: u32::MAX, ..Tally::default() };
    for species in ["Tusker", "Queen Murk"] {
        add_idle_foe(&mut game, species, vec2(250.0, 350.0)).hp = 0;
    }
    game.tick();
    let (snapshot, tally) = (game.rules().snapshot(), game.rules().crawl.tally);
    assert_eq!([snapshot.score, snapshot.level, tally.enemies, tally.bosses], [u32::MAX; 4]);
    assert!(game.frame().says("Room 4294967295"));
}

#[test]
fn the_snapshot_names_the_room_the_counts_and_every_actor() {
    let mut game = playing(1);
    game.rules_mut().crawl.room.pickups.truncate(2);
    game.rules_mut().crawl.tally = Tally { enemies: 4, bosses: 1, rooms: 2, ..Tally::default() };
    add_idle_foe(&mut game, "Gloop", vec2(50.0, 60.0));
    add_idle_foe(&mut game, "Old Cinder", vec2(400.0, 60.0));
    game.tap(Key::Space);
    let snapshot = serde_json::to_value(game.rules().snapshot()).unwrap();
    let fields = ["level", "lives", "room", "enemies_killed", "bosses_killed", "seconds_left"]
        .map(|name| &snapshot[name]);
    assert_eq!(json!(fields), json!([3, 3, "treasure", 4, 1, null]));
    assert_eq!(snapshot["player"], json!({"x": 250.0, "y": 380.0, "hp": 100, "power": 10, "name": "Rowan"}));
    let actors = snapshot["actors"].as_array().unwrap();
    let kinds: Vec<_> = actors.iter().map(|actor| &actor["kind"]).collect();
    assert_eq!(kinds, ["enemy", "boss", "slash", "weapon", "heart", "door", "door", "door", "door"]);
    assert_eq!(json!([actors[0]["hp"], actors[1]["hp"]]), json!([30, 200]));
    let leads_to = game.rules().crawl.room.leads_to[0].name();
    assert_eq!(
        actors[5],
        json!({"kind": "door", "x": 500.0, "y": 250.0, "state": "shut", "leads_to": leads_to})
    );
}
