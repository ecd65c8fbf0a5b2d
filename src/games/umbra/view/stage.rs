//! What both modes show and play: character creation, the room, and the answer to each event in it.

use glam::{Vec2, vec2};

use super::super::attack::{Attack, HazardKind, Threat};
use super::super::bestiary::Rank;
use super::super::event::Event;
use super::super::foe::{Foe, FoeEvent};
use super::super::hazard::Hazard;
use super::backdrop::BOUNDS;
use super::event_times::EventTimes;
use super::flourishes::{self, Flourish, Flourishes};
use super::particles::{BOSS_SMOKE, DUST, FIZZLE, HEARTS, SMOKE, SPARKS, WOUND};
use super::playfield::{Playfield, Transition, screen_to_field};
use super::style::PLAYFIELD;

use super::super::crawl::Crawl;
use super::super::layout::door;
use super::super::tally::ROOM_POINTS;
use super::super::treasure::Treasure;
use super::{creation, looks};
use crate::base::{Direction, Interpolated, TICK};
use crate::canvas::widgets::Prompt;
use crate::canvas::{Burst, Canvas, Colour, Juice, SCREEN, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::input::MAX_PLAYERS;
use crate::sound::{Cue, Music, Sound, sounds};

/// How long character creation takes to dissolve into the first room.
const DISSOLVE_SECONDS: f32 = 0.3;
/// The rate at which the hit-point bar and the spotlight on the figures catch up, in 1/s.
const CATCH_UP_RATE: f32 = 9.0;
const POINTS_TEXT_SIZE: f32 = 24.0;
/// The distance between two puffs of dust at the hero's heels, in units.
const DUST_SPACING: f32 = 46.0;
const CREATION_MUSIC_AMPLITUDE: f32 = 0.9;
const GAME_OVER_MUSIC_AMPLITUDE: f32 = 0.12;

#[derive(Clone)]
pub struct Stage {
    pub times: EventTimes,
    pub playfield: Playfield,
    /// Character creation's spotlight: from 0 on the male figure to 1 on the female.
    spotlight: Interpolated<f32>,
    /// The hit points that each hero's bar shows, which trail the real ones.
    pub shown_hp: [Interpolated<f32>; MAX_PLAYERS],
    /// The distance that each has walked since their last puff of dust, in units.
    walked: [f32; MAX_PLAYERS],
}

impl Stage {
    pub fn new(crawl: &Crawl) -> Self {
        Self {
            times: EventTimes::NEVER,
            playfield: Playfield::default(),
            spotlight: Interpolated::new(crawl.heroes[0].identity.figure as usize as f32),
            shown_hp: std::array::from_fn(|seat| {
                Interpolated::new(crawl.heroes.get(seat).map_or(0.0, |hero| hero.hp as f32))
            }),
            walked: [0.0; MAX_PLAYERS],
        }
    }

    pub fn react(&mut self, event: &Event, crawl: &Crawl, juice: &mut Juice) -> Option<Cue> {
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
            Event::Rolled { seat } => {
                juice.burst(
                    &Burst { count: 5, size: 18.0, speed: 90.0, ..DUST },
                    crawl.heroes[seat].body.centre(),
                );
                Some(ROLL.cue())
            }
            Event::Warded { seat } => {
                juice.burst(
                    &Burst { colours: &[Colour::BLUE, Colour::WHITE], count: 16, ..Burst::SPARKLE },
                    crawl.heroes[seat].body.centre(),
                );
                Some(WARD.cue().felt_by(seat, Cue::TAP))
            }
            Event::TrapSprung => Some(TRAP_WARNING.cue()),
            Event::HazardStruck(hazard) => Some(self.react_to_hazard(hazard, juice)),
            Event::Grazed { at } => {
                juice.burst(&Burst { count: 1, ..FIZZLE }, at);
                None
            }
            Event::Zapped { from, to } => {
                self.playfield.flourishes.add(Flourish::Zap { from, to }, now);
                Some(ZAP.cue())
            }
            Event::Blasted { relic, area } => {
                self.playfield.flourishes.add(Flourish::Blast { relic, area }, now);
                juice.shake(area.radius / 40.0);
                Some(BOOM.cue())
            }
            Event::RelicActed { relic, at } => flourishes::react_to_relic(relic, at, juice),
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
                self.react_to_hurt(crawl, seat, 6.0, juice);
                Some(HURT.cue().felt_by(seat, Cue::THUMP))
            }
            Event::LifeLost { seat } | Event::Died { seat } => {
                self.react_to_hurt(crawl, seat, 10.0, juice);
                self.times.lives_changed = now;
                juice.burst(&HEARTS, crawl.heroes[seat].body.centre());
                Some(if crawl.lives == 0 { DEATH.cue() } else { LIFE_LOST.cue() }.felt_by(seat, Cue::JOLT))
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
                for side in Direction::ALL.into_iter().filter(|&side| !crawl.room.is_sealed(side)) {
                    juice.burst(&Burst { count: 8, size: 26.0, speed: 130.0, ..DUST }, door(side));
                }
                Some(DOOR.cue())
            }
            Event::RoomLeft { ref room, side, ref from } => {
                self.times.scored = now;
                self.playfield.transition =
                    Some(Transition { room: room.clone(), side, from: from.clone(), started_at: now });
                self.playfield.corpses.clear();
                self.playfield.blasts.clear();
                self.playfield.flourishes = Flourishes::default();
                juice.score(
                    ROOM_POINTS,
                    crawl.heroes[0].body.centre() - vec2(0.0, 50.0),
                    POINTS_TEXT_SIZE,
                    Colour::TEAL,
                );
                None
            }
        }
    }

    pub fn tick(&mut self, crawl: &Crawl, juice: &mut Juice) {
        let catch_up = |value: &mut Interpolated<f32>, target: f32| {
            value.begin_tick();
            value.set(value.now() + (target - value.now()) * CATCH_UP_RATE * TICK);
        };
        catch_up(&mut self.spotlight, crawl.heroes[0].identity.figure as usize as f32);
        self.playfield.remove_finished(juice.now());
        for (seat, hero) in crawl.heroes.iter().enumerate() {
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

    pub fn toward_pointer(crawl: &Crawl, pointer: Vec2) -> Option<Vec2> {
        (crawl.phase == Phase::Playing).then(|| screen_to_field(pointer) - crawl.heroes[0].body.centre())
    }

    /// `theme` is the one for the room in play.
    pub fn music(crawl: &Crawl, theme: &'static Sound) -> Music {
        match crawl.phase {
            Phase::Ready => Music { theme: &sounds::umbra::THEME, amplitude: CREATION_MUSIC_AMPLITUDE },
            Phase::Playing => Music { theme, amplitude: Music::IN_PLAY },
            _ => Music { theme, amplitude: GAME_OVER_MUSIC_AMPLITUDE },
        }
    }

    /// Character creation, while it lasts and as it dissolves into the first room.
    pub fn draw_creation(&self, canvas: &mut Canvas, crawl: &Crawl, controls: &[Prompt], ctx: DrawContext) {
        let dissolved = ease::smooth((ctx.seconds - self.times.started) / DISSOLVE_SECONDS);
        let opacity = if crawl.phase == Phase::Ready { 1.0 } else { 1.0 - dissolved };
        if opacity > 0.0 {
            canvas.fade_labels(SCREEN, opacity);
            creation::draw(
                &mut canvas.faded(opacity),
                crawl,
                controls,
                self.spotlight.at(ctx.subtick),
                &self.times,
                ctx.seconds,
            );
        }
    }

    pub fn draw_room(&self, canvas: &mut Canvas, crawl: &Crawl, ctx: DrawContext) {
        self.playfield.draw(canvas, crawl, &self.times, ctx);
    }

    /// The heroes of a run that is being raced, while they are as many rooms in as those of `own`.
    pub fn draw_as_rival(&self, canvas: &mut Canvas, crawl: &Crawl, own: &Crawl, ctx: DrawContext) {
        let field = &mut canvas.mapped(BOUNDS, PLAYFIELD);
        for (seat, hero) in crawl.heroes.iter().enumerate().filter(|_| crawl.tally.rooms == own.tally.rooms) {
            let feet = hero.body.position.at(ctx.subtick) + Vec2::Y * hero.body.radius;
            super::hero::draw(field, hero, seat, feet, &self.times, ctx);
        }
    }

    fn react_to_foe(&mut self, foe: &Foe, event: FoeEvent, juice: &mut Juice) -> Option<Cue> {
        use sounds::umbra::{BEAM, ROAR, SHOT, SLAM};
        let at = foe.body.centre();
        // Bigger foes shake the screen more.
        let shake = foe.body.radius / 8.0;
        let rubble = Burst { count: 9, size: 26.0, speed: 260.0, ..DUST };
        Some(match event {
            FoeEvent::WindUpStarted => looks::foe(foe.species.kind).call.cue(),
            FoeEvent::AttackStarted(Attack::Shoot { .. }) => SHOT.cue(),
            FoeEvent::AttackStarted(Attack::Beam { .. }) => BEAM.cue(),
            FoeEvent::Lobbed(..) => SHOT.pitched(-7.0),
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

    fn react_to_hazard(&mut self, hazard: Hazard, juice: &mut Juice) -> Cue {
        use sounds::umbra::{FLAMES, ICICLE, SLAM, THORNS};
        match (hazard.kind, hazard.threat) {
            (HazardKind::Icicle, Threat::Area(area)) => {
                juice.burst(
                    &Burst { colours: &[Colour::BLUE, Colour::WHITE], speed: 300.0, ..Burst::SPARKLE },
                    area.centre,
                );
                ICICLE.cue()
            }
            (HazardKind::Blast, Threat::Area(area)) => {
                self.playfield.blasts.push((area, juice.now()));
                SLAM.pitched(3.0)
            }
            (HazardKind::Thorns, _) => THORNS.cue(),
            _ => FLAMES.cue(),
        }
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
        if points > 0 {
            juice.score(points, foe.body.centre(), POINTS_TEXT_SIZE, Colour::GOLD);
        }
        juice.shake(shake);
        sounds::umbra::KILL.pitched(semitones).felt_by(foe.last_swing.seat, Cue::TAP)
    }

    fn react_to_hurt(&mut self, crawl: &Crawl, seat: usize, shake: f32, juice: &mut Juice) {
        self.times.hurt[seat] = juice.now();
        juice.burst(&WOUND, crawl.heroes[seat].body.centre());
        juice.shake(shake);
    }
}
