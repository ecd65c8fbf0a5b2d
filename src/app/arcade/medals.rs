//! Turns what happens in a game into scores, ratings and medals, and tells the player.

use strum::VariantArray;

use super::root::Shared;
use crate::canvas::{AtlasRegion, art};
use crate::engine::rules::{MedalTier, Rating};
use crate::engine::{Game, Mode, Outcome, PlayedBy, Session, Standing};
use crate::sound::{Soundtrack, sounds};
use crate::store::{Entry, Leaderboard, Profile, RunKind, Scores};

/// The top ten that this run is heading for.
pub fn leaderboard(session: &Session) -> Leaderboard {
    leaderboard_at(session, session.lowest_speed_percent().min(session.speed_percent))
}

fn leaderboard_at(session: &Session, speed_percent: u32) -> Leaderboard {
    let kind = match session.played_by() {
        PlayedBy::Bot | PlayedBy::HumanAndBot => RunKind::Bot,
        PlayedBy::Human if session.has_own_levels() => RunKind::OwnLevel,
        PlayedBy::Human if speed_percent < 100 => RunKind::Slowed,
        PlayedBy::Human if session.first_level() > 1 => RunKind::LaterStart,
        PlayedBy::Human => RunKind::Standard,
    };
    Leaderboard { game: session.game().name, mode: session.mode().board_name(session.players()), kind }
}

/// A slower speed is an aid, so it bars no medal and no level. A second player does.
fn makes_progress(session: &Session) -> bool {
    session.played_by() == PlayedBy::Human && session.players() == 1 && !session.has_own_levels()
}

/// A mode with starting levels of its own opens none of its game's.
fn reaches_levels(session: &Session) -> bool {
    makes_progress(session) && session.mode().extras.starting_levels.is_none()
}

pub fn keep_rating(session: &Session, profile: &mut Profile) {
    let (game, mode) = (session.game().name, session.mode().name);
    let Some(Rating { level, rank }) = session.run().rating() else { return };
    let index = level as usize - 1;
    if makes_progress(session) && profile.ratings(game, mode).get(index).is_none_or(|&best| best < rank) {
        let ranks = [vec![0; index], vec![rank]].concat();
        profile.record_progress(game, |changes| _ = changes.ratings.insert(mode.to_owned(), ranks));
    }
}

/// A finished run's view keeps the history that it was up against, even if it has beaten that.
pub fn keep_history(session: &mut Session, profile: &mut Profile) {
    let (game, mode) = (session.game().name, session.mode().name);
    let (history, best) = (session.run().score_history(), profile.best_history(game, mode));
    if !session.phase().is_finished() {
        best.clone_into(&mut session.view_settings.best_history);
    } else if makes_progress(session) && history.last() > best.last() {
        profile
            .record_progress(game, |changes| _ = changes.histories.insert(mode.to_owned(), history.into()));
    }
}

pub fn award_medals(session: &Session, Shared { profile, notices, .. }: &mut Shared, sound: &mut Soundtrack) {
    let (game, mode) = (session.game(), session.mode());
    for &tier in MedalTier::VARIANTS {
        let (name, medal) = game.medal(mode, tier);
        if makes_progress(session) && session.has_earned(tier) && !profile.scores().has_medal(game.name, name)
        {
            profile.record(|scores| scores.award(game.name, name));
            notices.show_with_icon(
                medal_icon(profile.scores(), game, mode, tier),
                &format!("Medal won: {}. {}!", medal.title, medal.goal),
            );
            sound.cues.push(sounds::menu::MEDAL.cue());
        }
    }
}

/// Enters the run as it stands, unless it has ended or can be taken up again.
pub fn checkpoint(session: &Session, profile: &mut Profile) {
    if session.is_saved() {
        return profile.checkpoint(None);
    }
    let Some(Outcome { score, level, speed_percent }) = session.outcome_so_far() else { return };
    let leaderboard = leaderboard_at(session, speed_percent);
    if score > 0 && reaches_levels(session) && level > profile.scores().reached_level(leaderboard.game) {
        profile.record(|scores| scores.reach(leaderboard.game, level));
    }
    profile.checkpoint((score > 0).then(|| (leaderboard, Entry::now(score, level, speed_percent))));
}

/// Enters the run that has just ended, if one has.
pub fn enter_score(session: &mut Session, Shared { profile, notices, .. }: &mut Shared) {
    let Some(Outcome { score, level, speed_percent }) = session.take_outcome() else { return };
    let (leaderboard, entry) =
        (leaderboard_at(session, speed_percent), Entry::now(score, level, speed_percent));
    if score == 0 {
        profile.checkpoint(None);
    } else {
        profile.finish_run(|scores| {
            scores.enter(leaderboard, entry.clone());
            if reaches_levels(session) {
                scores.reach(leaderboard.game, level);
            }
        });
    }
    let standing = Standing {
        measure: session.mode().measure(session.players()),
        best: profile.scores().best(leaderboard),
        rank: profile
            .scores()
            .top(leaderboard)
            .iter()
            .position(|listed| *listed == entry)
            .map(|index| index + 1),
        among: (leaderboard.kind != RunKind::Standard).then(|| kind_title(leaderboard.kind)),
    };
    session.view_settings.standing = Some(standing);
    // Rivals' end screen has its own news.
    if standing.rank == Some(1) && !session.is_versus() {
        let among = standing.among.map(|kind| format!(" among {}", kind.to_lowercase())).unwrap_or_default();
        notices.show("score", &format!("{score} is a new best{among}!"));
    }
}

pub fn kind_title(kind: RunKind) -> &'static str {
    match kind {
        RunKind::Standard => "Standard runs",
        RunKind::Slowed => "Slowed runs",
        RunKind::LaterStart => "Later starts",
        RunKind::OwnLevel => "Your own levels",
        RunKind::Bot => "The bot's runs",
    }
}

/// The medal, or the empty place where it will hang.
pub fn medal_icon(scores: &Scores, game: &Game, mode: &Mode, tier: MedalTier) -> AtlasRegion {
    let [medals @ .., empty] = art::menu::MEDAL;
    if scores.has_medal(game.name, game.medal(mode, tier).0) { medals[tier as usize] } else { empty }
}
