//! The code that a friend types: a day and a total to beat, with a check against slips. Its form may not change.

use chrono::{Days, NaiveDate};

use super::rounds::{DAILY_DATES, MAX_POINTS, ROUNDS, day_number};
use crate::app::arcade::letters::Question;

/// Crockford's base 32, which has no letter that could be taken for a digit.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 8;
const LETTER_BITS: usize = 5;
/// The day has the other 16 bits.
const TOTAL_BITS: u32 = 13;
const CHECK_BITS: u32 = 11;
/// The largest prime that fits in the check. Any one wrong letter, or two that are swapped, changes the remainder.
const MODULUS: u64 = 2039;

pub const ASK_CODE: Question = Question {
    title: "Your friend's code",
    note: "It ends their result. You can paste all of that.",
    length: LENGTH,
    alphabet: ALPHABET,
    read: |letter| match letter {
        'O' => '0',
        'I' | 'L' => '1',
        _ => letter,
    },
    answer: |answer, shared| {
        shared.challenge =
            answer.map(|code| read(code).ok_or("That is not a code. Check each letter.")).transpose()?;
        Ok(())
    },
};

pub fn write(date: NaiveDate, total: u32) -> String {
    let payload = (day_number(date) << TOTAL_BITS | u64::from(total)) << CHECK_BITS;
    let number = payload + (MODULUS + 1 - payload % MODULUS) % MODULUS;
    let letter = |index: usize| {
        char::from(ALPHABET.as_bytes()[(number >> (LETTER_BITS * index)) as usize % ALPHABET.len()])
    };
    let mut code = String::from_iter((0..LENGTH).rev().map(letter));
    code.insert(LENGTH / 2, '-');
    code
}

/// `code` has no hyphen.
pub fn read(code: &str) -> Option<(NaiveDate, u32)> {
    let number = code
        .chars()
        .try_fold(0_u64, |number, letter| Some(number << LETTER_BITS | ALPHABET.find(letter)? as u64))?;
    let payload = (code.len() == LENGTH && number % MODULUS == 1).then_some(number >> CHECK_BITS)?;
    let date = DAILY_DATES.start().checked_add_days(Days::new(payload >> TOTAL_BITS))?;
    let total = (payload % (1 << TOTAL_BITS)) as u32;
    (DAILY_DATES.contains(&date) && total <= MAX_POINTS * ROUNDS as u32).then_some((date, total))
}
