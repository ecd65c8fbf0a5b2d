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
    Slashed,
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
    Hurt,
    LifeLost,
    Died,
    PickedUp(Pickup),
    DoorsOpened,
    /// The hero, standing at `from` in `room`, went through the door on `side`.
    RoomLeft {
        room: Rc<Room>,
        side: Direction,
        from: Vec2,
    },
}
