//! Errors and warnings about a file that a user wrote. They stay data until they are printed or drawn.

use std::fmt;

use codespan_reporting::diagnostic::{LabelStyle, Severity};
use codespan_reporting::term::{Config, Renderer};

use super::{Position, Source, printable};

const MAX_SHOWN: usize = 10;
/// How many characters of a long line are shown on each side of the caret.
const EXCERPT_REACH: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// `None` for a diagnostic about the whole file.
    pub position: Option<Position>,
    pub message: String,
    pub is_warning: bool,
}

impl Diagnostic {
    pub fn error(position: impl Into<Option<Position>>, message: impl Into<String>) -> Self {
        Self { position: position.into(), message: message.into(), is_warning: false }
    }

    pub fn warning(position: impl Into<Option<Position>>, message: impl Into<String>) -> Self {
        Self { is_warning: true, ..Self::error(position, message) }
    }
}

/// What `check` finds in one level file.
#[derive(Debug, Default)]
pub struct CheckResult {
    /// A line about each level that can be played.
    pub playable: Vec<String>,
    pub diagnostics: Vec<Diagnostic>,
}

/// One file's diagnostics, errors first. `Display` is the terminal's form, with excerpts and carets.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostics {
    source: Source,
    list: Vec<Diagnostic>,
}

impl Diagnostics {
    pub fn new(source: &Source, list: impl Into<Vec<Diagnostic>>) -> Self {
        let mut list = list.into();
        list.sort_by_key(|diagnostic| diagnostic.is_warning);
        Self { source: source.clone(), list }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.list.iter().any(|diagnostic| !diagnostic.is_warning)
    }

    /// Prints them on the terminal, if there are any.
    pub fn log(&self) {
        if !self.is_empty() {
            log::error!("{self}");
        }
    }

    /// The form for the screen: a line for each diagnostic, and no carets, which need a fixed-width font.
    pub fn headlines(&self) -> String {
        self.list.iter().take(MAX_SHOWN).map(|diagnostic| self.headline(diagnostic) + "\n").collect()
    }

    /// The line that the first diagnostic points at.
    pub fn first_excerpt(&self) -> Option<String> {
        Some(self.excerpt(self.list.first()?.position?).0)
    }

    fn headline(&self, diagnostic: &Diagnostic) -> String {
        let at = diagnostic.position.map(|position| format!(":{position}")).unwrap_or_default();
        let severity = if diagnostic.is_warning { "warning" } else { "error" };
        format!("{}{at}: {severity}: {}", self.source.name, printable(&diagnostic.message))
    }

    /// The part of a line round `position`, and the byte in that part at which `position` lies.
    fn excerpt(&self, position: Position) -> (String, usize) {
        let line = self.source.text.lines().nth(position.line - 1).unwrap_or_default();
        let skipped = (position.column - 1).saturating_sub(EXCERPT_REACH);
        let excerpt = printable(String::from_iter(line.chars().skip(skipped).take(2 * EXCERPT_REACH)));
        let caret = excerpt.chars().take(position.column - 1 - skipped).map(char::len_utf8).sum();
        (excerpt, caret)
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for diagnostic in self.list.iter().take(MAX_SHOWN) {
            writeln!(out, "{}", self.headline(diagnostic))?;
            if let Some(position) = diagnostic.position {
                let (excerpt, caret) = self.excerpt(position);
                let label = (LabelStyle::Primary, caret..caret + 1, "");
                // The indent keeps an excerpt from being taken for a `FILE:LINE:COLUMN:` line.
                let gutter = position.line.to_string().len() + 2;
                let mut snippet = codespan_reporting::term::termcolor::NoColor::new(Vec::new());
                Renderer::new(&mut snippet, &Config::default())
                    .render_snippet_source(gutter, position.line, &excerpt, Severity::Error, &[label], 0, &[])
                    .map_err(|_| fmt::Error)?;
                out.write_str(&String::from_utf8_lossy(snippet.get_ref()))?;
            }
        }
        if self.list.len() > MAX_SHOWN {
            writeln!(out, "{}: and {} more", self.source.name, self.list.len() - MAX_SHOWN)?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostics {}

/// `1 leaf`, `2 leaves`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_terminal_gets_the_position_the_line_as_plain_text_and_a_caret_and_the_screen_a_headline() {
        let source = Source::new("maze.txt", "###\n漢3\u{1b}#\n");
        let diagnostics = Diagnostics::new(&source, [Diagnostic::error(source.position_of(7), "no")]);
        assert_eq!(diagnostics.to_string(), "maze.txt:2:2: error: no\n  2 │ 漢3 #\n    │   ^\n");
        assert_eq!(diagnostics.headlines(), "maze.txt:2:2: error: no\n");
    }

    #[test]
    fn only_ten_are_shown_and_long_lines_are_clipped() {
        let source = Source::new("a", &"x".repeat(5000));
        let shown = Diagnostics::new(&source, vec![Diagnostic::error(source.position_of(3000), "no"); 12])
            .to_string();
        assert_eq!(shown.matches("error").count(), 10);
        assert!(shown.ends_with("a: and 2 more\n"));
        assert!(shown.lines().all(|line| line.chars().count() <= 106));
    }
}
