//! Where everything in the lab goes.

use glam::{Vec2, vec2};

use super::column::{Content, DIM};
use super::scene::Lab;
use super::station::Station;
use super::{probe, specimens};
use crate::app::common::effect_files::Part;
use crate::base::Rect;
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Inspection, SCREEN, art, font};
use crate::games::SCARE_SECONDS;
use crate::input::Key;

const SPECIMENS: Rect = Rect::new(16.0, 46.0, 768.0, 340.0);
const MAZE: Rect = Rect::new(796.0, 46.0, 468.0, 340.0);
/// The part of Clara's screen that holds the maze.
const MAZE_CROP: Rect = Rect::new(227.0, 85.0, 826.0, 600.0);
pub const TIMELINE: Rect = Rect::new(136.0, 406.0, 960.0, 0.0);
pub const COLUMNS: [Rect; 2] = [Rect::new(16.0, 426.0, 608.0, 212.0), Rect::new(656.0, 426.0, 608.0, 212.0)];
const PROMPT_SCALE: f32 = 0.84;
/// The colours that `shaders/tile.wgsl` marks pixels with.
const MARKS: [(&str, Colour); 3] = [
    ("NaN or infinite", Colour::hex(0xff00ff)),
    ("outside 0 to 1", Colour::hex(0xffcc00)),
    ("hit the loop cap", Colour::hex(0x00ffff)),
];
const NOTE_SIZE: f32 = 15.0;
const NOTE_HEIGHT: f32 = 28.0;
const PROMPTS: [&[Prompt<Key>]; 2] = [
    &[
        Prompt(&[Key::Space], "pause"),
        Prompt(&[Key::Comma, Key::Period], "step"),
        Prompt(&[Key::S], "slow"),
        Prompt(&[Key::B], "backdrop"),
        Prompt(&[Key::T], "turn"),
        Prompt(&[Key::N], "next ghost"),
        Prompt(&[Key::C], "compare with shipped"),
        Prompt(&[Key::M], "mark faults"),
        Prompt(&[Key::P], "picture"),
    ],
    &[
        Prompt(&[Key::Tab], "scared, dead or screen"),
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
    canvas.inspect_effects(Inspection { marks_faults: lab.marks_faults, probe: lab.pointer });
    let folder = format_args!("Edit the files in {}", lab.folder);
    let room = if lab.is_used_in_game { 790.0 } else { 1000.0 };
    canvas.label(folder, vec2(160.0, 26.0), 16.0).left().max_width(room).coloured(DIM);
    let leave = vec2(MAZE.max.x - 42.0, 25.0);
    let prompt = Prompt(&[Key::Escape], if lab.is_over_the_menu { "menu" } else { "quit" });
    widgets::prompts(&mut canvas.zoomed(leave, PROMPT_SCALE), &[prompt], leave);
    if lab.is_used_in_game {
        canvas
            .label("The game uses these effects", vec2(MAZE.max.x - 104.0, 26.0), 16.0)
            .right()
            .coloured(Colour::TEAL);
    }
    // The maze comes second, so that nothing of its own is taken to lie behind its ghosts.
    lab.specimens.draw(&mut canvas.viewport(specimens::FIELD, SPECIMENS), specimens::FIELD, seconds);
    lab.clock.draw_maze(&mut canvas.viewport(MAZE_CROP, MAZE), subtick);
    draw_notes(lab, canvas);
    if lab.is_comparing {
        let at = vec2(SPECIMENS.centre().x, SPECIMENS.max.y - 26.0);
        widgets::hint(canvas, &[Prompt(&[Key::C], "These are the shipped effects")], at);
    }
    draw_timeline(lab, canvas, seconds);
    for (slot, area) in lab.shown.into_iter().zip(COLUMNS) {
        draw_column(lab, canvas, slot, area);
    }
    for (row, y) in PROMPTS.into_iter().zip([662.0, 696.0]) {
        let centre = vec2(SCREEN.centre().x, y);
        widgets::prompts(&mut canvas.zoomed(centre, PROMPT_SCALE), row, centre);
    }
    let mut readings = lab.stations.iter().map(|station| &station.reading);
    if let Some((probe, is_shown)) =
        readings.find_map(|reading| Some((reading.probe.as_ref()?, reading.calls_show)))
        && let Some(pointer) = lab.pointer
    {
        probe::draw(canvas, probe, is_shown, pointer, lab.zoom, SPECIMENS.grown(Vec2::splat(-4.0)));
    }
    lab.notices.draw(canvas);
}

fn name_of(lab: &Lab, slot: usize) -> String {
    lab.stations[slot]
        .exhibit
        .as_ref()
        .map_or_else(|| lab.files.file_name(Part::Effect(slot)), |exhibit| exhibit.title.clone())
}

fn draw_column(lab: &Lab, canvas: &mut Canvas, slot: usize, area: Rect) {
    let Station { exhibit, column, reading, is_compiling, .. } = &lab.stations[slot];
    let name = name_of(lab, slot);
    let title = if exhibit.is_some() { format!("Gallery: {name}. Enter starts from it") } else { name };
    let status = match reading.gpu_time {
        _ if *is_compiling => "compiling…".to_owned(),
        Some(time) => format!("GPU {:.2} ms", time.as_secs_f32() * 1e3),
        None => String::new(),
    };
    let content = match (lab.errors(slot), lab.effect(slot)) {
        (Some(errors), running) => Content::Errors { errors, has_last_good: running.is_some() },
        (None, Some(effect)) => Content::Sliders(&effect.params),
        (None, None) => Content::Empty,
    };
    column.draw(canvas, area, [&title, &status], content, slot == lab.focus);
}

/// What would otherwise go unseen, each with the key that shows it.
pub fn warnings(lab: &Lab) -> impl Iterator<Item = (String, &'static str)> {
    lab.stations.iter().enumerate().flat_map(move |(slot, Station { reading, .. })| {
        let is_hidden_error = lab.errors(slot).is_some() && !lab.shown.contains(&slot);
        let faults = [
            (is_hidden_error, "has an error", "Tab shows it"),
            (reading.hits_loop_cap, "hits the loop cap", "M shows where"),
            (reading.has_nan, "returns NaN or infinity", "M shows where"),
        ];
        let found = faults.into_iter().filter(|(is_found, ..)| *is_found);
        found.map(move |(_, fault, key)| (format!("{} {fault}", name_of(lab, slot)), key))
    })
}

/// Down the top left corner: the key to the marks, or else the warnings.
fn draw_notes(lab: &Lab, canvas: &mut Canvas) {
    let mut at = SPECIMENS.min + 6.0;
    let mut note = |text: &str, colour, step: Vec2| {
        let pill = Rect { min: at, max: at + vec2(font::text_width(text, NOTE_SIZE) + 42.0, NOTE_HEIGHT) };
        canvas.nine_slice(art::common::PILL, pill, Colour::INK.faded(0.9));
        canvas.sprite(art::common::DOT, at + vec2(16.0, NOTE_HEIGHT / 2.0)).wide(16.0).tinted(colour);
        canvas.label(text, at + vec2(30.0, NOTE_HEIGHT / 2.0), NOTE_SIZE).left();
        at += step * (pill.size() + 4.0);
    };
    if lab.marks_faults {
        for (meaning, colour) in MARKS {
            note(meaning, colour, Vec2::X);
        }
    } else {
        for (warning, key) in warnings(lab) {
            note(&format!("{warning}: {key}"), Colour::RED, Vec2::Y);
        }
    }
}

/// The three ghosts alone, filling the screen.
pub fn draw_specimens_only(lab: &Lab, canvas: &mut Canvas, seconds: f32) {
    canvas.inspect_effects(Inspection::default());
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
