//! The one font, and what layout needs to know of it.

use ttf_parser::Face;

pub static DATA: &[u8] = include_bytes!("../../assets/fonts/Nunito-ExtraBold.ttf");
/// From one baseline to the next, in font sizes.
pub const LINE_HEIGHT: f32 = 1.25;
/// The height of a capital, in font sizes.
pub const CAP_HEIGHT: f32 = 0.705;

#[derive(Debug)]
pub struct Metrics(Option<Box<Face<'static>>>);

impl Default for Metrics {
    fn default() -> Self {
        Self(Face::parse(DATA, 0).ok().map(Box::new))
    }
}

impl Metrics {
    pub fn covers(&self, character: char) -> bool {
        !character.is_control() && self.advance(character).is_some()
    }

    /// Of the longest line, in font sizes. It leaves out kerning, so it errs on the wide side.
    pub fn width(&self, text: &str) -> f32 {
        let line_width = |line: &str| line.chars().filter_map(|character| self.advance(character)).sum();
        text.lines().map(line_width).fold(0.0, f32::max)
    }

    fn advance(&self, character: char) -> Option<f32> {
        let face = self.0.as_ref()?;
        Some(
            f32::from(face.glyph_hor_advance(face.glyph_index(character)?)?) / f32::from(face.units_per_em()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_covers_accents_and_cyrillic_but_no_control_characters() {
        let font = Metrics::default();
        assert!("Zoë Łukasz Çağrı Nguyễn Олена".chars().all(|letter| font.covers(letter)));
        assert!(!"\r\t\u{8}\u{1b}漢".chars().any(|letter| font.covers(letter)));
    }

    #[test]
    fn digits_are_equally_wide_so_that_counters_do_not_jiggle() {
        let font = Metrics::default();
        assert!(font.width("0") > 0.5);
        assert!((1..10).all(|digit| font.width(&digit.to_string()) == font.width("0")));
    }
}
