//! How Banquet looks and sounds. Its field is the screen.

mod gauges;
mod hints;
mod lanes;
mod receipt;

use glam::{Vec2, vec2};

use super::student::{self, Mood, Student};
use super::{FOOD_COLOURS, SLOW, VANISH_SECONDS, ending, feast, hall, hud, market};
use crate::base::{Rect, TICK};
use crate::canvas::art::{common, saturday as art};
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, ease};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, View};
use crate::games::saturday::banquet::chart::{Dish, LANDING_Y, Lane};
use crate::games::saturday::banquet::rules::Banquet;
use crate::games::saturday::banquet::serving::{Event, FULL_APPETITE, Serving};
use crate::games::saturday::banquet::tray;
use crate::games::saturday::banquet::tune::Tune;
use crate::input::Action;
use crate::sound::{Cue, Music, Sound, sounds};

const DASH: Prompt = Prompt(&[Action::FIRE], "hold to dash");
pub const BANQUET_CONTROLS: &[Prompt] = &[Prompt(SIDEWAYS, "move the tray"), DASH, SLOW];

/// Each tune's theme and the colour of its lights, in the order of [`Tune`].
const STAGING: [(&Sound, Colour); 6] = [
    (&sounds::saturday::STROLL_THEME, Colour::GOLD),
    (&sounds::saturday::POLKA_THEME, Colour::GREEN),
    (&sounds::saturday::TANGO_THEME, Colour::RED),
    (&sounds::saturday::DISCO_THEME, Colour::PINK),
    (&sounds::saturday::SURF_THEME, Colour::TEAL),
    (&sounds::saturday::GALOP_THEME, Colour::VIOLET),
];
const GOAL: [&str; 2] = [
    "Catch every dish, on the beat!",
    "When the lane forks, the gold one pays triple. It is lined with pizza.",
];
const TAGS: [&str; 5] = ["breaks chain", "drains dash", "drains dash", "30 points", "40 points"];
const TRAY_TOP: f32 = LANDING_Y + 14.0;
const WAITING_MUSIC_AMPLITUDE: f32 = 0.7;
const DIMMING: f32 = 0.8;
/// Below this share of the appetite, the student worries and the gauge throbs.
const LOW_APPETITE: f32 = 0.3;
const DISHES_PER_PILE_ITEM: u32 = 12;
/// Junk, and a dash that is tapped, are heard no more often than this.
const NOISE_INTERVAL_SECONDS: f32 = 0.25;
/// A dash leaves a ghost of the tray at each of these ticks before.
const GHOST_TICKS: [i32; 3] = [3, 6, 9];
/// The hall's lights take this long to go down as a chart starts.
const LIGHTS_DOWN_SECONDS: f32 = 0.5;

pub struct BanquetView {
    student: Student,
    /// When each of these last happened.
    left_market_at: f32,
    started_at: f32,
    multiplied_at: f32,
    hurt_at: f32,
    noise_at: f32,
    dashed_at: f32,
    /// When the chart in play first cost some appetite, and when it ended.
    first_hurt_at: Option<f32>,
    ended_at: Option<f32>,
}

fn theme_of(tune: Tune) -> &'static Sound {
    STAGING[tune as usize].0
}

/// The chart's time at a frame, in ticks.
fn moment(serving: &Serving, subtick: f32) -> f32 {
    (serving.now - 1) as f32 + subtick
}

/// 1 on each beat, and dying away before the next.
fn pulse(serving: &Serving, ctx: DrawContext) -> f32 {
    let beat = moment(serving, ctx.subtick) / serving.chart.tune.ticks_per_beat();
    if ctx.settings.reduced_motion { 0.0 } else { 1.0 - ease::out(beat.rem_euclid(1.0)) }
}

fn is_low(serving: &Serving) -> bool {
    serving.appetite < LOW_APPETITE * FULL_APPETITE
}

impl BanquetView {
    fn catch(&mut self, dish: Dish, points: u32, serving: &Serving, juice: &mut Juice) -> Option<Cue> {
        let (at, kind, is_rich) = (vec2(dish.x, LANDING_Y), dish.food() as usize, dish.lane == Lane::Rich);
        let crumbs = Burst { region: common::DOT, colours: &FOOD_COLOURS[kind..=kind], ..Burst::SPARKLE };
        let count = if dish.is_nibble { 2 } else { 7 };
        juice.burst(&Burst { count, size: 11.0, spread: 1.2, speed: 420.0, gravity: 600.0, ..crumbs }, at);
        if dish.is_nibble {
            return Some(sounds::saturday::NIBBLE.cue());
        }
        let ring = Burst { region: common::RING, count: 1, size: 84.0, speed: 0.0, seconds: 0.3, ..crumbs };
        juice.burst(&Burst { glows: true, ..ring }, at);
        if serving.tally.caught % DISHES_PER_PILE_ITEM == 1 {
            let from_tray = at - vec2(serving.tray.x.now(), TRAY_TOP);
            self.student.catch(dish.food(), from_tray / student::scale_for(tray::WIDTH), juice.now());
        }
        self.student.scored_at = juice.now();
        if is_rich {
            juice.burst(&Burst { count: 6, speed: 480.0, ..Burst::SPARKLE }, at);
        }
        juice.score(points, at - vec2(0.0, 10.0), 18.0, if is_rich { Colour::GOLD } else { Colour::CREAM });
        Some(sounds::saturday::DISH.pitched(if is_rich { 7.0 } else { 0.0 }).felt_by(0, Cue::TAP))
    }

    fn hurt(&mut self, now: f32) {
        self.hurt_at = now;
        self.first_hurt_at.get_or_insert(now);
    }

    /// Whether a noise may be heard now. If so, the next must wait.
    fn may_make_noise(&mut self, now: f32) -> bool {
        let may = now - self.noise_at >= NOISE_INTERVAL_SECONDS;
        self.noise_at = if may { now } else { self.noise_at };
        may
    }

    fn mood(&self, rules: &Banquet, seconds: f32) -> Mood {
        match rules.phase {
            Phase::Ready | Phase::Won => Mood::Pleased,
            Phase::Playing if seconds - self.hurt_at > NOISE_INTERVAL_SECONDS => {
                if is_low(&rules.serving) {
                    Mood::Anxious
                } else {
                    Mood::Calm
                }
            }
            _ => Mood::Beaten,
        }
    }

    fn draw_hall(&self, rules: &Banquet, canvas: &mut Canvas, ctx: DrawContext) {
        let serving = &rules.serving;
        let since_end = self.ended_at.map(|at| (ctx.seconds - at).max(0.0));
        let age = since_end.unwrap_or(0.0);
        // Once a chart has ended its food stands still, and the diners cheer unless it was lost.
        let mut ctx = ctx;
        ctx.subtick = if since_end.is_some() { 1.0 } else { ctx.subtick };
        ctx.since_end = since_end.filter(|_| rules.phase != Phase::Over);
        let progress = (moment(serving, ctx.subtick) / serving.chart.end_of_bars() as f32).clamp(0.0, 1.0);
        hall::draw(canvas, progress, ctx.seconds - self.multiplied_at, ctx);
        let darkness =
            ease::smooth((ctx.seconds - self.started_at) / LIGHTS_DOWN_SECONDS) - ease::smooth(age);
        draw_lights(&mut canvas.faded(darkness), serving, ctx);

        let visibility = 1.0 - ease::smooth(age / VANISH_SECONDS);
        if visibility > 0.0 {
            lanes::draw(&mut canvas.faded(visibility), serving, ctx);
            self.draw_tray_lights(&mut canvas.faded(visibility), serving, ctx);
        }
        hud::draw_pillars(canvas);
        gauges::draw_pillars(canvas, rules, progress, self, ctx);
        let tray = vec2(serving.tray.x.at(ctx.subtick), TRAY_TOP) + ctx.shake();
        let spotlight = &mut ending::spotlight(canvas, tray, student::scale_for(tray::WIDTH), age);
        self.student.draw(spotlight, self.mood(rules, ctx.seconds), false, ctx);
        gauges::draw_beside_tray(&mut canvas.faded(visibility), serving, tray, self, ctx);
        ctx.draw_juice(canvas);
        match since_end {
            Some(age) => receipt::draw(canvas, rules, ctx.settings, age),
            None => hints::draw(canvas, rules, self.first_hurt_at.map(|at| ctx.seconds - at), ctx),
        }
    }

    fn draw_tray_lights(&self, canvas: &mut Canvas, serving: &Serving, ctx: DrawContext) {
        let strength = 1.0 - ease::smooth((ctx.seconds - self.dashed_at) / NOISE_INTERVAL_SECONDS);
        let x = serving.tray.x.at(ctx.subtick);
        canvas.glow(vec2(x, TRAY_TOP), 240.0, lanes::DASH_COLOUR).faded(0.6 * strength);
        // The tray's top always shines, so that the eye finds it while it reads the lane.
        canvas
            .fill(common::GLOW, Rect::around(vec2(x, TRAY_TOP), vec2(2.0 * tray::WIDTH, 56.0)))
            .faded(0.55)
            .additive();
        for ago in GHOST_TICKS {
            let [Some(from), Some(to)] = [1, 0].map(|more| serving.tray_x_on(serving.now - ago - more))
            else {
                continue;
            };
            canvas
                .sprite(art::TRAY, vec2(from + (to - from) * ctx.subtick, TRAY_TOP))
                .pivoted(vec2(0.5, 0.0))
                .wide(tray::WIDTH)
                .tinted(lanes::DASH_COLOUR)
                .faded(strength * 2.0 / ago as f32);
        }
    }
}

/// Darkens the hall, and lights it in the tune's colour with lamps that take turns on the beat.
fn draw_lights(canvas: &mut Canvas, serving: &Serving, ctx: DrawContext) {
    let (colour, pulse) = (STAGING[serving.chart.tune as usize].1, pulse(serving, ctx));
    canvas.fill_rect(SCREEN, Colour::hex(0x170f22).mix(colour, 0.07).faded(DIMMING));
    let beat = (moment(serving, ctx.subtick) / serving.chart.tune.ticks_per_beat()).floor() as i32;
    for (lamp, x) in (0..).zip([315.0, 965.0]) {
        let flash = if (beat + lamp) % 2 == 0 { pulse } else { 0.0 };
        canvas.glow(vec2(x, 205.0), 560.0, colour).faded(0.16 + 0.14 * flash);
    }
}

impl View for BanquetView {
    type Rules = Banquet;

    fn new(_: &Banquet) -> Self {
        Self {
            student: Student::new(0),
            left_market_at: LONG_AGO,
            started_at: LONG_AGO,
            multiplied_at: LONG_AGO,
            hurt_at: LONG_AGO,
            noise_at: LONG_AGO,
            dashed_at: LONG_AGO,
            first_hurt_at: None,
            ended_at: None,
        }
    }

    fn react(&mut self, event: &Event, rules: &Banquet, juice: &mut Juice) -> Option<Cue> {
        let (serving, now) = (&rules.serving, juice.now());
        let tray = vec2(serving.tray.x.now(), TRAY_TOP);
        match *event {
            Event::Started => {
                let left_market_at = if rules.grades.is_empty() { now } else { LONG_AGO };
                *self = Self { left_market_at, started_at: now, ..Self::new(rules) };
                Some(sounds::saturday::TICK.cue())
            }
            Event::Caught { dish, points } => self.catch(dish, points, serving, juice),
            Event::Missed(dish) => {
                self.hurt(now);
                let puff =
                    Burst { region: common::PUFF, colours: &[Colour::RED], count: 5, ..Burst::SPARKLE };
                juice.burst(&Burst { size: 40.0, ..puff }, vec2(dish.x, TRAY_TOP));
                Some(sounds::saturday::MISS.cue())
            }
            Event::AtePizza => {
                self.hurt(now);
                Some(feast::splat(tray, juice).felt_by(0, Cue::THUMP))
            }
            Event::AteJunk => self.may_make_noise(now).then(|| sounds::saturday::NIBBLE.pitched(-17.0)),
            Event::MultiplierRose => {
                self.multiplied_at = now;
                juice.burst(&Burst { count: 14, size: 26.0, speed: 420.0, ..Burst::SPARKLE }, tray);
                Some(sounds::saturday::MULTIPLY.cue())
            }
            Event::Dashed => self.may_make_noise(now).then(|| sounds::saturday::DASH.cue()),
            Event::Finished => {
                self.ended_at = Some(now);
                Some(sounds::saturday::OVER.cue())
            }
            Event::LostAppetite => {
                self.ended_at = Some(now);
                Some(sounds::saturday::STUFFED.cue().felt_by(0, Cue::JOLT))
            }
        }
    }

    fn tick(&mut self, rules: &Banquet, juice: &mut Juice) {
        let tray = &rules.serving.tray;
        self.student.tick(tray.x.step() / tray::WALK);
        if tray.is_dashing && rules.phase == Phase::Playing {
            self.dashed_at = juice.now();
        }
    }

    /// In ticks of dashing, so that a dash does not overshoot the pointer.
    fn toward_pointer(rules: &Banquet, pointer: Vec2) -> Option<Vec2> {
        let way = (pointer.x - rules.serving.tray.x.now()) / tray::DASH;
        (rules.phase == Phase::Playing).then_some(vec2(way, 0.0))
    }

    /// A chart's tune plays while the run waits for it, so it has been synthesised by the first beat.
    fn music(&self, rules: &Banquet) -> Option<Music> {
        Some(match rules.upcoming() {
            Some(chart) => Music { theme: theme_of(chart.tune), amplitude: WAITING_MUSIC_AMPLITUDE },
            None if rules.phase == Phase::Playing => {
                Music { theme: theme_of(rules.serving.chart.tune), amplitude: Music::IN_PLAY }
            }
            None => Music { theme: &sounds::saturday::THEME, amplitude: WAITING_MUSIC_AMPLITUDE },
        })
    }

    fn music_seconds(rules: &Banquet) -> Option<f32> {
        (rules.phase == Phase::Playing).then_some(rules.serving.now as f32 * TICK)
    }

    fn draw(&self, rules: &Banquet, canvas: &mut Canvas, ctx: DrawContext) {
        let draw_market = |canvas: &mut Canvas| {
            market::draw_street(canvas, GOAL, TAGS, ctx.seconds);
            let note = format_args!("Now serving: {}", rules.serving.chart.title);
            market::draw_hints(canvas, &[DASH, SLOW], note, ctx.seconds);
        };
        let age = if rules.is_at_market() { 0.0 } else { ctx.seconds - self.left_market_at };
        market::curtain(canvas, age, |canvas| self.draw_hall(rules, canvas, ctx), draw_market);
    }
}
