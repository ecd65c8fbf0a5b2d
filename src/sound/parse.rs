//! Reads a score's text.

use super::pitch::{self, A4, Key};
use super::score::{Note, Part, Score, Slide};
use super::tone::Tone;
use super::word::{ScoreError, Word};

/// Bounds the memory that a slip in a tempo or a repeat can ask for.
const LONGEST_SECONDS: f32 = 120.0;
const LARGEST_KIB: usize = 64;
const SOFT_HIT_AMPLITUDE: f32 = 0.45;

pub fn score(path: &str, text: &str) -> Result<Score, ScoreError> {
    if text.len() > LARGEST_KIB << 10 {
        return Err(Word::start_of(path).error(format!("a score is {LARGEST_KIB} KiB at most")));
    }
    let mut score = Score::default();
    let mut part_names = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let words = Word::all_in(path, index + 1, line);
        let Some((&first, rest)) = words.split_first() else { continue };
        match (first.text, rest, score.parts.last_mut()) {
            ("part", &[name, steps], _) => {
                let steps_per_bar = steps.number(1..=64)?;
                score.parts.push(Part { steps_per_bar, bars: 0, tones: Vec::new(), notes: Vec::new() });
                part_names.push(name);
            }
            ("part", ..) => return Err(first.error("expected `part NAME STEPS`")),
            ("tone", [wave, settings @ ..], Some(part)) => part.tones.push(Tone::parse(*wave, settings)?),
            ("tone", ..) => return Err(first.error("expected `tone WAVE` inside a part")),
            (_, _, Some(part)) => add_bar(part, first, &words, score.key)?,
            (_, _, None) => set(&mut score, first, rest)?,
        }
        if score.seconds() > LONGEST_SECONDS {
            return Err(first.error(format!("a score lasts {LONGEST_SECONDS} s at most")));
        }
    }
    if score.parts.is_empty() {
        return Err(Word::start_of(path).error("the score has no part"));
    }
    for (part, name) in score.parts.iter().zip(part_names) {
        check_part(part, name, score.bars())?;
    }
    Ok(score)
}

fn set(score: &mut Score, name: Word, values: &[Word]) -> Result<(), ScoreError> {
    match (name.text, values) {
        ("tempo", [tempo]) => score.tempo = tempo.number(30.0..=1200.0)?,
        ("beats", [beats]) => score.beats_per_bar = beats.number(1..=16)?,
        ("key", [tonic, mode]) => score.key = Some(Key::parse(*tonic, *mode)?),
        ("swing", [share]) => score.swing = share.number(0.5..=0.75)?,
        ("volume", [decibels]) => score.volume = decibels.number(-20.0..=6.0)?,
        ("vary", [semitones]) => score.vary = semitones.number(0.0..=3.0)?,
        ("length", [seconds]) => score.length = Some(seconds.number(0.05..=LONGEST_SECONDS)?),
        ("reverb", [seconds]) => score.reverb = seconds.number(0.1..=5.0)?,
        ("echo", [beats, feedback]) => {
            score.echo_beats = beats.number(0.05..=2.0)?;
            score.echo_feedback = feedback.number(0.05..=0.7)?;
        }
        ("tempo" | "beats" | "swing" | "volume" | "vary" | "length" | "reverb", _) => {
            return Err(name.error(format!("`{}` takes one value", name.text)));
        }
        ("key" | "echo", _) => return Err(name.error(format!("`{}` takes two values", name.text))),
        (unknown, _) => return Err(name.error(format!("expected a setting or `part`, not `{unknown}`"))),
    }
    Ok(())
}

fn add_bar(part: &mut Part, first: Word, words: &[Word], key: Option<Key>) -> Result<(), ScoreError> {
    let repeat = words.split_last().and_then(|(last, steps)| {
        last.split_once('*').filter(|(before, _)| before.text.is_empty()).map(|(_, times)| (steps, times))
    });
    let (steps, times) = match repeat {
        Some((steps, times)) => (steps, times.number(1..=64)?),
        None => (words, 1),
    };
    for _ in 0..times {
        for (index, &step) in steps.iter().enumerate() {
            add_step(part, part.bars * part.steps_per_bar + index, step, key)?;
        }
        if steps.len() != part.steps_per_bar {
            let place = steps.get(part.steps_per_bar).or(steps.last()).unwrap_or(&first);
            let cause = format!("this bar has {} steps, not {}", steps.len(), part.steps_per_bar);
            return Err(place.error(cause));
        }
        part.bars += 1;
    }
    Ok(())
}

fn add_step(part: &mut Part, step: usize, word: Word, key: Option<Key>) -> Result<(), ScoreError> {
    let hit = || vec![Slide { from: A4, to: A4 }];
    let (slides, amplitude) = match word.text {
        "." => return Ok(()),
        "-" => {
            let sounding = part.notes.last_mut().filter(|note| note.first_step + note.steps == step);
            sounding.ok_or_else(|| word.error("there is no note here to hold"))?.steps += 1;
            return Ok(());
        }
        "x" => (hit(), 1.0),
        "o" => (hit(), SOFT_HIT_AMPLITUDE),
        _ => (word.split(|c| c == '+').map(|note| slide(note, key)).collect::<Result<_, _>>()?, 1.0),
    };
    part.notes.push(Note { first_step: step, steps: 1, slides, amplitude });
    Ok(())
}

fn slide(word: Word, key: Option<Key>) -> Result<Slide, ScoreError> {
    let (from, to) = word.split_once('>').unwrap_or((word, word));
    Ok(Slide { from: pitch::parse(from, key)?, to: pitch::parse(to, key)? })
}

fn check_part(part: &Part, name: Word, score_bars: usize) -> Result<(), ScoreError> {
    let fault = if part.tones.is_empty() {
        "has no tone".to_owned()
    } else if part.notes.is_empty() {
        "has no note".to_owned()
    } else if !score_bars.is_multiple_of(part.bars) {
        format!("has {} bars, which do not repeat evenly in the score's {score_bars}", part.bars)
    } else {
        return Ok(());
    };
    Err(name.error(format!("part `{}` {fault}", name.text)))
}
