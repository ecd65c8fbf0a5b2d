use std::time::{Duration, Instant};

use super::super::worker::Message;
use super::super::{Audio, MAX_CUE_DELAY};
use super::*;
use crate::sound::sounds::{clara, menu};

static BROKEN: Sound = Sound { index: 0, name: "theme", path: "broken", text: "part" };

/// Waits for the worker's next message, so that no test depends on how fast it is.
fn await_message(audio: &mut Audio) {
    let message = audio.messages.recv_timeout(Duration::from_secs(120)).unwrap();
    audio.receive(message, Volumes::default());
}

/// As it is before the worker has said anything.
fn starting() -> Audio {
    Audio::new(channel().0, channel().1)
}

#[test]
fn the_worker_sends_the_effects_and_then_the_wanted_theme() {
    let (socket, plugged) = channel();
    let streams = plug_in(&socket);
    let (open_now, opening) = channel();
    let mut audio = Audio::start_on(move || {
        opening.recv().unwrap();
        TestDevices(plugged)
    });
    // The device cannot open until after these frames, so they would hang if they waited for it.
    audio.play(&playing(&BROKEN, 1.0));
    audio.play(&playing(&menu::THEME, 1.0));
    open_now.send(()).unwrap();
    let mut stream = streams.recv().unwrap();
    await_message(&mut audio);
    await_message(&mut audio);
    audio.play(&cueing(&[menu::MOVE.cue()]));
    let effect = stream.hear(20);
    assert!(peak(&effect) > 0.1 && peak(&effect[15 * FRAME_SAMPLES..]) == 0.0);
    audio.play(&playing(&menu::THEME, 1.0));
    assert!(rms(&stream.hear(60)) > 0.05);
}

#[test]
fn an_early_cue_plays_when_the_effects_arrive_unless_it_is_stale() {
    let now = Instant::now();
    for (cued_at, audible) in [(now + Duration::from_secs(3600), true), (now - MAX_CUE_DELAY, false)] {
        let mut audio = starting();
        audio.play(&cueing(&[clara::INTRO.cue()]));
        audio.early_cues.as_mut().unwrap()[0].0 = cued_at;
        let mut harness = MixerHarness::with(&[&clara::INTRO]);
        audio.receive(Message::Mixer(Box::new(harness.mixer)), Volumes::default());
        assert_eq!(peak(&hear_frames(&mut harness.renderer, 5)) > 0.1, audible);
    }
}

#[test]
fn nothing_piles_up_while_a_device_is_slow_to_open() {
    let mut audio = starting();
    for _ in 0..1000 {
        audio.play(&Soundtrack { cues: vec![clara::LEAF.cue()], ..playing(&clara::THEME, 1.0) });
    }
    assert_eq!((audio.early_cues.unwrap().len(), audio.requested_themes.len()), (1, 1));
}
