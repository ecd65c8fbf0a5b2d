//! The thread that synthesises sounds, and keeps a device open as devices come and go.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::{Error, Result};
use kira::AudioManager;

use super::device::Devices;
use super::health::Health;
use super::mixer::{Clip, Mixer};
use crate::sound::{Sound, sounds};

/// How often the stream is checked.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// How often a device is looked for while there is none.
const SEARCH_INTERVAL: Duration = Duration::from_secs(2);
pub const LOST: &str = "Sound was lost. It will come back with the audio device";
pub const BACK: &str = "Sound is back";

/// What the worker sends to the main thread.
pub enum Message {
    /// A device has opened. Its mixer has every effect, and the themes made so far.
    Mixer(Box<Mixer>),
    Theme(&'static Sound, Box<Clip>),
    /// No device is open.
    Closed,
    Notice(&'static str),
}

enum State<D: Devices> {
    Playing {
        health: Arc<Health>,
        _manager: Box<AudioManager<D::Backend>>,
    },
    /// The player is not told yet, since another device often takes over.
    Interrupted(Error),
    Silent,
}

pub struct Worker<D: Devices> {
    devices: D,
    state: State<D>,
    messages: Sender<Message>,
    /// Effects, and themes that were asked for. A theme takes megabytes, so the others are never made.
    to_synthesise: Vec<&'static Sound>,
    clips: Vec<(&'static Sound, Clip)>,
}

impl<D: Devices> Worker<D> {
    pub fn start(devices: D, messages: Sender<Message>) -> Self {
        let to_synthesise = sounds::ALL.into_iter().filter(|sound| !sound.is_theme()).collect();
        let mut worker = Worker { devices, state: State::Silent, messages, to_synthesise, clips: Vec::new() };
        if let Err(error) = worker.open() {
            log::warn!("playing without sound: {error:#}");
            worker.send(Message::Closed);
        }
        worker
    }

    /// Runs until the main thread drops its channels.
    pub fn run(mut self, requests: &Receiver<&'static Sound>) {
        loop {
            let interval = if matches!(self.state, State::Silent) { SEARCH_INTERVAL } else { CHECK_INTERVAL };
            match requests.recv_timeout(interval) {
                Ok(theme) => self.request(theme),
                Err(RecvTimeoutError::Timeout) => self.check(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    pub fn request(&mut self, theme: &'static Sound) {
        self.to_synthesise.push(theme);
        self.send_themes();
    }

    pub fn check(&mut self) {
        if let State::Playing { health, .. } = &self.state {
            if let Err(error) = health.check() {
                self.send(Message::Closed);
                // Reopening waits for the next check, which gives a sound server time to restart.
                self.state = State::Interrupted(error);
            }
            return;
        }
        let was_silent = matches!(self.state, State::Silent);
        let is_open = self.open().inspect_err(|error| log::debug!("still no sound: {error:#}")).is_ok();
        if let State::Interrupted(error) = &self.state {
            log::warn!("sound was lost: {error:#}");
            self.send(Message::Notice(LOST));
            self.state = State::Silent;
        } else if is_open && was_silent {
            log::info!("sound is back");
            self.send(Message::Notice(BACK));
        }
    }

    /// Each stream gets a new mixer, so nothing that was queued for the last one is heard.
    fn open(&mut self) -> Result<()> {
        let health = Arc::new(Health::default());
        let mut manager = Box::new(self.devices.open(health.clone())?);
        let mut mixer = Box::new(Mixer::new(&mut manager)?);
        let effects = self.to_synthesise.extract_if(.., |sound| !sound.is_theme());
        self.clips.extend(effects.filter_map(|effect| Some((effect, make_clip(effect)?))));
        for (sound, clip) in &self.clips {
            mixer.add(sound, clip.clone());
        }
        self.send(Message::Mixer(mixer));
        self.state = State::Playing { health, _manager: manager };
        self.send_themes();
        Ok(())
    }

    fn send_themes(&mut self) {
        if !matches!(self.state, State::Playing { .. }) {
            return;
        }
        for theme in std::mem::take(&mut self.to_synthesise) {
            if let Some(clip) = make_clip(theme) {
                self.send(Message::Theme(theme, Box::new(clip.clone())));
                self.clips.push((theme, clip));
            }
        }
    }

    fn send(&self, message: Message) {
        // If the main thread has gone, `run` is about to find out.
        self.messages.send(message).ok();
    }
}

/// A sound whose text does not parse is logged and stays silent; the others still play.
fn make_clip(sound: &Sound) -> Option<Clip> {
    sound.synthesise().inspect_err(|error| log::warn!("{error}")).ok().map(|waveform| Clip::new(&waveform))
}
