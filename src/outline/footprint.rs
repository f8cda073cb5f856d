//! A face without its drawing: a plain value that can be laid out anywhere.

use super::silhouette::Silhouette;

#[derive(Debug, Clone, PartialEq)]
pub struct Footprint {
    pub silhouette: Silhouette,
    /// How much larger than other symbols it should be: 1 for pictures, more for long words.
    pub emphasis: f64,
    /// The type size of its words or its caption, on its source.
    pub em: Option<f64>,
    /// Whether it is text alone, which plain lettering sets all at one size.
    pub is_word: bool,
    /// The pile of a split deck that shows it: 0 or 1.
    pub pile: usize,
}

impl Footprint {
    /// The type size in millimetres when the symbol's size on paper is `size_mm`.
    pub fn em_at(&self, size_mm: f64) -> Option<f64> {
        self.em.map(|em| em * size_mm / self.silhouette.unit)
    }

    /// As [`Self::em_at`], of a word. A caption goes by the size of its picture.
    pub fn word_em_at(&self, size_mm: f64) -> Option<f64> {
        self.em_at(size_mm).filter(|_| self.is_word)
    }
}
