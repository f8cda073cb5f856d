//! The moves in a `studio.json` of version 1. It stored bare places, with a digest of the deck that they
//! were made on, so that deck must be made again, and proved the same, to learn which symbol is where.

use kurbo::Point;

use crate::{
    common::{choice::Choice, wording::capitalised, world::content_hash},
    cutout::Cut,
    deck::{Deck, Selection},
    layout::{Card, Placement, Pose, Shape, Spacing, Style},
    options::Job,
    outline::Room,
    symbols::{FaceSpec, Loader, Symbol, TextStyle},
};

#[derive(serde::Deserialize)]
pub struct Arrangement {
    basis: String,
    /// For each place, a face's index, then x, y, degrees and size.
    cards: Vec<Vec<(usize, [f64; 4])>>,
}

impl Arrangement {
    /// `None` if these are the places of some other deck.
    pub fn deck(&self, selection: Selection, job: &Job, loader: &Loader) -> Option<Deck> {
        let Selection { design, mut specs, spare, notes, warnings } = selection;
        for face in specs.iter_mut().flat_map(|symbol| &mut symbol.faces) {
            match face {
                FaceSpec::Text { style, .. } => *style = TextStyle::VERSION_1,
                FaceSpec::File { cut, .. } => *cut = Some(Cut::Plain),
                FaceSpec::BuiltIn { .. } | FaceSpec::Emoji { .. } => {}
            }
        }
        let mut symbols = loader.symbols(&specs, job.detail(), &()).ok()?;
        for face in symbols.iter_mut().flat_map(|symbol| &mut symbol.faces).map(std::sync::Arc::make_mut) {
            face.silhouette.room = Room::bare(&face.silhouette.outline);
        }
        let placement = |(&symbol, &(face, [x, y, degrees, size])): (&usize, &(usize, [f64; 4]))| {
            let pose = Pose { at: Point::new(x, y), degrees, size };
            Placement { symbol, face, pose, ink: None }
        };
        let card = |(hand, places): (&Vec<_>, _)| Card {
            placements: hand.iter().zip(places).map(placement).collect(),
        };
        let cards = design.cards().iter().zip(&self.cards).map(card).collect();
        let is_same = self.basis == basis(design.cards(), &symbols, job);
        is_same.then_some(Deck {
            design,
            symbols,
            cards,
            is_confined: false,
            back: None,
            spare,
            notes,
            warnings,
        })
    }
}

/// Version 1 hashed its types' `Debug` output. It is spelt out here, so that those types are free to change.
fn basis(hands: &[Vec<usize>], symbols: &[Symbol], job: &Job) -> String {
    let faces = symbols.iter().flat_map(|symbol| &symbol.faces);
    let footprints = Vec::from_iter(faces.map(|face| {
        (&face.hash, [face.silhouette.anchor.x, face.silhouette.anchor.y], face.silhouette.unit)
    }));
    let Style {
        shape, spacing: Spacing { gap, margin, .. }, rotation, size_ratio, least_size, effort, ..
    } = job.style;
    let shape = match shape {
        Shape::Circle { diameter } => format!("Circle {{ diameter: {diameter:?} }}"),
        Shape::Rect { width, height, corner_radius } => {
            format!("Rect {{ width: {width:?}, height: {height:?}, corner_radius: {corner_radius:?} }}")
        }
        Shape::Hexagon { across } => format!("Hexagon {{ across: {across:?} }}"),
    };
    let [effort, faces] = [effort.name(), job.roster.faces.name()].map(capitalised);
    let all = format!(
        "({hands:?}, {footprints:?}, Style {{ shape: {shape}, \
         spacing: Spacing {{ gap: {gap:?}, margin: {margin:?} }}, rotation: {rotation:?}, \
         size_ratio: {size_ratio:?}, least_size: {least_size:?}, effort: {effort} }}, {}, {faces})",
        job.seed
    );
    content_hash(all.as_bytes())
}
