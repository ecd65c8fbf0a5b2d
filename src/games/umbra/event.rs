//! What the rules report to the view.

use std::rc::Rc;

use glam::Vec2;

use super::foe::{Foe, FoeEvent};
use super::hazard::Hazard;
use super::inventory::RelicKind;
use super::room::Room;
use super::treasure::Pickup;
use crate::base::{Circle, Direction};

#[derive(Clone, Debug)]
pub enum Event {
    NameEdited,
    FigureChosen,
    Started,
    Slashed {
        seat: usize,
    },
    Rolled {
        seat: usize,
    },
    /// A slash or a bolt met a wall, a pillar or the end of its range.
    ProjectileExpired {
        at: Vec2,
    },
    FoeSpawned {
        at: Vec2,
    },
    Foe(Foe, FoeEvent),
    TrapSprung,
    HazardStruck(Hazard),
    /// A slash that was flying in `direction` hurt a foe.
    SlashHit {
        at: Vec2,
        direction: Vec2,
    },
    SlashBlocked {
        at: Vec2,
        direction: Vec2,
    },
    /// What a relic's offspring hit.
    Grazed {
        at: Vec2,
    },
    Zapped {
        from: Vec2,
        to: Vec2,
    },
    Blasted {
        relic: RelicKind,
        area: Circle,
    },
    /// A relic did something that has no other sign.
    RelicActed {
        relic: RelicKind,
        at: Vec2,
    },
    FoeKilled {
        foe: Foe,
        points: u32,
    },
    Warded {
        seat: usize,
    },
    Hurt {
        seat: usize,
    },
    LifeLost {
        seat: usize,
    },
    Died {
        seat: usize,
    },
    PickedUp {
        seat: usize,
        pickup: Pickup,
    },
    /// Both heroes have chosen, so the weapon that is left vanishes.
    WeaponSpurned {
        at: Vec2,
    },
    DoorsOpened,
    /// The heroes, standing at `from` in `room`, went through the door on `side`.
    RoomLeft {
        room: Rc<Room>,
        side: Direction,
        from: Vec<Vec2>,
    },
}
