//! The middle of the screen: the room, all that is in it, and the slide from one room to the next.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::super::room::Room;
use super::super::rules::Umbra;
use super::chamber::{self, CHAMBER, Chamber};
use super::{UmbraView, figures, foes, warnings};
use crate::base::{Direction, Rect};
use crate::canvas::{Canvas, Colour, art, ease};
use crate::engine::DrawContext;

/// Where the chamber is on the screen.
pub const WINDOW: Rect = Rect::new(304.0, 0.0, 672.0, 720.0);
const SLIDE_SECONDS: f32 = 0.45;
const DOOR_SECONDS: f32 = 0.25;
const LANTERN_RADIUS: f32 = 235.0;
const LANTERN: Colour = Colour::hex(0xc89c58);
/// The lantern gutters out over this long when the hero dies, in seconds.
const GUTTER_SECONDS: f32 = 1.2;
const WOUND_TINT_SECONDS: f32 = 0.5;

/// The hero's way out of the room before.
pub struct Passage {
    pub room: Rc<Room>,
    pub by: Direction,
    pub from: Vec2,
    pub began_at: f32,
}

impl UmbraView {
    pub(super) fn draw_scene(&self, rules: &Umbra, canvas: &mut Canvas, ctx: DrawContext) {
        canvas.fill_rect(WINDOW, Colour::INK);
        let mut window = canvas.viewport(CHAMBER, WINDOW);
        let mut field = window.moved(ctx.shake());
        let mut ambient = chamber::ambient(rules.room.kind);
        let mut hero = rules.hero.body.position.at(ctx.subtick);
        let mut doors =
            [if rules.room.is_open() { (ctx.seconds - self.opened_at) / DOOR_SECONDS } else { 0.0 }; 4];
        let (mut slide, mut hero_opacity) = (Vec2::ZERO, 1.0);

        if let Some(Passage { ref room, by, from, began_at }) = self.passage {
            let age = ctx.seconds - began_at;
            let entrance = &mut doors[by.opposite() as usize];
            *entrance = entrance.max(1.0 - (age - SLIDE_SECONDS) / DOOR_SECONDS);
            let progress = ease::smooth(age / SLIDE_SECONDS);
            if progress < 1.0 {
                let span = by.vector() * CHAMBER.size();
                slide = span * (1.0 - progress);
                ambient = chamber::ambient(room.kind).mix(ambient, progress);
                hero = (from - span).lerp(hero, progress);
                // Out of sight while under the two walls.
                hero_opacity = ease::smooth((progress - 0.5).abs() * 4.0 - 1.0);
                let behind =
                    Chamber { room, lantern: hero + span, number: rules.tally.rooms - 1, doors: [1.0; 4] };
                behind.draw(&mut field.moved(slide - span), ctx.seconds);
            }
        }

        let field = &mut field.moved(slide);
        let lantern = 1.0 - ease::smooth(ctx.since_end.unwrap_or(0.0) / GUTTER_SECONDS);
        field.ambient(ambient);
        field.light(hero, LANTERN_RADIUS, LANTERN.faded(lantern));
        Chamber { room: &rules.room, lantern: hero, number: rules.tally.rooms, doors }
            .draw(field, ctx.seconds);
        self.draw_contents(rules, field, hero, hero_opacity, ctx);

        let pain = 1.0 - ease::out((ctx.seconds - self.hurt_at) / WOUND_TINT_SECONDS);
        window.fill_rect(
            CHAMBER,
            Colour::RED.faded(if ctx.settings.reduced_motion { 0.0 } else { 0.16 * pain }),
        );
    }

    fn draw_contents(
        &self,
        rules: &Umbra,
        field: &mut Canvas,
        hero: Vec2,
        hero_opacity: f32,
        ctx: DrawContext,
    ) {
        let room = &rules.room;
        room.omens.iter().for_each(|omen| warnings::draw_omen(field, omen, ctx));
        room.foes.iter().for_each(|foe| foes::draw_shadow(field, foe, ctx));
        // Beneath the foes and their marks, which a fan of slashes would hide.
        rules
            .slashes
            .iter()
            .for_each(|slash| figures::draw_slash(field, slash, rules.hero.weapon().colour, ctx));
        if ctx.since_end.is_none() {
            room.foes.iter().for_each(|foe| warnings::draw_threats(field, foe, &room.layout, ctx));
        }
        self.blasts
            .iter()
            .for_each(|&(patch, began)| warnings::draw_blast(field, patch, ctx.seconds - began));
        room.pickups.iter().for_each(|pickup| figures::draw_pickup(field, pickup, ctx.seconds));
        self.remains.iter().for_each(|(foe, died_at)| {
            foes::draw_remains(field, foe, ctx.seconds - died_at, ctx.settings.reduced_motion)
        });
        let feet = hero + vec2(0.0, rules.hero.body.radius);
        field.sprite(art::common::SHADOW, feet).wide(44.0).faded(hero_opacity);

        // Back to front, by picking the next each time: there are few, and sorting would need a list.
        let depths = || room.foes.iter().map(|foe| foes::feet(foe, ctx.subtick).y).zip(0..);
        let after = |last: (f32, usize)| {
            depths().filter(|next| *next > last).reduce(|a, b| if b < a { b } else { a })
        };
        for (_, index) in std::iter::successors(after((f32::MIN, 0)), |&last| after(last)) {
            foes::draw(field, &room.foes[index], ctx);
        }
        // In front of them all, so that no boss can hide the hero.
        self.draw_hero(rules, &mut field.faded(hero_opacity), feet, ctx);

        self.draw_find(rules, field, hero, ctx.seconds);
        ctx.draw_juice(field);
        let figures = || room.foes.iter().map(|foe| foe.body.centre()).chain([hero]);
        room.foes.iter().for_each(|foe| foes::draw_tag(field, foe, figures(), ctx));
        room.bolts.iter().for_each(|bolt| warnings::draw_bolt(field, bolt, ctx.subtick));
    }
}
