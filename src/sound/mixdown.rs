//! Mixes a sequence's notes and normalises the result to the standard loudness.

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_4, TAU};

use super::sequence::{Note, Part, Sequence, Slide};
use super::tone::Tone;
use super::{RATE, Stereo, amplitude_of, frames_in, sends, voice};

/// A theme's RMS level over its whole length, in dBFS.
const THEME_DBFS: f32 = -22.0;
/// An effect's RMS level over its loudest `EFFECT_WINDOW_SECONDS`, in dBFS.
const EFFECT_DBFS: f32 = -15.0;
const EFFECT_WINDOW_SECONDS: f32 = 0.1;
/// A sharp transient is left quieter than the standard, to keep headroom for the music.
const MAX_PEAK: f32 = 0.7;
/// Tones are matched over this much of their first note, so that `level` means the same for every wave.
const TONE_WINDOW_SECONDS: f32 = 0.008;
/// An effect ends once it stays under this amplitude.
const SILENCE: f32 = 0.001;
const END_FADE_SECONDS: f32 = 0.01;
const DC_CUTOFF_HZ: f32 = 20.0;
const DC_SETTLING_SECONDS: f32 = 0.1;

/// The samples of a synthesised sequence.
pub struct Waveform {
    pub frames: Vec<Stereo>,
    /// The largest random pitch shift on each playback, in semitones.
    pub vary: f32,
}

pub fn theme(sequence: &Sequence) -> Waveform {
    let mut frames = mix(sequence);
    // What still rings at the end sounds over the start, so the loop has no seam.
    let length = frames_in(sequence.seconds());
    for (index, [left, right]) in frames.split_off(length).into_iter().enumerate() {
        frames[index % length][0] += left;
        frames[index % length][1] += right;
    }
    let total: f64 = frames.iter().map(|frame| f64::from(power(frame))).sum();
    normalise(&mut frames, (total / length as f64).sqrt() as f32, THEME_DBFS + sequence.volume);
    Waveform { frames, vary: 0.0 }
}

pub fn effect(sequence: &Sequence) -> Waveform {
    let mut frames = mix(sequence);
    let powers: Vec<f32> = frames.iter().map(power).collect();
    normalise(&mut frames, max_rms(&powers, EFFECT_WINDOW_SECONDS), EFFECT_DBFS + sequence.volume);
    let fade = frames_in(END_FADE_SECONDS);
    let audible = frames.iter().rposition(|frame| power(frame) > SILENCE * SILENCE).unwrap_or(0);
    frames.resize(sequence.length.map_or(audible + fade, frames_in), [0.0; 2]);
    for (from_end, frame) in frames.iter_mut().rev().take(fade).enumerate() {
        *frame = frame.map(|sample| sample * from_end as f32 / fade as f32);
    }
    Waveform { frames, vary: sequence.vary }
}

/// The written bars and everything that rings on after them.
fn mix(sequence: &Sequence) -> Vec<Stereo> {
    let echo_delay = sequence.echo_beats * sequence.beat_seconds();
    let echo_tail = sends::echo_tail_seconds(echo_delay, sequence.echo_feedback);
    let has_echo = sequence.tones().any(|tone| tone.echo_send > 0.0);
    let has_reverb = sequence.tones().any(|tone| tone.reverb_send > 0.0);
    let mut buses = Buses::default();
    buses.grow_to(frames_in(sequence.seconds()));
    for part in &sequence.parts {
        for tone in &part.tones {
            add_tone(&mut buses, sequence, part, tone);
        }
    }
    let tail =
        f32::max(if has_echo { echo_tail } else { 0.0 }, if has_reverb { sequence.reverb } else { 0.0 });
    buses.grow_to(buses.dry.len() + frames_in(tail + DC_SETTLING_SECONDS));
    if has_echo {
        sends::add_echo(&mut buses.dry, &buses.echo, echo_delay, sequence.echo_feedback);
    }
    if has_reverb {
        sends::add_reverb(&mut buses.dry, &buses.reverb, sequence.reverb);
    }
    remove_dc(&mut buses.dry);
    buses.dry
}

fn add_tone(buses: &mut Buses, sequence: &Sequence, part: &Part, tone: &Tone) {
    let frames_per_beat = f64::from(sequence.beat_seconds()) * f64::from(RATE);
    let frame_of = |beats: f64| (beats * frames_per_beat).round() as usize;
    // Music repeats itself, so most notes come from this cache.
    let mut cache: HashMap<(&[Slide], usize), Vec<f32>> = HashMap::new();
    let mut gain = None;
    for first_bar in (0..sequence.bars()).step_by(part.bars) {
        for note in &part.notes {
            let step = first_bar * part.steps_per_bar + note.first_step;
            let start = sequence.beat_of(part, step);
            let held = frame_of(sequence.beat_of(part, step + note.steps) - start);
            let samples = cache.entry((&note.slides, held)).or_insert_with(|| chord(tone, note, held));
            let gain = *gain.get_or_insert_with(|| {
                let powers: Vec<f32> = samples.iter().map(|sample| sample * sample).collect();
                gain_to(max_rms(&powers, TONE_WINDOW_SECONDS), tone.level)
            });
            buses.add(frame_of(start), samples, gain * note.amplitude, tone);
        }
    }
}

fn chord(tone: &Tone, note: &Note, held: usize) -> Vec<f32> {
    let mut sum = Vec::new();
    for (index, &slide) in note.slides.iter().enumerate() {
        let start = index * frames_in(tone.strum);
        let samples = voice::play(tone, slide, held);
        sum.resize(sum.len().max(start + samples.len()), 0.0);
        add_scaled(&mut sum[start..], &samples, 1.0);
    }
    sum
}

/// The dry mix and the two send buses, all of one length.
#[derive(Default)]
struct Buses {
    dry: Vec<Stereo>,
    echo: Vec<f32>,
    reverb: Vec<f32>,
}

impl Buses {
    fn grow_to(&mut self, frames: usize) {
        if frames > self.dry.len() {
            self.dry.resize(frames, [0.0; 2]);
            self.echo.resize(frames, 0.0);
            self.reverb.resize(frames, 0.0);
        }
    }

    fn add(&mut self, start: usize, samples: &[f32], gain: f32, tone: &Tone) {
        self.grow_to(start + samples.len());
        let (right, left) = ((tone.pan + 1.0) * FRAC_PI_4).sin_cos();
        for (frame, sample) in self.dry[start..].iter_mut().zip(samples) {
            frame[0] += sample * gain * left;
            frame[1] += sample * gain * right;
        }
        for (send, share) in [(&mut self.echo, tone.echo_send), (&mut self.reverb, tone.reverb_send)] {
            if share > 0.0 {
                add_scaled(&mut send[start..], samples, gain * share);
            }
        }
    }
}

fn add_scaled(sum: &mut [f32], samples: &[f32], gain: f32) {
    for (total, sample) in sum.iter_mut().zip(samples) {
        *total += sample * gain;
    }
}

fn remove_dc(frames: &mut [Stereo]) {
    let smoothing = f64::from(TAU * DC_CUTOFF_HZ / RATE);
    // In f64, since an f32 would decay into slow denormal numbers during a rest.
    let (mut left_offset, mut right_offset) = (0.0, 0.0);
    for [left, right] in frames {
        left_offset += smoothing * (f64::from(*left) - left_offset);
        right_offset += smoothing * (f64::from(*right) - right_offset);
        *left -= left_offset as f32;
        *right -= right_offset as f32;
    }
}

fn power([left, right]: &Stereo) -> f32 {
    (left * left + right * right) / 2.0
}

/// The RMS amplitude of the loudest stretch of `seconds`.
fn max_rms(powers: &[f32], seconds: f32) -> f32 {
    let window = frames_in(seconds);
    let (mut sum, mut max_sum) = (0.0, 0.0f64);
    for (index, &power) in powers.iter().enumerate() {
        sum += f64::from(power) - index.checked_sub(window).map_or(0.0, |old| f64::from(powers[old]));
        max_sum = max_sum.max(sum);
    }
    (max_sum / window as f64).sqrt() as f32
}

/// Scales `frames` from the `measured` RMS amplitude to `decibels`, as far as [`MAX_PEAK`] allows.
fn normalise(frames: &mut [Stereo], measured: f32, decibels: f32) {
    let peak = frames.iter().fold(0.0, |peak: f32, [left, right]| peak.max(left.abs()).max(right.abs()));
    let gain = gain_to(measured, decibels).min(MAX_PEAK / peak);
    for [left, right] in frames {
        *left *= gain;
        *right *= gain;
    }
}

/// The gain that brings an amplitude to `decibels`. Silence stays silent.
fn gain_to(measured: f32, decibels: f32) -> f32 {
    if measured > f32::EPSILON { amplitude_of(decibels) / measured } else { 0.0 }
}
