//! A parsed sequence.

use super::pitch::{Key, Pitch};
use super::tone::Tone;

#[derive(Debug)]
pub struct Sequence {
    /// Beats a minute.
    pub tempo: f32,
    pub beats_per_bar: usize,
    pub key: Option<Key>,
    /// The fraction of a beat that its first half lasts.
    pub swing: f32,
    /// Decibels above the standard loudness.
    pub volume: f32,
    /// The largest random pitch shift on each playback, in semitones.
    pub vary: f32,
    /// An effect's exact length in seconds.
    pub length: Option<f32>,
    pub echo_beats: f32,
    pub echo_feedback: f32,
    /// The reverb's decay time (RT60), in seconds.
    pub reverb: f32,
    pub parts: Vec<Part>,
}

/// One line of music, played by all of its tones together.
#[derive(Debug)]
pub struct Part {
    pub steps_per_bar: usize,
    pub bars: usize,
    pub tones: Vec<Tone>,
    pub notes: Vec<Note>,
}

/// A note or a chord.
#[derive(Debug)]
pub struct Note {
    pub first_step: usize,
    pub steps: usize,
    pub slides: Vec<Slide>,
    pub amplitude: f32,
}

/// A pitch that moves evenly over a note's length. Most end where they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    pub from: Pitch,
    pub to: Pitch,
}

impl Default for Sequence {
    fn default() -> Self {
        Sequence {
            tempo: 120.0,
            beats_per_bar: 1,
            key: None,
            swing: 0.5,
            volume: 0.0,
            vary: 0.3,
            length: None,
            echo_beats: 0.75,
            echo_feedback: 0.3,
            reverb: 1.0,
            parts: Vec::new(),
        }
    }
}

impl Sequence {
    /// The number of bars in the longest part. Shorter parts repeat.
    pub fn bars(&self) -> usize {
        self.parts.iter().map(|part| part.bars).max().unwrap_or(0)
    }

    pub fn beat_seconds(&self) -> f32 {
        60.0 / self.tempo
    }

    /// The length of the written bars, without any tail.
    pub fn seconds(&self) -> f32 {
        (self.bars() * self.beats_per_bar) as f32 * self.beat_seconds()
    }

    /// The beat, counted from 0 and swung, on which a part's step falls.
    pub fn beat_of(&self, part: &Part, step: usize) -> f64 {
        let straight = (step * self.beats_per_bar) as f64 / part.steps_per_bar as f64;
        let lateness = (f64::from(self.swing) - 0.5) * (1.0 - (2.0 * straight.fract() - 1.0).abs());
        straight + lateness
    }

    pub fn tones(&self) -> impl Iterator<Item = &Tone> {
        self.parts.iter().flat_map(|part| &part.tones)
    }
}
