//! The room that a face needs to be seen as one thing.
//!
//! The eye joins what is nearest. So a symbol in parts needs its neighbours farther off than its parts
//! are from each other, by a distance that grows with it; and nothing may sit in its bays.

use kurbo::{Point, Rect};

use super::polygons::Outline;
use crate::common::geometry::{
    bounds, contains, convex_hull, edges, rounded, signed_area, squared_box_distance,
    squared_distance_to_segment,
};

/// A neighbour keeps this many times the widest inner gap away.
const APART: f64 = 1.3;
/// Two specks far apart would otherwise take a card to themselves.
const WIDEST_MOAT: f64 = 2.5;
/// An outline that fills less of its hull than this, in one part or in several, takes all of it, or a
/// stranger could pass for a piece of it.
const WISPY: f64 = 0.4;
const SCATTERED: f64 = 0.5;
/// A bay with more than this area, for a mouth of 1, is closed. A right angle has 0.25 and a half circle 0.39.
const DEEP: f64 = 0.33;
/// The eye starts from the parts that have about this share of all the edges. Which those are is
/// a matter of degree, so every cut within the range is tried.
const MAIN_SHARE: [f64; 2] = [0.068, 0.092];
/// Smaller parts lead the eye from one main part to the next, so such a step counts only up to this length.
const LONGEST_BRIDGED: f64 = 0.7;

/// In the coordinates of the face's outline.
#[derive(Debug, Clone, PartialEq)]
pub struct Room {
    /// The outline with its deep bays closed.
    pub outline: Outline,
    /// How far off that other symbols keep, where that is more than the plain gap.
    pub moat: f64,
}

impl Room {
    /// The outline itself, with no moat.
    pub fn bare(outline: &Outline) -> Self {
        Self { outline: outline.clone(), moat: 0.0 }
    }

    pub fn hull(outline: &Outline, inner_gap: f64) -> Self {
        Self::of(vec![convex_hull(outline.corners())], outline, inner_gap)
    }

    pub fn around(outline: &Outline, inner_gap: f64) -> Self {
        if outline.area() < if outline.parts().len() > 1 { SCATTERED } else { WISPY } {
            return Self::hull(outline, inner_gap);
        }
        Self::of(outline.parts().iter().map(|part| closed(part)).collect(), outline, inner_gap)
    }

    /// The area of its hull with half of the moat round it.
    pub fn footprint(&self) -> f64 {
        let half = self.moat / 2.0;
        1.0 + 4.0 * self.outline.reach() * half + std::f64::consts::PI * half * half
    }

    fn of(parts: Vec<Vec<Point>>, outline: &Outline, inner_gap: f64) -> Self {
        let moat = rounded((APART * inner_gap).clamp(0.0, WIDEST_MOAT), 4);
        Self { outline: Outline::new(parts).unwrap_or_else(|| outline.clone()), moat }
    }
}

/// A polygon with a lid on each deep bay. It holds the whole of the old one.
fn closed(polygon: &[Point]) -> Vec<Point> {
    let (count, inward) = (polygon.len(), signed_area(polygon).signum());
    let at = |index: usize| polygon[index % count];
    let by_x = |&a: &usize, &b: &usize| at(a).x.total_cmp(&at(b).x);
    let (left, right) = ((0..count).min_by(by_x).unwrap_or(0), (0..count).max_by(by_x).unwrap_or(0));
    let (first, second) = (left.min(right), left.max(right));
    let (mut kept, mut spans) = (Vec::new(), vec![(second, first + count), (first, second)]);
    while let Some((from, to)) = spans.pop() {
        let mouth = at(to) - at(from);
        // Times the length of the mouth.
        let depth = |index: usize| inward * mouth.cross(at(index) - at(from));
        let area = || signed_area(&Vec::from_iter((from..=to).map(at))).abs();
        let by_depth = |&a: &usize, &b: &usize| depth(a).total_cmp(&depth(b));
        let split = match (from + 1..to).min_by(by_depth).zip((from + 1..to).max_by(by_depth)) {
            Some((outmost, _)) if depth(outmost) < 0.0 => Some(outmost),
            // A shallow bay may have a deep one in its side.
            Some((_, deepest)) if area() <= DEEP * mouth.hypot2() => Some(deepest),
            _ => None,
        };
        match split {
            Some(middle) => spans.extend([(middle, to), (from, middle)]),
            None => kept.push(at(from)),
        }
    }
    kept
}

/// A piece of ink that touches no other.
pub struct Part {
    pub polygon: Vec<Point>,
    /// The length of its edges, those of its holes too.
    pub rim: f64,
}

impl Part {
    /// A contour within another is a hole of it.
    pub fn all_of(mut contours: Vec<Vec<Point>>) -> Vec<Self> {
        contours.retain(|contour| contour.len() > 2);
        contours.sort_by(|a, b| signed_area(b).abs().total_cmp(&signed_area(a).abs()));
        let mut parts: Vec<(Rect, Self)> = Vec::new();
        for polygon in contours {
            let (rim, start) = (edges(&polygon).map(|(a, b)| a.distance(b)).sum(), polygon[0]);
            match parts.iter_mut().find(|(area, part)| area.contains(start) && contains(&part.polygon, start))
            {
                Some((_, part)) => part.rim += rim,
                None => parts.push((bounds(polygon.iter().copied()), Self { polygon, rim })),
            }
        }
        parts.into_iter().map(|(_, part)| part).collect()
    }
}

/// The longest step that the eye must take to join the parts, as a share of `unit`. Specks do not
/// count, nor does what lies within the hull of a larger part.
pub fn widest_inner_gap(mut parts: Vec<Part>, unit: f64) -> f64 {
    parts.sort_by(|a, b| b.rim.total_cmp(&a.rim));
    let whole: f64 = parts.iter().map(|part| part.rim).sum();
    let least = parts.first().map_or(0.0, |largest| (largest.rim / 4.0).min(MAIN_SHARE[0] * whole));
    let (mut seen, mut hulls): (Vec<Part>, Vec<Vec<Point>>) = Default::default();
    for part in parts.into_iter().filter(|part| part.rim >= least) {
        if !hulls.iter().any(|hull| part.polygon.iter().all(|&corner| contains(hull, corner))) {
            hulls.push(convex_hull(part.polygon.iter().copied()));
            seen.push(part);
        }
    }
    let [most, fewest] = MAIN_SHARE.map(|share| seen.partition_point(|part| part.rim >= share * whole));
    let main = (fewest..=most).map(|count| longest_step(&seen[..count])).fold(0.0, f64::max);
    (longest_step(&seen) / unit).max((main / unit).min(LONGEST_BRIDGED))
}

/// The longest edge of the parts' shortest spanning tree, by Prim's method.
fn longest_step(parts: &[Part]) -> f64 {
    let boxed = |part: &Part| bounds(part.polygon.iter().copied());
    let mut waiting = Vec::from_iter(parts.iter().map(|part| (f64::MAX, boxed(part), &part.polygon[..])));
    let (mut joined, mut longest) = (waiting.pop(), 0.0_f64);
    while let Some((_, area, polygon)) = joined {
        for (nearest, other_area, other) in &mut waiting {
            let apart = squared_box_distance(area, *other_area);
            if apart < *nearest {
                let is_far = apart > 4.0 * area.size().max_side().max(other_area.size().max_side()).powi(2);
                let exact = || squared_reach(polygon, other).min(squared_reach(other, polygon));
                *nearest = nearest.min(if is_far { apart } else { exact() });
            }
        }
        let next = (0..waiting.len()).min_by(|&a, &b| waiting[a].0.total_cmp(&waiting[b].0));
        joined = next.map(|next| waiting.swap_remove(next));
        longest = longest.max(joined.map_or(0.0, |(step, ..)| step));
    }
    longest.sqrt()
}

fn squared_reach(corners: &[Point], polygon: &[Point]) -> f64 {
    let to_edges =
        |&corner: &Point| edges(polygon).map(move |(a, b)| squared_distance_to_segment(corner, a, b));
    corners.iter().flat_map(to_edges).fold(f64::MAX, f64::min)
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use rand::RngExt;

    use super::*;
    use crate::common::{geometry::direction, seed};

    fn polygon(corners: &[(f64, f64)]) -> Vec<Point> {
        corners.iter().map(|&corner| corner.into()).collect()
    }

    fn square(x: f64, side: f64) -> Vec<Point> {
        polygon(&[(x, 0.0), (x + side, 0.0), (x + side, side), (x, side)])
    }

    #[test]
    fn a_deep_bay_is_closed_and_a_shallow_one_is_not() {
        for (depth, is_closed) in [(0.7, true), (0.2, false)] {
            let cup = [
                (0.0, 0.0),
                (0.1, 0.0),
                (0.1, depth),
                (0.9, depth),
                (0.9, 0.0),
                (1.0, 0.0),
                (1.0, 1.0),
                (0.0, 1.0),
            ];
            assert_eq!(contains(&closed(&polygon(&cup)), Point::new(0.5, 0.03)), is_closed, "{depth}");
        }
    }

    #[test]
    fn closing_never_gives_up_any_ink() {
        for case in 0..200 {
            let mut rng = seed::stream(1, "bays", case);
            let (corners, twist) = (rng.random_range(4..40), [1.0, -1.0][case as usize % 2] * TAU);
            let corner =
                |at| direction(twist * f64::from(at) / f64::from(corners)) * rng.random_range(0.1..1.0);
            let star = Vec::from_iter((0..corners).map(corner).map(|corner| corner.to_point()));
            let room = closed(&star);
            for _ in 0..200 {
                let point = Point::new(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0));
                assert!(!contains(&star, point) || contains(&room, point), "case {case}");
            }
        }
    }

    #[test]
    fn the_inner_gap_is_the_longest_step_and_ignores_specks_and_holes() {
        let gap = |contours: &[Vec<Point>]| widest_inner_gap(Part::all_of(contours.to_vec()), 10.0);
        assert_eq!(gap(&[square(0.0, 4.0), square(5.0, 4.0), square(11.0, 4.0)]), 0.2);
        assert_eq!(gap(&[square(0.0, 4.0), square(30.0, 0.1)]), 0.0);
        assert_eq!(gap(&[square(0.0, 4.0), polygon(&[(1.0, 1.0), (3.0, 1.0), (2.0, 3.0)])]), 0.0);
    }
}
