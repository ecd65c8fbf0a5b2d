//! The actors that `sim` prints.

use super::bestiary::Rank;
use super::foe::FoeState;
use super::layout::{Tile, door, tile};
use super::projectile::Slash;
use super::room::Room;
use super::treasure::Treasure;
use crate::base::Direction;
use crate::engine::rules::Actor;

pub fn actors(room: &Room, slashes: &[Slash]) -> impl Iterator<Item = Actor> {
    let foes = room.foes.iter().map(|foe| {
        let state = match foe.state {
            FoeState::Wandering => "wandering",
            FoeState::WindingUp(_) => "winding_up",
            FoeState::Attacking(_) => "attacking",
            FoeState::Recovering => "recovering",
        };
        let is_boss = foe.species.rank == Rank::Boss;
        let actor = Actor::new(if is_boss { "boss" } else { "enemy" }, foe.body.centre());
        let actor = actor
            .with("hp", foe.hp)
            .with("power", foe.power)
            .with("name", foe.species.name)
            .with("state", state);
        if is_boss { actor.with("phase", 1 + u32::from(foe.is_enraged)) } else { actor }
    });
    let slashes = slashes.iter().map(|slash| Actor::new("slash", slash.projectile.position.now()));
    let bolts = room.bolts.iter().map(|bolt| Actor::new("bolt", bolt.projectile.position.now()));
    let pickups = room.pickups.iter().map(|pickup| match pickup.treasure {
        Treasure::Weapon(weapon) => Actor::new("weapon", pickup.at).with("name", weapon.name),
        Treasure::Heart => Actor::new("heart", pickup.at),
    });
    let state = if room.is_open() { "open" } else { "shut" };
    let doors = Direction::ALL.map(|side| {
        Actor::new("door", door(side))
            .with("state", state)
            .with("leads_to", room.leads_to[side as usize].name())
    });
    let obstacles = [(Tile::Pillar, "pillar"), (Tile::Pit, "pit")].into_iter().flat_map(|(kind, name)| {
        room.layout.cells_of(kind).map(move |cell| Actor::new(name, tile(cell).centre()))
    });
    foes.chain(slashes).chain(bolts).chain(pickups).chain(doors).chain(obstacles)
}
