//! `pentacade` and `pentacade play`

mod ghosts;
mod levels;
mod relief;

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use self::ghosts::Ghosts;
use self::levels::Levels;
use self::relief::Relief;
use super::args::Play;
use super::failure::tell;
use super::files;
use super::recorder::Recorder;
use crate::canvas::Frame;
use crate::platform::Rendered;
use crate::platform::audio::Audio;
use crate::platform::window::{self, Options, Present, Program, Screen};
use crate::play::{Key, Keyboard};
use crate::shell::{Arcade, Meter};
use crate::stage::{Request, Stage};
use crate::store::Home;

pub fn menu() -> Result<()> {
    open(Arcade::new(None, fresh_seed()), Levels::default(), Present::Fifo, Duration::ZERO, None)
}

pub fn game(args: &Play) -> Result<()> {
    let seed = args.setup.seed.unwrap_or_else(fresh_seed);
    let (mut session, file) = files::session(&args.setup, seed)?;
    session.is_being_edited |= args.setup.shaders.is_some();
    let (mut arcade, mut levels) = (Arcade::new(Some(session), seed), Levels::default());
    if let Some((file, path)) = file.zip(args.setup.level.as_deref()) {
        if !file.remarks.is_empty() {
            arcade.notices.say("level", &file.remarks);
        }
        levels = Levels::watching(path, args.setup.game, file.source);
    }
    let shortest_frame = args.max_fps.map_or(Duration::ZERO, |hz| Duration::from_secs_f64(1.0 / hz));
    open(arcade, levels, args.present, shortest_frame, args.setup.shaders.as_deref())
}

fn open(
    mut arcade: Arcade,
    levels: Levels,
    wanted: Present,
    shortest_frame: Duration,
    shaders: Option<&Path>,
) -> Result<()> {
    let ghosts = Ghosts::open(shaders, Home::find().as_ref(), &mut arcade.notices)?;
    let relief = shaders.is_none().then(Relief::default);
    let options = Options { present: vec![wanted], shortest_frame, exact_size: false };
    // The sounds are synthesised while the window opens.
    let (stage, audio) = (Stage::new(arcade), Audio::start());
    window::run(
        options,
        &mut Playing {
            stage,
            audio,
            ghosts,
            levels,
            wanted,
            relief,
            recorder: Recorder::default(),
            meter: None,
        },
    )
}

fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}

struct Playing {
    stage: Stage<Arcade>,
    audio: Audio,
    ghosts: Ghosts,
    levels: Levels,
    wanted: Present,
    /// `None` where the effects always run: on a GPU, and when they are the user's own.
    relief: Option<Relief>,
    recorder: Recorder,
    meter: Option<Meter>,
}

impl Program for Playing {
    fn open(&mut self, screen: &mut Screen) -> Result<()> {
        screen.prefetch();
        let present = screen.present;
        self.relief.take_if(|_| !screen.gpu.facts().is_software);
        if present != self.wanted {
            tell(format_args!(
                "warning: this window has no {} mode, so it uses {}\n",
                self.wanted.name(),
                present.name()
            ));
        }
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

    fn receive(&mut self, file: &Path) {
        self.levels.open(file, &mut self.stage.scene);
    }

    fn frame(&mut self, elapsed: Duration, frame: &mut Frame, screen: &mut Screen) -> ControlFlow<()> {
        self.recorder.begin();
        if self.stage.keyboard.intercept(Key::F3) {
            self.meter = self.meter.is_none().then(Meter::default);
        }
        while let Some(timing) = self.recorder.finished() {
            self.meter.iter_mut().for_each(|meter| meter.note(timing));
        }
        frame.is_timed = self.meter.is_some();
        if let Some(Request::Leave) = self.recorder.step(|| self.stage.advance(elapsed)) {
            return ControlFlow::Break(());
        }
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
        self.recorder = Recorder::default();
        self.ghosts.retreat(&mut self.stage.scene.notices);
        self.stage.lose_focus();
        Ok(())
    }
}
