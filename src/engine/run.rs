//! One game under way: its rules, its view and its bot, behind one type.

use super::rules::{Bot, MedalTier, Phase, Rules, Snapshot};
use super::{DrawContext, View, ViewSettings};
use crate::canvas::{Canvas, Juice};
use crate::input::{Input, KeySet};
use crate::sound::{Cue, Music};

pub trait Run {
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>);
    fn restart(&mut self);
    fn bot_keys(&mut self) -> KeySet;
    fn phase(&self) -> Phase;
    fn wants_text(&self) -> bool;
    fn snapshot(&self) -> Snapshot;
    fn has_earned(&self, medal: MedalTier) -> bool;
    fn music(&self) -> Option<Music>;
    fn draw(&self, canvas: &mut Canvas, subtick: f32, settings: ViewSettings);
}

pub fn assemble<V: View + 'static, B: Bot<V::Rules> + 'static>(rules: V::Rules) -> Box<dyn Run> {
    Box::new(Parts::<V, B>::new(rules))
}

pub struct Parts<V: View, B> {
    pub rules: V::Rules,
    /// Of the latest tick.
    pub events: Vec<<V::Rules as Rules>::Event>,
    view: V,
    bot: B,
    juice: Juice,
    ended_at: Option<f32>,
}

impl<V: View, B: Default> Parts<V, B> {
    pub fn new(rules: V::Rules) -> Self {
        let view = V::new(&rules);
        Self { rules, events: Vec::new(), view, bot: B::default(), juice: Juice::default(), ended_at: None }
    }
}

impl<V: View, B: Bot<V::Rules>> Run for Parts<V, B> {
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.events.clear();
        self.rules.tick(input, &mut self.events);
        self.juice.tick();
        cues.extend(
            self.events.iter().filter_map(|event| self.view.react(event, &self.rules, &mut self.juice)),
        );
        self.view.follow(&self.rules, &mut self.juice);
        self.ended_at = self.phase().is_finished().then(|| self.ended_at.unwrap_or(self.juice.now()));
    }

    fn restart(&mut self) {
        self.rules.restart();
        (self.view, self.bot, self.juice, self.ended_at) =
            (V::new(&self.rules), B::default(), Juice::default(), None);
    }

    fn bot_keys(&mut self) -> KeySet {
        self.bot.keys(&self.rules)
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

    fn draw(&self, canvas: &mut Canvas, subtick: f32, settings: ViewSettings) {
        let seconds = self.juice.seconds(subtick);
        let since_end = self.ended_at.map(|ended_at| (seconds - ended_at).max(0.0));
        self.view.draw(
            &self.rules,
            canvas,
            DrawContext { subtick, seconds, since_end, settings, juice: &self.juice },
        );
    }
}
