//! Which deck of the catalogue a number of symbols makes, and how the user is told of the choice.

use std::path::Path;

use crate::{
    common::{messages::*, rarity::rarities, wording::quoted},
    design::{self, Choice, Design, Entry, MOST_SYMBOLS, Request, Rule, next_full_deck},
    material::Material,
    options::{DeckSettings, Job},
    symbols::SymbolSpec,
};

/// Whether ours may make up a deck of `needed` symbols. Unasked, they never join words, and never crowd the cards.
pub fn may_fill(material: &Material, deck: &DeckSettings, needed: usize) -> bool {
    let is_of_our_pictures =
        material.entries.is_empty() && material.lent.iter().all(|entry| entry.text.is_none());
    deck.fill.unwrap_or(is_of_our_pictures || material.is_of_pictures() && needed <= MOST_SYMBOLS)
}

/// Unless the user says, nothing is added to `given` symbols that make a deck, and in the classic game none is left out.
pub fn choose(
    material: &Material,
    given: usize,
    deck: &DeckSettings,
    source: Option<&Path>,
) -> Result<Choice> {
    let &DeckSettings { rule, per_card, cards, .. } = deck;
    let choose =
        |fill: bool| design::choose(&Request { rule, per_card, cards, pictures: given, fill, source });
    let filled = || choose(true).ok().filter(|choice| may_fill(material, deck, choice.design.symbols()));
    let is_own = !material.entries.is_empty();
    // No deck has to make room for all of ours.
    if deck.fill == Some(true) && (is_own || deck.is_sized()) {
        return choose(true);
    }
    let is_left_to_us = is_own && !deck.is_sized();
    let has_bound = is_left_to_us && deck.fill_share > 0;
    if is_left_to_us {
        let takes_few = |choice: &Choice| {
            100 * (choice.design.symbols() - given) <= deck.fill_share * choice.design.symbols()
        };
        let topped_up = has_bound.then(filled).flatten().filter(takes_few).map(Ok);
        let exact = || (rule == Rule::CLASSIC).then(|| Choice::with_exactly(given)).flatten();
        if let Some(choice) = topped_up.or_else(exact) {
            return choice;
        }
    }
    choose(false).or_else(|fault| filled().filter(|_| !has_bound).ok_or(fault))
}

/// What the user's `given` symbols have made where no size was asked for, and what else they could make.
pub fn note(choice: &Choice, given: usize, material: &Material) -> Option<Text> {
    let deck = &choice.entry;
    let exact =
        (deck.rule == Rule::CLASSIC && !material.entries.is_empty()).then(|| Entry::with_exactly(given));
    let Some(exact) = exact.flatten() else { return next_deck(choice, given) };
    if deck.symbols > given {
        return Some(text!("or-all-yours", deck, ours = deck.symbols - given, exact, Key::Fill.to(false)));
    }
    let full =
        next_full_deck(deck.rule, given).filter(|full| full.symbols > given && material.is_of_pictures());
    let ours = full.as_ref().map(|full| full.symbols - given);
    Some(text!("all-yours", deck, full, ours, Key::Fill.to(true)))
}

fn next_deck(choice: &Choice, given: usize) -> Option<Text> {
    let deck = choice.next.as_ref()?;
    let more = deck.symbols.saturating_sub(given);
    Some(text!("next-deck", deck, symbols = deck.symbols, more, Key::PerCard.to(deck.per_card)))
}

/// Names the symbols that are on few cards.
pub fn rare_symbols(design: &Design, specs: &[SymbolSpec]) -> Option<Text> {
    let rarities = rarities(design.cards());
    let most = rarities.iter().flatten().max().copied()?;
    let are_last = rarities.is_sorted_by_key(Option::is_some);
    let rare = Vec::from_iter(specs.iter().zip(rarities).filter(|(_, rarity)| rarity.is_some()));
    let names = Text::few(rare.iter().map(|(spec, _)| quoted(&spec.name)));
    let count = rare.len();
    Some(match are_last {
        true => text!("rare-symbols", count, most, names),
        false => text!("rare-symbols-scattered", count, most, names),
    })
}

/// The sentence that says how a deck of the catalogue could use all of the user's `given` symbols.
pub fn using_all(job: &Job, given: usize) -> Option<Text> {
    let asked = &job.layout.deck;
    if job.sources.symbols.is_none() || !asked.is_of_the_catalogue() {
        return None;
    }
    let pins = [asked.per_card.map(|_| Key::PerCard), asked.cards.map(|_| Key::Cards)];
    let pins = asked.is_sized().then(|| Text::all(pins.into_iter().flatten()));
    if asked.rule == Rule::CLASSIC {
        return Some(text!("using-all-afresh", pins));
    }
    let deck = next_full_deck(asked.rule, given)?;
    Some(text!("using-all", Key::Fill.to(true), pins, deck, added = deck.symbols - given))
}

/// Uneven cards are a surprise only in a deck that the user brought.
pub fn warnings(design: &Design, deck: &DeckSettings) -> Vec<Warning> {
    match deck.is_of_the_catalogue() {
        true => design::triviality(design.cards(), None).into_iter().collect(),
        false => design.warnings(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_is_mentioned_only_where_a_number_chooses_to_say_it() {
        let next = |more: usize| text!("next-deck", deck = "", symbols = 7, more, Key::PerCard.to(3));
        assert_eq!([next(0).mentions().len(), next(1).mentions().len()], [1, 0]);
    }
}
