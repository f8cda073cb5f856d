//! What the later stages know of a symbol.

use std::sync::Arc;

use kurbo::{BezPath, Rect, Shape as _};

use super::{FaceSpec, SymbolId};
use crate::{
    common::{colour::Colour, length::MM_PER_INCH, messages::*, wording::quoted},
    cutout::{Drawing, Treatment},
    outline::{Footprint, Silhouette},
};

/// One of a deck's symbols: a unique name, and at least one face.
#[derive(Clone)]
pub struct Symbol {
    pub id: SymbolId,
    pub name: String,
    /// Its looks: the main one first, and then its word or its answer.
    pub faces: Vec<Arc<Face>>,
}

impl Symbol {
    /// Whether the user means a symbol of this `name` by what they have `typed`, which is on one line.
    pub fn is_called(name: &str, typed: &str) -> bool {
        name.replace('\n', " ").to_lowercase() == typed.to_lowercase()
    }

    /// Which pile of a split deck shows this face: pictures and sums are in the first, words and answers in the second.
    pub fn pile_of(&self, face: usize) -> usize {
        let is_text = |face: usize| self.faces[face].spec.text_style().is_some();
        usize::from(face == 1 || face > 1 && is_text(face) && !is_text(0) && is_text(1))
    }

    /// One for each face.
    pub fn footprints(&self) -> Vec<Footprint> {
        let footprint = |(index, face): (usize, &Arc<Face>)| Footprint {
            silhouette: face.silhouette.clone(),
            emphasis: face.emphasis,
            em: face.em(),
            is_word: face.spec.text_style().is_some(),
            pile: self.pile_of(index),
        };
        self.faces.iter().enumerate().map(footprint).collect()
    }

    /// What a message calls one of its faces. Several may be cut from one photo.
    pub fn describe(&self, face: &Face) -> Text {
        match face.spec.treatment().is_some_and(Treatment::is_aimed) {
            true => text!("part-of-photo", name = quoted(&self.name), photo = face.spec.describe()),
            false => face.spec.describe(),
        }
    }
}

/// One way of showing a symbol. Its source's coordinates are the pixels of the upright picture at
/// full size, an SVG's user units, or ems of text; y points down.
#[derive(Clone)]
pub struct Face {
    pub spec: FaceSpec,
    /// BLAKE3, in hex, of the source's bytes.
    pub hash: String,
    pub drawing: Drawing,
    /// The part of the source that holds the ink.
    pub crop: Rect,
    pub silhouette: Silhouette,
    /// How much larger than other symbols it should be: 1 for pictures, more for long words.
    pub emphasis: f64,
    /// Filled in order, under the drawing: a photo's rim.
    pub under: Vec<(BezPath, Colour)>,
    pub caption: Option<Caption>,
}

impl Face {
    /// The part of the source that holds the ink and the rim.
    pub fn body(&self) -> Rect {
        self.under.iter().fold(self.crop, |body, (path, _)| body.union(path.bounding_box()))
    }

    /// That with the caption.
    pub fn frame(&self) -> Rect {
        self.caption.iter().fold(self.body(), |frame, caption| frame.union(caption.frame))
    }

    pub fn shows_emoji(&self) -> bool {
        // Letters are one shape; only an emoji among them adds more.
        matches!(self.spec, FaceSpec::Emoji { .. })
            || self.spec.text_style().is_some() && self.shapes(None).count() > 1
    }

    /// The type size in millimetres of a text or a caption, when the symbol's size on paper is `size_mm`.
    pub fn em_at(&self, size_mm: f64) -> Option<f64> {
        self.em().map(|em| em * size_mm / self.silhouette.unit)
    }

    fn em(&self) -> Option<f64> {
        self.spec.text_style().map(|_| 1.0).or(self.caption.as_ref().map(|caption| caption.em))
    }

    /// What a text fills, in order, with its letters in `ink` if that is given.
    pub fn shapes(&self, ink: Option<Colour>) -> impl Iterator<Item = (&BezPath, Colour)> {
        let shapes = if let Drawing::Shapes(shapes) = &self.drawing { &shapes[..] } else { &[] };
        shapes
            .iter()
            .enumerate()
            .map(move |(at, (path, own))| (path, ink.filter(|_| at + 1 == shapes.len()).unwrap_or(*own)))
    }

    /// The resolution of a raster source when the symbol's size on paper is `size_mm`.
    pub fn dpi_at(&self, size_mm: f64) -> Option<f64> {
        matches!(self.drawing, Drawing::Raster(_)).then(|| self.silhouette.unit * MM_PER_INCH / size_mm)
    }
}

/// In the coordinates of its picture's source.
#[derive(Clone)]
pub struct Caption {
    /// Filled in order, over the picture.
    pub shapes: Vec<(BezPath, Colour)>,
    pub frame: Rect,
    pub em: f64,
}
