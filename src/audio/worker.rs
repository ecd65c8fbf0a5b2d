//! The thread that synthesises sounds and keeps the device open.

use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;
use kira::AudioManager;
use kira::backend::Backend;

use super::mixer::{Clip, Mixer};
use crate::sound::{Sound, sounds};

/// What the worker sends to the main thread.
pub enum Message {
    /// Sent first, with every effect loaded.
    Mixer(Box<Mixer>),
    Theme(&'static Sound, Box<Clip>),
}

/// Runs until the main thread drops its channels. A theme takes megabytes, so each is synthesised on request.
pub fn run<B: Backend>(
    mut manager: AudioManager<B>,
    requests: Receiver<&'static Sound>,
    messages: Sender<Message>,
) -> Result<()> {
    let mut mixer = Box::new(Mixer::new(&mut manager)?);
    for effect in sounds::ALL.into_iter().filter(|sound| !sound.is_theme()) {
        if let Some(clip) = make_clip(effect) {
            mixer.add(effect, clip);
        }
    }
    let themes = requests.iter().filter_map(|theme| Some(Message::Theme(theme, Box::new(make_clip(theme)?))));
    for message in [Message::Mixer(mixer)].into_iter().chain(themes) {
        if messages.send(message).is_err() {
            break;
        }
    }
    Ok(())
}

/// A sound whose text does not parse is logged and stays silent; the others still play.
fn make_clip(sound: &Sound) -> Option<Clip> {
    sound.synthesise().inspect_err(|error| log::warn!("{error}")).ok().map(|waveform| Clip::new(&waveform))
}
