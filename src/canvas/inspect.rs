//! Lets tests see what a frame really holds, without a GPU.

use std::f32::consts::TAU;

use glam::{I16Vec2, Vec2};

use super::instance::{FLASH, LIT, STEPS_PER_UNIT};
use super::{AtlasRegion, Frame};

/// An instance, unpacked. Positions are in canvas units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawn {
    pub region: AtlasRegion,
    pub centre: Vec2,
    /// A side is negative if it is mirrored.
    pub size: Vec2,
    /// The angle in radians, from 0 to a whole turn.
    pub angle: f32,
    pub tint: [u8; 4],
    pub lit: bool,
    pub flashing: bool,
    /// The name of its effect's slot.
    pub effect: Option<&'static str>,
}

fn units(steps: [i16; 2]) -> Vec2 {
    I16Vec2::from_array(steps).as_vec2() / STEPS_PER_UNIT
}

impl Frame {
    /// Every sprite that shows one of `regions`, back to front.
    pub fn drawn(&self, regions: &[AtlasRegion]) -> Vec<Drawn> {
        let unpack = |(index, sprite): (usize, &super::Instance)| {
            let region = *regions.iter().find(|region| region.index == sprite.region_and_flags & 0xfff)?;
            let [lit, flashing] = [LIT, FLASH].map(|flag| sprite.region_and_flags & flag != 0);
            let size = units(sprite.size);
            let angle = f32::from(sprite.angle_and_viewport & 0xfff) / 4096.0 * TAU;
            let effect =
                self.sprite_effects.iter().find(|job| job.depth == index).map(|job| job.input.slot.name);
            let centre = units(sprite.corner) + size.abs() / 2.0;
            Some(Drawn { region, centre, size, angle, tint: sprite.tint, lit, flashing, effect })
        };
        self.sprites.iter().enumerate().filter_map(unpack).collect()
    }

    /// The slices of every drawing of `panel`.
    pub fn slices_of(&self, panel: super::NineSlice) -> Vec<Drawn> {
        self.drawn(&panel.slices)
    }

    /// Every sprite's region index and top left corner, back to front.
    pub fn corners(&self) -> impl Iterator<Item = (u16, Vec2)> {
        self.sprites.iter().map(|sprite| (sprite.region_and_flags & 0xfff, units(sprite.corner)))
    }

    pub fn shows(&self, region: AtlasRegion) -> bool {
        !self.drawn(&[region]).is_empty()
    }

    /// The text and centre of every label that can be seen.
    pub fn words(&self) -> Vec<(&str, Vec2)> {
        let seen = self.labels.iter().filter(|label| label.colour.alpha() > 0.0);
        seen.map(|label| (&self.text[label.text.clone()], label.bounds().centre())).collect()
    }

    /// Whether some label contains `words`.
    pub fn says(&self, words: &str) -> bool {
        self.words().iter().any(|(text, _)| text.contains(words))
    }

    /// The centres of the labels that are exactly `words`.
    pub fn centres_of(&self, words: &str) -> Vec<Vec2> {
        self.words().into_iter().filter(|(text, _)| *text == words).map(|(_, centre)| centre).collect()
    }
}
