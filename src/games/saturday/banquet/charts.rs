//! The six built-in charts, and the check that a user's must pass.

use super::chart::{Chart, Route};
use super::reader;
use super::solver::{Dash, first_uncatchable};
use super::tally::Tally;
use crate::base::{CheckResult, Diagnostic, Source, TICK, counted, printable};

pub const BUILT_IN: [&str; 6] = [
    include_str!("../../../../levels/saturday/1-first-bite.txt"),
    include_str!("../../../../levels/saturday/2-pickle-polka.txt"),
    include_str!("../../../../levels/saturday/3-tomato-tango.txt"),
    include_str!("../../../../levels/saturday/4-disco-fries.txt"),
    include_str!("../../../../levels/saturday/5-surf-and-turf.txt"),
    include_str!("../../../../levels/saturday/6-last-orders.txt"),
];

/// The title of a built-in chart, counted from 1.
pub fn title(level: u32) -> &'static str {
    let text = BUILT_IN.get((level as usize).wrapping_sub(1)).unwrap_or(&"");
    text.lines().find_map(|line| line.strip_prefix("title ")).unwrap_or_default()
}

/// A user's chart, or else the built-in ones, which the tests prove.
pub fn load(own: Option<&Source>) -> Result<Vec<Chart>, Vec<Diagnostic>> {
    match own {
        Some(source) => Ok(vec![proven(source)?]),
        None => BUILT_IN.into_iter().map(reader::read).collect(),
    }
}

pub fn check(source: &Source) -> CheckResult {
    match proven(source) {
        Ok(chart) => CheckResult { playable: vec![summary(&chart)], diagnostics: Vec::new() },
        Err(diagnostics) => CheckResult { playable: Vec::new(), diagnostics },
    }
}

fn proven(source: &Source) -> Result<Chart, Vec<Diagnostic>> {
    let chart = reader::read(&source.text)?;
    let mut faults =
        Vec::from_iter([&chart.safe, &chart.rich].into_iter().filter_map(|route| fault(&chart, route)));
    faults.dedup();
    if faults.is_empty() { Ok(chart) } else { Err(faults) }
}

fn fault(chart: &Chart, route: &Route) -> Option<Diagnostic> {
    let dish = first_uncatchable(chart, route, Dash::OnTheMeter, |_| ())?;
    let cause = if first_uncatchable(chart, route, Dash::Endless, |_| ()) == Some(dish) {
        "even a dash is too slow, so move it nearer to the food before it"
    } else {
        "the dash meter runs out first, so put more dishes or shorter steps before it"
    };
    Some(Diagnostic::error(dish.written_at, format!("this cannot be caught in a perfect run: {cause}")))
}

fn summary(chart: &Chart) -> String {
    let Tally { score, caught, .. } = Tally::perfect(&chart.rich);
    let needs_dash = first_uncatchable(chart, &chart.rich, Dash::Never, |_| ()).is_some();
    format!(
        "{}, {}, {:.0} s, {}, {}; a perfect run scores {score} and needs {} dash",
        printable(&chart.title),
        counted(chart.sides.len(), "bar", "bars"),
        chart.end_of_bars() as f32 * TICK,
        counted(caught as usize, "dish", "dishes"),
        counted(chart.rich.forks().count(), "fork", "forks"),
        if needs_dash { "the" } else { "no" },
    )
}
