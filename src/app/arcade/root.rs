//! The whole program as one scene: the menu or a game, the fade between them, and the options over either.

use super::medals;
use super::menu::{Choice, Menu};
use super::options::Options;
use crate::app::common::Notices;
use crate::base::{Interpolated, Random, Timer, fresh_seed, seeded};
use crate::canvas::{Canvas, ease};
use crate::engine::rules::Phase;
use crate::engine::{Game, Launch, PlayedBy, Request, Scene, Session};
use crate::input::{InputQueue, Scheme};
use crate::sound::{Soundtrack, Volumes};
use crate::store::Profile;

/// Each way: out of one place, and into the next.
const FADE_SECONDS: f32 = 0.18;
/// Between two saves of the settings, so that dragging a slider or the window's edge is not a save a frame.
const SETTINGS_SECONDS: f32 = 0.25;

enum Location {
    Menu(Box<Menu>),
    Game(Box<Session>),
}

pub struct Arcade {
    pub notices: Notices,
    pub profile: Profile,
    place: Location,
    /// Where the fade is leading. Until it gets there, keys wait for the new place.
    next: Option<Location>,
    /// The menu as it was left for a game.
    parked_menu: Option<Box<Menu>>,
    options: Option<Options>,
    darkness: Interpolated<f32>,
    settings_rest: Timer,
    shows_pad: bool,
    seeds: Random,
}

impl Arcade {
    /// Opens on `session`, or else on the menu.
    pub fn new(session: Option<Session>, seed: u64, profile: Profile) -> Self {
        let place = session.map_or_else(
            || Location::Menu(Box::new(Menu::new(seed))),
            |session| Location::Game(session.into()),
        );
        Self {
            notices: Notices::default(),
            profile,
            place,
            next: None,
            parked_menu: None,
            options: None,
            darkness: Interpolated::new(1.0),
            settings_rest: Timer::default(),
            shows_pad: false,
            seeds: seeded(seed),
        }
    }

    /// Fades over to it.
    pub fn open(&mut self, session: Session) {
        self.leave_for(Location::Game(session.into()));
    }

    /// Counts any run that is under way, and waits until everything is saved.
    pub fn close(&mut self) {
        self.conclude();
        self.profile.flush();
    }

    pub fn fresh_seed(&mut self) -> u64 {
        fresh_seed(&mut self.seeds)
    }

    /// The game that is being played, or that the fade is leading to.
    pub fn session(&mut self) -> Option<&mut Session> {
        match self.next.as_mut().unwrap_or(&mut self.place) {
            Location::Menu(_) => None,
            Location::Game(session) => Some(session),
        }
    }

    pub fn game(&self) -> Option<&'static Game> {
        match &self.place {
            Location::Menu(_) => None,
            Location::Game(session) => Some(session.game()),
        }
    }

    fn conclude(&mut self) {
        if let Location::Game(session) = &mut self.place {
            session.conclude();
            medals::enter_score(session, &mut self.profile, &mut self.notices);
        }
    }

    fn leave_for(&mut self, place: Location) {
        self.conclude();
        (self.next, self.options) = (Some(place), None);
    }

    fn follow(&mut self, choice: Choice) -> Option<Request> {
        match choice {
            Choice::Quit => return Some(Request::Leave),
            Choice::Options(board) => self.options = Some(Options::on_scores(board)),
            Choice::Play { game, mode, first_level } => {
                let launch = Launch { first_level, ..Launch::new(self.fresh_seed()) };
                self.open(Session::new(game, mode, launch, PlayedBy::Human).ok()?);
            }
        }
        None
    }

    fn tick_game(&mut self, keyboard: &mut InputQueue, sound: &mut Soundtrack) {
        let Location::Game(session) = &mut self.place else { return };
        let request = session.tick(keyboard, sound);
        medals::award_medals(session, &mut self.profile, &mut self.notices, sound);
        medals::enter_score(session, &mut self.profile, &mut self.notices);
        let (board, is_finished) = (medals::board(session), session.phase().is_finished());
        if !is_finished {
            session.settings.best = self.profile.scores().best(board);
        }
        match request {
            Some(Request::Options) if is_finished => self.options = Some(Options::on_scores(board)),
            Some(Request::Options) => self.options = Some(Options::on_settings(board)),
            Some(Request::Leave) => {
                let mut menu =
                    self.parked_menu.take().unwrap_or_else(|| Box::new(Menu::new(self.fresh_seed())));
                menu.return_from(board);
                self.leave_for(Location::Menu(menu));
            }
            None => {}
        }
    }

    fn apply_settings(&mut self, keyboard: &mut InputQueue, sound: &mut Soundtrack) {
        let settings = &self.profile.settings;
        (keyboard.controls, self.shows_pad) = (settings.controls, keyboard.is_pad);
        // The ear hears a square as even steps.
        let [music, effects] = [settings.music_percent, settings.effects_percent]
            .map(|percent| (percent as f32 / 100.0).powi(2));
        sound.volumes = Volumes { music, effects };
        if let Location::Game(session) = &mut self.place {
            (session.settings.reduced_motion, session.settings.wants_assists) =
                (settings.reduced_motion, settings.assists);
            session.speed_percent = settings.speed_percent;
        }
        self.settings_rest.tick();
        if !self.settings_rest.is_running() {
            self.settings_rest = Timer::seconds(SETTINGS_SECONDS);
            self.profile.note_settings();
        }
    }
}

impl Scene for Arcade {
    fn tick(&mut self, keyboard: &mut InputQueue, sound: &mut Soundtrack) -> Option<Request> {
        self.notices.tick();
        self.darkness.fade(self.next.is_some(), FADE_SECONDS);
        if let Some(next) = self.next.take_if(|_| self.darkness.now() == 1.0) {
            if let Location::Menu(menu) = std::mem::replace(&mut self.place, next) {
                self.parked_menu = Some(menu);
            }
            sound.hush = self.game().is_none();
        }
        self.apply_settings(keyboard, sound);

        if let Some(options) = &mut self.options {
            if options.tick(&keyboard.take(Scheme::Menu), &mut self.profile.settings, sound).is_break() {
                self.options = None;
            }
            // What lies beneath goes on, and sees no key.
            let unseen = &mut InputQueue::default();
            match &mut self.place {
                Location::Menu(menu) => drop(menu.tick(unseen, &self.profile, sound)),
                Location::Game(_) => self.tick_game(unseen, sound),
            }
            return None;
        }
        match &mut self.place {
            _ if self.next.is_some() => {}
            Location::Menu(menu) => {
                let choice = menu.tick(keyboard, &self.profile, sound)?;
                return self.follow(choice);
            }
            Location::Game(_) => self.tick_game(keyboard, sound),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, subtick: f32) {
        let scheme = match &self.place {
            Location::Game(session) if self.options.is_none() => session.scheme(),
            _ => Scheme::Menu,
        };
        canvas.show_keys(self.profile.settings.controls.shown(scheme, self.shows_pad));
        // The place that is being left no longer ticks.
        let place_subtick = if self.next.is_some() { 1.0 } else { subtick };
        match &self.place {
            Location::Menu(menu) => menu.draw(canvas, &self.profile, place_subtick),
            Location::Game(session) => session.draw(canvas, place_subtick),
        }
        if let Some(options) = &self.options {
            options.draw(canvas, &self.profile, subtick);
        }
        canvas.dim(ease::smooth(self.darkness.at(subtick)));
        self.notices.draw(canvas);
    }

    fn lose_focus(&mut self) {
        self.session().into_iter().for_each(Scene::lose_focus);
    }

    /// Only play is slowed, and never a menu.
    fn speed(&self) -> f32 {
        match &self.place {
            Location::Game(session)
                if self.next.is_none() && matches!(session.phase(), Phase::Ready | Phase::Playing) =>
            {
                session.speed_percent as f32 / 100.0
            }
            _ => 1.0,
        }
    }
}
