//! A user's level file in the window: reloaded when it is saved, and replaced when another is dropped there.

use std::path::Path;

use super::root::Arcade;
use crate::app::common::files::{self, Checked};
use crate::app::common::watch::Watch;
use crate::base::Source;
use crate::cli::failure::{Failure, tell};
use crate::engine::{Game, Launch, PlayedBy, Session};
use crate::games::GAMES;

const TOPIC: &str = "level";

#[derive(Default)]
pub struct Levels {
    watch: Option<Watch<Result<Checked, Failure>>>,
}

impl Levels {
    /// `source` is what the file held when `game` was started on it.
    pub fn watching(path: &Path, game: &'static Game, source: Source) -> Self {
        let check = |reading: Result<Source, Failure>| files::checked(game, reading?);
        Self { watch: Some(Watch::new(path, files::read, Ok(source), check)) }
    }

    /// Call it on every frame. A broken save leaves the old level in play.
    pub fn follow(&mut self, arcade: &mut Arcade) {
        let Some(watch) = &self.watch else { return };
        let Some(session) = arcade.session().filter(|session| session.has_own_levels()) else {
            self.watch = None;
            return arcade.notices.withdraw(TOPIC);
        };
        if let Some(change) = watch.change() {
            let loaded = change.and_then(|checked| {
                session
                    .reload(&checked.source)
                    .map_err(|diagnostics| files::faulty(&checked.source, &diagnostics))?;
                Ok(checked)
            });
            announce(arcade, "Reloaded", loaded.as_ref());
        }
    }

    /// It goes to the game that is being played if that can use it, and otherwise to the first that can.
    pub fn open(&mut self, path: &Path, arcade: &mut Arcade) {
        let playing = arcade.session().map(|session| (session.game(), session.mode()));
        let others = GAMES.iter().map(|&game| (game, &game.modes[0]));
        let takers = playing.into_iter().chain(others).filter(|(_, mode)| mode.takes_levels);
        let seed = arcade.fresh_seed();
        let mut attempts = takers.map(|(game, mode)| {
            let checked = files::checked(game, files::read(path)?)?;
            let launch = Launch { levels: Some(&checked.source), ..Launch::new(seed) };
            let session = Session::new(game, mode, launch, PlayedBy::Human);
            Ok((session.map_err(|diagnostics| files::faulty(&checked.source, &diagnostics))?, checked))
        });
        let Some(first) = attempts.next() else { return };
        match first.or_else(|failure: Failure| attempts.find_map(Result::ok).ok_or(failure)) {
            Ok((session, checked)) => {
                announce(arcade, "Playing", Ok(&checked));
                *self = Self::watching(path, session.game(), checked.source);
                arcade.open(session);
            }
            Err(failure) => {
                tell(&failure);
                arcade.notices.say("dropped", &failure.to_string());
            }
        }
    }
}

fn announce(arcade: &mut Arcade, verb: &str, outcome: Result<&Checked, &Failure>) {
    match outcome {
        Ok(Checked { source, remarks }) => {
            tell(remarks);
            arcade.notices.say(TOPIC, &format!("{verb} {}\n{remarks}", source.name));
        }
        Err(failure) => {
            tell(failure);
            arcade.notices.complain(TOPIC, &failure.to_string());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_opens_the_game_that_it_is_for_and_a_broken_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (mut arcade, mut levels) = (Arcade::new(None, 1, Default::default()), Levels::default());
        for (text, game, actors) in [
            ("char[][] ONE = {{'#','@','.','|','%','?','#'}};", "clara", 3),
            ("*.#\n", "lob", 3),
            ("#@@\n", "lob", 3),
            ("#@..|%?#\n", "clara", 4),
        ] {
            let path = folder.path().join("dropped");
            std::fs::write(&path, text).unwrap();
            levels.open(&path, &mut arcade);
            let session = arcade.session().unwrap();
            assert_eq!((session.game().name, session.snapshot().actors.len()), (game, actors), "{text}");
        }
    }
}
