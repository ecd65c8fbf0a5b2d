//! The lab in its window: joins the scene to the files and to the GPU.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::edits;
use super::scene::{Command, Lab, SLIDERS_TOPIC};
use crate::app::common::effect_files::{EffectReloader, installed};
use crate::app::common::images;
use crate::base::printable_path;
use crate::canvas::{Frame, Ui};
use crate::effects::Effects;
use crate::engine::GameLoop;
use crate::input::InputQueue;
use crate::store::{Message, Notification, UserDirs, Worker};
use crate::window::{self, App, WindowOptions, WindowSurface};

const GAME_TOPIC: &str = "game";

pub fn run(folder: &Path, dirs: Option<UserDirs>, seconds: f32) -> Result<()> {
    let (reloader, loaded) = EffectReloader::open(folder);
    log::info!(
        "Edit and save {} or {}",
        printable_path(&reloader.paths[0]),
        printable_path(&reloader.paths[1])
    );
    let mut app = LabApp {
        game_loop: GameLoop::new(Lab::new(printable_path(folder), loaded, seconds)),
        folder: folder.to_owned(),
        reloader,
        shipped: Effects::shipped(),
        installed: dirs.as_ref().map(installed::texts).unwrap_or_default(),
        handed_over: Vec::new(),
        dirs,
        worker: Worker::default(),
    };
    window::run(WindowOptions::default(), &mut app)
}

struct LabApp {
    game_loop: GameLoop<Lab>,
    folder: PathBuf,
    reloader: EffectReloader,
    shipped: Effects,
    /// The texts of the effects that the game uses. They are empty while it uses the shipped ones.
    installed: [String; 2],
    /// Each pair of texts that this lab has installed.
    handed_over: Vec<[String; 2]>,
    dirs: Option<UserDirs>,
    worker: Worker,
}

impl LabApp {
    /// The effects on show, with their sliders' values written in.
    fn texts(&self) -> [String; 2] {
        [0, 1].map(|slot| self.game_loop.scene.effect(slot).tuned_text())
    }

    fn apply_effects(&mut self, surface: &mut WindowSurface) {
        let lab = &mut self.game_loop.scene;
        let substitutes = if lab.is_comparing {
            Some(self.shipped.clone())
        } else {
            lab.examples
                .iter()
                .any(Option::is_some)
                .then(|| Effects([0, 1].map(|slot| lab.effect(slot).clone())))
        };
        // Only a user's file can be refused, and the reloader finds out which.
        if substitutes.is_none_or(|effects| surface.set_effects(&effects, false).is_err()) {
            self.reloader.apply(&mut lab.files, surface, false);
        }
    }

    fn execute(&mut self, command: Command, frame: &Frame, surface: &mut WindowSurface) {
        let paths = self.reloader.paths.clone();
        match command {
            Command::StartFromExample(slot) => {
                if let Some(example) = self.game_loop.scene.examples[slot].take() {
                    self.spawn("start", move || edits::replace(&paths[slot], &example.effect));
                }
            }
            Command::WriteParams => {
                let Effects([scared, dead]) = self.game_loop.scene.files.effects.clone();
                self.spawn(SLIDERS_TOPIC, move || {
                    let wrote =
                        edits::write_params(&paths[0], &scared)? | edits::write_params(&paths[1], &dead)?;
                    let message = if wrote {
                        "The sliders' values are in the files"
                    } else {
                        "None of your files' sliders has moved"
                    };
                    Ok(message.to_owned())
                });
            }
            Command::UseInGame => {
                let texts = Some(self.texts()).filter(|texts| *texts != self.installed);
                let (dirs, own) = (self.dirs.clone(), self.handed_over.clone());
                self.installed = texts.clone().unwrap_or_default();
                self.handed_over.extend(texts.clone());
                self.spawn(GAME_TOPIC, move || {
                    let dirs = dirs.context("there is no folder to keep them in: set PENTACADE_HOME")?;
                    edits::install(&dirs, &paths, texts.as_ref(), &own)
                });
            }
            Command::SaveScreenshot => {
                images::save_numbered(&self.worker, self.folder.clone(), "picture", surface.screenshot(frame))
            }
        }
    }

    fn show_notifications(&mut self) {
        let lab = &mut self.game_loop.scene;
        for notification in self.worker.notifications() {
            match &notification.message {
                Message::Info(text) => log::info!("{text}"),
                _ if notification.topic == SLIDERS_TOPIC => lab.written = Default::default(),
                _ => {}
            }
            if notification.topic == GAME_TOPIC {
                self.installed = self.dirs.as_ref().map(installed::texts).unwrap_or_default();
            }
            lab.notices.notify(notification);
        }
    }

    /// Does `job` off the frame's path, and shows how it went.
    fn spawn(&self, topic: &'static str, job: impl FnOnce() -> Result<String> + Send + 'static) {
        self.worker.run(move |notifications| notifications.push(Notification::of(topic, job())));
    }
}

impl App for LabApp {
    fn open(&mut self, surface: &mut WindowSurface) -> Result<()> {
        self.reloader.apply(&mut self.game_loop.scene.files, surface, true);
        Ok(())
    }

    fn subtitle(&self) -> Option<&'static str> {
        Some("Shader lab")
    }

    fn input_queue(&mut self) -> &mut InputQueue {
        &mut self.game_loop.input
    }

    fn lose_focus(&mut self) {
        self.game_loop.lose_focus();
    }

    fn notify(&mut self, topic: &str, text: &str) {
        self.game_loop.scene.notices.show(topic, text);
    }

    fn may_close(&mut self) -> bool {
        self.game_loop.scene.try_to_quit()
    }

    /// After a signal, or with the display gone, nobody can be asked about unwritten values.
    fn close(&mut self) {
        self.worker.wait();
        self.show_notifications();
        for (slot, effect) in self.game_loop.scene.unwritten() {
            let (path, effect) = (self.reloader.paths[slot].clone(), effect.clone());
            self.spawn("unwritten", move || edits::keep_unwritten(&path, &effect));
        }
        self.worker.wait();
        self.show_notifications();
    }

    fn frame(
        &mut self,
        elapsed: Duration,
        frame: &mut Frame,
        ui: &mut Ui,
        surface: &mut WindowSurface,
    ) -> ControlFlow<()> {
        let lab = &mut self.game_loop.scene;
        let was_saved = self.reloader.poll(&mut lab.files);
        // Whoever saves a file wants to see it.
        for slot in (0..2).filter(|&slot| was_saved[slot]) {
            lab.examples[slot] = None;
            lab.is_comparing = false;
        }
        let has_quit = self.game_loop.advance(elapsed);
        self.show_notifications();
        self.game_loop.scene.is_used_in_game =
            !self.installed[0].is_empty() && self.texts() == self.installed;

        self.game_loop.draw(&mut frame.begin().with_ui(ui));
        for command in std::mem::take(&mut self.game_loop.scene.commands) {
            self.execute(command, frame, surface);
        }
        // A W that came with the Esc has been carried out by now.
        if has_quit {
            return ControlFlow::Break(());
        }
        self.apply_effects(surface);
        ControlFlow::Continue(())
    }

    fn recover(&mut self, _: &mut WindowSurface) -> Result<()> {
        self.reloader.reset_after_device_loss(&mut self.game_loop.scene.files);
        Ok(())
    }
}
