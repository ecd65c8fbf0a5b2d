//! Rush's signs: the score, the speed and the clock, and the train with what it is worth.

use glam::{Vec2, vec2};

use crate::base::{Clock, Rect};
use crate::canvas::art::clara::SLEEPWALKER;
use crate::canvas::{Canvas, Colour, LONG_AGO, SCREEN, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Rules;
use crate::games::clara::rush::chain::chain_points;
use crate::games::clara::rush::event::Event;
use crate::games::clara::rush::rules::SCARE_SECONDS;
use crate::games::clara::rush::rules::{COUNTDOWN_SECONDS, Rush};
use crate::games::clara::rush::train::MAX_LENGTH;
use crate::games::clara::view::hud::{
    CAPTION_COLOUR, SIZE, WIDE_SIZE, draw_scare_meter, draw_sign, draw_stat,
};

const TOP: f32 = 36.0;
const TRAIN_SIGN: Vec2 = vec2(330.0, 60.0);
const FLASH_SECONDS: f32 = 1.2;
const NEWS_SECONDS: f32 = 2.4;
/// A chain is news once it has this many ghosts.
const MIN_CHAIN: usize = 3;
const NEWS_Y: f32 = 688.0;
const AHEAD: Colour = Colour::hex(0xb9ec74);

/// What the line under the maze says.
#[derive(Clone, Copy)]
enum News {
    /// This many ghosts have been eaten on one mushroom.
    Chain(usize),
    Hunter,
    Caught,
}

#[derive(Clone)]
pub struct Signs {
    /// When the speed last changed, and the colour that says which way.
    speed_change: (f32, Colour),
    /// The latest, and its time.
    news: (f32, News),
}

impl Default for Signs {
    fn default() -> Self {
        Self { speed_change: (LONG_AGO, AHEAD), news: (LONG_AGO, News::Caught) }
    }
}

impl Signs {
    pub fn react(&mut self, event: &Event, now: f32) {
        match *event {
            Event::SpedUp => self.speed_change = (now, AHEAD),
            Event::Caught => (self.speed_change, self.news) = ((now, Colour::RED), (now, News::Caught)),
            Event::HunterRoused if now - self.news.0 > NEWS_SECONDS => self.news = (now, News::Hunter),
            Event::GhostEaten { chain, .. } if chain >= MIN_CHAIN => self.news = (now, News::Chain(chain)),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rules: &Rush, ctx: DrawContext) {
        let score = draw_sign(canvas, vec2(180.0, TOP), SIZE);
        draw_stat(canvas, score, "Score", rules.score, Colour::GOLD);
        draw_lead(canvas, rules, &ctx.settings.best_history);
        let middle = draw_sign(canvas, SCREEN.centre().with_y(TOP), WIDE_SIZE);
        self.draw_speed_and_clock(canvas, middle, rules, ctx);
        if rules.round.scare.is_running() {
            draw_scare_meter(canvas, middle, 1.0 - rules.round.scare.seconds_left() / SCARE_SECONDS);
        }
        let train = draw_sign(canvas, vec2(1060.0, TOP), TRAIN_SIGN);
        draw_train(canvas, train, rules);
        self.draw_news(canvas, ctx.seconds);
    }

    fn draw_speed_and_clock(&self, canvas: &mut Canvas, sign: Rect, rules: &Rush, ctx: DrawContext) {
        let ((changed_at, flash), y) = (self.speed_change, sign.centre().y);
        let colour = flash.mix(Colour::CREAM, ease::smooth((ctx.seconds - changed_at) / FLASH_SECONDS));
        canvas.label("Speed", vec2(sign.min.x + 2.0, y), 20.0).left().coloured(CAPTION_COLOUR);
        canvas.label(rules.speed.step(), vec2(sign.min.x + 72.0, y), 30.0).left().coloured(colour).shadowed();
        let limit = ctx.settings.time_limit.map(|limit| limit.saturating_sub(ctx.seconds as u32));
        let left = limit.unwrap_or(rules.clock.whole_seconds_left());
        canvas
            .label(Clock(left), vec2(sign.max.x - 2.0, y), 32.0)
            .right()
            .coloured(if left <= COUNTDOWN_SECONDS { Colour::PINK } else { Colour::CREAM })
            .shadowed();
    }

    fn draw_news(&self, canvas: &mut Canvas, seconds: f32) {
        let ((told_at, news), at) = (self.news, SCREEN.centre().with_y(NEWS_Y));
        if seconds - told_at >= NEWS_SECONDS {
            return;
        }
        let canvas = &mut canvas.faded(ease::smooth(3.0 * (NEWS_SECONDS - (seconds - told_at))));
        let label = match news {
            News::Chain(chain) => {
                let points = chain_points(chain);
                canvas.label(format_args!("{chain} ghosts  +{points}"), at, 40.0).coloured(Colour::GOLD)
            }
            News::Hunter => canvas.label("Speed and long trains rouse more hunters", at, 26.0),
            News::Caught => canvas.label("Caught! Train lost, speed down", at, 32.0).coloured(Colour::PINK),
        };
        label.outlined();
    }
}

/// How far ahead of the best run this one was, when the score was last noted.
fn draw_lead(canvas: &mut Canvas, rules: &Rush, best: &[u32]) {
    let Some((&own, &best)) = rules.score_history().iter().zip(best).next_back() else { return };
    let (lead, colour) = (i64::from(own) - i64::from(best), if own < best { Colour::PINK } else { AHEAD });
    canvas
        .label(format_args!("{lead:+}"), vec2(378.0, TOP - 9.0), 22.0)
        .max_width(120.0)
        .coloured(colour)
        .outlined();
    canvas.label("on your best", vec2(378.0, TOP + 13.0), 16.0).outlined();
}

fn draw_train(canvas: &mut Canvas, sign: Rect, rules: &Rush) {
    let (length, eaten, y) = (rules.train.length(), rules.round.eaten_in_scare, sign.centre().y);
    let heat = length as f32 / MAX_LENGTH as f32;
    let colour = Colour::CREAM.mix(Colour::GOLD, 2.0 * heat).mix(Colour::hex(0xff8a80), 2.0 * heat - 1.0);
    canvas.sprite(SLEEPWALKER[0], vec2(sign.min.x + 12.0, y)).wide(46.0).tinted(colour);
    canvas.label(length, vec2(sign.min.x + 38.0, y), 30.0).left().coloured(colour).shadowed();
    let worth = chain_points(eaten + length) - chain_points(eaten);
    draw_stat(canvas, Rect { min: sign.min + vec2(92.0, 0.0), ..sign }, "Worth", worth, colour);
}
