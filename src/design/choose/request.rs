//! What a user has and asks for, and the decks that the number of pictures alone leads to.

use std::{cmp::Reverse, path::Path};

use crate::design::{Entry, Rule, catalogue};

/// The most built-in pictures that may top a deck up.
pub const MAX_FILL: usize = 1080;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Request<'a> {
    pub rule: Rule,
    pub per_card: Option<usize>,
    pub cards: Option<usize>,
    /// How many pictures the user has.
    pub pictures: usize,
    /// Whether built-in pictures may top them up.
    pub fill: bool,
    /// Where the pictures are, for a refusal to name.
    pub source: Option<&'a Path>,
}

impl Request<'_> {
    pub(super) fn can_supply(&self, symbols: usize) -> bool {
        symbols <= self.pictures.saturating_add(if self.fill { MAX_FILL } else { 0 })
    }
}

/// The decks that have more cards than any from fewer pictures, by the pictures they need.
pub fn ladder(rule: Rule) -> Vec<Entry> {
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
pub fn automatic(rule: Rule, pictures: usize) -> Option<Entry> {
    ladder(rule).into_iter().rfind(|entry| {
        (entry.is_automatic() && entry.symbols <= pictures) || (entry.is_full() && entry.symbols == pictures)
    })
}

/// The smallest full deck that leaves none of the pictures out.
pub fn next_full_deck(rule: Rule, pictures: usize) -> Option<Entry> {
    let next = ladder(rule).into_iter().find(|entry| entry.is_full() && entry.symbols >= pictures);
    next.filter(|entry| entry.symbols - pictures <= MAX_FILL)
}
