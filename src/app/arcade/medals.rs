//! Turns what happens in a game into medals and ratings, and tells the player.

use strum::VariantArray;

use super::root::Shared;
use crate::canvas::{AtlasRegion, art};
use crate::engine::rules::{MedalTier, Rating};
use crate::engine::{Game, Mode, PlayedBy, Session};
use crate::sound::{Soundtrack, sounds};
use crate::store::{Profile, Scores};

/// A slower speed is an aid, so it bars no medal and no level. A second player does.
fn makes_progress(session: &Session) -> bool {
    let is_owner_alone =
        session.played_by() == PlayedBy::Human && session.players() == 1 && !session.is_guest;
    is_owner_alone && !session.has_own_levels() && !session.has_head_start()
}

/// A mode with starting levels of its own opens none of its game's.
pub fn reaches_levels(session: &Session) -> bool {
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
    // A race has a lead of its own to show, and a run that is cut short has only part of a history.
    if session.rival().is_some() || session.origin().time_limit.is_some() {
        return;
    }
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

/// The medal, or the empty place where it will hang.
pub fn medal_icon(scores: &Scores, game: &Game, mode: &Mode, tier: MedalTier) -> AtlasRegion {
    let [medals @ .., empty] = art::menu::MEDAL;
    if scores.has_medal(game.name, game.medal(mode, tier).0) { medals[tier as usize] } else { empty }
}
