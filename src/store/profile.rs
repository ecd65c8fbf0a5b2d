//! The player's scores and settings: changed in memory at once, and saved off the frame's path.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use toml::Value;

use super::file::{Format, Stored};
use super::settings_file::SettingsFile;
use super::{Notification, Scores, Settings, UserDirs, Worker};
use crate::base::Source;

const NO_HOME: &str = "There is no home folder, so scores and settings are not saved. Set PENTACADE_HOME";

/// Each save applies all that this copy of the program has changed to what the file holds by then. So it keeps what
/// another copy has saved, and makes up for any save that failed before it.
pub struct Profile {
    pub settings: Settings,
    pub worker: Worker,
    /// As they were when last compared.
    known_settings: Settings,
    changed_settings: BTreeMap<String, Value>,
    scores: Scores,
    new_scores: Scores,
    saved_scores: (Sender<Scores>, Receiver<Scores>),
    files: Option<(Kept<Scores>, Kept<SettingsFile>)>,
}

struct Kept<F> {
    file: Arc<Stored<F>>,
    is_behind: Arc<AtomicBool>,
}

/// One that is never saved.
impl Default for Profile {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            worker: Worker::default(),
            known_settings: Settings::default(),
            changed_settings: BTreeMap::new(),
            scores: Scores::default(),
            new_scores: Scores::default(),
            saved_scores: mpsc::channel(),
            files: None,
        }
    }
}

impl Profile {
    /// Nothing that is wrong with the files keeps anyone from playing: it comes out of [`Self::news`].
    pub fn open(dirs: Option<&UserDirs>) -> Self {
        let (mut profile, mut news) = (Self::default(), Vec::new());
        if let Some(dirs) = dirs {
            let (scores, settings) =
                (Kept::new(Stored::new(&dirs.data)), Kept::new(Stored::new(&dirs.config)));
            profile.scores = scores.load(&mut news);
            let file: SettingsFile = settings.load(&mut news);
            let diagnostics;
            (profile.settings, diagnostics) = file.settings();
            if !diagnostics.is_empty() {
                let source = Source::new(
                    &dirs.config.join(SettingsFile::FILE_NAME).display().to_string(),
                    &file.lines(),
                );
                news.push(Notification::trouble("wrong settings", source.explain(&diagnostics)));
            }
            (profile.known_settings, profile.files) = (profile.settings.clone(), Some((scores, settings)));
        } else {
            news.push(Notification::trouble("home", NO_HOME));
        }
        profile.worker.run(move |told| told.extend(news));
        profile
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// `add` is given only what is new since launch.
    pub fn record(&mut self, add: impl FnOnce(&mut Scores)) {
        add(&mut self.new_scores);
        self.scores.merge(&self.new_scores);
        self.save_scores();
    }

    /// Does nothing unless a setting has changed.
    pub fn note_settings(&mut self) {
        if self.settings != self.known_settings {
            let known = std::mem::replace(&mut self.known_settings, self.settings.clone()).entries();
            self.changed_settings
                .extend(self.settings.entries().into_iter().filter(|entry| !known.contains(entry)));
            self.save_settings();
        }
    }

    /// What the player must be told. It also takes in the scores that other copies had saved by our last save.
    pub fn news(&mut self) -> impl Iterator<Item = Notification> {
        self.saved_scores.1.try_iter().for_each(|saved| self.scores.merge(&saved));
        self.worker.news()
    }

    /// Waits for every save, and tries once more any that failed.
    pub fn flush(&mut self) {
        self.note_settings();
        self.worker.wait();
        if let Some((scores, settings)) = &self.files {
            if scores.is_behind.load(Ordering::Relaxed) {
                self.save_scores();
            }
            if settings.is_behind.load(Ordering::Relaxed) {
                self.save_settings();
            }
        }
        self.worker.wait();
    }

    fn save_scores(&self) {
        let Some((file, _)) = &self.files else { return };
        let (new, saved) = (self.new_scores.clone(), self.saved_scores.0.clone());
        file.save(&self.worker, move |scores| {
            scores.merge(&new);
            let _ = saved.send(scores.clone());
        });
    }

    fn save_settings(&self) {
        let Some((_, file)) = &self.files else { return };
        let changed = self.changed_settings.clone();
        file.save(&self.worker, move |lines| changed.iter().for_each(|(name, value)| lines.set(name, value)));
    }
}

impl<F: Format + 'static> Kept<F> {
    fn new(file: Stored<F>) -> Self {
        Self { file: Arc::new(file), is_behind: Arc::default() }
    }

    fn load(&self, news: &mut Vec<Notification>) -> F {
        self.file
            .load(news)
            .map_err(|why| news.push(Notification::trouble(F::FILE_NAME, why)))
            .unwrap_or_default()
    }

    fn save(&self, worker: &Worker, change: impl FnOnce(&mut F) + Send + 'static) {
        let (file, is_behind) = (self.file.clone(), self.is_behind.clone());
        worker.run(move |news| {
            let failure = file.update(news, change).err();
            is_behind.store(failure.is_some(), Ordering::Relaxed);
            news.extend(failure.map(|why| Notification::trouble(F::FILE_NAME, why)));
        });
    }
}
