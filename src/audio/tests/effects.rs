use super::*;
use crate::sound::sounds::{self, clara, common};

/// One steady second of 440 Hz.
static HUM: Sound =
    Sound { index: 0, name: "hum", path: "hum", text: "tempo 60\nvary 0\npart a 1\ntone sine\nA4" };
static VARIED_HUM: Sound =
    Sound { index: 1, name: "varied", path: "varied", text: "tempo 600\nvary 1\npart a 1\ntone sine\nA4" };

fn paused() -> Soundtrack {
    Soundtrack { paused: true, ..Soundtrack::default() }
}

#[test]
fn many_of_one_sound_in_a_frame_play_once_and_at_once() {
    let once = MixerHarness::with(&[&HUM]).hear_cues(&[HUM.cue()], 5);
    let many = MixerHarness::with(&[&HUM]).hear_cues(&[HUM.cue(), HUM.pitched(4.0), HUM.cue()], 5);
    assert!(peak(&once[..FRAME_SAMPLES / 2]) > 0.1);
    assert_eq!(once, many);
}

#[test]
fn twelve_semitones_double_the_frequency() {
    let heard = MixerHarness::with(&[&HUM]).hear_cues(&[HUM.pitched(12.0)], 20);
    assert!((hertz(&heard[FRAME_SAMPLES..]) - 880.0).abs() < 0.5);
}

#[test]
fn a_non_finite_pitch_still_plays() {
    for semitones in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let heard = MixerHarness::with(&[&HUM]).hear_cues(&[HUM.pitched(semitones)], 5);
        assert!((0.05..0.5).contains(&rms(&heard)), "{semitones}");
    }
}

#[test]
fn pitch_varies_within_what_the_sequence_allows() {
    let mut harness = MixerHarness::with(&[&VARIED_HUM]);
    let mut shifts: Vec<f32> = (0..20)
        .map(|_| harness.hear_cues(&[VARIED_HUM.cue()], 15))
        .map(|heard| 12.0 * (hertz(&heard[FRAME_SAMPLES..5 * FRAME_SAMPLES]) / 440.0).log2())
        .collect();
    shifts.sort_by(f32::total_cmp);
    assert!((-1.01..-0.3).contains(&shifts[0]) && (0.3..1.01).contains(&shifts[19]), "{shifts:?}");
}

#[test]
fn claras_intro_is_the_same_three_seconds_every_time() {
    let mut harness = MixerHarness::with(&[&clara::INTRO]);
    let first = harness.hear_cues(&[clara::INTRO.cue()], 190);
    assert!(peak(&first[179 * FRAME_SAMPLES..]) > 0.0);
    assert_eq!(peak(&first[180 * FRAME_SAMPLES + 8..]), 0.0);
    assert_eq!(first, harness.hear_cues(&[clara::INTRO.cue()], 190));
}

#[test]
fn a_pause_holds_effects_where_they_are() {
    let mut harness = MixerHarness::with(&[&HUM]);
    let before = harness.hear_cues(&[HUM.cue()], 20);
    let during = harness.hear(&paused(), 120);
    let after = harness.hear(&Soundtrack::default(), 60);
    assert_eq!(peak(&during[3 * FRAME_SAMPLES..]), 0.0);
    let frames_left = after.chunks(FRAME_SAMPLES).filter(|frame| rms(frame) > 0.05).count();
    assert!((36..=40).contains(&frames_left), "{frames_left}");
    assert!(steepest_step(&[&before[..], &during, &after].concat()) < 1.1 * steepest_step(&before));
}

#[test]
fn new_cues_play_during_a_pause() {
    let mut harness = MixerHarness::with(&[&common::PAUSE]);
    let heard = [
        harness.hear(&Soundtrack { cues: vec![common::PAUSE.cue()], ..paused() }, 1),
        harness.hear(&paused(), 29),
    ];
    assert_eq!(heard.concat(), MixerHarness::with(&[&common::PAUSE]).hear_cues(&[common::PAUSE.cue()], 30));
    assert!(peak(&heard[1]) > 0.1);
}

#[test]
fn a_hush_ends_old_effects_and_lets_new_ones_start() {
    let mut harness = MixerHarness::with(&[&HUM]);
    harness.hear_cues(&[HUM.cue()], 5);
    harness.hear(&Soundtrack { stop_effects: true, ..cueing(&[HUM.pitched(12.0)]) }, 1);
    let after = harness.hear(&Soundtrack::default(), 15);
    let alone = MixerHarness::with(&[&HUM]).hear_cues(&[HUM.pitched(12.0)], 16);
    assert_eq!(after[2 * FRAME_SAMPLES..], alone[3 * FRAME_SAMPLES..]);
}

#[test]
fn quitting_from_a_pause_does_not_resume_its_effects() {
    let mut harness = MixerHarness::with(&[&HUM]);
    assert!(peak(&harness.hear_cues(&[HUM.cue()], 5)) > 0.1);
    harness.hear(&paused(), 5);
    assert_eq!(peak(&harness.hear(&Soundtrack { stop_effects: true, ..Soundtrack::default() }, 1)), 0.0);
    assert_eq!(peak(&harness.hear(&Soundtrack::default(), 30)), 0.0);
}

#[test]
fn a_sound_cued_over_and_over_keeps_three_voices() {
    // 440 Hz comes back into phase every third frame, so that copies add up in full.
    let mut harness = MixerHarness::with(&[&HUM]);
    let once = peak(&harness.hear_cues(&[HUM.cue()], 70));
    let heard: Vec<f32> = (0..20).flat_map(|_| harness.hear_cues(&[HUM.cue()], 3)).collect();
    let piled = rms(&heard[heard.len() - FRAME_SAMPLES..]) * 2f32.sqrt();
    assert!((piled / once - 3.0).abs() < 0.2, "{piled} against {once}");
}

#[test]
fn the_busiest_mix_does_not_clip() {
    let umbra: Vec<_> = sounds::ALL.into_iter().filter(|sound| sound.path.contains("/umbra/")).collect();
    let cues = umbra.iter().filter(|sound| !sound.is_theme()).map(|sound| sound.cue()).collect();
    let heard =
        MixerHarness::with(&umbra).hear(&Soundtrack { cues, ..playing(&sounds::umbra::THEME, 1.0) }, 60);
    assert!((0.9..0.951).contains(&peak(&heard)), "{}", peak(&heard));
}

#[test]
fn play_goes_on_when_the_device_stops_asking_for_samples() {
    let mut harness = MixerHarness::with(&[&HUM]);
    for _ in 0..1000 {
        harness.mixer.play(&cueing(&[HUM.cue()]));
    }
    harness.hear(&Soundtrack::default(), 70);
    assert!(peak(&harness.hear_cues(&[HUM.cue()], 2)) > 0.1);
}
