//! Boxes, circles and the four directions. Y points down, and angles turn clockwise from the right.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::squared;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(left, top), max: Vec2::new(left + width, top + height) }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    /// One tile of a grid that starts at `origin`. Neighbours share their edges exactly, so they leave no seam.
    pub fn tile(origin: Vec2, size: Vec2, cell: IVec2) -> Self {
        Self { min: origin + size * cell.as_vec2(), max: origin + size * (cell + 1).as_vec2() }
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub fn grown(self, margin: Vec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The largest box of `shape`'s proportions that fits in the middle of this one.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::around(self.centre(), shape * (self.size() / shape).min_element())
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Boxes that only share an edge do not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The point of the box that is nearest to `point`.
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    pub fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    pub fn touches(self, other: Self) -> bool {
        self.centre.distance_squared(other.centre) < squared(self.radius + other.radius)
    }

    pub fn touches_box(self, rect: Rect) -> bool {
        self.touches(Self::new(rect.clamp(self.centre), 0.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The one closest to `vector`.
    pub fn along(vector: Vec2) -> Self {
        match (vector.x.abs() >= vector.y.abs(), vector.x >= 0.0, vector.y >= 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Down,
            (false, _, false) => Self::Up,
        }
    }

    pub fn step(self) -> IVec2 {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y][self as usize]
    }

    pub fn vector(self) -> Vec2 {
        self.step().as_vec2()
    }

    pub fn angle(self) -> f32 {
        self as usize as f32 * std::f32::consts::FRAC_PI_2
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn boxes_that_share_an_edge_do_not_overlap() {
        let rect = Rect::new(0.0, 0.0, 10.0, 10.0);
        assert!(!rect.overlaps(Rect::new(10.0, 0.0, 10.0, 10.0)));
        assert!(rect.overlaps(Rect::new(9.9, 9.9, 10.0, 10.0)));
    }

    #[test]
    fn circles_touch_within_the_sum_of_their_radii() {
        let circle = Circle::new(Vec2::ZERO, 2.0);
        assert!(circle.touches(Circle::new(vec2(3.0, 4.0), 3.1)));
        assert!(!circle.touches(Circle::new(vec2(3.0, 4.0), 2.9)));
    }

    #[test]
    fn a_fitted_box_keeps_its_shape_and_the_centre() {
        assert_eq!(Rect::new(0.0, 0.0, 100.0, 40.0).fit(vec2(2.0, 1.0)), Rect::new(10.0, 0.0, 80.0, 40.0));
    }

    #[test]
    fn a_direction_agrees_with_its_vector_angle_and_opposite() {
        for direction in Direction::ALL {
            assert_eq!(Direction::along(direction.vector()), direction);
            assert!(Vec2::from_angle(direction.angle()).abs_diff_eq(direction.vector(), 1e-6));
            assert_eq!(direction.opposite().step(), -direction.step());
        }
    }
}
