//! The lab's keys and mouse.

use glam::vec2;

use super::*;
use crate::base::ticks;
use crate::canvas::{Frame, art};
use crate::effects::Param;
use crate::input::{InputQueue, Key};
use crate::sound::Soundtrack;
use glam::Vec2;

struct Bench {
    lab: Lab,
    keyboard: InputQueue,
}

impl Bench {
    fn new() -> Self {
        let mut lab = Lab::new("mine".into(), 1.0);
        lab.columns[0].params = vec![
            Param::new("SWAY", 0.0, 0.2, false, vec![0.05]),
            Param::new("INK", 0.0, 1.0, false, vec![0.5; 3]),
        ];
        lab.columns[1].params =
            (0..12).map(|n| Param::new(&format!("N{n}"), 1.0, 9.0, true, vec![3.0])).collect();
        Self { lab, keyboard: InputQueue::default() }
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| _ = self.lab.tick(&mut self.keyboard, &mut Soundtrack::default()));
    }

    fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.keyboard.set(key, true);
            self.keyboard.set(key, false);
            self.wait(1);
        }
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        self.keyboard.point(from);
        self.keyboard.set(Key::Click, true);
        self.keyboard.point(to);
        self.keyboard.set(Key::Click, false);
        self.wait(3);
    }

    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.lab.draw(&mut frame.begin(), 1.0);
        frame
    }

    /// What the effects are told, in ticks.
    fn time(&self) -> u32 {
        ticks(self.frame().effect_time.unwrap())
    }
}

#[test]
fn time_can_be_paused_stepped_slowed_and_scrubbed() {
    let mut bench = Bench::new();
    bench.tap(&[Key::Space]);
    let still = bench.frame().sprites;
    bench.wait(50);
    assert!(bench.time() == 120 && bench.frame().sprites == still);
    bench.tap(&[Key::Period, Key::Period, Key::Comma]);
    assert_eq!(bench.time(), 122);
    bench.tap(&[Key::S, Key::S, Key::Space]);
    bench.wait(39);
    assert_eq!(bench.time(), 132);
    bench.drag(view::TIMELINE.min, view::TIMELINE.centre() + vec2(0.0, 200.0));
    bench.wait(50);
    assert!(bench.time() == 299 && bench.frame().says("scare 0.50"));
}

#[test]
fn keys_and_the_mouse_move_sliders() {
    let mut bench = Bench::new();
    bench.tap(&[Key::Right, Key::Right, Key::Down, Key::Down, Key::Left, Key::Tab, Key::Up, Key::Right]);
    let values =
        |bench: &Bench, column: usize, param: usize| bench.lab.columns[column].params[param].values.clone();
    assert_eq!([values(&bench, 0, 0), values(&bench, 0, 1)], [vec![0.054], vec![0.5, 0.49, 0.5]]);
    assert!(values(&bench, 1, 11) == [4.0] && bench.frame().says("N11") && !bench.frame().says("N0"));

    let row = bench.frame().places_of("SWAY")[0];
    bench.drag(row + vec2(200.0, 0.0), row + vec2(900.0, 90.0));
    assert_eq!(values(&bench, 0, 0), [0.2]);
    bench.tap(&[Key::Backspace]);
    assert_eq!(values(&bench, 0, 0), [0.05]);
}

#[test]
fn the_bot_keeps_the_maze_full_of_scared_and_dead_ghosts() {
    let (mut bench, mut showing) = (Bench::new(), 0);
    let pictures = [art::clara::GHOST_SCARED, art::clara::GHOST_DEAD].concat();
    for _ in 0..120 {
        bench.wait(60);
        showing += u32::from(bench.frame().drawn(&pictures).len() > 2);
        assert!(!bench.frame().says("Caught!"));
    }
    assert!(showing > 60, "{showing}");
}
