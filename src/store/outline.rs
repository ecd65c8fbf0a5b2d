//! Where each value and each table lies in a TOML text, so that one can be changed and no other byte with it.

use std::ops::Range;

use toml_edit::{Document, Item, Key, TableLike, Value};

pub struct Assignment {
    /// The full name in lower case, such as `key.left`.
    pub name: String,
    pub value: Value,
    /// The offset of the name's last part.
    pub start: usize,
    pub value_span: Range<usize>,
}

/// A table that is written out, so that a dotted name elsewhere may not add to it.
pub enum Opening {
    /// `[name]`, which starts at this offset.
    Header(usize),
    /// `name = {`, which ends at this offset.
    Brace { end: usize, is_empty: bool },
}

#[derive(Default)]
pub struct Outline {
    /// In the order of the text.
    pub assignments: Vec<Assignment>,
    pub tables: Vec<(String, Opening)>,
    /// The offset of each line that is not TOML.
    pub malformed: Vec<usize>,
    /// An offset on the last line that is in no table, if there is such a line.
    pub top_level_end: Option<usize>,
}

impl Outline {
    /// In a text that is not TOML as a whole, each line is a document of its own, so that a wrong one spoils no other.
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        if let Ok(document) = Document::parse(text) {
            outline.add(document.as_table(), "", 0, true);
            outline.assignments.sort_by_key(|assignment| assignment.start);
            return outline;
        }
        let (mut table, mut offset) = (String::new(), 0);
        for line in text.split_inclusive('\n') {
            match Document::parse(line) {
                Ok(document) if line.trim_start().starts_with('[') => {
                    outline.add(document.as_table(), "", offset, false);
                    table = outline.tables.last().map(|(name, _)| format!("{name}.")).unwrap_or_default();
                }
                Ok(document) => outline.add(document.as_table(), &table, offset, table.is_empty()),
                Err(_) => {
                    outline.malformed.push(offset);
                    outline.top_level_end = table.is_empty().then_some(offset).or(outline.top_level_end);
                }
            }
            offset += line.len();
        }
        outline
    }

    /// `offset` is where the document that holds `table` starts.
    fn add(&mut self, table: &dyn TableLike, prefix: &str, offset: usize, is_top_level: bool) {
        let placed =
            |span: Option<Range<usize>>| span.map_or(0..0, |span| offset + span.start..offset + span.end);
        for (key, item) in table.iter() {
            let (name, span) = (format!("{prefix}{}", key.to_lowercase()), placed(item.span()));
            let inner = format!("{name}.");
            if is_top_level && item.is_value() {
                self.top_level_end = self.top_level_end.max(Some(span.end));
            }
            match item {
                Item::Value(Value::InlineTable(inline)) => {
                    if !inline.is_dotted() {
                        self.tables.push((
                            name,
                            Opening::Brace { end: span.start + 1, is_empty: inline.is_empty() },
                        ));
                    }
                    self.add(inline, &inner, offset, false);
                }
                Item::Value(value) => {
                    let start = placed(table.key(key).and_then(Key::span)).start;
                    self.assignments.push(Assignment { name, value: value.clone(), start, value_span: span });
                }
                _ => {
                    for section in
                        item.as_table().into_iter().chain(item.as_array_of_tables().into_iter().flatten())
                    {
                        if !section.is_implicit() {
                            self.tables.push((name.clone(), Opening::Header(placed(section.span()).start)));
                        }
                        self.add(section, &inner, offset, is_top_level && section.is_dotted());
                    }
                }
            }
        }
    }
}
