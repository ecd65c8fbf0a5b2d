//! What the player has chosen, and the name and the range of each setting.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use glam::UVec2;
use strum::VariantArray;
use toml_edit::Value;

use crate::input::{Action, Bindings, Key, Slot};

pub const SPEED_PERCENTS: RangeInclusive<u32> = 50..=100;
pub const RENDER_SCALE_PERCENTS: RangeInclusive<u32> = 30..=100;
pub const DEAD_ZONE_PERCENTS: RangeInclusive<u32> = 0..=50;
pub const MAX_FRAME_LATENCY: u32 = 3;
const WINDOW_SIDES: RangeInclusive<u32> = 160..=16_384;
const FRAME_CAPS: RangeInclusive<u32> = 10..=10_000;
const CHOICE_PREFIX: &str = "last.";

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub music_percent: u32,
    pub effects_percent: u32,
    pub full_screen: bool,
    pub vsync: bool,
    /// The most frames a second, or 0 for none.
    pub frame_cap: u32,
    /// How many frames may wait for the monitor, or 0 for what suits it.
    pub frame_latency: u32,
    /// The share of the window's width and height that all but text is drawn at.
    pub render_scale_percent: u32,
    pub speed_percent: u32,
    pub reduced_motion: bool,
    /// How far a stick leans before it counts.
    pub dead_zone_percent: u32,
    pub rumble: bool,
    /// Whether the mouse plays, besides working the menus.
    pub mouse: bool,
    /// Whether each of the games' assists is on, by name.
    pub assists: BTreeMap<&'static str, bool>,
    /// The window's size, before the desktop's scale factor.
    pub window: UVec2,
    pub bindings: Bindings,
    /// What the player's layout prints on the keys where it is not QWERTY. Most systems tell only once a key is pressed.
    pub key_labels: BTreeMap<Key, char>,
    /// What was chosen last, such as a game's mode, by name.
    pub(super) choices: BTreeMap<String, String>,
}

impl Settings {
    /// The defaults, for games that declare these actions and assists.
    pub fn new(bindings: Bindings, assists: impl IntoIterator<Item = &'static str>) -> Self {
        Self {
            music_percent: 100,
            effects_percent: 100,
            full_screen: false,
            vsync: true,
            frame_cap: 0,
            frame_latency: 0,
            render_scale_percent: 100,
            speed_percent: 100,
            reduced_motion: false,
            dead_zone_percent: 15,
            rumble: true,
            mouse: true,
            assists: assists.into_iter().map(|name| (name, true)).collect(),
            window: UVec2::new(1280, 720),
            bindings,
            key_labels: BTreeMap::new(),
            choices: BTreeMap::new(),
        }
    }

    /// A size that is too small to be found again is not kept.
    pub fn remember_window(&mut self, size: UVec2) {
        if size.to_array().iter().all(|side| WINDOW_SIDES.contains(side)) {
            self.window = size;
        }
    }

    pub fn remember_label(&mut self, key: Key, label: char) {
        if self.key_labels.contains_key(&key) || !key.label().starts_with(label) {
            self.key_labels.insert(key, label);
        }
    }

    /// Empty for the default.
    pub fn choice(&self, name: &str) -> &str {
        self.choices.get(name).map_or("", String::as_str)
    }

    pub fn remember_choice(&mut self, name: &str, value: &str) {
        if self.choice(name) != value {
            self.choices.insert(name.to_owned(), value.to_owned());
        }
    }

    /// Each setting's name and its value as TOML, in the order of the file.
    pub(super) fn entries(&self) -> Vec<(String, String)> {
        let plain = [
            ("music_percent", self.music_percent.to_string()),
            ("effects_percent", self.effects_percent.to_string()),
            ("full_screen", self.full_screen.to_string()),
            ("vsync", self.vsync.to_string()),
            ("frame_cap", self.frame_cap.to_string()),
            ("frame_latency", self.frame_latency.to_string()),
            ("render_scale_percent", self.render_scale_percent.to_string()),
            ("speed_percent", self.speed_percent.to_string()),
            ("reduced_motion", self.reduced_motion.to_string()),
            ("dead_zone_percent", self.dead_zone_percent.to_string()),
            ("rumble", self.rumble.to_string()),
            ("mouse", self.mouse.to_string()),
        ];
        let assists = self.assists.iter().map(|(&name, is_on)| (name, is_on.to_string()));
        let window =
            [("window_width", self.window.x.to_string()), ("window_height", self.window.y.to_string())];
        let quoted = |text: &str| Value::from(text).to_string();
        let bindings = self.binding_names().map(|(name, action, slot)| {
            (name, quoted(self.bindings.key(action, slot).map_or("", Key::name)))
        });
        let labels =
            self.key_labels.iter().map(|(&key, label)| (label_name(key), quoted(&label.to_string())));
        let entries =
            plain.into_iter().chain(assists).chain(window).map(|(name, value)| (name.to_owned(), value));
        let choices =
            self.choices.iter().map(|(name, value)| (format!("{CHOICE_PREFIX}{name}"), quoted(value)));
        entries.chain(bindings).chain(labels).chain(choices).collect()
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
            "frame_latency" => self.frame_latency = number(0..=MAX_FRAME_LATENCY)?,
            "render_scale_percent" => self.render_scale_percent = number(RENDER_SCALE_PERCENTS)?,
            "speed_percent" => self.speed_percent = number(SPEED_PERCENTS)?,
            "reduced_motion" => self.reduced_motion = switch()?,
            "dead_zone_percent" => self.dead_zone_percent = number(DEAD_ZONE_PERCENTS)?,
            "rumble" => self.rumble = switch()?,
            "mouse" => self.mouse = switch()?,
            "window_width" => self.window.x = number(WINDOW_SIDES)?,
            "window_height" => self.window.y = number(WINDOW_SIDES)?,
            _ if name.starts_with(CHOICE_PREFIX) => {
                let text = value.as_str().ok_or_else(|| format!("{name} is text, in quotes"))?;
                self.remember_choice(&name[CHOICE_PREFIX.len()..], text);
            }
            _ => match self.assists.get_mut(name) {
                Some(is_on) => *is_on = switch()?,
                None => self.set_key(name, value.as_str())?,
            },
        }
        Ok(())
    }

    fn set_key(&mut self, name: &str, text: Option<&str>) -> Result<(), String> {
        if let Some(&key) = Key::VARIANTS.iter().find(|&&key| name == label_name(key)) {
            let label = text.and_then(|text| text.parse().ok()).filter(|label: &char| !label.is_control());
            self.key_labels.insert(key, label.ok_or_else(|| format!("{name} is one character, in quotes"))?);
            return Ok(());
        }
        let (_, action, slot) =
            self.binding_names().find(|(known, ..)| known == name).ok_or("there is no such setting")?;
        match text.and_then(|text| text.parse().ok()).filter(|&key| slot.accepts(key)) {
            Some(key) => self.bindings.bind(action, slot, key),
            None if slot.may_be_empty(action) && text == Some("") => self.bindings.clear(action, slot),
            None if slot.is_on_pad() => {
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

    /// Each binding's name in the file, such as `second_key.left`.
    fn binding_names(&self) -> impl Iterator<Item = (String, Action, Slot)> {
        Slot::VARIANTS.iter().flat_map(|&slot| {
            let table: &str = slot.into();
            self.bindings
                .actions()
                .filter(move |&action| slot.serves(action))
                .map(move |action| (format!("{table}.{}", action.name), action, slot))
        })
    }
}

fn label_name(key: Key) -> String {
    format!("label.{}", key.name().to_lowercase())
}
