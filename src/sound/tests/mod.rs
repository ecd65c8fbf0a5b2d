mod assets;
mod parsing;
mod synthesis;

use std::f64::consts::TAU;

use super::{SAMPLE_RATE, Stereo};

fn rms(frames: &[Stereo]) -> f32 {
    let total: f64 = frames.as_flattened().iter().map(|&sample| f64::from(sample * sample)).sum();
    (total / (2 * frames.len()) as f64).sqrt() as f32
}

fn peak(frames: &[Stereo]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(amplitude: f32) -> f32 {
    20.0 * amplitude.log10()
}

/// The amplitude of one frequency in the left channel, through a Hann window.
fn amplitude_at(frames: &[Stereo], hertz: f32) -> f32 {
    let count = frames.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, frame) in frames.iter().enumerate() {
        let windowed = f64::from(frame[0]) * (1.0 - (TAU * index as f64 / count).cos());
        let (sin, cos) = (TAU * f64::from(hertz) * index as f64 / f64::from(SAMPLE_RATE)).sin_cos();
        real += windowed * cos;
        imaginary += windowed * sin;
    }
    (2.0 * real.hypot(imaginary) / count) as f32
}
