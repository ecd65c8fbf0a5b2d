//! A theme that keeps time with play.

use super::*;
use crate::sound::Playhead;

/// Four notes of a second each.
static SCALE: Sound = Sound {
    index: 0,
    name: "theme",
    path: "scale",
    text: "tempo 60\nbeats 4\npart a 4\ntone sine release=0.003\nA3 A4 A5 A6",
};

/// Plays for `seconds` of real time, with a playhead that starts at `from`.
fn follow(harness: &mut MixerHarness, from: f32, speed: f32, seconds: f32) -> Vec<f32> {
    let hear = |frame: usize| {
        let playhead = Playhead { seconds: from + speed * frame as f32 / FRAME_RATE as f32, speed };
        harness.hear(&Soundtrack { playhead: Some(playhead), ..playing(&SCALE, 1.0) }, 1)
    };
    (0..(seconds * FRAME_RATE as f32) as usize).flat_map(hear).collect()
}

#[track_caller]
fn assert_ends_on(heard: &[f32], note: f32) {
    let last = hertz(&heard[heard.len() - 3 * FRAME_SAMPLES..]);
    assert!((last / note - 1.0).abs() < 0.02, "{last} Hz");
}

#[test]
fn a_theme_starts_at_its_playhead_and_jumps_with_it() {
    let mut harness = MixerHarness::with(&[&SCALE]);
    for (from, note) in [(2.1, 880.0), (0.1, 220.0), (-0.9, 1760.0), (9.1, 440.0)] {
        assert_ends_on(&follow(&mut harness, from, 1.0, 0.5), note);
    }
}

#[test]
fn a_slowed_theme_keeps_step_and_regains_its_speed_when_it_runs_free() {
    let mut harness = MixerHarness::with(&[&SCALE]);
    assert_ends_on(&follow(&mut harness, 0.0, 0.5, 2.2), 220.0);
    assert_ends_on(&harness.hear(&playing(&SCALE, 1.0), 10), 440.0);
}

#[test]
fn a_small_lag_is_made_up_with_no_break_round_the_loop() {
    let mut harness = MixerHarness::with(&[&SCALE]);
    follow(&mut harness, 0.0, 1.0, 0.5);
    // The playhead skips 0.15 s, and ends 0.1 s into a note.
    let heard = follow(&mut harness, 0.65, 1.0, 12.45);
    assert_ends_on(&heard, 440.0);
    assert!(heard.chunks(FRAME_SAMPLES).all(|frame| rms(frame) > 0.05));
}
