//! Reading and checking a user's chart.

use super::*;
use crate::base::{Position, fuzz};
use crate::games::saturday::banquet::chart::{Dish, Lane};
use crate::games::saturday::banquet::charts::BUILT_IN;

const SAMPLE: &str =
    "title Two Bars\ntune tango\nfall 1.5\ngap 4\nsides banks\n10 - 12 .  # a stream\n6 6 | 14 15 14\n";

fn errors(text: &str) -> Vec<String> {
    let result = check(&Source::new("chart", text));
    assert_eq!(result.playable.is_empty(), !result.diagnostics.is_empty());
    let place = |at: Option<Position>| at.map(|at| format!("{at}: ")).unwrap_or_default();
    result.diagnostics.iter().map(|error| place(error.position) + &error.message).collect()
}

#[test]
fn a_bar_s_steps_share_its_four_beats_and_a_stream_runs_to_the_next_dish() {
    let chart = chart("0 . 3 - 6 . . .\n2 | 20 19 18");
    let foods = |route: &[Dish]| Vec::from_iter(route.iter().map(|dish| (dish.tick, dish.x)));
    let stream = (0..=6).map(|nibble| (60 + 10 * nibble, 290.0 + 25.0 * nibble as f32));
    let main = Vec::from_iter([(0, 140.0)].into_iter().chain(stream));
    assert_eq!(foods(&chart.safe.0), [&main[..], &[(240, 240.0)]].concat());
    assert_eq!(foods(chart.rich.since(121)), [(240, 1140.0), (320, 1090.0), (400, 1040.0)]);
    assert_eq!(chart.dishes(0..500).filter(|dish| dish.lane == Lane::Main && dish.is_nibble).count(), 5);
}

#[test]
fn check_sums_a_chart_up_however_it_was_saved() {
    let summary = "Two Bars, 2 bars, 4 s, 5 dishes, 1 fork; a perfect run scores 484 and needs no dash";
    for text in [
        SAMPLE.to_owned(),
        format!("\u{feff}{}", SAMPLE.replace('\n', " \t\r\n")),
        format!("\n\n  {}", SAMPLE.replace(" | ", "|").replace(' ', "\t").trim_end()),
        SAMPLE.replace("tune tango", "TUNE Tango").replace(' ', "\u{a0}"),
    ] {
        assert_eq!(check(&Source::new("chart", &text)).playable, [summary], "{text}");
    }
}

#[test]
fn a_mistake_is_named_at_its_line_and_column() {
    for (text, expected) in [
        ("", "the chart has no dish"),
        ("10 21", "1:4: `21` is not a step: write a place from 0 to 20, `-` or `.`"),
        ("10\n\t10, 12", "2:2: `10,` is not a step"),
        ("My chart\n10", "1:1: `My` is not a setting"),
        ("tune jig\n10", "1:6: `jig` is not one of stroll, polka, tango, disco, surf, galop"),
        ("sides\n10", "1:1: `sides` needs a value"),
        ("fall nan\n10", "1:6: `nan` is not a number from 1.0 to 3.0"),
        ("fall 2 s\n10", "1:8: `fall` takes one value"),
        ("gap 4\n10\ngap 5", "3:1: `gap` is set twice"),
        (&format!("title {}\n10", "é".repeat(41)), "1:1: a title has 1 to 40 characters"),
        ("10 . - 12", "1:6: a `-` must follow a dish"),
        ("10\n- 4 | 16", "2:1: a stream cannot run into a fork"),
        ("4 | . .", "1:3: a fork needs food on both sides"),
        ("4 | 10 | 16", "1:8: a bar has one `|` at most"),
        ("8 | 12 11", "1:8: the two lanes of a fork must keep 4 places apart"),
        (&"10 ".repeat(17), "1:49: a bar has at most 16 steps"),
        (&"10\n".repeat(5000), "129:1: a chart has at most 128 bars"),
    ] {
        let errors = errors(text);
        assert!(errors.len() == 1 && errors[0].starts_with(expected), "{text:.40}: {errors:?}");
    }
    assert_eq!(errors("x\n10\n99\ny").len(), 3);
}

#[test]
fn b9_check_names_the_dish_that_cannot_be_caught_and_says_why() {
    // In half a beat a dash covers 300 units, and the tray reaches 70 beyond each end of that.
    assert_eq!(errors("tune polka\n0 8 . . . . . ."), [""; 0]);
    for (bars, expected) in [
        ("0 9 . . . . . .", "2:3: this cannot be caught in a perfect run: even a dash is too slow"),
        ("0 | 11 20 . . . . . .", "2:8: this cannot be caught in a perfect run: even a dash is too slow"),
        (&"3 17 3 17\n".repeat(2), "3:1: this cannot be caught in a perfect run: the dash meter runs out"),
    ] {
        let errors = errors(&format!("tune polka\n{bars}"));
        assert!(errors.len() == 1 && errors[0].starts_with(expected), "{bars}: {errors:?}");
    }
}

#[test]
fn no_text_makes_the_reader_the_rules_or_the_view_panic() {
    let opening = BUILT_IN[5].lines().take(16).collect::<Vec<_>>().join("\n");
    let sparse = format!("fall 1\n0\n{}20 - | 0 -", ".\n".repeat(12));
    fuzz::assert_mixed(fuzz::mutations(&[SAMPLE, &opening, &sparse], 900).map(|text| {
        let Ok(charts) = load(Some(&Source::new("chart", &text))) else { return false };
        let mut game = started(charts, 1);
        for _ in 0..4 {
            game.bot_plays(2.0);
            game.frame();
        }
        true
    }));
}
