//! The event loop: keys in, frames out.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use glam::UVec2;
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use super::devices::{self, Devices};
use super::frame_limiter::FrameLimiter;
use super::placement::Placement;
use super::stay_awake::StayAwake;
use super::visibility::Visibility;
use super::x11::X11Window;
use super::{App, WindowOptions, WindowSurface, attributes, labels, opening};
use crate::canvas::{Frame, Ui};
use crate::render::{adapters, missing_warning};

/// How often a window that cannot be drawn to is tried again.
const RETRY_INTERVAL: Duration = Duration::from_millis(50);
/// An adapter whose device is lost again this soon is unsteady, and gives way to any other.
const MIN_TIME_BETWEEN_LOSSES: Duration = Duration::from_secs(3);
/// After so many such losses in a row, the program gives up.
const MAX_QUICK_LOSSES: usize = 4;

pub struct EventHandler<'p> {
    pub outcome: Result<()>,
    options: WindowOptions,
    app: &'p mut dyn App,
    is_closed: bool,
    surface: Option<WindowSurface>,
    /// The window outlives a surface that fails, so that only the display can have destroyed it.
    window: Option<Arc<Window>>,
    x11: Option<X11Window>,
    frame: Frame,
    ui: Ui,
    devices: Devices,
    placement: Placement,
    visibility: Visibility,
    stay_awake: StayAwake,
    subtitle: Option<&'static str>,
    /// `None` while no time is passing: before the first frame, and while hidden.
    last_frame: Option<Instant>,
    frame_limiter: FrameLimiter,
    /// When the device was last opened again.
    recovered: Option<Instant>,
    /// The adapter of each loss that came too soon after the last.
    unsteady: Vec<wgpu::AdapterInfo>,
    quick_losses: usize,
}

impl<'p> EventHandler<'p> {
    pub fn new(options: WindowOptions, app: &'p mut dyn App) -> Self {
        Self {
            outcome: Ok(()),
            options,
            subtitle: app.subtitle(),
            app,
            is_closed: false,
            surface: None,
            window: None,
            x11: None,
            frame: Frame::default(),
            ui: Ui::default(),
            devices: Devices::default(),
            placement: Placement::default(),
            visibility: Visibility::default(),
            stay_awake: StayAwake::default(),
            last_frame: None,
            frame_limiter: FrameLimiter::default(),
            recovered: None,
            unsteady: Vec::new(),
            quick_losses: 0,
        }
    }

    /// The one way out. It saves before it touches the display or the GPU, since either may be why it is called.
    pub fn close(&mut self) {
        if !std::mem::replace(&mut self.is_closed, true) {
            self.app.close();
        }
    }

    pub fn has_lost_display(&self) -> bool {
        self.x11.as_ref().is_some_and(X11Window::is_gone)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let labels =
            self.options.labels.iter().copied().chain(labels::of_layout(event_loop).unwrap_or_default());
        for label in labels {
            devices::set_key_label(label, &mut self.ui, self.app);
        }
        // Without a window manager, nothing else would make the window fill the screen.
        if let Some(size) = self.options.exact_size.as_mut().filter(|_| self.options.full_screen)
            && let Some(monitor) =
                event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next())
        {
            *size = UVec2::from_array(monitor.size().into());
        }
        let attributes = attributes::attributes(&self.options, self.subtitle);
        let window = event_loop.create_window(attributes).context("the window could not be opened")?;
        self.x11 = X11Window::of(&window);
        let window = self.window.insert(Arc::new(window)).clone();
        let surface = self.open_surface(event_loop, &window)?;
        self.app.open(self.surface.insert(surface))
    }

    fn open_surface(&mut self, event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Result<WindowSurface> {
        let (surface, warnings) = opening::open_surface(event_loop, window, &self.unsteady)?;
        for warning in warnings {
            warn(self.app, &warning, &warning);
        }
        window.request_redraw();
        Ok(surface)
    }

    /// One frame: update the application, draw and present, then wait for the next texture.
    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some(surface) = self.surface.as_mut().filter(|_| !event_loop.exiting()) else { return Ok(()) };
        if !self.visibility.is_shown(&surface.window, self.app) {
            self.last_frame = None;
            // The wait is ours and not winit's: see `about_to_wait`.
            thread::sleep(RETRY_INTERVAL);
            surface.window.request_redraw();
            return Ok(());
        }
        if !surface.acquire()? {
            self.last_frame = None;
            return Ok(());
        }

        self.devices.poll_pads(self.visibility.has_player(), self.app);
        let now = Instant::now();
        let elapsed = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        if self.app.frame(elapsed, &mut self.frame, &mut self.ui, surface).is_break() {
            event_loop.exit();
            return Ok(());
        }
        let stats = surface.present(&self.frame)?;
        self.app.presented(&stats);
        if self.options.exact_size.is_none() {
            self.placement.presented(surface, self.x11.as_ref());
        }
        if let Some(character) = stats.missing_character {
            notify(self.app, "font", &missing_warning(character));
        }
        self.devices.end_frame(&surface.window, self.app);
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

    /// Opens a device again if a frame failed because that was lost, as after a driver's reset.
    fn redraw_or_recover(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        // Several of wgpu's calls panic on a lost device.
        let drawn = panic::catch_unwind(AssertUnwindSafe(|| self.redraw(event_loop)));
        let may_recover = !matches!(drawn, Ok(Ok(()))) && !self.has_lost_display();
        let Some(lost) = self.surface.take_if(|surface| may_recover && surface.gpu.is_lost()) else {
            return drawn.unwrap_or_else(|payload| panic::resume_unwind(payload));
        };
        self.app.lose_focus();
        let (window, adapter) = (lost.window.clone(), lost.gpu.adapter.get_info());
        // The instance keeps the driver loaded. The surface must go, since a window has one at a time.
        let _instance = lost.instance.clone();
        let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(lost)));
        let name = adapters::name_of(&adapter);
        if self.recovered.is_some_and(|last| last.elapsed() < MIN_TIME_BETWEEN_LOSSES) {
            self.quick_losses += 1;
            ensure!(self.quick_losses < MAX_QUICK_LOSSES, "{name} keeps losing its device");
            self.unsteady.push(adapter.clone());
        } else {
            self.quick_losses = 0;
        }
        let surface = self.open_surface(event_loop, &window).context("the graphics device was lost")?;
        let warning = match surface.gpu.adapter.get_info() {
            next if next == adapter => "the graphics device was lost, and has been opened again".to_owned(),
            next => format!("{name} lost its device, so {} is used", adapters::name_of(&next)),
        };
        self.recovered = Some(Instant::now());
        self.last_frame = None;
        self.app.recover(self.surface.insert(surface))?;
        warn(self.app, "device", &warning);
        Ok(())
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

/// Tells the terminal and the screen.
fn warn(app: &mut dyn App, topic: &str, warning: &str) {
    log::warn!("{warning}");
    notify(app, topic, warning);
}

/// Shows the first line of a warning for the terminal, as a sentence on screen.
fn notify(app: &mut dyn App, topic: &str, warning: &str) {
    let warning = warning.lines().next().unwrap_or_default();
    let (first, rest) = warning.split_at_checked(1).unwrap_or(("", warning));
    app.notify(topic, &(first.to_uppercase() + rest));
}

impl ApplicationHandler for EventHandler<'_> {
    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(surface)) = (cause, &self.surface) {
            self.visibility.check_for_stall(self.app);
            surface.window.request_redraw();
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let outcome = self.open(event_loop);
            self.stop_on_error(event_loop, outcome);
        }
    }

    /// A signal has asked the program to stop.
    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(surface) = &mut self.surface else { return };
        match event {
            WindowEvent::RedrawRequested => {
                let outcome = self.redraw_or_recover(event_loop);
                self.stop_on_error(event_loop, outcome);
            }
            WindowEvent::Focused(has_focus) => {
                // What a pad did until now belongs to the window that had the focus.
                self.devices.poll_pads(self.visibility.has_player(), self.app);
                self.visibility.set_focus(has_focus, self.app);
            }
            WindowEvent::DroppedFile(path) => self.app.file_dropped(&path),
            WindowEvent::Occluded(is_occluded) => self.visibility.is_occluded = is_occluded,
            WindowEvent::CloseRequested if !self.app.may_close() => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::ScaleFactorChanged { mut inner_size_writer, .. } => {
                if let Some(size) = self.options.exact_size.filter(|_| !self.options.full_screen) {
                    let _ = inner_size_writer.request_inner_size(size.to_array().into());
                }
            }
            WindowEvent::Moved(_) => surface.follow_monitor(),
            WindowEvent::Resized(size) => {
                surface.window_size = UVec2::from_array(size.into());
                surface.follow_monitor();
                self.placement.resized(surface, self.x11.as_ref(), self.app);
            }
            event => self.devices.handle_event(event, surface, &mut self.ui, self.app),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let has_player = self.visibility.has_player();
        if !has_player {
            self.devices.poll_pads(false, self.app);
        }
        let is_in_use = self.app.is_in_play() || self.devices.is_pad_in_hand();
        self.stay_awake.set(has_player && is_in_use, self.x11.as_ref());
        event_loop.set_control_flow(ControlFlow::wait_duration(RETRY_INTERVAL));

        // Xlib ends the process when winit next reads from a dead connection. So this is asked last, and the way out
        // is to unwind past winit.
        if self.has_lost_display() {
            panic::resume_unwind(Box::new(()));
        }
    }

    /// After Cmd+Q, nothing runs later than this. The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
        if let Some(mut surface) = self.surface.take().filter(|_| self.outcome.is_ok()) {
            self.app.last_look(&self.frame, &mut surface);
        }
        self.x11 = None;
        self.window = None;
    }
}
