//! The courts that a run is played on.

use super::court::Court;
use super::file;
use crate::base::{Diagnostic, GridText, Source};
use crate::games::lob::layout;

pub const COURTS_PER_SET: usize = 8;

macro_rules! texts {
    ($($number:literal)*) => { [$(include_str!(concat!("../../../../levels/lob/trickshot/", $number, ".txt"))),*] };
}

/// A test proves their pars, so a run starts without a search.
pub static COURTS: [&str; 3 * COURTS_PER_SET] = texts!(
    "01" "02" "03" "04" "05" "06" "07" "08"
    "09" "10" "11" "12" "13" "14" "15" "16"
    "17" "18" "19" "20" "21" "22" "23" "24"
);

/// By court. They dwindle, but for the courts that would then cost far more balls than their neighbours.
#[rustfmt::skip]
const SPARE_LOBS: [u32; 3 * COURTS_PER_SET] = [
    3, 3, 3, 3, 2, 2, 2, 2,
    1, 1, 1, 1, 1, 1, 1, 2,
    1, 1, 2, 1, 1, 1, 2, 2,
];

/// The title of a built-in court, counted from 1.
pub fn title(number: u32) -> &'static str {
    COURTS.get((number as usize).wrapping_sub(1)).and_then(|text| text.lines().next()).unwrap_or_default()
}

/// The built-in courts, or else the one in a user's file.
pub fn courts(own: Option<&Source>) -> Result<Vec<Court>, Vec<Diagnostic>> {
    match own {
        Some(source) if GridText::read(source, layout::LEGEND).is_ok() => {
            let message =
                "this is a Classic court: play it with --mode classic, or give it a tee (@) and a par";
            Err(vec![Diagnostic::error(None, message)])
        }
        Some(source) => Ok(vec![file::read(source)?.court]),
        None => std::iter::zip(COURTS, SPARE_LOBS)
            .map(|(text, spare_lobs)| {
                let mut court = file::read(&Source::new("", text))?.court;
                court.spare_lobs = spare_lobs;
                Ok(court)
            })
            .collect(),
    }
}
