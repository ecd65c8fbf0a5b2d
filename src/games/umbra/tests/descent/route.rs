//! Rooms, doors and rewards.

use std::collections::BTreeSet;

use rand::seq::IteratorRandom;

use super::*;
use crate::games::umbra::room::RoomKind;

#[test]
fn d5_three_doors_offer_three_different_things_and_every_ninth_room_is_a_lair() {
    let (mut offered, mut bosses) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..200 {
        let (route, mut place, mut random) = (new_rules(seed, 1, 1).run.route, Place::GATE, seeded(seed));
        while !place.is_last() {
            let room = route.room(place);
            let doors =
                Direction::ALL.into_iter().filter_map(|side| Some((side, room.rewards[side as usize]?)));
            let names: BTreeSet<&str> = doors.clone().map(|(_, reward)| reward.into()).collect();
            assert!(names.len() == 3 && room.is_sealed(place.way_in.opposite()), "seed {seed}: {place:?}");
            offered.extend(names);
            let (side, reward) = doors.choose(&mut random).unwrap();
            place = place.next(side, reward);
            assert_eq!(room.leads_to[side as usize], place.kind());
            assert_eq!(place.kind() == RoomKind::Boss, [9, 18, 27, 28].contains(&place.number));
            bosses.extend(
                route.foes(place).first().filter(|_| place.kind() == RoomKind::Boss).map(|boss| boss.name),
            );
        }
    }
    assert_eq!((offered.len(), bosses.len()), (8, 7));
}

#[test]
fn a_door_shows_its_reward_in_sim_and_on_screen_and_the_way_in_stays_shut() {
    let mut game = at_the_gate(3, 1, 1);
    visit(&mut game, 0, StationKind::Chest);
    game.tap(Key::Space);
    game.wait(3.0);
    let state = printed(&game);
    let doors = state["actors"].as_array().unwrap().iter().filter(|actor| actor["kind"] == "door");
    let doors: Vec<String> =
        doors.map(|door| format!("{} {}", door["state"], door["reward"]).replace('"', "")).collect();
    assert_eq!(doors, ["open gold", "shut none", "open whetstone", "open potion"]);
    assert!(["Gold", "Power", "Potion"].iter().all(|words| game.frame().says(words)));
    assert_eq!((&state["floor"], &state["relics"]), (&1.into(), &serde_json::json!(["Twin Moons"])));
    crawl_mut(&mut game).heroes[0].place(vec2(250.0, 470.0));
    game.hold_for(Key::Down, 1.0);
    assert_eq!(game.rules().run.place.number, 0);
}

#[test]
fn d5_a_won_fight_gives_what_its_door_promised() {
    use Reward::*;
    // Gold, hit points, power, lives, and whether a chest holds the doors.
    for (number, reward, expected) in [
        (2, Gold, (34, 50, 10, 3, false)),
        (2, Potion, (4, 100, 10, 3, false)),
        (2, Whetstone, (4, 50, 11, 3, false)),
        (2, Heart, (4, 50, 10, 4, false)),
        (2, Relic, (4, 50, 10, 3, true)),
        (2, Trial, (19, 50, 10, 3, true)),
        (9, Gold, (34, 50, 10, 3, true)),
    ] {
        let mut game = at_the_gate(1, 1, 1);
        crawl_mut(&mut game).heroes[0].hp = 50;
        enter(&mut game, number, reward);
        let has_champions = crawl(&game).room.spawn_markers.iter().any(|marker| marker.foe.is_champion);
        assert_eq!((has_champions, hero(&game).inventory.gold), (reward == Trial, 0));
        win_fight(&mut game);
        let Hero { inventory, hp, power, .. } = hero(&game);
        assert_eq!((inventory.gold, *hp, *power, crawl(&game).lives, !crawl(&game).room.is_open()), expected);
    }
}

#[test]
fn d2_each_floor_has_its_own_name_and_tune() {
    let floors = [
        (1, "The Rootways", "rootways"),
        (10, "The Foundry", "foundry"),
        (19, "The Rime Halls", "rime"),
        (28, "The Heart of Night", "night"),
    ];
    for (floor, (number, name, tune)) in (1..).zip(floors) {
        let mut game = at_the_gate(1, 1, 1);
        enter(&mut game, number, Reward::Potion);
        assert!(game.frame().says(name));
        assert_eq!(
            (game.music().unwrap().theme.name, &printed(&game)["floor"]),
            (&*format!("{tune}-theme"), &floor.into())
        );
    }
}

#[test]
fn d1_umbra_s_death_wins_the_run_brings_the_dawn_and_opens_the_next_depth() {
    let mut game = at_the_gate(1, 1, 1);
    enter(&mut game, LAST_ROOM, Reward::Heart);
    assert_eq!(crawl(&game).lives, 4);
    win_fight(&mut game);
    assert_eq!(
        (game.rules().phase(), crawl(&game).tally.score()),
        (Phase::Won, 29 * 25 + 100 + 1500 + 4 * 200)
    );
    assert!(game.rules().has_earned(crate::engine::rules::MedalTier::Skill));
    game.wait(13.0);
    assert!(
        game.frame().shows(crate::canvas::art::umbra::SUN) && game.frame().says("Depth 2 is open: Gloaming")
    );
    assert_eq!(game.music().unwrap().theme.name, "dawn-theme");
    game.tap(Key::R);
    assert_eq!((&printed(&game)["depth"], &printed(&game)["level"]), (&2.into(), &1.into()));
}

#[test]
fn a_win_at_a_depth_that_was_not_open_opens_nothing() {
    let mut game = at_the_gate(1, 3, 1);
    enter(&mut game, LAST_ROOM, Reward::Potion);
    win_fight(&mut game);
    assert_eq!((game.rules().phase(), game.rules().opened), (Phase::Won, None));
}
