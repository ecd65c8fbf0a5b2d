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
use super::moth::Species;
use super::rules::{Event, Moonwing};
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, art, widgets};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, View};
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

pub struct MoonwingView {
    bat: BatView,
    moths: MothsView,
    owls: OwlsView,
    caught_at: f32,
    night_began_at: f32,
}

impl View for MoonwingView {
    type Rules = Moonwing;

    fn new(rules: &Moonwing) -> Self {
        Self {
            bat: BatView::default(),
            moths: MothsView::default(),
            owls: OwlsView::new(&rules.owls),
            caught_at: LONG_AGO,
            night_began_at: LONG_AGO,
        }
    }

    fn react(&mut self, event: &Event, rules: &Moonwing, juice: &mut Juice) -> Option<Cue> {
        Some(match *event {
            Event::MothCaught { species, at, heading, points } => {
                self.caught_at = juice.now();
                self.moths.swallow(species, at, heading, juice);
                juice.score(
                    points,
                    at - vec2(0.0, POINTS_SIZE),
                    POINTS_SIZE,
                    if rules.multiplier() > 1 { Colour::GOLD } else { Colour::CREAM },
                );
                let chime = sounds::moonwing::CATCH.climbed(rules.chain.saturating_sub(1) as usize);
                if species == Species::Luna { sounds::moonwing::CATCH.pitched(LUNA_SEMITONES) } else { chime }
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
            Event::BatCaught => {
                owls::burst_feathers(rules.bat.flier.centre(), juice);
                juice.shake(DEATH_SHAKE);
                sounds::moonwing::DEATH.cue()
            }
        })
    }

    fn tick(&mut self, rules: &Moonwing, juice: &mut Juice) {
        self.bat.tick(rules.bat.flier, juice);
        self.owls.tick(&rules.owls, juice.now());
    }

    fn music(&self, rules: &Moonwing) -> Option<Music> {
        let amplitude =
            if rules.phase == Phase::Playing { Music::IN_PLAY } else { GAME_OVER_MUSIC_AMPLITUDE };
        Some(Music { theme: &sounds::moonwing::THEME, amplitude })
    }

    fn draw(&self, rules: &Moonwing, canvas: &mut Canvas, ctx: DrawContext) {
        let since_catch = ctx.seconds - self.caught_at;
        let night_age = ctx.seconds - self.night_began_at;
        let bat = rules.bat.flier.position.at(ctx.subtick);

        // The zoom keeps the edges of the shaken backdrop off screen.
        let zoom = 1.0 + (ctx.shake().abs() / SCREEN.centre()).max_element();
        let mut shaken = canvas.moved(ctx.shake());
        let field = &mut shaken.zoomed(SCREEN.centre(), zoom);
        sky::draw(field, ctx.seconds, night_age);
        meadow::draw(field, ctx.seconds);
        signs::draw(field, rules, since_catch, night_age, ctx.subtick);
        if let Some(ring) = &rules.echo {
            echo::draw_ring(field, ring, ctx.subtick);
        }
        for owl in &rules.owls {
            echo::draw_mark(field, owl, ctx.subtick, ctx.seconds);
        }
        self.moths.draw(field, &rules.moths, bat, night_age, ctx);
        ctx.draw_juice(field);
        self.bat.draw(field, rules.bat.flier, since_catch, !rules.call_cooldown.is_running(), ctx);
        self.owls.draw(field, &rules.owls, bat, ctx);

        widgets::banner(canvas, format_args!("Night {}", rules.night), BANNER_AT, night_age, BANNER_SECONDS);
        if let Some(age) = ctx.since_end {
            let stats = [("Night", rules.night), ("Luna moths", rules.lunas_caught), ("Score", rules.score)];
            widgets::ending(canvas, "The owl got you!", Colour::ORANGE, &stats, age);
        }
    }
}

/// A dim glow. A late night has dozens, so its art is tighter than the common one.
fn halo(canvas: &mut Canvas, centre: Vec2, width: f32, colour: Colour) {
    canvas.sprite(art::moonwing::HALO, centre).wide(width).tinted(colour).additive();
}
