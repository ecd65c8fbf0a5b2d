//! A versioned text file that several copies of the program may share, and that is never overwritten unread.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml_edit::{Document, Key, Value};

use super::{Notification, disk, draft};
use crate::base::{Diagnostic, Source, printable, printable_path};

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

pub fn parse_toml<T: DeserializeOwned>(source: &Source) -> Result<T, Diagnostic> {
    toml::from_str(&source.text).map_err(|error| {
        Diagnostic::error(error.span().and_then(|span| source.position_of(span.start)), error.message())
    })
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
            let (target, _lock) = self.lock().map_err(self.cannot("is damaged, and cannot be set aside"))?;
            self.read_or_set_aside(&target, notifications)
        })
    }

    /// Changes what the file holds now, which another copy may have written.
    pub fn update(
        &self,
        notifications: &mut Vec<Notification>,
        change: impl FnOnce(&mut F),
    ) -> Result<(), String> {
        let (target, _lock) = self.lock().map_err(self.cannot("cannot be saved"))?;
        let mut contents = self.read_or_set_aside(&target, notifications)?;
        change(&mut contents);
        draft::sweep(&target);
        let text = readable_text(&contents).map_err(io::Error::other);
        text.and_then(|text| disk::write(&target, text.as_bytes())).map_err(self.cannot("cannot be saved"))
    }

    /// A file that is a link, as into a folder of dotfiles, stays one: all is done to its target.
    fn lock(&self) -> io::Result<(PathBuf, File)> {
        let target = disk::resolve_links(&self.path)?;
        disk::lock(&target).map(|lock| (target, lock))
    }

    fn read_or_set_aside(&self, target: &Path, notifications: &mut Vec<Notification>) -> Result<F, String> {
        self.read()?.or_else(|Diagnostic { position, message, .. }| {
            let aside =
                disk::set_aside(target, |number| disk::with_suffix(target, &format!(".damaged-{number}")))
                    .map_err(self.cannot("is damaged, and cannot be set aside"))?;
            let (name, at) =
                (F::FILE_NAME, position.map(|position| format!(":{position}")).unwrap_or_default());
            let (cause, aside) = (printable(message), printable_path(aside));
            let text = format!("{name} was damaged, and is kept as {aside}\n{name}{at}: {cause}");
            notifications.push(Notification::error(&format!("damaged {name}"), text));
            Ok(F::default())
        })
    }

    /// The inner error is damage. The outer one is a reason to leave the file alone.
    fn read(&self) -> Result<Result<F, Diagnostic>, String> {
        let name = printable_path(&self.path);
        // To open a pipe would wait for ever.
        if self.path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(format!("{name} is not a plain file"));
        }
        let bytes = match disk::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Ok(F::default())),
            bytes => bytes.map_err(self.cannot("cannot be read"))?,
        };
        let source = disk::decode(&name, &bytes);
        let is_newer = |text: &str| states_version_above(text, F::VERSION);
        if source
            .as_ref()
            .map_or_else(|_| is_newer(&String::from_utf8_lossy(&bytes)), |source| is_newer(&source.text))
        {
            return Err(format!("{name} is from a newer Pentacade, so it is left as it is"));
        }
        Ok(source.map_err(|cause| Diagnostic::error(None, cause)).and_then(|source| F::parse(&source)))
    }

    fn cannot(&self, what: &'static str) -> impl Fn(io::Error) -> String {
        move |error| format!("{} {what}: {error}", printable_path(&self.path))
    }
}

/// Fails for a text that the next launch would call damaged.
fn readable_text<F: Format>(contents: &F) -> Result<String, String> {
    let text = contents.text()?;
    let read =
        disk::decode("", text.as_bytes()).and_then(|source| F::parse(&source).map_err(|error| error.message));
    read.map(|_| text).map_err(|cause| format!("with this change, {cause}"))
}

fn states_version_above(text: &str, known: u64) -> bool {
    let is_above = |line: &str| version(line).is_some_and(|version| version > known as f64);
    // Where the file is TOML, a `version` in some table or some string is not the file's.
    let is_at_top = |document: Document<&str>| {
        document.iter().any(|(key, item)| {
            item.span().is_some_and(|span| is_above(&format!("{}={}", Key::new(key), &text[span])))
        })
    };
    text.lines().any(is_above) && Document::parse(text).map_or(true, is_at_top)
}

/// The version that a line states, however it is spelt. Each line is looked at alone, since the rest of a newer file
/// may make no sense to this version.
fn version(line: &str) -> Option<f64> {
    let (key, value) = line.split('#').next()?.split_once('=')?;
    key.trim().parse::<Key>().ok().filter(|key| key.eq_ignore_ascii_case("version"))?;
    let first_number = || {
        let start = value.find(|letter: char| letter.is_ascii_digit())?;
        let mut parts = value[start..].split(|letter: char| !letter.is_ascii_digit());
        format!("{}.{}", parts.next()?, parts.next().unwrap_or("0")).parse().ok()
    };
    match value.trim().parse() {
        Ok(Value::Integer(number)) => Some(*number.value() as f64),
        Ok(Value::Float(number)) => Some(*number.value()),
        // Such as "2" or 2.1.0.
        _ => first_number(),
    }
}
