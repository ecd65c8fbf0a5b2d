//! The patterns in which fries and coke pour down beside the lanes.

use std::f32::consts::{PI, TAU};
use std::ops::{Range, RangeInclusive};

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::games::saturday::food::Food::{self, Coke, Fries};

/// Between the hall's pillars.
pub const HALL: Range<f32> = 108.0..1172.0;
const MIDDLE: f32 = HALL.start.midpoint(HALL.end);
/// Between two foods of a row, and between two rows, in units.
const COLUMN_WIDTH: f32 = 13.0;
pub const ROW_HEIGHT: f32 = 10.0;
const COLUMNS: u32 = ((HALL.end - HALL.start) / COLUMN_WIDTH) as u32;
/// From one twist of the spirals to the next, and each one's radius, in units.
const SPIRAL_SPACING: f32 = 152.0;
const SPIRAL_RADIUS: f32 = 48.0;

/// From the lightest to the heaviest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Sides {
    None,
    Drizzle,
    Curtains,
    Spirals,
    Banks,
    Gingham,
    Flood,
}

impl Sides {
    /// Gives each food of the row that lands at `beat`. `lanes` is the part of the hall that the lanes take.
    pub fn pour(self, row: u32, beat: f32, lanes: &RangeInclusive<f32>, mut emit: impl FnMut(f32, Food)) {
        let either = |turn: u32| if turn.is_multiple_of(2) { Fries } else { Coke };
        // Rows interlock like bricks.
        let first = HALL.start + COLUMN_WIDTH * (0.25 + 0.5 * (row % 2) as f32);
        let columns = (0..COLUMNS).map(|column| (column, first + COLUMN_WIDTH * column as f32));
        match self {
            Self::None => {}
            Self::Drizzle => {
                let drops = columns
                    .filter(|(column, _)| row.is_multiple_of(4) && (column + row * 3 / 4).is_multiple_of(6));
                drops.for_each(|(_, x)| emit(x, either(row / 4)));
            }
            // A scalloped band whose hem lands on each beat.
            Self::Curtains => {
                for (_, x) in columns {
                    let hem = beat + 0.25 * libm::sinf(PI * (x - MIDDLE) / SPIRAL_SPACING).abs() - 0.25;
                    if hem > 0.0 && hem.fract() < 0.3 {
                        emit(x, either(hem as u32));
                    }
                }
            }
            // Pairs of strands that cross on each beat.
            Self::Spirals => {
                let swing = SPIRAL_RADIUS * libm::sinf(PI * beat);
                for twist in -3..=3 {
                    for (strand, food) in [(swing, Fries), (-swing, Coke)] {
                        let x = MIDDLE + SPIRAL_SPACING * twist as f32 + strand;
                        emit(x - COLUMN_WIDTH / 2.0, food);
                        emit(x + COLUMN_WIDTH / 2.0, food);
                    }
                }
            }
            // Ribbons, three foods wide, that follow the lanes' edges.
            Self::Banks => {
                for column in (0..COLUMNS).filter(|column| column % 6 < 3) {
                    let aside = COLUMN_WIDTH * column as f32 + 1.0;
                    emit(lanes.start() - aside, either(column / 6));
                    emit(lanes.end() + aside, either(column / 6));
                }
            }
            // A tablecloth, with a stripe on each beat.
            Self::Gingham => {
                for (column, x) in columns {
                    match (beat.fract() < 0.5, (column / 6).is_multiple_of(2)) {
                        (true, true) => emit(x, Coke),
                        (false, false) => {}
                        _ => emit(x, Fries),
                    }
                }
            }
            // Waves from wall to wall, with hardly a gap.
            Self::Flood => {
                for (_, x) in columns {
                    let wave = 1.0 + beat + 0.3 * libm::cosf(TAU * (x - MIDDLE) / (2.0 * SPIRAL_SPACING));
                    if wave.fract() < 0.85 {
                        emit(x, either(wave as u32));
                    }
                }
            }
        }
    }
}
