//! A session in the arcade: with the player's keys and settings, and with its scores and medals kept.

use super::medals;
use super::options::{OptionsScene, Page};
use super::root::Shared;
use crate::canvas::Canvas;
use crate::engine::rules::Phase;
use crate::engine::{Request, Scene, Session, Transition};
use crate::input::{Inputs, Keymap};
use crate::sound::Soundtrack;
use crate::store::Settings;

pub struct GameScene {
    pub session: Session,
}

impl GameScene {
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
        shared
            .profile
            .settings
            .bindings
            .game_keymap(self.session.game().actions)
            .typing(self.session.wants_text())
    }

    fn tick(
        &mut self,
        inputs: &Inputs,
        shared: &mut Shared,
        sound: &mut Soundtrack,
    ) -> Option<Transition<Shared>> {
        self.apply(&shared.profile.settings);
        let session = &mut self.session;
        let request = session.tick(inputs.players[0], sound);
        medals::award_medals(session, shared, sound);
        medals::enter_score(session, shared);

        let (leaderboard, is_finished) = (medals::leaderboard(session), session.phase().is_finished());
        // The end screen compares the score with the best before it.
        if !is_finished {
            session.view_settings.best = shared.profile.scores().best(leaderboard);
        }
        Some(match request? {
            Request::Options => {
                let page = if is_finished { Page::Scores } else { Page::Settings };
                Transition::Push(Box::new(OptionsScene::new(page, leaderboard, shared)))
            }
            Request::Leave => {
                shared.just_played = Some(leaderboard);
                Transition::Pop
            }
        })
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared, subtick: f32) {
        self.session.draw(canvas, subtick);
    }

    /// Only play is slowed, and never a pause or an end screen.
    fn speed(&self) -> f32 {
        match self.session.phase() {
            Phase::Ready | Phase::Playing => self.session.speed_percent as f32 / 100.0,
            Phase::Paused | Phase::Over | Phase::Won => 1.0,
        }
    }

    fn lose_focus(&mut self) {
        self.session.lose_focus();
    }

    fn exit(&mut self, shared: &mut Shared) {
        self.session.conclude();
        medals::enter_score(&mut self.session, shared);
    }
}
