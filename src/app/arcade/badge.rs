//! The small card that a race or a round puts over a game.

use std::fmt::Display;

use glam::{Vec2, vec2};

use crate::canvas::{Canvas, Colour, art};
use crate::engine::Game;

/// `figure` is what matters, with small print over it and under it.
pub fn draw(
    canvas: &mut Canvas,
    game: &Game,
    over: impl Display,
    figure: impl Display,
    colour: Colour,
    under: impl Display,
) {
    let (card, width) = (game.badge_area, game.badge_area.size().x - 14.0);
    canvas.fade_labels(card, 1.0);
    canvas.nine_slice(art::common::PILL, card.grown(Vec2::splat(2.0)), colour);
    canvas.nine_slice(art::common::PILL, card, Colour::INK);
    canvas.label(over, card.centre() - vec2(0.0, 27.0), 16.0).max_width(width);
    canvas.label(figure, card.centre(), 31.0).max_width(width).coloured(colour);
    canvas.label(under, card.centre() + vec2(0.0, 27.0), 16.0).max_width(width);
}
