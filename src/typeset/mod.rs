//! Text as outlines, so that no exporter needs a font.

pub mod emoji;
pub mod faces;
mod fonts;
pub mod han;
pub mod maths;
pub mod ruby;
pub mod shaping;
mod spelling;
pub mod svg_paths;
pub mod wrapping;

pub use fonts::{Fonts, Shaped, Typeface, Weight, needs_japanese};
pub use spelling::Spelling;
use unicode_normalization::UnicodeNormalization;

/// A text as a reader sees it, so that two which cannot be told apart are equal.
pub fn as_read(text: &str) -> String {
    let seen: String = text.nfc().filter(|&c| !fonts::is_invisible(c)).collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}
