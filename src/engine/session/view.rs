//! What a session draws over its game: the controls hint, the pause dialog, and the end of a run that is cut short.

use glam::{Vec2, vec2};

use super::{PlayedBy, Session};
use crate::base::{Interpolated, Timer};
use crate::canvas::widgets::{self, AFTER_A_GAME, DIALOG_ENTRY, Dialog, Prompt};
use crate::canvas::{Canvas, Colour, ease, seats};
use crate::engine::ending::UNDER_THE_DIALOG;
use crate::engine::{Ending, Origin};
use crate::input::{Action, MAX_PLAYERS};

const HINT_CENTRE: Vec2 = vec2(640.0, 692.0);
const HINT_SECONDS: f32 = 6.0;
const HINT_FADE_SECONDS: f32 = 0.5;
const PAUSE_FADE_SECONDS: f32 = 0.15;
const RESTART_FADE_SECONDS: f32 = 0.3;
/// Each player has a row of controls in the pause dialog.
const FIRST_SEAT_ROW_Y: f32 = 36.0;
const SEAT_ROW_HEIGHT: f32 = 52.0;
const SAVED_NOTE: &str = "This run is saved. If you leave, it waits in this room.";
const PAUSE_HINT: &[Prompt] = &[Prompt(&[Action::PAUSE], "pause")];
const PAUSE_PROMPTS: &[Prompt] = &[
    Prompt(&[Action::PAUSE], "resume"),
    Prompt(&[Action::RESTART], "restart"),
    Prompt(&[Action::OPTIONS], "settings"),
    Prompt(&[Action::MENU], "menu"),
];
const ROUND_PAUSE_PROMPTS: &[Prompt] =
    &[PAUSE_PROMPTS[0], PAUSE_PROMPTS[2], Prompt(&[Action::MENU], "end this round")];

pub struct Overlays {
    hint: Timer,
    hint_prompts: Vec<Prompt>,
    restart_fade: Timer,
    /// How far each dialog has faded in, from 0 to 1.
    pause: Interpolated<f32>,
    time_up: Interpolated<f32>,
}

impl Overlays {
    pub fn new(Origin { game, mode, restart, .. }: &Origin, played_by: PlayedBy) -> Self {
        let needs_hint = played_by != PlayedBy::Bot && (!game.has_title_screen || restart.is_some());
        Self {
            hint: if needs_hint { Timer::seconds(HINT_SECONDS) } else { Timer::default() },
            hint_prompts: [game.controls_in(mode), PAUSE_HINT].concat(),
            restart_fade: Timer::default(),
            pause: Interpolated::new(0.0),
            time_up: Interpolated::new(0.0),
        }
    }

    pub fn on_restart(&mut self) {
        self.restart_fade = Timer::seconds(RESTART_FADE_SECONDS);
        self.time_up = Interpolated::new(0.0);
    }

    pub fn tick(&mut self, has_played: bool, is_paused: bool, is_cut_short: bool) {
        if has_played {
            self.hint.tick();
        }
        self.restart_fade.tick();
        self.pause.fade(is_paused, PAUSE_FADE_SECONDS);
        self.time_up.fade(is_cut_short, DIALOG_ENTRY);
    }
}

impl Session {
    pub fn draw(&self, canvas: &mut Canvas, subtick: f32) {
        if self.is_round() && self.phase().is_finished() {
            // A round ends by itself, with nothing to choose.
            self.draw_run(&mut canvas.without_prompts(), subtick);
        } else {
            self.draw_run(canvas, subtick);
        }
        self.draw_hint(canvas);
        if self.overlays.restart_fade.is_running() {
            canvas.dim(1.0 - ease::out(self.overlays.restart_fade.progress_at(subtick)));
        }
        self.draw_pause(canvas, self.overlays.pause.at(subtick));
    }

    fn draw_run(&self, canvas: &mut Canvas, subtick: f32) {
        let run_subtick = if self.is_still() || self.is_cut_short() { 1.0 } else { subtick };
        let rival = self.rival().filter(|_| !self.phase().is_finished());
        self.run.draw(
            canvas,
            run_subtick,
            &self.view_settings,
            rival.and_then(|rival| rival.figure(run_subtick)),
        );
        if self.is_cut_short() {
            let (stats, opacity) = (&[("Score", self.log.score_at_end)], self.overlays.time_up.at(subtick));
            Dialog { colour: Colour::GOLD, stats, ..Dialog::new("Time's up!", &[AFTER_A_GAME]) }
                .draw(canvas, opacity);
            Ending::offer_replay(&mut canvas.faded(opacity), &self.view_settings, UNDER_THE_DIALOG);
        }
    }

    fn draw_hint(&self, canvas: &mut Canvas) {
        let Overlays { hint, hint_prompts, pause, .. } = &self.overlays;
        if hint.is_running() && !self.phase_of_run().is_finished() {
            let opacity = ease::smooth(hint.seconds_left() / HINT_FADE_SECONDS);
            let canvas = &mut canvas.faded(opacity * (1.0 - pause.now()));
            match self.for_two() {
                Some(for_two) => seats::hints(canvas, for_two.controls, HINT_CENTRE.y),
                None => widgets::hint(canvas, hint_prompts, HINT_CENTRE),
            }
        }
    }

    fn draw_pause(&self, canvas: &mut Canvas, opacity: f32) {
        let prompts = if self.is_round() { ROUND_PAUSE_PROMPTS } else { PAUSE_PROMPTS };
        if self.is_being_edited {
            return widgets::hint(&mut canvas.faded(opacity), prompts, HINT_CENTRE);
        }
        let rows = &[prompts];
        let paused = Dialog { note: self.is_saved().then_some(&SAVED_NOTE), ..Dialog::new("Paused", rows) };
        let Some(for_two) = self.for_two() else {
            return Dialog { prompts: &[self.game().controls_in(self.mode()), prompts], ..paused }
                .draw(canvas, opacity);
        };
        let height = SEAT_ROW_HEIGHT * MAX_PLAYERS as f32;
        paused.draw_with(canvas, opacity, height, |canvas, body| {
            for seat in 0..MAX_PLAYERS {
                let y = body.min.y + FIRST_SEAT_ROW_Y + SEAT_ROW_HEIGHT * seat as f32;
                seats::hint(canvas, seat, for_two.controls, body.centre().with_y(y));
            }
        });
    }
}
