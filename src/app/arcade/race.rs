//! Races in the arcade: starting one, and showing the lead.

use std::cmp::Ordering;
use std::fmt::Display;
use std::path::PathBuf;

use super::badge;
use super::seating::{Partner, Seating};
use crate::app::common::{files, replays};
use crate::base::{Clock, Diagnostics};
use crate::canvas::{Canvas, Colour};
use crate::engine::{Game, Origin, PlayedBy, Replay, Rival, Session};

const AHEAD: Colour = Colour::hex(0xb9ec74);

/// What `play --race` was given.
pub struct RaceSetup {
    pub file: PathBuf,
    pub game: &'static Game,
    pub mode: Option<String>,
    pub players: usize,
    pub is_bot: bool,
}

impl RaceSetup {
    pub(super) fn start(&self, games: &[&'static Game]) -> Result<Session, Diagnostics> {
        let (mut playback, error) =
            (replays::open(&self.file, games)?, |cause| files::error(&self.file, cause));
        let replay = playback.replay().clone();
        let Origin { game, mode, players, .. } = replay.origin;
        if game.name != self.game.name || self.mode.as_ref().is_some_and(|asked| asked != mode.name) {
            let (game, mode) = (game.name, mode.name);
            return Err(error(format!(
                "this is a replay of {game} in {mode} mode; use `play {game} --race`"
            )));
        }
        if self.players > players {
            return Err(error("this is a replay of one player, so two cannot race it".to_owned()));
        }
        playback.verify().map_err(|desync| error(desync.to_string()))?;
        let played_by = if self.is_bot { PlayedBy::Bot } else { seated(players, self.players > 1) };
        Session::race(replay, played_by).map_err(error)
    }
}

/// A race for whoever is seated. The error is the cause, in words.
pub fn start(replay: Replay, seating: &Seating) -> Result<Session, String> {
    let played_by = seated(replay.origin.players, matches!(seating.partner(), Some(Partner::Human(_))));
    Session::race(replay, played_by)
}

/// It takes two to race two, so the bot fills an empty seat.
fn seated(players: usize, has_partner: bool) -> PlayedBy {
    if players > 1 && !has_partner { PlayedBy::HumanAndBot } else { PlayedBy::Human }
}

fn name_of(rival: &Rival) -> &str {
    let initials = &rival.replay().initials;
    if initials.contains(char::is_alphanumeric) { initials } else { "the replay" }
}

pub fn draw_lead(canvas: &mut Canvas, session: &Session, rival: &Rival) {
    // Of two who play, either may be "you", so the result is then the replay's.
    let (colour, [under_way, alone, for_two]) = match rival.lead().cmp(&0) {
        Ordering::Greater => (AHEAD, ["ahead", "You won!", "Beaten!"]),
        Ordering::Equal => (Colour::CREAM, ["tied", "Dead heat", "Matched"]),
        Ordering::Less => (Colour::PINK, ["behind", "You lost", "Not beaten"]),
    };
    let result = if session.players() > 1 { for_two } else { alone };
    let (lead, name, sign) = (rival.lead(), name_of(rival), if rival.lead() > 0 { "+" } else { "" });
    let under: &dyn Display = match session.seconds_left() {
        _ if session.phase().is_finished() => &result,
        Some(left) => &format_args!("{} left", Clock(left)),
        None if rival.has_finished() => &"they are done",
        None => &under_way,
    };
    badge::draw(
        canvas,
        session.game(),
        format_args!("vs {name}"),
        format_args!("{sign}{lead}"),
        colour,
        under,
    );
}

/// What the players are told as the race ends.
pub fn verdict(session: &Session, rival: &Rival) -> String {
    let (name, score, gap) = (name_of(rival), rival.replay().score(), rival.lead().unsigned_abs());
    if let Some(desync) = rival.desync() {
        return format!("The run that you raced cannot be trusted, since {desync}");
    }
    let who = session
        .for_two()
        .map_or("You".to_owned(), |for_two| format!("The {}", for_two.measure.to_lowercase()));
    match rival.lead().cmp(&0) {
        Ordering::Greater => format!("{who} beat {name} by {gap}!"),
        Ordering::Equal => format!("{who} drew with {name}, on {score}"),
        Ordering::Less => format!("{who} fell {gap} short of {name}, on {score}"),
    }
}
