//! The floors: their foes, bosses and traps (D2, D8).

use std::ops::RangeInclusive;

use super::super::attack::HazardKind;
use super::super::bestiary::Species;
use super::super::room::FloorKind;
use super::foes::*;

pub struct Floor {
    pub kind: FloorKind,
    pub name: &'static str,
    /// Its first room draws on the first three, and each room after on one more.
    pub enemies: &'static [&'static Species],
    /// A run meets one of them.
    pub bosses: &'static [&'static Species],
    /// The enemies in its first room and in its last.
    pub enemy_counts: RangeInclusive<u32>,
    /// The most of them at once, likewise.
    pub waves: RangeInclusive<u32>,
    /// Divides the rest between its foes' attacks.
    pub aggression: f32,
    pub trap: HazardKind,
    pub traps_in_a_room: usize,
    pub trap_period_seconds: f32,
}

#[rustfmt::skip]
pub static FLOORS: [Floor; 4] = [
    Floor {
        kind: FloorKind::Rootways, name: "The Rootways",
        enemies: &[&RATTLE, &FLITTER, &PUFFCAP, &GLOOP, &GRUB], bosses: &[&MOTHER_LOOM, &BARON_CROAK],
        enemy_counts: 9..=22, waves: 4..=6, aggression: 1.5, trap: HazardKind::Thorns, traps_in_a_room: 3, trap_period_seconds: 4.5,
    },
    Floor {
        kind: FloorKind::Foundry, name: "The Foundry",
        enemies: &[&TUSKER, &FLETCH, &FUSE, &STOKER, &COG, &BULWARK], bosses: &[&OLD_CINDER, &CLANG],
        enemy_counts: 19..=30, waves: 5..=8, aggression: 2.4, trap: HazardKind::Flames, traps_in_a_room: 2, trap_period_seconds: 6.0,
    },
    Floor {
        kind: FloorKind::RimeHalls, name: "The Rime Halls",
        enemies: &[&GAZER, &WISP, &PRISM, &CHANTER, &TUSKER], bosses: &[&QUEEN_MURK, &HOARHORN],
        enemy_counts: 16..=32, waves: 3..=5, aggression: 1.2, trap: HazardKind::Icicle, traps_in_a_room: 2, trap_period_seconds: 6.0,
    },
    Floor {
        kind: FloorKind::HeartOfNight, name: "The Heart of Night",
        enemies: &[&WISP], bosses: &[&UMBRA],
        enemy_counts: 0..=0, waves: 0..=0, aggression: 1.8, trap: HazardKind::Blast, traps_in_a_room: 1, trap_period_seconds: 6.0,
    },
];
