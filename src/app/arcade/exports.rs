//! What scenes hand to the world outside the window: GIFs, and text for the clipboard.

use arboard::Clipboard;
use glam::UVec2;
use image::RgbImage;

use super::root::Shared;
use crate::app::common::{files, images};
use crate::store::{Notification, Worker};
use crate::window::WindowSurface;

const GIF_SIZE: UVec2 = UVec2::new(640, 360);

#[derive(Default)]
pub struct Exports {
    /// The frames so far of the GIF that is being drawn.
    gif: Vec<anyhow::Result<RgbImage>>,
    /// A GIF takes seconds to encode, which scores must not wait for.
    worker: Worker,
    /// Under X11, copied text lasts only as long as this does.
    clipboard: Option<Clipboard>,
}

impl Exports {
    /// Call it on every frame. It draws one frame of a GIF, so that the window still answers.
    pub fn serve(&mut self, shared: &mut Shared, surface: &mut WindowSurface) {
        if let Some(frame) = shared.wanted_gif.as_mut().and_then(Iterator::next) {
            self.gif.push(surface.capture(&frame, GIF_SIZE));
        } else if shared.wanted_gif.take().is_some() {
            let (frames, stem) =
                (std::mem::take(&mut self.gif), shared.profile.data_folder().join("screenshots"));
            files::save_numbered(&self.worker, stem.join("pentacade"), "gif", || {
                images::gif_of(frames.into_iter())
            });
        }
        if let Some(text) = shared.wanted_copy.take() {
            shared.notices.notify(Notification::of("copy", self.copy(&text)));
        }
    }

    fn copy(&mut self, text: &str) -> anyhow::Result<String> {
        let copied = Clipboard::new().and_then(|clipboard| self.clipboard.insert(clipboard).set_text(text));
        copied.map_err(|error| anyhow::anyhow!("The result cannot be copied: {error}\n{text}"))?;
        Ok("Copied. Paste it to a friend".to_owned())
    }

    pub fn notifications(&self) -> impl Iterator<Item = Notification> {
        self.worker.notifications()
    }

    /// Waits for any GIF that is being encoded, and hands copied text over to the desktop.
    pub fn finish(&mut self) {
        self.worker.wait();
        self.clipboard = None;
    }
}
