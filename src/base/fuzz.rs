//! Seeded mutations of valid texts, for fuzzing the parsers.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Random, seeded};

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "\n", " ", "\t", "\r", "#", "=", "\"", "'", "\\", "[", "]", "{", "}", "(", ")", "/*", "*/", "//", ",", ".", "..", "+", "-", "*",
    ">", "0", "-1", "1e39", "nan", "inf", "4294967296", "99999999999999999999", "é", "漢", "\u{1b}", "\u{feff}", "\u{2028}",
];
const MAX_CUT: usize = 40;

/// `count` texts, each one of `samples` with a few things cut, repeated, moved or put in.
pub fn mutations(samples: &[impl AsRef<str>], count: usize) -> impl Iterator<Item = String> {
    let mut random = seeded(1);
    samples.iter().cycle().take(count).map(move |sample| {
        let mut text: Vec<char> = sample.as_ref().chars().collect();
        for _ in 0..random.random_range(1..4) {
            mutate(&mut text, &mut random);
        }
        text.into_iter().collect()
    })
}

fn mutate(text: &mut Vec<char>, random: &mut Random) {
    let [at, from] = [(); 2].map(|()| random.random_range(0..=text.len()));
    let length = random.random_range(1..=MAX_CUT);
    let piece = |length: usize| text[from..text.len().min(from + length)].to_vec();
    let token: Vec<char> = TOKENS.choose(random).unwrap().chars().collect();
    let (cut, put) = match random.random_range(0..8) {
        0 => (text.len(), Vec::new()),
        1 => (length, Vec::new()),
        2 => (0, piece(length).repeat(length)),
        3 => (0, token),
        4 | 5 => (1, token),
        _ => (1, piece(1)),
    };
    text.splice(at..text.len().min(at + cut), put);
}

/// A fuzz test proves little unless some texts get through and some do not.
#[track_caller]
pub fn assert_mixed(outcomes: impl Iterator<Item = bool>) {
    let (taken, refused): (Vec<bool>, Vec<bool>) = outcomes.partition(|&is_taken| is_taken);
    assert!(taken.len() >= 10 && refused.len() >= 10, "{} taken and {} refused", taken.len(), refused.len());
}
