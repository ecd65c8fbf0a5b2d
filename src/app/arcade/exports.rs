//! What scenes hand to the world outside the window: pictures, replays to send, and text, through the clipboard.

use std::path::PathBuf;

use arboard::Clipboard;
use glam::UVec2;
use image::RgbImage;

use super::root::Shared;
use crate::app::common::{files, images};
use crate::engine::Replay;
use crate::store::{Notification, UserDirs, Worker};
use crate::window::WindowSurface;

const PICTURES: &str = "screenshots";
const STEM: &str = "pentacade";
const GIF_SIZE: UVec2 = UVec2::new(640, 360);

pub enum Export {
    /// For the clipboard.
    Text(String),
    /// A copy to send.
    Replay(Box<Replay>),
}

pub struct Exports {
    /// The folder of the scores, or with no home the current one.
    folder: PathBuf,
    /// The frames so far of the GIF that is being drawn.
    gif: Vec<anyhow::Result<RgbImage>>,
    /// A GIF takes seconds to encode, which scores must not wait for.
    worker: Worker,
    /// Under X11, copied text lasts only as long as this does.
    clipboard: Option<Clipboard>,
}

impl Exports {
    pub fn new(dirs: Option<&UserDirs>) -> Self {
        let folder = dirs.map(|dirs| dirs.data.clone()).unwrap_or_default();
        Self { folder, gif: Vec::new(), worker: Worker::default(), clipboard: None }
    }

    pub fn save_screenshot(&self, image: anyhow::Result<RgbImage>) {
        images::save_numbered(&self.worker, self.folder.join(PICTURES), STEM, image);
    }

    /// Call it on every frame. It draws one frame of any GIF, so that the window still answers.
    pub fn draw_gif(&mut self, shared: &mut Shared, surface: &mut WindowSurface) {
        if let Some(frame) = shared.wanted_gif.as_mut().and_then(Iterator::next) {
            self.gif.push(surface.capture(&frame, GIF_SIZE));
        } else if shared.wanted_gif.take().is_some() {
            let (frames, stem) = (std::mem::take(&mut self.gif), self.folder.join(PICTURES).join(STEM));
            files::save_numbered(&self.worker, stem, "gif", || images::gif_of(frames.into_iter()));
        }
    }

    pub fn serve(&mut self, shared: &mut Shared) {
        match shared.wanted_export.take() {
            Some(Export::Text(text)) => shared.notices.notify(Notification::of("copy", self.copy(&text))),
            Some(Export::Replay(replay)) => {
                let name =
                    format!("{}-{}-{}", replay.origin.game.name, replay.origin.mode.name, replay.score());
                let stem = self.folder.join("saved-replays").join(name);
                files::save_numbered(&self.worker, stem, "replay", move || Ok(replay.to_bytes()?));
            }
            None => {}
        }
        if std::mem::take(&mut shared.wants_paste) {
            shared.pasted = Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).ok();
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

    /// Waits for any file that is being made, and hands copied text over to the desktop.
    pub fn finish(&mut self) {
        self.worker.wait();
        self.clipboard = None;
    }
}
