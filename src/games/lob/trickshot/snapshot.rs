//! A run of Trickshot as `sim` prints it.

use super::court::{Kind, Piece};
use super::rules::Trickshot;
use crate::engine::rules::{Actor, Snapshot};
use crate::games::lob::ball::Ball;
use crate::games::lob::rules::{ball_actor, sized};

impl Trickshot {
    pub(super) fn describe(&self) -> Snapshot {
        let ball = ball_actor(self.ball());
        let pieces = self.court().pieces.iter().filter_map(|&piece| self.actor(piece));
        let paddle = sized(Actor::player(self.paddle.rect().centre()), self.paddle.rect().size());
        let snapshot = Snapshot::new(self.tally.score, paddle, [ball].into_iter().chain(pieces));
        Snapshot { lives: Some(self.balls), level: self.court_index as u32 + 1, ..snapshot }
            .with("par", self.court().par)
            .with("lobs", self.attempt.lobs)
            .with("lobs_left", self.lobs_left())
            .with("multiplier", self.attempt.coins_this_lob)
            .with("notch", self.next_notch().map_or(0, |notch| notch.0 as u32 + 1))
            .with("stars", self.tally.stars)
    }

    /// The ball where it is seen.
    pub fn ball(&self) -> Ball {
        let mut ball = self.flight.ball;
        ball.centre = self.ball_centre;
        ball
    }

    /// `None` for a piece that has gone.
    fn actor(&self, piece: Piece) -> Option<Actor> {
        let round = |kind| Actor::new(kind, piece.centre());
        let solid =
            |kind| self.flight.changes.is_solid(piece.kind).then(|| sized(round(kind), piece.rect().size()));
        let facing =
            |actor: Actor, side: f32| actor.with("toward", if side < 0.0 { "left" } else { "right" });
        match piece.kind {
            Kind::Coin { bit } => (self.flight.taken & bit == 0).then(|| round("coin")),
            Kind::Brick => solid("brick"),
            Kind::Sand { .. } => solid("sand"),
            Kind::Gate => solid("gate"),
            Kind::Fan { side } => solid("fan").map(|fan| facing(fan, side)),
            Kind::Spring { side } => Some(facing(round("spring"), side)),
            Kind::Portal { pair, .. } => Some(round("portal").with("pair", pair as u32 + 1)),
            Kind::Switch => Some(round("switch")),
        }
    }
}
