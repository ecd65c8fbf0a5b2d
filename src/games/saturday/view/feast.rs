//! Feast mode's own parts of the picture and the sound: the torrent, the multiplier and the courses.

use glam::{Vec2, vec2};

use super::{COLOURS, REGIONS};
use crate::base::Rect;
use crate::canvas::art::common;
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, ease, widgets};
use crate::games::saturday::feast::menu::COURSES;
use crate::games::saturday::feast::{Feast, HIGHEST_MULTIPLIER};
use crate::games::saturday::food::Food;
use crate::games::saturday::rules::Saturday;
use crate::games::saturday::service::FEAST;
use crate::sound::{Cue, sounds};

/// The hall is this much darker, so that small foods stand out.
pub const DIMMING: f32 = 0.72;
/// Catches come by the hundred, so they are heard and counted up in batches, this far apart in seconds.
const BOIP_SECONDS: f32 = 0.1;
const TALLY_SECONDS: f32 = 0.5;
const BANNER_AT: Vec2 = vec2(640.0, 70.0);
const BANNER_SECONDS: f32 = 2.0;
const RING_SECONDS: f32 = 0.4;
/// From the middle of the tray's top.
const METER: Rect = Rect::new(44.0, 42.0, 64.0, 9.0);

pub struct FeastLook {
    boiped_at: f32,
    tallied_at: f32,
    untallied: u32,
    multiplied_at: f32,
    served_at: f32,
}

impl FeastLook {
    pub fn new() -> Self {
        Self {
            boiped_at: LONG_AGO,
            tallied_at: LONG_AGO,
            untallied: 0,
            multiplied_at: LONG_AGO,
            served_at: LONG_AGO,
        }
    }

    /// Says whether this catch stands for its batch.
    pub fn catch(&mut self, food: Food, at: Vec2, points: u32, juice: &mut Juice) -> bool {
        self.untallied += points;
        let is_due = juice.now() - self.boiped_at >= BOIP_SECONDS;
        if is_due {
            self.boiped_at = juice.now();
            let colours = &COLOURS[food as usize..=food as usize];
            juice.burst(&Burst { colours, count: 3, size: 18.0, spread: 1.3, ..Burst::SPARKLE }, at);
        }
        is_due
    }

    pub fn multiply(&mut self, before: u32, feast: &Feast, tray: Vec2, juice: &mut Juice) -> Cue {
        self.multiplied_at = juice.now();
        if feast.multiplier > before {
            juice.burst(&Burst { count: 14, size: 26.0, speed: 420.0, ..Burst::SPARKLE }, tray);
            return sounds::saturday::MULTIPLY.climbed(feast.multiplier as usize - 2);
        }
        let splat = Burst {
            region: REGIONS[0],
            colours: &[Colour::WHITE],
            size: 34.0,
            speed: 520.0,
            ..Burst::SPARKLE
        };
        juice.burst(&splat, tray);
        juice.shake(6.0);
        sounds::saturday::SPLAT.cue()
    }

    pub fn serve(&mut self, now: f32) -> Cue {
        self.served_at = now;
        sounds::saturday::START.pitched(5.0)
    }

    pub fn follow(&mut self, tray: Vec2, juice: &mut Juice) {
        if self.untallied > 0 && juice.now() - self.tallied_at >= TALLY_SECONDS {
            self.tallied_at = juice.now();
            juice.score(std::mem::take(&mut self.untallied), tray + vec2(-98.0, 30.0), 24.0, Colour::GOLD);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rules: &Saturday, feast: &Feast, subtick: f32, seconds: f32) {
        canvas.sprite_batch(&REGIONS, Vec2::splat(FEAST.food_size), &rules.foods, subtick);
        widgets::banner(
            canvas,
            COURSES[feast.course].name,
            BANNER_AT,
            seconds - self.served_at,
            BANNER_SECONDS,
        );

        let tray = vec2(rules.tray_x.at(subtick).min(SCREEN.max.x - METER.max.x - 8.0), FEAST.tray_top);
        let canvas = &mut canvas
            .moved(tray + vec2(0.0, -4.0 * ease::wobble((seconds - self.multiplied_at) / RING_SECONDS)));
        let colour =
            Colour::CREAM.mix(Colour::GOLD, (feast.multiplier - 1) as f32 / (HIGHEST_MULTIPLIER - 1) as f32);
        canvas.nine_slice(common::PILL, METER.grown(Vec2::splat(2.0)), Colour::INK);
        canvas.nine_slice(
            common::PILL,
            Rect { max: METER.min + METER.size() * vec2(feast.appetite(), 1.0), ..METER },
            Colour::GREEN,
        );
        let figure = vec2(METER.centre().x, METER.min.y - 17.0);
        canvas.label(format_args!("×{}", feast.multiplier), figure, 28.0).coloured(colour).outlined();
    }
}
