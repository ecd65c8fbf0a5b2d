//! The lab in its window: joins the scene to the files and to the GPU.

use std::ops::ControlFlow;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::edits;
use super::scene::{Command, Lab, SLIDERS_TOPIC};
use crate::app::common::effect_files::{Bundle, EffectReloader, installed};
use crate::app::common::{files, images};
use crate::base::printable_path;
use crate::canvas::{Frame, Ui};
use crate::engine::GameLoop;
use crate::input::InputQueue;
use crate::store::{Message, Notification, UserDirs, Worker};
use crate::window::{App, WindowSurface};

const GAME_TOPIC: &str = "game";
const UNSUITED: &str = "Clara keeps the effects that she has, since these would fail beside common.wgsl";
/// To wait for a new effect shows it sooner than to draw another frame of the old one.
const PATIENCE: Duration = Duration::from_millis(100);

pub struct LabApp {
    game_loop: GameLoop<Lab>,
    reloader: EffectReloader,
    /// The files that the game uses. There are none while it uses the shipped effects.
    installed: Bundle,
    /// Each set of files that this lab has installed.
    handed_over: Vec<Bundle>,
    dirs: Option<UserDirs>,
    worker: Worker,
}

impl LabApp {
    /// With no `folder`, it takes the one beside the scores. The clock starts `seconds` in.
    pub fn open(folder: Option<&Path>, dirs: Option<UserDirs>, seconds: f32) -> Result<Self> {
        let folder = folder.map(Path::to_owned).or_else(|| Some(dirs.as_ref()?.data.join("lab")));
        let folder =
            folder.context("there is no home folder, so name one for the effects: pentacade lab DIR")?;
        edits::write_missing(&folder)?;
        let shown = printable_path(path::absolute(&folder)?);
        log::info!("Edit and save the files in {shown}");
        let (mut reloader, loaded) = EffectReloader::open(&folder);
        reloader.trials.patience = PATIENCE;
        Ok(Self {
            game_loop: GameLoop::new(Lab::new(shown, loaded, seconds)),
            reloader,
            installed: dirs.as_ref().map(installed::bundle).unwrap_or_default(),
            handed_over: Vec::new(),
            dirs,
            worker: Worker::default(),
        })
    }

    pub fn over_the_menu(mut self) -> Self {
        self.game_loop.scene.is_over_the_menu = true;
        self
    }

    fn take_in_saves(&mut self) {
        let lab = &mut self.game_loop.scene;
        let Some(saves) = self.reloader.poll(&mut lab.files) else { return };
        for part in saves.changed {
            lab.show_change(part);
        }
        lab.show_variant_changes(&saves.variants_before);
    }

    fn apply_effects(&mut self, surface: &mut WindowSurface) {
        let lab = &mut self.game_loop.scene;
        surface.render_options.times_gpu = true;
        surface.effects().images.clone_from(&lab.files.effects.images);
        for (slot, station) in lab.stations.iter_mut().enumerate() {
            let is_running = match &mut station.exhibit {
                _ if lab.is_comparing => {
                    self.reloader.trials.set(surface, slot, self.reloader.shipped[slot].as_ref()).ok()
                }
                Some(exhibit) if exhibit.effect.is_some() => {
                    let outcome = self.reloader.trials.set(surface, slot, exhibit.effect.as_ref());
                    if let Err(cause) = &outcome {
                        exhibit.effect = None;
                        exhibit.errors.insert(files::error(exhibit.title.as_ref(), cause)).log();
                    }
                    outcome.ok()
                }
                _ => self.reloader.apply(&mut lab.files, slot, surface),
            };
            station.is_compiling = is_running == Some(false);
            station.reading = surface.effects().reading(station.slot);
        }
    }

    fn execute(&mut self, command: Command, frame: &Frame, surface: &mut WindowSurface) {
        let (lab, folder) = (&mut self.game_loop.scene, self.reloader.folder.clone());
        match command {
            Command::StartFromExample(slot) => {
                let exhibit = lab.stations[slot].exhibit.take_if(|exhibit| exhibit.errors.is_none());
                if let Some(effect) = exhibit.and_then(|exhibit| exhibit.effect) {
                    self.spawn("start", move || edits::replace(&folder, &effect));
                }
            }
            Command::WriteParams => {
                let tuned = Vec::from_iter(
                    lab.tuned_files().map(|(effect, name)| (folder.join(name), effect.clone())),
                );
                self.spawn(SLIDERS_TOPIC, move || {
                    let mut wrote = false;
                    for (path, effect) in &tuned {
                        wrote |= edits::write_params(path, effect)?;
                    }
                    let message = if wrote {
                        "The sliders' values are in the files"
                    } else {
                        "None of your files' sliders has moved"
                    };
                    Ok(message.to_owned())
                });
            }
            Command::UseInGame => {
                let effects = lab.effects();
                let bundle =
                    Some(effects.bundle()).filter(|bundle| *bundle != self.installed).unwrap_or_default();
                let (dirs, own) = (self.dirs.clone(), self.handed_over.clone());
                self.installed = bundle.clone();
                self.handed_over.push(bundle.clone());
                self.spawn(GAME_TOPIC, move || {
                    let dirs = dirs.context("there is no folder to keep them in: set PENTACADE_HOME")?;
                    if !bundle.is_empty()
                        && let Err(errors) = effects.check_together()
                    {
                        let cause = errors.headlines();
                        bail!("{UNSUITED}:\n{cause}");
                    }
                    edits::install(&dirs, &folder, &bundle, &own)
                });
            }
            Command::SaveScreenshot => {
                images::save_numbered(&self.worker, folder, "picture", surface.screenshot(frame))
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
                self.installed = self.dirs.as_ref().map(installed::bundle).unwrap_or_default();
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
    fn open(&mut self, _: &mut WindowSurface) -> Result<()> {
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
        for (effect, name) in self.game_loop.scene.unwritten() {
            let (path, effect) = (self.reloader.folder.join(name), effect.clone());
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
        self.take_in_saves();
        let has_quit = self.game_loop.advance(elapsed);
        self.show_notifications();
        let lab = &mut self.game_loop.scene;
        lab.is_used_in_game = !self.installed.is_empty() && lab.effects().bundle() == self.installed;
        self.apply_effects(surface);

        self.game_loop.draw(&mut frame.begin().with_ui(ui));
        for command in std::mem::take(&mut self.game_loop.scene.commands) {
            self.execute(command, frame, surface);
        }
        // A W that came with the Esc has been carried out by now.
        if has_quit {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn recover(&mut self, _: &mut WindowSurface) -> Result<()> {
        let lab = &mut self.game_loop.scene;
        for station in &mut lab.stations {
            station.leave_gallery();
        }
        self.reloader.reset_after_device_loss(&mut lab.files);
        Ok(())
    }
}
