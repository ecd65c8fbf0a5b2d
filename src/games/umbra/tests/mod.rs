//! A test, or several, for each of the rules U1 to U13.

mod aiming;
mod combat;
mod descent;
mod dungeon;
mod foes;
mod hero;
mod layouts;
mod panels;
mod partners;
mod runs;
mod weapons;

use glam::{Vec2, vec2};

use super::bestiary::{BESTIARY, Rank, Species};
use super::body::Body;
use super::crawl::Crawl;
use super::foe::{Foe, FoeState};
use super::layout::door;
use super::room::RoomKind;
use super::tally::Tally;
use super::*;
use crate::base::{Direction, Source, Timer, seeded};
use crate::canvas::art;
use crate::engine::harness::Harness;
use crate::engine::rules::Phase;
use crate::input::{Action, Key, Stick};

type TestGame = Harness<ClassicView, ClassicBot>;

const MIDDLE: Vec2 = vec2(250.0, 250.0);

fn in_character_creation(seed: u64) -> TestGame {
    Harness::new(&GAME, Classic::new(seed, Layout::all(None).unwrap(), 1))
}

/// A game in the first room, once character creation has faded.
fn playing(seed: u64) -> TestGame {
    let mut game = in_character_creation(seed);
    game.tap(Key::Enter);
    game.wait(0.5);
    game
}

/// The hero, facing down, in a room with nothing in it.
fn alone_at(centre: Vec2) -> TestGame {
    let mut game = playing(1);
    game.rules_mut().crawl.room.pickups.clear();
    place_hero(&mut game, centre);
    game
}

/// As [`alone_at`], with a layout whose `rows` start at the top left of the room.
fn alone_in(rows: &[&str], centre: Vec2) -> TestGame {
    let mut game = alone_at(centre);
    game.rules_mut().crawl.room.layout = Layout::all(Some(&room_file(rows))).unwrap().remove(0);
    game
}

fn room_file(rows: &[&str]) -> Source {
    let text: String = (0..10).map(|row| format!("{:.<10}\n", rows.get(row).unwrap_or(&""))).collect();
    Source::new("room.txt", &text)
}

fn species(name: &str) -> &'static Species {
    BESTIARY.iter().find(|species| species.name == name).unwrap()
}

fn foe(game: &TestGame) -> &Foe {
    &game.rules().crawl.room.foes[0]
}

fn place_hero(game: &mut TestGame, centre: Vec2) {
    let body = &mut game.rules_mut().crawl.heroes[0].body;
    *body = Body::new(centre, body.radius);
}

fn add_foe<'c>(game: &'c mut TestGame, name: &str, centre: Vec2) -> &'c mut Foe {
    let foes = &mut game.rules_mut().crawl.room.foes;
    foes.push(Foe::new(species(name), 0, centre, &mut seeded(1)));
    foes.last_mut().unwrap()
}

/// A foe that stands still.
fn add_idle_foe<'c>(game: &'c mut TestGame, name: &str, centre: Vec2) -> &'c mut Foe {
    let foe = add_foe(game, name, centre);
    foe.enter(FoeState::Recovering, 600.0);
    foe
}

/// Empties the room, and walks out through one of its doors.
fn go_through(game: &mut TestGame, side: Direction) {
    let room = &mut game.rules_mut().crawl.room;
    room.pickups.clear();
    room.foes.clear();
    room.spawn_markers.clear();
    room.spawn_queue.clear();
    place_hero(game, door(side) - side.vector() * 20.0);
    game.tap(Action::toward(side).default_key());
}

/// Goes from room to room until the hero has just entered one of this kind.
fn find_room(game: &mut TestGame, kind: RoomKind) {
    let found = (0..100).any(|_| {
        let leads_to = game.rules().crawl.room.leads_to.iter().position(|&leads_to| leads_to == kind);
        go_through(game, Direction::ALL[leads_to.unwrap_or(3)]);
        game.rules().crawl.room.kind == kind
    });
    assert!(found, "no {kind:?} room in a hundred");
}

fn hero_at(game: &TestGame) -> Vec2 {
    game.rules().crawl.heroes[0].body.centre()
}

#[track_caller]
fn assert_near(actual: Vec2, expected: Vec2) {
    assert!(actual.distance(expected) < 0.02, "{actual} is not {expected}");
}

/// Whether the label `value` stands to the right of the label `name`, on one line.
fn shows_stat(game: &TestGame, name: &str, value: u32) -> bool {
    let frame = game.frame();
    let beside = |name: Vec2, value: &Vec2| value.y == name.y && (0.0..320.0).contains(&(value.x - name.x));
    let values = frame.centres_of(&value.to_string());
    frame.centres_of(name).into_iter().any(|name| values.iter().any(|value| beside(name, value)))
}
