//! Enters each run in its top ten, among the latest runs and in the lifetime totals, with its replay.

use std::sync::Arc;

use super::root::Shared;
use super::{initials, medals};
use crate::base::TICKS_PER_SECOND;
use crate::engine::{Origin, Outcome, PlayedBy, Replay, Session, Standing};
use crate::store::{Encoder, Entry, Leaderboard, OwnLevel, Profile, RunKind, Totals};

/// A run as it goes into the scores.
pub struct RunResult {
    board: Leaderboard,
    entry: Entry,
    pub replay: Replay,
}

impl RunResult {
    fn new(session: &Session, outcome: &Outcome, shared: &Shared) -> Self {
        let (&Outcome { score, level, speed_percent, .. }, origin) = (outcome, &outcome.replay.origin);
        let own_level = origin.levels.as_deref().map(OwnLevel::of);
        let entry = Entry { own_level, ..Entry::now(score, level, speed_percent) };
        let board = Leaderboard { level: entry.level_id(), ..board_of(session, origin, speed_percent) };
        let mut replay = outcome.replay.clone();
        replay.date = entry.date().to_owned();
        let mut result = Self { board, entry, replay };
        result.take_initials(session, shared);
        result
    }

    fn take_initials(&mut self, session: &Session, shared: &Shared) {
        let turn = shared
            .pentathlon
            .as_ref()
            .filter(|_| session.is_round())
            .map_or(0, |pentathlon| pentathlon.turn());
        let first = initials::initials_of(turn, &shared.profile.settings);
        self.entry.initials = match session.played_by() {
            PlayedBy::Bot => "BOT".to_owned(),
            _ if first.is_empty() || session.players() == 1 => first.to_owned(),
            PlayedBy::HumanAndBot => format!("{first}+BOT"),
            PlayedBy::Human => format!("{first}+P2"),
        };
        self.replay.initials.clone_from(&self.entry.initials);
    }

    /// Whether it is in a top ten, with no initials beside it.
    pub fn is_unsigned(&self, profile: &Profile) -> bool {
        self.entry.initials.is_empty() && self.rank(profile).is_some()
    }

    /// Enters it again, with the initials that have been given since.
    pub fn sign(&mut self, session: &Session, shared: &mut Shared) {
        self.take_initials(session, shared);
        self.enter(&mut shared.profile, true);
    }

    fn enter(&mut self, profile: &mut Profile, may_rank: bool) {
        let replay = self.encoder();
        profile.replays.attach(self.board, &mut self.entry, replay);
        profile.finish_run(|scores| {
            scores.enter_latest(self.board, self.entry.clone());
            if may_rank && self.entry.score > 0 {
                scores.enter(self.board, self.entry.clone());
            }
        });
    }

    fn encoder(&self) -> Encoder {
        let replay = self.replay.clone();
        Arc::new(move || replay.to_bytes())
    }

    /// From 1.
    fn rank(&self, profile: &Profile) -> Option<usize> {
        Some(1 + profile.scores().top(self.board).iter().position(|listed| listed.is_same_run(&self.entry))?)
    }
}

/// The top ten that this run is heading for.
pub fn leaderboard(session: &Session) -> Leaderboard {
    let (origin, speed) = (session.origin(), session.lowest_speed_percent().min(session.speed_percent));
    let level = origin.levels.as_deref().map(|source| OwnLevel::of(source).id);
    Leaderboard { level, ..board_of(session, origin, speed) }
}

/// After a restart or a reload, `origin` is no longer the session's.
fn board_of(session: &Session, origin: &Origin, speed_percent: u32) -> Leaderboard {
    let kind = match session.played_by() {
        PlayedBy::Bot | PlayedBy::HumanAndBot => RunKind::Bot,
        PlayedBy::Human if origin.levels.is_some() => RunKind::OwnLevel,
        PlayedBy::Human if speed_percent < 100 => RunKind::Slowed,
        PlayedBy::Human if origin.first_level > 1 => RunKind::LaterStart,
        PlayedBy::Human if session.is_round() => RunKind::Daily,
        PlayedBy::Human if session.has_chosen_seed => RunKind::ChosenSeed,
        PlayedBy::Human => RunKind::Standard,
    };
    Leaderboard { kind, ..Leaderboard::standard(origin.game.name, origin.mode.board_name(origin.players)) }
}

/// Enters the run as it stands, unless it has ended or can be taken up again.
pub fn checkpoint(session: &Session, shared: &mut Shared) {
    if session.is_saved() || session.has_head_start() {
        return shared.profile.checkpoint(None);
    }
    let Some(outcome) = session.outcome_so_far() else { return };
    let result = RunResult::new(session, &outcome, shared);
    note_progress(session, &outcome, shared);
    let replay = result.encoder();
    shared.profile.checkpoint((outcome.score > 0).then_some((result.board, result.entry, replay)));
}

fn note_progress(session: &Session, outcome: &Outcome, Shared { profile, pentathlon, .. }: &mut Shared) {
    let (game, level) = (session.game().name, outcome.level);
    if outcome.score > 0 && medals::reaches_levels(session) && level > profile.scores().reached_level(game) {
        profile.record(|scores| scores.reach(game, level));
    }
    if let Some(pentathlon) = pentathlon.as_mut().filter(|_| session.is_round()) {
        pentathlon.note_score(outcome.score, outcome.speed_percent, profile);
    }
}

/// For a run that is left to wait. It is not ranked yet, but what has been played of it can be watched.
pub fn enter_sitting(session: &Session, shared: &mut Shared) {
    if let Some(outcome) = session.outcome_so_far().filter(|outcome| outcome.play_ticks > 0) {
        RunResult::new(session, &outcome, shared).enter(&mut shared.profile, false);
        add_totals(
            session,
            Totals { seconds: seconds_of(&outcome), ..Totals::default() },
            &mut shared.profile,
        );
    }
}

/// Enters the run that has just ended, if one has.
pub fn enter_score(session: &mut Session, shared: &mut Shared) -> Option<RunResult> {
    let outcome = session.take_outcome()?;
    note_progress(session, &outcome, shared);
    let mut result = RunResult::new(session, &outcome, shared);
    let Shared { profile, notices, .. } = shared;
    // A waiting run that is given up at once still counts, with the score that it had.
    if outcome.play_ticks == 0 && (outcome.score == 0 || session.has_head_start()) {
        profile.checkpoint(None);
    } else {
        result.enter(profile, !session.has_head_start());
        add_totals(session, totals_of(session, &outcome), profile);
    }
    let standing = Standing {
        measure: session.mode().measure(session.players()),
        best: profile.scores().best(result.board),
        rank: result.rank(profile),
        among: (result.board.kind != RunKind::Standard).then(|| kind_title(result.board.kind)),
    };
    session.view_settings.standing = Some(standing);
    // Rivals, a race and a round each have news of their own.
    if standing.rank == Some(1)
        && !session.origin().is_versus()
        && session.rival().is_none()
        && !session.is_round()
    {
        let among = standing.among.map(|kind| format!(" among {}", kind.to_lowercase())).unwrap_or_default();
        notices.show("score", &format!("{} is a new best{among}!", outcome.score));
    }
    Some(result)
}

fn totals_of(session: &Session, outcome: &Outcome) -> Totals {
    let rival = session.rival().map(|rival| rival.replay().score());
    Totals {
        runs: 1,
        wins: outcome.is_won.into(),
        seconds: seconds_of(outcome),
        points: if session.has_head_start() { 0 } else { outcome.score.into() },
        races: rival.is_some().into(),
        races_won: rival.is_some_and(|score| outcome.score > score).into(),
    }
}

fn seconds_of(outcome: &Outcome) -> u32 {
    outcome.play_ticks.saturating_add(TICKS_PER_SECOND / 2) / TICKS_PER_SECOND
}

fn add_totals(session: &Session, totals: Totals, profile: &mut Profile) {
    if session.played_by() != PlayedBy::Bot && !session.is_guest {
        profile.record_progress(session.game().name, |changes| changes.totals = totals);
    }
}

pub fn kind_title(kind: RunKind) -> &'static str {
    match kind {
        RunKind::Standard => "Standard runs",
        RunKind::ChosenSeed => "Chosen seeds",
        RunKind::Daily => "Daily rounds",
        RunKind::Slowed => "Slowed runs",
        RunKind::LaterStart => "Later starts",
        RunKind::OwnLevel => "Runs on this level",
        RunKind::Bot => "The bot's runs",
    }
}
