//! Leaving a run, and taking it up again.

use super::*;
use crate::base::Progress;

fn taken_up(progress: Progress, players: usize) -> Result<TestGame, String> {
    let mut rules = new_rules(99, 1, players);
    rules.restore(progress)?;
    Ok(Harness::new(&GAME, rules))
}

/// All that a saved run must keep.
fn saved_state(game: &TestGame) -> String {
    let (run, crawl) = (&game.rules().run, crawl(game));
    let heroes = crawl.heroes.iter().map(|hero| {
        let relics: Vec<_> = hero.inventory.relics.iter().map(|held| (held.kind, held.damage)).collect();
        format!(
            "{:?}",
            (relics, hero.hp, hero.power, hero.inventory.gold, hero.slash_stats, hero.speed, hero.arc_share)
        )
    });
    let stations: Vec<_> =
        crawl.room.stations.iter().map(|station| (station.kind, station.is_spent)).collect();
    let room =
        (&crawl.room.layout, crawl.room.rewards, crawl.room.foes_to_come(), crawl.room.is_open(), stations);
    format!(
        "{:?}",
        (
            heroes.collect::<Vec<_>>(),
            room,
            run.place,
            &run.stock,
            crawl.lives,
            crawl.tally.score(),
            crawl.seed
        )
    )
}

#[test]
fn d12_a_run_comes_back_whole_from_every_door_reward_and_choice() {
    for (seed, players) in [(3, 1), (u64::MAX, 2)] {
        let (mut game, mut checked) = (at_the_gate(seed, 1, players), 0);
        while !game.rules().phase().is_finished() {
            game.events.clear();
            game.bot_tick();
            let is_milestone = |event: &DescentEvent| {
                matches!(
                    event,
                    DescentEvent::Rewarded(_)
                        | DescentEvent::Took { .. }
                        | DescentEvent::Crawl(Event::RoomLeft { .. })
                )
            };
            if game.events.iter().any(is_milestone) && game.rules().run.place.number > 0 {
                let mut progress = game.rules().progress.clone();
                progress.run = progress.run.map(|table| table.to_string().parse().unwrap());
                assert_eq!(saved_state(&taken_up(progress, players).unwrap()), saved_state(&game));
                checked += 1;
            }
        }
        assert!(checked > 30 && game.rules().progress.run.is_none(), "{checked}");
    }
}

#[test]
fn d12_leaving_in_a_fight_starts_it_again_with_the_wounds_and_without_the_kills() {
    let mut game = at_the_gate(1, 1, 1);
    enter(&mut game, 2, Reward::Gold);
    let foes = crawl(&game).room.foes_to_come();
    game.wait(1.1);
    crawl_mut(&mut game).room.foes[0].hp = 0;
    game.wait_until(120.0, |rules| rules.run.crawl.lives == 2 && rules.run.crawl.heroes[0].hp < 100);
    let again = taken_up(game.rules().progress.clone(), 1).unwrap();
    assert_eq!((crawl(&again).lives, hero(&again).hp), (2, hero(&game).hp));
    assert_eq!(
        (crawl(&game).tally.enemies, crawl(&again).tally.enemies, crawl(&again).room.foes_to_come()),
        (1, 0, foes)
    );
}

fn from_version_1(change: (&str, &str)) -> Result<TestGame, String> {
    let text = include_str!("../../../../../tests/fixtures/progress-1.toml").replace(change.0, change.1);
    let umbra = &text.parse::<toml::Table>().unwrap()["games"]["umbra"];
    let discoveries = umbra["discoveries"].clone().try_into().unwrap();
    taken_up(Progress { discoveries, run: umbra["runs"]["descent"]["state"].as_table().cloned() }, 1)
}

#[test]
fn a_run_that_was_saved_in_the_first_format_goes_on_with_enter_or_is_given_up_for_the_deepest_open_depth() {
    let mut game = from_version_1(("", "")).unwrap();
    assert!(game.frame().says("Your run waits") && !game.rules().wants_text());
    game.tap(Key::Enter);
    visit(&mut game, 0, StationKind::Merchant);
    let state = printed(&game);
    assert_eq!(state["relics"], serde_json::json!(["Ember", "Frost Bell", "Steam Burst"]));
    assert_eq!(state["choice"], serde_json::json!(["Needle", "Potion", "Leave"]));
    assert_eq!(
        ["level", "score", "lives", "depth", "seed"].map(|name| state[name].as_u64().unwrap()),
        [18, 2775, 2, 1, 4711]
    );

    let mut game = from_version_1(("", "")).unwrap();
    game.tap(Key::R);
    assert_eq!(["level", "depth", "seed"].map(|name| printed(&game)[name].as_u64().unwrap()), [1, 2, 99]);
    assert_eq!(game.rules().progress.run, None);
}

#[test]
fn a_saved_run_that_cannot_be_says_why() {
    for (change, cause) in [
        (("depth = 1", "depth = 0"), "depth is 0, and must be from 1 to 5"),
        (("room = 17", "room = 29"), "room is 29, and must be from 0 to 28"),
        (("lives = 2", "lives = 9"), "lives is 9, and must be from 1 to 5"),
        (("hp = 66", "hp = 0"), "hp is 0, and must be from 1 to 100"),
        (("\"4711\"", "\"x\""), "seed is not a whole number"),
        (("[\"ember\"", "[\"amber\""), "unknown variant `amber`"),
        (("bonus =", "bonnus ="), "unknown field `bonnus`"),
    ] {
        let error = from_version_1(change).err().unwrap();
        assert!(error.starts_with(cause), "{error}");
    }
}
