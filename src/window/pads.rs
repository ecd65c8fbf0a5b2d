//! Gamepads: their buttons as more keys, their sticks, and their rumble. Any can be plugged in or pulled out at any time.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;

use crate::input::{Device, InputQueue, Key, Stick, past_dead_zone};

/// How far a trigger must be pulled to count, and then how far back it must come. gilrs's own 75% feels late.
const TRIGGER: [f32; 2] = [0.3, 0.2];
/// A pad counts as held in the hand for this long after it was last used.
const IN_HAND: Duration = Duration::from_secs(60);
/// A stick that leans less than this may be drifting, so it does not show that anyone holds the pad.
const DELIBERATE_LEAN: f32 = 0.35;
/// How long the faintest rumble lasts, and how much longer the strongest does.
const MIN_RUMBLE_MS: f32 = 50.0;
const EXTRA_RUMBLE_MS: f32 = 240.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadChange {
    /// `is_new` says that this pad has not been here since launch.
    Plugged { pad: Device, is_new: bool },
    /// `was_used` says that someone has touched it since launch.
    Unplugged { pad: Device, was_used: bool },
}

#[derive(Default)]
struct Pad {
    /// Indexed by [`Stick`], before the dead zone.
    leans: [Vec2; 2],
    is_in_use: bool,
    /// The effect, which stops when it is dropped, and when it ends.
    rumble: Option<(Effect, Instant)>,
}

#[derive(Default)]
pub struct Pads {
    /// The sticks' dead zone, as a share of their reach.
    pub dead_zone: f32,
    /// `None` if gilrs cannot start.
    gilrs: Option<Gilrs>,
    pads: BTreeMap<usize, Pad>,
    last_used: Option<Instant>,
}

impl Pads {
    pub fn open() -> Self {
        // gilrs's own filters would put their dead zone inside the player's.
        let builder = gilrs::GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let gilrs = builder.set_axis_to_btn(TRIGGER[0], TRIGGER[1]).build();
        let gilrs = gilrs.inspect_err(|error| log::warn!("playing without gamepads: {error}")).ok();
        let pads =
            gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| (id.into(), Pad::default())).collect();
        Self { gilrs, pads, ..Self::default() }
    }

    pub fn is_in_hand(&self) -> bool {
        self.last_used.is_some_and(|used| used.elapsed() < IN_HAND)
    }

    /// Sends presses and leans to `queue`, or drops them if there is none, up to the next pad that comes or goes.
    pub fn poll(&mut self, mut queue: Option<&mut InputQueue>) -> Option<PadChange> {
        loop {
            let gilrs = self.gilrs.as_mut()?;
            let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            gilrs.update(&event);
            if let Some(change) = self.handle_event(event.id.into(), event.event, queue.as_deref_mut()) {
                return Some(change);
            }
        }
    }

    /// `strength` is from 0 to 1. A pad that cannot rumble stays still.
    pub fn rumble(&mut self, device: Device, strength: f32) -> Option<()> {
        let gilrs = self.gilrs.as_mut()?;
        let (id, _) = gilrs
            .gamepads()
            .find(|(id, pad)| Device::Pad((*id).into()) == device && pad.is_ff_supported())?;
        let length = Duration::from_millis((MIN_RUMBLE_MS + EXTRA_RUMBLE_MS * strength * strength) as u64);
        let (running, end) = (&mut self.pads.entry(id.into()).or_default().rumble, Instant::now() + length);
        // A tap must not cut a jolt short.
        if running.as_ref().is_some_and(|&(_, running_end)| running_end >= end) {
            return None;
        }
        let length = Ticks::from(length);
        // gilrs plays on past the end of a repeat, so a silence must follow.
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for: length, with_delay: length + length, ..Replay::default() },
            ..BaseEffect::default()
        };
        let magnitude = |share: f32| (share * f32::from(u16::MAX)) as u16;
        // The heavy motor is kept for heavy blows.
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Weak { magnitude: magnitude(strength) }))
            .add_effect(motor(BaseEffectType::Strong { magnitude: magnitude(strength * strength) }))
            .repeat(Repeat::For(length))
            .gamepads(&[id])
            .finish(gilrs);
        running.insert((effect.ok()?, end)).0.play().ok()
    }

    fn handle_event(
        &mut self,
        id: usize,
        event: EventType,
        queue: Option<&mut InputQueue>,
    ) -> Option<PadChange> {
        let (device, is_new) = (Device::Pad(id), !self.pads.contains_key(&id));
        let pad = self.pads.entry(id).or_default();
        let is_deliberate = match event {
            EventType::Connected => return Some(PadChange::Plugged { pad: device, is_new }),
            EventType::Disconnected => {
                if let Some(queue) = queue {
                    queue.unplug(device);
                }
                *pad = Pad { is_in_use: pad.is_in_use, ..Pad::default() };
                return Some(PadChange::Unplugged { pad: device, was_used: pad.is_in_use });
            }
            EventType::ButtonPressed(button, _) => queue?.set_on(device, key_of(button)?, true),
            EventType::ButtonReleased(button, _) => queue?.set_on(device, key_of(button)?, false),
            EventType::AxisChanged(axis, value, _) => {
                let stick = pad.move_axis(axis, value)?;
                let (queue, lean) = (queue?, pad.leans[stick as usize]);
                let is_deliberate = lean.length() > DELIBERATE_LEAN.max(self.dead_zone);
                if pad.is_in_use || is_deliberate {
                    queue.lean(device, stick, past_dead_zone(lean, self.dead_zone));
                }
                is_deliberate
            }
            _ => false,
        };
        if is_deliberate {
            pad.is_in_use = true;
            self.last_used = Some(Instant::now());
        }
        None
    }
}

impl Pad {
    /// Says which stick that was.
    fn move_axis(&mut self, axis: Axis, value: f32) -> Option<Stick> {
        // gilrs's y points up.
        let (stick, index, value) = match axis {
            Axis::LeftStickX => (Stick::Move, 0, value),
            Axis::LeftStickY => (Stick::Move, 1, -value),
            Axis::RightStickX => (Stick::Aim, 0, value),
            Axis::RightStickY => (Stick::Aim, 1, -value),
            _ => return None,
        };
        self.leans[stick as usize][index] = value;
        Some(stick)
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
        let changes = events.iter().filter_map(|&event| pads.handle_event(id, event, Some(queue)));
        let unplugged = changes
            .filter(|&change| change == PadChange::Unplugged { pad: Device::Pad(id), was_used: true })
            .count();
        (unplugged > 0, queue.take(Keymap::default_for(GameActions::NONE)).players[0])
    }

    #[test]
    fn the_stick_has_a_dead_zone_and_eight_ways_and_does_not_chatter_at_an_edge() {
        let (mut pads, mut queue) = (Pads { dead_zone: 0.15, ..Pads::default() }, InputQueue::default());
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
    fn a_stick_moves_in_proportion_outside_a_round_dead_zone_but_not_on_a_pad_that_only_drifts() {
        let (mut pads, mut queue) = (Pads { dead_zone: 0.15, ..Pads::default() }, InputQueue::default());
        for (stick, movement) in [
            ([0.23, 0.0], [0.0, 0.0]),
            ([0.55, 0.0], [0.5, 0.0]),
            ([0.23, 0.0], [0.1, 0.0]),
            ([0.1, 0.1], [0.0, 0.0]),
            ([0.138, 0.184], [0.06, -0.08]),
            ([-0.96, 0.0], [-1.0, 0.0]),
        ] {
            let moves = [(Axis::LeftStickX, stick[0]), (Axis::LeftStickY, stick[1])];
            let moves = moves.map(|(axis, value)| EventType::AxisChanged(axis, value, code()));
            assert_eq!(
                after(&mut pads, &mut queue, 0, &moves).1.movement().to_array(),
                movement,
                "{stick:?}"
            );
        }
        let (_, input) =
            after(&mut pads, &mut queue, 0, &[EventType::AxisChanged(Axis::RightStickY, 1.0, code())]);
        assert_eq!(input.stick(Stick::Aim), Some(Vec2::NEG_Y));
    }

    #[test]
    fn a_pad_that_comes_back_is_known() {
        let mut pads = Pads::default();
        let changes = [EventType::Connected, EventType::Disconnected, EventType::Connected];
        let plugged = |is_new| Some(PadChange::Plugged { pad: Device::Pad(2), is_new });
        assert_eq!(
            changes.map(|event| pads.handle_event(2, event, None)),
            [
                plugged(true),
                Some(PadChange::Unplugged { pad: Device::Pad(2), was_used: false }),
                plugged(false)
            ]
        );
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
