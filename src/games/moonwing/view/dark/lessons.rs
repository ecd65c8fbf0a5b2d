//! Short hints under the first bat, each shown when it first matters.

use glam::vec2;

use crate::base::Rect;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, LONG_AGO, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::moonwing::dark::Dark;
use crate::games::moonwing::dark::temper::CHASE_LEVEL;
use crate::games::moonwing::event::Event;
use crate::input::Action;

const CALL: Prompt = Prompt(&[Action::FIRE], "call, to see the moths");
const HOLD: Prompt = Prompt(&[Action::FIRE], "hold, to see further");
/// For an owl's temper as it first reaches 1, 2 and a chase.
const WARNINGS: [Prompt; CHASE_LEVEL as usize] = [
    Prompt(&[], "An owl heard you. Leave the mark!"),
    Prompt(&[], "Heard twice. A third call starts a chase"),
    Prompt(&[], "Keep quiet to shake it off!"),
];
const WARNING_SECONDS: f32 = 2.8;
const FADE_SECONDS: f32 = 0.25;
/// The next prompt waits this long after a call, so that the player can look at what it shows.
const PAUSE_SECONDS: f32 = 1.2;
/// A call at least this long counts as held.
const HELD_LENGTH: f32 = 0.5;
const BELOW_BAT: f32 = 84.0;
/// Where the middle of a hint may be: clear of the screen's sides, and of the row of controls.
const ROOM: Rect = Rect::new(210.0, 0.0, 860.0, 640.0);
const SCALE: f32 = 0.9;

#[derive(Default)]
pub struct Lessons {
    called_at: Option<f32>,
    has_held: bool,
    /// The highest temper that has been explained, and when.
    warned: Option<(u32, f32)>,
}

impl Lessons {
    pub fn react(&mut self, event: &Event, rules: &Dark, now: f32) {
        let Event::Called { seat } = *event else { return };
        if seat == 0 {
            self.called_at = Some(now);
            self.has_held |= rules.voices[seat].latest.length >= HELD_LENGTH;
        }
        let temper = rules.tempers.iter().map(|temper| temper.level).fold(0, u32::max).min(CHASE_LEVEL);
        if temper > self.warned.map_or(0, |(level, _)| level) {
            self.warned = Some((temper, now));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rules: &Dark, ctx: DrawContext) {
        let is_watched = ctx.settings.has_bot && rules.hunt.bats.len() == 1;
        if is_watched || rules.hunt.phase != Phase::Playing {
            return;
        }
        let (level, warned_at) = self.warned.unwrap_or((1, LONG_AGO));
        let (age, left) = (ctx.seconds - warned_at, warned_at + WARNING_SECONDS - ctx.seconds);
        let (prompt, shown_for) = match self.called_at {
            _ if left > 0.0 => (WARNINGS[level as usize - 1], age.min(left)),
            None => (CALL, ctx.seconds),
            Some(at) if !self.has_held && rules.nights_outlasted == 0 => {
                (HOLD, (ctx.seconds - at - PAUSE_SECONDS).min(-left))
            }
            Some(_) => return,
        };
        let bat = rules.hunt.bats[0].flier.position.at(ctx.subtick);
        // Near the ground the hint moves over the bat, so that it never hides it.
        let side = 1.0 - 2.0 * ease::smooth((bat.y + 2.0 * BELOW_BAT - ROOM.max.y) / BELOW_BAT);
        let at = ROOM.clamp(bat + vec2(0.0, BELOW_BAT * side.signum()));
        let mut faded = canvas.faded(ease::smooth(shown_for / FADE_SECONDS) * side.abs());
        if shown_for > 0.0 {
            widgets::hint(&mut faded.zoomed(at, SCALE), &[prompt], at);
        }
    }
}
