//! Level files, good and bad.

use super::*;
use crate::base::Diagnostics;
use crate::canvas::SCREEN;

/// What `check` prints, without the excerpts.
fn check(rows: &[&str]) -> Vec<String> {
    let result = read(rows).check_result();
    let text = Diagnostics::new(&Source::new("maze.txt", &rows.join("\n")), result.diagnostics).to_string();
    let diagnostics = text.lines().filter_map(|line| line.strip_prefix("maze.txt")).map(str::to_owned);
    result.playable.into_iter().chain(diagnostics).collect()
}

#[test]
fn c13_eight_mazes_ship_and_none_has_a_diagnostic_or_a_dead_end() {
    let result = Pack::built_in().check_result();
    assert_eq!((result.playable.len(), result.diagnostics), (8, vec![]));
    for level in Pack::built_in().playable().unwrap() {
        for (cell, _) in level.maze.clara_area.reached() {
            let ways = Direction::ALL.into_iter().filter(|&way| level.maze.clara_can_move(cell, way));
            assert!(ways.count() >= 2, "{cell} in {:?}", level.title);
        }
    }
}

#[test]
fn a_good_level_is_summed_up() {
    assert_eq!(check(&["#@..$|%?%#"]), ["10x1, 2 leaves, 1 mushroom, 2 ghosts"]);
}

#[test]
fn a_title_goes_on_the_sign() {
    assert!(playing(&["", " Bramble Row ", "#@.#%?|#"]).frame().says("1 · Bramble Row"));
    assert!(playing(&["#@.#%?|#"]).frame().says("Level 1"));
}

#[test]
fn each_missing_symbol_is_named() {
    for (symbol, what) in
        [('@', "Clara"), ('.', "a leaf"), ('%', "a ghost"), ('?', "a healer"), ('|', "a ghost wall")]
    {
        let row = "#@.|%?#".replace(symbol, " ");
        assert_eq!(check(&[&row]), [format!(": error: {what} is missing: add '{symbol}'")]);
    }
}

#[test]
fn a_second_clara_names_both_positions() {
    assert_eq!(check(&["Title", "#@.|%?#", "###@###"]), [":3:4: error: Clara ('@') is here and also at 2:2"]);
}

#[test]
fn leaves_out_of_reach_are_a_warning_unless_there_is_no_other() {
    let warning = ":1:7: warning: Clara cannot reach this leaf, so the level ends without it";
    assert_eq!(check(&["#@.|%?.#"]), ["8x1, 2 leaves, 0 mushrooms, 1 ghost", warning]);
    assert_eq!(check(&["#@ |%?.#"]), [":1:2: error: Clara cannot reach any leaf"]);
}

#[test]
fn a_ghost_with_no_way_to_a_healer_is_a_warning() {
    assert_eq!(
        check(&["#@.|%#?#"])[1],
        ":1:5: warning: this ghost has no way to a healer, so it will stay dead"
    );
}

#[test]
fn a_small_maze_of_any_shape_fits_on_the_screen_clear_of_the_signs() {
    for (columns, rows) in [(5, 1), (19, 11), (19, 22), (50, 1), (5, 30), (28, 28)] {
        let mut grid = vec![".".repeat(columns); rows];
        grid[0].replace_range(..4, "|?%@");
        let frame = playing(&grid.iter().map(String::as_str).collect::<Vec<_>>()).frame();
        let first = frame.drawn(&[art::GHOST_WALL])[0];
        let tile = frame.drawn(&[art::HEALER])[0].centre.x - first.centre.x;
        let size = vec2(columns as f32, rows as f32) * tile;
        let maze = crate::base::Rect::around(first.centre + (size - tile) / 2.0, size);
        assert!(SCREEN.contains(maze.min) && SCREEN.contains(maze.max), "{columns}x{rows}");
        assert!(frame.words().iter().all(|&(_, at)| !maze.contains(at)), "{columns}x{rows}");
    }
}
