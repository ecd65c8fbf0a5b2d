//! How the viewer looks: the run, a little smaller than the screen, over a bar to seek with.

use glam::{Vec2, vec2};

use super::{SPEEDS, Viewer, controller};
use crate::app::arcade::root::Shared;
use crate::base::{Clock, Rect, TICKS_PER_SECOND};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Control, SCREEN, art};
use crate::engine::Replay;
use crate::input::{Action, Shortcut};

const PICTURE: Rect = Rect::new(104.0, 0.0, 1072.0, 603.0);
const CAPTION_Y: f32 = 623.0;
const CAPTION_WIDTH: f32 = 620.0;
const BAR: Rect = Rect::new(PICTURE.min.x, 646.0, PICTURE.max.x - PICTURE.min.x, 10.0);
/// How far from the bar a click still lands on it.
const BAR_REACH: Vec2 = vec2(16.0, 14.0);
const PROMPTS_AT: Vec2 = vec2(640.0, 692.0);
/// The middle of each seat's controller.
const CONTROLLER_XS: [f32; 2] = [52.0, 1228.0];
const GROUND: Colour = Colour::hex(0x1d1326);
const TRACK: Colour = Colour::hex(0x4a3a5c);

pub fn is_on_bar(pointer: Vec2) -> bool {
    BAR.grown(BAR_REACH).contains(pointer)
}

/// How far along the bar `pointer` is, from 0 to 1.
pub fn share_at(pointer: Vec2) -> f32 {
    ((pointer.x - BAR.min.x) / BAR.size().x).clamp(0.0, 1.0)
}

/// `subtick` is the replay's own.
pub fn draw(viewer: &Viewer, canvas: &mut Canvas, subtick: f32, shared: &Shared) {
    let (playback, replay) = (&viewer.playback, viewer.playback.replay());
    playback.draw(&mut canvas.viewport(SCREEN, PICTURE).without_prompts(), subtick, &viewer.settings);
    // Only the margins are filled, since the picture covers the rest.
    let Rect { min, max } = PICTURE;
    for (min, max) in [
        (Vec2::ZERO, vec2(min.x, max.y)),
        (vec2(max.x, 0.0), SCREEN.max.with_y(max.y)),
        (vec2(0.0, max.y), SCREEN.max),
    ] {
        canvas.fill_rect(Rect { min, max }, GROUND);
    }
    if viewer.shows_inputs {
        for (seat, input) in playback.inputs().into_iter().enumerate().take(replay.origin.players) {
            controller::draw(canvas, CONTROLLER_XS[seat], seat, input, playback);
        }
    }
    draw_caption(canvas, replay);
    draw_position(viewer, canvas, replay.origin.game.colour);
    draw_prompts(viewer, canvas, viewer.offers_race(shared));
}

fn draw_caption(canvas: &mut Canvas, replay: &Replay) {
    let Replay { origin, initials, date, .. } = replay;
    let level = origin.levels.as_ref().map_or("", |levels| &levels.name);
    let dot = |text: &str| if text.is_empty() { "" } else { "  ·  " };
    let (game, mode, score) = (origin.game.title, origin.mode.title, replay.score());
    let for_two = if origin.players > 1 { " for two" } else { "" };
    let dots = [level, initials, date].map(dot);
    canvas
        .label(
            format_args!(
                "{game}: {mode}{for_two}{}{level}  ·  {score}{}{initials}{}{date}",
                dots[0], dots[1], dots[2]
            ),
            vec2(BAR.min.x, CAPTION_Y),
            20.0,
        )
        .left()
        .max_width(CAPTION_WIDTH);
}

fn draw_position(viewer: &Viewer, canvas: &mut Canvas, colour: Colour) {
    let (tick, length) = (viewer.position(), viewer.length());
    let x = BAR.min.x + BAR.size().x * tick as f32 / length.max(1) as f32;
    canvas.nine_slice(art::common::PILL, BAR, TRACK);
    canvas.nine_slice(art::common::PILL, Rect { max: BAR.max.with_x(x), ..BAR }, colour);
    canvas.sprite(art::common::DOT, BAR.centre().with_x(x)).wide(24.0).tinted(Colour::CREAM);

    let ([now, end], at) =
        ([tick, length].map(|ticks| Clock(ticks / TICKS_PER_SECOND)), vec2(BAR.max.x, CAPTION_Y));
    canvas.label(format_args!("{now} / {end}"), at, 20.0).right();
    let (state, at) = (SPEEDS[viewer.speed], at - vec2(150.0, 0.0));
    let label = if viewer.is_paused {
        canvas.label(format_args!("Paused at tick {tick}  ·  {state}×"), at, 20.0)
    } else {
        canvas.label(format_args!("{state}×"), at, 20.0)
    };
    label.right().coloured(Colour::GOLD);
}

fn draw_prompts(viewer: &Viewer, canvas: &mut Canvas, offers_race: bool) {
    use Control::{Action as Act, Shortcut as Short};
    let confirm = match viewer.is_paused {
        _ if viewer.playback.is_at_end() => "again",
        true => "play",
        false => "pause",
    };
    let prompts = [
        Prompt(&[Short(Shortcut::RACE)], "race"),
        Prompt(&[Act(Action::CONFIRM)], confirm),
        Prompt(&[Act(Action::LEFT), Act(Action::RIGHT)], "seek"),
        Prompt(&[Act(Action::UP), Act(Action::DOWN)], "speed"),
        Prompt(&[Short(Shortcut::BACK), Short(Shortcut::FORWARD)], "step"),
        Prompt(&[Act(Action::OPTIONS)], "inputs"),
        Prompt(&[Short(Shortcut::GIF)], "GIF"),
        Prompt(&[Short(Shortcut::COPY)], "save to send"),
        Prompt(&[Act(Action::PAUSE)], "back"),
    ];
    widgets::prompts(canvas, &prompts[usize::from(!offers_race)..], PROMPTS_AT);
}
