//! Why a deck cannot be had, and what could be had instead.

use super::request::{MAX_FILL, Request, automatic, filled};
use crate::{
    common::{messages::*, wording::count},
    design::{Entry, Rule, catalogue},
};

fn too_few_pictures(request: &Request, need: Text, hint: Text) -> Error {
    let fault = error!(need, ", and ", there_are(request.pictures); hint);
    request.source.iter().fold(fault, |fault, source| fault.about(file(source)))
}

pub fn too_few(request: &Request, smallest: &Entry) -> Error {
    let (rule, needed) = (request.rule, smallest.symbols);
    let need = text!["too few pictures: the smallest deck in which {rule} ({smallest}) needs {needed}"];
    let mut hint = text!["add ", needed - request.pictures, " more"];
    if filled(request).is_some() {
        hint = text![hint, ", or use ", Key::Fill.to(true), " to top them up with built-in pictures"];
    }
    too_few_pictures(request, need, hint)
}

/// `alike` are the decks with the symbols a card that were asked for, the full one last.
pub fn too_few_for_per_card(request: &Request, alike: &[Entry]) -> Error {
    let (smallest, full) = (&alike[0], &alike[alike.len() - 1]);
    let mut need = text![full.per_card, " symbols a card needs ", full.symbols, " pictures"];
    if smallest.symbols < full.symbols {
        need = text![need, " (", smallest.symbols, " for a smaller deck of ", smallest.cards, " cards)"];
    }
    too_few_pictures(request, need, alternatives(request, smallest))
}

pub fn too_few_for(request: &Request, entry: &Entry) -> Error {
    let need = text!["{entry} need ", entry.symbols, " pictures"];
    too_few_pictures(request, need, alternatives(request, entry))
}

fn there_are(pictures: usize) -> String {
    match pictures {
        0 => "there are none".to_owned(),
        1 => "there is only 1".to_owned(),
        _ => format!("there are only {pictures}"),
    }
}

/// What the pictures make as they are, and how to reach the deck that was `wanted`.
fn alternatives(request: &Request, wanted: &Entry) -> Text {
    let more = match wanted.symbols - request.pictures {
        ..=MAX_FILL => {
            text!["add pictures, or use ", Key::Fill.to(true), " to top them up with built-in ones"]
        }
        _ => past_filling(),
    };
    let Some(entry) = automatic(request.rule, request.pictures) else { return more };
    text![request.pictures, " pictures make {entry} (", entry.settings.clone(), "); or ", more]
}

fn past_filling() -> Text {
    text!["add pictures; ", Key::Fill, " can supply no more than {MAX_FILL}"]
}

pub fn cannot_fill(request: &Request) -> Error {
    let (rule, pictures) = (request.rule, count(request.pictures, "picture"));
    let hint = match automatic(rule, request.pictures) {
        Some(entry) => text!["without ", Key::Fill, ", ", entry.symbols, " of them make {entry}"],
        None => past_filling(),
    };
    error!(Key::Fill, " cannot reach a deck in which {rule} that uses {pictures}"; hint)
}

pub fn no_such_size(rule: Rule, per_card: usize, all: &[Entry]) -> Error {
    let below = all.iter().rfind(|entry| entry.per_card < per_card);
    let above = all.iter().find(|entry| entry.per_card > per_card);
    let above = above.and_then(|first| all.iter().rfind(|entry| entry.per_card == first.per_card));
    let asked = Key::PerCard.to(per_card);
    let message = match (below, above) {
        (Some(largest), None) => text![asked, " is past the limit of ", largest.per_card, " when {rule}"],
        (None, Some(least)) => {
            text![asked, " is too few: when {rule}, decks start at ", least.per_card, " a card"]
        }
        _ if rule == Rule::CLASSIC => text![missing_plane(per_card)],
        _ => text!["there is no construction here for {per_card} symbols a card when {rule}"],
    };
    let offer = |&Entry { per_card, cards, symbols, .. }: &Entry| {
        text![Key::PerCard.to(per_card), " ({cards} cards from {symbols} pictures)"]
    };
    let offers = Text::list(below.into_iter().chain(above).map(offer), "or", 2);
    error!(message; "use ", offers, "; ", Key::Fill.to(true), " makes up any pictures that you lack")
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
    error!(Key::Cards.to(cards), " is too few for a game in which {rule}";
        "use ", Key::Cards.to(fewest), " or more")
}

/// `entries` are the decks that the other settings allow.
pub fn too_many_cards(request: &Request, cards: usize, entries: &[Entry]) -> Error {
    let most = entries.iter().map(|entry| entry.cards).max().unwrap_or(0);
    let why = match request.per_card {
        Some(per_card) => format!("is too many: {per_card} symbols a card give at most {most}"),
        None => format!("is past the limit of {most} when {}", request.rule),
    };
    let otherwise = match catalogue(request.rule).iter().find(|entry| entry.cards >= cards) {
        Some(larger) => text![", or ", Key::PerCard.to(larger.per_card)],
        None => text![" or fewer"],
    };
    error!(Key::Cards.to(cards), " {why}"; "use ", Key::Cards.to(most), otherwise)
}
