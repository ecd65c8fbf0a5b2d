//! Hands the keyboard, the mouse and the gamepads to the application, all as keys.

use std::time::{Duration, Instant};

use winit::event::{MouseButton, WindowEvent};
use winit::keyboard::ModifiersState;
use winit::window::Window;

use super::pads::Pads;
use super::{App, WindowSurface, keys, labels};
use crate::canvas::{Ui, font};
use crate::input::Key;

/// A mouse that has lain still for this long is hidden.
const POINTER_HIDE_DELAY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Devices {
    modifiers: ModifiersState,
    /// `None` until the first frame is out, since looking for them takes a while.
    pads: Option<Pads>,
    /// The key that the mouse's button is holding down.
    clicked: Option<Key>,
    /// `None` while the pointer is hidden, or has never moved.
    pointer_moved: Option<Instant>,
}

impl Devices {
    pub fn handle_event(
        &mut self,
        event: WindowEvent,
        surface: &WindowSurface,
        ui: &mut Ui,
        app: &mut dyn App,
    ) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if let Some(label) = labels::of_event(&event) {
                    set_key_label(label, ui, app);
                }
                keys::handle_event(&event, self.modifiers, app.input_queue());
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                let at = surface.canvas_point(<[f32; 2]>::from(position).into());
                // A window that opens under a resting mouse hears of it, which must choose nothing.
                if ui.pointer.replace(at).is_some_and(|before| before != at) {
                    app.input_queue().move_pointer(at);
                }
                self.wake_pointer(&surface.window);
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let queue = app.input_queue();
                if let Some(key) = self.clicked.take() {
                    queue.set(key, false);
                }
                if state.is_pressed() {
                    if let Some(at) = ui.pointer {
                        queue.move_pointer(at);
                    }
                    queue.set(*self.clicked.insert(ui.clicked_key()), true);
                }
                self.wake_pointer(&surface.window);
            }
            _ => {}
        }
    }

    /// A pad speaks to every program at once, so it counts only while this one has the focus.
    pub fn poll_pads(&mut self, has_focus: bool, app: &mut dyn App) {
        let Some(pads) = &mut self.pads else { return };
        pads.dead_zone = app.dead_zone();
        while let Some(change) = pads.poll(has_focus.then(|| app.input_queue())) {
            app.pad_changed(change);
        }
    }

    pub fn is_pad_in_hand(&self) -> bool {
        self.pads.as_ref().is_some_and(Pads::is_in_hand)
    }

    pub fn end_frame(&mut self, window: &Window, app: &mut dyn App) {
        let pads = self.pads.get_or_insert_with(Pads::open);
        while let Some((device, strength)) = app.next_rumble() {
            pads.rumble(device, strength);
        }
        if self.pointer_moved.take_if(|moved| moved.elapsed() > POINTER_HIDE_DELAY).is_some() {
            window.set_cursor_visible(false);
        }
    }

    fn wake_pointer(&mut self, window: &Window) {
        if self.pointer_moved.replace(Instant::now()).is_none() {
            window.set_cursor_visible(true);
        }
    }
}

/// Has prompts show `label` for `key`, if the font has it.
pub fn set_key_label((key, label): (Key, char), ui: &mut Ui, app: &mut dyn App) {
    let is_known = ui.key_labels.get(&key).map_or(key.label().starts_with(label), |&known| known == label);
    if !is_known && font::covers(label) {
        ui.key_labels.insert(key, label);
        app.key_label_found(key, label);
    }
}
