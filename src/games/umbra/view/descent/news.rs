//! Words that come and go over the room: a new floor, a reward, a fusion.

use glam::{Vec2, vec2};

use super::super::style::PLAYFIELD;
use super::super::{looks, relic_looks};
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, LONG_AGO, art, ease, widgets};
use crate::games::umbra::descent::Run;
use crate::games::umbra::descent::wares::{POTION_HP, PURSE_GOLD, TRIAL_GOLD, WHETSTONE_POWER};
use crate::games::umbra::inventory::RelicKind;
use crate::games::umbra::relics;
use crate::games::umbra::reward::Reward;
use crate::input::MAX_PLAYERS;

const FLOOR_SECONDS: f32 = 2.2;
const REWARD_SECONDS: f32 = 2.0;
const FUSION_SECONDS: f32 = 4.0;
/// On the far wall, where it hides no foe.
const TITLE: Vec2 = vec2(640.0, 42.0);
const FUSION_CARD: Rect = Rect::new(420.0, 150.0, 440.0, 150.0);
/// A relic can complete two fusions at once.
const MAX_FUSIONS: usize = 2;

/// Times are on the clock of [`Juice::now`](crate::canvas::Juice::now).
#[derive(Clone)]
pub struct News {
    pub floor_reached_at: f32,
    pub reward: Option<(Reward, f32)>,
    pub relic_found_at: [f32; MAX_PLAYERS],
    fusions: [Option<(RelicKind, f32)>; MAX_FUSIONS],
}

impl Default for News {
    fn default() -> Self {
        Self {
            floor_reached_at: LONG_AGO,
            reward: None,
            relic_found_at: [LONG_AGO; MAX_PLAYERS],
            fusions: [None; MAX_FUSIONS],
        }
    }
}

/// Rises quickly from 0, and is back there after `seconds`.
fn presence(age: f32, seconds: f32) -> f32 {
    ease::out(age / 0.25).min(ease::smooth((seconds - age) / 0.4))
}

impl News {
    /// One fusion waits for the one before.
    pub fn announce_fusion(&mut self, relic: RelicKind, now: f32) {
        let start = self.fusions[1].map_or(now, |(_, start)| now.max(start + FUSION_SECONDS));
        self.fusions = [self.fusions[1], Some((relic, start))];
    }

    pub fn draw(&self, canvas: &mut Canvas, run: &Run, seconds: f32) {
        let (age, at) = (seconds - self.floor_reached_at, TITLE);
        widgets::banner(canvas, run.place.floor().name, at, age, FLOOR_SECONDS);
        if age < FLOOR_SECONDS {
            let depth = format_args!("Depth {}: {}", run.route.depth.0, run.route.depth.describe().0);
            canvas.faded(presence(age, FLOOR_SECONDS)).label(depth, at + vec2(0.0, 44.0), 20.0).outlined();
        }
        if let Some((reward, at)) = self.reward.filter(|(_, at)| seconds - at < REWARD_SECONDS) {
            draw_reward(canvas, reward, seconds - at);
        }
        for (relic, start) in self
            .fusions
            .into_iter()
            .flatten()
            .filter(|(_, start)| (0.0..FUSION_SECONDS).contains(&(seconds - start)))
        {
            draw_fusion(canvas, relic, seconds - start);
        }
    }
}

fn draw_reward(canvas: &mut Canvas, reward: Reward, age: f32) {
    let (shown, amount, what) = match reward {
        Reward::Gold => (reward, PURSE_GOLD, "gold"),
        Reward::Trial => (Reward::Gold, TRIAL_GOLD, "gold"),
        Reward::Potion => (reward, POTION_HP, "hit points"),
        Reward::Whetstone => (reward, WHETSTONE_POWER, "power"),
        Reward::Heart => (reward, 1, "life"),
        Reward::Relic | Reward::Shop | Reward::Shrine => return,
    };
    let (sign, canvas) = (looks::reward(shown), &mut canvas.faded(presence(age, REWARD_SECONDS)));
    let at = PLAYFIELD.centre() - vec2(0.0, 100.0 + 24.0 * ease::out(age / REWARD_SECONDS));
    canvas.glow(at, 190.0, sign.colour).faded(0.6);
    canvas.sprite(sign.icon, at).wide(72.0 * ease::pop(age / 0.3));
    canvas
        .label(format_args!("+{amount} {what}"), at + vec2(0.0, 58.0), 28.0)
        .coloured(Colour::GOLD)
        .outlined();
}

fn draw_fusion(canvas: &mut Canvas, kind: RelicKind, age: f32) {
    let (relic, canvas) = (relics::of(kind), &mut canvas.faded(presence(age, FUSION_SECONDS)));
    let at = |x: f32, y: f32| FUSION_CARD.min + vec2(x, y);
    canvas.fade_labels(FUSION_CARD, 1.0);
    canvas.nine_slice(art::umbra::PANEL, FUSION_CARD, Colour::WHITE);
    canvas.glow(at(80.0, 75.0), 220.0, Colour::GOLD).faded(0.6);
    canvas
        .sprite(relic_looks::relic(kind).icon, at(80.0, 75.0))
        .wide(104.0 * ease::pop(age / 0.4))
        .rotated(0.4 * ease::wobble(age));
    canvas.label("Two relics fuse!", at(150.0, 32.0), 17.0).left().coloured(Colour::TEAL);
    canvas.label(relic.name, at(150.0, 61.0), 30.0).left().coloured(Colour::GOLD);
    canvas.label(relic.line, at(150.0, 106.0), 17.0).left();
}
