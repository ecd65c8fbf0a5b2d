//! A user's level file in the window: reloaded when it is saved, and replaced when another is dropped there.

use std::path::Path;

use super::root::Arcade;
use crate::app::common::{FileWatcher, LevelFile, Notices, files, load_level};
use crate::base::{Diagnostics, Source};
use crate::engine::{Game, Launch, all_modes};

const TOPIC: &str = "level";

#[derive(Default)]
pub struct LevelReloader {
    watcher: Option<FileWatcher<Result<LevelFile, Diagnostics>>>,
}

impl LevelReloader {
    /// Shows the warnings of the `file` that `game` was started on, and follows it from now on.
    pub fn start(&mut self, path: &Path, game: &'static Game, file: LevelFile, notices: &mut Notices) {
        if !file.warnings.is_empty() {
            notices.show(TOPIC, &file.warnings.headlines());
        }
        self.watch(path, game, file.source);
    }

    /// Call it on every frame. A broken save leaves the old level in play.
    pub fn poll(&mut self, arcade: &mut Arcade) {
        let Some(watcher) = &self.watcher else { return };
        let Some(session) =
            arcade.session().filter(|session| session.has_own_levels() && session.rival().is_none())
        else {
            self.watcher = None;
            return arcade.shared.notices.dismiss(TOPIC);
        };
        let Some(change) = watcher.changes().last() else { return };
        let reloaded = change.and_then(|file| {
            session.reload(&file.source).map_err(|errors| Diagnostics::new(&file.source, errors))?;
            Ok(file)
        });
        match reloaded {
            Ok(file) => announce(&mut arcade.shared.notices, "Reloaded", &file),
            Err(errors) => {
                errors.log();
                arcade.shared.notices.pin(TOPIC, &errors);
            }
        }
    }

    /// The file goes to the mode that is being played if that can use it, and otherwise to the first that can.
    pub fn open_dropped(&mut self, path: &Path, arcade: &mut Arcade) {
        let playing = arcade.session().map(|session| (session.game(), session.mode()));
        let others = all_modes(arcade.shared.games);
        let candidates = playing.into_iter().chain(others).filter(|(_, mode)| mode.takes_levels);
        let seed = arcade.shared.fresh_seed();
        let mut attempts = candidates.map(|(game, mode)| {
            let file = load_level(game, files::read(path)?)?;
            let launch = Launch { levels: Some(&file.source), ..Launch::new(seed) };
            let session = arcade.shared.seating.start(game, mode, launch);
            Ok((session.map_err(|errors| Diagnostics::new(&file.source, errors))?, file))
        });
        let Some(first) = attempts.next() else { return };
        match first.or_else(|errors: Diagnostics| attempts.find_map(Result::ok).ok_or(errors)) {
            Ok((session, file)) => {
                announce(&mut arcade.shared.notices, "Playing", &file);
                self.watch(path, session.game(), file.source);
                arcade.open(session);
            }
            Err(errors) => {
                errors.log();
                arcade.shared.notices.show("dropped", &errors.headlines());
            }
        }
    }

    fn watch(&mut self, path: &Path, game: &'static Game, seen: Source) {
        self.watcher =
            Some(FileWatcher::new(path, files::read, Ok(seen), |source| load_level(game, source?)));
    }
}

fn announce(notices: &mut Notices, verb: &str, file: &LevelFile) {
    file.warnings.log();
    notices.show(TOPIC, &format!("{verb} {}\n{}", file.source.name, file.warnings.headlines()));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::arcade::tests::new_arcade;

    #[test]
    fn a_dropped_file_opens_the_game_that_it_is_for_and_a_broken_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (mut arcade, mut levels) = (new_arcade(None), LevelReloader::default());
        for (text, game, actors) in [
            ("char[][] ONE = {{'#','@','.','|','%','?','#'}};", "clara", 3),
            ("*.#\n", "lob", 3),
            ("#@@\n", "lob", 3),
            ("#@..|%?#\n", "clara", 4),
        ] {
            let path = folder.path().join("dropped");
            std::fs::write(&path, text).unwrap();
            levels.open_dropped(&path, &mut arcade);
            let session = arcade.session().unwrap();
            assert_eq!((session.game().name, session.snapshot().actors.len()), (game, actors), "{text}");
        }
    }
}
