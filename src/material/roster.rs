//! The symbols that a material makes under some settings, as recipes. Nothing is decoded.

use super::{
    Material, answers,
    entry::Entry,
    looks::{Faces, LookSettings},
    names,
};
use crate::{
    common::messages::*,
    symbols::{FaceSpec, SymbolId, SymbolSpec},
};

#[derive(Debug, Clone)]
pub struct Roster {
    /// The user's, and then those that are lent. Each has the id of its first row.
    pub symbols: Vec<SymbolSpec>,
    /// For each, the entries that it is made of.
    pub rows: Vec<Vec<SymbolId>>,
    /// Whether there are two piles, which takes a symbol with two looks.
    pub is_split: bool,
    pub notes: Vec<Text>,
    pub warnings: Vec<Warning>,
}

impl Roster {
    pub fn of(material: &Material, looks: &LookSettings) -> Self {
        let groups = answers::grouped(material.all(), looks.faces);
        let language = looks.language.unwrap_or_default();
        let entries = Vec::from_iter(groups.iter().map(|rows| answers::merged(rows).translated(language)));
        let names = names::unique_names(&entries);
        let mut warnings = [names::namesakes(&entries, &names), answers::turned_sums(&entries)].concat();
        let symbol = |(place, (entry, name)): (usize, (&Entry, String))| SymbolSpec {
            id: entry.id,
            name,
            faces: entry.faces(looks, place),
        };
        let symbols = Vec::from_iter(entries.iter().zip(names).enumerate().map(symbol));
        if looks.captions {
            warnings.extend(symbols.iter().filter_map(uncaptioned));
        }
        Self {
            rows: groups.iter().map(|rows| rows.iter().map(|row| row.id).collect()).collect(),
            is_split: looks.faces == Faces::Split && symbols.iter().any(|symbol| symbol.faces.len() > 1),
            notes: answers::note(&groups).into_iter().collect(),
            symbols,
            warnings,
        }
    }

    pub fn symbol(&self, id: SymbolId) -> Option<&SymbolSpec> {
        self.symbols.iter().find(|symbol| symbol.id == id)
    }

    /// The place of the symbol that an entry is part of.
    pub fn place_of(&self, entry: SymbolId) -> Option<usize> {
        self.rows.iter().position(|rows| rows.contains(&entry))
    }
}

fn uncaptioned(SymbolSpec { name, faces, .. }: &SymbolSpec) -> Option<Warning> {
    matches!(faces[0], FaceSpec::File { caption: None, .. })
        .then(|| warning!("no-caption", name, Key::Names).with_symbols([name]))
}
