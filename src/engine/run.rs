//! One game under way: its rules, its view and its bot, behind one type.

use super::rules::{Bot, MedalTier, Phase, Rules, Snapshot};
use super::{DrawContext, View, ViewSettings};
use crate::canvas::{Canvas, Juice};
use crate::input::Input;
use crate::sound::{Cue, Music};

/// Hides a game's own types, so that a session can hold any game.
pub trait Run {
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>);
    fn restart(&mut self);
    /// What the bot does on the coming tick.
    fn bot_input(&mut self) -> Input;
    fn phase(&self) -> Phase;
    fn wants_text(&self) -> bool;
    fn snapshot(&self) -> Snapshot;
    fn has_earned(&self, medal: MedalTier) -> bool;
    fn music(&self) -> Option<Music>;
    fn draw(&self, canvas: &mut Canvas, subtick: f32, settings: &ViewSettings);
}

/// Joins `rules` to a view and a bot.
pub fn new_run<V: View + 'static, B: Bot<V::Rules> + 'static>(rules: V::Rules) -> Box<dyn Run> {
    Box::new(GameRun::<V, B>::new(rules))
}

pub struct GameRun<V: View, B> {
    pub rules: V::Rules,
    /// The latest tick's events.
    pub events: Vec<<V::Rules as Rules>::Event>,
    view: V,
    bot: B,
    /// What the bot did on the tick before.
    bot_input: Input,
    juice: Juice,
    /// When the game was won or lost, on the clock of [`Juice::now`].
    ended_at: Option<f32>,
}

impl<V: View, B: Default> GameRun<V, B> {
    pub fn new(rules: V::Rules) -> Self {
        let view = V::new(&rules);
        Self {
            rules,
            events: Vec::new(),
            view,
            bot: B::default(),
            bot_input: Input::default(),
            juice: Juice::default(),
            ended_at: None,
        }
    }
}

impl<V: View, B: Bot<V::Rules>> Run for GameRun<V, B> {
    fn tick(&mut self, input: Input, cues: &mut Vec<Cue>) {
        self.events.clear();
        self.rules.tick(input, &mut self.events);
        self.juice.tick();
        cues.extend(
            self.events.iter().filter_map(|event| self.view.react(event, &self.rules, &mut self.juice)),
        );
        self.view.tick(&self.rules, &mut self.juice);
        self.ended_at = self.phase().is_finished().then(|| self.ended_at.unwrap_or(self.juice.now()));
    }

    fn restart(&mut self) {
        self.rules.restart();
        self.view = V::new(&self.rules);
        self.bot = B::default();
        self.juice = Juice::default();
        self.ended_at = None;
    }

    fn bot_input(&mut self) -> Input {
        self.bot_input = self.bot.input(&self.rules).after(self.bot_input);
        self.bot_input
    }

    fn phase(&self) -> Phase {
        self.rules.phase()
    }

    fn wants_text(&self) -> bool {
        self.rules.wants_text()
    }

    fn snapshot(&self) -> Snapshot {
        self.rules.snapshot()
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        self.rules.has_earned(medal)
    }

    fn music(&self) -> Option<Music> {
        self.view.music(&self.rules)
    }

    fn draw(&self, canvas: &mut Canvas, subtick: f32, settings: &ViewSettings) {
        let seconds = self.juice.seconds(subtick);
        let since_end = self.ended_at.map(|ended_at| (seconds - ended_at).max(0.0));
        self.view.draw(
            &self.rules,
            canvas,
            DrawContext { subtick, seconds, since_end, settings, juice: &self.juice },
        );
    }
}
