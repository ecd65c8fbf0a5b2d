//! Replay files as other people may send them: damaged, forged, too large or too new.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde_json::{Value, json};

use super::recording::bot_run;
use super::*;
use crate::app::common::replays;
use crate::base::fuzz::{assert_mixed, mutations};
use crate::base::{Source, is_printable};
use crate::engine::{MAX_REPLAY_BYTES, Playback, Replay, all_seatings};

/// The signature and the format version.
const START_BYTES: usize = 12;
const HEADER: usize = 0;
const LEVEL: usize = 1;
const CHECKSUMS: usize = 2;
const INPUT: usize = 3;

/// A file taken apart as the manual describes it.
#[derive(Clone)]
pub struct Parts {
    start: Vec<u8>,
    sections: Vec<Vec<u8>>,
}

impl Parts {
    pub fn of(replay: &Replay) -> Self {
        let (bytes, mut body, mut sections) = (replay.to_bytes().unwrap(), Vec::new(), Vec::new());
        DeflateDecoder::new(&bytes[START_BYTES..]).read_to_end(&mut body).unwrap();
        let mut rest = body.as_slice();
        while let Some(length) = rest.split_off(..4) {
            sections.push(
                rest.split_off(..u32::from_le_bytes(length.try_into().unwrap()) as usize).unwrap().to_vec(),
            );
        }
        Self { start: bytes[..START_BYTES].to_vec(), sections }
    }

    pub fn with(mut self, field: &str, value: Value) -> Self {
        let mut header: Value = serde_json::from_slice(&self.sections[HEADER]).unwrap();
        header[field] = value;
        self.sections[HEADER] = header.to_string().into_bytes();
        self
    }

    /// With a true checksum, as a forger would give it.
    pub fn bytes(&self) -> Vec<u8> {
        let mut body = DeflateEncoder::new(self.start.clone(), Compression::fast());
        for section in &self.sections {
            body.write_all(&[&(section.len() as u32).to_le_bytes()[..], section].concat()).unwrap();
        }
        let bytes = body.finish().unwrap();
        [&bytes[..], &crc32fast::hash(&bytes).to_le_bytes()].concat()
    }
}

fn sample() -> Replay {
    bot_run(game("moonwing"), &game("moonwing").modes[0], Launch::new(1), 10.0)
}

/// Reads, plays and draws it.
fn outcome(bytes: &[u8]) -> Result<(), String> {
    let mut playback = Playback::new(Replay::from_bytes(bytes, games())?)?;
    replays::frame_of(&playback);
    playback.skip_to(u32::MAX);
    replays::frame_of(&playback);
    playback.verify().map(drop).map_err(|desync| desync.to_string())
}

#[test]
fn a_file_with_any_bit_changed_or_any_end_cut_off_is_refused() {
    let bytes = sample().to_bytes().unwrap();
    assert_eq!(outcome(&bytes), Ok(()));
    for index in 0..bytes.len() {
        assert!(outcome(&bytes[..index]).is_err(), "cut to {index}");
        for bit in 0..8 {
            let mut changed = bytes.clone();
            changed[index] ^= 1 << bit;
            assert!(Replay::from_bytes(&changed, games()).is_err(), "bit {bit} of byte {index}");
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let parts = Parts::of(&sample());
    let with = |field, value| parts.clone().with(field, value).bytes();
    let with_section = |index: usize, bytes| {
        let mut parts = parts.clone();
        parts.sections[index] = bytes;
        parts.bytes()
    };
    let unplayed = Parts::of(&bot_run(game("lob"), &game("lob").modes[0], Launch::new(1), 0.0));
    let newer = [&parts.start[..8], &[2, 0, 0, 0], b"anything"].concat();
    let as_text = Vec::from_iter(parts.bytes().into_iter().filter(|&byte| byte != b'\r'));
    for (bytes, cause) in [
        (Vec::new(), "this is not a Pentacade replay"),
        (b"version = 1\n".to_vec(), "this is not a Pentacade replay"),
        (as_text, "damaged: it has been cut short or changed"),
        (vec![0; MAX_REPLAY_BYTES + 1], "larger than the limit of 16 MiB"),
        (newer, "from a newer Pentacade: it needs format version 2"),
        (
            with("game", json!("pinball\n\u{1b}[2J")),
            "from a newer Pentacade: it needs a game called \"pinball  [2J\"",
        ),
        (with("mode", json!("dawn")), "from a newer Pentacade: it needs a mode called \"dawn\""),
        (with("rules_version", json!(0)), "impossible rules_version"),
        (with("players", json!(3)), "impossible players"),
        (with("first_level", json!(0)), "impossible first_level"),
        (with("first_level", json!(2)), "impossible first_level"),
        (with("level_name", json!("maze.txt")), "impossible level_name"),
        (with("restart", json!({ "stream": { "s": [0, 0, 0, 0] } })), "impossible restart"),
        (with("time_limit", json!(9)), "impossible time_limit"),
        (with("ticks", json!(u32::MAX)), "longer than the limit of 3 hours"),
        (with("ticks", json!(1201)), "its input is wrong"),
        (with("discoveries", json!(vec!["ember"; 9000])), "its header is too large"),
        (Parts { start: [&parts.start[..8], &[0; 4]].concat(), ..parts.clone() }.bytes(), "damaged"),
        (unplayed.with("score", json!(9)).bytes(), "the run differs at tick 0"),
        (with("colour", json!("red")), "its header is wrong: unknown field `colour`"),
        (with("seed", json!(2)), "the run differs at tick 120, 1 s in"),
        (with("score", json!(1_000_000)), "the run differs at tick 1200, 10 s in"),
        (with_section(LEVEL, vec![b'#'; (8 << 20) + 1]), "its level is too large"),
        (with_section(CHECKSUMS, vec![0; 36]), "too few checksums"),
        (with_section(INPUT, vec![0; 1 << 20]), "its input is too large"),
        (with_section(INPUT, vec![101; 6000]), "its input is wrong"),
    ] {
        let refusal = outcome(&bytes).unwrap_err();
        assert!(refusal.contains(cause), "{refusal:?} does not say {cause:?}");
    }
}

#[test]
fn a_changed_input_is_found_within_a_second_of_its_tick() {
    let mut parts = Parts::of(&sample());
    // The moving stick leans right from tick 500 to tick 560, and down too.
    for plane in [0, 1200] {
        parts.sections[INPUT][plane + 499] = 60;
        parts.sections[INPUT][plane + 559] = (-60_i8).cast_unsigned();
    }
    assert!(outcome(&parts.bytes()).unwrap_err().contains("at tick 600,"));
}

#[test]
fn a_name_in_a_replay_stays_one_short_line_of_text() {
    let name = json!(format!("\u{1b}]0;x\u{7}\n\u{202e}{{}}../..{}", "é".repeat(1000)));
    let level = Source::new("", &level_texts(game("umbra"), &game("umbra").modes[0])[0]);
    let run = bot_run(
        game("umbra"),
        &game("umbra").modes[0],
        Launch { levels: Some(&level), ..Launch::new(1) },
        2.0,
    );
    let named = ["initials", "date", "level_name"]
        .iter()
        .fold(Parts::of(&run), |parts, field| parts.with(field, name.clone()));
    let replay =
        Replay::from_bytes(&named.with("choices", json!([["umbra_name", name]])).bytes(), games()).unwrap();
    let hero = Playback::new(replay.clone()).unwrap().run().choices().remove(0).1;
    for text in [&replay.initials, &replay.date, &replay.origin.levels.as_ref().unwrap().name, &hero] {
        assert!(
            text.contains("{}../..é") && text.chars().all(is_printable) && text.chars().count() <= 48,
            "{text:?}"
        );
    }
}

#[test]
fn forged_replays_of_every_mode_are_refused_or_play_and_never_panic() {
    let mut random = seeded(1);
    let extremes = [0, 1, 2, 7, 25, 99_999, u32::MAX.into(), u64::MAX];
    for (game, mode, players) in all_seatings(games()) {
        let level = mode.takes_levels.then(|| Source::new("mine", &level_texts(game, mode)[0]));
        let levels = level.as_ref().filter(|_| players == 1);
        let parts = Parts::of(&bot_run(game, mode, Launch { players, levels, ..Launch::new(1) }, 2.0));
        let mut forgeries = Vec::new();
        for number in extremes {
            for field in ["seed", "first_level", "players", "ticks", "score", "time_limit"] {
                forgeries.push(parts.clone().with(field, json!(number)));
            }
            let on_level = json!({ "on_level": { "number": number, "level": number } });
            for restart in
                [json!({ "number": number }), json!({ "stream": { "s": [number, 0, 0, 0] } }), on_level]
            {
                forgeries.push(parts.clone().with("restart", restart));
            }
        }
        for section in [HEADER, LEVEL] {
            for text in mutations(&[str::from_utf8(&parts.sections[section]).unwrap()], 40) {
                forgeries.push(parts.clone());
                forgeries.last_mut().unwrap().sections[section] = text.into_bytes();
            }
        }
        for _ in 0..60 {
            let mut forgery = parts.clone();
            let track = &mut forgery.sections[INPUT + random.random_range(0..players)];
            let (at, most) =
                (random.random_range(0..track.len()), *[3, 0x20, 0xff].choose(&mut random).unwrap());
            track[at] = random.random_range(0..=most);
            forgeries.push(forgery);
        }
        assert_mixed(forgeries.iter().map(|forgery| outcome(&forgery.bytes()).is_ok()));
    }
}

#[test]
fn a_forged_saved_run_is_refused_or_plays() {
    let saved: toml::Table = super::progress::VERSION_1.parse().unwrap();
    let state = [serde_json::to_string(&saved["games"]["umbra"]["runs"]["descent"]["state"]).unwrap()];
    let run = bot_run(game("umbra"), &game("umbra").modes[1], Launch::new(1), 3.0);
    let parts = Parts::of(&run).with("discoveries", json!(["depth 99", ""]));
    let states = mutations(&state, 4000).filter_map(|text| serde_json::from_str(&text).ok());
    assert_mixed(states.map(|state| {
        outcome(&parts.clone().with("saved_run", state).bytes()).is_err_and(|cause| cause.contains("differs"))
    }));
}
