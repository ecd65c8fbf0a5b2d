//! Chests, the merchant, shrines, the winch and the codex.

use super::*;
use crate::engine::View;
use crate::games::umbra::descent::codex::{CELLS, Discovery};
use crate::games::umbra::descent::wares::Ware;

fn cards(game: &TestGame) -> Vec<Ware> {
    game.rules().run.choice.as_ref().map_or(Vec::new(), |choice| choice.wares.clone())
}

fn held(game: &TestGame, seat: usize) -> Vec<Ware> {
    crawl(game).heroes[seat].inventory.relics.iter().map(|held| Ware::Relic(held.kind)).collect()
}

fn taps(game: &mut TestGame, keys: &[Key]) {
    for &key in keys {
        game.tap(key);
        game.tick();
    }
}

#[test]
fn d6_one_of_three_relics_is_taken_with_the_keys_or_a_pad_and_then_the_doors_open() {
    for keys in [[Key::Right, Key::Enter], [Key::D, Key::Space], [Key::PadRight, Key::PadA]] {
        let mut game = at_the_gate(1, 1, 1);
        visit(&mut game, 0, StationKind::Chest);
        let offered = cards(&game);
        assert!(matches!(offered[..], [Ware::Relic(_), Ware::Relic(_), Ware::Relic(_), Ware::Gold]));
        assert!(offered.iter().all(|ware| game.frame().says(ware.name())) && !crawl(&game).room.is_open());
        taps(&mut game, &keys);
        assert_eq!(
            (held(&game, 0), crawl(&game).room.is_open(), game.heard("door")),
            (vec![offered[1]], true, 2)
        );
    }
}

#[test]
fn the_pointer_picks_the_card_or_the_page_that_it_is_over() {
    let mut game = at_the_gate(1, 1, 1);
    let point = |game: &mut TestGame, at: Vec2| {
        let mut input = Input::default();
        input.lean(Stick::Aim, DescentView::toward_pointer(game.rules(), at).unwrap());
        game.tick_input(input);
        game.rules().run.choice.as_ref().unwrap().cursor
    };
    visit(&mut game, 0, StationKind::Chest);
    for (index, ware) in cards(&game).into_iter().enumerate() {
        let at = game.frame().centres_of(ware.name()).into_iter().find(|at| at.x > 200.0).unwrap();
        assert_eq!(point(&mut game, at), index);
    }
    assert_eq!(DescentView::toward_pointer(game.rules(), vec2(640.0, 20.0)), None);
    taps(&mut game, &[Key::M]);
    visit(&mut game, 0, StationKind::Lectern);
    for cell in 0..CELLS {
        assert_eq!(
            point(&mut game, vec2(184.0 + 76.0 * (cell % 13) as f32, 134.0 + 76.0 * (cell / 13) as f32)),
            cell
        );
    }
}

#[test]
fn a_press_just_as_a_chest_opens_takes_nothing_and_one_who_steps_back_finds_the_same_cards() {
    let mut game = at_the_gate(1, 1, 1);
    game.press(Key::Up);
    game.wait_until(2.0, Rules::is_choosing);
    game.release(Key::Up);
    let offered = cards(&game);
    taps(&mut game, &[Key::Right, Key::Space]);
    assert_eq!(game.rules().run.choice.as_ref().unwrap().cursor, 0);
    taps(&mut game, &[Key::M]);
    game.wait(1.0);
    assert!(held(&game, 0).is_empty() && !game.rules().is_choosing() && !crawl(&game).room.is_open());
    visit(&mut game, 0, StationKind::Chest);
    assert_eq!(cards(&game), offered);
}

#[test]
fn d6_the_merchant_sells_each_thing_once_and_only_for_its_price() {
    let mut game = at_the_gate(1, 1, 1);
    crawl_mut(&mut game).heroes[0].inventory.gold = 140;
    enter(&mut game, 8, Reward::Shop);
    visit(&mut game, 0, StationKind::Merchant);
    let offered = cards(&game);
    taps(&mut game, &[Key::Right, Key::Space]);
    game.wait(0.4);
    assert_eq!(
        (held(&game, 0), hero(&game).inventory.gold, cards(&game)),
        (vec![offered[0]], 40, offered[1..].to_vec())
    );
    // A second relic costs too much, and the hero has no use for a potion.
    taps(&mut game, &[Key::Right, Key::Space, Key::Right, Key::Space, Key::Right, Key::Space]);
    assert_eq!((game.heard("refuse"), hero(&game).inventory.gold, hero(&game).power), (2, 5, 11));
}

#[test]
fn d6_a_shrine_takes_a_life_but_never_the_last_and_offers_what_would_fuse() {
    for (lives, expected) in [(2, (1, 13, 3)), (1, (1, 10, 1))] {
        let mut game = at_the_gate(1, 1, 1);
        give(&mut crawl_mut(&mut game).heroes[0], RelicKind::Hourglass);
        crawl_mut(&mut game).lives = lives;
        enter(&mut game, 3, Reward::Shrine);
        visit(&mut game, 0, StationKind::Shrine);
        assert!(cards(&game)[0] == Ware::Relic(RelicKind::Needle) && game.frame().says("Fuses: Sun Lance"));
        taps(&mut game, &[Key::Right, Key::Space]);
        assert_eq!((crawl(&game).lives, hero(&game).power, held(&game, 0).len()), expected);
    }
}

#[test]
fn d10_the_winch_goes_only_to_open_depths() {
    let mut game = at_the_gate(1, 1, 1);
    Discovery::Depth(2).add_to(&mut game.rules_mut().progress.discoveries);
    visit(&mut game, 0, StationKind::Winch);
    taps(&mut game, &[Key::Right, Key::Right, Key::Space, Key::Left, Key::Space]);
    assert_eq!((game.heard("refuse"), &printed(&game)["depth"]), (1, &2.into()));
}

#[test]
fn d11_the_codex_shows_only_what_has_been_met() {
    let mut game = at_the_gate(1, 1, 1);
    visit(&mut game, 0, StationKind::Chest);
    let Ware::Relic(taken) = cards(&game)[0] else { panic!("the first card is no relic") };
    taps(&mut game, &[Key::Space]);
    visit(&mut game, 0, StationKind::Lectern);
    for relic in &RELICS {
        let frame = game.frame();
        assert_eq!((frame.says("Not met yet"), frame.says("1 of 61 met")), (relic.kind != taken, true));
        taps(&mut game, &[Key::Right]);
    }
}

#[test]
fn two_heroes_each_choose_their_own_relic_with_their_own_keys() {
    let mut game = at_the_gate(1, 1, 2);
    visit(&mut game, 1, StationKind::Chest);
    let offered = cards(&game);
    taps(&mut game, &[Key::D, Key::Space, Key::Left, Key::Left, Key::Slash]);
    assert_eq!(
        (held(&game, 0), held(&game, 1), crawl(&game).room.is_open()),
        (vec![], vec![offered[2]], false)
    );
    visit(&mut game, 0, StationKind::Chest);
    assert_ne!(cards(&game), offered);
    taps(&mut game, &[Key::A, Key::Space]);
    let gold = crawl(&game).heroes.iter().map(|hero| hero.inventory.gold).collect::<Vec<_>>();
    assert_eq!((gold, crawl(&game).room.is_open()), (vec![20, 0], true));
}

#[test]
fn the_bot_goes_back_to_a_chest_that_its_partner_has_closed() {
    let mut game = at_the_gate(1, 1, 2);
    game.bot_plays_until(20.0, |rules| rules.run.choice.as_ref().is_some_and(|choice| choice.seat == 1));
    game.tap(Key::M);
    assert!(!game.rules().is_choosing());
    game.bot_plays_until(20.0, |rules| rules.run.crawl.room.is_open());
}

#[test]
fn two_heroes_who_walk_straight_ahead_from_the_start_reach_the_chest() {
    let mut game = at_the_gate(1, 1, 2);
    game.hold_for(Key::W, 1.0);
    assert!(game.frame().says("Rowan chooses"));
}
