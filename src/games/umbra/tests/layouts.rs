//! Pillars, pits and layout files.

use super::super::layout::BUILT_IN;
use super::*;
use crate::base::Diagnostics;

/// Both layouts have their one obstacle from (100, 100) to (150, 150).
const PILLAR: &[&str] = &["", "", "..#"];
const PIT: &[&str] = &["", "", "..~"];

fn first_error(source: &Source) -> String {
    let result = Layout::check(source);
    assert!(result.playable.is_empty());
    Diagnostics::new(source, result.diagnostics.clone()).to_string().lines().next().unwrap().to_owned()
}

#[test]
fn fourteen_different_layouts_ship_and_all_pass_the_check() {
    let layouts = Layout::all(None).unwrap();
    assert!((0..14).all(|one| (0..one).all(|other| layouts[one].tiles != layouts[other].tiles)));
    assert_eq!(Layout::check(&Source::new("", BUILT_IN[13])).playable, ["10x10, 6 pillars, 13 pits"]);
}

#[test]
fn a_room_that_could_not_be_finished_is_refused_with_the_line_and_column() {
    assert!(first_error(&room_file(&["....~"])).starts_with("room.txt:1:5: error: this blocks a door"));
    assert!(
        first_error(&room_file(&[".#", "~"])).starts_with("room.txt:1:1: error: the hero cannot walk here")
    );
    assert!(first_error(&room_file(&["", "", "", "~~~~~#####"])).contains(":1:1: error: the hero cannot"));
    assert!(first_error(&Source::new("room.txt", "...\n...")).contains("a room is 10x10, and this is 3x2"));
    let ring = [
        "",
        ".~~~~~~~~.",
        ".~~~~~~~~.",
        ".~~~~~~~~.",
        ".~~~~~~~~.",
        ".~~~~~~~~.",
        ".~~~~~~~~.",
        ".~~~~~~~~.",
    ];
    assert!(first_error(&room_file(&ring)).contains("a boss needs floor"));
}

#[test]
fn u3_u6_pillars_and_pits_stop_walking_and_knockback() {
    for rows in [PILLAR, PIT] {
        let mut game = alone_in(rows, vec2(125.0, 250.0));
        game.hold_for(Key::Up, 1.0);
        assert_near(hero_at(&game), vec2(125.0, 170.0));
        add_idle_foe(&mut game, "Rattle", vec2(125.0, 200.0));
        game.wait(0.5);
        assert_near(hero_at(&game), vec2(125.0, 170.0));
    }
}

#[test]
fn slashes_bolts_and_fliers_cross_a_pit_but_not_a_pillar() {
    for (rows, crosses) in [(PIT, true), (PILLAR, false)] {
        let mut game = alone_in(rows, vec2(125.0, 50.0));
        add_idle_foe(&mut game, "Rattle", vec2(125.0, 190.0));
        game.tap(Key::Space);
        game.wait(0.5);
        assert_eq!(foe(&game).hp < 36, crosses);

        for name in ["Fletch", "Flitter"] {
            let mut game = alone_in(rows, vec2(125.0, 50.0));
            let foe = add_foe(&mut game, name, vec2(125.0, 220.0));
            foe.heading = Vec2::NEG_Y;
            foe.enter(FoeState::WindingUp(foe.species.moves[0]), 0.1);
            game.wait(1.1);
            assert_eq!(game.rules().crawl.heroes[0].hp < 100, crosses, "{name}");
        }
    }
}

#[test]
fn a_user_s_layout_serves_for_every_room_with_its_treasure_on_the_floor() {
    let file = room_file(&["", "", "", "..~~~~~~", "..~~~~~~", "..~~##~~", "", "....##"]);
    let mut game: TestGame = Harness::new(&GAME, Classic::new(1, Layout::all(Some(&file)).unwrap(), 1));
    assert!(game.rules().crawl.heroes[0].body.fits(&game.rules().crawl.room.layout));
    game.bot_plays_until(200.0, |rules| rules.crawl.tally.rooms == 3);
    assert!(
        game.rules().crawl.heroes[0].weapons.len() == 1 && game.frame().drawn(&art::umbra::PILLAR).len() >= 4
    );
}
