//! Swept collision: where a moving circle first meets a box, however fast it goes.

use glam::{Vec2, vec2};

use super::{Circle, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The share of the motion that is made before the contact, from 0 to 1.
    pub time: f32,
    /// A unit vector out of the box.
    pub normal: Vec2,
}

/// The first contact of `circle` with `solid` along `motion`. Moving away from a surface is never a hit.
pub fn sweep(circle: Circle, motion: Vec2, solid: Rect) -> Option<Hit> {
    if circle.touches_box(solid) {
        let normal = (circle.centre - solid.clamp(circle.centre)).normalize_or(-motion.normalize_or_zero());
        return (motion.dot(normal) < 0.0).then_some(Hit { time: 0.0, normal });
    }
    let Rect { min, max } = solid;
    let faces = [(min, Vec2::NEG_X), (min, Vec2::NEG_Y), (max, Vec2::X), (max, Vec2::Y)]
        .map(|(corner, normal)| meet_face(circle, motion, solid, corner, normal));
    let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|at| meet_point(circle, motion, at));
    let hits = faces.into_iter().chain(corners).flatten();
    hits.filter(|hit| (0.0..=1.0).contains(&hit.time)).min_by(|a, b| a.time.total_cmp(&b.time))
}

fn meet_face(circle: Circle, motion: Vec2, solid: Rect, corner: Vec2, normal: Vec2) -> Option<Hit> {
    let closing = -motion.dot(normal);
    let time = ((circle.centre - corner).dot(normal) - circle.radius) / closing;
    let along = normal.perp().abs();
    let contact = (circle.centre + motion * time).dot(along);
    (closing > 0.0 && (solid.min.dot(along)..=solid.max.dot(along)).contains(&contact))
        .then_some(Hit { time, normal })
}

fn meet_point(circle: Circle, motion: Vec2, point: Vec2) -> Option<Hit> {
    let away = circle.centre - point;
    let closing = -away.dot(motion);
    let discriminant =
        closing * closing - motion.length_squared() * (away.length_squared() - circle.radius.powi(2));
    (closing > 0.0 && discriminant >= 0.0).then(|| {
        let time = (closing - discriminant.sqrt()) / motion.length_squared();
        Hit { time, normal: (away + motion * time).normalize_or_zero() }
    })
}
