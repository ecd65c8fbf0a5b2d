use super::*;
use crate::sound::sounds::{self, clara, lob, moonwing, saturday, umbra};

static HIGH: Sound =
    Sound { index: 1, name: "theme", path: "high", text: "part a 1\ntone sine release=0.003\nA4" };

#[test]
fn s9_the_theme_drops_to_a_tenth_and_comes_back_without_restarting() {
    let theme = &saturday::THEME;
    let unbroken = MixerHarness::with(&[theme]).hear(&playing(theme, 1.0), 180);
    let mut harness = MixerHarness::with(&[theme]);
    let fade_end = 30 * FRAME_SAMPLES;
    for (scene, amplitude) in unbroken.chunks(60 * FRAME_SAMPLES).zip([1.0, 0.1, 1.0]) {
        let heard = harness.hear(&playing(theme, amplitude), 60);
        assert!(rms(&scene[fade_end..]) > 0.05);
        let mut pairs = heard[fade_end..].iter().zip(&scene[fade_end..]);
        assert!(pairs.all(|(heard, full)| (heard - full * amplitude).abs() < 1e-5), "at {amplitude}");
    }
}

#[test]
fn s9_the_device_repeats_a_theme_sample_for_sample() {
    let samples = LOW.synthesise().unwrap().frames;
    let heard = MixerHarness::with(&[&LOW]).hear(&playing(&LOW, 1.0), 120);
    let mut pairs = heard.iter().zip(samples.as_flattened().iter().cycle()).skip(25 * FRAME_SAMPLES);
    assert!(pairs.all(|(heard, samples)| (heard - samples).abs() < 1e-5));
}

#[test]
fn a_change_of_amplitude_fades() {
    let mut harness = MixerHarness::with(&[&LOW]);
    let full = rms(&harness.hear(&playing(&LOW, 1.0), 35)[32 * FRAME_SAMPLES..]);
    let fade = harness.hear(&playing(&LOW, 0.1), 21);
    let levels: Vec<f32> = fade.chunks(3 * FRAME_SAMPLES).map(|slice| rms(slice) / full).collect();
    assert!(levels[0] > 0.6 && levels.is_sorted_by(|a, b| a >= b) && levels[6] < 0.101, "{levels:?}");
}

#[test]
fn another_theme_cross_fades_and_none_fades_out() {
    let mut harness = MixerHarness::with(&[&LOW, &HIGH]);
    let low = harness.hear(&playing(&LOW, 1.0), 35);
    let change = harness.hear(&playing(&HIGH, 1.0), 55);
    let end = harness.hear(&Soundtrack::default(), 45);
    assert!(change.chunks(FRAME_SAMPLES).all(|frame| rms(frame) > 0.04), "the cross-fade has a hole");
    assert!((hertz(&change[40 * FRAME_SAMPLES..]) - 440.0).abs() < 0.5);
    assert!(rms(&end[..FRAME_SAMPLES]) > 0.07);
    assert_eq!(peak(&end[40 * FRAME_SAMPLES..]), 0.0);
    assert!(steepest_step(&[low, change, end].concat()) < 0.012);
}

#[test]
fn music_plays_through_a_pause_and_a_hush() {
    let plain = MixerHarness::with(&[&LOW]).hear(&playing(&LOW, 1.0), 30);
    let held = MixerHarness::with(&[&LOW])
        .hear(&Soundtrack { paused: true, stop_effects: true, ..playing(&LOW, 1.0) }, 30);
    assert!(rms(&plain) > 0.05);
    assert_eq!(plain, held);
}

#[test]
fn during_play_music_is_eight_decibels_below_every_effect() {
    let in_play = [
        (&saturday::THEME, 0.1),
        (&saturday::STROLL_THEME, 0.45),
        (&clara::THEME, 0.45),
        (&moonwing::THEME, 0.45),
        (&lob::THEME, 0.45),
        (&umbra::THEME, 0.45),
    ];
    for (theme, amplitude) in in_play {
        let folder = theme.path.trim_end_matches(|letter| letter != '/');
        let game: Vec<_> = sounds::ALL.into_iter().filter(|sound| sound.path.starts_with(folder)).collect();
        let mut harness = MixerHarness::with(&game);
        let music = rms(&harness.hear(&playing(theme, amplitude), 10 * FRAME_RATE));
        harness.hear(&Soundtrack::default(), FRAME_RATE);
        for effect in game.iter().filter(|sound| !sound.is_theme()) {
            let heard = harness.hear_cues(&[effect.cue()], 4 * FRAME_RATE);
            let tenths_of_a_second = heard.windows(6 * FRAME_SAMPLES).step_by(FRAME_SAMPLES);
            let lead = 20.0 * (tenths_of_a_second.map(rms).fold(0.0, f32::max) / music).log10();
            assert!(lead >= 8.0, "{} is only {lead} dB above the music", effect.path);
        }
    }
}

#[test]
fn each_volume_scales_its_own_sounds_from_the_first_frame_and_zero_is_silence() {
    let effect = &sounds::menu::SELECT;
    let loudness = |music, effects| {
        let volumes = Volumes { music, effects };
        let tune = MixerHarness::with(&[&LOW]).hear(&Soundtrack { volumes, ..playing(&LOW, 0.5) }, 30);
        let chime = MixerHarness::with(&[effect]).hear(&Soundtrack { volumes, ..cueing(&[effect.cue()]) }, 1);
        [rms(&tune), rms(&chime[FRAME_SAMPLES / 2..])]
    };
    let (full, quiet) = (loudness(1.0, 1.0), loudness(0.25, 0.5));
    assert!(
        (quiet[0] / full[0] - 0.25).abs() < 0.01 && (quiet[1] / full[1] - 0.5).abs() < 0.01,
        "{quiet:?} of {full:?}"
    );
    assert!(loudness(0.0, 0.0).iter().all(|&level| level < 1e-6));
}
