//! What the later stages know of a symbol. No file format gets past these types.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{BezPath, Rect};
use resvg::usvg;

use super::{FaceSpec, Silhouette, Treatment, averaging::averaged, finding::Finding, packed::Packed};
use crate::{
    common::{colour::Colour, length::MM_PER_INCH, messages::*, wording::quoted},
    vision::pixels::resize,
};

/// One of a deck's symbols: a unique name, and at least one face.
#[derive(Clone)]
pub struct Symbol {
    pub name: String,
    /// Its looks: the main one first, and then its word or its answer.
    pub faces: Vec<Arc<Face>>,
}

impl Symbol {
    /// Which pile of a split deck shows this face: pictures and sums are in the first, words and answers in the second.
    pub fn pile_of(&self, face: usize) -> usize {
        let is_text = |face: usize| self.faces[face].spec.text_style().is_some();
        usize::from(face == 1 || face > 1 && is_text(face) && !is_text(0) && is_text(1))
    }

    /// What a message calls one of its faces. Several may be cut from one photo.
    pub fn describe(&self, face: &Face) -> Text {
        match face.spec.treatment().is_some_and(Treatment::is_aimed) {
            true => text![quoted(&self.name), " in ", face.spec.describe()],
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
    pub caption: Option<Caption>,
    pub findings: Vec<Finding>,
}

impl Face {
    /// The part of the source that holds the ink and the caption.
    pub fn frame(&self) -> Rect {
        self.caption.as_ref().map_or(self.crop, |caption| caption.frame.union(self.crop))
    }

    pub fn shows_emoji(&self) -> bool {
        // Letters are one shape; only an emoji among them adds more.
        matches!(self.spec, FaceSpec::Emoji { .. })
            || matches!(&self.drawing, Drawing::Shapes(shapes) if shapes.len() > 1)
    }

    /// The type size in millimetres of a text or a caption, when the symbol's size on paper is `size_mm`.
    pub fn em_at(&self, size_mm: f64) -> Option<f64> {
        let em = self.spec.text_style().map(|_| 1.0).or(self.caption.as_ref().map(|caption| caption.em));
        em.map(|em| em * size_mm / self.silhouette.unit)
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

#[derive(Clone)]
pub enum Drawing {
    /// Drawn as it stands in the source's coordinates. It holds no text, and reads no other file.
    Vector(Box<usvg::Tree>),
    /// Stretched over [`Face::crop`].
    Raster(Raster),
    /// Filled in order by the non-zero rule, in the source's coordinates. The letters are the last.
    Shapes(Vec<(BezPath, Colour)>),
}

#[derive(Clone)]
pub struct Raster {
    packed: Packed,
    /// Whether JPEG suits it; flat art is kept without loss.
    pub is_photo: bool,
}

impl Raster {
    pub fn new(pixels: &RgbaImage, is_photo: bool) -> Self {
        Self { packed: Packed::new(pixels), is_photo }
    }

    /// sRGB with straight alpha.
    pub fn pixels(&self) -> RgbaImage {
        self.packed.unpacked()
    }

    /// Its pixels, made smaller if it is wider than this.
    pub fn at_most(&self, width: u32, height: u32) -> RgbaImage {
        if width >= self.packed.size().0 {
            self.pixels()
        } else if self.is_photo {
            resize(&self.pixels(), width, height)
        } else {
            averaged(&self.packed, width, height)
        }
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

/// The part of a [`Face`] that depends on the kind of its source.
pub(super) struct Artwork {
    pub drawing: Drawing,
    pub crop: Rect,
    pub silhouette: Silhouette,
    pub emphasis: f64,
}
