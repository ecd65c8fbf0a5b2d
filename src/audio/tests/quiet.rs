use super::*;
use crate::sound::sounds::saturday;

#[test]
fn quiet_fades_the_music_out_and_back_in_with_no_frames_and_no_click() {
    let mut harness = MixerHarness::with(&[&LOW]);
    let volumes = Volumes { music: 0.5, effects: 1.0 };
    let before = harness.hear(&Soundtrack { volumes, ..playing(&LOW, 1.0) }, 60);
    harness.mixer.set_quiet(true);
    let fade = hear_frames(&mut harness.renderer, 60);
    harness.mixer.set_quiet(false);
    let after = hear_frames(&mut harness.renderer, 60);
    let level = |heard: &[f32]| rms(&heard[30 * FRAME_SAMPLES..]);
    assert!(rms(&fade[..FRAME_SAMPLES]) > 0.5 * level(&before) && level(&fade) == 0.0);
    assert!((level(&after) / level(&before) - 1.0).abs() < 0.01);
    assert!(steepest_step(&[before, fade, after].concat()) < 0.012);
}

#[test]
fn the_music_keeps_its_place_however_long_the_quiet() {
    let heard_after = |quiet_frames| {
        let mut harness = MixerHarness::with(&[&saturday::THEME]);
        harness.hear(&playing(&saturday::THEME, 1.0), 30);
        harness.mixer.set_quiet(true);
        hear_frames(&mut harness.renderer, quiet_frames);
        harness.mixer.set_quiet(false);
        hear_frames(&mut harness.renderer, 60)
    };
    let (soon, late) = (heard_after(30), heard_after(200));
    assert!(rms(&soon) > 0.05 && soon == late);
}

#[test]
fn the_last_call_wins_however_quickly_it_follows() {
    for last in [true, false] {
        let mut harness = MixerHarness::with(&[&LOW]);
        harness.hear(&playing(&LOW, 1.0), 30);
        for is_quiet in [last, !last, last] {
            harness.mixer.set_quiet(is_quiet);
        }
        let heard = hear_frames(&mut harness.renderer, 60);
        assert_eq!(steepest_step(&heard[30 * FRAME_SAMPLES..]) == 0.0, last);
    }
}
