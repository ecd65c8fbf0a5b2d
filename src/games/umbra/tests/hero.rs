//! Making the hero, moving, and the end of a run.

use super::super::identity::Figure;
use super::*;
use crate::input::{BACKSPACE, KeySet};

fn hearts_in_the_lower_left(crawl: &Crawl) -> usize {
    let hearts = crawl.frame().drawn(&[art::common::HEART]);
    hearts.iter().filter(|heart| !heart.flashing && heart.centre.x < 300.0 && heart.centre.y > 600.0).count()
}

#[test]
fn u1_only_enter_starts_and_it_accepts_the_defaults() {
    let mut crawl = making(1);
    for key in [Key::Space, Key::R, Key::W] {
        crawl.hold_for(key, 0.5);
    }
    assert_eq!((crawl.rules().phase, hero_at(&crawl)), (Phase::Ready, vec2(250.0, 380.0)));
    crawl.tap(Key::Enter);
    crawl.wait(0.5);
    let frame = crawl.frame();
    assert_eq!(crawl.rules().phase, Phase::Playing);
    assert!(frame.says("Rowan") && frame.says("100 / 100") && frame.shows(art::umbra::HERO_MALE[0][0]));
}

#[test]
fn u1_the_typed_name_and_the_chosen_figure_show_in_play() {
    let mut crawl = making(1);
    crawl.type_text("Zoë Оленаx");
    crawl.type_text(&BACKSPACE.to_string());
    crawl.tap(Key::Right);
    assert_eq!(crawl.frame().places_of("Zoë Олена").len(), 1);
    crawl.tap(Key::Enter);
    crawl.type_text("late");
    crawl.wait(0.5);
    let frame = crawl.frame();
    assert_eq!(frame.places_of("Zoë Олена").len(), 1);
    assert!(frame.shows(art::umbra::HERO_FEMALE[0][0]) && !frame.shows(art::umbra::HERO_MALE[0][0]));
}

#[test]
fn u1_a_name_has_at_most_sixteen_characters_and_is_never_blank() {
    let mut crawl = making(1);
    crawl.type_text(&BACKSPACE.to_string());
    crawl.type_text("   ");
    assert_eq!(crawl.rules().identity.name(), "Rowan");
    crawl.type_text(&"Ж".repeat(20));
    assert_eq!(crawl.rules().identity.name(), "Ж".repeat(16));
}

#[test]
fn u1_a_hero_can_be_named_without_typing() {
    let mut crawl = making(1);
    for key in [Key::Up, Key::Up, Key::Down, Key::Enter] {
        crawl.tap(key);
        crawl.tick();
    }
    assert_eq!((crawl.rules().identity.name(), crawl.rules().phase), ("Wren", Phase::Playing));
}

#[test]
fn u1_typing_a_or_d_does_not_change_the_figure() {
    let mut crawl = making(1);
    for key in [Key::A, Key::D] {
        crawl.tap(key);
        assert_eq!(crawl.rules().identity.figure, Figure::Male);
    }
}

#[test]
fn u2_the_hero_starts_with_three_lives_shown_as_hearts_at_the_lower_left() {
    let mut crawl = playing(1);
    let hero = &crawl.rules().hero;
    assert_eq!((hero.hp, hero.lives, hearts_in_the_lower_left(&crawl)), (100, 3, 3));
    assert!(shows_figure(&crawl, "Power", 10) && shows_figure(&crawl, "Speed", 170));
    crawl.rules_mut().hero.lives = 5;
    assert_eq!(hearts_in_the_lower_left(&crawl), 5);
}

#[test]
fn u3_arrows_and_wasd_move_the_hero_at_one_speed_in_any_direction() {
    for (direction, letter) in Direction::ALL.into_iter().zip([Key::D, Key::S, Key::A, Key::W]) {
        for key in [Action::toward(direction).default_key(), letter] {
            let mut crawl = alone_at(MIDDLE);
            crawl.hold_for(key, 1.0);
            crawl.wait(0.2);
            assert_near(hero_at(&crawl), MIDDLE + direction.vector() * 170.0);
        }
    }
    let mut crawl = alone_at(MIDDLE);
    crawl.press(Key::Right);
    crawl.hold_for(Key::Down, 1.0);
    assert_near(hero_at(&crawl), MIDDLE + Vec2::ONE.normalize() * 170.0);
}

#[test]
fn u3_both_figures_stand_walk_and_wince_in_four_directions() {
    for (figure, sheet) in Figure::ALL.into_iter().zip([art::umbra::HERO_MALE, art::umbra::HERO_FEMALE]) {
        for (key, row) in [Key::Down, Key::Up, Key::Left, Key::Right].into_iter().zip(sheet) {
            let mut crawl = alone_at(MIDDLE);
            crawl.rules_mut().identity.figure = figure;
            let pose = |crawl: &Crawl| row.iter().position(|&region| crawl.frame().shows(region));
            let mut steps = [0; 4].map(|_| {
                crawl.hold_for(key, 0.1);
                crawl.tick_with(KeySet::of(key));
                pose(&crawl)
            });
            steps.sort();
            assert_eq!((steps[0], steps[3]), (Some(1), Some(2)));
            crawl.tick_with(KeySet::NONE);
            assert_eq!(pose(&crawl), Some(0));
            let on_the_hero = hero_at(&crawl);
            add_statue(&mut crawl, "Gloop", on_the_hero);
            crawl.wait(0.2);
            assert_eq!(pose(&crawl), Some(3));
        }
    }
}

#[test]
fn u3_walls_stop_the_hero_even_beside_an_open_door() {
    let ends = [vec2(480.0, 200.0), vec2(200.0, 480.0), vec2(20.0, 200.0), vec2(200.0, 20.0)];
    for (direction, end) in Direction::ALL.into_iter().zip(ends) {
        let mut crawl = alone_at(vec2(200.0, 200.0));
        crawl.hold_for(Action::toward(direction).default_key(), 3.0);
        assert_eq!((hero_at(&crawl), crawl.rules().tally.rooms), (end, 0));
    }
}

#[test]
fn u13_the_last_life_ends_the_run_and_r_starts_another_with_the_same_hero() {
    let mut crawl = making(1);
    crawl.type_text("Ada");
    crawl.tap(Key::Left);
    crawl.tap(Key::Enter);
    let rules = crawl.rules_mut();
    (rules.hero.lives, rules.hero.hp, rules.hero.power) = (1, 15, 30);
    rules.tally = Tally { enemies: 7, bosses: 2, rooms: 4, ..Tally::default() };
    add_statue(&mut crawl, "Gloop", vec2(250.0, 400.0));
    assert!(!crawl.frame().says("YOU DIED"));
    crawl.wait(1.5);
    let (hero, fallen_at) = (&crawl.rules().hero, hero_at(&crawl));
    assert_eq!((crawl.rules().phase, hero.lives, hero.hp, crawl.heard("death")), (Phase::Over, 0, 0, 1));
    let in_the_dialog =
        |words| crawl.frame().places_of(words).iter().any(|at| (400.0..880.0).contains(&at.x));
    assert!(["YOU DIED", "7", "2", "4", "370", "Ada fell to", "Gloop"].into_iter().all(in_the_dialog));
    assert!(crawl.frame().says("--seed 1"));

    crawl.press(Key::Space);
    crawl.hold_for(Key::Left, 4.0);
    crawl.release(Key::Space);
    assert_eq!((hero_at(&crawl), crawl.heard("slash"), crawl.heard("death")), (fallen_at, 0, 1));

    crawl.tap(Key::R);
    let Umbra { phase, hero, identity, room, tally, .. } = crawl.rules();
    assert_eq!((*phase, hero.lives, hero.hp, hero.power), (Phase::Playing, 3, 100, 10));
    assert_eq!((room.kind, room.foes.len(), *tally), (RoomKind::Treasure, 0, Tally::default()));
    assert_eq!((identity.name(), identity.figure), ("Ada", Figure::Female));
}
