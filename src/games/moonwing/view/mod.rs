//! How Moonwing looks and sounds.

mod bat;
mod echo;
mod meadow;
mod moths;
mod owls;
mod signs;
mod sky;

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use self::bat::BatView;
use self::moths::MothsView;
use self::owls::OwlsView;
use super::bat::{BOUNDS, SPEED};
use super::moth::Species;
use super::rules::{Event, Moonwing};
use crate::base::TICK;
use crate::canvas::widgets::Prompt;
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, art, seats, widgets};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, Ending, View};
use crate::input::Action;
use crate::sound::{Cue, Music, sounds};

/// Added to a heading to rotate a sprite: the art points up, and a heading of 0 points right.
const ART_ROTATION: f32 = FRAC_PI_2;
const LUNA_SEMITONES: f32 = 16.0;
/// The size of the points that float up from a catch, and how far above it they start.
const POINTS_SIZE: f32 = 30.0;
const DEATH_SHAKE: f32 = 14.0;
const BANNER_AT: Vec2 = vec2(640.0, 66.0);
const BANNER_SECONDS: f32 = 2.2;
const GAME_OVER_MUSIC_AMPLITUDE: f32 = 0.2;

/// A bat wears its seat's badge for this long, so that each player finds their own.
const BADGE_SECONDS: f32 = 4.0;
const RESCUE_PROMPT: &[Prompt] = &[Prompt(&[Action::FIRE], "get close and call, to free your friend")];
const RESCUE_PROMPT_AT: Vec2 = vec2(640.0, 130.0);

pub struct MoonwingView {
    /// By seat.
    bats: Vec<BatView>,
    moths: MothsView,
    owls: OwlsView,
    caught_at: f32,
    night_began_at: f32,
}

impl View for MoonwingView {
    type Rules = Moonwing;

    fn new(rules: &Moonwing) -> Self {
        Self {
            bats: (0..rules.bats.len()).map(BatView::new).collect(),
            moths: MothsView::default(),
            owls: OwlsView::new(&rules.owls),
            caught_at: LONG_AGO,
            night_began_at: LONG_AGO,
        }
    }

    fn react(&mut self, event: &Event, rules: &Moonwing, juice: &mut Juice) -> Option<Cue> {
        Some(match *event {
            Event::MothCaught { seat, species, at, heading, points } => {
                self.caught_at = juice.now();
                self.bats[seat].caught_at = juice.now();
                self.moths.swallow(seat, species, at, heading, juice);
                juice.score(
                    points,
                    at - vec2(0.0, POINTS_SIZE),
                    POINTS_SIZE,
                    if rules.multiplier() > 1 { Colour::GOLD } else { Colour::CREAM },
                );
                let chime = sounds::moonwing::CATCH.climbed(rules.chain.saturating_sub(1) as usize);
                let cue = if species == Species::Luna {
                    sounds::moonwing::CATCH.pitched(LUNA_SEMITONES)
                } else {
                    chime
                };
                cue.felt_by(seat, Cue::TAP)
            }
            Event::Called => sounds::moonwing::ECHO.cue(),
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
                moths::burst_arrivals(&rules.moths, juice);
                sounds::moonwing::NIGHT.cue()
            }
            Event::BatTaken { seat } => {
                owls::burst_feathers(rules.bats[seat].flier.centre(), juice);
                juice.shake(DEATH_SHAKE / 2.0);
                sounds::moonwing::SWOOP.pitched(-5.0).felt_by(seat, Cue::JOLT).felt_by(1 - seat, Cue::THUMP)
            }
            Event::BatFreed { seat } => {
                juice.burst(
                    &Burst { count: 22, size: 30.0, speed: 480.0, ..Burst::SPARKLE },
                    rules.bats[seat].flier.centre(),
                );
                sounds::moonwing::LUNA.pitched(5.0).felt_by(seat, Cue::THUMP)
            }
            Event::BatCaught { seat } => {
                owls::burst_feathers(rules.bats[seat].flier.centre(), juice);
                juice.shake(DEATH_SHAKE);
                sounds::moonwing::DEATH.cue().felt_by(seat, Cue::JOLT)
            }
        })
    }

    fn tick(&mut self, rules: &Moonwing, juice: &mut Juice) {
        for (view, bat) in self.bats.iter_mut().zip(&rules.bats) {
            view.tick(bat.flier, juice);
        }
        self.owls.tick(&rules.owls, juice.now());
    }

    fn toward_pointer(rules: &Moonwing, pointer: Vec2) -> Option<Vec2> {
        let way = (BOUNDS.clamp(pointer) - rules.bats[0].flier.centre()) / (SPEED * TICK);
        // A bat that has arrived must not spin to face what is left over.
        Some(if way.length() < 1.0 { Vec2::ZERO } else { way })
    }

    fn music(&self, rules: &Moonwing) -> Option<Music> {
        let amplitude =
            if rules.phase == Phase::Playing { Music::IN_PLAY } else { GAME_OVER_MUSIC_AMPLITUDE };
        Some(Music { theme: &sounds::moonwing::THEME, amplitude })
    }

    fn draw(&self, rules: &Moonwing, canvas: &mut Canvas, ctx: DrawContext) {
        let since_catch = ctx.seconds - self.caught_at;
        let night_age = ctx.seconds - self.night_began_at;

        // The zoom keeps the edges of the shaken backdrop off screen.
        let zoom = 1.0 + (ctx.shake().abs() / SCREEN.centre()).max_element();
        let mut shaken = canvas.moved(ctx.shake());
        let field = &mut shaken.zoomed(SCREEN.centre(), zoom);
        sky::draw(field, ctx.seconds, night_age);
        meadow::draw(field, ctx.seconds);
        signs::draw(field, rules, since_catch, night_age, ctx.subtick);
        for ring in rules.bats.iter().flat_map(|bat| &bat.echo) {
            echo::draw_ring(field, ring, ctx.subtick);
        }
        for owl in &rules.owls {
            echo::draw_mark(field, owl, ctx.subtick, ctx.seconds);
        }
        self.moths.draw(field, &rules.moths, &rules.bats, night_age, ctx);
        ctx.draw_juice(field);
        for (view, bat) in self.bats.iter().zip(&rules.bats) {
            view.draw(field, bat, ctx);
        }
        self.owls.draw(field, &rules.owls, &rules.bats, ctx);
        if rules.bats.len() > 1 && rules.phase == Phase::Playing {
            self.draw_seats(field, rules, ctx);
        }

        widgets::banner(canvas, format_args!("Night {}", rules.night), BANNER_AT, night_age, BANNER_SECONDS);
        let (night, score) = (("Night", rules.night), ("Score", rules.score()));
        let stats: &[_] = match &rules.bats[..] {
            [first, second] => &[
                night,
                ("Rescues", rules.rescues),
                (seats::NAMES[0], first.score),
                (seats::NAMES[1], second.score),
                score,
            ],
            _ => &[night, ("Luna moths", rules.lunas_caught), score],
        };
        Ending { title: "The owl got you!", colour: Colour::ORANGE, stats }.draw(canvas, ctx);
    }
}

impl MoonwingView {
    fn draw_seats(&self, canvas: &mut Canvas, rules: &Moonwing, ctx: DrawContext) {
        for (seat, (view, bat)) in self.bats.iter().zip(&rules.bats).enumerate() {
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

/// A dim glow. A late night has dozens, so its art is tighter than the common one.
fn halo(canvas: &mut Canvas, centre: Vec2, width: f32, colour: Colour) {
    canvas.sprite(art::moonwing::HALO, centre).wide(width).tinted(colour).additive();
}
