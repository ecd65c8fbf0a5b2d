//! Key scripts: one change to a line, such as `10 +left`.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use super::{Device, Input, InputQueue, Key, Keymap, MAX_PLAYERS, Slot, Stick};
use crate::base::{Diagnostic, Position, Source};

#[derive(Clone, Copy, Debug)]
enum Change {
    Key { key: Key, down: bool },
    Lean(Stick, Vec2),
}

#[derive(Clone, Copy, Debug)]
struct Line {
    tick: u64,
    seat: usize,
    change: Change,
}

/// The rest of a line from where it went wrong, and what is wrong.
type Fault<'l> = (&'l str, &'static str);

#[derive(Debug, Default)]
pub struct Script {
    lines: VecDeque<Line>,
    /// Each seat has a keyboard of its own, so both use the same key names.
    queues: [InputQueue; MAX_PLAYERS],
}

impl Script {
    pub fn parse(source: &Source, players: usize) -> Result<Self, Vec<Diagnostic>> {
        let (mut lines, mut diagnostics) = (Vec::new(), Vec::new());
        for (index, text) in source.text.lines().enumerate() {
            match parse_line(text, players) {
                Ok(line) => lines.extend(line),
                Err((rest, message)) => {
                    let column = text[..text.len() - rest.len()].chars().count() + 1;
                    diagnostics.push(Diagnostic::error(Position { line: index + 1, column }, message));
                }
            }
        }
        // Stable, so that lines which share a tick keep their order.
        lines.sort_by_key(|line| line.tick);
        if diagnostics.is_empty() {
            Ok(Self { lines: lines.into(), ..Self::default() })
        } else {
            Err(diagnostics)
        }
    }

    /// Each seat's input on `tick`. Ask for each tick in turn.
    pub fn inputs(&mut self, tick: u64, keymap: Keymap) -> [Input; MAX_PLAYERS] {
        while let Some(&Line { seat, change, .. }) = self.lines.front().filter(|line| line.tick <= tick) {
            self.lines.pop_front();
            let queue = &mut self.queues[seat];
            match change {
                Change::Key { key, down } => {
                    let is_new_press = queue.set(key, down) && down;
                    if is_new_press && let Some(character) = key.character() {
                        queue.type_character(character);
                    }
                }
                Change::Lean(stick, lean) => queue.lean(Device::NO_PAD, stick, lean),
            }
        }
        self.queues.each_mut().map(|queue| queue.take(keymap).players[0])
    }
}

/// `None` for a line with no change.
fn parse_line(text: &str, players: usize) -> Result<Option<Line>, Fault<'_>> {
    let at_tick = text.trim_start();
    let (tick, at_seat) = next_word(at_tick);
    if tick.is_empty() {
        return Ok(None);
    }
    let tick = tick.parse().ok().filter(|&tick| tick > 0);
    let tick =
        tick.ok_or((at_tick, "a line starts with its tick, a whole number from 1, as in `10 +left`"))?;
    let (word, after_seat) = next_word(at_seat);
    let named_seat = ["p1", "p2"].iter().position(|name| word.eq_ignore_ascii_case(name));
    let (seat, at_change) = named_seat.map_or((0, at_seat), |seat| (seat, after_seat));
    if seat >= players {
        return Err((at_seat, "there is no second player: add --players 2"));
    }
    let (change, rest) = parse_change(at_change)?;
    if !next_word(rest).0.is_empty() {
        return Err((rest, "a line holds one change; lines may share a tick"));
    }
    Ok(Some(Line { tick, seat, change }))
}

/// Also gives the rest of the line.
fn parse_change(text: &str) -> Result<(Change, &str), Fault<'_>> {
    let (word, rest) = next_word(text);
    let sticks = [("stick", Stick::Move), ("aim", Stick::Aim)];
    if let Some((_, stick)) = sticks.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name)) {
        let (x, rest) = parse_axis(rest)?;
        let (y, rest) = parse_axis(rest)?;
        return Ok((Change::Lean(stick, vec2(x, y)), rest));
    }
    let name = word.strip_prefix(['+', '-']);
    let name =
        name.ok_or((text, "after the tick comes +key to press, -key to release, stick X Y or aim X Y"))?;
    let key = name.parse().ok().filter(|&key| Slot::Key.accepts(key));
    let key =
        key.ok_or((text, "unknown key: use a letter, or a name such as left, space, enter or escape"))?;
    Ok((Change::Key { key, down: word.starts_with('+') }, rest))
}

fn parse_axis(text: &str) -> Result<(f32, &str), Fault<'_>> {
    let (word, rest) = next_word(text);
    let axis = word.parse().ok().filter(|axis| (-1.0..=1.0).contains(axis));
    Ok((axis.ok_or((text, "a stick takes x then y, each from -1 to 1, as in `10 stick 0.5 0`"))?, rest))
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
        Script::parse(&Source::new("keys.txt", text), 2)
    }

    #[test]
    fn a_key_is_held_from_its_press_until_just_before_its_release() {
        let mut script = parse("# walk\n\n5 -left\n 2\t+Left# go\n3 +left\n").unwrap();
        let held = (1..8).filter(|&tick| script.inputs(tick, Keymap::default())[0].held(Action::LEFT));
        assert_eq!(held.collect::<Vec<_>>(), [2, 3, 4]);
    }

    #[test]
    fn a_stick_stays_until_it_is_set_again_and_a_key_overrules_it() {
        let mut script = parse("2 stick 0.5 0\n4 +left\n5 -left\n6 stick -0.1 0\n7 stick 0 0\n").unwrap();
        let shares = [1, 2, 3, 4, 5, 6, 7].map(|tick| script.inputs(tick, Keymap::default())[0].sideways());
        assert_eq!(shares, [0.0, 0.5, 0.5, -1.0, 0.5, -0.1, 0.0]);
    }

    #[test]
    fn the_second_player_has_the_first_one_s_key_names_and_sticks_of_their_own() {
        let [first, second] =
            parse("1 p2 +a\n1 +right\n1 P2 aim 0 -1\n").unwrap().inputs(1, Keymap::default());
        assert_eq!((first.sideways(), first.stick(Stick::Aim)), (1.0, None));
        assert_eq!((second.sideways(), second.stick(Stick::Aim)), (-1.0, Some(Vec2::NEG_Y)));
        assert!(Script::parse(&Source::new("keys.txt", "1 p2 +left"), 1).is_err());
    }

    #[test]
    fn a_stick_s_wrong_number_is_named_with_its_column() {
        for (line, column) in
            [("1 stick 2 0", 9), ("1 aim 0", 8), ("1 aim nan 0", 7), ("1 p2 stick 0 0,5", 14)]
        {
            assert_eq!(parse(line).unwrap_err()[0].position, Some(Position { line: 1, column }), "{line}");
        }
    }

    #[test]
    fn a_game_s_own_action_can_be_scripted_by_its_key() {
        const DIG: Action = Action::custom(0, "dig", "dig", Key::Shift, Key::PadX);
        let keymap = Keymap::default_for(crate::input::GameActions { custom: &[DIG], keeps_wasd: true });
        assert!(parse("1 +shift").unwrap().inputs(1, keymap)[0].pressed(DIG));
    }

    #[test]
    fn a_mangled_script_gives_changes_or_faults_that_can_be_shown() {
        assert_mixed(
            mutations(
                &["1 +enter\n2 -enter # go\n10 +left\n130 -left\n", "1 stick 0.5 -1\n2 p2 aim 0 1\n"],
                3000,
            )
            .map(|text| {
                let source = Source::new("keys.txt", &text);
                Script::parse(&source, 2)
                    .inspect_err(|diagnostics| {
                        assert!(
                            Diagnostics::new(&source, diagnostics.clone())
                                .to_string()
                                .starts_with("keys.txt:")
                        )
                    })
                    .is_ok()
            }),
        );
    }

    #[test]
    fn each_wrong_line_is_named_with_its_column() {
        let diagnostics = parse("0 +left\n1 left\n2  +jump\n3 +up +down\n1.5 +up\n7\n").unwrap_err();
        let places: Vec<String> =
            diagnostics.iter().map(|diagnostic| diagnostic.position.unwrap().to_string()).collect();
        assert_eq!(places, ["1:1", "2:3", "3:4", "4:7", "5:1", "6:2"]);
    }
}
