//! The arcade as one scene: a stack of scenes, the state that they share, and the notices over them.

use chrono::{NaiveDate, Utc};

use super::daily::Pentathlon;
use super::exports::Export;
use super::game_scene::GameScene;
use super::menu::Menu;
use super::seating::Seating;
use super::viewer::{GifExport, Viewer};
use super::{race, results};
use crate::app::common::Notices;
use crate::base::{Random, Timer, fresh_seed, seeded};
use crate::canvas::Canvas;
use crate::engine::rules::Phase;
use crate::engine::{Game, Mode, Replay, Scene, SceneStack, Session, Transition};
use crate::input::{Bindings, Device, Inputs, Keymap, MAX_PLAYERS};
use crate::sound::{Soundtrack, Volumes};
use crate::store::{Profile, Settings};
use crate::window::PadChange;

/// The least time between two saves of the settings, so that dragging a slider is not a save a frame.
const SAVE_INTERVAL_SECONDS: f32 = 0.25;

/// How often a run under way is saved: the most that a power cut can take from it.
const CHECKPOINT_SECONDS: f32 = 3.0;

pub const PAD_TOPIC: &str = "pad";

/// What opens from the menu but is no scene, since it needs the window's own devices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Lab,
    Benchmark,
}

/// What every scene of the arcade can reach.
pub struct Shared {
    pub games: &'static [&'static Game],
    pub profile: Profile,
    pub notices: Notices,
    /// The game and the mode that were just left, for the menu to return to.
    pub just_played: Option<(&'static Game, &'static Mode)>,
    pub seating: Seating,
    /// What the menu has asked to open.
    pub wanted_tool: Option<Tool>,
    /// A run that some scene has asked to race. That takes the place of every scene but the menu.
    pub wanted_race: Option<Replay>,
    /// Whether a race would cut a run or a pentathlon short.
    pub is_mid_run: bool,
    /// These two wait for [`Exports`](super::exports::Exports).
    pub wanted_gif: Option<GifExport>,
    pub wanted_export: Option<Export>,
    /// A scene sets this, and finds the clipboard's text in `pasted` on a later tick.
    pub wants_paste: bool,
    pub pasted: Option<String>,
    pub pentathlon: Option<Pentathlon>,
    /// What a friend's code that has just been typed stands for: a day, and their total.
    pub challenge: Option<(NaiveDate, u32)>,
    /// Gives the date in UTC.
    pub today: fn() -> NaiveDate,
    seeds: Random,
}

impl Shared {
    pub fn menu_keymap(&self) -> Keymap {
        self.profile.settings.bindings.menu_keymap().with_second(self.seating.second_device())
    }

    pub fn fresh_seed(&mut self) -> u64 {
        fresh_seed(&mut self.seeds)
    }
}

/// The default settings, with the actions and the assists that `games` declare.
pub fn default_settings(games: &[&Game]) -> Settings {
    let assists = games.iter().flat_map(|game| game.assists).map(|assist| assist.name);
    Settings::new(Bindings::new(games.iter().map(|game| game.actions)), assists)
}

pub struct Arcade {
    pub shared: Shared,
    scenes: SceneStack<Shared>,
    save_cooldown: Timer,
    checkpoint_cooldown: Timer,
}

impl Arcade {
    /// Opens on `session`, or else on the menu.
    pub fn new(
        games: &'static [&'static Game],
        session: Option<Session>,
        seed: u64,
        mut profile: Profile,
    ) -> Self {
        let seating = session.as_ref().map(Seating::of).unwrap_or_default();
        let scenes = match session {
            Some(session) => SceneStack::new(Box::new(GameScene::new(session, &mut profile))),
            None => SceneStack::new(Box::new(Menu::new(games, seed, &profile))),
        };
        let shared = Shared {
            games,
            profile,
            notices: Notices::default(),
            just_played: None,
            seating,
            wanted_tool: None,
            wanted_race: None,
            is_mid_run: false,
            wanted_gif: None,
            wanted_export: None,
            wants_paste: false,
            pasted: None,
            pentathlon: None,
            challenge: None,
            today: || Utc::now().date_naive(),
            seeds: seeded(seed),
        };
        Self { shared, scenes, save_cooldown: Timer::default(), checkpoint_cooldown: Timer::default() }
    }

    /// Fades over to `session`, in place of any game that is being played.
    pub fn open(&mut self, session: Session) {
        let keep = usize::from(self.scenes.find::<Menu>().is_some());
        let scene = GameScene::new(session, &mut self.shared.profile);
        self.scenes.fade_to(keep, Some(Box::new(scene)), &mut self.shared);
        self.shared.pentathlon = None;
    }

    /// Puts `scene` over the menu with no fade, as the program starts.
    pub fn start_on(&mut self, scene: Box<dyn Scene<Shared>>) {
        self.scenes.push(scene);
    }

    /// Fades over to `viewer`. Any game waits beneath it, paused.
    pub fn watch(&mut self, viewer: Viewer) {
        self.lose_focus();
        self.scenes.fade_to_only(viewer, &mut self.shared);
    }

    fn start_wanted_race(&mut self) {
        let Some(replay) = self.shared.wanted_race.take() else { return };
        match race::start(replay, &self.shared.seating) {
            Ok(session) => self.open(session),
            Err(cause) => self.shared.notices.show("replay", &format!("This run cannot be raced: {cause}")),
        }
    }

    /// Pauses for a pad that is pulled out, and gives the second player's its seat back.
    pub fn pad_changed(&mut self, change: PadChange) {
        let Shared { seating, notices, .. } = &mut self.shared;
        match change {
            PadChange::Plugged { pad, is_new } => {
                if seating.plug(pad, is_new) {
                    notices.show(PAD_TOPIC, "Player 2's gamepad is back");
                }
            }
            PadChange::Unplugged { pad, was_used } => {
                if seating.unplug(pad) {
                    notices
                        .pin_text(PAD_TOPIC, "Player 2's gamepad was unplugged. Plug it in again to go on");
                } else if !was_used {
                    return;
                } else if !seating.is_pad_missing() {
                    notices.show(PAD_TOPIC, "The gamepad was unplugged");
                }
                self.lose_focus();
            }
        }
    }

    /// The gamepads that feel this frame's cues, and how hard. `devices` has each seat's.
    pub fn rumbles(
        &self,
        sound: &Soundtrack,
        devices: [Option<Device>; MAX_PLAYERS],
    ) -> [Option<(Device, f32)>; MAX_PLAYERS] {
        std::array::from_fn(|seat| {
            let is_human =
                self.viewer().is_none() && !self.scenes.find::<GameScene>()?.session.played_by().is_bot(seat);
            let pad = devices[seat].filter(|&device| device != Device::Keyboard)?;
            let strength = sound.cues.iter().map(|cue| cue.rumble[seat]).fold(0.0, f32::max);
            (self.shared.profile.settings.rumble && is_human && strength > 0.0).then_some((pad, strength))
        })
    }

    /// Counts any run that is under way and cannot wait, and waits until everything is saved.
    pub fn close(&mut self) {
        self.scenes.exit(&mut self.shared);
        self.shared.profile.flush();
    }

    /// The session that is being played, or that a fade is leading to.
    pub fn session(&mut self) -> Option<&mut Session> {
        self.scenes.find_upcoming::<GameScene>().map(|scene| &mut scene.session)
    }

    pub fn is_in_play(&self) -> bool {
        self.scenes.find::<GameScene>().is_some_and(|scene| scene.session.phase() == Phase::Playing)
            || self.viewer().is_some_and(Viewer::is_playing)
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        self.scenes.find()
    }

    fn checkpoint(&mut self) {
        self.checkpoint_cooldown = Timer::seconds(CHECKPOINT_SECONDS);
        if let Some(scene) = self.scenes.find::<GameScene>() {
            results::checkpoint(&scene.session, &mut self.shared);
        }
    }

    /// The game that is on screen.
    pub fn game(&self) -> Option<&'static Game> {
        let watched = self.viewer().map(|viewer| viewer.playback().replay().origin.game);
        watched.or(self.scenes.find::<GameScene>().map(|scene| scene.session.game()))
    }
}

impl Scene for Arcade {
    fn keymap(&self, (): &()) -> Keymap {
        self.scenes.keymap(&self.shared)
    }

    fn accepts_input(&self) -> bool {
        self.scenes.accepts_input()
    }

    fn tick(&mut self, inputs: &Inputs, (): &mut (), sound: &mut Soundtrack) -> Option<Transition> {
        let Shared { profile, notices, .. } = &mut self.shared;
        notices.tick();
        // The ear hears a square as even steps.
        let gain = |percent| (percent as f32 / 100.0).powi(2);
        sound.volumes = Volumes {
            music: gain(profile.settings.music_percent),
            effects: gain(profile.settings.effects_percent),
        };
        self.save_cooldown.tick();
        if !self.save_cooldown.is_running() {
            self.save_cooldown = Timer::seconds(SAVE_INTERVAL_SECONDS);
            profile.save_changed_settings();
        }

        self.checkpoint_cooldown.tick();
        if !self.checkpoint_cooldown.is_running() {
            self.checkpoint();
        }

        self.shared.is_mid_run =
            self.shared.pentathlon.as_ref().is_some_and(|pentathlon| !pentathlon.is_finished())
                || self.scenes.find::<GameScene>().is_some_and(|scene| !scene.session.phase().is_finished());
        let has_quit = self.scenes.tick(inputs, &mut self.shared, sound).is_some();
        self.start_wanted_race();
        // A game that was opened from the command line has no menu beneath it until it is left.
        if self.scenes.is_empty() {
            let menu = Menu::new(self.shared.games, self.shared.fresh_seed(), &self.shared.profile);
            self.scenes = SceneStack::new(Box::new(menu));
        }
        has_quit.then_some(Transition::Quit)
    }

    fn draw(&self, canvas: &mut Canvas, (): &(), subtick: f32) {
        self.scenes.draw(canvas, &self.shared, subtick);
        self.shared.notices.draw(canvas);
    }

    fn speed(&self) -> f32 {
        self.scenes.speed()
    }

    fn lose_focus(&mut self) {
        self.scenes.lose_focus();
        // No tick may follow for a long time.
        self.checkpoint();
        self.shared.profile.save_changed_settings();
    }
}
