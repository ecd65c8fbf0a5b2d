//! `settings.toml`. Each line is a TOML document of its own, so that one wrong line spoils no other.

use toml_edit::{DocumentMut, Item, Value};

use super::Settings;
use super::file::Format;
use crate::base::{Diagnostic, Position, Source};

/// Fifty times what the program writes.
const MAX_KIB: usize = 64;
const HEADING: &str = "# Pentacade's settings, one to a line. They are read at launch.";

#[derive(Default)]
pub struct SettingsFile {
    lines: Vec<String>,
}

/// A line's index, and its setting's full name, such as `key.left`, and value. `None` for a malformed line.
type Assignment = (usize, Option<(String, Value)>);

impl SettingsFile {
    pub fn contents(&self) -> String {
        self.lines.join("\n")
    }

    /// A new file lists every setting, so that it can be edited without the manual.
    pub fn fill_if_empty(&mut self, defaults: &Settings) {
        if self.lines.is_empty() {
            self.lines = vec![HEADING.to_owned(), format!("version = {}", Self::VERSION)];
            self.lines.extend(defaults.entries().iter().map(|(name, value)| format!("{name} = {value}")));
        }
    }

    /// Applies every line that can be used to `defaults`, and gives a warning for each that cannot.
    pub fn settings(&self, defaults: &Settings) -> (Settings, Vec<Diagnostic>) {
        let (mut settings, mut applied, mut ignored) = (defaults.clone(), Vec::new(), Vec::new());
        for (index, assignment) in self.assignments() {
            match assignment {
                Some((name, _)) if name == "version" => {}
                Some((name, value)) => match settings.set(&name, &value) {
                    Ok(()) => applied.push((index, name, value)),
                    Err(why) => ignored.push((index, why)),
                },
                None => {
                    ignored.push((index, "a line has the form `name = value`, with text in quotes".into()))
                }
            }
        }
        // A line has been overruled if applying it again would change something.
        for (index, name, value) in applied {
            let mut again = settings.clone();
            if again.set(&name, &value).is_ok() && again != settings {
                ignored.push((index, "another line has the same setting or the same key".into()));
            }
        }
        ignored.sort();
        let warn = |(index, why)| {
            Diagnostic::warning(
                Position { line: index + 1, column: 1 },
                format!("{why}, so this line is ignored"),
            )
        };
        (settings, ignored.into_iter().map(warn).collect())
    }

    /// Changes the value on the last line that has this setting, or else adds a line. `value` is TOML.
    pub fn set(&mut self, name: &str, value: &str) {
        if self.replace(name, value).is_none() {
            let first_table = self.lines.iter().position(|line| is_table_header(line));
            self.lines.insert(first_table.unwrap_or(self.lines.len()), format!("{name} = {value}"));
        }
    }

    /// Keeps the line's spacing and its comment.
    fn replace(&mut self, name: &str, value: &str) -> Option<()> {
        let index = self.last_line_of(name)?;
        let mut line: DocumentMut = self.lines[index].parse().ok()?;
        let old = only_value(line.as_item_mut(), &mut Vec::new())?;
        let mut new: Value = value.parse().ok()?;
        *new.decor_mut() = old.decor().clone();
        *old = new;
        self.lines[index] = line.to_string().trim_end().to_owned();
        Some(())
    }

    fn last_line_of(&self, name: &str) -> Option<usize> {
        let has_name =
            |(_, assignment): &Assignment| assignment.as_ref().is_some_and(|found| found.0 == name);
        self.assignments().into_iter().rfind(has_name).map(|(index, _)| index)
    }

    fn assignments(&self) -> Vec<Assignment> {
        let (mut table, mut assignments) = (Vec::new(), Vec::new());
        for (index, text) in self.lines.iter().enumerate() {
            match text.parse::<DocumentMut>() {
                Ok(line) if line.is_empty() => {}
                Ok(mut line) if is_table_header(text) => {
                    table.clear();
                    only_value(line.as_item_mut(), &mut table);
                }
                Ok(mut line) => {
                    let mut path = table.clone();
                    let value = only_value(line.as_item_mut(), &mut path);
                    assignments.push((index, value.map(|value| (path.join("."), value.clone()))));
                }
                Err(_) => assignments.push((index, None)),
            }
        }
        assignments
    }
}

fn is_table_header(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

/// Follows a dotted name down to its value, and adds each part of the name to `path`.
fn only_value<'a>(item: &'a mut Item, path: &mut Vec<String>) -> Option<&'a mut Value> {
    if !item.is_table_like() {
        return item.as_value_mut();
    }
    let (key, inner) = item.as_table_like_mut().filter(|table| table.len() == 1)?.iter_mut().next()?;
    path.push(key.get().to_lowercase());
    only_value(inner, path)
}

impl Format for SettingsFile {
    const FILE_NAME: &str = "settings.toml";
    const VERSION: u64 = 1;

    fn parse(source: &Source) -> Result<Self, Diagnostic> {
        if source.text.len() > MAX_KIB << 10 {
            return Err(Diagnostic::error(None, format!("it is larger than the limit of {MAX_KIB} KiB")));
        }
        Ok(Self { lines: source.text.lines().map(str::to_owned).collect() })
    }

    fn text(&self) -> Result<String, String> {
        Ok(match self.last_line_of("version") {
            Some(_) => format!("{}\n", self.contents()),
            None => format!("version = {}\n{}\n", Self::VERSION, self.contents()),
        })
    }
}
