//! Character creation (U1), and the choices from it that the arcade remembers.

use super::event::Event;
use super::hero::Hero;
use super::identity::{Figure, Identity};
use crate::input::{Action, Input, MAX_PLAYERS};

/// Their names in the settings file.
const NAME_CHOICES: [&str; MAX_PLAYERS] = ["umbra_name", "umbra_second_name"];
const FIGURE_CHOICE: &str = "umbra_figure";
const FEMALE: &str = "female";

#[derive(Clone, Copy, Default)]
pub struct Creation {
    /// Whose name the first seat types. Two players may have only its keyboard between them.
    pub typing_for: usize,
}

impl Creation {
    pub fn tick(&mut self, heroes: &mut [Hero], inputs: &[Input], events: &mut Vec<Event>) {
        for (seat, input) in inputs.iter().enumerate() {
            let passes_caret = seat == 0 && heroes.len() > 1;
            let identity = &mut heroes[if seat == 0 { self.typing_for } else { seat }].identity;
            for typed in input.typed().chars() {
                if identity.edit(typed) {
                    events.push(Event::NameEdited);
                }
            }
            for (action, step) in [(Action::UP, -1), (Action::DOWN, 1)] {
                if !input.pressed(action) {
                    continue;
                }
                if passes_caret && action == Action::UP {
                    self.typing_for = 1 - self.typing_for;
                } else {
                    identity.suggest(step);
                }
                events.push(Event::NameEdited);
            }
            if input.pressed(Action::LEFT) || input.pressed(Action::RIGHT) {
                set_figures(heroes, heroes[0].identity.figure.other());
                events.push(Event::FigureChosen);
            }
        }
    }
}

/// A second hero has the other figure, so that the two never look alike.
fn set_figures(heroes: &mut [Hero], first: Figure) {
    for (hero, figure) in heroes.iter_mut().zip([first, first.other()]) {
        hero.identity.figure = figure;
    }
}

pub fn choices(heroes: &[Hero]) -> Vec<(&'static str, String)> {
    let names = heroes.iter().enumerate().map(|(seat, Hero { identity, .. })| {
        (NAME_CHOICES[seat], if identity.name() == Identity::new(seat).name() { "" } else { identity.name() })
    });
    let figure = if heroes[0].identity.figure == Figure::Female { FEMALE } else { "" };
    names.chain([(FIGURE_CHOICE, figure)]).map(|(name, value)| (name, value.to_owned())).collect()
}

pub fn choose(heroes: &mut [Hero], name: &str, value: &str) {
    if name == FIGURE_CHOICE {
        set_figures(heroes, if value.eq_ignore_ascii_case(FEMALE) { Figure::Female } else { Figure::Male });
    } else if let Some((hero, _)) = heroes.iter_mut().zip(NAME_CHOICES).find(|&(_, choice)| choice == name) {
        hero.identity.restore_name(value);
    }
}
