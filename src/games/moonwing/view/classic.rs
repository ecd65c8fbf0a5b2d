//! Classic's view: the meadow under a full moon.

use glam::{Vec2, vec2};

use super::hunt::{self, HuntView};
use super::{echo, meadow, moths, signs, sky};
use crate::canvas::{Canvas, Colour, Juice, widgets};
use crate::engine::{DrawContext, View};
use crate::games::moonwing::event::Event;
use crate::games::moonwing::rules::Moonwing;
use crate::sound::{Cue, Music, sounds};

const BANNER_AT: Vec2 = vec2(640.0, 66.0);
const BANNER_SECONDS: f32 = 2.2;

#[derive(Clone)]
pub struct MoonwingView(HuntView);

impl View for MoonwingView {
    type Rules = Moonwing;

    fn new(rules: &Moonwing) -> Self {
        Self(HuntView::new(&rules.hunt))
    }

    fn react(&mut self, event: &Event, rules: &Moonwing, juice: &mut Juice) -> Option<Cue> {
        let cue = self.0.react(event, &rules.hunt, juice);
        if *event != Event::NightBegan {
            return cue;
        }
        moths::burst_arrivals(&rules.hunt.moths, juice);
        Some(sounds::moonwing::NIGHT.cue())
    }

    fn tick(&mut self, rules: &Moonwing, juice: &mut Juice) {
        self.0.tick(&rules.hunt, juice);
    }

    fn toward_pointer(rules: &Moonwing, pointer: Vec2) -> Option<Vec2> {
        Some(hunt::toward_pointer(&rules.hunt, pointer))
    }

    fn music(&self, rules: &Moonwing) -> Option<Music> {
        Some(Music { theme: &sounds::moonwing::THEME, amplitude: hunt::music_amplitude(&rules.hunt) })
    }

    fn draw(&self, rules: &Moonwing, canvas: &mut Canvas, ctx: DrawContext) {
        let (Self(view), Moonwing { hunt }) = (self, rules);
        let night_age = ctx.seconds - view.night_began_at;
        hunt::shaken(canvas, ctx, |field| {
            sky::draw(field, ctx.seconds, night_age);
            meadow::draw(field, ctx.seconds, Colour::WHITE, 1.0);
            signs::draw(
                field,
                hunt,
                rules.moths_left() as u32,
                ctx.seconds - view.caught_at,
                night_age,
                ctx.subtick,
            );
            echo::draw_rings_and_marks(field, hunt, ctx);
            let moths = hunt.moths.iter().map(|moth| (moth, moths::moonlit_opacity(moth, ctx.subtick)));
            view.moths.draw(field, moths, &hunt.bats, night_age, ctx);
            ctx.draw_juice(field);
            ctx.draw_rival(field, |field, Self(view), rival, ctx| {
                view.draw_bats(field, &rival.hunt, None, ctx)
            });
            view.draw_bats(field, hunt, ctx.since_end, ctx);
            for pose in view.owls.poses(hunt, ctx) {
                pose.draw(field);
            }
            view.draw_seats(field, hunt, ctx);
        });
        widgets::banner(canvas, format_args!("Night {}", hunt.night), BANNER_AT, night_age, BANNER_SECONDS);
        hunt::draw_ending(canvas, hunt, "The owl got you!", Colour::ORANGE, ctx);
    }
}
