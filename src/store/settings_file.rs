//! `settings.toml`. A save changes values where they stand, and leaves the rest of each line as it is.

use toml_edit::Document;

use super::Settings;
use super::file::Format;
use super::outline::{Assignment, Opening, Outline};
use crate::base::{Diagnostic, Position, Source};

/// Twenty times what the program writes.
const MAX_KIB: usize = 64;
const HEADING: &str = "# Pentacade's settings, one to a line. They are read at launch.";

#[derive(Default)]
pub struct SettingsFile {
    /// Its last line ends too, unless it is empty.
    text: String,
    was_toml: bool,
}

impl SettingsFile {
    pub fn contents(&self) -> &str {
        &self.text
    }

    /// A new file lists every setting, so that it can be edited without the manual.
    pub fn fill_if_empty(&mut self, defaults: &Settings) {
        if self.text.is_empty() {
            self.text = format!("{HEADING}\nversion = {}\n", Self::VERSION);
            self.text.extend(defaults.entries().iter().map(|(name, value)| format!("{name} = {value}\n")));
        }
    }

    /// Applies every value that can be used to `defaults`, and gives a warning for each that cannot.
    pub fn settings(&self, defaults: &Settings) -> (Settings, Vec<Diagnostic>) {
        const MALFORMED: &str = "a line has the form `name = value`, with text in quotes";
        let Outline { assignments, malformed, .. } = Outline::of(&self.text);
        let mut ignored: Vec<_> = malformed.into_iter().map(|start| (start, MALFORMED.to_owned())).collect();
        let (mut settings, mut applied) = (defaults.clone(), Vec::new());
        for assignment in assignments.iter().filter(|assignment| assignment.name != "version") {
            match settings.set(&assignment.name, &assignment.value) {
                Ok(()) => applied.push(assignment),
                Err(why) => ignored.push((assignment.start, why)),
            }
        }
        // A value has been overruled if applying it again would change something.
        for Assignment { name, value, start, .. } in applied {
            let mut again = settings.clone();
            if again.set(name, value).is_ok() && again != settings {
                ignored.push((*start, "another line has the same setting or the same key".into()));
            }
        }
        ignored.sort();
        let warn = |(start, why): (usize, String)| {
            let line = self.text[..start].matches('\n').count() + 1;
            let shares_line = assignments.iter().any(|other| {
                other.start != start
                    && !self.text[start.min(other.start)..start.max(other.start)].contains('\n')
            });
            let what = if shares_line { "value" } else { "line" };
            Diagnostic::warning(Position { line, column: 1 }, format!("{why}, so this {what} is ignored"))
        };
        (settings, ignored.into_iter().map(warn).collect())
    }

    /// Changes the last value that has this name, or else adds one where TOML allows it. `value` is TOML.
    pub fn set(&mut self, name: &str, value: &str) {
        let Outline { assignments, tables, top_level_end, .. } = Outline::of(&self.text);
        if let Some(old) = assignments.into_iter().rfind(|assignment| assignment.name == name) {
            return self.text.replace_range(old.value_span, value);
        }
        let (table, key) = name.split_once('.').unwrap_or(("", name));
        let next_line = |offset: usize| offset + self.text[offset..].find('\n').map_or(0, |end| end + 1);
        let (offset, addition) = match tables.iter().rfind(|(name, _)| !table.is_empty() && name == table) {
            Some(&(_, Opening::Header(start))) => (next_line(start), format!("{key} = {value}\n")),
            Some(&(_, Opening::Brace { end, is_empty })) => {
                (end, format!(" {key} = {value}{}", if is_empty { " " } else { "," }))
            }
            None => (top_level_end.map_or(0, next_line), format!("{name} = {value}\n")),
        };
        self.text.insert_str(offset, &addition);
    }
}

impl Format for SettingsFile {
    const FILE_NAME: &str = "settings.toml";
    const VERSION: u64 = 1;

    fn parse(source: &Source) -> Result<Self, Diagnostic> {
        if source.text.len() > MAX_KIB << 10 {
            return Err(Diagnostic::error(None, format!("it is larger than the limit of {MAX_KIB} KiB")));
        }
        let text: String = source.text.lines().flat_map(|line| [line, "\n"]).collect();
        Ok(Self { was_toml: Document::parse(&text).is_ok(), text })
    }

    fn text(&self) -> Result<String, String> {
        let has_version = Outline::of(&self.text).assignments.iter().any(|found| found.name == "version");
        let version = if has_version { String::new() } else { format!("version = {}\n", Self::VERSION) };
        let text = version + &self.text;
        match Document::parse(&text) {
            // As when the file has `key = 3`, so that nothing can be named `key.left`.
            Err(error) if self.was_toml => Err(format!("it would no longer be TOML: {}", error.message())),
            _ => Ok(text),
        }
    }
}
