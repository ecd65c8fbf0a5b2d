//! The `.replay` file, which `docs/replays.md` lays out. It comes from other people, so nothing in it is trusted.

use std::collections::BTreeSet;
use std::io::{self, Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use super::tape::MAX_TICKS;
use super::{MAX_REPLAY_SECONDS, Replay, Tape};
use crate::base::{Progress, Source, TICKS_PER_SECOND, printable};
use crate::engine::rules::Seed;
use crate::engine::{Game, Origin};
use crate::input::{Input, MAX_PLAYERS, track};

/// As in a PNG's, the odd bytes show up a transfer that has treated the file as text.
const SIGNATURE: &[u8] = b"\x89PCR\r\n\x1a\n";
const FORMAT_VERSION: u32 = 1;
const MAX_REPLAY_MIB: usize = 16;
pub const MAX_REPLAY_BYTES: usize = MAX_REPLAY_MIB << 20;
/// Many times what any run needs. Each keyframe copies what a header puts in the rules.
const MAX_HEADER_BYTES: usize = 32 << 10;
/// A level file of the largest size may double as it becomes UTF-8.
const MAX_LEVEL_BYTES: usize = 8 << 20;
/// A level file that is saved in mid-run starts at the level in play, which no run takes this far.
const MAX_FIRST_LEVEL: u32 = 100_000;
const MAX_CHOICES: usize = 64;
/// A name is cut to this length.
const MAX_NAME_CHARACTERS: usize = 48;

/// No name here may change within a format version.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    game: String,
    mode: String,
    rules_version: usize,
    seed: u64,
    first_level: u32,
    players: usize,
    level_name: Option<String>,
    discoveries: Option<BTreeSet<String>>,
    saved_run: Option<toml::Table>,
    restart: Option<Seed>,
    choices: Vec<(String, String)>,
    time_limit: Option<u32>,
    initials: String,
    date: String,
    has_bot: bool,
    ticks: u32,
    score: u32,
}

impl Replay {
    /// Whether a file that starts with `bytes` is meant to be a replay.
    pub fn has_signature(bytes: &[u8]) -> bool {
        bytes.starts_with(&SIGNATURE[..4])
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let ticks = 1..=self.ticks();
        let checksums = ticks.clone().filter_map(|tick| self.tape.checksum(tick));
        let mut sections = vec![
            serde_json::to_vec(&Header::of(self))?,
            self.origin.levels.as_ref().map(|levels| levels.text.clone().into_bytes()).unwrap_or_default(),
            checksums.flat_map(u32::to_le_bytes).collect(),
        ];
        for seat in 0..self.origin.players {
            sections.push(track::write(ticks.clone().map(|tick| self.tape.inputs(tick)[seat])));
        }
        let start = [SIGNATURE, &FORMAT_VERSION.to_le_bytes()].concat();
        let mut body = DeflateEncoder::new(start, Compression::default());
        for section in sections {
            body.write_all(&(section.len() as u32).to_le_bytes())?;
            body.write_all(&section)?;
        }
        let mut bytes = body.finish()?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Ok(bytes)
    }

    /// The error is the cause, in words.
    pub fn from_bytes(bytes: &[u8], games: &[&'static Game]) -> Result<Self, String> {
        let body = &mut DeflateDecoder::new(checked_body(bytes)?);
        let header: Header = serde_json::from_slice(&section(body, "header", MAX_HEADER_BYTES)?)
            .map_err(|error| damaged(&format!("its header is wrong: {}", name(&error.to_string()))))?;
        let origin = header.origin(games, &section(body, "level", MAX_LEVEL_BYTES)?)?;
        let tape = read_tape(body, &header)?;
        let Header { initials, date, has_bot, .. } = header;
        Ok(Self { origin, initials: name(&initials), date: name(&date), has_bot, tape })
    }
}

/// The deflated part of a file that is whole, and in a format that this release knows.
fn checked_body(bytes: &[u8]) -> Result<&[u8], String> {
    if bytes.len() > MAX_REPLAY_BYTES {
        return Err(format!("it is larger than the limit of {MAX_REPLAY_MIB} MiB for a replay"));
    }
    if !Replay::has_signature(bytes) {
        return Err("this is not a Pentacade replay".to_owned());
    }
    let cut_short = || damaged("it has been cut short or changed");
    let (version, rest) =
        bytes.strip_prefix(SIGNATURE).and_then(<[u8]>::split_first_chunk).ok_or_else(cut_short)?;
    let version = u32::from_le_bytes(*version);
    if version > FORMAT_VERSION {
        return Err(newer(&format!("format version {version}")));
    }
    let (body, checksum) = rest.split_last_chunk().ok_or_else(cut_short)?;
    let is_whole = crc32fast::hash(&bytes[..bytes.len() - checksum.len()]) == u32::from_le_bytes(*checksum);
    (is_whole && version > 0).then_some(body).ok_or_else(cut_short)
}

/// Its length comes first, so nothing past `limit` is ever inflated.
fn section(body: &mut impl Read, what: &str, limit: usize) -> Result<Vec<u8>, String> {
    let (mut length, missing) = ([0; 4], |_| damaged(&format!("its {what} cannot be read")));
    body.read_exact(&mut length).map_err(missing)?;
    let length = u32::from_le_bytes(length) as usize;
    if length > limit {
        return Err(damaged(&format!("its {what} is too large")));
    }
    let mut bytes = vec![0; length];
    body.read_exact(&mut bytes).map_err(missing)?;
    Ok(bytes)
}

fn read_tape(body: &mut impl Read, header: &Header) -> Result<Tape, String> {
    if header.ticks > MAX_TICKS {
        return Err(format!(
            "it is longer than the limit of {} hours for a replay",
            MAX_REPLAY_SECONDS / 3600
        ));
    }
    let (ticks, wrong_input) = (header.ticks as usize, || damaged("its input is wrong"));
    let seconds = ticks.div_ceil(TICKS_PER_SECOND as usize);
    let checksums = section(body, "list of checksums", seconds * size_of::<u32>())?;
    let tracks: Vec<Vec<u8>> = (0..header.players)
        .map(|_| section(body, "input", ticks * track::MAX_BYTES_PER_TICK))
        .collect::<Result<_, _>>()?;
    let readers = tracks.iter().map(|bytes| track::Reader::new(bytes, ticks));
    let mut readers: Vec<_> = readers.collect::<Option<_>>().ok_or_else(wrong_input)?;

    let mut tape = Tape::default();
    for &checksum in checksums.as_chunks().0 {
        for _ in 0..TICKS_PER_SECOND.min(header.ticks - tape.ticks()) {
            let mut inputs = [Input::default(); MAX_PLAYERS];
            for (input, reader) in inputs.iter_mut().zip(&mut readers) {
                *input = reader.read().ok_or_else(wrong_input)?;
            }
            tape.push(inputs);
        }
        tape.set_checksum(u32::from_le_bytes(checksum));
    }
    tape.score = header.score;
    (tape.ticks() == header.ticks).then_some(tape).ok_or_else(|| damaged("it has too few checksums"))
}

impl Header {
    fn of(Replay { origin, initials, date, has_bot, tape }: &Replay) -> Self {
        let Origin { rules_version, seed, first_level, players, time_limit, .. } = *origin;
        Self {
            game: origin.game.name.to_owned(),
            mode: origin.mode.name.to_owned(),
            rules_version,
            seed,
            first_level,
            players,
            level_name: origin.levels.as_ref().map(|levels| levels.name.clone()),
            discoveries: origin.progress.as_ref().map(|progress| progress.discoveries.clone()),
            saved_run: origin.progress.as_ref().and_then(|progress| progress.run.clone()),
            restart: origin.restart.clone(),
            choices: origin.choices.clone(),
            time_limit,
            initials: initials.clone(),
            date: date.clone(),
            has_bot: *has_bot,
            ticks: tape.ticks(),
            score: tape.score,
        }
    }

    /// Holds the header to what the command line and the menu allow, since the rules count on that.
    fn origin(&self, games: &[&'static Game], level: &[u8]) -> Result<Origin, String> {
        let Self { rules_version, seed, first_level, players, time_limit, .. } = *self;
        let game = games.iter().copied().find(|game| game.name == self.game);
        let game = game.ok_or_else(|| newer(&format!("a game called \"{}\"", name(&self.game))))?;
        let mode = game.modes.iter().find(|mode| mode.name == self.mode);
        let mode = mode.ok_or_else(|| newer(&format!("a mode called \"{}\"", name(&self.mode))))?;
        if rules_version > mode.rules_version() {
            return Err(newer(&format!("version {rules_version} of the rules of {}", mode.title)));
        }
        let levels = self.level_name.as_ref().map(|level_name| {
            Source::decode(&name(level_name), level)
                .map(Arc::new)
                .ok_or_else(|| damaged("its level is not text"))
        });
        let last_level = if levels.is_some() { MAX_FIRST_LEVEL } else { game.starting_levels_in(mode) };
        let checks = [
            ("rules_version", rules_version > 0),
            ("players", players == 1 || players == MAX_PLAYERS && mode.for_two.is_some()),
            ("first_level", (1..=last_level).contains(&first_level)),
            ("level_name", levels.is_none() || mode.takes_levels),
            ("restart", !self.restart.as_ref().is_some_and(Seed::is_stuck)),
            ("choices", self.choices.len() <= MAX_CHOICES),
            (
                "time_limit",
                time_limit.is_none_or(|limit| {
                    (self.ticks.div_ceil(TICKS_PER_SECOND).max(1)..=MAX_REPLAY_SECONDS).contains(&limit)
                }),
            ),
        ];
        if let Some((field, _)) = checks.into_iter().find(|&(_, holds)| !holds) {
            return Err(damaged(&format!("its header has an impossible {field}")));
        }
        let progress = |discoveries| Progress { discoveries, run: self.saved_run.clone() };
        Ok(Origin {
            game,
            mode,
            rules_version,
            seed,
            first_level,
            players,
            levels: levels.transpose()?,
            progress: self.discoveries.clone().map(progress),
            restart: self.restart.clone(),
            choices: self.choices.clone(),
            time_limit,
        })
    }
}

/// Someone else's text, fit to show on one line.
fn name(text: &str) -> String {
    printable(String::from_iter(text.chars().take(MAX_NAME_CHARACTERS)))
}

fn damaged(cause: &str) -> String {
    format!("this replay is damaged: {cause}")
}

fn newer(what: &str) -> String {
    format!("this replay is from a newer Pentacade: it needs {what}")
}
