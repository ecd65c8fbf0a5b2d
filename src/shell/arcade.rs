//! The whole program as one scene: the menu or a game, and the fade between them.

use rand::RngExt;

use super::Notices;
use super::menu::{Choice, Menu};
use crate::canvas::{Canvas, ease};
use crate::play::{Keyboard, Random, Tracked, seeded};
use crate::sound::Soundtrack;
use crate::stage::{Driver, Game, Request, Scene, Session};

/// Each way: out of one place, and into the next.
const FADE_SECONDS: f32 = 0.18;

enum Place {
    Menu(Menu),
    Game(Session),
}

pub struct Arcade {
    pub notices: Notices,
    place: Place,
    /// Where the fade is leading. Until it gets there, keys wait for the new place.
    next: Option<Place>,
    darkness: Tracked<f32>,
    seeds: Random,
}

impl Arcade {
    /// Opens on `session`, or else on the menu.
    pub fn new(session: Option<Session>, seed: u64) -> Self {
        let mut seeds = seeded(seed);
        let place = session.map_or_else(|| Place::Menu(Menu::new(None, seeds.random())), Place::Game);
        Self { notices: Notices::default(), place, next: None, darkness: Tracked::new(1.0), seeds }
    }

    /// Fades over to it.
    pub fn open(&mut self, session: Session) {
        self.next = Some(Place::Game(session));
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.random()
    }

    /// The game that is being played, or that the fade is leading to.
    pub fn session(&mut self) -> Option<&mut Session> {
        match self.next.as_mut().unwrap_or(&mut self.place) {
            Place::Menu(_) => None,
            Place::Game(session) => Some(session),
        }
    }

    pub fn game(&self) -> Option<&'static Game> {
        match &self.place {
            Place::Menu(_) => None,
            Place::Game(session) => Some(session.game()),
        }
    }
}

impl Scene for Arcade {
    fn tick(&mut self, keyboard: &mut Keyboard, sound: &mut Soundtrack) -> Option<Request> {
        self.notices.tick();
        self.darkness.fade(self.next.is_some(), FADE_SECONDS);
        if let Some(next) = self.next.take_if(|_| self.darkness.now() == 1.0) {
            self.place = next;
            sound.hush = self.game().is_none();
        }

        match &mut self.place {
            _ if self.next.is_some() => {}
            Place::Menu(menu) => match menu.tick(keyboard, sound)? {
                Choice::Quit => return Some(Request::Leave),
                Choice::Play(game) => {
                    self.next = Session::built_in(game, self.seeds.random(), Driver::Human).map(Place::Game);
                }
            },
            Place::Game(session) => {
                let Request::Leave = session.tick(keyboard, sound)?;
                self.next = Some(Place::Menu(Menu::new(Some(session.game()), self.seeds.random())));
            }
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        // The place that is being left no longer ticks.
        let place_blend = if self.next.is_some() { 1.0 } else { blend };
        match &self.place {
            Place::Menu(menu) => menu.draw(canvas, place_blend),
            Place::Game(session) => session.draw(canvas, place_blend),
        }
        canvas.veil(ease::smooth(self.darkness.at(blend)));
        self.notices.draw(canvas);
    }

    fn lose_focus(&mut self) {
        self.session().into_iter().for_each(Scene::lose_focus);
    }
}
