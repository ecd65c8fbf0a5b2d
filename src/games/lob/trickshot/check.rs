//! `check` for a Trickshot court: it reads the file, and holds the par to what the search finds.

use super::file::{self, CourtFile};
use super::search::{self, Verdict};
use crate::base::{CheckResult, Diagnostic, Source, counted};

pub fn check(source: &Source) -> CheckResult {
    file::read(source)
        .and_then(prove)
        .unwrap_or_else(|diagnostics| CheckResult { playable: Vec::new(), diagnostics })
}

fn prove(file: CourtFile) -> Result<CheckResult, Vec<Diagnostic>> {
    let (court, par) = (&file.court, file.court.par);
    let lobs = |count: u32| counted(count as usize, "lob", "lobs");
    let too_low = |needs: String| {
        vec![Diagnostic::error(file.par_position, format!("par {par} is too low: this court needs {needs}"))]
    };
    let mut diagnostics = Vec::from_iter(file.grid.warning.clone());
    let finding = match search::solve(court) {
        Verdict::Solved(way) if way.len() as u32 > par => return Err(too_low(lobs(way.len() as u32))),
        Verdict::Solved(way) => {
            let notches: Vec<String> = way.iter().map(|notch| (notch.0 + 1).to_string()).collect();
            let noun = if way.len() == 1 { "notch" } else { "notches" };
            format!("fewest {} ({noun} {})", lobs(way.len() as u32), notches.join(", "))
        }
        Verdict::Reaches(coins) => {
            let message = "no lob reaches this coin: move it, or a piece near it";
            return Err(court
                .coins_left(coins)
                .map(|coin| Diagnostic::error(file.position_of(coin), message))
                .collect());
        }
        Verdict::Impossible => {
            let message = "no par can be made: no lobs that leave time to aim take every coin with one ball";
            return Err(vec![Diagnostic::error(file.par_position, message)]);
        }
        Verdict::GaveUp { lobs_ruled_out } if lobs_ruled_out >= par => {
            return Err(too_low(format!("more than {}", lobs(lobs_ruled_out))));
        }
        Verdict::GaveUp { lobs_ruled_out } => {
            let tried = lobs(lobs_ruled_out);
            let message = format!("this par is not proved: the search gave up, having ruled out {tried}");
            diagnostics.push(Diagnostic::warning(file.par_position, message));
            format!("needs more than {tried}")
        }
    };
    let (size, coins) =
        (file.grid.symbols.size(), counted(court.coins.count_ones() as usize, "coin", "coins"));
    let summary = format!("Trickshot, {}x{}, {coins}, par {par}, {finding}", size.x, size.y);
    Ok(CheckResult { playable: vec![summary], diagnostics })
}
