//! The event loop: keys in, frames out.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::devices::{self, Devices};
use super::frame_limiter::FrameLimiter;
use super::{App, WindowOptions, WindowSurface, attributes, labels};
use crate::canvas::{Frame, Ui};

/// How often a window that cannot be drawn to is tried again.
const HIDDEN_RETRY_INTERVAL: Duration = Duration::from_millis(50);
/// To ask whether the window is minimised can take a trip to the display server, so not every frame does.
const MINIMISED_CHECK_INTERVAL: Duration = Duration::from_millis(100);
/// A device that is lost again this soon is given up.
const MIN_TIME_BETWEEN_LOSSES: Duration = Duration::from_secs(3);

pub struct EventHandler<'p> {
    pub outcome: Result<()>,
    options: WindowOptions,
    app: &'p mut dyn App,
    surface: Option<WindowSurface>,
    frame: Frame,
    ui: Ui,
    devices: Devices,
    subtitle: Option<&'static str>,
    /// `None` while no time is passing: before the first frame, and while hidden.
    last_frame: Option<Instant>,
    frame_limiter: FrameLimiter,
    /// When the device was last opened again.
    recovered: Option<Instant>,
    has_focus: bool,
    is_occluded: bool,
    is_minimised: bool,
    next_minimised_check: Instant,
}

impl<'p> EventHandler<'p> {
    pub fn new(options: WindowOptions, app: &'p mut dyn App) -> Self {
        Self {
            outcome: Ok(()),
            options,
            subtitle: app.subtitle(),
            app,
            surface: None,
            frame: Frame::default(),
            ui: Ui::default(),
            devices: Devices::default(),
            last_frame: None,
            frame_limiter: FrameLimiter::default(),
            recovered: None,
            has_focus: false,
            is_occluded: false,
            is_minimised: false,
            next_minimised_check: Instant::now(),
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let labels =
            self.options.labels.iter().copied().chain(labels::of_layout(event_loop).unwrap_or_default());
        for label in labels {
            devices::set_key_label(label, &mut self.ui, self.app);
        }
        let attributes = attributes::attributes(event_loop, &self.options, self.subtitle);
        let window = event_loop.create_window(attributes).context("the window could not be opened")?;
        let surface = self.surface.insert(WindowSurface::new(event_loop, Arc::new(window), &self.options)?);
        surface.window.request_redraw();
        self.app.open(surface)
    }

    /// One frame: update the application, draw and present, then wait for the next texture.
    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some(surface) = self.surface.as_mut().filter(|_| !event_loop.exiting()) else { return Ok(()) };
        // Under X11 a window can be minimised with no event at all, not even for its focus.
        if Instant::now() >= self.next_minimised_check {
            self.next_minimised_check = Instant::now() + MINIMISED_CHECK_INTERVAL;
            self.is_minimised = surface.window.is_minimized() == Some(true);
            if self.is_minimised {
                self.app.lose_focus();
            }
        }
        if self.is_occluded || self.is_minimised || !surface.acquire()? {
            self.last_frame = None;
            event_loop.set_control_flow(ControlFlow::wait_duration(HIDDEN_RETRY_INTERVAL));
            return Ok(());
        }

        self.devices.poll_pads(self.has_focus, self.app);
        let now = Instant::now();
        let elapsed = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        if self.app.frame(elapsed, &mut self.frame, &mut self.ui, surface).is_break() {
            event_loop.exit();
            return Ok(());
        }
        self.app.presented(&surface.present(&self.frame)?);
        self.devices.end_frame(&surface.window);
        if self.subtitle != self.app.subtitle() {
            self.subtitle = self.app.subtitle();
            surface.window.set_title(&attributes::title(self.subtitle));
        }

        // All waiting happens here, so that keys pressed meanwhile still reach the next frame.
        thread::sleep(self.frame_limiter.wait(Instant::now(), surface.min_frame_time));
        surface.acquire()?;
        surface.window.request_redraw();
        Ok(())
    }

    /// Opens the device again if that is what went wrong, as after a driver's reset.
    fn recover(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) -> Result<()> {
        let keeps_failing = self
            .recovered
            .replace(Instant::now())
            .is_some_and(|last| last.elapsed() < MIN_TIME_BETWEEN_LOSSES);
        let Some(lost) = self.surface.take_if(|surface| surface.gpu.is_lost() && !keeps_failing) else {
            return Err(error);
        };
        let window = lost.window.clone();
        // A window has one surface at a time.
        drop(lost);
        let surface =
            self.surface.insert(WindowSurface::new(event_loop, window, &self.options).context(error)?);
        self.last_frame = None;
        surface.window.request_redraw();
        self.app.recover(surface)
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for EventHandler<'_> {
    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(surface)) = (cause, &self.surface) {
            event_loop.set_control_flow(ControlFlow::Wait);
            surface.window.request_redraw();
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let outcome = self.open(event_loop);
            self.stop_on_error(event_loop, outcome);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => {
                let outcome = self.redraw(event_loop).or_else(|error| self.recover(event_loop, error));
                self.stop_on_error(event_loop, outcome);
            }
            WindowEvent::Focused(has_focus) => {
                // Some platforms say "not focused" as the window opens, which is no reason to pause.
                if self.has_focus && !has_focus {
                    self.app.lose_focus();
                }
                self.has_focus = has_focus;
            }
            WindowEvent::DroppedFile(path) => self.app.file_dropped(&path),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::ScaleFactorChanged { mut inner_size_writer, .. } if self.options.exact_size => {
                let _ = inner_size_writer.request_inner_size(attributes::exact_size());
            }
            WindowEvent::Resized(_) => {
                let size = self.surface.as_ref().and_then(|surface| attributes::chosen_size(&surface.window));
                if let Some(size) = size {
                    self.app.resized(size);
                }
            }
            event => {
                if let Some(surface) = &self.surface {
                    self.devices.handle_event(event, surface, &mut self.ui, self.app);
                }
            }
        }
    }

    /// The surface must go while the display is still connected. After Cmd+Q, nothing runs later than this.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.surface = None;
        self.app.close();
    }
}
