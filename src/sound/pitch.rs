//! Note names and keys.

use super::word::{ScoreError, Word};

/// Semitones above C-1, as in MIDI.
pub type Pitch = i32;

pub const A4: Pitch = 69;
const A4_HZ: f32 = 440.0;

/// Each mode's semitones above its tonic.
const MODES: [(&str, [Pitch; 7]); 3] = [
    ("major", [0, 2, 4, 5, 7, 9, 11]),
    ("minor", [0, 2, 3, 5, 7, 8, 10]),
    ("harmonic-minor", [0, 2, 3, 5, 7, 8, 11]),
];

#[derive(Clone, Copy, Debug)]
pub struct Key {
    tonic: Pitch,
    mode: [Pitch; 7],
}

impl Key {
    pub fn parse(tonic: Word, mode: Word) -> Result<Key, ScoreError> {
        match split_name(tonic.text) {
            Some((tonic, "")) => Ok(Key { tonic, mode: mode.one_of(&MODES)? }),
            _ => Err(tonic.error(format!("expected a tonic such as C, F# or Bb, not `{}`", tonic.text))),
        }
    }

    pub fn holds(&self, pitch: Pitch) -> bool {
        self.mode.contains(&(pitch - self.tonic).rem_euclid(12))
    }
}

/// Reads a name such as `F#4`, which must be in `key` if there is one.
pub fn parse(word: Word, key: Option<Key>) -> Result<Pitch, ScoreError> {
    let pitch = split_name(word.text).and_then(|(above_c, octave)| match octave.as_bytes() {
        [digit @ b'0'..=b'8'] => Some(above_c + 12 * (Pitch::from(digit - b'0') + 1)),
        _ => None,
    });
    match pitch {
        None => Err(word.error(format!("expected a note such as C4, F#5 or Bb2, not `{}`", word.text))),
        Some(pitch) if key.is_some_and(|key| !key.holds(pitch)) => {
            Err(word.error(format!("{} is not in the score's key", word.text)))
        }
        Some(pitch) => Ok(pitch),
    }
}

pub fn hertz(pitch: f32) -> f32 {
    A4_HZ * ((pitch - A4 as f32) / 12.0).exp2()
}

pub fn of_hertz(hertz: f32) -> f32 {
    A4 as f32 + 12.0 * (hertz / A4_HZ).log2()
}

/// A letter and its accidental as semitones above C, and the text after them.
fn split_name(text: &str) -> Option<(Pitch, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = MODES[0].1["CDEFGAB".find(letter)?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
