//! Whether the symbols have room on the cards and the box on the paper, and which cards would give it.

use crate::{
    common::messages::*,
    layout::{self, Card, ILLEGIBLE_MM, SMALL_MM, Shape, Spacing, Style},
    options::Job,
    sheet,
};

/// The estimate of the smallest symbol is never this far too low.
const ESTIMATE_SLACK: f64 = 1.4;
/// A gap or margin of more millimetres than this may be why there is no room.
const WIDE_ROOM: f64 = 5.0;
const TRIALS: usize = 5;
/// Our rules and a dedication never take more cards than this.
const TEXT_CARDS: usize = 8;
/// A card of the legend has room for at least so many symbols, of which there is about one for each card.
const LEAST_IN_LEGEND: usize = 4;

/// Refuses a hopeless deck, so that its pictures need not be read.
pub fn check_room(job: &Job, hands: &[Vec<usize>]) -> Result<()> {
    let per_card = hands.iter().map(Vec::len).max().unwrap_or(1);
    let expected = layout::expected_smallest(&job.layout.style, per_card);
    // A least size is only promised from a real layout.
    if expected * ESTIMATE_SLACK >= ILLEGIBLE_MM || job.layout.style.least_size > ILLEGIBLE_MM {
        return Ok(());
    }
    Err(too_small(job, hands.len(), expected, layout::shape_for(&job.layout.style, expected, SMALL_MM)))
}

/// Refuses a box that is too large for the playing cards alone, so that their pictures need not be read. The
/// paper that it offers has room for the extra cards too.
pub fn check_box(job: &Job, cards: usize) -> Result<()> {
    box_holding(job, cards).map_err(|fault| box_holding(job, with_extras(job, cards)).err().unwrap_or(fault))
}

fn box_holding(job: &Job, cards: usize) -> Result<()> {
    let Some(thickness) = job.print.tuck_box else { return Ok(()) };
    let paper = job.print.imposition.as_ref().map(|imposition| imposition.page);
    sheet::check_box(job.layout.style.shape.size(), cards, thickness, paper, job.print.press.margin)
}

/// The extra cards are counted only once they are drawn, so this allows for more than there will be.
fn with_extras(Job { print, .. }: &Job, cards: usize) -> usize {
    let has_text = print.rules || print.rules_text.is_some() || print.dedication.is_some();
    let legend = if print.legend { cards.div_ceil(LEAST_IN_LEGEND) } else { 0 };
    cards + legend + if has_text { TEXT_CARDS } else { 0 }
}

/// The size that a refusal aims at.
fn wanted(job: &Job) -> f64 {
    Some(job.layout.style.least_size).filter(|&asked| asked > ILLEGIBLE_MM).unwrap_or(SMALL_MM)
}

/// Thin and scattered symbols defy any estimate, so the card that a refusal offers is tried with `laid_out`.
pub fn check_least_size(
    job: &Job,
    cards: &[Card],
    laid_out: &dyn Fn(&Style) -> Result<Vec<Card>>,
) -> Result<()> {
    let (smallest, wanted) = (layout::smallest(cards), wanted(job));
    if smallest >= job.layout.style.least_size.max(ILLEGIBLE_MM) {
        return Ok(());
    }
    let (mut trial, mut reached) =
        (Style { least_size: 1.05 * job.layout.style.least_size, ..job.layout.style }, smallest);
    for _ in 0..TRIALS {
        trial.shape = layout::shape_for(&trial, reached, wanted);
        reached = layout::smallest(&laid_out(&trial)?);
        if reached >= 1.04 * wanted {
            break;
        }
    }
    Err(too_small(job, cards.len(), smallest, trial.shape))
}

pub fn check_redone(job: &Job, card: &Card, number: usize) -> Result<()> {
    if card.smallest() < job.layout.style.least_size.max(ILLEGIBLE_MM) {
        let size = millimetres(card.smallest());
        bail!("redone-too-small", card = Mention::Card(number), size, why = why_too_small(job));
    }
    Ok(())
}

pub(super) fn millimetres(size: f64) -> Text {
    Text::decimal((size.max(0.0) * 10.0).floor() / 10.0, 1)
}

fn why_too_small(job: &Job) -> Text {
    match job.layout.style.least_size {
        asked if asked > ILLEGIBLE_MM => text!("under-least-size", Key::MinSize, asked),
        _ => text!("under-legible-size", least = ILLEGIBLE_MM),
    }
}

fn too_small(job: &Job, cards: usize, smallest: f64, larger: Shape) -> Error {
    let Style { shape, spacing: Spacing { gap, margin }, .. } = job.layout.style;
    let (key, room) = if gap >= margin { (Key::Gap, gap) } else { (Key::Margin, margin) };
    error!(
        "cards-too-small",
        card = shape.size_text(f64::round),
        size = millimetres(smallest),
        why = why_too_small(job),
        too_wide = (room > WIDE_ROOM.max(0.08 * shape.size().min_side())).then_some(key),
        cure = cure(job, cards, larger),
        wanted = wanted(job),
    )
    .with_more_hints(
        job.layout.style.is_plain.then(|| text!("plain-lettering-shrinks", Key::Lettering.to("varied"))),
    )
}

/// The settings for this card, on the first paper that the rest of the job allows, unless it is past the limits.
pub(super) fn cure(job: &Job, cards: usize, card: Shape) -> Option<Mention> {
    let side =
        (2.0 * (card.size().max_side() + job.print.press.margin + job.print.press.bleed) + 20.0).ceil();
    let papers = [None, Some("a3".to_owned()), Some("card".to_owned()), Some(format!("{side}x{side}mm"))];
    let offer = |paper: Option<String>| {
        let changes = [(Key::Size, card.size_text(f64::ceil))]
            .into_iter()
            .chain(paper.map(|paper| (Key::Paper, paper)));
        let mut settings = job.given.clone();
        changes.clone().try_for_each(|(key, value)| settings.set(key, Some(value.as_ref()))).ok()?;
        Job::new(settings)
            .and_then(|job| box_holding(&job, with_extras(&job, cards)))
            .ok()
            .map(|()| Mention::Set(changes.map(|(key, value)| (key, value.into())).collect()))
    };
    papers.into_iter().find_map(offer)
}
