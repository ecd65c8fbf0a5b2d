//! What the rules report to the view.

use std::rc::Rc;

use glam::Vec2;

use super::foe::{Foe, FoeEvent};
use super::room::Room;
use super::treasure::Pickup;
use crate::base::Direction;

#[derive(Clone, Debug)]
pub enum Event {
    NameEdited,
    FigureChosen,
    Started,
    Slashed {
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
    /// A slash that was flying in `direction` hurt a foe.
    SlashHit {
        at: Vec2,
        direction: Vec2,
    },
    SlashBlocked {
        at: Vec2,
        direction: Vec2,
    },
    FoeKilled {
        foe: Foe,
        points: u32,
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
