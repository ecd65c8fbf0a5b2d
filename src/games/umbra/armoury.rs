//! Every weapon: what it adds to the hero's power and to the slash (U4, U9). A new weapon is one more entry here.

use crate::canvas::art::umbra as art;
use crate::canvas::{AtlasRegion, Colour};

/// A slash's figures. Each weapon's are added to the hero's, so they all combine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blade {
    pub reach: f32,
    pub radius: f32,
    /// From one throw to the next.
    pub seconds: f32,
    /// In each throw.
    pub arcs: u32,
    /// How many foes an arc passes through.
    pub pierces: u32,
}

#[derive(Debug, PartialEq)]
pub struct Weapon {
    pub name: &'static str,
    pub power: u32,
    pub gives: Blade,
    /// The rest is for the view alone.
    pub gift: &'static str,
    pub icon: AtlasRegion,
    pub colour: Colour,
}

const NOTHING: Blade = Blade { reach: 0.0, radius: 0.0, seconds: 0.0, arcs: 0, pierces: 0 };
/// Weapons add up to these and no further. The rate is rule U4's.
const BEST: Blade = Blade { reach: 420.0, radius: 44.0, seconds: 0.35, arcs: 5, pierces: 9 };

pub static OLD_SWORD: Weapon = Weapon {
    name: "Old Sword",
    power: 10,
    gives: Blade { reach: 175.0, radius: 20.0, seconds: 0.45, arcs: 1, pierces: 0 },
    gift: "",
    icon: art::OLD_SWORD,
    colour: Colour::hex(0xcfd8ee),
};

/// Those that lie in the vaults.
#[rustfmt::skip]
pub static ARMOURY: &[Weapon] = &[
    Weapon {
        name: "Thorn Dagger", power: 2, gives: Blade { seconds: -0.075, ..NOTHING },
        gift: "quicker slashes", icon: art::THORN_DAGGER, colour: Colour::hex(0xb9ec74),
    },
    Weapon {
        name: "Frost Spear", power: 3, gives: Blade { reach: 70.0, ..NOTHING },
        gift: "longer reach", icon: art::FROST_SPEAR, colour: Colour::hex(0x7cd0ff),
    },
    Weapon {
        name: "Moon Sabre", power: 2, gives: Blade { arcs: 2, ..NOTHING },
        gift: "a spread of slashes", icon: art::MOON_SABRE, colour: Colour::hex(0xc3a6ff),
    },
    Weapon {
        name: "Ember Axe", power: 3, gives: Blade { radius: 12.0, ..NOTHING },
        gift: "wider slashes", icon: art::EMBER_AXE, colour: Colour::hex(0xffa055),
    },
    Weapon {
        name: "Thunder Maul", power: 4, gives: Blade { pierces: 2, ..NOTHING },
        gift: "piercing slashes", icon: art::THUNDER_MAUL, colour: Colour::hex(0xffe066),
    },
];

impl Blade {
    pub fn with(self, more: Self) -> Self {
        Self {
            reach: (self.reach + more.reach).min(BEST.reach),
            radius: (self.radius + more.radius).min(BEST.radius),
            seconds: (self.seconds + more.seconds).max(BEST.seconds),
            arcs: (self.arcs + more.arcs).min(BEST.arcs),
            pierces: (self.pierces + more.pierces).min(BEST.pierces),
        }
    }
}
