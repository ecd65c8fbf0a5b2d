//! Classic's view: the stage between its panels.

use glam::Vec2;

use super::super::classic::Classic;
use super::super::event::Event;
use super::super::hero::HOLD_FACING;
use super::stage::Stage;
use super::{game_over, hero_panel, hud};
use crate::canvas::widgets::{FOUR_WAYS, Prompt};
use crate::canvas::{Canvas, Juice};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, View};
use crate::input::Action;
use crate::sound::{Cue, Music, sounds};

/// The keys used in play, which character creation and the arcade both show.
pub const CONTROLS: &[Prompt] =
    &[Prompt(FOUR_WAYS, "walk"), Prompt(&[Action::FIRE], "slash"), Prompt(&[HOLD_FACING], "hold the facing")];

#[derive(Clone)]
pub struct ClassicView(Stage);

impl View for ClassicView {
    type Rules = Classic;
    const AIMS: bool = true;

    fn new(rules: &Classic) -> Self {
        Self(Stage::new(&rules.crawl))
    }

    fn react(&mut self, event: &Event, rules: &Classic, juice: &mut Juice) -> Option<Cue> {
        self.0.react(event, &rules.crawl, juice)
    }

    fn tick(&mut self, rules: &Classic, juice: &mut Juice) {
        self.0.tick(&rules.crawl, juice);
    }

    fn toward_pointer(rules: &Classic, pointer: Vec2) -> Option<Vec2> {
        Stage::toward_pointer(&rules.crawl, pointer)
    }

    fn music(&self, rules: &Classic) -> Option<Music> {
        Some(Stage::music(&rules.crawl, &sounds::umbra::THEME))
    }

    fn draw(&self, Classic { crawl, .. }: &Classic, canvas: &mut Canvas, ctx: DrawContext) {
        let Self(stage) = self;
        if crawl.phase != Phase::Ready {
            stage.draw_room(canvas, crawl, ctx);
            ctx.draw_rival(canvas, |canvas, Self(stage), rival, ctx| {
                stage.draw_as_rival(canvas, &rival.crawl, crawl, ctx);
            });
            hud::draw(canvas, crawl, &stage.times, ctx.seconds);
            hud::draw_room_title(canvas, crawl, ctx.seconds);
            hero_panel::draw(
                canvas,
                &crawl.heroes,
                stage.shown_hp.map(|hp| hp.at(ctx.subtick)),
                &stage.times,
                ctx.seconds,
            );
        }
        stage.draw_creation(canvas, crawl, CONTROLS, ctx);
        game_over::draw(canvas, crawl, ctx);
    }
}
