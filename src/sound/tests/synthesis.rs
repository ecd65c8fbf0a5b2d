use super::{amplitude_at, decibels, peak, rms};
use crate::sound::{Stereo, frames_in, mixdown, parse};

fn effect(text: &str) -> Vec<Stereo> {
    mixdown::effect(&parse::sequence("t", text).unwrap()).frames
}

fn between(frames: &[Stereo], from_seconds: f32, to_seconds: f32) -> &[Stereo] {
    &frames[frames_in(from_seconds)..frames_in(to_seconds)]
}

#[test]
fn every_pitched_wave_is_in_tune() {
    let ten_cents = 1.0058;
    for wave in ["sine", "triangle", "square", "pulse", "saw", "pluck"] {
        for (note, hertz) in [("A2", 110.0), ("C5", 523.25)] {
            let frames = effect(&format!("part a 1\ntone {wave}\n{note}"));
            let [flat, written, sharp] =
                [hertz / ten_cents, hertz, hertz * ten_cents].map(|at| amplitude_at(&frames, at));
            assert!(written > flat.max(sharp).max(0.01), "{wave} {note}: {flat} {written} {sharp}");
        }
    }
}

#[test]
fn high_notes_do_not_alias() {
    // The 27th harmonic of 1,760 Hz would fold down to 480 Hz. In a plain saw it is 29 dB down.
    for wave in ["triangle", "square", "pulse", "saw"] {
        let frames = effect(&format!("part a 1\ntone {wave}\nA6"));
        let alias = decibels(amplitude_at(&frames, 480.0) / amplitude_at(&frames, 1760.0));
        assert!(alias < -70.0, "{wave}: {alias} dB");
    }
}

#[test]
fn a_slide_passes_through_the_middle_pitch() {
    let frames = effect("tempo 60\npart a 1\ntone sine\nA3>A5");
    let middle = between(&frames, 0.48, 0.52);
    assert!(
        amplitude_at(middle, 440.0) > 20.0 * amplitude_at(middle, 550.0).max(amplitude_at(middle, 220.0))
    );
}

#[test]
fn filters_fall_by_twelve_decibels_an_octave() {
    let tilt = |filter: &str| {
        let frames = effect(&format!("part a 1\ntone saw {filter}\nA3"));
        decibels(amplitude_at(&frames, 1760.0) / amplitude_at(&frames, 880.0))
    };
    assert!((tilt("lowpass=200") - tilt("") + 12.0).abs() < 0.5);
    assert!((tilt("highpass=8000") - tilt("") - 12.0).abs() < 0.5);
}

#[test]
fn swing_delays_the_off_beat() {
    let frames = effect("tempo 60\nswing 0.7\npart a 2\ntone sine\n. A4");
    assert_eq!(peak(between(&frames, 0.0, 0.699)), 0.0);
    assert!(peak(between(&frames, 0.7, 0.71)) > 0.1);
}

#[test]
fn an_echo_repeats_on_the_beat_from_side_to_side() {
    let frames = effect("tempo 60\necho 0.5 0.5\npart a 10\ntone sine echo=1\nA4 . . . . . . . . .");
    let leftness =
        |frames: &[Stereo]| frames.iter().map(|[left, right]| left * left - right * right).sum::<f32>();
    assert!(rms(between(&frames, 0.3, 0.49)) < 1e-4);
    assert!(leftness(between(&frames, 0.5, 0.6)) > 10.0);
    assert!(leftness(between(&frames, 1.0, 1.1)) < -10.0);
}

#[test]
fn panning_hard_left_leaves_the_right_silent() {
    let frames = effect("part a 1\ntone sine pan=-1\nA4");
    assert!(peak(&frames) > 0.1 && frames.iter().all(|[_, right]| right.abs() < 1e-6));
}

#[test]
fn a_loop_sounds_like_a_late_bar_of_a_long_performance() {
    let text = |bars| format!("reverb 2\npart a 2\ntone sine release=0.4 echo=0.5 room=0.5\nA3 E4 *{bars}");
    let looped = mixdown::theme(&parse::sequence("t", &text(1)).unwrap()).frames;
    let played_on = effect(&text(12));
    let late_bar = between(&played_on, 5.0, 5.5);
    assert_eq!(looped.len(), late_bar.len());
    let gain = rms(&looped) / rms(late_bar);
    for (looped, late) in looped.as_flattened().iter().zip(late_bar.as_flattened()) {
        assert!((looped - late * gain).abs() < 0.001);
    }
}
