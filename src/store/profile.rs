//! The player's scores, progress and settings: changed in memory at once, and saved off the frame's path.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use super::file::{Format, VersionedFile};
use super::progress::{GameProgress, ProgressChanges, ProgressFile};
use super::replays::{Encoder, ReplayFolder};
use super::settings_file::SettingsFile;
use super::{Entry, Leaderboard, Message, Notification, Scores, Settings, UserDirs, Worker};
use crate::base::{Diagnostics, Source, printable_path};

const NO_DIRS: &str = "There is no home folder, so scores and settings are not saved. Set PENTACADE_HOME";

/// Each save applies all that this copy of the program has changed to what the file holds by then. So it keeps what
/// another copy has saved, and makes up for any save that failed before it.
pub struct Profile {
    pub settings: Settings,
    pub worker: Worker,
    pub replays: ReplayFolder,
    defaults: Settings,
    /// The settings as they were when last compared.
    known_settings: Settings,
    /// Each setting that has changed since launch, and its value as TOML.
    changed_settings: BTreeMap<String, String>,
    scores: Scores,
    new_scores: Scores,
    /// The run under way, as it was last saved.
    unfinished: Option<(Leaderboard, Entry)>,
    /// The time on each run's unfinished entry since launch, by which a later save finds and withdraws it.
    unfinished_times: Vec<String>,
    saved_scores: (Sender<Scores>, Receiver<Scores>),
    progress: ProgressFile,
    /// By game: the latest change, and any before it that failed. A run that has been saved is not sent again, since
    /// another copy may have ended it or begun another. Only the worker uses this.
    unsaved_progress: Arc<Mutex<BTreeMap<&'static str, ProgressChanges>>>,
    files: Option<Files>,
}

struct Files {
    scores: SavedFile<Scores>,
    settings: SavedFile<SettingsFile>,
    progress: SavedFile<ProgressFile>,
}

#[derive(Clone, Copy, PartialEq)]
enum OnFailure {
    Tell,
    /// For a save that the player did not bring about, which would fail every few seconds.
    KeepQuiet,
    /// For one that the player counts on, but which comes as often.
    TellOnce,
}

struct SavedFile<F> {
    file: Arc<VersionedFile<F>>,
    has_failed: Arc<AtomicBool>,
}

impl Profile {
    /// A profile that is never saved.
    pub fn in_memory(defaults: Settings) -> Self {
        Self {
            settings: defaults.clone(),
            worker: Worker::default(),
            replays: ReplayFolder::default(),
            known_settings: defaults.clone(),
            defaults,
            changed_settings: BTreeMap::new(),
            scores: Scores::default(),
            new_scores: Scores::default(),
            unfinished: None,
            unfinished_times: Vec::new(),
            saved_scores: mpsc::channel(),
            progress: ProgressFile::default(),
            unsaved_progress: Arc::default(),
            files: None,
        }
    }

    /// Nothing that is wrong with the files keeps anyone from playing: it comes out of [`Self::notifications`].
    pub fn open(dirs: Option<&UserDirs>, defaults: Settings) -> Self {
        let (mut profile, mut notifications) = (Self::in_memory(defaults), Vec::new());
        if let Some(dirs) = dirs {
            let (scores, settings) = (
                SavedFile::<Scores>::new(VersionedFile::new(&dirs.data)),
                SavedFile::new(VersionedFile::new(&dirs.config)),
            );
            profile.scores = scores.load(&mut notifications).tidied();
            let file: SettingsFile = settings.load(&mut notifications);
            let diagnostics;
            (profile.settings, diagnostics) = file.settings(&profile.defaults);
            if !diagnostics.is_empty() {
                let source =
                    Source::new(&printable_path(dirs.config.join(SettingsFile::FILE_NAME)), file.contents());
                notifications.push(Notification::new(
                    "wrong settings",
                    Message::Diagnostics(Diagnostics::new(&source, diagnostics)),
                ));
            }
            profile.known_settings = profile.settings.clone();
            let progress = SavedFile::new(VersionedFile::new(&dirs.data));
            profile.progress = progress.load(&mut notifications);
            profile.replays = ReplayFolder::new(&dirs.data);
            profile.files = Some(Files { scores, settings, progress });
        } else {
            notifications.push(Notification::error("home", NO_DIRS));
        }
        profile.worker.run(move |told| told.extend(notifications));
        profile
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// `add` is given only what is new since launch.
    pub fn record(&mut self, add: impl FnOnce(&mut Scores)) {
        add(&mut self.new_scores);
        self.scores.merge(&self.new_scores);
        let mut listed = self.scores.replays();
        listed.extend(self.unfinished.iter().filter_map(|(_, entry)| entry.replay.clone()));
        self.replays.forget_unlisted(&listed);
        self.save_scores(OnFailure::Tell);
    }

    /// As [`Self::record`], for a change that is made every few seconds.
    pub fn record_quietly(&mut self, add: impl FnOnce(&mut Scores)) {
        add(&mut self.new_scores);
        self.scores.merge(&self.new_scores);
        self.save_scores(OnFailure::KeepQuiet);
    }

    /// Saves the run under way as if it had ended, for when the program gets no chance to: a power cut, a crash in a
    /// driver, `kill -9`. [`Self::scores`] never shows it. `None` withdraws it.
    pub fn checkpoint(&mut self, run: Option<(Leaderboard, Entry, Encoder)>) {
        let run = run.map(|(board, mut entry, replay)| {
            match &self.unfinished {
                Some((_, before)) => entry.when.clone_from(&before.when),
                None => self.unfinished_times.push(entry.when.clone()),
            }
            self.replays.attach(board, &mut entry, replay);
            (board, entry)
        });
        if run != self.unfinished {
            self.unfinished = run;
            self.save_scores(OnFailure::KeepQuiet);
        }
    }

    /// As [`Self::record`], and the same save withdraws the run's checkpoint.
    pub fn finish_run(&mut self, add: impl FnOnce(&mut Scores)) {
        self.unfinished = None;
        self.record(add);
    }

    pub fn progress(&self, game: &str) -> Option<&GameProgress> {
        self.progress.games.get(game)
    }

    /// The best grade or stars for each of a mode's levels in turn, and 0 for none. It may be of any length.
    pub fn ratings(&self, game: &str, mode: &str) -> &[u8] {
        self.progress(game).and_then(|progress| progress.ratings.get(mode)).map_or(&[], Vec::as_slice)
    }

    /// The score over time of a mode's best finished run.
    pub fn best_history(&self, game: &str, mode: &str) -> &[u32] {
        self.progress(game).and_then(|progress| progress.histories.get(mode)).map_or(&[], Vec::as_slice)
    }

    /// False once a save has failed, until one succeeds.
    pub fn can_save_progress(&self) -> bool {
        self.files.as_ref().is_some_and(|files| !files.progress.has_failed.load(Ordering::Relaxed))
    }

    pub fn record_progress(&mut self, game: &'static str, change: impl FnOnce(&mut ProgressChanges)) {
        let mut changes = ProgressChanges::default();
        change(&mut changes);
        self.progress.apply(game, &changes);
        let Some(Files { progress: file, .. }) = &self.files else { return };
        let (unsaved, has_failed) = (self.unsaved_progress.clone(), file.has_failed.clone());
        self.worker.run(move |_| {
            let mut unsaved = unsaved.lock().unwrap_or_else(PoisonError::into_inner);
            if !has_failed.load(Ordering::Relaxed) {
                unsaved.clear();
            }
            unsaved.entry(game).or_default().add(changes);
        });
        self.save_progress(OnFailure::TellOnce);
    }

    /// Does nothing unless a setting has changed.
    pub fn save_changed_settings(&mut self) {
        if self.settings != self.known_settings {
            let known = std::mem::replace(&mut self.known_settings, self.settings.clone()).entries();
            self.changed_settings
                .extend(self.settings.entries().into_iter().filter(|entry| !known.contains(entry)));
            self.save_settings();
        }
    }

    /// What the player must be told. It also takes in the scores that other copies had saved by our last save.
    pub fn notifications(&mut self) -> impl Iterator<Item = Notification> {
        // The file takes the place of what was known, since another copy's checkpoint in it changes from save to save.
        if let Some(saved) = self.saved_scores.1.try_iter().last() {
            self.scores = saved;
            self.scores.merge(&self.new_scores);
        }
        self.worker.notifications()
    }

    /// Waits for every save, and tries once more any that failed.
    pub fn flush(&mut self) {
        self.save_changed_settings();
        self.worker.wait();
        if let Some(Files { scores, settings, progress }) = &self.files {
            if progress.has_failed.load(Ordering::Relaxed) {
                self.save_progress(OnFailure::Tell);
            }
            if scores.has_failed.load(Ordering::Relaxed) {
                self.save_scores(OnFailure::Tell);
            }
            if settings.has_failed.load(Ordering::Relaxed) {
                self.save_settings();
            }
        }
        self.worker.wait();
    }

    fn save_scores(&self, on_failure: OnFailure) {
        let Some(Files { scores: file, .. }) = &self.files else { return };
        let (new, saved) = (self.new_scores.clone(), self.saved_scores.0.clone());
        let (unfinished, unfinished_times) = (self.unfinished.clone(), self.unfinished_times.clone());
        let replays = self.replays.clone();
        file.run(&self.worker, on_failure, move |file, notifications| {
            let (encoded, mut dropped, mut written) = (replays.encode(), BTreeSet::new(), Ok(()));
            file.update(notifications, |scores| {
                let before = scores.replays();
                scores.withdraw(&unfinished_times);
                *scores = scores.tidied();
                scores.merge(&new);
                let _ = saved.send(scores.clone());
                if let Some((board, entry)) = unfinished {
                    scores.enter_unfinished(board, entry);
                }
                // A replay is written before its score and removed after it, so that a crash leaves no score without one.
                let listed = scores.replays();
                written = replays.write(encoded, &listed);
                dropped = &before - &listed;
            })?;
            replays.remove(dropped.iter());
            written
        });
    }

    fn save_progress(&self, on_failure: OnFailure) {
        let Some(Files { progress: file, .. }) = &self.files else { return };
        let unsaved = self.unsaved_progress.clone();
        file.save(&self.worker, on_failure, move |progress| {
            for (game, changes) in unsaved.lock().unwrap_or_else(PoisonError::into_inner).iter() {
                progress.apply(game, changes);
            }
        });
    }

    fn save_settings(&self) {
        let Some(Files { settings: file, .. }) = &self.files else { return };
        let (changed, defaults) = (self.changed_settings.clone(), self.defaults.clone());
        file.save(&self.worker, OnFailure::Tell, move |file| {
            file.fill_if_empty(&defaults);
            for (name, value) in &changed {
                file.set(name, value);
            }
        });
    }
}

impl<F: Format + 'static> SavedFile<F> {
    fn new(file: VersionedFile<F>) -> Self {
        Self { file: Arc::new(file), has_failed: Arc::default() }
    }

    fn load(&self, notifications: &mut Vec<Notification>) -> F {
        self.file
            .load(notifications)
            .map_err(|why| notifications.push(Notification::error(F::FILE_NAME, why)))
            .unwrap_or_default()
    }

    fn save(&self, worker: &Worker, on_failure: OnFailure, change: impl FnOnce(&mut F) + Send + 'static) {
        self.run(worker, on_failure, |file, notifications| file.update(notifications, change));
    }

    fn run(
        &self,
        worker: &Worker,
        on_failure: OnFailure,
        save: impl FnOnce(&VersionedFile<F>, &mut Vec<Notification>) -> Result<(), String> + Send + 'static,
    ) {
        let (file, has_failed) = (self.file.clone(), self.has_failed.clone());
        worker.run(move |notifications| {
            let failure = save(&file, notifications).err();
            let had_failed = has_failed.swap(failure.is_some(), Ordering::Relaxed);
            let failure = failure.filter(|_| {
                on_failure == OnFailure::Tell || on_failure == OnFailure::TellOnce && !had_failed
            });
            notifications.extend(failure.map(|why| Notification::error(F::FILE_NAME, why)));
        });
    }
}
