//! How Lob Pong looks and sounds.

mod arc;
mod backdrop;
mod ball;
mod bursts;
mod crab;
mod pieces;
mod seafront;
mod signs;
mod trickshot;

use glam::{Vec2, vec2};

use self::arc::Forecast;
use self::ball::BallView;
use self::crab::{Crab, Mood};
use self::pieces::Pieces;
use self::signs::Signs;
pub use self::trickshot::{TRICKSHOT_CONTROLS, TrickshotView};
use super::ball::{Ball, Contact, Surface};
use super::court::{FIELD, NET};
use super::level::LEVELS;
use super::paddle::{Paddle, SPEED};
use super::rules::{CATCH_POINTS, COIN_POINTS, Event, Lob};
use super::versus::POINTS_TO_WIN;
use crate::base::{Interpolated, Rect, TICK};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Juice, LONG_AGO, art, seats};
use crate::engine::rules::Phase;
use crate::engine::{Assist, DrawContext, Ending, View};
use crate::input::Action;
use crate::sound::{Cue, Music, sounds};

/// Released settings files call this setting `assists`, so its name cannot change.
pub const LANDING_MARKER: Assist = Assist {
    name: "assists",
    title: "Landing marker",
    help: "Shows where Lob Pong's ball will land, and its next arc.",
};
pub const LAUNCH: Prompt = Prompt(&[Action::FIRE], "launch");

/// Where the field lies on the screen, at full size.
const FIELD_ORIGIN: Vec2 = vec2(140.0, 30.0);
/// The field and the ground in front of it, in field units.
const SCENE: Rect = Rect::new(0.0, 0.0, FIELD.max.x, 690.0);
const SCENE_ON_SCREEN: Rect = Rect::new(FIELD_ORIGIN.x, FIELD_ORIGIN.y, SCENE.max.x, SCENE.max.y);
/// A floating score that starts in here stays clear of the walls and the ceiling.
const SCORE_AREA: Rect = Rect::new(45.0, 92.0, FIELD.max.x - 90.0, FIELD.max.y);
const GAME_OVER_MUSIC_AMPLITUDE: f32 = 0.12;
const MISS_SHAKE: f32 = 7.0;
const BANNER_SECONDS: f32 = 1.8;
const BANNER_AT: Vec2 = vec2(640.0, 440.0);
const PROMPT_AT: Vec2 = vec2(640.0, 506.0);
/// A player who has not launched after this long is reminded how.
const PROMPT_DELAY_SECONDS: f32 = 2.0;
/// The first round's reminder comes this much later, because the session's controls hint is still showing.
const FIRST_PROMPT_EXTRA_SECONDS: f32 = 4.0;
/// A level's bonus floats up from the paddle, and stays below the lowest bricks.
const BONUS_Y: f32 = 545.0;
/// In a match, the sun sets over this many seconds of rallies.
const MATCH_DAY_SECONDS: f32 = 150.0;
const CHEER_SECONDS: f32 = 1.0;
const FADE_SECONDS: f32 = 0.2;

/// What the ball's and a crab's looks depend on, in every mode.
#[derive(Clone, Copy)]
struct Sight {
    phase: Phase,
    /// Whether a ball is in play, or waits to be.
    has_ball: bool,
    ball: Ball,
    paddle: Paddle,
}

impl Sight {
    fn of(rules: &Lob, seat: usize) -> Self {
        Self {
            phase: rules.phase,
            has_ball: !rules.phase.is_finished(),
            ball: rules.ball,
            paddle: rules.paddles[seat],
        }
    }

    fn under_ball(rules: &Lob) -> Self {
        Self::of(rules, rules.seat_at(rules.ball.centre.now().x))
    }
}

#[derive(Clone)]
pub struct LobView {
    ball: BallView,
    forecast: Forecast,
    /// By seat.
    crabs: Vec<Crab>,
    pieces: Pieces,
    signs: Signs,
    level_began_at: f32,
    round_began_at: f32,
    cheered_at: f32,
    /// How hard the spectators cheer, from 0 to 1.
    cheering: Interpolated<f32>,
    /// The launch reminder's opacity.
    prompt: Interpolated<f32>,
}

impl LobView {
    fn on_contact(&mut self, contact: Contact, rules: &Lob, juice: &mut Juice) -> Cue {
        let now = juice.now();
        match contact {
            Contact::Catch { at } => {
                self.on_lob(rules, now);
                juice.burst(&bursts::CATCH, at);
                if rules.versus.is_none() {
                    juice.score(CATCH_POINTS, at - vec2(0.0, 34.0), 22.0, Colour::CREAM);
                }
                sounds::lob::CATCH.cue().felt_by(rules.hitter(), Cue::TAP)
            }
            Contact::Bounce { off, at, normal } => {
                self.ball.on_bounce(normal, now);
                juice.burst(&bursts::chips(normal), at);
                let (Surface::Brick(_) | Surface::SlidingRow(_)) = off else {
                    return sounds::lob::WALL.cue();
                };
                self.pieces.on_brick_hit(at, normal, now);
                sounds::lob::BRICK.cue()
            }
        }
    }

    fn on_lob(&mut self, rules: &Lob, now: f32) {
        self.ball.on_lob(now);
        self.crabs[rules.hitter()].on_lob(now);
    }

    fn cheer(&mut self, seat: usize, now: f32) {
        self.cheered_at = now;
        self.crabs[seat].set_mood(Mood::Glad, now);
    }

    fn draw_match_messages(&self, rules: &Lob, points: [u32; 2], canvas: &mut Canvas, ctx: DrawContext) {
        if rules.phase == Phase::Ready && points != [0, 0] {
            let (age, [first, second]) = (ctx.seconds - self.signs.life_lost_at, points);
            let call = if points.contains(&(POINTS_TO_WIN - 1)) { "Match point! " } else { "" };
            widgets::banner(canvas, format_args!("{call}{first} – {second}"), BANNER_AT, age, BANNER_SECONDS);
        }
        if self.prompt.at(ctx.subtick) > 0.0 && rules.phase == Phase::Ready {
            let at = PROMPT_AT.with_x(FIELD_ORIGIN.x + rules.paddles[rules.hitter()].side.middle());
            seats::hint(&mut canvas.faded(self.prompt.at(ctx.subtick)), rules.hitter(), &[LAUNCH], at);
        }
        Ending::draw_versus(canvas, ctx, points);
    }

    fn draw_messages(&self, rules: &Lob, canvas: &mut Canvas, ctx: DrawContext) {
        if let Some(versus) = rules.versus {
            return self.draw_match_messages(rules, versus.points, canvas, ctx);
        }
        let number = rules.level_index + 1;
        let age = ctx.seconds - self.level_began_at;
        widgets::banner(canvas, format_args!("Level {number}"), BANNER_AT, age, BANNER_SECONDS);
        if self.prompt.at(ctx.subtick) > 0.0 {
            widgets::hint(&mut canvas.faded(self.prompt.at(ctx.subtick)), &[LAUNCH], PROMPT_AT);
        }
        if ctx.since_end.is_some() {
            let (title, colour) = match rules.phase {
                Phase::Won => ("Game, set and match!", Colour::GOLD),
                _ => ("Last ball lost", Colour::PINK),
            };
            let (catches, coins) = (rules.catches * CATCH_POINTS, rules.coins_taken * COIN_POINTS);
            let bonuses = rules.score - catches - coins;
            let stats = &[
                ("Catches", catches),
                ("Star-coins", coins),
                ("Level bonuses", bonuses),
                ("Score", rules.score),
            ];
            Ending { title, colour, stats }.draw(canvas, ctx);
        }
    }
}

impl View for LobView {
    type Rules = Lob;

    fn new(rules: &Lob) -> Self {
        Self {
            ball: BallView::new(),
            forecast: Forecast::default(),
            crabs: (0..rules.paddles.len()).map(Crab::new).collect(),
            pieces: Pieces::new(brick_centres(rules), rules.coins.shown.iter().copied()),
            signs: Signs::new(),
            level_began_at: LONG_AGO,
            round_began_at: if rules.versus.is_some() { LONG_AGO } else { FIRST_PROMPT_EXTRA_SECONDS },
            cheered_at: LONG_AGO,
            cheering: Interpolated::new(0.0),
            prompt: Interpolated::new(0.0),
        }
    }

    fn react(&mut self, event: &Event, rules: &Lob, juice: &mut Juice) -> Option<Cue> {
        let now = juice.now();
        if let Event::Launched | Event::Touched(Contact::Catch { .. }) = event {
            self.forecast.on_lob(rules);
        }
        match *event {
            Event::Launched => {
                self.on_lob(rules, now);
                Some(sounds::lob::LAUNCH.cue())
            }
            Event::Touched(contact) => Some(self.on_contact(contact, rules, juice)),
            Event::CoinTaken { at } => {
                let cue = sounds::lob::COIN.climbed(rules.coins_this_lob.saturating_sub(1) as usize);
                self.cheer(rules.hitter(), now);
                self.ball.on_coin(now);
                self.signs.scored_at = now;
                juice.burst(&bursts::COIN, at);
                match rules.versus {
                    Some(_) => juice.burst(&bursts::CATCH, rules.paddles[rules.hitter()].rect().centre()),
                    None => juice.score(COIN_POINTS, SCORE_AREA.clamp(at), 28.0, Colour::GOLD),
                }
                Some(cue)
            }
            Event::NewCoins => {
                bursts::confetti(juice);
                None
            }
            Event::Missed { at, velocity } => {
                self.round_began_at = now;
                self.signs.life_lost_at = now;
                self.ball.on_miss(at, velocity, now);
                let seat = rules.seat_at(at.x);
                self.crabs[seat].set_mood(Mood::Dismayed, now);
                if rules.versus.is_some() {
                    self.cheer(1 - seat, now);
                }
                juice.burst(&bursts::DUST, vec2(at.x, FIELD.max.y));
                juice.shake(MISS_SHAKE);
                let sound = match (rules.phase, rules.versus) {
                    (Phase::Over, Some(_)) => &sounds::lob::WON,
                    (Phase::Over, None) => &sounds::lob::OVER,
                    _ => &sounds::lob::MISS,
                };
                Some(sound.cue().felt_by(seat, Cue::JOLT))
            }
            Event::LevelWon { bonus, at } => {
                self.round_began_at = now;
                self.signs.scored_at = now;
                self.cheer(0, now);
                self.ball.on_vanish(at, now);
                bursts::confetti(juice);
                juice.burst(&bursts::COIN, at);
                juice.score(bonus, vec2(rules.paddles[0].x.now(), BONUS_Y), 44.0, Colour::CREAM);
                if rules.phase == Phase::Won {
                    return Some(sounds::lob::WON.cue());
                }
                self.level_began_at = now;
                Some(sounds::lob::LEVEL.cue())
            }
        }
    }

    fn tick(&mut self, rules: &Lob, juice: &mut Juice) {
        self.ball.tick(Sight::under_ball(rules));
        self.forecast.tick(rules);
        for (seat, crab) in self.crabs.iter_mut().enumerate() {
            crab.tick(Sight::of(rules, seat));
        }
        self.pieces.sync(brick_centres(rules), rules.coins.shown.iter().copied(), juice.now());
        let waiting = rules.phase == Phase::Ready && juice.now() - self.round_began_at > PROMPT_DELAY_SECONDS;
        self.prompt.fade(waiting, FADE_SECONDS);
        self.cheering
            .fade(rules.phase == Phase::Won || juice.now() - self.cheered_at < CHEER_SECONDS, FADE_SECONDS);
    }

    fn toward_pointer(rules: &Lob, pointer: Vec2) -> Option<Vec2> {
        Some(way_to_pointer(rules.paddles[0], pointer))
    }

    fn music(&self, rules: &Lob) -> Option<Music> {
        Some(Music { theme: &sounds::lob::THEME, amplitude: music_amplitude(rules.phase) })
    }

    fn draw(&self, rules: &Lob, canvas: &mut Canvas, ctx: DrawContext) {
        let scene = &mut canvas.viewport(SCENE, SCENE_ON_SCREEN);
        backdrop::draw(scene, dusk(rules), ctx.seconds);
        seafront::draw(scene, self.cheering.at(ctx.subtick), ctx.seconds);

        let field = &mut scene.moved(ctx.shake());
        self.ball.draw_behind(Sight::under_ball(rules), field, ctx);
        self.forecast.draw_arc(rules, field, ctx);
        self.pieces.draw(field, ctx.seconds);
        Pieces::draw_sliding_rows(rules, field, ctx.subtick, ctx.seconds - self.level_began_at);
        // The rival's ball is left out, since a second one would be taken for the player's.
        ctx.draw_rival(field, |field, view: &Self, rival, ctx| {
            for (seat, crab) in view.crabs.iter().enumerate() {
                crab.draw(Sight::of(rival, seat), field, ctx);
            }
        });
        for (seat, crab) in self.crabs.iter().enumerate() {
            crab.draw(Sight::of(rules, seat), field, ctx);
        }
        if rules.layout().has_net {
            field.sprite(art::lob::NET, NET.centre().with_y(NET.min.y)).pivoted(vec2(0.5, 0.0));
        }
        self.forecast.draw_marker(rules, &self.ball, field, ctx);
        ctx.draw_juice(field);
        // Nothing may hide the ball.
        self.ball.draw(Sight::under_ball(rules), field, ctx);

        self.signs.draw(rules, canvas, ctx.seconds);
        self.draw_messages(rules, canvas, ctx);
    }
}

fn brick_centres(rules: &Lob) -> impl Iterator<Item = Vec2> + Clone {
    rules.layout().bricks.iter().map(|brick| brick.rect.centre())
}

fn way_to_pointer(paddle: Paddle, pointer: Vec2) -> Vec2 {
    vec2((pointer.x - FIELD_ORIGIN.x - paddle.x.now()) / (SPEED * TICK), 0.0)
}

fn music_amplitude(phase: Phase) -> f32 {
    if phase.is_finished() { GAME_OVER_MUSIC_AMPLITUDE } else { Music::IN_PLAY }
}

/// How far the sun has set: from 0 at the start of the game to 1 at the end of its last level. In Endless
/// mode it then rises again.
fn dusk(rules: &Lob) -> f32 {
    let days = match rules.versus {
        Some(_) => rules.ball.flight_ticks as f32 * TICK / MATCH_DAY_SECONDS,
        None => (rules.level_index as f32 + rules.clock.progress()) / LEVELS.len() as f32,
    };
    1.0 - (days % 2.0 - 1.0).abs()
}
