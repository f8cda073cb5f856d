//! Whether a layout will print well, and what would help.

use kurbo::Affine;

use super::options::Job;
use crate::{
    common::{colour::Colour, messages::*},
    export::PRINT_DPI,
    layout::{self, Card, ILLEGIBLE_MM, SMALL_MM},
    sheet::{Imposition, Side},
    symbols::{Face, FaceSpec, Symbol},
};

/// Below half of print resolution, the pixels show.
const BLURRY_DPI: f64 = PRINT_DPI / 2.0;
/// The estimate of the smallest symbol is never this far too low.
const ESTIMATE_SLACK: f64 = 1.4;

/// Refuses a hopeless deck, so that its pictures need not be read.
pub fn check_room(job: &Job, per_card: usize) -> Result<()> {
    let expected = layout::expected_smallest(&job.style, per_card);
    if expected * ESTIMATE_SLACK < ILLEGIBLE_MM { Err(too_small(job, expected)) } else { Ok(()) }
}

pub fn check_least_size(job: &Job, smallest: f64) -> Result<()> {
    if smallest < job.style.least_size.max(ILLEGIBLE_MM) { Err(too_small(job, smallest)) } else { Ok(()) }
}

pub fn small(job: &Job, smallest: f64) -> Option<Warning> {
    (smallest < SMALL_MM).then(|| {
        warning!("the smallest symbol is ", millimetres(smallest), ", and under {SMALL_MM} mm is hard to spot";
            larger_card(job, smallest, SMALL_MM))
    })
}

/// The worst first.
pub fn blurry(symbols: &[Symbol], cards: &[Card]) -> Vec<Warning> {
    let mut coarsest = Vec::from_iter(symbols.iter().map(|symbol| (f64::INFINITY, symbol)));
    for placement in cards.iter().flat_map(|card| &card.placements) {
        let (least, symbol) = &mut coarsest[placement.symbol];
        *least = least.min(symbol.faces[placement.face].dpi_at(placement.pose.size).unwrap_or(f64::INFINITY));
    }
    coarsest.sort_by(|a, b| a.0.total_cmp(&b.0));
    let warn = |(dpi, symbol): (f64, &Symbol)| {
        Some(blurry_face(&symbol.faces[0], dpi)?.with_symbols([&symbol.name]))
    };
    coarsest.into_iter().filter_map(warn).collect()
}

pub fn blurry_back(back: &Side) -> Option<Warning> {
    let mut warning = None;
    for item in back.items.iter() {
        item.each_face(Affine::IDENTITY, &mut |face, transform| {
            let dpi = face.dpi_at(face.silhouette.unit * transform.determinant().abs().sqrt());
            warning = dpi.and_then(|dpi| blurry_face(face, dpi));
        });
    }
    warning
}

fn blurry_face(face: &Face, dpi: f64) -> Option<Warning> {
    let (name, dpi) = (face.spec.describe(), dpi.floor().max(1.0));
    (dpi < BLURRY_DPI).then(|| {
        warning!(name.clone(), " will look blurry: at its largest it prints at {dpi} dpi";
            "use a larger copy, for {BLURRY_DPI} dpi or more")
        .among("pictures will look blurry", text![name, " ({dpi} dpi)"])
    })
}

pub fn dark_words(symbols: &[Symbol], background: Option<Colour>) -> Option<Warning> {
    let Colour([red, green, blue]) = background?;
    let brightness = 0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue);
    let mut faces = symbols.iter().flat_map(|symbol| &symbol.faces);
    (brightness < 170.0 && faces.any(|face| matches!(face.spec, FaceSpec::Text { .. }))).then(|| {
        warning!("words are printed in dark colours, and will be hard to read on this background";
            "use a pale one, such as ", Key::Background.to("ivory"))
    })
}

fn millimetres(size: f64) -> String {
    format!("{:.1} mm", (size.max(0.0) * 10.0).floor() / 10.0)
}

fn too_small(job: &Job, smallest: f64) -> Error {
    let (why, wanted) = match job.style.least_size {
        asked if asked > ILLEGIBLE_MM => (text![Key::MinSize, " is {asked} mm"], asked),
        _ => (text!["under {ILLEGIBLE_MM} mm cannot be made out"], SMALL_MM),
    };
    let (card, size) = (job.style.shape.size_text(f64::round), millimetres(smallest));
    error!("on cards of {card} the smallest symbol would be about {size}, and ", why;
        larger_card(job, smallest, wanted))
}

fn larger_card(job: &Job, smallest: f64, wanted: f64) -> Text {
    let shape = layout::shape_for(&job.style, smallest, wanted);
    let fits = |paper| Imposition::new(shape.grown(0.5), paper, &job.press).is_ok();
    let mut settings = vec![(Key::Size, shape.size_text(f64::ceil).into())];
    if job.press.paper.is_some_and(|paper| !fits(paper)) {
        settings.push((Key::Paper, if fits(kurbo::Size::new(297.0, 420.0)) { "a3" } else { "card" }.into()));
    }
    text![Mention::Set(settings), " would give {wanted} mm; or put fewer symbols on a card"]
}
