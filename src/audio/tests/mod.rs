//! Listens to kira's real output, through a backend that hands its renderer to the test.

mod effects;
mod music;
mod playhead;
mod quiet;
mod recovery;
mod start;

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use anyhow::{Context, Result};
use kira::AudioManager;
use kira::backend::{Backend, Renderer};

use super::device::{self, Devices};
use super::health::Health;
use super::mixer::{Clip, Mixer};
use crate::sound::{Cue, Music, SAMPLE_RATE, Sound, Soundtrack, Volumes};

const FRAME_RATE: usize = 60;
/// Left and right samples in one frame of the game.
const FRAME_SAMPLES: usize = 2 * SAMPLE_RATE as usize / FRAME_RATE;

/// Half a second of a steady tone.
static LOW: Sound =
    Sound { index: 0, name: "theme", path: "low", text: "part a 1\ntone sine release=0.003\nA3" };

struct CaptureBackend(Sender<Renderer>);

impl Backend for CaptureBackend {
    type Settings = Sender<Renderer>;
    type Error = Infallible;

    fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((CaptureBackend(sender), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        assert!(self.0.send(renderer).is_ok());
        Ok(())
    }
}

fn hear_frame(renderer: &mut Renderer) -> Vec<f32> {
    let mut samples = vec![0.0; FRAME_SAMPLES];
    renderer.on_start_processing();
    renderer.process(&mut samples, 2);
    samples
}

/// Opens each device that the test has plugged in, once, and hands the test its stream.
struct TestDevices(Receiver<Sender<TestStream>>);

struct TestStream {
    renderer: Renderer,
    health: Arc<Health>,
}

impl Devices for TestDevices {
    type Backend = CaptureBackend;

    fn open(&mut self, health: Arc<Health>) -> Result<AudioManager<CaptureBackend>> {
        let streams = self.0.try_recv().context("nothing is plugged in")?;
        let (sender, renderers) = channel();
        let manager = device::create_manager(sender)?;
        assert!(streams.send(TestStream { renderer: renderers.recv()?, health }).is_ok());
        Ok(manager)
    }
}

impl TestStream {
    fn hear(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; frames * FRAME_SAMPLES];
        for frame in samples.chunks_mut(FRAME_SAMPLES) {
            self.health.render(&mut self.renderer, frame, 2);
        }
        samples
    }
}

fn plug_in(socket: &Sender<Sender<TestStream>>) -> Receiver<TestStream> {
    let (sender, streams) = channel();
    socket.send(sender).unwrap();
    streams
}

fn hear_frames(renderer: &mut Renderer, frames: usize) -> Vec<f32> {
    (0..frames).flat_map(|_| hear_frame(renderer)).collect()
}

/// A mixer whose output a test can read.
struct MixerHarness {
    mixer: Mixer,
    renderer: Renderer,
    _manager: AudioManager<CaptureBackend>,
}

impl MixerHarness {
    fn with(sounds: &[&'static Sound]) -> MixerHarness {
        let (sender, renderers) = channel();
        let mut manager = device::create_manager::<CaptureBackend>(sender).unwrap();
        let mut mixer = Mixer::new(&mut manager).unwrap();
        for sound in sounds {
            mixer.add(sound, Clip::new(&sound.synthesise().unwrap()));
        }
        MixerHarness { mixer, renderer: renderers.recv().unwrap(), _manager: manager }
    }

    /// Asks for the same soundtrack on each of `frames` frames.
    fn hear(&mut self, soundtrack: &Soundtrack, frames: usize) -> Vec<f32> {
        let mut heard = Vec::new();
        for _ in 0..frames {
            self.mixer.play(soundtrack);
            heard.extend(hear_frame(&mut self.renderer));
        }
        heard
    }

    /// Cues on the first of `frames` frames.
    fn hear_cues(&mut self, cues: &[Cue], frames: usize) -> Vec<f32> {
        [self.hear(&cueing(cues), 1), self.hear(&Soundtrack::default(), frames - 1)].concat()
    }
}

fn cueing(cues: &[Cue]) -> Soundtrack {
    Soundtrack { cues: cues.to_vec(), ..Soundtrack::default() }
}

fn playing(theme: &'static Sound, amplitude: f32) -> Soundtrack {
    Soundtrack { music: Some(Music { theme, amplitude }), ..Soundtrack::default() }
}

fn rms(samples: &[f32]) -> f32 {
    let total: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    (total / samples.len() as f64).sqrt() as f32
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The largest change from one sample to the next on the same side.
fn steepest_step(samples: &[f32]) -> f32 {
    samples.windows(3).fold(0.0, |steepest, three| (three[2] - three[0]).abs().max(steepest))
}

/// The frequency of a plain tone, from its rising zero crossings.
fn hertz(samples: &[f32]) -> f32 {
    let left: Vec<f32> = samples.iter().step_by(2).copied().collect();
    let rises: Vec<usize> = (1..left.len()).filter(|&at| left[at - 1] < 0.0 && left[at] >= 0.0).collect();
    (rises.len() - 1) as f32 * SAMPLE_RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}
