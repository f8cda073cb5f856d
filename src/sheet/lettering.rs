//! Text set as outlines, centred in a box.

use kurbo::{Affine, BezPath, Rect};

use super::Item;
use crate::{
    Result,
    common::{colour::Colour, language::Language},
    symbols::{Ink, outlined},
    typeset::{Fonts, Weight},
};

pub const INK: Colour = Colour::hex(0x2b2440);
const LINE_HEIGHT: f64 = 1.22;
/// From the middle of a line down to its baseline, in ems.
const BASELINE: f64 = 0.35;

/// What all that is printed has in common.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub fonts: &'a Fonts,
    pub language: Language,
    pub ink: Ink,
}

impl Pen<'_> {
    pub fn fitted(self, text: &str, weight: Weight, frame: Rect, largest_em: f64) -> Result<Lettering> {
        Ok(Lettering::fitted(self.fonts, text, weight, frame, largest_em)?.for_ink(self.ink))
    }
}

pub struct Lettering {
    path: BezPath,
    emoji: Vec<(BezPath, Colour)>,
    /// The type size in millimetres.
    pub em: f64,
}

impl Lettering {
    /// Wraps `text` at the largest size up to `largest_em` at which it fits `frame`.
    pub fn fitted(fonts: &Fonts, text: &str, weight: Weight, frame: Rect, largest_em: f64) -> Result<Self> {
        let widest_word = fonts.widest_word(text, weight)?;
        // Shrinking is better than breaking a word, up to a point.
        let mut em = largest_em.min((0.99 * frame.width() / widest_word).max(0.45 * largest_em));
        let lines = loop {
            let lines = fonts.wrap(text, weight, frame.width() / em)?;
            if lines.len() as f64 * LINE_HEIGHT * em <= frame.height() || em < 0.05 {
                break lines;
            }
            em *= 0.95;
        };
        let (mut path, mut emoji) = (BezPath::new(), Vec::new());
        for (number, line) in lines.iter().enumerate() {
            let down = (number as f64 - (lines.len() - 1) as f64 / 2.0) * LINE_HEIGHT + BASELINE;
            let place = Affine::translate(frame.center().to_vec2()) * Affine::scale(em);
            let place = place * Affine::translate((-line.width / 2.0, down));
            path.extend(place * &line.path);
            emoji.extend(line.emoji.iter().map(|(shape, colour)| (place * shape, *colour)));
        }
        Ok(Self { path, emoji, em })
    }

    /// With its emoji as this ink shows them.
    fn for_ink(self, ink: Ink) -> Self {
        if ink == Ink::Colour {
            return self;
        }
        Self { emoji: outlined(&self.emoji, 0.035 * self.em, ink).collect(), ..self }
    }

    /// Emoji keep their own colours.
    pub fn fills(self, colour: Colour) -> impl Iterator<Item = Item> {
        self.emoji.into_iter().chain([(self.path, colour)]).map(|(path, colour)| Item::Fill { path, colour })
    }

    pub fn in_colour(self, colour: Colour) -> Item {
        match self.emoji.is_empty() {
            true => Item::Fill { path: self.path, colour },
            false => Item::group(Affine::IDENTITY, Vec::from_iter(self.fills(colour))),
        }
    }
}
