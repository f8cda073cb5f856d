//! Shapes as files store them. Nothing that is read is trusted.

use std::ops::RangeInclusive;

use kurbo::{Point, Rect};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// No measure of a real deck comes near this, and products of it stay finite.
pub const LARGEST_FIGURE: f64 = 1e9;

pub fn are_sane(figures: &[f64]) -> bool {
    figures.iter().all(|figure| figure.abs() < LARGEST_FIGURE)
}

pub fn within<E: Error>(figure: f64, range: RangeInclusive<f64>) -> Result<f64, E> {
    if range.contains(&figure) {
        Ok(figure)
    } else {
        Err(E::custom(format_args!("{figure} is out of range")))
    }
}

/// As "x,y x,y …".
pub mod polygon {
    use super::*;

    pub fn written(corners: &[Point]) -> String {
        Vec::from_iter(corners.iter().map(|corner| format!("{},{}", corner.x, corner.y))).join(" ")
    }

    pub fn read(text: &str) -> Option<Vec<Point>> {
        let corner = |text: &str| {
            let (x, y) = text.split_once(',')?;
            Some(Point::new(x.parse().ok()?, y.parse().ok()?))
                .filter(|corner| are_sane(&[corner.x, corner.y]))
        };
        let corners: Vec<Point> = text.split_whitespace().map(corner).collect::<Option<_>>()?;
        (corners.len() > 2).then_some(corners)
    }

    pub fn serialize<S: Serializer>(corners: &[Point], serializer: S) -> Result<S::Ok, S::Error> {
        written(corners).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Point>, D::Error> {
        read(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("an outline is no polygon"))
    }
}

/// As left, top, right and bottom.
pub mod rect {
    use super::*;

    pub fn serialize<S: Serializer>(rect: &Rect, serializer: S) -> Result<S::Ok, S::Error> {
        [rect.x0, rect.y0, rect.x1, rect.y1].serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rect, D::Error> {
        let sides = <[f64; 4]>::deserialize(deserializer)?;
        let [left, top, right, bottom] = sides.map(|side| within(side, -LARGEST_FIGURE..=LARGEST_FIGURE));
        Ok(Rect::new(left?, top?, right?, bottom?))
    }
}
