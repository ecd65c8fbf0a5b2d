//! Who the hero is: a name and a figure, which last from run to run (U1).

use crate::input::BACKSPACE;

/// In characters.
pub const LONGEST_NAME: usize = 16;
/// For a player with no keyboard. The first is the default.
const NAMES: [&str; 10] =
    ["Rowan", "Ash", "Briar", "Corvin", "Elka", "Fenn", "Isolde", "Juniper", "Tamsin", "Wren"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Figure {
    #[default]
    Male,
    Female,
}

impl Figure {
    pub const ALL: [Self; 2] = [Self::Male, Self::Female];

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub typed: String,
    pub figure: Figure,
    suggestion: usize,
}

impl Identity {
    pub fn name(&self) -> &str {
        if self.typed.is_empty() { NAMES[self.suggestion] } else { self.typed.trim_end() }
    }

    /// Steps through the names that stand until one is typed.
    pub fn suggest(&mut self, step: isize) {
        if self.typed.is_empty() {
            self.suggestion = (self.suggestion as isize + step).rem_euclid(NAMES.len() as isize) as usize;
        }
    }

    /// Says whether anything changed. A name cannot start with a space, so it is never blank.
    pub fn edit(&mut self, character: char) -> bool {
        match character {
            BACKSPACE => self.typed.pop().is_some(),
            _ => {
                let is_leading_space = self.typed.is_empty() && character.is_whitespace();
                let fits = !is_leading_space && self.typed.chars().count() < LONGEST_NAME;
                self.typed.extend(fits.then_some(character));
                fits
            }
        }
    }
}
