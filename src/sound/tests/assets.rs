//! Checks on the sequences that ship.

use super::{decibels, peak, rms};
use crate::sound::sequence::{Part, Sequence};
use crate::sound::wave::Wave;
use crate::sound::{Sound, Stereo, frames_in, parse, sounds};

fn themes() -> Vec<&'static Sound> {
    sounds::ALL.into_iter().filter(|sound| sound.is_theme()).collect()
}

fn read(sound: &Sound) -> Sequence {
    parse::sequence(sound.path, sound.text).unwrap_or_else(|error| panic!("{error}"))
}

fn synthesise(sound: &Sound) -> Vec<Stereo> {
    sound.synthesise().unwrap_or_else(|error| panic!("{error}")).frames
}

fn assert_clean(sound: &Sound, frames: &[Stereo]) {
    assert!(frames.as_flattened().iter().all(|sample| sample.abs() < 0.71), "{} is too loud", sound.path);
    for side in 0..2 {
        let offset = frames.iter().map(|frame| f64::from(frame[side])).sum::<f64>() / frames.len() as f64;
        assert!(offset.abs() < 1e-4, "{} has a DC offset of {offset}", sound.path);
    }
}

/// The sharpest corner in the waveform, which is what the ear takes for a click.
fn max_curvature(frames: &[Stereo]) -> f32 {
    let curvature =
        |three: &[Stereo]| [0, 1].map(|side| three[0][side] - 2.0 * three[1][side] + three[2][side]);
    peak(&frames.windows(3).map(curvature).collect::<Vec<_>>())
}

#[test]
fn effects_start_at_once_and_neither_click_nor_clip() {
    for sound in sounds::ALL.into_iter().filter(|sound| !sound.is_theme()) {
        let (path, frames) = (sound.path, synthesise(sound));
        assert_clean(sound, &frames);
        assert!(frames.len() < frames_in(4.0), "{path} is long");
        assert!(peak(&frames[..1]) == 0.0 && peak(&frames[..3]) < 0.05, "{path} starts with a click");
        assert!(peak(&frames[frames.len() - 3..]) < 1e-4, "{path} ends with a click");
        assert!(peak(&frames[..frames_in(0.03)]) > 0.01, "{path} starts late");
    }
}

#[test]
fn themes_loop_without_a_gap_or_a_click() {
    for theme in themes() {
        let (path, frames) = (theme.path, synthesise(theme));
        assert_clean(theme, &frames);
        assert_eq!(frames.len(), frames_in(read(theme).seconds()), "{path} would drop or add time");
        assert!((decibels(rms(&frames)) + 22.0).abs() < 0.5, "{path} is not at the standard loudness");
        let window = frames_in(0.05);
        let seam = [&frames[frames.len() - window..], &frames[..window]].concat();
        let (at_seam, before) =
            (max_curvature(&seam[window - 2..window + 2]), max_curvature(&seam[..window]));
        assert!(at_seam <= before, "{path} clicks: {at_seam} at the seam and {before} before it");
        assert!(seam.chunks(window / 5).all(|slice| rms(slice) > 0.001), "{path} has a gap");
    }
}

#[test]
fn the_menu_and_each_game_have_a_full_theme_in_one_key() {
    assert_eq!(themes().len(), 20);
    let is_drum =
        |part: &Part| part.tones.iter().all(|tone| tone.pitch.is_some() || tone.wave == Wave::Noise);
    for theme in themes() {
        let (path, sequence) = (theme.path, read(theme));
        assert!(sequence.bars() >= 16, "{path} is short");
        let key = sequence.key.unwrap_or_else(|| panic!("{path} names no key"));
        let (drums, tuned): (Vec<_>, Vec<_>) = sequence.parts.iter().partition(|part| is_drum(part));
        let notes = || tuned.iter().flat_map(|part| &part.notes);
        let pitches = || notes().flat_map(|note| &note.slides).flat_map(|slide| [slide.from, slide.to]);
        assert!(pitches().all(|pitch| key.contains(pitch)), "{path} leaves its key");
        let mut shifts = tuned.iter().flat_map(|part| &part.tones).map(|tone| tone.transpose.round());
        assert!(shifts.all(|shift| shift % 12.0 == 0.0), "{path} is transposed out of its key");
        assert!(pitches().filter(|&pitch| pitch >= 69).count() > 64, "{path} has no melody");
        assert!(pitches().filter(|&pitch| pitch < 48).count() > 32, "{path} has no bass");
        assert!(notes().any(|note| note.slides.len() >= 3), "{path} has no chords");
        assert!(drums.len() >= 2, "{path} has no percussion");
    }
}

#[test]
fn claras_intro_lasts_three_seconds_with_its_tail() {
    let intro = sounds::clara::INTRO.synthesise().unwrap();
    assert_eq!((intro.frames.len(), intro.vary), (144_000, 0.0));
    assert!(rms(&intro.frames[frames_in(2.2)..frames_in(2.4)]) > 0.03, "the tune stops early");
    assert!(peak(&intro.frames[frames_in(2.95)..]) < 0.002, "the tail is cut off");
}
