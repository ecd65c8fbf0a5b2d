//! A test, or several, for each of the rules D1 to D12.

mod balance;
mod choices;
mod foes;
mod hero;
mod relics;
mod route;
mod saving;

use glam::{Vec2, vec2};

use super::super::GAME;
use super::super::bestiary::Species;
use super::super::crawl::Crawl;
use super::super::descent::foes::*;
use super::super::descent::route::{LAST_ROOM, Place};
use super::super::descent::{Descent, DescentBot, DescentEvent};
use super::super::event::Event;
use super::super::foe::{Foe, FoeState};
use super::super::hero::Hero;
use super::super::inventory::RelicKind;
use super::super::layout::{Layout, door};
use super::super::relics::{RELICS, give};
use super::super::reward::{Reward, StationKind};
use super::super::view::DescentView;
use super::{MIDDLE, assert_near};
use crate::base::{Direction, Timer, seeded};
use crate::engine::harness::Harness;
use crate::engine::rules::{Phase, Rules};
use crate::input::{Action, Input, Key, Stick};

type TestGame = Harness<DescentView, DescentBot>;

fn new_rules(seed: u64, depth: u32, players: usize) -> Descent {
    Descent::new(seed, depth, Layout::all(None).unwrap(), players)
}

fn at_the_gate(seed: u64, depth: u32, players: usize) -> TestGame {
    let mut game = Harness::new(&GAME, new_rules(seed, depth, players));
    game.tap(Key::Enter);
    game.wait(0.5);
    game
}

/// The hero at `centre` in a bare room, with these relics.
fn alone_at(centre: Vec2, relics: &[RelicKind]) -> TestGame {
    let mut game = at_the_gate(1, 1, 1);
    let crawl = crawl_mut(&mut game);
    crawl.room.stations.clear();
    crawl.heroes[0].place(centre);
    relics.iter().for_each(|&kind| drop(give(&mut crawl.heroes[0], kind)));
    game
}

fn crawl(game: &TestGame) -> &Crawl {
    &game.rules().run.crawl
}

fn crawl_mut(game: &mut TestGame) -> &mut Crawl {
    &mut game.rules_mut().run.crawl
}

fn hero(game: &TestGame) -> &Hero {
    &crawl(game).heroes[0]
}

fn add_foe<'g>(game: &'g mut TestGame, species: &'static Species, centre: Vec2) -> &'g mut Foe {
    let foes = &mut crawl_mut(game).room.foes;
    let mut foe = Foe::new(species, 0, centre, &mut seeded(foes.len() as u64));
    foe.bit = 1 << (63 - foes.len());
    foes.push(foe);
    foes.last_mut().unwrap()
}

/// A foe with 1000 hit points that stands still, and that no slash moves.
fn add_dummy(game: &mut TestGame, centre: Vec2) -> &mut Foe {
    static DUMMY: Species = Species { hp: 1000, knockback: 0.0, ..RATTLE };
    let foe = add_foe(game, &DUMMY, centre);
    foe.enter(FoeState::Recovering, 600.0);
    foe
}

/// The hit points that each foe has lost.
fn wounds(game: &TestGame) -> Vec<u32> {
    crawl(game).room.foes.iter().map(|foe| foe.full_hp - foe.hp).collect()
}

/// Kills every foe as it comes.
fn win_fight(game: &mut TestGame) {
    let room = &mut crawl_mut(game).room;
    room.spawn_queue.clear();
    while !crawl(game).room.is_cleared() {
        crawl_mut(game).room.foes.iter_mut().for_each(|foe| foe.hp = 0);
        game.tick();
    }
    game.tick();
}

/// Steps a hero up to the station of this kind, and waits until a card can be taken.
fn visit(game: &mut TestGame, seat: usize, kind: StationKind) {
    let at = crawl(game).room.stations.iter().find(|station| station.kind == kind).unwrap().at;
    for place in [vec2(250.0, 470.0), at] {
        crawl_mut(game).heroes[seat].place(place);
        game.tick();
    }
    game.wait(0.4);
}

/// Walks into room `number`, through a door that promises `reward`.
fn enter(game: &mut TestGame, number: u32, reward: Reward) {
    let run = &mut game.rules_mut().run;
    run.place = Place { number: number - 1, ..run.place };
    run.crawl.tally.rooms = number - 1;
    run.crawl.room.rewards[Direction::Up as usize] = Some(reward);
    run.crawl.room.is_locked = false;
    run.crawl.heroes[0].place(door(Direction::Up) + vec2(0.0, 20.0));
    game.tick_input(Input::holding(Action::UP));
    assert_eq!(game.rules().run.place.number, number);
}

fn printed(game: &TestGame) -> serde_json::Value {
    serde_json::to_value(game.rules().snapshot()).unwrap()
}
