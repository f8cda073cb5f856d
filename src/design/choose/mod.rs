//! From what the user has and asks for, to one deck.

mod refusal;

use std::cmp::Reverse;

use super::{
    Design, Entry, Rule, catalogue,
    deck::{Cards, dual, giveaway},
    smallest_entry, thin,
};
use crate::Result;

/// The most built-in pictures that `--fill` may add.
const MAX_FILL: usize = 1080;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Request {
    pub rule: Rule,
    pub per_card: Option<usize>,
    pub cards: Option<usize>,
    /// How many pictures the user has.
    pub pictures: usize,
    /// Whether built-in pictures may top them up.
    pub fill: bool,
}

impl Request {
    fn can_supply(&self, symbols: usize) -> bool {
        symbols <= self.pictures.saturating_add(if self.fill { MAX_FILL } else { 0 })
    }
}

#[derive(Debug, Clone)]
pub struct Choice {
    pub design: Design,
    pub entry: Entry,
    /// The next larger deck: one for more pictures or, past the automatic stop, for its flags.
    pub next: Option<Entry>,
}

/// Chooses a deck, builds it and checks it.
pub fn choose(request: &Request) -> Result<Choice> {
    let smallest = smallest_entry(request.rule)?;
    let all = catalogue(request.rule);
    let mut sized = all.clone();
    if let Some(per_card) = request.per_card {
        sized.retain(|entry| entry.per_card == per_card);
        if sized.is_empty() {
            return Err(refusal::no_such_size(request.rule, per_card, &all));
        }
    }
    let built = |entry: &Entry| Ok::<_, crate::Error>((entry.recipe.cards()?, entry.clone()));
    let (cards, entry) = match (request.cards, request.per_card) {
        (Some(cards), _) => with_cards(request, cards, &sized)?,
        (None, Some(_)) => {
            let largest = sized.iter().rfind(|entry| request.can_supply(entry.symbols));
            built(largest.ok_or_else(|| refusal::too_few_for_per_card(request, &sized))?)?
        }
        (None, None) if request.fill => {
            built(&filled(request).ok_or_else(|| refusal::cannot_fill(request))?)?
        }
        (None, None) => built(
            &automatic(request.rule, request.pictures).ok_or_else(|| refusal::too_few(request, &smallest))?,
        )?,
    };
    let larger = |next: &Entry| next.cards > entry.cards && (next.is_automatic() || next.is_full());
    let next = ladder(request.rule).into_iter().find(larger);
    Ok(Choice { design: Design::new(cards, request.rule)?, entry, next })
}

/// The decks that have more cards than any from fewer pictures, by the pictures they need.
fn ladder(rule: Rule) -> Vec<Entry> {
    let mut entries = catalogue(rule);
    entries.sort_by_key(|entry| (entry.symbols, Reverse(entry.cards), entry.per_card));
    let mut most = 0;
    entries.retain(|entry| {
        let climbs = entry.cards > most;
        most = most.max(entry.cards);
        climbs
    });
    entries
}

/// The deck with the most cards, stopping at the classic size unless the pictures fit exactly.
fn automatic(rule: Rule, pictures: usize) -> Option<Entry> {
    ladder(rule).into_iter().rfind(|entry| {
        (entry.is_automatic() && entry.symbols <= pictures) || (entry.is_full() && entry.symbols == pictures)
    })
}

/// The smallest full deck that leaves none of the pictures out.
fn filled(request: &Request) -> Option<Entry> {
    let next =
        ladder(request.rule).into_iter().find(|entry| entry.is_full() && entry.symbols >= request.pictures);
    next.filter(|entry| entry.symbols - request.pictures <= MAX_FILL)
}

/// Exactly `cards` cards, with as few symbols a card as gives a game.
fn with_cards(request: &Request, cards: usize, entries: &[Entry]) -> Result<(Cards, Entry)> {
    // Up to four cards, a symbol may be on all but one; beyond, that makes the deck trivial.
    let fewest = request.rule.tau + if request.rule.tau < 4 { 1 } else { 2 };
    if cards < fewest {
        return Err(refusal::too_few_cards(request.rule, cards, fewest));
    }
    let enough = Vec::from_iter(entries.iter().filter(|entry| entry.cards >= cards));
    for alike in enough.chunk_by(|a, b| a.per_card == b.per_card) {
        let exact = alike.iter().position(|entry| entry.cards == cards);
        let sources = exact.map_or(alike, |exact| &alike[exact..=exact]);
        let mut decks = sources.iter().map(|entry| cut(entry, cards, request)).collect::<Result<Vec<_>>>()?;
        decks.retain(|(deck, _)| request.per_card.is_some() || giveaway(deck).is_none());
        let Some(leanest) = decks.iter().map(|(_, entry)| entry).min_by_key(|entry| entry.symbols).cloned()
        else {
            continue;
        };
        return decks
            .into_iter()
            .filter(|(_, entry)| request.can_supply(entry.symbols))
            .min_by_key(|(deck, entry)| {
                (thin::spread(dual(deck).iter().map(Vec::len)), Reverse(entry.symbols))
            })
            .ok_or_else(|| refusal::too_few_for(request, &leanest));
    }
    Err(refusal::too_many_cards(request, cards, entries))
}

fn cut(entry: &Entry, keep: usize, request: &Request) -> Result<(Cards, Entry)> {
    let whole = entry.recipe.cards()?;
    if keep == entry.cards {
        return Ok((whole, entry.clone()));
    }
    let mut cards = thin::drop_evenly(&whole, keep);
    // With two cards at a time the spare symbols are welcome decoys; with more, cards are crowded.
    if entry.rule.tau > 2 && request.per_card.is_none() && giveaway(&cards).is_none() {
        cards = thin::trimmed(&cards, entry.rule.tau);
    }
    let size = (keep, cards[0].len(), dual(&cards).len());
    Ok((cards, entry.thinned(size)))
}

#[cfg(test)]
mod tests;
