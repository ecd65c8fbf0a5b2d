//! Synthesises one pitch with one tone.

use std::f32::consts::{LN_10, TAU};

use super::filter::Filter;
use super::sequence::Slide;
use super::tone::Tone;
use super::wave::Oscillator;
use super::{RATE, frames_in, pitch};

/// Pitch, filter and envelope are worked out once for each block.
const BLOCK_FRAMES: usize = 24;
/// Vibrato fades in over this many cycles, which keeps short notes in tune.
const VIBRATO_ONSET_CYCLES: f32 = 1.5;
/// A note that has died away to this amplitude ends early.
const INAUDIBLE: f32 = 1e-4;

/// The samples of a note that is held for `held` frames and then released.
pub fn play(tone: &Tone, slide: Slide, held: usize) -> Vec<f32> {
    let held_seconds = held as f32 / RATE;
    let mut samples = vec![0.0; (held + frames_in(tone.release)).next_multiple_of(BLOCK_FRAMES)];
    let mut oscillator = Oscillator::new(tone);
    let mut filter = Filter::default();
    let mut gain = 0.0;
    let mut done = 0;
    for block in samples.chunks_mut(BLOCK_FRAMES) {
        let time = done as f32 / RATE;
        let hertz = pitch::hertz(pitch_at(tone, slide, time, held_seconds));
        oscillator.fill(block, hertz, tone.fm * decay(time, tone.fm_decay));
        if let Some((kind, cutoff)) = tone.filter {
            filter.tune(cutoff * (tone.sweep * decay(time, tone.sweep_time)).exp2(), tone.resonance);
            filter.apply(kind, block);
        }
        done += BLOCK_FRAMES;
        let gain_step = (envelope(tone, done as f32 / RATE, held_seconds) - gain) / BLOCK_FRAMES as f32;
        for sample in block {
            *sample *= gain;
            gain += gain_step;
        }
        if time > tone.attack && gain < INAUDIBLE {
            break;
        }
    }
    samples.truncate(done);
    samples
}

fn pitch_at(tone: &Tone, slide: Slide, time: f32, held: f32) -> f32 {
    let written = slide.from as f32 + (slide.to - slide.from) as f32 * (time / held).min(1.0);
    let cycles = time * tone.vibrato_hz;
    let vibrato = tone.vibrato * (cycles / VIBRATO_ONSET_CYCLES).min(1.0) * (TAU * cycles).sin();
    tone.pitch.unwrap_or(written) + tone.transpose + tone.bend * decay(time, tone.bend_time) + vibrato
}

fn envelope(tone: &Tone, time: f32, held: f32) -> f32 {
    let rise = (time / tone.attack).min(1.0);
    let body = tone.sustain + (1.0 - tone.sustain) * decay((time - tone.attack).max(0.0), tone.decay);
    let release = (1.0 - (time - held) / tone.release).clamp(0.0, 1.0);
    rise * rise * (3.0 - 2.0 * rise) * body * release * release
}

/// Exponential decay from 1, to a tenth in each `span`. Levels out far below hearing, short of slow denormals.
fn decay(time: f32, span: f32) -> f32 {
    (-LN_10 * (time / span).min(8.0)).exp()
}
