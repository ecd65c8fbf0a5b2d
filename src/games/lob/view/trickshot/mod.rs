//! How Trickshot looks and sounds.

mod advice;
mod aiming;
mod gadgets;
mod hud;

use glam::{Vec2, vec2};

use self::advice::Advice;
use self::gadgets::Gadgets;
use self::hud::Hud;
use super::ball::BallView;
use super::crab::{Crab, Mood};
use super::pieces::Pieces;
use super::{
    BONUS_Y, CHEER_SECONDS, FADE_SECONDS, LAUNCH, MISS_SHAKE, SCENE, SCENE_ON_SCREEN, SCORE_AREA, Sight,
    backdrop, bursts, music_amplitude, seafront, way_to_pointer,
};
use crate::base::Interpolated;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, Juice, LONG_AGO, ease};
use crate::engine::rules::{MAX_STARS, Rules};
use crate::engine::{DrawContext, View};
use crate::games::lob::ball::Surface;
use crate::games::lob::court::FIELD;
use crate::games::lob::rules::COIN_POINTS;
use crate::games::lob::trickshot::court::{Kind, Piece};
use crate::games::lob::trickshot::flight::Touch;
use crate::games::lob::trickshot::rules::Stage;
use crate::games::lob::trickshot::tally::STAR_POINTS;
use crate::games::lob::trickshot::{COURTS, Event, RETRY, Trickshot};
use crate::input::Action;
use crate::sound::{Cue, Music, sounds};

pub const TRICKSHOT_CONTROLS: &[Prompt] =
    &[Prompt(SIDEWAYS, "aim"), LAUNCH, Prompt(&[Action::SLOW], "slow"), Prompt(&[RETRY], "retry")];

/// The view closes in on a court's last coin by this much, over this long.
const FINALE_ZOOM: f32 = 0.45;
const FINALE_ZOOM_SECONDS: f32 = 0.7;
/// The share of its amplitude that the music loses under the drum roll.
const FINALE_HUSH: f32 = 0.7;
/// A notch sounds only this long after the one before, so that each tap is heard and a sweep does not rattle.
const NOTCH_GAP_SECONDS: f32 = 0.12;
/// Its pitch rises toward the paddle's ends.
const NOTCH_SEMITONES_PER_UNIT: f32 = 0.125;
const CRUMBLE_SHAKE: f32 = 2.5;
const CLEARED_SHAKE: f32 = 5.0;
/// How far toward the next court's hour the sun moves on each tick.
const DUSK_RATE: f32 = 0.02;

#[derive(Clone)]
pub struct TrickshotView {
    ball: BallView,
    crab: Crab,
    pieces: Pieces,
    gadgets: Gadgets,
    hud: Hud,
    advice: Advice,
    notched_at: f32,
    cheered_at: f32,
    cheering: Interpolated<f32>,
    /// How far the view has closed in on `focus`, from 0 to 1.
    closeness: Interpolated<f32>,
    focus: Vec2,
    dusk: f32,
}

impl TrickshotView {
    fn on_touch(&mut self, touch: Touch, rules: &Trickshot, juice: &mut Juice) -> Option<Cue> {
        let now = juice.now();
        self.gadgets.on_touch(touch, rules, juice);
        match touch {
            Touch::Bounced { off, at, normal } => {
                self.ball.on_bounce(normal, now);
                juice.burst(&bursts::chips(normal), at);
                self.pieces.on_brick_hit(at, normal, now);
                Some(if off == Surface::Wall { &sounds::lob::WALL } else { &sounds::lob::BRICK }.cue())
            }
            Touch::Crumbled(_) => {
                juice.shake(CRUMBLE_SHAKE);
                Some(sounds::lob::CRUMBLE.cue())
            }
            Touch::Sprung(_) => {
                self.ball.on_coin(now);
                Some(sounds::lob::SPRING.cue())
            }
            Touch::Emerged(_) => Some(sounds::lob::PORTAL.cue()),
            Touch::Switched(_) => Some(sounds::lob::GATE.cue().felt_by(0, Cue::TAP)),
            Touch::Coin(_) | Touch::Gripped(_) => None,
        }
    }

    fn on_lob(&mut self, rules: &Trickshot, juice: &mut Juice) {
        self.ball.on_lob(juice.now());
        self.crab.on_lob(juice.now());
        juice.burst(&bursts::CATCH, rules.ball_centre.now().with_y(rules.paddle.rect().min.y));
    }

    fn cheer(&mut self, now: f32) {
        self.cheered_at = now;
        self.crab.set_mood(Mood::Glad, now);
    }

    fn on_ball_lost(&mut self, rules: &Trickshot, sound: Cue, juice: &mut Juice) -> Cue {
        self.crab.set_mood(Mood::Dismayed, juice.now());
        juice.shake(MISS_SHAKE);
        if rules.stage == Stage::Over { sounds::lob::OVER.cue() } else { sound }.felt_by(0, Cue::JOLT)
    }

    fn on_cleared(&mut self, stars: u8, rules: &Trickshot, juice: &mut Juice) -> Cue {
        self.ball.on_vanish(rules.ball_centre.now(), juice.now());
        juice.burst(&bursts::FIREWORK, rules.ball_centre.now());
        juice.shake(CLEARED_SHAKE);
        let bonus = STAR_POINTS[usize::from(stars) - 1];
        if bonus > 0 {
            bursts::confetti(juice);
            // In the middle, where the zoom on the last coin cannot push it out of view.
            juice.score(bonus, SCORE_AREA.centre().with_y(BONUS_Y), 36.0, Colour::CREAM);
        }
        let sound = match rules.stage {
            Stage::Won => &sounds::lob::WON,
            _ if stars == MAX_STARS => &sounds::lob::PAR,
            _ => &sounds::lob::LEVEL,
        };
        sound.cue().felt_by(0, Cue::THUMP)
    }
}

impl View for TrickshotView {
    type Rules = Trickshot;

    fn new(rules: &Trickshot) -> Self {
        Self {
            ball: BallView::new(),
            crab: Crab::new(0),
            pieces: Pieces::new(bricks(rules), coins(rules)),
            gadgets: Gadgets::new(rules, LONG_AGO),
            hud: Hud::new(),
            advice: Advice::new(),
            notched_at: LONG_AGO,
            cheered_at: LONG_AGO,
            cheering: Interpolated::new(0.0),
            closeness: Interpolated::new(0.0),
            focus: Vec2::ZERO,
            dusk: dusk(rules),
        }
    }

    fn react(&mut self, event: &Event, rules: &Trickshot, juice: &mut Juice) -> Option<Cue> {
        let now = juice.now();
        self.hud.on_event(*event, now);
        self.advice.on_event(*event, now);
        match *event {
            Event::Notched(notch) => {
                let gap = now - std::mem::replace(&mut self.notched_at, now);
                (gap > NOTCH_GAP_SECONDS)
                    .then(|| sounds::lob::NOTCH.pitched(notch.offset().abs() * NOTCH_SEMITONES_PER_UNIT))
            }
            Event::RetryRefused => None,
            Event::Launched => {
                self.on_lob(rules, juice);
                Some(sounds::lob::LAUNCH.cue())
            }
            Event::Caught => {
                self.on_lob(rules, juice);
                Some(sounds::lob::CATCH.cue().felt_by(0, Cue::TAP))
            }
            Event::Touched(touch) => self.on_touch(touch, rules, juice),
            Event::CoinTaken { at, multiplier } => {
                self.cheer(now);
                self.ball.on_coin(now);
                juice.burst(&bursts::COIN, at);
                let height = 20.0 + 1.5 * multiplier.min(10) as f32;
                juice.score(COIN_POINTS * multiplier, SCORE_AREA.clamp(at), height, Colour::GOLD);
                Some(sounds::lob::COIN.climbed(multiplier as usize - 1))
            }
            Event::FinaleBegan => {
                self.focus = rules.ending.ball.centre.now();
                Some(sounds::lob::DRUM_ROLL.cue())
            }
            Event::Cleared { stars, .. } => Some(self.on_cleared(stars, rules, juice)),
            Event::NewCourt | Event::Retried(_) => {
                self.gadgets = Gadgets::new(rules, now);
                self.ball = BallView::arriving(now);
                Some(sounds::lob::TEE.cue())
            }
            Event::Missed { at, velocity } => {
                self.ball.on_miss(at, velocity, now);
                juice.burst(&bursts::DUST, vec2(at.x, FIELD.max.y));
                Some(self.on_ball_lost(rules, sounds::lob::MISS.cue(), juice))
            }
            Event::WornOut { at } => {
                self.ball.on_vanish(at, now);
                juice.burst(&bursts::DUST, at);
                Some(self.on_ball_lost(rules, sounds::lob::POP.cue(), juice))
            }
            Event::Stuck { at } => {
                self.ball.on_vanish(at, now);
                juice.burst(&bursts::CATCH, at);
                Some(sounds::lob::TEE.cue())
            }
        }
    }

    fn tick(&mut self, rules: &Trickshot, juice: &mut Juice) {
        self.ball.tick(sight(rules));
        self.crab.tick(sight(rules));
        self.pieces.sync(bricks(rules), coins(rules), juice.now());
        self.advice.tick(rules, juice.now());
        let has_cleared = matches!(rules.stage, Stage::Cleared(_) | Stage::Won);
        self.cheering.fade(has_cleared || juice.now() - self.cheered_at < CHEER_SECONDS, FADE_SECONDS);
        self.closeness.fade(rules.is_in_finale(), FINALE_ZOOM_SECONDS);
        self.dusk += (dusk(rules) - self.dusk) * DUSK_RATE;
    }

    fn toward_pointer(rules: &Trickshot, pointer: Vec2) -> Option<Vec2> {
        Some(way_to_pointer(rules.paddle, pointer))
    }

    fn music(&self, rules: &Trickshot) -> Option<Music> {
        let amplitude = music_amplitude(rules.phase()) * (1.0 - FINALE_HUSH * self.closeness.now());
        Some(Music { theme: &sounds::lob::TRICKSHOT_THEME, amplitude })
    }

    fn draw(&self, rules: &Trickshot, canvas: &mut Canvas, ctx: DrawContext) {
        let closeness = if ctx.settings.reduced_motion { 0.0 } else { self.closeness.at(ctx.subtick) };
        let mut scene = canvas.viewport(SCENE, SCENE_ON_SCREEN);
        let scene = &mut scene.zoomed(self.focus, 1.0 + FINALE_ZOOM * ease::smooth(closeness));
        backdrop::draw(scene, self.dusk, ctx.seconds);
        seafront::draw(scene, self.cheering.at(ctx.subtick), ctx.seconds);

        let field = &mut scene.moved(ctx.shake());
        self.gadgets.draw_wind(rules, field, ctx.seconds);
        self.ball.draw_behind(sight(rules), field, ctx);
        aiming::draw_arc(rules, &self.ball, field, ctx);
        self.gadgets.draw(rules, field, ctx.seconds);
        self.pieces.draw(field, ctx.seconds);
        ctx.draw_rival(field, |field, view: &Self, rival, ctx| {
            if rival.court_index == rules.court_index {
                view.crab.draw(sight(rival), field, ctx);
                view.ball.draw(sight(rival), field, ctx);
            }
        });
        self.crab.draw(sight(rules), field, ctx);
        aiming::draw_notches(rules, &mut field.moved(vec2(0.0, self.crab.dip(ctx.seconds))), ctx);
        aiming::draw_spot(rules, &self.ball, field, ctx);
        ctx.draw_juice(field);
        self.hud.draw_multiplier(field, ctx.seconds);
        self.ball.draw(sight(rules), field, ctx);

        self.advice.draw(rules, canvas, ctx);
        self.hud.draw(rules, canvas, ctx);
    }
}

fn sight(rules: &Trickshot) -> Sight {
    let has_ball = matches!(rules.stage, Stage::Teed | Stage::Flying | Stage::Falling);
    Sight { phase: rules.phase(), has_ball, ball: rules.ball(), paddle: rules.paddle }
}

fn bricks(rules: &Trickshot) -> impl Iterator<Item = Vec2> + Clone {
    rules.court().pieces.iter().filter(|piece| piece.kind == Kind::Brick).map(|piece| piece.centre())
}

fn coins(rules: &Trickshot) -> impl Iterator<Item = Vec2> + Clone {
    rules.court().coins_left(rules.flight.taken).map(Piece::centre)
}

/// The sun sets over the built-in courts.
fn dusk(rules: &Trickshot) -> f32 {
    rules.court_index as f32 / (COURTS.len() - 1) as f32
}
