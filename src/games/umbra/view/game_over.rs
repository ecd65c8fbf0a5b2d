//! The end of a Classic run: what killed the hero, the counts, the weapons, and the seed (U13).

use glam::{Vec2, vec2};

use super::super::crawl::Crawl;
use super::style::MUTED;
use super::{hero_panel, hud, looks};
use crate::canvas::{Canvas, Colour, seats};
use crate::engine::{DrawContext, Ending};

const SUMMARY_HEIGHT: f32 = 170.0;

pub fn draw(canvas: &mut Canvas, crawl: &Crawl, ctx: DrawContext) {
    let [enemies, bosses, rooms] = hud::counts(crawl.tally);
    let stats = &[enemies, bosses, rooms, ("Score", crawl.tally.score())];
    Ending { title: "YOU DIED", colour: Colour::RED, stats }.draw_with(
        canvas,
        ctx,
        SUMMARY_HEIGHT,
        |canvas, place| {
            let at = |x: f32, y: f32| vec2(place.centre().x + x, place.min.y + y);
            draw_death(canvas, crawl, at(0.0, 40.0));
            if let [hero] = &crawl.heroes[..] {
                hero_panel::draw_weapons(canvas, &hero.weapons, at(0.0, 108.0), 56.0);
            } else {
                for (seat, x) in [-95.0, 125.0].into_iter().enumerate() {
                    seats::badge(canvas, seat, at(x - 102.0, 108.0), 28.0);
                    hero_panel::draw_weapons(canvas, &crawl.heroes[seat].weapons, at(x, 108.0), 34.0);
                }
            }
            let players = if crawl.heroes.len() > 1 { " --players 2" } else { "" };
            let again =
                format_args!("This dungeon again: pentacade play umbra --seed {}{players}", crawl.seed);
            canvas.label(again, at(0.0, 154.0), 15.0).max_width(place.size().x).coloured(MUTED);
        },
    );
}

/// Who fell, and to what.
pub fn draw_death(canvas: &mut Canvas, crawl: &Crawl, centre: Vec2) {
    let Some((seat, cause)) = crawl.death else { return };
    let (portrait, killer) = looks::cause(cause);
    canvas.sprite(portrait, centre - vec2(140.0, 0.0)).scaled(68.0 / portrait.size.y);
    let fell = format_args!("{} fell to", crawl.heroes[seat].identity.name());
    canvas.label(fell, centre + vec2(-86.0, -14.0), 18.0).left().max_width(250.0).coloured(MUTED);
    canvas.label(killer, centre + vec2(-86.0, 15.0), 28.0).left().coloured(Colour::PINK);
}
