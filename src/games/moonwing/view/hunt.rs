//! What the views of both modes share: the creatures, and how their catches and captures look and sound.

use glam::{Vec2, vec2};

use super::bat::BatView;
use super::moths::MothsView;
use super::owls::{self, OwlsView};
use crate::base::TICK;
use crate::canvas::widgets::Prompt;
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, seats};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, Ending};
use crate::games::moonwing::bat::{BOUNDS, SPEED};
use crate::games::moonwing::event::Event;
use crate::games::moonwing::hunt::Hunt;
use crate::games::moonwing::moth::Species;
use crate::input::Action;
use crate::sound::{Cue, Music, sounds};

const LUNA_SEMITONES: f32 = 16.0;
/// The size of the points that float up from a catch, and how far above it they start.
const POINTS_SIZE: f32 = 30.0;
const DEATH_SHAKE: f32 = 14.0;
const GAME_OVER_MUSIC_AMPLITUDE: f32 = 0.2;

/// A bat wears its seat's badge for this long, so that each player finds their own.
const BADGE_SECONDS: f32 = 4.0;
const RESCUE_PROMPT: &[Prompt] = &[Prompt(&[Action::FIRE], "get close and call, to free your friend")];
const RESCUE_PROMPT_AT: Vec2 = vec2(640.0, 130.0);

#[derive(Clone)]
pub struct HuntView {
    /// By seat.
    bats: Vec<BatView>,
    pub moths: MothsView,
    pub owls: OwlsView,
    pub caught_at: f32,
    pub night_began_at: f32,
}

impl HuntView {
    pub fn new(hunt: &Hunt) -> Self {
        Self {
            bats: (0..hunt.bats.len()).map(BatView::new).collect(),
            moths: MothsView::new(),
            owls: OwlsView::new(&hunt.owls),
            caught_at: LONG_AGO,
            night_began_at: LONG_AGO,
        }
    }

    pub fn react(&mut self, event: &Event, hunt: &Hunt, juice: &mut Juice) -> Option<Cue> {
        Some(match *event {
            Event::MothCaught { seat, species, at, heading, points } => {
                self.caught_at = juice.now();
                self.bats[seat].caught_at = juice.now();
                self.moths.swallow(seat, species, at, heading, juice);
                juice.score(
                    points,
                    at - vec2(0.0, POINTS_SIZE),
                    POINTS_SIZE,
                    if hunt.multiplier() > 1 { Colour::GOLD } else { Colour::CREAM },
                );
                let chime = sounds::moonwing::CATCH.climbed(hunt.chain.saturating_sub(1) as usize);
                let cue = if species == Species::Luna {
                    sounds::moonwing::CATCH.pitched(LUNA_SEMITONES)
                } else {
                    chime
                };
                cue.felt_by(seat, Cue::TAP)
            }
            Event::Called { .. } => sounds::moonwing::ECHO.cue(),
            Event::LunaLit { at } => {
                juice.burst(
                    &Burst { colours: &[Colour::TEAL, Colour::WHITE], count: 18, ..Burst::SPARKLE },
                    at,
                );
                sounds::moonwing::LUNA.cue()
            }
            Event::Hooted => sounds::moonwing::HOOT.cue(),
            Event::Swooped => sounds::moonwing::SWOOP.cue(),
            Event::NightBegan => {
                self.night_began_at = juice.now();
                return None;
            }
            Event::BatTaken { seat } => {
                owls::burst_feathers(hunt.bats[seat].flier.centre(), juice);
                juice.shake(DEATH_SHAKE / 2.0);
                sounds::moonwing::SWOOP.pitched(-5.0).felt_by(seat, Cue::JOLT).felt_by(1 - seat, Cue::THUMP)
            }
            Event::BatFreed { seat } => {
                juice.burst(
                    &Burst { count: 22, size: 30.0, speed: 480.0, ..Burst::SPARKLE },
                    hunt.bats[seat].flier.centre(),
                );
                sounds::moonwing::LUNA.pitched(5.0).felt_by(seat, Cue::THUMP)
            }
            Event::BatCaught { seat } | Event::LifeLost { seat } => {
                owls::burst_feathers(hunt.bats[seat].flier.centre(), juice);
                juice.shake(DEATH_SHAKE);
                sounds::moonwing::DEATH.cue().felt_by(seat, Cue::JOLT)
            }
            _ => return None,
        })
    }

    pub fn tick(&mut self, hunt: &Hunt, juice: &mut Juice) {
        for (view, bat) in self.bats.iter_mut().zip(&hunt.bats) {
            view.tick(bat.flier, juice);
        }
        self.owls.tick(&hunt.owls, juice.now());
    }

    /// `fall_age` is the time since the game was lost.
    pub fn draw_bats(&self, canvas: &mut Canvas, hunt: &Hunt, fall_age: Option<f32>, ctx: DrawContext) {
        for (view, bat) in self.bats.iter().zip(&hunt.bats) {
            view.draw(canvas, bat, fall_age, ctx);
        }
    }

    pub fn draw_seats(&self, canvas: &mut Canvas, hunt: &Hunt, ctx: DrawContext) {
        if hunt.bats.len() == 1 || hunt.phase != Phase::Playing {
            return;
        }
        for (seat, (view, bat)) in self.bats.iter().zip(&hunt.bats).enumerate() {
            view.draw_countdown(canvas, bat, ctx.subtick);
            let above = bat.flier.position.at(ctx.subtick) - vec2(0.0, 92.0);
            seats::badge(
                &mut canvas.faded(if bat.is_free() { BADGE_SECONDS - ctx.seconds } else { 1.0 }),
                seat,
                above,
                34.0,
            );
            if !bat.is_free() && !canvas.is_bot(1 - seat) {
                seats::hint(canvas, 1 - seat, RESCUE_PROMPT, RESCUE_PROMPT_AT);
            }
        }
    }
}

pub fn toward_pointer(hunt: &Hunt, pointer: Vec2) -> Vec2 {
    let way = (BOUNDS.clamp(pointer) - hunt.bats[0].flier.centre()) / (SPEED * TICK);
    // A bat that has arrived must not spin to face what is left over.
    if way.length() < 1.0 { Vec2::ZERO } else { way }
}

pub fn music_amplitude(hunt: &Hunt) -> f32 {
    if hunt.phase.is_finished() { GAME_OVER_MUSIC_AMPLITUDE } else { Music::IN_PLAY }
}

/// Draws the field, shaken.
pub fn shaken(canvas: &mut Canvas, ctx: DrawContext, draw: impl FnOnce(&mut Canvas)) {
    // The zoom keeps the edges of the shaken backdrop off screen.
    let zoom = 1.0 + (ctx.shake().abs() / SCREEN.centre()).max_element();
    draw(&mut canvas.moved(ctx.shake()).zoomed(SCREEN.centre(), zoom));
}

pub fn draw_ending(canvas: &mut Canvas, hunt: &Hunt, title: &str, colour: Colour, ctx: DrawContext) {
    let (night, score) = (("Night", hunt.night), ("Score", hunt.score()));
    let stats: &[_] = match &hunt.bats[..] {
        [first, second] => &[
            night,
            ("Rescues", hunt.rescues),
            (seats::NAMES[0], first.score),
            (seats::NAMES[1], second.score),
            score,
        ],
        _ => &[night, ("Luna moths", hunt.lunas_caught), score],
    };
    Ending { title, colour, stats }.draw(canvas, ctx);
}
