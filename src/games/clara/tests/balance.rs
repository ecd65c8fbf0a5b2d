//! What Rush pays for each way of playing it. `docs/games/clara-rush.md` quotes these figures.

use rand::seq::IteratorRandom;

use super::*;
use crate::base::{TICK, ticks};
use crate::engine::rules::{Bot, MedalTier, Rules};
use crate::games::clara::rush::rules::{Event, RUN_SECONDS};
use crate::games::clara::rush::speed::TOP_STEP;
use crate::input::{Action, Input};

const SEEDS: std::ops::RangeInclusive<u64> = 1..=9;

/// Time played, and catches, in each band of some measure.
#[derive(Default)]
struct Risk([(f32, u32); 5]);

impl Risk {
    fn add(&mut self, band: usize, is_caught: bool) {
        self.0[band].0 += TICK;
        self.0[band].1 += u32::from(is_caught);
    }

    fn catches_a_minute(&self) -> [f32; 5] {
        self.0.map(|(seconds, catches)| 60.0 * catches as f32 / seconds.max(1.0))
    }
}

#[derive(Default)]
struct Runs {
    scores: Vec<u32>,
    medals: [usize; 3],
    catches: u32,
    berries: u32,
    chains: Vec<usize>,
    lost: usize,
    ghosts: usize,
    by_tail: u32,
    by_minute: Risk,
    by_speed: Risk,
    by_train: Risk,
}

impl Runs {
    fn of<P: FnMut(&Rush, &mut crate::base::Random) -> Input>(player: impl Fn() -> P) -> Self {
        let mut runs = Self::default();
        for seed in SEEDS {
            let (mut rules, mut player, mut random) = (Rush::new(seeded(seed)), player(), seeded(!seed));
            let (mut input, mut events) = (Input::default(), Vec::new());
            while !rules.phase.is_finished() {
                let (was_playing, step, length) =
                    (rules.phase == Phase::Playing, rules.speed.step(), rules.train.length());
                let minute = ((RUN_SECONDS - rules.clock.seconds_left()) / 60.0) as usize;
                input = player(&rules, &mut random).after(input);
                events.clear();
                rules.tick(&[input], &mut events);
                if was_playing {
                    let is_caught = events.contains(&Event::Caught);
                    for e in &events {
                        match e {
                            Event::MushroomEaten { .. } => runs.chains.push(length),
                            Event::GhostEaten { .. } => runs.ghosts += 1,
                            Event::Caught => {
                                runs.lost += length;
                                runs.by_tail += u32::from(
                                    rules
                                        .train
                                        .followers
                                        .iter()
                                        .any(|f| rules.round.touches_clara(f.position.now())),
                                )
                            }
                            _ => {}
                        }
                    }
                    runs.by_minute.add(minute, is_caught);
                    runs.by_speed.add(((step - 1) * 5 / TOP_STEP) as usize, is_caught);
                    runs.by_train.add((length / 12).min(4), is_caught);
                }
            }
            runs.scores.push(rules.score);
            runs.berries += rules.berries;
            runs.catches += rules.catches;
            for tier in [MedalTier::Beginner, MedalTier::Skill, MedalTier::Feat] {
                runs.medals[tier as usize] += usize::from(rules.has_earned(tier));
            }
        }
        runs.scores.sort();
        runs
    }

    fn of_bot(length: usize) -> Self {
        Self::of(|| {
            let mut bot = RushBot::wanting(length);
            move |rules: &Rush, random: &mut _| bot.input(rules, 0, random)
        })
    }

    /// Holds each of `ways` in turn for `seconds`; or with none, one at random that is not back.
    fn of_blind(ways: &'static [Direction], seconds: f32) -> Self {
        Self::of(|| {
            let (mut tick, mut way) = (0, Direction::Left);
            move |_: &Rush, random: &mut _| {
                if tick % ticks(seconds) == 0 {
                    let turns = Direction::ALL.into_iter().filter(|&turn| turn != way.opposite());
                    let scripted = ways.get((tick / ticks(seconds)) as usize % ways.len().max(1)).copied();
                    way = scripted.or(turns.choose(random)).unwrap();
                }
                tick += 1;
                Input::holding(Action::toward(way))
            }
        })
    }

    fn median(&self) -> u32 {
        self.scores[self.scores.len() / 2]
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
    let blind = scripts.map(|(ways, seconds)| Runs::of_blind(ways, seconds));
    for (script, runs) in scripts.iter().zip(&blind) {
        println!("blind {script:?}: median {}, medals {:?}", runs.median(), runs.medals);
    }
    for length in [1, 10, 20, 30, 40, 50, 60] {
        let runs = Runs::of_bot(length);
        println!(
            "train of {length}: median {}, {} catches, medals {:?} {:?}",
            runs.median(),
            runs.catches,
            runs.medals,
            runs.scores
        );
        let n = runs.scores.len();
        println!(
            "    berries {} mush {} avg {} early {} eaten {} lost {} by train {}",
            runs.berries as usize / n,
            runs.chains.len() / n,
            runs.chains.iter().sum::<usize>() / runs.chains.len(),
            runs.chains.iter().filter(|&&c| c < length).count() / n,
            runs.ghosts / n,
            runs.lost / n,
            runs.by_tail
        );
        for (name, risk) in
            [("minute", &runs.by_minute), ("speed", &runs.by_speed), ("train", &runs.by_train)]
        {
            println!("    catches a minute, by {name}: {:.1?}", risk.catches_a_minute());
        }
    }
}
