//! Two heroes. The first player has W, A, S, D and Space, and the second the arrows and the slash.

use super::super::identity::Figure;
use super::super::treasure::Treasure;
use super::*;

fn in_creation_for_two() -> TestGame {
    Harness::new(&GAME, Classic::new(1, Layout::all(None).unwrap(), 2))
}

fn partners() -> TestGame {
    let mut game = in_creation_for_two();
    game.tap(Key::Enter);
    game
}

fn place(game: &mut TestGame, seat: usize, centre: Vec2) {
    let body = &mut game.rules_mut().crawl.heroes[seat].body;
    *body = Body::new(centre, body.radius);
}

fn partners_alone_at(centres: [Vec2; 2]) -> TestGame {
    let mut game = partners();
    game.rules_mut().crawl.room.pickups.clear();
    centres.into_iter().enumerate().for_each(|(seat, centre)| place(&mut game, seat, centre));
    game
}

#[test]
fn one_keyboard_names_both_and_they_never_have_the_same_figure() {
    let mut game = in_creation_for_two();
    game.type_text("Ada");
    game.tap(Key::Up);
    game.type_text("Bo");
    game.tap(Key::Right);
    let heroes = game.rules().crawl.heroes.iter().map(|hero| (hero.identity.name(), hero.identity.figure));
    assert_eq!(Vec::from_iter(heroes), [("Ada", Figure::Female), ("Bo", Figure::Male)]);
}

#[test]
fn each_takes_one_of_three_weapons_and_the_last_goes() {
    let mut game = partners();
    let weapons = |game: &TestGame| -> Vec<Vec2> {
        let pickups = game.rules().crawl.room.pickups.iter();
        pickups.filter(|pickup| pickup.treasure != Treasure::Heart).map(|pickup| pickup.at).collect()
    };
    let offered = weapons(&game);
    let left_over = [(0, 0), (0, 1), (1, 2)].map(|(seat, weapon)| {
        place(&mut game, seat, offered[weapon]);
        game.tick();
        weapons(&game).len()
    });
    assert_eq!((offered.len(), left_over), (3, [2, 2, 0]));
    let [first, second] = [0, 1].map(|seat| &game.rules().crawl.heroes[seat].weapons);
    assert!(first.len() == 1 && second.len() == 1 && first != second);
}

#[test]
fn each_has_their_own_hit_points_and_either_can_lose_the_last_shared_life() {
    let mut game = partners_alone_at([vec2(60.0, 60.0), MIDDLE]);
    add_idle_foe(&mut game, "Rattle", MIDDLE);
    game.tick();
    assert_eq!([0, 1].map(|seat| game.rules().crawl.heroes[seat].hp), [100, 80]);
    for (seat, lives) in [(0, 2), (1, 1), (0, 0)] {
        let hero = &mut game.rules_mut().crawl.heroes[seat];
        (hero.hp, hero.immunity) = (1, Timer::default());
        place(&mut game, seat, MIDDLE);
        game.tick();
        assert_eq!(game.rules().crawl.lives, lives);
    }
    assert_eq!(game.rules().crawl.phase, Phase::Over);
}

#[test]
fn a_slash_passes_through_a_friend_and_both_can_strike_one_foe_at_once() {
    let mut game = partners_alone_at([vec2(250.0, 100.0), vec2(250.0, 150.0)]);
    add_idle_foe(&mut game, "Old Cinder", vec2(250.0, 270.0));
    game.press(Key::Space);
    game.tap(Key::Slash);
    game.release(Key::Space);
    game.wait(1.0);
    assert_eq!((foe(&game).hp, game.rules().crawl.heroes[1].hp), (180, 100));
}

#[test]
fn a_kill_counts_for_the_one_who_made_it_and_for_the_shared_score() {
    let mut game = partners_alone_at([vec2(60.0, 60.0), MIDDLE]);
    add_idle_foe(&mut game, "Flitter", vec2(250.0, 350.0)).hp = 1;
    game.hold_for(Key::Slash, 0.3);
    let Crawl { heroes, tally, .. } = &game.rules().crawl;
    assert_eq!((heroes[0].score, heroes[1].score, tally.score()), (0, 10, 10));
}

#[test]
fn a_foe_goes_for_the_nearer_hero() {
    let mut game = partners_alone_at([vec2(40.0, 40.0), vec2(440.0, 440.0)]);
    add_foe(&mut game, "Flitter", vec2(330.0, 330.0));
    game.wait_until(10.0, |rules| rules.crawl.heroes[1].hp < 100);
    assert_eq!(game.rules().crawl.heroes[0].hp, 100);
}

#[test]
fn whoever_goes_through_a_door_takes_the_other_along() {
    let mut game = partners_alone_at([MIDDLE, door(Direction::Up) + vec2(0.0, 20.0)]);
    game.tap(Key::Up);
    let places = [0, 1].map(|seat| game.rules().crawl.heroes[seat].body.centre());
    assert_eq!((game.rules().crawl.tally.rooms, places), (1, [vec2(226.0, 470.0), vec2(274.0, 470.0)]));
}
