//! Trickshot's signs and verdicts, in canvas units.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::widgets;
use crate::canvas::{Canvas, Colour, LONG_AGO, art, ease, font};
use crate::engine::rules::MAX_STARS;
use crate::engine::{DrawContext, Ending};
use crate::games::lob::trickshot::rules::{BALLS, CLEARED_SECONDS, Stage};
use crate::games::lob::trickshot::{COURTS_PER_SET, Event, RetryCost, Trickshot};
use crate::games::lob::view::signs::{
    self, CAPTION_COLOUR, HIGHLIGHT_SECONDS, LEFT_HUT_X, LOWER_SIGN_Y, RIGHT_HUT_X, Signs, UPPER_SIGN_Y,
};
use crate::games::lob::view::{BANNER_AT, FADE_SECONDS, SCORE_AREA};

const PLAQUE_AT: Vec2 = vec2(640.0, 17.0);
const PLAQUE_TEXT_SIZE: f32 = 19.0;
const VERDICT_AT: Vec2 = vec2(640.0, 290.0);
/// The stars of a verdict come in one by one, this far apart in seconds.
const STAR_SECONDS: f32 = 0.22;
const SET_BANNER_SECONDS: f32 = 2.6;
const MULTIPLIER_SECONDS: f32 = 0.9;
const UNLIT: Colour = Colour::hex(0x1f1629);

#[derive(Clone)]
pub struct Hud {
    signs: Signs,
    /// When the run came to this court from the one before.
    arrived_at: f32,
    /// The latest coin, its multiplier, and when.
    coin: (Vec2, u32, f32),
    cleared_at: f32,
    has_won_ball: bool,
}

impl Hud {
    pub fn new() -> Self {
        Self {
            signs: Signs::new(),
            arrived_at: LONG_AGO,
            coin: (Vec2::ZERO, 0, LONG_AGO),
            cleared_at: LONG_AGO,
            has_won_ball: false,
        }
    }

    pub fn on_event(&mut self, event: Event, now: f32) {
        match event {
            Event::CoinTaken { at, multiplier } => {
                (self.coin, self.signs.scored_at) = ((at, multiplier, now), now)
            }
            Event::Cleared { has_won_ball, .. } => (self.cleared_at, self.has_won_ball) = (now, has_won_ball),
            Event::NewCourt => self.arrived_at = now,
            Event::Retried(RetryCost::Free) => self.signs.life_lost_at = LONG_AGO,
            Event::Retried(RetryCost::Ball) | Event::Missed { .. } | Event::WornOut { .. } => {
                self.signs.life_lost_at = now
            }
            _ => {}
        }
    }

    pub fn draw(&self, rules: &Trickshot, canvas: &mut Canvas, ctx: DrawContext) {
        signs::draw_huts(canvas, ctx.seconds);
        draw_plaque(rules, canvas);
        draw_lobs(rules, canvas);
        signs::draw_lifebuoy(canvas, "PAR", rules.court().par, Colour::GOLD, 0.0);
        self.signs.draw_score(rules.tally.score, canvas, ctx.seconds);
        self.draw_balls(rules, canvas, ctx.seconds);
        if let Stage::Cleared(_) | Stage::Won = rules.stage {
            self.draw_verdict(rules, canvas, ctx.seconds - self.cleared_at);
        }
        if rules.court_index.is_multiple_of(COURTS_PER_SET) {
            draw_set_banner(rules, canvas, ctx.seconds - self.arrived_at);
        }
        let (title, colour) = match rules.stage {
            Stage::Won => ("Every coin is yours!", Colour::GOLD),
            _ => ("Last ball lost", Colour::PINK),
        };
        let tally = rules.tally;
        let stats = &[
            ("Stars", tally.stars),
            ("Pars", tally.pars),
            ("Most coins in a lob", tally.most_coins_in_a_lob),
            ("Score", tally.score),
        ];
        Ending { title, colour, stats }.draw(canvas, ctx);
    }

    fn draw_balls(&self, rules: &Trickshot, canvas: &mut Canvas, seconds: f32) {
        let middle = signs::draw_sign(canvas, "BALLS", vec2(RIGHT_HUT_X, LOWER_SIGN_Y));
        let (terms, colour) = match rules.retry_cost() {
            Some(RetryCost::Free) => ("free retry", CAPTION_COLOUR),
            Some(RetryCost::Ball) => ("retry costs 1", CAPTION_COLOUR),
            None => ("no retry", Colour::PINK),
        };
        canvas.label(terms, middle + vec2(0.0, 17.0), 14.0).max_width(84.0).coloured(colour);
        let lost = ease::smooth((seconds - self.signs.life_lost_at) / HIGHLIGHT_SECONDS);
        for ball in 0..BALLS {
            let at = middle + vec2(21.0 * (ball as f32 - (BALLS - 1) as f32 / 2.0), -7.0);
            canvas.sprite(art::common::DOT, at).wide(14.0).tinted(UNLIT);
            if ball < rules.balls {
                let is_new = self.has_won_ball && ball + 1 == rules.balls;
                let scale =
                    if is_new { ease::pop((seconds - self.cleared_at) / HIGHLIGHT_SECONDS) } else { 1.0 };
                canvas.sprite(art::lob::BALL, at).wide(23.0 * scale);
            } else if ball == rules.balls {
                canvas.sprite(art::lob::BALL, at).wide(23.0 * (1.0 + lost)).faded(1.0 - lost);
            }
        }
    }

    /// `canvas` is in field units.
    pub fn draw_multiplier(&self, canvas: &mut Canvas, seconds: f32) {
        let (at, multiplier, taken_at) = self.coin;
        let age = (seconds - taken_at) / MULTIPLIER_SECONDS;
        if multiplier > 1 && age < 1.0 {
            let at = SCORE_AREA.clamp(at) + vec2(0.0, 44.0);
            let (size, colour) =
                (24.0 + 2.0 * multiplier.min(10) as f32, Colour::CREAM.faded(3.0 * (1.0 - age)));
            canvas.label(format_args!("×{multiplier}"), at, size).coloured(colour).outlined();
        }
    }

    fn draw_verdict(&self, rules: &Trickshot, canvas: &mut Canvas, age: f32) {
        let (at, stars) = (VERDICT_AT + vec2(0.0, 90.0), rules.stars());
        match rules.attempt.lobs.checked_sub(rules.court().par) {
            None if stars == MAX_STARS => widgets::banner(canvas, "Under par!", at, age, CLEARED_SECONDS),
            _ if stars == MAX_STARS => widgets::banner(canvas, "Par!", at, age, CLEARED_SECONDS),
            Some(over @ 1..) => {
                widgets::banner(canvas, format_args!("{over} over par"), at, age, CLEARED_SECONDS)
            }
            _ => widgets::banner(canvas, "Cleared", at, age, CLEARED_SECONDS),
        }
        let canvas = &mut canvas.faded(age.min(CLEARED_SECONDS - age) / FADE_SECONDS);
        let [empty, won] = art::common::STAR;
        for star in 0..MAX_STARS {
            let side = f32::from(star) - 1.0;
            let (at, tilt) = (VERDICT_AT + vec2(104.0 * side, 16.0 * side.abs()), 0.22 * side);
            canvas.sprite(empty, at).wide(96.0).rotated(tilt);
            if star < stars {
                let scale = ease::pop(age / STAR_SECONDS - f32::from(star) - 1.0);
                canvas.glow(at, 220.0 * scale, Colour::GOLD).faded(0.5);
                canvas.sprite(won, at).wide(104.0 * scale).rotated(tilt);
            }
        }
        if self.has_won_ball {
            canvas.label("and a ball back", at + vec2(0.0, 48.0), 24.0).outlined();
        }
    }
}

fn draw_set_banner(rules: &Trickshot, canvas: &mut Canvas, age: f32) {
    let set = rules.court_index / COURTS_PER_SET + 1;
    widgets::banner(canvas, format_args!("Set {set}"), BANNER_AT, age, SET_BANNER_SECONDS);
    if age < SET_BANNER_SECONDS {
        let canvas = &mut canvas.faded(age.min(SET_BANNER_SECONDS - age) / FADE_SECONDS);
        let words = format_args!("Here a ball lasts for {} lobs", rules.lobs_per_ball());
        canvas.label(words, BANNER_AT + vec2(0.0, 48.0), 24.0).outlined();
    }
}

/// The court's number and title, and the stars that it can still earn, on the beam.
fn draw_plaque(rules: &Trickshot, canvas: &mut Canvas) {
    let title = &rules.court().title;
    let plaque = Rect::around(PLAQUE_AT, vec2(font::text_width(title, PLAQUE_TEXT_SIZE) + 206.0, 30.0));
    canvas.nine_slice(art::common::PILL, plaque, Colour::INK);
    let place = format_args!("{} / {}", rules.court_index + 1, rules.courts.len());
    canvas.label(place, PLAQUE_AT.with_x(plaque.min.x + 50.0), 16.0).coloured(CAPTION_COLOUR);
    canvas.label(title, PLAQUE_AT, PLAQUE_TEXT_SIZE);
    for star in 0..MAX_STARS {
        let at = PLAQUE_AT.with_x(plaque.max.x - 74.0 + 24.0 * f32::from(star));
        canvas.sprite(art::common::STAR[usize::from(star < rules.stars())], at).wide(25.0);
    }
}

/// The count of lobs, over a pip for each that this ball has: large and gold as far as the par.
fn draw_lobs(rules: &Trickshot, canvas: &mut Canvas) {
    let (at, par) = (signs::draw_sign(canvas, "LOBS", vec2(LEFT_HUT_X, UPPER_SIGN_Y)), rules.court().par);
    let colour = if rules.attempt.lobs > par { Colour::PINK } else { Colour::CREAM };
    canvas.label(rules.attempt.lobs, at - vec2(0.0, 6.0), 32.0).coloured(colour);
    let pips = rules.lobs_per_ball();
    let spacing = (80.0 / pips as f32).min(14.0);
    let lobs_before = rules.attempt.lobs - rules.attempt.lobs_of_this_ball;
    for pip in 0..pips {
        let (colour, size) =
            if lobs_before + pip < par { (Colour::GOLD, 0.85) } else { (Colour::PINK, 0.55) };
        let colour = if pip < rules.attempt.lobs_of_this_ball { UNLIT } else { colour };
        let at = at + vec2((pip as f32 - (pips - 1) as f32 / 2.0) * spacing, 18.0);
        canvas.sprite(art::common::DOT, at).wide(size * spacing).tinted(colour);
    }
}
