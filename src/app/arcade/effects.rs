//! Which ghost effects the games run: a folder's, live; those that the lab has installed; or the shipped ones.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::app::AlreadyReported;
use crate::app::common::Notices;
use crate::app::common::effect_files::{self, EffectReloader, LoadedEffects, installed};
use crate::effects::{EFFECT_FILES, Effects};
use crate::store::UserDirs;
use crate::window::WindowSurface;

pub struct EffectSource {
    loaded: LoadedEffects,
    /// `None` unless the effects come from a folder on the command line.
    reloader: Option<EffectReloader>,
}

impl EffectSource {
    /// An error in `folder` is a failure. One in the installed effects must not keep anyone from playing.
    pub fn open(folder: Option<&Path>, dirs: Option<&UserDirs>, notices: &mut Notices) -> Result<Self> {
        if let Some(folder) = folder {
            effect_files::find(folder)?;
            let (reloader, loaded) = EffectReloader::open(folder);
            ensure!(loaded.errors.iter().all(Option::is_none), AlreadyReported);
            return Ok(Self { loaded, reloader: Some(reloader) });
        }
        let effects = match dirs.and_then(installed::load) {
            Some(Ok(effects)) => effects,
            Some(Err(errors)) => {
                errors.log();
                fall_back(notices, &errors.headlines())
            }
            None => Effects::shipped(),
        };
        Ok(Self { loaded: LoadedEffects::new(effects), reloader: None })
    }

    /// Call it on every frame.
    pub fn apply(&mut self, surface: &mut WindowSurface, notices: &mut Notices) {
        if let Some(reloader) = &mut self.reloader {
            let saved = reloader.poll(&mut self.loaded);
            let refused = reloader.apply(&mut self.loaded, surface, false);
            for slot in (0..2).filter(|&slot| saved[slot] || refused[slot]) {
                self.announce(slot, notices);
            }
        } else if let Err(cause) = surface.set_effects(&self.loaded.effects, false) {
            let cause = format!("the graphics driver refused your ghost effects: {cause}");
            log::error!("{cause}");
            self.loaded.effects = fall_back(notices, &cause);
        }
    }

    pub fn reset_after_device_loss(&mut self, notices: &mut Notices) {
        match &mut self.reloader {
            Some(reloader) => reloader.reset_after_device_loss(&mut self.loaded),
            None => self.loaded.effects = Effects::shipped(),
        }
        for slot in (0..2).filter(|&slot| self.loaded.errors[slot].is_some()) {
            self.announce(slot, notices);
        }
    }

    fn announce(&self, slot: usize, notices: &mut Notices) {
        let name = EFFECT_FILES[slot];
        match &self.loaded.errors[slot] {
            Some(errors) => notices.pin(name, errors),
            None => notices.show(name, &format!("Reloaded {name}")),
        }
    }
}

fn fall_back(notices: &mut Notices, cause: &str) -> Effects {
    notices.show("effects", &format!("The shipped ghost effects are used, since yours failed:\n{cause}"));
    Effects::shipped()
}
