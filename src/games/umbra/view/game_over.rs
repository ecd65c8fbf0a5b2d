//! The end of a run: what killed the hero, the counts, the weapons, and the seed (U13).

use glam::vec2;

use super::super::rules::Umbra;
use super::style::MUTED;
use super::{hero_panel, hud, looks};
use crate::canvas::{Canvas, Colour, seats};
use crate::engine::{DrawContext, Ending};

const SUMMARY_HEIGHT: f32 = 170.0;

pub fn draw(canvas: &mut Canvas, rules: &Umbra, ctx: DrawContext) {
    let [enemies, bosses, rooms] = hud::counts(rules.tally);
    let stats = &[enemies, bosses, rooms, ("Score", rules.tally.score())];
    Ending { title: "YOU DIED", colour: Colour::RED, stats }.draw_with(
        canvas,
        ctx,
        SUMMARY_HEIGHT,
        |canvas, place| {
            let at = |x: f32, y: f32| vec2(place.centre().x + x, place.min.y + y);
            if let Some((seat, killer)) = rules.death {
                let portrait = looks::foe(killer.kind).sheet[0][2];
                canvas.sprite(portrait, at(-140.0, 40.0)).scaled(68.0 / portrait.size.y);
                canvas
                    .label(
                        format_args!("{} fell to", rules.heroes[seat].identity.name()),
                        at(-86.0, 26.0),
                        18.0,
                    )
                    .left()
                    .max_width(250.0)
                    .coloured(MUTED);
                canvas.label(killer.name, at(-86.0, 55.0), 28.0).left().coloured(Colour::PINK);
            }
            if let [hero] = &rules.heroes[..] {
                hero_panel::draw_weapons(canvas, &hero.weapons, at(0.0, 108.0), 56.0);
            } else {
                for (seat, x) in [-95.0, 125.0].into_iter().enumerate() {
                    seats::badge(canvas, seat, at(x - 102.0, 108.0), 28.0);
                    hero_panel::draw_weapons(canvas, &rules.heroes[seat].weapons, at(x, 108.0), 34.0);
                }
            }
            let players = if rules.heroes.len() > 1 { " --players 2" } else { "" };
            let again =
                format_args!("This dungeon again: pentacade play umbra --seed {}{players}", rules.seed);
            canvas.label(again, at(0.0, 154.0), 15.0).max_width(place.size().x).coloured(MUTED);
        },
    );
}
