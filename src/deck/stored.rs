//! A deck as it was built, without its pictures.

use crate::{
    design::Rule,
    layout::{Card, Shape, Spacing},
    outline::Silhouette,
    symbols::{Face, FaceSpec, SymbolId},
};

#[derive(Clone)]
pub struct StoredDeck {
    pub rule: Rule,
    pub shape: Shape,
    pub spacing: Spacing,
    pub symbols: Vec<StoredSymbol>,
    pub cards: Vec<Card>,
}

#[derive(Clone)]
pub struct StoredSymbol {
    pub id: SymbolId,
    pub name: String,
    pub faces: Vec<StoredFace>,
}

#[derive(Clone)]
pub struct StoredFace {
    pub spec: FaceSpec,
    pub hash: String,
    pub silhouette: Silhouette,
}

impl StoredFace {
    /// Wherever its file now lies.
    pub fn prints_as(&self, face: &Face) -> bool {
        let is_alike = match face.spec.file() {
            Some(path) => self.hash == face.hash && self.spec.shape().with_file(path) == face.spec.shape(),
            None => self.spec == face.spec,
        };
        is_alike && self.silhouette.outline == face.silhouette.outline
    }
}

impl StoredDeck {
    /// The symbols of each card.
    pub fn hands(&self) -> Vec<Vec<usize>> {
        self.cards
            .iter()
            .map(|card| card.placements.iter().map(|placement| placement.symbol).collect())
            .collect()
    }

    pub fn faces(&self) -> impl Iterator<Item = &StoredFace> {
        self.symbols.iter().flat_map(|symbol| &symbol.faces)
    }
}
