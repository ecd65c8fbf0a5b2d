//! The one line at the foot of the screen, which tells a player what to do next or what has just happened.

use glam::{Vec2, vec2};

use crate::base::Interpolated;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, LONG_AGO, ease, font};
use crate::engine::DrawContext;
use crate::engine::rules::MAX_STARS;
use crate::games::lob::trickshot::rules::Stage;
use crate::games::lob::trickshot::{Event, RETRY, RetryCost, Trickshot};
use crate::games::lob::view::signs::HIGHLIGHT_SECONDS;
use crate::games::lob::view::{FADE_SECONDS, LAUNCH};

const TEXT_SIZE: f32 = 19.0;
const ADVICE_AT: Vec2 = vec2(640.0, 694.0);
/// The session's row of controls has that place at first, so advice starts here, just under the lowest pieces.
const FIRST_ADVICE_Y: f32 = 532.0;
const CONTROLS_SECONDS: f32 = 6.2;
/// A court's hint gives way to the prompt to launch for this long, once in each period that the ball waits.
const REMINDER_SECONDS: f32 = 3.0;
const REMINDER_PERIOD_SECONDS: f32 = 10.0;
/// News stays for this long.
const NEWS_SECONDS: f32 = 2.5;
const NO_NEWS: (&str, f32) = ("", LONG_AGO);

#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// The court's own.
    Hint,
    Launch,
    Retry(RetryCost),
    Words(&'static str),
}

#[derive(Clone)]
pub struct Advice {
    line: Option<Line>,
    opacity: Interpolated<f32>,
    teed_at: f32,
    /// What has just gone wrong, and when.
    news: (&'static str, f32),
}

impl Advice {
    pub fn new() -> Self {
        Self { line: None, opacity: Interpolated::new(0.0), teed_at: 0.0, news: NO_NEWS }
    }

    pub fn on_event(&mut self, event: Event, now: f32) {
        match event {
            Event::NewCourt | Event::Retried(_) => (self.teed_at, self.news) = (now, NO_NEWS),
            Event::Launched => self.news = NO_NEWS,
            Event::RetryRefused => self.news = ("Retrying costs a ball, and this is your last", now),
            Event::Missed { .. } => self.news = ("Dropped! Your coins are safe", now),
            Event::WornOut { .. } => self.news = ("That ball ran out of lobs", now),
            Event::Stuck { .. } => self.news = ("The ball got stuck, so have it back", now),
            _ => {}
        }
    }

    /// One line fades out before the next fades in.
    pub fn tick(&mut self, rules: &Trickshot, now: f32) {
        let wanted = self.wanted(rules, now);
        if self.opacity.now() == 0.0 {
            self.line = wanted;
        }
        self.opacity.fade(self.line == wanted && wanted.is_some(), FADE_SECONDS);
    }

    fn wanted(&self, rules: &Trickshot, now: f32) -> Option<Line> {
        let is_reminding =
            (now - self.teed_at) % REMINDER_PERIOD_SECONDS > REMINDER_PERIOD_SECONDS - REMINDER_SECONDS;
        let has_hint = !rules.court().hint.is_empty() && rules.attempt.lobs < rules.court().par.max(2);
        let is_first_lob = rules.court_index == 0 && rules.attempt.lobs_of_this_ball == 1;
        let retry = rules.retry_cost().filter(|_| rules.stars() < MAX_STARS).map(Line::Retry);
        match rules.stage {
            Stage::Over | Stage::Won => None,
            _ if rules.is_in_finale() => None,
            _ if now - self.news.1 < NEWS_SECONDS => Some(Line::Words(self.news.0)),
            Stage::Cleared(_) => retry,
            Stage::Flying if rules.lobs_left() == 0 => Some(Line::Words("This is the ball's last lob")),
            Stage::Teed if !has_hint || is_reminding => {
                Some(rules.next_notch().map_or(Line::Words("Walk the crab under the ball"), |_| Line::Launch))
            }
            Stage::Flying if is_first_lob && rules.next_spot().is_some() => {
                Some(Line::Words("Catch it to lob again"))
            }
            _ if has_hint => Some(Line::Hint),
            _ => retry,
        }
    }

    pub fn draw(&self, rules: &Trickshot, canvas: &mut Canvas, ctx: DrawContext) {
        let Some(line) = self.line else { return };
        let lowered = if ctx.settings.has_bot {
            1.0
        } else {
            ease::smooth((ctx.seconds - CONTROLS_SECONDS) / HIGHLIGHT_SECONDS)
        };
        let at = ADVICE_AT.with_y(FIRST_ADVICE_Y).lerp(ADVICE_AT, lowered);
        let canvas = &mut canvas.faded(self.opacity.at(ctx.subtick));
        match line {
            Line::Hint => draw_words(canvas, &rules.court().hint, at),
            Line::Words(words) => draw_words(canvas, words, at),
            Line::Launch => widgets::hint(canvas, &[LAUNCH], at),
            Line::Retry(cost) => {
                let words = match cost {
                    RetryCost::Free => "retry for par, free on this court",
                    RetryCost::Ball => "retry for par, at the cost of a ball",
                };
                widgets::hint(canvas, &[Prompt(&[RETRY], words)], at);
            }
        }
    }
}

fn draw_words(canvas: &mut Canvas, words: &str, at: Vec2) {
    widgets::pill(canvas, at, font::text_width(words, TEXT_SIZE));
    canvas.label(words, at, TEXT_SIZE);
}
