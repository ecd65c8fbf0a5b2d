//! Messages over whatever is on screen: news that fades, and faults that stay until they are mended.

use glam::vec2;

use crate::base::{Rect, Timer};
use crate::canvas::{AtlasRegion, Canvas, Colour, SCREEN, art, ease, font};

const TEXT: f32 = 18.0;
const MARGIN: f32 = 12.0;
/// Longer lines are broken, at a space if there is one.
const LINE_CHARACTERS: usize = 110;
const MAX_LINES: usize = 4;
const MAX_NOTICES: usize = 4;
const FADE_SECONDS: f32 = 0.3;
/// News stays for this long, and longer if there is more to read.
const NEWS_SECONDS: f32 = 2.0;
const READ_CHARACTERS_PER_SECOND: f32 = 20.0;

struct Notice {
    topic: String,
    text: String,
    region: Option<AtlasRegion>,
    /// `None` for a fault.
    life: Option<Timer>,
}

/// A notice replaces the one before it on the same topic.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn say(&mut self, topic: &str, news: &str) {
        let text = fold(news, LINE_CHARACTERS, MAX_LINES);
        let life = Timer::seconds(NEWS_SECONDS + text.len() as f32 / READ_CHARACTERS_PER_SECOND);
        self.post(Notice { topic: topic.to_owned(), text, region: None, life: Some(life) });
    }

    /// It stays until there is news on its topic.
    pub fn complain(&mut self, topic: &str, diagnostic: &str) {
        self.post(Notice {
            topic: topic.to_owned(),
            text: fold(diagnostic, LINE_CHARACTERS, MAX_LINES),
            region: None,
            life: None,
        });
    }

    pub fn withdraw(&mut self, topic: &str) {
        self.0.retain(|notice| notice.topic != topic);
    }

    /// News with a picture before it.
    pub fn celebrate(&mut self, region: AtlasRegion, news: &str) {
        self.say(news, news);
        self.0.last_mut().into_iter().for_each(|notice| notice.region = Some(region));
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|notice| !notice.life.as_mut().is_some_and(Timer::tick));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut top = MARGIN;
        for Notice { text, region, life, .. } in &self.0 {
            let opacity = life.map_or(1.0, |life| ease::smooth(life.seconds_left() / FADE_SECONDS));
            let canvas = &mut canvas.faded(opacity);
            let width = canvas.text_width(text, TEXT).min(SCREEN.max.x - 6.0 * MARGIN);
            let size = vec2(width + 2.0 * MARGIN, text.lines().count() as f32 * font::LINE_HEIGHT * TEXT)
                + 2.0 * MARGIN;
            let card = Rect::around(vec2(SCREEN.centre().x, top + size.y / 2.0), size);
            canvas.fade_labels(card, 1.0);
            canvas.nine_slice(
                art::common::PILL,
                card.grown(vec2(2.0, 2.0)),
                if life.is_some() { Colour::TEAL } else { Colour::RED },
            );
            canvas.nine_slice(art::common::PILL, card, Colour::INK);
            canvas.label(text, card.centre() - vec2(width / 2.0, 0.0), TEXT).left().max_width(width);
            if let Some(region) = *region {
                canvas.sprite(region, vec2(card.min.x - MARGIN, card.centre().y));
            }
            top += (size.y + MARGIN) * opacity;
        }
    }

    fn post(&mut self, notice: Notice) {
        self.withdraw(&notice.topic);
        self.0.push(notice);
        self.0.drain(..self.0.len().saturating_sub(MAX_NOTICES));
    }
}

/// Leaves out indented lines: they are excerpts with a caret, which need a terminal's even letters.
pub fn fold(message: &str, line_characters: usize, most_lines: usize) -> String {
    let mut lines = Vec::new();
    for mut line in message.lines().filter(|line| !line.starts_with(' ')) {
        while let Some((limit, _)) = line.char_indices().nth(line_characters) {
            let (head, rest) =
                line.split_at(line[..limit].rfind(' ').filter(|&space| space > 0).unwrap_or(limit));
            lines.push(head);
            line = rest.trim_start();
        }
        lines.push(line);
    }
    lines.truncate(most_lines);
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::Frame;

    fn after_a_minute(notices: &mut Notices) -> Vec<String> {
        (0..60 * 120).for_each(|_| notices.tick());
        let mut frame = Frame::default();
        notices.draw(&mut frame.begin());
        frame.words().into_iter().map(|(text, _)| text.to_owned()).collect()
    }

    #[test]
    fn a_fault_stays_until_there_is_news_on_its_topic_and_news_fades() {
        let mut notices = Notices::default();
        notices.complain("level", "maze.txt:1:7: error: no such symbol\n    ###3\n       ^\n");
        notices.say("picture", "Saved");
        assert_eq!(after_a_minute(&mut notices), ["maze.txt:1:7: error: no such symbol"]);
        notices.say("level", "Reloaded");
        assert!(after_a_minute(&mut notices).is_empty());
    }

    #[test]
    fn a_long_line_is_broken_at_a_space_or_else_between_characters() {
        let (word, long) = ("é".repeat(100), "é".repeat(120));
        assert_eq!(
            fold(&format!("{word} {long}"), 110, 4),
            format!("{word}\n{}\n{}", "é".repeat(110), "é".repeat(10))
        );
    }
}
