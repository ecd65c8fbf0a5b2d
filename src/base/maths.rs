//! Maths that gives the same bits on every platform, so that a seed means one game.
//!
//! The standard library's `sin`, `powi`, `round` and the like call the system, and each system has its own.
//! Rules take those from `libm`, or from glam, which is built on it. `tests/suite/layers.rs` keeps it so.

pub const fn squared(value: f32) -> f32 {
    value * value
}
