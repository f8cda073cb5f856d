//! The shape of a face.

use kurbo::Point;

use crate::common::geometry;

/// Polygons round a face's ink, holes filled. Their convex hull has area 1 and its centroid at the
/// origin, so a symbol's size is the factor by which it is scaled.
#[derive(Debug, Clone, PartialEq)]
pub struct Outline {
    parts: Vec<Vec<Point>>,
}

impl Outline {
    /// `None` unless there is a part, and each part is a polygon of finite corners.
    pub fn new(parts: Vec<Vec<Point>>) -> Option<Self> {
        let is_polygon = |part: &Vec<Point>| part.len() >= 3 && part.iter().all(|corner| corner.is_finite());
        (!parts.is_empty() && parts.iter().all(is_polygon)).then_some(Self { parts })
    }

    pub fn parts(&self) -> &[Vec<Point>] {
        &self.parts
    }

    pub fn corners(&self) -> impl Iterator<Item = Point> + '_ {
        self.parts.iter().flatten().copied()
    }

    pub fn area(&self) -> f64 {
        self.parts.iter().map(|part| geometry::signed_area(part).abs()).sum()
    }

    /// The distance of the farthest corner from the origin.
    pub fn reach(&self) -> f64 {
        self.corners().map(|corner| corner.to_vec2().hypot()).fold(0.0, f64::max)
    }
}
