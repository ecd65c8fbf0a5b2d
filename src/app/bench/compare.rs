//! `bench compare`: whether the frame times of two sets of reports differ by more than their noise.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::Step;
use crate::app::common::files;
use crate::base::{Diagnostic, Diagnostics, Position, counted, printable, printable_path};

/// A change smaller than this share is not called one, however steady the runs.
const MIN_CHANGE: f64 = 0.01;
/// One run says nothing of how runs vary. They are taken to vary as its frames do, but within these shares: the
/// upper one keeps a single hitch from hiding any change.
const LONE_RUN_SPREADS: [f64; 2] = [0.05, 0.15];
/// The standard deviations from the middle of a normal distribution to its 99th percentile, and to its 97.5th.
const Z_99: f64 = 2.326;
const Z_975: f64 = 1.96;

/// What is needed of a report. Those of every release have it.
#[derive(Deserialize)]
#[serde(expecting = "a report")]
struct Saved {
    items: u32,
    frame_ms: SavedFrames,
    #[serde(default)]
    runs_ms: Vec<f64>,
    #[serde(default)]
    stopped: bool,
    #[serde(flatten)]
    setting: Setting,
}

#[derive(Deserialize)]
struct SavedFrames {
    median: f64,
    p99: Option<f64>,
    stddev: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Setting {
    step: Step,
    item_size: f32,
    window: [u32; 2],
    present_mode: String,
    adapter: String,
    backend: String,
    driver: String,
    cpu: String,
    os: String,
    copy_ms: Option<f64>,
}

impl Setting {
    fn fields(&self) -> [(&'static str, String); 10] {
        [
            ("step", self.step.name().to_owned()),
            ("item size", self.item_size.to_string()),
            ("size", format!("{}x{}", self.window[0], self.window[1])),
            ("--baseline", if self.copy_ms.is_some() { "on" } else { "off" }.to_owned()),
            ("present mode", printable(&self.present_mode)),
            ("adapter", printable(&self.adapter)),
            ("backend", printable(&self.backend)),
            ("driver", printable(&self.driver)),
            ("CPU", printable(&self.cpu)),
            ("system", printable(&self.os)),
        ]
    }

    /// Each field that both have and that differs, with both its values.
    fn differences(&self, other: &Self) -> Vec<String> {
        let pairs = self.fields().into_iter().zip(other.fields());
        let pairs =
            pairs.filter(|((_, own), (_, other))| own != other && !own.is_empty() && !other.is_empty());
        pairs.map(|((name, own), (_, other))| format!("{name} ({own}, then {other})")).collect()
    }
}

#[derive(Serialize)]
pub struct Comparison {
    items: u32,
    old_ms: f64,
    new_ms: f64,
    /// The new frame time over the old, and the range that holds its true value with 95% confidence.
    ratio: f64,
    interval: [f64; 2],
    verdict: &'static str,
}

/// One for each count that both files have.
pub fn compare(old_path: &Path, new_path: &Path) -> Result<Vec<Comparison>> {
    let (old, new) = (load(old_path)?, load(new_path)?);
    let pairs = Vec::from_iter(old.iter().filter_map(|(items, old)| Some((old, new.get(items)?))));
    let [old_name, new_name] = [old_path, new_path].map(printable_path);
    ensure!(!pairs.is_empty(), "{old_name} and {new_name} have no count of items in common");
    for (own, other, name) in [(&old, &new, &old_name), (&new, &old, &new_name)] {
        for items in own.keys().filter(|items| !other.contains_key(items)) {
            log::warn!("only {name} has {items} items");
        }
        for saved in own.values().filter(|saved| saved.stopped) {
            log::warn!("in {name}, a run of {} items was stopped early", saved.items);
        }
    }
    let mut differences =
        Vec::from_iter(pairs.iter().flat_map(|(old, new)| old.setting.differences(&new.setting)));
    differences.sort();
    differences.dedup();
    if !differences.is_empty() {
        log::warn!("the two differ in {}", differences.join(", "));
    }
    if pairs.iter().any(|(old, new)| old.runs_ms.len().min(new.runs_ms.len()) == 1) {
        log::warn!(
            "from a single run the interval is only a guess; use --repeat 5, or append more runs with >>"
        );
    }
    Ok(pairs.into_iter().map(|(old, new)| Comparison::new(old, new)).collect())
}

/// The reports by count. Those with the same count are taken together, as repeats.
fn load(path: &Path) -> Result<BTreeMap<u32, Saved>, Diagnostics> {
    let source = files::read(path)?;
    let fault = |position: Option<Position>, cause: String| {
        Diagnostics::new(&source, [Diagnostic::error(position, cause)])
    };
    let mut reports = BTreeMap::<u32, Saved>::new();
    let mut stream = serde_json::Deserializer::from_str(&source.text).into_iter::<Saved>();
    loop {
        let rest = source.text[stream.byte_offset()..].trim_start();
        let start = source.position_of(source.text.len() - rest.len());
        let mut saved = match stream.next() {
            None if reports.is_empty() => return Err(fault(None, "there is no report in it".to_owned())),
            None => return Ok(reports),
            Some(Ok(saved)) => saved,
            Some(Err(error)) => {
                let (line, column) = (error.line(), error.column());
                let cause = error.to_string().replace(&format!(" at line {line} column {column}"), "");
                let position =
                    if error.is_syntax() { Some(Position { line, column: column.max(1) }) } else { start };
                return Err(fault(
                    position,
                    format!(
                        "{cause}; the file should hold what `pentacade bench --json` prints, and nothing else"
                    ),
                ));
            }
        };
        if saved.runs_ms.is_empty() {
            saved.runs_ms.push(saved.frame_ms.median);
        }
        if saved.runs_ms.iter().chain([&saved.frame_ms.median]).any(|&ms| ms <= 0.0) {
            return Err(fault(start, "a frame time must be more than 0".to_owned()));
        }
        if let Some(earlier) = reports.remove(&saved.items) {
            if let Some(difference) = earlier.setting.differences(&saved.setting).first() {
                return Err(fault(
                    start,
                    format!("an earlier report of {} items has another {difference}", saved.items),
                ));
            }
            saved.runs_ms.extend(earlier.runs_ms);
            saved.stopped |= earlier.stopped;
        }
        reports.insert(saved.items, saved);
    }
}

/// The mean logarithm of some runs' medians, since noise is in proportion to the time.
struct Estimate {
    mean: f64,
    /// That of the mean itself.
    variance: f64,
    degrees_of_freedom: f64,
}

impl Estimate {
    fn of(Saved { runs_ms, frame_ms: SavedFrames { median, p99, stddev }, .. }: &Saved) -> Self {
        let runs = runs_ms.len() as f64;
        let mean = runs_ms.iter().map(|ms| ms.ln()).sum::<f64>() / runs;
        if runs_ms.len() == 1 {
            let spread = stddev.or(p99.map(|p99| (p99 - median) / Z_99)).unwrap_or(0.0) / median;
            let variance = spread.clamp(LONE_RUN_SPREADS[0], LONE_RUN_SPREADS[1]).ln_1p().powi(2);
            return Self { mean, variance, degrees_of_freedom: f64::INFINITY };
        }
        let squares: f64 = runs_ms.iter().map(|ms| (ms.ln() - mean).powi(2)).sum();
        Self { mean, variance: squares / (runs - 1.0) / runs, degrees_of_freedom: runs - 1.0 }
    }
}

impl Comparison {
    /// By Welch's t interval, which lets the two be unlike in their noise and their number of runs.
    fn new(old: &Saved, new: &Saved) -> Self {
        let both = [old, new].map(Estimate::of);
        let variance: f64 = both.iter().map(|side| side.variance).sum();
        let weights: f64 = both.iter().map(|side| side.variance.powi(2) / side.degrees_of_freedom).sum();
        let margin = if weights > 0.0 { t_975(variance.powi(2) / weights) } else { Z_975 } * variance.sqrt();
        let [old_ms, new_ms] = both.map(|side| side.mean.exp());
        let ratio = new_ms / old_ms;
        let interval = [ratio / margin.exp(), ratio * margin.exp()];
        let verdict = match interval {
            [_, high] if high < 1.0 && ratio < 1.0 - MIN_CHANGE => "faster",
            [low, _] if low > 1.0 && ratio > 1.0 + MIN_CHANGE => "slower",
            _ => "no clear change",
        };
        Self { items: old.items, old_ms, new_ms, ratio, interval, verdict }
    }
}

/// The 97.5th percentile of Student's t, for the whole number of degrees of freedom below.
fn t_975(degrees_of_freedom: f64) -> f64 {
    const FIRST: [f64; 8] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306];
    // Rounding error must not cost a whole degree.
    let whole = (degrees_of_freedom + 1e-9).floor().max(1.0);
    FIRST.get(whole as usize - 1).copied().unwrap_or(Z_975 + 2.372 / whole + 3.1 / (whole * whole))
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { items, old_ms, new_ms, ratio, interval: [low, high], verdict } = self;
        let items = counted(*items as usize, "item", "items");
        write!(out, "{items}: {old_ms:.3} to {new_ms:.3} ms a frame, ")?;
        write!(out, "ratio {ratio:.3} (95% interval {low:.3} to {high:.3}): {verdict}")
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::base::seeded;

    fn comparison(old: &[f64], new: &[f64]) -> Comparison {
        let [old, new] = [old, new].map(|runs| Saved {
            items: 1,
            frame_ms: SavedFrames { median: runs[0], p99: None, stddev: Some(0.01) },
            runs_ms: runs.to_vec(),
            stopped: false,
            setting: Setting::default(),
        });
        Comparison::new(&old, &new)
    }

    #[test]
    fn the_interval_is_welch_s_on_the_logarithms() {
        // The logarithms are 0.9, 1.0 and 1.1, and half more: 0.5 ± 2.776 × 0.1 × √(2/3), at four degrees of freedom.
        let old = [0.9, 1.0, 1.1].map(f64::exp);
        let Comparison { ratio, interval, verdict, .. } = comparison(&old, &old.map(|ms| ms * 0.5_f64.exp()));
        let rounded = [ratio, interval[0], interval[1]].map(|value| (value.ln() * 1e3).round());
        assert_eq!((rounded, verdict), ([500.0, 273.0, 727.0], "slower"));
        assert!((t_975(30.0) - 2.042).abs() < 0.002 && (t_975(9.0) - 2.262).abs() < 0.002);
    }

    #[test]
    fn noise_alone_is_seldom_called_a_change_and_a_real_change_nearly_always_is() {
        let mut random = seeded(1);
        let mut runs = |ms: f64| [(); 5].map(|()| ms * random.random_range(0.95..1.05));
        let mut count =
            |ms, verdict| (0..400).filter(|_| comparison(&runs(10.0), &runs(ms)).verdict == verdict).count();
        assert!(count(10.0, "no clear change") >= 372 && count(8.8, "faster") >= 396);
    }

    #[test]
    fn one_hitch_in_a_single_run_does_not_hide_a_large_change() {
        let [old, new] =
            [r#"{"median": 1.6, "p99": 6.0}"#, r#"{"median": 0.8, "stddev": 3.0}"#].map(|frames| {
                let saved: Saved =
                    serde_json::from_str(&format!(r#"{{"items": 1, "frame_ms": {frames}}}"#)).unwrap();
                Saved { runs_ms: vec![saved.frame_ms.median], ..saved }
            });
        assert_eq!(Comparison::new(&old, &new).verdict, "faster");
    }

    #[test]
    fn single_runs_show_only_a_large_change_and_steady_runs_no_trifling_one() {
        assert_eq!(comparison(&[10.0], &[9.0]).verdict, "no clear change");
        assert_eq!(comparison(&[10.0], &[8.0]).verdict, "faster");
        assert_eq!(comparison(&[10.0; 3], &[10.05; 3]).verdict, "no clear change");
    }
}
