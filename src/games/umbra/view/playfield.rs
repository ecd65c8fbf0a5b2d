//! The middle of the screen: the room, all that is in it, and the slide from one room to the next.

use std::rc::Rc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::super::crawl::Crawl;
use super::super::foe::Foe;
use super::super::room::Room;
use super::backdrop::{BOUNDS, Backdrop};
use super::event_times::EventTimes;
use super::flourishes::Flourishes;
use super::style::PLAYFIELD;
use super::{foes, hazards, hero, looks, pickups, slashes, stations, tags, warnings};
use crate::base::{Circle, Direction};
use crate::canvas::{Canvas, Colour, art, ease, seats};
use crate::engine::DrawContext;
use crate::input::MAX_PLAYERS;

const SLIDE_SECONDS: f32 = 0.45;
const DOOR_SECONDS: f32 = 0.25;
const LANTERN_RADIUS: f32 = 235.0;
const LANTERN_COLOUR: Colour = Colour::hex(0xc89c58);
/// How long the lantern takes to go out when the hero dies.
const LANTERN_FADE_SECONDS: f32 = 1.2;
const HURT_TINT_SECONDS: f32 = 0.5;
/// Two lanterns are each this much dimmer, or the floor between them would glare.
const SHARED_LANTERN_STRENGTH: f32 = 0.75;

pub fn field_to_screen(at: Vec2) -> Vec2 {
    PLAYFIELD.centre() + (at - BOUNDS.centre()) * (PLAYFIELD.size() / BOUNDS.size()).min_element()
}

pub fn screen_to_field(at: Vec2) -> Vec2 {
    BOUNDS.centre() + (at - PLAYFIELD.centre()) / (PLAYFIELD.size() / BOUNDS.size()).min_element()
}

/// The slide out of `room`, which the heroes left by the door on `side`, standing at `from`.
#[derive(Clone)]
pub struct Transition {
    pub room: Rc<Room>,
    pub side: Direction,
    pub from: Vec<Vec2>,
    pub started_at: f32,
}

#[derive(Clone, Default)]
pub struct Playfield {
    pub transition: Option<Transition>,
    /// Foes that are melting away, and when each died.
    pub corpses: Vec<(Foe, f32)>,
    /// Where area attacks landed, and when.
    pub blasts: Vec<(Circle, f32)>,
    pub flourishes: Flourishes,
}

impl Playfield {
    pub fn remove_finished(&mut self, now: f32) {
        self.flourishes.remove_finished(now);
        self.corpses.retain(|(_, died_at)| now - died_at < foes::MELT_SECONDS);
        self.blasts.retain(|(_, landed_at)| now - landed_at < warnings::BLAST_SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas, crawl: &Crawl, times: &EventTimes, ctx: DrawContext) {
        canvas.fill_rect(PLAYFIELD, Colour::INK);
        let mut viewport = canvas.viewport(BOUNDS, PLAYFIELD);
        let mut field = viewport.moved(ctx.shake());
        let mut ambient = looks::scenery(&crawl.room).ambient;
        let mut heroes_at: ArrayVec<Vec2, MAX_PLAYERS> =
            crawl.heroes.iter().map(|hero| hero.body.position.at(ctx.subtick)).collect();
        let opening =
            if crawl.room.is_open() { (ctx.seconds - times.doors_opened) / DOOR_SECONDS } else { 0.0 };
        let mut doors = door_states(&crawl.room, opening);
        let mut slide = Vec2::ZERO;
        let mut hero_opacity = 1.0;

        if let Some(Transition { ref room, side, ref from, started_at }) = self.transition {
            let age = ctx.seconds - started_at;
            let entrance = &mut doors[side.opposite() as usize];
            *entrance = entrance.max(1.0 - (age - SLIDE_SECONDS) / DOOR_SECONDS);
            let progress = ease::smooth(age / SLIDE_SECONDS);
            if progress < 1.0 {
                let span = side.vector() * BOUNDS.size();
                slide = span * (1.0 - progress);
                ambient = looks::scenery(room).ambient.mix(ambient, progress);
                for (at, &from) in heroes_at.iter_mut().zip(from) {
                    *at = (from - span).lerp(*at, progress);
                }
                // The hero is hidden while passing under the two walls.
                hero_opacity = ease::smooth((progress - 0.5).abs() * 4.0 - 1.0);
                let previous = Backdrop {
                    room,
                    lantern: middle(&heroes_at) + span,
                    seed: room.number,
                    doors: door_states(room, 1.0),
                };
                previous.draw(&mut field.moved(slide - span), ctx.seconds);
            }
        }

        let field = &mut field.moved(slide);
        let lantern = 1.0 - ease::smooth(ctx.since_end.unwrap_or(0.0) / LANTERN_FADE_SECONDS);
        field.ambient(ambient);
        let strength = if heroes_at.len() > 1 { SHARED_LANTERN_STRENGTH } else { 1.0 };
        for &at in &heroes_at {
            field.light(at, LANTERN_RADIUS, LANTERN_COLOUR.faded(strength * lantern));
        }
        Backdrop { room: &crawl.room, lantern: middle(&heroes_at), seed: crawl.room.number, doors }
            .draw(field, ctx.seconds);
        self.draw_contents(field, crawl, &heroes_at, hero_opacity, times, ctx);

        let hurt_tint = 1.0
            - ease::out((ctx.seconds - times.hurt.into_iter().fold(f32::MIN, f32::max)) / HURT_TINT_SECONDS);
        viewport.fill_rect(
            BOUNDS,
            Colour::RED.faded(if ctx.settings.reduced_motion { 0.0 } else { 0.16 * hurt_tint }),
        );
    }

    fn draw_contents(
        &self,
        field: &mut Canvas,
        crawl: &Crawl,
        heroes_at: &[Vec2],
        hero_opacity: f32,
        times: &EventTimes,
        ctx: DrawContext,
    ) {
        let room = &crawl.room;
        hazards::draw_traps(field, room);
        stations::draw(field, room, ctx.seconds);
        for marker in &room.spawn_markers {
            warnings::draw_spawn_marker(field, marker, ctx);
        }
        for foe in &room.foes {
            foes::draw_shadow(field, foe, ctx);
        }
        // Slashes go beneath the foes and their warnings, which a fan of them would hide.
        for slash in &crawl.slashes {
            slashes::draw(field, slash, &crawl.heroes[slash.swing.seat], ctx);
        }
        self.flourishes.draw(field, ctx.seconds);
        for hazard in &room.hazards {
            hazards::draw(field, hazard, ctx);
        }
        if ctx.since_end.is_none() {
            for foe in &room.foes {
                warnings::draw_threats(field, foe, &room.layout, ctx);
            }
        }
        for &(area, landed_at) in &self.blasts {
            warnings::draw_blast(field, area, ctx.seconds - landed_at);
        }
        for pickup in &room.pickups {
            pickups::draw(field, pickup, ctx.seconds);
        }
        for (foe, died_at) in &self.corpses {
            foes::draw_corpse(field, foe, ctx.seconds - died_at, ctx.settings.reduced_motion);
        }
        let (feet, are_two) =
            (|seat: usize| heroes_at[seat] + vec2(0.0, crawl.heroes[seat].body.radius), heroes_at.len() > 1);
        for seat in 0..heroes_at.len() {
            field.sprite(art::common::SHADOW, feet(seat)).wide(44.0).faded(hero_opacity);
            if ctx.since_end.is_none() {
                hero::draw_companions(&mut field.faded(hero_opacity), &crawl.heroes[seat], ctx);
            }
            if are_two {
                hero::draw_seat_ring(&mut field.faded(hero_opacity), seat, feet(seat));
            }
        }

        // Foes go back to front, by picking the next each time: there are few, and sorting would allocate.
        let depths = || room.foes.iter().map(|foe| foes::feet(foe, ctx.subtick).y).zip(0..);
        let after = |last: (f32, usize)| {
            depths().filter(|next| *next > last).reduce(|a, b| if b < a { b } else { a })
        };
        for (_, index) in std::iter::successors(after((f32::MIN, 0)), |&last| after(last)) {
            foes::draw(field, &room.foes[index], ctx);
        }
        // The heroes go in front of every foe, so that no boss can hide them.
        let farthest = usize::from(are_two && heroes_at[1].y < heroes_at[0].y);
        for seat in (0..heroes_at.len()).map(|index| index ^ farthest) {
            let (hero, field) = (&crawl.heroes[seat], &mut field.faded(hero_opacity));
            hero::draw(field, hero, seat, feet(seat), times, ctx);
            if are_two && ctx.since_end.is_none() {
                seats::badge(field, seat, feet(seat) - vec2(0.0, 80.0), 20.0);
            }
            pickups::draw_found_weapon(
                field,
                hero.weapon(),
                heroes_at[seat],
                ctx.seconds - times.weapon_found[seat],
            );
        }
        ctx.draw_juice(field);
        tags::draw(field, room, heroes_at, ctx);
        for bolt in &room.bolts {
            warnings::draw_bolt(field, bolt, ctx.subtick);
        }
    }
}

fn door_states(room: &Room, opening: f32) -> [f32; 4] {
    Direction::ALL.map(|side| if room.is_sealed(side) { 0.0 } else { opening })
}

fn middle(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}
