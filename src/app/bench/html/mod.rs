//! `--html`: the reports as one page, with no script and nothing to fetch.

mod chart;

use glam::{Vec2, vec2};

use self::chart::{Axis, Chart};
use super::Step;
use super::report::{Outcome, Report, Setting, extremes};
use super::search::Found;
use crate::app::common::FrameTiming;
use crate::base::{counted, printable};

const STYLE: &str = include_str!("page.css");
const WIDE: Vec2 = vec2(920.0, 400.0);
const HALF: Vec2 = vec2(456.0, 230.0);
const REFRESH_RATES: [f32; 3] = [60.0, 144.0, 360.0];
/// A longer trace keeps the shortest and the longest frame of each of this many stretches, so no hitch is lost.
const TRACE_STRETCHES: usize = 400;
const HISTOGRAM_BINS: usize = 40;
/// An axis that counts reaches at least this far, so that its ticks are whole numbers.
const MIN_AXIS_COUNT: usize = 5;

/// A line of the first chart: its class, its name, and its time in a report.
type Series = (&'static str, &'static str, fn(&Report) -> Option<f32>);
const SERIES: [Series; 4] = [
    ("gpu", "GPU", |report| report.gpu_ms),
    ("cpu", "CPU", |report| Some(report.cpu_ms.0.iter().sum())),
    ("p99", "99th-percentile frame", |report| supported(report, "p99")),
    ("frame", "median frame", |report| Some(report.frame_ms.median)),
];

pub fn page(Outcome { reports, search, was_stopped }: &Outcome) -> String {
    let Some(largest) = reports.iter().max_by_key(|report| report.items) else { return String::new() };
    let mut by_count = Vec::from_iter(reports);
    by_count.sort_by_key(|report| report.items);
    let tries = search.as_ref().map(|(found, runs)| format!("<h2>The search</h2>{}", tries(found, runs)));
    let stopped = "<p class=warning>The benchmark was stopped early. These are the frames so far.</p>";
    [
        "<!doctype html>\n<html lang=en><meta charset=utf-8>",
        r#"<meta name=viewport content="width=device-width, initial-scale=1">"#,
        &format!("<title>Pentacade benchmark</title><style>\n{STYLE}</style>"),
        "<h1>Pentacade benchmark</h1>",
        &headline(largest),
        if *was_stopped { stopped } else { "" },
        &tries.unwrap_or_else(|| format!("<h2>Time against count</h2>{}", time_against_count(&by_count))),
        &figures(&by_count),
        "<h2>Frame by frame</h2><p class=note>The red dot is the longest frame.</p>",
        &String::from_iter(reports.iter().map(frames)),
        "<h2>Where the time goes</h2>",
        &parts(reports),
        "<h2>The machine</h2>",
        &facts(&largest.setting),
        "</html>\n",
    ]
    .join("\n")
}

fn headline(report: &Report) -> String {
    let (items, median, Setting { step, item_size, machine, .. }) =
        (grouped(report.items), report.frame_ms.median, &report.setting);
    let result = match &report.found {
        Some(found) => found.to_string(),
        None => format!(
            "<b>{items} items</b> take <b>{} ms</b> a frame, which is {:.1} frames a second",
            ms(Some(median)),
            1e3 / median
        ),
    };
    let [(_, adapter), ..] = machine.facts();
    format!(
        "<p class=headline>{result}.</p><p class=note>At {} on {}. On every frame the {} steps each item and tests it against \
         the tray, and all are blended at {item_size} pixels in one instanced draw.</p>",
        report.setting.size(),
        escaped(&adapter),
        step.name(),
    )
}

fn time_against_count(reports: &[&Report]) -> String {
    let points = |time: fn(&Report) -> Option<f32>| {
        reports.iter().filter_map(move |report| Some(vec2(report.items as f32, time(report)?)))
    };
    let shown = Vec::from_iter(SERIES.into_iter().filter(|series| points(series.2).next().is_some()));
    let x = Axis::logarithmic("items", reports.iter().map(|report| report.items as f32));
    let y = Axis::logarithmic(
        "milliseconds",
        shown.iter().flat_map(|series| points(series.2)).map(|point| point.y),
    );
    let mut chart = Chart::new(
        "Time against the count of items",
        if reports.len() > 1 { WIDE } else { WIDE * vec2(1.0, 0.5) },
        x,
        y,
    );
    for hz in REFRESH_RATES {
        chart.level(1e3 / hz, &format!("{hz} Hz"));
    }
    for &(class, name, time) in &shown {
        chart.line(class, points(time));
        for point in points(time) {
            chart.dot(class, point, &format!("{name}: {} ms", ms(Some(point.y))));
        }
    }
    legend(shown.iter().rev().map(|&(class, name, _)| (class, name))) + &wide(chart)
}

/// The 99th-percentile frame of each try, which is what decided it.
fn tries(found: &Found, runs: &[Report]) -> String {
    let (budget, tries) = (1e3 / found.target_hz, || found.tries.iter().zip(runs));
    let x = Axis::logarithmic("items", runs.iter().map(|run| run.items as f32));
    let y = Axis::logarithmic(
        "99th-percentile frame, in milliseconds",
        runs.iter().map(|run| run.frame_ms.p99).chain([budget]),
    );
    let mut chart = Chart::new("Each try of the search", WIDE, x, y);
    chart.level(budget, &format!("{} Hz", found.target_hz));
    let verdict = |held| if held { "held" } else { "failed" };
    for (tried, run) in tries() {
        chart.dot(
            verdict(tried.held),
            vec2(run.items as f32, run.frame_ms.p99),
            &format!("{} items", grouped(run.items)),
        );
    }
    let rows = (1..).zip(tries()).map(|(number, (tried, run))| {
        let [median, p99] = [run.frame_ms.median, run.frame_ms.p99].map(Some).map(ms);
        vec![
            format!("{number}"),
            grouped(run.items),
            run.frames.to_string(),
            median,
            p99,
            verdict(tried.held).to_owned(),
        ]
    });
    let table = table(&["try", "items", "frames", "median ms", "p99", "result"], rows);
    let note =
        "<p class=note>A try ends as soon as it cannot hold. The rest of this page is of the best count.</p>";
    legend([("held", "held"), ("failed", "failed")].into_iter())
        + &wide(chart)
        + &format!("<details><summary>Each try</summary>{table}</details>{note}")
}

/// On a narrow screen it scrolls, since its labels would shrink out of sight.
fn wide(chart: Chart) -> String {
    format!("<div class='scroll wide'>{}</div>", chart.finish())
}

fn figures(reports: &[&Report]) -> String {
    let names = [
        "items",
        "frames",
        "median ms",
        "medians of runs",
        "mean",
        "stddev",
        "p99",
        "p999",
        "max",
        "GPU",
        "peak MiB",
    ];
    let row = |report: &&Report| {
        let ([least, most], times) = (extremes(&report.runs_ms).map(Some).map(ms), report.frame_ms);
        let spread = if report.runs_ms.len() > 1 { format!("{least} to {most}") } else { ms(None) };
        let tail = ["stddev", "p99", "p999"].map(|name| supported(report, name));
        let rest = [Some(times.mean)].into_iter().chain(tail).chain([Some(times.max), report.gpu_ms]).map(ms);
        let memory = report.peak_rss_mib.map_or_else(|| ms(None), |mib| mib.to_string());
        let first = [grouped(report.items), report.frames.to_string(), ms(Some(times.median)), spread];
        first.into_iter().chain(rest).chain([memory]).collect()
    };
    let lacking = reports.iter().min_by_key(|report| report.frames).and_then(|report| report.lacking());
    table(&names, reports.iter().map(row))
        + &lacking.map(|why| format!("<p class=note>There are {why}.</p>")).unwrap_or_default()
}

/// The trace and the histogram of one count.
fn frames(report: &Report) -> String {
    let (times, longest) =
        (Vec::from_iter(report.timings.iter().map(|timing| timing.frame)), report.frame_ms.max);
    let (x, y) = (
        Axis::linear("frame", 0.0, times.len().max(MIN_AXIS_COUNT) as f32),
        Axis::linear("milliseconds", 0.0, longest * 1.05),
    );
    let mut trace = Chart::new("The time of each frame", HALF, x, y);
    let stretch = times.len().div_ceil(TRACE_STRETCHES);
    let points = times
        .chunks(stretch)
        .enumerate()
        .flat_map(|(index, times)| extremes(times).map(|ms| vec2((index * stretch + 1) as f32, ms)));
    trace.line("frame thin", points);
    trace.dot(
        "p99",
        vec2(times.iter().position(|&ms| ms == longest).unwrap_or(0) as f32 + 1.0, longest),
        "the longest frame",
    );

    let [shortest, _] = extremes(&times);
    let width = (longest - shortest).max(longest / 100.0) / HISTOGRAM_BINS as f32;
    let mut bins = [0_usize; HISTOGRAM_BINS];
    times.iter().for_each(|ms| bins[(((ms - shortest) / width) as usize).min(HISTOGRAM_BINS - 1)] += 1);
    let edge = |bin: usize| shortest + bin as f32 * width;
    let tallest = bins.into_iter().max().unwrap_or(0).max(MIN_AXIS_COUNT) as f32;
    let (x, y) = (
        Axis::linear("milliseconds", edge(0), edge(HISTOGRAM_BINS)),
        Axis::linear("frames", 0.0, tallest * 1.05),
    );
    let mut histogram = Chart::new("How many frames took each time", HALF, x, y);
    for (bin, count) in bins.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        histogram.bar("frame", [edge(bin), edge(bin + 1)], count as f32, &counted(count, "frame", "frames"));
    }
    let runs = if report.runs_ms.len() > 1 {
        format!(", {} runs end to end", report.runs_ms.len())
    } else {
        String::new()
    };
    format!(
        "<h3>{} items{runs}</h3><div class=pair>{}{}</div>",
        grouped(report.items),
        trace.finish(),
        histogram.finish()
    )
}

fn parts(reports: &[Report]) -> String {
    let on_cpu = reports.iter().any(|report| report.setting.step == Step::Cpu);
    let has_copy = on_cpu && reports.iter().any(|report| report.copy_ms.is_some());
    let extra = [on_cpu.then_some("ns an item"), has_copy.then_some("times a copy")];
    let names = Vec::from_iter(
        ["items", "share of the CPU's time"]
            .into_iter()
            .chain(FrameTiming::PARTS)
            .chain(["GPU"])
            .chain(extra.into_iter().flatten()),
    );
    let row = |report: &Report| {
        let (times, path) = (report.cpu_ms.0, report.sprite_path_ms());
        let total: f32 = times.iter().sum();
        let part = |(name, ms): (&str, f32)| {
            format!(r#"<div class={name} title={name} style="width:{:.1}%"></div>"#, 100.0 * ms / total)
        };
        let stack = String::from_iter(FrameTiming::PARTS.into_iter().zip(times).map(part));
        let extra = [Some(path * 1e6 / report.items as f32), report.copy_ms.map(|copy| path / copy)];
        let numbers = times.map(Some).into_iter().chain([report.gpu_ms]).chain(extra).map(ms);
        [grouped(report.items), format!("<div class=stack>{stack}</div>")]
            .into_iter()
            .chain(numbers)
            .take(names.len())
            .collect()
    };
    let note = "<p class=note>Median milliseconds. The CPU and the GPU can work at once, so the parts need not add up to a frame.</p>";
    legend(FrameTiming::PARTS.into_iter().map(|name| (name, name)))
        + &table(&names, reports.iter().map(row))
        + note
}

fn facts(setting @ Setting { machine, present_mode, draws, bytes_per_sprite, .. }: &Setting) -> String {
    let target = [
        ("Target", format!("{}, present mode {present_mode}", setting.size())),
        (
            "A frame",
            format!("{} sprite draw, {bytes_per_sprite} bytes uploaded for each sprite", draws.sprites),
        ),
    ];
    let rows = machine
        .facts()
        .into_iter()
        .chain(target)
        .map(|(name, fact)| format!("<tr><th>{name}<td>{}\n", escaped(&fact)));
    format!("<table class=facts>{}</table>", String::from_iter(rows))
}

/// A figure of the tail, if there are frames enough for it.
fn supported(report: &Report, name: &str) -> Option<f32> {
    report
        .frame_ms
        .tail()
        .find(|figure| figure.name == name && report.supports(figure))
        .map(|figure| figure.ms)
}

fn table(names: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows = String::from_iter(rows.map(|cells| format!("<tr><td>{}\n", cells.join("<td>"))));
    format!("<div class=scroll><table><tr><th>{}\n{rows}</table></div>", names.join("<th>"))
}

fn legend(entries: impl Iterator<Item = (&'static str, &'static str)>) -> String {
    let entries =
        String::from_iter(entries.map(|(class, name)| format!("<span class={class}>{name}</span> ")));
    format!("<p class=legend>{entries}</p>")
}

/// To three figures or so, or a dash.
fn ms(time: Option<f32>) -> String {
    let decimals = |time: f32| [100.0, 10.0, 1.0].into_iter().filter(|&step| time < step).count();
    time.map_or_else(|| "–".to_owned(), |time| format!("{time:.*}", decimals(time)))
}

/// With commas between the thousands.
fn grouped(count: u32) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

/// A driver's words stay text.
fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::bench::BenchOptions;
    use crate::app::bench::machine::Machine;
    use crate::app::bench::plan::Run;
    use crate::render::{AdapterInfo, RenderStats};

    #[test]
    fn a_long_run_makes_a_small_page_that_keeps_its_one_hitch_and_a_driver_s_name_stays_text() {
        let adapter = AdapterInfo {
            name: "<script>R&D".to_owned(),
            backend: "vulkan",
            driver: String::new(),
            is_software: false,
            max_sprites: 1,
            max_computed_sprites: None,
        };
        let setting =
            Setting::new(&BenchOptions::default(), None, &RenderStats::default(), Machine::new(&adapter));
        let timing = |index| FrameTiming {
            frame: if index == 54_321 { 40.0 } else { 2.0 },
            cpu: [0.1; 5],
            ..Default::default()
        };
        let runs = [Run { items: 1_234_567, timings: (0..100_000).map(timing).collect(), ..Run::default() }];
        let reports = Vec::from_iter(Report::new(&setting, &runs, false));
        let page = page(&Outcome { reports, search: None, was_stopped: false });

        assert!(page.len() < 30_000 && !page.contains("NaN") && !page.contains("<script"));
        assert!(
            page.contains("&lt;script>R&amp;D")
                && page.contains("<b>1,234,567 items</b> take <b>2.00 ms</b>")
        );
        let trace = page.split("frame thin").nth(1).unwrap().split("/>").next().unwrap();
        assert_eq!([",33.6", ",178.4"].map(|height| trace.matches(height).count()), [1, 799]);
    }
}
