//! Why a deck cannot be had, and what could be had instead.

use super::request::{MAX_FILL, Request, automatic, next_full_deck};
use crate::{
    common::messages::*,
    design::{Entry, Rule, catalogue},
};

fn about_source(request: &Request, fault: Error) -> Error {
    request.source.iter().fold(fault, |fault, source| fault.about(file(source)))
}

pub fn too_few(request: &Request, smallest: &Entry) -> Error {
    let fault = error!(
        "too-few-for-any-deck",
        rule = request.rule,
        smallest,
        needed = smallest.symbols,
        pictures = request.pictures,
        lacking = smallest.symbols - request.pictures,
        can_fill = next_full_deck(request.rule, request.pictures).is_some(),
        Key::Fill.to(true),
    );
    about_source(request, fault)
}

/// `alike` are the decks with the symbols a card that were asked for, the full one last.
pub fn too_few_for_per_card(request: &Request, alike: &[Entry]) -> Error {
    let (smallest, full) = (&alike[0], &alike[alike.len() - 1]);
    let fault = error!(
        "too-few-for-per-card",
        per_card = full.per_card,
        needed = full.symbols,
        has_smaller = smallest.symbols < full.symbols,
        fewer = smallest.symbols,
        cards = smallest.cards,
        pictures = request.pictures,
        alternatives = alternatives(request, smallest),
    );
    about_source(request, fault)
}

pub fn too_few_for(request: &Request, deck: &Entry) -> Error {
    let alternatives = alternatives(request, deck);
    let pictures = request.pictures;
    about_source(request, error!("too-few-for-deck", deck, needed = deck.symbols, pictures, alternatives))
}

/// What the pictures make as they are, and how to reach the deck that was `wanted`.
fn alternatives(request: &Request, wanted: &Entry) -> Text {
    let pictures = request.pictures;
    let otherwise = match wanted.symbols - pictures {
        ..=MAX_FILL => text!("add-or-fill", Key::Fill.to(true)),
        _ => past_filling(),
    };
    let Some(deck) = automatic(request.rule, pictures) else { return otherwise };
    text!("pictures-make-smaller-deck", pictures, deck, settings = deck.settings, otherwise)
}

fn past_filling() -> Text {
    text!("past-filling", Key::Fill, most = MAX_FILL)
}

pub fn cannot_fill(request: &Request) -> Error {
    let Request { rule, pictures, .. } = *request;
    let hint = match automatic(rule, pictures) {
        Some(deck) => text!("without-filling", Key::Fill, used = deck.symbols, deck),
        None => past_filling(),
    };
    error!("cannot-fill", Key::Fill, rule, pictures).with_hint(hint)
}

pub fn no_such_size(rule: Rule, per_card: usize, all: &[Entry]) -> Error {
    let below = all.iter().rfind(|entry| entry.per_card < per_card);
    let above = all.iter().find(|entry| entry.per_card > per_card);
    let above = above.and_then(|first| all.iter().rfind(|entry| entry.per_card == first.per_card));
    let fault = match (below, above) {
        (Some(largest), None) => {
            error!("per-card-past-limit", Key::PerCard.to(per_card), most = largest.per_card, rule)
        }
        (None, Some(smallest)) => {
            error!("per-card-too-few", Key::PerCard.to(per_card), least = smallest.per_card, rule)
        }
        _ if rule == Rule::CLASSIC => missing_plane(per_card),
        _ => error!("per-card-no-construction", per_card, rule),
    };
    let offer = |&Entry { per_card, cards, symbols, .. }: &Entry| {
        text!("per-card-offer", Key::PerCard.to(per_card), cards, symbols)
    };
    let offers = Text::any(below.into_iter().chain(above).map(offer));
    fault.with_hint(text!("per-card-offers", offers, Key::Fill.to(true)))
}

fn missing_plane(per_card: usize) -> Error {
    let order = per_card - 1;
    let two_squares = (0..=order).any(|a| (0..=a).any(|b| a * a + b * b == order));
    // Bruck and Ryser rule out these orders.
    if matches!(order % 4, 1 | 2) && !two_squares {
        error!("plane-impossible", per_card, order)
    } else {
        error!("plane-unknown", per_card, order)
    }
}

pub fn too_few_cards(rule: Rule, cards: usize, fewest: usize) -> Error {
    error!("too-few-cards", asked = Key::Cards.to(cards), rule, Key::Cards.to(fewest))
}

/// `entries` are the decks that the other settings allow.
pub fn too_many_cards(request: &Request, cards: usize, entries: &[Entry]) -> Error {
    let Request { rule, per_card, .. } = *request;
    let most = entries.iter().map(|entry| entry.cards).max().unwrap_or(0);
    let larger = catalogue(rule).into_iter().find(|entry| entry.cards >= cards);
    let larger = larger.map(|entry| Key::PerCard.to(entry.per_card));
    error!("too-many-cards", asked = Key::Cards.to(cards), per_card, most, rule, Key::Cards.to(most), larger)
}
