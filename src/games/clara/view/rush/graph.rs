//! The end screen's graph: the score over time, against the best run's.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease, widgets};
use crate::engine::DrawContext;
use crate::engine::rules::Rules;
use crate::games::clara::rush::rules::{HISTORY_SECONDS, RUN_SECONDS, Rush};
use crate::games::clara::view::hud::CAPTION_COLOUR;

pub const HEIGHT: f32 = 250.0;
const NOTES: usize = (RUN_SECONDS / HISTORY_SECONDS) as usize;
const MINUTES: u32 = RUN_SECONDS as u32 / 60;
/// This run's line is drawn from left to right, over this many times the dialog's entry.
const REVEAL_ENTRIES: f32 = 4.0;
const BEST_COLOUR: Colour = Colour::hex(0x7cc8ff);

pub fn draw(canvas: &mut Canvas, area: Rect, rules: &Rush, ctx: DrawContext) {
    let (own, best) = (rules.score_history(), ctx.settings.best_history.as_slice());
    let top = own.iter().chain(best.iter().take(NOTES)).fold(1, |top, &score| score.max(top));
    let panel = Rect { min: area.min + vec2(0.0, 6.0), max: area.max - vec2(0.0, 4.0) };
    let plot = Rect { min: panel.min + vec2(24.0, 20.0), max: panel.max - vec2(24.0, 34.0) };
    canvas.nine_slice(art::common::PILL, panel, Colour::INK.faded(0.7));
    for minute in 0..=MINUTES {
        let x = plot.min.x + plot.size().x * minute as f32 / MINUTES as f32;
        canvas.fill_rect(Rect::new(x - 1.0, plot.min.y, 2.0, plot.size().y), Colour::CREAM.faded(0.12));
        canvas.label(format_args!("{minute}:00"), vec2(x, plot.max.y + 18.0), 15.0).coloured(CAPTION_COLOUR);
    }

    let revealed = ease::smooth(widgets::ending_entry(ctx.since_end.unwrap_or(0.0)) / REVEAL_ENTRIES);
    let lines = [("Best run", best, 1.0, 3.0, BEST_COLOUR), ("This run", own, revealed, 5.0, Colour::GOLD)];
    for (row, (name, scores, shown, width, colour)) in
        lines.into_iter().filter(|line| !line.1.is_empty()).enumerate()
    {
        let mut from = vec2(plot.min.x, plot.max.y);
        for (note, &score) in scores.iter().take(NOTES).enumerate() {
            let share = vec2((note + 1) as f32 / NOTES as f32, 1.0 - score as f32 / top as f32);
            let to = plot.min + plot.size() * share;
            let part = (shown * NOTES as f32 - note as f32).min(1.0);
            if part > 0.0 {
                draw_segment(canvas, from, from.lerp(to, part), width, colour);
            }
            from = to;
        }
        let key = plot.min + vec2(12.0, 8.0 + 24.0 * row as f32);
        draw_segment(canvas, key, key + vec2(20.0, 0.0), width, colour);
        canvas.label(name, key + vec2(30.0, 0.0), 18.0).left().coloured(colour);
    }
}

fn draw_segment(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, colour: Colour) {
    let size = vec2(from.distance(to), width);
    canvas
        .sprite(art::common::SOLID, from.midpoint(to))
        .sized(size)
        .rotated((to - from).to_angle())
        .tinted(colour);
    canvas.sprite(art::common::DOT, to).wide(width).tinted(colour);
}
