//! Lines and marks to cut and fold by.

use kurbo::{Affine, BezPath, Point, Vec2};

use super::{Guide, Item, Press};
use crate::{
    common::{colour::Colour, geometry::edges},
    layout::Shape,
};

/// How far outside the cut a punch's guide runs.
pub const PUNCH_CLEARANCE: f64 = 1.5;
pub const MARK: f64 = 3.0;
/// Over twice the 0.25 pt under which inkjets lose a line.
const LINE_WIDTH: f64 = 0.2;
const GREY: Colour = Colour::hex(0x888888);

pub fn cut_line(path: BezPath) -> Item {
    Item::Stroke { path, colour: GREY, width: LINE_WIDTH, dash: None }
}

pub fn fold_line(path: BezPath) -> Item {
    Item::Stroke { path, colour: GREY, width: LINE_WIDTH, dash: Some(2.0) }
}

pub fn segments(ends: impl IntoIterator<Item = (Point, Point)>) -> BezPath {
    let mut path = BezPath::new();
    for (from, to) in ends {
        path.move_to(from);
        path.line_to(to);
    }
    path
}

/// The guide round one card.
pub fn around(shape: Shape, centre: Point, press: &Press) -> Option<Item> {
    let path = match press.guide {
        Guide::Line => shape.path(),
        Guide::Outside => shape.grown(PUNCH_CLEARANCE).path(),
        Guide::Marks => marks(shape, press.bleed),
        Guide::None => return None,
    };
    Some(cut_line(Affine::translate(centre.to_vec2()) * path))
}

/// Every card has its own marks, so that some are left on each strip after the first cut.
fn marks(shape: Shape, bleed: f64) -> BezPath {
    if let Shape::Circle { diameter } = shape {
        // Short arcs on the diagonals, where there is always paper between cards.
        let arc = |quarter: u8| {
            let (radius, middle) = (diameter / 2.0, (f64::from(quarter) + 0.5) * std::f64::consts::FRAC_PI_2);
            let half = MARK / radius;
            let arc = kurbo::Arc::new(Point::ZERO, Vec2::splat(radius), middle - half, 2.0 * half, 0.0);
            kurbo::Shape::into_path(arc, 0.01)
        };
        return (0..4).flat_map(arc).collect();
    }
    // A hexagon's side, continued, would run into its neighbour.
    let (beyond, along) = match shape {
        Shape::Hexagon { .. } => (0.0, MARK),
        _ => (bleed + MARK, if bleed > 0.0 { 0.0 } else { MARK / 2.0 }),
    };
    let corners = shape.corners();
    let mark = |(corner, next): (Point, Point)| {
        let direction = (next - corner).normalize();
        (corner - direction * beyond, corner + direction * along)
    };
    segments(edges(&corners).flat_map(|(a, b)| [mark((a, b)), mark((b, a))]))
}
