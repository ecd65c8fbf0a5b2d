//! How Saturday Night looks and sounds. Everything is laid out in canvas units but the food and the tray.

mod banquet;
mod ending;
mod feast;
mod hall;
mod hud;
mod market;
mod pile;
mod student;
#[cfg(test)]
mod tests;

use glam::{Vec2, vec2};

pub use self::banquet::{BANQUET_CONTROLS, BANQUET_CONTROLS_FOR_TWO, BanquetView};
use self::feast::Streak;
use self::student::{Mood, Student};
use super::feast::courses::COURSES;
use super::food::Food;
use super::rules::{Event, Saturday};
use super::tuning::{CLASSIC, FEAST};
use crate::base::TICK;
use crate::canvas::art::{common, saturday as art};
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::canvas::{AtlasRegion, Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, ease, widgets};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, Ending, View};
use crate::input::Action;
use crate::sound::{Cue, Music, sounds};

pub const SLOW: Prompt = Prompt(&[Action::SLOW], "slow");
pub const CONTROLS_FOR_TWO: &[Prompt] = &[Prompt(SIDEWAYS, "move"), SLOW];

/// Canvas units per field unit in Classic, whose field is as high as the screen.
const SCALE: f32 = SCREEN.max.y / CLASSIC.field.max.y;
/// The foods' sprites. This array and the next two are in the order of [`Food::ALL`].
pub const FOOD_REGIONS: [AtlasRegion; 5] = [art::PIZZA, art::COKE, art::FRIES, art::YOGHURT, art::SALAD];
const FOOD_COLOURS: &[Colour; 5] = &[Colour::ORANGE, Colour::RED, Colour::BLUE, Colour::PINK, Colour::GREEN];
/// The catch sound climbs a major pentatonic scale with the food's points.
const CATCH_SEMITONES: [f32; 5] = [-3.0, 0.0, 2.0, 4.0, 7.0];
/// The clock ticks aloud for this many seconds at the end.
const LAST_SECONDS: u32 = 5;
/// The music's amplitude during play, low so that the catch sound stands clear (S9).
const MUSIC_AMPLITUDE_IN_PLAY: f32 = 0.1;
/// Food that is still in the air at midnight shrinks away in this time.
const VANISH_SECONDS: f32 = 0.3;
/// In Feast mode, the pile grows by one item for this many catches.
const CATCHES_PER_PILE_ITEM: u32 = 180;
const LAMPLIGHT: Colour = Colour::hex(0xffb060);
const COURSE_BANNER_AT: Vec2 = vec2(640.0, 70.0);
const COURSE_BANNER_SECONDS: f32 = 2.0;
/// Trays that keep meeting are heard no more often than this.
const NUDGE_INTERVAL_SECONDS: f32 = 0.6;

#[derive(Clone)]
pub struct SaturdayView {
    /// By seat.
    students: Vec<Student>,
    streaks: Vec<Streak>,
    started_at: f32,
    course_started_at: f32,
    nudged_at: f32,
    /// When each kind of food was last caught.
    caught_at: [f32; 5],
}

impl SaturdayView {
    fn catch(
        &mut self,
        seat: usize,
        food: Food,
        at: Vec2,
        points: u32,
        rules: &Saturday,
        juice: &mut Juice,
    ) -> Option<Cue> {
        let (now, kind) = (juice.now(), food as usize);
        let (player, student) = (&rules.players[seat], &mut self.students[seat]);
        let (tray, scale) = tray_on_screen(rules, player.tray_x.now());
        if let Some(multiplier) = player.multiplier {
            let catches: u32 = player.caught.iter().map(|tally| tally.count).sum();
            if catches > CATCHES_PER_PILE_ITEM * student.pile.count() as u32 {
                student.catch(food, (at - tray) / scale, now);
            }
            let semitones = CATCH_SEMITONES[kind] + multiplier.value as f32;
            let is_heard = self.streaks[seat].catch(food, at, points, juice);
            return is_heard.then(|| sounds::saturday::CATCH.pitched(semitones));
        }
        let at = field_to_screen(at);
        self.caught_at[kind] = now;
        if food.points() > 0 {
            student.scored_at = now;
        }
        student.catch(food, (at - tray) / scale, now);

        let colours = &FOOD_COLOURS[kind..=kind];
        let crumbs = Burst { region: common::DOT, colours, size: 15.0, spread: 1.3, ..Burst::SPARKLE };
        juice.burst(&Burst { speed: 480.0, gravity: 600.0, ..crumbs }, at);
        juice.burst(&Burst { count: 3 * food.points(), size: 34.0, speed: 460.0, ..Burst::SPARKLE }, at);
        let colour = if food.points() > 0 { Colour::GOLD } else { Colour::CREAM };
        juice.score(food.points(), at - vec2(0.0, 50.0), 42.0 + 5.0 * food.points() as f32, colour);
        Some(sounds::saturday::CATCH.pitched(CATCH_SEMITONES[kind]).felt_by(seat, Cue::TAP))
    }

    fn nudge(&mut self, rules: &Saturday, juice: &mut Juice) -> Option<Cue> {
        if juice.now() - std::mem::replace(&mut self.nudged_at, juice.now()) < NUDGE_INTERVAL_SECONDS {
            return None;
        }
        let (seam, _) = tray_on_screen(rules, rules.tray(0).max.x);
        juice.burst(&Burst { count: 7, size: 22.0, speed: 300.0, ..Burst::SPARKLE }, seam);
        Some(sounds::saturday::TICK.pitched(-12.0).felt_by(0, Cue::TAP).felt_by(1, Cue::TAP))
    }

    fn draw_round(&self, rules: &Saturday, canvas: &mut Canvas, ctx: DrawContext) {
        let since_end = ctx.since_end.unwrap_or(0.0);
        let since_salad = ctx.seconds - self.caught_at[Food::Salad as usize];
        hall::draw(canvas, rules.clock.progress(), since_salad, ctx);
        if rules.feast.is_some() {
            hud::draw_pillars(canvas);
            canvas.fill_rect(SCREEN, Colour::INK.faded(feast::DIMMING * (1.0 - ease::smooth(since_end))));
        }

        ctx.draw_rival(canvas, |canvas, view: &Self, rival, ctx| {
            for (student, player) in view.students.iter().zip(&rival.players) {
                let (tray, scale) = tray_on_screen(rival, player.tray_x.at(ctx.subtick));
                student.draw(&mut student::canvas_at(canvas, tray, scale), Mood::Calm, false, ctx);
            }
        });
        // Rivals stay where they are, since the result takes the middle of the screen.
        let posing_for = if rules.players.len() == 1 { since_end } else { 0.0 };
        for (student, player) in self.students.iter().zip(&rules.players) {
            let (tray, scale) = tray_on_screen(rules, player.tray_x.at(ctx.subtick));
            let canvas = &mut ending::spotlight(canvas, tray + ctx.shake(), scale, posing_for);
            student.draw(canvas, mood(rules, player.score), rules.players.len() > 1, ctx);
        }
        let subtick = if rules.phase == Phase::Playing { ctx.subtick } else { 1.0 };
        let visibility = 1.0 - ease::smooth(since_end / VANISH_SECONDS);
        match &rules.feast {
            Some(feast) if visibility > 0.0 => {
                let canvas = &mut canvas.faded(visibility);
                canvas.crowd(&FOOD_REGIONS, Vec2::splat(FEAST.food_size), &rules.foods, subtick);
                let age = ctx.seconds - self.course_started_at;
                widgets::banner(
                    canvas,
                    COURSES[feast.course].name,
                    COURSE_BANNER_AT,
                    age,
                    COURSE_BANNER_SECONDS,
                );
                for (streak, player) in self.streaks.iter().zip(&rules.players) {
                    streak.draw(canvas, player, subtick, ctx.seconds);
                }
            }
            Some(_) => {}
            None => {
                draw_falling_food(rules, canvas, subtick, visibility, ctx.seconds);
                hud::draw_pillars(canvas);
                hud::draw_candle(canvas, rules.clock.progress(), ctx);
                hud::draw_prices(canvas, &self.caught_at, ctx.seconds);
            }
        }
        hud::draw_signs(canvas, rules, |seat| ctx.seconds - self.students[seat].scored_at);
        ctx.draw_juice(canvas);
        match (&rules.players[..], ctx.since_end) {
            ([first, second], _) => Ending::draw_versus(canvas, ctx, [first.score, second.score]),
            ([player], Some(age)) => ending::draw(canvas, player, ctx.settings, age),
            _ => {}
        }
    }
}

impl View for SaturdayView {
    type Rules = Saturday;

    fn new(rules: &Saturday) -> Self {
        let seats = 0..rules.players.len();
        Self {
            students: seats.clone().map(Student::new).collect(),
            streaks: seats.map(|seat| Streak::new(seat + 1 == rules.players.len())).collect(),
            started_at: LONG_AGO,
            course_started_at: LONG_AGO,
            nudged_at: LONG_AGO,
            caught_at: [LONG_AGO; 5],
        }
    }

    fn react(&mut self, event: &Event, rules: &Saturday, juice: &mut Juice) -> Option<Cue> {
        match *event {
            Event::Started => {
                self.started_at = juice.now();
                Some(sounds::saturday::START.cue())
            }
            Event::Caught { seat, food, at, points } => self.catch(seat, food, at, points, rules, juice),
            Event::Nudged => self.nudge(rules, juice),
            Event::MultiplierChanged { seat, before } => {
                let (now, tray) = (rules.players[seat].multiplier?.value, rules.tray(seat).centre());
                let cue = self.streaks[seat].on_multiplier_changed(before, now, tray, juice);
                Some(cue.felt_by(seat, if now > before { Cue::TAP } else { Cue::THUMP }))
            }
            Event::NextCourse => {
                self.course_started_at = juice.now();
                Some(sounds::saturday::START.pitched(5.0))
            }
            Event::Second(left) => (left <= LAST_SECONDS).then(|| sounds::saturday::TICK.cue()),
            Event::TimeUp => {
                if rules.players.iter().any(|player| player.score > 0) {
                    juice
                        .burst(&Burst { count: 28, size: 40.0, speed: 900.0, ..Burst::SPARKLE }, hall::CLOCK);
                }
                Some(sounds::saturday::OVER.cue())
            }
        }
    }

    fn tick(&mut self, rules: &Saturday, juice: &mut Juice) {
        for (seat, (student, streak)) in self.students.iter_mut().zip(&mut self.streaks).enumerate() {
            student.tick(rules.players[seat].tray_x.step() / (rules.tuning.tray_speed * TICK));
            streak.tick(rules.tray(seat).centre(), juice);
        }
    }

    fn toward_pointer(rules: &Saturday, pointer: Vec2) -> Option<Vec2> {
        let (tray, _) = tray_on_screen(rules, rules.players[0].tray_x.now());
        let travel = rules.tuning.tray_speed * TICK * if rules.feast.is_some() { 1.0 } else { SCALE };
        (rules.phase == Phase::Playing).then(|| vec2((pointer.x - tray.x) / travel, 0.0))
    }

    fn music(&self, rules: &Saturday) -> Option<Music> {
        let amplitude = if rules.phase == Phase::Playing { MUSIC_AMPLITUDE_IN_PLAY } else { 1.0 };
        Some(Music { theme: &sounds::saturday::THEME, amplitude })
    }

    fn draw(&self, rules: &Saturday, canvas: &mut Canvas, ctx: DrawContext) {
        market::curtain(
            canvas,
            if rules.phase == Phase::Ready { 0.0 } else { ctx.seconds - self.started_at },
            |canvas| self.draw_round(rules, canvas, ctx),
            |canvas| market::draw(canvas, rules, ctx.seconds),
        );
    }
}

/// Of the player who has this score.
fn mood(rules: &Saturday, score: u32) -> Mood {
    match rules.phase {
        Phase::Over if score > 0 && rules.players.iter().all(|player| player.score <= score) => Mood::Pleased,
        Phase::Over => Mood::Beaten,
        _ if rules.clock.whole_seconds_left() <= LAST_SECONDS => Mood::Anxious,
        _ => Mood::Calm,
    }
}

fn field_to_screen(in_field: Vec2) -> Vec2 {
    SCREEN.centre() + (in_field - CLASSIC.field.centre()) * SCALE
}

/// The middle of the tray's top, and the scale that the student is drawn at.
fn tray_on_screen(rules: &Saturday, tray_x: f32) -> (Vec2, f32) {
    let tuning = rules.tuning;
    let top = vec2(tray_x, tuning.tray_top);
    match rules.feast {
        Some(_) => (top, student::scale_for(tuning.tray_size.x)),
        None => (field_to_screen(top), tuning.tray_size.x / CLASSIC.tray_size.x),
    }
}

fn draw_falling_food(rules: &Saturday, canvas: &mut Canvas, subtick: f32, scale: f32, seconds: f32) {
    let width = CLASSIC.food_size * SCALE * scale;
    for item in rules.foods.items() {
        let (at, kind) = (field_to_screen(item.at(subtick)), Food::of(item) as usize);
        let rocking = 0.2 * ease::wave(0.7 * seconds + item.centre.x);
        let halo = FOOD_COLOURS[kind].mix(Colour::CREAM, 0.5);
        canvas.glow(at, 2.0 * width, halo).faded(0.4);
        canvas.sprite(FOOD_REGIONS[kind], at).wide(width).rotated(rocking);
    }
}

/// A pool of warm light.
fn glow(canvas: &mut Canvas, at: Vec2, width: f32, strength: f32) {
    canvas.glow(at, width, LAMPLIGHT).faded(strength);
}

/// From -1 to 1, unevenly, like a flame.
fn flicker(seconds: f32) -> f32 {
    0.6 * ease::wave(1.3 * seconds) + 0.4 * ease::wave(2.9 * seconds)
}
