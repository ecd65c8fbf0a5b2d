//! The replay viewer: it plays, pauses, steps and seeks, and leads on to a race, a GIF or a copy to send.

mod controller;
mod opening;
mod view;

use std::time::Duration;

pub use self::opening::{open, open_dropped, replay_of, tell_failure};

use super::display;
use super::exports::Export;
use super::root::Shared;
use crate::app::common::{images, replays};
use crate::base::{KeyRepeat, ticks};
use crate::canvas::{Canvas, Frame};
use crate::engine::{Playback, Scene, Timeline, Transition, ViewSettings};
use crate::input::{Action, Inputs, Key, Keymap, Shortcut};
use crate::sound::{Playhead, Soundtrack};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
/// Any faster, and the sounds would run together.
const MAX_HEARD_SPEED: f32 = 2.0;
const JUMP_TICKS: i32 = ticks(5.0) as i32;
/// How long the timeline looks ahead on each tick: at leisure, and while a seek waits for it. Even the second is
/// shorter than a tick, so that the window keeps up.
const SCOUTING: Duration = Duration::from_micros(1500);
const HURRIED_SCOUTING: Duration = Duration::from_millis(7);
/// How much of a title screen is shown as the viewer opens.
const TITLE_TICKS: u32 = ticks(0.75);
const DESYNC_TOPIC: &str = "desync";

/// The frames of a GIF that have yet to be drawn.
pub type GifExport = Box<dyn Iterator<Item = Frame>>;

pub struct Viewer {
    playback: Playback,
    timeline: Timeline,
    settings: ViewSettings,
    /// A tick that is being sought.
    target: Option<u32>,
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// Below full speed, how much of the playback's latest tick had been shown when this tick began.
    shown: f32,
    shows_inputs: bool,
    is_dragging: bool,
    has_told_of_desync: bool,
    jump_repeat: KeyRepeat,
    step_repeat: KeyRepeat,
}

impl Viewer {
    /// It opens just before the player leaves any title screen.
    pub fn new(start: Playback) -> Self {
        let mut title = start.clone();
        while title.run().next_seed().is_none() && !title.is_at_end() {
            title.skip_to(title.tick() + 1);
        }
        Self {
            timeline: Timeline::new(&start),
            settings: start.view_settings(),
            playback: start,
            target: title.tick().checked_sub(TITLE_TICKS),
            is_paused: false,
            speed: NORMAL_SPEED,
            shown: 1.0,
            shows_inputs: true,
            is_dragging: false,
            has_told_of_desync: false,
            jump_repeat: KeyRepeat::default(),
            step_repeat: KeyRepeat::default(),
        }
    }

    pub fn starting_at(self, tick: Option<u32>) -> Self {
        Self { target: tick.or(self.target), ..self }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn is_playing(&self) -> bool {
        !self.is_paused && !self.playback.is_at_end()
    }

    /// Whether every seek from now on is made at once.
    #[cfg(test)]
    pub fn has_scouted_all(&self) -> bool {
        self.timeline.scouted() == self.length()
    }

    fn length(&self) -> u32 {
        self.playback.replay().ticks()
    }

    /// The tick that is shown, or that soon will be.
    fn position(&self) -> u32 {
        self.target.unwrap_or(self.playback.tick())
    }

    fn move_by(&mut self, ticks: i32) {
        self.target = Some(self.position().saturating_add_signed(ticks).min(self.length()));
    }

    fn steer(&mut self, inputs: &Inputs, keymap: Keymap) {
        let raw = &inputs.raw;
        let is_done = self.playback.is_at_end();
        if inputs.pressed(Action::RESTART) || raw.pressed.has(Key::Home) || inputs.confirms() && is_done {
            (self.target, self.is_paused) = (Some(0), self.is_paused && !inputs.confirms());
        } else if raw.pressed.has(Key::End) {
            self.target = Some(self.length());
        } else {
            self.is_paused ^= inputs.confirms();
        }
        let faster = inputs.step(Action::DOWN, Action::UP) as isize;
        self.speed = self.speed.saturating_add_signed(faster).min(SPEEDS.len() - 1);
        self.shows_inputs ^= inputs.pressed(Action::OPTIONS);

        let jump = inputs.repeated_step(&mut self.jump_repeat, Action::LEFT, Action::RIGHT);
        if jump != 0 {
            self.move_by(jump * JUMP_TICKS);
        }
        let way = |is_down: fn(Shortcut, Keymap, &_) -> bool| {
            i32::from(is_down(Shortcut::FORWARD, keymap, raw))
                - i32::from(is_down(Shortcut::BACK, keymap, raw))
        };
        let step = way(Shortcut::is_pressed);
        let step = if self.step_repeat.tick(step != 0) { way(Shortcut::is_held) } else { step };
        if step != 0 {
            self.is_paused = true;
            self.move_by(step);
        }

        self.is_dragging = raw.click().map_or(self.is_dragging && raw.held.has(Key::Click), view::is_on_bar);
        if let Some(pointer) = raw.active_pointer().filter(|_| self.is_dragging) {
            self.target = Some((view::share_at(pointer) * self.length() as f32) as u32);
        }
    }

    fn seek(&mut self, target: u32, sound: &mut Soundtrack) {
        if target > self.timeline.scouted() {
            self.timeline.scout(HURRIED_SCOUTING);
        }
        if target <= self.timeline.scouted() {
            (self.playback, self.target, self.shown) = (self.timeline.seek(target), None, 1.0);
            sound.stop_effects = true;
        }
    }

    /// The replay's ticks to one of the viewer's. An end screen plays out at its own pace.
    fn pace(&self) -> f32 {
        let has_stopped = self.playback.is_at_end() && !self.playback.run().phase().is_finished();
        if self.is_paused || self.is_dragging || self.target.is_some() || has_stopped {
            return 0.0;
        }
        if self.playback.is_at_end() { 1.0 } else { SPEEDS[self.speed] }
    }

    fn play(&mut self, pace_before: f32, sound: &mut Soundtrack) {
        let (pace, heard) = (self.pace(), sound.cues.len());
        self.shown = (self.shown + pace_before).min(1.0);
        if pace > 0.0 && self.shown == 1.0 {
            self.shown = 0.0;
            for _ in 0..pace.ceil() as u32 {
                self.playback.step(&mut sound.cues);
            }
        }
        if pace > MAX_HEARD_SPEED {
            sound.cues.truncate(heard);
        }
        // A theme that keeps time with play can do so only at its own speed.
        let run = self.playback.run();
        sound.playhead = run.music_seconds().map(|seconds| Playhead { seconds, speed: 1.0 });
        sound.music = run.music().filter(|_| pace == 1.0 || pace > 0.0 && sound.playhead.is_none());
        sound.paused = self.is_paused;
    }

    fn export(&self, inputs: &Inputs, keymap: Keymap, shared: &mut Shared) {
        let (replay, tick) = (self.playback.replay(), self.playback.tick());
        let pressed = |shortcut: Shortcut| shortcut.is_pressed(keymap, &inputs.raw);
        if pressed(Shortcut::RACE) && self.offers_race(shared) {
            shared.wanted_race = Some(replay.clone());
        }
        if pressed(Shortcut::GIF) && shared.wanted_gif.is_none() {
            let last = tick.max(images::GIF_TICKS).min(self.length());
            let start = self.timeline.seek(last.saturating_sub(images::GIF_TICKS));
            shared.wanted_gif = Some(Box::new(replays::gif_frames(start, last)));
            shared.notices.pin_progress("gif", "Making a GIF of the last few seconds…");
        }
        if pressed(Shortcut::COPY) {
            shared.wanted_export = Some(Export::Replay(Box::new(replay.clone())));
        }
    }

    fn offers_race(&self, shared: &Shared) -> bool {
        !shared.is_mid_run && self.timeline.desync().is_none()
    }
}

impl Scene<Shared> for Viewer {
    fn keymap(&self, shared: &Shared) -> Keymap {
        shared.menu_keymap()
    }

    fn tick(
        &mut self,
        inputs: &Inputs,
        shared: &mut Shared,
        sound: &mut Soundtrack,
    ) -> Option<Transition<Shared>> {
        let (keymap, pace_before) = (shared.menu_keymap(), self.pace());
        display::apply_to_view(&shared.profile.settings, &mut self.settings);
        self.steer(inputs, keymap);
        match self.target {
            Some(target) => self.seek(target, sound),
            None => self.timeline.scout(SCOUTING),
        }
        self.play(pace_before, sound);
        self.export(inputs, keymap, shared);
        if let Some(desync) = self.timeline.desync().filter(|_| !self.has_told_of_desync) {
            self.has_told_of_desync = true;
            shared.notices.pin_text(DESYNC_TOPIC, &format!("This replay cannot be trusted, since {desync}"));
        }
        sound.stop_effects |= inputs.cancels();
        inputs.cancels().then_some(Transition::Pop)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, subtick: f32) {
        let pace = self.pace();
        let shown = if pace == 0.0 { 1.0 } else { (self.shown + pace.min(1.0) * subtick).min(1.0) };
        view::draw(self, canvas, shown, shared);
    }

    fn exit(&mut self, shared: &mut Shared) {
        shared.notices.dismiss(DESYNC_TOPIC);
    }
}
