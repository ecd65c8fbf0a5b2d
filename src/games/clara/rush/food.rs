//! Leaves, mushrooms and berries, and the regrowth that a berry brings: rule R2.

use std::rc::Rc;

use glam::IVec2;

use super::event::Event;
use super::halves::Side;
use super::rules::Rush;
use crate::games::clara::level::Food;
use crate::games::clara::rules::{LEAF_POINTS, MUSHROOM_POINTS};

pub const BERRY_POINTS: u32 = 300;

impl Rush {
    /// Each berry's tile, and the side that it regrows.
    pub fn ripe_berries(&self) -> impl Iterator<Item = (IVec2, Side)> {
        let cleared = Side::BOTH.into_iter().filter(|&side| self.is_cleared[side as usize]);
        cleared.map(|side| (self.halves.berry_spot(side.other()), side))
    }

    pub(super) fn eat(&mut self, events: &mut Vec<Event>) {
        let cell = self.round.clara.walker.cell();
        match self.round.eat() {
            Some(Food::Leaf) => {
                events.push(Event::LeafEaten { cell });
                self.add_points(LEAF_POINTS, events);
                let is_bare =
                    |side: &Side| side.cells().all(|cell| self.round.food[cell] != Some(Food::Leaf));
                if let Some(side) = Side::of(cell).filter(is_bare) {
                    self.is_cleared[side as usize] = true;
                    events.push(Event::Cleared { side });
                }
            }
            Some(Food::Mushroom) => {
                self.round.eaten_in_scare = 0;
                events.push(Event::MushroomEaten { cell });
                self.add_points(MUSHROOM_POINTS, events);
            }
            None => {}
        }
        let berry = self.ripe_berries().find(|&(berry, _)| berry == cell);
        if let Some((_, side)) = berry {
            self.berries += 1;
            self.regrow(side);
            events.push(Event::BerryEaten { cell, side });
            self.add_points(BERRY_POINTS, events);
        }
    }

    fn regrow(&mut self, side: Side) {
        self.halves.regrow(side, &mut self.random);
        self.is_cleared[side as usize] = false;
        self.sleepers.retain(|&bed| Side::of(bed) != Some(side));
        self.sleepers.extend(self.halves.sleepers(side));
        let (round, level) = (&mut self.round, Rc::new(self.halves.level()));
        for cell in side.cells() {
            round.food[cell] = level.food[cell];
            round.leaves_left += u32::from(level.food[cell] == Some(Food::Leaf));
        }
        for ghost in
            round.ghosts.iter_mut().chain(self.den.spirits.iter_mut().map(|spirit| &mut spirit.ghost))
        {
            ghost.leave_trees(&level.maze);
        }
        round.to_clara = level.maze.distances_to(round.clara.walker.cell());
        round.level = level;
    }
}
