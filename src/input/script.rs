//! Key scripts: one change to a line, such as `10 +left`.

use std::collections::VecDeque;

use super::{Input, InputQueue, Key, Keymap, Slot};
use crate::base::{Diagnostic, Position, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Change {
    tick: u64,
    key: Key,
    down: bool,
}

#[derive(Debug, Default)]
pub struct Script {
    changes: VecDeque<Change>,
    queue: InputQueue,
}

impl Script {
    pub fn parse(source: &Source) -> Result<Self, Vec<Diagnostic>> {
        let (mut changes, mut diagnostics) = (Vec::new(), Vec::new());
        for (index, line) in source.text.lines().enumerate() {
            match parse_line(line) {
                Ok(change) => changes.extend(change),
                Err((rest, message)) => {
                    let column = line[..line.len() - rest.len()].chars().count() + 1;
                    diagnostics.push(Diagnostic::error(Position { line: index + 1, column }, message));
                }
            }
        }
        // Stable, so that lines which share a tick keep their order.
        changes.sort_by_key(|change| change.tick);
        if diagnostics.is_empty() {
            Ok(Self { changes: changes.into(), queue: InputQueue::default() })
        } else {
            Err(diagnostics)
        }
    }

    /// The input on `tick`. Ask for each tick in turn.
    pub fn input(&mut self, tick: u64, keymap: Keymap) -> Input {
        while let Some(&Change { key, down, .. }) = self.changes.front().filter(|change| change.tick <= tick)
        {
            self.changes.pop_front();
            let is_new_press = self.queue.set(key, down) && down;
            if is_new_press && let Some(character) = key.character() {
                self.queue.type_character(character);
            }
        }
        self.queue.take(keymap).players[0]
    }
}

/// `None` for a line with no change. An error holds the rest of the line from where it went wrong.
fn parse_line(line: &str) -> Result<Option<Change>, (&str, String)> {
    let at_tick = line.trim_start();
    let (tick, at_change) = next_word(at_tick);
    if tick.is_empty() {
        return Ok(None);
    }
    let Some(tick) = tick.parse().ok().filter(|&tick| tick > 0) else {
        return Err((at_tick, "a line starts with its tick, a whole number from 1, as in `10 +left`".into()));
    };
    let (change, rest) = next_word(at_change);
    let Some(name) = change.strip_prefix(['+', '-']) else {
        return Err((at_change, "after the tick comes +key to press, or -key to release".into()));
    };
    let Some(key) = name.parse().ok().filter(|&key| Slot::Key.accepts(key)) else {
        return Err((
            at_change,
            "unknown key: use a letter, or a name such as left, space, enter or escape".into(),
        ));
    };
    if !next_word(rest).0.is_empty() {
        return Err((rest, "a line holds one change; lines may share a tick".into()));
    }
    Ok(Some(Change { tick, key, down: change.starts_with('+') }))
}

/// The word is empty at a comment and at the end of the line.
fn next_word(text: &str) -> (&str, &str) {
    let end = text.find(|letter: char| letter.is_whitespace() || letter == '#').unwrap_or(text.len());
    (&text[..end], text[end..].trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Diagnostics;
    use crate::base::fuzz::{assert_mixed, mutations};
    use crate::input::Action;

    fn parse(text: &str) -> Result<Script, Vec<Diagnostic>> {
        Script::parse(&Source::new("keys.txt", text))
    }

    #[test]
    fn a_key_is_held_from_its_press_until_just_before_its_release() {
        let mut script = parse("# walk\n\n5 -left\n 2\t+Left# go\n3 +left\n").unwrap();
        let held = (1..8).filter(|&tick| script.input(tick, Keymap::default()).held(Action::LEFT));
        assert_eq!(held.collect::<Vec<_>>(), [2, 3, 4]);
    }

    #[test]
    fn a_game_s_own_action_can_be_scripted_by_its_key() {
        const DIG: Action = Action::custom(0, "dig", "dig", Key::Shift, Key::PadX);
        let keymap = Keymap::default_for(crate::input::GameActions { custom: &[DIG], keeps_wasd: true });
        assert!(parse("1 +shift").unwrap().input(1, keymap).pressed(DIG));
    }

    #[test]
    fn a_mangled_script_gives_changes_or_faults_that_can_be_shown() {
        assert_mixed(mutations(&["1 +enter\n2 -enter # go\n10 +left\n130 -left\n"], 3000).map(|text| {
            let source = Source::new("keys.txt", &text);
            Script::parse(&source)
                .inspect_err(|diagnostics| {
                    assert!(
                        Diagnostics::new(&source, diagnostics.clone()).to_string().starts_with("keys.txt:")
                    )
                })
                .is_ok()
        }));
    }

    #[test]
    fn each_wrong_line_is_named_with_its_column() {
        let diagnostics = parse("0 +left\n1 left\n2  +jump\n3 +up +down\n1.5 +up\n7\n").unwrap_err();
        let places: Vec<String> =
            diagnostics.iter().map(|diagnostic| diagnostic.position.unwrap().to_string()).collect();
        assert_eq!(places, ["1:1", "2:3", "3:4", "4:7", "5:1", "6:2"]);
    }
}
