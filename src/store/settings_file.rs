//! `settings.toml`, read and changed line by line, so that one wrong line spoils no other and comments survive a save.

use toml::{Table, Value};

use super::Settings;
use super::file::Format;
use crate::base::{Diagnostic, Position, Source};

/// Fifty times what the program writes.
const LARGEST_KIB: usize = 64;
const HEADING: &str = "# Pentacade's settings, one to a line. They are read at launch.";

pub struct SettingsFile {
    lines: Vec<String>,
}

struct Assignment {
    /// With its table, as in `key.left`.
    name: String,
    value: Value,
}

impl Default for SettingsFile {
    fn default() -> Self {
        let entries =
            Settings::default().entries().into_iter().map(|(name, value)| format!("{name} = {value}"));
        Self {
            lines: [HEADING.to_owned(), format!("version = {}", Self::VERSION)]
                .into_iter()
                .chain(entries)
                .collect(),
        }
    }
}

impl SettingsFile {
    pub fn lines(&self) -> String {
        self.lines.join("\n")
    }

    /// Every line that can be used, and a warning for each that cannot.
    pub fn settings(&self) -> (Settings, Vec<Diagnostic>) {
        let (mut settings, mut applied, mut diagnostics) =
            (Settings::default(), Vec::<(usize, Assignment)>::new(), Vec::new());
        for (index, assignment) in self.assignments() {
            let outcome = assignment.and_then(|assignment| match assignment.name.as_str() {
                "version" => Ok(()),
                name => settings.set(name, &assignment.value).map(|()| applied.push((index, assignment))),
            });
            diagnostics.extend(outcome.err().map(|why| (index, why)));
        }
        // A later line may have set the same thing again, or taken the key for another action.
        let held = settings.entries();
        let is_held = |Assignment { name, value }: &Assignment| {
            held.iter()
                .any(|held| held.0 == *name && held.1.to_string().eq_ignore_ascii_case(&value.to_string()))
        };
        let overruled = applied.iter().filter(|(_, assignment)| !is_held(assignment));
        diagnostics.extend(
            overruled
                .map(|(index, _)| (*index, "another line has the same setting or the same key".to_owned())),
        );
        diagnostics.sort();
        let warn = |(index, why)| {
            Diagnostic::warning(
                Position { line: index + 1, column: 1 },
                format!("{why}, so this line is ignored"),
            )
        };
        (settings, diagnostics.into_iter().map(warn).collect())
    }

    /// Changes the value on the last line that has this setting, or else adds a line.
    pub fn set(&mut self, name: &str, value: &Value) {
        let mut assignments = self.assignments();
        assignments
            .retain(|(_, assignment)| assignment.as_ref().is_ok_and(|assignment| assignment.name == name));
        if let Some(&(index, _)) = assignments.last() {
            let line = &self.lines[index];
            let comment =
                line.match_indices('#').map(|(at, _)| at).find(|&at| line[..at].parse::<Table>().is_ok());
            let comment = comment.map_or("", |at| &line[line[..at].trim_end().len()..]);
            self.lines[index] = format!("{}= {value}{comment}", line.split('=').next().unwrap_or_default());
        } else {
            let first_table = self.lines.iter().position(|line| line.trim_start().starts_with('['));
            self.lines.insert(first_table.unwrap_or(self.lines.len()), format!("{name} = {value}"));
        }
    }

    /// By the index of their lines.
    fn assignments(&self) -> Vec<(usize, Result<Assignment, String>)> {
        let (mut table, mut assignments) = (String::new(), Vec::new());
        for (index, line) in self.lines.iter().enumerate() {
            match line.parse().map(|parsed| only_value(String::new(), parsed)) {
                Ok((name, Some(value))) => {
                    assignments.push((index, Ok(Assignment { name: format!("{table}{name}"), value })))
                }
                Ok((name, None)) if line.trim_start().starts_with('[') => table = name,
                Ok((name, None)) if name.is_empty() => {}
                _ => assignments
                    .push((index, Err("a line has the form `name = value`, with text in quotes".to_owned()))),
            }
        }
        assignments
    }
}

/// Follows a dotted name down to its value. A table's heading has none, and its name ends in a dot.
fn only_value(path: String, table: Table) -> (String, Option<Value>) {
    if table.len() != 1 {
        return (path, None);
    }
    match table.into_iter().next() {
        Some((name, Value::Table(inner))) => only_value(format!("{path}{}.", name.to_lowercase()), inner),
        Some((name, value)) => (path + &name.to_lowercase(), Some(value)),
        None => (path, None),
    }
}

impl Format for SettingsFile {
    const FILE_NAME: &str = "settings.toml";
    const VERSION: u64 = 1;

    fn parse(source: &Source) -> Result<Self, Diagnostic> {
        if source.text.len() > LARGEST_KIB << 10 {
            return Err(Diagnostic::error(None, format!("it is larger than the limit of {LARGEST_KIB} KiB")));
        }
        Ok(Self { lines: source.text.lines().map(str::to_owned).collect() })
    }

    fn text(&self) -> Result<String, String> {
        let is_version = |(_, found): &(usize, Result<Assignment, String>)| {
            found.as_ref().is_ok_and(|found| found.name == "version")
        };
        let version = if self.assignments().iter().any(is_version) {
            String::new()
        } else {
            format!("version = {}\n", Self::VERSION)
        };
        Ok(version + &self.lines() + "\n")
    }
}
