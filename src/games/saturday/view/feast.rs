//! What Feast mode draws and plays: a player's stream of catches, and their multiplier.

use glam::{Vec2, vec2};

use super::{FOOD_COLOURS, FOOD_REGIONS};
use crate::base::Rect;
use crate::canvas::art::common;
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, ease};

use crate::games::saturday::feast::MAX_MULTIPLIER;
use crate::games::saturday::food::Food;
use crate::games::saturday::player::Player;
use crate::games::saturday::tuning::FEAST;
use crate::sound::{Cue, sounds};

/// The hall is this much darker, so that small foods stand out.
pub const DIMMING: f32 = 0.72;
/// Catches come by the hundred, so their sounds and their floating points are limited to these intervals.
const SOUND_INTERVAL_SECONDS: f32 = 0.1;
const POINTS_INTERVAL_SECONDS: f32 = 0.5;

const WOBBLE_SECONDS: f32 = 0.4;
/// The multiplier's meter, relative to the middle of the tray's top.
const METER: Rect = Rect::new(44.0, 42.0, 64.0, 9.0);

#[derive(Clone)]
pub struct Streak {
    /// Which side of the tray the meter is on: 1 for the right, or -1 where a rival stands there.
    side: f32,
    sounded_at: f32,
    points_shown_at: f32,
    pending_points: u32,
    multiplier_changed_at: f32,
}

impl Streak {
    pub fn new(is_rightmost: bool) -> Self {
        Self {
            side: if is_rightmost { 1.0 } else { -1.0 },
            sounded_at: LONG_AGO,
            points_shown_at: LONG_AGO,
            pending_points: 0,
            multiplier_changed_at: LONG_AGO,
        }
    }

    /// Returns whether this catch should be heard.
    pub fn catch(&mut self, food: Food, at: Vec2, points: u32, juice: &mut Juice) -> bool {
        self.pending_points += points;
        let is_due = juice.now() - self.sounded_at >= SOUND_INTERVAL_SECONDS;
        if is_due {
            self.sounded_at = juice.now();
            let colours = &FOOD_COLOURS[food as usize..=food as usize];
            juice.burst(&Burst { colours, count: 3, size: 18.0, spread: 1.3, ..Burst::SPARKLE }, at);
        }
        is_due
    }

    pub fn on_multiplier_changed(&mut self, before: u32, now: u32, tray: Vec2, juice: &mut Juice) -> Cue {
        self.multiplier_changed_at = juice.now();
        if now > before {
            juice.burst(&Burst { count: 14, size: 26.0, speed: 420.0, ..Burst::SPARKLE }, tray);
            return sounds::saturday::MULTIPLY.climbed(now as usize - 2);
        }
        splat(tray, juice)
    }

    pub fn tick(&mut self, tray: Vec2, juice: &mut Juice) {
        if self.pending_points > 0 && juice.now() - self.points_shown_at >= POINTS_INTERVAL_SECONDS {
            self.points_shown_at = juice.now();
            juice.score(
                std::mem::take(&mut self.pending_points),
                tray + vec2(-98.0 * self.side, 30.0),
                24.0,
                Colour::GOLD,
            );
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, player: &Player, subtick: f32, seconds: f32) {
        let Some(multiplier) = player.multiplier else { return };
        let x = player.tray_x.at(subtick) + (self.side - 1.0) * METER.centre().x;
        let tray = vec2(x.clamp(8.0 - METER.min.x, SCREEN.max.x - METER.max.x - 8.0), FEAST.tray_top);
        let wobble = ease::wobble((seconds - self.multiplier_changed_at) / WOBBLE_SECONDS);
        let canvas = &mut canvas.moved(tray + vec2(0.0, -4.0 * wobble));
        let colour =
            Colour::CREAM.mix(Colour::GOLD, (multiplier.value - 1) as f32 / (MAX_MULTIPLIER - 1) as f32);
        canvas.nine_slice(common::PILL, METER.grown(Vec2::splat(2.0)), Colour::INK);
        canvas.nine_slice(
            common::PILL,
            Rect { max: METER.min + METER.size() * vec2(multiplier.progress(), 1.0), ..METER },
            Colour::GREEN,
        );
        let label_at = vec2(METER.centre().x, METER.min.y - 17.0);
        canvas.label(format_args!("×{}", multiplier.value), label_at, 28.0).coloured(colour).outlined();
    }
}

/// A pizza bursts on the tray.
pub fn splat(tray: Vec2, juice: &mut Juice) -> Cue {
    let slices = Burst {
        region: FOOD_REGIONS[Food::Pizza as usize],
        colours: &[Colour::WHITE],
        size: 34.0,
        speed: 520.0,
        ..Burst::SPARKLE
    };
    juice.burst(&slices, tray);
    juice.shake(6.0);
    sounds::saturday::SPLAT.cue()
}
