//! The lab's keys and mouse.

use glam::{Vec2, vec2};

use super::*;
use crate::base::ticks;
use crate::canvas::{Frame, art};
use crate::effects::Param;
use crate::engine::Scene;
use crate::input::{InputQueue, Key, Keymap};
use crate::render::Probe;
use crate::sound::Soundtrack;

struct Tester {
    lab: Lab,
    queue: InputQueue,
}

impl Tester {
    fn new() -> Self {
        let mut lab = Lab::new("mine".into(), LoadedEffects::new(Effects::shipped()), 1.0);
        lab.files.effects.slots[0].as_mut().unwrap().params = vec![
            Param::new("SWAY", 0.0, 0.2, false, vec![0.05]),
            Param::new("INK", 0.0, 1.0, false, vec![0.5; 3]),
        ];
        lab.files.effects.slots[1].as_mut().unwrap().params =
            (0..12).map(|n| Param::new(&format!("N{n}"), 1.0, 9.0, true, vec![3.0])).collect();
        Self { lab, queue: InputQueue::default() }
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| {
            _ = self.lab.tick(&self.queue.take(Keymap::default()), &mut (), &mut Soundtrack::default())
        });
    }

    fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.queue.set(key, true);
            self.queue.set(key, false);
            self.wait(1);
        }
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        self.queue.move_pointer(from);
        self.queue.set(Key::Click, true);
        self.queue.move_pointer(to);
        self.queue.set(Key::Click, false);
        self.wait(3);
    }

    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        view::draw(&self.lab, &mut frame.begin(), 1.0);
        frame
    }

    /// What the effects are told, in ticks.
    fn time(&self) -> u32 {
        ticks(self.frame().sprite_effects[0].input.seconds)
    }
}

#[test]
fn time_can_be_paused_stepped_slowed_and_scrubbed() {
    let mut tester = Tester::new();
    tester.tap(&[Key::Space]);
    let still = tester.frame().sprites;
    tester.wait(50);
    assert!(tester.time() == 120 && tester.frame().sprites == still);
    tester.tap(&[Key::Period, Key::Period, Key::Comma]);
    assert_eq!(tester.time(), 122);
    tester.tap(&[Key::S, Key::S, Key::Space]);
    tester.wait(39);
    assert_eq!(tester.time(), 132);
    tester.drag(view::TIMELINE.min, view::TIMELINE.centre() + vec2(0.0, 200.0));
    tester.wait(50);
    assert!(tester.time() == 299 && tester.frame().says("scare 0.50"));
}

#[test]
fn keys_and_the_mouse_move_sliders() {
    let mut tester = Tester::new();
    tester.tap(&[Key::Right, Key::Right, Key::Down, Key::Down, Key::Left, Key::Tab, Key::Up, Key::Right]);
    let values = |tester: &Tester, column: usize, param: usize| {
        tester.lab.effect(column).unwrap().params[param].values.clone()
    };
    assert_eq!([values(&tester, 0, 0), values(&tester, 0, 1)], [vec![0.054], vec![0.5, 0.49, 0.5]]);
    assert!(values(&tester, 1, 11) == [4.0] && tester.frame().says("N11") && !tester.frame().says("N0"));

    let row = tester.frame().centres_of("SWAY")[0];
    tester.drag(row + vec2(200.0, 0.0), row + vec2(900.0, 90.0));
    assert_eq!(values(&tester, 0, 0), [0.2]);
    tester.tap(&[Key::Backspace]);
    assert_eq!(values(&tester, 0, 0), [0.05]);
}

#[test]
fn the_bot_keeps_the_maze_full_of_scared_and_dead_ghosts() {
    let (mut tester, mut showing) = (Tester::new(), 0);
    let pictures = [art::clara::GHOST_SCARED, art::clara::GHOST_DEAD].concat();
    for _ in 0..120 {
        tester.wait(60);
        showing += u32::from(tester.frame().drawn(&pictures).len() > 2);
        assert!(!tester.frame().says("Caught!"));
    }
    assert!(showing > 60, "{showing}");
}

#[test]
fn a_moved_gallery_slider_is_asked_about_too_and_any_other_key_withdraws_the_question() {
    let mut tester = Tester::new();
    tester.tap(&[Key::G, Key::Right]);
    assert!(!tester.lab.try_to_quit());
    tester.tap(&[Key::B]);
    assert_eq!([(); 2].map(|()| tester.lab.try_to_quit()), [false, true]);
    assert_eq!(tester.lab.unwritten().count(), 0);
}

#[test]
fn tab_reaches_the_screen_s_effect_and_g_goes_round_its_gallery() {
    let mut tester = Tester::new();
    assert!(tester.frame().says("ghost_dead.wgsl") && !tester.frame().says("screen.wgsl"));
    tester.tap(&[Key::Tab, Key::Tab]);
    assert!(tester.frame().says("screen.wgsl") && tester.frame().says("G shows one to start from"));
    tester.tap(&[Key::G, Key::Right]);
    assert!(tester.frame().says("Gallery: shock wave") && tester.lab.effect(2).unwrap().is_tuned());
    tester.tap(&[Key::G]);
    assert!(tester.lab.effect(2).is_none());
}

#[test]
fn the_lab_tells_its_folder_and_all_that_the_renderer_reads() {
    let mut tester = Tester::new();
    tester.queue.move_pointer(vec2(360.0, 200.0));
    tester.wait(1);
    let (value, loupe) = (glam::vec4(0.25, f32::NAN, 12345.0, 1.0), image::RgbaImage::new(31, 31));
    let reading = &mut tester.lab.stations[0].reading;
    reading.probe = Some(Probe { uv: vec2(-0.125, 0.5), value, light: glam::Vec3::ZERO, loupe });
    reading.hits_loop_cap = true;
    reading.gpu_time = Some(std::time::Duration::from_micros(1250));
    let frame = tester.frame();
    assert_eq!(frame.inspection.unwrap().probe, Some(vec2(360.0, 200.0)));
    for words in [
        "files in mine",
        "-0.125",
        "0.250",
        "NaN",
        "1.2e4",
        "GPU 1.25 ms",
        "ghost_scared.wgsl hits the loop cap",
    ] {
        assert!(frame.says(words), "{words}");
    }
    tester.tap(&[Key::Z, Key::M]);
    assert!(
        tester.frame().sprites.len() > frame.sprites.len() + 900
            && tester.frame().inspection.unwrap().marks_faults
    );
}

#[test]
fn the_shipped_effects_paint_nothing_beyond_their_declared_reach() {
    let shipped = Effects::shipped();
    let mut whole = shipped.clone();
    for effect in whole.slots.iter_mut().flatten() {
        effect.reach = 1.0;
    }
    let (mut lab, mut offscreen) = (Tester::new().lab, OffscreenRenderer::open().unwrap());
    for step in 0..64 {
        (lab.specimens.heading, lab.specimens.character) = (step, step / 4);
        let mut frame = Frame::default();
        view::draw_specimens_only(&lab, &mut frame.begin(), step as f32 * 0.0771);
        let [trimmed, untrimmed] = [&shipped, &whole].map(|effects| {
            effects.apply(&mut offscreen).unwrap();
            offscreen.capture(&frame, GIF_SIZE).unwrap().0
        });
        // The odd pixel on a hard edge rounds the other way.
        let unlike =
            trimmed.pixels().zip(untrimmed.pixels()).filter(|(one, other)| one[2].abs_diff(other[2]) > 3);
        assert!(unlike.count() < 3, "at step {step}");
    }
}
