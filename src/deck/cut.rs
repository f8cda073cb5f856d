//! Cutting out, and recording the cuts in the material so that they are chosen only once.

use crate::{
    common::{messages::*, progress::Progress},
    material::{LookSettings, Material, Roster},
    symbols::{Loader, Symbol, SymbolId, SymbolSpec},
};

/// Records the cuts that the loader has chosen for these symbols.
pub(super) fn settle(material: &mut Material, specs: &[SymbolSpec], looks: &LookSettings, loader: &Loader) {
    let open = specs
        .iter()
        .flat_map(|spec| &spec.faces)
        .filter(|face| face.file().is_some() && face.cut().is_none());
    let faces = Vec::from_iter(open.filter_map(|face| loader.known(face, looks.detail)));
    material.settle(faces.iter().map(|face| &face.spec), looks);
}

/// Every symbol of a material by itself, whether a deck has room for it or not.
pub struct Survey {
    /// With every cut settled.
    pub material: Material,
    pub roster: Roster,
    /// For each of the roster's, what it shows or why it cannot be used.
    pub symbols: Vec<Result<Symbol>>,
}

impl Survey {
    pub fn of(
        mut material: Material,
        looks: &LookSettings,
        loader: &Loader,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let roster = Roster::of(&material, looks);
        let symbols = loader.each(&roster.symbols, looks.detail, progress)?;
        settle(&mut material, &roster.symbols, looks, loader);
        Ok(Self { material, roster, symbols })
    }

    pub fn symbol_of(&self, entry: SymbolId) -> Option<&Result<Symbol>> {
        self.roster.place_of(entry).map(|place| &self.symbols[place])
    }

    /// The material without the entries that are at fault.
    pub fn usable(&self) -> Material {
        let mut usable = self.material.clone();
        usable.entries.retain(|entry| self.symbol_of(entry.id).is_some_and(Result::is_ok));
        usable
    }
}
