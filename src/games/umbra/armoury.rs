//! Every weapon, with what it adds to the hero's power and slash (U4, U9). To add one, add a [`WeaponKind`] and an
//! entry in [`ARMOURY`]; the compiler then asks for its look in `view/looks.rs`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeaponKind {
    OldSword,
    ThornDagger,
    FrostSpear,
    MoonSabre,
    EmberAxe,
    ThunderMaul,
}

/// The stats of the hero's slash. Each weapon's bonus is added to them, so weapons combine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlashStats {
    pub reach: f32,
    pub radius: f32,
    pub cooldown_seconds: f32,
    /// Projectiles per swing, in a fan.
    pub arcs: u32,
    /// How many foes an arc passes through.
    pub pierces: u32,
}

#[derive(Debug, PartialEq)]
pub struct Weapon {
    pub kind: WeaponKind,
    pub name: &'static str,
    pub power: u32,
    pub bonus: SlashStats,
}

const NO_BONUS: SlashStats =
    SlashStats { reach: 0.0, radius: 0.0, cooldown_seconds: 0.0, arcs: 0, pierces: 0 };
/// Bonuses add up to these limits and no further. U4 sets the cooldown's.
const LIMITS: SlashStats =
    SlashStats { reach: 420.0, radius: 44.0, cooldown_seconds: 0.35, arcs: 5, pierces: 9 };

pub static OLD_SWORD: Weapon = Weapon {
    kind: WeaponKind::OldSword,
    name: "Old Sword",
    power: 10,
    bonus: SlashStats { reach: 175.0, radius: 20.0, cooldown_seconds: 0.45, arcs: 1, pierces: 0 },
};

/// The weapons found in treasure rooms.
#[rustfmt::skip]
pub static ARMOURY: &[Weapon] = &[
    Weapon {
        kind: WeaponKind::ThornDagger, name: "Thorn Dagger", power: 2,
        bonus: SlashStats { cooldown_seconds: -0.075, ..NO_BONUS },
    },
    Weapon {
        kind: WeaponKind::FrostSpear, name: "Frost Spear", power: 3,
        bonus: SlashStats { reach: 70.0, ..NO_BONUS },
    },
    Weapon {
        kind: WeaponKind::MoonSabre, name: "Moon Sabre", power: 2,
        bonus: SlashStats { arcs: 2, ..NO_BONUS },
    },
    Weapon {
        kind: WeaponKind::EmberAxe, name: "Ember Axe", power: 3,
        bonus: SlashStats { radius: 12.0, ..NO_BONUS },
    },
    Weapon {
        kind: WeaponKind::ThunderMaul, name: "Thunder Maul", power: 4,
        bonus: SlashStats { pierces: 2, ..NO_BONUS },
    },
];

impl SlashStats {
    pub fn with(self, bonus: Self) -> Self {
        Self {
            reach: (self.reach + bonus.reach).min(LIMITS.reach),
            radius: (self.radius + bonus.radius).min(LIMITS.radius),
            cooldown_seconds: (self.cooldown_seconds + bonus.cooldown_seconds).max(LIMITS.cooldown_seconds),
            arcs: (self.arcs + bonus.arcs).min(LIMITS.arcs),
            pierces: (self.pierces + bonus.pierces).min(LIMITS.pierces),
        }
    }
}
