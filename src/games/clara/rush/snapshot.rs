//! What `sim` reports of a run of Rush.

use glam::Vec2;

use super::rules::Rush;
use crate::engine::rules::{Actor, Snapshot};
use crate::games::clara::ghost::{Ghost, State};

impl Rush {
    pub(super) fn report(&self) -> Snapshot {
        let round = &self.round;
        let berries = self.ripe_berries().map(|(cell, _)| Actor::new("berry", cell.as_vec2()));
        let actors = ghosts(self).chain(sleepers(self)).chain(berries).chain(round.healers_and_food());
        let snapshot = Snapshot::new(self.score, Actor::player(round.clara.walker.position.now()), actors);
        Snapshot { level: self.berries + 1, seconds_left: Some(self.clock.seconds_left()), ..snapshot }
            .with("speed", self.speed.step())
            .with("train", self.train.length() as u32)
            .with("chain", round.eaten_in_scare as u32)
            .with("best_chain", self.best_chain as u32)
            .with("catches", self.catches)
            .with("scare_left", round.scare.seconds_left())
    }
}

fn ghosts(rules: &Rush) -> impl Iterator<Item = Actor> {
    let walking = |role, each: &Ghost| ghost(role, each.walker.position.now(), each.state);
    let hunters = rules.round.ghosts.iter().map(move |hunter| walking("hunter", hunter));
    let followers = rules.train.followers.iter();
    let followers = followers.map(|follower| ghost("follower", follower.position.now(), rules.train_state()));
    let spirits = rules.den.spirits.iter().map(move |spirit| walking("follower", &spirit.ghost));
    hunters.chain(followers).chain(spirits)
}

fn ghost(role: &'static str, at: Vec2, state: State) -> Actor {
    Actor::new("ghost", at).with("state", state.name()).with("role", role)
}

fn sleepers(rules: &Rush) -> impl Iterator<Item = Actor> {
    let asleep = rules.sleepers.iter().map(|&bed| (bed, "asleep"));
    let waking = rules.train.wakers.iter().map(|waker| (waker.bed, "waking"));
    asleep.chain(waking).map(|(bed, state)| Actor::new("sleeper", bed.as_vec2()).with("state", state))
}
