//! Court files, and what `check` says of them.

use super::super::layouts::check;
use super::*;
use crate::base::fuzz;

const ONE_LOB: [(usize, usize, char); 2] = [(4, 11, '@'), (7, 8, '*')];

#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let (playable, diagnostics) = check(text);
    assert!(
        playable.is_empty() && diagnostics.len() == 1 && diagnostics[0].starts_with(start),
        "{diagnostics:?}"
    );
}

fn start_error(mode: usize, text: &str) -> Option<String> {
    let source = Source::new("court.txt", text);
    let launch = Launch { levels: Some(&source), first_level: 9, ..Launch::new(1) };
    (GAME.modes[mode].start)(launch).err().map(|errors| errors[0].message.clone())
}

#[test]
fn check_gives_the_fewest_lobs_and_their_notches() {
    assert_eq!(check(COURTS[1]).0, ["Trickshot, 20x12, 16 coins, par 2, fewest 2 lobs (notches 8, 9)"]);
    assert_eq!(check(&text_of(4, &ONE_LOB)).0, ["Trickshot, 20x12, 1 coin, par 4, fewest 1 lob (notch 3)"]);
}

#[test]
fn a_par_below_the_fewest_is_an_error_at_the_par() {
    assert_refused(&COURTS[4].replace("par 3", "par 2"), "2:5 par 2 is too low: this court needs 3 lobs");
}

#[test]
fn a_coin_that_is_walled_in_is_an_error_at_the_coin() {
    assert_refused("par 9\n###.*\n#*#..\n###.@\n", "3:2 no lob reaches this coin");
}

#[test]
fn a_court_that_leaves_no_time_to_aim_has_no_par() {
    let ceiling: Vec<_> = (0..20).map(|column| (column, 10, '#')).collect();
    let text = text_of(9, &[&ceiling[..], &[(9, 11, '@'), (2, 11, '*')]].concat());
    assert_refused(&text, "1:5 no par can be made");
}

#[test]
fn a_search_that_gives_up_claims_only_what_it_has_ruled_out() {
    let coins: Vec<_> =
        (0..60).map(|index| (index % 20, index / 20 * 4 + index % 2, '*')).chain([(9, 11, '@')]).collect();
    let (playable, diagnostics) = check(&text_of(9, &coins));
    assert_eq!(playable, ["Trickshot, 20x12, 60 coins, par 9, needs more than 6 lobs"]);
    assert_eq!(diagnostics, ["1:5 this par is not proved: the search gave up, having ruled out 6 lobs"]);
    assert_refused(&text_of(6, &coins), "1:5 par 6 is too low: this court needs more than 6 lobs");
}

#[test]
fn each_mistake_has_its_place_and_its_cause() {
    let (coins, heaps) = ("********\n".repeat(8), "%.%.%.%.%.%.%.%\n.%.%.%.%.%.%.%.%\n".repeat(4));
    for (text, start) in [
        ("*@\n", " there is no par"),
        ("par 0\n*@\n", "1:5 a par is a whole number from 1 to 9"),
        ("Mine\n  Par: 2.5\n*@\n", "2:8 a par is a whole number"),
        ("par\n*@\n", "1:4 a par is a whole number"),
        ("par 1\npar 2\n*@\n", "2:1 a court has only one par"),
        ("par 1\n*%\n", " there is no tee"),
        ("par 1\n@*@\n", "2:3 a court has only one tee"),
        ("par 1\n#@\n", " there is no star-coin"),
        ("par 1\n*@+\n", "2:3 unknown symbol '+'"),
        ("par 1\n*\t@\n", "2:2 a tab has no fixed width"),
        ("par 1\n*@2\n", "2:3 this portal has no twin: add another 2"),
        ("par 1\n*@111\n", "2:5 portals come in pairs"),
        ("par 1\n*@!\n", "2:3 this switch has no gate"),
        ("par 1\n*@=\n", "2:3 this gate has no switch"),
        (&format!("par 1\n@{}\n", "*".repeat(20)), "2:21 a court is at most 20 columns by 12 rows"),
        (&format!("{}\npar 1\n*@\n", "n".repeat(41)), "1:41 a title is at most 40 characters"),
        (&format!("Mine\n{}\npar 1\n*@\n", "é".repeat(81)), "2:81 a hint is at most 80 characters"),
        (&format!("par 1\n{coins}*@\n"), "10:1 a court has at most 64 coins"),
        (&format!("par 1\n{heaps}%@*\n"), "10:1 a court has at most 64 heaps"),
    ] {
        assert_refused(text, start);
    }
}

#[test]
fn a_court_reads_the_same_however_it_is_saved_and_however_its_par_is_spelt() {
    let clean = COURTS[11];
    for text in [
        format!("\u{feff}{}", clean.replace('\n', " \t\r\n")),
        format!("\n\n  {}", clean.trim_end().replace('\n', "\n  ")),
        clean.replace("par 2", "PAR:\t2"),
        format!("Par = 2\n{}", clean.replace("par 2\n", "")),
        clean.replace("\n\n", "\nParty notes\n\n"),
    ] {
        assert_eq!(check(&text), check(clean), "{text}");
        let court = &courts(Some(&Source::new("", &text))).unwrap()[0];
        assert!(court.title == "Sea Breeze" && court.hint.starts_with("Wind") && court.hint.ends_with('.'));
    }
}

#[test]
fn a_classic_court_stays_one_whatever_its_title_says_with_a_warning_for_a_par() {
    for (title, warnings) in [("par 3", 1), ("me@example", 0), ("Par: 1\nmail @ home", 1)] {
        let result = level::check(&Source::new("court.txt", &format!("{title}\n*.\n.#\n")));
        assert_eq!(result.playable, ["2x2, 1 brick, 1 coin"]);
        let of_a_par = result.diagnostics.iter().filter(|warning| warning.message.contains("add a tee"));
        assert_eq!((of_a_par.count(), result.diagnostics.len()), (warnings, warnings), "{title}");
    }
}

#[test]
fn a_court_in_the_wrong_mode_names_the_right_one() {
    assert!(start_error(0, COURTS[0]).unwrap().contains("--mode trickshot"));
    assert!(start_error(2, level::GRIDS[0]).unwrap().contains("--mode classic"));
    assert_eq!(start_error(2, COURTS[0]), None);
}

#[test]
fn no_text_makes_the_reader_or_a_run_panic() {
    fuzz::assert_mixed(fuzz::mutations(&COURTS, 3000).enumerate().map(|(index, text)| {
        let source = Source::new("court.txt", &text);
        let Ok(courts) = courts(Some(&source)) else { return false };
        if index % 50 == 0 {
            level::check(&source);
            let mut game = Game::new(&GAME, Trickshot::new(courts, 1));
            game.bot_plays(8.0);
            game.frame();
        }
        true
    }));
}
