//! What weapons do to the slash, alone and together.

use super::super::armoury::ARMOURY;
use super::*;
use crate::engine::rules::{MedalTier, Rules};

fn armed(names: &[&str]) -> TestGame {
    let mut game = alone_at(vec2(250.0, 50.0));
    for name in names {
        game.rules_mut().crawl.heroes[0]
            .add_weapon(ARMOURY.iter().find(|weapon| weapon.name == *name).unwrap());
    }
    game
}

/// Which of these foes one swing hits: near, behind that, far off, a little aside, and well aside.
fn hits(names: &[&str]) -> [bool; 5] {
    let places =
        [vec2(250.0, 130.0), vec2(250.0, 200.0), vec2(250.0, 310.0), vec2(297.0, 90.0), vec2(195.0, 200.0)];
    let is_hit = |present: &[usize], asked: usize| {
        let mut game = armed(names);
        for &index in present {
            add_idle_foe(&mut game, "Old Cinder", places[index]).body.radius = 20.0;
        }
        game.tap(Key::Space);
        game.wait(1.0);
        let (hp, power) = (game.rules().crawl.room.foes[asked].hp, game.rules().crawl.heroes[0].power);
        assert!(hp == 200 || hp == 200 - power, "one swing hits a foe once");
        hp < 200
    };
    [is_hit(&[0], 0), is_hit(&[0, 1], 1), is_hit(&[2], 0), is_hit(&[3], 0), is_hit(&[4], 0)]
}

#[test]
fn each_weapon_changes_the_slash_in_its_own_way_and_they_combine() {
    assert_eq!(hits(&[]), [true, false, false, false, false]);
    assert_eq!(hits(&["Thunder Maul"]), [true, true, false, false, false]);
    assert_eq!(hits(&["Frost Spear"]), [true, false, true, false, false]);
    assert_eq!(hits(&["Ember Axe"]), [true, false, false, true, false]);
    assert!(hits(&["Moon Sabre"])[4]);
    assert_eq!(hits(&["Thunder Maul", "Frost Spear", "Ember Axe", "Moon Sabre"]), [true; 5]);
}

#[test]
fn u4_daggers_quicken_the_slash_but_never_past_one_in_42_ticks() {
    for (daggers, ticks_apart) in [(1, 45), (2, 42), (5, 42)] {
        let mut game = armed(&vec!["Thorn Dagger"; daggers]);
        game.press(Key::Space);
        for _ in 0..=10 * ticks_apart {
            game.tick();
        }
        assert_eq!((game.heard("slash"), game.rules().crawl.heroes[0].cooldown.progress()), (11, 0.0));
    }
}

#[test]
fn the_feat_medal_is_for_three_kills_with_one_slash() {
    for count in [2, 3] {
        let mut game = armed(&["Thunder Maul"]);
        for index in 0..count {
            add_idle_foe(&mut game, "Rattle", vec2(250.0, 110.0 + 45.0 * index as f32)).hp = 1;
        }
        game.tap(Key::Space);
        game.wait(1.0);
        assert_eq!(
            (game.rules().crawl.tally.enemies, game.rules().has_earned(MedalTier::Feat)),
            (count, count == 3)
        );
    }
}
