//! Gamepads, as more keys. Any of them can be plugged in or pulled out at any time.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;
use strum::VariantArray;

use crate::input::{InputQueue, Key, KeySet};

/// How far the stick must lean to count, and then how far back it must come, as shares of its reach.
const DEAD_ZONE: [f32; 2] = [0.4, 0.3];
/// The same two thresholds, for the share of the lean that lies along one direction. They cut the circle into eight.
const SECTOR: [f32; 2] = [0.44, 0.36];
/// How far a trigger must be pulled to count, and then how far back it must come. gilrs's own 75% feels late.
const TRIGGER: [f32; 2] = [0.3, 0.2];
/// A pad counts as held in the hand for this long after it was last used.
const IN_HAND: Duration = Duration::from_secs(60);
const STICK_KEYS: [(Key, Vec2); 4] = [
    (Key::PadLeft, Vec2::NEG_X),
    (Key::PadRight, Vec2::X),
    (Key::PadUp, Vec2::Y),
    (Key::PadDown, Vec2::NEG_Y),
];

#[derive(Default)]
struct Pad {
    buttons: KeySet,
    stick: Vec2,
    stick_keys: KeySet,
    is_in_use: bool,
}

#[derive(Default)]
pub struct Pads {
    /// `None` if gilrs cannot start.
    gilrs: Option<Gilrs>,
    pads: BTreeMap<usize, Pad>,
    down: KeySet,
    last_used: Option<Instant>,
}

impl Pads {
    pub fn open() -> Self {
        let gilrs = gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .set_axis_to_btn(TRIGGER[0], TRIGGER[1])
            .build();
        let gilrs = gilrs.inspect_err(|error| log::warn!("playing without gamepads: {error}"));
        Self { gilrs: gilrs.ok(), ..Self::default() }
    }

    pub fn is_in_hand(&self) -> bool {
        self.last_used.is_some_and(|used| used.elapsed() < IN_HAND)
    }

    /// Sends presses to `queue`, or drops them if there is none. Says whether a pad that was in use has been pulled out.
    pub fn poll(&mut self, mut queue: Option<&mut InputQueue>) -> bool {
        let mut is_unplugged = false;
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            is_unplugged |= self.handle_event(event.id.into(), event.event, queue.as_deref_mut());
        }
        is_unplugged
    }

    fn handle_event(&mut self, id: usize, event: EventType, queue: Option<&mut InputQueue>) -> bool {
        let (pad, mut is_unplugged) = (self.pads.entry(id).or_default(), false);
        match event {
            EventType::ButtonPressed(button, _) => {
                pad.buttons = key_of(button).map_or(pad.buttons, |key| pad.buttons.with(key))
            }
            EventType::ButtonReleased(button, _) => {
                pad.buttons = key_of(button).map_or(pad.buttons, |key| pad.buttons.without(key))
            }
            EventType::AxisChanged(Axis::LeftStickX, x, _) => pad.move_stick(pad.stick.with_x(x)),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => pad.move_stick(pad.stick.with_y(y)),
            EventType::Disconnected => is_unplugged = std::mem::take(pad).is_in_use,
            _ => {}
        }
        if queue.is_some() && (pad.buttons != KeySet::NONE || pad.stick_keys != KeySet::NONE) {
            pad.is_in_use = true;
            self.last_used = Some(Instant::now());
        }

        let held = self.pads.values().flat_map(|pad| pad.buttons.iter().chain(pad.stick_keys.iter()));
        let (before, down) = (self.down, held.collect::<KeySet>());
        if let Some(queue) = queue {
            for &key in Key::VARIANTS.iter().filter(|&&key| down.has(key) != before.has(key)) {
                queue.set(key, down.has(key));
            }
        }
        self.down = down;
        is_unplugged
    }
}

impl Pad {
    fn move_stick(&mut self, stick: Vec2) {
        let (before, reach) = (self.stick_keys, stick.length());
        let is_leaning = reach > DEAD_ZONE[usize::from(before != KeySet::NONE)];
        let counts = |&(key, way): &(Key, Vec2)| {
            is_leaning && stick.dot(way) > reach * SECTOR[usize::from(before.has(key))]
        };
        self.stick = stick;
        self.stick_keys = STICK_KEYS.into_iter().filter(counts).map(|(key, _)| key).collect();
    }
}

/// The face buttons are named by their places on an Xbox pad.
fn key_of(button: Button) -> Option<Key> {
    Some(match button {
        Button::DPadLeft => Key::PadLeft,
        Button::DPadRight => Key::PadRight,
        Button::DPadUp => Key::PadUp,
        Button::DPadDown => Key::PadDown,
        Button::South => Key::PadA,
        Button::East => Key::PadB,
        Button::West => Key::PadX,
        Button::North => Key::PadY,
        Button::LeftTrigger => Key::PadLB,
        Button::RightTrigger => Key::PadRB,
        Button::LeftTrigger2 => Key::PadLT,
        Button::RightTrigger2 => Key::PadRT,
        Button::Start => Key::PadStart,
        Button::Select => Key::PadBack,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Action, GameActions, Input, Keymap};

    fn code() -> gilrs::ev::Code {
        Button::South.to_nec().unwrap()
    }

    fn after(pads: &mut Pads, queue: &mut InputQueue, id: usize, events: &[EventType]) -> (bool, Input) {
        let unplugged = events.iter().filter(|&&event| pads.handle_event(id, event, Some(queue))).count();
        (unplugged > 0, queue.take(Keymap::default_for(GameActions::NONE)).players[0])
    }

    #[test]
    fn the_stick_has_a_dead_zone_and_eight_ways_and_does_not_chatter_at_an_edge() {
        let (mut pads, mut queue) = (Pads::default(), InputQueue::default());
        for (stick, way) in [
            ([0.25, -0.2], [0, 0]),
            ([0.45, 0.0], [1, 0]),
            ([0.35, 0.0], [1, 0]),
            ([0.25, 0.0], [0, 0]),
            ([0.35, 0.0], [0, 0]),
            ([-0.9, 0.0], [-1, 0]),
            ([-0.9, 0.3], [-1, 0]),
            ([-0.7, 0.7], [-1, -1]),
            ([f32::NAN, 0.0], [0, 0]),
        ] {
            let moves = [(Axis::LeftStickX, stick[0]), (Axis::LeftStickY, stick[1])];
            let moves = moves.map(|(axis, value)| EventType::AxisChanged(axis, value, code()));
            assert_eq!(
                after(&mut pads, &mut queue, 0, &moves).1.steering().as_ivec2().to_array(),
                way,
                "{stick:?}"
            );
        }
    }

    #[test]
    fn a_tap_within_one_frame_fires_and_confirms() {
        let tap = [
            EventType::ButtonPressed(Button::South, code()),
            EventType::ButtonReleased(Button::South, code()),
        ];
        let (_, input) = after(&mut Pads::default(), &mut InputQueue::default(), 3, &tap);
        assert!(input.pressed(Action::FIRE) && input.pressed(Action::CONFIRM));
    }

    #[test]
    fn what_a_pad_does_in_another_window_is_never_played_here() {
        let (mut pads, mut queue) = (Pads::default(), InputQueue::default());
        let (press, release) = (
            EventType::ButtonPressed(Button::South, code()),
            EventType::ButtonReleased(Button::South, code()),
        );
        for event in [press, release, press] {
            pads.handle_event(0, event, None);
        }
        assert!(!pads.is_in_hand());
        assert!(!after(&mut pads, &mut queue, 0, &[release]).1.pressed(Action::FIRE));
        assert!(!after(&mut pads, &mut queue, 0, &[EventType::Disconnected]).0);
        assert!(after(&mut pads, &mut queue, 0, &[press]).1.pressed(Action::FIRE) && pads.is_in_hand());
    }

    #[test]
    fn pulling_out_a_pad_lets_go_of_its_buttons_and_counts_only_if_it_was_in_use() {
        let (mut pads, mut queue) = (Pads::default(), InputQueue::default());
        after(
            &mut pads,
            &mut queue,
            0,
            &[EventType::Connected, EventType::ButtonPressed(Button::DPadLeft, code())],
        );
        let (is_unplugged, input) =
            after(&mut pads, &mut queue, 1, &[EventType::Connected, EventType::Disconnected]);
        assert!(!is_unplugged && input.held(Action::LEFT));
        let (is_unplugged, input) = after(&mut pads, &mut queue, 0, &[EventType::Disconnected]);
        assert!(is_unplugged && !input.held(Action::LEFT));
    }
}
