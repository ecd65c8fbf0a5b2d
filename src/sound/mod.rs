//! Cues, and the synthesiser that turns a sequence (a sound written as text) into samples.
//! `assets/sounds/README.md` describes the format.

mod cue;
mod filter;
mod mixdown;
mod parse;
mod pitch;
mod sends;
mod sequence;
#[cfg(test)]
mod tests;
mod token;
mod tone;
mod voice;
mod wave;

pub use cue::{Cue, Music, Playhead, Sound, Soundtrack, Volumes};
pub use mixdown::Waveform;
pub use token::ParseError;

/// One constant for each sequence, made by the build script.
pub mod sounds {
    include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
}

/// Audio frames a second. Most devices run at this rate, so little is resampled.
pub const SAMPLE_RATE: u32 = 48_000;
const RATE: f32 = SAMPLE_RATE as f32;

/// One audio frame: a left and a right sample.
pub type Stereo = [f32; 2];

impl Sound {
    /// A theme loops; any other sound is a one-shot effect.
    pub fn is_theme(&self) -> bool {
        self.name == "theme" || self.name.ends_with("-theme")
    }

    /// Too slow to call from the game loop.
    pub fn synthesise(&self) -> Result<Waveform, ParseError> {
        let sequence = parse::sequence(self.path, self.text)?;
        Ok(if self.is_theme() { mixdown::theme(&sequence) } else { mixdown::effect(&sequence) })
    }
}

fn frames_in(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(SAMPLE_RATE)).round() as usize
}

fn amplitude_of(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}
