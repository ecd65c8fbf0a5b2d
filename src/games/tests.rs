//! What holds for every game's rules and level reader, with no scene round them.

use super::with_example;
use crate::base::{Diagnostics, Source, ticks};
use crate::engine::{Game, Launch, Mode, PlayedBy, Session, all_modes, all_seatings};
use crate::sound::Soundtrack;

const PINNED: &str = include_str!("../../tests/fixtures/trace-digests.txt");
const SEEDS: [u64; 2] = [1, 2];
const RUN_TICKS: u32 = ticks(400.0);
const MATCH_TICKS: u32 = ticks(3000.0);
const RIVALS_SEEDS: u64 = 200;
/// Partners play for far longer.
const PARTNERS_SEEDS: u64 = 10;
/// A wrong bit stays in a position for far longer than this, and Feast has too much food to print on every tick.
const SAMPLE_TICKS: u32 = ticks(0.25);
/// What reading a level may allocate in all, freed or not, for each byte of its file. Two bytes can make a fault.
const ALLOCATED_PER_BYTE: u64 = 1000;

/// FNV-1a. The standard library's hashers may change from one release to the next.
struct Digest(u64);

impl Digest {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;

    fn add(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(Self::PRIME));
    }
}

/// The line of the fixture for a bot's run: its score, and a digest of its sounds and of what `sim` would print.
fn play(game: &'static Game, mode: &'static Mode, players: usize, seed: u64) -> String {
    let mut session =
        Session::new(game, mode, Launch { players, ..Launch::new(seed) }, PlayedBy::Bot).unwrap();
    let (mut digest, mut sound) = (Digest(Digest::OFFSET_BASIS), Soundtrack::default());
    for tick in 1..=RUN_TICKS {
        session.tick(Default::default(), &mut sound);
        sound.cues.drain(..).for_each(|cue| digest.add(cue.sound.name.as_bytes()));
        if tick.is_multiple_of(SAMPLE_TICKS) {
            digest.add(&serde_json::to_vec(&(session.phase(), session.snapshot())).unwrap());
            if session.phase().is_finished() {
                break;
            }
        }
    }
    format!(
        "{} {} {seed} {} {:016x}",
        game.name,
        mode.board_name(players),
        session.snapshot().score,
        digest.0
    )
}

#[test]
fn a_seeded_bot_run_in_every_mode_has_its_pinned_trace() {
    let played = all_seatings(with_example())
        .flat_map(|(game, mode, players)| SEEDS.map(|seed| play(game, mode, players, seed)));
    let unpinned: Vec<String> = played.filter(|line| !PINNED.lines().any(|pinned| pinned == line)).collect();
    assert!(
        unpinned.is_empty(),
        "these runs are not in tests/fixtures/trace-digests.txt. Add a new mode's lines there; \
         a released mode must go as it did:\n{}",
        unpinned.join("\n")
    );
}

/// The result of a match between two bots, once it has ended: the seat that won, if either did.
fn play_match(game: &'static Game, mode: &'static Mode, seed: u64) -> Option<usize> {
    let launch = Launch { players: 2, ..Launch::new(seed) };
    let mut session = Session::new(game, mode, launch, PlayedBy::Bot).unwrap();
    let has_ended = (0..MATCH_TICKS).any(|_| {
        session.tick(Default::default(), &mut Soundtrack::default());
        session.phase().is_finished()
    });
    assert!(has_ended, "{} {} never ends on seed {seed}", game.name, mode.name);
    session.origin().match_result(session.run()).flatten()
}

#[test]
fn two_bots_end_every_round_and_as_rivals_each_wins_40_to_60_in_100() {
    for (game, mode) in all_modes(with_example()) {
        let Some(for_two) = &mode.for_two else { continue };
        let seeds = if for_two.is_versus { RIVALS_SEEDS } else { PARTNERS_SEEDS };
        let winners: Vec<usize> = (1..=seeds).filter_map(|seed| play_match(game, mode, seed)).collect();
        let percents =
            [0, 1].map(|seat| 100 * winners.iter().filter(|&&winner| winner == seat).count() as u64 / seeds);
        let fair = if for_two.is_versus { 40..=60 } else { 0..=0 };
        assert!(
            percents.iter().all(|percent| fair.contains(percent)),
            "{} {}: {percents:?}",
            game.name,
            mode.name
        );
    }
}

/// Files of some `size` bytes, in which one long or costly thing is met again and again.
fn costly_files(size: usize) -> Vec<String> {
    let fill = |piece: &str| piece.repeat(size / piece.len());
    let (name, row) = (fill("N"), format!("{{{}}},", "'x',".repeat(128)));
    let faults = format!("{{{{'#',{}}},{}}}", "'x',".repeat(127), row.repeat((size / row.len()).min(127)));
    vec![
        format!("char[][] {name} = {faults};"),
        format!("char[][] {name} = {};", fill("{{'#'}} ")),
        format!("char[][][] {name} = {{{}}};", fill("{{'@','.','|','%','?'}},")),
        format!("char {name} {};", fill("= '#',")),
        format!("char[] R = {{{}}}; char[][] L = {{{}}};", fill("'#',"), fill("R,")),
        format!("String S = \"{}\"; {}", fill("#"), fill("S = S + S;")),
        format!("char[][] L = {}", fill("{")),
        format!("char[][] L = {}", fill("(")),
        format!("char[][] L = {}", fill("new char[]{@A(")),
        format!("{name}\n{}", "1\n".repeat(128)),
        format!("{0}#{1}{0}#", fill(" "), "\n".repeat(127)),
        fill("title\n"),
        fill("@"),
    ]
}

/// All that is allocated is counted, so work that is thrown away shows too.
#[test]
fn a_level_reader_takes_memory_in_proportion_to_the_file() {
    for (game, check) in with_example().iter().filter_map(|game| Some((game.name, game.check?))) {
        for text in costly_files(100_000) {
            let source = Source::new("level", &text);
            let read = || drop(Diagnostics::new(&source, check(&source).diagnostics).to_string());
            let bytes = allocation_counter::measure(read).bytes_total;
            assert!(bytes < ALLOCATED_PER_BYTE * text.len() as u64, "{game}: {bytes} for {text:.40}");
        }
    }
}
