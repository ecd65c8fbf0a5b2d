//! Levels written as Java arrays.

use super::*;
use crate::base::fuzz::{assert_mixed, mutations};
use crate::base::{CheckResult, Diagnostic};

const PACK: &str = r##"/* char[][] NOTE = {{'#'}}; */ class Mazes {
    String hint = "say \"{{'#'}}\" twice", more = """
        {{'@'}} """;
    char quote = '\'', slash = '\\', open = '{', mark = '"';
    char[][] moves = {{'w', 's'}, {'a', 'd'}};
    int[][] costs = {{1, 2}, {3, 4}};
    // char[][] OLD = {{'@', '.'}};
    final char [] [] FIRST = { {'#','@','.','|','%','?'}, /* edge */ {'#','#','#','#','#','#'}, };
    static char SECOND[][] = new char[][] {
        {'@', '.', '.', '$', ' ', '|', '%', '?', '#',} // one row
    };
}"##;

const SPELLINGS: &str = include_str!("../../../../tests/fixtures/Spellings.java");

fn check(java: &str) -> (Vec<String>, Vec<String>) {
    let CheckResult { playable, diagnostics } = read(&[java]).check_result();
    let describe = |diagnostic: &Diagnostic| {
        let position = diagnostic.position.map(|position| position.to_string()).unwrap_or_default();
        format!("{position} {}", diagnostic.message)
    };
    (playable, diagnostics.iter().map(describe).collect())
}

#[test]
fn a_pack_gives_its_level_arrays_in_order_and_nothing_else() {
    let summaries =
        ["FIRST: 6x2, 1 leaf, 0 mushrooms, 1 ghost", "SECOND: 9x1, 2 leaves, 1 mushroom, 1 ghost"];
    assert_eq!(check(PACK), (summaries.map(String::from).to_vec(), Vec::new()));

    let mut game = playing(&[PACK]);
    game.press(Key::Right);
    game.wait_until(1.0, |rules| rules.levels_cleared == 1);
    assert_eq!(game.rules().round.level.maze.size(), ivec2(9, 1));
}

#[test]
fn every_spelling_of_an_array_gives_the_same_maze_under_its_own_name() {
    let names = "L1 L2 L3 L4 L5 L6 L7 L8 L9 L10 L11 L12 L13[0] L13[2] L14 L15 L16 L13[1] array".split(' ');
    let summaries = names.map(|name| format!("{name}: 7x3, 1 leaf, 0 mushrooms, 1 ghost"));
    assert_eq!(check(SPELLINGS), (summaries.collect(), Vec::new()));

    let plain = read(&["#######", "#@.|%? ", "#######"]).playable().unwrap().remove(0);
    for level in read(&[SPELLINGS]).playable().unwrap() {
        assert_eq!((&level.maze.tiles, &level.food), (&plain.maze.tiles, &plain.food));
    }
}

#[test]
fn an_array_alone_in_its_file_is_known_for_java() {
    for (java, name) in [
        ("char ONE[][] = {{35, 64, 46, 124, 37, 63}};", "ONE"),
        ("var £1 = new char/**/[][] {\"#@.|%?\".toCharArray()};", "£1"),
        ("{{'#','@','.','|','%','?'}}", "array"),
    ] {
        assert_eq!(check(java).0, [format!("{name}: 6x1, 1 leaf, 0 mushrooms, 1 ghost")]);
    }
}

#[test]
fn what_only_running_the_code_could_tell_is_pointed_at() {
    for (java, expected) in [
        ("char[][] A = {wall(7), {'#','@'}};", "1:15 A: expected a row in braces"),
        ("char[][] A = {{TREE, '@'}};", "1:16 A: expected one symbol"),
        ("char[][] A = {{'#', ('@' + 1)}};", "1:21 A: expected one symbol"),
        ("char[][] A = {{'\\u0023', \"@\"}};", "1:26 A: expected one symbol"),
        ("char[][] A = {\"#\\u0040x\".toCharArray()};", "1:23 A: unknown symbol 'x'"),
    ] {
        let (_, diagnostics) = check(java);
        assert!(diagnostics.len() == 1 && diagnostics[0].starts_with(expected), "{diagnostics:?}");
    }
}

#[test]
fn a_long_name_is_cut_short() {
    let (playable, _) = check(&PACK.replace("FIRST", &"N".repeat(100_000)));
    assert!(playable[0].starts_with(&format!("{}…: 6x2", "N".repeat(48))));
}

#[test]
fn a_broken_array_is_named_and_located_and_the_rest_still_play() {
    for (valid, broken, expected) in [
        (
            "{'#','#','#','#','#','#'}",
            "{'#','#','#','#','#'}",
            "8:70 FIRST: this row is 5 long, and others are 6",
        ),
        ("'#','@','.'", "'#','@','3'", "8:41 FIRST: unknown symbol '3'"),
        ("'#','@','.'", "'#','@' '.'", "8:41 FIRST: expected a comma"),
        ("'#','@','.'", "'#','@','..'", "8:41 FIRST: expected one symbol in single quotes"),
        ("'%','?'}", "'%','#'}", "8:30 FIRST: a healer is missing: add '?'"),
    ] {
        let (playable, diagnostics) = check(&PACK.replace(valid, broken));
        assert!(playable.len() == 1 && playable[0].starts_with("SECOND"), "{playable:?}");
        assert!(diagnostics.len() == 1 && diagnostics[0].starts_with(expected), "{diagnostics:?}");
    }
}

#[test]
fn an_unclosed_array_and_a_file_with_no_level_say_so() {
    assert_eq!(check("char[][] ONE = {\n{'#','@'}").1, ["1:16 ONE: the array never ends: add `};`"]);
    assert!(check("char[][] next = null;").1[0].contains("there is no level here"));
}

#[test]
fn a_title_with_an_apostrophe_is_not_java() {
    assert_eq!(check("Clara's charm {2}\n#@.|%?").0, ["6x1, 1 leaf, 0 mushrooms, 1 ghost"]);
}

#[test]
fn a_mangled_pack_gives_levels_or_diagnostics_and_never_a_panic() {
    assert_mixed(mutations(&[PACK, SPELLINGS], 4000).map(|text| {
        let (playable, diagnostics) = check(&text);
        assert!(!playable.is_empty() || !diagnostics.is_empty());
        !playable.is_empty()
    }));
}

const LEVEL: &str = "char[][] ONE = {{'#','@','.','|','%','?','#'}};";

#[test]
fn a_legend_a_keypad_and_numbers_beside_a_level_are_no_levels() {
    for other in [
        r#"final char TREE = '#', LEAF = '.'; Object[][] LEGEND = {{TREE, "tree"}, {LEAF, "leaf"}};"#,
        "void g(char c) { draw(c, new Byte[][] {{35, 64}, {35, 46}}); }",
        r#"char[][] KEYS = {"123".toCharArray(), "*0#".toCharArray()};"#,
    ] {
        let (playable, errors) = check(&format!("{other}\n{LEVEL}"));
        assert_eq!((playable.len(), errors), (1, Vec::new()), "{other}");
    }
}

#[test]
fn a_name_with_two_values_is_an_error_where_a_level_uses_it() {
    let level = "char[][] ONE = {{W,'@','.','|','%','?',W}};";
    let (playable, errors) = check(&format!("char W = '#'; void f() {{ char W = '.'; }}\n{level}"));
    assert!(
        playable.is_empty() && errors[0].starts_with("2:18 ") && errors[0].contains("two values"),
        "{errors:?}"
    );
    assert_eq!(check(&format!("char W = '#'; void f() {{ char W = '#'; }}\n{level}")).0.len(), 1);
}

#[test]
fn a_list_of_long_strings_that_is_named_many_times_takes_no_more_memory_for_it() {
    let peak = |copies| {
        let java = format!(
            "String[] A = {{\"{}\"}}; String[][] B = {{{}}};\n{LEVEL}",
            "x".repeat(100_000),
            "A,".repeat(copies)
        );
        allocation_counter::measure(|| assert_eq!(check(&java).0.len(), 1)).bytes_max
    };
    assert!(peak(300) < 2 * peak(3));
}
