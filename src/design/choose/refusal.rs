//! Why a deck cannot be had, and what could be had instead.

use super::{MAX_FILL, Request, automatic, filled};
use crate::{
    Error,
    common::wording::{count, list},
    design::{Entry, Rule, catalogue},
};

pub fn too_few(request: &Request, smallest: &Entry) -> Error {
    let add = format!("add {} more", smallest.symbols - request.pictures);
    Error::new(format!(
        "too few pictures: the smallest deck in which {} ({smallest}) needs {}, and {}",
        request.rule,
        smallest.symbols,
        there_are(request.pictures)
    ))
    .with_hint(match filled(request) {
        Some(_) => format!("{add}, or use --fill to top them up with built-in pictures"),
        None => add,
    })
}

/// `alike` are the decks with the symbols a card that were asked for, the full one last.
pub fn too_few_for_per_card(request: &Request, alike: &[Entry]) -> Error {
    let (smallest, full) = (&alike[0], &alike[alike.len() - 1]);
    let reduced = format!(" ({} for a smaller deck of {} cards)", smallest.symbols, smallest.cards);
    Error::new(format!(
        "{} symbols a card needs {} pictures{}, and {}",
        full.per_card,
        full.symbols,
        if smallest.symbols < full.symbols { &reduced } else { "" },
        there_are(request.pictures)
    ))
    .with_hint(alternatives(request, smallest))
}

pub fn too_few_for(request: &Request, entry: &Entry) -> Error {
    Error::new(format!("{entry} need {} pictures, and {}", entry.symbols, there_are(request.pictures)))
        .with_hint(alternatives(request, entry))
}

fn there_are(pictures: usize) -> String {
    match pictures {
        0 => "there are none".to_owned(),
        1 => "there is only 1".to_owned(),
        _ => format!("there are only {pictures}"),
    }
}

/// What the pictures make as they are, and how to reach the deck that was `wanted`.
fn alternatives(request: &Request, wanted: &Entry) -> String {
    let more = match wanted.symbols - request.pictures {
        ..=MAX_FILL => "add pictures, or use --fill to top them up with built-in ones".to_owned(),
        _ => format!("add pictures; --fill can supply no more than {MAX_FILL}"),
    };
    match automatic(request.rule, request.pictures) {
        Some(entry) => format!("{} pictures make {entry} ({}); or {more}", request.pictures, entry.flags()),
        None => more,
    }
}

pub fn cannot_fill(request: &Request) -> Error {
    Error::new(format!(
        "--fill cannot reach a deck in which {} that uses {}",
        request.rule,
        count(request.pictures, "picture")
    ))
    .with_hint(match automatic(request.rule, request.pictures) {
        Some(entry) => format!("without --fill, {} of them make {entry}", entry.symbols),
        None => format!("add pictures; --fill can supply no more than {MAX_FILL}"),
    })
}

pub fn no_such_size(rule: Rule, per_card: usize, all: &[Entry]) -> Error {
    let below = all.iter().rfind(|entry| entry.per_card < per_card);
    let above = all.iter().find(|entry| entry.per_card > per_card);
    let above = above.and_then(|first| all.iter().rfind(|entry| entry.per_card == first.per_card));
    let message = match (below, above) {
        (Some(largest), None) => {
            format!("--per-card {per_card} is past the limit of {} when {rule}", largest.per_card)
        }
        (None, Some(smallest)) => {
            format!(
                "--per-card {per_card} is too few: when {rule}, decks start at {} a card",
                smallest.per_card
            )
        }
        _ if rule == Rule::CLASSIC => missing_plane(per_card),
        _ => format!("there is no construction here for {per_card} symbols a card when {rule}"),
    };
    let offer = |entry: &Entry| {
        format!("--per-card {} ({} cards from {} pictures)", entry.per_card, entry.cards, entry.symbols)
    };
    Error::new(message).with_hint(format!(
        "use {}; --fill makes up any pictures that you lack",
        list(below.into_iter().chain(above).map(offer), "or")
    ))
}

fn missing_plane(per_card: usize) -> String {
    let order = per_card - 1;
    let two_squares = (0..=order).any(|a| (0..=a).any(|b| a * a + b * b == order));
    // Bruck and Ryser rule out these orders; Lam's computer search ruled out order 10.
    let (verb, reason) = if order == 10 || (matches!(order % 4, 1 | 2) && !two_squares) {
        ("exists", "it is proven that there is none")
    } else {
        ("is known", "nobody has found one")
    };
    format!(
        "no full deck of {per_card} symbols a card {verb}: it would be a projective plane of order {order}, \
         and {reason}"
    )
}

pub fn too_few_cards(rule: Rule, cards: usize, fewest: usize) -> Error {
    Error::new(format!("--cards {cards} is too few for a game in which {rule}"))
        .with_hint(format!("use --cards {fewest} or more"))
}

/// `entries` are the decks that the other flags allow.
pub fn too_many_cards(request: &Request, cards: usize, entries: &[Entry]) -> Error {
    let most = entries.iter().map(|entry| entry.cards).max().unwrap_or(0);
    let message = match request.per_card {
        Some(per_card) => {
            format!("--cards {cards} is too many: {per_card} symbols a card give at most {most}")
        }
        None => format!("--cards {cards} is past the limit of {most} when {}", request.rule),
    };
    Error::new(message).with_hint(match catalogue(request.rule).iter().find(|entry| entry.cards >= cards) {
        Some(larger) => format!("use --cards {most}, or --per-card {}", larger.per_card),
        None => format!("use --cards {most} or fewer"),
    })
}
