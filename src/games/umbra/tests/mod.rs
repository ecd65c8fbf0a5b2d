//! A test, or several, for each of the rules U1 to U13.

mod combat;
mod dungeon;
mod hero;

use glam::{Vec2, vec2};

use super::bestiary::Species;
use super::body::Body;
use super::foe::{Foe, Mood};
use super::room::{RoomKind, door};
use super::*;
use crate::canvas::art;
use crate::play::{Direction, Key, Phase, Timer, seeded};
use crate::stage::rig::Rig;

type Crawl = Rig<UmbraView, Delver>;

const MIDDLE: Vec2 = vec2(250.0, 250.0);

fn making(seed: u64) -> Crawl {
    Rig::new(&GAME, Umbra::new(seed))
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

fn place_hero(crawl: &mut Crawl, centre: Vec2) {
    let body = &mut crawl.rules_mut().hero.body;
    *body = Body::new(centre, body.radius);
}

fn add_foe(crawl: &mut Crawl, species: Species, centre: Vec2) -> &mut Foe {
    let foes = &mut crawl.rules_mut().room.foes;
    foes.push(Foe::new(species, 0, centre, &mut seeded(1)));
    foes.last_mut().unwrap()
}

/// A foe that stands still.
fn add_statue(crawl: &mut Crawl, species: Species, centre: Vec2) -> &mut Foe {
    let foe = add_foe(crawl, species, centre);
    (foe.mood, foe.timer) = (Mood::WindingUp, Timer::seconds(600.0));
    foe
}

/// Empties the room, and walks out through one of its doors.
fn go_through(crawl: &mut Crawl, side: Direction) {
    while !crawl.rules().room.is_open() {
        let room = &mut crawl.rules_mut().room;
        room.pickups.clear();
        room.foes.clear();
        room.omens.clear();
        crawl.tick();
    }
    place_hero(crawl, door(side) - side.vector() * 20.0);
    crawl.tap(Key::arrow(side));
}

/// Goes from room to room until it has just entered one of this kind.
fn find_room(crawl: &mut Crawl, kind: RoomKind) {
    let found = (0..100).any(|_| {
        go_through(crawl, Direction::Up);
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
