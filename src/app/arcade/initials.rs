//! Whose run it is: the owner's initials, which are asked for once, and the names of guests.

use super::letters::{LetterEntry, Question};
use super::root::Shared;
use crate::store::Settings;

/// Their name among the choices in the settings.
const INITIALS: &str = "initials";
const INITIALS_LENGTH: usize = 3;
/// What stands for the initials of someone who has declined to give any.
const NO_INITIALS: &str = "-";
const GUESTS: [&str; 3] = ["P2", "P3", "P4"];

const ASK_INITIALS: Question = Question {
    title: "Your initials",
    note: "They go on your scores and your replays.",
    length: INITIALS_LENGTH,
    alphabet: " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
    read: |letter| letter,
    answer: |answer, Shared { profile, .. }| {
        let answer = answer.unwrap_or(initials_of(0, &profile.settings)).to_owned();
        profile.settings.remember_choice(INITIALS, if answer.is_empty() { NO_INITIALS } else { &answer });
        Ok(())
    },
};

pub fn ask() -> LetterEntry {
    LetterEntry::new(&ASK_INITIALS)
}

/// Those of the owner, who is player 0, or of a guest. The owner's are empty until they have been asked.
pub fn initials_of(player: usize, settings: &Settings) -> &str {
    let Some(guest) = player.checked_sub(1) else {
        // The settings file may hold any text.
        let text = settings.choice(INITIALS).trim();
        return text.char_indices().nth(INITIALS_LENGTH).map_or(text, |(end, _)| &text[..end]);
    };
    GUESTS[guest]
}
