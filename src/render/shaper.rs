//! Shapes a line of text: in our own font, or in one of the system's where that lacks a character.

use std::sync::Arc;

use glyphon::{Attrs, Buffer, Family, FontSystem, Weight, fontdb};

use crate::canvas::font;

/// Every line is shaped at this size and then scaled, so a resized window shapes nothing again.
pub const SHAPED_SIZE: f32 = 64.0;

pub struct ShapedLine {
    pub buffer: Buffer,
    pub width: f32,
    pub baseline: f32,
    pub is_in_use: bool,
}

pub struct Shaper {
    pub fonts: FontSystem,
    /// The system's fonts are slow to scan, so that waits until a user's text needs them.
    has_system_fonts: bool,
    /// The first character that no font had.
    missing: Option<char>,
    has_told_missing: bool,
}

impl Shaper {
    pub fn new() -> Self {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(font::DATA)));
        let fonts = FontSystem::new_with_locale_and_db("en".into(), database);
        Self { fonts, has_system_fonts: false, missing: None, has_told_missing: false }
    }

    pub fn shape(&mut self, text: &str) -> ShapedLine {
        if !self.has_system_fonts && !text.chars().all(font::covers) {
            self.fonts.db_mut().load_system_fonts();
            self.has_system_fonts = true;
        }
        let mut buffer = Buffer::new_empty(glyphon::Metrics::relative(SHAPED_SIZE, font::LINE_HEIGHT));
        let style = Attrs::new().family(Family::Name("Nunito")).weight(Weight::EXTRA_BOLD);
        // Few fonts are extra bold, and asking for that would bring up any at all, a monospaced one too.
        let fallback = Attrs::new().family(Family::SansSerif).weight(Weight::BOLD);
        let characters =
            Vec::from_iter(text.char_indices().map(|(at, character)| (at, font::covers(character))));
        let mut runs = characters.chunk_by(|one, next| one.1 == next.1).map(|run| run[0]).peekable();
        let spans = std::iter::from_fn(|| {
            let ((start, is_ours), end) = (runs.next()?, runs.peek().map_or(text.len(), |next| next.0));
            Some((&text[start..end], if is_ours { style.clone() } else { fallback.clone() }))
        });
        buffer.set_rich_text(spans, &style, glyphon::Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.fonts, false);

        // Glyph 0 is a font's box for what it lacks.
        let first_box = buffer.layout_runs().flat_map(|run| run.glyphs).find(|glyph| glyph.glyph_id == 0);
        self.missing = self.missing.or(first_box.and_then(|glyph| text.get(glyph.start..)?.chars().next()));
        let (width, baseline) =
            buffer.layout_runs().next().map_or((0.0, 0.0), |run| (run.line_w, run.line_y));
        ShapedLine { buffer, width, baseline, is_in_use: true }
    }

    /// The first character that was drawn as a box. It is given once.
    pub fn take_missing(&mut self) -> Option<char> {
        self.missing.filter(|_| !std::mem::replace(&mut self.has_told_missing, true))
    }
}

/// What to tell the user of a character that no font has.
pub fn missing_warning(character: char) -> String {
    format!("no font on this machine has the character U+{:04X}, so it shows as a box", u32::from(character))
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::base::{is_printable, seeded};
    use crate::canvas::{Frame, SCREEN};

    #[test]
    fn no_mix_of_directions_separators_and_marks_in_a_label_makes_shaping_panic() {
        let characters: Vec<char> =
            "aא١ب漢😀 (\n\r\t\0\u{b}\u{1c}\u{1d}\u{1e}\u{1f}\u{85}\u{ad}\u{301}\u{200d}\u{200f}\
            \u{2028}\u{2029}\u{202b}\u{202e}\u{2067}\u{2069}\u{fe0f}\u{feff}\u{10ffff}"
                .chars()
                .collect();
        let (mut shaper, mut frame, mut random) = (Shaper::new(), Frame::default(), seeded(1));
        for _ in 0..1000 {
            let text: String = (0..6).filter_map(|_| characters.choose(&mut random)).collect();
            frame.begin().label(&text, SCREEN.centre(), 20.0);
            assert_eq!(frame.text.chars().count(), 6);
            for line in frame.text.lines() {
                assert!(line.chars().all(is_printable) && shaper.shape(line).width.is_finite(), "{text:?}");
            }
        }
    }

    #[test]
    fn a_label_of_a_million_letters_is_cut_short() {
        let mut frame = Frame::default();
        frame.begin().label("é".repeat(1_000_000), SCREEN.centre(), 20.0);
        assert_eq!(frame.text, "é".repeat(1000) + "…");
    }

    #[test]
    fn a_character_that_no_font_has_is_told_of_once() {
        let mut shaper = Shaper::new();
        shaper.shape("Zoë…");
        assert_eq!((shaper.take_missing(), shaper.has_system_fonts), (None, false));
        // macOS has a font of last resort, with a picture for every character.
        shaper.has_system_fonts = true;
        let told = [(); 2].map(|()| {
            shaper.shape("é漢");
            shaper.take_missing()
        });
        assert_eq!(told, [Some('漢'), None]);
    }
}
