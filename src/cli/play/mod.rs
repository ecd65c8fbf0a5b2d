//! `pentacade` and `pentacade play`

mod display;
mod ghosts;
mod levels;
mod relief;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use glam::UVec2;

use self::display::Display;
use self::ghosts::Ghosts;
use self::levels::Levels;
use self::relief::Relief;
use super::args::Play;
use super::failure::{relay, tell};
use super::recorder::Recorder;
use super::{files, pictures};
use crate::canvas::Frame;
use crate::platform::Rendered;
use crate::platform::audio::Audio;
use crate::platform::window::{self, Program, Screen};
use crate::play::{Key, Keyboard, fresh_seed, seeded};
use crate::shell::{Arcade, Meter};
use crate::stage::{Request, Stage};
use crate::store::{Home, Profile};

pub fn menu() -> Result<()> {
    let home = Home::find();
    open(
        Arcade::new(None, clock_seed(), Profile::open(home.as_ref())),
        home,
        Levels::default(),
        Display::default(),
        None,
    )
}

pub fn game(args: &Play) -> Result<()> {
    let seed = args.setup.seed.unwrap_or_else(clock_seed);
    let (mut session, file) = files::session(&args.setup, seed)?;
    session.is_being_edited |= args.setup.shaders.is_some();
    let home = Home::find();
    let (mut arcade, mut levels) =
        (Arcade::new(Some(session), seed, Profile::open(home.as_ref())), Levels::default());
    if let Some((file, path)) = file.zip(args.setup.level.as_deref()) {
        if !file.remarks.is_empty() {
            arcade.notices.say("level", &file.remarks);
        }
        levels = Levels::watching(path, args.setup.game, file.source);
    }
    open(arcade, home, levels, Display::with_flags(args.present, args.max_fps), args.setup.shaders.as_deref())
}

fn open(
    mut arcade: Arcade,
    home: Option<Home>,
    levels: Levels,
    mut display: Display,
    shaders: Option<&Path>,
) -> Result<()> {
    let ghosts = Ghosts::open(shaders, home.as_ref(), &mut arcade.notices)?;
    let relief = shaders.is_none().then(Relief::default);
    let pictures = home.map(|home| home.data).unwrap_or_default().join("screenshots");
    let options = display.options(&arcade.profile.settings);
    // The sounds are synthesised while the window opens.
    let (stage, audio, recorder) = (Stage::new(arcade), Audio::start(), Recorder::default());
    window::run(
        options,
        &mut Playing { stage, audio, ghosts, levels, display, pictures, relief, recorder, meter: None },
    )
}

fn clock_seed() -> u64 {
    fresh_seed(&mut seeded(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64))
}

struct Playing {
    stage: Stage<Arcade>,
    audio: Audio,
    ghosts: Ghosts,
    levels: Levels,
    display: Display,
    /// The folder for screenshots.
    pictures: PathBuf,
    /// `None` where the effects always run: on a GPU, and when they are the user's own.
    relief: Option<Relief>,
    recorder: Recorder,
    meter: Option<Meter>,
}

impl Playing {
    /// Those that work in every scene. `frame` is the one on screen.
    fn obey_function_keys(&mut self, frame: &Frame, screen: &mut Screen) {
        let Stage { keyboard, scene: Arcade { profile, .. }, .. } = &mut self.stage;
        if keyboard.intercept(Key::F3) {
            self.meter = self.meter.is_none().then(Meter::default);
        }
        profile.settings.full_screen ^= keyboard.intercept(Key::F11);
        if keyboard.intercept(Key::F12) {
            pictures::save_numbered(
                &profile.worker,
                self.pictures.clone(),
                "pentacade",
                screen.picture(frame),
            );
        }
    }

    fn relay_news(&mut self) {
        let Arcade { profile, notices, .. } = &mut self.stage.scene;
        profile.news().for_each(|news| relay(&news, notices));
    }
}

impl Program for Playing {
    fn open(&mut self, screen: &mut Screen) -> Result<()> {
        screen.prefetch();
        self.relief.take_if(|_| !screen.gpu.facts().is_software);
        let Arcade { profile, notices, .. } = &mut self.stage.scene;
        self.display.follow(&profile.settings, screen, notices);
        Ok(())
    }

    fn subtitle(&self) -> Option<&'static str> {
        self.stage.scene.game().map(|game| game.title)
    }

    fn keyboard(&mut self) -> &mut Keyboard {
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

    fn frame(&mut self, elapsed: Duration, frame: &mut Frame, screen: &mut Screen) -> ControlFlow<()> {
        self.obey_function_keys(frame, screen);
        self.recorder.begin();
        while let Some(timing) = self.recorder.finished() {
            self.meter.iter_mut().for_each(|meter| meter.note(timing));
        }
        frame.is_timed = self.meter.is_some();
        if let Some(Request::Leave) = self.recorder.step(|| self.stage.advance(elapsed)) {
            return ControlFlow::Break(());
        }
        self.relay_news();
        let Arcade { profile, notices, .. } = &mut self.stage.scene;
        self.display.follow(&profile.settings, screen, notices);
        self.levels.follow(&mut self.stage.scene);
        self.ghosts.show(screen, &mut self.stage.scene.notices);
        self.audio.play(&self.stage.sound);
        if self.relief.as_mut().is_some_and(|relief| relief.note(frame.effect_time.is_some(), elapsed)) {
            tell(relief::NOTICE);
        }
        let canvas = &mut frame.begin();
        self.recorder.batch(|| {
            if self.relief.as_ref().is_some_and(Relief::is_needed) {
                self.stage.draw(&mut canvas.without_effects());
            } else {
                self.stage.draw(canvas);
            }
        });
        self.meter.iter().for_each(|meter| meter.draw(canvas));
        ControlFlow::Continue(())
    }

    fn shown(&mut self, rendered: &Rendered) {
        self.recorder.shown(rendered);
    }

    fn recover(&mut self, screen: &mut Screen) -> Result<()> {
        screen.prefetch();
        self.display.forget();
        self.recorder = Recorder::default();
        self.ghosts.retreat(&mut self.stage.scene.notices);
        self.stage.lose_focus();
        Ok(())
    }
}
