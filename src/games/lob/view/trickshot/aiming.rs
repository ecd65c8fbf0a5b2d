//! What a player aims by: the paddle's notches, the spot that the ball will leave from, and the start of its arc.

use glam::vec2;

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease};
use crate::engine::DrawContext;
use crate::games::lob::ball::{REST_Y, Surface};
use crate::games::lob::paddle;
use crate::games::lob::trickshot::aim::{NOTCH_WIDTH, Notch};
use crate::games::lob::trickshot::flight::Touch;
use crate::games::lob::trickshot::rules::Stage;
use crate::games::lob::trickshot::{COURTS, Trickshot};
use crate::games::lob::view::LANDING_MARKER;
use crate::games::lob::view::arc::{ARC_DOTS, GUIDE_DOTS, NEXT_ARC_OPACITY, draw_dots};
use crate::games::lob::view::ball::{BallView, TRAIL_COLOUR};

/// The arc goes a little past the top of a lob. The way down is the player's to judge.
const HALF_ARC_DOTS: usize = 33;
/// It goes on for this many ticks after a bounce off a piece, to show which way.
const TICKS_AFTER_BOUNCE: u32 = 19;
/// This many of the built-in courts show the whole arc, to teach its shape.
const TEACHING_COURTS: usize = 3;

pub fn draw_arc(rules: &Trickshot, ball: &BallView, canvas: &mut Canvas, ctx: DrawContext) {
    let Some((spot, notch)) = rules.next_spot().zip(rules.next_notch()) else { return };
    let is_teaching = rules.courts.len() == COURTS.len() && rules.court_index < TEACHING_COURTS;
    let dots = match (ctx.settings.shows(&LANDING_MARKER), rules.stage) {
        (true, _) if is_teaching => ARC_DOTS,
        (true, _) => HALF_ARC_DOTS,
        (false, Stage::Teed) => GUIDE_DOTS,
        (false, _) => return,
    };
    let (mut flight, mut last_tick) = (rules.ending.lobbed(spot, notch), u32::MAX);
    let path = std::iter::from_fn(|| {
        let now = flight.ticks;
        flight.tick(rules.court(), |touch| match touch {
            Touch::Bounced { off: Surface::Brick(_), .. } | Touch::Gripped(_) if !is_teaching => {
                let after = if let Touch::Gripped(_) = touch { 0 } else { TICKS_AFTER_BOUNCE };
                last_tick = last_tick.min(now + after);
            }
            _ => {}
        });
        (now <= last_tick && flight.landing().is_none()).then(|| flight.ball.centre.now())
    });
    let opacity =
        if rules.stage == Stage::Teed { 1.0 } else { NEXT_ARC_OPACITY * ball.since_lob(ctx.seconds) };
    draw_dots(&mut canvas.faded(opacity), path, dots);
}

/// Cuts the notches in the board, and lights the one that the next lob will leave from.
pub fn draw_notches(rules: &Trickshot, canvas: &mut Canvas, ctx: DrawContext) {
    let along = |offset: f32| vec2(rules.paddle.x.at(ctx.subtick) + offset, paddle::TOP + 5.0);
    for notch in Notch::all().skip(1) {
        canvas
            .sprite(art::common::SOLID, along(notch.offset() - NOTCH_WIDTH / 2.0))
            .sized(vec2(1.5, 9.0))
            .tinted(Colour::INK);
    }
    if let Some(notch) = rules.next_notch().filter(|_| is_spot_shown(rules, ctx)) {
        let light = Rect::around(along(notch.offset()) + vec2(0.0, 5.0), vec2(NOTCH_WIDTH - 1.5, 20.0));
        canvas.nine_slice(art::common::PILL, light.grown(vec2(2.0, 2.0)), Colour::INK);
        canvas.nine_slice(art::common::PILL, light, TRAIL_COLOUR);
    }
}

/// A ring round the ball on the tee, or the marker where it will come down.
pub fn draw_spot(rules: &Trickshot, ball: &BallView, canvas: &mut Canvas, ctx: DrawContext) {
    let Some(spot) = rules.next_spot().filter(|_| is_spot_shown(rules, ctx)) else { return };
    if rules.stage == Stage::Teed {
        let ripple = ctx.seconds.fract();
        let ring = canvas.sprite(art::common::RING, vec2(spot.x(), REST_Y)).tinted(TRAIL_COLOUR);
        ring.wide(36.0 + 34.0 * ease::out(ripple)).faded(0.9 * (1.0 - ripple));
    } else {
        BallView::draw_marker(canvas, spot.x(), ball.since_lob(ctx.seconds), ctx.seconds);
    }
}

fn is_spot_shown(rules: &Trickshot, ctx: DrawContext) -> bool {
    rules.stage == Stage::Teed || ctx.settings.shows(&LANDING_MARKER)
}
