//! The arcade in its window: joins the scenes to the devices and the files.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use glam::UVec2;

use super::daily::Daily;
use super::display::DisplaySettings;
use super::effects::EffectSource;
use super::exports::Exports;
use super::levels::LevelReloader;
use super::root::{Arcade, Tool, default_settings};
use super::viewer::{self, Viewer};
use super::{ArcadeOptions, Opening};
use crate::app::bench::BenchApp;
use crate::app::common::{FrameTimer, PerfOverlay, replays};
use crate::app::lab::LabApp;
use crate::app::replay::tick_at;
use crate::audio::Audio;
use crate::base::{fresh_seed, seeded};
use crate::canvas::{Frame, Ui};
use crate::engine::{GameLoop, Scene};
use crate::games::GAMES;
use crate::input::{Device, InputQueue, Key, MAX_PLAYERS};
use crate::render::RenderStats;
use crate::sound::Soundtrack;
use crate::store::{Profile, UserDirs};
use crate::window::{self, App, PadChange, WindowSurface};

pub fn run(options: ArcadeOptions) -> Result<()> {
    let seed = options.seed.unwrap_or_else(seed_from_clock);
    let (opening, shaders) = (&options.opening, options.shaders.as_deref());
    // A bad file is refused before the window opens, and before anything is stored.
    let (mut session, mut level_file, mut viewer) = (None, None, None);
    match opening {
        Opening::Game(setup) => {
            (session, level_file) = setup.start(seed).map(|(session, file)| (Some(session), file))?
        }
        Opening::Race(setup) => session = Some(setup.start(GAMES)?),
        Opening::Replay { file, seconds } => {
            let start = replays::open(file, GAMES)?;
            let tick = seconds.map(|seconds| tick_at(seconds, start.replay()));
            viewer = Some(Viewer::new(start).starting_at(tick));
        }
        Opening::Menu | Opening::Daily(_) => {}
    }
    if let Some(session) = &mut session {
        session.is_being_edited |= shaders.is_some();
        session.has_chosen_seed |= options.seed.is_some();
    }
    let dirs = UserDirs::find();
    // A chosen seed must not decide the games that are started from the menu later.
    let profile = Profile::open(dirs.as_ref(), default_settings(GAMES));
    let mut arcade = Arcade::new(GAMES, session, seed_from_clock(), profile);
    if let Some(viewer) = viewer {
        arcade.start_on(Box::new(viewer));
    } else if let Opening::Daily(date) = *opening {
        arcade.start_on(Box::new(Daily::new(date, &arcade.shared)));
    }

    let mut levels = LevelReloader::default();
    if let Opening::Game(setup) = opening
        && let Some(file) = level_file
        && let Some(path) = &setup.level
    {
        levels.start(path, setup.game, file, &mut arcade.shared.notices);
    }
    let effects = match shaders {
        Some(folder) => EffectSource::live(folder)?,
        None => EffectSource::installed(dirs.as_ref(), &mut arcade.shared.notices),
    };
    let mut display = DisplaySettings::with_flags(options.present_mode, options.max_fps);
    let window_options = display.window_options(&arcade.shared.profile.settings);
    let mut app = ArcadeApp {
        game_loop: GameLoop::new(arcade),
        // The sounds are synthesised while the window opens.
        audio: Audio::start(),
        effects,
        levels,
        display,
        exports: Exports::new(dirs.as_ref()),
        dirs,
        tool: None,
        timer: FrameTimer::default(),
        overlay: None,
        rumbles: Default::default(),
    };
    window::run(window_options, &mut app)
}

fn seed_from_clock() -> u64 {
    fresh_seed(&mut seeded(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64))
}

struct ArcadeApp {
    game_loop: GameLoop<Arcade>,
    audio: Audio,
    effects: EffectSource,
    levels: LevelReloader,
    display: DisplaySettings,
    exports: Exports,
    dirs: Option<UserDirs>,
    /// While the lab or the benchmark is open, it has the keys and the screen, and the menu waits.
    tool: Option<Box<dyn App>>,
    timer: FrameTimer,
    overlay: Option<PerfOverlay>,
    /// What each seat's pad has yet to feel of the latest frame.
    rumbles: [Option<(Device, f32)>; MAX_PLAYERS],
}

impl ArcadeApp {
    /// F3, F11 and F12 work in every scene. `frame` is the one on screen.
    fn handle_function_keys(&mut self, frame: &Frame, surface: &mut WindowSurface) {
        let (input, profile) = (&mut self.game_loop.input, &mut self.game_loop.scene.shared.profile);
        if input.intercept(Key::F3) {
            self.overlay = self.overlay.is_none().then(PerfOverlay::default);
        }
        profile.settings.full_screen ^= input.intercept(Key::F11);
        if input.intercept(Key::F12) {
            self.exports.save_screenshot(surface.screenshot(frame));
        }
    }

    fn open_tool(&mut self, tool: Tool, surface: &mut WindowSurface) -> Result<()> {
        // The keys that are down now will go up in the tool.
        self.game_loop.lose_focus();
        let mut app: Box<dyn App> = match tool {
            Tool::Lab => {
                Box::new(LabApp::open(self.effects.folder(), self.dirs.clone(), 0.0)?.over_the_menu())
            }
            Tool::Benchmark => Box::new(BenchApp::over_the_menu()),
        };
        app.open(surface)?;
        // Both are there to judge pixels.
        surface.render_options.scale = 1.0;
        self.tool = Some(app);
        Ok(())
    }

    /// Says whether a tool is open, and has filled the frame.
    fn run_tool(
        &mut self,
        elapsed: Duration,
        frame: &mut Frame,
        ui: &mut Ui,
        surface: &mut WindowSurface,
    ) -> bool {
        let (Some(tool), shared) = (&mut self.tool, &mut self.game_loop.scene.shared) else { return false };
        shared.profile.settings.full_screen ^= tool.input_queue().intercept(Key::F11);
        self.display.apply_full_screen(&shared.profile.settings, surface);
        self.audio.play(&Soundtrack { volumes: self.game_loop.sound.volumes, ..Soundtrack::default() });
        if tool.frame(elapsed, frame, ui, surface).is_continue() {
            return true;
        }
        self.close_tool();
        false
    }

    fn close_tool(&mut self) {
        let Some(mut tool) = self.tool.take() else { return };
        tool.close();
        if self.effects.folder().is_none() {
            self.effects =
                EffectSource::installed(self.dirs.as_ref(), &mut self.game_loop.scene.shared.notices);
        }
        self.display.invalidate();
        self.timer = FrameTimer::default();
    }

    fn show_notifications(&mut self) {
        let shared = &mut self.game_loop.scene.shared;
        for notification in shared.profile.notifications().chain(self.exports.notifications()) {
            shared.notices.notify(notification);
        }
    }
}

impl App for ArcadeApp {
    fn open(&mut self, surface: &mut WindowSurface) -> Result<()> {
        surface.prefetch()?;
        self.display.apply(&mut self.game_loop.scene.shared, surface);
        Ok(())
    }

    fn subtitle(&self) -> Option<&'static str> {
        self.tool.as_ref().map_or(self.game_loop.scene.game().map(|game| game.title), |tool| tool.subtitle())
    }

    fn input_queue(&mut self) -> &mut InputQueue {
        self.tool.as_mut().map_or(&mut self.game_loop.input, |tool| tool.input_queue())
    }

    fn lose_focus(&mut self) {
        if let Some(tool) = &mut self.tool {
            tool.lose_focus();
        }
        self.game_loop.lose_focus();
    }

    fn set_hidden(&mut self, is_hidden: bool) {
        self.audio.set_quiet(is_hidden);
    }

    fn is_in_play(&self) -> bool {
        self.game_loop.scene.is_in_play()
    }

    fn notify(&mut self, topic: &str, text: &str) {
        match &mut self.tool {
            Some(tool) => tool.notify(topic, text),
            None => self.game_loop.scene.shared.notices.show(topic, text),
        }
    }

    fn may_close(&mut self) -> bool {
        self.tool.as_mut().is_none_or(|tool| tool.may_close())
    }

    fn pad_changed(&mut self, change: PadChange) {
        self.game_loop.scene.pad_changed(change);
    }

    fn dead_zone(&self) -> f32 {
        self.game_loop.scene.shared.profile.settings.dead_zone_percent as f32 / 100.0
    }

    fn next_rumble(&mut self) -> Option<(Device, f32)> {
        self.rumbles.iter_mut().find_map(Option::take)
    }

    fn key_label_found(&mut self, key: Key, label: char) {
        self.game_loop.scene.shared.profile.settings.remember_label(key, label);
    }

    fn resized(&mut self, size: UVec2) {
        self.game_loop.scene.shared.profile.settings.remember_window(size);
    }

    fn full_screen_changed(&mut self, is_on: bool) {
        self.display.follow_full_screen(is_on, &mut self.game_loop.scene.shared.profile.settings);
    }

    fn close(&mut self) {
        if let Some(tool) = &mut self.tool {
            tool.close();
        }
        self.game_loop.scene.close();
        self.exports.finish();
        self.show_notifications();
    }

    fn file_dropped(&mut self, file: &Path) {
        let arcade = &mut self.game_loop.scene;
        if self.tool.is_none() && !viewer::open_dropped(file, arcade) {
            self.levels.open_dropped(file, arcade);
        }
    }

    fn frame(
        &mut self,
        elapsed: Duration,
        frame: &mut Frame,
        ui: &mut Ui,
        surface: &mut WindowSurface,
    ) -> ControlFlow<()> {
        if let Some(tool) = self.game_loop.scene.shared.wanted_tool.take()
            && let Err(error) = self.open_tool(tool, surface)
        {
            self.game_loop.scene.shared.notices.show("tool", &format!("{error:#}"));
        }
        if self.run_tool(elapsed, frame, ui, surface) {
            return ControlFlow::Continue(());
        }
        self.handle_function_keys(frame, surface);
        self.timer.begin();
        while let Some(timing) = self.timer.finished() {
            if let Some(overlay) = &mut self.overlay {
                overlay.record(timing);
            }
        }
        surface.render_options.times_gpu = self.overlay.is_some();

        // The last frame lets go of any falling items before they step.
        let canvas = &mut frame.begin().with_ui(ui);
        if self.timer.step(|| self.game_loop.advance(elapsed)) {
            return ControlFlow::Break(());
        }
        self.show_notifications();
        let arcade = &mut self.game_loop.scene;
        self.display.apply(&mut arcade.shared, surface);
        self.levels.poll(arcade);
        self.exports.serve(&mut arcade.shared);
        self.exports.draw_gif(&mut arcade.shared, surface);
        self.effects.apply(surface, &mut arcade.shared.notices);
        if !self.game_loop.sound.cues.is_empty() {
            self.rumbles =
                arcade.rumbles(&self.game_loop.sound, self.game_loop.input.devices(arcade.keymap(&())));
        }
        self.audio.play(&self.game_loop.sound);
        if let Some(text) = self.audio.take_notice() {
            self.game_loop.scene.shared.notices.show("sound", text);
        }

        self.timer.batch(|| self.game_loop.draw(canvas));
        if let Some(overlay) = &self.overlay {
            overlay.draw(canvas);
        }
        ControlFlow::Continue(())
    }

    fn presented(&mut self, stats: &RenderStats) {
        match &mut self.tool {
            Some(tool) => tool.presented(stats),
            None => self.timer.presented(stats),
        }
    }

    fn recover(&mut self, surface: &mut WindowSurface) -> Result<()> {
        surface.prefetch()?;
        self.display.invalidate();
        self.timer = FrameTimer::default();
        self.effects.reset_after_device_loss(&mut self.game_loop.scene.shared.notices);
        if self.tool.as_mut().is_some_and(|tool| tool.recover(surface).is_err()) {
            self.close_tool();
        }
        Ok(())
    }
}
