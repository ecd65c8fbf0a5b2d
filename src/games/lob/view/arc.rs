//! The assist: where the ball will come down, and the arc that it would take from where the paddle is now.

use glam::{Vec2, vec2};

use super::ball::BallView;
use super::{FADE_SECONDS, LANDING_MARKER};
use crate::base::Interpolated;
use crate::canvas::{Canvas, Colour, art};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::lob::ball::{Ball, RADIUS, REST_Y};
use crate::games::lob::rules::Lob;

const TICKS_BETWEEN_DOTS: usize = 6;
/// Before a launch, this many dots show the way even with the assist off.
pub const GUIDE_DOTS: usize = 8;
/// Enough for the longest lob that meets nothing.
pub const ARC_DOTS: usize = 60;
/// The next lob's arc is fainter than a launch's, so that it does not draw the eye from the ball.
pub const NEXT_ARC_OPACITY: f32 = 0.75;
/// In a match, the landing marker is whole once the ball falls this fast, in units/s.
const MARKER_FALL_SPEED: f32 = 200.0;

/// Draws up to `count` dots, which dwindle, along a `path` that has a point for each tick.
pub fn draw_dots(canvas: &mut Canvas, path: impl Iterator<Item = Vec2>, count: usize) {
    for (index, at) in path.step_by(TICKS_BETWEEN_DOTS).skip(1).take(count).enumerate() {
        let strength = 1.0 - index as f32 / count as f32;
        let canvas = &mut canvas.faded(0.6 + 0.4 * strength);
        canvas.sprite(art::common::DOT, at).wide(8.0 + 4.0 * strength).tinted(Colour::INK);
        canvas.sprite(art::common::DOT, at).wide(5.0 + 4.0 * strength).tinted(Colour::CREAM);
    }
}

/// The assist in Classic and Endless.
#[derive(Clone, Default)]
pub struct Forecast {
    /// The ball as it will reach the paddle's height.
    landed: Option<Ball>,
    opacity: Interpolated<f32>,
}

impl Forecast {
    /// Called once for each lob, since the flight is fixed as soon as the ball leaves the paddle.
    pub fn on_lob(&mut self, rules: &Lob) {
        self.opacity = Interpolated::new(0.0);
        self.landed = rules.ball.landing(rules.layout()).map(|(x, ticks)| {
            let mut ball = rules.ball;
            ball.centre = Interpolated::new(vec2(x, REST_Y));
            ball.flight_ticks = ball.flight_ticks.saturating_add(ticks as u32);
            ball
        });
    }

    pub fn tick(&mut self, rules: &Lob) {
        self.opacity.fade(self.next_lob(rules, 1.0).is_some(), FADE_SECONDS);
    }

    pub fn draw_marker(&self, rules: &Lob, ball: &BallView, canvas: &mut Canvas, ctx: DrawContext) {
        if let Some(landed) = self.landed
            && rules.phase == Phase::Playing
            && ctx.settings.shows(&LANDING_MARKER)
        {
            let shown = ball.since_lob(ctx.seconds).min(revealed(rules));
            BallView::draw_marker(canvas, landed.centre.now().x, shown, ctx.seconds);
        }
    }

    pub fn draw_arc(&self, rules: &Lob, canvas: &mut Canvas, ctx: DrawContext) {
        let Some(lob) = self.next_lob(rules, ctx.subtick) else { return };
        let is_assisted = ctx.settings.shows(&LANDING_MARKER);
        let opacity = match rules.phase {
            Phase::Ready => 1.0,
            _ if is_assisted => NEXT_ARC_OPACITY * revealed(rules),
            _ => return,
        };
        // The guide shows only the way that the ball sets off, so it ends where anything turns it aside.
        let is_shown = |ball: &Ball| is_assisted || ball.velocity.x == lob.velocity.x;
        let path = lob.trajectory(rules.layout()).take_while(is_shown).map(|ball| ball.centre.now());
        let canvas = &mut canvas.faded(opacity * self.opacity.at(ctx.subtick));
        draw_dots(canvas, path, if is_assisted { ARC_DOTS } else { GUIDE_DOTS });
    }

    /// The ball as it would leave a paddle that stayed where it is drawn.
    fn next_lob(&self, rules: &Lob, subtick: f32) -> Option<Ball> {
        let ball = match rules.phase {
            // A ball that waits rides on the paddle, and its dots with it.
            Phase::Ready => {
                let mut ball = rules.ball;
                ball.centre = Interpolated::new(ball.centre.at(subtick));
                ball
            }
            Phase::Playing if !rules.ball.has_come_down() => self.landed?,
            _ => return None,
        };
        let x = ball.centre.now().x;
        let mut paddle = rules.paddles[rules.seat_at(x)];
        paddle.x = Interpolated::new(paddle.x.at(subtick));
        ((x - paddle.x.now()).abs() < paddle.width / 2.0 + RADIUS).then(|| ball.lobbed(paddle))
    }
}

/// Over a net, an assist from the start of a lob would leave nothing to read.
fn revealed(rules: &Lob) -> f32 {
    if rules.versus.is_some() { (rules.ball.velocity.y / MARKER_FALL_SPEED).clamp(0.0, 1.0) } else { 1.0 }
}
