//! Whole runs by the bot, with no view.

use std::thread;

use super::super::armoury::{ARMOURY, Weapon};
use super::super::event::Event;
use super::super::foe::FoeEvent;
use super::*;
use crate::base::{seeded, ticks};
use crate::engine::rules::{Bot, Rules};
use crate::input::Input;

const ROOM_TIMEOUT_SECONDS: f32 = 240.0;

/// Plays until the hero dies, checking every tick. Returns the rooms passed and the first weapon.
fn run(seed: u64) -> (u32, &'static Weapon) {
    let mut rules = Classic::new(seed, Layout::all(None).unwrap(), 1);
    let mut bot = ClassicBot::default();
    let mut input = Input::default();
    let mut events = Vec::new();
    let mut ticks_in_room = 0;
    // The wind-ups in this room: the foe, identified by its random animation offset, and the tick that each began.
    let mut wind_ups: Vec<(f32, u32)> = Vec::new();
    while rules.crawl.phase != Phase::Over {
        input = bot.input(&rules, 0, &mut seeded(0)).after(input);
        rules.tick(&[input], &mut events);
        ticks_in_room += 1;
        assert!(
            ticks_in_room < ticks(ROOM_TIMEOUT_SECONDS),
            "seed {seed} is stuck at {} in {:?}",
            rules.crawl.heroes[0].body.centre(),
            rules.snapshot()
        );
        let (hero, room) = (&rules.crawl.heroes[0], &rules.crawl.room);
        let grounded = room.foes.iter().filter(|foe| !foe.is_airborne()).map(|foe| &foe.body);
        assert!(grounded.chain([&hero.body]).all(|body| body.fits(&room.layout)), "seed {seed}: {room:?}");
        assert!(room.foes.len() <= 14, "seed {seed}");
        for event in events.drain(..) {
            match event {
                Event::RoomLeft { .. } => {
                    ticks_in_room = 0;
                    wind_ups.clear();
                }
                Event::Foe(foe, FoeEvent::WindUpStarted) => {
                    wind_ups.push((foe.animation_offset, ticks_in_room))
                }
                Event::Foe(foe, FoeEvent::AttackStarted(_) | FoeEvent::Impact(_)) => {
                    let began =
                        wind_ups.iter().rev().find(|(whose, _)| *whose == foe.animation_offset).unwrap().1;
                    assert!(ticks_in_room - began >= ticks(0.6), "seed {seed}: {}", foe.species.name);
                }
                _ => {}
            }
        }
    }
    (rules.crawl.tally.rooms, rules.crawl.heroes[0].weapons[0])
}

fn median(rooms: impl Iterator<Item = u32>) -> u32 {
    let mut rooms: Vec<u32> = rooms.collect();
    rooms.sort_unstable();
    rooms[rooms.len() / 2]
}

#[test]
fn over_200_seeds_the_game_is_fair_and_the_bot_dies_after_10_to_25_rooms_whatever_its_first_weapon() {
    let runs: Vec<(u32, &Weapon)> = thread::scope(|scope| {
        let quarters = [0, 50, 100, 150]
            .map(|first| scope.spawn(move || (first..first + 50).map(run).collect::<Vec<_>>()));
        quarters.into_iter().flat_map(|quarter| quarter.join().unwrap()).collect()
    });
    let overall = median(runs.iter().map(|&(rooms, _)| rooms));
    let by_weapon =
        ARMOURY.iter().map(|weapon| median(runs.iter().filter(|run| run.1 == weapon).map(|run| run.0)));
    let by_weapon: Vec<u32> = by_weapon.collect();
    assert!(
        (10..=25).contains(&overall) && by_weapon.iter().all(|rooms| rooms.abs_diff(overall) <= 3),
        "{overall}; by weapon {by_weapon:?}"
    );
}

#[test]
fn the_seed_that_a_later_run_shows_plays_that_run_again() {
    let mut second = playing(5);
    second.bot_plays(8.0);
    second.tap(Key::R);
    let mut again = in_character_creation(second.rules().crawl.seed);
    again.tap(Key::Enter);
    assert!(second.rules().crawl.seed != 5 && second.rules().crawl.seed < 1_000_000);
    for game in [&mut second, &mut again] {
        game.hold_for(Key::Up, 1.0);
        for _ in 0..5 {
            go_through(game, Direction::Left);
        }
        game.wait(3.0);
    }
    let state = |game: &TestGame| serde_json::to_value(game.rules().snapshot()).unwrap();
    assert_eq!(state(&second), state(&again));
}
