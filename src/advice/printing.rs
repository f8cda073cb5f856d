//! What would print badly, and what would help.

use std::{collections::HashSet, sync::Arc};

use kurbo::Affine;

use super::room::{cure, millimetres};
use crate::{
    common::{colour::Colour, length::POINTS_PER_MM, messages::*, wording::quoted},
    cutout::{Cut, Drawing},
    export::PRINT_DPI,
    layout::{self, Card, Placement, SMALL_MM, SMALL_TYPE_PT},
    options::Job,
    sheet::Side,
    symbols::{Face, FaceSpec, Ink, Symbol},
};

/// Below half of print resolution, the pixels show.
const BLURRY_DPI: f64 = PRINT_DPI / 2.0;
/// Another layout may set its worst entry this much smaller.
const TYPE_SLACK: f64 = 1.25;

pub fn small(job: &Job, cards: &[Card]) -> Option<Warning> {
    let mut sizes = Vec::from_iter(cards.iter().map(Card::smallest).zip(1..));
    sizes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let &(smallest, card) = sizes.first().filter(|(smallest, _)| *smallest < SMALL_MM)?;
    let warning = warning!(
        "symbol-small",
        size = millimetres(smallest),
        card = Mention::Card(card),
        wanted = SMALL_MM,
        cure = cure(job, cards.len(), layout::shape_for(&job.layout.style, smallest, SMALL_MM)),
    );
    // A layout makes every card's smallest much alike, so one that stands out was shrunk by hand.
    let is_shrunk = smallest < 0.7 * sizes[sizes.len() / 2].0;
    Some(if is_shrunk { warning.with_hint(text!("enlarge-or-redo", Key::Redo)) } else { warning })
}

/// Type in points, rounded down so that a near miss does not read as enough.
pub fn points(em: f64) -> f64 {
    (em * POINTS_PER_MM * 10.0).floor() / 10.0
}

pub fn small_type(job: &Job, symbols: &[Symbol], cards: &[Card]) -> Option<Warning> {
    let mut least = lowest_of(symbols, cards, |face, size| face.em_at(size).map(points));
    let mut named = HashSet::new();
    least.retain(|&(size, symbol, _)| size < SMALL_TYPE_PT && named.insert(symbol.id));
    let smallest = least.first()?.0;
    let entry = |(size, symbol, _): &(f64, &Symbol, &Face)| {
        let is_long = symbol.name.chars().count() > 30;
        let name = quoted(&format!("{:.30}{}", symbol.name, if is_long { "…" } else { "" }));
        text!("type-size", name, size)
    };
    // The room round a word grows with it, so its type grows no faster than the card.
    let larger = job.layout.style.shape.scaled(TYPE_SLACK * SMALL_TYPE_PT / smallest.max(0.1));
    let entries = Text::all(at_most(4, least.iter().map(entry)));
    let warning =
        warning!("type-small", wanted = SMALL_TYPE_PT, entries, cure = cure(job, cards.len(), larger));
    Some(warning.with_symbols(least.iter().map(|(_, symbol, _)| &symbol.name)))
}

/// For each face that has it, the lowest that a measure comes to on any card; the lowest first.
fn lowest_of<'a>(
    symbols: &'a [Symbol],
    cards: &[Card],
    measure: fn(&Face, f64) -> Option<f64>,
) -> Vec<(f64, &'a Symbol, &'a Face)> {
    let measured = |placement: &Placement| {
        let symbol = &symbols[placement.symbol];
        let face = &*symbol.faces[placement.face];
        Some((measure(face, placement.pose.size)?, symbol, face))
    };
    let mut lowest = Vec::from_iter(cards.iter().flat_map(|card| &card.placements).filter_map(measured));
    lowest.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut seen = HashSet::new();
    lowest.retain(|&(_, symbol, face)| seen.insert((symbol.id, std::ptr::from_ref(face))));
    lowest
}

/// The worst first.
pub fn blurry(symbols: &[Symbol], cards: &[Card]) -> Vec<Warning> {
    let warn = |(dpi, symbol, face): (f64, &Symbol, &Face)| {
        Some(blurry_face(symbol.describe(face), dpi)?.with_symbols([&symbol.name]))
    };
    lowest_of(symbols, cards, Face::dpi_at).into_iter().filter_map(warn).collect()
}

pub fn blurry_back(back: &Side) -> Option<Warning> {
    let mut warning = None;
    for item in back.items.iter() {
        item.each_face(Affine::IDENTITY, &mut |face, transform| {
            let dpi = face.dpi_at(face.silhouette.unit * transform.determinant().abs().sqrt());
            warning = dpi.and_then(|dpi| blurry_face(face.spec.describe(), dpi));
        });
    }
    warning
}

fn blurry_face(name: Text, dpi: f64) -> Option<Warning> {
    let dpi = dpi.floor().max(1.0);
    (dpi < BLURRY_DPI).then(|| warning!("blurry", name, dpi, wanted = BLURRY_DPI))
}

/// If any word is too like the card in brightness.
pub fn faint_words(symbols: &[Symbol], background: Option<Colour>) -> Option<Warning> {
    let card = background.unwrap_or(Colour::WHITE).brightness();
    let is_faint = |face: &Arc<Face>| match face.spec {
        // Dark on dark needs more of a difference than dark on pale.
        FaceSpec::Text { colour, .. } => {
            (card - colour.brightness()).abs() < 25.0 || card < 170.0 && colour.brightness() < 135.0
        }
        _ => false,
    };
    let faint = Vec::from_iter(symbols.iter().filter(|symbol| symbol.faces.iter().any(is_faint)));
    (!faint.is_empty()).then(|| match card < 170.0 {
        true => warning!("background-too-dark", Key::Background.to("ivory")),
        false => {
            warning!("words-too-pale", names = Text::few(faint.iter().map(|symbol| quoted(&symbol.name))))
        }
    })
}

pub fn sketched_photos(job: &Job, symbols: &[Symbol]) -> Option<Warning> {
    let is_photo = |face: &Arc<Face>| {
        matches!(&face.drawing, Drawing::Raster(raster) if raster.is_photo)
            && !face.spec.cut().is_some_and(Cut::is_drawing)
    };
    let photos = symbols.iter().filter(|symbol| symbol.faces.iter().any(is_photo));
    let names = Vec::from_iter(photos.map(|symbol| quoted(&symbol.name)));
    (job.print.ink == Ink::Line && !names.is_empty())
        .then(|| warning!("photos-as-lines", names = Text::few(names), Key::Ink.to("grey")))
}

pub fn uncaptioned(names: &[String]) -> Option<Warning> {
    (!names.is_empty()).then(|| {
        warning!("legend-without-captions", names = Text::few(names), Key::Names).with_symbols(names)
    })
}
