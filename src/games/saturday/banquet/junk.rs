//! What must not be caught: the pizza that lines the rich lane, and the fries and coke beside the lanes (B5).
//! Nothing is stored for these thousands. The rules, the solver and the view each ask for the moments they need.

use std::ops::{Range, RangeInclusive};

use super::chart::{Chart, Lane};
use super::sides::{HALL, ROW_HEIGHT};
use super::tray;
use super::tune::BEATS_PER_BAR;
use crate::games::saturday::food::Food;

/// Junk keeps clear of where a lane is within this many ticks, so that a tray may be a little early or late.
const LEEWAY_TICKS: f32 = 9.0;
/// Fries and coke keep this far outside the pizza, in units.
const LINING_MARGIN: f32 = 36.0;
/// Pizza keeps this far from the safe lane.
const PIZZA_CLEARANCE: f32 = 125.0;
const ROWS_PER_PIZZA: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Junk {
    pub food: Food,
    pub x: f32,
    /// When it lands, in ticks.
    pub due: f32,
}

impl Junk {
    pub fn tick(self) -> i32 {
        self.due.ceil() as i32
    }

    pub fn lands_on(self, tray_x: f32) -> bool {
        (self.x - tray_x).abs() < tray::WIDTH / 2.0
    }
}

fn widened(span: &RangeInclusive<f32>, margin: f32) -> RangeInclusive<f32> {
    span.start() - margin..=span.end() + margin
}

/// Visits all that lands on these ticks, the earliest first.
pub fn each(chart: &Chart, ticks: Range<i32>, mut visit: impl FnMut(Junk)) {
    let ticks_per_row = ROW_HEIGHT / chart.fall_speed();
    let row_at = |tick: i32| (tick as f32 / ticks_per_row) as u32;
    for row in row_at(ticks.start - 1)..=row_at(ticks.end) {
        let due = row as f32 * ticks_per_row;
        if ticks.contains(&(due.ceil() as i32)) {
            pour_row(chart, row, due, |x, food| visit(Junk { food, x, due }));
        }
    }
}

fn pour_row(chart: &Chart, row: u32, due: f32, mut emit: impl FnMut(f32, Food)) {
    let beat = due / chart.tune.ticks_per_beat();
    let Some(sides) = chart.sides.get(beat as usize / BEATS_PER_BAR) else { return };
    let [safe, rich] = [&chart.safe, &chart.rich].map(|route| route.sweep(due, LEEWAY_TICKS));
    let is_lined = chart.rich.around(due).iter().all(|dish| dish.lane == Lane::Rich);
    if is_lined && row.is_multiple_of(ROWS_PER_PIZZA) {
        let (left, right) = widened(&rich, chart.lining).into_inner();
        for x in [left, right] {
            if HALL.contains(&x) && !widened(&safe, PIZZA_CLEARANCE).contains(&x) {
                emit(x, Food::Pizza);
            }
        }
    }
    // The space between two lanes stays empty, so that the fork is plain to see.
    let safe = widened(&safe, chart.clearance);
    let rich = widened(&rich, if is_lined { chart.lining + LINING_MARGIN } else { chart.clearance });
    let lanes = safe.start().min(*rich.start())..=safe.end().max(*rich.end());
    sides.pour(row, beat, &lanes, |x, food| {
        if HALL.contains(&x) && !lanes.contains(&x) {
            emit(x, food);
        }
    });
}
