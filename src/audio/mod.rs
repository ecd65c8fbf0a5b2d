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
use worker::Message;

use crate::sound::{Cue, Sound, Soundtrack, Volumes};
pub use device::device_name;

/// A cue that comes before the effects are ready is played late, but by no more than this.
const MAX_CUE_DELAY: Duration = Duration::from_secs(1);

/// Plays what scenes ask for, or nothing if there is no device.
pub struct Audio {
    requests: Sender<&'static Sound>,
    messages: Receiver<Message>,
    requested_themes: Vec<&'static Sound>,
    early_cues: Vec<(Instant, Cue)>,
    mixer: Option<Box<Mixer>>,
}

impl Audio {
    /// Returns at once: a worker thread opens the device and synthesises the sounds.
    pub fn start() -> Audio {
        Audio::start_on(device::open)
    }

    fn start_on<B: Backend>(open: impl FnOnce() -> Result<AudioManager<B>> + Send + 'static) -> Audio {
        let (requests, request_receiver) = channel();
        let (message_sender, messages) = channel();
        let work = move || {
            if let Err(error) =
                open().and_then(|manager| worker::run(manager, request_receiver, message_sender))
            {
                log::warn!("playing without sound: {error:#}");
            }
        };
        if let Err(error) = thread::Builder::new().name("synthesiser".into()).spawn(work) {
            log::warn!("playing without sound: {error}");
        }
        Audio { requests, messages, requested_themes: Vec::new(), early_cues: Vec::new(), mixer: None }
    }

    /// Call once a frame. Never blocks.
    pub fn play(&mut self, soundtrack: &Soundtrack) {
        if let Some(music) = soundtrack.music {
            self.request_theme(music.theme);
        }
        while let Ok(message) = self.messages.try_recv() {
            self.receive(message, soundtrack.volumes);
        }
        match &mut self.mixer {
            Some(mixer) => mixer.play(soundtrack),
            None => self.queue_early_cues(soundtrack),
        }
    }

    fn request_theme(&mut self, theme: &'static Sound) {
        if !self.requested_themes.iter().any(|requested| requested.index == theme.index) {
            self.requested_themes.push(theme);
            // A worker that has stopped has already logged why.
            self.requests.send(theme).ok();
        }
    }

    fn receive(&mut self, message: Message, volumes: Volumes) {
        match message {
            Message::Mixer(mut mixer) => {
                let fresh =
                    self.early_cues.drain(..).filter(|(cued_at, _)| cued_at.elapsed() < MAX_CUE_DELAY);
                mixer.play(&Soundtrack {
                    cues: fresh.map(|(_, cue)| cue).collect(),
                    volumes,
                    ..Soundtrack::default()
                });
                self.mixer = Some(mixer);
            }
            Message::Theme(theme, clip) => {
                if let Some(mixer) = &mut self.mixer {
                    mixer.add(theme, *clip);
                }
            }
        }
    }

    /// Queues cues until the mixer arrives: a game started from the command line cues its jingle on the first frame.
    fn queue_early_cues(&mut self, soundtrack: &Soundtrack) {
        if soundtrack.stop_effects {
            self.early_cues.clear();
        }
        for &cue in &soundtrack.cues {
            self.early_cues.retain(|(_, early)| early.sound.index != cue.sound.index);
            self.early_cues.push((Instant::now(), cue));
        }
    }
}
