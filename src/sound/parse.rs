//! Reads a sequence's text.

use super::pitch::{self, A4, Key};
use super::sequence::{Note, Part, Sequence, Slide};
use super::token::{ParseError, Token};
use super::tone::Tone;

/// Bounds the memory that a mistyped tempo or repeat can ask for.
const MAX_SECONDS: f32 = 120.0;
const MAX_KIB: usize = 64;
const SOFT_HIT_AMPLITUDE: f32 = 0.45;

pub fn sequence(path: &str, text: &str) -> Result<Sequence, ParseError> {
    if text.len() > MAX_KIB << 10 {
        return Err(Token::start_of(path).error(format!("a sequence is {MAX_KIB} KiB at most")));
    }
    let mut sequence = Sequence::default();
    let mut part_names = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let tokens = Token::all_in(path, index + 1, line);
        let Some((&first, rest)) = tokens.split_first() else { continue };
        match (first.text, rest, sequence.parts.last_mut()) {
            ("part", &[name, steps], _) => {
                let steps_per_bar = steps.number(1..=64)?;
                sequence.parts.push(Part { steps_per_bar, bars: 0, tones: Vec::new(), notes: Vec::new() });
                part_names.push(name);
            }
            ("part", ..) => return Err(first.error("expected `part NAME STEPS`")),
            ("tone", [wave, settings @ ..], Some(part)) => part.tones.push(Tone::parse(*wave, settings)?),
            ("tone", ..) => return Err(first.error("expected `tone WAVE` inside a part")),
            (_, _, Some(part)) => add_bar(part, first, &tokens, sequence.key)?,
            (_, _, None) => set(&mut sequence, first, rest)?,
        }
        if sequence.seconds() > MAX_SECONDS {
            return Err(first.error(format!("a sequence lasts {MAX_SECONDS} s at most")));
        }
    }
    if sequence.parts.is_empty() {
        return Err(Token::start_of(path).error("the sequence has no part"));
    }
    for (part, name) in sequence.parts.iter().zip(part_names) {
        check_part(part, name, sequence.bars())?;
    }
    Ok(sequence)
}

fn set(sequence: &mut Sequence, name: Token, values: &[Token]) -> Result<(), ParseError> {
    match (name.text, values) {
        ("tempo", [tempo]) => sequence.tempo = tempo.number(30.0..=1200.0)?,
        ("beats", [beats]) => sequence.beats_per_bar = beats.number(1..=16)?,
        ("key", [tonic, mode]) => sequence.key = Some(Key::parse(*tonic, *mode)?),
        ("swing", [share]) => sequence.swing = share.number(0.5..=0.75)?,
        ("volume", [decibels]) => sequence.volume = decibels.number(-20.0..=6.0)?,
        ("vary", [semitones]) => sequence.vary = semitones.number(0.0..=3.0)?,
        ("length", [seconds]) => sequence.length = Some(seconds.number(0.05..=MAX_SECONDS)?),
        ("reverb", [seconds]) => sequence.reverb = seconds.number(0.1..=5.0)?,
        ("echo", [beats, feedback]) => {
            sequence.echo_beats = beats.number(0.05..=2.0)?;
            sequence.echo_feedback = feedback.number(0.05..=0.7)?;
        }
        ("tempo" | "beats" | "swing" | "volume" | "vary" | "length" | "reverb", _) => {
            return Err(name.error(format!("`{}` takes one value", name.text)));
        }
        ("key" | "echo", _) => return Err(name.error(format!("`{}` takes two values", name.text))),
        (unknown, _) => return Err(name.error(format!("expected a setting or `part`, not `{unknown}`"))),
    }
    Ok(())
}

fn add_bar(part: &mut Part, first: Token, tokens: &[Token], key: Option<Key>) -> Result<(), ParseError> {
    let repeat = tokens.split_last().and_then(|(last, steps)| {
        last.split_once('*').filter(|(before, _)| before.text.is_empty()).map(|(_, times)| (steps, times))
    });
    let (steps, times) = match repeat {
        Some((steps, times)) => (steps, times.number(1..=64)?),
        None => (tokens, 1),
    };
    for _ in 0..times {
        for (index, &step) in steps.iter().enumerate() {
            add_step(part, part.bars * part.steps_per_bar + index, step, key)?;
        }
        if steps.len() != part.steps_per_bar {
            let culprit = steps.get(part.steps_per_bar).or(steps.last()).unwrap_or(&first);
            let cause = format!("this bar has {} steps, not {}", steps.len(), part.steps_per_bar);
            return Err(culprit.error(cause));
        }
        part.bars += 1;
    }
    Ok(())
}

fn add_step(part: &mut Part, step: usize, token: Token, key: Option<Key>) -> Result<(), ParseError> {
    let hit = || vec![Slide { from: A4, to: A4 }];
    let (slides, amplitude) = match token.text {
        "." => return Ok(()),
        "-" => {
            let sounding = part.notes.last_mut().filter(|note| note.first_step + note.steps == step);
            sounding.ok_or_else(|| token.error("there is no note here to hold"))?.steps += 1;
            return Ok(());
        }
        "x" => (hit(), 1.0),
        "o" => (hit(), SOFT_HIT_AMPLITUDE),
        _ => (token.split(|c| c == '+').map(|note| slide(note, key)).collect::<Result<_, _>>()?, 1.0),
    };
    part.notes.push(Note { first_step: step, steps: 1, slides, amplitude });
    Ok(())
}

fn slide(token: Token, key: Option<Key>) -> Result<Slide, ParseError> {
    let (from, to) = token.split_once('>').unwrap_or((token, token));
    Ok(Slide { from: pitch::parse(from, key)?, to: pitch::parse(to, key)? })
}

fn check_part(part: &Part, name: Token, total_bars: usize) -> Result<(), ParseError> {
    let cause = if part.tones.is_empty() {
        "has no tone".to_owned()
    } else if part.notes.is_empty() {
        "has no note".to_owned()
    } else if !total_bars.is_multiple_of(part.bars) {
        format!("has {} bars, which do not repeat evenly in the sequence's {total_bars}", part.bars)
    } else {
        return Ok(());
    };
    Err(name.error(format!("part `{}` {cause}", name.text)))
}
