//! What has been discovered over all runs: relics, foes and depths (D10, D11).

use std::collections::BTreeSet;

use super::super::bestiary::{FoeKind, GLOOPLET, Species};
use super::super::inventory::RelicKind;
use super::super::relics::RELICS;
use super::depth::DEPTHS;
use super::foes::*;

pub const COLUMNS: usize = 13;
#[rustfmt::skip]
pub static FOES: [&Species; 23] = [
    &RATTLE, &FLITTER, &PUFFCAP, &GLOOP, &GLOOPLET, &GRUB, &TUSKER, &FLETCH, &FUSE, &STOKER, &COG, &BULWARK,
    &GAZER, &WISP, &PRISM, &CHANTER, &MOTHER_LOOM, &BARON_CROAK, &OLD_CINDER, &CLANG, &QUEEN_MURK, &HOARHORN, &UMBRA,
];
/// The foes start on a row of their own.
const FIRST_FOE: usize = RELICS.len().next_multiple_of(COLUMNS);
pub const CELLS: usize = FIRST_FOE + FOES.len();
/// The discovery that each depth is open. The first always is.
const DEPTH_NAMES: [&str; DEPTHS as usize] = ["depth_1", "depth_2", "depth_3", "depth_4", "depth_5"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Discovery {
    Relic(RelicKind),
    Foe(FoeKind),
    Depth(u32),
}

impl Discovery {
    /// What is in a cell of the codex's grid.
    pub fn in_cell(cell: usize) -> Option<Self> {
        match cell.checked_sub(FIRST_FOE) {
            Some(index) => FOES.get(index).map(|species| Self::Foe(species.kind)),
            None => RELICS.get(cell).map(|relic| Self::Relic(relic.kind)),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Relic(kind) => kind.into(),
            Self::Foe(kind) => kind.into(),
            Self::Depth(depth) => DEPTH_NAMES[depth as usize - 1],
        }
    }

    pub fn is_in(self, discoveries: &BTreeSet<String>) -> bool {
        self == Self::Depth(1) || discoveries.contains(self.name())
    }

    /// Says whether it is new.
    pub fn add_to(self, discoveries: &mut BTreeSet<String>) -> bool {
        !self.is_in(discoveries) && discoveries.insert(self.name().to_owned())
    }
}
