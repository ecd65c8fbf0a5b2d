//! One game under way: its rules, its view and its bot, behind one type.

use glam::Vec2;

use super::rules::{Bot, MedalTier, Phase, Rating, Rules, Seed, Snapshot};
use super::view::RivalFigure;
use super::{DrawContext, View, ViewSettings};
use crate::base::{Progress, Random, seeded};
use crate::canvas::{Canvas, Juice};
use crate::input::{Input, MAX_PLAYERS};
use crate::sound::{Cue, Music};

/// Keeps the bots' random numbers apart from the rules', which have the same seed.
const BOT_SEED_MASK: u64 = 0xb07;

/// Hides a game's own types, so that a session can hold any game.
pub trait Run {
    fn tick(&mut self, inputs: [Input; MAX_PLAYERS], cues: &mut Vec<Cue>);
    fn next_seed(&self) -> Option<Seed>;
    /// With no seed, as on a title screen, only the view and the bots start afresh.
    fn restart(&mut self, seed: Option<Seed>);
    /// A copy that goes on by itself. Its bots start afresh.
    fn fork(&self) -> Box<dyn Run>;
    /// What the bot in `seat` does on the coming tick.
    fn bot_input(&mut self, seat: usize) -> Input;
    fn players(&self) -> usize;
    fn aims(&self) -> bool;
    fn toward_pointer(&self, pointer: Vec2) -> Option<Vec2>;
    fn choices(&self) -> Vec<(&'static str, String)>;
    fn choose(&mut self, name: &str, value: &str);
    fn is_choosing(&self) -> bool;
    fn is_in_cutscene(&self) -> bool;
    fn rating(&self) -> Option<Rating>;
    fn score_history(&self) -> &[u32];
    fn progress(&self) -> Option<&Progress>;
    fn restore(&mut self, progress: Progress) -> Result<(), String>;
    fn phase(&self) -> Phase;
    fn wants_text(&self) -> bool;
    fn snapshot(&self) -> Snapshot;
    fn has_earned(&self, medal: MedalTier) -> bool;
    fn music(&self) -> Option<Music>;
    fn music_seconds(&self) -> Option<f32>;
    /// What another run of the mode needs to draw this one as its rival.
    fn figure(&self, subtick: f32) -> RivalFigure<'_>;
    fn draw(&self, canvas: &mut Canvas, subtick: f32, settings: &ViewSettings, rival: Option<RivalFigure>);
}

/// Joins `rules` to a view and a bot for each seat.
pub fn new_run<V: View, B: Bot<V::Rules>>(rules: V::Rules, seed: u64) -> Box<dyn Run> {
    Box::new(GameRun::<V, B>::new(rules, seed))
}

pub struct GameRun<V: View, B> {
    pub rules: V::Rules,
    /// The latest tick's events.
    pub events: Vec<<V::Rules as Rules>::Event>,
    view: V,
    /// Each seat's bot, and what it did on the tick before.
    bots: [(B, Input); MAX_PLAYERS],
    bot_random: Random,
    juice: Juice,
    /// When the game was won or lost, on the clock of [`Juice::now`].
    ended_at: Option<f32>,
}

impl<V: View, B: Default> GameRun<V, B> {
    pub fn new(rules: V::Rules, seed: u64) -> Self {
        let view = V::new(&rules);
        Self {
            rules,
            events: Vec::new(),
            view,
            bots: Default::default(),
            bot_random: seeded(seed ^ BOT_SEED_MASK),
            juice: Juice::default(),
            ended_at: None,
        }
    }
}

impl<V: View, B: Bot<V::Rules>> Run for GameRun<V, B> {
    fn tick(&mut self, inputs: [Input; MAX_PLAYERS], cues: &mut Vec<Cue>) {
        self.events.clear();
        self.rules.tick(&inputs[..self.rules.players()], &mut self.events);
        self.juice.tick();
        cues.extend(
            self.events.iter().filter_map(|event| self.view.react(event, &self.rules, &mut self.juice)),
        );
        self.view.tick(&self.rules, &mut self.juice);
        self.ended_at = self.phase().is_finished().then(|| self.ended_at.unwrap_or(self.juice.now()));
    }

    fn next_seed(&self) -> Option<Seed> {
        self.rules.next_seed()
    }

    fn fork(&self) -> Box<dyn Run> {
        Box::new(Self {
            rules: self.rules.clone(),
            events: Vec::new(),
            view: self.view.clone(),
            bots: Default::default(),
            bot_random: self.bot_random.clone(),
            juice: self.juice.clone(),
            ended_at: self.ended_at,
        })
    }

    fn restart(&mut self, seed: Option<Seed>) {
        if let Some(seed) = seed {
            self.rules.restart(seed);
        }
        self.view = V::new(&self.rules);
        for (bot, _) in &mut self.bots {
            *bot = B::default();
        }
        self.juice = Juice::default();
        self.ended_at = None;
    }

    fn bot_input(&mut self, seat: usize) -> Input {
        let (bot, input) = &mut self.bots[seat];
        *input = bot.input(&self.rules, seat, &mut self.bot_random).after(*input);
        *input
    }

    fn players(&self) -> usize {
        self.rules.players()
    }

    fn aims(&self) -> bool {
        V::AIMS
    }

    fn toward_pointer(&self, pointer: Vec2) -> Option<Vec2> {
        V::toward_pointer(&self.rules, pointer)
    }

    fn choices(&self) -> Vec<(&'static str, String)> {
        self.rules.choices()
    }

    fn choose(&mut self, name: &str, value: &str) {
        self.rules.choose(name, value);
        self.view = V::new(&self.rules);
    }

    fn is_choosing(&self) -> bool {
        self.rules.is_choosing()
    }

    fn is_in_cutscene(&self) -> bool {
        self.rules.is_in_cutscene()
    }

    fn rating(&self) -> Option<Rating> {
        self.rules.rating()
    }

    fn score_history(&self) -> &[u32] {
        self.rules.score_history()
    }

    fn progress(&self) -> Option<&Progress> {
        self.rules.progress()
    }

    fn restore(&mut self, progress: Progress) -> Result<(), String> {
        let restored = self.rules.restore(progress);
        self.view = V::new(&self.rules);
        restored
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

    fn music_seconds(&self) -> Option<f32> {
        V::music_seconds(&self.rules)
    }

    fn figure(&self, subtick: f32) -> RivalFigure<'_> {
        RivalFigure { view: &self.view, rules: &self.rules, juice: &self.juice, subtick }
    }

    fn draw(&self, canvas: &mut Canvas, subtick: f32, settings: &ViewSettings, rival: Option<RivalFigure>) {
        let seconds = self.juice.seconds(subtick);
        let since_end = self.ended_at.map(|ended_at| (seconds - ended_at).max(0.0));
        self.view.draw(
            &self.rules,
            canvas,
            DrawContext { subtick, seconds, since_end, settings, juice: &self.juice, rival },
        );
    }
}
