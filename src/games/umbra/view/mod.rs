//! How Umbra looks and sounds.

mod chamber;
mod effects;
mod ending;
mod figures;
mod foes;
mod making;
mod obstacles;
mod panels;
mod scene;
mod torch;
mod warnings;

use glam::vec2;

use self::effects::{BOSS_SMOKE, DUST, FADING, HEARTS, SMOKE, SPARKS, WOUND};
use self::scene::Passage;
use super::attack::Attack;
use super::bestiary::Rank;
use super::foe::{Deed, Foe};
use super::layout::door;
use super::rules::{Event, Umbra};
use super::tally::ROOM_POINTS;
use super::treasure::Treasure;
use crate::base::{Circle, Direction, Interpolated, TICK};
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, SCREEN, ease};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, View};
use crate::sound::{Cue, Music, sounds};

/// The hero-making scene dissolves into the first room, in seconds.
const DISSOLVE_SECONDS: f32 = 0.3;
/// The rate at which the hit-point bar and the spotlight on the figures catch up, in 1/s.
const CATCH_UP_RATE: f32 = 9.0;
const SCORE_HEIGHT: f32 = 24.0;
/// Between two puffs of dust at the hero's heels, in units.
const STRIDE: f32 = 46.0;
const MUSIC_AT_START: f32 = 0.9;
const MUSIC_AFTER_DEATH: f32 = 0.12;

/// Each `_at` is when that last happened, on the clock of [`Juice::now`].
pub struct UmbraView {
    started_at: f32,
    edited_at: f32,
    chosen_at: f32,
    slashed_at: f32,
    hurt_at: f32,
    armed_at: f32,
    lives_changed_at: f32,
    scored_at: f32,
    opened_at: f32,
    passage: Option<Passage>,
    /// Foes that are melting away, and when each died.
    remains: Vec<(Foe, f32)>,
    /// Blows to the floor, and when each landed.
    blasts: Vec<(Circle, f32)>,
    /// From 0 on the male figure to 1 on the female.
    spotlight: Interpolated<f32>,
    /// Trails behind the hero's hit points.
    shown_hp: Interpolated<f32>,
    /// Since the last puff of dust.
    walked: f32,
}

impl View for UmbraView {
    type Rules = Umbra;

    fn new(rules: &Umbra) -> Self {
        Self {
            started_at: LONG_AGO,
            edited_at: LONG_AGO,
            chosen_at: LONG_AGO,
            slashed_at: LONG_AGO,
            hurt_at: LONG_AGO,
            armed_at: LONG_AGO,
            lives_changed_at: LONG_AGO,
            scored_at: LONG_AGO,
            opened_at: LONG_AGO,
            passage: None,
            remains: Vec::new(),
            blasts: Vec::new(),
            spotlight: Interpolated::new(0.0),
            shown_hp: Interpolated::new(rules.hero.hp as f32),
            walked: 0.0,
        }
    }

    fn react(&mut self, event: &Event, rules: &Umbra, juice: &mut Juice) -> Option<Cue> {
        use sounds::umbra::*;
        let now = juice.now();
        match *event {
            Event::NameEdited => {
                self.edited_at = now;
                Some(SELECT.pitched(7.0))
            }
            Event::FigureChosen => {
                self.chosen_at = now;
                Some(SELECT.cue())
            }
            Event::Started => {
                self.started_at = now;
                Some(DOOR.cue())
            }
            Event::Slashed => {
                self.slashed_at = now;
                Some(SLASH.cue())
            }
            Event::Spent { at } => {
                juice.burst(&FADING, at);
                None
            }
            Event::Appeared { at } => {
                juice.burst(&SMOKE, at);
                Some(SPAWN.cue())
            }
            Event::Struck { at, along } => {
                juice.burst(&Burst { aim: along.to_angle(), ..SPARKS }, at);
                juice.shake(2.0);
                Some(HIT.cue())
            }
            Event::Blocked { at, along } => {
                juice.burst(
                    &Burst { aim: (-along).to_angle(), colours: &[Colour::BLUE, Colour::WHITE], ..SPARKS },
                    at,
                );
                Some(BLOCK.cue())
            }
            Event::Did { foe, deed } => self.witness(&foe, deed, juice),
            Event::Killed { foe, points } => Some(self.kill(foe, points, juice)),
            Event::Hurt => {
                self.wound(rules, 6.0, juice);
                Some(HURT.cue())
            }
            Event::LifeLost | Event::Died => {
                self.wound(rules, 10.0, juice);
                self.lives_changed_at = now;
                juice.burst(&HEARTS, rules.hero.body.centre());
                Some(if rules.hero.lives == 0 { DEATH.cue() } else { LIFE_LOST.cue() })
            }
            Event::Took(pickup) => {
                let (stamp, burst, sound) = match pickup.treasure {
                    Treasure::Heart => (&mut self.lives_changed_at, &HEARTS, &HEART),
                    Treasure::Weapon(_) => (&mut self.armed_at, &Burst::SPARKLE, &WEAPON),
                };
                *stamp = now;
                juice.burst(burst, pickup.at);
                Some(sound.cue())
            }
            Event::DoorsOpened => {
                self.opened_at = now;
                for side in Direction::ALL {
                    juice.burst(&Burst { count: 8, size: 26.0, speed: 130.0, ..DUST }, door(side));
                }
                Some(DOOR.cue())
            }
            Event::Left { ref room, by, from } => {
                (self.passage, self.scored_at) =
                    (Some(Passage { room: room.clone(), by, from, began_at: now }), now);
                self.remains.clear();
                juice.score(
                    ROOM_POINTS,
                    rules.hero.body.centre() - vec2(0.0, 50.0),
                    SCORE_HEIGHT,
                    Colour::TEAL,
                );
                None
            }
        }
    }

    fn tick(&mut self, rules: &Umbra, juice: &mut Juice) {
        let figure = rules.identity.figure as usize as f32;
        for (value, target) in [(&mut self.spotlight, figure), (&mut self.shown_hp, rules.hero.hp as f32)] {
            value.begin_tick();
            value.set(value.now() + (target - value.now()) * CATCH_UP_RATE * TICK);
        }
        self.remains.retain(|(_, died_at)| juice.now() - died_at < foes::MELT_SECONDS);
        self.blasts.retain(|(_, began)| juice.now() - began < warnings::BLAST_SECONDS);
        let body = &rules.hero.body;
        self.walked += body.position.step().length();
        // Particles cover the hero, who would walk face first into dust that was left on the way down.
        if self.walked >= STRIDE && body.position.step().y <= 0.0 {
            self.walked = 0.0;
            juice.burst(&DUST, body.centre() + vec2(0.0, body.radius) - body.position.step() * 8.0);
        }
    }

    fn music(&self, rules: &Umbra) -> Option<Music> {
        let amplitude = match rules.phase {
            Phase::Ready => MUSIC_AT_START,
            Phase::Playing => Music::IN_PLAY,
            _ => MUSIC_AFTER_DEATH,
        };
        Some(Music { theme: &sounds::umbra::THEME, amplitude })
    }

    fn draw(&self, rules: &Umbra, canvas: &mut Canvas, ctx: DrawContext) {
        if rules.phase == Phase::Ready {
            return self.draw_making(rules, canvas, ctx);
        }
        self.draw_scene(rules, canvas, ctx);
        self.draw_panels(rules, canvas, ctx);
        let lingering = 1.0 - ease::smooth((ctx.seconds - self.started_at) / DISSOLVE_SECONDS);
        if lingering > 0.0 {
            canvas.fade_labels(SCREEN, lingering);
            self.draw_making(rules, &mut canvas.faded(lingering), ctx);
        }
        if let Some(age) = ctx.since_end {
            ending::draw(canvas, rules, age);
        }
    }
}

impl UmbraView {
    fn witness(&mut self, foe: &Foe, deed: Deed, juice: &mut Juice) -> Option<Cue> {
        use sounds::umbra::{ROAR, SHOT, SLAM};
        let (at, weight) = (foe.body.centre(), foe.body.radius / 8.0);
        let rubble = Burst { count: 9, size: 26.0, speed: 260.0, ..DUST };
        Some(match deed {
            Deed::WoundUp => foe.species.look.call.cue(),
            Deed::Began(Attack::Shoot { .. }) => SHOT.cue(),
            Deed::Began(_) => return None,
            Deed::Struck(attack) => {
                for patch in foe.patches(attack) {
                    self.blasts.push((patch, juice.now()));
                    juice.burst(&rubble, patch.centre);
                }
                juice.shake(weight);
                SLAM.cue()
            }
            Deed::Crashed => {
                juice.burst(&rubble, at + foe.heading * foe.body.radius);
                juice.shake(weight);
                SLAM.pitched(5.0)
            }
            Deed::Enraged => {
                juice.burst(&Burst { colours: &[Colour::RED, Colour::ORANGE], count: 20, ..BOSS_SMOKE }, at);
                juice.shake(2.0 * weight);
                ROAR.cue()
            }
        })
    }

    fn kill(&mut self, foe: Foe, points: u32, juice: &mut Juice) -> Cue {
        let (smoke, shake, semitones) = match foe.species.rank {
            Rank::Enemy => (&SMOKE, 3.0, 0.0),
            Rank::Boss => (&BOSS_SMOKE, 10.0, -7.0),
        };
        self.scored_at = juice.now();
        self.remains.push((foe, juice.now()));
        juice.burst(smoke, foe.body.centre());
        juice.burst(&Burst { count: smoke.count / 2, ..Burst::SPARKLE }, foe.body.centre());
        juice.score(points, foe.body.centre(), SCORE_HEIGHT, Colour::GOLD);
        juice.shake(shake);
        sounds::umbra::KILL.pitched(semitones)
    }

    fn wound(&mut self, rules: &Umbra, shake: f32, juice: &mut Juice) {
        self.hurt_at = juice.now();
        juice.burst(&WOUND, rules.hero.body.centre());
        juice.shake(shake);
    }
}
