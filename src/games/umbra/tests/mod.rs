//! A test, or several, for each of the rules U1 to U13.

mod combat;
mod dungeon;
mod foes;
mod hero;
mod layouts;
mod runs;
mod weapons;

use glam::{Vec2, vec2};

use super::bestiary::{BESTIARY, Rank, Species};
use super::body::Body;
use super::foe::{Foe, Mood};
use super::layout::door;
use super::room::RoomKind;
use super::tally::Tally;
use super::*;
use crate::base::{Direction, Source, Timer, seeded};
use crate::canvas::art;
use crate::engine::harness::Harness;
use crate::engine::rules::Phase;
use crate::input::Key;

type Crawl = Harness<UmbraView, Delver>;

const MIDDLE: Vec2 = vec2(250.0, 250.0);

fn making(seed: u64) -> Crawl {
    Harness::new(&GAME, Umbra::new(seed, Layout::all(None).unwrap()))
}

/// In the first room, once the hero-making scene has gone.
fn playing(seed: u64) -> Crawl {
    let mut crawl = making(seed);
    crawl.tap(Key::Enter);
    crawl.wait(0.5);
    crawl
}

/// The hero, facing down, in a room with nothing in it.
fn alone_at(centre: Vec2) -> Crawl {
    let mut crawl = playing(1);
    crawl.rules_mut().room.pickups.clear();
    place_hero(&mut crawl, centre);
    crawl
}

/// As [`alone_at`], with these rows from the top left of the room.
fn alone_in(rows: &[&str], centre: Vec2) -> Crawl {
    let mut crawl = alone_at(centre);
    crawl.rules_mut().room.layout = Layout::all(Some(&room_file(rows))).unwrap().remove(0);
    crawl
}

fn room_file(rows: &[&str]) -> Source {
    let text: String = (0..10).map(|row| format!("{:.<10}\n", rows.get(row).unwrap_or(&""))).collect();
    Source::new("room.txt", &text)
}

fn species(name: &str) -> &'static Species {
    BESTIARY.iter().find(|species| species.name == name).unwrap()
}

fn foe(crawl: &Crawl) -> &Foe {
    &crawl.rules().room.foes[0]
}

fn place_hero(crawl: &mut Crawl, centre: Vec2) {
    let body = &mut crawl.rules_mut().hero.body;
    *body = Body::new(centre, body.radius);
}

fn add_foe<'c>(crawl: &'c mut Crawl, name: &str, centre: Vec2) -> &'c mut Foe {
    let foes = &mut crawl.rules_mut().room.foes;
    foes.push(Foe::new(species(name), 0, centre, &mut seeded(1)));
    foes.last_mut().unwrap()
}

/// A foe that stands still.
fn add_statue<'c>(crawl: &'c mut Crawl, name: &str, centre: Vec2) -> &'c mut Foe {
    let foe = add_foe(crawl, name, centre);
    foe.enter(Mood::Recovering, 600.0);
    foe
}

/// Empties the room, and walks out through one of its doors.
fn go_through(crawl: &mut Crawl, side: Direction) {
    let room = &mut crawl.rules_mut().room;
    (room.pickups, room.foes, room.omens, room.waiting) = Default::default();
    place_hero(crawl, door(side) - side.vector() * 20.0);
    crawl.tap(Action::toward(side).default_key());
}

/// Goes from room to room until it has just entered one of this kind.
fn find_room(crawl: &mut Crawl, kind: RoomKind) {
    let found = (0..100).any(|_| {
        let beyond = crawl.rules().room.beyond.iter().position(|&beyond| beyond == kind);
        go_through(crawl, Direction::ALL[beyond.unwrap_or(3)]);
        crawl.rules().room.kind == kind
    });
    assert!(found, "no {kind:?} room in a hundred");
}

fn hero_at(crawl: &Crawl) -> Vec2 {
    crawl.rules().hero.body.centre()
}

#[track_caller]
fn assert_near(actual: Vec2, expected: Vec2) {
    assert!(actual.distance(expected) < 0.02, "{actual} is not {expected}");
}

/// Whether the label `figure` stands to the right of the label `name`, on one line.
fn shows_figure(crawl: &Crawl, name: &str, figure: u32) -> bool {
    let frame = crawl.frame();
    let beside =
        |name: Vec2, figure: &Vec2| figure.y == name.y && (0.0..320.0).contains(&(figure.x - name.x));
    let figures = frame.places_of(&figure.to_string());
    frame.places_of(name).into_iter().any(|name| figures.iter().any(|figure| beside(name, figure)))
}
