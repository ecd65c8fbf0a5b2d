//! Swarms, and what the later nights bring.

use super::*;
use crate::canvas::art::moonwing::{FEATHER, POINTER, WEB};
use crate::games::moonwing::dark::webs::Web;

#[test]
fn n6_a_swarm_keeps_together_and_is_made_good_elsewhere_after_a_catch() {
    let swarm = |game: &DarkHarness| {
        let members = game.rules().hunt.moths.iter().filter(|moth| moth.swarm == Some(0));
        Vec::from_iter(members.map(|moth| (moth.flier.centre(), moth.haunt.unwrap().centre)))
    };
    let mut game = night(1);
    shield(&mut game);
    game.wait(10.0);
    let before = swarm(&game);
    assert!(before.len() == 6 && before.iter().all(|(at, home)| at.distance(*home) < 170.0));
    game.rules_mut().hunt.bats[0].flier = Flier::new(before[0].0, 0.0);
    game.wait(3.4);
    assert!(swarm(&game).len() < 6 && swarm(&game).iter().all(|&(_, home)| home == before[0].1));
    game.wait(0.2);
    assert!(swarm(&game).len() >= 5 && swarm(&game)[0].1.distance(before[0].1) > 300.0);
}

#[test]
fn n7_a_web_shows_in_an_echo_and_holds_a_bat_once() {
    let mut game = empty_night(2, 1);
    game.rules_mut().webs.push(Web::new(DARK_SPOT + vec2(150.0, 0.0)));
    game.wait(1.0);
    assert!(!game.frame().shows(WEB));
    call(&mut game, 0.0);
    game.wait(0.6);
    assert!(game.frame().shows(WEB));
    game.press(Key::Right);
    game.wait_until(1.0, |rules| rules.webs.is_empty());
    for (seconds, speed) in [(1.1, 64.0), (0.5, 320.0)] {
        let from = bat(&game);
        game.wait(seconds);
        assert_eq!((bat(&game).distance(from) / seconds).round(), speed);
    }
    assert_eq!((game.heard("web"), game.rules().lives), (1, 3));
}

#[test]
fn n8_a_gust_rises_for_a_second_and_carries_a_hovering_bat() {
    let mut game = empty_night(4, 1);
    game.wait_until(5.1, |rules| rules.wind.speed.now() != 0.0);
    assert_eq!(game.heard("gust"), 1);
    game.wait(1.0);
    assert!(((bat(&game) - DARK_SPOT).abs() - vec2(75.0, 0.0)).length() < 3.0);
    assert_eq!(game.rules().wind.speed.now().abs(), 150.0);
    game.wait_until(3.6, |rules| rules.wind.speed.now() == 0.0);

    let mut calm = empty_night(3, 1);
    calm.wait(20.0);
    assert_eq!(bat(&calm), DARK_SPOT);
}

#[test]
fn n8_with_reduced_motion_arrows_that_stand_still_show_a_gust() {
    let mut game = empty_night(4, 1);
    game.settings.reduced_motion = true;
    game.wait_until(6.1, |rules| rules.wind.speed.now().abs() == 150.0);
    let [before, after] = [0, 1].map(|_| {
        game.wait(0.2);
        assert!(!game.frame().shows(FEATHER));
        let mut arrows = Vec::from_iter(game.frame().drawn(&[POINTER]).iter().map(|arrow| arrow.centre));
        // The last is the bat's own.
        arrows.pop();
        arrows
    });
    assert!(before.len() > 10 && before == after);
}

#[test]
fn n9_rain_shortens_the_echo_but_not_the_owls_hearing() {
    let mut game = empty_night(6, 1);
    add_owl(&mut game, vec2(370.0, 0.0));
    call(&mut game, 0.0);
    assert_eq!((game.rules().hunt.bats[0].echo.unwrap().range.round(), game.heard("hoot")), (137.0, 1));
}

#[test]
fn n10_a_tiger_moth_hides_its_neighbours_until_it_is_caught() {
    let mut game = empty_night(8, 1);
    call(&mut game, 0.7);
    add_moth(&mut game, Species::Tiger, vec2(200.0, 0.0));
    add_moth(&mut game, Species::Common, vec2(260.0, 0.0));
    add_moth(&mut game, Species::Common, vec2(-200.0, 0.0));
    game.wait(0.6);
    assert_eq!((lit(&game), game.heard("jam")), (vec![true, false, true], 1));
    let tiger = game.rules().hunt.moths[0].flier;
    game.rules_mut().hunt.bats[0].flier = tiger;
    game.tick();
    assert_eq!((lit(&game), game.rules().hunt.score()), (vec![true, true], 50));
}
