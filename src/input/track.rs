//! One player's inputs over a run, as the bytes that a replay holds. They are laid out to deflate well.
//!
//! First come four planes with a byte for each tick: how far one axis of one stick has moved since the tick before.
//! Then each tick has a record of its buttons. That is 0 if they are still held as they were. Otherwise it is a count,
//! the held actions from the oldest press on, and perhaps a length and the text that was typed.

use super::action::MAX_ACTIONS;
use super::value::STICK_STEPS;
use super::{BACKSPACE, Input};
use crate::base::is_printable;

const AXES: usize = 4;
const UNCHANGED: u8 = 0;
/// Added to a record's count, which is one more than the number of actions.
const HAS_TEXT: u8 = 0x80;
/// Added to an action's index.
const IS_PRESSED: u8 = 0x10;
/// The sticks, and the longest record.
pub const MAX_BYTES_PER_TICK: usize = AXES + 26;

pub fn write(inputs: impl Iterator<Item = Input> + Clone) -> Vec<u8> {
    let mut bytes = Vec::new();
    for axis in 0..AXES {
        let steps = inputs.clone().map(|input| input.sticks.as_flattened()[axis]);
        bytes.extend(
            steps.scan(0, |before, now| Some(now.wrapping_sub(std::mem::replace(before, now)) as u8)),
        );
    }
    let mut before = Input::default();
    for input in inputs {
        if input.press_order == before.press_order && input.pressed == 0 && input.typed().is_empty() {
            bytes.push(UNCHANGED);
        } else {
            write_buttons(input, &mut bytes);
        }
        before = input;
    }
    bytes
}

fn write_buttons(input: Input, bytes: &mut Vec<u8>) {
    let mut held = Vec::from_iter((0..MAX_ACTIONS).filter(|&index| input.press_order[index] > 0));
    held.sort_by_key(|&index| input.press_order[index]);
    let text = input.typed();
    bytes.push(held.len() as u8 + 1 + HAS_TEXT * u8::from(!text.is_empty()));
    bytes.extend(held.iter().map(|&index| index as u8 + IS_PRESSED * (input.pressed >> index & 1) as u8));
    if !text.is_empty() {
        bytes.push(text.len() as u8);
        bytes.extend(text.bytes());
    }
}

pub struct Reader<'a> {
    planes: [&'a [u8]; AXES],
    records: &'a [u8],
    before: Input,
}

impl<'a> Reader<'a> {
    pub fn new(mut bytes: &'a [u8], ticks: usize) -> Option<Self> {
        let mut planes = [&[][..]; AXES];
        for plane in &mut planes {
            *plane = bytes.split_off(..ticks)?;
        }
        Some(Self { planes, records: bytes, before: Input::default() })
    }

    /// The next tick's input. `None` past the end, and for one that no player could have made.
    pub fn read(&mut self) -> Option<Input> {
        let mut input = match *self.records.split_off_first()? {
            UNCHANGED => self.still_held(),
            count => self.read_buttons(count)?,
        };
        input.sticks = self.before.sticks;
        for (steps, plane) in input.sticks.as_flattened_mut().iter_mut().zip(&mut self.planes) {
            *steps = steps.wrapping_add(*plane.split_off_first()? as i8);
        }
        self.before = input;
        input
            .sticks
            .as_flattened()
            .iter()
            .all(|&steps| f32::from(steps).abs() <= STICK_STEPS)
            .then_some(input)
    }

    fn still_held(&self) -> Input {
        let mut input = self.before.without_typing();
        input.pressed = 0;
        input
    }

    fn read_buttons(&mut self, count: u8) -> Option<Input> {
        let mut input = Input::default();
        for &action in self.records.split_off(..usize::from(count & !HAS_TEXT).checked_sub(1)?)? {
            let index = Some(usize::from(action & !IS_PRESSED)).filter(|&index| index < MAX_ACTIONS)?;
            input.hold(index, action & IS_PRESSED != 0);
        }
        if count & HAS_TEXT == 0 {
            return Some(input);
        }
        let length = usize::from(*self.records.split_off_first()?);
        let mut text = str::from_utf8(self.records.split_off(..length)?).ok()?.chars();
        text.all(|letter| (is_printable(letter) || letter == BACKSPACE) && input.type_character(letter))
            .then_some(input)
    }
}
