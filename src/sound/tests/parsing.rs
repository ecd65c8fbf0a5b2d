use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::sound::sequence::Slide;
use crate::sound::{mixdown, parse, sounds};

#[test]
fn steps_become_notes() {
    let text = "part a 4 # four steps\ntone sine\nC4 - F#5+Bb2 C4>G4\n- . x o *1";
    let sequence = parse::sequence("t", text).unwrap();
    let pitches = |slides: &[Slide]| slides.iter().map(|slide| (slide.from, slide.to)).collect::<Vec<_>>();
    let notes = sequence.parts[0].notes.iter();
    let notes: Vec<_> =
        notes.map(|note| (note.first_step, note.steps, pitches(&note.slides), note.amplitude)).collect();
    let expected = [
        (0, 2, vec![(60, 60)], 1.0),
        (2, 1, vec![(78, 78), (46, 46)], 1.0),
        (3, 2, vec![(60, 67)], 1.0),
        (6, 1, vec![(69, 69)], 1.0),
        (7, 1, vec![(69, 69)], 0.45),
    ];
    assert_eq!(notes, expected);
}

#[test]
fn a_repeat_multiplies_a_bar() {
    let sequence = parse::sequence("t", "tempo 60\nbeats 3\npart a 1\ntone sine\nC4 *3\nD4").unwrap();
    assert_eq!((sequence.bars(), sequence.seconds(), sequence.parts[0].notes.len()), (4, 12.0, 4));
}

#[test]
fn errors_name_the_position_and_the_cause() {
    let cases = [
        ("", "1:1: the sequence has no part"),
        ("\n  tempo fast", "2:9: expected a number from 30 to 1200, not `fast`"),
        ("swing NaN", "1:7: expected a number from 0.5 to 0.75, not `NaN`"),
        ("tempo", "1:1: `tempo` takes one value"),
        ("C4 D4", "1:1: expected a setting or `part`, not `C4`"),
        ("key C lydian", "1:7: expected one of major, minor, harmonic-minor, not `lydian`"),
        ("tone sine", "1:1: expected `tone WAVE` inside a part"),
        ("part a", "1:1: expected `part NAME STEPS`"),
        ("part é 0", "1:8: expected a number from 1 to 64, not `0`"),
        ("part a 1\ntone sine pan=2", "2:15: expected a number from -1 to 1, not `2`"),
        ("part a 1\ntone sine wobble=2", "2:11: a tone has no setting `wobble`"),
        ("part a 1\ntone saw fm=2", "2:10: only a sine takes `fm`"),
        ("part a 3\ntone sine\nC4 D4", "3:4: this bar has 2 steps, not 3"),
        ("part a 2\ntone sine\nC4 D4 E4 F4", "3:7: this bar has 4 steps, not 2"),
        ("part a 2\ntone sine\n. C4+E4>H4", "3:9: expected a note such as C4, F#5 or Bb2, not `H4`"),
        ("part a 3\ntone sine\nC4 . -", "3:6: there is no note here to hold"),
        ("key G major\npart a 2\ntone sine\nF#4 F4", "4:5: F4 is not in the sequence's key"),
        ("part a 1\nC4", "1:6: part `a` has no tone"),
        ("part a 1\ntone sine", "1:6: part `a` has no note"),
        ("tempo 30\npart a 1\ntone sine\nC4 *61", "4:1: a sequence lasts 120 s at most"),
        (
            "part a 1\ntone sine\nx *3\npart b 1\ntone sine\nx *2",
            "4:6: part `b` has 2 bars, which do not repeat evenly in the sequence's 3",
        ),
    ];
    for (text, message) in cases {
        assert_eq!(parse::sequence("a/b.txt", text).unwrap_err().to_string(), format!("a/b.txt:{message}"));
    }
}

#[test]
fn a_mistyped_sequence_is_an_error_or_a_finite_sound() {
    let keys: Vec<char> = "019-.+>*=#bxCé \n".chars().collect();
    let mut random = SmallRng::seed_from_u64(1);
    let mut valid = 0;
    for _ in 0..600 {
        let mut text: Vec<char> = sounds::lob::CATCH.text.chars().collect();
        for _ in 0..2 {
            let index = random.random_range(0..text.len());
            text[index] = keys[random.random_range(0..keys.len())];
        }
        let text = String::from_iter(text);
        if let Ok(sequence) = parse::sequence("t", &text) {
            assert!(
                mixdown::effect(&sequence).frames.as_flattened().iter().all(|sample| sample.is_finite()),
                "{text}"
            );
            valid += 1;
        }
    }
    assert!((10..590).contains(&valid), "{valid} sequences were valid");
}

#[test]
fn the_reference_example_is_a_sequence() {
    let reference = include_str!("../../../assets/sounds/README.md");
    let sequence = parse::sequence("README.md", reference.split("```").nth(1).unwrap()).unwrap();
    assert_eq!((sequence.parts.len(), sequence.bars()), (2, 2));
}

#[test]
fn a_sequence_past_the_size_limit_is_refused_unread() {
    assert!(parse::sequence("t", &" ".repeat(65 << 10)).unwrap_err().to_string().contains("64 KiB at most"));
}
