//! Turns what happens in a game into scores and medals, and tells the player.

use crate::app::common::Notices;
use crate::canvas::{AtlasRegion, art};
use crate::engine::rules::MedalTier;
use crate::engine::{Game, Outcome, PlayedBy, Session};
use crate::sound::{Soundtrack, sounds};
use crate::store::{Class, Entry, Leaderboard, Profile, Scores};

/// The top ten that this run is heading for.
pub fn board(session: &Session) -> Leaderboard {
    board_at(session, session.lowest_speed_percent().min(session.speed_percent))
}

fn board_at(session: &Session, speed_percent: u32) -> Leaderboard {
    let class = match session.driver() {
        PlayedBy::Bot => Class::Bot,
        PlayedBy::Human if session.has_own_levels() => Class::OwnLevel,
        PlayedBy::Human if speed_percent < 100 => Class::Slowed,
        PlayedBy::Human if session.first_level() > 1 => Class::LaterStart,
        PlayedBy::Human => Class::Standard,
    };
    Leaderboard { game: session.game().name, mode: session.mode().name, class }
}

/// A slower speed is an aid, so it bars no medal and no level.
fn makes_progress(session: &Session) -> bool {
    session.driver() == PlayedBy::Human && !session.has_own_levels()
}

pub fn award_medals(session: &Session, profile: &mut Profile, notices: &mut Notices, sound: &mut Soundtrack) {
    let game = session.game();
    for (tier, medal) in MedalTier::ALL.into_iter().zip(&game.medals) {
        if makes_progress(session) && session.has_earned(tier) && !profile.scores().has_medal(game.name, tier)
        {
            profile.record(|scores| scores.award(game.name, tier));
            notices.celebrate(
                medal_picture(profile.scores(), game, tier),
                &format!("Medal won: {}. {}!", medal.title, medal.goal),
            );
            sound.cues.push(sounds::menu::MEDAL.cue());
        }
    }
}

/// Enters the run that has just ended, if one has.
pub fn enter_score(session: &mut Session, profile: &mut Profile, notices: &mut Notices) {
    let Some(Outcome { score, level, speed_percent }) =
        session.take_outcome().filter(|outcome| outcome.score > 0)
    else {
        return;
    };
    let (board, entry) = (board_at(session, speed_percent), Entry::now(score, level, speed_percent));
    profile.record(|scores| {
        scores.enter(board, entry.clone());
        if makes_progress(session) {
            scores.reach(board.game, level);
        }
    });
    let list = class_title(board.class).to_lowercase();
    let among = if board.class == Class::Standard { String::new() } else { format!(" among {list}") };
    match profile.scores().top(board).iter().position(|listed| *listed == entry) {
        Some(0) => notices.say("score", &format!("{score} is a new best{among}!")),
        Some(place) if session.phase().is_finished() => {
            notices.say("score", &format!("Number {} in the top ten{among}", place + 1));
        }
        _ => {}
    }
}

pub fn class_title(class: Class) -> &'static str {
    match class {
        Class::Standard => "Standard runs",
        Class::Slowed => "Slowed runs",
        Class::LaterStart => "Later starts",
        Class::OwnLevel => "Your own levels",
        Class::Bot => "The bot's runs",
    }
}

/// The medal, or the empty place where it will hang.
pub fn medal_picture(scores: &Scores, game: &Game, tier: MedalTier) -> AtlasRegion {
    let [medals @ .., empty] = art::menu::MEDAL;
    if scores.has_medal(game.name, tier) { medals[tier as usize] } else { empty }
}
