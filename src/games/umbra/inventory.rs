//! What a hero carries in Descent: relics and gold. `relics/` says what each relic does.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::base::Interpolated;

/// Saved runs and discoveries hold these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub enum RelicKind {
    SkippingStone, MoonFan, Needle, Lodestone, Boomerang, GiantsTooth, Hummingbird, SplinterGlass, Hourglass,
    TwoFacedMask, Spyglass, Ember, StormJar, FrostBell, PowderKeg, LoadedDie, StarQuill, Whirlpool, LeechFang,
    ReapersHook, TwinMoons, ShadowTwin, Firefly, SoulUrn, CinderBoots, WhirlCloak, Feather, HandMirror,
    BubbleCharm, ThornCrown,
    SteamBurst, Kaleidoscope, ThunderMoons, ShadowDance, SunLance, Wildfire, Swarm, BlackStar,
}

#[derive(Clone, Copy, Debug)]
pub struct HeldRelic {
    pub kind: RelicKind,
    /// The hit points that it has taken off foes.
    pub damage: u32,
    /// From 0 to 1, for a relic that acts now and then.
    pub meter: f32,
    /// Where its companion is, if it has one.
    pub companion: Interpolated,
}

#[derive(Clone, Debug, Default)]
pub struct Inventory {
    /// In the order found.
    pub relics: Vec<HeldRelic>,
    pub gold: u32,
    /// The hit points that the hero's own slashes have taken off foes.
    pub blade_damage: u32,
}

impl Inventory {
    pub fn relic(&self, kind: RelicKind) -> Option<&HeldRelic> {
        self.relics.iter().find(|held| held.kind == kind)
    }

    pub fn has(&self, kind: RelicKind) -> bool {
        self.relic(kind).is_some()
    }

    pub fn add(&mut self, kind: RelicKind, at: Vec2) {
        self.relics.push(HeldRelic { kind, damage: 0, meter: 0.0, companion: Interpolated::new(at) });
    }

    pub fn credit(&mut self, lineage: Lineage, damage: u32) {
        let maker = self.relics.iter_mut().find(|held| Some(held.kind) == lineage.maker);
        let total = maker.map_or(&mut self.blade_damage, |held| &mut held.damage);
        *total = total.saturating_add(damage);
    }
}

/// The relics that had a hand in a slash or a blow. No relic answers a hit by its own offspring, so every chain ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lineage {
    /// A bit for each [`RelicKind`].
    ancestors: u64,
    /// The last of them. `None` for the hero's own blade.
    pub maker: Option<RelicKind>,
}

impl Lineage {
    pub fn with(self, kind: RelicKind) -> Self {
        Self { ancestors: self.ancestors | 1 << kind as u32, maker: Some(kind) }
    }

    pub fn includes(self, kind: RelicKind) -> bool {
        self.ancestors & 1 << kind as u32 != 0
    }
}
