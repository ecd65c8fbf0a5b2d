//! Turns what happens in a game into scores and medals, and tells the player.

use strum::VariantArray;

use super::root::Shared;
use crate::canvas::{AtlasRegion, art};
use crate::engine::rules::MedalTier;
use crate::engine::{Game, Outcome, PlayedBy, Session};
use crate::sound::{Soundtrack, sounds};
use crate::store::{Entry, Leaderboard, Profile, RunKind, Scores};

/// The top ten that this run is heading for.
pub fn leaderboard(session: &Session) -> Leaderboard {
    leaderboard_at(session, session.lowest_speed_percent().min(session.speed_percent))
}

fn leaderboard_at(session: &Session, speed_percent: u32) -> Leaderboard {
    let kind = match session.played_by() {
        PlayedBy::Bot => RunKind::Bot,
        PlayedBy::Human if session.has_own_levels() => RunKind::OwnLevel,
        PlayedBy::Human if speed_percent < 100 => RunKind::Slowed,
        PlayedBy::Human if session.first_level() > 1 => RunKind::LaterStart,
        PlayedBy::Human => RunKind::Standard,
    };
    Leaderboard { game: session.game().name, mode: session.mode().name, kind }
}

/// A slower speed is an aid, so it bars no medal and no level.
fn makes_progress(session: &Session) -> bool {
    session.played_by() == PlayedBy::Human && !session.has_own_levels()
}

pub fn award_medals(session: &Session, Shared { profile, notices, .. }: &mut Shared, sound: &mut Soundtrack) {
    let game = session.game();
    for (&tier, medal) in MedalTier::VARIANTS.iter().zip(&game.medals) {
        if makes_progress(session)
            && session.has_earned(tier)
            && !profile.scores().has_medal(game.name, tier.into())
        {
            profile.record(|scores| scores.award(game.name, tier.into()));
            notices.show_with_icon(
                medal_icon(profile.scores(), game, tier),
                &format!("Medal won: {}. {}!", medal.title, medal.goal),
            );
            sound.cues.push(sounds::menu::MEDAL.cue());
        }
    }
}

/// Saves the run as it stands, unless it has ended.
pub fn checkpoint(session: &Session, profile: &mut Profile) {
    let Some(Outcome { score, level, speed_percent }) = session.outcome_so_far() else { return };
    let leaderboard = leaderboard_at(session, speed_percent);
    if score > 0 && makes_progress(session) && level > profile.scores().reached_level(leaderboard.game) {
        profile.record(|scores| scores.reach(leaderboard.game, level));
    }
    profile.checkpoint((score > 0).then(|| (leaderboard, Entry::now(score, level, speed_percent))));
}

/// Enters the run that has just ended, if one has.
pub fn enter_score(session: &mut Session, Shared { profile, notices, .. }: &mut Shared) {
    let Some(Outcome { score, level, speed_percent }) = session.take_outcome() else { return };
    if score == 0 {
        return profile.checkpoint(None);
    }
    let (leaderboard, entry) =
        (leaderboard_at(session, speed_percent), Entry::now(score, level, speed_percent));
    profile.finish_run(|scores| {
        scores.enter(leaderboard, entry.clone());
        if makes_progress(session) {
            scores.reach(leaderboard.game, level);
        }
    });
    let list = kind_title(leaderboard.kind).to_lowercase();
    let among = if leaderboard.kind == RunKind::Standard { String::new() } else { format!(" among {list}") };
    match profile.scores().top(leaderboard).iter().position(|listed| *listed == entry) {
        Some(0) => notices.show("score", &format!("{score} is a new best{among}!")),
        Some(rank) if session.phase().is_finished() => {
            notices.show("score", &format!("Number {} in the top ten{among}", rank + 1));
        }
        _ => {}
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
pub fn medal_icon(scores: &Scores, game: &Game, tier: MedalTier) -> AtlasRegion {
    let [medals @ .., empty] = art::menu::MEDAL;
    if scores.has_medal(game.name, tier.into()) { medals[tier as usize] } else { empty }
}
