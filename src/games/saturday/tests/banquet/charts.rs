//! The six built-in charts.

use super::*;
use crate::base::{TICK, ticks};
use crate::canvas::SCREEN;
use crate::games::saturday::FOOD_REGIONS;
use crate::games::saturday::banquet::chart::Route;
use crate::games::saturday::banquet::charts::{BUILT_IN, title};
use crate::games::saturday::banquet::solver::{Dash, MOVES, first_uncatchable};
use crate::games::saturday::banquet::tally::Tally;
use crate::input::{Input, KeySet};

/// The keys for each tick of a run that catches all of `route`, traced back through the solver's meters.
fn perfect_keys(chart: &Chart, route: &Route) -> Vec<KeySet> {
    let mut table = Vec::new();
    assert_eq!(first_uncatchable(chart, route, Dash::OnTheMeter, |meters| table.push(*meters)), None);
    let mut stop = table.pop().unwrap().iter().position(|&meter| meter >= 0).unwrap() as isize;
    let mut moves = Vec::new();
    for meters in table.iter().rev() {
        let left =
            |&(stops, cost): &(isize, i16)| Some(meters.get(usize::try_from(stop - stops).ok()?)? - cost);
        let (stops, _) = MOVES.into_iter().rev().max_by_key(left).unwrap();
        moves.push(stops);
        stop -= stops;
    }
    moves.push(stop - table[0].len() as isize / 2);
    let keys = |stops: isize| {
        let held = [(stops < 0, Key::Left), (stops > 0, Key::Right), (stops.abs() == 2, Key::Space)];
        held.into_iter().filter_map(|(is_held, key)| is_held.then_some(key)).collect()
    };
    moves.into_iter().rev().map(keys).collect()
}

#[test]
fn b9_key_presses_catch_all_of_either_route_through_every_chart_and_win() {
    for (is_rich, grade) in [(true, 5), (false, 3)] {
        let mut game = started(load(None).unwrap(), 1);
        for chart in load(None).unwrap() {
            let route = if is_rich { &chart.rich } else { &chart.safe };
            perfect_keys(&chart, route).into_iter().for_each(|keys| game.tick_with(keys));
            assert_eq!(player(&game).tally, Tally::perfect(route), "{}", chart.title);
            game.tick_with(KeySet::NONE);
            game.wait(2.0);
            game.tap(Key::Enter);
        }
        assert_eq!((game.rules().phase, &game.rules().grades[..]), (Phase::Won, &[grade; 6][..]));
        assert_eq!(game.heard("miss") + game.heard("splat"), 0);
    }
}

#[test]
fn each_chart_passes_the_check_lasts_60_to_90_seconds_has_its_own_tune_and_needs_the_dash() {
    for ((level, chart), text) in (1..).zip(load(None).unwrap()).zip(BUILT_IN) {
        assert!(check(&Source::new("chart", text)).playable[0].ends_with("needs the dash"), "{level}");
        assert!((60.0..=90.0).contains(&(chart.end_of_bars() as f32 * TICK)), "{level}");
        assert_eq!((title(level), chart.tune as u32), (&*chart.title, level - 1));
    }
}

/// The renderer makes one draw of all of a frame's sprites, unless some have effects.
#[test]
fn each_chart_s_peak_has_thousands_of_foods_on_screen_in_one_sprite_draw() {
    for level in 1..=6 {
        let mut game = started(load(None).unwrap(), level);
        let mut peak = 0;
        while game.rules().phase == Phase::Playing {
            game.rules_mut().serving.players[0].appetite = 100.0;
            game.bot_plays(1.0);
            let frame = game.frame();
            assert!(
                frame.sprite_effects.is_empty()
                    && frame.still.sprites.is_empty()
                    && frame.viewports.len() <= 2
            );
            peak = peak
                .max(frame.drawn(&FOOD_REGIONS).iter().filter(|food| SCREEN.contains(food.centre)).count());
        }
        println!("chart {level} peaks at {peak} foods");
        assert!(peak >= 3000, "chart {level}: {peak}");
    }
}

#[test]
fn the_first_chart_teaches_the_lane_the_fork_and_the_dash_in_half_a_minute() {
    let mut game = started(load(None).unwrap(), 1);
    let mut lessons = Vec::new();
    for _ in 0..60 {
        game.bot_plays(0.5);
        let frame = game.frame();
        lessons.extend(
            ["Follow the lane", "Pick a lane", "Hold to dash"].into_iter().filter(|words| frame.says(words)),
        );
    }
    lessons.dedup();
    assert_eq!(lessons, ["Follow the lane", "Pick a lane", "Hold to dash"]);
}

#[test]
fn the_first_chart_forgives_a_player_who_never_dashes_and_is_a_third_of_a_second_late() {
    let mut game = started(load(None).unwrap(), 1);
    while game.rules().phase == Phase::Playing {
        let Serving { chart, now, .. } = serving(&game);
        let way = chart.safe.x_at(*now as f32 - ticks(1.0 / 3.0) as f32) - player(&game).tray.x.now();
        game.tick_input(Input::toward(vec2(way, 0.0), 20.0));
    }
    assert!(game.rules().phase == Phase::Ready && player(&game).tally.missed > 10);
}
