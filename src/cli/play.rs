//! `pentacade` and `pentacade play`

use std::ops::ControlFlow;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::args::Play;
use super::failure::tell;
use super::files;
use crate::canvas::Frame;
use crate::platform::audio::Audio;
use crate::platform::window::{self, Options, Present, Program};
use crate::platform::{AdapterFacts, Effects};
use crate::play::Keyboard;
use crate::shell::Arcade;
use crate::stage::{Request, Stage};

pub fn menu() -> Result<()> {
    open(Arcade::new(None, fresh_seed()), Present::Fifo, Duration::ZERO, Effects::shipped())
}

pub fn game(args: &Play) -> Result<()> {
    let seed = args.setup.seed.unwrap_or_else(fresh_seed);
    let arcade = Arcade::new(Some(files::session(&args.setup, seed)?), seed);
    let shortest_frame = args.max_fps.map_or(Duration::ZERO, |hz| Duration::from_secs_f64(1.0 / hz));
    open(arcade, args.present, shortest_frame, files::effects(args.setup.shaders.as_deref())?)
}

fn open(arcade: Arcade, wanted: Present, shortest_frame: Duration, effects: Effects) -> Result<()> {
    let options = Options { present: vec![wanted], shortest_frame, exact_size: false, effects };
    // The sounds are synthesised while the window opens.
    window::run(options, &mut Playing { stage: Stage::new(arcade), audio: Audio::start(), wanted })
}

fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}

struct Playing {
    stage: Stage<Arcade>,
    audio: Audio,
    wanted: Present,
}

impl Program for Playing {
    fn open(&mut self, _: AdapterFacts, present: Present) -> Result<()> {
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

    fn frame(&mut self, elapsed: Duration, frame: &mut Frame) -> ControlFlow<()> {
        if let Some(Request::Leave) = self.stage.advance(elapsed) {
            return ControlFlow::Break(());
        }
        self.audio.play(&self.stage.sound);
        self.stage.draw(frame);
        ControlFlow::Continue(())
    }
}
