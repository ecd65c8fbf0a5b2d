//! The figures in `docs/games/saturday-banquet.md`.

use std::ops::Range;

use strum::VariantArray;

use crate::base::{seeded, ticks};
use crate::engine::rules::{Bot, MedalTier, Phase, Rules};
use crate::games::saturday::banquet::bot::BanquetBot;
use crate::games::saturday::banquet::charts;
use crate::games::saturday::banquet::event::Event;
use crate::games::saturday::banquet::rules::Banquet;
use crate::games::saturday::banquet::tally::Tally;
use crate::input::{Action, Input};

const SEEDS: Range<u64> = 0..200;
const TIMID_SEEDS: Range<u64> = 0..40;
/// From one chart to the next, the share of runs that are lost rises by no more than this.
const MAX_RISE_PERCENT: usize = 10;

struct Played {
    rules: Banquet,
    /// For each chart that the run reached.
    tallies: Vec<Tally>,
}

/// A whole run, with no view.
fn play(mut player: impl FnMut(&Banquet) -> Input) -> Played {
    let (mut rules, mut tallies) = (Banquet::new(charts::load(None).unwrap(), 1, 1), Vec::new());
    let (mut input, mut events) = (Input::default(), Vec::new());
    while !rules.phase.is_finished() {
        input = player(&rules).after(input);
        rules.tick(&[input], &mut events);
        if events.drain(..).any(|event| matches!(event, Event::Finished | Event::LostAppetite)) {
            tallies.push(rules.serving.players[0].tally);
        }
    }
    Played { rules, tallies }
}

fn bot_runs(seeds: Range<u64>, new_bot: fn() -> BanquetBot) -> Vec<Played> {
    let run = |seed| {
        let (mut bot, mut random) = (new_bot(), seeded(seed));
        play(|rules| bot.input(rules, 0, &mut random))
    };
    seeds.map(run).collect()
}

fn median(runs: &[Played]) -> u32 {
    let mut scores = Vec::from_iter(runs.iter().map(|run| run.rules.score()));
    scores.sort();
    scores[scores.len() / 2]
}

/// Scripts that stand at each place, and that sweep to and fro at each of many paces, with and without the dash.
fn blind_runs() -> Vec<Played> {
    let script = |keys: &dyn Fn(u32) -> Input| {
        let mut tick = 0;
        play(|rules| {
            tick = if rules.phase == Phase::Playing { tick + 1 } else { 0 };
            if tick > 0 || rules.is_printing() { keys(tick) } else { Input::holding(Action::CONFIRM) }
        })
    };
    let mut runs = Vec::new();
    for ways in [[Action::LEFT, Action::RIGHT], [Action::RIGHT, Action::LEFT]] {
        for walk in (0..=100).step_by(5) {
            runs.push(script(&|tick| if tick <= walk { Input::holding(ways[0]) } else { Input::default() }));
        }
        for leg in (ticks(0.1)..ticks(2.0)).step_by(6) {
            let sweep = |tick: u32| Input::holding(ways[((tick + leg / 2) / leg % 2) as usize]);
            runs.extend([script(&sweep), script(&|tick| sweep(tick).with(Action::FIRE))]);
        }
    }
    runs
}

/// How many runs were lost on each chart, and then how many were won.
fn endings(runs: &[Played]) -> [usize; 7] {
    std::array::from_fn(|finished| runs.iter().filter(|run| run.rules.grades.len() == finished).count())
}

/// For each chart, the slips in 100 dishes, over the runs that reached it.
fn slip_rates(runs: &[Played]) -> [f32; 6] {
    std::array::from_fn(|chart| {
        let tallies = || runs.iter().filter_map(|run| run.tallies.get(chart));
        let slips: u32 = tallies().map(|tally| tally.missed + tally.pizzas).sum();
        let dishes: u32 = tallies().map(|tally| tally.missed + tally.caught).sum();
        100.0 * slips as f32 / dishes as f32
    })
}

#[test]
fn balance() {
    let (bold, timid) = (bot_runs(SEEDS, BanquetBot::default), bot_runs(TIMID_SEEDS, BanquetBot::timid));
    let blind = blind_runs();
    let best_blind = blind.iter().map(|run| run.rules.score()).max().unwrap();
    println!(
        "median {}; always safe {}; best of {} blind {best_blind}",
        median(&bold),
        median(&timid),
        blind.len()
    );
    println!("lost on charts 1 to 6, and won: {:?}; always safe: {:?}", endings(&bold), endings(&timid));
    let flawless_safe: u32 =
        charts::load(None).unwrap().iter().map(|chart| Tally::perfect(&chart.safe).score).sum();
    let slips = slip_rates(&bold);
    println!("flawless by the safe lanes {flawless_safe}; slips in 100 dishes: {slips:.1?}");

    assert!(4 * best_blind <= median(&bold));
    assert!(100 * median(&timid) <= 60 * median(&bold));
    assert!(slips.is_sorted_by(|earlier, later| earlier < later));
    assert!(blind.iter().all(|run| MedalTier::VARIANTS.iter().all(|&medal| !run.rules.has_earned(medal))));
    let [lost @ .., won] = endings(&bold).map(|runs| 100 * runs / bold.len());
    assert!(lost[0] == 0 && lost[5] >= 15 && won >= 20);
    assert!(lost.windows(2).all(|pair| (pair[0]..=pair[0] + MAX_RISE_PERCENT).contains(&pair[1])));
}

#[test]
fn with_steady_hands_the_bot_earns_an_s_on_every_chart() {
    assert_eq!(bot_runs(0..1, BanquetBot::steady)[0].rules.grades, [5; 6]);
}
