//! A line round a symbol that would be lost on its card's colour.

use image::RgbaImage;
use kurbo::{BezPath, Shape as _};

use super::Face;
use crate::{
    common::{colour::Colour, geometry::polygon_path, skia::stroked},
    cutout::{Drawing, OUTLINE_COLOUR},
    vision::pixels,
};

/// As a share of a picture's size, and in ems. Both lie within the room that is kept round a symbol.
const HALO_SHARE: f64 = 0.028;
const OF_LETTERS: f64 = 0.075;
/// White stands out from any card with this contrast, and then all symbols get it, so that they look alike.
const DARK_CARD: f64 = 1.9;
/// Letters with less contrast than this are hard to read.
const LEAST_CONTRAST: f64 = 1.7;
/// In levels of red, green or blue.
const NEAR: u8 = 56;
const GLANCE: f64 = 128.0;

impl Face {
    /// What it needs beneath it on a card of this colour, with its letters in `ink`.
    pub fn halo(&self, card: Colour, ink: Option<Colour>) -> Option<(BezPath, Colour)> {
        let letters = self.shapes(ink).last().filter(|_| self.spec.text_style().is_some());
        let is_dark = card.contrast(Colour::WHITE) >= DARK_CARD;
        match letters {
            Some((_, colour)) if colour.contrast(Colour::WHITE) < LEAST_CONTRAST => (colour.contrast(card)
                < 2.0 * LEAST_CONTRAST)
                .then(|| (self.round_letters(0.5), OUTLINE_COLOUR)),
            Some((_, colour)) if is_dark || colour.contrast(card) < LEAST_CONTRAST => {
                Some((self.round_letters(1.0), Colour::WHITE))
            }
            Some(_) => None,
            None if is_dark => Some((self.round_outline(), Colour::WHITE)),
            None => self.is_lost_on(card).then(|| (self.along_outline(0.5), OUTLINE_COLOUR)),
        }
    }

    fn round_letters(&self, share: f64) -> BezPath {
        let all: BezPath = self.shapes(None).flat_map(|(path, _)| path).collect();
        stroked(&all, 2.0 * share * OF_LETTERS)
    }

    fn outline(&self) -> BezPath {
        let parts =
            self.silhouette.outline.parts().iter().flat_map(|part| polygon_path(part.iter().copied()));
        self.silhouette.source_to_unit().inverse() * BezPath::from_iter(parts)
    }

    fn along_outline(&self, share: f64) -> BezPath {
        stroked(&self.outline(), 2.0 * share * HALO_SHARE * self.silhouette.unit)
    }

    /// The outer edge of the line alone, so that the inside is filled too.
    fn round_outline(&self) -> BezPath {
        let line = self.along_outline(1.0);
        let contours = line.elements().split_inclusive(|step| *step == kurbo::PathEl::ClosePath);
        let turned =
            |contour: BezPath| if contour.area() < 0.0 { contour.reverse_subpaths() } else { contour };
        contours.flat_map(|contour| turned(BezPath::from_vec(contour.to_vec()))).collect()
    }

    /// Whether much of its edge has a pale card's colour. One that would be lost on white has its line already.
    fn is_lost_on(&self, card: Colour) -> bool {
        let is_near =
            |colour: [u8; 3]| colour.iter().zip(card.0).all(|(level, other)| level.abs_diff(other) < NEAR);
        if is_near(Colour::WHITE.0) {
            return false;
        }
        if let Some((_, rim)) = self.under.first() {
            return is_near(rim.0);
        }
        let Some(image) = self.glance() else { return false };
        let ends = image.rows().flat_map(|row| {
            let solid = Vec::from_iter(row.filter(|pixel| pixel[3] > 200));
            [solid.first().copied(), solid.last().copied()]
        });
        let edge = Vec::from_iter(ends.flatten().map(|pixel| is_near([pixel[0], pixel[1], pixel[2]])));
        4 * edge.iter().filter(|&&is_near| is_near).count() > edge.len()
    }

    fn glance(&self) -> Option<RgbaImage> {
        match &self.drawing {
            Drawing::Raster(raster) => Some(pixels::within(&raster.pixels(), GLANCE)),
            Drawing::Vector(tree) => Some(self.rendered(tree, GLANCE)),
            Drawing::Shapes(_) => None,
        }
    }
}
