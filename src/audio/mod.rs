//! The audio device: the only code that names kira.

mod device;
mod health;

mod limiter;
mod mixer;
mod stream;
#[cfg(test)]
mod tests;
mod worker;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use device::{Devices, SystemDevices};
use mixer::Mixer;
use worker::{Message, Worker};

use crate::sound::{Cue, Sound, Soundtrack, Volumes};
pub use device::device_name;

/// A cue that comes before the effects are ready is played late, but by no more than this.
const MAX_CUE_DELAY: Duration = Duration::from_secs(1);

/// Plays what scenes ask for, or nothing while there is no device.
pub struct Audio {
    requests: Sender<&'static Sound>,
    messages: Receiver<Message>,
    requested_themes: Vec<&'static Sound>,
    /// `None` once the first try at a device is over.
    early_cues: Option<Vec<(Instant, Cue)>>,
    mixer: Option<Box<Mixer>>,
    is_quiet: bool,
    notice: Option<&'static str>,
}

impl Audio {
    /// Returns at once: a worker thread opens the device and synthesises the sounds.
    pub fn start() -> Audio {
        Audio::start_on(|| SystemDevices)
    }

    fn start_on<D: Devices>(devices: impl FnOnce() -> D + Send + 'static) -> Audio {
        let (requests, request_receiver) = channel();
        let (message_sender, messages) = channel();
        let work = move || Worker::start(devices(), message_sender).run(&request_receiver);
        if let Err(error) = thread::Builder::new().name("audio".into()).spawn(work) {
            log::warn!("playing without sound: {error}");
        }
        Audio::new(requests, messages)
    }

    fn new(requests: Sender<&'static Sound>, messages: Receiver<Message>) -> Audio {
        Audio {
            requests,
            messages,
            requested_themes: Vec::new(),
            early_cues: Some(Vec::new()),
            mixer: None,
            is_quiet: false,
            notice: None,
        }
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

    /// Fades the music out and holds its place, or brings it back. It needs no call to `play`.
    pub fn set_quiet(&mut self, is_quiet: bool) {
        self.is_quiet = is_quiet;
        if let Some(mixer) = &mut self.mixer {
            mixer.set_quiet(is_quiet);
        }
    }

    /// News for the player, that sound was lost or is back. The terminal has had it already.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        self.notice.take()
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
                let early_cues = self.early_cues.take().into_iter().flatten();
                let fresh = early_cues.filter(|(cued_at, _)| cued_at.elapsed() < MAX_CUE_DELAY);
                mixer.set_quiet(self.is_quiet);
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
            Message::Closed => (self.mixer, self.early_cues) = (None, None),
            Message::Notice(text) => self.notice = Some(text),
        }
    }

    /// Queues cues until the mixer arrives: a game started from the command line cues its jingle on the first frame.
    fn queue_early_cues(&mut self, soundtrack: &Soundtrack) {
        let Some(early_cues) = &mut self.early_cues else { return };
        if soundtrack.stop_effects {
            early_cues.clear();
        }
        for &cue in &soundtrack.cues {
            early_cues.retain(|(_, early)| early.sound.index != cue.sound.index);
            early_cues.push((Instant::now(), cue));
        }
    }
}
