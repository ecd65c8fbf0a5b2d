//! The built-in courts and their pars.

use super::*;

#[test]
fn each_built_in_par_is_the_fewest_lobs_that_check_finds() {
    for (court, text) in courts(None).unwrap().iter().zip(COURTS) {
        let result = level::check(&Source::new("court.txt", text));
        assert_eq!(result.diagnostics, [], "{}", court.title);
        assert!(
            result.playable[0].contains(&format!("par {0}, fewest {0} lob", court.par)),
            "{:?}",
            result.playable
        );
    }
}

#[test]
fn keys_make_every_par_after_a_reaction_time_and_four_units_off_to_either_side() {
    for error in [-4.0, 0.0, 4.0] {
        let mut game = built_in(1);
        for number in 1..=24 {
            make_par(&mut game, error);
            let rating = game.rules().rating().unwrap();
            assert_eq!(
                (rating.level, rating.rank, game.rules().attempt.lobs),
                (number, 3, game.rules().court().par)
            );
            assert_eq!(game.rules().has_earned(MedalTier::Beginner), number >= 4);
            assert_eq!(game.rules().has_earned(MedalTier::Feat), number >= 8);
            assert_eq!(game.rules().has_earned(MedalTier::Skill), number == 24);
            if number < 24 {
                next_court(&mut game);
            }
        }
        assert_eq!((game.rules().phase(), game.rules().tally.stars), (Phase::Won, 72));
    }
}

#[test]
fn each_piece_comes_first_on_a_court_that_has_a_hint_and_needs_it() {
    let courts = courts(None).unwrap();
    for (symbol, word) in
        [('#', "Bricks"), ('%', "Sand"), ('/', "Springs"), ('>', "Wind"), ('1', "Portals"), ('!', "switch")]
    {
        let grid_of = |text: &'static str| text.split_once("\n\n").unwrap().1;
        let index = COURTS.iter().position(|text| grid_of(text).contains(symbol)).unwrap();
        assert!(courts[index].hint.contains(word), "{symbol}");
        // Sand and gates are needed if, as bricks, they would shut a coin away.
        let without = match symbol {
            '%' => grid_of(COURTS[index]).replace('%', "#"),
            '!' => grid_of(COURTS[index]).replace('=', "#").replace('!', "."),
            _ => grid_of(COURTS[index]).replace(symbol, "."),
        };
        let result =
            level::check(&Source::new("court.txt", &format!("par {}\n{without}", courts[index].par)));
        let message = &result.diagnostics.first().unwrap_or_else(|| panic!("{symbol} is not needed")).message;
        assert!(message.contains("too low") || message.contains("no lob reaches"), "{symbol}: {message}");
    }
}

#[test]
fn the_menu_has_each_court_s_title() {
    let title = GAME.modes[2].extras.rated_levels.as_ref().unwrap().title;
    assert!((1..).zip(courts(None).unwrap()).all(|(number, court)| title(number) == court.title));
    assert_eq!([0, 1, 25].map(title), ["", "First Light", ""]);
}
