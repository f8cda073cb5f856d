//! Even decks with 7 or 11 symbols a card, for which there is no plane.

use crate::design::cards::{Cards, dual};

/// The cards, and sets of them in which each difference occurs once. Each shift of a set is a symbol.
const FAMILIES: [(usize, [&[usize]; 2]); 3] = [
    (19, [&[0, 2, 5, 15], &[0, 1, 8]]),
    (23, [&[0, 2, 6, 15, 18], &[0, 1]]),
    (63, [&[0, 1, 3, 7, 15, 20, 31, 41], &[0, 9, 27]]),
];

/// The cards and the symbols a card of each.
pub fn sizes() -> impl Iterator<Item = (usize, usize)> {
    FAMILIES.into_iter().map(|(cards, [one, other])| (cards, one.len() + other.len()))
}

pub fn cards(count: usize) -> Cards {
    let sets = FAMILIES.into_iter().filter(|family| family.0 == count).flat_map(|family| family.1);
    let shifts = |set: &'static [usize]| {
        (0..count).map(move |shift| Vec::from_iter(set.iter().map(|card| (card + shift) % count)))
    };
    dual(&Vec::from_iter(sets.flat_map(shifts)))
}
