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

use self::bat::BatLook;
use self::moths::MothLooks;
use self::owls::OwlLooks;
use super::moth::Species;
use super::rules::{Event, Moonwing};
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, widgets};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, View};
use crate::sound::{Cue, Music, sounds};

/// The creatures are drawn pointing up, and a heading of 0 points right.
const ART_TURN: f32 = FRAC_PI_2;
const LUNA_SEMITONES: f32 = 16.0;
const SCORE_HEIGHT: f32 = 30.0;
const DEATH_SHAKE: f32 = 14.0;
const BANNER_AT: Vec2 = vec2(640.0, 66.0);
const BANNER_SECONDS: f32 = 2.2;
const MUSIC_AFTER_PLAY: f32 = 0.2;

pub struct MoonwingView {
    bat: BatLook,
    moths: MothLooks,
    owls: OwlLooks,
    caught_at: f32,
    night_began_at: f32,
}

impl View for MoonwingView {
    type Rules = Moonwing;

    fn new(rules: &Moonwing) -> Self {
        let (bat, moths, owls) = (BatLook::default(), MothLooks::default(), OwlLooks::new(&rules.owls));
        Self { bat, moths, owls, caught_at: LONG_AGO, night_began_at: LONG_AGO }
    }

    fn react(&mut self, event: &Event, rules: &Moonwing, juice: &mut Juice) -> Option<Cue> {
        Some(match *event {
            Event::MothCaught { species, at, heading, points } => {
                self.caught_at = juice.now();
                self.moths.swallow(species, at, heading, juice);
                juice.score(
                    points,
                    at - vec2(0.0, SCORE_HEIGHT),
                    SCORE_HEIGHT,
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
                moths::herald(&rules.moths, juice);
                sounds::moonwing::NIGHT.cue()
            }
            Event::BatCaught => {
                owls::strike(rules.bat.flier.centre(), juice);
                juice.shake(DEATH_SHAKE);
                sounds::moonwing::DEATH.cue()
            }
        })
    }

    fn tick(&mut self, rules: &Moonwing, juice: &mut Juice) {
        self.bat.follow(rules.bat.flier, juice);
        self.owls.follow(&rules.owls, juice.now());
    }

    fn music(&self, rules: &Moonwing) -> Option<Music> {
        let amplitude = if rules.phase == Phase::Playing { Music::IN_PLAY } else { MUSIC_AFTER_PLAY };
        Some(Music { theme: &sounds::moonwing::THEME, amplitude })
    }

    fn draw(&self, rules: &Moonwing, canvas: &mut Canvas, ctx: DrawContext) {
        let (since_catch, night_age) = (ctx.seconds - self.caught_at, ctx.seconds - self.night_began_at);
        let bat = rules.bat.flier.position.at(ctx.subtick);

        // The zoom keeps the edges of the shaken backdrop off screen.
        let zoom = 1.0 + (ctx.shake().abs() / SCREEN.centre()).max_element();
        let mut shaken = canvas.moved(ctx.shake());
        let field = &mut shaken.zoomed(SCREEN.centre(), zoom);
        sky::draw(field, ctx.seconds, night_age);
        meadow::draw(field, ctx.seconds);
        signs::draw(field, rules, since_catch, night_age, ctx.subtick);
        rules.echo.iter().for_each(|ring| echo::draw_ring(field, ring, ctx.subtick));
        rules.owls.iter().for_each(|owl| echo::draw_mark(field, owl, ctx.subtick, ctx.seconds));
        self.moths.draw(field, &rules.moths, bat, night_age, ctx);
        ctx.draw_juice(field);
        self.bat.draw(field, rules.bat.flier, since_catch, !rules.breath.is_running(), ctx);
        self.owls.draw(field, &rules.owls, bat, ctx);

        widgets::banner(canvas, format_args!("Night {}", rules.night), BANNER_AT, night_age, BANNER_SECONDS);
        if let Some(age) = ctx.since_end {
            let figures =
                [("Night", rules.night), ("Luna moths", rules.lunas_caught), ("Score", rules.score)];
            widgets::ending(canvas, "The owl got you!", Colour::ORANGE, &figures, age);
        }
    }
}
