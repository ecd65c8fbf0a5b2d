//! Hands the keyboard, the mouse and the gamepads to the program, all as keys.

use std::time::{Duration, Instant};

use winit::event::{MouseButton, WindowEvent};
use winit::keyboard::ModifiersState;
use winit::window::Window;

use super::pads::Pads;
use super::{App, WindowSurface, keys, labels};
use crate::canvas::{Frame, font};
use crate::input::{InputQueue, Key};

/// A mouse that has lain still for this long is hidden.
const POINTER_REST: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Devices {
    font: font::Metrics,
    modifiers: ModifiersState,
    /// `None` until the first frame is out, since looking for them takes a while.
    pads: Option<Pads>,
    /// The key that the mouse's button is holding down.
    clicked: Option<Key>,
    /// `None` while the pointer is hidden, or has never moved.
    pointer_moved: Option<Instant>,
}

impl Devices {
    pub fn feed(
        &mut self,
        event: WindowEvent,
        surface: &WindowSurface,
        frame: &mut Frame,
        app: &mut dyn App,
    ) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                labels::of_event(&event).into_iter().for_each(|label| self.label(label, frame, app));
                keys::feed(&event, self.modifiers, &self.font, app.keyboard());
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                let at = surface.canvas_point(<[f32; 2]>::from(position).into());
                // A window that opens under a resting mouse hears of it, which must choose nothing.
                if frame.pointer.replace(at).is_some_and(|before| before != at) {
                    app.keyboard().point(at);
                }
                self.wake_pointer(&surface.window);
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let keyboard = app.keyboard();
                if let Some(key) = self.clicked.take() {
                    keyboard.set(key, false);
                }
                if state.is_pressed() {
                    frame.pointer.into_iter().for_each(|at| keyboard.point(at));
                    keyboard.set(*self.clicked.insert(frame.clicked_key()), true);
                }
                self.wake_pointer(&surface.window);
            }
            _ => {}
        }
    }

    pub fn label(&self, (key, label): (Key, char), frame: &mut Frame, app: &mut dyn App) {
        let shown = &mut frame.legend.labels[key as usize];
        if !shown.starts_with(label) && self.font.covers(label) {
            *shown = label.to_string().into();
            app.learn_label(key, label);
        }
    }

    /// A pad speaks to every program at once, so it counts only while this one has the focus.
    pub fn poll_pads(&mut self, has_focus: bool, app: &mut dyn App) {
        let Some(pads) = &mut self.pads else { return };
        if !has_focus {
            pads.poll(&mut InputQueue::default());
        } else if pads.poll(app.keyboard()) {
            app.lose_pad();
        }
    }

    pub fn follow_frame(&mut self, window: &Window) {
        self.pads.get_or_insert_with(Pads::open);
        if self.pointer_moved.take_if(|moved| moved.elapsed() > POINTER_REST).is_some() {
            window.set_cursor_visible(false);
        }
    }

    fn wake_pointer(&mut self, window: &Window) {
        if self.pointer_moved.replace(Instant::now()).is_none() {
            window.set_cursor_visible(true);
        }
    }
}
