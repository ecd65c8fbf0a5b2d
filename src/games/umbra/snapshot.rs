//! A run, as `sim` prints it.

use super::bestiary::Rank;
use super::foe::Mood;
use super::layout::{Tile, door, tile};
use super::rules::Umbra;
use super::treasure::Treasure;
use crate::base::Direction;
use crate::engine::rules::{Actor, Snapshot};

pub fn snapshot(rules: &Umbra) -> Snapshot {
    let Umbra { hero, room, tally, .. } = rules;
    let player = Actor::player(hero.body.centre()).with("hp", hero.hp).with("power", hero.power);
    let snapshot = Snapshot::new(tally.score(), player.with("name", rules.identity.name()), actors(rules))
        .with("room", room.kind.name())
        .with("enemies_killed", tally.enemies)
        .with("bosses_killed", tally.bosses)
        .with("foes_to_come", room.foes_to_come() as u32)
        .with("seed", rules.seed);
    Snapshot { lives: Some(hero.lives), level: tally.rooms + 1, ..snapshot }
}

fn actors(Umbra { room, slashes, .. }: &Umbra) -> impl Iterator<Item = Actor> {
    let foes = room.foes.iter().map(|foe| {
        let state = match foe.mood {
            Mood::Wandering => "wandering",
            Mood::WindingUp(_) => "winding_up",
            Mood::Attacking(_) => "attacking",
            Mood::Recovering => "recovering",
        };
        let is_boss = foe.species.rank == Rank::Boss;
        let actor = Actor::new(if is_boss { "boss" } else { "enemy" }, foe.body.centre());
        let actor = actor
            .with("hp", foe.hp)
            .with("power", foe.power)
            .with("name", foe.species.name)
            .with("state", state);
        if is_boss { actor.with("phase", 1 + u32::from(foe.is_angry)) } else { actor }
    });
    let slashes = slashes.iter().map(|slash| Actor::new("slash", slash.flight.position.now()));
    let bolts = room.bolts.iter().map(|bolt| Actor::new("bolt", bolt.flight.position.now()));
    let pickups = room.pickups.iter().map(|pickup| match pickup.treasure {
        Treasure::Weapon(weapon) => Actor::new("weapon", pickup.at).with("name", weapon.name),
        Treasure::Heart => Actor::new("heart", pickup.at),
    });
    let state = if room.is_open() { "open" } else { "shut" };
    let doors = Direction::ALL.map(|side| {
        Actor::new("door", door(side))
            .with("state", state)
            .with("leads_to", room.beyond[side as usize].name())
    });
    let obstacles = [(Tile::Pillar, "pillar"), (Tile::Pit, "pit")].into_iter().flat_map(|(kind, name)| {
        room.layout.cells_of(kind).map(move |cell| Actor::new(name, tile(cell).centre()))
    });
    foes.chain(slashes).chain(bolts).chain(pickups).chain(doors).chain(obstacles)
}
