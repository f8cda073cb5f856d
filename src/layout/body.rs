//! What the optimiser knows of a face: a distance field, and points on its rim.

use kurbo::Point;

use super::field::{Field, MOST_LANES};
use crate::{
    common::geometry::{bounds, edges, simplify},
    outline::{Room, Silhouette},
};

const ROUGH_TOLERANCE: f64 = 0.04;
const ROUGH_SPACING: f64 = 0.32;
const FINE_SPACING: f64 = 0.12;

pub struct Body<'a> {
    pub room: &'a Room,
    pub moat: f32,
    pub field: Field,
    /// Few points, for the search.
    pub rough: Rim,
    /// Every corner, for the finish.
    pub fine: Rim,
    pub reach: f32,
    /// The box round the outline: left, top, right, bottom.
    pub bounds: [f32; 4],
    pub solidity: f32,
}

/// A face to place, and its size relative to the others on the card.
pub struct Piece<'a> {
    pub body: &'a Body<'a>,
    pub relative_size: f64,
}

impl<'a> Body<'a> {
    pub fn new(silhouette: &'a Silhouette) -> Self {
        let (room, outline) = (&silhouette.room, &silhouette.room.outline);
        let parts = outline.parts();
        let sketch: Vec<Vec<Point>> = parts.iter().map(|part| simplify(part, ROUGH_TOLERANCE)).collect();
        let area = bounds(outline.corners());
        Self {
            room,
            moat: room.moat as f32,
            field: Field::new(parts, room.moat),
            rough: Rim::new(&sketch, ROUGH_SPACING),
            fine: Rim::new(parts, FINE_SPACING),
            reach: outline.reach() as f32,
            bounds: [area.x0, area.y0, area.x1, area.y1].map(|side| side as f32),
            solidity: silhouette.solidity as f32,
        }
    }
}

/// Points on an outline. They are padded to whole vectors with NaN, which no test admits.
pub struct Rim {
    pub xs: Vec<f32>,
    pub ys: Vec<f32>,
    pub count: usize,
}

impl Rim {
    fn new(parts: &[Vec<Point>], spacing: f64) -> Self {
        let points: Vec<Point> = parts
            .iter()
            .flat_map(|part| edges(part))
            .flat_map(|(from, to)| {
                let pieces = (from.distance(to) / spacing).ceil().max(1.0);
                (0..pieces as usize).map(move |piece| from.lerp(to, piece as f64 / pieces))
            })
            .collect();
        let padded = |axis: fn(&Point) -> f64| {
            let rows = 0..points.len().next_multiple_of(MOST_LANES);
            rows.map(|row| points.get(row).map_or(f32::NAN, |point| axis(point) as f32)).collect()
        };
        Self { xs: padded(|point| point.x), ys: padded(|point| point.y), count: points.len() }
    }
}
