//! What the player can see: logs clear of the signs, and a ghost about to revive.

use super::*;
use crate::base::{Rect, ticks};
use crate::canvas::SCREEN;
use crate::canvas::art::common::RING;

#[test]
fn no_sign_covers_a_log_in_any_maze() {
    let open = |columns, rows| {
        let mut grid = vec![".".repeat(columns); rows];
        grid[1].replace_range(1..5, "|?%@");
        playing(&grid.iter().map(String::as_str).collect::<Vec<_>>())
    };
    let built_in = (0..8).map(|maze| built_in_at(Ruleset::Classic, maze, 1));
    for (maze, game) in built_in.chain([open(19, 11), open(19, 22), open(24, 24), open(6, 3)]).enumerate() {
        let frame = game.frame();
        for log in frame.drawn(&art::LOG) {
            // The picture has a clear margin, and lies on its side if its log is upright.
            let size = 0.8 * Vec2::from_angle(log.angle).rotate(log.size).abs();
            let log = Rect::around(log.centre, size);
            let mut signs = frame.slices_of(art::SIGN).into_iter();
            assert!(
                signs.all(|sign| !Rect::around(sign.centre, sign.size).overlaps(log)),
                "maze {maze}: {log:?}"
            );
            assert!(SCREEN.contains(log.min) && SCREEN.contains(log.max), "maze {maze}: {log:?}");
        }
    }
}

#[test]
fn c11_a_dead_ghost_warns_for_a_second_at_its_healer_also_with_reduced_motion() {
    for (x, reduced_motion) in [(3, false), (18, true)] {
        let mut game = playing(&["#@.#|%#################", "###?                  #"]);
        game.settings.reduced_motion = reduced_motion;
        put_ghost(&mut game, x, 1, Direction::Left);
        let round = &mut game.rules_mut().round;
        round.ghosts[0].die(&round.level.maze);
        let mut warned = 0;
        while is_dead(ghost(&game)) {
            let frame = game.frame();
            if let [alarm] = frame.drawn(&[art::ALARM])[..] {
                warned += 1;
                let healer = frame.drawn(&[art::HEALER])[0].centre;
                assert!(alarm.effect.is_none() && (alarm.centre.x - healer.x).abs() < 0.2);
                assert!(frame.drawn(&[RING]).iter().any(|ring| ring.centre.distance(healer) < 0.2));
                assert_eq!(frame.drawn(&art::GHOST[0])[0].effect, None);
            }
            game.tick();
        }
        assert!((ticks(0.98)..=ticks(1.0)).contains(&warned), "{warned}");
        assert!(!game.frame().shows(art::ALARM));
    }
}
