//! The figures in the manual.

use std::f32::consts::FRAC_PI_4;

use super::*;
use crate::base::{Random, seeded};
use crate::games::moonwing::bot::DEAD_ZONE;
use crate::games::moonwing::dark::bot::Policy;

const SEEDS: u64 = 300;
/// The other players are so far behind that fewer runs will do.
const RIVAL_SEEDS: u64 = 30;

struct Outcome {
    score: u32,
    /// The night that the run was lost on, or `None` for a win.
    last_night: Option<u32>,
    has_medal: bool,
    /// For each night that the run reached, the lives that it lost there.
    lives_lost: Vec<u32>,
}

fn play(seed: u64, mut player: impl FnMut(&Dark, f32, &mut Random) -> Input) -> Outcome {
    let (mut rules, mut random, mut events) = (Dark::new(seed, 1, 1), seeded(!seed), Vec::new());
    let (mut tick, mut lives_lost) = (0, Vec::new());
    while !rules.phase().is_finished() {
        let input = player(&rules, tick as f32 * TICK, &mut random);
        events.clear();
        let lives = rules.lives;
        rules.tick(&[input], &mut events);
        lives_lost.resize(rules.hunt.night as usize, 0);
        lives_lost[rules.hunt.night as usize - 1] += lives - rules.lives;
        tick += 1;
    }
    Outcome {
        score: rules.hunt.score(),
        last_night: (rules.phase() == Phase::Over).then_some(rules.hunt.night),
        has_medal: medals(&rules).contains(&true),
        lives_lost,
    }
}

fn bot_runs(seeds: u64, policy: Policy) -> Vec<Outcome> {
    let run = |seed| {
        let mut bot = DarkBot::default();
        bot.policy = policy;
        play(seed, |rules, _, random| bot.input(rules, 0, random))
    };
    (0..seeds).map(run).collect()
}

/// Flies a fixed path, and holds Fire for `held` seconds in every `period`.
fn blind_runs(path: fn(f32) -> Vec2, (held, period): (f32, f32)) -> Vec<Outcome> {
    let keys = |seconds: f32| {
        let input = Input::toward(path(seconds), DEAD_ZONE);
        if seconds % period < held { input.with(Action::FIRE) } else { input }
    };
    (0..RIVAL_SEEDS).map(|seed| play(seed, |_, seconds, _| keys(seconds))).collect()
}

/// 1 for half of each period, and -1 for the other half.
fn to_and_fro(seconds: f32, period: f32) -> f32 {
    if (seconds / period + 0.25) % 1.0 < 0.5 { 1.0 } else { -1.0 }
}

/// Zigzags over the field, a sweep past the lantern and the moon, and a circle.
const PATHS: [fn(f32) -> Vec2; 3] = [
    |seconds| vec2(to_and_fro(seconds, 9.0), to_and_fro(seconds, 3.9)),
    |seconds| vec2(to_and_fro(seconds, 8.0), to_and_fro(seconds, 1.7)),
    |seconds| Vec2::from_angle(FRAC_PI_4 * (seconds / 0.55).floor()),
];
/// No calls, taps and long calls: the seconds that Fire is held, and the seconds from one press to the next.
const RHYTHMS: [(f32, f32); 3] = [(0.0, 1.0), (0.05, 2.0), (0.8, 3.5)];

fn median(runs: &[Outcome]) -> u32 {
    let mut scores = Vec::from_iter(runs.iter().map(|run| run.score));
    scores.sort();
    scores[scores.len() / 2]
}

/// For each night, the lives lost for every 100 runs that reached it.
fn lives_lost(runs: &[Outcome]) -> [f32; 12] {
    std::array::from_fn(|night| {
        let visits = runs.iter().filter_map(|run| run.lives_lost.get(night));
        100.0 * visits.clone().sum::<u32>() as f32 / visits.count() as f32
    })
}

/// The best median among some ways to play.
fn best(ways: &[Policy]) -> u32 {
    ways.iter().map(|&policy| median(&bot_runs(RIVAL_SEEDS, policy))).max().unwrap()
}

#[test]
fn balance() {
    let chooses = Policy::default();
    let runs = bot_runs(SEEDS, chooses);
    let percent =
        |night| 100.0 * runs.iter().filter(|run| run.last_night == night).count() as f32 / SEEDS as f32;
    let (endings, wins) = (Vec::from_iter((1..=12).map(|night| percent(Some(night)))), percent(None));
    println!("chooses: median {}; % lost on each night {endings:.1?}; won {wins:.1}", median(&runs));
    let lives_lost = lives_lost(&runs);
    println!("lives lost for every 100 visits {lives_lost:.1?}");

    let blind = Vec::from_iter(PATHS.iter().flat_map(|&path| RHYTHMS.map(|rhythm| blind_runs(path, rhythm))));
    let safe = Policy { feared_temper: 0, ..chooses };
    let always = Policy { feared_temper: u32::MAX, is_constant: true, ..chooses };
    let tapping = |policy| Policy { longest: Some(0.0), ..policy };
    for (name, score, limit) in [
        ("safe", best(&[safe, Policy { is_constant: true, ..safe }, tapping(safe)]), 60),
        ("never calls", best(&[Policy { longest: None, ..chooses }]), 49),
        ("always calls", best(&[always, tapping(always)]), 49),
        ("blind", blind.iter().map(|runs| median(runs)).max().unwrap(), 25),
    ] {
        let percent = 100 * score / median(&runs);
        println!("{name}: median {score}, {percent}%");
        assert!(percent <= limit, "{name}");
    }
    assert!(blind.iter().flatten().all(|run| !run.has_medal));
    assert!((30.0..75.0).contains(&wins));
    assert_steady_rise(&endings, 8.0);
    assert_steady_rise(&lives_lost, 18.0);
}

/// Chance moves one night's figure by more than a night adds, so the rise is checked three nights at a time.
/// `largest_step` is a late night's usual rise, and two standard errors more.
fn assert_steady_rise(by_night: &[f32], largest_step: f32) {
    assert!(by_night.chunks(3).map(|nights| nights.iter().sum::<f32>()).is_sorted_by(|a, b| a < b));
    assert!(by_night.windows(2).all(|pair| pair[1] - pair[0] < largest_step));
}
