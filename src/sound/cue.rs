//! What a scene asks the audio device to play, as plain data.

use crate::input::MAX_PLAYERS;

/// A sequence file under `assets/sounds/`.
#[derive(Debug, PartialEq, Eq)]
pub struct Sound {
    /// The sound's index in `sounds::ALL`.
    pub index: usize,
    /// The file's stem, as `sim` prints it.
    pub name: &'static str,
    pub path: &'static str,
    pub text: &'static str,
}

/// A request to play a sound effect once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: &'static Sound,
    pub semitones: f32,
    /// How hard each seat's gamepad rumbles with it, from 0 to 1.
    pub rumble: [f32; MAX_PLAYERS],
}

impl Cue {
    /// Strengths of rumble: for a catch, for a blow, and for a lost life.
    pub const TAP: f32 = 0.3;
    pub const THUMP: f32 = 0.65;
    pub const JOLT: f32 = 1.0;

    pub fn felt_by(mut self, seat: usize, strength: f32) -> Self {
        self.rumble[seat] = strength;
        self
    }
}

impl Sound {
    pub fn cue(&'static self) -> Cue {
        self.pitched(0.0)
    }

    pub fn pitched(&'static self, semitones: f32) -> Cue {
        Cue { sound: self, semitones, rumble: [0.0; MAX_PLAYERS] }
    }

    /// A cue pitched `steps` up a major pentatonic scale, as far as the octave: for a run of successes.
    pub fn climbed(&'static self, steps: usize) -> Cue {
        const SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
        self.pitched(SCALE[steps.min(SCALE.len() - 1)])
    }
}

/// A theme that loops for as long as it is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub theme: &'static Sound,
    /// A fraction of the theme's full amplitude, from 0 to 1.
    pub amplitude: f32,
}

impl Music {
    /// The amplitude during play: low enough for sound effects to stand out.
    pub const IN_PLAY: f32 = 0.45;
}

/// Where the theme must be, in a game that is played to its beat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    /// From the theme's start. It loops, so any time will do, also a negative one.
    pub seconds: f32,
    /// How fast that time passes: 1, unless the game is slowed.
    pub speed: f32,
}

/// The player's volume settings, as fractions of the full amplitude.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0 }
    }
}

/// Everything that one frame asks of the audio device.
#[derive(Debug, Default)]
pub struct Soundtrack {
    pub music: Option<Music>,
    /// Without one, the theme runs free.
    pub playhead: Option<Playhead>,
    /// Effects to start now.
    pub cues: Vec<Cue>,
    /// Pauses the effects that are playing, for as long as it is set. New cues still play.
    pub paused: bool,
    /// Stops the effects that are playing, before the new cues start.
    pub stop_effects: bool,
    pub volumes: Volumes,
}
