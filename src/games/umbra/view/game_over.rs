//! The end of a run: what killed the hero, the counts, the weapons, and the seed (U13).

use glam::vec2;

use super::super::rules::Umbra;
use super::style::MUTED;
use super::{hud, looks};
use crate::canvas::widgets::{self, AFTER_A_GAME, Dialog};
use crate::canvas::{Canvas, Colour};

const SUMMARY_HEIGHT: f32 = 170.0;

pub fn draw(canvas: &mut Canvas, rules: &Umbra, age: f32) {
    let [enemies, bosses, rooms] = hud::counts(rules.tally);
    let stats = &[enemies, bosses, rooms, ("Score", rules.tally.score())];
    let dialog = Dialog { title: "YOU DIED", colour: Colour::RED, stats, prompts: &[AFTER_A_GAME] };
    dialog.draw_with(canvas, widgets::ending_entry(age), SUMMARY_HEIGHT, |canvas, place| {
        let at = |x: f32, y: f32| vec2(place.centre().x + x, place.min.y + y);
        if let Some(killer) = rules.killer {
            let portrait = looks::foe(killer.kind).sheet[0][2];
            canvas.sprite(portrait, at(-140.0, 40.0)).scaled(68.0 / portrait.size.y);
            canvas
                .label(format_args!("{} fell to", rules.identity.name()), at(-86.0, 26.0), 18.0)
                .left()
                .max_width(250.0)
                .coloured(MUTED);
            canvas.label(killer.name, at(-86.0, 55.0), 28.0).left().coloured(Colour::PINK);
        }
        hud::draw_weapons(canvas, &rules.hero.weapons, at(0.0, 108.0), 56.0);
        let again = format_args!("This dungeon again: pentacade play umbra --seed {}", rules.seed);
        canvas.label(again, at(0.0, 154.0), 15.0).max_width(place.size().x).coloured(MUTED);
    });
}
