//! Whole runs by the bot, with no view. `cargo test balance -- --nocapture` prints the figures.

use std::collections::BTreeMap;
use std::thread;

use super::*;
use crate::base::{TICKS_PER_SECOND, ticks};
use crate::engine::rules::Bot;
use crate::games::umbra::foe::FoeEvent;
use crate::games::umbra::hazard::Cause;

const SEEDS: u64 = 200;
const ROOM_TIMEOUT_SECONDS: f32 = 300.0;

struct Outcome {
    is_won: bool,
    place: Place,
    minutes: f32,
    relics: Vec<RelicKind>,
    killer: Option<Cause>,
}

/// Plays to the end, and checks on the way that every room ends and every attack is warned of.
fn run<B: Bot<Descent>>(seed: u64, depth: u32) -> Outcome {
    let (mut rules, mut bot, mut random) = (new_rules(seed, depth, 1), B::default(), seeded(seed));
    let (mut input, mut events, mut ticks_in_room) = (Input::default(), Vec::new(), 0);
    // The tick on which each foe last began to wind up, by its random animation offset.
    let mut wind_ups = BTreeMap::new();
    while !rules.phase().is_finished() {
        let hp_before = rules.run.crawl.heroes[0].hp;
        input = bot.input(&rules, 0, &mut random).after(input);
        rules.tick(&[input], &mut events);
        ticks_in_room += 1;
        assert!(
            ticks_in_room < ticks(ROOM_TIMEOUT_SECONDS),
            "seed {seed} is stuck in {:?}",
            rules.snapshot()
        );
        for event in events.drain(..) {
            match event {
                DescentEvent::Crawl(Event::RoomLeft { .. }) => (ticks_in_room, wind_ups) = Default::default(),
                DescentEvent::Crawl(Event::Foe(foe, FoeEvent::WindUpStarted)) => {
                    _ = wind_ups.insert(foe.animation_offset.to_bits(), ticks_in_room)
                }
                DescentEvent::Crawl(Event::Foe(
                    foe,
                    FoeEvent::AttackStarted(_) | FoeEvent::Impact(_) | FoeEvent::Lobbed(..),
                )) => {
                    assert!(
                        ticks_in_room - wind_ups[&foe.animation_offset.to_bits()] >= ticks(0.6),
                        "seed {seed}"
                    );
                }
                DescentEvent::Crawl(Event::HazardStruck(hazard)) => {
                    // A timer that has run out still knows its length.
                    let mut warning = Timer::seconds(1.0);
                    while !warning.tick() {}
                    assert_eq!(hazard.warning, warning, "seed {seed}");
                }
                DescentEvent::Crawl(Event::Hurt { .. }) => {
                    assert!(hp_before.saturating_sub(rules.run.crawl.heroes[0].hp) <= 50)
                }
                _ => {}
            }
        }
    }
    let run = &rules.run;
    Outcome {
        is_won: rules.phase() == Phase::Won,
        place: run.place,
        minutes: (run.ticks / TICKS_PER_SECOND) as f32 / 60.0,
        relics: run.crawl.heroes[0].inventory.relics.iter().map(|held| held.kind).collect(),
        killer: run.crawl.death.map(|(_, cause)| cause),
    }
}

/// The wins, and the losses.
fn survey<B: Bot<Descent>>(depth: u32) -> (Vec<Outcome>, Vec<Outcome>) {
    thread::scope(|scope| {
        let quarters = [0, 1, 2, 3].map(|first| {
            scope.spawn(move || {
                (first..SEEDS).step_by(4).map(|seed| run::<B>(seed, depth)).collect::<Vec<_>>()
            })
        });
        quarters.into_iter().flat_map(|quarter| quarter.join().unwrap()).partition(|outcome| outcome.is_won)
    })
}

fn most_common(keys: impl Iterator<Item = String>) -> (String, usize) {
    let mut counts = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).unwrap()
}

#[test]
fn the_bot_wins_a_fifth_to_a_half_of_its_runs_with_all_sorts_of_relics_and_fewer_at_each_depth() {
    let (wins, losses) = survey::<DescentBot>(1);
    let minutes = wins.iter().map(|win| win.minutes).sum::<f32>() / wins.len() as f32;
    let with_relic = RELICS
        .each_ref()
        .map(|relic| (wins.iter().filter(|win| win.relics.contains(&relic.kind)).count(), relic.name));
    let (rarest, commonest) = (with_relic.iter().min().unwrap(), with_relic.iter().max().unwrap());
    let deaths =
        [0, 1, 2, 3].map(|floor| losses.iter().filter(|loss| loss.place.floor_index() == floor).count());
    let worst_room = most_common(losses.iter().map(|loss| format!("room {}", loss.place.number + 1)));
    let worst_killer = most_common(
        losses
            .iter()
            .filter_map(|loss| loss.killer)
            .map(|cause| crate::games::umbra::view::looks::cause(cause).1.to_owned()),
    );
    let by_depth: Vec<usize> =
        [wins.len()].into_iter().chain((2..=5).map(|depth| survey::<DescentBot>(depth).0.len())).collect();
    println!(
        "wins by depth {by_depth:?}, in {minutes:.1} minutes, with relics from {rarest:?} to {commonest:?}"
    );
    println!("deaths by floor {deaths:?}, most in {worst_room:?} and to {worst_killer:?}");

    assert!((40..=100).contains(&wins.len()) && by_depth.is_sorted_by(|a, b| a > b));
    assert!((15.0..=20.0).contains(&minutes));
    assert!(rarest.0 > 0 && 100 * commonest.0 <= 60 * wins.len());
    assert!(deaths[0] < deaths[1] && deaths[1] < deaths[2]);
    assert!(3 * worst_room.1.max(worst_killer.1) <= losses.len());
}

#[test]
fn a_bot_that_never_dodges_wins_fewer_than_one_run_in_twenty() {
    let (wins, losses) = survey::<DescentBot<false>>(1);
    println!(
        "{} wins; the furthest loss is in room {:?}",
        wins.len(),
        losses.iter().map(|loss| loss.place.number + 1).max()
    );
    assert!(wins.len() < 10);
}
