//! Level files.

use super::*;
use crate::base::Diagnostic;

/// The summaries and the diagnostics that `check` prints for `text`.
pub fn check(text: &str) -> (Vec<String>, Vec<String>) {
    let result = level::check(&Source::new("court.txt", text));
    let describe = |diagnostic: &Diagnostic| {
        let position = diagnostic.position.map(|at| at.to_string()).unwrap_or_default();
        format!("{position} {}", diagnostic.message)
    };
    (result.playable, result.diagnostics.iter().map(describe).collect())
}

#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let (playable, diagnostics) = check(text);
    assert!(
        playable.is_empty() && diagnostics.len() == 1 && diagnostics[0].starts_with(start),
        "{diagnostics:?}"
    );
    let source = Source::new("court.txt", text);
    assert!((GAME.modes[0].start)(Launch { levels: Some(&source), ..Launch::new(1) }).is_err());
}

#[test]
fn l1_a_lob_reaches_every_coin_of_the_built_in_levels() {
    for grid in level::GRIDS {
        let (playable, diagnostics) = check(grid);
        assert_eq!((playable.len(), diagnostics), (1, Vec::new()));
    }
}

#[test]
fn l1_a_coin_in_any_cell_of_an_open_court_can_be_reached() {
    let full = format!("{}\n", "*".repeat(20)).repeat(12);
    assert_eq!(check(&full).0, ["20x12, 0 bricks, 240 coins"]);
}

#[test]
fn a_small_grid_stands_in_the_middle_of_all_three_levels() {
    let layouts = level::layouts(Some(&Source::new("court.txt", "Mine\n\n*.\n.#\n"))).unwrap();
    assert_eq!(layouts, vec![layouts[0].clone(); 3]);
    assert_eq!(layouts[0].coin_sets, [[vec2(475.0, 20.0)]]);
    assert_eq!(layouts[0].bricks[0].rect, Rect::new(500.0, 40.0, 50.0, 40.0));
}

#[test]
fn a_grid_that_does_not_fit_or_has_no_coin_is_refused() {
    assert_refused(&"*".repeat(21), "1:21 a court is at most 20 columns by 12 rows");
    assert_refused(&"*\n".repeat(13), "13:1 a court is at most");
    assert_refused("..\n##\n", " there is no star-coin");
}

#[test]
fn l8_a_pocket_that_would_hold_the_ball_is_refused() {
    assert_refused("*...\n#..#\n.##.\n", "2:2 the ball could never leave this pocket");
    assert_refused(
        "*...................\n..#.................\n##..................\n",
        "2:1 the ball could never",
    );
}

#[test]
fn l1_a_coin_that_no_lob_reaches_is_refused() {
    let far_from_the_only_gap = format!("*{}\n{}.\n", ".".repeat(19), "#".repeat(19));
    assert_refused(&far_from_the_only_gap, "1:1 no lob reaches this coin");
}
