//! The one font, and what layout needs to know of it.

use unicode_width::UnicodeWidthChar;

pub static DATA: &[u8] = include_bytes!("../../assets/fonts/Nunito-ExtraBold.ttf");
/// From one baseline to the next, in font sizes.
pub const LINE_HEIGHT: f32 = 1.25;
/// The height of a capital, in font sizes.
pub const CAP_HEIGHT: f32 = 0.705;
/// Each character's advance in font sizes, sorted. The build script reads them from the font.
static ADVANCES: &[(char, f32)] = include!(concat!(env!("OUT_DIR"), "/advances.rs"));

/// The advance that is assumed for a character from a system font, by the terminal cells that it takes.
const FALLBACK_ADVANCES: [f32; 3] = [0.0, 0.62, 1.0];

pub fn covers(character: char) -> bool {
    !character.is_control() && advance(character).is_some()
}

/// The width of the longest line, at font size `size`. It leaves out kerning, so it errs on the wide side.
pub fn text_width(text: &str, size: f32) -> f32 {
    let fallback = |character: char| FALLBACK_ADVANCES[character.width().unwrap_or(0).min(2)];
    let advance = |character| advance(character).unwrap_or_else(|| fallback(character));
    text.lines().map(|line| line.chars().map(advance).sum()).fold(0.0, f32::max) * size
}

fn advance(character: char) -> Option<f32> {
    ADVANCES.binary_search_by_key(&character, |&(known, _)| known).ok().map(|index| ADVANCES[index].1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_covers_accents_and_cyrillic_but_no_control_characters() {
        assert!("Zoë Łukasz Çağrı Nguyễn Олена".chars().all(covers));
        assert!(!"\r\t\u{8}\u{1b}漢".chars().any(covers));
    }

    #[test]
    fn digits_are_equally_wide_so_that_counters_do_not_jiggle() {
        assert!(text_width("0", 1.0) > 0.5);
        assert!((1..10).all(|digit| text_width(&digit.to_string(), 1.0) == text_width("0", 1.0)));
    }
}
