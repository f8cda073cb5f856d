//! Whether a layout will print well, and what would help.

use std::sync::Arc;

use kurbo::Affine;

use crate::{
    common::{colour::Colour, length::POINTS_PER_MM, messages::*, wording::quoted},
    cutout::{Cut, Drawing},
    export::PRINT_DPI,
    layout::{self, Card, ILLEGIBLE_MM, SMALL_MM, SMALL_TYPE_PT, Shape, Spacing, Style},
    options::Job,
    sheet::Side,
    symbols::{Face, FaceSpec, Ink, Symbol},
};

/// Below half of print resolution, the pixels show.
const BLURRY_DPI: f64 = PRINT_DPI / 2.0;
/// The estimate of the smallest symbol is never this far too low.
const ESTIMATE_SLACK: f64 = 1.4;
/// Another layout may set its worst entry this much smaller.
const TYPE_SLACK: f64 = 1.25;
/// A gap or margin of more millimetres than this may be why there is no room.
const WIDE_ROOM: f64 = 5.0;
const TRIALS: usize = 5;

/// Refuses a hopeless deck, so that its pictures need not be read.
pub fn check_room(job: &Job, per_card: usize) -> Result<()> {
    let expected = layout::expected_smallest(&job.style, per_card);
    // A least size is only promised from a real layout.
    if expected * ESTIMATE_SLACK >= ILLEGIBLE_MM || job.style.least_size > ILLEGIBLE_MM {
        return Ok(());
    }
    Err(too_small(job, expected, layout::shape_for(&job.style, expected, SMALL_MM)))
}

/// The size that a refusal aims at.
fn wanted(job: &Job) -> f64 {
    Some(job.style.least_size).filter(|&asked| asked > ILLEGIBLE_MM).unwrap_or(SMALL_MM)
}

/// Thin and scattered symbols defy any estimate, so the card that a refusal offers is tried with `laid_out`.
pub fn check_least_size(
    job: &Job,
    cards: &[Card],
    laid_out: &dyn Fn(&Style) -> Result<Vec<Card>>,
) -> Result<()> {
    let (smallest, wanted) = (layout::smallest(cards), wanted(job));
    if smallest >= job.style.least_size.max(ILLEGIBLE_MM) {
        return Ok(());
    }
    let (mut trial, mut reached) = (Style { least_size: 1.05 * job.style.least_size, ..job.style }, smallest);
    for _ in 0..TRIALS {
        trial.shape = layout::shape_for(&trial, reached, wanted);
        reached = layout::smallest(&laid_out(&trial)?);
        if reached >= 1.04 * wanted {
            break;
        }
    }
    Err(too_small(job, smallest, trial.shape))
}

pub fn check_redone(job: &Job, card: &Card, number: usize) -> Result<()> {
    if card.smallest() < job.style.least_size.max(ILLEGIBLE_MM) {
        bail!("laid out afresh, ", Mention::Card(number), " would have a symbol of ", millimetres(card.smallest()),
            ", and ", why_too_small(job); "keep the card as it is, or build a new deck on larger cards");
    }
    Ok(())
}

pub fn small(job: &Job, cards: &[Card]) -> Option<Warning> {
    let mut sizes = Vec::from_iter(cards.iter().map(Card::smallest).zip(1..));
    sizes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let &(smallest, card) = sizes.first().filter(|(smallest, _)| *smallest < SMALL_MM)?;
    // A layout makes every card's smallest much alike, so one that stands out was shrunk by hand.
    let hint = match smallest < 0.7 * sizes[sizes.len() / 2].0 {
        true => text!["enlarge it, or lay that card out afresh with ", Key::Redo],
        false => text![
            cure(job, layout::shape_for(&job.style, smallest, SMALL_MM), &format!("{SMALL_MM} mm")),
            "put fewer symbols on a card"
        ],
    };
    Some(warning!("the smallest symbol is ", millimetres(smallest), ", on ", Mention::Card(card),
        ", and under {SMALL_MM} mm is hard to spot"; hint))
}

/// Type in points, rounded down so that a near miss does not read as enough.
pub fn points(em: f64) -> f64 {
    (em * POINTS_PER_MM * 10.0).floor() / 10.0
}

pub fn small_type(job: &Job, symbols: &[Symbol], cards: &[Card]) -> Option<Warning> {
    let mut least = lowest_of(symbols, cards, |face, size| face.em_at(size).map(points));
    least.retain(|&(size, _)| size < SMALL_TYPE_PT);
    let smallest = least.first()?.0;
    let entry = |(size, symbol): &(f64, &Symbol)| {
        let is_long = symbol.name.chars().count() > 30;
        format!("{} ({size} pt)", quoted(&format!("{:.30}{}", symbol.name, if is_long { "…" } else { "" })))
    };
    // The room round a word grows with it, so its type grows no faster than the card.
    let larger = job.style.shape.scaled(TYPE_SLACK * SMALL_TYPE_PT / smallest.max(0.1));
    let warning = warning!("type under {SMALL_TYPE_PT} pt is hard to read: ", Text::list(least.iter().map(entry), "and", 4);
        cure(job, larger, &format!("{SMALL_TYPE_PT} pt")), "shorten the longest entries");
    Some(warning.with_symbols(least.iter().map(|(_, symbol)| &symbol.name)))
}

/// For each symbol that has it, the lowest that a measure comes to on any card; the lowest first.
fn lowest_of<'a>(
    symbols: &'a [Symbol],
    cards: &[Card],
    measure: fn(&Face, f64) -> Option<f64>,
) -> Vec<(f64, &'a Symbol)> {
    let mut lowest = Vec::from_iter(symbols.iter().map(|symbol| (f64::INFINITY, symbol)));
    for placement in cards.iter().flat_map(|card| &card.placements) {
        let (least, symbol) = &mut lowest[placement.symbol];
        *least =
            least.min(measure(&symbol.faces[placement.face], placement.pose.size).unwrap_or(f64::INFINITY));
    }
    lowest.sort_by(|a, b| a.0.total_cmp(&b.0));
    lowest
}

/// The worst first.
pub fn blurry(symbols: &[Symbol], cards: &[Card]) -> Vec<Warning> {
    let warn = |(dpi, symbol): (f64, &Symbol)| {
        Some(blurry_face(symbol.describe(&symbol.faces[0]), dpi)?.with_symbols([&symbol.name]))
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
    (dpi < BLURRY_DPI).then(|| {
        warning!(name.clone(), " will look blurry: at its largest it prints at {dpi} dpi";
            "use a larger copy, for {BLURRY_DPI} dpi or more")
        .among("pictures will look blurry", text![name, " ({dpi} dpi)"])
    })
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
        true => warning!("words are printed in dark colours, and will be hard to read on this background";
            "use a pale one, such as ", Key::Background.to("ivory")),
        false => {
            warning!(Text::few(faint.iter().map(|symbol| quoted(&symbol.name))), " will be too pale to read";
            "choose a darker colour for the words")
        }
    })
}

pub fn sketched_photos(job: &Job, symbols: &[Symbol]) -> Option<Warning> {
    let is_photo = |face: &Arc<Face>| {
        matches!(&face.drawing, Drawing::Raster(raster) if raster.is_photo)
            && face.spec.cut() != Some(&Cut::Drawing)
    };
    let photos = symbols.iter().filter(|symbol| symbol.faces.iter().any(is_photo));
    let names = Vec::from_iter(photos.map(|symbol| quoted(&symbol.name)));
    (job.ink == Ink::Line && !names.is_empty()).then(|| {
        warning!("photos are hard to know as line drawings: ", Text::few(names);
            "use ", Key::Ink.to("grey"), ", and the copier's setting for photos")
    })
}

pub fn uncaptioned(names: &[String]) -> Option<Warning> {
    (!names.is_empty()).then(|| {
        warning!("the legend has no caption for ", Text::few(names), ": a camera's name, or a very long one, is no help";
            "give them short names, using ", Key::Names)
        .with_symbols(names)
    })
}

fn millimetres(size: f64) -> String {
    format!("{:.1} mm", (size.max(0.0) * 10.0).floor() / 10.0)
}

fn why_too_small(job: &Job) -> Text {
    match job.style.least_size {
        asked if asked > ILLEGIBLE_MM => text![Key::MinSize, " is {asked} mm"],
        _ => text!["under {ILLEGIBLE_MM} mm cannot be made out"],
    }
}

fn too_small(job: &Job, smallest: f64, larger: Shape) -> Error {
    let (card, size) = (job.style.shape.size_text(f64::round), millimetres(smallest));
    let (Spacing { gap, margin }, side) = (job.style.spacing, job.style.shape.size().min_side());
    let (key, room) = if gap >= margin { (Key::Gap, gap) } else { (Key::Margin, margin) };
    let narrower = (room > WIDE_ROOM.max(0.08 * side)).then(|| text!["make ", key, " smaller; or "]);
    error!("on cards of {card} the smallest symbol would be about {size}, and ", why_too_small(job);
        narrower.unwrap_or_default(), cure(job, larger, &format!("{} mm", wanted(job))), "put fewer symbols on a card")
}

/// The start of a hint that offers this card, on the first paper that the rest of the job allows; or
/// nothing, if the card is past the limits.
fn cure(job: &Job, card: Shape, gain: &str) -> Text {
    let side = (2.0 * (card.size().max_side() + job.press.margin + job.press.bleed) + 20.0).ceil();
    let papers = [None, Some("a3".to_owned()), Some("card".to_owned()), Some(format!("{side}x{side}mm"))];
    let offer = |paper: Option<String>| {
        let changes = [(Key::Size, card.size_text(f64::ceil))]
            .into_iter()
            .chain(paper.map(|paper| (Key::Paper, paper)));
        let mut settings = job.settings();
        changes.clone().try_for_each(|(key, value)| settings.set(key, Some(value.as_ref()))).ok()?;
        Job::new(settings)
            .ok()
            .map(|_| Mention::Set(changes.map(|(key, value)| (key, value.into())).collect()))
    };
    papers
        .into_iter()
        .find_map(offer)
        .map(|offer| text![offer, " would give {gain}; or "])
        .unwrap_or_default()
}
