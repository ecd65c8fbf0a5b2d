//! How Banquet looks and sounds. Its field is the screen.

mod gauges;
mod hints;
mod lanes;
mod lights;
mod receipt;
mod seat;

use glam::{Vec2, vec2};

use self::seat::Seat;
use super::student::{self, Mood};
use super::{SLOW, VANISH_SECONDS, ending, feast, hall, hud, market};
use crate::base::TICK;
use crate::canvas::art::common;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::canvas::{Burst, Canvas, Colour, Juice, LONG_AGO, ease, seats};
use crate::engine::rules::{Phase, winner};
use crate::engine::{DrawContext, Ending, View};
use crate::games::saturday::banquet::chart::{LANDING_Y, Lane};
use crate::games::saturday::banquet::event::Event;
use crate::games::saturday::banquet::player::{FULL_APPETITE, Player};
use crate::games::saturday::banquet::rules::Banquet;
use crate::games::saturday::banquet::serving::Serving;
use crate::games::saturday::banquet::tray;
use crate::games::saturday::banquet::tune::Tune;
use crate::input::Action;
use crate::sound::{Cue, Music, Sound, sounds};

const DASH: Prompt = Prompt(&[Action::FIRE], "hold to dash");
pub const BANQUET_CONTROLS: &[Prompt] = &[Prompt(SIDEWAYS, "move the tray"), DASH, SLOW];
const MOVE_FOR_TWO: Prompt = Prompt(SIDEWAYS, "move");
const DASH_FOR_TWO: Prompt = Prompt(DASH.0, "dash");
pub const BANQUET_CONTROLS_FOR_TWO: &[Prompt] = &[MOVE_FOR_TWO, DASH_FOR_TWO, SLOW];

/// Each tune's theme and the colour of its lights, in the order of [`Tune`].
const STAGING: [(&Sound, Colour); 6] = [
    (&sounds::saturday::STROLL_THEME, Colour::GOLD),
    (&sounds::saturday::POLKA_THEME, Colour::GREEN),
    (&sounds::saturday::TANGO_THEME, Colour::RED),
    (&sounds::saturday::DISCO_THEME, Colour::PINK),
    (&sounds::saturday::SURF_THEME, Colour::TEAL),
    (&sounds::saturday::GALOP_THEME, Colour::VIOLET),
];
const GOAL: [&str; 2] = [
    "Catch every dish, on the beat!",
    "When the lane forks, the gold one pays triple. It is lined with pizza.",
];
const GOAL_FOR_TWO: [&str; 2] =
    ["Catch more than your rival!", "Trays push each other, but a dash slips past."];
const TAGS: [&str; 5] = ["breaks chain", "drains dash", "drains dash", "30 points", "40 points"];
const TRAY_TOP: f32 = LANDING_Y + 14.0;
const WAITING_MUSIC_AMPLITUDE: f32 = 0.7;
/// Below this share of the appetite, the student worries and the gauge throbs.
const LOW_APPETITE: f32 = 0.3;
/// A student winces for this long after a slip.
const WINCE_SECONDS: f32 = 0.25;
/// Junk, and a dash that is tapped, are heard no more often than this.
const NOISE_INTERVAL_SECONDS: f32 = 0.25;
/// The hall's lights take this long to go down as a chart starts.
const LIGHTS_DOWN_SECONDS: f32 = 0.5;

#[derive(Clone)]
pub struct BanquetView {
    seats: Vec<Seat>,
    /// When each of these last happened.
    left_market_at: f32,
    started_at: f32,
    junk_heard_at: f32,
    dash_heard_at: f32,
    /// When the chart in play had its first slip, and when it ended.
    first_slip_at: Option<f32>,
    ended_at: Option<f32>,
}

fn theme_of(tune: Tune) -> &'static Sound {
    STAGING[tune as usize].0
}

fn tune_colour(tune: Tune) -> Colour {
    STAGING[tune as usize].1
}

/// The chart's time at a frame, in ticks.
fn moment(serving: &Serving, subtick: f32) -> f32 {
    (serving.now - 1) as f32 + subtick
}

/// 1 on each beat, and dying away before the next.
fn pulse(serving: &Serving, ctx: DrawContext) -> f32 {
    let beat = moment(serving, ctx.subtick) / serving.chart.tune.ticks_per_beat();
    if ctx.settings.reduced_motion { 0.0 } else { 1.0 - ease::out(beat.rem_euclid(1.0)) }
}

fn is_low(player: &Player) -> bool {
    player.appetite < LOW_APPETITE * FULL_APPETITE
}

/// `None` unless it is a match.
fn rival_scores(serving: &Serving) -> Option<[u32; 2]> {
    let [first, second] = &serving.players[..] else { return None };
    Some([first.tally.score, second.tally.score])
}

/// Whether a noise that was last heard at `heard_at` may be heard now. If so, the next must wait.
fn is_due(heard_at: &mut f32, now: f32) -> bool {
    let is_due = now - *heard_at >= NOISE_INTERVAL_SECONDS;
    if is_due {
        *heard_at = now;
    }
    is_due
}

impl BanquetView {
    fn slip(&mut self, seat: usize, now: f32) {
        self.seats[seat].slipped_at = now;
        self.first_slip_at.get_or_insert(now);
    }

    fn mood(&self, rules: &Banquet, seat: usize, seconds: f32) -> Mood {
        match rules.phase {
            Phase::Ready | Phase::Won => Mood::Pleased,
            Phase::Over if rival_scores(&rules.serving).and_then(winner) == Some(seat) => Mood::Pleased,
            Phase::Over => Mood::Beaten,
            _ if seconds - self.seats[seat].slipped_at <= WINCE_SECONDS => Mood::Beaten,
            _ if is_low(&rules.serving.players[seat]) => Mood::Anxious,
            _ => Mood::Calm,
        }
    }

    fn draw_hall(&self, rules: &Banquet, canvas: &mut Canvas, mut ctx: DrawContext) {
        let serving = &rules.serving;
        let since_end = self.ended_at.map(|at| (ctx.seconds - at).max(0.0));
        let age = since_end.unwrap_or(0.0);
        // Once a chart has ended its food stands still, and the diners cheer unless it was lost.
        ctx.subtick = if since_end.is_some() { 1.0 } else { ctx.subtick };
        ctx.since_end = since_end.filter(|_| rules.phase != Phase::Over || serving.is_match());
        let progress = (moment(serving, ctx.subtick) / serving.chart.end_of_bars() as f32).clamp(0.0, 1.0);
        let multiplied_at = self.seats.iter().map(|seat| seat.multiplied_at).fold(LONG_AGO, f32::max);
        hall::draw(canvas, progress, ctx.seconds - multiplied_at, ctx);
        let darkness =
            ease::smooth((ctx.seconds - self.started_at) / LIGHTS_DOWN_SECONDS) - ease::smooth(age);
        lights::draw_lamps(&mut canvas.faded(darkness), serving, ctx);

        let visibility = 1.0 - ease::smooth(age / VANISH_SECONDS);
        if visibility > 0.0 {
            let canvas = &mut canvas.faded(visibility);
            lanes::draw(canvas, serving, ctx);
            gauges::draw_progress(canvas, &serving.chart, progress);
            for (seat, player) in self.seats.iter().zip(&serving.players) {
                lights::draw_round_tray(canvas, player, ctx.seconds - seat.dashed_at, ctx.subtick);
            }
        }
        hud::draw_pillars(canvas);
        ctx.draw_rival(&mut canvas.faded(visibility), |canvas, view: &Self, rival, ctx| {
            for (seat, player) in view.seats.iter().zip(&rival.serving.players) {
                let tray = vec2(player.tray.x.at(ctx.subtick), TRAY_TOP);
                let canvas = &mut student::canvas_at(canvas, tray, student::scale_for(tray::WIDTH));
                seat.student.draw(canvas, Mood::Calm, false, ctx);
            }
        });
        self.draw_players(rules, canvas, age, visibility, ctx);
        ctx.draw_juice(canvas);
        match (since_end, rival_scores(serving)) {
            (Some(_), Some(scores)) => Ending::draw_versus(canvas, ctx, scores),
            (Some(age), None) => receipt::draw(canvas, rules, ctx.settings, age),
            (None, _) => hints::draw(canvas, rules, self.first_slip_at.map(|at| ctx.seconds - at), ctx),
        }
    }

    /// The students and their gauges. `age` is the seconds since the chart ended, and `visibility` is its food's.
    fn draw_players(
        &self,
        rules: &Banquet,
        canvas: &mut Canvas,
        age: f32,
        visibility: f32,
        ctx: DrawContext,
    ) {
        let is_match = rules.serving.is_match();
        for (index, (seat, player)) in self.seats.iter().zip(&rules.serving.players).enumerate() {
            if is_match {
                gauges::draw_rival_pillar(canvas, index, player, seat, ctx);
            } else {
                gauges::draw_solo_pillars(canvas, rules, seat, ctx);
            }
            let tray = vec2(player.tray.x.at(ctx.subtick), TRAY_TOP) + ctx.shake();
            // Rivals stay where they are, since the result takes the middle of the screen.
            let posing_for = if is_match { 0.0 } else { age };
            let spotlight = &mut ending::spotlight(canvas, tray, student::scale_for(tray::WIDTH), posing_for);
            seat.student.draw(spotlight, self.mood(rules, index, ctx.seconds), is_match, ctx);
            if !is_match {
                gauges::draw_beside_tray(&mut canvas.faded(visibility).moved(tray), player, seat, ctx);
            }
        }
    }
}

impl View for BanquetView {
    type Rules = Banquet;

    fn new(rules: &Banquet) -> Self {
        Self {
            seats: (0..rules.serving.players.len()).map(Seat::new).collect(),
            left_market_at: LONG_AGO,
            started_at: LONG_AGO,
            junk_heard_at: LONG_AGO,
            dash_heard_at: LONG_AGO,
            first_slip_at: None,
            ended_at: None,
        }
    }

    fn react(&mut self, event: &Event, rules: &Banquet, juice: &mut Juice) -> Option<Cue> {
        let (serving, now) = (&rules.serving, juice.now());
        let tray = |seat: usize| vec2(serving.players[seat].tray.x.now(), TRAY_TOP);
        match *event {
            Event::Started => {
                let left_market_at = if rules.grades.is_empty() { now } else { LONG_AGO };
                *self = Self { left_market_at, started_at: now, ..Self::new(rules) };
                Some(sounds::saturday::TICK.cue())
            }
            Event::Caught { seat, dish, points } => {
                let colour = match dish.lane {
                    _ if serving.is_match() => seats::COLOURS[seat],
                    Lane::Rich => Colour::GOLD,
                    Lane::Main | Lane::Safe => Colour::CREAM,
                };
                Some(self.seats[seat].catch(dish, points, colour, &serving.players[seat], juice))
            }
            Event::Missed { seat, dish } => {
                self.slip(seat, now);
                let puff =
                    Burst { region: common::PUFF, colours: &[Colour::RED], count: 5, ..Burst::SPARKLE };
                juice.burst(&Burst { size: 40.0, ..puff }, vec2(dish.x, TRAY_TOP));
                Some(sounds::saturday::MISS.cue())
            }
            Event::AtePizza { seat } => {
                self.slip(seat, now);
                Some(feast::splat(tray(seat), juice).felt_by(seat, Cue::THUMP))
            }
            Event::AteJunk => {
                is_due(&mut self.junk_heard_at, now).then(|| sounds::saturday::NIBBLE.pitched(-17.0))
            }
            Event::MultiplierRose { seat } => {
                self.seats[seat].multiplied_at = now;
                juice.burst(&Burst { count: 14, size: 26.0, speed: 420.0, ..Burst::SPARKLE }, tray(seat));
                Some(sounds::saturday::MULTIPLY.cue())
            }
            Event::Dashed => is_due(&mut self.dash_heard_at, now).then(|| sounds::saturday::DASH.cue()),
            Event::Finished => {
                self.ended_at = Some(now);
                Some(sounds::saturday::OVER.cue())
            }
            Event::LostAppetite => {
                self.ended_at = Some(now);
                Some(sounds::saturday::STUFFED.cue().felt_by(0, Cue::JOLT))
            }
        }
    }

    fn tick(&mut self, rules: &Banquet, juice: &mut Juice) {
        for (seat, Player { tray, .. }) in self.seats.iter_mut().zip(&rules.serving.players) {
            seat.student.tick(tray.x.step() / tray::WALK);
            if tray.is_dashing && rules.phase == Phase::Playing {
                seat.dashed_at = juice.now();
            }
        }
    }

    /// In ticks of dashing, so that a dash does not overshoot the pointer.
    fn toward_pointer(rules: &Banquet, pointer: Vec2) -> Option<Vec2> {
        let way = (pointer.x - rules.serving.players[0].tray.x.now()) / tray::DASH;
        (rules.phase == Phase::Playing).then_some(vec2(way, 0.0))
    }

    /// A chart's tune plays while the run waits for it, so it has been synthesised by the first beat.
    fn music(&self, rules: &Banquet) -> Option<Music> {
        Some(match rules.upcoming() {
            Some(chart) => Music { theme: theme_of(chart.tune), amplitude: WAITING_MUSIC_AMPLITUDE },
            None if rules.phase == Phase::Playing => {
                Music { theme: theme_of(rules.serving.chart.tune), amplitude: Music::IN_PLAY }
            }
            None => Music { theme: &sounds::saturday::THEME, amplitude: WAITING_MUSIC_AMPLITUDE },
        })
    }

    fn music_seconds(rules: &Banquet) -> Option<f32> {
        (rules.phase == Phase::Playing).then_some(rules.serving.now as f32 * TICK)
    }

    fn draw(&self, rules: &Banquet, canvas: &mut Canvas, ctx: DrawContext) {
        let draw_market = |canvas: &mut Canvas| {
            if rules.serving.is_match() {
                market::draw_street(canvas, GOAL_FOR_TWO, TAGS, ctx.seconds);
                return market::draw_hints_for_two(canvas, &[MOVE_FOR_TWO, DASH_FOR_TWO]);
            }
            market::draw_street(canvas, GOAL, TAGS, ctx.seconds);
            let note = format_args!("Now serving: {}", rules.serving.chart.title);
            market::draw_hints(canvas, &[DASH, SLOW], note, ctx.seconds);
        };
        let age = if rules.is_at_market() { 0.0 } else { ctx.seconds - self.left_market_at };
        market::curtain(canvas, age, |canvas| self.draw_hall(rules, canvas, ctx), draw_market);
    }
}
