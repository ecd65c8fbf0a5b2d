//! Note names and keys.

use strum::{EnumString, VariantNames};

use super::token::{ParseError, Token};

/// Semitones above C-1, as in MIDI.
pub type Pitch = i32;

pub const A4: Pitch = 69;
const A4_HZ: f32 = 440.0;

/// Semitones above the tonic. From C, these are also the natural notes.
const MAJOR_SCALE: [Pitch; 7] = [0, 2, 4, 5, 7, 9, 11];

#[derive(Clone, Copy, Debug, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Scale {
    Major,
    Minor,
    HarmonicMinor,
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    tonic: Pitch,
    scale: Scale,
}

impl Key {
    pub fn parse(tonic: Token, scale: Token) -> Result<Key, ParseError> {
        match split_name(tonic.text) {
            Some((tonic, "")) => Ok(Key { tonic, scale: scale.variant()? }),
            _ => Err(tonic.error(format!("expected a tonic such as C, F# or Bb, not `{}`", tonic.text))),
        }
    }

    pub fn contains(&self, pitch: Pitch) -> bool {
        let degrees = match self.scale {
            Scale::Major => MAJOR_SCALE,
            Scale::Minor => [0, 2, 3, 5, 7, 8, 10],
            Scale::HarmonicMinor => [0, 2, 3, 5, 7, 8, 11],
        };
        degrees.contains(&(pitch - self.tonic).rem_euclid(12))
    }
}

/// Reads a name such as `F#4`, which must be in `key` if there is one.
pub fn parse(token: Token, key: Option<Key>) -> Result<Pitch, ParseError> {
    let pitch = split_name(token.text).and_then(|(above_c, octave)| match octave.as_bytes() {
        [digit @ b'0'..=b'8'] => Some(above_c + 12 * (Pitch::from(digit - b'0') + 1)),
        _ => None,
    });
    match pitch {
        None => Err(token.error(format!("expected a note such as C4, F#5 or Bb2, not `{}`", token.text))),
        Some(pitch) if key.is_some_and(|key| !key.contains(pitch)) => {
            Err(token.error(format!("{} is not in the sequence's key", token.text)))
        }
        Some(pitch) => Ok(pitch),
    }
}

pub fn hertz(pitch: f32) -> f32 {
    A4_HZ * ((pitch - A4 as f32) / 12.0).exp2()
}

pub fn from_hertz(hertz: f32) -> f32 {
    A4 as f32 + 12.0 * (hertz / A4_HZ).log2()
}

/// A letter and its accidental as semitones above C, and the text after them.
fn split_name(text: &str) -> Option<(Pitch, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = MAJOR_SCALE["CDEFGAB".find(letter)?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
