//! Messages over whatever is on screen: most fade, and an error in a file stays until it is mended.

use glam::vec2;

use crate::base::{Diagnostics, Rect, Timer};
use crate::canvas::{AtlasRegion, Canvas, Colour, SCREEN, art, ease, font};
use crate::store::{Message, Notification};

const TEXT_SIZE: f32 = 18.0;
const MARGIN: f32 = 12.0;

const LINE_CHARACTERS: usize = 110;
const MAX_LINES: usize = 4;
const MAX_NOTICES: usize = 4;
const FADE_SECONDS: f32 = 0.3;
/// A notice stays for this long, and longer if there is more to read.
const MIN_SECONDS: f32 = 2.0;
const READ_CHARACTERS_PER_SECOND: f32 = 20.0;
const MAX_JOB_SECONDS: f32 = 120.0;

struct Notice {
    topic: String,
    text: String,
    icon: Option<AtlasRegion>,
    /// `None` for a pinned notice.
    life: Option<Timer>,
}

/// A notice replaces the one before it on the same topic.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn show(&mut self, topic: &str, text: &str) {
        let text = wrap_text(text, LINE_CHARACTERS, MAX_LINES);
        let life = Timer::seconds(MIN_SECONDS + text.len() as f32 / READ_CHARACTERS_PER_SECOND);
        self.post(Notice { topic: topic.to_owned(), text, icon: None, life: Some(life) });
    }

    /// Shows errors until there is another notice on their topic.
    pub fn pin(&mut self, topic: &str, errors: &Diagnostics) {
        self.pin_text(topic, &errors.headlines());
    }

    pub fn pin_text(&mut self, topic: &str, text: &str) {
        let text = wrap_text(text, LINE_CHARACTERS, MAX_LINES);
        self.post(Notice { topic: topic.to_owned(), text, icon: None, life: None });
    }

    /// Says that a long job is under way, until the notice of how it went.
    pub fn pin_progress(&mut self, topic: &str, text: &str) {
        let life = Some(Timer::seconds(MAX_JOB_SECONDS));
        self.post(Notice { topic: topic.to_owned(), text: text.to_owned(), icon: None, life });
    }

    /// Shows what a worker thread has reported. Problems go to the terminal too.
    pub fn notify(&mut self, Notification { topic, message }: Notification) {
        match message {
            Message::Info(text) => self.show(&topic, &text),
            Message::Error(text) => {
                log::error!("{text}");
                self.show(&topic, &text);
            }
            Message::Diagnostics(diagnostics) => {
                diagnostics.log();
                self.show(&topic, &diagnostics.headlines());
            }
        }
    }

    pub fn dismiss(&mut self, topic: &str) {
        self.0.retain(|notice| notice.topic != topic);
    }

    pub fn show_with_icon(&mut self, icon: AtlasRegion, text: &str) {
        self.show(text, text);
        if let Some(notice) = self.0.last_mut() {
            notice.icon = Some(icon);
        }
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|notice| !notice.life.as_mut().is_some_and(Timer::tick));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut top = MARGIN;
        for Notice { text, icon, life, .. } in &self.0 {
            let opacity = life.map_or(1.0, |life| ease::smooth(life.seconds_left() / FADE_SECONDS));
            let canvas = &mut canvas.faded(opacity);
            let width = font::text_width(text, TEXT_SIZE).min(SCREEN.max.x - 6.0 * MARGIN);
            let size =
                vec2(width + 2.0 * MARGIN, text.lines().count() as f32 * font::LINE_HEIGHT * TEXT_SIZE)
                    + 2.0 * MARGIN;
            let card = Rect::around(vec2(SCREEN.centre().x, top + size.y / 2.0), size);
            canvas.fade_labels(card, 1.0);
            canvas.nine_slice(
                art::common::PILL,
                card.grown(vec2(2.0, 2.0)),
                if life.is_some() { Colour::TEAL } else { Colour::RED },
            );
            canvas.nine_slice(art::common::PILL, card, Colour::INK);
            canvas.label(text, card.centre() - vec2(width / 2.0, 0.0), TEXT_SIZE).left().max_width(width);
            if let Some(icon) = *icon {
                canvas.sprite(icon, vec2(card.min.x - MARGIN, card.centre().y));
            }
            top += (size.y + MARGIN) * opacity;
        }
    }

    fn post(&mut self, notice: Notice) {
        self.dismiss(&notice.topic);
        self.0.push(notice);
        self.0.drain(..self.0.len().saturating_sub(MAX_NOTICES));
    }
}

/// Breaks lines at a space if there is one, and drops those past `max_lines`.
pub fn wrap_text(text: &str, line_characters: usize, max_lines: usize) -> String {
    let options =
        textwrap::Options::new(line_characters).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = text.lines().flat_map(|line| textwrap::wrap(line, &options));
    lines.take(max_lines).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Diagnostic, Source};
    use crate::canvas::Frame;

    fn after_a_minute(notices: &mut Notices) -> Vec<String> {
        for _ in 0..60 * 120 {
            notices.tick();
        }
        let mut frame = Frame::default();
        notices.draw(&mut frame.begin());
        frame.words().into_iter().map(|(text, _)| text.to_owned()).collect()
    }

    #[test]
    fn an_error_stays_until_another_notice_on_its_topic_and_that_one_fades() {
        let mut notices = Notices::default();
        let source = Source::new("maze.txt", "######3");
        notices.pin(
            "level",
            &Diagnostics::new(&source, [Diagnostic::error(source.position_of(6), "no such symbol")]),
        );
        notices.show("picture", "Saved");
        assert_eq!(after_a_minute(&mut notices), ["maze.txt:1:7: error: no such symbol"]);
        notices.show("level", "Reloaded");
        assert!(after_a_minute(&mut notices).is_empty());
    }

    #[test]
    fn a_long_line_is_broken_at_a_space_or_else_between_characters() {
        let (word, long) = ("é".repeat(100), "é".repeat(120));
        assert_eq!(
            wrap_text(&format!("{word} {long}"), 110, 4),
            format!("{word}\n{}\n{}", "é".repeat(110), "é".repeat(10))
        );
    }
}
