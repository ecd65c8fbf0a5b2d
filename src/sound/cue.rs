//! What a scene asks to be heard. Nothing here makes a noise.

/// A text score under `assets/sounds/`.
#[derive(Debug, PartialEq, Eq)]
pub struct Sound {
    /// Its place in `sounds::ALL`.
    pub index: usize,
    /// The file's stem, as `sim` prints it.
    pub name: &'static str,
    pub path: &'static str,
    pub score: &'static str,
}

/// One playing of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: &'static Sound,
    pub semitones: f32,
}

impl Sound {
    pub fn cue(&'static self) -> Cue {
        self.pitched(0.0)
    }

    pub fn pitched(&'static self, semitones: f32) -> Cue {
        Cue { sound: self, semitones }
    }

    /// So many steps up a major pentatonic scale, as far as the octave: for a run of successes.
    pub fn climbed(&'static self, steps: usize) -> Cue {
        const SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
        self.pitched(SCALE[steps.min(SCALE.len() - 1)])
    }
}

/// A theme that loops for as long as it is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub theme: &'static Sound,
    /// A share of the theme's full amplitude, from 0 to 1.
    pub amplitude: f32,
}

impl Music {
    /// The amplitude at which effects stand clear of a theme.
    pub const IN_PLAY: f32 = 0.45;
}

/// The player's own levels, as shares of the full amplitude.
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
    /// Effects to start now.
    pub cues: Vec<Cue>,
    /// Effects that are under way wait for as long as this is set. New cues still play.
    pub paused: bool,
    /// Effects that are under way end before the new cues start.
    pub hush: bool,
    pub volumes: Volumes,
}
