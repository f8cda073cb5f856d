//! A card's edge, in millimetres about its centre. Every shape is convex.

use std::f64::consts::{FRAC_PI_3, PI};

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Size, Vec2};

use crate::common::geometry::{direction, polygon_path};

const SQRT_3: f64 = 1.732_050_807_568_877_2;
/// How closely, in millimetres, curves follow true arcs.
const CURVE_ACCURACY: f64 = 0.002;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    Circle {
        diameter: f64,
    },
    Rect {
        width: f64,
        height: f64,
        corner_radius: f64,
    },
    /// With a flat side at the top; `across` is from side to side.
    Hexagon {
        across: f64,
    },
}

impl Shape {
    /// The width and height of the box round it.
    pub fn size(self) -> Size {
        match self {
            Self::Circle { diameter } => Size::new(diameter, diameter),
            Self::Rect { width, height, .. } => Size::new(width, height),
            Self::Hexagon { across } => Size::new(across * 2.0 / SQRT_3, across),
        }
    }

    pub fn bounds(self) -> Rect {
        Rect::from_center_size(Point::ZERO, self.size())
    }

    pub fn area(self) -> f64 {
        match self {
            Self::Circle { diameter } => PI * diameter * diameter / 4.0,
            Self::Rect { width, height, corner_radius } => {
                width * height - (4.0 - PI) * corner_radius.powi(2)
            }
            Self::Hexagon { across } => across * across * SQRT_3 / 2.0,
        }
    }

    /// The edge moved outwards by `distance`, or inwards if that is negative.
    pub fn grown(self, distance: f64) -> Self {
        let more = 2.0 * distance;
        match self {
            Self::Circle { diameter } => Self::Circle { diameter: diameter + more },
            Self::Rect { width, height, corner_radius } => Self::Rect {
                width: width + more,
                height: height + more,
                corner_radius: if corner_radius > 0.0 { (corner_radius + distance).max(0.0) } else { 0.0 },
            },
            Self::Hexagon { across } => Self::Hexagon { across: across + more },
        }
    }

    pub fn scaled(self, factor: f64) -> Self {
        match self {
            Self::Circle { diameter } => Self::Circle { diameter: diameter * factor },
            Self::Rect { width, height, corner_radius } => Self::Rect {
                width: width * factor,
                height: height * factor,
                corner_radius: corner_radius * factor,
            },
            Self::Hexagon { across } => Self::Hexagon { across: across * factor },
        }
    }

    /// How far inside the edge a point is: exact inside, negative outside.
    pub fn depth(self, point: Point) -> f64 {
        self.depth_and_outward(point).0
    }

    /// The depth, and the direction in which it falls fastest.
    #[inline]
    pub fn depth_and_outward(self, point: Point) -> (f64, Vec2) {
        let folded = Vec2::new(point.x.abs(), point.y.abs());
        let from_arc = |offset: Vec2, radius: f64| {
            let distance = offset.hypot2().sqrt();
            (radius - distance, offset / distance.max(f64::MIN_POSITIVE))
        };
        let (depth, outward) = match self {
            Self::Circle { diameter } => from_arc(folded, diameter / 2.0),
            Self::Rect { width, height, corner_radius } => {
                let past = folded - Vec2::new(width / 2.0 - corner_radius, height / 2.0 - corner_radius);
                if past.x > 0.0 && past.y > 0.0 {
                    from_arc(past, corner_radius)
                } else if past.x > past.y {
                    (corner_radius - past.x, Vec2::new(1.0, 0.0))
                } else {
                    (corner_radius - past.y, Vec2::new(0.0, 1.0))
                }
            }
            Self::Hexagon { across } => {
                let slanted = Vec2::new(SQRT_3 / 2.0, 0.5);
                let side = if folded.dot(slanted) > folded.y { slanted } else { Vec2::new(0.0, 1.0) };
                (across / 2.0 - folded.dot(side), side)
            }
        };
        (depth, Vec2::new(outward.x.copysign(point.x), outward.y.copysign(point.y)))
    }

    /// The corners as cut with straight strokes, clockwise; none for a circle.
    pub fn corners(self) -> Vec<Point> {
        let Rect { x0, y0, x1, y1 } = self.bounds();
        match self {
            Self::Circle { .. } => Vec::new(),
            Self::Rect { .. } => [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).to_vec(),
            Self::Hexagon { .. } => {
                (0..6).map(|corner| (direction(f64::from(corner) * FRAC_PI_3) * x1).to_point()).collect()
            }
        }
    }

    pub fn path(self) -> BezPath {
        match self {
            Self::Circle { diameter } => Circle::new(Point::ZERO, diameter / 2.0).to_path(CURVE_ACCURACY),
            Self::Rect { corner_radius, .. } if corner_radius > 0.0 => {
                self.bounds().to_rounded_rect(corner_radius).to_path(CURVE_ACCURACY)
            }
            _ => polygon_path(self.corners()),
        }
    }

    /// Its size as a user would type it, with each side rounded by `round`.
    pub fn size_text(self, round: fn(f64) -> f64) -> String {
        match self {
            Self::Rect { width, height, .. } if width != height => {
                format!("{}x{}mm", round(width), round(height))
            }
            _ => format!("{}mm", round(self.size().height)),
        }
    }
}

#[cfg(test)]
mod tests {
    use kurbo::ParamCurveNearest;
    use rand::RngExt;

    use super::*;
    use crate::common::seed;

    #[test]
    fn depth_and_area_agree_with_the_drawn_edge() {
        let mut rng = seed::stream(1, "shape", 0);
        let rect = |corner_radius| Shape::Rect { width: 63.0, height: 88.0, corner_radius };
        for shape in [Shape::Circle { diameter: 85.0 }, rect(0.0), rect(9.0), Shape::Hexagon { across: 70.0 }]
        {
            let path = shape.path();
            assert!((path.area().abs() / shape.area() - 1.0).abs() < 1e-3);
            for _ in 0..300 {
                let point = Point::new(rng.random_range(-50.0..50.0), rng.random_range(-50.0..50.0));
                let nearest = path.segments().map(|part| part.nearest(point, 1e-6).distance_sq.sqrt());
                let distance = nearest.fold(f64::INFINITY, f64::min);
                if path.contains(point) {
                    assert!((shape.depth(point) - distance).abs() < 0.01, "{shape:?} at {point:?}");
                } else {
                    assert!(shape.depth(point) < 0.01);
                }
            }
        }
    }
}
