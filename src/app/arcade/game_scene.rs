//! A session in the arcade: with the player's keys and settings, and with its scores and medals kept.

use glam::{Vec2, vec2};

use super::aids::{self, Mouse};
use super::options::{OptionsScene, Page};
use super::progress::SaveSlot;
use super::results::{self, RunResult};
use super::root::{PAD_TOPIC, Shared};
use super::safeguards::Safeguards;
use super::seating::SeatKeys;
use super::{daily, display, initials, medals, race, viewer};
use crate::base::Timer;
use crate::canvas::Canvas;
use crate::canvas::widgets::{self, Prompt};
use crate::engine::rules::Phase;
use crate::engine::{PlayedBy, Request, Scene, Session, Transition};
use crate::input::{Device, Input, Inputs, KeySet, Keymap, MAX_PLAYERS, Shortcut};
use crate::sound::{Soundtrack, sounds};
use crate::store::{Profile, Settings};

const SEAT_HINT_AT: Vec2 = vec2(640.0, 620.0);
/// How long an end screen is left to be read, before initials are asked for or a round goes back to its table.
const READING_SECONDS: f32 = 2.5;
/// How long every key must have been up before the question.
const IDLE_SECONDS: f32 = 1.0;

pub struct GameScene {
    pub session: Session,
    safeguards: Safeguards,
    mouse: Mouse,
    save_slot: Option<SaveSlot>,
    /// The run whose end screen is showing.
    result: Option<RunResult>,
    reading: Timer,
}

impl GameScene {
    /// Takes up any saved run, and makes the choices that the players made last time, such as a hero's name.
    pub fn new(mut session: Session, profile: &mut Profile) -> Self {
        session.is_recording = true;
        let save_slot = SaveSlot::open(&mut session, profile);
        if session.played_by() != PlayedBy::Bot {
            for (name, _) in session.run().choices() {
                session.choose(name, profile.settings.choice(name));
            }
        }
        let (safeguards, mouse, reading) = Default::default();
        Self { session, safeguards, mouse, save_slot, result: None, reading }
    }

    fn has_two_humans(&self) -> bool {
        self.session.players() > 1 && self.session.played_by() == PlayedBy::Human
    }

    /// What the session is given: the devices' own input, with the aids and through the safeguards.
    fn controls(&mut self, inputs: &Inputs, settings: &Settings) -> [Input; MAX_PLAYERS] {
        let run = self.session.run();
        let mut players = inputs.players.map(|input| aids::fire_by_aiming(input, run));
        if settings.mouse && matches!(self.session.phase(), Phase::Ready | Phase::Playing) {
            players[0] = self.mouse.apply(players[0], &inputs.raw, run);
        } else {
            self.mouse = Mouse::default();
        }
        self.safeguards.filter(players, &self.session)
    }

    /// While the game is paused, the second player can move to another device. It stays paused while they have none.
    fn keep_second_seat(&mut self, inputs: &Inputs, shared: &mut Shared, sound: &mut Soundtrack) {
        if self.session.phase() == Phase::Paused
            && shared.seating.change_device(&inputs.raw, SeatKeys::new(&shared.profile.settings.bindings))
        {
            shared.notices.dismiss(PAD_TOPIC);
            sound.cues.push(sounds::menu::SELECT.cue());
        }
        if shared.seating.is_pad_missing() {
            self.session.lose_focus();
        }
    }

    fn keep_result(&mut self, shared: &mut Shared) {
        let (is_finished, session) = (self.session.phase().is_finished(), &mut self.session);
        if let Some(result) = results::enter_score(session, shared).filter(|_| is_finished) {
            (self.result, self.reading) = (Some(result), Timer::seconds(READING_SECONDS));
            if let Some(rival) = session.rival() {
                shared.notices.show("score", &race::verdict(session, rival));
            }
        }
        self.result.take_if(|_| !is_finished);
        session.view_settings.offers_replay = self.result.is_some() && !session.is_round();
    }

    /// What an end screen offers besides the session's own keys.
    fn tick_end_screen(&mut self, inputs: &Inputs, shared: &mut Shared) -> Option<Transition<Shared>> {
        self.result.as_ref().filter(|_| !self.session.run().is_in_cutscene())?;
        let (keymap, result) = (self.keymap(shared), self.result.as_mut()?);
        self.reading.tick();
        // A hand that is still steering would type into the question.
        if inputs.raw.held != KeySet::NONE && !self.session.is_round() {
            self.reading = Timer::seconds(self.reading.seconds_left().max(IDLE_SECONDS));
        }
        let has_been_read = !self.reading.is_running();
        if self.session.is_round() {
            return has_been_read.then_some(Transition::Pop);
        }
        if result.is_unsigned(&shared.profile) {
            if !initials::initials_of(0, &shared.profile.settings).is_empty() {
                result.sign(&self.session, shared);
            } else if has_been_read {
                return Some(Transition::Push(Box::new(initials::ask())));
            }
        }
        if Shortcut::RACE.is_pressed(keymap, &inputs.raw) {
            shared.wanted_race = Some(result.replay.clone());
        }
        let watches = Shortcut::WATCH.is_pressed(keymap, &inputs.raw);
        watches.then(|| viewer::open(Ok(result.replay.clone()), shared)).flatten()
    }
}

impl Scene<Shared> for GameScene {
    fn keymap(&self, shared: &Shared) -> Keymap {
        let keymap = shared.profile.settings.bindings.game_keymap(self.session.game().actions);
        keymap
            .typing(self.session.wants_text())
            .with_second(shared.seating.second_device().filter(|_| self.has_two_humans()))
    }

    fn tick(
        &mut self,
        inputs: &Inputs,
        shared: &mut Shared,
        sound: &mut Soundtrack,
    ) -> Option<Transition<Shared>> {
        self.session.speed_percent = shared.profile.settings.speed_percent;
        display::apply_to_view(&shared.profile.settings, &mut self.session.view_settings);
        let (players, phase) = (self.controls(inputs, &shared.profile.settings), self.session.phase());
        self.safeguards.count(players, &mut self.session, sound);
        let request = self.session.tick(players, sound);
        if self.has_two_humans() {
            self.keep_second_seat(inputs, shared, sound);
        }
        let session = &mut self.session;
        if (phase, session.phase()) == (Phase::Ready, Phase::Playing) && session.played_by() != PlayedBy::Bot
        {
            for (name, value) in session.run().choices() {
                shared.profile.settings.remember_choice(name, &value);
            }
        }
        medals::award_medals(session, shared, sound);
        medals::keep_rating(session, &mut shared.profile);
        medals::keep_history(session, &mut shared.profile);
        if let Some(slot) = &self.save_slot {
            slot.save(session, &mut shared.profile);
        }

        self.keep_result(shared);

        let (Some(request), session) = (request, &self.session) else {
            return self.tick_end_screen(inputs, shared);
        };
        Some(match request {
            Request::Options => {
                let page = if session.phase().is_finished() { Page::Scores } else { Page::Settings };
                Transition::Push(Box::new(OptionsScene::new(page, results::leaderboard(session), shared)))
            }
            Request::Leave => {
                shared.just_played = (!session.is_round()).then_some((session.game(), session.mode()));
                Transition::Pop
            }
        })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, subtick: f32) {
        // A click that is meant to fire must not land on a prompt.
        let is_firing = self.mouse.is_in_charge || self.safeguards.ignores_clicks(&self.session);
        canvas.with_inert(is_firing, |canvas| self.session.draw(canvas, subtick));
        if self.session.phase() == Phase::Paused && self.has_two_humans() {
            let [key, button] = SeatKeys::new(&shared.profile.settings.bindings).join;
            let prompts = [
                Prompt(button.alone(), "moves player 2 to that gamepad"),
                Prompt(key.alone(), "to the keyboard"),
            ];
            let is_on_pad = shared.seating.second_device() != Some(Device::Keyboard);
            widgets::hint(canvas, &prompts[..1 + usize::from(is_on_pad)], SEAT_HINT_AT);
        }
        if let Some(rival) = self.session.rival() {
            race::draw_lead(canvas, &self.session, rival);
        } else if let Some(pentathlon) = &shared.pentathlon {
            daily::draw_clock(canvas, &self.session, pentathlon, shared);
        }
        self.safeguards.draw(canvas, subtick);
    }

    /// Only play is slowed, and never a pause, a count or an end screen.
    fn speed(&self) -> f32 {
        match self.session.phase() {
            _ if self.session.is_held => 1.0,
            Phase::Ready | Phase::Playing => self.session.speed_percent as f32 / 100.0,
            Phase::Paused | Phase::Over | Phase::Won => 1.0,
        }
    }

    fn lose_focus(&mut self) {
        self.session.lose_focus();
    }

    fn exit(&mut self, shared: &mut Shared) {
        if self.session.is_saved() {
            results::enter_sitting(&self.session, shared);
        } else {
            self.session.conclude();
            if let Some(slot) = &self.save_slot {
                slot.empty(&self.session, &mut shared.profile);
            }
        }
        results::enter_score(&mut self.session, shared);
    }
}
