//! Cues, text scores and the synthesiser that turns a score into samples.
//! `assets/sounds/README.md` describes the scores.

mod cue;
mod filter;
mod parse;
mod pitch;
mod render;
mod score;
mod space;
#[cfg(test)]
mod tests;
mod tone;
mod voice;
mod wave;
mod word;

pub use cue::{Cue, Music, Sound, Soundtrack, Volumes};
pub use render::Recording;
pub use word::ScoreError;

/// One constant for each score, made by the build script.
pub mod sounds {
    include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
}

/// Frames a second. Most devices run at this rate, so little is resampled.
pub const SAMPLE_RATE: u32 = 48_000;
const RATE: f32 = SAMPLE_RATE as f32;

/// A left and a right sample.
pub type Stereo = [f32; 2];

impl Sound {
    /// A theme loops; any other score is an effect.
    pub fn is_theme(&self) -> bool {
        self.name == "theme"
    }

    /// Synthesises the score, which is too slow to do between frames.
    pub fn record(&self) -> Result<Recording, ScoreError> {
        let score = parse::score(self.path, self.score)?;
        Ok(if self.is_theme() { render::theme(&score) } else { render::effect(&score) })
    }
}

fn frames_in(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(SAMPLE_RATE)).round() as usize
}

fn amplitude_of(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}
