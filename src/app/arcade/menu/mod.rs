//! The menu: a cabinet for each game, with its modes, its best score, its ratings and its medals.

mod cabinet;
mod layout;
mod picker;
mod ratings;
mod seats;
mod view;

use glam::Vec2;

use self::cabinet::Cabinet;
use self::picker::LevelPicker;
pub(super) use self::view::draw_room;
use super::daily::Daily;
use super::game_scene::GameScene;
use super::options::{OptionsScene, Page};
use super::root::{PAD_TOPIC, Shared, Tool};
use super::seating::{SeatKeys, Seating};
use super::wrapped;
use crate::base::{Interpolated, TICK, Timer};
use crate::canvas::Canvas;
use crate::engine::{Game, Launch, Mode, Scene, Transition};
use crate::input::{Action, Inputs, Key, Keymap, Shortcut, free_key};
use crate::sound::{Music, Soundtrack, sounds};
use crate::store::{Profile, Settings};

/// A second Escape within this time quits. One alone may be left over from leaving a game.
const QUIT_SECONDS: f32 = 2.0;
pub(super) const MUSIC: Music = Music { theme: &sounds::menu::THEME, amplitude: 0.8 };

/// A tool's key is the first of its own that the player has not bound to an action.
const TOOL_KEYS: [(Tool, [Key; 4]); 2] = [
    (Tool::Lab, [Key::L, Key::F2, Key::F1, Key::F4]),
    (Tool::Benchmark, [Key::B, Key::F5, Key::F6, Key::F7]),
];

pub struct Menu {
    cabinets: Vec<Cabinet>,
    chosen: usize,
    picker: Option<LevelPicker>,
    quitting: Timer,
    seconds: Interpolated<f32>,
}

impl Menu {
    pub fn new(games: &[&'static Game], seed: u64, profile: &Profile) -> Self {
        let cabinet = |game| Cabinet::new(game, opening_mode(game, profile), 1, seed);
        let cabinets = games.iter().copied().filter_map(cabinet).collect();
        Self {
            cabinets,
            chosen: 0,
            picker: None,
            quitting: Timer::default(),
            seconds: Interpolated::new(0.0),
        }
    }

    /// Chooses the game and the mode that were just played.
    fn return_from(&mut self, game: &Game, mode: &Mode, seating: &Seating) {
        self.chosen = self.cabinets.iter().position(|cabinet| cabinet.game().name == game.name).unwrap_or(0);
        let cabinet = &mut self.cabinets[self.chosen];
        cabinet.show(mode_index(cabinet.game(), mode.name).unwrap_or(0), seating);
        self.picker = None;
        self.quitting = Timer::default();
    }

    fn remember_mode(&self, settings: &mut Settings) {
        let cabinet = self.cabinet();
        settings.remember_choice(&mode_choice(cabinet.game()), cabinet.preview.mode().name);
    }

    /// Two who sit down together are offered modes that they can both play. One who is left alone has their own back.
    fn offer_modes(&mut self, Shared { profile, seating, .. }: &Shared) {
        for cabinet in &mut self.cabinets {
            let (modes, usual) = (cabinet.game().modes, opening_mode(cabinet.game(), profile));
            let suits = |&mode: &usize| seating.partner().is_none() || modes[mode].for_two.is_some();
            cabinet.mode = [usual].into_iter().chain(0..modes.len()).find(suits).unwrap_or(usual);
        }
    }

    /// One cabinet on each tick catches up with who is seated, so that no frame waits for them all.
    fn follow_seating(&mut self, seating: &Seating) {
        if let Some(cabinet) = self.cabinets.iter_mut().find(|cabinet| !cabinet.shows(cabinet.mode, seating))
        {
            cabinet.show(cabinet.mode, seating);
        }
    }

    fn cabinet(&self) -> &Cabinet {
        &self.cabinets[self.chosen]
    }

    fn selection(&self) -> (usize, usize, Option<usize>) {
        (self.chosen, self.cabinet().mode, self.picker.map(|picker| picker.chosen))
    }

    fn animate(&mut self, reduced_motion: bool) {
        self.seconds.begin_tick();
        self.seconds.set(self.seconds.now() + if reduced_motion { 0.0 } else { TICK });
        self.quitting.tick();
        for (index, cabinet) in self.cabinets.iter_mut().enumerate() {
            cabinet.preview.view_settings.reduced_motion = reduced_motion;
            cabinet.rise(index == self.chosen);
        }
        self.cabinets[self.chosen].play();
    }

    fn browse(&mut self, inputs: &Inputs, shared: &mut Shared) -> Option<Transition<Shared>> {
        let is_pointing =
            inputs.raw.active_pointer().is_some_and(|pointer| self.point(pointer, &shared.seating));
        self.chosen = wrapped(self.chosen, inputs.step(Action::LEFT, Action::RIGHT), self.cabinets.len());
        let cabinet = &mut self.cabinets[self.chosen];
        let mode = wrapped(cabinet.mode, inputs.step(Action::UP, Action::DOWN), cabinet.game().modes.len());
        cabinet.show(mode, &shared.seating);

        if inputs.confirms() || is_pointing && inputs.raw.pressed.has(Key::Click) {
            self.picker = LevelPicker::open(cabinet.game(), cabinet.preview.mode(), &shared.profile);
            return if self.picker.is_none() { self.play(1, shared) } else { None };
        }
        if let Some((tool, _)) = tool_keys(shared).into_iter().find(|(_, key)| inputs.raw.pressed.has(*key)) {
            shared.wanted_tool = Some(tool);
        }
        if inputs.pressed(Action::PAUSE) {
            let is_second = std::mem::replace(&mut self.quitting, Timer::seconds(QUIT_SECONDS)).is_running();
            return is_second.then_some(Transition::Quit);
        }
        let pressed = |shortcut: Shortcut| shortcut.is_pressed(shared.menu_keymap(), &inputs.raw);
        let options = |page| Box::new(OptionsScene::new(page, cabinet.leaderboard(), shared));
        Some(Transition::Push(if inputs.pressed(Action::OPTIONS) {
            options(Page::Scores)
        } else if pressed(Shortcut::WATCH) {
            options(Page::Replays)
        } else if pressed(Shortcut::DAILY) {
            Box::new(Daily::new(None, shared))
        } else if pressed(Shortcut::CODE) {
            Box::new(Daily::new(None, shared).asking_for_code())
        } else {
            return None;
        }))
    }

    /// Chooses the mode or the cabinet under the mouse, and says whether there is one.
    fn point(&mut self, pointer: Vec2, seating: &Seating) -> bool {
        let mode = layout::modes(self, 1.0).position(|area| area.contains(pointer));
        let cabinet = layout::cabinets(self, 1.0).position(|area| area.contains(pointer));
        if let Some(mode) = mode {
            self.cabinets[self.chosen].show(mode, seating);
        }
        self.chosen = cabinet.unwrap_or(self.chosen);
        mode.or(cabinet).is_some()
    }

    fn pick_level(
        &mut self,
        mut picker: LevelPicker,
        inputs: &Inputs,
        shared: &mut Shared,
    ) -> Option<Transition<Shared>> {
        let level = picker.tick(inputs);
        self.picker = (!inputs.cancels()).then_some(picker);
        self.play(level?, shared)
    }

    fn play(&self, first_level: u32, shared: &mut Shared) -> Option<Transition<Shared>> {
        let launch = Launch { first_level, ..Launch::new(shared.fresh_seed()) };
        let session =
            shared.seating.start(self.cabinet().game(), self.cabinet().preview.mode(), launch).ok()?;
        Some(Transition::Push(Box::new(GameScene::new(session, &mut shared.profile))))
    }
}

/// The name under which the settings remember a game's mode.
fn mode_choice(game: &Game) -> String {
    format!("{}_mode", game.name)
}

fn mode_index(game: &Game, name: &str) -> Option<usize> {
    game.modes.iter().position(|mode| mode.name == name)
}

/// The mode that was last chosen, or else one that has been played, or else the one for a newcomer.
fn opening_mode(game: &Game, profile: &Profile) -> usize {
    mode_index(game, profile.settings.choice(&mode_choice(game)))
        .or_else(|| game.modes.iter().position(|mode| profile.scores().has_played(game.name, mode.name)))
        .or_else(|| game.modes.iter().position(|mode| mode.extras.is_inviting))
        .unwrap_or(0)
}

fn tool_keys(shared: &Shared) -> [(Tool, Key); 2] {
    let keymap = shared.profile.settings.bindings.menu_keymap();
    TOOL_KEYS.map(|(tool, keys)| (tool, free_key(keymap, &keys)))
}

impl Scene<Shared> for Menu {
    fn keymap(&self, shared: &Shared) -> Keymap {
        shared.menu_keymap()
    }

    fn tick(
        &mut self,
        inputs: &Inputs,
        shared: &mut Shared,
        sound: &mut Soundtrack,
    ) -> Option<Transition<Shared>> {
        if let Some((game, mode)) = shared.just_played.take() {
            self.return_from(game, mode, &shared.seating);
            self.remember_mode(&mut shared.profile.settings);
            sound.stop_effects = true;
        }
        // A pentathlon ends with its scene, whichever way that is left.
        shared.pentathlon = None;
        sound.music = Some(MUSIC);
        sound.paused = false;
        self.animate(shared.profile.settings.reduced_motion);

        if shared.seating.join_or_leave(&inputs.raw, SeatKeys::new(&shared.profile.settings.bindings)) {
            shared.notices.dismiss(PAD_TOPIC);
            self.picker = None;
            self.offer_modes(shared);
            sound.cues.push(sounds::menu::SELECT.cue());
            return None;
        }
        self.follow_seating(&shared.seating);

        let before @ (cabinet, mode, _) = self.selection();
        let transition = match self.picker {
            Some(picker) => self.pick_level(picker, inputs, shared),
            None => self.browse(inputs, shared),
        };
        if self.chosen == cabinet && self.cabinet().mode != mode {
            self.remember_mode(&mut shared.profile.settings);
        }
        if transition.is_some() {
            sound.cues.push(sounds::menu::SELECT.cue());
        } else if self.selection() != before {
            sound.cues.push(sounds::menu::MOVE.cue());
            self.quitting = Timer::default();
        }
        transition
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, subtick: f32) {
        view::draw(self, canvas, shared, subtick);
    }
}
