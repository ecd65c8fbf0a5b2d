//! Who the hero is: a name and a figure, which last from run to run (U1).

use crate::base::is_printable;
use crate::input::BACKSPACE;

pub const MAX_NAME_CHARS: usize = 16;
/// Names for a player with no keyboard. Each seat's default is at its index.
const SUGGESTED_NAMES: [&str; 10] =
    ["Rowan", "Ash", "Briar", "Corvin", "Elka", "Fenn", "Isolde", "Juniper", "Tamsin", "Wren"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Male,
    Female,
}

impl Figure {
    pub const ALL: [Self; 2] = [Self::Male, Self::Female];

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Identity {
    pub typed: String,
    pub figure: Figure,
    suggestion: usize,
}

impl Identity {
    pub fn new(seat: usize) -> Self {
        Self { typed: String::new(), figure: Figure::ALL[seat], suggestion: seat }
    }

    /// Takes a name from an earlier run, as far as it could have been typed. A suggested one stays a suggestion.
    pub fn restore_name(&mut self, name: &str) {
        self.typed.clear();
        match SUGGESTED_NAMES.iter().position(|&suggested| suggested == name) {
            Some(index) => self.suggestion = index,
            None => name
                .chars()
                .filter(|&character| is_printable(character))
                .for_each(|character| _ = self.edit(character)),
        }
    }

    pub fn name(&self) -> &str {
        if self.typed.is_empty() { SUGGESTED_NAMES[self.suggestion] } else { self.typed.trim_end() }
    }

    /// Steps through the suggested names, unless one has been typed.
    pub fn suggest(&mut self, step: isize) {
        if self.typed.is_empty() {
            self.suggestion =
                (self.suggestion as isize + step).rem_euclid(SUGGESTED_NAMES.len() as isize) as usize;
        }
    }

    /// Types a character or a backspace, and says whether the name changed. A leading space is refused, so a name
    /// is never blank.
    pub fn edit(&mut self, character: char) -> bool {
        match character {
            BACKSPACE => self.typed.pop().is_some(),
            _ => {
                let is_leading_space = self.typed.is_empty() && character.is_whitespace();
                let fits = !is_leading_space && self.typed.chars().count() < MAX_NAME_CHARS;
                if fits {
                    self.typed.push(character);
                }
                fits
            }
        }
    }
}
