//! Whether the symbols have room on the cards, and which cards would give it.

use crate::{
    common::messages::*,
    layout::{self, Card, ILLEGIBLE_MM, SMALL_MM, Shape, Spacing, Style},
    options::Job,
};

/// The estimate of the smallest symbol is never this far too low.
const ESTIMATE_SLACK: f64 = 1.4;
/// A gap or margin of more millimetres than this may be why there is no room.
const WIDE_ROOM: f64 = 5.0;
const TRIALS: usize = 5;

/// Refuses a hopeless deck, so that its pictures need not be read.
pub fn check_room(job: &Job, per_card: usize) -> Result<()> {
    let expected = layout::expected_smallest(&job.layout.style, per_card);
    // A least size is only promised from a real layout.
    if expected * ESTIMATE_SLACK >= ILLEGIBLE_MM || job.layout.style.least_size > ILLEGIBLE_MM {
        return Ok(());
    }
    Err(too_small(job, expected, layout::shape_for(&job.layout.style, expected, SMALL_MM)))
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
    Err(too_small(job, smallest, trial.shape))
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

fn too_small(job: &Job, smallest: f64, larger: Shape) -> Error {
    let Style { shape, spacing: Spacing { gap, margin }, .. } = job.layout.style;
    let (key, room) = if gap >= margin { (Key::Gap, gap) } else { (Key::Margin, margin) };
    error!(
        "cards-too-small",
        card = shape.size_text(f64::round),
        size = millimetres(smallest),
        why = why_too_small(job),
        too_wide = (room > WIDE_ROOM.max(0.08 * shape.size().min_side())).then_some(key),
        cure = cure(job, larger),
        wanted = wanted(job),
    )
    .with_more_hints(
        job.layout.style.is_plain.then(|| text!("plain-lettering-shrinks", Key::Lettering.to("varied"))),
    )
}

/// The settings for this card, on the first paper that the rest of the job allows, unless it is past the limits.
pub(super) fn cure(job: &Job, card: Shape) -> Option<Mention> {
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
            .ok()
            .map(|_| Mention::Set(changes.map(|(key, value)| (key, value.into())).collect()))
    };
    papers.into_iter().find_map(offer)
}
