//! Which effects the games run: a folder's, live; those that the lab has installed; or the shipped ones.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::app::AlreadyReported;
use crate::app::common::Notices;
use crate::app::common::effect_files::trial::Trials;
use crate::app::common::effect_files::{self, EffectReloader, Effects, LoadedEffects, Part, installed};
use crate::store::UserDirs;
use crate::window::WindowSurface;

pub enum EffectSource {
    /// A folder that the command line names.
    Live(Box<EffectReloader>, LoadedEffects),
    Fixed(Effects, Trials),
}

impl EffectSource {
    /// An error in `folder` is a failure.
    pub fn live(folder: &Path) -> Result<Self> {
        effect_files::expect_some(folder)?;
        let (reloader, loaded) = EffectReloader::open(folder);
        ensure!(loaded.errors.is_empty(), AlreadyReported);
        Ok(Self::Live(Box::new(reloader), loaded))
    }

    /// An error in the installed effects must not keep anyone from playing.
    pub fn installed(dirs: Option<&UserDirs>, notices: &mut Notices) -> Self {
        let effects = match dirs.and_then(installed::load) {
            Some(Ok(effects)) => effects,
            Some(Err(errors)) => {
                errors.log();
                fall_back(notices, &errors.headlines())
            }
            None => Effects::shipped(),
        };
        Self::Fixed(effects, Trials::default())
    }

    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Live(reloader, _) => Some(&reloader.folder),
            Self::Fixed(..) => None,
        }
    }

    /// Call it on every frame.
    pub fn apply(&mut self, surface: &mut WindowSurface, notices: &mut Notices) {
        match self {
            Self::Live(reloader, loaded) => {
                let saves = reloader.poll(loaded).unwrap_or_default();
                let mut changed = [saves.changed, saves.rechecked].concat();
                surface.effects().images.clone_from(&loaded.effects.images);
                let slots = 0..loaded.effects.slots.len();
                changed.extend(
                    slots.filter(|&slot| reloader.apply(loaded, slot, surface).is_none()).map(Part::Effect),
                );
                for part in changed {
                    announce(loaded, part, notices);
                }
            }
            Self::Fixed(effects, trials) => {
                surface.effects().images.clone_from(&effects.images);
                let mut slots = effects.slots.iter().enumerate();
                if let Err(cause) =
                    slots.try_for_each(|(slot, effect)| trials.set(surface, slot, effect.as_ref()).map(drop))
                {
                    log::error!("your effects cannot be used: {cause}");
                    *effects = fall_back(notices, &cause);
                }
            }
        }
    }

    pub fn reset_after_device_loss(&mut self, notices: &mut Notices) {
        match self {
            Self::Live(reloader, loaded) => {
                reloader.reset_after_device_loss(loaded);
                for &part in loaded.errors.keys() {
                    announce(loaded, part, notices);
                }
            }
            Self::Fixed(effects, _) => *effects = Effects::shipped(),
        }
    }
}

fn announce(loaded: &LoadedEffects, part: Part, notices: &mut Notices) {
    let topic = part.file_name();
    match loaded.errors.get(&part) {
        Some(errors) => notices.pin(&topic, errors),
        None => notices.show(&topic, &format!("Reloaded {}", loaded.file_name(part))),
    }
}

fn fall_back(notices: &mut Notices, cause: &str) -> Effects {
    notices.show("effects", &format!("The shipped ghost effects are used, since yours failed:\n{cause}"));
    Effects::shipped()
}
