//! Colours, in the gamma space that the art is drawn in, with straight alpha.

use glam::{Vec3, Vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(Vec4);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const INK: Self = Self::hex(0x2b1d33);
    pub const CREAM: Self = Self::hex(0xfff4dc);
    pub const GOLD: Self = Self::hex(0xffc93c);
    pub const ORANGE: Self = Self::hex(0xff8a3d);
    pub const RED: Self = Self::hex(0xef4a4f);
    pub const PINK: Self = Self::hex(0xff7eb6);
    pub const VIOLET: Self = Self::hex(0x8f6be0);
    pub const BLUE: Self = Self::hex(0x4aa3f0);
    pub const TEAL: Self = Self::hex(0x35c4b0);
    pub const GREEN: Self = Self::hex(0x62bf4a);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self(Vec4::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0))
    }

    pub fn from_rgb([r, g, b]: [f32; 3]) -> Self {
        Self(Vec4::new(r, g, b, 1.0))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0.with_w(self.alpha() * opacity.clamp(0.0, 1.0)))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share.clamp(0.0, 1.0)))
    }

    pub fn rgb(self) -> Vec3 {
        self.0.truncate()
    }

    pub fn alpha(self) -> f32 {
        self.0.w
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
    }

    pub(super) fn premultiplied(self) -> [u8; 4] {
        Self((self.rgb() * self.alpha()).extend(self.alpha())).bytes()
    }
}
