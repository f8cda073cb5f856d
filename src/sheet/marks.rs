//! What tells cards apart once they are cut. It all lies in the margin, where no symbol may be.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect, Shape as _};

use super::{Item, Side, largest_passing};
use crate::{
    Result,
    common::{
        colour::Colour,
        geometry::{direction, rotation},
    },
    layout::Shape,
    symbols::Ink,
    typeset::{Fonts, Weight},
};

/// In a narrower margin a number would be under 5 pt.
pub const LEAST_MARGIN: f64 = 2.5;
const WIDEST_BAND: f64 = 4.0;
const DOT_PITCH: f64 = 3.2;
/// One for each set; neighbours in the list are far apart.
pub const RIMS: [u32; 16] = [
    0xe6252c, 0x1f6fe5, 0x1fa340, 0xffcc00, 0x8e2fd0, 0xff8400, 0x22cfe0, 0xff74c0, 0x7a4416, 0xa6e22e,
    0x14246e, 0x00796f, 0x8f1038, 0xbfa6f5, 0x8a8f98, 0x111111,
];

pub fn set_letter(set: usize) -> char {
    char::from(b'A' + set as u8)
}

/// How far from the cut numbers and dots keep, on a card with this margin.
pub fn clearance(margin: f64) -> f64 {
    0.25 * margin.min(WIDEST_BAND)
}

pub struct Marker<'a> {
    pub shape: Shape,
    pub margin: f64,
    pub ink: Ink,
    pub fonts: &'a Fonts,
}

impl Marker<'_> {
    fn band(&self) -> f64 {
        self.margin.min(WIDEST_BAND)
    }

    /// At its foot.
    pub fn numbered(&self, side: Side, number: usize) -> Result<Side> {
        let ground = side.background.unwrap_or(Colour::WHITE);
        let ink = if ground.brightness() < 110.0 { Colour::WHITE } else { Colour::BLACK };
        Ok(side.with(self.label(&number.to_string(), FRAC_PI_2, [ground, ink])?))
    }

    /// A rim of the set's colour, and its letter on three sides, which a photocopier keeps.
    pub fn of_set(&self, mut side: Side, set: usize) -> Result<Side> {
        side.rim =
            (self.ink == Ink::Colour).then(|| (Colour::hex(RIMS[set]), self.shape.grown(-0.3 * self.band())));
        for angle in [0.0, PI, -FRAC_PI_2] {
            side =
                side.with(self.label(&set_letter(set).to_string(), angle, [Colour::BLACK, Colour::WHITE])?);
        }
        Ok(side)
    }

    /// Dots all round it, for the second pile.
    pub fn dotted(&self, side: Side) -> Side {
        let track = self.shape.grown(-0.63 * self.band()).path();
        let pitch = track.perimeter(0.01) / (track.perimeter(0.01) / DOT_PITCH).round();
        let starts = Vec::from_iter(kurbo::dash(track.iter(), 0.0, &[0.01, pitch - 0.01]));
        let dot = |step| match step {
            PathEl::MoveTo(centre) => Circle::new(centre, 0.13 * self.band()).to_path(0.01),
            _ => BezPath::new(),
        };
        side.with([Item::Fill {
            path: starts.into_iter().flat_map(dot).collect(),
            colour: Colour::hex(0x333333),
        }])
    }

    /// It stands on the edge that lies at `angle` from the centre.
    fn label(&self, text: &str, angle: f64, [ground, ink]: [Colour; 2]) -> Result<[Item; 2]> {
        let (band, outward) = (self.band(), direction(angle));
        let is_within = |far: f64| self.shape.depth((outward * far).to_point()) >= 0.63 * band;
        let middle = outward * largest_passing(self.shape.size().max_side(), is_within);
        let (place, line) =
            (Affine::translate(middle) * rotation(angle - FRAC_PI_2), self.fonts.line(text, Weight::Bold)?);
        let em = 0.72 * band;
        let pill = Rect::from_center_size(Point::ZERO, (em * (line.width + 0.6), 0.68 * band))
            .to_rounded_rect(0.25 * band);
        let letters = Affine::scale(em) * Affine::translate((-line.width / 2.0, 0.365)) * line.path;
        Ok([(pill.to_path(0.01), ground), (letters, ink)]
            .map(|(path, colour)| Item::Fill { path: place * path, colour }))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::common::{seed, world::in_memory};

    #[test]
    fn every_mark_lies_between_the_cut_and_the_symbols() {
        let fonts = &Fonts::new(std::sync::Arc::new(in_memory([("", "")])), None).unwrap();
        for case in 0..90 {
            let mut rng = seed::stream(7, "marks", case);
            let (side, margin) = (rng.random_range(45.0..150.0), rng.random_range(LEAST_MARGIN..8.0));
            let rect =
                Shape::Rect { width: side, height: 1.4 * side, corner_radius: rng.random_range(0.0..10.0) };
            let shape =
                [Shape::Circle { diameter: side }, rect, Shape::Hexagon { across: side }][case as usize % 3];
            let marker = Marker { shape, margin, ink: Ink::Colour, fonts };
            let card =
                marker.numbered(marker.dotted(Side::plain(Vec::new())), rng.random_range(1..200)).unwrap();
            for item in card.items.iter() {
                let Item::Fill { path, .. } = item else { panic!("marks are plain shapes") };
                let mut points = path.iter().filter_map(|step| step.end_point());
                // A number's pill is of the card's own colour.
                let is_pill = matches!(item, Item::Fill { colour: Colour::WHITE, .. });
                assert!(is_pill || points.all(|point| shape.depth(point) >= clearance(margin)), "{shape:?}");
            }
            let card = marker.of_set(card, case as usize % RIMS.len()).unwrap();
            assert_eq!(card.items.len(), 9);
            for item in card.items.iter() {
                let Item::Fill { path, .. } = item else { panic!("marks are plain shapes") };
                for point in path.iter().filter_map(|step| step.end_point()) {
                    assert!((0.0..margin).contains(&shape.depth(point)), "{shape:?}, {margin} mm: {point:?}");
                }
            }
        }
    }
}
