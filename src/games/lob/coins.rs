//! The star-coins in play (L7).

use glam::Vec2;

use super::layout::Layout;
use crate::base::Circle;

const RADIUS: f32 = 18.0;
/// A new coin waits until the ball is this far from touching it, or one pass could score it again and again.
const CLEARANCE: f32 = 12.0;

pub fn touches(ball: Circle, coin: Vec2) -> bool {
    ball.touches(Circle::new(coin, RADIUS))
}

#[derive(Clone, Debug)]
pub struct Coins {
    pub shown: Vec<Vec2>,
    waiting: Vec<Vec2>,
    /// An index into [`Layout::coin_sets`].
    set: usize,
}

impl Coins {
    pub fn first_set(layout: &Layout) -> Self {
        Self { shown: layout.coin_sets[0].clone(), waiting: Vec::new(), set: 0 }
    }

    /// Takes the coins that `ball` touches. Returns whether that finished the set, and so brought on the next.
    pub fn collect(&mut self, ball: Circle, layout: &Layout, mut on_taken: impl FnMut(Vec2)) -> bool {
        for coin in self.shown.extract_if(.., |coin| touches(ball, *coin)) {
            on_taken(coin);
        }
        let finished = self.shown.is_empty() && self.waiting.is_empty();
        if finished {
            self.set = (self.set + 1) % layout.coin_sets.len();
            self.waiting.clone_from(&layout.coin_sets[self.set]);
        }
        let reach = Circle::new(ball.centre, ball.radius + CLEARANCE);
        self.shown.extend(self.waiting.extract_if(.., |coin| !touches(reach, *coin)));
        finished
    }
}
