//! How Umbra looks and sounds.

mod backdrop;
mod creation;
mod event_times;
mod foes;
mod game_over;
mod hero;
mod hero_panel;
mod hud;
pub(super) mod looks;
mod obstacles;
mod particles;
mod pickups;
mod playfield;
mod style;
mod torch;
mod warnings;

use glam::{Vec2, vec2};

pub use self::creation::CONTROLS;
use self::event_times::EventTimes;
use self::particles::{BOSS_SMOKE, DUST, FIZZLE, HEARTS, SMOKE, SPARKS, WOUND};
use self::playfield::{Playfield, Transition};
use super::attack::Attack;
use super::bestiary::Rank;
use super::event::Event;
use super::foe::{Foe, FoeEvent};
use super::hero::FULL_HP;
use super::layout::door;
use super::rules::Umbra;
use super::tally::ROOM_POINTS;
use super::treasure::Treasure;
use crate::base::{Direction, Interpolated, TICK};
use crate::canvas::{Burst, Canvas, Colour, Juice, SCREEN, ease};
use crate::engine::rules::Phase;
use crate::engine::{DrawContext, View};
use crate::input::MAX_PLAYERS;
use crate::sound::{Cue, Music, sounds};

/// How long character creation takes to dissolve into the first room.
const DISSOLVE_SECONDS: f32 = 0.3;
/// The rate at which the hit-point bar and the spotlight on the figures catch up, in 1/s.
const CATCH_UP_RATE: f32 = 9.0;
const POINTS_TEXT_SIZE: f32 = 24.0;
/// The distance between two puffs of dust at the hero's heels, in units.
const DUST_SPACING: f32 = 46.0;
const CREATION_MUSIC_AMPLITUDE: f32 = 0.9;
const GAME_OVER_MUSIC_AMPLITUDE: f32 = 0.12;

pub struct UmbraView {
    times: EventTimes,
    playfield: Playfield,
    /// Character creation's spotlight: from 0 on the male figure to 1 on the female.
    spotlight: Interpolated<f32>,
    /// The hit points that each hero's bar shows, which trail the real ones.
    shown_hp: [Interpolated<f32>; MAX_PLAYERS],
    /// The distance that each has walked since their last puff of dust, in units.
    walked: [f32; MAX_PLAYERS],
}

impl View for UmbraView {
    type Rules = Umbra;
    const AIMS: bool = true;

    fn new(rules: &Umbra) -> Self {
        Self {
            times: EventTimes::NEVER,
            playfield: Playfield::default(),
            spotlight: Interpolated::new(rules.heroes[0].identity.figure as usize as f32),
            shown_hp: [Interpolated::new(FULL_HP as f32); MAX_PLAYERS],
            walked: [0.0; MAX_PLAYERS],
        }
    }

    fn react(&mut self, event: &Event, rules: &Umbra, juice: &mut Juice) -> Option<Cue> {
        use sounds::umbra::*;
        let now = juice.now();
        match *event {
            Event::NameEdited => {
                self.times.name_edited = now;
                Some(SELECT.pitched(7.0))
            }
            Event::FigureChosen => {
                self.times.figure_chosen = now;
                Some(SELECT.cue())
            }
            Event::Started => {
                self.times.started = now;
                Some(DOOR.cue())
            }
            Event::Slashed { seat } => {
                self.times.slashed[seat] = now;
                Some(SLASH.cue())
            }
            Event::ProjectileExpired { at } => {
                juice.burst(&FIZZLE, at);
                None
            }
            Event::FoeSpawned { at } => {
                juice.burst(&SMOKE, at);
                Some(SPAWN.cue())
            }
            Event::SlashHit { at, direction } => {
                juice.burst(&Burst { aim: direction.to_angle(), ..SPARKS }, at);
                juice.shake(2.0);
                Some(HIT.cue())
            }
            Event::SlashBlocked { at, direction } => {
                juice.burst(
                    &Burst {
                        aim: (-direction).to_angle(),
                        colours: &[Colour::BLUE, Colour::WHITE],
                        ..SPARKS
                    },
                    at,
                );
                Some(BLOCK.cue())
            }
            Event::Foe(foe, event) => self.react_to_foe(&foe, event, juice),
            Event::FoeKilled { foe, points } => Some(self.react_to_kill(foe, points, juice)),
            Event::Hurt { seat } => {
                self.react_to_hurt(rules, seat, 6.0, juice);
                Some(HURT.cue().felt_by(seat, Cue::THUMP))
            }
            Event::LifeLost { seat } | Event::Died { seat } => {
                self.react_to_hurt(rules, seat, 10.0, juice);
                self.times.lives_changed = now;
                juice.burst(&HEARTS, rules.heroes[seat].body.centre());
                Some(if rules.lives == 0 { DEATH.cue() } else { LIFE_LOST.cue() }.felt_by(seat, Cue::JOLT))
            }
            Event::PickedUp { seat, pickup } => {
                let (time, burst, sound) = match pickup.treasure {
                    Treasure::Heart => (&mut self.times.lives_changed, &HEARTS, &HEART),
                    Treasure::Weapon(_) => (&mut self.times.weapon_found[seat], &Burst::SPARKLE, &WEAPON),
                };
                *time = now;
                juice.burst(burst, pickup.at);
                Some(sound.cue())
            }
            Event::WeaponSpurned { at } => {
                juice.burst(&SMOKE, at);
                None
            }
            Event::DoorsOpened => {
                self.times.doors_opened = now;
                for side in Direction::ALL {
                    juice.burst(&Burst { count: 8, size: 26.0, speed: 130.0, ..DUST }, door(side));
                }
                Some(DOOR.cue())
            }
            Event::RoomLeft { ref room, side, ref from } => {
                self.times.scored = now;
                self.playfield.transition =
                    Some(Transition { room: room.clone(), side, from: from.clone(), started_at: now });
                self.playfield.corpses.clear();
                juice.score(
                    ROOM_POINTS,
                    rules.heroes[0].body.centre() - vec2(0.0, 50.0),
                    POINTS_TEXT_SIZE,
                    Colour::TEAL,
                );
                None
            }
        }
    }

    fn tick(&mut self, rules: &Umbra, juice: &mut Juice) {
        let catch_up = |value: &mut Interpolated<f32>, target: f32| {
            value.begin_tick();
            value.set(value.now() + (target - value.now()) * CATCH_UP_RATE * TICK);
        };
        catch_up(&mut self.spotlight, rules.heroes[0].identity.figure as usize as f32);
        self.playfield.remove_finished(juice.now());
        for (seat, hero) in rules.heroes.iter().enumerate() {
            catch_up(&mut self.shown_hp[seat], hero.hp as f32);
            let (walked, body) = (&mut self.walked[seat], &hero.body);
            *walked += body.position.step().length();
            // No dust while walking down: particles are drawn over the hero, so it would cover the face.
            if *walked >= DUST_SPACING && body.position.step().y <= 0.0 {
                *walked = 0.0;
                juice.burst(&DUST, body.centre() + vec2(0.0, body.radius) - body.position.step() * 8.0);
            }
        }
    }

    fn toward_pointer(rules: &Umbra, pointer: Vec2) -> Option<Vec2> {
        (rules.phase == Phase::Playing)
            .then(|| playfield::screen_to_field(pointer) - rules.heroes[0].body.centre())
    }

    fn music(&self, rules: &Umbra) -> Option<Music> {
        let amplitude = match rules.phase {
            Phase::Ready => CREATION_MUSIC_AMPLITUDE,
            Phase::Playing => Music::IN_PLAY,
            _ => GAME_OVER_MUSIC_AMPLITUDE,
        };
        Some(Music { theme: &sounds::umbra::THEME, amplitude })
    }

    fn draw(&self, rules: &Umbra, canvas: &mut Canvas, ctx: DrawContext) {
        let draw_creation = |canvas: &mut Canvas| {
            creation::draw(canvas, rules, self.spotlight.at(ctx.subtick), &self.times, ctx.seconds)
        };
        if rules.phase == Phase::Ready {
            return draw_creation(canvas);
        }
        self.playfield.draw(canvas, rules, &self.times, ctx);
        hud::draw(canvas, rules, self.shown_hp.map(|hp| hp.at(ctx.subtick)), &self.times, ctx.seconds);
        let creation_opacity = 1.0 - ease::smooth((ctx.seconds - self.times.started) / DISSOLVE_SECONDS);
        if creation_opacity > 0.0 {
            canvas.fade_labels(SCREEN, creation_opacity);
            draw_creation(&mut canvas.faded(creation_opacity));
        }
        game_over::draw(canvas, rules, ctx);
    }
}

impl UmbraView {
    fn react_to_foe(&mut self, foe: &Foe, event: FoeEvent, juice: &mut Juice) -> Option<Cue> {
        use sounds::umbra::{ROAR, SHOT, SLAM};
        let at = foe.body.centre();
        // Bigger foes shake the screen more.
        let shake = foe.body.radius / 8.0;
        let rubble = Burst { count: 9, size: 26.0, speed: 260.0, ..DUST };
        Some(match event {
            FoeEvent::WindUpStarted => looks::foe(foe.species.kind).call.cue(),
            FoeEvent::AttackStarted(Attack::Shoot { .. }) => SHOT.cue(),
            FoeEvent::AttackStarted(_) => return None,
            FoeEvent::Impact(attack) => {
                for area in foe.impact_areas(attack) {
                    self.playfield.blasts.push((area, juice.now()));
                    juice.burst(&rubble, area.centre);
                }
                juice.shake(shake);
                SLAM.cue()
            }
            FoeEvent::Crashed => {
                juice.burst(&rubble, at + foe.heading * foe.body.radius);
                juice.shake(shake);
                SLAM.pitched(5.0)
            }
            FoeEvent::Enraged => {
                juice.burst(&Burst { colours: &[Colour::RED, Colour::ORANGE], count: 20, ..BOSS_SMOKE }, at);
                juice.shake(2.0 * shake);
                ROAR.cue()
            }
        })
    }

    fn react_to_kill(&mut self, foe: Foe, points: u32, juice: &mut Juice) -> Cue {
        let (smoke, shake, semitones) = match foe.species.rank {
            Rank::Enemy => (&SMOKE, 3.0, 0.0),
            Rank::Boss => (&BOSS_SMOKE, 10.0, -7.0),
        };
        self.times.scored = juice.now();
        self.playfield.corpses.push((foe, juice.now()));
        juice.burst(smoke, foe.body.centre());
        juice.burst(&Burst { count: smoke.count / 2, ..Burst::SPARKLE }, foe.body.centre());
        juice.score(points, foe.body.centre(), POINTS_TEXT_SIZE, Colour::GOLD);
        juice.shake(shake);
        sounds::umbra::KILL.pitched(semitones).felt_by(foe.last_swing.seat, Cue::TAP)
    }

    fn react_to_hurt(&mut self, rules: &Umbra, seat: usize, shake: f32, juice: &mut Juice) {
        self.times.hurt[seat] = juice.now();
        juice.burst(&WOUND, rules.heroes[seat].body.centre());
        juice.shake(shake);
    }
}
