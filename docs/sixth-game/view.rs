//! The view: events become particles and sounds, and the rules' state becomes sprites.

use glam::vec2;

use super::rules::{Event, Stars};
use crate::canvas::{Burst, Canvas, Colour, Juice, SCREEN, art, ease};
use crate::engine::{Assist, DrawContext, Ending, View};
use crate::sound::{Cue, Music, sounds};

pub const COMPASS: Assist =
    Assist { name: "compass", title: "Compass", help: "Points to the next star in Stars." };

const NEBULAE: [Colour; 4] = [Colour::VIOLET, Colour::TEAL, Colour::PINK, Colour::BLUE];
const DISTANT_STARS: u32 = 80;

#[derive(Clone)]
pub struct StarsView;

impl View for StarsView {
    type Rules = Stars;

    fn new(_: &Stars) -> Self {
        Self
    }

    fn react(&mut self, event: &Event, _: &Stars, juice: &mut Juice) -> Option<Cue> {
        let Event::StarTaken { at } = *event;
        juice.burst(&Burst::SPARKLE, at);
        Some(sounds::menu::SELECT.cue())
    }

    fn music(&self, _: &Stars) -> Option<Music> {
        None
    }

    fn draw(&self, rules: &Stars, canvas: &mut Canvas, ctx: DrawContext) {
        draw_sky(canvas, ctx.seconds);
        let ship = rules.ship.at(ctx.subtick);
        canvas.sprite(art::common::SPARKLE, rules.star).wide(64.0).rotated(ctx.seconds).tinted(Colour::GOLD);
        ctx.draw_rival(canvas, |canvas, _: &Self, rival, ctx| {
            canvas.sprite(art::common::HEART, rival.ship.at(ctx.subtick)).wide(64.0);
        });
        canvas.sprite(art::common::HEART, ship).wide(64.0);
        if ctx.settings.shows(&COMPASS) {
            let way = (rules.star - ship).normalize_or_zero();
            canvas.sprite(art::common::ARROW, ship + 48.0 * way).rotated(way.to_angle()).flashing(true);
        }
        ctx.draw_juice(canvas);

        canvas.label(rules.score, vec2(640.0, 50.0), 48.0);
        canvas.label(rules.clock.whole_seconds_left(), vec2(1240.0, 50.0), 32.0).right();
        Ending { title: "Dawn", colour: Colour::TEAL, stats: &[("Stars", rules.score)] }.draw(canvas, ctx);
    }
}

fn draw_sky(canvas: &mut Canvas, seconds: f32) {
    let somewhere = |index| SCREEN.size() * vec2(ease::scatter(index, 1), ease::scatter(index, 2));
    canvas.fill_rect(SCREEN, Colour::INK);
    for (index, colour) in (0..).zip(NEBULAE) {
        canvas.glow(somewhere(index), 1200.0, colour).faded(0.5);
    }
    for index in 0..DISTANT_STARS {
        let sway = vec2(8.0 * ease::wave(0.2 * seconds + ease::scatter(index, 4)), 0.0);
        canvas.sprite(art::common::DOT, somewhere(index) + sway).wide(2.0 + 3.0 * ease::scatter(index, 3));
    }
}
