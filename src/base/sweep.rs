//! Swept collision: where a moving circle first meets a box, however fast it goes.

use glam::{Vec2, vec2};

use super::{Circle, Rect, squared};

/// Distances this small are rounding errors, in a field of up to a few thousand units.
const TOLERANCE: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The share of the motion that is made before the contact, from 0 to 1.
    pub time: f32,
    /// A unit vector out of the box.
    pub normal: Vec2,
}

/// The first contact of `circle` with any of `solids` along `motion`, and the tag of that solid.
///
/// Boxes that lie side by side act as one surface: the corners at their seam are never hit.
pub fn sweep_all<T>(
    circle: Circle,
    motion: Vec2,
    solids: impl IntoIterator<Item = (T, Rect)>,
) -> Option<(T, Hit)> {
    let hits = solids.into_iter().filter_map(|(tag, solid)| Some((tag, sweep(circle, motion, solid)?)));
    hits.min_by(|(_, a), (_, b)| lateness(*a, motion).total_cmp(&lateness(*b, motion)))
}

/// The first contact of `circle` with `solid` along `motion`. Moving away from a surface is never a hit, so a circle
/// that starts in contact, or inside, can always leave.
pub fn sweep(circle: Circle, motion: Vec2, solid: Rect) -> Option<Hit> {
    if !solid.grown(motion.abs() + circle.radius + TOLERANCE).contains(circle.centre) {
        return None;
    }
    if Circle::new(circle.centre, circle.radius + TOLERANCE).touches_box(solid) {
        let normal = way_out(circle.centre, solid);
        return (motion.dot(normal) < 0.0).then_some(Hit { time: 0.0, normal });
    }
    let Rect { min, max } = solid;
    let faces = [(min, Vec2::NEG_X), (min, Vec2::NEG_Y), (max, Vec2::X), (max, Vec2::Y)]
        .map(|(corner, normal)| meet_face(circle, motion, solid, corner, normal));
    let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|at| meet_point(circle, motion, at));
    let hits = faces.into_iter().chain(corners).flatten();
    hits.filter(|hit| (0.0..=1.0).contains(&hit.time))
        .min_by(|a, b| lateness(*a, motion).total_cmp(&lateness(*b, motion)))
}

/// Orders hits by time, except that a face beats a corner that comes sooner by no more than a rounding error.
fn lateness(hit: Hit, motion: Vec2) -> f32 {
    let is_corner = hit.normal.x != 0.0 && hit.normal.y != 0.0;
    hit.time + if is_corner { TOLERANCE / motion.dot(hit.normal).abs() } else { 0.0 }
}

fn way_out(point: Vec2, solid: Rect) -> Vec2 {
    (point - solid.clamp(point)).try_normalize().unwrap_or_else(|| {
        let offset = point - solid.centre();
        let depth = solid.size() / 2.0 - offset.abs();
        let axis = if depth.x < depth.y { Vec2::X } else { Vec2::Y };
        axis * offset.signum()
    })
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
        closing * closing - motion.length_squared() * (away.length_squared() - squared(circle.radius));
    (closing > 0.0 && discriminant >= 0.0).then(|| {
        let time = (closing - discriminant.sqrt()) / motion.length_squared();
        Hit { time, normal: (away + motion * time).normalize_or_zero() }
    })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::base::seeded;

    const BOX: Rect = Rect::new(500.0, 300.0, 50.0, 40.0);
    const RADIUS: f32 = 10.0;

    fn hit(from: Vec2, motion: Vec2) -> Option<Hit> {
        sweep(Circle::new(from, RADIUS), motion, BOX)
    }

    fn gap(centre: Vec2) -> f32 {
        centre.distance(BOX.clamp(centre)) - RADIUS
    }

    #[test]
    fn a_face_is_hit_by_a_motion_that_would_jump_the_whole_box() {
        let expected = Hit { time: 0.09, normal: Vec2::NEG_Y };
        assert_eq!(hit(vec2(520.0, 200.0), vec2(0.0, 1000.0)), Some(expected));
    }

    #[test]
    fn a_corner_is_round() {
        let Hit { time, normal } = hit(vec2(494.0, 282.0), vec2(0.0, 20.0)).unwrap();
        assert!((time - 0.5).abs() < 1e-4 && normal.abs_diff_eq(vec2(-0.6, -0.8), 1e-4));
        assert_eq!(hit(vec2(482.0, 302.0), vec2(20.0, -20.0)), None);
    }

    #[test]
    fn a_circle_in_contact_may_leave_slide_or_rest_but_not_enter() {
        let resting = vec2(520.0, 290.0);
        assert_eq!([Vec2::NEG_Y, Vec2::X, Vec2::ZERO].map(|motion| hit(resting, motion)), [None; 3]);
        assert_eq!(hit(resting, Vec2::ONE), Some(Hit { time: 0.0, normal: Vec2::NEG_Y }));
    }

    #[test]
    fn a_circle_inside_leaves_by_the_nearest_face() {
        let inside = vec2(547.0, 320.0);
        assert_eq!(hit(inside, Vec2::X), None);
        assert_eq!(hit(inside, Vec2::NEG_X), Some(Hit { time: 0.0, normal: Vec2::X }));
    }

    #[test]
    fn any_motion_stops_on_the_surface_or_never_touches_it() {
        let mut random = seeded(1);
        let mut point = || vec2(random.random_range(-90.0..90.0), random.random_range(-90.0..90.0));
        let mut hits = 0;
        for _ in 0..5000 {
            let (from, motion) = (BOX.centre() + point(), point() * 2.0);
            if gap(from) < 0.0 {
                continue;
            }
            let found = hit(from, motion);
            let made = motion * found.map_or(1.0, |hit| hit.time);
            assert!((0..=100).all(|step| gap(from + made * step as f32 / 100.0) > -0.01), "{from} {motion}");
            if let Some(Hit { normal, .. }) = found {
                hits += 1;
                assert!(gap(from + made).abs() < 0.01 && normal.is_normalized() && normal.dot(motion) < 0.0);
            }
        }
        assert!(hits > 500, "{hits}");
    }

    #[test]
    fn a_seam_is_as_flat_as_a_face() {
        let row = [("left", BOX), ("right", Rect::new(550.0, 300.0, 50.0, 40.0))];
        for step in -500..=500 {
            for motion in [vec2(0.0, 9.0), vec2(7.3, 8.1), vec2(-9.7, 0.9)] {
                let from = vec2(550.0 + step as f32 * 1e-4, 290.0) - motion * 0.37;
                let (_, hit) = sweep_all(Circle::new(from, RADIUS), motion, row).unwrap();
                assert!(hit.normal.abs_diff_eq(Vec2::NEG_Y, 1e-4), "{from} {motion} {hit:?}");
            }
        }
    }
}
