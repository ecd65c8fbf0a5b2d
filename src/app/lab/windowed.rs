//! The lab in its window: joins the scene to the files and to the GPU.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::edits;
use super::scene::{Command, Lab};
use crate::app::common::effect_files::{EffectReloader, installed};
use crate::app::common::images;
use crate::canvas::Frame;
use crate::cli::failure::{relay, tell};
use crate::effects::{EFFECT_FILES, Effect, Effects, GALLERY};
use crate::engine::GameLoop;
use crate::input::InputQueue;
use crate::store::{Notification, UserDirs, Worker};
use crate::window::{self, App, WindowOptions, WindowSurface};

pub fn run(folder: &Path, dirs: Option<UserDirs>, seconds: f32) -> Result<()> {
    let live = EffectReloader::open(folder);
    tell(format_args!("Edit and save {} or {}\n", live.paths[0].display(), live.paths[1].display()));
    let mut lab = Windowed {
        stage: GameLoop::new(Lab::new(folder.display().to_string(), seconds)),
        folder: folder.to_owned(),
        live,
        shipped: Effects::shipped(),
        examples: [None, None],
        in_game: dirs.as_ref().map(installed::texts).unwrap_or_default(),
        dirs,
        worker: Worker::default(),
    };
    window::run(WindowOptions::default(), &mut lab)
}

struct Windowed {
    stage: GameLoop<Lab>,
    folder: PathBuf,
    live: EffectReloader,
    shipped: Effects,
    /// Which of the gallery stands in for each file, if any.
    examples: [Option<(usize, Effect)>; 2],
    /// The texts of the effects that the game uses, or empty.
    in_game: [String; 2],
    dirs: Option<UserDirs>,
    worker: Worker,
}

impl Windowed {
    fn effect(&mut self, slot: usize) -> &mut Effect {
        self.examples[slot].as_mut().map_or(&mut self.live.effects.0[slot], |(_, example)| example)
    }

    fn texts(&mut self) -> [String; 2] {
        [0, 1].map(|slot| self.effect(slot).tuned_text())
    }

    fn fill_columns(&mut self) {
        for slot in 0..2 {
            let params = self.effect(slot).params.clone();
            let column = &mut self.stage.scene.columns[slot];
            (column.title, column.diagnostic) = match self.examples[slot] {
                Some((index, _)) => {
                    (format!("Gallery: {}. Enter starts from it", GALLERY[slot][index].0), None)
                }
                None => (EFFECT_FILES[slot].to_owned(), self.live.diagnostics[slot].clone()),
            };
            column.params = params;
        }
        self.stage.scene.is_used_in_game = !self.in_game[0].is_empty() && self.texts() == self.in_game;
    }

    fn set_effects(&mut self, surface: &mut WindowSurface) {
        let stand_ins = if self.stage.scene.is_comparing {
            Some(self.shipped.clone())
        } else {
            let has_example = self.examples.iter().any(Option::is_some);
            has_example.then(|| Effects([0, 1].map(|slot| self.effect(slot).clone())))
        };
        // Only a user's file can be refused, and showing the files finds out which.
        if stand_ins.is_none_or(|effects| surface.set_effects(&effects, false).is_err()) {
            self.live.show(surface, false);
        }
    }

    fn obey(&mut self, order: Command, frame: &Frame, surface: &mut WindowSurface) {
        match order {
            Command::NextExample(slot) => {
                let index = self.examples[slot].as_ref().map_or(1, |(index, _)| index + 1);
                // The shipped effect comes last, and then the file again.
                let index =
                    (index != 1 || self.examples[slot].is_none()).then_some(index % GALLERY[slot].len());
                self.examples[slot] = index.map(|index| (index, Effect::built_in(GALLERY[slot][index].1)));
                self.stage.scene.is_comparing = false;
            }
            Command::StartFromExample(slot) => {
                if let Some((_, example)) = self.examples[slot].take() {
                    let path = self.live.paths[slot].clone();
                    self.report("start", move || edits::replace(&path, &example));
                }
            }
            Command::WriteKnobs => {
                let (paths, effects) = (self.live.paths.clone(), self.live.effects.clone());
                self.report("knobs", move || {
                    let wrote = edits::write_knobs(&paths[0], &effects.0[0])?
                        | edits::write_knobs(&paths[1], &effects.0[1])?;
                    Ok(if wrote {
                        "The sliders' values are in the files"
                    } else {
                        "None of your files' sliders has moved"
                    }
                    .into())
                });
            }
            Command::UseInGame => {
                let texts = Some(self.texts()).filter(|texts| *texts != self.in_game);
                let dirs = self.dirs.clone();
                self.in_game = texts.clone().unwrap_or_default();
                self.report("game", move || {
                    let dirs = dirs.context("there is no folder to keep them in: set PENTACADE_HOME")?;
                    installed::save(&dirs, texts.as_ref()).with_context(|| {
                        format!("{} cannot be written", installed::folder(&dirs).display())
                    })?;
                    Ok(format!(
                        "Clara uses {} effects from now on",
                        if texts.is_some() { "these" } else { "the shipped" }
                    ))
                });
            }
            Command::SavePicture => {
                images::save_numbered(&self.worker, self.folder.clone(), "picture", surface.picture(frame))
            }
        }
    }

    /// Does `job` off the frame's path, and shows how it went.
    fn report(&self, topic: &'static str, job: impl FnOnce() -> Result<String> + Send + 'static) {
        self.worker.run(move |news| {
            news.push(job().map_or_else(
                |error| Notification::trouble(topic, format!("{error:#}")),
                |text| Notification::passing(topic, text),
            ));
        });
    }
}

impl App for Windowed {
    fn open(&mut self, surface: &mut WindowSurface) -> Result<()> {
        self.live.show(surface, true);
        Ok(())
    }

    fn subtitle(&self) -> Option<&'static str> {
        Some("Shader lab")
    }

    fn keyboard(&mut self) -> &mut InputQueue {
        &mut self.stage.keyboard
    }

    fn lose_focus(&mut self) {
        self.stage.lose_focus();
    }

    fn frame(
        &mut self,
        elapsed: Duration,
        frame: &mut Frame,
        surface: &mut WindowSurface,
    ) -> ControlFlow<()> {
        for (example, _) in self.examples.iter_mut().zip(self.live.follow()).filter(|(_, is_saved)| *is_saved)
        {
            // Whoever saves a file wants to see it.
            (*example, self.stage.scene.is_comparing) = (None, false);
        }
        self.fill_columns();
        if self.stage.advance(elapsed).is_some() {
            return ControlFlow::Break(());
        }
        for slot in 0..2 {
            self.effect(slot).params = self.stage.scene.columns[slot].params.clone();
        }
        for news in self.worker.news() {
            tell(format_args!("{}\n", news.text.trim_end()));
            relay(&news, &mut self.stage.scene.notices);
        }
        self.stage.draw(&mut frame.begin());
        for order in std::mem::take(&mut self.stage.scene.orders) {
            self.obey(order, frame, surface);
        }
        self.set_effects(surface);
        ControlFlow::Continue(())
    }

    fn recover(&mut self, _: &mut WindowSurface) -> Result<()> {
        self.live.retreat();
        Ok(())
    }
}
