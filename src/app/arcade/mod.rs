//! `pentacade` and `pentacade play`

mod display;
mod effect_fallback;
mod ghost_effects;
mod levels;
mod medals;
mod menu;
mod options;
mod root;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use glam::UVec2;

use self::display::Display;
use self::effect_fallback::EffectFallback;
use self::ghost_effects::Ghosts;
use self::levels::Levels;
use self::root::Arcade;
use super::common::{FrameTimer, PerfOverlay, files, images};
use crate::audio::Audio;
use crate::base::{fresh_seed, seeded};
use crate::canvas::Frame;
use crate::cli::args::Play;
use crate::cli::failure::{relay, tell};
use crate::engine::{GameLoop, Request};
use crate::input::{InputQueue, Key};
use crate::render::RenderStats;
use crate::store::{Profile, UserDirs};
use crate::window::{self, App, WindowSurface};

pub fn menu() -> Result<()> {
    let dirs = UserDirs::find();
    open(
        Arcade::new(None, clock_seed(), Profile::open(dirs.as_ref())),
        dirs,
        Levels::default(),
        Display::default(),
        None,
    )
}

pub fn game(args: &Play) -> Result<()> {
    let seed = args.setup.seed.unwrap_or_else(clock_seed);
    let (mut session, file) = files::session(&args.setup, seed)?;
    session.is_being_edited |= args.setup.shaders.is_some();
    let dirs = UserDirs::find();
    let (mut arcade, mut levels) =
        (Arcade::new(Some(session), seed, Profile::open(dirs.as_ref())), Levels::default());
    if let Some((file, path)) = file.zip(args.setup.level.as_deref()) {
        if !file.remarks.is_empty() {
            arcade.notices.say("level", &file.remarks);
        }
        levels = Levels::watching(path, args.setup.game, file.source);
    }
    open(arcade, dirs, levels, Display::with_flags(args.present, args.max_fps), args.setup.shaders.as_deref())
}

fn open(
    mut arcade: Arcade,
    dirs: Option<UserDirs>,
    levels: Levels,
    mut display: Display,
    shaders: Option<&Path>,
) -> Result<()> {
    let ghosts = Ghosts::open(shaders, dirs.as_ref(), &mut arcade.notices)?;
    let effect_fallback = shaders.is_none().then(EffectFallback::default);
    let pictures = dirs.map(|dirs| dirs.data).unwrap_or_default().join("screenshots");
    let options = display.options(&arcade.profile.settings);
    // The sounds are synthesised while the window opens.
    let (stage, audio, timer) = (GameLoop::new(arcade), Audio::start(), FrameTimer::default());
    window::run(
        options,
        &mut Playing {
            stage,
            audio,
            ghosts,
            levels,
            display,
            pictures,
            effect_fallback,
            timer,
            overlay: None,
        },
    )
}

/// Steps through a list of `count` things, and round its ends.
fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

fn clock_seed() -> u64 {
    fresh_seed(&mut seeded(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64))
}

struct Playing {
    stage: GameLoop<Arcade>,
    audio: Audio,
    ghosts: Ghosts,
    levels: Levels,
    display: Display,
    /// The folder for screenshots.
    pictures: PathBuf,
    /// `None` where the effects always run: on a GPU, and when they are the user's own.
    effect_fallback: Option<EffectFallback>,
    timer: FrameTimer,
    overlay: Option<PerfOverlay>,
}

impl Playing {
    /// Those that work in every scene. `frame` is the one on screen.
    fn obey_function_keys(&mut self, frame: &Frame, surface: &mut WindowSurface) {
        let GameLoop { keyboard, scene: Arcade { profile, .. }, .. } = &mut self.stage;
        if keyboard.intercept(Key::F3) {
            self.overlay = self.overlay.is_none().then(PerfOverlay::default);
        }
        profile.settings.full_screen ^= keyboard.intercept(Key::F11);
        if keyboard.intercept(Key::F12) {
            images::save_numbered(
                &profile.worker,
                self.pictures.clone(),
                "pentacade",
                surface.picture(frame),
            );
        }
    }

    fn relay_news(&mut self) {
        let Arcade { profile, notices, .. } = &mut self.stage.scene;
        profile.news().for_each(|news| relay(&news, notices));
    }
}

impl App for Playing {
    fn open(&mut self, surface: &mut WindowSurface) -> Result<()> {
        surface.prefetch();
        self.effect_fallback.take_if(|_| !surface.gpu.info().is_software);
        let Arcade { profile, notices, .. } = &mut self.stage.scene;
        self.display.follow(&profile.settings, surface, notices);
        Ok(())
    }

    fn subtitle(&self) -> Option<&'static str> {
        self.stage.scene.game().map(|game| game.title)
    }

    fn keyboard(&mut self) -> &mut InputQueue {
        &mut self.stage.keyboard
    }

    fn lose_focus(&mut self) {
        self.stage.lose_focus();
    }

    fn lose_pad(&mut self) {
        self.stage.lose_focus();
        self.stage.keyboard.is_pad = false;
        self.stage.scene.notices.say("pad", "The gamepad was unplugged");
    }

    fn learn_label(&mut self, key: Key, label: char) {
        self.stage.scene.profile.settings.remember_label(key, label);
    }

    fn resized(&mut self, size: UVec2) {
        self.stage.scene.profile.settings.remember_window(size);
    }

    fn close(&mut self) {
        self.stage.scene.close();
        self.relay_news();
    }

    fn receive(&mut self, file: &Path) {
        self.levels.open(file, &mut self.stage.scene);
    }

    fn frame(
        &mut self,
        elapsed: Duration,
        frame: &mut Frame,
        surface: &mut WindowSurface,
    ) -> ControlFlow<()> {
        self.obey_function_keys(frame, surface);
        self.timer.begin();
        while let Some(timing) = self.timer.finished() {
            self.overlay.iter_mut().for_each(|overlay| overlay.note(timing));
        }
        frame.is_timed = self.overlay.is_some();
        if let Some(Request::Leave) = self.timer.step(|| self.stage.advance(elapsed)) {
            return ControlFlow::Break(());
        }
        self.relay_news();
        let Arcade { profile, notices, .. } = &mut self.stage.scene;
        self.display.follow(&profile.settings, surface, notices);
        self.levels.follow(&mut self.stage.scene);
        self.ghosts.show(surface, &mut self.stage.scene.notices);
        self.audio.play(&self.stage.sound);
        if self
            .effect_fallback
            .as_mut()
            .is_some_and(|effect_fallback| effect_fallback.note(frame.effect_time.is_some(), elapsed))
        {
            tell(effect_fallback::NOTICE);
        }
        let canvas = &mut frame.begin();
        self.timer.batch(|| {
            if self.effect_fallback.as_ref().is_some_and(EffectFallback::is_needed) {
                self.stage.draw(&mut canvas.without_effects());
            } else {
                self.stage.draw(canvas);
            }
        });
        self.overlay.iter().for_each(|overlay| overlay.draw(canvas));
        ControlFlow::Continue(())
    }

    fn shown(&mut self, stats: &RenderStats) {
        self.timer.shown(stats);
    }

    fn recover(&mut self, surface: &mut WindowSurface) -> Result<()> {
        surface.prefetch();
        self.display.forget();
        self.timer = FrameTimer::default();
        self.ghosts.retreat(&mut self.stage.scene.notices);
        self.stage.lose_focus();
        Ok(())
    }
}
