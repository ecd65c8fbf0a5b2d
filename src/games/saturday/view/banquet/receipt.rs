//! The receipt after each chart, with its grade on a seal.

use glam::{Vec2, vec2};

use super::super::ending::{self, FAINT_PRINT, PAPER};
use super::gauges::GRADE_COLOURS;
use crate::canvas::art::{common, saturday as art};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, ease};
use crate::engine::rules::Phase;
use crate::engine::{GRADES, ViewSettings};
use crate::games::saturday::banquet::rules::{Banquet, RECEIPT_SECONDS};
use crate::games::saturday::banquet::serving::Serving;
use crate::games::saturday::banquet::tally::GRADE_PERCENTS;
use crate::input::Action;

/// From D to S.
const VERDICTS: [&str; 5] = ["Just a nibble", "Light snack", "Square meal", "What a feast!", "Not a crumb!"];
const NEXT_CHART: &[Prompt] = &[Prompt(&[Action::CONFIRM], "next chart")];
const SEAL: Vec2 = vec2(612.0, 112.0);
const SEAL_WIDTH: f32 = 170.0;
const SEAL_SECONDS: f32 = 0.3;
/// The grades from this one up get confetti.
const FESTIVE_GRADE: u8 = 4;

pub fn draw(canvas: &mut Canvas, rules: &Banquet, settings: &ViewSettings, age: f32) {
    let serving @ Serving { players, perfect, .. } = &rules.serving;
    let tally = &players[0].tally;
    let (grade, is_lost) = (usize::from(serving.grade()) - 1, rules.phase == Phase::Over);
    if !settings.reduced_motion && !is_lost && (rules.phase == Phase::Won || serving.grade() >= FESTIVE_GRADE)
    {
        ending::draw_confetti(canvas, age);
    }
    let prompts = if rules.upcoming().is_some() { NEXT_CHART } else { widgets::AFTER_A_GAME };
    let paper = &mut ending::print(canvas, prompts, settings, age);
    let (lead, verdict) = match rules.phase {
        Phase::Won => ("You have finished the banquet", "Bravo!"),
        Phase::Over => (&*serving.chart.title, "Appetite lost"),
        _ => (&*serving.chart.title, VERDICTS[grade]),
    };
    ending::draw_head(paper, format_args!("BANQUET · CHART {}", rules.level), lead, verdict);
    ending::draw_item(paper, 0, art::SALAD, "Accuracy", format_args!("{}%", tally.accuracy()));
    ending::draw_item(paper, 1, art::YOGHURT, "Longest chain", tally.longest_chain);
    let rich = format_args!("{} of {}", tally.caught_rich, perfect.caught_rich);
    ending::draw_item(paper, 2, art::GOLD_PLATE, "Rich dishes", rich);
    ending::draw_item(paper, 3, art::PIZZA, "Pizzas", tally.pizzas);
    ending::draw_item(paper, 4, common::STAR[1], "This chart", tally.score);
    ending::draw_total(paper, rules.score());
    match rules.upcoming() {
        Some(next) => {
            ending::draw_note(paper, 1, "Up next", &next.title, FAINT_PRINT);
            match GRADE_PERCENTS.get(grade + 1) {
                Some(percent) => {
                    let goal =
                        format_args!("{} at {}", GRADES[grade + 1], (percent * perfect.score).div_ceil(100));
                    ending::draw_note(paper, 0, "Next grade", goal, FAINT_PRINT);
                }
                None => ending::draw_note(paper, 0, "Perfect run", perfect.score, FAINT_PRINT),
            }
        }
        None => ending::draw_standing(paper, rules.score(), settings.standing),
    }
    if !is_lost {
        draw_seal(canvas, grade, (age - RECEIPT_SECONDS) / SEAL_SECONDS + 1.0);
    }
}

/// `landed` runs from 0 to 1 as it is stamped down.
fn draw_seal(canvas: &mut Canvas, grade: usize, landed: f32) {
    let mut canvas = canvas.faded(landed);
    let canvas = &mut canvas.zoomed(SEAL, 1.8 - 0.8 * ease::out(landed));
    canvas.glow(SEAL, 2.0 * SEAL_WIDTH, GRADE_COLOURS[grade]).faded(0.5);
    canvas.sprite(art::SEAL, SEAL).wide(SEAL_WIDTH).tinted(GRADE_COLOURS[grade].mix(Colour::WHITE, 0.1));
    canvas.label(GRADES[grade], SEAL, 96.0).coloured(PAPER).outlined();
}
