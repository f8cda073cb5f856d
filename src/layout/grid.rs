//! The last resort: each symbol in a circle of its own on a grid. Sparse, but it cannot clash.

use kurbo::Point;
use rand::{RngExt, seq::SliceRandom};

use super::{Pose, Style, body::Piece, check::measure};
use crate::common::seed::Rng;

/// Millimetres kept in hand for the rounding of poses.
const SLACK: f64 = 0.02;

pub fn pack(items: &[Piece], style: &Style, rng: &mut Rng) -> Option<Vec<Pose>> {
    let radii =
        std::iter::successors(Some(style.shape.size().min_side() / 2.0), |radius| Some(radius * 0.97));
    let (radius, mut centres) = radii
        .take_while(|&radius| radius > 10.0 * SLACK)
        .map(|radius| (radius, centres(style, radius)))
        .find(|(_, centres)| centres.len() >= items.len())?;
    centres.shuffle(rng);
    let pose = |(item, centre): (&Piece, Point)| {
        let degrees = rng.random_range(-1.0..1.0) * style.rotation;
        Pose::new(centre, degrees, (radius - SLACK) / f64::from(item.body.reach + item.body.moat))
    };
    let poses: Vec<Pose> = items.iter().zip(centres).map(pose).collect();
    let placed = items.iter().map(|item| item.body.room).zip(poses.iter().copied());
    measure(style.shape, style.spacing, placed).clashes.is_empty().then_some(poses)
}

/// The places on a triangular grid where a circle of this radius keeps the gap and the margin.
fn centres(style: &Style, radius: f64) -> Vec<Point> {
    let pitch = 2.0 * radius + style.spacing.gap;
    let reach = (style.shape.size().max_side() / pitch) as i32 + 1;
    (-reach..=reach)
        .flat_map(|row| (-reach..=reach).map(move |column| (f64::from(column), f64::from(row))))
        .map(|(column, row)| Point::new((column + row / 2.0) * pitch, row * pitch * 0.75f64.sqrt()))
        .filter(|&centre| style.shape.depth(centre) >= radius + style.spacing.margin)
        .collect()
}
