//! Dark's view. It draws only the moths and webs that the rules say can be seen.

mod calls;
mod hazards;
mod hud;
mod lessons;
mod night;
mod tempers;

use glam::Vec2;

use self::calls::Traces;
use self::hazards::Hazards;
use self::lessons::Lessons;
use super::hunt::{self, HuntView};
use super::{echo, signs};
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, View};
use crate::games::moonwing::dark::{Dark, sight};
use crate::games::moonwing::event::Event;
use crate::sound::{Cue, Music, sounds};

/// The longest call sounds this much lower than a tap.
const LONG_CALL_SEMITONES: f32 = -7.0;
/// The glows of a swarm add up, so each is fainter than in Classic.
const SWARM_GLOW: f32 = 0.3;
const SCREECH_SHAKE: f32 = 5.0;
const GLINT: Burst =
    Burst { count: 3, size: 16.0, speed: 170.0, seconds: 0.4, glows: true, ..Burst::SPARKLE };
const FEAST: Burst = Burst { count: 26, size: 30.0, speed: 620.0, seconds: 1.2, ..Burst::SPARKLE };

#[derive(Clone)]
pub struct DarkView {
    hunt: HuntView,
    traces: Traces,
    hazards: Hazards,
    lessons: Lessons,
    fed_at: f32,
    bonus: u32,
    life_lost_at: f32,
}

impl DarkView {
    fn draw_owls(&self, canvas: &mut Canvas, rules: &Dark, ctx: DrawContext) {
        let poses = || self.hunt.owls.poses(&rules.hunt, ctx).enumerate();
        for (index, pose) in poses() {
            let light =
                self.traces.light_at(pose.at, ctx.seconds).max(sight::light_at(rules.hunt.night, pose.at));
            tempers::draw_owl(canvas, rules, index, &pose, light);
        }
        // After every body, so that no owl hides another's notches.
        for (index, pose) in poses() {
            tempers::draw_notches(canvas, rules, index, &pose, ctx);
        }
    }
}

impl View for DarkView {
    type Rules = Dark;

    fn new(rules: &Dark) -> Self {
        let mut hunt = HuntView::new(&rules.hunt);
        hunt.night_began_at = 0.0;
        hunt.moths.echo_glow = SWARM_GLOW;
        Self {
            hunt,
            traces: Traces::default(),
            hazards: Hazards::new(rules),
            lessons: Lessons::default(),
            fed_at: LONG_AGO,
            bonus: 0,
            life_lost_at: LONG_AGO,
        }
    }

    fn react(&mut self, event: &Event, rules: &Dark, juice: &mut Juice) -> Option<Cue> {
        self.lessons.react(event, rules);
        Some(match *event {
            Event::Called { seat } => {
                self.traces.add(rules, seat, juice.now());
                sounds::moonwing::ECHO.pitched(LONG_CALL_SEMITONES * rules.voices[seat].latest.length)
            }
            Event::MothFound { at } => {
                juice.burst(&GLINT, at);
                sounds::moonwing::FOUND.cue()
            }
            Event::Jammed => sounds::moonwing::JAM.cue(),
            Event::Screeched => {
                juice.shake(SCREECH_SHAKE);
                sounds::moonwing::SCREECH.cue()
            }
            Event::Tangled { seat, web } => {
                self.hazards.tear(seat, web, juice);
                sounds::moonwing::WEB.cue().felt_by(seat, Cue::THUMP)
            }
            Event::GustRose => sounds::moonwing::GUST.cue(),
            Event::DawnNeared => sounds::moonwing::DAWN.cue(),
            Event::Fed { bonus } => {
                (self.fed_at, self.bonus) = (juice.now(), bonus);
                for bat in &rules.hunt.bats {
                    juice.burst(&FEAST, bat.flier.centre());
                }
                sounds::moonwing::NIGHT.cue()
            }
            Event::Starved => sounds::moonwing::STARVED.cue(),
            Event::LifeLost { .. } | Event::BatCaught { .. } => {
                self.life_lost_at = juice.now();
                self.hunt.react(event, &rules.hunt, juice)?
            }
            _ => self.hunt.react(event, &rules.hunt, juice)?,
        })
    }

    fn tick(&mut self, rules: &Dark, juice: &mut Juice) {
        self.hunt.tick(&rules.hunt, juice);
        self.hazards.tick(rules);
        self.lessons.tick(rules);
    }

    fn toward_pointer(rules: &Dark, pointer: Vec2) -> Option<Vec2> {
        Some(hunt::toward_pointer(&rules.hunt, pointer))
    }

    fn music(&self, rules: &Dark) -> Option<Music> {
        Some(Music { theme: &sounds::moonwing::DARK_THEME, amplitude: hunt::music_amplitude(&rules.hunt) })
    }

    fn draw(&self, rules: &Dark, canvas: &mut Canvas, ctx: DrawContext) {
        let (view, hunt) = (&self.hunt, &rules.hunt);
        let (night_age, since_fed) = (ctx.seconds - view.night_began_at, ctx.seconds - self.fed_at);
        hunt::shaken(canvas, ctx, |field| {
            night::draw(field, rules, &self.traces, since_fed, ctx);
            self.traces.draw(field, rules, ctx);
            self.hazards.draw_weather(field, ctx);
            signs::draw(field, hunt, rules.moths_left, ctx.seconds - view.caught_at, night_age, ctx.subtick);
            hud::draw(field, rules, ctx.seconds - self.life_lost_at, ctx);
            calls::draw_breaths(field, rules, ctx);
            echo::draw_rings_and_marks(field, hunt, ctx);
            // Under the creatures, so that a hint never hides an owl.
            self.lessons.draw(field, rules, ctx);
            hazards::draw_webs_and_jams(field, rules, night_age, ctx);
            view.moths.draw(field, rules.seen_moths(ctx.subtick), &hunt.bats, night_age, ctx);
            ctx.draw_juice(field);
            ctx.draw_rival(field, |field, view: &Self, rival, ctx| {
                view.hunt.draw_bats(field, &rival.hunt, None, ctx);
            });
            view.draw_bats(field, hunt, ctx.since_end.filter(|_| hunt.phase == Phase::Over), ctx);
            self.hazards.draw_tangles(field, rules, ctx);
            self.draw_owls(field, rules, ctx);
        });
        hud::draw_banners(canvas, rules, night_age, since_fed, self.bonus, ctx.subtick);
        view.draw_seats(canvas, hunt, ctx);
        let (title, colour) = match hunt.phase {
            Phase::Won => ("You outlasted the dark!", Colour::GOLD),
            _ if rules.lives > 0 => ("Hungry at dawn", Colour::PINK),
            _ => ("The owl got you!", Colour::ORANGE),
        };
        hunt::draw_ending(canvas, hunt, title, colour, ctx);
    }
}
