//! Lets tests see what a frame really holds, without a GPU.

use glam::{I16Vec2, Vec2};

use super::instance::STEPS_PER_UNIT;
use super::{AtlasRegion, Frame, Instance};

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
    /// Every sprite and its index, back to front. The crowd's members share one index.
    fn indexed(&self) -> impl Iterator<Item = (usize, Instance)> {
        self.sprites.iter().enumerate().flat_map(|(index, &sprite)| {
            let crowd = self.crowd.as_ref().filter(|crowd| crowd.index == index);
            let members = crowd.into_iter().flat_map(|crowd| crowd.instances());
            members.chain(crowd.is_none().then_some(sprite)).map(move |sprite| (index, sprite))
        })
    }

    /// Every sprite, back to front, with the crowd's members.
    pub fn instances(&self) -> Vec<Instance> {
        self.indexed().map(|(_, sprite)| sprite).collect()
    }

    /// Every sprite that shows one of `regions`, back to front.
    pub fn drawn(&self, regions: &[AtlasRegion]) -> Vec<Drawn> {
        let unpack = |(index, sprite @ Instance { look, .. }): (usize, Instance)| {
            Some(Drawn {
                region: *regions.iter().find(|region| region.index == look.region())?,
                centre: sprite.rect().centre(),
                size: units(look.size),
                angle: look.angle(),
                tint: look.tint,
                lit: look.is_lit(),
                flashing: look.is_flashing(),
                effect: self
                    .sprite_effects
                    .iter()
                    .find(|job| job.depth == index)
                    .map(|job| job.input.slot.name),
            })
        };
        self.indexed().filter_map(unpack).collect()
    }

    /// The slices of every drawing of `panel`.
    pub fn slices_of(&self, panel: super::NineSlice) -> Vec<Drawn> {
        self.drawn(&panel.slices)
    }

    /// Every sprite's region index and top left corner, back to front.
    pub fn corners(&self) -> impl Iterator<Item = (u16, Vec2)> {
        self.indexed().map(|(_, sprite)| (sprite.look.region(), units(sprite.corner)))
    }

    /// Every sprite's alpha, back to front.
    pub fn opacities(&self) -> impl Iterator<Item = u8> {
        self.indexed().map(|(_, sprite)| sprite.look.tint[3])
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
