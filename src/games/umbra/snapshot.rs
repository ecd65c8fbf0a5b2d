//! What `sim` prints in both modes.

use super::bestiary::Rank;
use super::crawl::Crawl;
use super::foe::FoeState;
use super::hero::Hero;
use super::layout::{FLOOR, Tile, door, tile};
use super::projectile::Slash;
use super::room::Room;
use super::treasure::Treasure;
use crate::base::Direction;
use crate::engine::rules::{Actor, Snapshot};

/// `describe` adds a mode's own fields to each hero.
pub fn snapshot(crawl: &Crawl, describe: impl Fn(Actor, &Hero) -> Actor) -> Snapshot {
    let Crawl { heroes, room, tally, .. } = crawl;
    let seats = heroes.iter().map(|hero| {
        let actor = Actor::player(hero.body.centre()).with("hp", hero.hp).with("power", hero.power);
        (describe(actor.with("name", hero.identity.name()), hero), hero.score)
    });
    let snapshot = Snapshot::of_seats(tally.score(), seats, actors(room, &crawl.slashes))
        .with("room", room.kind.name())
        .with("enemies_killed", tally.enemies)
        .with("bosses_killed", tally.bosses)
        .with("foes_to_come", room.foes_to_come() as u32)
        .with("seed", crawl.seed);
    Snapshot { lives: Some(crawl.lives), level: tally.room_number(), ..snapshot }
}

fn actors(room: &Room, slashes: &[Slash]) -> impl Iterator<Item = Actor> {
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
        if is_boss { actor.with("phase", 1 + foe.phase as u32) } else { actor }
    });
    let slashes = slashes.iter().map(|slash| Actor::new("slash", slash.projectile.position.now()));
    let bolts = room.bolts.iter().map(|bolt| Actor::new("bolt", bolt.projectile.position.now()));
    let pickups = room.pickups.iter().map(|pickup| match pickup.treasure {
        Treasure::Weapon(weapon) => Actor::new("weapon", pickup.at).with("name", weapon.name),
        Treasure::Heart => Actor::new("heart", pickup.at),
    });
    let doors = Direction::ALL.map(|side| {
        let state = if room.is_open() && !room.is_sealed(side) { "open" } else { "shut" };
        let actor = Actor::new("door", door(side))
            .with("state", state)
            .with("leads_to", room.leads_to[side as usize].name());
        match room.floor {
            Some(_) => actor.with("reward", room.rewards[side as usize].map_or("none", <&str>::from)),
            None => actor,
        }
    });
    let stations = room.stations.iter().map(|station| Actor::new(station.kind.into(), station.at));
    let hazards = room.hazards.iter().map(|hazard| {
        let state = if hazard.warning.is_running() { "warning" } else { "active" };
        Actor::new("hazard", hazard.threat.nearest_circle(FLOOR.centre()).centre)
            .with("name", <&str>::from(hazard.kind))
            .with("state", state)
    });
    let obstacles = [(Tile::Pillar, "pillar"), (Tile::Pit, "pit")].into_iter().flat_map(|(kind, name)| {
        room.layout.cells_of(kind).map(move |cell| Actor::new(name, tile(cell).centre()))
    });
    foes.chain(slashes)
        .chain(bolts)
        .chain(pickups)
        .chain(doors)
        .chain(obstacles)
        .chain(stations)
        .chain(hazards)
}
