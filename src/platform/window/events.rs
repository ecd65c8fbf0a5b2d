//! The event loop: keys in, frames out.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::cap::Cap;
use super::inputs::Inputs;
use super::screen::Screen;
use super::{Options, Program, labels, looks};
use crate::canvas::Frame;

/// How often a window that cannot be drawn to is tried again.
const HIDDEN_RETRY: Duration = Duration::from_millis(50);
/// To ask whether the window is minimised can take a trip to the display server, so not every frame does.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// A device that is lost again this soon is given up.
const RELAPSE: Duration = Duration::from_secs(3);

pub struct Events<'p> {
    pub outcome: Result<()>,
    options: Options,
    program: &'p mut dyn Program,
    screen: Option<Screen>,
    frame: Frame,
    inputs: Inputs,
    subtitle: Option<&'static str>,
    /// `None` while no time is passing: before the first frame, and while hidden.
    last_frame: Option<Instant>,
    cap: Cap,
    recovered: Option<Instant>,
    has_focus: bool,
    is_occluded: bool,
    is_minimised: bool,
    next_look: Instant,
}

impl<'p> Events<'p> {
    pub fn new(options: Options, program: &'p mut dyn Program) -> Self {
        Self {
            outcome: Ok(()),
            options,
            subtitle: program.subtitle(),
            program,
            screen: None,
            frame: Frame::default(),
            inputs: Inputs::default(),
            last_frame: None,
            cap: Cap::default(),
            recovered: None,
            has_focus: false,
            is_occluded: false,
            is_minimised: false,
            next_look: Instant::now(),
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let labels =
            self.options.labels.iter().copied().chain(labels::of_layout(event_loop).unwrap_or_default());
        labels.for_each(|label| self.inputs.label(label, &mut self.frame, self.program));
        let attributes = looks::attributes(event_loop, &self.options, self.subtitle);
        let window = event_loop.create_window(attributes).context("the window could not be opened")?;
        let screen = self.screen.insert(Screen::new(event_loop, Arc::new(window), &self.options)?);
        screen.window.request_redraw();
        self.program.open(screen)
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some(screen) = self.screen.as_mut().filter(|_| !event_loop.exiting()) else { return Ok(()) };
        // Under X11 a window can be minimised with no event at all, not even for its focus.
        if Instant::now() >= self.next_look {
            self.next_look = Instant::now() + BETWEEN_LOOKS;
            self.is_minimised = screen.window.is_minimized() == Some(true);
            if self.is_minimised {
                self.program.lose_focus();
            }
        }
        if self.is_occluded || self.is_minimised || !screen.acquire()? {
            self.last_frame = None;
            event_loop.set_control_flow(ControlFlow::wait_duration(HIDDEN_RETRY));
            return Ok(());
        }

        self.inputs.poll_pads(self.has_focus, self.program);
        let now = Instant::now();
        let elapsed = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        if self.program.frame(elapsed, &mut self.frame, screen).is_break() {
            event_loop.exit();
            return Ok(());
        }
        self.program.shown(&screen.show(&self.frame)?);
        self.inputs.follow_frame(&screen.window);
        if self.subtitle != self.program.subtitle() {
            self.subtitle = self.program.subtitle();
            screen.window.set_title(&looks::title(self.subtitle));
        }

        // All waiting happens here, so that keys pressed meanwhile still reach the next frame.
        thread::sleep(self.cap.wait(Instant::now(), screen.shortest_frame));
        screen.acquire()?;
        screen.window.request_redraw();
        Ok(())
    }

    /// Opens the device again if that is what went wrong, as after a driver's reset.
    fn recover(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) -> Result<()> {
        let keeps_failing =
            self.recovered.replace(Instant::now()).is_some_and(|last| last.elapsed() < RELAPSE);
        let Some(lost) = self.screen.take_if(|screen| screen.gpu.is_lost() && !keeps_failing) else {
            return Err(error);
        };
        let window = lost.window.clone();
        // A window has one surface at a time.
        drop(lost);
        let screen = self.screen.insert(Screen::new(event_loop, window, &self.options).context(error)?);
        self.last_frame = None;
        screen.window.request_redraw();
        self.program.recover(screen)
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Events<'_> {
    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(screen)) = (cause, &self.screen) {
            event_loop.set_control_flow(ControlFlow::Wait);
            screen.window.request_redraw();
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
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
                    self.program.lose_focus();
                }
                self.has_focus = has_focus;
            }
            WindowEvent::DroppedFile(path) => self.program.receive(&path),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::ScaleFactorChanged { mut inner_size_writer, .. } if self.options.exact_size => {
                let _ = inner_size_writer.request_inner_size(looks::exact_size());
            }
            WindowEvent::Resized(_) => {
                let size = self.screen.as_ref().and_then(|screen| looks::chosen_size(&screen.window));
                size.into_iter().for_each(|size| self.program.resized(size));
            }
            event => {
                if let Some(screen) = &self.screen {
                    self.inputs.feed(event, screen, &mut self.frame, self.program);
                }
            }
        }
    }

    /// The surface must go while the display is still connected. After Cmd+Q, nothing runs later than this.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None;
        self.program.close();
    }
}
