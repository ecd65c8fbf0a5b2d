//! Two bats. The first player has W, A, S, D and Space, and the second the arrows and the slash.

use super::*;
use crate::base::ticks;

fn partners() -> MoonwingHarness {
    let mut game = MoonwingHarness::new(&GAME, Moonwing::new(1, 2));
    game.rules_mut().hunt.owls.clear();
    game
}

fn free(game: &MoonwingHarness) -> [bool; 2] {
    [0, 1].map(|seat| game.rules().hunt.bats[seat].is_free())
}

/// Puts an owl on a bat, flying away from the other.
fn put_owl_on(game: &mut MoonwingHarness, seat: usize) {
    let flier = Flier::new(game.rules().hunt.bats[seat].flier.centre(), [std::f32::consts::PI, 0.0][seat]);
    game.rules_mut().hunt.owls.push(Owl::gliding(flier, 0));
    game.tick();
}

#[test]
fn each_half_of_the_keyboard_flies_its_own_bat_among_half_as_many_moths_again() {
    let mut game = partners();
    assert_eq!(game.rules().hunt.moths.len(), 21);
    game.press(Key::A);
    game.hold_for(Key::Down, 0.25);
    let places = [0, 1].map(|seat| game.rules().hunt.bats[seat].flier.centre().round());
    assert_eq!(places, [vec2(470.0, 360.0), vec2(730.0, 440.0)]);
}

#[test]
fn one_bat_catches_the_luna_that_the_other_s_echo_shows_and_they_share_the_score() {
    let mut game = partners();
    let luna = Moth::new(Species::Luna, 0, Flier::new(bat(&game), 0.0));
    let far_off = Moth::new(Species::Common, 1, Flier::new(vec2(60.0, 60.0), 0.0));
    game.rules_mut().hunt.moths = vec![luna, far_off];
    game.tap(Key::Slash);
    for _ in 0..ticks(0.4) {
        let here = bat(&game);
        game.rules_mut()
            .hunt
            .moths
            .iter_mut()
            .filter(|moth| moth.species == Species::Luna)
            .for_each(|luna| luna.flier.position.set(here));
        game.tick();
    }
    assert_eq!((game.rules().hunt.bats[0].score, game.rules().hunt.score()), (100, 100));
}

#[test]
fn a_taken_bat_is_freed_by_the_other_s_call_and_not_by_its_own() {
    let mut game = partners();
    put_owl_on(&mut game, 0);
    game.hold_for(Key::Space, 0.2);
    assert_eq!((free(&game), game.heard("echo")), ([false, true], 0));
    game.tap(Key::Slash);
    game.wait_until(0.6, |rules| rules.hunt.bats[0].is_free());
    put_owl_on(&mut game, 0);
    assert_eq!((free(&game), game.rules().hunt.phase), ([true; 2], Phase::Playing));
}

#[test]
fn an_echo_that_was_already_spreading_frees_nobody() {
    let mut game = partners();
    game.tap(Key::Slash);
    put_owl_on(&mut game, 0);
    game.wait(1.0);
    assert_eq!(free(&game), [false, true]);
}

#[test]
fn the_hunt_ends_when_no_call_comes_in_time_which_is_less_after_each_rescue() {
    for (rescues, seconds) in [(0, 6.0), (2, 4.5), (20, 1.5)] {
        let mut game = partners();
        game.rules_mut().hunt.rescues = rescues;
        game.rules_mut().hunt.bats[1].immunity = crate::base::Timer::seconds(10.0);
        put_owl_on(&mut game, 0);
        assert_eq!(game.wait_until(7.0, |rules| rules.hunt.phase == Phase::Over), ticks(seconds));
    }
}

#[test]
fn the_hunt_ends_at_once_when_an_owl_takes_the_only_free_bat() {
    let mut game = partners();
    put_owl_on(&mut game, 1);
    put_owl_on(&mut game, 0);
    assert_eq!((game.rules().hunt.phase, game.heard("death")), (Phase::Over, 1));
}
