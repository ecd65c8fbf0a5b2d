//! The thread that synthesises scores and keeps the device open.

use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;
use kira::AudioManager;
use kira::backend::Backend;

use super::mixer::{Clip, Mixer};
use crate::sound::{Sound, sounds};

pub enum Delivery {
    /// Comes first, with every effect in it.
    Mixer(Box<Mixer>),
    Theme(&'static Sound, Box<Clip>),
}

/// Runs until the other end of the channels is dropped. A theme takes megabytes, so it is made only to order.
pub fn run<B: Backend>(
    mut manager: AudioManager<B>,
    orders: Receiver<&'static Sound>,
    deliveries: Sender<Delivery>,
) -> Result<()> {
    let mut mixer = Box::new(Mixer::new(&mut manager)?);
    for effect in sounds::ALL.into_iter().filter(|sound| !sound.is_theme()) {
        if let Some(clip) = synthesise(effect) {
            mixer.add(effect, clip);
        }
    }
    let themes = orders.iter().filter_map(|theme| Some(Delivery::Theme(theme, Box::new(synthesise(theme)?))));
    for delivery in [Delivery::Mixer(mixer)].into_iter().chain(themes) {
        if deliveries.send(delivery).is_err() {
            break;
        }
    }
    Ok(())
}

/// A broken score silences only itself.
fn synthesise(sound: &Sound) -> Option<Clip> {
    sound.record().inspect_err(|error| log::warn!("{error}")).ok().map(|recording| Clip::new(&recording))
}
