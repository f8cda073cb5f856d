//! A laid-out card.

use kurbo::{Affine, Point};

use crate::common::{
    colour::Colour,
    geometry::{rotation, rounded},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub placements: Vec<Placement>,
}

impl Card {
    /// The size in millimetres of its smallest symbol.
    pub fn smallest(&self) -> f64 {
        self.placements.iter().map(|placement| placement.pose.size).fold(f64::INFINITY, f64::min)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    pub symbol: usize,
    /// Which of the symbol's faces shows.
    pub face: usize,
    pub pose: Pose,
    /// The colour of its letters here, if that is not the face's own.
    pub ink: Option<Colour>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    /// Millimetres right of and below the card's centre.
    pub at: Point,
    /// Clockwise.
    pub degrees: f64,
    /// The square root of the area of the outline's convex hull, in millimetres.
    pub size: f64,
}

impl Pose {
    /// Rounds as the manifest stores it, so that what is checked is what is kept.
    pub fn new(at: Point, degrees: f64, size: f64) -> Self {
        Self {
            at: Point::new(rounded(at.x, 3), rounded(at.y, 3)),
            degrees: rounded((degrees + 180.0).rem_euclid(360.0) - 180.0, 3),
            size: rounded(size, 3),
        }
    }

    /// Maps the outline's coordinates to the card's.
    pub fn transform(&self) -> Affine {
        Affine::translate(self.at.to_vec2()) * rotation(self.degrees.to_radians()) * Affine::scale(self.size)
    }
}
