//! Which ghost effects a game runs: a folder's, live; those that the lab handed over; or the shipped ones.

use std::path::Path;

use crate::app::common::Notices;
use crate::app::common::effect_files::{self, EffectReloader, installed};
use crate::cli::failure::{Failure, tell};
use crate::effects::{EFFECT_FILES, Effects};
use crate::store::UserDirs;
use crate::window::WindowSurface;

pub enum Ghosts {
    Live(Box<EffectReloader>),
    Fixed(Box<Effects>),
}

impl Ghosts {
    /// A fault in `folder` is a failure. One in the kept effects must not keep anyone from playing.
    pub fn open(
        folder: Option<&Path>,
        dirs: Option<&UserDirs>,
        notices: &mut Notices,
    ) -> Result<Self, Failure> {
        if let Some(folder) = folder {
            effect_files::found_in(folder)?;
            let live = EffectReloader::open(folder);
            let is_sound = live.diagnostics.iter().all(Option::is_none);
            return is_sound.then(|| Self::Live(Box::new(live))).ok_or(Failure::File(String::new()));
        }
        let kept = dirs
            .and_then(installed::load)
            .and_then(|kept| kept.inspect_err(|diagnostic| give_up(notices, diagnostic)).ok());
        Ok(Self::Fixed(Box::new(kept.unwrap_or_else(Effects::shipped))))
    }

    /// Call it on every frame.
    pub fn show(&mut self, surface: &mut WindowSurface, notices: &mut Notices) {
        match self {
            Self::Fixed(effects) => {
                if let Err(cause) = surface.set_effects(effects, false) {
                    give_up(notices, &format!("the graphics driver refused your ghost effects: {cause}\n"));
                    **effects = Effects::shipped();
                }
            }
            Self::Live(live) => {
                let (saved, refused) = (live.follow(), live.show(surface, false));
                (0..2)
                    .filter(|&slot| saved[slot] || refused[slot])
                    .for_each(|slot| report(live, slot, notices));
            }
        }
    }

    /// After a lost device.
    pub fn retreat(&mut self, notices: &mut Notices) {
        match self {
            Self::Fixed(effects) => **effects = Effects::shipped(),
            Self::Live(live) => {
                live.retreat();
                (0..2)
                    .filter(|&slot| live.diagnostics[slot].is_some())
                    .for_each(|slot| report(live, slot, notices));
            }
        }
    }
}

fn report(live: &EffectReloader, slot: usize, notices: &mut Notices) {
    let name = EFFECT_FILES[slot];
    match &live.diagnostics[slot] {
        Some(diagnostic) => notices.complain(name, diagnostic),
        None => notices.say(name, &format!("Reloaded {name}")),
    }
}

fn give_up(notices: &mut Notices, diagnostic: &impl std::fmt::Display) {
    tell(diagnostic);
    notices.say("effects", &format!("The shipped ghost effects are used, since yours failed:\n{diagnostic}"));
}
