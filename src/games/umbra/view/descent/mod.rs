//! Descent's view: the stage, its own panels, and what opens over them.

mod cards;
mod codex;
mod dawn;
mod hud;
mod news;
mod summary;

use glam::Vec2;

use self::news::News;
use super::super::bestiary::Rank;
use super::super::descent::wares::Ware;
use super::super::descent::{Descent, DescentEvent, ENDING_SECONDS};
use super::super::event::Event;
use super::super::layout::FLOOR;
use super::super::reward::{Reward, StationKind};
use super::super::roll::ROLL;
use super::stage::Stage;
use super::{hud as shared_hud, looks};
use crate::base::TICK;
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::canvas::{Burst, Canvas, Juice, LONG_AGO};
use crate::engine::rules::{Phase, Rules};
use crate::engine::{DrawContext, View};
use crate::input::Action;
use crate::sound::sounds::umbra as sounds;
use crate::sound::{Cue, Music};

pub const DESCENT_CONTROLS: &[Prompt] =
    &[Prompt(FOUR_WAYS, "walk"), Prompt(&[Action::FIRE], "slash the nearest foe"), Prompt(&[ROLL], "roll")];

#[derive(Clone)]
pub struct DescentView {
    stage: Stage,
    news: News,
    choice_opened_at: f32,
    /// Where the latest boss fell.
    fallen_at: Vec2,
    /// Seconds since the run was won.
    since_win: f32,
    /// The part of the ending that was skipped.
    skipped_seconds: f32,
}

impl View for DescentView {
    type Rules = Descent;
    const AIMS: bool = true;

    fn new(rules: &Descent) -> Self {
        let mut news = News::default();
        if rules.phase() == Phase::Playing {
            news.floor_reached_at = 0.0;
        }
        Self {
            stage: Stage::new(&rules.run.crawl),
            news,
            choice_opened_at: LONG_AGO,
            fallen_at: FLOOR.centre(),
            since_win: 0.0,
            skipped_seconds: 0.0,
        }
    }

    fn react(&mut self, event: &DescentEvent, rules: &Descent, juice: &mut Juice) -> Option<Cue> {
        let (crawl, now) = (&rules.run.crawl, juice.now());
        Some(match *event {
            DescentEvent::Crawl(ref event) => {
                match event {
                    Event::Started => self.news.floor_reached_at = now,
                    Event::FoeKilled { foe, .. } if foe.species.rank == Rank::Boss => {
                        self.fallen_at = foe.body.centre()
                    }
                    _ => {}
                }
                return self.stage.react(event, crawl, juice);
            }
            DescentEvent::FloorReached => {
                self.news.floor_reached_at = now;
                sounds::STAIRS.cue()
            }
            DescentEvent::Rewarded(reward) => {
                self.news.reward = Some((reward, now));
                for chest in crawl.room.stations.iter().filter(|station| station.kind == StationKind::Chest) {
                    juice.burst(&Burst { count: 18, ..Burst::SPARKLE }, chest.at);
                }
                match reward {
                    Reward::Gold | Reward::Trial => sounds::COINS.cue(),
                    Reward::Potion => sounds::POTION.cue(),
                    Reward::Whetstone | Reward::Relic => sounds::WEAPON.cue(),
                    Reward::Heart => {
                        self.stage.times.lives_changed = now;
                        sounds::HEART.cue()
                    }
                    Reward::Shop | Reward::Shrine => return None,
                }
            }
            DescentEvent::ChoiceOpened => {
                self.choice_opened_at = now;
                sounds::SELECT.cue()
            }
            DescentEvent::CursorMoved => sounds::SELECT.pitched(7.0),
            DescentEvent::Refused => sounds::REFUSE.cue(),
            DescentEvent::Took { seat, ware } => match ware {
                Ware::Relic(_) => {
                    self.news.relic_found_at[seat] = now;
                    juice.burst(&Burst { count: 18, ..Burst::SPARKLE }, crawl.heroes[seat].body.centre());
                    if rules.run.place.reward == Reward::Shrine {
                        sounds::SHRINE.cue()
                    } else {
                        sounds::RELIC.cue()
                    }
                }
                Ware::Potion => sounds::POTION.cue(),
                Ware::Whetstone => sounds::WEAPON.cue(),
                Ware::Gold => sounds::COINS.cue(),
                Ware::Depth(_) => {
                    self.news.floor_reached_at = now;
                    sounds::STAIRS.cue()
                }
                Ware::Leave => sounds::SELECT.pitched(-5.0),
            },
            DescentEvent::Fused { seat, relic } => {
                self.news.announce_fusion(relic, now);
                sounds::FUSION.cue().felt_by(seat, Cue::THUMP)
            }
            DescentEvent::EndingSkipped => {
                self.skipped_seconds = ENDING_SECONDS - self.since_win;
                sounds::SELECT.cue()
            }
            DescentEvent::Won => {
                juice.shake(14.0);
                (0..crawl.heroes.len()).fold(sounds::VICTORY.cue(), |cue, seat| cue.felt_by(seat, Cue::JOLT))
            }
        })
    }

    fn tick(&mut self, rules: &Descent, juice: &mut Juice) {
        self.stage.tick(&rules.run.crawl, juice);
        if rules.phase() == Phase::Won {
            self.since_win += TICK;
        }
    }

    fn toward_pointer(rules: &Descent, pointer: Vec2) -> Option<Vec2> {
        let Some(choice) = &rules.run.choice else { return Stage::toward_pointer(&rules.run.crawl, pointer) };
        let area = |index| {
            if choice.station == StationKind::Lectern {
                codex::cell(index)
            } else {
                cards::card(index, choice.count)
            }
        };
        (0..choice.count)
            .find(|&index| choice.seat == 0 && area(index).contains(pointer))
            .map(|index| choice.aim_for(index))
    }

    fn music(&self, rules: &Descent) -> Option<Music> {
        match rules.phase() {
            Phase::Won => (self.since_win > dawn::DAYBREAK_SECONDS)
                .then_some(Music { theme: &sounds::DAWN_THEME, amplitude: 0.9 }),
            _ => Some(Stage::music(&rules.run.crawl, looks::theme(rules.run.place.floor().kind))),
        }
    }

    fn draw(&self, rules: &Descent, canvas: &mut Canvas, ctx: DrawContext) {
        let (run, since_win) = (
            &rules.run,
            ctx.since_end.filter(|_| rules.phase() == Phase::Won).map(|age| age + self.skipped_seconds),
        );
        if !rules.wants_text() && since_win.is_none_or(|age| age < dawn::DAYBREAK_SECONDS) {
            // The room's timers stand still behind a choice, and a winner does not fall.
            let mut room_ctx = ctx;
            if run.choice.is_some() || since_win.is_some() {
                (room_ctx.subtick, room_ctx.since_end) = (1.0, None);
            }
            self.stage.draw_room(canvas, &run.crawl, room_ctx);
            ctx.draw_rival(canvas, |canvas, view: &Self, rival, ctx| {
                view.stage.draw_as_rival(canvas, &rival.run.crawl, &run.crawl, ctx);
            });
            shared_hud::draw(canvas, &run.crawl, &self.stage.times, ctx.seconds);
            hud::draw(canvas, run, &self.stage, &self.news, ctx);
            self.news.draw(canvas, run, ctx.seconds);
        }
        if let Some(choice) = &run.choice {
            let age = ctx.seconds - self.choice_opened_at;
            match choice.station {
                StationKind::Lectern => codex::draw(canvas, rules, choice, age),
                _ => cards::draw(canvas, rules, choice, age),
            }
        }
        match since_win {
            _ if rules.fresh_route.is_some() => summary::draw_saved_run(canvas, run),
            Some(age) => {
                dawn::draw(canvas, &run.crawl, self.fallen_at, age, ctx);
                let mut later = ctx;
                later.since_end = Some((age - dawn::SECONDS).max(0.0));
                summary::draw_ending(canvas, rules, later);
            }
            None => {
                self.stage.draw_creation(canvas, &run.crawl, DESCENT_CONTROLS, ctx);
                summary::draw_ending(canvas, rules, ctx);
            }
        }
    }
}
