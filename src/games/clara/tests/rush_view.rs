//! What Rush shows: its lessons, and a whole train of scared and dead ghosts.

use std::collections::HashSet;

use super::rush::{RushHarness, feed_mushroom, rush, with_train};
use super::*;
use crate::games::clara::rush::train::MAX_LENGTH;

/// Checks that each scared and dead ghost is a sprite with an effect of its own, and counts both kinds.
fn ghosts_with_effects(game: &RushHarness) -> [usize; 2] {
    let (frame, Rush { round, train, den, .. }) = (game.frame_at(0.5), game.rules());
    let jobs = &frame.sprite_effects;
    let counts = [(&art::GHOST_SCARED[..], "ghost_scared"), (&art::GHOST_DEAD[..], "ghost_dead")].map(
        |(regions, slot)| {
            let drawn = frame.drawn(regions);
            assert!(drawn.iter().all(|ghost| ghost.effect == Some(slot)));
            drawn.len()
        },
    );
    assert_eq!(counts[0] + counts[1], jobs.len());

    let hunters = round.ghosts.iter().enumerate().filter(|(_, hunter)| hunter.state != State::Normal);
    let followers = train.followers.iter().filter(|_| round.scare.is_running());
    let numbers: Vec<usize> = (hunters.map(|(number, _)| number))
        .chain(followers.map(|follower| follower.number))
        .chain(den.spirits.iter().map(|spirit| spirit.number))
        .collect();
    assert!(numbers.iter().all(|&number| jobs.iter().any(|job| job.input.id as usize == number)));
    assert_eq!(
        numbers.iter().collect::<HashSet<_>>().len(),
        numbers.len(),
        "an effect tells ghosts apart by number"
    );
    // The list of sprites is one draw, unless an effect on the whole screen cuts it in two.
    assert!(frame.screen_effect.is_none_or(|job| job.input.slot.shipped.is_none()));
    assert!(frame.sprites.len() < 2500 && frame.viewports.len() == 2);
    counts
}

#[test]
fn the_longest_train_is_in_the_one_list_of_sprites_and_each_ghost_has_its_effect() {
    // The den is shut in this maze, so every dead ghost stays on screen.
    let mut game = with_train(MAX_LENGTH);
    feed_mushroom(&mut game);
    let (mut most_scared, mut most_dead) = (0, 0);
    while game.rules().round.scare.is_running() {
        let [scared, dead] = ghosts_with_effects(&game);
        (most_scared, most_dead) = (most_scared.max(scared), most_dead.max(dead));
        game.bot_plays(0.1);
    }
    assert!(game.rules().best_chain >= MAX_LENGTH);
    assert!(
        most_scared > MAX_LENGTH && most_dead >= MAX_LENGTH - 1,
        "{most_scared} scared and {most_dead} dead"
    );
}

#[test]
fn a_hunter_on_its_way_home_and_the_one_that_replaces_it_have_an_effect_each() {
    let mut game = rush();
    let Rush { den, round, speed, .. } = game.rules_mut();
    den.muster(round, *speed, 10);
    round.ghosts[1].walker = Walker::new(ivec2(1, 1), Direction::Right, round.level.maze.size());
    den.muster(round, *speed, 9);
    den.muster(round, *speed, 10);
    game.rules_mut().speed.gain(18_000);
    game.tick();
    assert_eq!(ghosts_with_effects(&game), [0, 2]);
}

#[test]
fn the_first_half_minute_teaches_the_leaves_the_train_the_berry_and_the_mushroom() {
    let mut game = Harness::<RushView, RushBot>::new(&GAME, Rush::new(seeded(1)));
    let mut lessons = vec!["all the leaves", "They follow you", "The berry", "eat the train"];
    for _ in 0..60 {
        game.bot_plays(0.5);
        let frame = game.frame();
        lessons.retain(|lesson| !frame.says(lesson));
    }
    assert_eq!(lessons, [""; 0]);
}

#[test]
fn a_player_with_a_good_best_run_gets_no_lessons() {
    let mut game = rush();
    assert!(game.frame().says("all the leaves"));
    game.settings.best_history = vec![30_000];
    assert!(!game.frame().says("all the leaves"));
}
