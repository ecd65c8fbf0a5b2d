//! Descent as the engine plays it: a run, and what outlasts it (D10 to D12).

use std::rc::Rc;

use super::super::creation;
use super::super::event::Event;
use super::super::hero::Hero;
use super::super::layout::Layout;
use super::super::relics;
use super::super::snapshot::snapshot;
use super::checkpoint::Checkpoint;
use super::codex::Discovery;
use super::depth::{DEPTHS, Depth};
use super::event::DescentEvent;
use super::route::Route;
use super::run::Run;
use crate::base::{Progress, Timer, fresh_seed};
use crate::engine::rules::{MedalTier, Phase, Rules, Seed, Snapshot};
use crate::input::{Action, Input, MAX_PLAYERS, any_pressed};

const FEAT_MEDAL_FUSIONS: usize = 3;
/// From a win until its end screen, and until that scene can be skipped: slashes are still being mashed.
pub const ENDING_SECONDS: f32 = 12.0;
const UNSKIPPABLE_SECONDS: f32 = 4.0;

#[derive(Clone)]
pub struct Descent {
    pub run: Run,
    pub progress: Progress,
    /// The depth that this run's win has opened.
    pub opened: Option<Depth>,
    /// While a saved run waits to be taken up: the route of the one that would start in its place.
    pub fresh_route: Option<Route>,
    /// Counts down only once the run is won.
    ending: Timer,
    checkpoint: Option<Checkpoint>,
    /// Whether each hero stands at a station.
    touching: [bool; MAX_PLAYERS],
}

impl Descent {
    /// `layouts` must not be empty. The first is for the rooms that need space.
    pub fn new(seed: u64, depth: u32, layouts: Vec<Rc<Layout>>, players: usize) -> Self {
        Self::of(Run::new(Route { seed, depth: Depth(depth), players, layouts }), Progress::default())
    }

    fn of(run: Run, progress: Progress) -> Self {
        Self {
            run,
            progress,
            opened: None,
            fresh_route: None,
            ending: Timer::seconds(ENDING_SECONDS),
            checkpoint: None,
            touching: [false; MAX_PLAYERS],
        }
    }

    fn play(&mut self, inputs: &[Input], events: &mut Vec<DescentEvent>) {
        let (run, mut happened) = (&mut self.run, Vec::new());
        let (number, was_open) = (run.place.number, run.crawl.room.is_open());
        let mut is_milestone = false;
        run.ticks = run.ticks.saturating_add(1);
        if run.choice.is_some() {
            is_milestone = run.choose(inputs, &self.progress.discoveries, events);
        } else {
            if let Some(side) = run.crawl.walk(inputs, &mut happened) {
                run.go_through(side, &mut happened, events);
            }
            run.crawl.fight(inputs, &mut happened);
            for event in &happened {
                if let Event::FoeKilled { foe, .. } = event {
                    run.on_foe_killed(foe);
                }
            }
            is_milestone |= run.settle(events) || run.place.number != number;
            run.touch_stations(&mut self.touching, events);
        }
        if run.crawl.room.is_open() && (!was_open || run.place.number != number) {
            happened.push(Event::DoorsOpened);
        }
        let is_wounded = happened
            .iter()
            .any(|event| matches!(event, Event::Hurt { .. } | Event::Warded { .. } | Event::LifeLost { .. }));
        if is_milestone || happened.iter().any(|event| matches!(event, Event::FoeSpawned { .. })) {
            self.note_discoveries();
        }
        self.save(is_milestone, is_wounded);
        events.splice(0..0, happened.into_iter().map(DescentEvent::Crawl));
    }

    fn note_discoveries(&mut self) {
        let crawl = &self.run.crawl;
        let relics = crawl
            .heroes
            .iter()
            .flat_map(|hero| &hero.inventory.relics)
            .map(|held| Discovery::Relic(held.kind));
        for discovery in relics.chain(crawl.room.foes.iter().map(|foe| Discovery::Foe(foe.species.kind))) {
            discovery.add_to(&mut self.progress.discoveries);
        }
    }

    /// A run is worth keeping once it has left the gate.
    fn save(&mut self, is_milestone: bool, is_wounded: bool) {
        let phase = self.phase();
        if phase.is_finished() {
            self.checkpoint = None;
        } else if is_milestone && self.run.place.number > 0 {
            self.checkpoint = Some(Checkpoint::of(&self.run));
        } else if let Some(checkpoint) = self.checkpoint.as_mut().filter(|_| is_wounded) {
            checkpoint.add_wounds(&self.run);
        } else {
            return;
        }
        self.progress.run = self.checkpoint.as_ref().and_then(Checkpoint::write);

        let (Depth(depth), discoveries) = (self.run.route.depth, &mut self.progress.discoveries);
        if phase == Phase::Won
            && depth < DEPTHS
            && Discovery::Depth(depth).is_in(discoveries)
            && Discovery::Depth(depth + 1).add_to(discoveries)
        {
            self.opened = Some(Depth(depth + 1));
        }
    }
}

fn relic_names(hero: &Hero) -> Vec<&'static str> {
    hero.inventory.relics.iter().map(|held| relics::of(held.kind).name).collect()
}

impl Rules for Descent {
    type Event = DescentEvent;

    fn players(&self) -> usize {
        self.run.route.players
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<DescentEvent>) {
        self.run.crawl.begin_tick();
        match self.phase() {
            Phase::Ready if self.fresh_route.is_some() && any_pressed(inputs, Action::CONFIRM) => {
                (self.fresh_route, self.run.crawl.phase) = (None, Phase::Playing);
                events.push(DescentEvent::FloorReached);
            }
            Phase::Ready if self.fresh_route.is_none() => {
                let mut happened = Vec::new();
                self.run.crawl.create_characters(inputs, &mut happened);
                events.extend(happened.into_iter().map(DescentEvent::Crawl));
            }
            Phase::Playing => self.play(inputs, events),
            Phase::Won if self.ending.is_running() => {
                self.ending.tick();
                if any_pressed(inputs, Action::CONFIRM)
                    && self.ending.seconds_left() < ENDING_SECONDS - UNSKIPPABLE_SECONDS
                {
                    self.ending = Timer::default();
                    events.push(DescentEvent::EndingSkipped);
                }
            }
            _ => {}
        }
        self.run.crawl.end_tick();
    }

    /// Only Enter ends character creation. After a win, the next run is at the depth that it opened.
    fn next_seed(&self) -> Option<Seed> {
        let (number, Depth(level)) = match &self.fresh_route {
            Some(route) => (route.seed, route.depth),
            None => {
                (fresh_seed(&mut self.run.crawl.random.clone()), self.opened.unwrap_or(self.run.route.depth))
            }
        };
        (!self.wants_text()).then_some(Seed::OnLevel { number, level })
    }

    fn restart(&mut self, seed: Seed) {
        let depth = match seed {
            Seed::OnLevel { level, .. } => Depth(level.clamp(1, DEPTHS)),
            _ => self.run.route.depth,
        };
        let mut run = Run::new(Route { seed: seed.number(), depth, ..self.run.route.clone() });
        run.crawl.follow(&self.run.crawl);
        *self = Self::of(run, Progress { run: None, ..std::mem::take(&mut self.progress) });
    }

    fn phase(&self) -> Phase {
        self.run.crawl.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        let crawl = &self.run.crawl;
        let fusions =
            || crawl.heroes[0].inventory.relics.iter().filter(|held| relics::of(held.kind).parts.is_some());
        match medal {
            MedalTier::Beginner => crawl.tally.bosses > 0,
            MedalTier::Skill => crawl.phase == Phase::Won,
            MedalTier::Feat => fusions().count() >= FEAT_MEDAL_FUSIONS,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let Run { crawl, route, place, choice, .. } = &self.run;
        let cards = choice.iter().flat_map(|choice| &choice.wares).map(|ware| ware.name());
        snapshot(crawl, |actor, hero| {
            actor.with("gold", hero.inventory.gold).with("relics", relic_names(hero))
        })
        .with("floor", place.floor_index() as u32 + 1)
        .with("depth", route.depth.0)
        .with("relics", relic_names(&crawl.heroes[0]))
        .with("choice", Vec::from_iter(cards))
    }

    fn wants_text(&self) -> bool {
        self.phase() == Phase::Ready && self.fresh_route.is_none()
    }

    fn choices(&self) -> Vec<(&'static str, String)> {
        creation::choices(&self.run.crawl.heroes)
    }

    fn choose(&mut self, name: &str, value: &str) {
        creation::choose(&mut self.run.crawl.heroes, name, value);
    }

    fn is_choosing(&self) -> bool {
        self.run.choice.is_some()
    }

    fn is_in_cutscene(&self) -> bool {
        self.phase() == Phase::Won && self.ending.is_running()
    }

    fn progress(&self) -> Option<&Progress> {
        Some(&self.progress)
    }

    /// A new run starts at the deepest open depth, unless it was asked for another than the first.
    fn restore(&mut self, Progress { discoveries, run: saved }: Progress) -> Result<(), String> {
        let mut route = self.run.route.clone();
        if route.depth == Depth(1) {
            route.depth =
                Depth((1..=DEPTHS).rfind(|&depth| Discovery::Depth(depth).is_in(&discoveries)).unwrap_or(1));
        }
        *self = Self::of(Run::new(route.clone()), Progress { discoveries, run: None });
        if let Some(table) = saved {
            let checkpoint = Checkpoint::read(table.clone())?;
            self.run = checkpoint.restore(&route)?;
            (self.checkpoint, self.progress.run, self.fresh_route) =
                (Some(checkpoint), Some(table), Some(route));
        }
        Ok(())
    }
}
