//! A game's state, as `sim` prints it.

use glam::Vec2;
use serde::{Serialize, Serializer};

#[derive(Debug, Serialize)]
pub struct Snapshot {
    /// The first player's, or the one that two share.
    /// Like every count that a run keeps, it stops at the top: add to it with `saturating_add`.
    pub score: u32,
    pub lives: Option<u32>,
    pub level: u32,
    pub seconds_left: Option<f32>,
    pub player: Actor,
    /// Empty for one player.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
    pub actors: Vec<Actor>,
    #[serde(flatten)]
    pub extra: Details,
    /// What the top ten ranks: the score, or the higher of two, unless the rules say otherwise.
    #[serde(skip)]
    pub record: u32,
}

#[derive(Debug, Serialize)]
pub struct Player {
    #[serde(flatten)]
    pub actor: Actor,
    pub score: u32,
}

impl Snapshot {
    /// A snapshot on level 1, with no lives and no clock.
    pub fn new(score: u32, player: Actor, actors: impl IntoIterator<Item = Actor>) -> Self {
        let (players, actors, extra) = (Vec::new(), actors.into_iter().collect(), Details::default());
        Self {
            score,
            lives: None,
            level: 1,
            seconds_left: None,
            player,
            players,
            actors,
            extra,
            record: score,
        }
    }

    /// As [`Self::new`], for each seat's actor and own score.
    pub fn of_seats(
        score: u32,
        seats: impl IntoIterator<Item = (Actor, u32)>,
        actors: impl IntoIterator<Item = Actor>,
    ) -> Self {
        let mut players: Vec<Player> =
            seats.into_iter().map(|(actor, score)| Player { actor, score }).collect();
        let record = players.iter().map(|player| player.score).fold(score, u32::max);
        let player = if players.len() > 1 { players[0].actor.clone() } else { players.remove(0).actor };
        Self { players, record, ..Self::new(score, player, actors) }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Detail>) -> Self {
        self.extra.0.push((name, value.into()));
        self
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Actor {
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    x: f32,
    y: f32,
    #[serde(flatten)]
    extra: Details,
}

impl Actor {
    pub fn new(kind: &'static str, centre: Vec2) -> Self {
        Self { kind: Some(kind), ..Self::player(centre) }
    }

    pub fn player(centre: Vec2) -> Self {
        Self { kind: None, x: centre.x, y: centre.y, extra: Details::default() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Detail>) -> Self {
        self.extra.0.push((name, value.into()));
        self
    }

    pub fn centre(&self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }
}

/// Fields that only one game has.
#[derive(Clone, Debug, Default)]
pub struct Details(Vec<(&'static str, Detail)>);

impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Detail {
    Count(u64),
    Measure(f32),
    Text(String),
    List(Vec<&'static str>),
}

impl From<u32> for Detail {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<u64> for Detail {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<f32> for Detail {
    fn from(measure: f32) -> Self {
        Self::Measure(measure)
    }
}

impl From<&str> for Detail {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Vec<&'static str>> for Detail {
    fn from(names: Vec<&'static str>) -> Self {
        Self::List(names)
    }
}
