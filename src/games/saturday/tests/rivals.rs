//! Two trays. The first player has A and D, and the second the arrows.

use super::*;

fn rivals(is_feast: bool) -> SaturdayHarness {
    let mut game = Harness::new(&GAME, Saturday::new(1, is_feast, 2));
    game.tap(Key::Enter);
    game
}

fn trays(game: &SaturdayHarness) -> [i32; 2] {
    [0, 1].map(|seat| game.rules().tray(seat).centre().x.round() as i32)
}

fn drop_foods(game: &mut SaturdayHarness, foods: &[(Food, f32)]) {
    let y = game.rules().tuning.tray_top - 40.0;
    let item = |&(food, x): &(Food, f32)| Item { centre: vec2(x, y), speed: 200.0, kind: food as u8 };
    game.rules_mut().foods = foods.iter().map(item).collect();
    game.wait(0.5);
}

#[test]
fn a_pushed_tray_gives_way_at_half_speed_as_far_as_the_wall_and_pushes_back_as_far_as_the_middle() {
    let mut game = rivals(false);
    game.press(Key::D);
    game.hold_for(Key::Left, 1.0);
    assert_eq!(trays(&game), [245, 395]);
    assert_eq!(game.events.iter().filter(|&&event| event == Event::Nudged).count(), 1);
    game.wait(0.4);
    assert_eq!(trays(&game), [305, 455]);
    game.wait(2.0);
    assert_eq!(trays(&game), [415, 565]);
    game.hold_for(Key::Left, 0.5);
    assert_eq!(trays(&game), [355, 505]);
    game.hold_for(Key::Left, 3.0);
    assert_eq!(trays(&game), [245, 395]);
}

#[test]
fn food_goes_to_the_nearer_tray_and_falls_through_the_gap_between_them() {
    let mut game = rivals(false);
    drop_foods(&mut game, &[(Food::Salad, 290.0), (Food::Coke, 340.0), (Food::Fries, 320.0)]);
    assert_eq!([0, 1].map(|seat| game.rules().players[seat].score), [4, 1]);
}

#[test]
fn in_a_feast_a_pizza_spoils_only_its_own_player_s_multiplier() {
    let mut game = rivals(true);
    let [left, right] = trays(&game).map(|x| x as f32);
    drop_foods(&mut game, &[[(Food::Salad, left), (Food::Salad, right)]; 20].concat());
    drop_foods(&mut game, &[(Food::Pizza, right)]);
    assert_eq!([0, 1].map(|seat| game.rules().players[seat].multiplier.unwrap().value), [2, 1]);
}

#[test]
fn the_higher_score_wins_and_equal_scores_draw() {
    for (scores, title) in [([5, 4], "Player 1 wins!"), ([0, 1], "Player 2 wins!"), ([3, 3], "A draw!")] {
        let mut game = rivals(false);
        drop_foods(&mut game, &[]);
        for (player, score) in game.rules_mut().players.iter_mut().zip(scores) {
            player.score = score;
        }
        game.wait(33.0);
        assert!(game.frame().says(title) && game.frame().says("rematch"), "{scores:?}");
    }
}
