//! Text set as outlines, centred in a box.

use kurbo::{Affine, BezPath, Rect};

use super::Item;
use crate::{
    Result,
    common::colour::Colour,
    symbols::{Fonts, Weight},
};

pub const INK: Colour = Colour::hex(0x2b2440);
const LINE_HEIGHT: f64 = 1.22;
/// From the middle of a line down to its baseline, in ems.
const BASELINE: f64 = 0.35;

pub struct Lettering {
    path: BezPath,
    /// The type size in millimetres.
    pub em: f64,
}

impl Lettering {
    /// Wraps `text` at the largest size up to `largest_em` at which it fits `frame`.
    pub fn fitted(fonts: &Fonts, text: &str, weight: Weight, frame: Rect, largest_em: f64) -> Result<Self> {
        let mut widest_word: f64 = 0.0;
        for word in text.split_whitespace() {
            widest_word = widest_word.max(fonts.line(word, weight)?.width);
        }
        // Shrinking is better than breaking a word, up to a point.
        let mut em = largest_em.min((0.99 * frame.width() / widest_word).max(0.45 * largest_em));
        let lines = loop {
            let lines = fonts.wrap(text, weight, frame.width() / em)?;
            if lines.len() as f64 * LINE_HEIGHT * em <= frame.height() || em < 0.05 {
                break lines;
            }
            em *= 0.95;
        };
        let mut path = BezPath::new();
        for (number, line) in lines.iter().enumerate() {
            let down = (number as f64 - (lines.len() - 1) as f64 / 2.0) * LINE_HEIGHT + BASELINE;
            let place = Affine::translate(frame.center().to_vec2()) * Affine::scale(em);
            path.extend(place * Affine::translate((-line.width / 2.0, down)) * &line.path);
        }
        Ok(Self { path, em })
    }

    pub fn in_colour(self, colour: Colour) -> Item {
        Item::Fill { path: self.path, colour }
    }
}
