//! The audio device: the only code that names kira.

mod device;
mod limiter;
mod mixer;
#[cfg(test)]
mod tests;
mod worker;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kira::AudioManager;
use kira::backend::Backend;
use mixer::Mixer;
use worker::Delivery;

use crate::sound::{Cue, Sound, Soundtrack, Volumes};
pub use device::device_name;

/// A cue that comes before the effects are ready is played late, but no later than this.
const LATEST_CUE: Duration = Duration::from_secs(1);

/// Plays what scenes ask for, or nothing if there is no device.
pub struct Audio {
    orders: Sender<&'static Sound>,
    deliveries: Receiver<Delivery>,
    ordered_themes: Vec<&'static Sound>,
    early_cues: Vec<(Instant, Cue)>,
    mixer: Option<Box<Mixer>>,
}

impl Audio {
    /// Returns at once: a worker thread opens the device and synthesises the scores.
    pub fn start() -> Audio {
        Audio::start_on(device::open)
    }

    fn start_on<B: Backend>(open: impl FnOnce() -> Result<AudioManager<B>> + Send + 'static) -> Audio {
        let (orders, order_receiver) = channel();
        let (delivery_sender, deliveries) = channel();
        let work = move || {
            if let Err(error) =
                open().and_then(|manager| worker::run(manager, order_receiver, delivery_sender))
            {
                log::warn!("playing without sound: {error:#}");
            }
        };
        if let Err(error) = thread::Builder::new().name("synthesiser".into()).spawn(work) {
            log::warn!("playing without sound: {error}");
        }
        Audio { orders, deliveries, ordered_themes: Vec::new(), early_cues: Vec::new(), mixer: None }
    }

    /// Call once a frame. It never blocks.
    pub fn play(&mut self, soundtrack: &Soundtrack) {
        if let Some(music) = soundtrack.music {
            self.order(music.theme);
        }
        while let Ok(delivery) = self.deliveries.try_recv() {
            self.receive(delivery, soundtrack.volumes);
        }
        match &mut self.mixer {
            Some(mixer) => mixer.play(soundtrack),
            None => self.keep_for_later(soundtrack),
        }
    }

    fn order(&mut self, theme: &'static Sound) {
        if !self.ordered_themes.iter().any(|ordered| ordered.index == theme.index) {
            self.ordered_themes.push(theme);
            // A worker that has gone has already said why.
            self.orders.send(theme).ok();
        }
    }

    fn receive(&mut self, delivery: Delivery, volumes: Volumes) {
        match delivery {
            Delivery::Mixer(mut mixer) => {
                let fresh = self.early_cues.drain(..).filter(|(asked, _)| asked.elapsed() < LATEST_CUE);
                mixer.play(&Soundtrack {
                    cues: fresh.map(|(_, cue)| cue).collect(),
                    volumes,
                    ..Soundtrack::default()
                });
                self.mixer = Some(mixer);
            }
            Delivery::Theme(theme, clip) => {
                if let Some(mixer) = &mut self.mixer {
                    mixer.add(theme, *clip);
                }
            }
        }
    }

    /// A game that is started from the command line cues its jingle on the very first frame.
    fn keep_for_later(&mut self, soundtrack: &Soundtrack) {
        if soundtrack.hush {
            self.early_cues.clear();
        }
        for &cue in &soundtrack.cues {
            self.early_cues.retain(|(_, early)| early.sound.index != cue.sound.index);
            self.early_cues.push((Instant::now(), cue));
        }
    }
}
