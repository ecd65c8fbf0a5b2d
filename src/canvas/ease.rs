//! Curves from 0 to 1. Each clamps its input, so an age divided by a duration can go straight in.

/// Slow at both ends.
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Quick, then settling.
pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// Overshoots by a tenth and comes back.
pub fn pop(t: f32) -> f32 {
    const SPRING: f32 = 1.7;
    let left = t.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * ((SPRING + 1.0) * left + SPRING)
}

/// Starts at 1 and rings down to 0: the squash after a knock.
pub fn wobble(t: f32) -> f32 {
    const SWINGS: f32 = 1.5;
    let t = t.clamp(0.0, 1.0);
    (t * SWINGS * std::f32::consts::TAU).cos() * (1.0 - t).powi(2)
}

/// Swings between -1 and 1, once for each whole number in `turns`.
pub fn wave(turns: f32) -> f32 {
    (turns * std::f32::consts::TAU).sin()
}

/// A fixed, random-looking number from 0 to 1: for placing stars or grass without storing them.
pub fn scatter(index: u32, salt: u32) -> f32 {
    let mut bits =
        index.wrapping_add(salt.wrapping_mul(0x9e37_79b9)).wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0xc2b2_ae35);
    ((bits ^ (bits >> 16)) >> 8) as f32 / (1 << 24) as f32
}
