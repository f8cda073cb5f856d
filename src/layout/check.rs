//! The exact measure of gaps and margins. It works on the polygons themselves and shares nothing
//! with the optimiser, so a fault there cannot reach paper.

use kurbo::{Point, Rect};

use super::{Pose, Shape};
use crate::{
    common::geometry::{bounds, contains, edges, squared_box_distance, squared_distance_to_segment},
    outline::Room,
};

/// Edges are boxed in runs of this many, so that distant runs are passed over.
const RUN: usize = 8;
/// The shortest distance worth looking for, in millimetres.
const HAIR: f64 = 1e-6;

/// The room that a card must leave, in millimetres.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spacing {
    pub gap: f64,
    pub margin: f64,
}

/// Too little room; symbols are counted in the card's order.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Clash {
    /// A distance of 0 means that they touch or overlap.
    Gap {
        first: usize,
        second: usize,
        distance: f64,
        /// The gap, or the wider moat of one of the two.
        required: f64,
    },
    Margin {
        symbol: usize,
        distance: f64,
    },
}

#[derive(Debug, Clone)]
pub struct Measure {
    pub least: Spacing,
    pub clashes: Vec<Clash>,
}

pub fn measure<'a>(
    shape: Shape,
    required: Spacing,
    symbols: impl IntoIterator<Item = (&'a Room, Pose)>,
) -> Measure {
    let placed: Vec<Placed> = symbols.into_iter().map(|(room, pose)| Placed::new(room, pose)).collect();
    let mut least = Spacing { gap: f64::INFINITY, margin: f64::INFINITY };
    let mut clashes = Vec::new();
    for (first, symbol) in placed.iter().enumerate() {
        // The card is convex, so a polygon comes nearest to its edge at a corner.
        let distance =
            symbol.parts.iter().flatten().map(|&corner| shape.depth(corner)).fold(f64::INFINITY, f64::min);
        least.margin = least.margin.min(distance);
        if distance < required.margin {
            clashes.push(Clash::Margin { symbol: first, distance });
        }
        for (second, other) in placed.iter().enumerate().skip(first + 1) {
            let required = required.gap.max(symbol.moat).max(other.moat);
            let distance = symbol.distance(other, least.gap.max(required).max(HAIR));
            least.gap = least.gap.min(distance);
            if distance < required || distance == 0.0 {
                clashes.push(Clash::Gap { first, second, distance, required });
            }
        }
    }
    Measure { least, clashes }
}

/// The number of pairs that touch or overlap: quicker than a full measure.
pub fn touching_pairs<'a>(symbols: impl IntoIterator<Item = (&'a Room, Pose)>) -> usize {
    let placed: Vec<Placed> = symbols.into_iter().map(|(room, pose)| Placed::new(room, pose)).collect();
    let touching = |index: usize| {
        placed[..index].iter().filter(|other| placed[index].distance(other, HAIR) < HAIR).count()
    };
    (0..placed.len()).map(touching).sum()
}

type Edge = (Point, Point);

struct Placed {
    parts: Vec<Vec<Point>>,
    edges: Vec<Edge>,
    run_bounds: Vec<Rect>,
    bounds: Rect,
    moat: f64,
}

impl Placed {
    fn new(Room { outline, moat }: &Room, pose: Pose) -> Self {
        let transform = pose.transform();
        let parts: Vec<Vec<Point>> = outline
            .parts()
            .iter()
            .map(|part| part.iter().map(|&corner| transform * corner).collect())
            .collect();
        let mut sides = Vec::with_capacity(parts.iter().map(Vec::len).sum());
        parts.iter().for_each(|part| sides.extend(edges(part)));
        let run_bounds = sides.chunks(RUN).map(|run| bounds(run.iter().flat_map(|&(a, b)| [a, b]))).collect();
        Self {
            bounds: bounds(parts.iter().flatten().copied()),
            parts,
            edges: sides,
            run_bounds,
            moat: moat * pose.size,
        }
    }

    /// The distance to `other`, or `limit` if that is less.
    fn distance(&self, other: &Self, limit: f64) -> f64 {
        let mut best = limit * limit;
        let mut found = false;
        if squared_box_distance(self.bounds, other.bounds) >= best {
            return limit;
        }
        if self.holds_a_part_of(other) || other.holds_a_part_of(self) {
            return 0.0;
        }
        for (run, &run_bounds) in self.edges.chunks(RUN).zip(&self.run_bounds) {
            if squared_box_distance(run_bounds, other.bounds) >= best {
                continue;
            }
            for (other_run, &other_bounds) in other.edges.chunks(RUN).zip(&other.run_bounds) {
                if squared_box_distance(run_bounds, other_bounds) >= best {
                    continue;
                }
                for &edge in run {
                    let edge_bounds = bounds([edge.0, edge.1]);
                    if squared_box_distance(edge_bounds, other_bounds) >= best {
                        continue;
                    }
                    for &other_edge in other_run {
                        if squared_box_distance(edge_bounds, bounds([other_edge.0, other_edge.1])) < best {
                            let distance = squared_edge_distance(edge, other_edge);
                            found |= distance < best;
                            best = best.min(distance);
                        }
                    }
                }
            }
        }
        if found { best.sqrt() } else { limit }
    }

    fn holds_a_part_of(&self, other: &Self) -> bool {
        let mut corners =
            other.parts.iter().map(|part| part[0]).filter(|&corner| self.bounds.contains(corner));
        corners.any(|corner| self.parts.iter().any(|part| contains(part, corner)))
    }
}

/// Every corner starts an edge, so measuring from the starts alone misses none.
fn squared_edge_distance((a, b): Edge, (c, d): Edge) -> f64 {
    let straddles =
        |a: Point, b: Point, c: Point, d: Point| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
    if straddles(a, b, c, d) && straddles(c, d, a, b) {
        return 0.0;
    }
    squared_distance_to_segment(a, c, d).min(squared_distance_to_segment(c, a, b))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline::Outline;

    const CARD: Shape = Shape::Circle { diameter: 100.0 };
    const REQUIRED: Spacing = Spacing { gap: 2.0, margin: 3.0 };

    fn bar(length: f64, width: f64) -> Room {
        let corners = Shape::Rect { width: length, height: width, corner_radius: 0.0 }.corners();
        Room::bare(&Outline::new(vec![corners]).unwrap())
    }

    fn pose(x: f64, degrees: f64, size: f64) -> Pose {
        Pose::new(Point::new(x, 0.0), degrees, size)
    }

    #[test]
    fn measures_from_a_corner_to_a_side_and_to_the_cut() {
        let square = bar(1.0, 1.0);
        let found =
            measure(CARD, REQUIRED, [(&square, pose(0.0, 0.0, 10.0)), (&square, pose(15.0, 45.0, 10.0))]);
        assert!((found.least.gap - (10.0 - 50f64.sqrt())).abs() < 1e-9);
        assert!((found.least.margin - (35.0 - 50f64.sqrt())).abs() < 1e-9);
        assert_eq!(found.clashes, []);
    }

    #[test]
    fn a_hair_too_close_is_a_clash() {
        let square = bar(1.0, 1.0);
        let found =
            measure(CARD, REQUIRED, [(&square, pose(30.001, 0.0, 10.0)), (&square, pose(42.0, 0.0, 10.0))]);
        assert!(matches!(
            found.clashes[..],
            [Clash::Gap { first: 0, second: 1, .. }, Clash::Margin { symbol: 1, .. }]
        ));
    }

    #[test]
    fn crossing_and_nesting_are_clashes_even_with_no_gap_asked() {
        let (stick, square) = (bar(6.0, 0.1), bar(1.0, 1.0));
        let crossed = [(&stick, pose(0.0, 0.0, 10.0)), (&stick, pose(0.0, 90.0, 10.0))];
        let nested = [(&square, pose(0.0, 0.0, 40.0)), (&square, pose(1.0, 0.0, 5.0))];
        for symbols in [crossed, nested] {
            let found = measure(CARD, Spacing { gap: 0.0, margin: 0.0 }, symbols);
            assert_eq!(found.clashes, [Clash::Gap { first: 0, second: 1, distance: 0.0, required: 0.0 }]);
        }
    }

    #[test]
    fn a_moat_grows_with_its_symbol_and_keeps_only_other_symbols_off() {
        let plain = bar(1.0, 1.0);
        let parted = Room { moat: 0.5, ..plain.clone() };
        let clashes = |size: f64, apart: f64| {
            let poses = [pose(-size / 2.0, 0.0, size), pose(apart + 5.0, 0.0, 10.0)];
            measure(CARD, REQUIRED, [&parted, &plain].into_iter().zip(poses)).clashes.len()
        };
        assert_eq!(
            [clashes(10.0, 4.9), clashes(10.0, 5.1), clashes(20.0, 9.9), clashes(30.0, 15.1)],
            [1, 0, 1, 0]
        );
    }
}
