//! Carries a game's discoveries, and its run under way, from one launch to the next.

use crate::base::Progress;
use crate::engine::{PlayedBy, Session};
use crate::store::{Notification, Profile, SavedRun};

/// Where one session's run is kept.
pub struct SaveSlot(String);

impl SaveSlot {
    /// Gives the session what was saved. `None` for the bot, in a mode that keeps nothing, and for a race or a
    /// round, which must start as it does for everyone.
    pub fn open(session: &mut Session, profile: &mut Profile) -> Option<Self> {
        session.run().progress().filter(|_| session.rival().is_none() && !session.is_round())?;
        // Runs that rank apart wait apart, so that none can be finished as another kind.
        let kind = match session.played_by() {
            PlayedBy::Bot => return None,
            PlayedBy::HumanAndBot => "_with_the_bot",
            PlayedBy::Human if session.first_level() > 1 => "_later_start",
            PlayedBy::Human if session.has_chosen_seed => "_chosen_seed",
            PlayedBy::Human => "",
        };
        let (game, slot) =
            (session.game().name, format!("{}{kind}", session.mode().board_name(session.players())));
        let mut saved = profile.progress(game).cloned().unwrap_or_default();
        let run = saved.runs.remove(&slot);
        let progress =
            Progress { discoveries: saved.discoveries, run: run.as_ref().map(|run| run.state.clone()) };
        if let Err(cause) = session.restore(progress, run.as_ref().map_or(100, |run| run.speed_percent)) {
            let mut names = (1..).map(|number| format!("{slot}_damaged_{number}"));
            let aside = names.find(|name| !saved.runs.contains_key(name))?;
            let text = format!("The saved run cannot go on: {cause}\nprogress.toml keeps it as {aside}");
            profile
                .record_progress(game, |changes| changes.runs.extend([(slot.clone(), None), (aside, run)]));
            profile.worker.run(move |told| told.push(Notification::error("saved run", text)));
        }
        session.keeps_progress = profile.can_save_progress();
        Some(Self(slot))
    }

    /// For a run that has been counted, and so must not be taken up again.
    pub fn empty(&self, session: &Session, profile: &mut Profile) {
        let game = session.game().name;
        if profile.progress(game).is_some_and(|known| known.runs.contains_key(&self.0)) {
            profile.record_progress(game, |changes| _ = changes.runs.insert(self.0.clone(), None));
        }
    }

    /// Does nothing unless the session's progress has changed. What the bot helps to find is not discovered.
    pub fn save(&self, session: &mut Session, profile: &mut Profile) {
        session.keeps_progress = profile.can_save_progress();
        let Some(Progress { discoveries, run }) = session.run().progress() else { return };
        let (game, speed_percent) = (session.game().name, session.lowest_speed_percent());
        let known = profile.progress(game);
        let known_run = known.and_then(|known| known.runs.get(&self.0));
        let has_moved = known_run.map(|run| (&run.state, run.speed_percent))
            != run.as_ref().map(|state| (state, speed_percent));
        let has_found = session.played_by() == PlayedBy::Human
            && !known.map_or(discoveries.is_empty(), |known| discoveries.is_subset(&known.discoveries));
        if has_found {
            profile.record_progress(game, |changes| changes.discoveries.extend(discoveries.iter().cloned()));
        }
        if has_moved {
            let run = run.clone().map(|state| SavedRun { speed_percent, state });
            profile.record_progress(game, |changes| _ = changes.runs.insert(self.0.clone(), run));
        }
    }
}
