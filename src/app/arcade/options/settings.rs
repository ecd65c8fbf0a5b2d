//! The page of settings. Each is applied as it is changed.

use std::ops::RangeInclusive;

use glam::vec2;

use super::rows::Rows;
use super::{BACK, BODY, DIM, NEXT_PAGE, UP_AND_DOWN, arrows};
use crate::base::Rect;
use crate::canvas::widgets::{Prompt, SIDEWAYS};
use crate::canvas::{Canvas, Colour, art};
use crate::engine::{Assist, Game};
use crate::input::{Action, Inputs, Key};
use crate::store::{DEAD_ZONE_PERCENTS, MAX_FRAME_LATENCY, RENDER_SCALE_PERCENTS, SPEED_PERCENTS, Settings};

const PROMPTS: &[Prompt] = &[Prompt(UP_AND_DOWN, "choose"), Prompt(SIDEWAYS, "change"), NEXT_PAGE, BACK];
const LIST: Rect = Rect::new(BODY.min.x, BODY.min.y, 900.0, 490.0);
/// The ends of a row's value, where its arrows are.
const VALUE_XS: [f32; 2] = [700.0, 1050.0];
const SLIDER_XS: [f32; 2] = [740.0, 940.0];
const PERCENT_STEP: u32 = 10;
const DEAD_ZONE_STEP: u32 = 5;
/// The last is no cap.
const FRAME_CAPS: [u32; 8] = [30, 60, 120, 144, 165, 240, 360, 0];

#[derive(Clone)]
enum Value {
    /// Its range, and its step.
    Percent(fn(&mut Settings) -> &mut u32, RangeInclusive<u32>, u32),
    Switch(fn(&mut Settings) -> &mut bool),
    FrameCap,
    FrameLatency,
    /// One of the games' assists, by name.
    Assist(&'static str),
}

#[derive(Clone)]
struct Row {
    title: &'static str,
    help: &'static str,
    value: Value,
}

/// The games' assists follow these.
const COMMON_ROWS: [Row; 12] = [
    Row {
        title: "Music",
        help: "How loud the tunes are.",
        value: Value::Percent(|all| &mut all.music_percent, 0..=100, PERCENT_STEP),
    },
    Row {
        title: "Effects",
        help: "How loud the effects are. All that they tell is also shown.",
        value: Value::Percent(|all| &mut all.effects_percent, 0..=100, PERCENT_STEP),
    },
    Row {
        title: "Full screen",
        help: "F11 and Alt+Enter switch this at any time.",
        value: Value::Switch(|all| &mut all.full_screen),
    },
    Row {
        title: "Vsync",
        help: "Off answers a little sooner, and may tear.",
        value: Value::Switch(|all| &mut all.vsync),
    },
    Row {
        title: "Frame cap",
        help: "The most frames a second. The games' speed stays the same.",
        value: Value::FrameCap,
    },
    Row {
        title: "Frame latency",
        help: "Frames that may wait for the monitor. Fewer answer sooner, and more run smoother.",
        value: Value::FrameLatency,
    },
    Row {
        title: "Render scale",
        help: "Lower is quicker to draw, and softer. Text stays sharp.",
        value: Value::Percent(|all| &mut all.render_scale_percent, RENDER_SCALE_PERCENTS, PERCENT_STEP),
    },
    Row {
        title: "Game speed",
        help: "Slowed runs win medals too, and have top tens of their own.",
        value: Value::Percent(|all| &mut all.speed_percent, SPEED_PERCENTS, PERCENT_STEP),
    },
    Row {
        title: "Reduce motion and flashes",
        help: "No shake, no flashes, no sparks, and a still menu.",
        value: Value::Switch(|all| &mut all.reduced_motion),
    },
    Row {
        title: "Stick dead zone",
        help: "How far a stick leans before it counts. Raise it if you drift.",
        value: Value::Percent(|all| &mut all.dead_zone_percent, DEAD_ZONE_PERCENTS, DEAD_ZONE_STEP),
    },
    Row {
        title: "Rumble",
        help: "Gamepads shake on catches and hits, if they can.",
        value: Value::Switch(|all| &mut all.rumble),
    },
    Row {
        title: "Play with the mouse",
        help: "The tray, the paddle and the bat follow it, and Umbra's hero aims at it.",
        value: Value::Switch(|all| &mut all.mouse),
    },
];

pub struct SettingsPage {
    list: Vec<Row>,
    rows: Rows,
    is_dragging: bool,
}

impl SettingsPage {
    pub fn new(games: &[&Game]) -> Self {
        let assists = games.iter().flat_map(|game| game.assists);
        let assists =
            assists.map(|&Assist { name, title, help }| Row { title, help, value: Value::Assist(name) });
        let list: Vec<Row> = COMMON_ROWS.into_iter().chain(assists).collect();
        Self { rows: Rows::new(LIST, list.len()), list, is_dragging: false }
    }

    /// Says whether anything changed.
    pub fn tick(&mut self, inputs: &Inputs, settings: &mut Settings) -> bool {
        let raw = inputs.raw;
        self.is_dragging &= raw.held.has(Key::Click);
        let has_moved = !self.is_dragging && self.rows.tick(inputs);
        let area = self.rows.area(self.rows.chosen);
        let click = raw.click().filter(|&at| area.contains(at));
        let (step, is_pushed) = (self.rows.sideways(inputs), inputs.confirms() || click.is_some());

        // A held key must not flicker a switch.
        let toggles = is_pushed || inputs.step(Action::LEFT, Action::RIGHT) != 0;
        let before = settings.clone();
        match &self.list[self.rows.chosen].value {
            Value::Percent(field, range, stride) => {
                self.is_dragging |= click.is_some_and(|at| at.x > VALUE_XS[0]);
                let (percent, (min, max)) = (field(settings), (*range.start(), *range.end()));
                if let Some(at) = raw.pointer.filter(|_| self.is_dragging) {
                    let share = (at.x - SLIDER_XS[0]) / (SLIDER_XS[1] - SLIDER_XS[0]);
                    *percent = min + (share * ((max - min) / stride) as f32).round() as u32 * stride;
                }
                *percent = percent.saturating_add_signed(step * *stride as i32).clamp(min, max);
            }
            Value::Switch(field) => *field(settings) ^= toggles,
            Value::Assist(name) => *settings.assists.entry(name).or_default() ^= toggles,
            Value::FrameCap if is_pushed && settings.frame_cap == 0 => settings.frame_cap = FRAME_CAPS[0],
            Value::FrameCap => settings.frame_cap = next_cap(settings.frame_cap, step + i32::from(is_pushed)),
            Value::FrameLatency if is_pushed => {
                settings.frame_latency = (settings.frame_latency + 1) % (MAX_FRAME_LATENCY + 1)
            }
            Value::FrameLatency => {
                settings.frame_latency =
                    settings.frame_latency.saturating_add_signed(step).min(MAX_FRAME_LATENCY)
            }
        }
        has_moved || *settings != before
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: &Settings) -> &'static [Prompt] {
        let settings = &mut settings.clone();
        for (index, Row { title, value, .. }) in self.list.iter().enumerate() {
            self.rows.draw_title(canvas, index, title, 23.0);
            let row = self.rows.area(index);
            let area = Rect::new(VALUE_XS[0], row.min.y, VALUE_XS[1] - VALUE_XS[0], row.size().y);
            if index == self.rows.chosen {
                arrows(canvas, area, [Action::LEFT, Action::RIGHT]);
            }
            match value {
                Value::Percent(field, range, _) => {
                    draw_slider(canvas, *field(settings), range, area.centre().y)
                }
                Value::Switch(field) if *field(settings) => drop(canvas.label("On", area.centre(), 24.0)),
                Value::Assist(name) if settings.assists[name] => {
                    drop(canvas.label("On", area.centre(), 24.0))
                }
                Value::FrameCap if settings.frame_cap > 0 => {
                    drop(canvas.label(settings.frame_cap, area.centre(), 24.0))
                }
                Value::FrameLatency if settings.frame_latency > 0 => {
                    drop(canvas.label(settings.frame_latency, area.centre(), 24.0))
                }
                Value::FrameLatency => drop(canvas.label("Automatic", area.centre(), 24.0)),
                Value::Switch(_) | Value::Assist(_) | Value::FrameCap => {
                    drop(canvas.label("Off", area.centre(), 24.0).coloured(DIM))
                }
            }
        }
        canvas
            .label(self.list[self.rows.chosen].help, vec2(LIST.centre().x, LIST.max.y + 22.0), 20.0)
            .coloured(DIM);
        PROMPTS
    }
}

/// A cap that was typed into the file may lie between two of ours.
fn next_cap(cap: u32, step: i32) -> u32 {
    let rank = |cap: u32| cap.wrapping_sub(1);
    let mut caps = FRAME_CAPS.into_iter();
    match step {
        0 => None,
        1.. => caps.find(|&other| rank(other) > rank(cap)),
        _ => caps.rfind(|&other| rank(other) < rank(cap)),
    }
    .unwrap_or(cap)
}

fn draw_slider(canvas: &mut Canvas, percent: u32, range: &RangeInclusive<u32>, y: f32) {
    let share = (percent - range.start()) as f32 / (range.end() - range.start()) as f32;
    let track = |share: f32| Rect::new(SLIDER_XS[0], y - 5.0, share * (SLIDER_XS[1] - SLIDER_XS[0]), 10.0);
    canvas.nine_slice(art::common::PILL, track(1.0), DIM.faded(0.35));
    canvas.nine_slice(art::common::PILL, track(share), Colour::GOLD);
    canvas.nine_slice(
        art::common::PILL,
        Rect::around(vec2(track(share).max.x, y), vec2(22.0, 22.0)),
        Colour::CREAM,
    );
    canvas.label(format_args!("{percent}%"), vec2(VALUE_XS[1] - 26.0, y), 22.0).right();
}
