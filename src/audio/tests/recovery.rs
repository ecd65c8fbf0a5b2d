use kira::effect::Effect;
use kira::info::Info;
use kira::track::TrackBuilder;

use super::super::Audio;
use super::super::health::MAX_IDLE_CHECKS;
use super::super::worker::{BACK, LOST, Message, Worker};
use super::*;
use crate::sound::sounds::menu;

/// Both threads' halves, which the test steps in turn.
struct Rig {
    audio: Audio,
    worker: Worker<TestDevices>,
    requests: Receiver<&'static Sound>,
    socket: Sender<Sender<TestStream>>,
}

impl Rig {
    fn without_a_device() -> Rig {
        let ((socket, plugged), (request_sender, requests), (message_sender, messages)) =
            (channel(), channel(), channel());
        let worker = Worker::start(TestDevices(plugged), message_sender);
        Rig { audio: Audio::new(request_sender, messages), worker, requests, socket }
    }

    /// Plays a frame before and after each check, and gives the notices.
    fn check(&mut self, soundtrack: &Soundtrack, checks: u32) -> Vec<&'static str> {
        let check = |_| {
            self.audio.play(soundtrack);
            self.requests.try_iter().for_each(|theme| self.worker.request(theme));
            self.worker.check();
            self.audio.play(&Soundtrack { cues: Vec::new(), ..*soundtrack });
            self.audio.take_notice()
        };
        (0..checks).filter_map(check).collect()
    }

    fn connect(&mut self, soundtrack: &Soundtrack) -> TestStream {
        let streams = plug_in(&self.socket);
        assert_eq!(self.check(soundtrack, 1), [BACK]);
        streams.try_recv().unwrap()
    }
}

#[test]
fn music_comes_back_at_the_player_s_volume_with_no_stale_effects_and_one_notice_each_way() {
    let music = Soundtrack { volumes: Volumes { music: 0.3, effects: 1.0 }, ..playing(&menu::THEME, 1.0) };
    let busy = Soundtrack { cues: vec![menu::SELECT.cue()], ..music };
    let expected = MixerHarness::with(&[&menu::THEME]).hear(&music, 30);
    assert!(rms(&expected) > 0.01);
    let mut rig = Rig::without_a_device();
    assert!(rig.check(&busy, 100).is_empty());
    for _ in 0..3 {
        let mut stream = rig.connect(&busy);
        assert!(stream.hear(30) == expected);
        stream.health.fail("unplugged");
        assert_eq!(rig.check(&busy, 100), [LOST]);
    }
}

#[test]
fn another_device_takes_over_from_a_stalled_one_without_a_notice() {
    let music = playing(&menu::THEME, 1.0);
    let mut rig = Rig::without_a_device();
    let mut first = rig.connect(&music);
    let streams = plug_in(&rig.socket);
    for _ in 0..3 {
        first.hear(1);
        assert!(rig.check(&music, MAX_IDLE_CHECKS).is_empty() && streams.try_recv().is_err());
    }
    assert!(rig.check(&music, 2).is_empty());
    assert!(rms(&streams.try_recv().unwrap().hear(30)) > 0.01);
}

#[test]
fn a_panic_inside_kira_is_silence_and_a_failed_stream() {
    struct Panics;
    impl Effect for Panics {
        fn process(&mut self, _: &mut [kira::Frame], _: f64, _: &Info) {
            panic!("on purpose");
        }
    }
    let (socket, plugged) = channel();
    let streams = plug_in(&socket);
    let mut manager = TestDevices(plugged).open(Arc::default()).unwrap();
    let _track = manager.add_sub_track(TrackBuilder::new().with_built_effect(Box::new(Panics))).unwrap();
    let mut stream = streams.recv().unwrap();
    assert_eq!(peak(&stream.hear(2)), 0.0);
    assert_eq!(stream.health.check().unwrap_err().to_string(), "the mixer panicked");
}

#[test]
fn a_device_that_comes_during_quiet_is_quiet_too() {
    let mut rig = Rig::without_a_device();
    rig.audio.set_quiet(true);
    let mut stream = rig.connect(&playing(&menu::THEME, 1.0));
    assert!(peak(&stream.hear(30)) < 1e-4);
    rig.audio.set_quiet(false);
    assert!(rms(&stream.hear(30)) > 0.01);
    rig.audio.set_quiet(true);
    assert_eq!(peak(&stream.hear(30)[25 * FRAME_SAMPLES..]), 0.0);
}

#[test]
fn with_no_device_no_theme_is_synthesised() {
    let mut rig = Rig::without_a_device();
    rig.worker.request(&menu::THEME);
    rig.worker.check();
    assert!(rig.audio.messages.try_iter().all(|message| matches!(message, Message::Closed)));
}
