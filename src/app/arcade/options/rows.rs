//! A list with one row chosen, by keys, pad or mouse.

use glam::vec2;

use crate::app::arcade::wrapped;
use crate::base::{KeyRepeat, Rect};
use crate::canvas::{Canvas, Colour, art};
use crate::input::{Action, Inputs};

pub struct Rows {
    pub chosen: usize,
    area: Rect,
    count: usize,
    vertical: KeyRepeat,
    sideways: KeyRepeat,
}

impl Rows {
    pub fn new(area: Rect, count: usize) -> Self {
        Self { chosen: 0, area, count, vertical: KeyRepeat::default(), sideways: KeyRepeat::default() }
    }

    pub fn area(&self, row: usize) -> Rect {
        let size = self.area.size() / vec2(1.0, self.count as f32);
        Rect::new(self.area.min.x, self.area.min.y + row as f32 * size.y, size.x, size.y)
    }

    /// Says whether another row was chosen.
    pub fn tick(&mut self, inputs: &Inputs) -> bool {
        let pointed = inputs
            .raw
            .active_pointer()
            .and_then(|at| (0..self.count).find(|&row| self.area(row).contains(at)));
        let step = inputs.repeated_step(&mut self.vertical, Action::UP, Action::DOWN);
        let chosen = wrapped(pointed.unwrap_or(self.chosen), step, self.count);
        std::mem::replace(&mut self.chosen, chosen) != chosen
    }

    /// -1, 0 or 1. Call it on every tick.
    pub fn sideways(&mut self, inputs: &Inputs) -> i32 {
        inputs.repeated_step(&mut self.sideways, Action::LEFT, Action::RIGHT)
    }

    /// The chosen row has a bar behind it, and a dot before its title.
    pub fn draw_title(&self, canvas: &mut Canvas, row: usize, title: &str, size: f32) {
        let area = self.area(row);
        let start = vec2(area.min.x + 20.0, area.centre().y);
        if row == self.chosen {
            canvas.nine_slice(art::common::PILL, area, Colour::INK.faded(0.75));
            canvas.sprite(art::common::DOT, start).wide(12.0).tinted(Colour::GOLD);
        }
        let colour = if row == self.chosen { Colour::GOLD } else { Colour::CREAM };
        canvas.label(title, start + vec2(18.0, 0.0), size).left().coloured(colour);
    }
}
