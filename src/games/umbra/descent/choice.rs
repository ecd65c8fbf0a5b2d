//! A menu that one hero picks from while the room waits: a row of cards, or the codex's pages (D6).

use std::f32::consts::PI;

use glam::Vec2;

use super::super::reward::StationKind;
use super::wares::Ware;
use crate::base::Timer;
use crate::input::{Action, Input, Stick, any_pressed};

/// For this long, a step or a slash that was meant for the room moves and picks no card.
const GUARD_SECONDS: f32 = 0.35;

#[derive(Clone, Debug)]
pub struct Choice {
    pub seat: usize,
    pub station: StationKind,
    /// The cards. The codex has none.
    pub wares: Vec<Ware>,
    pub cursor: usize,
    pub count: usize,
    columns: usize,
    guard: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Moved,
    Picked,
    Cancelled,
}

impl Choice {
    pub fn of_cards(seat: usize, station: StationKind, wares: Vec<Ware>) -> Self {
        let grid = Self::of_grid(seat, station, wares.len(), wares.len());
        Self { wares, ..grid }
    }

    pub fn of_grid(seat: usize, station: StationKind, count: usize, columns: usize) -> Self {
        Self {
            seat,
            station,
            wares: Vec::new(),
            cursor: 0,
            count,
            columns,
            guard: Timer::seconds(GUARD_SECONDS),
        }
    }

    /// The aim that points at an item. The items fan out from left to right, for a stick and for the mouse.
    pub fn aim_for(&self, index: usize) -> Vec2 {
        Vec2::from_angle(PI + PI * (index as f32 + 0.5) / self.count as f32)
    }

    /// Only the chooser picks, but anyone can close it, since a shared keyboard has one key for that.
    pub fn tick(&mut self, inputs: &[Input]) -> Option<Gesture> {
        let input = inputs[self.seat];
        self.guard.tick();
        let before = self.cursor;
        let pressed = |action| input.pressed(action) && !self.guard.is_running();
        let step = |back, on| isize::from(pressed(on)) - isize::from(pressed(back));
        let column = self.cursor.checked_add_signed(step(Action::UP, Action::DOWN) * self.columns as isize);
        self.cursor = column.filter(|&cursor| cursor < self.count).unwrap_or(self.cursor);
        self.cursor = (self.cursor as isize + step(Action::LEFT, Action::RIGHT))
            .rem_euclid(self.count as isize) as usize;
        if let Some(aim) = input.stick(Stick::Aim).filter(|_| !self.guard.is_running()) {
            let nearness = |&index: &usize| self.aim_for(index).dot(aim);
            self.cursor = (0..self.count).max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(0);
        }
        // A click on a page of the codex only turns to it.
        let is_browsing = self.wares.is_empty() && input.stick(Stick::Aim).is_some_and(|aim| aim.y < 0.0);
        if pressed(Action::CONFIRM) || pressed(Action::FIRE) && !is_browsing {
            Some(Gesture::Picked)
        } else if any_pressed(inputs, Action::MENU) {
            Some(Gesture::Cancelled)
        } else {
            (self.cursor != before).then_some(Gesture::Moved)
        }
    }
}
