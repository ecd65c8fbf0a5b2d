//! What the view keeps for each player, and how it answers their catches.

use glam::vec2;

use super::super::FOOD_COLOURS;
use super::super::student::{self, Student};
use super::TRAY_TOP;
use crate::canvas::art::common;
use crate::canvas::{Burst, Colour, Juice, LONG_AGO};
use crate::games::saturday::banquet::chart::{Dish, LANDING_Y, Lane};
use crate::games::saturday::banquet::player::Player;
use crate::games::saturday::banquet::tray;
use crate::sound::{Cue, sounds};

const DISHES_PER_PILE_ITEM: u32 = 12;
/// A rich dish rings a fifth higher.
const RICH_SEMITONES: f32 = 7.0;

#[derive(Clone)]
pub struct Seat {
    pub student: Student,
    /// When each of these last happened.
    pub multiplied_at: f32,
    pub slipped_at: f32,
    pub dashed_at: f32,
    index: usize,
}

impl Seat {
    pub fn new(index: usize) -> Self {
        let student = Student::new(index);
        Self { student, multiplied_at: LONG_AGO, slipped_at: LONG_AGO, dashed_at: LONG_AGO, index }
    }

    /// `colour` is for the points that float up.
    pub fn catch(
        &mut self,
        dish: Dish,
        points: u32,
        colour: Colour,
        player: &Player,
        juice: &mut Juice,
    ) -> Cue {
        let (at, kind, is_rich) = (vec2(dish.x, LANDING_Y), dish.food() as usize, dish.lane == Lane::Rich);
        let crumbs = Burst { region: common::DOT, colours: &FOOD_COLOURS[kind..=kind], ..Burst::SPARKLE };
        let count = if dish.is_nibble { 2 } else { 7 };
        juice.burst(&Burst { count, size: 11.0, spread: 1.2, speed: 420.0, gravity: 600.0, ..crumbs }, at);
        if dish.is_nibble {
            return sounds::saturday::NIBBLE.cue();
        }
        let ring = Burst { region: common::RING, count: 1, size: 84.0, speed: 0.0, seconds: 0.3, ..crumbs };
        juice.burst(&Burst { glows: true, ..ring }, at);
        if player.tally.caught % DISHES_PER_PILE_ITEM == 1 {
            let from_tray = at - vec2(player.tray.x.now(), TRAY_TOP);
            self.student.catch(dish.food(), from_tray / student::scale_for(tray::WIDTH), juice.now());
        }
        self.student.scored_at = juice.now();
        if is_rich {
            juice.burst(&Burst { count: 6, speed: 480.0, ..Burst::SPARKLE }, at);
        }
        juice.score(points, at - vec2(0.0, 10.0), 18.0, colour);
        sounds::saturday::DISH
            .pitched(if is_rich { RICH_SEMITONES } else { 0.0 })
            .felt_by(self.index, Cue::TAP)
    }
}
