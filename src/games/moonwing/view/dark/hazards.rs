//! Webs, gusts, rain and a tiger moth's jamming.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::base::{Interpolated, TICK};
use crate::canvas::{Burst, Canvas, Colour, Juice, SCREEN, art, ease};
use crate::engine::DrawContext;
use crate::games::moonwing::dark::wind::GUST_SPEED;
use crate::games::moonwing::dark::{Dark, JAM_RADIUS};
use crate::games::moonwing::moth::Species;
use crate::games::moonwing::view::{ART_ROTATION, halo};
use crate::input::MAX_PLAYERS;

const WEB_WIDTH: f32 = 112.0;
const WEB_ARRIVAL_SECONDS: f32 = 0.5;
const SILK: Burst =
    Burst { colours: &[Colour::WHITE, Colour::BLUE], count: 12, size: 16.0, ..Burst::SPARKLE };
/// A torn web takes this share of the tangle to close round the bat.
const WRAPPING_SHARE: f32 = 0.2;
const RAINDROPS: u32 = 150;
/// In units/s.
const RAIN_VELOCITY: Vec2 = vec2(-130.0, 820.0);
const RAIN_COLOUR: Colour = Colour::hex(0x8fb4f0);
const RAIN_FADE_SECONDS: f32 = 1.0;
const WIND_STREAKS: u32 = 44;
/// Streaks cross the screen this many times as fast as a gust carries a bat.
const STREAK_PACE: f32 = 5.0;
/// Rain and streaks start again this far outside the screen.
const OFF_SCREEN: f32 = 120.0;
const JAM_ZIGS: u32 = 40;
const JAM_ZIG_DEPTH: f32 = 9.0;
const JAM_HZ: f32 = 2.0;

#[derive(Clone)]
pub struct Hazards {
    /// From 0 to 1.
    rain: Interpolated<f32>,
    /// How far the present gust has blown, and its speed as a share of the strongest.
    blown: Interpolated<f32>,
    gust: Interpolated<f32>,
    /// Where each seat's latest web hung.
    torn: [Vec2; MAX_PLAYERS],
}

impl Hazards {
    pub fn new(rules: &Dark) -> Self {
        let rain = Interpolated::new(rules.tonight().has_rain.into());
        Self { rain, blown: Interpolated::default(), gust: Interpolated::default(), torn: Default::default() }
    }

    pub fn tear(&mut self, seat: usize, web: Vec2, juice: &mut Juice) {
        self.torn[seat] = web;
        juice.burst(&SILK, web);
    }

    pub fn tick(&mut self, rules: &Dark) {
        self.rain.fade(rules.tonight().has_rain && rules.moths_left > 0, RAIN_FADE_SECONDS);
        self.gust.begin_tick();
        self.gust.set(rules.wind.speed.now() / GUST_SPEED);
        self.blown.begin_tick();
        self.blown.set(self.blown.now() + rules.wind.speed.now() * TICK);
    }

    pub fn draw_weather(&self, canvas: &mut Canvas, ctx: DrawContext) {
        self.draw_rain(canvas, ctx);
        let gust = self.gust.at(ctx.subtick);
        let canvas = &mut canvas.faded(ease::out(gust.abs()));
        if ctx.settings.reduced_motion {
            draw_wind_arrows(canvas, gust);
        } else {
            draw_wind_streaks(canvas, self.blown.at(ctx.subtick));
        }
    }

    fn draw_rain(&self, canvas: &mut Canvas, ctx: DrawContext) {
        let fallen = if ctx.settings.reduced_motion { Vec2::ZERO } else { RAIN_VELOCITY * ctx.seconds };
        for index in 0..RAINDROPS {
            let (at, pace) = drift(index, fallen);
            let colour = RAIN_COLOUR.faded(self.rain.at(ctx.subtick) * (0.2 + 0.25 * pace));
            let streak = canvas.sprite(art::common::DOT, at).sized(vec2(26.0 + 22.0 * pace, 2.2));
            streak.rotated(RAIN_VELOCITY.to_angle()).tinted(colour);
        }
    }

    pub fn draw_tangles(&self, canvas: &mut Canvas, rules: &Dark, ctx: DrawContext) {
        for ((bat, tangle), torn) in rules.hunt.bats.iter().zip(&rules.tangles).zip(self.torn) {
            let progress = tangle.progress_at(ctx.subtick);
            let at = torn.lerp(bat.flier.position.at(ctx.subtick), ease::out(progress / WRAPPING_SHARE));
            let web = canvas.sprite(art::moonwing::WEB, at).wide(WEB_WIDTH);
            web.squashed(0.12 * ease::wave(4.0 * progress)).faded(4.0 * (1.0 - progress));
        }
    }
}

/// Where a raindrop or a streak is once the air has moved by `travel`, and its own pace, from 0 to 1.
fn drift(index: u32, travel: Vec2) -> (Vec2, f32) {
    let sky = SCREEN.grown(Vec2::splat(OFF_SCREEN));
    let [x, y, pace] = [21, 22, 23].map(|salt| ease::scatter(index, salt));
    (sky.min + (vec2(x, y) * sky.size() + travel * (0.7 + 0.6 * pace)).rem_euclid(sky.size()), pace)
}

fn draw_wind_streaks(canvas: &mut Canvas, blown: f32) {
    for index in 0..WIND_STREAKS {
        let (at, pace) = drift(index, vec2(STREAK_PACE * blown, 0.0));
        let at = at + vec2(0.0, 14.0 * ease::wave(at.x / 600.0 + pace));
        if index % 3 == 0 {
            let leaf = canvas.sprite(art::moonwing::FEATHER, at).wide(22.0).rotated(at.x / 70.0);
            leaf.tinted(Colour::TEAL.faded(0.8));
        } else {
            let streak = canvas.sprite(art::common::DOT, at).sized(vec2(90.0 + 110.0 * pace, 2.5));
            streak.tinted(RAIN_COLOUR.faded(0.3));
        }
    }
}

/// With reduced motion, a gust's direction is told by arrows that stand still.
fn draw_wind_arrows(canvas: &mut Canvas, gust: f32) {
    let heading = vec2(gust, 0.0).to_angle();
    for index in 0..WIND_STREAKS {
        let arrow = canvas.sprite(art::moonwing::POINTER, drift(index, Vec2::ZERO).0).wide(26.0);
        arrow.rotated(heading + ART_ROTATION).tinted(RAIN_COLOUR.faded(0.6));
    }
}

pub fn draw_webs_and_jams(canvas: &mut Canvas, rules: &Dark, night_age: f32, ctx: DrawContext) {
    for (web, clarity) in rules.seen_webs(ctx.subtick) {
        let canvas = &mut canvas.faded(clarity * ease::out(night_age / WEB_ARRIVAL_SECONDS));
        halo(canvas, web.centre, 1.6 * WEB_WIDTH, Colour::BLUE.faded(0.25));
        let sway = 0.06 * ease::wave(0.4 * ctx.seconds + web.centre.x);
        canvas.sprite(art::moonwing::WEB, web.centre).wide(WEB_WIDTH).rotated(sway);
    }
    let tigers = rules.seen_moths(ctx.subtick).filter(|(moth, _)| moth.species == Species::Tiger);
    let seconds = if ctx.settings.reduced_motion { 0.0 } else { ctx.seconds };
    for (tiger, clarity) in tigers {
        draw_jam(&mut canvas.faded(clarity), tiger.flier.position.at(ctx.subtick), seconds);
    }
}

/// A jagged ring round all that a tiger moth hides.
fn draw_jam(canvas: &mut Canvas, centre: Vec2, seconds: f32) {
    let corner = |zig: u32| {
        let zig = zig % JAM_ZIGS;
        let depth = JAM_ZIG_DEPTH * (1.0 + 0.6 * ease::wave(JAM_HZ * seconds + ease::scatter(zig, 31)));
        let radius = JAM_RADIUS + if zig.is_multiple_of(2) { depth } else { -depth };
        centre + radius * Vec2::from_angle(TAU * zig as f32 / JAM_ZIGS as f32)
    };
    canvas.sprite(art::common::DOT, centre).wide(2.0 * JAM_RADIUS).tinted(Colour::hex(0x180818).faded(0.35));
    for zig in 0..JAM_ZIGS {
        let (from, to) = (corner(zig), corner(zig + 1));
        let line =
            canvas.sprite(art::common::DOT, from.midpoint(to)).sized(vec2(from.distance(to) + 6.0, 3.5));
        line.rotated((to - from).to_angle()).tinted(Colour::ORANGE.faded(0.8));
    }
}
