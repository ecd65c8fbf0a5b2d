//! Character creation, moving, and the end of a run.

use super::super::identity::Figure;
use super::*;
use crate::input::{BACKSPACE, KeySet};

fn hearts_in_the_lower_left(game: &TestGame) -> usize {
    let hearts = game.frame().drawn(&[art::common::HEART]);
    hearts.iter().filter(|heart| !heart.flashing && heart.centre.x < 300.0 && heart.centre.y > 600.0).count()
}

#[test]
fn u1_only_enter_starts_and_it_accepts_the_defaults() {
    let mut game = in_character_creation(1);
    for key in [Key::Space, Key::R, Key::W] {
        game.hold_for(key, 0.5);
    }
    assert_eq!((game.rules().crawl.phase, hero_at(&game)), (Phase::Ready, vec2(250.0, 380.0)));
    game.tap(Key::Enter);
    game.wait(0.5);
    let frame = game.frame();
    assert_eq!(game.rules().crawl.phase, Phase::Playing);
    assert!(frame.says("Rowan") && frame.says("100 / 100") && frame.shows(art::umbra::HERO_MALE[0][0]));
}

#[test]
fn u1_the_typed_name_and_the_chosen_figure_show_in_play() {
    let mut game = in_character_creation(1);
    game.type_text("Zoë Оленаx");
    game.type_text(&BACKSPACE.to_string());
    game.tap(Key::Right);
    assert_eq!(game.frame().centres_of("Zoë Олена").len(), 1);
    game.tap(Key::Enter);
    game.type_text("late");
    game.wait(0.5);
    let frame = game.frame();
    assert_eq!(frame.centres_of("Zoë Олена").len(), 1);
    assert!(frame.shows(art::umbra::HERO_FEMALE[0][0]) && !frame.shows(art::umbra::HERO_MALE[0][0]));
}

#[test]
fn u1_a_name_has_at_most_sixteen_characters_and_is_never_blank() {
    let mut game = in_character_creation(1);
    game.type_text(&BACKSPACE.to_string());
    game.type_text("   ");
    assert_eq!(game.rules().crawl.heroes[0].identity.name(), "Rowan");
    game.type_text(&"Ж".repeat(20));
    assert_eq!(game.rules().crawl.heroes[0].identity.name(), "Ж".repeat(16));
}

#[test]
fn u1_a_hero_can_be_named_without_typing() {
    let mut game = in_character_creation(1);
    for key in [Key::Up, Key::Up, Key::Down, Key::Enter] {
        game.tap(key);
        game.tick();
    }
    assert_eq!(
        (game.rules().crawl.heroes[0].identity.name(), game.rules().crawl.phase),
        ("Wren", Phase::Playing)
    );
}

#[test]
fn u1_typing_a_or_d_does_not_change_the_figure() {
    let mut game = in_character_creation(1);
    for key in [Key::A, Key::D] {
        game.tap(key);
        assert_eq!(game.rules().crawl.heroes[0].identity.figure, Figure::Male);
    }
}

#[test]
fn u2_the_hero_starts_with_three_lives_shown_as_hearts_at_the_lower_left() {
    let mut game = playing(1);
    let hero = &game.rules().crawl.heroes[0];
    assert_eq!((hero.hp, game.rules().crawl.lives, hearts_in_the_lower_left(&game)), (100, 3, 3));
    assert!(shows_stat(&game, "Power", 10) && shows_stat(&game, "Speed", 170));
    game.rules_mut().crawl.lives = 5;
    assert_eq!(hearts_in_the_lower_left(&game), 5);
}

#[test]
fn u3_arrows_and_wasd_move_the_hero_at_one_speed_in_any_direction() {
    for (direction, letter) in Direction::ALL.into_iter().zip([Key::D, Key::S, Key::A, Key::W]) {
        for key in [Action::toward(direction).default_key(), letter] {
            let mut game = alone_at(MIDDLE);
            game.hold_for(key, 1.0);
            game.wait(0.2);
            assert_near(hero_at(&game), MIDDLE + direction.vector() * 170.0);
        }
    }
    let mut game = alone_at(MIDDLE);
    game.press(Key::Right);
    game.hold_for(Key::Down, 1.0);
    assert_near(hero_at(&game), MIDDLE + Vec2::ONE.normalize() * 170.0);
}

#[test]
fn u3_both_figures_stand_walk_and_wince_in_four_directions() {
    for (figure, sheet) in Figure::ALL.into_iter().zip([art::umbra::HERO_MALE, art::umbra::HERO_FEMALE]) {
        for (key, row) in [Key::Down, Key::Up, Key::Left, Key::Right].into_iter().zip(sheet) {
            let mut game = alone_at(MIDDLE);
            game.rules_mut().crawl.heroes[0].identity.figure = figure;
            let pose = |game: &TestGame| row.iter().position(|&region| game.frame().shows(region));
            let mut steps = [0; 4].map(|_| {
                game.hold_for(key, 0.1);
                game.tick_with(KeySet::of(key));
                pose(&game)
            });
            steps.sort();
            assert_eq!((steps[0], steps[3]), (Some(1), Some(2)));
            game.tick_with(KeySet::NONE);
            assert_eq!(pose(&game), Some(0));
            let on_the_hero = hero_at(&game);
            add_idle_foe(&mut game, "Gloop", on_the_hero);
            game.wait(0.2);
            assert_eq!(pose(&game), Some(3));
        }
    }
}

#[test]
fn u3_walls_stop_the_hero_even_beside_an_open_door() {
    let ends = [vec2(480.0, 200.0), vec2(200.0, 480.0), vec2(20.0, 200.0), vec2(200.0, 20.0)];
    for (direction, end) in Direction::ALL.into_iter().zip(ends) {
        let mut game = alone_at(vec2(200.0, 200.0));
        game.hold_for(Action::toward(direction).default_key(), 3.0);
        assert_eq!((hero_at(&game), game.rules().crawl.tally.rooms), (end, 0));
    }
}

#[test]
fn u13_the_last_life_ends_the_run_and_r_starts_another_with_the_same_hero() {
    let mut game = in_character_creation(1);
    game.type_text("Ada");
    game.tap(Key::Left);
    game.tap(Key::Enter);
    let rules = game.rules_mut();
    rules.crawl.lives = 1;
    rules.crawl.heroes[0].hp = 15;
    rules.crawl.heroes[0].power = 30;
    rules.crawl.tally = Tally { enemies: 7, bosses: 2, rooms: 4, ..Tally::default() };
    add_idle_foe(&mut game, "Gloop", vec2(250.0, 400.0));
    assert!(!game.frame().says("YOU DIED"));
    game.wait(1.5);
    let (hero, fallen_at) = (&game.rules().crawl.heroes[0], hero_at(&game));
    assert_eq!(
        (game.rules().crawl.phase, game.rules().crawl.lives, hero.hp, game.heard("death")),
        (Phase::Over, 0, 0, 1)
    );
    let in_the_dialog =
        |words| game.frame().centres_of(words).iter().any(|at| (400.0..880.0).contains(&at.x));
    assert!(["YOU DIED", "7", "2", "4", "370", "Ada fell to", "Gloop"].into_iter().all(in_the_dialog));
    assert!(game.frame().says("--seed 1"));

    game.press(Key::Space);
    game.hold_for(Key::Left, 4.0);
    game.release(Key::Space);
    assert_eq!((hero_at(&game), game.heard("slash"), game.heard("death")), (fallen_at, 0, 1));

    game.tap(Key::R);
    let Crawl { phase, heroes, lives, room, tally, .. } = &game.rules().crawl;
    let (hero, identity) = (&heroes[0], &heroes[0].identity);
    assert_eq!((*phase, *lives, hero.hp, hero.power), (Phase::Playing, 3, 100, 10));
    assert_eq!((room.kind, room.foes.len(), *tally), (RoomKind::Treasure, 0, Tally::default()));
    assert_eq!((identity.name(), identity.figure), ("Ada", Figure::Female));
}
