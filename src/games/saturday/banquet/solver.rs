//! Proves that keys alone can catch all of a route, and no junk (B9).
//!
//! Keys keep the tray on a row of stops, one tick's walk apart. A fuller meter is never worse, so it is enough to
//! know the fullest with which the tray can be at each stop, tick by tick.

use super::chart::{Chart, Dish, Route};
use super::junk;
use super::tray::{FULL_METER, LEFTMOST, RIGHTMOST, START_X, WALK, WIDTH};

const STOPS: usize = ((RIGHTMOST - LEFTMOST) / WALK) as usize + 1;
const STOPS_PER_TRAY: usize = (WIDTH / WALK) as usize;
/// The moves of one tick, in stops, each with its cost to the meter.
pub const MOVES: [(isize, i16); 5] = [(0, 0), (-1, 0), (1, 0), (-2, 1), (2, 1)];
const UNREACHED: i16 = -1;

/// For each stop, the fullest meter. It is negative where the tray cannot be.
pub type Meters = [i16; STOPS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dash {
    Never,
    OnTheMeter,
    Endless,
}

fn x_of(stop: usize) -> f32 {
    LEFTMOST + WALK * stop as f32
}

/// The first dish that is out of reach. `visit` is shown the meters after each tick before that.
pub fn first_uncatchable<'r>(
    chart: &Chart,
    route: &'r Route,
    dash: Dash,
    mut visit: impl FnMut(&Meters),
) -> Option<&'r Dish> {
    let full = if dash == Dash::Never { 0 } else { FULL_METER as i16 };
    let mut meters: Meters = std::array::from_fn(|stop| if x_of(stop) == START_X { full } else { UNREACHED });
    let stuck = chart.ticks().find(|&tick| {
        meters = moved(&meters, dash);
        for dish in chart.dishes(tick..tick + 1) {
            let is_wanted = route.during(tick..tick + 1).contains(dish);
            for (stop, meter) in meters.iter_mut().enumerate().filter(|(_, meter)| **meter >= 0) {
                *meter = match is_wanted {
                    true if dish.lands_on(x_of(stop)) => (*meter + dish.refill() as i16).min(full),
                    // The other lane's dish would count as a miss for a tray that is nearer to that lane.
                    false if std::ptr::eq(chart.route_nearest(tick, x_of(stop)), route) => *meter,
                    _ => UNREACHED,
                };
            }
        }
        junk::each(chart, tick..tick + 1, |junk| {
            let first = ((junk.x - WIDTH / 2.0 - LEFTMOST) / WALK) as usize;
            for (stop, meter) in meters.iter_mut().enumerate().skip(first).take(STOPS_PER_TRAY + 2) {
                *meter = if junk.lands_on(x_of(stop)) { UNREACHED } else { *meter };
            }
        });
        visit(&meters);
        meters.iter().all(|&meter| meter < 0)
    })?;
    Some(route.around(stuck as f32)[1])
}

fn moved(meters: &Meters, dash: Dash) -> Meters {
    let mut next = [UNREACHED; STOPS];
    for (stops, cost) in MOVES {
        let cost = if dash == Dash::Endless { 0 } else { cost };
        let (from, to) = (&meters[(-stops).max(0) as usize..], &mut next[stops.max(0) as usize..]);
        for (to, from) in to.iter_mut().zip(from) {
            *to = (from - cost).max(*to);
        }
    }
    next
}
