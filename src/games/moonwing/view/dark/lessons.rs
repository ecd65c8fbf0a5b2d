//! Short hints beside a bat, each shown while it matters and until there has been time to read it.

use glam::vec2;

use crate::base::{Interpolated, Rect, TICK};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::moonwing::dark::Dark;
use crate::games::moonwing::event::Event;
use crate::input::Action;

#[derive(Clone, Copy, PartialEq)]
enum Lesson {
    Call,
    Hold,
    Dodge,
    Notches,
    Chase,
}

/// The words of each [`Lesson`], in order, and the seconds that it may show for in all.
const LESSONS: [(Prompt, f32); 5] = [
    (Prompt(&[Action::FIRE], "call, to see the moths"), f32::INFINITY),
    (Prompt(&[Action::FIRE], "hold, to see further"), 8.0),
    (Prompt(&[], "An owl heard you. Fly out of the red!"), 4.0),
    (Prompt(&[], "Three notches start a chase. Silence empties them"), 4.5),
    (Prompt(&[], "Keep quiet to shake it off!"), 4.0),
];
const FADE_SECONDS: f32 = 0.12;
/// A call at least this long counts as held.
const HELD_LENGTH: f32 = 0.5;
const DISTANCE_FROM_BAT: f32 = 96.0;
/// Where the middle of a hint may be: clear of the screen's sides, and of the row of controls.
const ROOM: Rect = Rect::new(250.0, 0.0, 780.0, 640.0);
/// A hint that has moved above its bat stays there until the bat has climbed this much higher.
const HYSTERESIS: f32 = 120.0;
const SCALE: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
struct Hint {
    lesson: Lesson,
    seat: usize,
    is_above: bool,
}

#[derive(Clone, Default)]
pub struct Lessons {
    shown: Option<Hint>,
    opacity: Interpolated<f32>,
    /// By [`Lesson`].
    seconds_shown: [f32; LESSONS.len()],
    has_called: bool,
    has_held: bool,
    /// The seat of the bat that an owl last heard.
    heard: Option<usize>,
}

impl Lessons {
    pub fn react(&mut self, event: &Event, rules: &Dark) {
        if *event == (Event::Called { seat: 0 }) {
            self.has_called = true;
            self.has_held |= rules.voices[0].latest.length >= HELD_LENGTH;
        }
    }

    pub fn tick(&mut self, rules: &Dark) {
        let angriest =
            rules.tempers.iter().filter(|temper| temper.level > 0).max_by_key(|temper| temper.level);
        self.heard = angriest.map(|temper| temper.quarry).or(self.heard);
        let due = self.due(rules).map(|(lesson, seat)| self.place(lesson, seat, rules));
        self.opacity.fade(due.is_some() && due == self.shown, FADE_SECONDS);
        if self.opacity.now() == 0.0 {
            self.shown = due;
        } else if let Some(hint) = self.shown {
            self.seconds_shown[hint.lesson as usize] += TICK;
        }
    }

    /// The most urgent lesson, and the seat that it is for.
    fn due(&self, rules: &Dark) -> Option<(Lesson, usize)> {
        let is_marked = rules.hunt.owls.iter().any(|owl| owl.mark().is_some());
        // Nobody is urged to make a long call while that could start a chase.
        let is_calm = rules.tempers.iter().all(|temper| temper.level == 0);
        let lessons = [
            (Lesson::Chase, self.heard.filter(|_| rules.is_chased())),
            (Lesson::Dodge, self.heard.filter(|_| is_marked)),
            (Lesson::Notches, self.heard),
            (Lesson::Call, (!self.has_called).then_some(0)),
            (Lesson::Hold, (!self.has_held && is_calm).then_some(0)),
        ];
        lessons.into_iter().find_map(|(lesson, seat)| {
            let has_time = self.seconds_shown[lesson as usize] < LESSONS[lesson as usize].1;
            Some((lesson, seat?)).filter(|_| has_time && rules.hunt.phase == Phase::Playing)
        })
    }

    /// Near the ground a hint moves above its bat, so that it never hides it.
    fn place(&self, lesson: Lesson, seat: usize, rules: &Dark) -> Hint {
        let margin = if self.shown.is_some_and(|hint| hint.is_above) { HYSTERESIS } else { 0.0 };
        let below = rules.hunt.bats[seat].flier.centre().y + DISTANCE_FROM_BAT;
        Hint { lesson, seat, is_above: below + margin > ROOM.max.y }
    }

    pub fn draw(&self, canvas: &mut Canvas, rules: &Dark, ctx: DrawContext) {
        let is_watched = ctx.settings.has_bot && rules.hunt.bats.len() == 1;
        let Some(Hint { lesson, seat, is_above }) = self.shown.filter(|_| !is_watched) else { return };
        let offset = vec2(0.0, if is_above { -DISTANCE_FROM_BAT } else { DISTANCE_FROM_BAT });
        let at = ROOM.clamp(rules.hunt.bats[seat].flier.position.at(ctx.subtick) + offset);
        let mut faded = canvas.faded(ease::smooth(self.opacity.at(ctx.subtick)));
        widgets::hint(&mut faded.zoomed(at, SCALE), &[LESSONS[lesson as usize].0], at);
    }
}
