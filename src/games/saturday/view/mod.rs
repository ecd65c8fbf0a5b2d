//! How Saturday Night looks and sounds.

use glam::vec2;

use super::food::Food;
use super::rules::{Event, FIELD, FOOD_SIZE, Saturday, TRAY_SIZE, TRAY_TOP};
use crate::canvas::{Burst, Canvas, Colour, Juice, Picture, SCREEN, art, widgets};
use crate::play::Phase;
use crate::sound::{Cue, Music, sounds};
use crate::stage::{Moment, View};

/// In the order of [`Food::ALL`].
const FOODS: [Picture; 5] = [
    art::saturday::PIZZA,
    art::saturday::COKE,
    art::saturday::FRIES,
    art::saturday::YOGHURT,
    art::saturday::SALAD,
];
/// The boip climbs a major pentatonic scale with the food's points.
const CATCH_SEMITONES: [f32; 5] = [-3.0, 0.0, 2.0, 4.0, 7.0];
/// The clock ticks aloud for this many seconds at the end.
const LAST_SECONDS: u32 = 5;
const MUSIC_IN_PLAY: f32 = 0.1;

pub struct SaturdayView;

impl View for SaturdayView {
    type Rules = Saturday;

    fn new(_: &Saturday) -> Self {
        Self
    }

    fn react(&mut self, event: &Event, _: &Saturday, juice: &mut Juice) -> Option<Cue> {
        match *event {
            Event::Started => Some(sounds::saturday::START.cue()),
            Event::Caught { food, at } => {
                juice.burst(&Burst::SPARKLE, at);
                juice.score(food.points(), at, 30.0, Colour::GOLD);
                Some(sounds::saturday::CATCH.pitched(CATCH_SEMITONES[food as usize]))
            }
            Event::Second(left) => (left <= LAST_SECONDS).then(|| sounds::saturday::TICK.cue()),
            Event::TimeUp => Some(sounds::saturday::OVER.cue()),
        }
    }

    fn music(&self, rules: &Saturday) -> Option<Music> {
        let amplitude = if rules.phase == Phase::Playing { MUSIC_IN_PLAY } else { 1.0 };
        Some(Music { theme: &sounds::saturday::THEME, amplitude })
    }

    fn draw(&self, rules: &Saturday, canvas: &mut Canvas, moment: Moment) {
        canvas.paint(SCREEN, Colour::hex(0x66392f));
        let mut shaken = canvas.moved(moment.shake());
        let field = &mut shaken.viewport(FIELD, SCREEN.fit(FIELD.size()));
        field.sprite(art::saturday::TRAY, vec2(rules.tray_x.at(moment.blend), TRAY_TOP)).wide(TRAY_SIZE.x);
        let blend = if rules.phase == Phase::Playing { moment.blend } else { 1.0 };
        for item in rules.foods.items() {
            field.sprite(FOODS[Food::of(item) as usize], item.at(blend)).wide(FOOD_SIZE);
        }
        moment.draw_juice(field);
        canvas.label(rules.clock.whole_seconds_left(), vec2(50.0, 50.0), 40.0).outlined();
        canvas.label(rules.score, vec2(1230.0, 50.0), 40.0).outlined();
        if let Some(age) = moment.since_end {
            widgets::ending(canvas, "Well spent!", Colour::GOLD, &[("Score", rules.score)], age);
        }
    }
}
