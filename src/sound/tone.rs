//! How a note sounds: the settings on a sequence's `tone` line.

use super::filter::FilterKind;
use super::pitch;
use super::token::{ParseError, Token};
use super::wave::Wave;

/// Times are in seconds and intervals in semitones. A decay is the time to fall to a tenth.
#[derive(Debug)]
pub struct Tone {
    pub wave: Wave,
    /// Decibels, relative to the sequence's other tones.
    pub level: f32,
    pub pan: f32,
    pub echo_send: f32,
    pub reverb_send: f32,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    /// The delay between the notes of a chord.
    pub strum: f32,
    /// Played in place of the written pitch.
    pub pitch: Option<f32>,
    pub transpose: f32,
    pub bend: f32,
    pub bend_time: f32,
    pub vibrato: f32,
    pub vibrato_hz: f32,
    /// Radians of phase modulation as the note starts.
    pub fm: f32,
    pub fm_ratio: f32,
    pub fm_decay: f32,
    /// The filter's type, and its cutoff in hertz.
    pub filter: Option<(FilterKind, f32)>,
    pub resonance: f32,
    /// Octaves above its cutoff at which the filter starts.
    pub sweep: f32,
    pub sweep_time: f32,
}

impl Tone {
    pub fn parse(wave: Token, settings: &[Token]) -> Result<Tone, ParseError> {
        let mut tone = Tone::new(wave.variant()?);
        for setting in settings {
            let (name, value) = setting
                .split_once('=')
                .ok_or_else(|| setting.error(format!("expected NAME=VALUE, not `{}`", setting.text)))?;
            tone.set(name, value)?;
        }
        Ok(tone)
    }

    fn new(wave: Wave) -> Tone {
        Tone {
            wave,
            level: 0.0,
            pan: 0.0,
            echo_send: 0.0,
            reverb_send: 0.0,
            attack: 0.003,
            decay: 0.3,
            sustain: 1.0,
            release: 0.03,
            strum: 0.0,
            pitch: None,
            transpose: 0.0,
            bend: 0.0,
            bend_time: 0.03,
            vibrato: 0.0,
            vibrato_hz: 5.5,
            fm: 0.0,
            fm_ratio: 1.0,
            fm_decay: 0.3,
            filter: None,
            resonance: 0.8,
            sweep: 0.0,
            sweep_time: 0.15,
        }
    }

    fn set(&mut self, name: Token, value: Token) -> Result<(), ParseError> {
        // No time may be zero: a note that starts or stops at once clicks.
        let seconds = || value.number(0.001..=10.0);
        let fraction = || value.number(0.0..=1.0);
        let semitones = || value.number(-48.0..=48.0);
        let hertz = || value.number(25.0..=16_000.0);
        match name.text {
            "level" => self.level = value.number(-60.0..=12.0)?,
            "pan" => self.pan = value.number(-1.0..=1.0)?,
            "echo" => self.echo_send = fraction()?,
            "room" => self.reverb_send = fraction()?,
            "attack" => self.attack = seconds()?,
            "decay" => self.decay = seconds()?,
            "sustain" => self.sustain = fraction()?,
            "release" => self.release = seconds()?,
            "strum" => self.strum = value.number(0.0..=0.1)?,
            "pitch" => self.pitch = Some(pitch::from_hertz(hertz()?)),
            "transpose" => self.transpose = semitones()?,
            "bend" => self.bend = semitones()?,
            "bend-time" => self.bend_time = seconds()?,
            "vibrato" => self.vibrato = value.number(0.0..=12.0)?,
            "vibrato-rate" => self.vibrato_hz = value.number(0.1..=50.0)?,
            "fm" if self.wave != Wave::Sine => return Err(name.error("only a sine takes `fm`")),
            "fm" => self.fm = value.number(0.0..=10.0)?,
            "fm-ratio" => self.fm_ratio = value.number(0.1..=16.0)?,
            "fm-decay" => self.fm_decay = seconds()?,
            "lowpass" => self.filter = Some((FilterKind::Lowpass, hertz()?)),
            "bandpass" => self.filter = Some((FilterKind::Bandpass, hertz()?)),
            "highpass" => self.filter = Some((FilterKind::Highpass, hertz()?)),
            "resonance" => self.resonance = value.number(0.5..=20.0)?,
            "sweep" => self.sweep = value.number(-6.0..=6.0)?,
            "sweep-time" => self.sweep_time = seconds()?,
            unknown => return Err(name.error(format!("a tone has no setting `{unknown}`"))),
        }
        Ok(())
    }
}
