//! What the bots' runs show: that blind play fails, that boldness pays, and that the courts get steadily harder.

use std::iter::Sum;
use std::ops::Range;

use rand::RngExt;

use super::*;
use crate::base::{Random, seeded};
use crate::engine::rules::Bot;
use crate::games::lob::trickshot::bot::Choice;
use crate::games::lob::trickshot::search::Outcome;

const BOLD_SEEDS: Range<u64> = 1..381;
const OTHER_SEEDS: Range<u64> = 1..41;
/// A run that cannot be lost is long, and varies little.
const REFILLED_SEEDS: Range<u64> = 1..11;
/// No court may end more than this share of the runs that reach it, nor this much more than the court before.
const MAX_ENDED_PERCENT: f32 = 10.0;
const MAX_RISE_PERCENT: f32 = 5.0;
const RUN_TICKS: u32 = ticks(3600.0);

#[derive(Default)]
struct Runs {
    scores: Vec<u32>,
    /// Over all runs: the courts cleared, and the points won on those.
    cleared: u32,
    points_when_cleared: u32,
    /// By court: the runs that reached it, those that ended on it, the balls lost on it and the pars made on it.
    reached: [u32; COURTS.len()],
    ended: [u32; COURTS.len()],
    balls_lost: [u32; COURTS.len()],
    pars: [u32; COURTS.len()],
    medals: [u32; 3],
}

impl Runs {
    /// `player` is told the tick.
    fn of(seeds: Range<u64>, mut player: impl FnMut(&mut Trickshot, u32, &mut Random) -> Input) -> Self {
        let (mut runs, mut events) = (Self::default(), Vec::new());
        let mut rules = Trickshot::new(courts(None).unwrap(), 1);
        for seed in seeds {
            let (mut random, mut input) = (seeded(seed), Input::default());
            let mut points = 0;
            rules.restart(rules.next_seed().unwrap());
            for tick in 0..RUN_TICKS {
                input = player(&mut rules, tick, &mut random).after(input);
                rules.tick(&[input], &mut events);
                for event in events.drain(..) {
                    runs.balls_lost[rules.court_index] +=
                        u32::from(matches!(event, Event::Missed { .. } | Event::WornOut { .. }));
                    if let Event::Cleared { stars, .. } = event {
                        runs.pars[rules.court_index] += u32::from(stars == 3);
                        runs.cleared += 1;
                        points = rules.tally.score;
                    }
                }
                if rules.phase().is_finished() {
                    break;
                }
            }
            runs.points_when_cleared += points;
            runs.scores.push(rules.tally.score);
            runs.reached[..=rules.court_index].iter_mut().for_each(|reached| *reached += 1);
            runs.ended[rules.court_index] += u32::from(rules.stage != Stage::Won);
            for tier in [MedalTier::Beginner, MedalTier::Skill, MedalTier::Feat] {
                runs.medals[tier as usize] += u32::from(rules.has_earned(tier));
            }
        }
        runs.scores.sort();
        runs
    }

    fn of_bot(seeds: Range<u64>, mut bot: TrickshotBot) -> Self {
        Self::of(seeds, |rules, _, random| bot.input(rules, 0, random))
    }

    fn points_per_court(&self) -> u32 {
        self.points_when_cleared / self.cleared
    }

    fn median(&self) -> u32 {
        self.scores[self.scores.len() / 2]
    }
}

/// Goes for the surest coin: the one that the most of this notch and its two neighbours take. With no coin on the way,
/// it makes for a spot from which there is one.
fn caution(choice: &mut Choice, lob: Outcome) -> f32 {
    let left = choice.court.coins & !choice.taken;
    let Some(next) = lob.next().or((lob.coins & left == left).then_some(choice.lie)) else { return -1.0 };
    let close =
        choice.lobs.from(choice.court, choice.lie).filter(|other| other.notch.0.abs_diff(lob.notch.0) <= 1);
    let coins = (0..u64::BITS).map(|bit| 1 << bit).filter(|coin| coin & lob.coins & left != 0);
    match coins.map(|coin| close.clone().filter(|other| other.coins & coin != 0).count()).max() {
        Some(notches) => notches as f32,
        None if choice.follow_ups(lob).any(|next| next.coins & left != 0) => 0.5,
        None => 0.25 * f32::from(next.changes != choice.lie.changes),
    }
}

/// Scripts that never look. Each presses the key that launches ten times a second.
fn blind_runs() -> Vec<Runs> {
    let firing =
        |input: Input, tick: u32| if tick.is_multiple_of(12) { input.with(Action::FIRE) } else { input };
    let toward = |is_left| Input::holding(if is_left { Action::LEFT } else { Action::RIGHT });
    let sweeps = [0.4, 0.8, 1.4, 2.8].map(|seconds| {
        Runs::of(1..2, |_, tick, _| firing(toward((tick / ticks(seconds)).is_multiple_of(2)), tick))
    });
    let mut is_left = false;
    let wandering = Runs::of(OTHER_SEEDS, |_, tick, random| {
        is_left ^= random.random_ratio(1, 50);
        firing(toward(is_left), tick)
    });
    let standing = Runs::of(1..2, |_, tick, _| firing(Input::default(), tick));
    sweeps.into_iter().chain([wandering, standing]).collect()
}

/// The safe bot with no end of balls, so that it scores on all 24 courts.
fn refilled_runs() -> Runs {
    let mut bot = TrickshotBot::with_policy(caution);
    Runs::of(REFILLED_SEEDS, |rules, _, random| {
        if rules.balls == 1 {
            rules.balls = BALLS;
        }
        bot.input(rules, 0, random)
    })
}

fn by_set<T: Copy + Sum>(counts: &[T]) -> Vec<T> {
    counts.chunks(COURTS_PER_SET).map(|set| set.iter().copied().sum()).collect()
}

#[test]
fn balance() {
    let bold = Runs::of_bot(BOLD_SEEDS, TrickshotBot::default());
    let safe = Runs::of_bot(OTHER_SEEDS, TrickshotBot::with_policy(caution));
    let (refilled, blind) = (refilled_runs(), blind_runs());
    let best_blind = blind.iter().map(Runs::median).max().unwrap();
    let per_100_visits = |counts: &[u32]| -> Vec<f32> {
        counts
            .iter()
            .zip(bold.reached)
            .map(|(&count, reached)| 100.0 * count as f32 / reached as f32)
            .collect()
    };
    for (name, runs) in [("bold", &bold), ("safe", &safe), ("safe, refilled", &refilled)] {
        let (count, median, per_court) = (runs.scores.len(), runs.median(), runs.points_per_court());
        let ended = by_set(&runs.ended);
        println!(
            "{name}: median {median}, {per_court} a court cleared; of {count} runs, ended by set {ended:?}"
        );
    }
    let (ended, balls_lost) = (per_100_visits(&bold.ended), per_100_visits(&bold.balls_lost));
    println!("blind: median {best_blind}");
    println!("bold runs ended in 100 visits {ended:.0?}");
    println!("balls lost in 100 visits {balls_lost:.0?}");
    println!("pars in 100 visits {:.0?}; medals {:?}", per_100_visits(&bold.pars), bold.medals);

    assert!(4 * best_blind <= bold.median());
    assert!(blind.iter().all(|runs| runs.medals == [0; 3]));
    assert!(10 * safe.median() <= 6 * bold.median());
    assert_eq!(refilled.ended, [0; COURTS.len()]);
    assert!(refilled.points_per_court() < bold.points_per_court());
    assert!(by_set(&balls_lost).is_sorted_by(|earlier, later| earlier < later));
    assert!(by_set(&bold.ended).is_sorted_by(|earlier, later| earlier < later));
    assert!(ended.iter().all(|&percent| percent <= MAX_ENDED_PERCENT));
    assert!(ended.windows(2).all(|pair| pair[1] <= pair[0] + MAX_RISE_PERCENT));
}
