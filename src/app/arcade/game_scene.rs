//! A session in the arcade: with the player's keys and settings, and with its scores and medals kept.

use glam::{Vec2, vec2};

use super::aids::{self, Mouse};
use super::medals;
use super::options::{OptionsScene, Page};
use super::progress::SaveSlot;
use super::root::{PAD_TOPIC, Shared};
use super::safeguards::Safeguards;
use super::seating::SeatKeys;
use crate::canvas::Canvas;
use crate::canvas::widgets::{self, Prompt};
use crate::engine::rules::Phase;
use crate::engine::{PlayedBy, Request, Scene, Session, Transition};
use crate::input::{Device, Input, Inputs, Keymap, MAX_PLAYERS};
use crate::sound::{Soundtrack, sounds};
use crate::store::{Profile, Settings};

const SEAT_HINT_AT: Vec2 = vec2(640.0, 620.0);

pub struct GameScene {
    pub session: Session,
    safeguards: Safeguards,
    mouse: Mouse,
    save_slot: Option<SaveSlot>,
}

impl GameScene {
    /// Takes up any saved run, and makes the choices that the players made last time, such as a hero's name.
    pub fn new(mut session: Session, profile: &mut Profile) -> Self {
        let save_slot = SaveSlot::open(&mut session, profile);
        if session.played_by() != PlayedBy::Bot {
            for (name, _) in session.run().choices() {
                session.choose(name, profile.settings.choice(name));
            }
        }
        Self { session, safeguards: Safeguards::default(), mouse: Mouse::default(), save_slot }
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

    fn apply(&mut self, settings: &Settings) {
        self.session.speed_percent = settings.speed_percent;
        let view = &mut self.session.view_settings;
        view.reduced_motion = settings.reduced_motion;
        view.hidden_assists.clear();
        view.hidden_assists
            .extend(settings.assists.iter().filter(|(_, is_on)| !**is_on).map(|(name, _)| name));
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
        self.apply(&shared.profile.settings);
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
        medals::enter_score(session, shared);
        medals::keep_rating(session, &mut shared.profile);
        medals::keep_history(session, &mut shared.profile);
        if let Some(slot) = &self.save_slot {
            slot.save(session, &mut shared.profile);
        }

        let (leaderboard, is_finished) = (medals::leaderboard(session), session.phase().is_finished());
        Some(match request? {
            Request::Options => {
                let page = if is_finished { Page::Scores } else { Page::Settings };
                Transition::Push(Box::new(OptionsScene::new(page, leaderboard, shared)))
            }
            Request::Leave => {
                shared.just_played = Some((session.game(), session.mode()));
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
        if !self.session.is_saved() {
            self.session.conclude();
            if let Some(slot) = &self.save_slot {
                slot.empty(&self.session, &mut shared.profile);
            }
        }
        medals::enter_score(&mut self.session, shared);
    }
}
