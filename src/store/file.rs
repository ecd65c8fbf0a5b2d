//! A versioned text file that several copies of the program may share, and that is never overwritten unread.

use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::{Notification, disk};
use crate::base::{Diagnostic, Source};

/// What a stored file holds. The default stands for a file that is not there.
pub trait Format: Default {
    const FILE_NAME: &'static str;
    /// A file with a line `version = N` for a greater `N` is neither parsed nor changed.
    const VERSION: u64;

    /// An error means that the file is damaged, and it is set aside.
    fn parse(source: &Source) -> Result<Self, Diagnostic>;

    /// The whole file, with its `version` line.
    fn text(&self) -> Result<String, String>;
}

pub struct VersionedFile<F> {
    path: PathBuf,
    format: PhantomData<fn() -> F>,
}

/// Each error is a message for the player that starts with the file's path. `notifications` hears of a file that was set aside.
impl<F: Format> VersionedFile<F> {
    pub fn new(folder: &Path) -> Self {
        Self { path: folder.join(F::FILE_NAME), format: PhantomData }
    }

    /// Loading creates nothing, and takes the lock only to set a damaged file aside.
    pub fn load(&self, notifications: &mut Vec<Notification>) -> Result<F, String> {
        self.read()?.or_else(|_| {
            let _lock = disk::lock(&self.path).map_err(self.cannot("is damaged, and cannot be set aside"))?;
            self.read_or_set_aside(notifications)
        })
    }

    /// Changes what the file holds now, which another copy may have written.
    pub fn update(
        &self,
        notifications: &mut Vec<Notification>,
        change: impl FnOnce(&mut F),
    ) -> Result<(), String> {
        let _lock = disk::lock(&self.path).map_err(self.cannot("cannot be saved"))?;
        let mut contents = self.read_or_set_aside(notifications)?;
        change(&mut contents);
        disk::sweep_drafts(&self.path);
        let text = contents.text().map_err(io::Error::other);
        text.and_then(|text| disk::write(&self.path, text.as_bytes())).map_err(self.cannot("cannot be saved"))
    }

    fn read_or_set_aside(&self, notifications: &mut Vec<Notification>) -> Result<F, String> {
        self.read()?.or_else(|Diagnostic { position, message, .. }| {
            let aside =
                disk::set_aside(&self.path).map_err(self.cannot("is damaged, and cannot be set aside"))?;
            let (name, at) =
                (F::FILE_NAME, position.map(|position| format!(":{position}")).unwrap_or_default());
            let cause = message.replace(char::is_control, " ");
            let text = format!("{name} was damaged, and is kept as {}\n{name}{at}: {cause}", aside.display());
            notifications.push(Notification::error(&format!("damaged {name}"), text));
            Ok(F::default())
        })
    }

    /// The inner error is damage. The outer one is a reason to leave the file alone.
    fn read(&self) -> Result<Result<F, Diagnostic>, String> {
        let name = self.path.display().to_string();
        // To open a pipe would wait for ever.
        if self.path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(format!("{name} is not a plain file"));
        }
        let bytes = match disk::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Ok(F::default())),
            bytes => bytes.map_err(self.cannot("cannot be read"))?,
        };
        let source = disk::decode(&name, &bytes);
        let version = match &source {
            Ok(source) => version(&source.text),
            Err(_) => version(&String::from_utf8_lossy(&bytes)),
        };
        if version.is_some_and(|version| version > F::VERSION) {
            return Err(format!("{name} is from a newer Pentacade, so it is left as it is"));
        }
        Ok(source.map_err(|cause| Diagnostic::error(None, cause)).and_then(|source| F::parse(&source)))
    }

    fn cannot(&self, what: &'static str) -> impl Fn(io::Error) -> String {
        move |error| format!("{} {what}: {error}", self.path.display())
    }
}

/// Found line by line, since the rest of a newer file may make no sense to this version.
fn version(text: &str) -> Option<u64> {
    text.lines().find_map(|line| {
        let (key, value) = line.split('#').next()?.split_once('=')?;
        value.trim().parse().ok().filter(|_| key.trim() == "version")
    })
}
