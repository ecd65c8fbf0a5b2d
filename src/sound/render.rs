//! Mixes a score's notes and brings the result to the standard loudness.

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_4, TAU};

use super::score::{Note, Part, Score, Slide};
use super::tone::Tone;
use super::{RATE, Stereo, amplitude_of, frames_in, space, voice};

/// A theme's RMS level over its whole length, in dBFS.
const THEME_LOUDNESS: f32 = -22.0;
/// An effect's RMS level over its loudest `EFFECT_WINDOW_SECONDS`, in dBFS.
const EFFECT_LOUDNESS: f32 = -15.0;
const EFFECT_WINDOW_SECONDS: f32 = 0.1;
/// A sharp knock is left quieter than the standard, so that there is room for the music under its peak.
const HIGHEST_PEAK: f32 = 0.7;
/// Tones are matched over this much of their first note, so that `level` means the same for every wave.
const TONE_WINDOW_SECONDS: f32 = 0.008;
/// An effect ends once it stays under this amplitude.
const SILENCE: f32 = 0.001;
const END_FADE_SECONDS: f32 = 0.01;
const DC_CUTOFF_HZ: f32 = 20.0;
const DC_SETTLING_SECONDS: f32 = 0.1;

/// A synthesised score.
pub struct Recording {
    pub frames: Vec<Stereo>,
    /// Semitones by which one playing may stray from the written pitch.
    pub vary: f32,
}

pub fn theme(score: &Score) -> Recording {
    let mut frames = mix(score);
    // What still rings at the end sounds over the start, just as if the band had played on.
    let length = frames_in(score.seconds());
    for (index, [left, right]) in frames.split_off(length).into_iter().enumerate() {
        frames[index % length][0] += left;
        frames[index % length][1] += right;
    }
    let total: f64 = frames.iter().map(|frame| f64::from(power(frame))).sum();
    level(&mut frames, (total / length as f64).sqrt() as f32, THEME_LOUDNESS + score.volume);
    Recording { frames, vary: 0.0 }
}

pub fn effect(score: &Score) -> Recording {
    let mut frames = mix(score);
    let powers: Vec<f32> = frames.iter().map(power).collect();
    level(&mut frames, loudest(&powers, EFFECT_WINDOW_SECONDS), EFFECT_LOUDNESS + score.volume);
    let fade = frames_in(END_FADE_SECONDS);
    let audible = frames.iter().rposition(|frame| power(frame) > SILENCE * SILENCE).unwrap_or(0);
    frames.resize(score.length.map_or(audible + fade, frames_in), [0.0; 2]);
    for (from_end, frame) in frames.iter_mut().rev().take(fade).enumerate() {
        *frame = frame.map(|sample| sample * from_end as f32 / fade as f32);
    }
    Recording { frames, vary: score.vary }
}

/// The written bars and everything that rings on after them.
fn mix(score: &Score) -> Vec<Stereo> {
    let echo_delay = score.echo_beats * score.beat_seconds();
    let echo_tail = space::echo_tail_seconds(echo_delay, score.echo_feedback);
    let has_echo = score.tones().any(|tone| tone.echo > 0.0);
    let has_room = score.tones().any(|tone| tone.room > 0.0);
    let mut desk = Desk::default();
    desk.reach(frames_in(score.seconds()));
    for part in &score.parts {
        for tone in &part.tones {
            add_tone(&mut desk, score, part, tone);
        }
    }
    let tail = f32::max(if has_echo { echo_tail } else { 0.0 }, if has_room { score.reverb } else { 0.0 });
    desk.reach(desk.dry.len() + frames_in(tail + DC_SETTLING_SECONDS));
    if has_echo {
        space::add_echo(&mut desk.dry, &desk.echo, echo_delay, score.echo_feedback);
    }
    if has_room {
        space::add_room(&mut desk.dry, &desk.room, score.reverb);
    }
    remove_dc(&mut desk.dry);
    desk.dry
}

fn add_tone(desk: &mut Desk, score: &Score, part: &Part, tone: &Tone) {
    let frames_per_beat = f64::from(score.beat_seconds()) * f64::from(RATE);
    let frame_of = |beats: f64| (beats * frames_per_beat).round() as usize;
    // Music repeats itself, so most notes have been played before.
    let mut played: HashMap<(&[Slide], usize), Vec<f32>> = HashMap::new();
    let mut gain = None;
    for first_bar in (0..score.bars()).step_by(part.bars) {
        for note in &part.notes {
            let step = first_bar * part.steps_per_bar + note.first_step;
            let start = score.beat_of(part, step);
            let held = frame_of(score.beat_of(part, step + note.steps) - start);
            let samples = played.entry((&note.slides, held)).or_insert_with(|| chord(tone, note, held));
            let gain = *gain.get_or_insert_with(|| {
                let powers: Vec<f32> = samples.iter().map(|sample| sample * sample).collect();
                gain_to(loudest(&powers, TONE_WINDOW_SECONDS), tone.level)
            });
            desk.add(frame_of(start), samples, gain * note.amplitude, tone);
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

/// The dry sound and what is sent to the echo and the room, all of one length.
#[derive(Default)]
struct Desk {
    dry: Vec<Stereo>,
    echo: Vec<f32>,
    room: Vec<f32>,
}

impl Desk {
    fn reach(&mut self, frames: usize) {
        if frames > self.dry.len() {
            self.dry.resize(frames, [0.0; 2]);
            self.echo.resize(frames, 0.0);
            self.room.resize(frames, 0.0);
        }
    }

    fn add(&mut self, start: usize, samples: &[f32], gain: f32, tone: &Tone) {
        self.reach(start + samples.len());
        let (right, left) = ((tone.pan + 1.0) * FRAC_PI_4).sin_cos();
        for (frame, sample) in self.dry[start..].iter_mut().zip(samples) {
            frame[0] += sample * gain * left;
            frame[1] += sample * gain * right;
        }
        for (send, share) in [(&mut self.echo, tone.echo), (&mut self.room, tone.room)] {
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
    let follow = f64::from(TAU * DC_CUTOFF_HZ / RATE);
    // In f64, since an f32 would decay into slow denormal numbers during a rest.
    let (mut left_drift, mut right_drift) = (0.0, 0.0);
    for [left, right] in frames {
        left_drift += follow * (f64::from(*left) - left_drift);
        right_drift += follow * (f64::from(*right) - right_drift);
        *left -= left_drift as f32;
        *right -= right_drift as f32;
    }
}

fn power([left, right]: &Stereo) -> f32 {
    (left * left + right * right) / 2.0
}

/// The RMS amplitude of the loudest stretch of `seconds`.
fn loudest(powers: &[f32], seconds: f32) -> f32 {
    let window = frames_in(seconds);
    let (mut sum, mut most) = (0.0, 0.0f64);
    for (index, &power) in powers.iter().enumerate() {
        sum += f64::from(power) - index.checked_sub(window).map_or(0.0, |old| f64::from(powers[old]));
        most = most.max(sum);
    }
    (most / window as f64).sqrt() as f32
}

fn level(frames: &mut [Stereo], measured: f32, decibels: f32) {
    let peak = frames.iter().fold(0.0, |peak: f32, [left, right]| peak.max(left.abs()).max(right.abs()));
    let gain = gain_to(measured, decibels).min(HIGHEST_PEAK / peak);
    for [left, right] in frames {
        *left *= gain;
        *right *= gain;
    }
}

/// The gain that brings an amplitude to `decibels`. Silence stays silent.
fn gain_to(measured: f32, decibels: f32) -> f32 {
    if measured > f32::EPSILON { amplitude_of(decibels) / measured } else { 0.0 }
}
