//! Charts as inline SVG. Their colours are classes of the page's style sheet.

use std::fmt::Write;

use glam::{Vec2, vec2};

use crate::base::Rect;

/// The room left of the plot, above it, right of it and below it, in pixels.
const MARGINS: [f32; 4] = [58.0, 26.0, 24.0, 44.0];
const MAX_TICKS: f32 = 7.0;
const ROUND_NUMBERS: [f32; 3] = [1.0, 2.0, 5.0];

#[derive(Clone, Copy)]
pub struct Axis {
    title: &'static str,
    ends: [f32; 2],
    is_logarithmic: bool,
}

impl Axis {
    pub fn linear(title: &'static str, from: f32, to: f32) -> Self {
        Self { title, ends: [from, if to > from { to } else { from + 1.0 }], is_logarithmic: false }
    }

    /// It reaches a little past all the positive `values`.
    pub fn logarithmic(title: &'static str, values: impl Iterator<Item = f32>) -> Self {
        const ROOM: f32 = 1.6;
        let positive = values.filter(|&value| value > 0.0).map(|value| [value; 2]);
        let [least, most] =
            positive.reduce(|all, one| [all[0].min(one[0]), all[1].max(one[1])]).unwrap_or([1.0; 2]);
        Self { title, ends: [least / ROOM, most * ROOM], is_logarithmic: true }
    }

    pub fn contains(self, value: f32) -> bool {
        (self.ends[0]..=self.ends[1]).contains(&value)
    }

    fn share(self, value: f32) -> f32 {
        let [value, from, to] =
            [value, self.ends[0], self.ends[1]].map(|at| if self.is_logarithmic { at.ln() } else { at });
        ((value - from) / (to - from)).clamp(0.0, 1.0)
    }

    /// Round numbers along it, and how many decimals each needs.
    fn ticks(self) -> Vec<(f32, usize)> {
        let decimals = |step: f32| (-step.log10() - 0.01).ceil().max(0.0) as usize;
        let round = |factors: &'static [f32]| {
            (-6..10).flat_map(move |power| factors.iter().map(move |factor| factor * 10_f32.powi(power)))
        };
        let [from, to] = self.ends;
        if self.is_logarithmic {
            let factors = if to / from > 500.0 { &ROUND_NUMBERS[..1] } else { &ROUND_NUMBERS };
            return round(factors)
                .filter(|&tick| self.contains(tick))
                .map(|tick| (tick, decimals(tick)))
                .collect();
        }
        let step = round(&ROUND_NUMBERS).find(|step| (to - from) / step < MAX_TICKS).unwrap_or(to - from);
        ((from / step).ceil() as i64..=(to / step) as i64)
            .map(|index| (index as f32 * step, decimals(step)))
            .collect()
    }
}

pub struct Chart {
    axes: [Axis; 2],
    plot: Rect,
    svg: String,
}

impl Chart {
    /// With its grid and its axes' labels. `summary` is for screen readers.
    pub fn new(summary: &str, size: Vec2, x: Axis, y: Axis) -> Self {
        let plot = Rect { min: vec2(MARGINS[0], MARGINS[1]), max: size - vec2(MARGINS[2], MARGINS[3]) };
        let svg = format!(r#"<svg viewBox="0 0 {} {}" role="img" aria-label="{summary}">"#, size.x, size.y);
        let mut chart = Self { axes: [x, y], plot, svg };
        for (tick, decimals) in x.ticks() {
            chart.line("grid", y.ends.map(|end| vec2(tick, end)));
            chart.text(
                chart.point(vec2(tick, y.ends[0])) + vec2(0.0, 17.0),
                "middle",
                &short(tick, decimals),
            );
        }
        for (tick, decimals) in y.ticks() {
            chart.line("grid", x.ends.map(|end| vec2(end, tick)));
            chart.text(chart.point(vec2(x.ends[0], tick)) + vec2(-7.0, 4.0), "end", &short(tick, decimals));
        }
        chart.text(vec2(plot.centre().x, size.y - 6.0), "middle", x.title);
        chart.text(vec2(plot.min.x, 14.0), "start", y.title);
        chart
    }

    fn point(&self, value: Vec2) -> Vec2 {
        self.plot.min
            + self.plot.size() * vec2(self.axes[0].share(value.x), 1.0 - self.axes[1].share(value.y))
    }

    fn text(&mut self, at: Vec2, anchor: &str, text: &str) {
        let _ =
            write!(self.svg, r#"<text x="{:.1}" y="{:.1}" text-anchor="{anchor}">{text}</text>"#, at.x, at.y);
    }

    pub fn line(&mut self, class: &str, values: impl IntoIterator<Item = Vec2>) {
        let points = values.into_iter().map(|value| self.point(value));
        let points = Vec::from_iter(points.map(|point| format!("{:.1},{:.1}", point.x, point.y))).join(" ");
        let _ = write!(self.svg, r#"<polyline class="{class}" points="{points}"/>"#);
    }

    /// A pointer that rests on it shows `tip`.
    pub fn dot(&mut self, class: &str, value: Vec2, tip: &str) {
        let Vec2 { x, y } = self.point(value);
        let _ = write!(
            self.svg,
            r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="3.5"><title>{tip}</title></circle>"#
        );
    }

    /// A bar that rises from the x axis.
    pub fn bar(&mut self, class: &str, [left, right]: [f32; 2], height: f32, tip: &str) {
        let top_left = self.point(vec2(left, height));
        let size = (self.point(vec2(right, self.axes[1].ends[0])) - top_left - Vec2::X).max(Vec2::ONE);
        let place = format!(
            r#"x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}""#,
            top_left.x, top_left.y, size.x, size.y
        );
        let _ = write!(self.svg, r#"<rect class="{class}" {place}><title>{tip}</title></rect>"#);
    }

    /// A dashed line across the chart, with a label at its left.
    pub fn level(&mut self, y: f32, label: &str) {
        if self.axes[1].contains(y) {
            let ends = self.axes[0].ends.map(|end| vec2(end, y));
            self.line("level", ends);
            self.text(self.point(ends[0]) + vec2(4.0, -4.0), "start", label);
        }
    }

    pub fn finish(self) -> String {
        self.svg + "</svg>"
    }
}

/// 20000 is 20k.
fn short(tick: f32, decimals: usize) -> String {
    let large = [(1e6, "M"), (1e3, "k")]
        .into_iter()
        .find(|&(unit, _)| tick >= unit && tick.round() % (unit / 10.0) == 0.0);
    large.map_or_else(
        || format!("{tick:.decimals$}"),
        |(unit, suffix)| format!("{}{suffix}", tick.round() / unit),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_numbers_with_the_decimals_that_they_need() {
        let labels = |axis: Axis| {
            Vec::from_iter(axis.ticks().into_iter().map(|(tick, decimals)| short(tick, decimals))).join(" ")
        };
        assert_eq!(labels(Axis::linear("", 0.0, 0.9)), "0.0 0.2 0.4 0.6 0.8");
        assert_eq!(labels(Axis::linear("", 21.0, 48.0)), "25 30 35 40 45");
        assert_eq!(labels(Axis::logarithmic("", [1e3, 1e4].into_iter())), "1k 2k 5k 10k");
        assert_eq!(labels(Axis::logarithmic("", [0.1, 0.0, 1e3].into_iter())), "0.1 1 10 100 1k");
    }
}
