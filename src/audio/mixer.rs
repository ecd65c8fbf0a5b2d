//! Keeps kira's music track and effects track in step with each frame's soundtrack.

use std::time::Duration;

use anyhow::Result;
use kira::backend::Backend;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Easing, Frame, Semitones, StartTime, Tween};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::sound::{Cue, Music, Playhead, SAMPLE_RATE, Sound, Soundtrack, Volumes, Waveform, sounds};

// kira's tweens run in decibels. These easings keep a fade from spending most of its time inaudible.
const THEME_FADE_IN: Tween = tween(300, Easing::OutPowi(4));
const THEME_FADE_OUT: Tween = tween(600, Easing::InPowi(2));
const AMPLITUDE_FADE: Tween = tween(300, Easing::OutPowi(2));
const QUIET_FADE_OUT: Tween = tween(300, Easing::InPowi(2));
const AT_ONCE: Tween = tween(0, Easing::Linear);
/// Just slow enough not to click.
const EFFECT_FADE: Tween = tween(30, Easing::Linear);
/// An effect that is cued frame after frame would otherwise pile up into a roar.
const MAX_VOICES_PER_SOUND: usize = 3;
const MAX_SEMITONES: f32 = 36.0;
/// A theme that is further than this from its playhead starts again there. A device's buffer is far shorter.
const MAX_LAG_SECONDS: f64 = 0.25;
/// One that is nearer catches up, by this share of its rate for each second of lag: at most 2%, or a third of a semitone.
const CATCH_UP_PER_SECOND: f64 = 0.2;
const MAX_CATCH_UP: f64 = 0.02;

const fn tween(milliseconds: u64, easing: Easing) -> Tween {
    Tween { start_time: StartTime::Immediate, duration: Duration::from_millis(milliseconds), easing }
}

/// A synthesised sound in kira's form. Clones share their samples.
#[derive(Clone)]
pub struct Clip {
    data: StaticSoundData,
    vary: f32,
}

impl Clip {
    pub fn new(waveform: &Waveform) -> Clip {
        let frames = waveform.frames.iter().map(|&[left, right]| Frame { left, right }).collect();
        let settings = StaticSoundSettings::default();
        Clip {
            data: StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None },
            vary: waveform.vary,
        }
    }

    fn seconds(&self) -> f64 {
        self.data.duration().as_secs_f64()
    }
}

/// A sound effect that is playing.
struct Voice {
    sound: &'static Sound,
    handle: StaticSoundHandle,
}

pub struct Mixer {
    music_track: TrackHandle,
    effects_track: TrackHandle,
    /// Indexed by `Sound::index`.
    clips: Vec<Option<Clip>>,
    music: Option<(Music, StaticSoundHandle)>,
    /// The theme's playback rate while it is heard.
    pace: f64,
    /// Oldest first.
    voices: Vec<Voice>,
    paused: bool,
    is_quiet: bool,
    /// `None` until the first frame.
    volumes: Option<Volumes>,
    random: SmallRng,
}

impl Mixer {
    pub fn new<B: Backend>(manager: &mut AudioManager<B>) -> Result<Mixer> {
        Ok(Mixer {
            music_track: manager.add_sub_track(TrackBuilder::new())?,
            effects_track: manager.add_sub_track(TrackBuilder::new())?,
            clips: vec![None; sounds::ALL.len()],
            music: None,
            pace: 1.0,
            voices: Vec::new(),
            paused: false,
            is_quiet: false,
            volumes: None,
            random: SmallRng::seed_from_u64(0),
        })
    }

    /// Until a sound is added, asking for it gives silence.
    pub fn add(&mut self, sound: &Sound, clip: Clip) {
        self.clips[sound.index] = Some(clip);
    }

    pub fn play(&mut self, soundtrack: &Soundtrack) {
        self.set_volumes(soundtrack.volumes);
        self.follow(soundtrack.playhead);
        self.set_music(soundtrack.music, soundtrack.playhead);
        self.voices.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        if soundtrack.stop_effects {
            for mut voice in self.voices.drain(..) {
                voice.handle.stop(EFFECT_FADE);
            }
        }
        self.set_paused(soundtrack.paused);
        let mut started = [false; sounds::ALL.len()];
        for cue in &soundtrack.cues {
            if !std::mem::replace(&mut started[cue.sound.index], true) {
                self.start_effect(cue);
            }
        }
    }

    /// Holds the music by its rate. kira reads a pause before a resume, whichever came last, so a window that was
    /// shown and hidden again within one block would play on.
    pub fn set_quiet(&mut self, is_quiet: bool) {
        if is_quiet == std::mem::replace(&mut self.is_quiet, is_quiet) {
            return;
        }
        let (fade, delay) = if is_quiet {
            (QUIET_FADE_OUT, QUIET_FADE_OUT.duration)
        } else {
            (THEME_FADE_IN, Duration::ZERO)
        };
        self.apply_music_volume(fade);
        let rate = self.music_rate();
        if let Some((_, handle)) = &mut self.music {
            handle.set_playback_rate(rate, Tween { start_time: StartTime::Delayed(delay), ..AT_ONCE });
        }
    }

    fn music_rate(&self) -> f64 {
        if self.is_quiet { 0.0 } else { self.pace }
    }

    fn apply_music_volume(&mut self, change: Tween) {
        let volume = self.volumes.filter(|_| !self.is_quiet).map_or(0.0, |volumes| volumes.music);
        self.music_track.set_volume(decibels(volume), change);
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        let change = match self.volumes.replace(volumes) {
            Some(before) if before == volumes => return,
            Some(_) => EFFECT_FADE,
            None => AT_ONCE,
        };
        self.apply_music_volume(change);
        self.effects_track.set_volume(decibels(volumes.effects), change);
    }

    /// Keeps the theme with its playhead, or stops one that is too far off, for [`Self::set_music`] to start again.
    fn follow(&mut self, playhead: Option<Playhead>) {
        if self.is_quiet {
            return;
        }
        let lag = playhead.and_then(|playhead| self.lag_behind(playhead)).unwrap_or(0.0);
        let is_lost = lag.abs() > MAX_LAG_SECONDS;
        if let Some((_, mut handle)) = self.music.take_if(|_| is_lost) {
            handle.stop(EFFECT_FADE);
        }
        let catch_up = if is_lost { 0.0 } else { lag * CATCH_UP_PER_SECOND };
        let speed = playhead.map_or(1.0, |playhead| f64::from(playhead.speed));
        let pace = speed * (1.0 + catch_up.clamp(-MAX_CATCH_UP, MAX_CATCH_UP));
        if pace != std::mem::replace(&mut self.pace, pace)
            && let Some((_, handle)) = &mut self.music
        {
            handle.set_playback_rate(pace, AT_ONCE);
        }
    }

    /// In seconds, by the shorter way round the loop. It is negative if the theme is ahead.
    fn lag_behind(&self, playhead: Playhead) -> Option<f64> {
        let (music, handle) = self.music.as_ref()?;
        let half = self.clips[music.theme.index].as_ref()?.seconds() / 2.0;
        Some((f64::from(playhead.seconds) - handle.position() + half).rem_euclid(2.0 * half) - half)
    }

    fn set_music(&mut self, wanted: Option<Music>, playhead: Option<Playhead>) {
        let is_wanted = |music: &Music| wanted.is_some_and(|wanted| wanted.theme.index == music.theme.index);
        if let Some((_, mut handle)) = self.music.take_if(|(music, _)| !is_wanted(music)) {
            handle.stop(THEME_FADE_OUT);
        }
        let Some(wanted) = wanted else { return };
        let volume = decibels(wanted.amplitude);
        if let Some((music, handle)) = &mut self.music {
            if decibels(music.amplitude) != volume {
                handle.set_volume(volume, AMPLITUDE_FADE);
                *music = wanted;
            }
        } else if let Some(clip) = &self.clips[wanted.theme.index] {
            let start =
                playhead.map_or(0.0, |playhead| f64::from(playhead.seconds).rem_euclid(clip.seconds()));
            let data = clip.data.loop_region(..).volume(volume).fade_in_tween(THEME_FADE_IN);
            let data = data.start_position(start).playback_rate(self.music_rate());
            self.music = self.music_track.play(data).ok().map(|handle| (wanted, handle));
        }
    }

    /// Pauses voices rather than their track, so that the pause dialog's own sounds are heard.
    fn set_paused(&mut self, paused: bool) {
        if paused == std::mem::replace(&mut self.paused, paused) {
            return;
        }
        for voice in &mut self.voices {
            if paused {
                voice.handle.pause(EFFECT_FADE);
            } else {
                voice.handle.resume(EFFECT_FADE);
            }
        }
    }

    fn start_effect(&mut self, cue: &Cue) {
        let Some(clip) = &self.clips[cue.sound.index] else { return };
        let same_sound = |voice: &Voice| voice.sound.index == cue.sound.index;
        if self.voices.iter().filter(|voice| same_sound(voice)).count() >= MAX_VOICES_PER_SOUND
            && let Some(oldest) = self.voices.iter().position(same_sound)
        {
            self.voices.remove(oldest).handle.stop(EFFECT_FADE);
        }
        // kira's audio thread would spin for ever on an infinite playback rate.
        let requested = if cue.semitones.is_nan() { 0.0 } else { cue.semitones };
        let variation = clip.vary * self.random.random_range(-1.0..=1.0);
        let semitones = Semitones(f64::from(requested.clamp(-MAX_SEMITONES, MAX_SEMITONES) + variation));
        // A full track refuses, as it does while the device is stalled. The game goes on.
        if let Ok(handle) = self.effects_track.play(clip.data.playback_rate(semitones)) {
            self.voices.push(Voice { sound: cue.sound, handle });
        }
    }
}

fn decibels(amplitude: f32) -> Decibels {
    if amplitude > 0.0 {
        Decibels((20.0 * amplitude.log10()).clamp(Decibels::SILENCE.0, 0.0))
    } else {
        Decibels::SILENCE
    }
}
