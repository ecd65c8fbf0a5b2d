//! Clara, the round's ghosts and the scare, as every mode shows them.

use glam::{IVec2, Vec2};

use super::actors::{self, GhostView, LadybirdView};
use super::layout::{Layout, tiles_to_field};
use super::{bursts, effects};
use crate::base::Interpolated;
use crate::canvas::{Canvas, Colour, Juice, art, ease};
use crate::engine::DrawContext;
use crate::games::clara::round::Round;
use crate::sound::{Cue, sounds};

/// The leaf sound cycles through these pitches, so that a row of leaves plays a tune.
const LEAF_SEMITONES: [f32; 4] = [0.0, 4.0, 2.0, 7.0];
const DUSK_SECONDS: f32 = 0.35;
/// The chance of a puff of dust on each tick that Clara walks.
const DUST_CHANCE: f32 = 0.1;
/// Dust rises this many tiles behind Clara.
const DUST_DISTANCE: f32 = 0.55;
const SHOCKWAVE_SECONDS: f32 = 0.6;

#[derive(Clone)]
pub struct Cast {
    pub clara: LadybirdView,
    /// From 0 in sunshine to 1 in a scare.
    pub dusk: Interpolated<f32>,
    ghosts: Vec<GhostView>,
    /// Where the last mushroom was eaten, in tiles, and when.
    shockwave: Option<(Vec2, f32)>,
}

impl Cast {
    pub fn new(round: &Round) -> Self {
        let ghosts = (0..round.ghosts.len()).map(|index| GhostView::new(index, round)).collect();
        Self { clara: LadybirdView::new(round), dusk: Interpolated::new(0.0), ghosts, shockwave: None }
    }

    pub fn eat_leaf(&mut self, cell: IVec2, round: &Round, juice: &mut Juice) -> Cue {
        self.clara.ate_at = juice.now();
        juice.burst(&bursts::CRUMBS, tiles_to_field(cell.as_vec2()));
        sounds::clara::LEAF.pitched(LEAF_SEMITONES[round.leaves_left as usize % LEAF_SEMITONES.len()])
    }

    pub fn eat_mushroom(&mut self, cell: IVec2, points: u32, seat: usize, juice: &mut Juice) -> Cue {
        let at = tiles_to_field(cell.as_vec2());
        self.shockwave = Some((cell.as_vec2(), juice.now()));
        juice.burst(&bursts::SPORES, at);
        juice.score(points, at, 36.0, Colour::GOLD);
        juice.shake(3.0);
        sounds::clara::MUSHROOM.cue().felt_by(seat, Cue::TAP)
    }

    pub fn tick(&mut self, round: &Round, is_dusk: bool, juice: &mut Juice) {
        self.clara.tick(round);
        // Rush adds hunters as it goes.
        self.ghosts.extend((self.ghosts.len()..round.ghosts.len()).map(|index| GhostView::new(index, round)));
        for (view, ghost) in self.ghosts.iter_mut().zip(&round.ghosts) {
            view.tick(ghost, juice.now());
        }
        let position = round.clara.walker.position;
        if position.step() != Vec2::ZERO && juice.chance() < DUST_CHANCE {
            let behind = position.now() - round.clara.walker.heading.vector() * DUST_DISTANCE;
            juice.burst(&bursts::DUST, tiles_to_field(behind));
        }
        self.dusk.fade(is_dusk, DUSK_SECONDS);
    }

    /// The lights of dusk, and the ring that spreads from a mushroom.
    pub fn draw_scare(&self, field: &mut Canvas, layout: &Layout, round: &Round, ctx: DrawContext) {
        actors::add_dusk_lights(field, layout, round, ctx.subtick, ease::smooth(self.dusk.at(ctx.subtick)));
        let Some((centre, started_at)) = self.shockwave else { return };
        let spread = ease::out((ctx.seconds - started_at) / SHOCKWAVE_SECONDS);
        actors::draw_wrapped(field, layout, centre, |field, at| {
            field.sprite(art::common::RING, at).wide(620.0 * spread).faded(1.0 - spread).additive();
        });
    }

    /// Draws them all, starting with the ghost at index `first`.
    pub fn draw_ghosts(
        &self,
        field: &mut Canvas,
        layout: &Layout,
        round: &Round,
        first: usize,
        ctx: DrawContext,
    ) {
        for (view, ghost) in
            self.ghosts.iter().zip(&round.ghosts).cycle().skip(first).take(round.ghosts.len())
        {
            view.draw(field, layout, round, ghost, ctx);
        }
    }
}

pub fn revive(round: &Round, ghost: usize, juice: &mut Juice) -> Cue {
    juice.burst(&bursts::HEALING, tiles_to_field(round.ghosts[ghost].walker.position.now()));
    sounds::clara::REVIVE.cue()
}

pub fn catch(round: &Round, seat: usize, juice: &mut Juice) -> Cue {
    juice.burst(&bursts::SPORES, tiles_to_field(round.clara.walker.position.now()));
    juice.shake(9.0);
    sounds::clara::DEATH.cue().felt_by(seat, Cue::JOLT)
}

/// Runs the user's effect on the screen, during a scare. `layout` is that of Clara's pane.
pub fn draw_screen_effect(canvas: &mut Canvas, layout: &Layout, round: &Round, ctx: DrawContext) {
    if round.scare.is_running() {
        let clara = layout.nearest(round.clara.walker.position.at(ctx.subtick), layout.sight().centre());
        let progress = actors::scare_progress(round, ctx.subtick);
        effects::draw_screen_effect(canvas, progress, layout.tiles_to_screen(clara), ctx);
    }
}
