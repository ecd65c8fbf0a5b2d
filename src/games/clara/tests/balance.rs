//! What Rush pays for each way of playing it. `docs/games/clara-rush.md` quotes these figures.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use strum::VariantArray;

use super::*;
use crate::base::{Random, TICK, ticks};
use crate::engine::rules::{Bot, MedalTier, Rules};
use crate::games::clara::rush::bot::BEST_LENGTH;
use crate::games::clara::rush::event::Event;
use crate::games::clara::rush::rules::RUN_SECONDS;
use crate::games::clara::rush::speed::TOP_STEP;
use crate::games::clara::rush::train::MAX_LENGTH;
use crate::input::{Action, Input};

const SEEDS: RangeInclusive<u64> = 1..=9;
/// Catches are few, so the mode's own bot needs more runs.
const MANY_SEEDS: RangeInclusive<u64> = 1..=31;
const BANDS: usize = 5;

/// Seconds of play, and catches, in each band of some measure.
#[derive(Default)]
struct Risk([(f32, f32); BANDS]);

impl Risk {
    /// `share` is the measure, from 0 to 1.
    fn add_tick(&mut self, share: f32, is_caught: bool) {
        let (seconds, catches) = &mut self.0[((share * BANDS as f32) as usize).min(BANDS - 1)];
        *seconds += TICK;
        *catches += f32::from(is_caught);
    }

    fn catches_a_minute(&self) -> [f32; BANDS] {
        self.0.map(|(seconds, catches)| 60.0 * catches / seconds)
    }
}

#[derive(Default)]
struct Risks {
    by_minute: Risk,
    by_speed: Risk,
    by_length: Risk,
}

/// The median score of a player's runs, and how many of them win each medal.
fn measure<P: FnMut(&Rush, &mut Random) -> Input>(
    seeds: RangeInclusive<u64>,
    risks: &mut Risks,
    player: impl Fn() -> P,
) -> (u32, Vec<usize>) {
    let play = |seed| {
        let (mut rules, mut player, mut random) = (Rush::new(seeded(seed)), player(), seeded(!seed));
        let (mut input, mut events) = (Input::default(), Vec::new());
        while !rules.phase.is_finished() {
            let (phase, step, length) = (rules.phase, rules.speed.step(), rules.train.length());
            input = player(&rules, &mut random).after(input);
            events.clear();
            rules.tick(&[input], &mut events);
            if phase == Phase::Playing {
                let is_caught = events.contains(&Event::Caught);
                risks.by_minute.add_tick(1.0 - rules.clock.seconds_left() / RUN_SECONDS, is_caught);
                risks.by_speed.add_tick((step as f32 - 0.5) / TOP_STEP as f32, is_caught);
                risks.by_length.add_tick((length as f32 - 0.5) / MAX_LENGTH as f32, is_caught);
            }
        }
        rules
    };
    let mut runs: Vec<Rush> = seeds.map(play).collect();
    runs.sort_by_key(|run| run.score);
    let medals =
        MedalTier::VARIANTS.iter().map(|&tier| runs.iter().filter(|run| run.has_earned(tier)).count());
    (runs[runs.len() / 2].score, medals.collect())
}

/// Holds each of `ways` in turn for `seconds`; or with none, any at random but the way back.
fn blind(ways: &'static [Direction], seconds: f32) -> impl FnMut(&Rush, &mut Random) -> Input {
    let (mut tick, mut way) = (0, Direction::Left);
    move |_, random| {
        if tick % ticks(seconds) == 0 {
            let turns = Direction::ALL.into_iter().filter(|&turn| turn != way.opposite());
            let scripted = ways.get((tick / ticks(seconds)) as usize % ways.len().max(1)).copied();
            way = scripted.or(turns.choose(random)).unwrap();
        }
        tick += 1;
        Input::holding(Action::toward(way))
    }
}

#[test]
fn balance() {
    use Direction::{Down, Left, Right, Up};
    let scripts: [(&[Direction], f32); 6] = [
        (&[], 0.15),
        (&[], 0.4),
        (&[Left, Up, Right, Down], 0.3),
        (&[Left, Up, Right, Down], 1.0),
        (&[Left, Up, Left, Down], 0.3),
        (&[Right, Up, Right, Down], 0.6),
    ];
    let blind = scripts.map(|(ways, seconds)| measure(SEEDS, &mut Risks::default(), || blind(ways, seconds)));
    println!("blind scripts, with their medals: {blind:?}");
    let (own, others) = (&mut Risks::default(), &mut Risks::default());
    let [at_once, early, _, best, _, greedy] = [1, 10, 20, BEST_LENGTH, 40, MAX_LENGTH].map(|length| {
        let (seeds, risks) =
            if length == BEST_LENGTH { (MANY_SEEDS, &mut *own) } else { (SEEDS, &mut *others) };
        let (median, medals) = measure(seeds, risks, || {
            let mut bot = RushBot::wanting(length);
            move |rules: &Rush, random: &mut Random| bot.input(rules, 0, random)
        });
        println!("a mushroom at {length}: median {median}, medals {medals:?}");
        median
    });
    let rates = [&own.by_minute, &own.by_speed, &others.by_length].map(Risk::catches_a_minute);
    println!("catches a minute, by minute, by speed and by the train's length: {rates:.2?}");

    assert!(blind.iter().all(|(median, medals)| median * 4 <= best && *medals == [0; 3]));
    assert!(at_once.max(early) * 100 <= best * 60, "playing safe must not pay");
    assert!(greedy < best, "nor must the longest train");
    let [by_minute, by_speed, by_length] = rates;
    assert!(by_minute[BANDS - 1] > by_minute[0]);
    assert!(by_speed.is_sorted(), "speed adds risk");
    // The longest trains are too rare to rank against the band before.
    assert!(by_length[..BANDS - 1].is_sorted() && by_length[BANDS - 1] > by_length[1], "so does length");
}
