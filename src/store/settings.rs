//! What the player has chosen, and the name and the range of each setting.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use glam::UVec2;
use toml::Value;

use crate::input::{ACTIONS, Action, Bindings, Key, Slot};

pub const SPEED_PERCENTS: RangeInclusive<u32> = 50..=100;
const WINDOW_SIDES: RangeInclusive<u32> = 160..=16_384;
const FRAME_CAPS: RangeInclusive<u32> = 10..=10_000;
/// In the order of [`Slot::ALL`].
const SLOT_NAMES: [&str; 3] = ["key", "second_key", "pad"];
/// In the order of [`Action::ALL`].
const ACTION_NAMES: [&str; ACTIONS] = [
    "right",
    "down",
    "left",
    "up",
    "turn_left",
    "turn_right",
    "forward",
    "fire",
    "confirm",
    "pause",
    "restart",
    "menu",
    "options",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub music_percent: u32,
    pub effects_percent: u32,
    pub full_screen: bool,
    pub vsync: bool,
    /// In frames a second, or 0 for none.
    pub frame_cap: u32,
    pub speed_percent: u32,
    pub reduced_motion: bool,
    pub assists: bool,
    /// Before the desktop's scale factor.
    pub window: UVec2,
    pub controls: Bindings,
    /// What the player's layout prints on the keys where it is not QWERTY. Most systems tell only once a key is pressed.
    pub labels: BTreeMap<Key, char>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_percent: 100,
            effects_percent: 100,
            full_screen: false,
            vsync: true,
            frame_cap: 0,
            speed_percent: 100,
            reduced_motion: false,
            assists: true,
            window: UVec2::new(1280, 720),
            controls: Bindings::default(),
            labels: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// A size that is too small to be found again is not kept.
    pub fn remember_window(&mut self, size: UVec2) {
        if size.to_array().iter().all(|side| WINDOW_SIDES.contains(side)) {
            self.window = size;
        }
    }

    pub fn remember_label(&mut self, key: Key, label: char) {
        if self.labels.contains_key(&key) || !key.label().starts_with(label) {
            self.labels.insert(key, label);
        }
    }

    /// Each setting's name and value, in the order of the file.
    pub(super) fn entries(&self) -> Vec<(String, Value)> {
        let plain: [(&str, Value); _] = [
            ("music_percent", self.music_percent.into()),
            ("effects_percent", self.effects_percent.into()),
            ("full_screen", self.full_screen.into()),
            ("vsync", self.vsync.into()),
            ("frame_cap", self.frame_cap.into()),
            ("speed_percent", self.speed_percent.into()),
            ("reduced_motion", self.reduced_motion.into()),
            ("assists", self.assists.into()),
            ("window_width", self.window.x.into()),
            ("window_height", self.window.y.into()),
        ];
        let bindings = bindings()
            .map(|(name, action, slot)| (name, self.controls.key(action, slot).map_or("", Key::name).into()));
        let labels = self.labels.iter().map(|(key, label)| (label_name(*key), label.to_string().into()));
        plain
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .chain(bindings)
            .chain(labels)
            .collect()
    }

    /// The error says what is wrong, and then nothing has changed.
    pub(super) fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let number = |range: RangeInclusive<u32>| {
            let number = value
                .as_integer()
                .and_then(|number| number.try_into().ok())
                .filter(|number| range.contains(number));
            number
                .ok_or_else(|| format!("{name} is a whole number from {} to {}", range.start(), range.end()))
        };
        let switch = || value.as_bool().ok_or_else(|| format!("{name} is true or false"));
        match name {
            "music_percent" => self.music_percent = number(0..=100)?,
            "effects_percent" => self.effects_percent = number(0..=100)?,
            "full_screen" => self.full_screen = switch()?,
            "vsync" => self.vsync = switch()?,
            "frame_cap" => {
                self.frame_cap =
                    number(0..=0).or_else(|_| number(FRAME_CAPS)).map_err(|why| why + ", or 0 for none")?
            }
            "speed_percent" => self.speed_percent = number(SPEED_PERCENTS)?,
            "reduced_motion" => self.reduced_motion = switch()?,
            "assists" => self.assists = switch()?,
            "window_width" => self.window.x = number(WINDOW_SIDES)?,
            "window_height" => self.window.y = number(WINDOW_SIDES)?,
            _ => self.set_key(name, value.as_str())?,
        }
        Ok(())
    }

    fn set_key(&mut self, name: &str, text: Option<&str>) -> Result<(), String> {
        if let Some(&key) = Key::ALL.iter().find(|&&key| name == label_name(key)) {
            let label = text.and_then(|text| text.parse().ok()).filter(|label: &char| !label.is_control());
            self.labels.insert(key, label.ok_or_else(|| format!("{name} is one character, in quotes"))?);
            return Ok(());
        }
        let (_, action, slot) =
            bindings().find(|(known, ..)| known == name).ok_or("there is no such setting")?;
        match text.and_then(Key::named).filter(|&key| slot.takes(key)) {
            Some(key) => self.controls.bind(action, slot, key),
            None if slot == Slot::SecondKey && text == Some("") => self.controls.clear_second_key(action),
            None if slot == Slot::Pad => {
                return Err(format!("{name} is a button in quotes, such as \"PadA\""));
            }
            None => {
                return Err(format!(
                    "{name} is a key in quotes, such as \"J\" or \"Space\", and not F3, F11, F12 or Alt"
                ));
            }
        }
        Ok(())
    }
}

fn bindings() -> impl Iterator<Item = (String, Action, Slot)> {
    Slot::ALL.into_iter().flat_map(|slot| {
        Action::ALL.map(|action| {
            (format!("{}.{}", SLOT_NAMES[slot as usize], ACTION_NAMES[action as usize]), action, slot)
        })
    })
}

fn label_name(key: Key) -> String {
    format!("label.{}", key.name().to_lowercase())
}
