//! What stands between a stray press and a run: a second press to restart, and a count before play resumes.
//! Only the arcade has these, so a key script acts at once.

use glam::{Vec2, vec2};

use crate::base::Timer;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, SCREEN, art, ease};
use crate::engine::rules::Phase;
use crate::engine::{PlayedBy, Session};
use crate::input::{Action, Input, MAX_PLAYERS, any_pressed};
use crate::sound::{Soundtrack, sounds};

/// A second press within this time restarts.
const RESTART_SECONDS: f32 = 2.5;
const RESTART_PROMPT: &[Prompt] = &[Prompt(&[Action::RESTART], "again, to start over")];
const PAUSE_FIRST_PROMPT: &[Prompt] = &[Prompt(&[Action::PAUSE], "first, if you mean to start over")];
const RESTART_PROMPT_AT: Vec2 = vec2(640.0, 120.0);
const FADE_SECONDS: f32 = 0.2;
const COUNT_BEATS: u32 = 3;
const BEAT_SECONDS: f32 = 0.4;
const LAST_BEAT_SEMITONES: f32 = 12.0;
/// Fire is still being mashed as a run ends, so for this long neither its button nor a click leaves the end screen.
const MASHING_SECONDS: f32 = 1.5;
/// The mashing is not over until there has been this long a gap in it.
const MASHING_GAP_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Safeguards {
    restart_asked: Timer,
    restart_refused: Timer,
    /// The number that the count shows, or 0, and the time until the next.
    beats_left: u32,
    beat: Timer,
    mashing: Timer,
}

impl Safeguards {
    /// What the session is to see of `inputs` on this tick.
    pub fn filter(&mut self, inputs: [Input; MAX_PLAYERS], session: &Session) -> [Input; MAX_PLAYERS] {
        let pressed = |action| any_pressed(&inputs, action);
        self.restart_asked.tick();
        self.mashing.tick();
        self.restart_refused.tick();
        let without_restart = inputs.map(|input| input.without_press(Action::RESTART));
        if session.run().is_in_cutscene() || session.is_round() {
            self.mashing = Timer::seconds(MASHING_SECONDS);
            return without_restart;
        }
        if session.phase().is_finished() {
            self.restart_asked = Timer::default();
            let is_mashed = pressed(Action::FIRE) && self.mashing.is_running();
            if is_mashed {
                self.mashing = Timer::seconds(self.mashing.seconds_left().max(MASHING_GAP_SECONDS));
            }
            return if pressed(Action::CONFIRM) && !is_mashed {
                [Input::default().with_press(Action::RESTART); MAX_PLAYERS]
            } else {
                inputs
            };
        }
        self.mashing = Timer::seconds(MASHING_SECONDS);
        // A long run must outlast a finger that slips on to the key twice.
        if pressed(Action::RESTART) && session.is_saved() && session.phase() == Phase::Playing {
            self.restart_refused = Timer::seconds(RESTART_SECONDS);
            return without_restart;
        }
        if pressed(Action::RESTART)
            && !std::mem::take(&mut self.restart_asked).is_running()
            && session.played_by() != PlayedBy::Bot
            && session.has_points()
        {
            self.restart_asked = Timer::seconds(RESTART_SECONDS);
            self.restart_refused = Timer::default();
            return without_restart;
        }
        inputs
    }

    pub fn ignores_clicks(&self, session: &Session) -> bool {
        session.phase().is_finished() && self.mashing.is_running()
    }

    /// Holds play still until the count is over. Call it just before the session's tick, with the same inputs.
    pub fn count(&mut self, inputs: [Input; MAX_PLAYERS], session: &mut Session, sound: &mut Soundtrack) {
        let pressed = |action| any_pressed(&inputs, action);
        if pressed(Action::RESTART) {
            self.beats_left = 0;
        } else if session.phase() == Phase::Paused {
            let resumes = pressed(Action::PAUSE) && session.run().phase() == Phase::Playing;
            self.beats_left = if resumes && session.played_by() != PlayedBy::Bot { COUNT_BEATS } else { 0 };
            self.beat = Timer::seconds(BEAT_SECONDS);
        } else if self.beats_left > 0 && self.beat.tick() {
            self.beats_left -= 1;
            self.beat = Timer::seconds(BEAT_SECONDS);
            sound.cues.push(sounds::common::COUNT.pitched(if self.beats_left == 0 {
                LAST_BEAT_SEMITONES
            } else {
                0.0
            }));
        }
        session.is_held = self.beats_left > 0;
    }

    pub fn draw(&self, canvas: &mut Canvas, subtick: f32) {
        if self.beats_left > 0 {
            let (at, beat) = (SCREEN.centre(), self.beat.progress_at(subtick));
            // The count is faint and unboxed, since it is there for the player to find their place again.
            let canvas = &mut canvas.faded(ease::out(3.0 * (1.0 - beat)));
            canvas
                .sprite(art::common::RING, at)
                .wide(150.0 + 60.0 * ease::out(beat))
                .tinted(Colour::GOLD)
                .faded(0.7);
            canvas.label(self.beats_left, at, 96.0).coloured(Colour::GOLD).outlined();
        }
        for (timer, prompt) in
            [(self.restart_asked, RESTART_PROMPT), (self.restart_refused, PAUSE_FIRST_PROMPT)]
        {
            if timer.is_running() {
                widgets::hint(
                    &mut canvas.faded(timer.seconds_left() / FADE_SECONDS),
                    prompt,
                    RESTART_PROMPT_AT,
                );
            }
        }
    }
}
