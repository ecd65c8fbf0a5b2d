//! Which ghost effects a game runs: a folder's, live; those that the lab handed over; or the shipped ones.

use std::path::Path;

use crate::cli::effects::{self, Live, kept};
use crate::cli::failure::{Failure, tell};
use crate::platform::window::Screen;
use crate::platform::{EFFECT_FILES, Effects};
use crate::shell::Notices;
use crate::store::Home;

pub enum Ghosts {
    Live(Box<Live>),
    Fixed(Box<Effects>),
}

impl Ghosts {
    /// A fault in `folder` is a failure. One in the kept effects must not keep anyone from playing.
    pub fn open(folder: Option<&Path>, home: Option<&Home>, notices: &mut Notices) -> Result<Self, Failure> {
        if let Some(folder) = folder {
            effects::found_in(folder)?;
            let live = Live::open(folder);
            let is_sound = live.faults.iter().all(Option::is_none);
            return is_sound.then(|| Self::Live(Box::new(live))).ok_or(Failure::File(String::new()));
        }
        let kept =
            home.and_then(kept::load).and_then(|kept| kept.inspect_err(|fault| give_up(notices, fault)).ok());
        Ok(Self::Fixed(Box::new(kept.unwrap_or_else(Effects::shipped))))
    }

    /// Call it on every frame.
    pub fn show(&mut self, screen: &mut Screen, notices: &mut Notices) {
        match self {
            Self::Fixed(effects) => {
                if let Err(cause) = screen.haunt(effects, false) {
                    give_up(notices, &format!("the graphics driver refused your ghost effects: {cause}\n"));
                    **effects = Effects::shipped();
                }
            }
            Self::Live(live) => {
                let (saved, refused) = (live.follow(), live.show(screen, false));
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
                    .filter(|&slot| live.faults[slot].is_some())
                    .for_each(|slot| report(live, slot, notices));
            }
        }
    }
}

fn report(live: &Live, slot: usize, notices: &mut Notices) {
    let name = EFFECT_FILES[slot];
    match &live.faults[slot] {
        Some(fault) => notices.complain(name, fault),
        None => notices.say(name, &format!("Reloaded {name}")),
    }
}

fn give_up(notices: &mut Notices, fault: &impl std::fmt::Display) {
    tell(fault);
    notices.say("effects", &format!("The shipped ghost effects are used, since yours failed:\n{fault}"));
}
