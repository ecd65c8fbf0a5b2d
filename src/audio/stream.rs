//! A kira backend that is one cpal stream, and leaves reopening to the worker.
//!
//! kira's own backend reopens devices on a thread that gives up after one failure, or panics.

use std::sync::Arc;

use anyhow::{Context, Error, Result};
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, Device, ErrorKind, Stream, StreamConfig};
use kira::backend::{Backend, Renderer};

use super::health::Health;

pub struct StreamBackend {
    stream: Option<Stream>,
    device: Device,
    config: StreamConfig,
    health: Arc<Health>,
}

impl Backend for StreamBackend {
    type Settings = Arc<Health>;
    type Error = Error;

    fn setup(health: Arc<Health>, _: usize) -> Result<(Self, u32)> {
        let device = cpal::default_host().default_output_device().context("there is no default output")?;
        let config = device.default_output_config()?.config();
        Ok((StreamBackend { stream: None, device, config, health }, config.sample_rate))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<()> {
        let (health, channels) = (self.health.clone(), self.config.channels);
        let render = move |samples: &mut [f32], _: &_| health.render(&mut renderer, samples, channels);
        let health = self.health.clone();
        let on_error = move |error: cpal::Error| match error.kind() {
            // The stream plays on after these.
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => health.fail(error),
        };
        let stream = self.device.build_output_stream(self.config, render, on_error, None)?;
        Ok(self.stream.insert(stream).play()?)
    }
}
