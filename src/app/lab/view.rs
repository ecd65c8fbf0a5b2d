//! Where everything in the lab goes.
//!
//! It paints no background. Every pixel here runs on the effects' pipeline, which is slow on a software adapter.

use glam::{Vec2, vec2};

use super::scene::Lab;
use super::specimens;
use crate::base::Rect;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, SCREEN, art};
use crate::effects::{EFFECT_FILES, GALLERY};
use crate::games::SCARE_SECONDS;
use crate::input::Key;

const SPECIMENS: Rect = Rect::new(16.0, 46.0, 768.0, 340.0);
const MAZE: Rect = Rect::new(796.0, 46.0, 468.0, 340.0);
/// The part of Clara's screen that holds the maze.
const MAZE_CROP: Rect = Rect::new(227.0, 85.0, 826.0, 600.0);
pub const TIMELINE: Rect = Rect::new(136.0, 406.0, 960.0, 0.0);
pub const COLUMNS: [Rect; 2] = [Rect::new(16.0, 426.0, 608.0, 212.0), Rect::new(656.0, 426.0, 608.0, 212.0)];
const DIM: Colour = Colour::hex(0xa995b8);
const PROMPT_SCALE: f32 = 0.84;
const PROMPTS: [&[Prompt<Key>]; 2] = [
    &[
        Prompt(&[Key::Space], "pause"),
        Prompt(&[Key::Comma, Key::Period], "step"),
        Prompt(&[Key::S], "slow"),
        Prompt(&[Key::B], "backdrop"),
        Prompt(&[Key::T], "turn"),
        Prompt(&[Key::N], "next ghost"),
        Prompt(&[Key::C], "compare with shipped"),
        Prompt(&[Key::P], "picture"),
        Prompt(&[Key::Escape], "quit"),
    ],
    &[
        Prompt(&[Key::Tab], "scared or dead"),
        Prompt(&[Key::Up, Key::Down, Key::Left, Key::Right], "sliders"),
        Prompt(&[Key::Backspace], "reset"),
        Prompt(&[Key::W], "write to file"),
        Prompt(&[Key::G], "gallery"),
        Prompt(&[Key::U], "use in the game, or undo"),
    ],
];

pub fn draw(lab: &Lab, canvas: &mut Canvas, subtick: f32) {
    let seconds = lab.clock.seconds(subtick);
    canvas.label("Shader lab", vec2(16.0, 24.0), 24.0).left().coloured(Colour::GOLD);
    canvas.label(&lab.folder, vec2(160.0, 26.0), 16.0).left().max_width(620.0).coloured(DIM);
    if lab.is_used_in_game {
        canvas
            .label("The game uses these effects", vec2(MAZE.max.x, 26.0), 16.0)
            .right()
            .coloured(Colour::TEAL);
    }
    lab.clock.draw_maze(&mut canvas.viewport(MAZE_CROP, MAZE), subtick);
    // A frame has one time for its effects: that of the last to be drawn.
    lab.specimens.draw(&mut canvas.viewport(specimens::FIELD, SPECIMENS), specimens::FIELD, seconds);
    if lab.is_comparing {
        let at = vec2(SPECIMENS.centre().x, SPECIMENS.min.y + 26.0);
        widgets::hint(canvas, &[Prompt(&[Key::C], "These are the shipped effects")], at);
    }
    draw_timeline(lab, canvas, seconds);
    for (slot, area) in COLUMNS.into_iter().enumerate() {
        let title = match &lab.examples[slot] {
            Some(example) => &format!("Gallery: {}. Enter starts from it", GALLERY[slot][example.index].0),
            None => EFFECT_FILES[slot],
        };
        let content = lab.errors(slot).map_or(Ok(&lab.effect(slot).params[..]), Err);
        lab.columns[slot].draw(canvas, area, title, content, slot == lab.focus);
    }
    for (row, y) in PROMPTS.into_iter().zip([662.0, 696.0]) {
        let centre = vec2(SCREEN.centre().x, y);
        widgets::prompts(&mut canvas.zoomed(centre, PROMPT_SCALE), row, centre);
    }
    lab.notices.draw(canvas);
}

/// The three ghosts alone, filling the screen.
pub fn draw_specimens_only(lab: &Lab, canvas: &mut Canvas, seconds: f32) {
    let field = specimens::FIELD;
    let tall = Rect::around(field.centre(), SCREEN.size() * field.size().x / SCREEN.size().x);
    lab.specimens.draw(&mut canvas.viewport(tall, SCREEN), tall, seconds);
}

fn draw_timeline(lab: &Lab, canvas: &mut Canvas, seconds: f32) {
    let age = seconds % SCARE_SECONDS;
    let handle = TIMELINE.min.lerp(TIMELINE.max, age / SCARE_SECONDS);
    canvas.nine_slice(art::common::PILL, TIMELINE.grown(Vec2::splat(4.0)), Colour::hex(0x43304f));
    canvas.nine_slice(
        art::common::PILL,
        Rect { max: handle, ..TIMELINE }.grown(Vec2::splat(4.0)),
        Colour::VIOLET,
    );
    canvas.sprite(art::common::DOT, handle).wide(20.0).tinted(Colour::CREAM);
    canvas.label(format_args!("scare {:.2}", age / SCARE_SECONDS), TIMELINE.min.with_x(16.0), 17.0).left();
    let right = TIMELINE.max.with_x(MAZE.max.x);
    if lab.clock.is_paused {
        canvas.label(format_args!("paused at {age:.2} s"), right, 17.0).right().coloured(Colour::GOLD);
    } else {
        canvas.label(format_args!("speed {}%", lab.clock.speed() * 100.0), right, 17.0).right();
    }
}
